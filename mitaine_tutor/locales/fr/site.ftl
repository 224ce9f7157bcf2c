# follows 29b8b284 29b8b284
brand = Mitaine
# follows 752967f5 2cb0ddf1
language = Français
# follows 16357eb4 16357eb4
menu = Menu
# follows 051ba4bd 3efea4a0
skip = Passer au contenu
# follows 1edb87e2 41c01562
home = Revenir à cette cellule
# follows 03b87b2d b3a9e9d5
copied = Lien copié.
# follows 8f659809 f8f6a53e
copy-by-hand = Copie ce lien.
# follows 48328806 c0df902e
open-widgets = Ouvrir avec ses commandes interactives
# follows 02d6a96c f5280d7c
loading-widgets = Chargement des commandes de l’exercice…
# follows d7181807 fc1a46b0
nav-play = Jouer
# follows b00761dc aa751e34
nav-referee = Arbitre
# follows 10374bb7 e209e888
nav-sandbox = Bac à sable
# follows 0ba3ee81 c23335f5
nav-settings = Réglages
# follows 39420b3b dc8724c4
to-course = Aller au plan du cours
# follows 9e8405ba 19d49e63
trouble = Impossible d’afficher cette page
# follows eedd3244 c80e23eb
fault = Un problème est survenu de notre côté. Ta progression est intacte : réessaie, ou ouvre une autre page.
# follows bfa176fd 3e15fce5
no-page = Aucune page ne s’appelle « { $text } ».
# follows 7ec11c14 1e28c44f
link-too-long = Ce lien est trop long : la limite est de { $limit } caractères.
# follows f8b9d0ee 1ac99a19
too-long = Le champ « { $label } » est trop long : la limite est de { $limit } caractères.
# follows bad73990 231c17f1
file-too-large = Ce fichier est trop gros : la limite est de { $limit } ko.
# follows b172b566 97790164
reference = Valeurs et points
# follows 338a9b05 abb3945a
ranks = De la plus forte à la plus faible
# follows 34e220bc 3161bb25
close = Fermer
# follows 44e8bdf9 f1b2736b
call-order = Un chausson bat toujours un gant, et un gant bat toujours une mitaine. À groupe égal, la valeur la plus forte gagne.
# follows e0de8a3e 7d4d28eb
why = Pourquoi?
# follows 5addc4c3 e927fffc
more = Plus
# follows 47b4c2c3 aeb57030
less = Fermer
# follows ed822643 c8301601
answers = Réponses
# follows 83ac8185 6e814687
too-many-files = Ces fichiers sont trop nombreux ou trop gros pour s’ouvrir d’un coup : la limite est de { $most } fichiers, ou de { $limit } ko en tout. Ouvre-les en plusieurs fois.
# follows bc1b9d57 2098d6fd
file-unread = Le navigateur n’a pas pu lire ce fichier. C’est peut-être un dossier vide.
# follows 2691e7da 4aacf30b
only-here = Cette adresse fonctionne seulement sur cet ordinateur. Pour les autres appareils, lance le site avec : mitaine serve --ip 0.0.0.0
# follows b450a225 af26a840
only-network = Cette adresse fonctionne seulement sur le même réseau que le site, comme son Wi-Fi.
# follows c71a0a81 ecb2c294
only-notebook = C’est l’adresse d’un carnet, que personne d’autre ne peut ouvrir. Sur un site Mitaine, on peut la coller dans les réglages, sous « Ouvrir un lien ».
# follows a5ab3535 083ddcb0
bring = Apporte ton travail, ou un lien
# follows 70193a5d 662f605a
bring-work = Tu as déjà joué dans Safari ou sur un autre appareil? Une application sur iPhone ne voit pas ce travail. Exporte une sauvegarde là-bas, dans les réglages, puis importe-la ici.
# follows fc59ea9a dfa300c1
link = Colle un lien, comme celui de ton prof
# follows fbd57eab c10cedb8
open-link = Ouvrir un lien
# follows 046a7774 dbdaf426
no-link = Ce n’est pas un lien vers une page de Mitaine : ceux-là contiennent « #/ ». Copie-le au complet, et colle-le de nouveau.
# follows b986ae4a b6fb4df8
start-afresh = Je commence : apprendre à jouer
# follows a9e8c32a 39314c58
go-on = Continuer à apprendre
# follows 7d54d053 71a0736e
door-learn = Apprendre
# follows 9724fd74 7b31dfa8
door-practise = S’exercer
# follows 9e96a74c cc7b3843
door-play = Jouer
# follows 60246386 f9ed247c
door-me = Moi
# follows d19c3f02 d19c3f02
points = Points
# follows 0e952908 4ef4fe3d
all-rules = Toutes les règles
# follows 96f2d3d6 d4885e96
welcome = Apprends la mitaine, un jeu de cartes canadien-français.
# follows 24c4f475 1e22a626
nav-practice = Casse-têtes
# follows f40f96c4 8f933812
nav-rules = Règles
# follows ea826cd9 9c3f4c82
nav-class = Classe
