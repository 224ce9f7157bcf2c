# follows 14ed28c8 24f00b18
title = Profils de cet appareil
# follows 8bc0c264 26b43b66
offer = Partager cet appareil avec quelqu’un…
# follows d6c54228 218fa732
about = Chaque personne a son profil, avec ses étoiles, ses casse-têtes, ses parties, ses règles et sa langue. Il n’y a pas de mot de passe : tout le monde ici peut ouvrir ou supprimer n’importe quel profil.
# follows 9e9f6c1c 2cf14ada
who = Qui apprend?
# follows 1a0b5061 7aa2d448
yours = Ton nom
# follows 80e43a2d 6a5b17fa
yours-hint = Tout ce qui est déjà enregistré ici reste à toi.
# follows db9a49cf 287e07be
newcomer = Nom de la nouvelle personne
# follows 9d9c88f8 b183a3a5
add = Ajouter un profil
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
# follows b7f0ce20 a5971030
no-name = Donne un nom à chaque profil.
# follows 2fecc1a9 b55522af
name-taken = Le nom « { $text } » est déjà pris sur cet appareil. Ajoutes-y une initiale.
# follows 1871038b f41fe279
too-many = Un appareil garde au plus { $most } profils.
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
