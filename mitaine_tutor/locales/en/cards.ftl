### Names of cards and groups. Ranks arrive as rJ, rQ, r10…, since a selector must be a name.

index = { $rank ->
    [rJ] J
    [rQ] Q
    [rK] K
   *[rA] A
}
rank = { $rank ->
    [rJ] Jack
    [rQ] Queen
    [rK] King
    [rA] Ace
   *[other] { $number }
}
ranks = { $rank ->
    [rJ] Jacks
    [rQ] Queens
    [rK] Kings
    [rA] Aces
   *[other] { $number }s
}
spoken = { $rank } of { $suit ->
    [C] clubs
    [D] diamonds
    [H] hearts
   *[S] spades
}
group = { $group ->
    [mitten] Mitten
    [glove] Glove
   *[sock] Sock
}
group-of = { $name } of { $ranks }
and = { $first } and { $last }
or = { $first } or { $last }
seat = { $who ->
    [you] You
    [opponent] Opponent
    [partner] Partner
    [left] West
    [right] East
   *[player] Player { $number }
}
the-card = the { $card }
a-rank = { $rank ->
    [rA] an { $name }
    [r8] an { $name }
   *[other] a { $name }
}
a-group = a { $name }
the-group = the { $name }

# A numbered player, inside a sentence.
the-player = Player { $number }
