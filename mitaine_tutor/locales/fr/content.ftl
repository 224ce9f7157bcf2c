# follows 8ee98e2d c0fd70ec
too-slow = Elle a été arrêtée après { $seconds } secondes. Cherche une boucle sans fin, ou allège le calcul.
# follows ee7127a4 46e3b060
missing = Le fichier « { $text } » est introuvable. Mets-le dans le dossier des leçons, ou corrige son nom.
# follows c8b70275 1fd4b657
outside = « { $text } » est hors du dossier des leçons, et n’est donc pas servi. Copie-le dans le dossier.
# follows 82fc006b 613c1778
remote = Le fichier « { $text } » est sur un autre site, et n’est donc pas affiché. Enregistre-le dans le dossier des leçons.
# follows febbfdcd 3000e27a
not-an-image = « { $text } » n’est pas une image PNG, JPEG, GIF, WebP, AVIF ou SVG. Enregistre-la dans un de ces formats.
# follows c9259506 d1e348d7
too-large = « { $text } » pèse { $size } ko, et la limite est de { $limit } ko. Réduis sa taille.
# follows 927dfe9c a4a123bc
image-too-large = Une image ou un son pèse { $size } ko, et la limite est de { $limit } ko. Réduis sa taille.
# follows fbaf8b93 2e69c6c5
no-alt = Une image n’a pas de description pour les personnes qui ne la voient pas. Écris ![ce qu’elle montre]({ $text }).
# follows e3b49098 7a3be4af
untitled = Une image n’a pas de description pour les personnes qui ne la voient pas. Donne un titre au graphique, ou ajoute "alt" aux métadonnées de la cellule.
# follows 150ae19d 4aad5ae6
removed = { $text } a été retiré du HTML, en tout ou en partie. Le site affiche du texte, des tableaux et des images, et n’exécute aucun script.
# follows 6ead6fe3 9f204b31
bad-formula = La formule « { $text } » est illisible, et s’affiche donc telle quelle. Vérifie ses accolades et ses commandes, ou écris \$ pour un dollar.
# follows 93706b9f 55aaf351
no-such-output = Une sortie de type { $text } ne peut pas s’afficher. Remplace-la par du texte, un tableau ou une image.
# follows 71608281 9a57ecbd
too-long = Une sortie a été coupée à { $limit } caractères. Affiches-en moins.
# follows 4618b3ef 9fb996fc
rich-title = Un titre est du texte simple, et sa formule s’affiche donc telle quelle. Déplace-la à la ligne suivante.
# follows da61b810 cc9ae0c5
raw-cell = Une cellule brute ne s’affiche pas. Fais-en une cellule Markdown, ou donne-lui l’étiquette remove-cell.
# follows 55c44951 6e250e51
notes = Pour l’auteur : { $count ->
    [one] { $count } élément ne s’affiche pas comme prévu
   *[other] { $count } éléments ne s’affichent pas comme prévu
 }
# follows 6563a776 1c5b1b88
reading = À lire
# follows d0938a4b 97a51215
notebook = À essayer
# follows d13baf84 54a3c084
results = « { $text } » contient des résultats d’élèves, et n’est donc pas servi. Retire le lien qui y mène.
# follows 3369b191 c19ad7b1
scratch = { $file } n’est pas publié, parce qu’il porte un nom de brouillon ou de copie. Pour le publier, renomme-le.
# follows b5bee2bf b44861b0
reads-class = { $file } n’est pas publié, parce qu’il lit les résultats d’une classe. Ouvre-le dans JupyterLab.
# follows a6c8fc2a a9556a15
hidden-failure = Cette cellule cachée a échoué. Pour savoir pourquoi, lance : mitaine check
# follows a718bc3c a00d25c6
diagram = Un diagramme Mermaid s’affiche comme du code. Enregistre-le comme image, et montre cette image.
