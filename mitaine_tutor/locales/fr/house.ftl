# follows 53eed7c6 78109f45
title = Comment joue-t-on chez toi?
# follows b98d92f9 33133872
standard = Règles standard
# follows 97239475 bd181ca6
unnamed = Règles maison
# follows 77db20e6 16635ceb
unreadable = Impossible de lire les règles « { $text } ». Le lien est peut-être incomplet, ou il vient d’une version plus récente de Mitaine.
# follows cacf594f ea9cc533
figure = { $name } : { $value } au lieu de { $before }
# follows a5d45e25 d1467e5c
ace_high = L’as est le plus fort : les annonces suivent l’ordre A R D V 10…
# follows 7154665c 5216fde5
jack_clears_for_10 = Un valet sur une carte seule nettoie pour 10
# follows 4b18b66d 69c7beea
opening_groups_score = Les groupes de la pile de départ comptent (une règle de base sur pagat.com, absente de notre source principale)
# follows ac8eee48 ca572824
last_taker_gets_leftovers = Le reste de la pile va au dernier qui a ramassé
# follows 75c13c9d abfdf77a
partner_cannot_outrank = On ne surenchérit pas sur son partenaire
# follows bc436b18 6e52e37a
ten_of_diamonds_doubles = Le 10♦ compte deux fois dans un double
# follows 0ce774d4 79c196d6
win_at_once = La partie finit dès qu’un camp atteint l’objectif
# follows 44b5345f ae4f434c
ace_high-off = Le valet est le plus fort : les annonces suivent l’ordre V A R D 10…
# follows 78859cae fee014ad
jack_clears_for_10-off = Un valet sur une carte seule d’une autre valeur ne fait que balayer
# follows 387f4fc8 9be503a9
opening_groups_score-off = Les groupes de la pile de départ ne comptent pas (ils comptent sur pagat.com, mais pas dans notre source principale)
# follows 3e05f84d b8d38706
last_taker_gets_leftovers-off = Le reste de la pile ne va à personne
# follows e7948cfb 6646d6be
partner_cannot_outrank-off = On peut surenchérir sur son partenaire
# follows b4e93798 dcb107e2
ten_of_diamonds_doubles-off = Le 10♦ ne compte jamais deux fois
# follows 6dc252d0 b94163be
win_at_once-off = On finit la donne avant de dire qui gagne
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
# follows 3729408f 6110d0b1
about = Chaque famille a sa façon de jouer. Montre-nous la tienne : les parties, les casse-têtes, l’arbitre et les règles la suivront, et aucune leçon ne la comptera comme une erreur.
# follows cb7cb7cb 27ae47f1
begin = Répondre aux { $count } questions
# follows b647623c c45ab8df
star = Une ★ indique ce qui n’est pas standard.
# follows 4756b5ed aec356ba
tap-one = Touche une règle pour essayer l’autre façon.
# follows 0ef19cfb 35f91642
to-standard = Revenir aux règles standard…
# follows 6a1f38d8 4324609b
to-site = Revenir aux règles de ce site…
# follows 0f59bb4e 2a73b858
confirm = Abandonner « { $name } »? Une partie en cours garde ses règles.
# follows 26eae32a 2709f48b
confirm-no = Les garder
# follows 0ad13c54 421765cc
confirm-yes = Les abandonner
# follows 0aab2783 ee41ce54
share = Nommer et partager tes règles
# follows 7ea6248d ed01d552
name = Nom de ta table
# follows 8ca9a6fc 3ade3d1a
name-hint = Par exemple : Chez Mamie
# follows d1c1ff5a 3edd9f24
save-name = Enregistrer le nom
# follows 70ff6a1b 982b9ed4
named = Le nom est enregistré.
# follows c713a5a0 f2c72c18
copy = Copier le lien
# follows 7df5e307 9aa2ec14
to-sheet = Code QR et feuille à imprimer
# follows 615518e5 2b77105c
qr = Code QR du lien vers ces règles
# follows af771157 85a72752
scan = Scanne ce code pour apprendre la mitaine et y jouer selon ces règles.
# follows 6a4889c5 c5432f07
question = Ta table : { $number }/{ $count }
# follows 4cd2da70 788607f2
all-questions = Toutes les questions
# follows 2f7a1098 c1595c58
this-way = On joue comme ça
# follows 08213138 80bb6f00
go-on = Continuer
# follows ba09585e df1bf966
try-them = C’est enregistré. Essaie-les dans l’exemple.
# follows 0057f82a 72b04781
source-article = La deuxième réponse est une règle maison de notre source principale.
# follows d5c180e3 47b75488
source-pagat = Sur pagat.com, ils comptent : c’est une règle de base. Notre source principale n’en parle pas.
# follows f0deb036 00750fe7
source-none = Nos sources n’en disent rien. La première réponse est notre convention.
# follows 074d7c6b e6eb4e20
own-points = Nos propres points
# follows 7d855e5e 6508194b
about-target = Écris le nombre que tu veux, ou essaies-en deux dans l’exemple plus bas.
# follows 238c7458 e695877b
about-points = Nettoyer pour 10 rapporte autant qu’une mitaine. Les points ne changent jamais l’ordre des annonces.
# follows b4a66811 510a0820
bad-figure = { $label } : écris un nombre entier de { $least } à { $most }, pas « { $text } ».
# follows 3f110254 ead597e1
differs = Ces règles diffèrent des règles standard :
# follows 53d56aec e5d44c79
all-standard = Ce sont les règles standard.
# follows f2967eff ee21a891
changes = Ce qui changerait par rapport aux tiennes, « { $name } » :
# follows aff5c19a 9883b7b6
adopting = Veux-tu jouer selon ces règles? Tes étoiles restent, et une partie en cours garde ses propres règles.
# follows 3bc3d1ff 71730619
adopt = Adopter ces règles
# follows 6c1c2d44 cc0614bc
keep-mine = Garder les miennes
# follows 01945e3d ee6ffc30
yours-now = Ce sont les règles de ta table.
# follows 030bced7 a40112fb
to-play = Jouer une partie
# follows 99e97dc4 a94343eb
too-high = Une partie se joue en { $most } points au plus.
# follows 2527b5f4 2db25675
ask-ace_high = Entre deux mitaines, quelle valeur est la plus forte?
# follows 41b0372a 7a3adc36
usual-ace_high = Les valets
# follows 4dc280b8 55b95fd5
other-ace_high = Les as
# follows 43e2a95b 9609cc6e
ask-jack_clears_for_10 = Que fait un valet sur une carte seule?
# follows 8cca4bd9 a84df65d
usual-jack_clears_for_10 = Il balaie, sans plus
# follows fdb6e653 d767da6f
other-jack_clears_for_10 = Il nettoie pour 10
# follows b4d01f55 8c896656
ask-opening_groups_score = Les groupes de la pile de départ comptent-ils?
# follows 8f6d548c 470b373b
usual-opening_groups_score = Non
# follows 3f87a03f 55d632f9
other-opening_groups_score = Oui, pour qui la ramasse
# follows 8f5f82bd d919598d
ask-last_taker_gets_leftovers = À la fin de la donne, qui prend le reste de la pile?
# follows b7310a47 9319f958
usual-last_taker_gets_leftovers = Personne
# follows 1ff41c49 b0bf930f
other-last_taker_gets_leftovers = Le dernier qui a ramassé
# follows 6c979440 f6c270af
ask-partner_cannot_outrank = Peut-on surenchérir sur son partenaire?
# follows b730f05b d28b2e63
usual-partner_cannot_outrank = Oui
# follows 0286cdfd 19056149
other-partner_cannot_outrank = Non
# follows 170468c7 e377f63b
ask-ten_of_diamonds_doubles = Combien de fois le 10♦ compte-t-il dans un double?
# follows 9bcf314e 675def11
usual-ten_of_diamonds_doubles = Une fois
# follows 6c546ad7 c8e26642
other-ten_of_diamonds_doubles = Deux fois
# follows a595b72c 6eafa78b
ask-win_at_once = Tu atteins l’objectif en pleine donne. Quand la partie finit-elle?
# follows 7d639f08 d5a2e12a
usual-win_at_once = À la fin de la donne
# follows 618b3d7f cfc78ac7
other-win_at_once = Tout de suite
# follows d1c32fbd 5cdafc2a
ask-target = Combien de points faut-il pour gagner?
# follows 71dc4488 4f73a87c
ask-points = Combien vaut chaque groupe?
# follows 7def1ad6 35f5249c
target-off = Partie en { $target } points
# follows 869ffe13 aae50e4b
points-off = Points standard
# follows 4657dd8a 54970f51
compare = Essaie autrement, pour comparer.
# follows 8e90a3b9 f4e44d85
standard-points = Cet exemple utilise les points standard.
