# follows c5f7dcfb aac4d2ec
in-points = { $points ->
    [one] { $points } point
   *[other] { $points } points
 }
# follows b8331317 f159f54d
for-points = { $points ->
    [hidden] {""}
    [0] , sans marquer
   *[other] , pour { in-points }
 }
# follows 9c74605a 2c1ba082
plays = { $who ->
    [you] Tu joues
   *[other] { $name } joue
 } { $card }.
# follows c67667a9 be62c7e8
calls = { $who ->
    [you] Tu joues { $card } et tu annonces
   *[other] { $name } joue { $card } et annonce
 } { $call }.
# follows 265e6bf4 8eb01b97
takes = { $who ->
    [you] Tu joues { $card } et tu ramasses
   *[other] { $name } joue { $card } et ramasse
 } la pile{ for-points }.
# follows 1e126516 a9d79f1f
leftovers = { $who ->
    [you] Tu ramasses
   *[other] { $name } ramasse
 } le reste{ for-points }.
# follows 6d4c2f9a 536e60a4
pile = { $count ->
    [0] La pile est vide.
    [one] Une seule carte sur la pile : { $cards }.
   *[other] La pile, à partir du dessus : { $cards }.
 }
# follows 05539ebe 6112972f
opening-pile = La pile de départ, à partir du dessus : { $cards }.
# follows 5d2f1a48 fe101c47
standing = { $who ->
    [you] Tu as
   *[other] { $name } a
 } annoncé { $call }.
# follows 78fa66cc 1d4d82e3
stake = Enjeu : { in-points }, et encore { $owed ->
    [one] une carte
   *[other] { $owed } cartes
 } à jouer.
# follows 438eb234 acc4ac31
holds = { $who ->
    [you] Ta main :
   *[other] { $name } a en main :
 } { $cards }.
# follows 71019c37 f20f0ee1
holds-hidden = { $count ->
    [0] { $who ->
        [you] Tu n’as
       *[other] { $name } n’a
    } plus de cartes.
   *[other] { $who ->
        [you] Tu as
       *[other] { $name } a
    } { $count ->
        [one] une carte
       *[other] { $count } cartes
    }.
 }
# follows 19a0b64e 5f4862f2
score = { $who ->
    [you] Tu as
   *[other] { $name } a
 } { in-points }{ $total ->
    [none] {""}
   *[other] , et { $total } dans la partie
 }.
# follows 3e6284f9 4e49bf8c
last-move = Dernier coup :
# follows 38f586ad e81d2805
repeat = Décrire la table (T)
# follows f446e8a1 a65171b3
tap-again = Touche-la encore pour la jouer.
# follows 2ffca431 58d6a27c
step = étape { $number } sur { $count }
