# follows 9da9ee83 25a6cac9
ask-count = Combien chaque camp a-t-il marqué?
# follows c88cc631 94f6147d
ask-name = La dernière carte est { $card }. Comment s’appelle ce coup?
# follows afa2d943 cb9d313d
ask-legal = C’est ton tour. Choisis tous les coups permis.
# follows 8f739621 98d0cf3b
ask-best = { $players ->
    [4] Toutes les mains sont visibles. Finis la manche avec le meilleur écart pour ton équipe. Les autres ne se trompent jamais.
   *[other] Les deux mains sont visibles. Finis la manche avec le meilleur écart : tes points moins ceux de l’adversaire, qui ne se trompe jamais.
}
# follows 9f8b4c05 1b9e3f0a
ask-markers = Voici tes marqueurs. Combien de points as-tu?
# follows c6df77ed b19d117c
ask-layout = Tu as ramassé la pile. Place les marqueurs pour les points de ce coup.
# follows f2536cc2 60f7586a
ask-odds-clear = Tu joues { $card } sur une pile vide. Le joueur suivant a { $held ->
    [one] une carte
   *[other] { $held } cartes
}. Quelle est la probabilité qu’il puisse nettoyer pour 10?
# follows 0d287e2e 46baf93c
ask-odds-glove = Tu annonces un gant avec { $card }. Le joueur suivant a { $held ->
    [one] une carte
   *[other] { $held } cartes
}. Quelle est la probabilité qu’il ait la carte pour te le voler?
# follows 9830f6b6 aae98cc0
right = C’est ça : { $answer }.
# follows 0833b1a0 7a1a4def
more-exactly = Oui, c’est un vol. Plus exactement, c’est { $answer }.
# follows d436daf2 4da29567
said = Ta réponse : { $said }.
# follows cbdb3fcf a709aca3
or-that = { "." } Ou peut-être que tu as{ " " }
# follows 190d5e45 da076795
answer-is = La bonne réponse : { $answer }.
# follows 53a12835 5a93134f
our-side = Ton équipe
# follows 16dfcc50 8c1a1016
their-side = Ouest et Est
# follows cb25608b cb25608b
total = Total
# follows 744a59ac 7f58514d
nobody-scores = personne ne marque
# follows 97bdf1bb 0fe0842a
points-for = { $points } pour { $who ->
    [you] toi
    [opponent] l’adversaire
    [left] Ouest
    [right] Est
    [us] ton équipe
   *[them] l’autre équipe
}
# follows 9991892e 2524529b
move-discard = une simple défausse
# follows 09336362 8b9a5880
move-clear-for-10 = un nettoyage pour 10
# follows a558ecd5 16d5842a
move-sweep = un balayage
# follows 18af0153 5cc6d9d1
move-match = une carte pareille, sans plus
# follows 20066f1d 7c0fec16
move-call = une première annonce, sans ajout
# follows 3c7c07cc b6b088c1
move-add = une première annonce, avec ajout
# follows 497486c7 0bd93193
move-outrank = une surenchère
# follows c3b83a67 c9044c9a
move-continue = une annonce poursuivie, pas encore complète
# follows 116294e7 51d81dcf
move-complete = une annonce complétée, sans vol
# follows a81c1bb4 2f140af9
move-steal = un vol
# follows 51879440 4e0cb710
move-given-glove = un gant donné
# follows 1232f38e 2f828197
move-double-mitten = une double mitaine
# follows 39dd2ec5 a2a44329
move-double-glove = un double gant
# follows 82a5a243 809d50dd
choice-plain = Jouer { $card }, sans annonce
# follows d991f089 1c8c3667
choice-call = Annoncer { $call }
# follows 75c58eb7 d0c57944
allowed = { $choice } : permis.
# follows f22da8fd b8894ea2
refused = { $choice } : interdit. { $why }
# follows d6b93cc3 12832119
wrongly-picked = Tu as choisi { $moves }, mais ce n’est pas permis.
# follows 274193d9 d0b1d3d2
left-out = Tu as oublié { $moves }.
# follows 00258136 3143aee8
plain = { $card } sans annonce
# follows 5fcad431 4327918c
that = Peut-être que tu as { $reasons }.
# follows d55f46bf b5103770
either = Plus d’une erreur mène à cette réponse. Peut-être que tu as { $reasons }.
# follows 6c043c05 e847ca26
nets = { $moves } : écart de { $net }
# follows 8bf6e059 d70927c5
loses = Avec { $move }, tu perds { $lost } points. Contre la meilleure défense, ton écart est de { $net }; avec { $best }, il est de { $could }.
# follows 8300ca6c 2c055ba9
best-is = Le mieux, c’est de jouer { $best } : ton écart est de { $net }.
# follows e97a61d6 bd4fde1b
best-so-far = { $move } : c’est un des meilleurs coups. Continue.
# follows c753939a a05e9c3c
best-found = C’est ça : { $move }. Ton écart est de { $net }, et on ne peut pas faire mieux.
# follows ab82e6ac 297fd11c
stack = { $down ->
    [0] { $face } face visible
    [1] { $face } sur une carte cachée
   *[other] { $face } sur deux cartes cachées
}
# follows 6a123036 6a281319
no-markers = aucun marqueur
# follows 08e79020 f07f5b16
marker-means = { $name }, { $points } points : { $stack }.
# follows d340fd2e 4b7f2d8c
percent = { $percent } %
# follows 09379a61 eacb4269
odds-unseen = Cartes vues : { $hand } en main, { $pile } sur la pile et { $gone } plus tôt. Il en reste { $unseen } hors de vue.
# follows a850b3bf 4e82fcf2
odds-no-outs = Tu as vu toutes les cartes qu’il lui faudrait : c’est donc impossible.
# follows 5cca81c6 21e9a43d
odds-outs = { $count ->
    [one] Une seule carte ferait son affaire : { $cards }.
   *[other] Il y a { $count } cartes qui feraient son affaire : { $cards }.
}
# follows ac6a3cf6 ca9e7360
odds-one = Le joueur suivant a { $held } des { $unseen } cartes hors de vue. La probabilité est donc de { $held }/{ $unseen }, soit { $answer }.
# follows ed18fafd 63a10ab2
odds-several = Le joueur suivant a { $held } des cartes hors de vue, ce qui en laisse { $elsewhere } ailleurs. La probabilité qu’il n’ait aucune des bonnes cartes est de { $product }, soit { $none }. Il reste { $answer }.
# follows 75d060d9 35647974
plays = { $seat } : { $card }
# follows e0801459 23309ff2
calls = { $seat } : { $card }, en annonçant { $call }
# follows 35ca4a11 c264d8a1
link-damaged = Ce lien de casse-tête est coupé ou abîmé : « { $text } ». Copie de nouveau le lien au complet.
# follows 0b2f2a38 accbba6c
link-newer = Ce lien de casse-tête vient d’une version plus récente de Mitaine Tutor.
# follows bfccd038 1f195ec5
link-impossible = Ce lien contient un casse-tête impossible. { $cause }
# follows dbfc75b9 ceb1d041
link-no-question = Ce lien contient une position où sa question n’a pas de sens.
# follows 405e0093 348ba806
link-too-big = Ce lien contient une position impossible à résoudre ici. Le meilleur coup demande 2 joueurs avec 1 à 12 cartes en tout, ou 4 joueurs avec 1 à 16.
# follows 3dc2bd7c 31405ad8
kind-decide = Décisions
# follows 8b889a05 882495f1
kind-unseen = Compter les cartes
# follows 4a40d84b b6a670b4
kind-count = Compte les points
# follows 98bb7392 d8403792
kind-name = Nomme le coup
# follows e8bb46ef c1320ec1
kind-legal = Coups permis
# follows 4e2ea1e1 c1d17788
kind-best = Meilleur coup
# follows 7ca81a17 36c02bce
kind-markers = Marqueurs
# follows 45557dd6 05777764
kind-odds = Probabilités
# follows ae95b5cd e3047495
theme-clear-for-10 = Nettoyer pour 10
# follows e65efd2f 638448c6
theme-match = Carte pareille
# follows b49c1920 2d71c5c7
theme-complete = Compléter une annonce
# follows dab008af 6ade3a80
theme-calling = Annoncer
# follows 310bad47 a48ed2eb
theme-sweep = Balayer
# follows cff00593 649ad075
theme-outrank = Surenchérir
# follows 48d8e817 28262d54
theme-steal = Voler
# follows 6ee3b075 57cb8964
theme-double-mitten = Double mitaine
# follows d7deba72 a23fac56
theme-double-glove = Double gant
# follows 49c2a1f2 41e8d764
theme-jack-groups = Groupes de valets
# follows b0ecda86 d1aa1c3a
theme-ten-of-diamonds = Le 10♦
# follows aa1bed19 5e64b54d
theme-traps = Pièges
# follows 7916f444 d0e726d9
theme-add = Ajouter
# follows 7a9c3de9 f88c4953
theme-given-glove = Gant donné
# follows f6003da1 41ad5a9c
theme-opening-pair = Paire de départ
# follows b3445af9 cd33abab
theme-multiple-steals = Vols multiples
# follows 0558ed9d 8cc164dc
theme-three-players = À trois
# follows 654c764a 8684c7de
theme-partners = Partenaires
# follows fd5c3c3a f25fdd55
ask-count-ended = C’était la dernière carte de la donne. Combien chaque camp a-t-il marqué?
# follows de1570ee 2b5827ac
leftovers = Le reste de la pile
# follows 728edada 66a26efc
last-taker = La donne finit là. Le dernier qui a ramassé : { $name }.
# follows bb12670e 46e41d03
no-taker = La donne finit là, et personne n’a encore ramassé.
# follows f4a6b01f b50a63e0
allowed-owed = Quand ton annonce tient, tu joues la valeur annoncée, sans annoncer de nouveau.
# follows 9732e4fc 9b9459ca
allowed-plain = Tu peux jouer n’importe quelle carte sans annonce, sauf si ton annonce tient.
# follows 61adccef f4442ebc
allowed-call = { $cards } font { $call }.
# follows 0f7f011e 7f8cea52
allowed-outrank = { $cards } font { $call }, qui bat { $standing }.
