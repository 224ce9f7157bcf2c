# follows db2b5289 db2b5289
number = { $number }
# follows 855f5154 3c860f77
percent = { $figures } %
# follows fde382b8 714bc8ca
yes = oui
# follows 262f5f98 7e44e5e7
no = non
# follows dee92420 8455349c
your-answer = Ta réponse
# follows b255aac7 5d4ab210
how-to-type = Un nombre, une fraction ou un pourcentage : 12; 0,25; 1/4 ou 25 %.
# follows de40c469 900060ae
empty = Tape d’abord un nombre.
# follows 606290c0 311e1680
unreadable = « { $text } » n’est pas un nombre. Tapes-en un comme 12; 0,25; 1/4 ou 25 %.
# follows 34bc6cec 275107bc
too-high = { $typed }, c’est trop.
# follows d1fb4d85 a5229958
too-low = { $typed }, c’est trop peu.
# follows 6a7e0655 39bb557e
not-it = { $typed } n’est pas la réponse.
# follows 2f19a9f8 c83a6b6d
too-round = { $typed }, c’est proche, mais trop arrondi. Donne plus de chiffres, ou une fraction.
# follows 21a09d68 cd373479
no-percent = Si c’est un pourcentage, ajoute le signe %.
# follows bd21754d 74504951
you-gave = Ta réponse : { $answer }
# follows f745932f cb3404e0
now-check = Appuie sur Vérifier pour continuer.
# follows 3f983488 d246e307
not-marked = Cet exercice n’a pas pu corriger ta réponse, et ça ne te coûte rien. Pour qui l’a écrit : { $cause }
