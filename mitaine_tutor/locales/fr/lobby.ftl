# follows 0ca79dc9 34a48514
opponents = Choisis ton adversaire
# follows 677faeeb 40b8d200
others = Autres façons de jouer
# follows 0df547f2 2b3c3cfa
new-game = De deux à quatre joueurs, seul ou en équipes
# follows 5da73bfc 9af965a8
passed = Avec d’autres, sur cet appareil
# follows 33ed6968 5eae4a2e
referee = Il compte les points pendant que tu joues avec de vraies cartes
# follows a31d8213 06636028
sandbox = Place les cartes que tu veux, et essaie des coups
# follows e7592dd7 518106fb
friend = Envoie un lien, et joue en ligne
# follows 64138cfc 5549762a
code = { $tables ->
    [0] D’un ami ou d’un prof
    [one] Ou retourne à ta table
   *[other] Ou retourne à une de tes { $tables } tables
 }
