# follows d4e154da 5d6fb94d
taken = Tu as ramassé ces cartes, pour { $points } points
# follows 586041b6 e1466b60
waste = { $count ->
    [0] Il ne reste rien pour le rebut.
    [one] Une carte va au rebut.
   *[other] { $count } cartes vont au rebut.
 }
# follows cbd167d1 11d917bf
how = Touche une carte pour la garder face visible. Touche-la encore pour glisser une carte dessous, puis deux.
# follows ccd6c28a 89060859
none-spare = Toutes les cartes de la pile sont déjà dans un marqueur. Touche la carte d’un marqueur pour la remettre.
# follows 04bf11fa 08b855f2
nothing-taken = Le dernier coup de first doit être celui de l’élève, et rapporter des points.
# follows 4370e297 b2d62cd7
pile-too-short = Cette pile n’a pas toutes les cartes qu’il faut pour ses marqueurs : aucune disposition ne peut être corrigée.
# follows 9a5a3155 acf0b34e
nothing-kept = Après les coups de first, le camp de seat doit avoir marqué.
