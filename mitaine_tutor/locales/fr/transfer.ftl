# follows b461184b 423bf25b
title = Continuer sur un autre appareil
# follows 3de349e0 5b4d1dcd
door = Un code y apporte ton travail
# follows 71077678 0fb44fa8
about = Affiche un code sur un appareil, et entre-le sur l’autre. Les deux auront tout ton travail, et rien n’est effacé.
# follows 74fb45a0 29fce02a
show = Afficher un code
# follows 7b8351e4 d180ba48
code = Ou entre le code qu’affiche ton autre appareil
# follows e909eba2 986cf934
only-own = Seuls ton travail, tes réglages et tes places voyagent, en passant par le serveur. Jamais une classe ni la clé de sa salle : pour elles, il faut une sauvegarde.
# follows 739aabb1 f8d72282
how = Sur ton autre appareil, scanne ceci, ou ouvre Moi, puis Continuer sur un autre appareil, et entre le code. Il sert une fois, pendant { $minutes } minutes. Garde cette page ouverte.
# follows 8d11a752 4e7810aa
qr = Code QR pour ton autre appareil
# follows b22da4b7 5bc32a7b
keep-secret = La personne qui utilise ce code reçoit une copie de ton travail.
# follows d12df616 338623e7
cancel = Annuler
# follows 9ff83410 38ae3007
waiting = Le code a été utilisé. Termine sur ton autre appareil.
# follows f9518e85 0cfb5cf3
consent = Le travail de l’autre appareil est arrivé. Si cet appareil-là est à toi, fusionne : il recevra aussi ton travail d’ici.
# follows 0d10d14c 9fe34292
come = Le travail de ton autre appareil est arrivé.
# follows 903002cb 87c8f145
merge = Fusionner mon travail
# follows 1e1230d6 6fcf6791
imported = Ton travail est fusionné.
# follows 668d1027 c6bd79e4
sending = Envoi de ton travail à l’autre appareil…
# follows 54edf404 399e9b7d
used = Ce code a déjà servi, ou il est expiré.
# follows 830b5be4 16344e46
again = Recommencer
# follows 7aefc4ef dbc380f9
too-large = Il y a trop de travail pour l’envoyer ainsi. Exporte-le plutôt dans les réglages.
# follows 583f905b 5a042d38
whose = { $named ->
    [0] Cet appareil et l’autre ont chacun du travail.
   *[other] L’autre appareil a le travail de « { $name } ».
 } Est-ce le tien sur les deux?
# follows eec20b8d 60559024
whose-no = Annuler
# follows c5d35fd8 07a0cc97
whose-mine = Oui : les fusionner
# follows 92a4897f b8a83f93
whose-other = Non : créer un profil ici
# follows 4e3d0e79 b819a06d
rules = La table de l’autre appareil ({ $name }) joue avec d’autres règles que celle-ci. Lesquelles veux-tu ici? Ton travail est fusionné dans les deux cas.
# follows 6c7ba701 f85f9608
rules-no = Annuler
# follows f781ccad d6a73ee7
rules-own = Garder celles de cet appareil
# follows 4b22b500 1d32d360
rules-file = Prendre celles de l’autre
