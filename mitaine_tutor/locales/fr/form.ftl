### Le niveau de jeu.

# follows 43cd2d35 af01d03b
title = Ton niveau de jeu
# follows 14ec1007 57033817
about = Les points perdus par décision, et tes habitudes les plus coûteuses
# follows 97389fb2 992b20ce
none = Termine une donne, et le coach mesure ce que chacune de tes décisions a coûté.
# follows 5c13f9fc d3c3636b
catching-up = Le coach revoit encore { $count ->
    [one] { $count } partie…
   *[other] { $count } parties…
 }
# follows 9cabaacc c5733e6a
too-few = Trop peu de décisions pour le dire
# follows 73df8f29 f03f1628
so-far = Jusqu’ici : { $count } sur les { $enough } qu’il faut.
# follows 9cce97d0 68443907
number = Points perdus par décision : { $loss }
# follows 5811d01c b8eaab94
doubt = Le vrai chiffre est très probablement de { $range }.
# follows bfba8b94 b3b56b9e
range = { $low } à { $high }
# follows dfeac5a4 11e9ffd6
sample = Il vient de { $decisions } décisions, dans tes { $deals } dernières donnes.
# follows 3432d8b7 20478959
helped = { $count ->
    [one] { $count } décision est laissée de côté,
   *[other] { $count } décisions sont laissées de côté,
 } à cause d’un indice, des avertissements ou d’un coup annulé.
# follows 4a533d27 3ebc7a28
ahead = Tu joues mieux que { $names }.
# follows c9c9654c 5a483edd
level = C’est trop serré pour trancher avec { $names }.
# follows d7de7bc6 a01902d1
behind = Tu es derrière { $names }.
# follows 45cf3ce3 2b1ea2c8
you = Toi
# follows 3a27aeb6 431fe944
marks = À côté des adversaires
# follows cd4e1aba 445449de
about-marks = Les points perdus par décision : moins il y en a, mieux c’est.
# follows 13255d13 dc0e5e4e
causes = Où vont tes points
# follows 71a51eb7 3d0ac8ba
about-causes = Tes erreurs dans { $deals ->
    [one] ta dernière donne,
   *[other] tes { $deals } dernières donnes,
 } les plus coûteuses d’abord.
# follows 1aef5801 4d08c0e6
no-mistakes = Le coach n’a trouvé aucune erreur nette dans { $deals ->
    [one] ta dernière donne.
   *[other] tes { $deals } dernières donnes.
 }
# follows 40506a20 c1e44f1e
cost = { $count ->
    [one] { $count } erreur,
   *[other] { $count } erreurs,
 } environ { $points } points perdus
# follows 19481f7b 68f86c8e
worst = Ta pire erreur
# follows 60848df4 dfc7ac69
more-causes = Les causes moins coûteuses
# follows cfebd467 e21f01f6
over-time = Au fil du temps
# follows 5ebb1aa3 d945441b
no-course = Un graphique apparaît après environ { $count } décisions.
# follows 82f4e074 9a11ab4f
trend = Par décision, de { $first } au début à { $last } dernièrement : { $trend ->
    [better] tu as progressé.
    [worse] tu perds plus qu’avant.
   *[same] l’écart peut venir du hasard.
 }
# follows 7bcff64a cc29c41c
line = Toi, avec la marge probable en gris
# follows 1f2a2eb1 aef34cb7
figures = Les chiffres
# follows 3ed133b3 6575a79a
head-days = Jours
# follows 5340d94e 52df652e
head-loss = Points perdus
# follows 6a3b92bf 0a09a74d
head-range = Marge probable
# follows c14bb040 f1b15100
results = Les parties contre chaque adversaire
# follows 03fd9c18 1b445f79
head-against = Adversaire
# follows ae760a08 613a7858
head-won = Gagnées
# follows 0aa263ec a73e8051
head-lost = Perdues
# follows 547906c9 9ba09ef2
what-counts = Qu’est-ce qui compte?
# follows a42b242c ff3edcd7
counts-loss = À chaque vrai choix, le coach compare ton coup au meilleur, en ne sachant que ce que tu savais. La chance ne compte donc presque pas. Les points sont ceux de la table standard, et la marge est un intervalle à 95 %.
# follows 696440cf aebd5b69
counts-own = Une donne compte une fois terminée, si tu l’as jouée depuis sa première carte, et pas une deuxième fois. Un coup joué après un indice ou un coup annulé, ou avec les avertissements, est laissé hors du chiffre.
# follows 0ee43707 e8af0030
counts-people = À plusieurs sur un appareil et avec l’arbitre, c’est la personne qui porte le nom de ton profil qui compte. Sinon, dis quelle place était la tienne, dans Tes parties.
