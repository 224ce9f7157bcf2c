# follows 4c570f01 65b5e6c9
intro = Tu joues avec de vraies cartes? Touche chaque carte à mesure qu’elle est jouée. L’arbitre nomme le coup, tient le pointage et dit quels marqueurs garder.
# follows c16458d9 b5d62812
how-many = Vous êtes combien?
# follows c6158488 239d9f98
players = { $count } joueurs
# follows 0cf592da f979cfd5
order = Les noms sont facultatifs. Commence à gauche du donneur et va dans le sens horaire : le donneur vient en dernier.{ $count ->
    [4] {" "}Les joueurs 1 et 3 font équipe, comme 2 et 4.
   *[other] {""}
    }
# follows 83868636 b2865ed8
start = Commencer la partie
# follows 13d5bc7c a6f74166
unfit = L’arbitre suit des parties jouées avec de vraies cartes, de { $most } donnes au plus. Enregistre celle-ci et commences-en une autre.
# follows 1c9b2532 137644ed
dealing = { $dealer } donne { $cards } cartes à chacun, et en retourne quatre. Touche ces quatre cartes, celle du dessus en dernier.
# follows b6381bca 0b11ff81
four-cards = La pile de départ n’a que quatre cartes.
# follows 2e8c77f7 7ac03346
leads = { $name } commence. Pour une annonce, touche Mitaine, Gant ou Chausson, puis la carte.
# follows 8dfb0b21 e8c0b8b7
tap-opening = Touche la carte retournée ({ $number } sur { $count }).
# follows e721ca49 874077ad
tap = { $name } joue : touche sa carte.
# follows bcd6348e e8964311
tap-instead = { $name } joue : touche la carte qui remplace « { $move } ».
# follows 980f4a3c ac155326
tap-missed = { $name } joue : touche la carte oubliée.
# follows 62c0c90c d0c6ffbe
type = Écrire au lieu de toucher
# follows 1e35ac81 65ac74ca
typed = { $opening ->
    [1] Les cartes de départ, celle du dessus en dernier
   *[other] La carte et l’annonce, s’il y a lieu, comme 7 cœur mitaine
    }
# follows e657c0f7 bfd4cdee
enter = Inscrire
# follows 987e13f0 4a8d83b4
new-round = Les mains sont vides. { $dealer } redonne { $cards } cartes à chacun, et la pile reste là.
# follows 3e91a3cf 2385e055
deal-over = La donne est finie. Les cartes qui restent sur la pile ne comptent pour personne.
# follows 2789b96c e1e685f5
end-deal = Finir cette donne ici
# follows 2d5a8e43 9153c0d6
score = Pointage, partie en { $target }
# follows d7fce545 049954c1
deal = Donne
# follows 839cebe8 3c9d89ce
correct = Corriger une carte déjà inscrite
# follows c9ee85e6 32ed8d93
correct-how = Choisis la carte à remplacer, à enlever ou à trancher autrement.
# follows 61bab13d 2c038a80
correcting = Voici la table à ce moment-là. Les coups suivants sont gardés, et jugés de nouveau.
# follows 38da4176 7279aef3
correct-seen = Corriger la 1re
# follows c0a38b5c 677f62d4
opening-card = Pile de départ : { $card }
# follows 84a01625 d884bc60
upset = Le coup { $number } ne va pas avec ce qui précède. Corrige-le, et les coups suivants reviendront.
# follows 9ec416bf 49a08100
remove = Retirer
# follows e58c24d7 35cc7dec
insert = Insérer avant
# follows d12df616 2c1c2072
cancel = Laisser
# follows 7e0ebd7c 493db1fb
void = Annonce nulle
# follows 470c33f7 21651f2a
overrule = Trancher
# follows afee35d8 3d60fe55
overruling = La décision de ta table pour { $move }
# follows d69570ed 37035d34
taker = Qui a ramassé la pile?
# follows 7a0b24f9 eb6c72a1
nobody = Personne : la carte reste
# follows ae34a91f eeddc26b
points = Pour combien de points?
# follows 168d58e6 5491161b
in-all = En tout, avec le 10♦. Écris 0 s’il n’y en a pas.
# follows 917614b0 8d7820ba
decide = Confirmer
# follows 4679583d 6a625990
drop = Reprendre la décision du tuteur
# follows a5262e10 f0a6cf75
other-rules = Cette partie garde ses règles de départ. Celles de ta table sont maintenant différentes.
# follows 3baccc77 3e9dae1f
rescore = Recompter avec les règles de ma table
# follows 76256f5d a52e74a4
names = Changer les noms
# follows 03070203 1a55857c
rename = Garder ces noms
# follows d2bf5baf 53552cde
new-game = Nouvelle partie
# follows f62f1991 2cdc4e50
go-on = Continuer cette partie
# follows fd8fadc9 497a9a47
flagged = C’est impossible.
# follows 385c1452 ce4f6938
at-move = Correction du coup { $number }
# follows 5ef43249 cfea3305
at-opening = Correction de la carte de départ { $number }
# follows 9a7f23b9 37fa91d5
short-deal = Donne { $number } : { $short ->
    [one] il manque { $short } carte
   *[other] il manque { $short } cartes
 }
# follows 2d694437 29c9da1d
confirm-remove = Cette donne est terminée, avec toutes ses cartes. Sans celle-ci, il en manquera une, et les coups suivants changeront de joueur.
# follows 6d204a8b 747e369f
confirm-remove-no = Garder la carte
# follows 1b2dca3e cfb8899a
confirm-remove-yes = La retirer
# follows f3ca12ff efecb395
confirm-end = Il reste des cartes à jouer dans cette donne. La terminer ici, avec le pointage actuel?
# follows 824ee26c cd1e4feb
confirm-end-no = Continuer à jouer
# follows f8cf2437 2e1bd26b
confirm-end-yes = Terminer la donne
# follows e85dc308 764bb469
out-of-turn = Une carte jouée hors tour
# follows be54b407 20fdedc3
who-played = Choisis qui l’a jouée, puis touche la carte. Le jeu continue après ce joueur.
# follows cabcc7d8 3c9d8222
deal-done = La donne est finie.
# follows 35e55462 46813e2c
won-at-once = Règle maison : la partie finit dès le coup qui atteint { $target }.
# follows 81a0e4f6 9ffbade5
play-on = Un camp a atteint { $target }, mais on continue : on compare les totaux à la fin de la donne (notre convention).
# follows 6739b83d e10acfb8
end-game = Finir la partie ici
# follows 1aaf6d37 fdc30d04
confirm-cut = La partie était gagnée avant cette carte. L’enlever, avec toutes celles qui suivent?
# follows a81f3479 c83884e2
confirm-cut-no = Les garder
# follows 15b3f262 560d318f
confirm-cut-yes = Les enlever
# follows 26c5c8ab c1d521d8
rules = Ta table : { $name }
# follows 88c1a882 78f38533
unopened = La dernière partie est illisible. Elle reste dans Tes parties. { $cause }
