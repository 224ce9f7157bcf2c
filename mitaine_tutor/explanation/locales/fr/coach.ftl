# follows ccec3370 779912dd
not-legal = Le coach ne juge que les coups permis, et { $move } n’en est pas un.
# follows a71917ec 8dc97296
play = Joue { $card }.
# follows 53b959d2 f76bbe70
call = Annonce { $group } avec { $card }.
# follows 4d384e08 7fa12cf1
called-with = { $group } avec { $card }
# follows e6793be5 422bdfb2
no-call = { $card } sans annonce
# follows d85e030d befdcdaf
so-many = { $count ->
    [0] zéro
    [2] deux
    [3] trois
   *[4] quatre
 } { $ranks }
# follows e949acd0 f3d1c288
so-many-in = { $some } sur { $all }
# follows d340fd2e 4b7f2d8c
percent = { $percent } %
# follows 75b6b6c6 743b4e8c
under-one = moins de { $percent } %
# follows 232ac7a5 159cc69f
given-calls = { $chance }, vu les annonces
# follows 7619d32c 252d2c96
at-least = au moins { $points }
# follows 5c712c35 32c9e883
or-with-diamond = { $points }, ou { $most } avec le 10♦
# follows 047bb6ac 8bd6f388
points = { $points ->
    [0] moins d’un point
    [1] 1 point
   *[other] { $points } points
 }
# follows 6051009c 4ea44ed3
only = Tu n’as pas d’autre choix.
# follows e8798d7f ae732e94
owed = Ton annonce est en cours : tu dois continuer avec tes { $ranks }.
# follows e5d26fad c6b70040
scores = Tu ramasses la pile et marques { $points } tout de suite.
# follows fe513b50 ae9ae942
calls = Tu annonces { $group } : si tu complètes, tu marques { $points }.
# follows 6d369493 fd8e14b8
outranks = Tu surenchéris avec { $group } : si tu complètes, tu marques { $points }.
# follows 9a26a6c8 287ae68f
sure = Aucune carte hors de vue ne permet de surenchérir ni de ramasser la pile avant toi.
# follows 6e2313e3 f22002eb
feeds = L’annonce de ton partenaire est en cours : le 10♦ ajoute { $points } à l’enjeu de ton équipe.
# follows e113cc31 fa137fff
empties = Tu ramasses la pile : le joueur suivant n’a rien à apparier ni à ajouter.
# follows db75dcb5 630519e9
dead = { $count ->
    [1] On a déjà vu { $others } et tu as la quatrième carte
    [2] On a déjà vu { $others } et tu as les deux autres
    [3] On a déjà vu { $others } et tu as les trois autres
   *[4] Tu as les quatre { $ranks }
 } : personne ne peut apparier ni ajouter.
# follows 63787757 3e2068b5
one-unseen = Il ne reste qu’{ $cards } hors de vue, et il en faut deux pour ajouter.
# follows 9ea0327b 4e7815d0
few-unseen = Il ne reste que { $cards } hors de vue, contre { $theirs }. Probabilité que le joueur suivant puisse ajouter ta carte : { $chance }.
# follows 4592454b 2be4aa36
too-low = Les { $cards } hors de vue ne font aucune annonce assez forte pour surenchérir, même avec ta carte.
# follows a22c67c1 d62a2681
bound = Le joueur suivant doit continuer son annonce et ne peut pas profiter de ta carte. Avec { $cards } hors de vue, c’est le bon moment pour t’en défaire.
# follows 95412ddf 365cabe8
bait = Tu gardes { $cards } : en les annonçant, tu pourrais reprendre le 10♦.
# follows 45b2cec0 904f2a8a
forces-lead = Tu ramasses la pile : le joueur suivant doit entamer, et une carte seule peut être nettoyée.
# follows 0c1f543a 9d35873d
keeps-jack = Tu ramasses la pile, et tu gardes ton valet pour une autre.
# follows 0fab9f92 197387f0
spare = Aucune carte de cette valeur n’est hors de vue : ça te fait une carte sûre maintenant, et une autre pour plus tard.
# follows 449d29ea b854dec6
fewer = { $count ->
    [0] Il ne reste aucune carte de cette valeur
   *[other] Il reste seulement { $cards }
 } hors de vue, contre { $theirs }.
# follows 4ece2e14 31a899f4
passed = Dans cette manche, le joueur suivant a déjà jeté ou laissé passer { $one } : il n’en a peut-être pas.
# follows dcf830dd 05b41a90
alike = Le compte ne donne aucun avantage sur { $rival } : { $count ->
    [0] aucune carte de ces deux valeurs n’est
    [1] une carte de chaque valeur est
    [2] deux cartes de chaque valeur sont
   *[3] trois cartes de chaque valeur sont
 } hors de vue.
# follows 055d23f8 cb002990
even-so = Le risque : le joueur suivant peut { $replies }.
# follows 50ef7a1c e0307fac
taken = { $act } avec { $wanted }, pour { $points } (probabilité : { $chance })
# follows b679decd 3ec40079
taken-by-diamond = { $act } avec le 10♦, pour { $points } (probabilité : { $chance })
# follows 9743a5de 26ceb53a
added = { $act } avec { $wanted }, pour un enjeu de { $points } ou plus (probabilité : { $chance })
# follows 83e98c07 708dd9ae
after = Après { $move }, le joueur suivant peut { $reply }.
# follows 4ec9caff a265f090
act = { $kind ->
    [clear-for-10] nettoyer la pile
    [sweep] balayer la pile
    [double-mitten] faire une double mitaine
    [double-glove] faire un double gant
    [given-glove] prendre ton gant
    [added] ajouter
    [outranked] surenchérir
   *[match] ramasser la pile
 }
# follows 4ecdac08 e62229e5
outranked = Après { $move }, le joueur suivant peut surenchérir pour voler { $points } (probabilité : { $chance }).
# follows 004c95cd 8009b3f8
riskier = Après { $move }, le joueur suivant a plus de chances de pouvoir { $act } : { $chance }, contre { $less } après le meilleur coup.
# follows 0fbeb494 d7892ab0
costlier = Après { $move }, l’enjeu est plus gros si le joueur suivant peut { $act } : { $points }, contre { $fewer } après le meilleur coup.
# follows 7682f141 978a65dd
drops-diamond = { $move } laisse { $points } points sur la pile, pour qui la ramassera.
# follows c6cf40d2 c53ab965
breaks-group = { $move }, sans annonce, brise tes { $cards }.
# follows ad8b35ac 6e64ea41
hasty = { $move } sacrifie tes { $ranks } alors qu’il reste { $cards } hors de vue. En les gardant, tu pourrais ajouter pour { $call ->
    [mitten] un gant
   *[glove] un chausson
 }, qui vaut { $points }.
# follows ba970ad5 8d13e076
spends-jack = { $move } gaspille un valet sans marquer, alors que le 10♦ reste à gagner.
# follows e2021219 2725593e
can-wait = { $move } peut attendre : garde tes { $cards } pour annoncer plus tard, ou pour surenchérir.
# follows e074ac56 788dd72d
spends-safe = Mieux vaut garder { $move } pour un moment plus risqué : { $count ->
    [0] aucune carte de cette valeur n’est
   *[other] il reste seulement { $cards }
 } hors de vue.
# follows 2ff4a3d6 868e0b00
misses-points = Un autre coup marque plus, tout de suite.
# follows 45141922 d3e5b340
misses-call = Tu as une annonce qui vaut la peine.
# follows cd262e4e 791f73dc
misses-bigger = Tu as une annonce qui vaut plus.
# follows 07f7900a 3b6052c0
misses-better = Tu as une meilleure carte à jouer.
# follows 6d351d48 65f54a96
countable = Toutes les cartes hors de vue sont dans l’autre main : tu peux tout calculer jusqu’à la fin.
# follows 709cd4e0 7234ed76
only-search = Aucun compte simple ne montre pourquoi : le calcul trouve un meilleur coup.
# follows ae3280e0 14c3a4c6
ending = Après { $move }, un jeu parfait donne { $scores }.
# follows e3289f55 17a579f1
blank-ending = Après { $move }, avec un jeu parfait, plus personne ne marque.
# follows 42d8e462 d08977aa
later-score = { $who ->
    [you] { $points } pour toi
   *[other] { $points } pour ton adversaire
 } ({ $title })
# follows 05269595 d08937cf
gap-exact = Toutes les cartes hors de vue sont dans l’autre main. Avec un jeu parfait, { $best } devance { $rival } de { $gap }.
# follows 0d168398 6a50171e
gap-equal = Toutes les cartes hors de vue sont dans l’autre main. Avec un jeu parfait, { $rival } fait aussi bien.
# follows dca4a5a3 88de8134
gap-clear = Estimation : { $best } devance { $rival } de { $gap }.
# follows d097c069 4e9ed9ab
gap-unexplained = Selon le calcul, { $best } devance { $rival } d’environ { $gap }. Aucun compte simple ne montre pourquoi.
# follows 3ea62423 43aecda1
gap-close = { $rival } vaut peut-être autant : l’écart estimé, { $gap }, est trop mince pour trancher.
# follows d9a1fc20 ebb49a9d
gap-close-even-so = Ce coup vaut peut-être autant malgré tout : l’écart estimé, { $gap }, est trop mince pour trancher.
# follows 8940710a ee68c840
gap-close-unexplained = Aucun compte simple ne le favorise. Le calcul penche de ce côté, mais son avance estimée sur { $rival }, { $gap }, est trop mince pour trancher.
