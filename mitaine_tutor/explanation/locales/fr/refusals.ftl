cannot-play = { $who ->
    [you] Tu ne peux pas
   *[other] { $name } ne peut pas
} jouer { $card }{ $call ->
    [none] .
   *[other] { " " }avec cette annonce.
}
cannot-call = { $who ->
    [you] Tu ne peux pas annoncer { $call }.
   *[other] { $name } ne peut pas annoncer { $call }.
}
not-held = { $who ->
    [you] Cette carte n’est pas dans ta main.
   *[other] Cette carte n’est pas dans sa main.
}
only-one = { $who ->
    [you] Pour annoncer, il faut au moins deux cartes de même valeur en main, et tu n’as que { $card }.
   *[other] Pour annoncer, il faut au moins deux cartes de même valeur en main, et sa main n’a que { $card }.
}
add-needs-two = Pour ajouter { $cards } de la pile, il en faut aussi deux en main.
exact = On annonce exactement ce qu’on a en main : { $held } font { $call }.
exact-with-added = Une annonce compte ce qu’on a en main et ce qui peut s’ajouter : { $held }, avec { $added } de la pile, font { $call }.
add-buried = { $card } ne peut pas s’ajouter : cette carte n’est pas sur le dessus de la pile.
add-called = { $card } ne peut pas s’ajouter : sa valeur a déjà été annoncée sur cette pile.
must-continue = { $who ->
    [you] Tu as annoncé { $call } : tu dois jouer { $card } à chaque tour, jusqu’à compléter.
   *[other] { $name } a annoncé { $call } et doit jouer { $card } à chaque tour, jusqu’à compléter.
}
equal = { $call } est déjà en cours, et une annonce égale ne surenchérit pas.
too-low = Ça ne bat pas { $call }. { $reason }

## Quand la main n’est pas connue

hidden = Une carte doit venir de la main, et une annonce doit être vraie.
on-pile = Cette carte est déjà sur la pile.
seen = Cette carte a déjà été vue dans cette donne.
too-few = Une annonce demande deux cartes de la main, en plus de ce qu’elle ajoute de la pile : { $cards }.
too-many = { $count ->
    [1] Une seule carte de cette valeur n’a pas encore été vue : c’est trop peu pour cette annonce.
   *[other] Seulement { $count } cartes de cette valeur n’ont pas encore été vues : c’est trop peu pour cette annonce.
}

## Ce qui serait permis

play = { $who ->
    [you] Tu peux jouer { $cards }.
   *[other] { $name } peut jouer { $cards }.
}
play-plain = { $who ->
    [you] Tu peux jouer { $cards } sans annonce.
   *[other] { $name } peut jouer { $cards } sans annonce.
}
play-or-call = { $who ->
    [you] Tu peux annoncer { $calls }, ou jouer { $cards } sans annonce.
   *[other] { $name } peut annoncer { $calls }, ou jouer { $cards } sans annonce.
}
play-or-true-call = { $who ->
    [you] Tu peux
   *[other] { $name } peut
} jouer { $cards } sans annonce, ou annoncer { $calls } à condition d’avoir les cartes.
play-rank = { $who ->
    [you] Tu peux
   *[other] { $name } peut
} jouer { $card } parmi les cartes pas encore vues, sans nouvelle annonce.
play-unseen = { $who ->
    [you] Tu peux
   *[other] { $name } peut
} jouer toute carte qui n’a pas encore été vue.
no-cards = Il ne reste aucune carte à jouer.
