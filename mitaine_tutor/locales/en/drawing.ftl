### The labels of a position drawn in a notebook.

pile = { $count ->
    [0] Empty pile
   *[other] Pile, top card last
    }
seat = { $name } · { $points } { $points ->
    [one] point
   *[other] points
    }
to-play = { $name } · { $points } { $points ->
    [one] point
   *[other] points
    } · to play
call = { $name }: { $group }, { $points } at stake
leftovers = Left over, to the last taker · { $name } · { $points } { $points ->
    [one] point
   *[other] points
    }
