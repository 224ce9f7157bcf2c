### Pourquoi un coup met l’objectif hors d’atteinte : son tort, le coup à jouer, et ce qu’il rapporte.

# follows 0e551b84 0e551b84
named = { $title }{ $points ->
    [0] {""}
   *[other] , +{ $points }
}
# follows f816cfef ead1f7d3
risks = Après { $move }, les cartes cachées peuvent donner { $held } au joueur suivant ({ $title }).
# follows a02c09ee 38dcb452
allows = { $move } permet la réplique { $reply } ({ $what }).
# follows 284bc937 5b153be4
loses = { $move } rapporte { $points } de moins que le meilleur coup.
# follows 2b5ef86e a5c8775b
only = { $move } ({ $what }) rate l’objectif.
# follows f4635350 f0f6ebf2
safe = Aucune carte cachée ne pouvait punir { $card }.
# follows fd409b77 5d2c3d4e
due = { $kind ->
    [match] { $card } ramassait la pile : sa pareille, { $top }, était sur le dessus.
    [clear-for-10] { $card } nettoyait la pile, où il n’y avait que { $top }.
    [sweep] { $card } balayait la pile.
    [call] Avec { $held }, tu pouvais annoncer { $call }.
    [add] Avec { $held }, tu pouvais annoncer { $call }.
    [outrank] Avec { $held }, tu pouvais annoncer { $call }, qui bat { $standing }.
    [double-mitten] { $card } doublait { $standing }, qu’on venait d’annoncer sur une pile vide.
    [double-glove] { $card } doublait { $standing }, qu’on venait d’annoncer sur une pile vide.
    [given-glove] { $card }, la quatrième carte, ramassait { $standing }.
    [discard] Il fallait te défausser de { $card }.
   *[other] Il fallait continuer avec { $card }.
}
# follows 3b096358 06c25204
scores = { $takes ->
    [1] Ça rapporte { $points }.
   *[other] Ça mène à { $points } en tout.
}
# follows 7d0426f9 c2beca1b
with-added = { $held }, plus { $added } dans la pile
# follows d3db9e51 93e170f7
leads = Ça mène à ramasser la pile ({ $what }).
# follows f6715d4e 5ecc9253
concedes = { $points ->
    [0] Ça ne donne rien à personne.
   *[other] Ça ne donne que { $points }.
}
# follows 620860fe 838f3525
better = Le coach préfère { $move }.
