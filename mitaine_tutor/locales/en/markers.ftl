### Markers, in lessons.

taken = You took these cards, for { $points } points
waste = { $count ->
    [0] Nothing is left for the waste.
    [one] 1 card goes to the waste.
   *[other] { $count } cards go to the waste.
 }
how = Tap a card to keep it face up. Each further tap slides a card under it, up to two.
none-spare = Every card of the pile is in a marker already. Tap a marker’s card to put it back.
nothing-taken = The last of the first moves must be the learner’s, and must score.
pile-too-short = This pile does not hold all the cards that its markers need, so no layout can be graded.
nothing-kept = After the first moves, the side of seat must have scored.
