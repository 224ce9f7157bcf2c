# follows d6da6fee 4ce73966
cannot-play = { $who ->
    [you] Tu ne peux pas
   *[other] { $name } ne peut pas
} jouer { $card }{ $call ->
    [none] .
   *[other] { " " }avec cette annonce.
}
# follows bc6547f4 7efb55c3
cannot-call = { $who ->
    [you] Tu ne peux pas annoncer { $call }.
   *[other] { $name } ne peut pas annoncer { $call }.
}
# follows 56082ad9 55fc059e
not-held = { $who ->
    [you] Cette carte n’est pas dans ta main.
   *[other] Cette carte n’est pas dans sa main.
}
# follows 95b166d8 d4cf23ca
only-one = { $who ->
    [you] Pour annoncer, il faut au moins deux cartes de même valeur en main, et tu n’as que { $card }.
   *[other] Pour annoncer, il faut au moins deux cartes de même valeur en main, et il n’y a que { $card } dans sa main.
}
# follows 343a1bc5 dcf83cbb
add-needs-two = Pour ajouter { $cards }, il faut aussi deux cartes de cette valeur en main.
# follows a15f43b0 813da428
exact = On annonce exactement ce qu’on a en main : { $held } font { $call }.
# follows b6f52f04 74739771
exact-with-added = On annonce ce qu’on a en main et ce qui s’ajoute : { $held }, plus { $added } sur la pile, font { $call }.
# follows 9e07ef5b 24ac8224
add-buried = { $card } ne peut pas s’ajouter : cette carte n’est pas sur le dessus de la pile.
# follows ee133a6c 002765e4
add-called = { $card } ne peut pas s’ajouter : sa valeur a déjà été annoncée sur cette pile.
# follows 30fd8e9d 4a84da4c
must-continue = { $who ->
    [you] Tu as annoncé { $call } : tu dois jouer { $card } à chaque tour, jusqu’à ce que le groupe soit complet.
   *[other] { $name } a annoncé { $call } et doit jouer { $card } à chaque tour, jusqu’à ce que le groupe soit complet.
}
# follows 1dde4305 0d6bbb89
equal = { $call } est déjà en cours : pour surenchérir, il faut annoncer plus haut.
# follows 06d49ff1 7fa6fd5f
too-low = Ça ne bat pas { $call }. { $reason }

## Quand la main n’est pas connue

# follows 9ce782bf c6ba5fab
hidden = On ne peut jouer et annoncer que les cartes qu’on a en main.
# follows ea433ba2 79479435
on-pile = Cette carte est déjà sur la pile.
# follows 268a9d8a 5779c0ae
seen = Cette carte est déjà sortie dans cette donne.
# follows 0757ea18 83134a88
too-few = Pour annoncer, il faut deux cartes en main, sans compter { $cards } sur la pile.
# follows af7e768d e27b1d7a
too-many = { $count ->
    [1] Il ne reste qu’une carte de cette valeur hors de vue : c’est trop peu pour cette annonce.
   *[other] Il ne reste que { $count } cartes de cette valeur hors de vue : c’est trop peu pour cette annonce.
}

## Ce qui serait permis

# follows 5b5e781e c571f101
play = { $who ->
    [you] Tu peux jouer { $cards }.
   *[other] { $name } peut jouer { $cards }.
}
# follows 5107c524 7658955e
play-plain = { $who ->
    [you] Tu peux jouer { $cards } sans annonce.
   *[other] { $name } peut jouer { $cards } sans annonce.
}
# follows 67395e34 c2e3d46b
play-or-call = { $who ->
    [you] Tu peux annoncer { $calls }, ou jouer { $cards } sans annonce.
   *[other] { $name } peut annoncer { $calls }, ou jouer { $cards } sans annonce.
}
# follows 1f77180f 4f621a14
play-or-true-call = { $who ->
    [you] Tu peux
   *[other] { $name } peut
} jouer { $cards } sans annonce, ou annoncer { $calls } à condition d’avoir les cartes.
# follows 54d20a4b 11069c3e
play-rank = { $who ->
    [you] Tu peux
   *[other] { $name } peut
} jouer { $card } parmi les cartes qui ne sont pas encore sorties, sans nouvelle annonce.
# follows 49dbad6c bab0a130
play-unseen = { $who ->
    [you] Tu peux
   *[other] { $name } peut
} jouer n’importe quelle carte qui n’est pas encore sortie.
# follows e785f21f 59bc2c59
no-cards = Il ne reste aucune carte à jouer.
# follows dcadfa6e 7f85b4dd
partner-calling = Règle maison : pas de surenchère sur son partenaire, qui a déjà annoncé { $call }.
