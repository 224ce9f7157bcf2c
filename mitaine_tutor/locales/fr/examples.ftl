# follows fd6b52ef ba22781d
try = Essaie :
# follows 7aee2533 5bf82d74
heading = Exemple : { $title }
# follows 34e220bc 3161bb25
close = Fermer
# follows 830b5be4 16344e46
again = Recommencer
# follows 2817d936 79714482
next = { $call ->
    [none] Joue { $card }.
   *[other] Choisis { $name }, puis joue { $card }.
}
# follows e3cb82b3 6c08ab8d
next-refused = { $call ->
    [none] Essaie de jouer { $card } pour voir pourquoi c’est refusé.
   *[other] Choisis { $name }, puis essaie { $card } pour voir pourquoi c’est refusé.
}
# follows 4e55157d 2198b98c
watch = Regarde le prochain coup.
# follows 3aac747a 1a283dd2
free = Joue la carte que tu veux. Chaque coup est expliqué.
# follows aa401783 35dc5312
strayed = Tu as quitté l’exemple. Continue de jouer, ou recommence.
# follows a4746ef2 5e4f0779
done = C’est tout pour cet exemple. Recommence pour essayer d’autres coups.
# follows 08654a6f 3faf6586
new-round = Les mains étaient vides, alors on a donné une nouvelle manche. La pile reste là.
# follows 52503630 92ee7b6e
deal-over = { $count ->
    [0] La donne est finie.
    [1] La donne est finie. La carte restée sur la pile ne compte pour personne.
   *[other] La donne est finie. Les { $count } cartes restées sur la pile ne comptent pour personne.
}
# follows 1e3768ac 7ecb9fa3
game-won = { $who ->
    [you] Tu gagnes la partie, { $high } à { $low }.
   *[other] Ton adversaire gagne la partie, { $high } à { $low }.
}
# follows 188702db 51bef35c
game-tied = Égalité à { $high } : on joue une autre donne.
# follows 7b3775be 4b05aed0
game-goes-on = Personne n’a encore { $target } points : on joue une autre donne.

## Titres

# follows 43a34fea 70ccd955
title-a-glove = Un gant
# follows 059355cc 450db3a7
title-a-sock-of-jacks = Un chausson de valets
# follows ee6ab154 639a9f6a
title-two-players = Une donne à deux
# follows 128d128f cae50d0d
title-three-players = Une donne à trois
# follows cf25e28f 6504980e
title-four-players = Une donne à quatre
# follows 826ee876 59e0c211
title-next-round = La manche suivante
# follows 72bff6b8 27c6942a
title-a-discard = Une défausse
# follows 1d6e6123 17d7d4ca
title-a-new-pile = Une nouvelle pile
# follows 2efb9a17 7febeca5
title-top-card = Une carte pareille
# follows 445acb6c c8bfc146
title-lying-pair = Une paire qui traîne dans la pile
# follows f30709d0 97ac008b
title-lone-card = Une carte seule
# follows 9e04ff5f e4550bbd
title-lone-jack = Un valet seul
# follows 2848f250 6ad6810d
title-a-jack = Un balayage
# follows 2a3c2f2e 92f6fbbc
title-idle-jack = Un valet sur une pile vide
# follows 796e40f3 2cafc309
title-dealt-jack = Un valet sur la pile de départ
# follows 8329a1d6 26514708
title-buried-ten = Ramasser le 10 de carreau
# follows 010d22e5 7af01177
title-ten-in-a-double = Le 10 de carreau dans un double
# follows 0bfb08aa 15155038
title-a-mitten = Annoncer une mitaine
# follows d50c2ec5 ea15a9fd
title-one-card = Une carte ne fait pas un groupe
# follows 8c108b6e 4d71a3c7
title-exact-call = Une annonce doit être exacte
# follows 8ae3305d 732213e4
title-jack-with-call = Un valet avec une annonce
# follows bb722300 fa323fc5
title-owed-card = La carte qui reste à jouer
# follows c578905c d6e6e9cc
title-locked-pile = Un valet pendant une annonce
# follows cde2aa53 b97f53e5
title-higher-rank = Voler avec une mitaine plus haute
# follows 972fff21 4ce02d13
title-low-call = Une annonce trop basse
# follows 6a1b8d89 e36e418f
title-three-calls = Un gant vole deux mitaines
# follows 2fbc7b72 acc0760d
title-partners = Surenchérir sur ton partenaire
# follows 7165e5a5 dcb66464
title-added-glove = Ajouter pour faire un gant
# follows b7678a48 78700be1
title-two-on-top = Deux cartes sur le dessus
# follows 220eb339 829c4aba
title-opening-pair = Une paire dans la pile de départ
# follows a4b21e2b af8bee83
title-add-to-lone = Ajouter une carte seule
# follows c1799cba a95f3bd0
title-add-over-call = Ajouter pour surenchérir
# follows cf7c883a 6068f3b6
title-fourth-card = La quatrième carte
# follows 73e2e0db f878d4da
title-fourth-too-late = La quatrième carte, trop tard
# follows 14d5af24 c64f9e29
title-a-double-mitten = Une double mitaine
# follows 960a96b9 8b5a65e7
title-a-double-glove = Un double gant
# follows c9eac9ea 61b6b65b
title-pile-not-empty = La pile n’était pas vide
# follows 16780fa6 8ba038d8
title-not-next = Pas le joueur suivant
# follows 78ad85de 7ca27b2a
title-three-markers = Trois marqueurs d’une seule pile
# follows 03f8d360 6a3cae9a
title-last-deal = Atteindre l’objectif
# follows 1c001c7f 927acb80
title-tied-game = Égalité en tête
# follows 1cfbcb71 b8813762
title-left-on-pile = Des cartes restent sur la pile
# follows 944aa102 be65127f
title-forgotten-call = Une annonce oubliée
# follows 67c90616 ab83d44f
title-aces-high = L’as est le plus fort
# follows e2dde922 15cb0615
title-jack-clears = Un valet nettoie pour 10
# follows efc79454 f253de1f
title-opening-groups = Les groupes de départ comptent
# follows d08c895c 4fcb7ce2
title-longer-game = Une partie plus longue
# follows 499dc80e abba2ea6
title-last-taker = Le reste au dernier qui ramasse
# follows 8f8c9d08 7ffab958
title-partner-calling = Pas de surenchère sur ton partenaire
# follows ef18cfbd 259e81d7
title-ten-doubled = Le 10 de carreau compte double
# follows 303371c2 544085da
title-won-at-once = Une victoire immédiate
