# follows d2bf5baf 53552cde
new-game = Nouvelle partie
# follows 271f599d 9aa1f206
players = Joueurs
# follows e3231e2d bdb65a1c
player-count = { $count ->
    [4] 4, en équipes
   *[other] { $count }
 }
# follows 7600c035 028d9146
about-players = { $count ->
    [2] Un contre un : 6 cartes chacun, 4 manches par donne.
    [3] Chacun pour soi : 8 cartes chacun, 2 manches par donne.
   *[other] Les partenaires sont face à face : 6 cartes chacun, 2 manches par donne.
 }
# follows 07492bc9 1f1ea168
opponents = Niveau de l’ordinateur
# follows 66ae0238 119f7af3
level = { $level ->
    [beginner] Débutant
    [club] Club
    [book] Méthode
   *[expert] Expert
 }
# follows 82a337c9 f010470c
start = Donner
# follows 3767e7b6 b5a9b24b
back-to-game = Retour à ma partie
# follows bc99e3cb 662b0ec6
kind-of-game = { $players } joueurs · { $level } · { $target } pts
# follows 087da909 869d1434
stage = Donne { $deal } · manche { $round } sur { $of }
# follows 7d8954e8 636e1fc0
you-lead = Tu commences. Touche une carte pour la jouer. Pour annoncer, touche d’abord Mitaine, Gant ou Chausson.
# follows d3fae182 fae91cd7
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
# follows 25233cbf dedc7646
tied = Il y a égalité en tête, à { $target } points ou plus : on joue une autre donne.
# follows e5129d48 7bcf2e78
won = { $who ->
    [team] Ton équipe gagne la partie!
   *[other] Tu gagnes la partie!
 }
# follows d484c267 51a63c95
lost = { $who ->
    [team] Tes adversaires gagnent la partie.
   *[other] { $name } gagne la partie.
 }
# follows d982c549 80fdbc8d
next-deal = Donne suivante
# follows 56ebad59 8fc70b1e
again = Rejouer
# follows 204fb230 7bf58568
options = Rythme, liens et fichiers
# follows 925c8d23 15b6d386
rules-changed = Cette partie garde ses règles de départ. Celles de ta table s’appliqueront à ta prochaine partie.
# follows 75ead174 59ed2673
replay = Rejouer cette donne
# follows e0743918 ee4b28fa
share = Partager cette donne
# follows 4a2b56db d54fcfa6
new-round = Nouvelles mains pour la manche { $round }.
# follows d613c516 ffe2e94e
left-over = Les cartes restées sur la pile ne comptent pour personne.
# follows 8a7fd320 995eb4ab
take-up = En faire ma partie
# follows e97c209a 85ca3041
too-many-deals = Cette partie est trop longue pour être jouée ici : la limite est de { $most } donnes.
# follows f2169ee8 c2941df3
hint = Indice
# follows 633a1c75 c5e481df
warn = M’avertir avant un coup coûteux
# follows baf39354 2a65391a
show-unseen = Montrer les cartes hors de vue
# follows 6031122e 0ce4f6a0
costly = Attention : jouer { $move } te coûte { $cost }.
# follows 4776e535 4776e535
loss = { $points } points
# follows 580db430 a32a90aa
estimated-loss = environ { $points } points
# follows ab607566 13a42b36
anyway = Je le joue
# follows b25508b0 7267779a
rethink = Y repenser
# follows 84626189 681989cf
show-me = Montre-moi
# follows 38cebc91 43e98096
play-best = Jouer ça
# follows 859749d9 929a9651
unseen = Cartes hors de vue : { $count }
# follows 38905158 a58b168d
unseen-rank = { $ranks } : { $count }
# follows ef317f86 0cc14b2f
unseen-where = Il y en a { $held } dans les mains des autres et { $stock } à donner.
# follows e386e0ae ecdfd5cc
diamond-unseen = Le 10♦ en fait partie.
# follows 34d1f43e 297ae59f
diamond-seen = Tu as vu le 10♦.
# follows d8024b2c d4831315
review = Analyse
# follows 7fd3a60f 0a69728d
review-deal = Donne { $number } : analyse
# follows 554f18bb 665b34fc
review-title = Analyse de la donne { $number }
# follows 18b939a7 0b1609bd
reviewing = Le coach revoit tes coups…
# follows ea364ba8 842e5cb0
back-to-table = Retour à la table
# follows d36d89dd 37228bda
chart = Les points au fil de la donne : { $final }.
# follows c1235bc7 707c3580
cards-played = { $count } cartes, dans l’ordre
# follows 40d3b849 abb3ff58
luck-and-skill = Chance et habileté
# follows 67517213 7d767e43
sound = Bons coups, quand tu avais vraiment le choix : { $sound } sur { $choices }.
# follows 6d723925 71a95bf7
luck-dealt = Chance : ce que tes mains promettaient
# follows e91cb51b e91fc697
luck-unfolded = Chance : les cartes cachées, et le jeu des autres
# follows 2bf2e25c c8d2fd71
skill = Habileté : ce que tes erreurs ont coûté
# follows 8d14fce1 990e2f6a
lead = { $players ->
    [2] Tes points moins ceux de l’adversaire
    [3] Tes points moins la moyenne des autres
   *[4] Les points de ton équipe moins ceux de l’autre
 }
# follows d437447b 3018bf6a
judged-fairly = Chaque coup est jugé selon ce que tu pouvais savoir, pas selon le résultat. Un écart trop mince pour trancher n’est jamais une erreur.
# follows bbf19751 afad2b6c
costliest = Les coups les plus coûteux
# follows 30044191 a1771632
no-mistakes = Le coach n’a trouvé aucune erreur nette dans cette donne. Bien joué!
# follows 3cc251b6 d169de88
moment = Manche { $round }, ta carte nº { $card }
# follows 10da1ada 54f1594c
your-hand = Ta main
# follows 17bbc2c2 99a4fef6
yours = Tu as joué : { $move }
# follows 7c727f13 0e9bb51f
best = Meilleur coup : { $move }
# follows 7a4acd30 76af22fc
try-again = Rejouer ce coup
# follows 37a5b0e3 375a74d1
puzzles = Casse-têtes du même genre
# follows 75a37eba 77afe9fc
bad-luck = Malchance · { $when }
# follows b4a5a157 0c6eabcc
it-happened = Cette fois, c’est arrivé. Ton coup était bon quand même.
# follows 305a362c 4244aede
rules = Règles de la partie
# follows 4407ba4c 8581ec59
won-at-once = À cette table, la partie finit dès qu’un camp a { $target } points.
# follows 88b2a08d ca07a665
left-to-taker = Le reste de la pile va au camp qui a ramassé en dernier ({ $name }){ $points ->
    [0] , sans points
   *[other] {" "}: +{ $points }
 }.
# follows f6d8837f 8e472a77
passed = À plusieurs
# follows 19e39b66 ad2e213f
chair = Joueur { $number }
# follows 62411349 c267a769
chair-across = Joueur { $number }, partenaire du joueur { $partner }
# follows 121eb40c 29e968a2
person = Humain
# follows a7e157f4 1d20c711
computer = Ordinateur
# follows 6b9abbfc 8dcef026
no-person = Il faut au moins un humain à la table. Choisis-en d’abord un autre.
# follows cdb62cff dd16ee81
about-alone = Pour jouer à plusieurs sur cet appareil, choisis Humain pour plus d’un joueur.
# follows bdb71af1 ae7f953a
about-passing = On se passe l’appareil. Ta main reste cachée tant que tu ne demandes pas à la voir.
# follows c6bf5db7 48f81767
with-hints = Indices
# follows bc436682 2ff25ee5
with-warn = Avertissements
# follows 7ee50e3b f9c0140b
name = Nom du joueur { $number }
# follows a6b9178c 3b5e197f
about-names = Les noms sont facultatifs : tous différents, et de { $most } caractères au plus.
# follows 5af7cf9f 2feef0a8
offer-hints = Me proposer des indices
# follows e3001ede da25b001
your-turn = À toi, { $name }
# follows d4f63935 57b082f2
get-ready = Prépare-toi, { $name }
# follows 852a7581 c7db2c5d
last-cards = L’ordinateur joue les dernières cartes.
# follows 680b780d 2d23119f
pass-it = On passe l’appareil. Les autres regardent ailleurs.
# follows 5e63af45 e9457da6
since = Depuis ton dernier tour
# follows 248f1e28 a62c563c
so-far = Depuis le début de la donne
# follows 01090c06 ed60c12b
lift = Je suis { $name } : voir ma main
# follows f602ba1b 87084b68
hide = Cacher ma main
# follows 85e64a7e b3b542a1
whose-review = Analyser le jeu de qui?
# follows 4d93713d f8cb2d46
final = Pointage final : { $points }.
# follows 310991bc 94b4baf3
share-game = Partager cette partie
# follows e2b49115 efc2c2cb
score = Pointage : { $points }.
# follows b34b942d b34b942d
side-points = { $name } ({ $points })
# follows 5074b55c f428aa8d
with-people = Jouer à plusieurs sur cet appareil
# follows 55ccb791 be58f8e2
passes-up-win = Attends avant de jouer { $move }.
# follows 28645efd a7e47c54
stays-kept = Ta dernière partie reste dans Tes parties.
# follows bc345f13 dd41ab40
unopened = Ta dernière partie ne s’ouvre pas, alors en voici une nouvelle. Elle reste dans Tes parties. { $cause }
# follows f25e0053 cec3b078
aside-kept = Ta partie à part est gardée.
# follows edde0095 1390be91
target-here = Points pour gagner cette partie
