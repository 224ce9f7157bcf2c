# follows 35b6688d 5d9ad0fb
index = { $rank ->
    [rJ] V
    [rQ] D
    [rK] R
   *[rA] A
}
# follows ffd3b54e bef52928
rank = { $rank ->
    [rJ] valet
    [rQ] dame
    [rK] roi
    [rA] as
   *[other] { $number }
}
# follows c05ee6e5 2296a7ce
ranks = { $rank ->
    [rJ] valets
    [rQ] dames
    [rK] rois
    [rA] as
   *[other] { $number }
}
# follows d3c80cf6 edc59ebd
spoken = { $rank } de { $suit ->
    [C] trèfle
    [D] carreau
    [H] cœur
   *[S] pique
}
# follows fce4e556 150f3876
group = { $group ->
    [mitten] mitaine
    [glove] gant
   *[sock] chausson
}
# follows 4f8a66a6 2b06cbb9
group-of = { $rank ->
    [rA] { $name } d’as
   *[other] { $name } de { $ranks }
}
# follows ae13ca3b 1c87f22a
and = { $first } et { $last }
# follows 16bf8ea7 d35d38db
or = { $first } ou { $last }
# follows a648cc19 39d2dbca
seat = { $who ->
    [you] Toi
    [opponent] Adversaire
    [partner] Partenaire
    [left] Ouest
    [right] Est
   *[player] Joueur { $number }
}
# follows 60a58f96 a4132b3d
the-card = { $rank ->
    [rQ] la { $card }
    [rA] l’{ $card }
   *[other] le { $card }
}
# follows 40b49ebf ed61fb78
a-rank = { $rank ->
    [rQ] une { $name }
   *[other] un { $name }
}
# follows a4e28e1f 26df0bc6
a-group = { $group ->
    [mitten] une { $name }
   *[other] un { $name }
}
# follows e7d3bb9c ce1586ef
the-group = { $group ->
    [mitten] la { $name }
   *[other] le { $name }
}

# follows b09223c0 ab139553
the-player = le joueur { $number }
