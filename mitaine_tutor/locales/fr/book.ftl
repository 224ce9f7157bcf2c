# follows 4387c77e e4518fb2
how-to-use = Suis la liste dans l’ordre : chaque truc élimine les coups qui ne lui conviennent pas, sauf s’il n’en resterait aucun.
# follows 5b7659b3 29741cc3
last-round-title = Lis la dernière main
# follows fa69808a 010a7420
last-round = À deux, à la dernière manche, l’autre main a toutes les cartes hors de vue : laisse-lui le moins à marquer, ajouter ou voler.
# follows e8ee7c99 0f4573ff
add-title = Ajoute quand tu peux
# follows c6268abc 4b0fe4bc
add = Ajoute chaque fois que ton groupe y gagne des points.
# follows 9ba0a4a9 017e12bb
take-title = Ramasse avec une carte seule
# follows 55fc331c b0d0aaf0
take = Ramasse la pile avec une carte seule, pour le plus de points possible, mais pas avec un valet pour rien tant que le 10♦ est hors de vue.
# follows a2e9f5b4 ab7ad086
call-at-once-title = Annonce quand ça paie
# follows bfe5986f 2fc4eae4
call-at-once = Annonce tout de suite si tu peux surenchérir sur un adversaire, ou si le 10♦ est dans la pile.
# follows 60b1d480 79ddd3fa
diamond-title = Attention au 10♦
# follows e9af107f ebef9575
diamond = Joue le 10♦ sur l’annonce de ton partenaire, sinon garde-le tant qu’une annonce est en cours ou qu’il n’est pas ta dernière carte seule, valet à part.
# follows 19646c24 25b5f256
four-players-title = À quatre, n’offre pas d’ajout
# follows 42b8d7a1 10235902
four-players = À quatre, à la dernière manche, ne jette pas de valeur à deux cartes hors de vue ou plus, sauf si le suivant doit continuer.
# follows 522bd0c8 24e6c2a1
singles-first-title = Cartes seules, puis petites annonces
# follows e872654a 3b4118d9
singles-first = Joue d’abord tes cartes seules, puis annonce tes groupes, du plus bas au plus haut.
# follows a8d228b8 4ee9db1b
unload-title = Profite de son annonce
# follows 4c49ab06 c943fe22
unload = Quand le joueur suivant doit continuer son annonce, joue la valeur dont il reste le plus de cartes hors de vue.
# follows f52d4db0 5707883e
jacks-and-tens-title = Garde tes valets et tes 10
# follows be706a15 05932652
jacks-and-tens = Ne jette pas de valet, ni de 10 tant que le 10♦ est hors de vue.
# follows f75937ac 50c01458
count-title = Compte les cartes hors de vue
# follows 67f3e148 a2180647
count = Joue la valeur qui a le moins de cartes hors de vue, mais pour jeter sur une pile sans le 10♦, mieux vaut une qu’aucune.
# follows 48e68e58 eb90aaa6
to-card = Fiche à imprimer
# follows 80cc6f67 80cc6f67
worth = { $points ->
    [1] 1 point
   *[other] { $points } points
 }
# follows 146da87d 23aa1252
terms = Une carte seule est la seule de sa valeur dans ta main. Une carte hors de vue n’est ni dans ta main, ni dans la pile, ni sortie.
# follows 39d80895 903c0187
measured = Les points sont ce que chaque truc rapporte par donne, mesuré entre robots avec les règles standard.
