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
# follows 668d1027 c6bd79e4
sending = Envoi de ton travail à l’autre appareil…
# follows 54edf404 399e9b7d
used = Ce code a déjà servi, ou il est expiré.
# follows 830b5be4 16344e46
again = Recommencer
# follows a6b371c9 15699f15
merged = Ton travail est fusionné.
# follows 7aefc4ef dbc380f9
too-large = Il y a trop de travail pour l’envoyer ainsi. Exporte-le plutôt dans les réglages.
