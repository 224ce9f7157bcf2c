# follows b98e75f7 b98e75f7
pile = Pile
# follows 49215f33 2c535b5b
cards = { $count ->
    [0] aucune carte
    [one] 1 carte
   *[other] { $count } cartes
 }
# follows aada8e88 3f878129
stock = Jeu : { $count }
# follows adbf6008 3afed74c
round = Tu donnes · { $players } joueurs · manche { $round }
# follows fd1cb39a 71ab1890
which-size = D’abord, combien de cartes par paquet?
# follows 5462a622 7c77e24f
wrong-size = À { $players } joueurs, une main a { $hand } cartes et tu fais deux tours de table. Deux paquets de { $size } ne font pas { $hand }.
# follows d41b23f6 7b202643
sized = Des paquets de { $size }. À toi de les donner.
# follows 50893aae abc96013
tap = Touche l’endroit où vont les prochaines cartes.
# follows db877386 26f98e0d
gave = { $who ->
    [you] Tu prends
    [opponent] Ton adversaire reçoit
    [partner] Ton partenaire reçoit
   *[other] { $name } reçoit
 } { $size } cartes, { $count } en tout.
# follows c8311472 26fd60be
turned = Tu retournes { $cards } sur la pile.
# follows 0afca5a5 3eff5171
left-first = Chaque tour de table commence à ta gauche, par le joueur qui vient après toi.
# follows 367b3c46 3c1eecf5
clockwise = Tourne dans le sens des aiguilles d’une montre, un paquet par personne, sans sauter personne. Le tien vient en dernier.
# follows e2acad5a b20b7040
dealer-last = Les autres ont eu leur paquet. Prends le tien pour finir ce tour de table.
# follows 299af629 b3fb0b60
pile-skipped = Juste avant ton propre paquet, retourne deux cartes sur la pile.
# follows 6b004b42 1ad7f09c
pile-out-of-turn = La pile reçoit ses deux cartes une fois par tour de table : après tous les autres joueurs, juste avant toi.
# follows 9bb8afb9 df012141
pile-again = La pile ne reçoit des cartes qu’à la première manche. Maintenant, elle reste telle quelle.
# follows 4cdaed2a e79985cf
answer-size = Choisis des paquets de { $size }.
# follows 78abe35d 91a9917c
answer-tap = Touche « { $name } ».
# follows 0c6a3776 fc6c6a38
cut-order = La plus haute carte donne. Dans l’ordre, ça fait : { $cards }.
# follows c4f0a3de e23bdca5
scoresheet = Feuille de pointage
# follows a16e3aba 01d0f8f9
deal = Donne { $number }
# follows c36ebf87 617969a4
won-by = { $who ->
    [you] Tu gagnes
    [opponent] L’adversaire gagne
    [us] Ton équipe gagne
    [them] L’autre équipe gagne
   *[other] { $name } gagne
 }
# follows e578dad2 3c7bda4a
deal-again = Personne : on redonne
# follows 3efa8318 720d9b01
why-short = Le meilleur total est de { $best } points, et il en faut { $target } : la partie continue.
# follows fe794bf6 6db8d165
why-level = Il y a égalité en tête, à { $best } points : on joue une autre donne.
# follows bee56bec 0b54aab9
why-highest = La donne est finie. Le plus haut total, { $best }, atteint les { $target } points.
# follows ac0ab942 a6456ec1
no-such-round = round doit aller de 1 à { $rounds }.
# follows 7d70ad55 8a8e431d
pile-too-large = Avant cette manche, la pile peut avoir au plus { $most } cartes.
# follows 5b49788b 3301124b
cut-tied = Deux joueurs sont à égalité avec la plus haute carte. Change une de leurs cartes.
# follows d7933ae8 d3ba895b
bad-deals = deals demande au moins une donne, chacune étant une liste de { $sides } pointages.
# follows d1e97fba b4ed6564
won-earlier = La partie était déjà gagnée après la donne { $deal }.
# follows a7bff39e 6ced6f4e
why-first = Le premier camp qui atteint { $target } points gagne tout de suite, sans finir la donne.
# follows 8ee94f76 017f22aa
not-reached = reached_first doit être un camp dont le total atteint { $target }. Le camp de l’élève est 0.
# follows 6729d9c1 3a8ddcc0
who-first = Avec win_at_once, le premier camp qui atteint l’objectif gagne, et plusieurs l’ont atteint. Dis lequel avec reached_first, ou baisse un total.
# follows d4116325 06065574
on-left = { $name } est à ta gauche.
