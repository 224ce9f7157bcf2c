solver-needs-two-sides = An exact answer needs two sides, so two or four players.
solver-too-big = An exact answer needs more than { $limit } positions here. Try with fewer cards in the hands.
unknown-bot = There is no opponent called “{ $text }”. Choose one of: { $names }.
no-move = This seat has no move to choose: it is not its turn, or its hand is empty.
needs-a-view = An opponent sees only its own cards: give it position.view().
