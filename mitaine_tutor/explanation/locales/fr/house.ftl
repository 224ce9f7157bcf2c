# follows 53eed7c6 78109f45
title = Comment joue-t-on chez toi?
# follows b98d92f9 33133872
standard = Règles standard
# follows 97239475 bd181ca6
unnamed = Règles maison
# follows 77db20e6 6bf564a7
unreadable = « { $text } » n’est pas un ensemble de règles. Le lien est peut-être incomplet, ou il vient d’une version plus récente de Mitaine.
# follows cacf594f ea9cc533
figure = { $name } : { $value } au lieu de { $before }
# follows a5d45e25 d1467e5c
ace_high = L’as est le plus fort : les annonces suivent l’ordre A R D V 10…
# follows 7154665c 5216fde5
jack_clears_for_10 = Un valet sur une carte seule nettoie pour 10
# follows 4b18b66d 69c7beea
opening_groups_score = Les groupes de la pile de départ comptent (une règle de base sur pagat.com, absente de notre source principale)
# follows ac8eee48 0901fb97
last_taker_gets_leftovers = Le dernier à ramasser prend la pile qui reste
# follows 75c13c9d bc519a07
partner_cannot_outrank = On n’annonce pas par-dessus son partenaire
# follows bc436b18 6e52e37a
ten_of_diamonds_doubles = Le 10♦ compte deux fois dans un double
# follows 0ce774d4 733d5b99
win_at_once = La partie finit dès qu’on atteint le pointage visé
# follows 44b5345f ae4f434c
ace_high-off = Le valet est le plus fort : les annonces suivent l’ordre V A R D 10…
# follows 78859cae fee014ad
jack_clears_for_10-off = Un valet sur une carte seule d’une autre valeur ne fait que balayer
# follows 387f4fc8 9be503a9
opening_groups_score-off = Les groupes de la pile de départ ne comptent pas (ils comptent sur pagat.com, mais pas dans notre source principale)
# follows 3e05f84d 2e645548
last_taker_gets_leftovers-off = La pile qui reste ne va à personne
# follows e7948cfb 2e8a6afa
partner_cannot_outrank-off = On peut annoncer par-dessus son partenaire
# follows b4e93798 dcb107e2
ten_of_diamonds_doubles-off = Le 10♦ ne compte jamais deux fois
# follows 6dc252d0 38b99b65
win_at_once-off = On finit la donne avant de déclarer un gagnant
# follows ace885fb be8ea403
target = Points pour gagner la partie
# follows 280d44e6 ade71600
mitten = Mitaine
# follows c1ec71e4 b64b8c50
glove = Gant
# follows c7078fd6 859fed99
sock = Chausson
# follows 40922145 11cf9e8d
jack_mitten = Mitaine de valets
# follows 33a1abff 4218dc25
jack_glove = Gant de valets
# follows 32353add 306e5c26
jack_sock = Chausson de valets
# follows fa82743d fa82743d
ten_of_diamonds = 10♦
about = Chaque famille a sa mitaine. Dis-nous la tienne : les parties, les casse-têtes, l’arbitre et les règles la suivront, et aucune leçon ne la comptera comme une erreur.
begin = Répondre aux { $count } questions
star = Une ★ indique ce qui n’est pas standard.
tap-one = Touche une règle pour essayer l’autre façon.
to-standard = Revenir aux règles standard…
to-site = Revenir aux règles de ce site…
confirm = Abandonner « { $name } »? Une partie en cours garde ses règles.
confirm-no = Les garder
confirm-yes = Les abandonner
share = Les nommer et les partager
name = Nom de ta table
name-hint = Par exemple : Chez Mamie
save-name = Enregistrer le nom
named = Le nom est enregistré.
copy = Copier le lien
to-sheet = Code QR et feuille à imprimer
qr = Code QR du lien vers ces règles
scan = Balaie ce code pour apprendre la mitaine et y jouer selon ces règles.
question = Ta table : { $number }/{ $count }
all-questions = Toutes les questions
this-way = On joue comme ça
go-on = Continuer
try-them = C’est enregistré. Essaie-les dans l’exemple.
source-article = La seconde est une règle maison de notre source principale.
source-pagat = Sur pagat.com, ils comptent : c’est une règle de base. Notre source principale n’en parle pas.
source-none = Nos sources n’en disent rien. La première est notre décision.
own-points = Nos propres points
about-target = Écris le nombre que tu veux, ou essaies-en deux dans l’exemple plus bas.
about-points = Nettoyer pour 10 rapporte autant qu’une mitaine. Les points ne changent jamais quelle annonce en bat une autre.
bad-figure = { $label } : écris un nombre entier de { $least } à { $most }, pas « { $text } ».
differs = Ces règles diffèrent des règles standard :
all-standard = Ce sont les règles standard.
changes = Ce qui changerait par rapport aux tiennes, « { $name } » :
adopting = Veux-tu jouer selon ces règles? Tes étoiles restent, et une partie en cours garde ses propres règles.
adopt = Adopter ces règles
keep-mine = Garder les miennes
yours-now = Ce sont les règles de ta table.
to-play = Jouer une partie
too-high = Une partie se joue en { $most } points au plus.
ask-ace_high = Entre deux mitaines, quelle valeur est la plus forte?
usual-ace_high = Les valets
other-ace_high = Les as
ask-jack_clears_for_10 = Que fait un valet sur une carte seule?
usual-jack_clears_for_10 = Il balaie, sans plus
other-jack_clears_for_10 = Il nettoie pour 10
ask-opening_groups_score = Les groupes de la pile de départ comptent-ils?
usual-opening_groups_score = Non
other-opening_groups_score = Oui, pour qui la ramasse
ask-last_taker_gets_leftovers = Qui prend la pile qui reste à la fin de la donne?
usual-last_taker_gets_leftovers = Personne
other-last_taker_gets_leftovers = Le dernier à ramasser
ask-partner_cannot_outrank = Peut-on annoncer par-dessus son partenaire?
usual-partner_cannot_outrank = Oui
other-partner_cannot_outrank = Non
ask-ten_of_diamonds_doubles = Combien de fois le 10♦ compte-t-il dans un double?
usual-ten_of_diamonds_doubles = Une fois
other-ten_of_diamonds_doubles = Deux fois
ask-win_at_once = Tu atteins le pointage visé en pleine donne. Quand la partie finit-elle?
usual-win_at_once = À la fin de la donne
other-win_at_once = Tout de suite
ask-target = Combien de points faut-il pour gagner?
ask-points = Combien vaut chaque groupe?
target-off = Partie en { $target } points
points-off = Points standard
