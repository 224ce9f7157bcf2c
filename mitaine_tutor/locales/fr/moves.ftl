# follows 115c2727 6275d6f2
title = { $kind ->
    [discard] Défausse
    [match] Carte pareille
    [clear-for-10] Nettoyer pour 10
    [sweep] Balayage
    [call] Annonce
    [add] Ajout
    [outrank] Surenchère
    [continue] Annonce poursuivie
    [complete] Annonce complétée
    [steal] Vol
    [collect] Annonces récupérées
    [given-glove] Gant donné
    [double-mitten] Double mitaine
    [double-glove] Double gant
    [not-in-hand] Pas en main
    [seen] Carte déjà vue
    [must-continue] L’annonce d’abord
    [nothing-to-call] Rien à annoncer
    [wrong-group] Mauvais groupe
    [partner-calling] Annonce du partenaire
    [too-low] Annonce trop basse
   *[refused] Coup refusé
}
# follows 66f32fb5 baf24a9b
subject = { $who ->
    [you] Tu
    [opponent] Ton adversaire
    [partner] Ton partenaire
    [left] Ouest
    [right] Est
   *[player] Le joueur { $number }
}
# follows 3f4e52b6 53001c44
ruling = { $text } (notre convention).

## Sans annonce

# follows 74d75ad6 8db24335
lead = { $who ->
    [you] Tu joues { $card } pour commencer une nouvelle pile.
   *[other] { $name } joue { $card } pour commencer une nouvelle pile.
}
# follows d0903327 1f7398f5
discard = { $who ->
    [you] Tu te défausses : { $card } n’a pas la même valeur que { $top }.
   *[other] { $name } se défausse : { $card } n’a pas la même valeur que { $top }.
}
# follows d2c22363 c0eb5fd8
for-points = { $points ->
    [0] { "" }
   *[other] , pour { in-points }
}
# follows a075b938 878ce780
match = { $who ->
    [you] Tu joues { $card } sur { $top } et tu ramasses la pile{ for-points }.
   *[other] { $name } joue { $card } sur { $top } et ramasse la pile{ for-points }.
}
# follows 2e1865a2 46f07a84
match-why = Une carte pareille à celle du dessus ramasse toute la pile.
# follows fba8bbab 07584aa9
clear-why = Ramasser une carte seule avec sa pareille, c’est nettoyer pour 10 : ça compte comme une mitaine.
# follows d0289b0a d4b77bdd
clear-jacks = Avec des valets, cette mitaine vaut { in-points }.
# follows 3668529f 7a83f834
jack-clears-why = Règle maison : un valet sur une carte seule, comme { $top }, nettoie pour 10.
# follows a23c08ce 59ec3bf6
sweep = { $who ->
    [you] Tu balaies la pile avec { $card }{ for-points }.
   *[other] { $name } balaie la pile avec { $card }{ for-points }.
}
# follows cdcb6d24 dc037ac9
sweep-why = Sans annonce en cours, un valet ramasse la pile, peu importe la carte du dessus.
# follows f8557ecf 058dffaa
take = { $who ->
    [you] Tu ramasses la pile avec { $card }{ for-points }.
   *[other] { $name } ramasse la pile avec { $card }{ for-points }.
}

## Annonces

# follows f3057fa8 4d0e9a1c
call = { $who ->
    [you] Tu annonces { $call } et tu joues { $card }.
   *[other] { $name } annonce { $call } et joue { $card }.
}
# follows 985cf0e2 62cf12d5
owed = { $who ->
    [you] { $count ->
        [1] Il te reste { $card } à jouer au prochain tour pour ramasser la pile.
        [2] Il te reste { $card } à jouer à chacun de tes deux prochains tours pour ramasser la pile.
       *[other] Il te reste { $card } à jouer à chacun de tes trois prochains tours pour ramasser la pile.
    }
   *[other] { $count ->
        [1] { $name } a encore { $card } à jouer au prochain tour pour ramasser la pile.
        [2] { $name } a encore { $card } à jouer à chacun de ses deux prochains tours pour ramasser la pile.
       *[other] { $name } a encore { $card } à jouer à chacun de ses trois prochains tours pour ramasser la pile.
    }
}
# follows c84b889d 9bda6597
added = { $count ->
    [1] { $cards }, sur le dessus de la pile, compte dans le groupe
   *[other] { $cards }, ensemble sur le dessus de la pile, comptent dans le groupe
}{ $under ->
    [call] , même pendant une annonce.
   *[nothing] .
}
# follows 990165d4 017fe367
added-opening = { $cards } comptent dans le groupe : une paire de la pile de départ s’ajoute, même enterrée.
# follows 56a667b2 84f5c1a6
outrank = { $who ->
    [you] Tu surenchéris avec { $call } et tu joues { $card }.
   *[other] { $name } surenchérit avec { $call } et joue { $card }.
}
# follows ae78906a 09a835d8
larger-group = { $high } bat { $low }, peu importe les valeurs.
# follows c74b742f 1711b7ac
higher-rank = À groupe égal, la plus haute valeur l’emporte : les { $high } battent les { $low }.
# follows 205035b6 7239f4b6
ace-high = Règle maison : l’ordre des annonces est A, R, D, V, donc les { $high } battent les { $low }.
# follows 1760d6ad cafc5f60
released = { $by ->
    [partner] On peut surenchérir sur son partenaire : { $call } ne tient plus.
   *[rival] { $call } ne tient plus.
}
# follows 21562904 10369aa1
discard-under-call = { $who ->
    [you] Tu te défausses : { $card } ne change rien à l’annonce.
   *[other] { $name } se défausse : { $card } ne change rien à l’annonce.
}
# follows 6bd95b60 1d276123
continue = { $who ->
    [you] Tu poursuis { $call } avec { $card }.
   *[other] { $name } poursuit { $call } avec { $card }.
}
# follows f83484ac 4e3cfc97
complete = { $who ->
    [you] Tu complètes { $call } avec { $card } et tu ramasses la pile{ for-points }.
   *[other] { $name } complète { $call } avec { $card } et ramasse la pile{ for-points }.
}
# follows 90b0ee2d fda4c698
complete-why = Une annonce rapporte ses points quand sa dernière carte est jouée.
# follows 053e9143 7384dfc9
steal = { $who ->
    [you] Tu complètes { $call } avec { $card } et tu voles la pile{ for-points }.
   *[other] { $name } complète { $call } avec { $card } et vole la pile{ for-points }.
}
# follows acf706d2 20cb3175
steal-why = Le joueur qui complète son annonce marque tous les groupes annoncés sur cette pile.
# follows 59ca19f3 bbda94c9
collect-why = Tous les groupes annoncés sur la pile comptent : ce coup récupère aussi { $count ->
    [1] l’annonce précédente
   *[other] les annonces précédentes
} { $who ->
    [you] de ton camp.
   *[other] du même camp.
}
# follows f8e829f0 292f237e
given-why = { $call } a été fait en ajoutant { $added } : le joueur suivant peut donc le voler avec la quatrième carte.
# follows fe596cd0 bdda6c58
given-earlier = { $count ->
    [1] L’annonce précédente sur cette pile compte aussi.
   *[other] Les { $count } annonces précédentes sur cette pile comptent aussi.
}
# follows 7680f80b f05c0353
double-why = { $group ->
    [mitten] { $call } a été annoncée sur une pile vide : le joueur suivant la vole avec la même valeur, et elle compte double.
   *[glove] { $call } a été annoncé sur une pile vide : le joueur suivant le vole avec la même valeur, et il compte double.
}

## Enjeux et menaces

# follows 56311344 f3d379aa
stake = Enjeu : { in-points }.
# follows 5f432fa4 1ec8539c
stake-of = Enjeu : { in-points }, pour { $parts }.
# follows b62ca6d2 1591b1db
could-outrank = { $calls } pourrait encore battre cette annonce.
# follows a29be5dc 9b3ba4e1
a-higher = { $group ->
    [mitten] une { $name } plus haute
   *[other] un { $name } plus haut
}
# follows c068adb3 401e81e0
or-of = { $rank ->
    [rA] { $first } ou d’as
   *[other] { $first } ou de { $ranks }
}
# follows 3bdfe6db 27df71a2
from-next = { $next ->
    [you] tu volerais la pile tout de suite
   *[other] le joueur suivant volerait la pile
}
# follows 2be5fe37 49d82451
could-double = Avec { $card }, { from-next } : { $group ->
    [mitten] double mitaine
   *[glove] double gant
}.
# follows a38174e1 996ca556
could-give = Avec { $rank ->
    [rQ] la
   *[other] le
} quatrième { $fourth }, { from-next } : gant donné.
# follows 64bcf604 8a929b31
you-could-outrank = Tu as en main de quoi surenchérir.
# follows 5b7c51f9 fcd63b9e
nothing-else = Rien d’autre ne peut battre cette annonce.
# follows 1b431131 1ddfcc9f
unbeatable = Plus rien ne peut battre cette annonce.
# follows 1b644432 d02110ee
you-cannot-beat = Rien dans ta main ne peut battre cette annonce.

## Points

# follows ba5fec8c c954a802
ten-of-diamonds = Le 10♦ donne { in-points } au joueur qui ramasse la pile.
# follows 94c77f5e 4a278cb6
ten-not-doubled = Le 10♦ ajoute { in-points } et n’est jamais doublé.
# follows 27656e7c 33100a94
opening-groups = Règle maison : les groupes de la pile de départ comptent pour le premier qui la ramasse.
# follows 97fc0d84 059e0371
opening-glove = Trois cartes de même valeur y font un seul gant.
# follows 3e06bf82 a4a8d51d
item = { $source ->
    [stolen] { $call }, { $group ->
        [mitten] volée
       *[other] volé
    }
    [collected] { $call }, { $group ->
        [mitten] récupérée
       *[other] récupéré
    }
    [given] { $call }, donné
    [double] { $call }, { $group ->
        [mitten] doublée
       *[other] doublé
    }
    [opening] { $call }, dans la pile de départ
   *[own] { $call }
}
# follows 0e56fbad 0e56fbad
line = { $label } = { $points }
# follows d371344f e7f3a1f5
lines = Points : { $lines }.
# follows 5f0603f8 f35209b1
marker = { $down ->
    [0] { $card } face visible
    [1] { $card } sur une carte face cachée
   *[other] { $card } sur deux cartes face cachée
}
# follows b76cb097 c87d723a
markers = { $count ->
    [1] Marqueur à garder : { $markers }.
   *[other] Marqueurs à garder : { $markers }.
}
# follows 3adb034b 7eaf013d
markers-short = { markers } Il manque des cartes dans la pile : on les prend au rebut, ou on note le pointage.

## Numbers, other tables, and the end of a deal

# follows af9925a0 af9925a0
in-points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}
# follows 56db3b27 46bd7294
clear-pays = Malgré son nom, ce coup rapporte { in-points } à cette table.
# follows ee787df7 a5f5ad4e
worth-nothing = À cette table, { $what } { $count ->
    [1] ne vaut
   *[other] ne valent
} aucun point.
# follows d5cdd182 3f94a1af
no-stake = Il n’y a aucun point en jeu, seulement la pile.
# follows 5c8fc3f1 bf808794
ten-doubled = Règle maison : dans un double, le 10♦ compte deux fois lui aussi, et ajoute donc { in-points }.
# follows fc1a68ad 6353599f
leftovers = { $who ->
    [you] Tu as ramassé en dernier : selon la règle maison, tu prends
   *[other] { $name } a ramassé en dernier et prend, selon la règle maison,
} { $count ->
    [1] la carte qui reste
   *[other] les { $count } cartes qui restent
}{ $points ->
    [0] , sans marquer.
   *[other] , avec { in-points } pour le 10♦.
}
# follows 9c4d224d 1ac4b3a5
leftovers-lost = C’était la dernière carte de la donne : ce qui reste sur la pile ne compte pour personne.
# follows f0643901 0bfb48b5
no-last-taker = Personne n’a ramassé de pile dans cette donne : ce qui reste ne va donc à personne.
