# follows f3f1f046 5db3a25e
pile = { $count ->
    [0] Pile vide
   *[other] Pile, carte du dessus en dernier
    }
# follows 91e01cf7 48ccc6c3
seat = { $name } · { $points } { $points ->
    [one] point
   *[other] points
    }
# follows f3f8f495 4d1fc9b9
to-play = { $name } · { $points } { $points ->
    [one] point
   *[other] points
    } · à jouer
# follows 78ee2f16 ecb83170
call = { $name } : { $group }, enjeu de { $points } points
