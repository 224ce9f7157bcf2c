# follows 33068b67 8f3c40b8
label = Table de jeu
# follows 99503b96 0dcc9de7
hand = { $who ->
    [you] Ta main
   *[other] Main : { $name }
 }
# follows 2c5f5fd8 ece17415
holds = { $count ->
    [0] Aucune carte
    [one] 1 carte, face cachée
   *[other] { $count } cartes, face cachée
 }
# follows fc71caca fc71caca
points = { $points ->
    [one] { $points } pt
   *[other] { $points } pts
 }
# follows 10a3b2c7 3607a2fd
total = partie { $points }
# follows f2387d0e 2e6cf315
turn = à jouer
# follows be479469 e1467531
your-turn = À toi : touche une carte.
# follows a55cc6be 9933359a
to-play = { $who ->
    [opponent] Ton adversaire
    [partner] Ton partenaire
   *[other] { $name }
 } joue…
# follows 245d951d 1b3a9e2a
next-move = Voir le coup suivant
# follows dbbc2e4a 20ad108c
call = Annoncer :
# follows 5bb56ac0 07c4c3f4
armed = Touche une carte de { $group ->
    [mitten] ta
   *[other] ton
 } { $name }.
# follows 2694f48e dd0bcd51
pile = { $count ->
    [0] Pile vide
    [one] Pile : 1 carte
   *[other] Pile : { $count } cartes
 }
# follows 57814917 a92d5dd6
opening-pile = Pile de départ : { $count } cartes
# follows 90a9411f c1cce2c2
top = dessus
# follows b22ac027 5fa9523e
called = dans l’annonce en cours
# follows c894a2ee fb0de80a
outranked = dans une annonce battue
# follows 9d4c3a72 7e6e9f86
taken = { $who ->
    [you] Tu ramasses
    [opponent] L’adversaire ramasse
    [partner] Ton partenaire ramasse
   *[other] { $name } ramasse
 }{ $points ->
    [0] {" "}sans marquer
   *[other] {"\u00A0"}: +{ $points }
 }
# follows ba470872 8056cc1f
standing = { $name } : { $group }
# follows 806b0f03 2513a04b
stake = Enjeu : { $points } · encore { $owed ->
    [one] 1 carte
   *[other] { $owed } cartes
 }
# follows a53512f1 7fe30803
markers = Marqueurs
# follows 9979148b 23ebb396
marker = { $face }, face visible{ $down ->
    [0] {""}
    [one] , sur une carte face cachée
   *[other] , sur deux cartes face cachée
 }
# follows 4c231130 4c231130
sum = Total
# follows 63e29482 f620b725
ruling = notre convention
# follows 9fa39b7d 5376c189
rule = Voir la règle
# follows 3d7dfabb 81e0cf91
before = Juste avant
# follows 74a3f406 3dbd6394
history = Coups joués ({ $count })
# follows d6a652b5 1d1ee965
played = { $name } : { $move }{ $taken ->
    [0] {""}
   *[other] , pile ramassée { $points ->
        [0] sans marquer
        [one] pour 1 point
       *[other] pour { $points } points
    }
 }
# follows d15e8f13 e9cb0678
undo = Annuler
# follows df0a88c2 b6920573
gone = Cartes déjà sorties ({ $count })
# follows b349d763 90b1b20e
your-turn-or-call = Touche une carte, ou annonce d’abord.
# follows 2f945825 489b14f8
leftovers = Le reste : { $name }{ $points ->
    [0] , sans marquer
    [hidden] {""}
   *[other] , +{ $points }
 }
# follows b8619b68 b8619b68
how-about = { $title } ({ $rule })
# follows 4e7632d0 8c4447cd
opening-dealt = Pile de départ : { $cards }
# follows 259f11f9 76fdb31e
opening-taken = La pile de départ a été prise.
