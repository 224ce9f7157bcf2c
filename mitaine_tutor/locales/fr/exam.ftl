# follows d30d709c de791b9f
number = Question { $number } sur { $count }
# follows 1e10a3fb 58c534be
ask-dealing = Donne la première manche.
# follows b1c21790 380ae2c2
ask-game = La donne est finie. Quelqu’un a-t-il gagné la partie?
# follows 7c2ac014 c59af165
ask-cut = Tout le monde a coupé. Touche le joueur qui donne en premier.
# follows 84cbdbb2 6ae847ff
right = C’est ça.
# follows 92640020 6e111da8
wrong = Pas cette fois.
# follows 182f6ba6 274ca94d
about = La règle : { $rule }
# follows 0537da7c 2aff9f08
next = Question suivante
# follows ee0590e1 3ba69011
see-result = Voir mon résultat
# follows f4692f13 6a1e36ae
score = { $right } sur { $count }. Il en faut { $needed } pour réussir.
# follows 7830d292 8077d45a
missed = { $count ->
    [0] Tu n’as manqué aucune règle.
    [one] Une règle à revoir :
   *[other] { $count } règles à revoir :
 }
# follows dfdafe24 a97a0a65
failed = Revois les leçons de la liste, puis réessaie. Tu auras de nouvelles questions.
# follows 10f2d821 da677047
shown-once = Le test ne montre qu’une réponse, et tu l’as déjà vue.
# follows 5ab5163e 039bf2ea
go-on = Tu as répondu à cette question. Continue.
# follows baff934f 9dfaae79
bad-misses = misses doit être un nombre entier, 0 ou plus.
# follows 9ed9fb57 a64cc420
rule-match = Ramasser avec une carte pareille
# follows ef6e1a46 ca20a7fe
rule-clear-for-10 = Nettoyer une carte seule pour 10
# follows 24903fc1 4c826bf0
rule-traps = Ce qu’une carte ne peut pas faire pendant une annonce
# follows 23d7866b 9e49a456
rule-mitten = Compléter une mitaine
# follows 81d36a29 d82eff04
rule-glove-and-sock = Compléter un gant ou un chausson
# follows 9adf8e72 7ddde110
rule-outrank = Surenchérir
# follows fb23da8a 7adf0548
rule-steal = Compter un vol
# follows e8184d78 b479e370
rule-doubles = Double mitaine et double gant
# follows c726cab7 3197017e
rule-sweep = Balayer avec un valet
# follows 1a1c3627 f094bde6
rule-jack-groups = Ce que valent les groupes de valets
# follows 9e7b5717 487c3d3f
rule-ten-of-diamonds = Le 10♦
# follows feed4f96 9f47a8c0
rule-add = Ajouter des cartes de la pile à une annonce
# follows f7699987 ba0bfedb
rule-opening-pair = Une paire dans la pile de départ
# follows e8304c1d 15b61e4a
rule-given-glove = Le gant donné
# follows 0edeba4d 73cf3a5c
rule-partners = Compter les points en équipe
# follows a7bd8013 4a53b0b1
rule-three-players = Compter les points à trois
# follows ce08cb7b a6e234fb
rule-dealing = Donner les paquets
# follows f8f8a455 3ce5d727
rule-game = La fin de la partie
# follows 6561e954 609fbed9
rule-laying-markers = Placer les marqueurs
# follows de27c185 a89d2ff1
rule-reading-markers = Lire les marqueurs
# follows 919ef84c 83618247
rule-cut = Couper pour savoir qui donne
# follows 3821166c 2052bd16
checkpoint = Bilan : { $chapter }
# follows 274032bd bcb2e1e6
checkpoint-task = De nouvelles cartes, un seul essai par question. Tu peux en manquer { $misses }.
# follows dfefda57 f4d44672
practise = Reprendre mes erreurs
# follows 00e1c365 fd86cba0
ask-game-at-once = Voici les points jusqu’ici. Quelqu’un a-t-il gagné la partie?
# follows 32a1b6e8 8708f2ac
ask-sound = Joue un bon coup.
