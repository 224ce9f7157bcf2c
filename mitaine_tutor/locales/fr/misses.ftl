# follows 6f3bad86 c0340bdc
buried = Seule la carte du dessus compte, et { $card } est plus bas dans la pile.
# follows 96941e46 4f4a611a
not-alone = Ça ne nettoie pas pour 10 : la pile avait { $count } cartes, pas une seule.
# follows 88c98c2f bc3f37ff
lying-group = Des cartes qui traînent dans la pile, comme { $cards }, ne comptent pas comme un groupe.
# follows fcc809bb 531f0f81
jack-on-empty = Sur une pile vide, un valet n’a rien à balayer : il reste là.
# follows 79030199 4c84da72
jack-on-lone = Ça ne nettoie pas pour 10 : il n’y avait que { $top } sur la pile, mais il fallait sa pareille.
# follows 7c16d014 bf27e78c
jack-under-call = Un valet ne balaie pas pendant une annonce.
# follows 1a13659e a5384d0a
match-under-call = Pendant une annonce, une carte pareille ne ramasse rien, même sur { $top }.
# follows 18d413ff 3771f683
call-no-match = Jouée avec une annonce, une carte pareille ne ramasse pas : la pile reste là.
# follows 605e0d3c 8be315c2
call-no-sweep = Un valet joué avec une annonce ne balaie pas : la pile reste là.
# follows 7b35d334 71966d89
call-no-clear-for-10 = Avec une annonce, on ne nettoie pas pour 10 : la pile reste là.
# follows 3769aea9 879145f0
outranked = Ça ne complète pas { $call }, qui a été { $group ->
    [mitten] battue
   *[other] battu
}.
# follows 6df6b9e1 0844fbdd
no-double = Ce n’est pas { $group ->
    [mitten] une double mitaine
   *[glove] un double gant
}
# follows e55f85ab d08116c0
double-not-empty = { no-double } : la pile n’était pas vide au moment de l’annonce.
# follows 465f78fc d9054e9b
double-late = { no-double } : seule la carte jouée juste après l’annonce peut la doubler.
# follows cf440f62 7b4dce10
given-late = Ce n’est pas un gant donné : la quatrième carte doit venir juste après l’annonce.
