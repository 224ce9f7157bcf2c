# follows 787f0409 dafd7f73
intro = Tu joues à toutes les places, cartes sur table. Essaie un coup, ou place tes propres cartes.
# follows d57a7872 44d8d3ff
turn = { $name } joue : touche une carte.
# follows b81a4a25 a999ff0f
over = Les mains sont vides.
# follows 711827e9 9c73a7ea
restart = Recommencer
# follows 38b4de39 255e7d6b
edit = Placer les cartes
# follows 68e79101 c02c1f1c
possible = Tous les coups possibles
# follows d9b5e412 d9b5e412
option = { $move } · { $result }
# follows 1baf5139 388d2eee
play-it = Jouer ce coup
# follows 60732a25 7b8bab19
compare = Avec d’autres règles maison
# follows 4607875a d9120c99
with = Avec « { $rule } »
# follows 1e50a893 4b97d223
without = Sans « { $rule } »
# follows af24ce30 7b36e23b
same = Aucune autre règle maison ne change les coups joués, ni le prochain.
# follows b54c4ece 970180dd
played-differs = Le coup { $number }, { $move }, donnerait « { $would } » au lieu de « { $was } ».
# follows feef4603 2d0c5e19
possible-differs = Jouer { $move } donnerait « { $would } » au lieu de « { $was } ».
# follows 04928538 7e390d57
score-differs = Le pointage serait de { $would } au lieu de { $was }.
# follows 8386f5cd 54ef5611
other-rules = Ces règles diffèrent de celles de ta table.
# follows c486594f 2bd91df9
my-rules = Prendre les règles de ma table
# follows 66eeed5e 1f78d720
share = Copier le lien de cette position
# follows 9277d86b e5d2c9ee
play-on = Continuer dans le bac à sable
# follows 271f599d 9aa1f206
players = Joueurs
# follows 2b0a5efe 400e7538
place = Où vont les cartes?
# follows b98e75f7 b98e75f7
pile = Pile
# follows 31e4546a 1187dd20
gone = Déjà vues
# follows d8019b17 35009dc4
tap-how = Touche une carte pour la placer, et touche-la encore pour la reprendre. Le joueur 1 commence. La dernière carte de la pile est sur le dessus.
# follows 62c0c90c d0c6ffbe
type = Écrire au lieu de toucher
# follows 079c78fb ab4f20be
type-how = Par exemple « R♣ 10♦ », « RT 10Ca » ou « roi de trèfle, dix de carreau ».
# follows 3573fc1b 794b5294
lay-out = Les placer
# follows 07047954 7291d8c0
opening = Les quatre du dessous sont la pile de départ, jamais ramassée
# follows c66e581e 601d5ad6
clear = Vider la table
# follows 7ef38589 c0410ee8
deal = Donner au hasard
# follows a477899b ef1a08f5
play = Jouer à partir d’ici
# follows 3bf938e6 24b41acb
no-cards = Donne des cartes aux joueurs.
# follows 6f09310a 409687df
confirm = Cela remplace les cartes et les coups que tu as ici. Continuer?
# follows 06c78bb7 4afae839
confirm-no = Garder les miens
# follows 7302a70a abb23244
confirm-yes = Les remplacer
# follows 686cd25a fa4d6728
all-same = Aucune règle maison ne change les coups joués, ni le prochain.
# follows bd7daa8c 23974e7a
standard-points = Avec les points standard
# follows bdae2c9f 81cbd943
pagat = Sur pagat.com, c’est une règle de base. Notre source principale ne la donne pas.
# follows 831d0783 a76ea7f4
with-leftovers = { $title }, reste de la pile +{ $points }
# follows 501c9df3 91e21aaa
would-end = Une partie finirait au coup { $number }, qui atteint l’objectif.
# follows 735a1213 ae886f97
would-go-on = Une partie continuerait après le coup { $number }, jusqu’à la fin de la donne.
# follows 29398771 64f32e30
won = Selon la règle maison, une partie finit au coup { $number }, qui atteint l’objectif. Dans le bac à sable, tu peux continuer.
# follows 774ae369 3118dae6
try-rules = Essayer d’autres règles sur cette position
# follows 5758c25b e4820ec4
with-stake = { $title }, enjeu de { $points }
# follows a13544c8 e8ace4fa
stake-differs = L’enjeu serait de { $would } au lieu de { $was }.
# follows bbaa1b9f 44d41d2b
confirm-fewer = À { $count } joueurs, les autres mains retournent dans le paquet. Continuer?
# follows dfb269e9 fb79352c
confirm-fewer-no = Garder les mains
# follows 37f556d4 637c10d9
confirm-fewer-yes = Les remettre
