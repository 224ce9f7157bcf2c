### Les décisions en casse-têtes, et l’exercice pour compter les cartes.

# follows 8e0d45c5 8f8b7ec3
ask = Manche { $round } sur { $rounds }. Que joues-tu?
# follows bb28ad82 f778cc14
found = C’est ça : { $move } est le meilleur coup.
# follows fbffc278 146b540e
will-do = C’est ça : { $move } est un bon coup, tout comme { $best }.
# follows f1d8cac8 55e591bf
loses = { $move } te coûte { $exact ->
    [yes] { $points }
   *[no] environ { $points }
} { $points ->
    [one] point
   *[other] points
}. Le mieux, c’est { $best }.
# follows a9e2baf6 431bb968
best-is = Le mieux, c’est { $best }.
# follows 7306617f 047eee55
worth-about = La valeur d’un coup, c’est l’avance que tu peux espérer prendre d’ici la fin de la manche, en essayant bien des mains cachées possibles.
# follows aaaa11b9 317b26ff
worth-exactly = La valeur d’un coup, c’est l’avance que tu prends d’ici la fin de la donne, si personne ne se trompe.
# follows 08e147d3 6cdfc9a8
sound = { $moves } : { $worth }, bon coup
# follows 28714bd7 32bcaadc
unsound = { $moves } : { $worth }, soit { $behind } de moins que le meilleur
# follows 00d42e26 4e8bd688
play-on = Continuer la partie
# follows 17adfdc6 9e67b86f
no-such-deal = Aucune donne ne mène à ces mains.
# follows eeb4f7b6 5b283462
still-coming = Les décisions sont encore en route vers cet appareil. Elles arrivent dans un instant.

## La cote

# follows 94b43012 f561bd47
rating = ta cote : { $rating }
# follows aec92e92 eba0af99
rating-moved = Cote : { $rating } ({ $change })
# follows f905e5e5 581e428b
rated = Ce casse-tête est coté { $rating }. { fitted }
# follows 2b775e49 07a30351
fitted = Les cotes sont réglées sur nos robots, pas sur des personnes.
# follows c7aea155 01a895e8
figure-rating = Cote en décisions
# follows d5aeffbe fbbd6c4c
rating-is = { $settled ->
    [yes] Ta cote vient de tes premières réponses aux décisions.
   *[no] Ta cote reste approximative tant que tu n’as pas répondu à { $enough } décisions.
} { fitted }
# follows b714c1d2 e150bb11
by-cause = Les décisions, selon l’erreur à éviter

## Compter

# follows f76c348e 649c44cd
ask-unseen = Regarde passer les cartes. À la fin, combien { $rank ->
    [rA] d’{ $ranks }
   *[other] de { $ranks }
} sont encore hors de vue?
# follows 2bf09c0a d85fa1f4
counted-hand = Dans ta main : { $cards }.
# follows 688c5021 29677867
counted-pile = Sur la pile : { $cards }.
# follows 08565b90 11928683
counted-gone = Dans les piles ramassées : { $cards }.
# follows 8965f84b 2f34e0c7
counted-unseen = Hors de vue : { $cards }.

## Ce qui est à revoir

# follows c3c37f7a 8f8b6259
none-due = Aucune de tes erreurs n’est à revoir pour l’instant.
# follows 82ded180 7665d030
come-back = Un coup coûteux d’une de tes parties revient ici, à quelques jours d’écart et dans d’autres sortes, jusqu’à ce que tu le réussisses deux fois de suite.
# follows 030bced7 a40112fb
to-play = Jouer une partie
# follows 361cd924 2e2262d3
goal-met = L’objectif du jour est atteint. Il y en aura un nouveau demain.
