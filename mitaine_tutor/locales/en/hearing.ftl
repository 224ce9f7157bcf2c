### The table by ear.

in-points = { $points ->
    [one] 1 point
   *[other] { $points } points
 }
for-points = { $points ->
    [hidden] {""}
    [0] , for no points
   *[other] , for { in-points }
 }
plays = { $who ->
    [you] You play
   *[other] { $name } plays
 } { $card }.
calls = { $who ->
    [you] You play { $card } and call
   *[other] { $name } plays { $card } and calls
 } { $call }.
takes = { $who ->
    [you] You play { $card } and take
   *[other] { $name } plays { $card } and takes
 } the pile{ for-points }.
leftovers = { $who ->
    [you] You get
   *[other] { $name } gets
 } the leftovers{ for-points }.
pile = { $count ->
    [0] The pile is empty.
    [one] On the pile: { $cards }, alone.
   *[other] The pile, from the top: { $cards }.
 }
opening-pile = The opening pile, from the top: { $cards }.
standing = { $who ->
    [you] You have
   *[other] { $name } has
 } called { $call }.
stake = At stake: { in-points }, with { $owed ->
    [one] 1 card
   *[other] { $owed } cards
 } to come.
holds = { $who ->
    [you] Your hand:
   *[other] { $name } holds
 } { $cards }.
holds-hidden = { $who ->
    [you] You hold
   *[other] { $name } holds
 } { $count ->
    [0] no cards
    [one] 1 card
   *[other] { $count } cards
 }.
score = { $who ->
    [you] You have
   *[other] { $name } has
 } { in-points }{ $total ->
    [none] {""}
   *[other] , and { $total } in the game
 }.
last-move = Last move:
repeat = Say the table (T)
tap-again = Tap it again to play it.
step = step { $number } of { $count }
