# follows c8937622 d12d075e
title-mix = Casse-têtes
# follows bb1f6781 30dbdce2
title-puzzle = Casse-tête
# follows 3d7d9e32 767725eb
title-daily = Casse-tête du jour
# follows 396ad48c 86d3e268
title-streak = Série
# follows 940d552f 176e3b61
title-retry = Mes erreurs à refaire
# follows db17d018 b11b61bc
title-themes = Thèmes
# follows 16ef2534 8f036199
title-strength = Mes forces
# follows ea470cef da85a96c
title-worksheet = Feuille d’exercices de mitaine
# follows 5f88f3eb e9174bb2
about = { $kind } · niveau { $level } sur 5
# follows d4d0a811 732bdb04
taken = { $who ->
    [you] Tu ramasses
    [opponent] L’adversaire ramasse
    [partner] Ton partenaire ramasse
   *[other] { $name } ramasse
}
# follows e3e0165b 2dae0687
gone = Déjà sorties ({ $count })
# follows 23881b68 e68b8958
moves = Coups joués
# follows ef6b68e1 025b0c98
watch-first = Regarde les coups, ou avance un coup à la fois. Tu réponds à la fin.
# follows 06800ce2 08dc461a
how-to-type = Tu peux écrire une somme, comme 50+10.
# follows 38d97e9a bcefb776
none-kept = Pas encore de marqueur
# follows d19c3f02 d19c3f02
points = Points
# follows 131dfa40 abec18d0
pick-one = Choisis au moins un coup : il y a toujours une carte permise.
# follows c536f565 8fbf0eaa
keep-one = Garde au moins une carte : ce coup a marqué des points.
# follows c5527144 48501632
check = Vérifier
# follows 9bb518f4 6267909a
choices = Voir les choix
# follows 2a42c799 2a42c799
solution = Solution
# follows 3ea05210 52446d74
skip = Passer
# follows 22e3f6a2 694e256d
next = Casse-tête suivant
# follows 4486f6d5 17120654
again = Réessayer
# follows 3bab231d 57a43c24
share = Copier le lien
# follows 584ad972 901aa488
review = Leçon : { $title }
# follows e18b0fb0 8315fd94
show-best = Voir la meilleure suite
# follows 6c986312 6e660b75
show-refutation = Voir la réplique
# follows 55bf1159 30946183
worked = Le pointage, ligne par ligne
# follows 233a7515 06a18348
column-move = Coup
# follows 4be2b067 ce4abe22
column-what = Pour
# follows 92723a0b 92723a0b
column-points = Points
# follows bf9b5d98 305abe58
themes = Thèmes :
# follows 73f26e91 413a820f
back = Reculer
# follows 48fbde63 9a3d42c8
forward = Avancer
# follows 82de5732 6ef6b4df
end = Fin
# follows d063a2c6 1d7ba729
watch = Lecture
# follows 1f26ed09 7233f789
watch-again = Revoir
# follows 4e542e6f 4e542e6f
pause = Pause
# follows bcc61ee4 8b020d1a
streak = Série : { $count }. Ton record : { $best }. La difficulté monte, et une erreur y met fin.
# follows 2e5185ff 4b3173f3
streak-over = Ta série s’arrête à { $count }. Ton record : { $best }.
# follows c445c448 88d8b870
new-streak = Nouvelle série
# follows c6834f1c 79350d83
daily = { $day } : { $result ->
    [right] tu l’as réussi. Il y en a un nouveau chaque jour.
    [wrong] tu l’as manqué. Il y en a un nouveau chaque jour.
   *[open] le même casse-tête partout où l’on suit ces règles.
}
# follows 65c8f46d a4b08b38
nothing-to-retry = Rien à refaire. Un casse-tête manqué t’attend ici jusqu’à ce que tu le réussisses du premier coup.
# follows 63ba18c3 4419c187
to-mix = M’entraîner
# follows a2d7c3d2 8d5a3b01
no-theme = Il n’y a pas de thème « { $text } ».
# follows 309bc77d f2c8bbfd
no-date = « { $text } » n’est pas une date. Écris-la comme 2027-01-31.
# follows b6f43ee7 49562dd1
no-daily = Il n’y a pas de casse-tête du jour pour { $text } : ils vont de l’an 2000 à aujourd’hui.
# follows aa808927 f0362a9f
place = Casse-tête { $number } sur { $count }
# follows 0c162fbb cbd7b310
every-rule = Inclure les règles que je n’ai pas vues
# follows 1a853f12 8f0fe917
already-solved = Tu l’as déjà réussi : tu peux regarder sans rien perdre.
# follows 30c711ea 616ed7ef
stays = Il reste dans « À refaire » tant que tu ne le réussis pas du premier coup.
# follows 59e54ee4 45f547cc
to-summary = Voir mon résultat
# follows 9a369053 e8a3c281
result = { $right } sur { $count }{ $skipped ->
    [0] {""}
    [one] , et tu en as passé un
   *[other] , et tu en as passé { $skipped }
}
# follows 66886c15 eb4bb468
improved = Tes progrès
# follows 7c3ebd51 2fcc4ec9
none-improved = Pas de progrès cette fois-ci.
# follows 15ced13b 9210547a
gain = de { $before } à { $after }
# follows 9ce19e96 edeb4646
gain-new = nouveau, { $after }
# follows e775a1d9 7dd1cb54
gain-level = niveau { $level } atteint
# follows 31584c62 68825f79
tomorrow = À revoir demain
# follows 62b0dbf0 19a95224
none-due = Aucun thème à revoir d’ici là.
# follows d2097e70 25984edd
more-themes = { $count } autres thèmes
# follows 9b973eb0 e861ef0d
retry-missed = { $count ->
    [one] Reprendre mon erreur
   *[other] Reprendre mes { $count } erreurs
}
# follows e96da322 5798e47d
new-set = Un autre lot
# follows df9c5b54 9996c745
by-theme = Par thème
# follows 2bf58f89 5359fe99
by-kind = Par type de question
# follows 3b69e489 81c4996e
done-of = { $done } sur { $count }
# follows 56efcc03 84e8a2dd
about-clear-for-10 = Ramasse une carte seule avec sa pareille.
# follows 082c9587 8d7a6627
about-match = Joue la même valeur que la carte du dessus.
# follows 7f786927 c065d28e
about-complete = Joue ton annonce jusqu’au bout et ramasse la pile.
# follows 35b5a6f8 773228dd
about-calling = Ce que tu peux annoncer, et ce qu’il te reste à jouer.
# follows d0c637bb d1e429e8
about-sweep = Ramasse la pile avec un valet.
# follows ba2d4610 6c4fc0e6
about-outrank = Annonce plus haut que l’annonce en cours.
# follows a09405ff cd1ab4f6
about-steal = Marque l’annonce d’un autre en plus de la tienne.
# follows c19ffa8f ceddb7d2
about-double-mitten = Réponds à une mitaine annoncée sur une pile vide.
# follows 9312913d e9faa60f
about-double-glove = Réponds à un gant annoncé sur une pile vide.
# follows 7c826c12 9a515a92
about-jack-groups = Ils ont leurs propres points.
# follows 11f987ce a216acaf
about-ten-of-diamonds = Il rapporte au joueur qui le ramasse.
# follows e6bc87ef 141d16f6
about-traps = Des coups qui ont l’air payants, mais ne valent rien.
# follows 073fc163 3e54ed71
about-add = Compte des cartes de la pile dans ton annonce.
# follows 68ba97b2 2ab45923
about-given-glove = Avec la quatrième carte, vole un gant fait en ajoutant.
# follows 0b332adb c5a3c9ea
about-opening-pair = Une paire dans la pile de départ fait un demi-chausson.
# follows a23b4307 14a1d6ba
about-multiple-steals = Trois annonces ou plus sur une même pile.
# follows fda8b70c 5a19766f
about-three-players = Chacun joue pour soi.
# follows 8710802c 309d9dd7
about-partners = Quatre joueurs, deux pointages.
# follows a560251d 37d627b7
about-decide = Les autres mains sont cachées. Quelle carte joues-tu?
# follows 24b8d0d0 3ff1452c
about-unseen = Regarde passer les cartes, puis dis combien il en reste hors de vue dans un rang.
# follows a44da0f1 5b9d9457
about-count = Regarde quelques coups, puis dis ce que chaque camp a marqué.
# follows abaf8c74 f24d49cb
about-name = Dis comment s’appelle le dernier coup.
# follows 032b5843 fafb7d2a
about-legal = Choisis tous les coups permis.
# follows f494bc39 9fd78ed9
about-best = Toutes les mains sont visibles : trouve la meilleure suite.
# follows 772bc717 aa3a5cc5
about-markers = Lis les marqueurs, ou place-les.
# follows 4a160792 51ae0068
about-odds = Compte les cartes hors de vue et mesure le risque.
# follows b40330a2 e8741f9e
no-history = Réponds à quelques casse-têtes, et tu verras ici ta force dans chaque thème.
# follows 29227025 a88e3601
figure-answered = Casse-têtes faits
# follows c1a75239 f28ce789
figure-right = Réussis du premier coup
# follows 6279f4a9 5d1e9194
figure-level = Niveau
# follows 2a3d9b1d 0a467ede
figure-best-streak = Meilleure série
# follows 8f208ec7 10196be2
work-on = À travailler
# follows 121c78d5 f6557fc7
strength = Force par thème
# follows 717aa5ad 4e244b9a
strength-is = Chaque barre montre ton taux de réussite aux { $recent } derniers casse-têtes de ce thème, au premier essai.
# follows ed865579 563f34b3
not-tried = pas encore essayé
# follows f6a22fd1 013dca2c
recent = { $right } sur { $count }{ $due ->
    [1] , à revoir
   *[other] {""}
}
# follows 687e870a e1b1ab6b
all = Un peu de tout
# follows 1518ee1b 8fac6832
topic-is = Thème : { $topic }
# follows e84a5013 9e5ff451
print = Imprimer
# follows dd84f6e0 d8e4ab8c
another = Une autre feuille
# follows 8b2907ad e6c71259
sheet = { $topic } · niveau { $level } environ · feuille { $number }
# follows b3d50803 a5ee9c65
name = Nom : { $blank }
# follows e135d791 2d03fe78
key = Corrigé
# follows c0aab4ac 368e1064
labelled = { $label } : { $text }
# follows 83153923 837a4fb4
empty = aucune carte
# follows a92eff63 b927152a
pile = Pile au début, dessus à droite
# follows 706ecf99 fb9610d6
opening-pile = Pile de départ, dessus à droite
# follows 33167dbb 9a7eb3d4
order = Ordre de jeu
# follows 528191d8 3a9cadd9
hand = { $who ->
    [you] Ta main maintenant
   *[other] Main actuelle ({ $name })
}
# follows 5edad12a 224ce192
first-move = Ton premier coup
# follows 06725ab8 e76ae7aa
house-rules = Règles maison : { $rules }
# follows 6ae48966 87e2053b
sheet-for-mine = Prendre les règles de ma table
# follows b8cb9e36 8aea55bd
rules = Ici, on suit les règles standard.
# follows f645e8d5 42b05f30
misses-solved = Il ne reste aucun de ces casse-têtes à refaire.
# follows 0e1bf429 7229d564
retry-older = Refaire mes autres casse-têtes manqués ({ $count })
# follows 54e7ed60 a1f5176b
start-mix = Commencer
# follows 5031df29 f73a7736
way-mix = Quelques casse-têtes à ton niveau, sur ce que tu as appris
# follows 4883749d 310c813b
way-retry = { $count ->
    [one] 1 casse-tête attend un autre essai
   *[other] { $count } casse-têtes attendent un autre essai
 }
# follows c825893e 78cfb953
way-daily = Le même pour tout le monde, et un nouveau chaque jour
# follows b57b9751 31ef59b6
way-streak = De plus en plus difficile, jusqu’à ta première erreur
# follows 3edb9340 97d807d5
way-themes = Choisis ce que tu veux travailler
# follows f05889a1 7f3d8011
other-ways = Autres façons de s’exercer

## Ce qui est à revoir

# follows d237a881 b0da521d
title-today = L’objectif du jour
# follows 04e41924 2c4b58bd
way-today = { $done ->
    [0] { $count } casse-têtes en quelques minutes : un mélange de ce qui est à revoir
   *[other] Tu en as fait { $done } sur { $count }
}
# follows b155d434 2a182c93
title-mistakes = Mes propres erreurs
# follows 912a9290 9529386f
way-mistakes = { $count ->
    [one] Un coup coûteux de tes parties revient, dans d’autres sortes
   *[other] { $count } coups coûteux de tes parties reviennent, dans d’autres sortes
}
