# follows 00e6b83d 7039c283
file-name = mitaine-partie.txt
# follows e513d97f c0bd5e0a
save = Enregistrer la feuille
# follows 90dfd8eb c23f634d
open = Ouvrir une feuille
# follows 9640f468 8f6bc77a
step-through = Revoir coup par coup
# follows 804f984c b177660b
paste = Écrire ou coller une feuille de partie
# follows e0718155 b7248707
record = Feuille de partie
# follows 9047cc06 b956a4e0
example = Trois lignes suffisent : « Joueurs : 2 », « Pile : R♣ 10♦ » et « Coups : 6♥ mitaine, V♦, 6♠ ».
# follows 4706627e ecae6d7b
read = La lire
# follows 91410c64 1049017e
close = Fermer la feuille
# follows d737108b 4b22241e
place = Coup { $at } sur { $count }
# follows 73f26e91 58569759
back = Précédent
# follows 6348b03b e2433e73
next = Suivant
# follows 3f8c8be3 dd64255d
start = Début
# follows 82de5732 6ef6b4df
end = Fin
# follows 7bdb0149 c42d01f2
last-deal = Donne précédente
# follows d982c549 80fdbc8d
next-deal = Donne suivante
# follows 05e6ecd7 585d1c2f
moves = Coups de cette donne ({ $count })
# follows b3057b6b 219289af
send = Envoyer la feuille
