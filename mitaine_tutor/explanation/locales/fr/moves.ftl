title = { $kind ->
    [discard] Défausse
    [match] Carte appariée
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
    [too-low] Annonce trop basse
   *[refused] Coup refusé
}
subject = { $who ->
    [you] Tu
    [opponent] Ton adversaire
    [partner] Ton partenaire
    [left] Gauche
    [right] Droite
   *[player] Joueur { $number }
}
ruling = { $text } (notre convention).

## Sans annonce

lead = { $who ->
    [you] Tu joues { $card } pour commencer une nouvelle pile.
   *[other] { $name } joue { $card } pour commencer une nouvelle pile.
}
discard = { $who ->
    [you] Tu te défausses : { $card } n’apparie pas { $top }.
   *[other] { $name } se défausse : { $card } n’apparie pas { $top }.
}
for-points = { $points ->
    [0] { "" }
   *[other] , pour { $points } points
}
match = { $who ->
    [you] Tu apparies { $top } avec { $card } et tu ramasses la pile{ for-points }.
   *[other] { $name } apparie { $top } avec { $card } et ramasse la pile{ for-points }.
}
match-why = Une carte de même valeur que celle du dessus ramasse toute la pile.
clear-why = Apparier une carte seule, c’est nettoyer pour 10 : la paire compte comme une mitaine.
clear-jacks = Avec des valets, cette mitaine vaut { $points }.
jack-clears-why = Règle maison : un valet sur une carte seule, comme { $top }, nettoie pour 10.
sweep = { $who ->
    [you] Tu balaies la pile avec { $card }{ for-points }.
   *[other] { $name } balaie la pile avec { $card }{ for-points }.
}
sweep-why = Sans annonce en cours, un valet ramasse la pile, peu importe la carte du dessus.
take = { $who ->
    [you] Tu ramasses la pile avec { $card }{ for-points }.
   *[other] { $name } ramasse la pile avec { $card }{ for-points }.
}

## Annonces

call = { $who ->
    [you] Tu annonces { $call } et tu joues { $card }.
   *[other] { $name } annonce { $call } et joue { $card }.
}
owed = { $who ->
    [you] { $count ->
        [1] Tu dois jouer { $card } au prochain tour pour compléter et ramasser la pile.
       *[other] Tu dois jouer { $card } à chacun de tes { $count } prochains tours pour ramasser la pile.
    }
   *[other] { $count ->
        [1] { $name } doit jouer { $card } au prochain tour pour compléter et ramasser la pile.
       *[other] { $name } doit jouer { $card } à chacun de ses { $count } prochains tours pour ramasser la pile.
    }
}
added = { $count ->
    [1] { $cards }, sur le dessus de la pile, compte dans le groupe
   *[other] { $cards }, ensemble sur le dessus de la pile, comptent dans le groupe
}{ $under ->
    [call] , même pendant une annonce.
   *[nothing] .
}
added-opening = { $cards } comptent dans le groupe : une paire de la pile de départ compte, où qu’elle soit.
outrank = { $who ->
    [you] Tu surenchéris avec { $call } et tu joues { $card }.
   *[other] { $name } surenchérit avec { $call } et joue { $card }.
}
larger-group = { $high } bat { $low }, peu importe les valeurs.
higher-rank = À groupe égal, la plus haute valeur l’emporte : les { $high } battent les { $low }.
ace-high = Règle maison : l’ordre des annonces est A, R, D, V, donc les { $high } battent les { $low }.
released = { $by ->
    [partner] On peut surenchérir sur son partenaire : { $call } ne peut plus se compléter.
   *[rival] { $call } ne peut plus se compléter.
}
discard-under-call = { $who ->
    [you] Tu te défausses : { $card } ne change rien à l’annonce.
   *[other] { $name } se défausse : { $card } ne change rien à l’annonce.
}
continue = { $who ->
    [you] Tu poursuis { $call } avec { $card }.
   *[other] { $name } poursuit { $call } avec { $card }.
}
complete = { $who ->
    [you] Tu complètes { $call } avec { $card } et tu ramasses la pile{ for-points }.
   *[other] { $name } complète { $call } avec { $card } et ramasse la pile{ for-points }.
}
complete-why = Une annonce rapporte ses points quand sa dernière carte est jouée.
steal = { $who ->
    [you] Tu complètes { $call } avec { $card } et tu voles la pile{ for-points }.
   *[other] { $name } complète { $call } avec { $card } et vole la pile{ for-points }.
}
steal-why = Qui complète marque tous les groupes annoncés sur cette pile.
collect-why = Tous les groupes annoncés sur la pile comptent : ce coup récupère aussi { $count ->
    [1] l’annonce précédente
   *[other] les annonces précédentes
} { $who ->
    [you] de ton propre camp.
   *[other] du même camp.
}
given-why = { $call } comptait { $added } de la pile : le joueur suivant le vole donc avec la quatrième carte.
given-earlier = { $count ->
    [1] L’annonce précédente sur cette pile vient avec lui.
   *[other] Les { $count } annonces précédentes sur cette pile viennent avec lui.
}
double-why = { $group ->
    [mitten] { $call } a été annoncée sur une pile vide : le joueur suivant la vole avec la même valeur, et elle compte double.
   *[glove] { $call } a été annoncé sur une pile vide : le joueur suivant le vole avec la même valeur, et il compte double.
}

## Enjeux et menaces

stake = Enjeu : { $points } points.
stake-of = Enjeu : { $points } points, pour { $parts }.
could-outrank = { $calls } pourrait encore battre cette annonce.
a-higher = { $group ->
    [mitten] une { $name } plus haute
   *[other] un { $name } plus haut
}
or-of = { $rank ->
    [rA] { $first } ou d’as
   *[other] { $first } ou de { $ranks }
}
from-next = { $next ->
    [you] tu volerais la pile tout de suite
   *[other] le joueur suivant volerait la pile
}
could-double = Avec { $card }, { from-next } : { $group ->
    [mitten] double mitaine
   *[glove] double gant
}.
could-give = Avec { $rank ->
    [rQ] la
   *[other] le
} quatrième { $fourth }, { from-next } : gant donné.
you-could-outrank = Tu as en main de quoi surenchérir.
nothing-else = Rien d’autre ne peut battre cette annonce.
unbeatable = Plus rien ne peut battre cette annonce.
you-cannot-beat = Rien dans ta main ne peut battre cette annonce.

## Points

ten-of-diamonds = Le 10♦ vaut { $points } points à qui ramasse la pile.
ten-not-doubled = Le 10♦ ajoute { $points } points et n’est jamais doublé.
opening-groups = Règle maison : les groupes de la pile de départ comptent pour qui la ramasse en premier.
opening-glove = Trois cartes de même valeur y font un seul gant.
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
line = { $label } = { $points }
lines = Points : { $lines }.
marker = { $down ->
    [0] { $card } face visible
    [1] { $card } face visible sur une carte face cachée
   *[other] { $card } face visible sur deux cartes face cachée
}
markers = { $count ->
    [1] Marqueur à garder : { $markers }.
   *[other] Marqueurs à garder : { $markers }.
}
markers-short = { markers } Il manque des cartes dans la pile : on les prend au rebut, ou on note le pointage.
