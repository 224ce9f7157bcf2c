# follows f4dca10c 31f301d5
title = Ta progression
# follows 898764e1 a7fde623
where = { $count ->
    [0] Aucune étape réussie.
    [one] { $count } étape réussie.
   *[other] { $count } étapes réussies.
 } Ton travail reste dans ce navigateur.
# follows 5b97ea79 0d65d51c
export = Exporter une sauvegarde
# follows ba451a1a 9e802d2e
import = Importer un fichier
# follows 5fafdb95 acbbdeaf
reset = Remettre à zéro…
# follows e5a58392 8c9a4903
confirm = Effacer ceci de ce navigateur? Seul un fichier déjà exporté pourra le ramener.
# follows f925b926 49294aab
confirm-no = Garder ma progression
# follows 9a8ebbe3 07fa2bd3
confirm-yes = L’effacer
# follows 43d7722d bc52fb4e
erased = Ta progression a été effacée.
# follows a4c0a5e9 728b3cdb
imported = Le fichier est importé.
# follows 74cb9641 8c5c0329
keeping = Safari l’efface après sept jours d’utilisation sans visite ici, alors exporte une sauvegarde de temps en temps. Elle contient tout : les profils, les parties et les classes de cet appareil.
# follows 41d2bcc8 3197911e
export-own = Exporter seulement mon travail
# follows c351ff25 574064a8
two-files = Pour changer d’appareil ou donner un fichier à ton prof, exporte seulement ton travail. Importer l’un ou l’autre fichier ajoute à ce qui est là, sans rien effacer.
# follows 24989a34 2fe4e46c
backup-name = mitaine-sauvegarde-{ $date }.json
# follows 3d3ac827 1fe94a39
exported = Cherche { $name } dans tes téléchargements.
# follows 59ad44a4 8dcf5744
added = Étapes nouvelles ou améliorées : { $steps }. Nouveaux casse-têtes : { $puzzles }. Parties : { $games }.{ $learners ->
    [0] {""}
   *[other] {" "}Résultats dans la classe : { $learners }.
 }
# follows fb852b3c 8baf64f8
for = Dans le profil « { $name } » — { $added }
# follows 30e4bb91 317ca2ef
whose = { $named ->
    [0] Ce fichier vient d’un autre navigateur.
   *[other] Ce fichier contient le travail de « { $name } ».
 } Est-ce le tien?
# follows eec20b8d 60559024
whose-no = Annuler
# follows 9e058f3a b8bf5c6b
whose-mine = C’est le mien : l’ajouter à mon travail
# follows bd8cacfc 8ec9d63d
whose-other = Celui de quelqu’un d’autre : créer un profil
# follows bff968be 20c96624
rules = La table du fichier ({ $name }) joue avec d’autres règles que la tienne. Lesquelles veux-tu? Le travail est importé dans les deux cas.
# follows 6c7ba701 f85f9608
rules-no = Annuler
# follows b7d7d4d5 3ec1e0d2
rules-own = Garder mes règles
# follows e53e6e55 4bc809a7
rules-file = Prendre celles du fichier
