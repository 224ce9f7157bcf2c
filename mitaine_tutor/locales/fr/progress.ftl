# follows f4dca10c 31f301d5
title = Ta progression
# follows 17ff6c41 790efd7f
where = { $count ->
    [0] Aucune étape réussie.
    [one] { $count } étape réussie.
   *[other] { $count } étapes réussies.
 } Ta progression reste dans ce navigateur, et le serveur ne conserve rien. Exporte-la pour en garder une copie ou la transférer.
# follows 7028881e 2e2e7a99
export = Exporter dans un fichier
# follows ba451a1a 9e802d2e
import = Importer un fichier
# follows 5fafdb95 acbbdeaf
reset = Remettre à zéro…
# follows 230878f5 41b61337
confirm = Effacer de ce navigateur toutes tes étoiles et l’historique de tes casse-têtes? C’est irréversible.
# follows f925b926 49294aab
confirm-no = Garder ma progression
# follows 9a8ebbe3 07fa2bd3
confirm-yes = L’effacer
# follows 43d7722d bc52fb4e
erased = Ta progression a été effacée.
# follows 253cf243 37305768
imported = Le fichier est importé. Étapes nouvelles ou améliorées : { $steps }. Nouveaux casse-têtes : { $puzzles }. Parties : { $games }.
# follows 104a1276 468c902a
cannot-save = Ce navigateur ne peut rien enregistrer : son stockage est bloqué ou plein. Ton travail dure tant que cet onglet est ouvert. Exporte-le dans les réglages.
# follows 85cf9f95 a760930d
spared = Impossible d’ouvrir ta progression enregistrée. { $cause } Elle est laissée telle quelle, et rien de nouveau n’est enregistré tant que tu ne la remets pas à zéro.
# follows 290f8725 3141e587
too-large = Les données sont trop volumineuses : la limite est de { $limit } ko.
# follows 8b0cbfe1 a46e1dd2
unreadable = Les données sont abîmées, ou ne viennent pas de Mitaine : ce n’est pas du JSON lisible.
# follows 6fdd261b 749dfc1e
other-format = Ces données ne sont pas du type que Mitaine enregistre ici.
# follows a0853a8c 9bcac612
damaged = Les données sont abîmées, dans la partie « { $part } ».
# follows 319b0e7a 31429ad7
newer = Les données viennent d’une version plus récente de Mitaine : elles sont au format { $text }, et ce site lit jusqu’au format { $known }.
# follows 624da11d 671feed8
settings-replaced = Ses couleurs, son rythme et ses règles maison remplacent les tiens.
# follows 39694dae cc3e8cd9
games-spared = Une partie du fichier n’a pas été reprise, car tu en as une en cours ici. Termine ou efface la tienne, puis importe de nouveau.
# follows 60445165 ab00a7f9
reset-first = Rien n’a été importé, car la progression enregistrée ici ne s’ouvre pas. Remets-la à zéro, puis importe de nouveau le fichier.
# follows 4607e8a1 39d44383
overtaken = Un autre onglet a modifié cette partie en premier : ton dernier changement n’a pas été gardé. Voici la partie telle qu’elle est.
# follows 0dd351d5 0721d99e
keeping = Safari l’efface après sept jours d’utilisation sans visite ici. Pour la garder, exporte-la de temps en temps.
