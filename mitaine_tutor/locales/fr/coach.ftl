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
# follows 232ac7a5 c3ca9c68
given-calls = { $chance }, d’après les annonces
# follows 7619d32c 252d2c96
at-least = au moins { $points }
# follows 5c712c35 c8ea3928
or-with-diamond = { $points } ou, avec le 10♦, { $most }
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
# follows c3849636 e6249b01
scores = Tu ramasses la pile{ $diamond ->
    [yes] , avec le 10♦,
   *[no] {""}
 } et tu marques { $points } { unit } tout de suite.
# follows 8744f921 821dbae3
calls = Tu { $adds ->
    [yes] ajoutes pour faire
   *[no] annonces
 } { $group }{ $diamond ->
    [yes] , avec le 10♦ en jeu
   *[no] {""}
 } : si ton annonce tient, tu marques { $points } { unit }.
# follows 5d46918b 7c82656f
outranks = Tu surenchéris avec { $group }{ $diamond ->
    [yes] , et le 10♦ est en jeu
   *[no] {""}
 } : si ton annonce tient, tu marques { $points } { unit }.
# follows 9a26a6c8 c51bcdc8
sure = Personne ne peut avoir de quoi surenchérir ni ramasser la pile avant toi.
# follows 6e2313e3 0045219d
feeds = L’annonce de ton partenaire est en cours : le 10♦ ajoute { $points } { unit } à l’enjeu de ton équipe.
# follows e113cc31 5330c88d
empties = Tu ramasses la pile : le joueur suivant n’a plus rien à prendre ni à ajouter.
# follows db75dcb5 1f5dd686
dead = { $count ->
    [1] On a déjà vu { $others } et tu as la quatrième carte
    [2] On a déjà vu { $others } et tu as les deux autres
    [3] On a déjà vu { $others } et tu as les trois autres
   *[4] Tu as les quatre { $ranks }
 } : personne ne peut jouer la pareille ni ajouter.
# follows 63787757 3e2068b5
one-unseen = Il ne reste qu’{ $cards } hors de vue, et il en faut deux pour ajouter.
# follows 9ea0327b 160e858c
few-unseen = Il ne reste que { $cards } hors de vue, alors qu’il reste { $theirs }. Le risque que le joueur suivant puisse ajouter ta carte : { $chance }.
# follows 4592454b e700dcfd
too-low = Même avec ta carte, les { $cards } hors de vue ne suffisent pas pour surenchérir.
# follows a22c67c1 d62a2681
bound = Le joueur suivant doit continuer son annonce et ne peut pas profiter de ta carte. Avec { $cards } hors de vue, c’est le bon moment pour t’en défaire.
# follows 95412ddf 365cabe8
bait = Tu gardes { $cards } : en les annonçant, tu pourrais reprendre le 10♦.
# follows bbbed367 97d14c29
keeps-group = Tu gardes tes { $cards }, { $part ->
    [diamond] pour une annonce qui pourrait gagner le 10♦
    [own-calls] pour les annoncer à un meilleur moment
    [own-adds] pour une chance d’ajouter et de faire un plus gros groupe
   *[other-calls] pour surenchérir sur un adversaire
 } : ça vaut { $points }.
# follows 3424b7c9 1d858206
keeps-jack-for-diamond = Tu gardes ton valet pour balayer le 10♦ : ça vaut { $points }.
# follows 86e75c05 b34a314d
keeps-diamond = Tu gardes le 10♦ pour un moment plus sûr : ça vaut { $points }.
# follows bd05257c a32d6413
gains-diamond = Ça améliore tes chances dans la lutte pour le 10♦ : ça vaut { $points }.
# follows 3379bd86 d7b3bc99
gains-clears = Tu as plus de chances de nettoyer une carte seule, ou moins de te faire nettoyer : ça vaut { $points }.
# follows 59fdbad0 47265e3f
gains-own-calls = Les groupes de ton camp risquent moins d’être volés ou perdus : ça vaut { $points }.
# follows 07ed2aa7 c3fff317
gains-own-adds = Ton camp garde sa chance d’ajouter pour faire un plus gros groupe : ça vaut { $points }.
# follows 4424b628 9b039b19
gains-other-calls = Ça te place mieux pour bloquer ou voler l’annonce d’un adversaire : ça vaut { $points }.
# follows 1cce545d 750f4d31
gains-other-adds = Un adversaire aura moins à gagner en ajoutant, maintenant ou plus tard : ça t’épargne { $points }.
# follows f5dfb806 9666d5cd
gains-opening = Ça te place mieux pour marquer les groupes de la pile de départ : ça vaut { $points }.
# follows 56ebda89 632c623d
gains-next-round = Tu laisses une pile qui t’arrange mieux pour la prochaine manche : ça vaut { $points }.
# follows 45b2cec0 c3c36203
forces-lead = Tu ramasses la pile : le joueur suivant doit jouer une carte seule, qui risque de se faire nettoyer.
# follows 0c1f543a dcdcced1
keeps-jack = Tu ramasses la pile, et tu gardes ton valet pour plus tard.
# follows 0fab9f92 b0e925f3
spare = Personne d’autre ne peut avoir cette valeur : ça te fait une carte sûre maintenant, et une autre pour plus tard.
# follows 449d29ea f829ccb1
fewer = { $count ->
    [0] Il ne reste aucune carte de cette valeur
   *[other] Il reste seulement { $cards }
 } hors de vue, alors qu’il reste { $theirs }.
# follows 4ece2e14 31a899f4
passed = Dans cette manche, le joueur suivant a déjà jeté ou laissé passer { $one } : il n’en a peut-être pas.
# follows a8773b38 1294fb05
alike = Ici, aucun coup n’est nettement meilleur qu’un autre.
# follows 00f180f2 b43fb1df
all-alike = Ici, n’importe quel coup fait l’affaire : aucun n’est nettement meilleur.
# follows cf1ed16f cad601d0
all-equal = Toutes les cartes hors de vue sont dans l’autre main. Si personne ne se trompe, n’importe quel coup fait l’affaire.
# follows 055d23f8 9defb143
even-so = Par contre, le joueur suivant peut { $replies }.
# follows 50ef7a1c 41452f54
taken = { $act } avec { $wanted }, pour { $points } { unit } (risque : { $chance })
# follows b679decd e976005d
taken-by-diamond = { $act } avec le 10♦, pour { $points } { unit } (risque : { $chance })
# follows 9743a5de b8e82a74
added = ajouter s’il a { $wanted }, pour un enjeu d’au moins { $points } { unit } (risque : { $chance })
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
# follows 4ecdac08 14447915
outranked = Après { $move }, le joueur suivant peut surenchérir et voler { $points } { unit } (risque : { $chance }).
# follows 004c95cd e7731625
riskier = Après { $move }, le joueur suivant risque plus de pouvoir { $act } : { $chance }, contre { $less } après le meilleur coup.
# follows 0fbeb494 10b2aeba
costlier = Après { $move }, l’enjeu est plus gros si le joueur suivant peut { $act } : { $points } { unit }, contre { $fewer } après le meilleur coup.
# follows 5daaf194 b430c9b2
drops-diamond = En jouant { $move }, tu laisses { $points } { unit } à celui qui ramassera la pile.
# follows c6cf40d2 394411d7
breaks-group = En jouant { $move } sans annoncer, tu sépares tes { $cards }.
# follows ad8b35ac f19c6552
hasty = En annonçant { $move }, tu te défais de tes { $ranks } alors qu’il reste { $cards } hors de vue. Si tu attends, tu pourrais ajouter et faire { $call ->
    [mitten] un gant
   *[glove] un chausson
 }, qui vaut { $points } { unit }.
# follows ba970ad5 3d814176
spends-jack = En jouant { $move }, tu gaspilles un valet sans marquer, alors que le 10♦ reste à gagner.
# follows e2021219 2725593e
can-wait = { $move } peut attendre : garde tes { $cards } pour annoncer plus tard, ou pour surenchérir.
# follows e074ac56 9661f736
spends-safe = Mieux vaut garder { $move } pour un moment plus risqué : { $count ->
    [0] il ne reste aucune carte de cette valeur
   *[other] il reste seulement { $cards }
 } hors de vue.
# follows 2ff4a3d6 4a0510d3
misses-points = Un autre coup rapporte plus, tout de suite.
# follows 45141922 d3e5b340
misses-call = Tu as une annonce qui vaut la peine.
# follows cd262e4e 791f73dc
misses-bigger = Tu as une annonce qui vaut plus.
# follows 9ecd5534 b0d6c3d9
think-of = { $part ->
    [diamond] Demande-toi qui va gagner le 10♦
    [clears] Demande-toi qui devra jouer sur une pile vide
    [own-calls] Demande-toi quand annoncer tes groupes
    [own-adds] Pense à ce que tes groupes pourraient encore ajouter
    [other-calls] Pense à ce qu’un adversaire pourrait annoncer
    [other-adds] Pense à ce qu’un adversaire pourrait ajouter, maintenant ou plus tard
    [opening] Pense aux groupes de la pile de départ
   *[next-round] Pense à la pile que tu laisses pour la prochaine manche
 }.
# follows 6d351d48 65f54a96
countable = Toutes les cartes hors de vue sont dans l’autre main : tu peux tout calculer jusqu’à la fin.
# follows ae3280e0 f46abe32
ending = Après { $move }, si personne ne se trompe, ça donne { $scores }.
# follows e3289f55 7e54f84c
blank-ending = Après { $move }, si personne ne se trompe, il ne se marque plus rien.
# follows 42d8e462 87d436e0
later-score = { $who ->
    [you] { $points } { unit } pour toi
   *[other] { $points } { unit } pour ton adversaire
 } ({ $kind ->
    [match] carte pareille
    [clear-for-10] nettoyage
    [sweep] balayage
    [leftovers] { $title }
    [steal] vol
    [given-glove] gant donné
    [double-mitten] double mitaine
    [double-glove] double gant
   *[complete] annonce complétée
 })
# follows eaeddaed d1e35582
rule-agrees = Le truc : « { $rule } ».
# follows e1055a51 266afe90
rule-overruled = Le truc « { $rule } » conseille { $rival }, mais ici, c’est une exception.
# follows c8a193da ae251dcf
slight-edge = L’avantage est mince.
# follows 70116d2a db82406e
will-do = Tu peux aussi choisir { $moves }.
# follows c0c7540e 22a33a3d
all-will-do = N’importe quel coup fait l’affaire.
# follows 05269595 154bedbc
gap-exact = Toutes les cartes hors de vue sont dans l’autre main. Si personne ne se trompe, { $best } l’emporte de { $gap } sur { $rival }.
# follows 0d168398 31ad6027
gap-equal = Toutes les cartes hors de vue sont dans l’autre main. Si personne ne se trompe, { $rival } fait aussi bien.
# follows dca4a5a3 6c712c1a
gap-clear = Selon l’estimation, { $best } l’emporte de { $gap } sur { $rival }.
# follows f328e5a8 406f0884
gap-unsure = { $rival } semble valoir { $gap } de moins, mais c’est trop incertain pour parler d’erreur.
# follows b71b8fe3 0b7db1a7
gap-close = { $rival } fait aussi l’affaire (écart estimé : { $gap }).
# follows d349b8b0 78e81662
about-points = { $points ->
    [0] moins d’un point
    [1] environ 1 point
   *[other] environ { $points } points
 }
# follows 5e60712f 5e60712f
unit = { $most ->
    [one] point
   *[other] points
 }
# follows aab10199 f92160be
wins = Tu marques { $points } { unit }, et la partie est gagnée tout de suite.
# follows 1eaa8c08 91d28b74
leftovers = Le reste de la pile compte : un 10♦ laissé à la fin donne { $points } { unit } au dernier qui a ramassé. { $taker ->
    [now] Avec ce coup, c’est toi.
    [you] Pour l’instant, c’est toi.
    [partner] Pour l’instant, c’est ton partenaire.
    [other] Pour l’instant, c’est un adversaire.
   *[nobody] Personne n’a encore ramassé.
 }
# follows 79788ec9 c95be596
barred = À ta table, le joueur suivant ne peut pas surenchérir sur son partenaire, ni ajouter ta carte. Avec { $cards } hors de vue, c’est le bon moment pour t’en défaire.
# follows 04156499 de960594
misses-win = Un autre coup gagne la partie tout de suite.
# follows 389cbe87 c4919935
misses-leftovers = Pense au reste de la pile : à la fin, un 10♦ qui s’y trouve va au dernier qui a ramassé.
# follows f3ed16fc 0b76066d
leftovers-title = le reste
# follows d01aa7cd d268607c
cut-short = Ce calcul va jusqu’à la dernière carte, mais la partie peut se gagner avant.
