# follows 86b2495a f9243da4
best = { $people ->
    [one] Ton plus beau coup, à la donne { $deal }
   *[other] Le plus beau coup, à la donne { $deal }
 }
# follows 43fde079 9e8cd158
challenge = Défie le prochain adversaire
# follows 700e7ffe 8a04a9c1
practise = Améliore ton jeu
# follows 584768bc a2ad7532
puzzles = Quelques casse-têtes à ton niveau
# follows 54111e1f 6ca7205d
other-players = Change les joueurs ou les équipes
