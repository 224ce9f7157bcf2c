# follows 04bfd00d e894117c
welcome = **Commence ici.** Choisis une leçon plus bas, puis joue en cliquant sur les cartes. Il n’y a pas de code à écrire. Tes étoiles sont gardées dans ce navigateur.
# follows f9b88b95 d1dcd5d8
dealing = On donne les cartes…
# follows 86171613 4a24fffb
waiting = Un instant. Si rien ne se passe, ouvre le menu Exécution et choisis Exécuter toutes les cellules.
# follows 98461097 55550f2c
run-it = Cette page sert à essayer du code. Pour commencer, ouvre le menu Exécution et choisis Exécuter toutes les cellules.
# follows 60ba54f4 35ba26dc
home = Toutes les leçons
# follows eace8215 70342af6
next = Leçon suivante : { $title }
# follows 33a172bc 92866d12
to-win = Étoiles à gagner
# follows 3e3bf4e1 a578ca6d
best = Ton meilleur résultat
# follows 43116e1d 4903c710
best-stars = Ton meilleur résultat : { $count } sur 3

## Le terminal

# follows f2234558 76575a79
written = L’édition de l’élève est dans { $path }.
# follows 83a3f7a3 e5bf469e
kept = { $file } a été modifié : il reste tel quel. Supprime-le pour en avoir un neuf.
# follows 651cf7c7 fed93c5a
to-learn = Ceci est la copie de l’auteur. Pour apprendre le jeu, lance : mitaine lab --lang fr
# follows 9652a2da af7aaae2
is-edition = { $path } contient l’édition de l’élève. Ajoute --lang { $lang } pour l’ouvrir, ou nomme un autre dossier pour écrire des leçons.
