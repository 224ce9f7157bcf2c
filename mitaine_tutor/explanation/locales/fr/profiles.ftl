# follows 14ed28c8 c522b03a
title = Qui apprend sur cet appareil
# follows 8bc0c264 26b43b66
offer = Partager cet appareil avec quelqu’un…
# follows d6c54228 94332fc8
about = Chaque personne a ses étoiles, ses casse-têtes, ses parties, ses règles et sa langue. Il n’y a pas de mot de passe : tout le monde ici peut ouvrir ou supprimer n’importe quel profil.
# follows 9e9f6c1c 2cf14ada
who = Qui apprend?
# follows 1a0b5061 7aa2d448
yours = Ton nom
# follows 80e43a2d 6a5b17fa
yours-hint = Tout ce qui est déjà enregistré ici reste à toi.
# follows db9a49cf 287e07be
newcomer = Nom de la nouvelle personne
# follows 9d9c88f8 2f41c113
add = Ajouter une personne
# follows a992025d 3e1c269f
added = Le profil « { $name } » est ajouté. Touche un nom en haut pour changer de profil.
# follows 2d706166 b5d0b1f2
rename = Renommer
# follows 2e3e407f e9c32864
new-name = Nouveau nom pour { $name }
# follows a3582644 806dde99
save = Enregistrer
# follows 3fd7d840 57f2e3d6
delete = Supprimer…
# follows 8920b1be 1e990054
confirm = Supprimer le profil « { $name } », avec ses étoiles, ses casse-têtes et ses parties? C’est définitif.
# follows edb29e23 b02d7ed4
confirm-no = Garder
# follows 5a2edbc5 5f11c4e6
confirm-yes = Supprimer
# follows 6ddfe701 793e4e75
deleted = Le profil « { $name } » est supprimé.
# follows b7f0ce20 eb22fe88
no-name = Il faut un nom à chaque personne.
# follows 2fecc1a9 992b99d3
name-taken = Le nom « { $text } » est déjà pris sur cet appareil. Ajoute une initiale pour les distinguer.
# follows 1871038b 96d3ef8e
too-many = Un appareil accepte { $most } personnes au plus.
# follows d4e4b510 ac28dc5b
spared = Impossible d’ouvrir la liste des profils. { $cause } Elle est laissée telle quelle.
# follows e36e8793 65ac0979
start-again = Recommencer la liste…
# follows a517c30b 04068d83
confirm-again = Recommencer la liste? Seule la progression ouverte en ce moment restera accessible.
# follows 90234848 12d7aaef
confirm-again-no = La laisser
# follows 2be7e912 e39f3d57
confirm-again-yes = Recommencer
