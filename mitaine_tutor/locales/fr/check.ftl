# follows bb2d551e 32340579
fault = Erreur :
# follows 959d58c2 32c74bfc
warning = Avertissement :
# follows 0cb8f810 bda7636f
total = { $files ->
    [one] { $files } carnet
   *[other] { $files } carnets
 } : { $faults ->
    [0] aucune erreur
    [one] 1 erreur
   *[other] { $faults } erreurs
 }, { $warnings ->
    [0] aucun avertissement
    [one] 1 avertissement
   *[other] { $warnings } avertissements
 }.
# follows c21a439b 07e28a1a
nothing = Il n’y a aucune leçon à vérifier dans { $path }. Pour partir d’une copie des nôtres, lance : mitaine lab DIR
# follows 72305e51 aa4d5e9f
same-id = { $file } et { $other } ont le même identifiant, « { $id } » : c’est le nom sans son numéro. Renomme l’un des deux.
# follows 4f1ca7ad 987bc4f1
broken-link = Le lien « { $text } » ne mène nulle part. Écris par exemple #/practice, ou #/learn/LEÇON/ÉTAPE avec des identifiants de ce dossier.
# follows 9c997752 3ff3a46b
never-shown = L’étape « { $text } » n’est jamais montrée. Mets-la seule dans une cellule, à la fin.
# follows 4156e160 88438f5a
not-counted = Le plan du cours ne peut pas la compter avant l’ouverture de la leçon. Commence sa ligne par son type et son identifiant, comme Play("id", …).
# follows 78337a89 6f40be41
slow-search = Sa recherche a été arrêtée après { $seconds } secondes. Donne moins de cartes, ou fixe turns.
# follows 88eace5b 5e511158
partly-tried = Le temps a manqué pour essayer toutes les façons de jouer. Donne moins de cartes, ou fixe turns.
# follows ef872393 e2bfe84c
crashed = Elle échoue quand on la joue : { $text }. Compare ses champs à ceux du guide.
# follows 9ebaacb9 c1923a58
stopped = Python s’est arrêté ici. Enlève ce qui le fait quitter, ou ce qui épuise la mémoire.
# follows f161e864 8f48aa33
no-right-answer = Aucune de ses réponses n’est la bonne. Ajoute la bonne aux options.
# follows adba6c57 03232fa6
dead-end = Après { $moves }, l’élève ne peut plus avancer, ou la solution montrée perd. Change l’objectif, turns ou replies.
# follows b7d6a31e c29985b0
long-prose = Le texte qui la précède compte { $length } caractères, et un téléphone en affiche environ { $limit }. Raccourcis-le, ou mets-en une partie dans les indices.
# follows c742f674 d339da54
one-language = Il manque une langue, l’anglais ou le français, à { $file }, { $count ->
    [one] cellule
   *[other] cellules
 } { $cells }. Pour avoir les deux, étiquette les cellules Markdown en et fr, et écris Text("English", "Français").
# follows 3b04f77b 3585f4ca
no-title = { $file } n’a pas de titre : le plan du cours montre le nom du fichier. Commence une cellule Markdown par « # Titre ».
# follows 1af5359b 4a0eb770
not-at-club = C’est impossible avec les règles du club ({ $names }). On le dit aux élèves, et une erreur ne leur coûte rien. Pour l’écrire pour le club, donne-lui rules=.
