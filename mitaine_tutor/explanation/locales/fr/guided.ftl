# follows 39d5da0a beceb0e1
round = Manche { $round } sur { $rounds }
# follows 90caee58 c15749c5
aside = { $move } est permis aussi ({ $kind }, { $points ->
    [0] 0 point
   *[other] { $points } points
 }). Cette donne guidée prend un autre chemin : la carte te revient.
# follows 39f44782 5f266aba
cues = cues demande un texte par coup de l’élève, et il en faut au moins un. Coups : { $turns }. Textes : { $cues }.
