# follows 7b998907 105950cc
title = Départ rapide
# follows da455337 da9c4200
skip = Je sais jouer
# follows f825a24f fe64ac58
hand = Une petite main
# follows 7b6e40b1 1f70987e
hand-intro = Joue une main contre le débutant. Une fois la pile ramassée, le suivant **entame** : sa carte est seule.
# follows 98c104fe d00db4c1
hand-task = Joue tes cinq cartes, juste pour le plaisir.
# follows fae78017 4518e6ad
hand-over = Ça finit { $own } pour toi, { $theirs } pour le débutant. Les gros points viennent des paires : c’est la suite.
# follows 8c98922d deef7a53
game = Place à une vraie partie
# follows 768b957b ae9ab608
game-deal = Tu reçois { $cards } cartes à la fois. Après { $rounds } mains, il n’en reste plus : la donne est finie.
# follows 6bfee1a1 ba3b02a5
game-target = Quand une donne finit et que quelqu’un a { $target } points ou plus, le plus haut total gagne.
# follows 34f36fb8 37c4428a
game-coach = Le coach nomme chaque règle quand elle se présente, et t’avertit avant un coup qui coûte cher.
# follows 13c46db9 b5b9223b
deal = Donne les cartes
# follows e1201720 02bc3c14
rule-match = Carte pareille : la même valeur que le dessus ramasse la pile.
# follows 7fdfe0b3 cbbf3869
rule-clear-for-10 = Nettoyer pour 10 : ramasser une carte seule avec sa pareille{ $clearing ->
    [jacks] {" "}ou un valet
   *[match] {""}
} paie { $mitten }.
# follows 6572831e aeed93f3
rule-sweep = Balayer : un valet ramasse la pile.
# follows 4d400b3a bf948906
rule-call = Annoncer : il faut ensuite jouer le reste du groupe.
# follows 2d1ad1aa 7f7d28fe
rule-protected = Pendant une annonce, ni une carte pareille ni un valet ne ramassent.
# follows 881cfce7 fbc8ac35
rule-glove = Gant : trois cartes pareilles, pour { $glove }. Il bat toutes les mitaines.
# follows 85a1e5b5 a01df70d
rule-sock = Chausson : quatre cartes pareilles, pour { $sock }. Il bat tous les gants.
# follows 21d5e798 3daafa23
rule-complete = Compléter : la dernière carte annoncée ramasse la pile et les points.
# follows 00d6860d 66badb7e
rule-outrank = Surenchérir : une annonce plus forte remplace l’autre.
# follows eb9f92a7 db8757d0
rule-steal = Voler : celui qui complète marque toutes les annonces de la pile.
# follows adf19c22 a084c0ed
rule-add = Ajouter : des cartes de la pile comptent dans l’annonce.
# follows 91c4b4fb e8664035
rule-opening-pair = Une paire de la pile de départ s’ajoute, même enterrée.
# follows a7e1a0e9 8d0da02e
rule-given-glove = Gant donné : la quatrième carte, jouée tout de suite, vole un gant fait en ajoutant.
# follows 5df98cdc 04f4732b
rule-double-mitten = Double mitaine : annoncée sur une pile vide et prise aussitôt, elle compte double.
# follows 104d4731 f3d09d97
rule-double-glove = Double gant : annoncé sur une pile vide et pris aussitôt, il compte double.
# follows bc42220c f68e8e3b
rule-jack-groups = { $jacks ->
    [lower] Les valets ont leurs propres points :
   *[highest] Les valets, les plus forts, ont leurs propres points :
} mitaine { $jack_mitten }, gant { $jack_glove }, chausson { $jack_sock }.
# follows 8015a142 9062a9e3
rule-ten-of-diamonds = Le 10♦ rapporte { $ten_of_diamonds } à celui qui le ramasse.
# follows e8596dbd d04cec5c
game-at-once = Le premier à atteindre { $target } points gagne.
# follows 4e07e338 57a65afd
hand-won = Tu gagnes la main!
# follows 799fb448 32746829
hand-tied = La main finit à égalité.
# follows da115fd7 fd7c9766
hand-lost = Le débutant gagne cette main.
# follows 40dfdcaa dbf5b06e
real-cards = Vraies cartes
# follows 6680987b 5c456ff2
real-offer = Bientôt une partie avec de vraies cartes? Vois la donne, les marqueurs et les équipes.
# follows c7207352 1e74f423
real-take = Prends cinq minutes
# follows d2fc9264 cf82c0dd
real-ready = Tu sais donner et compter les points avec de vraies cartes.
# follows dc7c4258 dbe8c792
real-referee = Arbitre
