# follows f4dca10c 31f301d5
title = Ta progression
# follows 17ff6c41 fba9b20e
where = { $count ->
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
# follows dc0b9fa6 2225964d
keep = Garder ma progression
# follows f04ff5ed 7ec80305
erase = L’effacer
# follows 43d7722d bc52fb4e
erased = Ta progression a été effacée.
# follows 416ae0cb ddb965fd
imported = Le fichier a été ajouté à ta progression : { $count ->
    [one] { $count } étape réussie
   *[other] { $count } étapes réussies
 } en tout.
# follows 6f32f785 dc5f5cf8
cannot-save = Ce navigateur ne peut pas enregistrer ta progression : son stockage est bloqué ou plein. Tout le reste fonctionne, et tu peux exporter ta progression dans les réglages.
# follows 85cf9f95 80250391
spared = Impossible d’ouvrir ta progression enregistrée. { $cause } Elle est laissée telle quelle, et rien de nouveau n’est enregistré à moins de la remettre à zéro.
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
