# follows f3f1f046 5db3a25e
pile = { $count ->
    [0] Pile vide
   *[other] Pile, carte du dessus en dernier
    }
# follows 48ccc6c3 48ccc6c3
seat = { $name } · { $points } { $points ->
    [one] point
   *[other] points
    }
# follows dc5e272c 4d1fc9b9
to-play = { $name } · { $points } { $points ->
    [one] point
   *[other] points
    } · à jouer
# follows 78ee2f16 aea412a2
call = { $name } : { $group }, enjeu de { $points } { $points ->
    [one] point
   *[other] points
    }
# follows 2d7edea7 e3b4fd5a
leftovers = Reste de la pile, au dernier qui a ramassé · { $name } · { $points } { $points ->
    [one] point
   *[other] points
    }
