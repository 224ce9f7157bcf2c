### The labels of a position drawn in a notebook.

pile = { $count ->
    [0] Empty pile
   *[other] Pile, top card last
    }
seat = { $name } · { $points } points
to-play = { $name } · { $points } points · to play
call = { $name }: { $group }, { $points } at stake
