# follows f205ad81 a705e0fd
stolen = { $group ->
    [mitten] la { $name } volée
   *[other] le { $name } volé
}
# follows 2053aabe 9467c7cd
collected = { $group ->
    [mitten] la { $name } annoncée
   *[other] le { $name } annoncé
} plus tôt
# follows 8962df57 187a8f65
doubled = { $group ->
    [mitten] la { $name } doublée
   *[other] le { $name } doublé
}
# follows bd9e2194 07193418
forgot-ten = laisse de côté le 10♦, qui vaut 50 à qui le ramasse
# follows 59902dec 8af1fc0f
doubled-ten = double le 10♦, qui ne se double jamais
# follows 81b1da72 16f307f4
ten-to-its-player = donne le 10♦ à qui l’a joué, et non à qui a ramassé la pile
# follows 79e052e1 56663492
forgot-stolen = laisse de côté { $lines }
# follows f9f680ad 1fd08c0b
forgot-group = laisse de côté { $lines }
# follows afc776f6 dc098999
caller-keeps = donne un groupe à qui l’a annoncé, alors qu’il va à qui ramasse
# follows 2c0d2b5e 5c3bdede
plain-jacks = compte les valets comme des cartes ordinaires, alors que leurs groupes valent plus
# follows 2abf417e 21160002
jack-sweeps-call = laisse un valet balayer pendant une annonce
# follows 524aae22 dbbb665b
jack-clears = laisse un valet nettoyer une autre valeur pour 10, alors qu’il ne fait que balayer
# follows 93c6382c cc25c0a8
ten-for-any-match = donne des points dès qu’on apparie, alors qu’il faut une carte seule pour nettoyer pour 10
# follows 05cd6cbc 1d12847a
forgot-clear = oublie { $lines } : { $cards } { $count ->
    [1] apparie une carte seule, donc nettoie
   *[other] apparient une carte seule, donc nettoient
} pour 10
# follows 4a0d3817 ff7ae44d
match-under-call = traite { $card } comme s’il n’y avait pas d’annonce en cours
# follows c791d972 7816ba9e
doubled-on-a-pile = double une annonce qui n’a pas été faite sur une pile vide
# follows b8fc7afc 6b95b4f3
late-double = laisse { $card } doubler, alors que cette carte ne suit pas tout de suite l’annonce
# follows 6fb0c3e2 8a1ccbf7
forgot-double = ne compte qu’une fois un groupe doublé
# follows 94875fc1 044899e7
forgot-added = laisse de côté les cartes de la pile ajoutées à l’annonce
# follows 543e5e92 9ff0c698
late-gift = laisse { $card } prendre le gant, alors que cette carte ne suit pas tout de suite l’annonce
# follows 751e24ab e204f5a5
doubled-gift = double un gant donné, qui ne compte qu’une fois
# follows 449775a5 21e1cc91
opening-groups = compte un groupe qui ne faisait que traîner dans la pile de départ
# follows bc582894 dc809a8a
aces-over-jacks = place les valets sous les as, alors qu’ils sont les plus hauts
# follows 9c0bcfb5 272960a2
must-call = t’oblige à annoncer, alors que ce n’est jamais obligatoire
# follows 97a501ad ccb1e90d
one-card-call = annonce avec une seule carte en main, alors qu’il en faut deux
# follows 5165a1db 3f48b2db
caller-is-free = oublie qu’il faut continuer sa propre annonce en cours
# follows a8c0469d b764e1e4
smaller-call = permet une annonce plus petite, alors qu’on annonce tout le groupe
# follows dda55c42 39a95f5f
any-call = permet une annonce qui ne bat pas l’annonce en cours
# follows 1a942869 b7094e59
rank-before-size = compare d’abord les valeurs, alors que le plus gros groupe gagne toujours
# follows 56d91920 5ff97594
still-owes = te lie à ton ancienne annonce, alors qu’une surenchère te libère
# follows 978e8b0e 5cab33b7
forgot-top-card = laisse de côté le dessus de la pile, qui s’ajoute à une annonce de cette valeur
# follows de1beeac e6ff7657
forgot-opening-pair = oublie la paire de la pile de départ, qui compte où qu’elle soit
# follows 999d47e7 d15f3b4a
adds-a-called-card = ajoute une carte dont la valeur a déjà été annoncée sur cette pile
# follows c999679e abc2749c
spares-partner = interdit de surenchérir sur ton partenaire, alors que c’est permis
# follows 0005b409 f882f965
ten-as-mitten = prend le 10♦ pour une mitaine, alors qu’il vaut 50
# follows dabec882 1c19d953
face-up-only = laisse de côté les cartes face cachée, qui font un gant ou un chausson
# follows d3528731 0786a473
marker-as-group = prend les cartes du marqueur pour le groupe, alors qu’il en a une de moins
# follows 9c752bb8 0954124e
whole-group-kept = garde tout le groupe, alors qu’un marqueur a une carte de moins
# follows 8c644db0 8b1e4a01
forgot-seen = oublie les cartes déjà sorties
# follows c2242ad6 9648cb31
forgot-own-hand = compte tes propres cartes parmi celles qui sont hors de vue
# follows a11296f7 de520a89
one-card-only = vaut pour une seule carte, pas pour toute une main
# follows 5e9de72d cb098802
chances-added = additionne les chances, et compte donc certaines mains deux fois
# follows cc150030 bd9bc6ea
chance-of-none = donne la probabilité du contraire
