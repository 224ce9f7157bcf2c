# follows 9da9ee83 25a6cac9
ask-count = Combien chaque camp a-t-il marqué?
# follows c88cc631 29424562
ask-name = La dernière carte est { $card }. Quel est ce coup?
# follows afa2d943 cb9d313d
ask-legal = C’est ton tour. Choisis tous les coups permis.
# follows 8f739621 c12d73b0
ask-best = { $players ->
    [4] Toutes les mains sont visibles. Obtiens le meilleur écart pour ton camp d’ici la fin des mains. Les autres jouent parfaitement.
   *[other] Les deux mains sont visibles. Obtiens le meilleur écart d’ici la fin des mains : tes points moins ceux de l’adversaire, qui joue parfaitement.
}
# follows 9f8b4c05 afd58597
ask-markers = Voici tes marqueurs. Combien de points indiquent-ils?
# follows c6df77ed b19d117c
ask-layout = Tu as ramassé la pile. Place les marqueurs pour les points de ce coup.
# follows f2536cc2 60f7586a
ask-odds-clear = Tu joues { $card } sur une pile vide. Le joueur suivant a { $held ->
    [one] une carte
   *[other] { $held } cartes
}. Quelle est la probabilité qu’il puisse nettoyer pour 10?
# follows 0d287e2e 2813a340
ask-odds-glove = Tu annonces un gant avec { $card }. Le joueur suivant a { $held ->
    [one] une carte
   *[other] { $held } cartes
}. Quelle est la probabilité qu’il ait la carte qui le prend tout de suite?
# follows 9830f6b6 aae98cc0
right = C’est ça : { $answer }.
# follows 0833b1a0 7a1a4def
more-exactly = Oui, c’est un vol. Plus exactement, c’est { $answer }.
# follows d436daf2 cb2a5f32
said = Tu as répondu { $said }.
# follows cbdb3fcf f58ff783
or-that = { "." } Ou peut-être que ça{ " " }
# follows 190d5e45 daad79f3
answer-is = La réponse : { $answer }.
# follows 53a12835 036e38f0
our-side = Toi et Partenaire
# follows 16dfcc50 8c1a1016
their-side = Ouest et Est
# follows cb25608b cb25608b
total = Total
# follows 744a59ac 3d39bc39
nobody-scores = 0 pour tout le monde
# follows 97bdf1bb 40d39738
points-for = { $points } pour { $who ->
    [you] toi
    [opponent] l’adversaire
    [left] Ouest
    [right] Est
    [us] ton camp
   *[them] l’autre camp
}
# follows 9991892e 2524529b
move-discard = une simple défausse
# follows 09336362 8b9a5880
move-clear-for-10 = un nettoyage pour 10
# follows a558ecd5 16d5842a
move-sweep = un balayage
# follows 18af0153 11a7e755
move-match = un simple appariement
# follows 20066f1d 78e3d53f
move-call = une première annonce, avec la main seulement
# follows 3c7c07cc fd441a12
move-add = une première annonce, en ajoutant de la pile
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
# follows d6b93cc3 02156cf0
wrongly-picked = Tu as choisi { $moves }, ce que les règles refusent.
# follows 274193d9 d0b1d3d2
left-out = Tu as oublié { $moves }.
# follows 00258136 3143aee8
plain = { $card } sans annonce
# follows 5fcad431 3a28d157
that = Peut-être que ça { $reasons }.
# follows d55f46bf 7780fa0f
either = Plus d’une erreur mène à cette réponse. Peut-être que ça { $reasons }.
# follows 6c043c05 e847ca26
nets = { $moves } : écart de { $net }
# follows 8bf6e059 74aa3b0f
loses = { $move } perd { $lost } points. Contre la meilleure défense, ton écart est de { $net }; avec { $best }, il est de { $could }.
# follows 8300ca6c 33387592
best-is = Le mieux est { $best } : ton écart est de { $net }.
# follows e97a61d6 9ab82f33
best-so-far = { $move } est un des meilleurs coups. Continue.
# follows c753939a 02e7691d
best-found = C’est ça : { $move }. Ton écart est de { $net }, et rien ne fait mieux.
# follows ab82e6ac aead6b23
stack = { $down ->
    [0] { $face } face visible
    [1] { $face } sur 1 carte cachée
   *[other] { $face } sur { $down } cartes cachées
}
# follows 6a123036 6a281319
no-markers = aucun marqueur
# follows 08e79020 f07f5b16
marker-means = { $name }, { $points } points : { $stack }.
# follows d340fd2e 4b7f2d8c
percent = { $percent } %
# follows 09379a61 eacb4269
odds-unseen = Cartes vues : { $hand } en main, { $pile } sur la pile et { $gone } plus tôt. Il en reste { $unseen } hors de vue.
# follows a850b3bf d7b2371a
odds-no-outs = Tu as vu toutes les cartes qui le permettraient : c’est donc impossible.
# follows 5cca81c6 a1ea2077
odds-outs = { $count ->
    [one] Une seule le permet : { $cards }.
   *[other] { $count } le permettent : { $cards }.
}
# follows ac6a3cf6 cd134133
odds-one = Le joueur suivant en a { $held } sur { $unseen }, donc la probabilité est de { $held }/{ $unseen } : { $answer }.
# follows ed18fafd ec6d9774
odds-several = Le joueur suivant a { $held } des cartes hors de vue, ce qui en laisse { $elsewhere } ailleurs. La probabilité que toutes celles qui le permettent soient ailleurs est de { $product } : { $none }. Il reste { $answer }.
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
# follows 24eaf778 e7170ce9
bad-history = L’historique d’entraînement est abîmé, à « { $text } ».
# follows 011f426e b11b2984
newer-history = L’historique d’entraînement vient d’une version plus récente de Mitaine Tutor.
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
# follows e65efd2f 98204a69
theme-match = Apparier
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
