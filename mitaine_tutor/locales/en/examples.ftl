### The rulebook's playable examples.

try = Try it:
heading = Example: { $title }
close = Close
again = Start again
next = { $call ->
    [none] Play { $card }.
   *[other] Choose { $name }, then play { $card }.
}
next-refused = { $call ->
    [none] Try to play { $card }, and see why you cannot.
   *[other] Choose { $name }, then try { $card }, and see why you cannot.
}
watch = Watch the next move.
free = Play any card you like. Every move is explained.
strayed = You have left the example. Play on, or start again.
done = That is the whole example. Start again to try other moves.
new-round = The hands ran out, so a new round was dealt. The pile stays.
deal-over = { $count ->
    [0] The deal is over.
    [1] The deal is over. The card left on the pile scores for nobody.
   *[other] The deal is over. The { $count } cards left on the pile score for nobody.
}
game-won = { $who ->
    [you] You win the game, { $high } to { $low }.
   *[other] Your opponent wins the game, { $high } to { $low }.
}
game-tied = It is a tie at { $high }, so there is another deal.
game-goes-on = Nobody has { $target } yet, so there is another deal.

## Titles

title-a-glove = A Glove
title-a-sock-of-jacks = A Sock of Jacks
title-two-players = A deal for two
title-three-players = A deal for three
title-four-players = A deal for four
title-next-round = The next round
title-a-discard = A discard
title-a-new-pile = A new pile
title-top-card = Matching the top card
title-lying-pair = A pair lying in the pile
title-lone-card = A lone card
title-lone-jack = A lone Jack
title-a-jack = A sweep
title-idle-jack = A Jack on an empty pile
title-dealt-jack = A Jack on the opening pile
title-buried-ten = Taking the 10 of diamonds
title-ten-in-a-double = The 10 of diamonds in a double
title-a-mitten = Calling a Mitten
title-one-card = One card is no group
title-exact-call = A call must be exact
title-jack-with-call = A Jack with a call
title-owed-card = The card that you owe
title-locked-pile = A Jack under a call
title-higher-rank = A higher Mitten steals
title-low-call = A call that is too low
title-three-calls = A Glove steals two Mittens
title-partners = Outranking your partner
title-added-glove = Adding for a Glove
title-two-on-top = Two cards on top
title-opening-pair = A pair in the opening pile
title-add-to-lone = Adding to a lone card
title-add-over-call = Adding to outrank
title-fourth-card = The fourth card
title-fourth-too-late = The fourth card, too late
title-a-double-mitten = A Double Mitten
title-a-double-glove = A Double Glove
title-pile-not-empty = The pile was not empty
title-not-next = Not the very next player
title-three-markers = Three markers from one pile
title-last-deal = Reaching the target
title-tied-game = A tie for the lead
title-left-on-pile = Cards left on the pile
title-forgotten-call = A forgotten call
title-aces-high = Aces high
title-jack-clears = A Jack clears for 10
title-opening-groups = Opening groups score
title-longer-game = A longer game
title-last-taker = The last taker gets the leftovers
title-partner-calling = No call over your partner
title-ten-doubled = The 10 of diamonds doubles
title-won-at-once = Winning at once
