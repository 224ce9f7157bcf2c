# follows 6c1f5298 badf48b0
unread = Impossible de lire { $file }. { $cause }
# follows 98af230d b990f463
at-line = { $file }, ligne { $line } : { $cause }
# follows 4ac6e81d 123d6020
syntax = impossible de lire « { $text } ». Écris une clé, = et une valeur : du texte entre guillemets droits ("Chez Mamie"), un nombre entier (1000), ou true ou false en minuscules.
# follows 999f2a36 869f092c
said-twice = « { $text } » redéfinit ce qui est déjà défini plus haut.
# follows 38927975 1d3c6122
twice = la clé { $key } est définie deux fois.
# follows 732db3bf e2336ef1
unknown = la clé « { $text } » n’existe pas. La plus proche est { $where ->
    [here] { $key }.
    [top] { $key }, qui va au début du fichier.
   *[other] { $key }, qui va sous [{ $where }].
}
# follows e1122184 ab550c1f
misplaced = la clé { $key } va { $where ->
    [top] au début du fichier, avant toute [rubrique].
   *[other] sous [{ $where }].
}
# follows 3259d516 c079b693
not-a-table = { $key } est une rubrique. Écris [{ $key }] sur une ligne, et ses clés en dessous.
# follows 52baff1a 3bccef02
not-a-switch = { $key } doit valoir true ou false, sans guillemets.
# follows 608df67f 67c65210
not-a-language = language doit valoir "en" ou "fr", pas « { $text } ».
# follows 8f7b4e58 9071f9b9
not-a-name = { $key } doit être un texte entre guillemets, de { $most } caractères au plus.
# follows 5ec79385 6e6a6b67
not-a-number = { $key } doit être un nombre entier de { $least } à { $most }, sans guillemets.
# follows 5f7d646d b3adc924
misnamed = « { $text } » n’est pas lu, à cause de son nom. Renomme-le { $file }, et enregistre-le en texte brut. Ton ordinateur cache peut-être la fin du nom : affiche les extensions pour le voir au complet.
# follows a1ca7439 a893a7b9
two-files = « { $text } » diffère de { $file }, et seul { $file } est lu. Garde le bon sous ce nom, et enlève l’autre.
# follows e9b92a4d 8cc4339b
not-an-address = rooms doit être une adresse web entre guillemets, comme "https://salles.club.example".
