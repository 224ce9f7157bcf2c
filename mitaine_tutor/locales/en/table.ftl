### The card table.

label = Card table
hand = Hand: { $name }
holds = { $count ->
    [0] No cards
    [one] 1 card, face down
   *[other] { $count } cards, face down
 }
points = { $points ->
    [one] { $points } pt
   *[other] { $points } pts
 }
total = game { $points }
turn = to play
your-turn = Your turn: tap a card.
to-play = { $name } is playing…
next-move = Show the next move
call = Call:
armed = Now tap a card of your { $name }.
pile = { $count ->
    [0] Empty pile
    [one] Pile: 1 card
   *[other] Pile: { $count } cards
 }
opening-pile = Opening pile: { $count } cards
opening-dealt = Opening pile, as dealt: { $cards }
opening-taken = The opening pile has been taken.
top = top card
called = in the standing call
outranked = in an outranked call
taken = { $name } took these{ $points ->
    [0] , no points
   *[other] : +{ $points }
 }
standing = { $name }: { $group }
stake = { $points } at stake · { $owed ->
    [one] 1 card to come
   *[other] { $owed } cards to come
 }
markers = Markers
marker = { $face } face up{ $down ->
    [0] {""}
    [one] , on 1 card face down
   *[other] , on { $down } cards face down
 }
sum = Total
ruling = our ruling
rule = See the rule
before = Just before
history = Moves so far ({ $count })
played = { $name }: { $move }{ $taken ->
    [0] {""}
   *[other] , took the pile for { $points }
 }
undo = Undo
gone = Cards already gone ({ $count })
your-turn-or-call = Your turn: tap a card, or a call first.
leftovers = Leftovers: { $name }{ $points ->
    [0] , no points
    [hidden] {""}
   *[other] , +{ $points }
 }
how-about = { $title } ({ $rule })
