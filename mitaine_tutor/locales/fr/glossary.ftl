# follows 186b843e 5148c1c7
title = Lexique
# follows 280d44e6 62bb384e
mitten = mitaine
# follows 33dc93ae 2004c119
mitten-means = Deux cartes de même valeur.
# follows c1ec71e4 78adf98f
glove = gant
# follows 024e6d36 8a95529c
glove-means = Trois cartes de même valeur.
# follows c7078fd6 d59911ac
sock = chausson
# follows afd7160d 0c079efb
sock-means = Quatre cartes de même valeur.
# follows b6b72ac0 5e4435b6
double-mitten = double mitaine
# follows 57ed70d6 6432725a
double-mitten-means = Une mitaine annoncée sur une pile vide, volée aussitôt et comptée deux fois.
# follows 2f8da380 bd3f1d2a
double-glove = double gant
# follows 0602fa04 691f4ee5
double-glove-means = Un gant annoncé sur une pile vide, volé aussitôt et compté deux fois.
# follows ca2e3ab3 499b567c
given-glove = gant donné
# follows de811c49 0fd10754
given-glove-means = Un gant fait en ajoutant, volé aussitôt avec la quatrième carte.
# follows 2caf523d 3e8d55d4
rank = valeur
# follows fc7e9ebb ecedce53
rank-means = Le chiffre ou la lettre d’une carte.
# follows dfae400c 931235c0
suit = sorte
# follows a0349714 460c82c3
suit-means = Trèfle, carreau, cœur ou pique.
# follows 31bd193f 2b49bbad
courts = valet, dame, roi, as
# follows de7132dd 9295109d
courts-means = Marqués V, D, R, A en français et J, Q, K, A en anglais.
# follows 6b824832 6b824832
pile = pile
# follows 9886eec5 51e4d121
pile-means = Les cartes face visible au centre, où tout le monde joue.
# follows b3adfe4b 7bedc1b4
opening-pile = pile de départ
# follows 3a1c7fae b5d729ea
opening-pile-means = Les quatre cartes retournées au début d’une donne.
# follows 0c39db73 90d3b3e5
discard = se défausser
# follows 861a6364 7ff8a05f
discard-means = Jouer une carte qui ne ramasse rien et n’annonce rien.
# follows a59cf9ad e1f03818
take = ramasser
# follows cf65f098 7beb559a
take-means = Prendre toute la pile et marquer ce qu’elle vaut.
# follows 83cb2822 b0351ec9
match = carte pareille
# follows 66f58edd d32cd0f1
match-means = Une carte de même valeur que celle du dessus : elle ramasse la pile.
# follows 10f66563 58515aa4
clear = nettoyer pour 10
# follows eb269169 5a537dad
clear-means = Ramasser une carte seule avec sa pareille, ce qui compte comme une mitaine.
# follows ee7d9d75 d359372b
sweep = balayer
# follows f0e98448 6479b435
sweep-means = Ramasser la pile avec un valet.
# follows 1b43ce0b 72946106
call = annoncer
# follows fd41c7a7 7e075f91
call-means = Nommer un groupe que tu as en main, en jouant sa première carte.
# follows 192738c3 78ce3d6d
standing-call = annonce en cours
# follows b94b0241 84de9cba
standing-call-means = La plus haute annonce sur la pile, la seule qu’on peut encore compléter.
# follows 81352cd2 2d271760
stake = enjeu
# follows e1707082 d4065467
stake-means = Ce que rapporterait l’annonce en cours, une fois complétée.
# follows 0e32d05c 2e9d4dc5
complete = compléter
# follows 488e554d 10f08bdb
complete-means = Jouer la dernière carte de ton annonce.
# follows 1b5d2909 f460102b
outrank = surenchérir
# follows d4d03e32 f6a79d3d
outrank-means = Faire une annonce plus haute que celle en cours.
# follows 8f8f3457 16a13c72
steal = voler
# follows f8d5f3ef 12a89435
steal-means = Ramasser la pile et marquer l’annonce d’un autre joueur.
# follows 7c77c25f c12d03b1
add = ajouter
# follows 22f04e0f 90a91a39
add-means = Compter des cartes de la pile dans ton annonce.
# follows f6d5b1ce 361c3caa
packet = paquet
# follows 6345747f 0cd6ffc3
packet-means = Les cartes que le donneur remet d’un coup à un joueur.
# follows aec842c5 7f010b92
round = manche
# follows ae9b195c 91511baa
round-means = Une main par joueur, donnée et jouée jusqu’au bout.
# follows 4db93a4e 51cb758e
deal = donne
# follows 82857842 4e5921a5
deal-means = Toutes les manches jouées sans rebrasser.
# follows 91e0a073 75ab838d
dealer = donneur
# follows 35ee22fe f9ea2d72
dealer-means = Le joueur qui donne les cartes et qui joue en dernier.
# follows 5e1e5f13 02c0bf85
game = partie
# follows e629cd8f 195e7eab
game-means = Autant de donnes qu’il en faut pour que quelqu’un gagne.
# follows c3ecb167 5c8fa452
marker = marqueur
# follows acbcbfea 08564e7f
marker-means = Une carte gardée devant toi pour montrer des points.
# follows 4d11b45a 7a17258e
waste = rebut
# follows 19ffbc7f ad7564f4
waste-means = Les cartes ramassées qui ne servent pas de marqueurs, mises de côté face cachée.
# follows 63e29482 f620b725
ruling = notre convention
# follows 9129074a e62fd723
ruling-means = Notre choix, là où les sources sont muettes ou floues.
# follows bd0670b7 5fd754e4
house-rule = règle maison
# follows f9b411d9 1c134786
house-rule-means = Une variante convenue avant la partie.
