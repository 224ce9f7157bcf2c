# follows 9390c0ef 2865e9d3
title = Les règles
# follows cd245cd9 342c68ff
aim = À la mitaine, tu marques des points en ramassant la pile avec deux, trois ou quatre cartes de même valeur. La partie se joue en { $target } points.
# follows 4312b8c3 154fd682
about-rulings = Chaque famille a sa façon de jouer. Là où nos sources sont muettes ou floues, nous avons tranché, et la règle porte la mention « notre convention ». Ces règles suivent ta table, et une ★ marque ce qu’elle fait autrement.
# follows 56b7b8df 7a7eff18
contents = Sommaire
# follows 42724ed9 66082866
to-contents = ↑ Sommaire
# follows 63e29482 f620b725
ruling = notre convention
# follows 6af31010 8f1bd0c7
own = ★ à ta table
# follows 2adb1b8f 2adb1b8f
from = { $count ->
    [1] Source { $sources }
   *[other] Sources { $sources }
}
# follows 0139328b 98343472
no-section = Les règles n’ont pas de section « { $text } ».

## Les règles

# follows 939bafa3 e32ed0b2
cards = Les cartes et les points
# follows b934269c 91f351eb
cards-deck = On joue avec les 52 cartes, sans jokers. De la plus haute à la plus basse, les valeurs sont **{ $ranks }**. La sorte ne compte pas, sauf pour le 10♦.
# follows 6681d9f9 d35f8cdf
cards-groups = Les points viennent des groupes de même valeur : une **mitaine** a deux cartes, un **gant** en a trois et un **chausson**, quatre. { $jacks_pay ->
    [more] Les groupes de valets valent plus.
   *[other] Les groupes de valets ont leur propre colonne dans le tableau.
}
# follows e8785668 3f982bbe
deal = Les joueurs et la donne
# follows 83e60db3 4f8007f4
deal-sides = À deux ou à trois, c’est chacun pour soi. À quatre, on forme deux équipes, les partenaires face à face. Le joueur à gauche du donneur commence, et on tourne dans le sens des aiguilles d’une montre.
# follows 4e0c4a99 2be0a75b
deal-packets = Le donneur fait deux fois le tour de la table et remet chaque fois un paquet de cartes à chaque joueur.
# follows 232d7762 253c9d0e
deal-opening = À la première manche seulement, le donneur retourne aussi deux cartes à chaque tour de table, juste avant de prendre son propre paquet. Ces quatre cartes forment la **pile de départ**, la dernière sur le dessus.
# follows 7ac5dcc9 2b1d38d8
deal-rounds = Quand toutes les mains sont vides, le même donneur donne la **manche** suivante. La **donne** finit quand toutes les cartes sont jouées.
# follows bceddb99 af1f085f
deal-pile-stays = La pile reste là d’une manche à l’autre. Le joueur à gauche du donneur commence chaque manche.
# follows 21412eac 7381938a
turn = Ton tour
# follows 488ef493 b1beba04
turn-one-card = Joue une carte de ta main sur la pile, avec ou sans annonce. Tu ne peux pas passer, et tu ne joues jamais deux fois de suite.
# follows 28e1b3c2 8569ab65
turn-discard = Une carte qui ne ramasse rien et n’annonce rien est une **défausse**. Elle devient la carte du dessus.
# follows 0f95f7d3 10d6b781
turn-taking = Quand tu ramasses la pile, tu la prends au complet. Le joueur suivant en commence une nouvelle.
# follows 5a31c9d9 17bbc9bd
match = La carte pareille
# follows 2a1ae734 5e2d62f1
match-top = Sans annonce en cours, joue une **carte pareille** à celle du dessus, de la même valeur, pour ramasser la pile. Sur une pile de deux cartes ou plus, ça ne compte pas comme un groupe.
# follows 991a5410 17606ba7
match-lying = { $opening_groups_score ->
    [on] Des cartes de même valeur qui traînent dans la pile ne rapportent rien, sauf un groupe parmi les quatre cartes de départ : il compte pour le premier qui ramasse la pile de départ.
   *[other] Des cartes de même valeur qui traînent dans la pile ne rapportent rien.
}
# follows 2f4d8378 81723d8b
clear-for-10 = Nettoyer pour 10
# follows 0f785e86 13c5dd71
clear-for-10-lone = Quand la pile n’a qu’une carte et qu’aucune annonce n’est en cours, une carte pareille **nettoie pour 10** : tu ramasses la pile et tu marques une mitaine, soit { $mitten ->
    [one] { $mitten } point
   *[other] { $mitten } points
}.{ $jack_clears_for_10 ->
    [on] { " " }Un valet sur une carte seule d’une autre valeur fait la même chose.
   *[other] { "" }
}
# follows d745850f 980f1dac
clear-for-10-jacks = Un valet sur un valet seul fait une mitaine de valets, qui vaut { $jacks ->
    [one] { $jacks } point
   *[other] { $jacks } points
}.
# follows d9f6026d 3cc3b98a
sweep = Balayer avec un valet
# follows b96b4cdf 27f2614c
sweep-jack = Sans annonce en cours, un valet **balaie** : il ramasse la pile, peu importe la carte du dessus. Un balayage ne compte pas comme un groupe.{ $jack_clears_for_10 ->
    [on] { " " }Sur une carte seule, il nettoie plutôt pour 10.
   *[other] { "" }
}
# follows 2cf81c62 434fd62b
sweep-idle = Un valet joué sur une pile vide reste là. Un valet retourné sur le dessus de la pile de départ ne fait rien non plus.
# follows 2ec4712e a187afdd
ten-of-diamonds = Le 10 de carreau
# follows 87b15f41 bd249d77
ten-of-diamonds-worth = { $ten ->
    [0] Le 10♦ est une carte comme les autres : il ne rapporte rien de plus.
   *[other] Ramasse une pile qui contient le 10♦, de n’importe quelle façon, et tu marques { $ten ->
        [one] { $ten } point
       *[other] { $ten } points
        } de plus. Il compte même si c’est la carte que tu viens de jouer.
}
# follows 75f0ae34 4a7528c7
ten-of-diamonds-once = { $ten_of_diamonds_doubles ->
    [on] Dans une double mitaine ou un double gant, le 10♦ compte deux fois lui aussi.
   *[other] Le 10♦ n’est jamais doublé.
}
# follows ee2893d0 0220ac16
calling = Annoncer
# follows 7c540ab1 2ad8c907
calling-may = Avec au moins deux cartes de même valeur en main, tu peux **annoncer** leur groupe et en jouer une. Rien ne t’oblige à annoncer.
# follows 6657a46c 9e101d4a
calling-exact = Une annonce est vraie et exacte. Elle compte toutes tes cartes de cette valeur, plus celles de la pile qui s’y [ajoutent](#/rules/adding).
# follows b63d5652 68abe114
calling-no-take = Une carte jouée avec une annonce ne ramasse rien, même si c’est une carte pareille ou un valet.
# follows 5699f953 756656a0
completing = Pendant une annonce
# follows e21b89ee 2a8a724b
completing-must = Après ton annonce, tu dois jouer cette valeur à chacun de tes tours, sans nouvelle annonce. Comme tu as ces cartes en main, l’annonce se règle toujours avant la fin de la manche.
# follows 88d3da49 db3d0923
completing-last = Ta dernière carte **complète** l’annonce : tu ramasses la pile et tu marques le groupe.
# follows 40cf82be a73fff4a
completing-locked = D’ici là, ni une carte pareille ni un valet ne ramassent la pile. Les autres peuvent seulement [surenchérir](#/rules/stealing), ou ramasser la pile avec un [double](#/rules/doubles) ou un [gant donné](#/rules/given-glove).
# follows 144a7ae8 d1d8212c
stealing = Surenchérir et voler
# follows 93781b7e 8ccbadbb
stealing-higher = Un autre joueur peut **surenchérir** avec une annonce plus haute. Un chausson bat toujours un gant, et un gant bat toujours une mitaine. À groupe égal, la plus haute valeur l’emporte.
# follows 83681105 8dc12b43
stealing-all = Le joueur qui complète son annonce ramasse la pile et marque **tous les groupes annoncés dessus**, chacun à sa pleine valeur. C’est un **vol**.
# follows fb5ba933 419300dd
stealing-released = Seule la plus haute annonce est en cours. Si la tienne est battue, tu joues de nouveau ce que tu veux. Tu ne peux plus la compléter, mais tu peux surenchérir avec un autre groupe.
# follows 78388abe 7f6a6de6
stealing-partners = { $partner_cannot_outrank ->
    [on] Tu ne peux pas annoncer pendant l’annonce de ton partenaire, même avec un groupe plus fort.
   *[other] Tu peux surenchérir sur ton partenaire. En complétant, tu récupères alors les deux annonces pour ton équipe.
}
# follows 46f10c49 fd366727
adding = Ajouter
# follows cb2f4b7a 7722a760
adding-top = Si tu as au moins deux cartes de la même valeur que celle du dessus, tu peux l’**ajouter** à ton annonce : deux en main font un gant, et trois, un chausson. Il te reste seulement les cartes de ta main à jouer. Une valeur déjà annoncée sur cette pile ne peut pas s’ajouter.
# follows 0dfa7c04 35f36d8e
adding-always = Si tu annonces, toutes les cartes qui peuvent s’ajouter comptent. Deux cartes de cette valeur ensemble sur le dessus comptent toutes les deux : deux en main font alors un chausson.
# follows 864cc826 f7edb626
adding-opening = Tant que la pile de départ n’a pas été ramassée, même à une autre manche, une paire parmi ses quatre cartes compte, même enterrée. Les deux autres cartes font un chausson.
# follows 4ea5a08b 07f2352c
adding-when = Tu peux ajouter une carte seule au lieu de nettoyer pour 10. Tu peux aussi ajouter pendant une annonce, si la tienne est plus haute.
# follows 16a21a15 f4c23c8f
given-glove = Donner un gant
# follows 9695e34a 83963d0a
given-glove-fourth = Si tu ajoutes pour faire un gant et que le joueur suivant joue aussitôt la quatrième carte, c’est un **gant donné**. Ce joueur vole la pile, et marque le gant et toutes les annonces précédentes.
# follows 75ae4066 b31393d4
given-glove-late = Jouée plus tard, la quatrième carte n’est qu’une défausse.
# follows 2369ee3c 072ddf62
given-glove-no-sock = Un chausson ne peut pas se donner : ses quatre cartes sont déjà comptées.
# follows 8a7bbd23 13586662
doubles = Les doubles
# follows ceff8379 229b796e
doubles-empty = Si une annonce est faite sur une pile vide et que le joueur suivant joue aussitôt cette valeur sans annoncer, il vole la pile et marque le groupe deux fois : c’est une **double mitaine** ou un **double gant**.
# follows e03e55de 86fd5593
doubles-no-sock = Il n’y a pas de double chausson, puisque les quatre cartes sont dans la même main.
# follows 0bb604e3 e977df40
doubles-missed = Si la pile n’était pas vide, ou si la carte ne vient pas juste après l’annonce, ce n’est qu’une défausse.
# follows d580eed6 c1993f2f
markers = Compter avec les marqueurs
# follows d0745845 ad6cce42
markers-keep = Quand tu ramasses une pile, garde quelques-unes de ses cartes comme **marqueurs** de tes points. Les autres vont au **rebut**, face cachée.
# follows e36287ea 1f0233f5
markers-faces = La carte face visible montre la valeur du groupe, et n’importe quelle carte peut servir face cachée. Un double gant se marque comme deux gants.
# follows 825de092 37205a21
markers-short = S’il manque des cartes dans la pile, comme toujours pour un double gant, prends-les au rebut ou note le pointage. Les marqueurs montrent le pointage, mais ne le changent jamais.
# follows 938e8d99 334a3c70
game = Gagner la partie
# follows 6acfd764 67fc1460
game-target = La partie se joue en **{ $target }** points.
# follows 8c16b0ad 65213ceb
game-leftovers = { $last_taker_gets_leftovers ->
    [on] Les cartes restées sur la pile à la fin d’une donne vont au camp qui a ramassé en dernier. Seul le 10♦ y rapporte des points. Si personne n’a ramassé, elles ne vont à personne.
   *[other] Les cartes restées sur la pile à la fin d’une donne ne comptent pour personne, pas même le 10♦.
}
# follows 4151efff 473441a2
game-checked = { $win_at_once ->
    [on] La partie finit dès le coup qui mène un camp à { $target } points ou plus, même au milieu d’une donne. D’ici là, la donne passe à gauche et on continue.
   *[other] On compare les totaux seulement à la fin d’une donne. Le plus haut gagne, s’il atteint { $target } points. S’il y a égalité en tête, ou si personne n’a { $target } points, la donne passe à gauche et on continue.
}
# follows 8671cdf9 6b6c21a2
real-table = À une vraie table
# follows 0e35ce45 8878c0b6
real-table-intro = Nous suggérons ces usages. Si tu veux, l’[arbitre](#/referee) peut tenir le pointage de ta table.
# follows 73edfee9 9b5f45fc
real-table-cut = On coupe pour savoir qui donne en premier : c’est la plus haute carte.
# follows fd0dc9e0 e3125fd8
real-table-fanned = La pile reste en éventail, à la vue de tous. Personne ne fouille dans le rebut.
# follows 76faae52 aa8080ff
real-table-spoken = Dis ton annonce en jouant sa carte. Dès que la carte suivante est posée, une annonce oubliée est perdue.
# follows ea166793 673928e5
real-table-void = Une annonce impossible à compléter est annulée et ne compte pour personne.
# follows fc591675 b4e12a30
real-table-count = Après chaque donne, additionne les marqueurs, note les totaux et brasse les 52 cartes.
# follows 4ecb30f8 13029db3
house-rules = Les règles maison
# follows acf28eea 94613a6e
house-rules-intro = Elles ne s’appliquent que si tout le monde est d’accord. Tu peux les combiner à ton goût. Nous n’avons pas de source pour les cinq dernières : quatre disent le contraire d’une de nos conventions, et l’autre est ton propre tableau des points.
# follows 00a9a560 d22d987b
house-rules-ace-high = **L’as est le plus fort.** L’ordre des annonces est { $aces_first }. Les valets gardent leurs points et balaient toujours.
# follows 2cd187fa 20407a52
house-rules-jack-clears = **Un valet nettoie pour 10.** Un valet sur une carte seule d’une autre valeur rapporte { $mitten ->
    [one] { $mitten } point
   *[other] { $mitten } points
}.
# follows 6bb2b9da cccd047f
house-rules-opening-groups = **Les groupes de départ comptent.** Le premier qui ramasse la pile de départ marque aussi chaque groupe parmi ses quatre cartes, sauf si ce groupe a été ajouté à une annonce. Sur pagat.com, c’est une règle de base. Notre source principale ne la donne pas.
# follows 9738eded b89b9935
house-rules-opening-glove = Avec cette règle, trois cartes de même valeur font un seul gant, et la carte qui ramasse la pile n’agrandit pas un groupe.
# follows 0fe7d082 761a5f48
house-rules-leftovers = **Le reste au dernier qui ramasse.** Après la dernière carte d’une donne, le camp qui a ramassé en dernier prend ce qui reste. Seul le 10♦ y rapporte des points.
# follows 213a3659 bab27c91
house-rules-partners = **Pas de surenchère sur son partenaire.** À quatre, on n’annonce pas pendant l’annonce de son partenaire.
# follows a3fb1289 9f8e0fec
house-rules-ten-doubles = **Le 10♦ compte double.** Dans une double mitaine ou un double gant, il compte deux fois lui aussi.
# follows 92522124 71126c7b
house-rules-at-once = **Victoire immédiate.** La partie finit dès le coup qui mène un camp à l’objectif.
# follows ae8e46f0 c1c3a458
house-rules-points = **D’autres points.** On donne une autre valeur à un groupe ou au 10♦. Nettoyer pour 10 rapporte autant qu’une mitaine. Les points ne changent jamais l’ordre des annonces.
# follows ed4ab136 ff69b5c4
house-rules-target = **Un autre objectif.** On s’entend sur une partie plus longue ou plus courte. La tienne se joue en { $target } points.

## Tableaux

# follows 4913c11e 3c38ddde
score-table = Tableau des points
# follows 56936733 e2968c22
scored = Tu marques
# follows d19c3f02 d19c3f02
points = Points
# follows 64d484a7 a7c04233
sized = { $score } ({ $count } cartes)
# follows cf3cca99 8ffe774a
of-jacks = En valets
# follows 67b2b9fe c0ea3c58
score = { $score ->
    [mitten] Mitaine
    [glove] Gant
    [sock] Chausson
    [double-mitten] Double mitaine
    [double-glove] Double gant
   *[ten-of-diamonds] 10♦
}
# follows 411668f0 c1952b4c
deal-table = Les cartes à donner
# follows 271f599d 9aa1f206
players = Joueurs
# follows 02877a90 3e6f1d1d
packet = Paquet
# follows b7cf8a0e c9eef91f
hand = Main
# follows 47c240e9 504ba726
rounds = Manches
# follows c099de5d ff1143b6
marker-table = Les cartes à garder
# follows b54dd68d 09f862c8
layout = Marqueurs
# follows 3c4d90e6 79d28306
laid-out = { $up ->
    [1] 1 carte
   *[other] { $up } cartes
} face visible{ $down ->
    [0] { "" }
   *[other] , { $up ->
        [1] sur
       *[other] chacune sur
    } { $down ->
        [1] 1 carte cachée
       *[other] { $down } cartes cachées
    }
}

## Sources

# follows 17bef833 17bef833
sources = Sources
# follows decbdcb8 603da210
source-article = « How to Play the French Canadian Card Game Mitaine », debitcardcasino.ca, 2019, et sa page complémentaire : la plupart des règles, et trois règles maison.
# follows 6d72571a 5acf39bc
source-pagat = pagat.com/fishing/mitaines.html : le tableau des points standard, et les groupes de la pile de départ, qui y sont une règle de base.
# follows 39e1bd26 0563aa0a
source-gamerules = gamerules.com : la partie en { $target } points.
# follows 0d6ed82b ce525c0d
source-ruling = Tout ce qui porte la mention « notre convention » est notre propre choix. Si ta famille joue autrement, entendez-vous avant de donner.

## L’aide-mémoire

# follows c04ed514 74ca887c
reference = Aide-mémoire d’une page
# follows ad913cf9 0db5442f
reference-title = La mitaine en une page
# follows e84a5013 9e5ff451
print = Imprimer
# follows 0e952908 4ef4fe3d
all-rules = Toutes les règles
# follows 826a1401 3e36ab49
dagger = † Notre convention, là où les sources sont muettes.
# follows 55e923a6 9e412cfe
star = ★ Diffère des règles standard.
# follows f37ae11a 0dd98b15
brief-cards = 52 cartes, dans l’ordre **{ $ranks }**.{ $ace_high ->
    [on] ★
   *[other] { "" }
} { $ten ->
    [0] La sorte ne compte pas.
   *[other] La sorte ne compte que pour le 10♦, qui rapporte au joueur qui le ramasse.
}
# follows 87e2e93d d84f0ad2
brief-markers = Prends tes marqueurs dans la pile ramassée. S’il en manque, prends-les au rebut.† Un double gant se marque comme deux gants.†
# follows 8aa137f1 891f4f89
brief-deal = À quatre, on joue en deux équipes. Donne deux paquets à chacun. À la première manche, retourne deux cartes avant chaque paquet du donneur : c’est la **pile de départ**. On commence à gauche du donneur, dans le sens horaire. La pile reste d’une manche à l’autre.†{ $opening_groups_score ->
    [on] { " " }Un groupe parmi les quatre cartes de départ compte pour le premier qui ramasse, sauf s’il a été ajouté.★
   *[other] { "" }
}
# follows 2c7cbbff 57cc6500
brief-turn-title = Sans annonce en cours
# follows 047304f8 e7a1c719
brief-turn =
    Joue une carte sur la pile.

    - **Nettoyer pour 10 :** ramasse une carte seule avec sa pareille, et marque une mitaine.{ brief-jack }
    - **Balayer :** un valet ramasse la pile, sauf si elle est vide.†
    - **Carte pareille :** la même valeur que le dessus ramasse la pile.

    Ces deux derniers coups ne font pas de groupe. Toute autre carte est une défausse.
# follows c07ab1c9 4a804a80
brief-calling = Avec au moins deux cartes de même valeur, tu peux les annoncer toutes† et en jouer une. Joue cette valeur à chaque tour : la dernière carte ramasse la pile et marque. Pendant une annonce, ni une carte pareille ni un valet ne ramassent la pile.
# follows 5fa0eacd 8a7f03f5
brief-stealing = Surenchéris avec un plus gros groupe, ou un groupe égal de plus haute valeur. L’annonce battue ne tient plus.† Celui qui complète marque **toutes les annonces de la pile**.{ $partner_cannot_outrank ->
    [on] { " " }Jamais de surenchère sur son partenaire.★
   *[other] { "" }
}
# follows 97549f48 6e6b2630
brief-adding = Avec au moins deux cartes en main, ton annonce compte celle du dessus si elle a cette valeur, pas encore annoncée sur cette pile. Deux cartes sur le dessus comptent,† tout comme une paire parmi les quatre cartes de la pile de départ, tant qu’elle n’est pas ramassée.†
# follows 80b286a4 3883f287
brief-given-glove = Juste après un gant fait en ajoutant, le joueur suivant peut ramasser la pile et toutes ses annonces avec la quatrième carte.
# follows 6ee7df2b 21d33792
brief-doubles = Juste après une annonce sur une pile vide, le joueur suivant peut jouer cette valeur, ramasser la pile et marquer le groupe deux fois. { $ten_of_diamonds_doubles ->
    [on] Le 10♦ aussi compte deux fois.★
   *[other] Le 10♦ n’est pas doublé.†
}
# follows 01ec67e8 0fd1e881
brief-game = { $last_taker_gets_leftovers ->
    [on] Les cartes restées après la dernière manche vont au dernier qui a ramassé : seul le 10♦ compte.★
   *[other] Les cartes restées après la dernière manche ne comptent pas.†
} { $win_at_once ->
    [on] Le camp qui atteint { brief-target } gagne aussitôt.★ D’ici là, la donne passe à gauche.†
   *[other] À la fin d’une donne, le plus haut total gagne s’il atteint { brief-target }. Sinon, ou à égalité, la donne passe à gauche.†
}
# follows 49ec15f4 49ec15f4
brief-target = **{ $target }**{ $other_target ->
    [on] ★
   *[other] { "" }
}
# follows 83f4adfb 9329a482
brief-jack = { $jack_clears_for_10 ->
    [on] { " " }Un valet sur une carte seule fait de même.★
   *[other] { "" }
}
