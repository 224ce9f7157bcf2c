too-slow = Elle a été arrêtée après { $seconds } secondes. Cherche une boucle sans fin, ou allège le calcul.
missing = Le fichier « { $text } » est introuvable. Mets-le dans le dossier des leçons, ou corrige son nom.
outside = « { $text } » est hors du dossier des leçons, et n’est donc pas servi. Copie-le dans le dossier.
remote = L’image « { $text } » est sur un autre site, et n’est donc pas affichée. Enregistre-la dans le dossier des leçons.
not-an-image = « { $text } » n’est pas une image PNG, JPEG, GIF, WebP, AVIF ou SVG. Enregistre-la dans un de ces formats.
too-large = « { $text } » pèse { $size } ko, et la limite est de { $limit } ko. Réduis sa taille.
image-too-large = Une image pèse { $size } ko, et la limite est de { $limit } ko. Réduis sa taille.
no-alt = Une image n’a pas de description pour les personnes qui ne la voient pas. Écris ![ce qu’elle montre]({ $text }).
untitled = Une image n’a pas de description pour les personnes qui ne la voient pas. Donne un titre au graphique, ou ajoute "alt" aux métadonnées de la cellule.
removed = { $text } a été retiré du HTML, en tout ou en partie. Le site affiche du texte, des tableaux et des images, et n’exécute aucun script.
bad-formula = La formule « { $text } » est illisible, et s’affiche donc telle quelle. Vérifie ses accolades et ses commandes, ou écris \$ pour un dollar.
no-such-output = Une sortie de type { $text } ne peut pas s’afficher. Remplace-la par du texte, un tableau ou une image.
too-long = Une sortie a été coupée à { $limit } caractères. Affiches-en moins.
rich-title = Un titre s’affiche tel quel. Déplace sa formule, son image ou son HTML à la ligne suivante.
raw-cell = Une cellule brute ne s’affiche pas. Fais-en une cellule Markdown, ou donne-lui l’étiquette remove-cell.
notes = Pour l’auteur : { $count ->
    [one] { $count } élément ne s’affiche pas comme prévu
   *[other] { $count } éléments ne s’affichent pas comme prévu
 }
reading = À lire
notebook = Carnet
live = Ce carnet a des commandes interactives, qui s’ouvrent sur leur propre page.
open-live = Ouvrir le carnet
