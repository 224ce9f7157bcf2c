# follows ccec3370 779912dd
not-legal = Le coach ne juge que les coups permis, et { $move } n’en est pas un.
# follows a71917ec 8dc97296
play = Joue { $card }.
# follows 53b959d2 f76bbe70
call = Annonce { $group } avec { $card }.
# follows 4d384e08 7fa12cf1
called-with = { $group } avec { $card }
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
# follows bf725e0a f9b36072
calls = Tu annonces { $group }, avec { $points } points pour toi si tu complètes.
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
# follows 169412b8 8aa38e65
one-unseen = Il ne reste qu’{ $cards } hors de vue, et il en faut deux pour ajouter. Probabilité que le joueur suivant ait cette carte : { $chance }.
# follows 2ecdf74b 7640efff
few-unseen = C’est une de tes cartes les moins risquées. Il reste { $cards } hors de vue. Probabilité que le joueur suivant ait { $wanted }, assez pour ajouter : { $chance }.
# follows 4592454b 2be4aa36
too-low = Les { $cards } hors de vue ne font aucune annonce assez forte pour surenchérir, même avec ta carte.
# follows a22c67c1 d62a2681
bound = Le joueur suivant doit continuer son annonce et ne peut pas profiter de ta carte. Avec { $cards } hors de vue, c’est le bon moment pour t’en défaire.
# follows ea2d6fec b2f8d769
taken = Après { $move }, le joueur suivant peut { $kind ->
    [clear-for-10] nettoyer la pile
    [sweep] balayer la pile
    [double-mitten] faire une double mitaine
    [double-glove] faire un double gant
    [given-glove] prendre ton gant
   *[match] ramasser la pile
 } avec { $wanted }, pour { $points }. Il en reste { $count } hors de vue. Probabilité : { $chance }.
# follows c1edc2c8 f791a7d5
taken-by-diamond = Après { $move }, le joueur suivant peut ramasser la pile avec le 10♦, pour { $points }. Probabilité qu’il l’ait : { $chance }.
# follows a2b1c3f1 fb70e851
added = Après { $move }, le joueur suivant peut ajouter avec { $wanted }, pour une annonce de { $points }. Il en reste { $count } hors de vue. Probabilité : { $chance }.
# follows 0b6a0a2d 0ef457ad
outranked = { $move } met { $points } en jeu. Probabilité que le joueur suivant puisse surenchérir : { $chance }.
# follows 7682f141 978a65dd
drops-diamond = { $move } laisse { $points } points sur la pile, pour qui la ramassera.
# follows 6dd030b4 6ae4a732
breaks-group = { $move } brise tes { $cards } sans rien annoncer.
# follows ad8b35ac 6e64ea41
hasty = { $move } sacrifie tes { $ranks } alors qu’il reste { $cards } hors de vue. En les gardant, tu pourrais ajouter pour { $call ->
    [mitten] un gant
   *[glove] un chausson
 }, qui vaut { $points }.
# follows ba970ad5 8d13e076
spends-jack = { $move } gaspille un valet sans marquer, alors que le 10♦ reste à gagner.
# follows 2ff4a3d6 868e0b00
misses-points = Un autre coup marque plus, tout de suite.
# follows 45141922 d3e5b340
misses-call = Tu as une annonce qui vaut la peine.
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
# follows 05269595 9e883792
gap-exact = Toutes les cartes hors de vue sont dans l’autre main. Avec un jeu parfait, { $best } rapporte { $gap } de plus que { $rival }.
# follows 0d168398 6a50171e
gap-equal = Toutes les cartes hors de vue sont dans l’autre main. Avec un jeu parfait, { $rival } fait aussi bien.
# follows dca4a5a3 9b01da01
gap-clear = Estimation : { $best } rapporte { $gap } de plus que { $rival }.
# follows d097c069 98894f06
gap-unexplained = Selon le calcul, { $best } vaut mieux que { $rival }, avec un écart estimé à { $gap }. Aucun compte simple ne montre pourquoi.
# follows 3ea62423 43aecda1
gap-close = { $rival } vaut peut-être autant : l’écart estimé, { $gap }, est trop mince pour trancher.
# follows 8940710a ee68c840
gap-close-unexplained = Aucun compte simple ne le favorise. Le calcul penche de ce côté, mais son avance estimée sur { $rival }, { $gap }, est trop mince pour trancher.
