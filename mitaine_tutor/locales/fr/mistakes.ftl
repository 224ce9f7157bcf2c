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
# follows 89e07884 1cc06929
forgot-ten = oublié le 10♦, qui rapporte au joueur qui le ramasse
# follows 59902dec d7ce71b0
doubled-ten = doublé le 10♦, alors qu’il ne se double jamais
# follows 81b1da72 e1737569
ten-to-its-player = donné le 10♦ à celui qui l’a joué, et non à celui qui a ramassé la pile
# follows 79e052e1 825ffdd0
forgot-stolen = oublié { $lines }
# follows f9f680ad ad13c318
forgot-group = oublié { $lines }
# follows afc776f6 75ac5c72
caller-keeps = donné un groupe à celui qui l’a annoncé, et non à celui qui a ramassé la pile
# follows f8f138f2 c39fe871
plain-jacks = compté les valets comme des cartes ordinaires, alors que leurs groupes ont leurs propres points
# follows 2abf417e f8464487
jack-sweeps-call = cru qu’un valet pouvait balayer pendant une annonce
# follows 524aae22 abaacc8d
jack-clears = cru qu’un valet pouvait nettoyer une autre valeur pour 10, alors qu’il ne fait que balayer
# follows 93c6382c 7fd00841
ten-for-any-match = compté des points pour une carte pareille, alors qu’il faut une carte seule pour nettoyer pour 10
# follows 25fdb6e5 420c0550
forgot-clear = oublié { $lines } : { $cards } { $count ->
    [1] ramasse une carte seule, donc nettoie
   *[other] ramassent chaque fois une carte seule, donc nettoient
} pour 10
# follows 4a0d3817 1ccea766
match-under-call = oublié qu’une annonce était en cours quand on a joué { $card }
# follows c791d972 6a3b4f86
doubled-on-a-pile = doublé une annonce qui n’a pas été faite sur une pile vide
# follows b8fc7afc dc0bc475
late-double = compté un double avec { $card }, qui ne vient pas juste après l’annonce
# follows 6fb0c3e2 a5003d99
forgot-double = oublié qu’un double compte deux fois
# follows 94875fc1 45713718
forgot-added = oublié les cartes de la pile qui s’ajoutent à l’annonce
# follows 543e5e92 5ca927a6
late-gift = compté un gant donné avec { $card }, qui ne vient pas juste après l’annonce
# follows 751e24ab c8ca7f01
doubled-gift = doublé un gant donné, alors qu’il ne compte qu’une fois
# follows 449775a5 ea0030f3
opening-groups = compté un groupe qui ne faisait que traîner dans la pile de départ
# follows bc582894 1fe4d694
aces-over-jacks = cru que les as battaient les valets, alors que c’est le contraire
# follows 9c0bcfb5 2e325d6b
must-call = cru qu’il fallait annoncer, alors que ce n’est jamais obligatoire
# follows 97a501ad d33db1ef
one-card-call = voulu annoncer avec une seule carte en main, alors qu’il en faut deux
# follows 5165a1db ed1a4e41
caller-is-free = oublié qu’il faut continuer son annonce tant qu’elle tient
# follows 8895bad8 01af64e2
smaller-call = annoncé une partie du groupe, comme une mitaine avec trois cartes en main, alors qu’il faut toutes les compter
# follows dda55c42 197249d3
any-call = oublié qu’il faut battre l’annonce en cours
# follows 1a942869 078aed84
rank-before-size = comparé les valeurs d’abord, alors que le plus gros groupe gagne toujours
# follows 56d91920 102c66ef
still-owes = cru qu’il fallait continuer ton annonce, alors qu’elle a été battue
# follows 978e8b0e 4538c337
forgot-top-card = oublié la carte du dessus, qui s’ajoute à une annonce de cette valeur
# follows de1beeac d90fae06
forgot-opening-pair = oublié la paire de la pile de départ, qui compte même enterrée
# follows 999d47e7 8f8b75d3
adds-a-called-card = ajouté une carte dont la valeur a déjà été annoncée sur cette pile
# follows c999679e 5988ea23
spares-partner = cru qu’on ne pouvait pas surenchérir sur son partenaire, alors que c’est permis
# follows b0d518c2 2c554718
ten-as-mitten = pris le 10♦ pour une mitaine, alors qu’il a ses propres points
# follows dabec882 9510c4e4
face-up-only = oublié les cartes face cachée, qui font un gant ou un chausson
# follows d3528731 9d757fad
marker-as-group = oublié qu’un marqueur a une carte de moins que son groupe
# follows 9c752bb8 69f3d528
whole-group-kept = gardé tout le groupe, alors qu’un marqueur a une carte de moins
# follows 8c644db0 3d32aa48
forgot-seen = oublié les cartes déjà sorties
# follows c2242ad6 1a7f0fb7
forgot-own-hand = compté tes propres cartes parmi celles qui sont hors de vue
# follows a11296f7 afd9b04c
one-card-only = calculé pour une seule carte, et non pour toute une main
# follows 5e9de72d b825bf0d
chances-added = additionné les chances, ce qui compte certaines mains deux fois
# follows cc150030 aee0a219
chance-of-none = calculé la probabilité du contraire
# follows a750a8b3 c9873567
standard-ace_high = placé les valets au-dessus des as, comme dans les règles standard, alors qu’à cette table l’as est le plus fort
# follows 3029e63b 40388273
standard-jack_clears_for_10 = cru qu’un valet sur une carte seule ne faisait que balayer, comme dans les règles standard, alors qu’à cette table il nettoie
# follows 88650767 a853c1b1
standard-opening_groups_score = oublié les groupes de la pile de départ, qui comptent à cette table, mais pas dans les règles standard
# follows d156c74f d2c37af5
standard-last_taker_gets_leftovers = oublié le reste de la pile, qui ne va à personne dans les règles standard, mais au dernier qui a ramassé à cette table
# follows 9d6b7aa3 00a39cc3
standard-partner_cannot_outrank = surenchéri sur le partenaire, ce qui est permis dans les règles standard, mais pas à cette table
# follows 14f3a27e 54e3d1ae
standard-ten_of_diamonds_doubles = compté le 10♦ une seule fois dans un double, comme dans les règles standard, alors qu’à cette table il compte deux fois
# follows 220ef842 fbf24cd1
standard-points = pris les points standard, alors que cette table a les siens
# follows f071e008 1b786baf
standard-rules = suivi les règles standard, alors que cette table a les siennes
