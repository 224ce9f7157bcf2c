### The Practice page.

title-mix = Practice
title-puzzle = Puzzle
title-daily = Daily puzzle
title-streak = Streak
title-retry = Retry my misses
title-themes = Themes
title-strength = My strength
title-worksheet = Mitaine worksheet

## A puzzle

about = { $kind } · level { $level } of 5
taken = { $name } took these
gone = Played earlier ({ $count })
moves = Moves so far
watch-first = Watch the moves, or step through them. You answer at the end.
how-to-type = A sum such as 50+10 is fine.
none-kept = No markers yet
points = Points
pick-one = Pick at least one move: there is always a card that you may play.
keep-one = Keep at least one card: this move scored.
check = Check
choices = Show choices
solution = Solution
skip = Skip
next = Next puzzle
again = Try again
share = Copy the link
review = Lesson: { $title }
show-best = Watch the best line
show-refutation = Watch what your move allows
worked = The score, line by line
column-move = Move
column-what = For
column-points = Points
themes = Themes:

## The replay

back = Back
forward = Forward
end = End
watch = Play
watch-again = Replay
pause = Pause

## Ways to practise

streak = Streak: { $count }. Your best: { $best }. The puzzles get harder, and one miss ends it.
streak-over = Your streak ends at { $count }. Your best: { $best }.
new-streak = New streak
daily = { $day }: { $result ->
    [right] you solved it. A new one comes each day.
    [wrong] you missed it. A new one comes each day.
   *[open] the same puzzle wherever these rules are played.
}
misses-solved = None of those misses is left to retry.
retry-older = Retry my other misses ({ $count })
nothing-to-retry = Nothing to retry. A puzzle that you miss waits here until you solve it at the first try.
to-mix = Practise
no-theme = There is no theme called “{ $text }”.
no-date = “{ $text }” is not a date. Write it as 2027-01-31.
no-daily = There is no daily puzzle for { $text }: they run from the year 2000 to today.

## A set

place = Puzzle { $number } of { $count }
every-rule = Include rules that I haven’t met
already-solved = You have solved this one, so looking costs nothing.
stays = It stays in Retry until you solve it at the first try.
to-summary = See how I did
result = { $right } of { $count } right{ $skipped ->
    [0] {""}
   *[other] , { $skipped } skipped
}
improved = What improved
none-improved = No theme went up this time.
gain = from { $before } to { $after } right
gain-new = new, { $after } right
gain-level = up to level { $level }
tomorrow = Back in the Mix tomorrow
none-due = No theme is due for review by then.
more-themes = { $count } more themes
retry-missed = { $count ->
    [one] Retry my miss
   *[other] Retry my { $count } misses
}
new-set = Another set

## Themes and kinds

by-theme = By theme
by-kind = By kind of question
done-of = { $done } of { $count } done
about-clear-for-10 = Match a lone card, and score a Mitten.
about-match = Take the pile with the rank of its top card.
about-complete = Play out your call, and take the pile.
about-calling = What you may call, and what you then owe.
about-sweep = Take the pile with a Jack.
about-outrank = Call higher than the standing call.
about-steal = Score another's call along with your own.
about-double-mitten = Answer a Mitten called on an empty pile.
about-double-glove = Answer a Glove called on an empty pile.
about-jack-groups = They have points of their own.
about-ten-of-diamonds = It scores for whoever takes it.
about-traps = Moves that look like points, and score none.
about-add = Count pile cards in your call.
about-given-glove = Take an added Glove with the fourth card.
about-opening-pair = A pair in the opening pile is half a Sock.
about-multiple-steals = Three calls or more on one pile.
about-three-players = Each plays for themselves.
about-partners = Four players, and two scores.
about-decide = The other hands are hidden. Which card do you play?
about-unseen = Watch the cards fall, then say how many of a rank are unseen.
about-count = Watch a few moves, then say what each side scored.
about-name = Say what the last move was.
about-legal = Pick every move that the rules allow.
about-best = With all hands face up, find the best line.
about-markers = Read a score from the markers, or lay them out.
about-odds = Count the unseen cards, and weigh the risk.

## Strength

no-history = Answer a few puzzles, and your strength in each theme will show here.
figure-answered = Puzzles answered
figure-right = Right first time
figure-level = Level
figure-best-streak = Best streak
work-on = Work on these next
strength = Strength by theme
strength-is = Each bar is the share that you got right among your last { $recent } new puzzles on that theme.
not-tried = not tried yet
recent = { $right } of { $count }{ $due ->
    [1] , due for review
   *[other] {""}
}

## The worksheet

all = A bit of everything
topic-is = Theme: { $topic }
print = Print
another = Another sheet
sheet = { $topic } · near level { $level } · sheet { $number }
name = Name: { $blank }
key = Answer key
labelled = { $label }: { $text }
empty = none
pile = Pile at first, top card last
opening-pile = Opening pile, top card last
order = Order of play
hand = Hand now ({ $name })
first-move = Your first move
house-rules = House rules: { $rules }
sheet-for-mine = Use my table’s rules
rules = This uses the standard rules.
start-mix = Start a set
way-mix = A few puzzles at your level, on what you have learned
way-retry = { $count ->
    [one] 1 puzzle is waiting for another try
   *[other] { $count } puzzles are waiting for another try
 }
way-daily = The same for everyone, and new each day
way-streak = Harder and harder, until your first miss
way-themes = Choose what to work on
other-ways = Other ways to practise

## What is due

title-today = Today’s goal
way-today = { $done ->
    [0] { $count } puzzles, in a few minutes: a mix of what is due
   *[other] { $done } of { $count } done
}
title-mistakes = My own mistakes
way-mistakes = { $count ->
    [one] One costly move from your games is back, in other suits
   *[other] { $count } costly moves from your games are back, in other suits
}
