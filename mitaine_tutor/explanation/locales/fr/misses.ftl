buried = Seule la carte du dessus peut s’apparier, et { $card } est plus bas dans la pile.
not-alone = Ça ne nettoie pas pour 10 : la pile avait { $count } cartes, pas une seule.
lying-group = Des cartes qui traînent dans la pile, comme { $cards }, ne comptent pas comme un groupe.
jack-on-empty = Sur une pile vide, un valet n’a rien à balayer : il reste là.
jack-on-lone = Ça ne nettoie pas pour 10 : la pile n’avait que { $top }, mais un valet ne l’apparie pas.
jack-under-call = Un valet ne balaie pas pendant une annonce.
match-under-call = Apparier { $top } ne ramasse rien pendant une annonce.
call-no-match = Une carte jouée avec une annonce n’apparie jamais : la pile reste là.
call-no-sweep = Un valet joué avec une annonce ne balaie pas : la pile reste là.
call-no-clear-for-10 = Avec une annonce, on ne nettoie pas pour 10 : la pile reste là.
outranked = Ça ne complète pas { $call }, qui a été { $group ->
    [mitten] battue
   *[other] battu
}.
no-double = Ce n’est pas { $group ->
    [mitten] une double mitaine
   *[glove] un double gant
}
double-not-empty = { no-double } : la pile n’était pas vide au moment de l’annonce.
double-late = { no-double } : seule la carte jouée juste après l’annonce peut la doubler.
given-late = Ce n’est pas un gant donné : la quatrième carte doit venir juste après l’annonce.
