# follows 39d5da0a beceb0e1
round = Manche { $round } sur { $rounds }
# follows 90caee58 5644d918
aside = { $move }, c’est permis aussi ({ $kind }, { $points ->
    [0] aucun point
   *[other] { $points } points
 }). Mais cette donne guidée prend un autre chemin : reprends ta carte.
# follows 39f44782 5f266aba
cues = cues demande un texte par coup de l’élève, et il en faut au moins un. Coups : { $turns }. Textes : { $cues }.
