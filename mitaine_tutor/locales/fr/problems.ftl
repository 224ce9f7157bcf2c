# follows 19a3726e 784c1b93
unreadable-card = « { $text } » n’est pas une carte. Écris une valeur et une sorte, comme 10♦ ou R♠.
# follows 4fab79c1 864f8ef1
unreadable-move = « { $text } » n’est pas un coup. Écris une carte et, s’il y a lieu, l’annonce, comme 6♥ ou 6♥ mitaine.
# follows 12d6b08c 5b33f7b4
card-twice = La carte { $card } apparaît deux fois.
# follows 2218a2f3 861553f9
bad-players = La mitaine se joue à 2, 3 ou 4, pas à « { $text } ».
# follows 4ab197d6 16160987
bad-target = Le pointage à atteindre doit être un nombre entier supérieur à 0, pas « { $text } ».
# follows 24af4d72 80498e76
bad-seat = Il n’y a pas de place « { $text } » : les places vont de 0 à { $last }.
# follows df23a2ac 0ed03303
short-opening = Une pile de départ a au moins quatre cartes; celle-ci en a { $count }.
# follows 69f631f8 cb4cd2a8
hands-not-a-list = Donne les mains dans une liste, une par joueur.
# follows 848e8e22 0b6998ca
uneven-hands = Aucun ordre de jeu ne donne des mains de { $sizes } cartes. C’est au premier joueur de jouer : les mains sont donc égales, ou les dernières ont une carte de moins.
# follows 8e330beb c0fa2b6b
seed-and-deck = Donne un numéro de donne ou un jeu de cartes, pas les deux.
# follows 73c1f4e1 d98a46eb
short-deck = Un jeu a 52 cartes; celui-ci en a { $count }.
# follows f7a26b69 467ecc6d
deal-not-over = Cette donne n’est pas finie : il reste des cartes à jouer.
# follows c43c37a8 3238a533
game-over = La partie est finie : il n’y a pas d’autre donne.
# follows 6cd181a8 25c0d440
unknown-language = Les langues du tuteur sont « en » et « fr », pas « { $text } ».
# follows e82feabe 90e498fe
illegal-move = { $move } ne peut pas se jouer : { $kind ->
    [not-in-hand] cette carte n’est pas dans la main du joueur.
    [must-continue] le joueur qui a annoncé doit jouer la même valeur, sans nouvelle annonce.
    [nothing-to-call] il faut au moins deux cartes de cette valeur en main pour annoncer.
    [wrong-group] une annonce compte exactement les cartes en main, plus celles de la pile qui s’y ajoutent.
    [partner-calling] à cette table, on ne surenchérit pas sur son partenaire.
   *[too-low] cette annonce ne bat pas l’annonce en cours.
}
# follows f85550f3 f6ebbb1b
ambiguous-c = « { $text } » est ambigu : C veut dire trèfle (clubs) en anglais, mais cœur ou carreau en français. Écris { $c }, { $h } ou { $d }, ou mets la sorte en lettres : trèfle, cœur ou carreau.
# follows 839b0ce3 dd2abdf6
call-among-cards = Il y a une annonce dans « { $text } ». Mets seulement des cartes ici, comme R♣ 10♦.
# follows ac9cecba f85446e0
call-alone = Dans « { $text } », une annonce n’a pas de carte à elle. Garde les deux ensemble, sans virgule entre elles : 6♥ mitaine.
# follows 015a175b 13513c4e
call-between-cards = « { $text } » est ambigu : l’annonce peut aller avec { $before } ou avec { $after }. Mets une virgule entre les coups : 6♥ mitaine, V♦.
# follows f180b31c 5798be81
ambiguous-order = « { $text } » est ambigu : d’autres cartes ont leur sorte en premier, alors ce peut être { $one } ou { $other }. Écris-la avec le symbole de sa sorte.
# follows 1332072a 1332072a
named-refusal = { $cause } ({ $kind })
# follows 1ee536f1 2a9dab8f
bad-points = Pour { $name }, il faut un nombre entier de points, de 0 à { $most }, et non { $text }.
# follows 89774720 9ad759b6
bad-score-table = Donne les points sous la forme Points(glove=50), et non { $text }.
# follows 79e94d53 e0411d09
game-won = La partie est gagnée : on ne joue plus de carte.
# follows 4c7e914c 3403b7d3
bad-switch = { $name } doit valoir True ou False, et non { $text }.
