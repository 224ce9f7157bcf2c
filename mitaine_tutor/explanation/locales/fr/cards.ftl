index = { $rank ->
    [rJ] V
    [rQ] D
    [rK] R
   *[rA] A
}
rank = { $rank ->
    [rJ] valet
    [rQ] dame
    [rK] roi
    [rA] as
   *[other] { $number }
}
ranks = { $rank ->
    [rJ] valets
    [rQ] dames
    [rK] rois
    [rA] as
   *[other] { $number }
}
spoken = { $rank } de { $suit ->
    [C] trèfle
    [D] carreau
    [H] cœur
   *[S] pique
}
group = { $group ->
    [mitten] mitaine
    [glove] gant
   *[sock] chausson
}
group-of = { $rank ->
    [rA] { $name } d’as
   *[other] { $name } de { $ranks }
}
and = { $first } et { $last }
or = { $first } ou { $last }
seat = { $who ->
    [you] Toi
    [opponent] Adversaire
    [partner] Partenaire
    [left] Gauche
    [right] Droite
   *[player] Joueur { $number }
}
the-card = { $rank ->
    [rQ] la { $card }
    [rA] l’{ $card }
   *[other] le { $card }
}
a-rank = { $rank ->
    [rQ] une { $name }
   *[other] un { $name }
}
a-group = { $group ->
    [mitten] une { $name }
   *[other] un { $name }
}
the-group = { $group ->
    [mitten] la { $name }
   *[other] le { $name }
}
