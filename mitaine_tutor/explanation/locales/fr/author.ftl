# follows 18e34db6 b7577b24
in-step = Étape « { $text } » : { $cause }
# follows e0b92b08 8176da00
in-cell = { $file }, cellule { $cell }. { $cause }
# follows e5c3e2e1 71ace5a1
not-a-notebook = { $file } ne se lit pas comme un carnet. Ouvre-le dans JupyterLab et enregistre-le de nouveau.
# follows ef2e6e5f 59f15a5e
id-twice = { $file } a deux étapes nommées « { $text } ».
# follows 374bae17 5202b7b0
bad-id = Un identifiant compte au plus 60 lettres, chiffres et traits d’union.
# follows dfb028ff b045a6f8
not-a-list = { $name } doit être une liste, entre crochets.
# follows 30c696d6 019c9969
not-text = { $name } demande du texte : une chaîne, ou Text("anglais", "français").
# follows feb756ff 75d5387a
not-a-goal = goal doit être un objectif, comme goal.score(10).
# follows 90297f2b ad82248c
no-such-kind = « { $text } » n’est pas un type de coup. Les types sont { $kinds }.
# follows bfb9071d e3ee9a3b
not-learners-turn = Après les premiers coups, ce doit être au tour de l’élève, à la place { $seat }, avec une carte à jouer.
# follows 562750bf b1966980
already-met = L’objectif « { $goal } » est atteint avant le premier coup.
# follows a16c616e bd203b2d
out-of-reach = Aucune façon de jouer n’atteint l’objectif « { $goal } ».
# follows 7e8d5cf6 774ddd82
reply-not-held = Aucun autre joueur n’a la carte de la réplique { $move }.
# follows 775c8f51 68e73251
not-a-mistake = « { $text } » figure parmi les erreurs, mais c’est une bonne réponse, ou on ne peut jamais l’essayer.
# follows 2c91825e 04823d06
predict-moves = Les coups de moves doivent être permis, et seul le dernier peut ramasser la pile.
# follows 5edf9182 0f84e40f
predict-answers = mistakes doit offrir au moins une mauvaise réponse : (place, points), ou None pour personne.
# follows e6003407 a24ac6a9
not-an-option = La réponse « { $text } » ne figure pas dans options.
# follows 91d3f3e8 9cfc2ecf
too-wide = Il y a plus de { $limit } positions à examiner. Donne moins de cartes, ou fixe turns.
# follows 0f320257 4c09a40f
no-such-ask = « { $text } » n’est pas un type d’exercice. Les types sont { $asks }.
# follows 677a4caf 9840c499
not-posable = La question « { $text } » n’a pas de sens dans cette position.
