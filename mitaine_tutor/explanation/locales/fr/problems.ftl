unreadable-card = « { $text } » n’est pas une carte. Écris une valeur et une sorte, comme 10♦ ou R♠.
unreadable-move = « { $text } » n’est pas un coup. Écris une carte et, s’il y a lieu, l’annonce, comme 6♥ ou 6♥ mitaine.
card-twice = La carte { $card } apparaît deux fois.
bad-players = La mitaine se joue à 2, 3 ou 4, pas à « { $text } ».
bad-target = Le pointage à atteindre doit être un nombre entier supérieur à 0, pas « { $text } ».
bad-seat = Il n’y a pas de place « { $text } » : les places vont de 0 à { $last }.
short-opening = Une pile de départ a au moins quatre cartes; celle-ci en a { $count }.
hands-not-a-list = Donne les mains dans une liste, une par joueur.
uneven-hands = Aucun ordre de jeu ne donne des mains de { $sizes } cartes. C’est au premier joueur de jouer : les mains sont donc égales, ou les dernières ont une carte de moins.
seed-and-deck = Donne un numéro de donne ou un paquet, pas les deux.
short-deck = Un paquet a 52 cartes; celui-ci en a { $count }.
deal-not-over = Cette donne n’est pas finie : il reste des cartes à jouer.
game-over = La partie est finie : il n’y a pas d’autre donne.
unknown-language = Le tuteur parle en et fr, pas « { $text } ».
illegal-move = { $move } ne peut pas se jouer ({ $kind }) : { $kind ->
    [not-in-hand] cette carte n’est pas dans la main du joueur.
    [must-continue] qui a annoncé doit jouer la valeur annoncée, sans nouvelle annonce.
    [nothing-to-call] il faut au moins deux cartes de cette valeur en main pour annoncer.
    [wrong-group] une annonce compte exactement les cartes en main, plus celles qu’elle ajoute de la pile.
   *[too-low] cette annonce ne bat pas l’annonce en cours.
}
