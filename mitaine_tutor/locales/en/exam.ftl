### The final test and the checkpoints.

number = Question { $number } of { $count }
ask-dealing = Deal the first round.
ask-game = The deal is over. Has anybody won the game?
ask-cut = Everybody has cut a card. Tap the player who deals first.
ask-sound = Make a sound move.
right = Right.
wrong = Not this one.
about = The rule: { $rule }
next = Next question
see-result = See my result
score = { $right } of { $count } right. The pass mark is { $needed }.
missed = { $count ->
    [0] You missed no rule.
    [one] One rule to look at again:
   *[other] { $count } rules to look at again:
 }
failed = Go over the lessons listed, then retry. You will get new questions.
shown-once = The test shows only one answer, and you have had it.
go-on = This question is answered. Go on.
bad-misses = misses must be a whole number, 0 or more.
rule-match = Matching the top card
rule-clear-for-10 = Clearing a lone card for 10
rule-traps = What a card cannot do while a call stands
rule-mitten = Completing a Mitten
rule-glove-and-sock = Completing a Glove or a Sock
rule-outrank = Which calls outrank the standing call
rule-steal = Scoring a steal
rule-doubles = Double Mitten and Double Glove
rule-sweep = Sweeping with a Jack
rule-jack-groups = What groups of Jacks are worth
rule-ten-of-diamonds = The 10♦
rule-add = Adding pile cards to a call
rule-opening-pair = A pair in the opening pile
rule-given-glove = The given Glove
rule-partners = Scoring with a partner
rule-three-players = Scoring with three players
rule-dealing = Dealing the packets
rule-game = The end of the game
rule-laying-markers = Laying out markers
rule-reading-markers = Reading markers
rule-cut = Cutting for the deal
checkpoint = Checkpoint: { $chapter }
checkpoint-task = New cards, one try a question. You may miss { $misses }.
practise = Retry my misses in Practice
ask-game-at-once = Here are the scores so far. Has anybody won the game?
