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
# follows 5688b1d2 66d5c269
confirm = Supprimer le profil « { $name } » et tout ce qu’il contient? Seule une sauvegarde pourra le ramener.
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
# follows 2909eb82 6adce45e
unnamed = Premier profil
# follows 0db4e7f0 cf94cceb
other = Nouveau profil
