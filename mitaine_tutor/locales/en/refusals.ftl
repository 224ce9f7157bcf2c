### Why a move is refused, and what would be allowed. $who and $name are as in moves.ftl.

cannot-play = { $name } cannot play { $card }{ $call ->
    [none] .
   *[other] { " " }with that call.
}
cannot-call = { $name } cannot call { $call }.
not-held = { $who ->
    [you] That card is not in your hand.
   *[other] That card is not in the hand.
}
only-one = { $who ->
    [you] A call needs two or more of a rank in hand, and you hold only { $card }.
   *[other] A call needs two or more of a rank in hand, and the hand holds only { $card }.
}
add-needs-two = Adding { $cards } from the pile takes two in hand as well.
exact = A call names exactly what is held: { $held } make { $call }.
exact-with-added = A call counts what is held and what can be added: { $held }, with { $added } from the pile, make { $call }.
add-buried = { $card } cannot be added: it is not on top of the pile.
add-called = { $card } cannot be added: its rank has been called on this pile.
must-continue = { $who ->
    [you] You called { $call }, so you must play { $card } each turn until it is complete.
   *[other] { $name } called { $call }, and must play { $card } each turn until it is complete.
}
equal = { $call } already stands, and an equal call does not outrank it.
too-low = It does not outrank { $call }. { $reason }

## When the hand is not known

hidden = A card must come from the hand, and a call must be true.
on-pile = That card is already on the pile.
seen = That card has already been seen in this deal.
too-few = A call needs two cards from the hand, besides what it adds from the pile: { $cards }.
too-many = { $count ->
    [1] Only one card of that rank is still unseen: too few for that call.
   *[other] Only { $count } cards of that rank are still unseen: too few for that call.
}

## What would be allowed

play = { $name } can play { $cards }.
play-plain = { $name } can play { $cards } with no call.
play-or-call = { $name } can call { $calls }, or play { $cards } with no call.
play-or-true-call = { $name } can play { $cards } with no call, or call { $calls } if the cards are in hand.
play-rank = { $name } can play { $card } not yet seen, with no new call.
play-unseen = { $name } can play any card not yet seen.
no-cards = There is no card left to play.
partner-calling = House rule: partners may not outrank each other, and { $call } is a partner’s call.
