# follows d2bf5baf 53552cde
new-game = Nouvelle partie
# follows 271f599d 9aa1f206
players = Joueurs
# follows e3231e2d bdb65a1c
player-count = { $count ->
    [4] 4, en équipes
   *[other] { $count }
 }
# follows 46da0bbe c8626917
about-players = { $count ->
    [2] Toi contre un adversaire : 6 cartes chacun, 4 manches par donne.
    [3] Chacun pour soi : 8 cartes chacun, 2 manches par donne.
   *[other] L’ordinateur est ton partenaire, en face : 6 cartes chacun, 2 manches par donne.
 }
# follows 07492bc9 1a61b2cc
opponents = Joueurs de l’ordinateur
# follows 3926fbcc d2edfc71
level = { $level ->
    [beginner] Débutant
    [club] Club
   *[expert] Expert
 }
# follows 7bd550a4 71dedeb6
about-level = { $level ->
    [beginner] Connaît les règles, et fait des erreurs de débutant.
    [club] Joue selon de bons principes.
   *[expert] Compte toutes les cartes et calcule ses coups.
 } L’ordinateur ne voit jamais tes cartes.
# follows 82a337c9 0b0fc087
start = Donner les cartes
# follows 69502ac8 f414aa18
replaces = Une nouvelle partie remplace celle que tu n’as pas finie.
# follows 3767e7b6 b5a9b24b
back-to-game = Retour à ma partie
# follows bc99e3cb 42a7c972
kind-of-game = { $players } joueurs · { $level } · { $target } points
# follows 087da909 869d1434
stage = Donne { $deal } · manche { $round } sur { $of }
# follows 4d1fc7ed 636e1fc0
you-lead = Tu commences. Touche une carte pour la jouer. Pour annoncer, touche d’abord Mitaine, Gant ou Chausson.
# follows 112e3054 fae91cd7
new-deal = Les cartes sont données. Le joueur à gauche du donneur commence.
# follows 7f7a0fb8 c5086422
your-team = Ton équipe
# follows a6a67621 39b9364a
other-team = Adversaires
# follows a16e3aba 01d0f8f9
deal = Donne { $number }
# follows 742786e8 3afcbd58
score-sheet = Feuille de pointage
# follows 069774cb aedd34a4
deal-over = La donne { $number } est finie.
# follows 0a696574 8b71bb06
goes-on = Personne n’a encore { $target } points : la donne passe à gauche.
# follows 25233cbf eb31ead7
tied = Il y a égalité en tête à { $target } ou plus : on joue une autre donne.
# follows e5129d48 7bcf2e78
won = { $who ->
    [team] Ton équipe gagne la partie!
   *[other] Tu gagnes la partie!
 }
# follows 8c04753d 264089c7
lost = { $who ->
    [team] Tes adversaires gagnent la partie.
    [alone] Ton adversaire gagne la partie.
   *[other] { $name } gagne la partie.
 }
# follows abcac18e 4c0ccf22
final = Pointage final, le tien en premier : { $points }.
# follows d982c549 80fdbc8d
next-deal = Donne suivante
# follows 56ebad59 8fc70b1e
again = Rejouer
# follows 204fb230 7bf58568
options = Rythme, liens et fichiers
# follows 52d01207 c5ac03cc
house-rule = Règle maison : { $rule }
# follows 9eea0951 18dd4452
rules-changed = Cette partie garde ses règles de départ. Celles de tes réglages s’appliqueront à ta prochaine partie.
# follows 75ead174 59ed2673
replay = Rejouer cette donne
# follows e0743918 ee4b28fa
share = Partager cette donne
# follows 5f7b63f8 eb2b2765
aside = C’est une partie à part.
# follows 8a7fd320 995eb4ab
take-up = En faire ma partie
# follows 08afd3ab 669e726d
spared = Ta partie enregistrée ne peut pas être ouverte. { $cause } Elle reste telle quelle, donc la partie ci-dessous n’est pas enregistrée.
# follows b9868d5a cafb45c6
overwrite = L’effacer et enregistrer cette partie
# follows e97c209a 85ca3041
too-many-deals = Cette partie est trop longue pour être jouée ici : la limite est de { $most } donnes.
