### Puzzles: their questions, answers and working.

ask-count = What did each side score?
ask-name = The last card is { $card }. What was that move?
ask-legal = It is your turn. Pick every move that the rules allow.
ask-best = { $players ->
    [4] All hands are face up. Net the most for your side by the end of the hands. Everyone else plays perfectly.
   *[other] Both hands are face up. Net the most by the end of the hands: your points less your opponent's. Your opponent plays perfectly.
}
ask-markers = These are your markers. How many points do they show?
ask-layout = You took the pile. Lay out the markers for what that move scored.
ask-odds-clear = You discard { $card } on an empty pile. The next player holds { $held ->
    [one] one card
   *[other] { $held } cards
}. What is the chance that they can clear it for 10?
ask-odds-glove = You call a Glove with { $card }. The next player holds { $held ->
    [one] one card
   *[other] { $held } cards
}. What is the chance that they hold the card that takes it at once?

## Verdicts

right = Right: { $answer }.
more-exactly = Right, it is a steal. Its exact name is { $answer }.
said = You said { $said }.
or-that = { "." } Or maybe it{ " " }
answer-is = The answer is { $answer }.

## Scores

our-side = You and Partner
their-side = West and East
total = Total
nobody-scores = 0 for everyone
points-for = { $points } for { $who ->
    [you] you
    [opponent] your opponent
    [left] West
    [right] East
    [us] your side
   *[them] the other side
}

## Names of moves, worded so that only one fits

move-discard = a plain discard
move-clear-for-10 = a clear for 10
move-sweep = a sweep
move-match = a plain match
move-call = a first call, from the hand alone
move-add = a first call, adding from the pile
move-outrank = a call that outranks another
move-continue = a call continued, with a card still owed
move-complete = a completed call, with nothing stolen
move-steal = a steal
move-given-glove = a given Glove
move-double-mitten = a Double Mitten
move-double-glove = a Double Glove

## Legal moves

choice-plain = Play { $card }, with no call
choice-call = Call { $call }
allowed = { $choice }: allowed.
refused = { $choice }: not allowed. { $why }
wrongly-picked = You picked { $moves }, which the rules refuse.
left-out = You left out { $moves }.
allowed-owed = The standing caller plays the called rank, with no new call.
allowed-plain = Any card can be played with no call, unless your own call stands.
allowed-call = { $cards } make { $call }.
allowed-outrank = { $cards } make { $call }, which outranks { $standing }.
plain = { $card } with no call
that = Maybe that { $reasons }.
either = More than one slip gives that answer. Maybe it { $reasons }.

## Best play

nets = { $moves }: net { $net }
loses = { $move } loses { $lost } points. Against the best defence you net { $net }; with { $best } you net { $could }.
best-is = Best is { $best }: you net { $net }.
best-so-far = { $move } is a best move. Keep going.
best-found = Right: { $move }. You net { $net }, and no line does better.

## Markers

stack = { $down ->
    [0] { $face } face up
    [1] { $face } on 1 face down
   *[other] { $face } on { $down } face down
}
no-markers = no markers
marker-means = { $name }, { $points } points: { $stack }.

## Odds

percent = { $percent }%
odds-unseen = You have seen { $hand } in your hand, { $pile } on the pile and { $gone } played earlier. That leaves { $unseen } unseen cards.
odds-no-outs = You have seen every card that could do it, so the chance is nil.
odds-outs = { $count ->
    [one] Only one of them does it: { $cards }.
   *[other] { $count } of them do it: { $cards }.
}
odds-one = The next player holds { $held } of the { $unseen }, so the chance is { $held }/{ $unseen }: { $answer }.
odds-several = The next player holds { $held } of the unseen cards, and { $elsewhere } are elsewhere. The chance that all of those that do it are elsewhere is { $product }: { $none }. That leaves { $answer }.

## Moves as they are watched, with no word of what they score

plays = { $seat }: { $card }
calls = { $seat }: { $card }, calling { $call }

## Links and stored history

link-damaged = This puzzle link is cut short or damaged: “{ $text }”. Copy the whole link again.
link-newer = This puzzle link comes from a newer version of Mitaine Tutor.
link-impossible = This link holds an impossible puzzle. { $cause }
link-no-question = This link holds a position where its question makes no sense.
link-too-big = This link holds a position that cannot be solved here. Best play takes 2 players with 1 to 12 cards in all, or 4 players with 1 to 16.

## Kinds

kind-decide = Decisions
kind-unseen = Counting cards
kind-count = Count the score
kind-name = Name the move
kind-legal = Legal moves
kind-best = Best play
kind-markers = Markers
kind-odds = Odds

## Themes

theme-clear-for-10 = Clearing for 10
theme-match = Matching
theme-complete = Completing a call
theme-calling = Calling
theme-sweep = Sweeping
theme-outrank = Outranking
theme-steal = Stealing
theme-double-mitten = Double Mitten
theme-double-glove = Double Glove
theme-jack-groups = Groups of Jacks
theme-ten-of-diamonds = The 10♦
theme-traps = Traps
theme-add = Adding
theme-given-glove = Given Glove
theme-opening-pair = Opening pair
theme-multiple-steals = Multiple steals
theme-three-players = Three players
theme-partners = Partners
ask-count-ended = That was the deal’s last card. What did each side score?
leftovers = The leftover pile
last-taker = The deal ends there. Last taker so far: { $name }.
no-taker = The deal ends there, and nobody has taken a pile yet.
