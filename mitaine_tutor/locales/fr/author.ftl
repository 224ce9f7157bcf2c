# follows 18e34db6 b7577b24
in-step = Étape « { $text } » : { $cause }
# follows e0b92b08 8176da00
in-cell = { $file }, cellule { $cell }. { $cause }
# follows e5c3e2e1 71ace5a1
not-a-notebook = { $file } ne se lit pas comme un carnet. Ouvre-le dans JupyterLab et enregistre-le de nouveau.
# follows f5d9293c 6118a3f1
id-twice = La leçon a deux étapes nommées « { $text } ». Donne un autre identifiant à celle-ci.
# follows 8aee9065 74a14ac2
bad-id = Un identifiant compte au plus 60 lettres, chiffres et traits d’union, entre guillemets et sans espace, comme "premier-coup".
# follows dfb028ff b045a6f8
not-a-list = { $name } doit être une liste, entre crochets.
# follows 30c696d6 019c9969
not-text = { $name } demande du texte : une chaîne, ou Text("anglais", "français").
# follows 3ceb4b12 6c7674f9
not-a-goal = goal doit être un objectif, avec ses parenthèses, comme goal.take() ou goal.score(10). Relies-en plusieurs avec & ou |.
# follows 90297f2b ad82248c
no-such-kind = « { $text } » n’est pas un type de coup. Les types sont { $kinds }.
# follows 11be9a81 f3795f7e
not-learners-turn = Après les premiers coups, ce doit être au tour de l’élève, à la place { $seat }, avec une carte à jouer. La place 0 commence : change seat, ou first.
# follows dd8ef4ac 66201ce1
already-met = L’objectif { $code } est atteint avant le premier coup. Demandes-en plus.
# follows 8baf7bc5 4ba94bde
out-of-reach = Aucune façon de jouer n’atteint l’objectif { $code }. Change les cartes, l’objectif, turns ou replies.
# follows 98dd852d de9d107e
reply-not-held = Aucun autre joueur n’a la carte de la réplique { $move }. Ne mets dans replies que les coups des autres.
# follows f4a32953 33cbbc50
not-a-mistake = « { $text } » figure parmi les erreurs, mais c’est un bon coup, ou on ne peut jamais l’essayer. Enlève-le, ou réduis turns si on peut encore gagner au tour suivant.
# follows 49c2a559 44856423
predict-moves = moves doit donner au moins un coup, et seul le dernier peut ramasser la pile. Mets les prises précédentes dans first.
# follows 5edf9182 0f84e40f
predict-answers = mistakes doit offrir au moins une mauvaise réponse : (place, points), ou None pour personne.
# follows 997dfa30 5207b1b7
not-an-option = La réponse { $text } ne figure pas dans options : { $options }. Ajoute-la, ou écris l’une de celles-là.
# follows 91d3f3e8 9cfc2ecf
too-wide = Il y a plus de { $limit } positions à examiner. Donne moins de cartes, ou fixe turns.
# follows 0f320257 4c09a40f
no-such-ask = « { $text } » n’est pas un type d’exercice. Les types sont { $asks }.
# follows e8d53b62 db2b5d39
not-posable = La question « { $text } » n’a pas de sens dans cette position. Change ask, ou les coups de first.
# follows 832a1bb7 1e1b2411
id-first = Commence par l’identifiant de l’étape, puis nomme chaque champ : { $kind }("mon-id", task="…", …).
# follows 7199bb92 0e343184
misspelt = Il n’y a pas de champ « { $text } ». Écris { $name }.
# follows b377e70c 7615b8d6
no-such-field = Ce type d’étape n’a pas de champ « { $text } ». Ses champs sont { $names }.
# follows 3447c818 1c98ece2
missing = { $kind } demande le champ { $name }. Ajoute { $name }=…
# follows 166d6d45 7c53e738
not-a-flag = { $name } doit être True ou False, sans guillemets.
# follows 071a8611 5f3a82dd
not-a-number = { $name } doit être un nombre entier, sans guillemets.
# follows 641431bd fa404e92
not-replies = mistakes doit donner ta réponse à chaque erreur, entre accolades : { "{" }erreur{ ":" } "Pourquoi."{ "}" }.
# follows 44b7e1da 74aeb062
no-hands = Cette étape demande des cartes. Ajoute hands, comme hands=["8C 2D", "3H 4H"].
# follows 7e88c24a 7c5e614a
not-a-position = deal doit être une position, comme Position.deal(players=2, seed=1).
# follows 59bfe2aa 38ab36a3
deal-and = deal place déjà toutes les cartes. Enlève { $name }, ou enlève deal.
# follows 828ab50e c68bbc6b
in-move = Le coup { $number } de { $name } revient à la place { $seat }, qui a { $hand }. { $cause }
# follows c5372cc6 afc68f06
and-or = Relie les objectifs avec & ou |, et non « and » ou « or » : goal.take() & goal.score(10).
# follows d62b44d4 059507ed
no-such-goal = goal.{ $text } n’existe pas. Les objectifs sont { $names }. Pour un type de coup, écris goal.make("steal").
# follows aa3cfd21 a01c3049
goal-arguments = Écris cet objectif ainsi : goal.{ $name }({ $name ->
    [make] "steal", "complete"
    [safe_from] "clear-for-10"
    [score] 60
    [concede] 0
   *[other] {""}
}).
# follows 4ee65fe5 cf4bd991
best-of-three = goal.best() vaut pour deux ou quatre joueurs. À trois, écris goal.score(…) ou goal.concede(…).
# follows 08257afc e1b76199
no-turns = turns doit valoir 1 ou plus. Enlève-le pour jouer le reste de la main.
# follows 4b7aae52 00de41ad
no-such-mistake = Dans mistakes, « { $text } » n’est ni un coup ni un type de coup. Écris par exemple "8C" ou "{ $name }".
# follows 64cff588 abf238c0
right-answer = « { $text } » figure parmi les erreurs, mais c’est la bonne réponse. Enlève-la : elle est offerte d’office.
# follows 7bf10613 d668c5ad
answer-failed = answer a échoué : { $text }. Écris la bonne option, ou une fonction de la position : { "lambda position: …" }
# follows 80e15668 dd157e0c
bad-options = options doit offrir au moins deux réponses différentes, comme [10, 50, 60] ou ["Oui", "Non"].
# follows fd41d393 d0f3d7d7
no-effect = { $name } n’a aucun effet sur cette question. Enlève-le.
# follows 20d6b619 63d49301
no-such-role = unsaid ne peut pas taire « { $text } ». Choisis parmi { $names }.
# follows 9ea9fe32 c85c42b8
not-rules = rules doit être un Rules, comme Rules(target=1000) ou Rules(ace_high=True).
# follows 7ab18326 f0551a64
no-such-rule = Dans mentions, « { $text } » n’est ni une règle maison ni une case du tableau des points. Choisis parmi { $names }.
# follows e6626906 8b0000f8
not-numeric = Sans options, l’élève tape un nombre, et { $text } n’en est pas un. Écris 12, 0.25 ou Fraction(1, 4), ou ajoute options.
# follows 2694b3ac 3005f7a4
bad-tolerance = tolerance doit être un nombre, 0 ou plus, comme 0.005.
# follows cefcd547 69adf6a1
no-answer = L’ensemble des réponses est vide. Mets-en au moins une.
# follows 3e541207 aa0a8f15
not-a-widget = widget doit être un ipywidget, avec ses parenthèses, comme IntSlider() ou CardPicker().
# follows fd412fe6 5e5798c1
no-value = Un { $text } n’a pas de value à vérifier. Donne le widget que l’élève règle, et affiche les autres avant, avec display(…).
# follows e42142d6 896c0299
not-a-check = check doit être une fonction de la valeur du widget, comme lambda value{ ":" } value == 4.
# follows f090998f a0360217
check-failed = check a échoué : { $cause }
# follows a87e0bd9 ed01dff8
check-gave = check a donné { $text }. Il doit renvoyer True, False, ou une phrase qui dit ce qui ne va pas.
# follows f7c6f909 454fc209
answer-refused = Le widget refuse la réponse : { $cause }
# follows cfcdc704 0011c2c9
answer-fails = La réponse { $text } ne passe pas check, qui la reçoit du widget sous la forme { $held }. Change answer, check ou les bornes du widget.
# follows 5d9ca109 fa757b70
start-passes = La valeur de départ du widget, { $text }, passe déjà check. Fais-le partir d’ailleurs.
# follows 9bd9eeb3 a2fea63f
fails-at-start = L’élève qui appuie tout de suite sur Vérifier, avec la valeur { $text }, obtient une erreur : { $cause }
# follows ad019840 6dc4fe8e
not-a-make = make doit être une fonction qui prend rng et renvoie une étape, autre qu’un Exam ou un Varied.
# follows 52e38ce5 a93cdfb8
make-failed = make a échoué : { $cause }
# follows ffadfb9c d3b83a9f
in-draw = Avec random.Random({ $seed }) : { $cause }
# follows 441d40f7 513909fe
own-chance = Le même rng a donné deux étapes différentes, donc recharger la page changerait la question. Ne tire qu’avec rng : rng.choice(…), pas random.choice(…).
