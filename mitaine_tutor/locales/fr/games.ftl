# follows c78b7396 c69c7a37
title = Tes parties
# follows 477b2967 8308921c
none = Aucune partie n’est encore gardée ici.
# follows 54a63aca c662e1c2
newer = Parties plus récentes
# follows ba12d359 bda1bfe4
older = Parties plus anciennes
# follows 5279ce33 51ba66b4
games = Jouée ici
# follows 591e56d2 c54bda3e
refereed = Arbitrée
# follows b91c0c44 952f09c4
about = { $names } · donne { $deal }, { $cards ->
    [one] { $cards } carte jouée
   *[other] { $cards } cartes jouées
 }
# follows 5669b521 bb1cac2e
go-on = Ouvrir
# follows 3fd7d840 57f2e3d6
delete = Supprimer…
# follows d9207701 00a8b0df
confirm-delete = Supprimer cette partie?
# follows d21b5e74 40a022e3
confirm-delete-no = La garder
# follows 8f50fd9e c99200ef
confirm-delete-yes = La supprimer
# follows 301d5e63 3a24fb0f
aside = Partie à part
# follows 37213086 e52b6723
positions = Bac à sable
