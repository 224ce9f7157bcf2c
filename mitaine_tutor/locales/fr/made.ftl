## Un exercice tiré d’un moment d’une donne

# follows 7198280e 390f7132
make = En faire un exercice
# follows f7cfb1b8 6e273162
make-any = Faire d’un tour un exercice
# follows 3b64fd6a d6b2a072
goal = Le but
# follows 927d69d2 f9efff68
task = La consigne, dans tes mots (facultatif)
# follows 23c38236 2b6104ed
one-move = L’élève joue un seul coup, et lit le but sous ta consigne. Tout coup qui l’atteint est bon.
# follows 3351361d 5b23315e
filled = La feuille de partie ne montre pas toutes les cartes en main. Les autres ont été ajoutées.
# follows c6b5b8a6 cad81baf
no-goal = Ici, aucun but ne peut être à la fois atteint et raté. Reviens en arrière, et choisis un autre moment.
# follows ab699b08 c1601ae9
ready = Ton exercice
# follows ea7ef4c1 8b4987d3
set = Le donner en devoir
# follows f261bd38 3c1a2248
try = L’essayer
# follows 48fa9dc3 5b34bf9e
change = Le modifier
# follows 90986131 2a176071
project = Son code QR
# follows b5e8890e dc10fa49
for-notebook = Pour un carnet
# follows 55beb8b9 61efd8fa
cell = Colle ceci dans une cellule de code
# follows eeab6495 b92e77c9
copy-cell = Copier la cellule
# follows b1f54f3d b5aa482e
copied = Copié.
# follows 1d64d213 abc69052
exercise = Exercice
# follows a3c72317 c17ded0b
exercises = Tes exercices
# follows 414378b7 78e2a0e5
named = Exercice : { $task }
# follows 7e8fdf84 f218e76d
numbered = Exercice { $id }
# follows 34a2a3a5 21dbe4a2
count = { $count ->
    [one] { $count } exercice
   *[other] { $count } exercices
 }
# follows 8695c159 91dd7837
take-out = Retirer
# follows 47e5be88 bf116dd2
too-many = Un devoir contient au plus { $most } exercices. Termine celui que tu prépares, puis donne cet exercice dans un autre.
# follows 1824636a b1dbfd2b
damaged = Ce lien ne contient pas d’exercice jouable. Redemande-le.

## Les buts

# follows 55a93cfe be62abcd
goal-take = Ramasse la pile.
# follows 973797c5 7d1fc654
goal-score = Marque au moins { $points } points avec ce coup.
# follows db10d9f4 f7075064
goal-sound = Joue un bon coup, d’après ce que tu vois.
# follows b0dac4b9 c29308a0
goal-best = Trouve le coup qui rapporte le plus, net, d’ici la fin de ces mains.
# follows 26656644 fa5c5419
goal-make = { $kind ->
    [clear-for-10] Nettoie la pile pour 10.
    [sweep] Balaie la pile avec un valet.
    [match] Joue une carte pareille à celle du dessus.
    [call] Fais une annonce.
    [add] Fais une annonce qui compte une carte de la pile.
    [outrank] Fais une surenchère.
    [continue] Continue ton annonce.
    [complete] Complète ton annonce.
    [steal] Vole la pile.
    [given-glove] Prends le gant qu’on te donne.
    [double-mitten] Fais une double mitaine.
    [double-glove] Fais un double gant.
   *[discard] Jette une carte.
 }
# follows 3edc92d6 c37381dd
goal-safe-from = { $kind ->
    [match] Ne laisse à l’autre aucune carte pareille à jouer, peu importe sa main.
    [steal] Ne laisse à l’autre aucun vol, peu importe sa main.
    [outrank] Ne laisse à l’autre aucune surenchère, peu importe sa main.
   *[given-glove] Ne donne aucun gant à l’autre, peu importe sa main.
 }
