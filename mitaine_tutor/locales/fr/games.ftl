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
# follows 791fce6d 75a110bf
deals = Analyse
# follows 51be90b4 c5b8989d
replay = Rejouer
# follows 3ac8c9c6 ab8987a0
share = Partager
# follows 529c7ccd 70178206
game = Partie
# follows 14a68d6f 98d4e64a
refereed-game = Partie arbitrée
# follows 8f21c58a ee0f33ca
shared = Partie partagée
# follows fb04b488 0f202bca
not-kept = Cette partie n’est pas gardée ici. Elle a été supprimée, ou elle est à quelqu’un d’autre ou sur un autre appareil.
# follows b7bab99c b5ee8ae5
no-such-deal = Cette partie n’a pas encore de donne { $number } à analyser.
# follows 26a226d0 acb77423
all-deals = Toutes les donnes
# follows e13a9e69 4df8e880
to-table = Ouvrir à la table
# follows 708856ce 4f793953
under-way = Pas terminée.
# follows 6ac5ecfb 0a9e30a8
who = Quelle place était la tienne?
# follows 8b72a4f2 cfe21069
nobody = Aucune
# follows f94218e1 96add99a
about-who = Seules les décisions prises à cette place comptent dans ton niveau de jeu.
# follows 41ce2bcd 64d52b8f
review-refereed = Analyser les coups de chacun
# follows 5375321f 49ce6b3e
rounds-left-out = { $count ->
    [one] La manche { $rounds } est laissée de côté.
   *[other] Les manches { $rounds } sont laissées de côté.
 } Il faut au coach toutes les cartes d’une manche, jouées à leur tour et selon les règles.
# follows 8ab22015 a3f36659
no-round = Il n’y a rien à analyser ici. Il faut au coach la pile de départ, puis toutes les cartes d’une manche, jouées à leur tour et selon les règles.
# follows 3a68999d 68b64e2f
every-choice = Tous les vrais choix
# follows 5fb7fc6f 489d06ce
head-when = Quand
# follows 44f288bd f830a50b
head-move = Coup
# follows fe53b17b fe53b17b
head-verdict = Verdict
# follows 4bdc8843 4bdc8843
move = { $move }
# follows 0cdd6937 9a152a64
sound = Bon coup
# follows 27f3c54c 00493c9b
you-won = Tu as gagné.
# follows 96c70460 e7bb35e7
you-lost = Tu as perdu.
# follows dd367083 77f92db6
online = Jouée en ligne
