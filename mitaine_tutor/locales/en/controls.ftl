### The card controls of a notebook.

hand = Your hand
picker = Choose cards
chosen = { $count ->
    [0] No card chosen.
   *[other] Chosen: { $cards }.
 }
full = Tap one again to make room for another.
callback-failed = The notebook’s code failed:
no-trait = { $name } has no “{ $text }”. It takes { $known }.
not-in-hand = The { $card } is not among the hand’s cards.
bad-limit = Give a whole number, 0 or more, or None for no limit; not { $text }.
over-limit = { $count } cards are over the limit of { $limit }.
disabled-card = The { $card } is among the disabled cards.
not-a-position = Give a Position, such as Position.deal(); not { $text }.
not-a-seat = Give a seat’s number, from 0; not { $text }.
not-an-explanation = Give what explain(position, move) returns, or None; not { $text }.
not-callable = on_play takes a function of one argument, the explanation; not { $text }.
