# follows dc02f16d ffcea208
at-line = Ligne { $line } : { $cause }
# follows db923f3c db923f3c
refused = { $move } ({ $title }). { $why }
# follows d205218b dabe98a2
too-large = Cette feuille de partie est trop grosse : la limite est de 1 Mo.
# follows f3f1d54f ad756613
not-text = Ce fichier n’est pas du texte brut. Enregistre-le en texte brut, en UTF-8, puis ouvre-le de nouveau.
# follows a6b18790 1189a097
empty = Il n’y a pas de feuille de partie ici. Il faut des lignes comme « Joueurs : 2 », « Pile : R♣ 10♦ » et « Coups : 6♥ mitaine, V♦, 6♠ ».
# follows 8535b938 cd6321cb
no-players = La feuille ne dit pas combien il y a de joueurs. Ajoute une ligne comme « Joueurs : 2 ».
# follows d7aec93e bf2a3555
bad-version = Cette feuille est en version « { $text } », et ce tuteur lit jusqu’à la version { $version }. Mets le tuteur à jour pour l’ouvrir.
# follows 8d30461c bc1fd773
bad-number = « { $text } » n’est pas un nombre entier.
# follows a7127d08 527ebac9
bad-player = Il n’y a pas de joueur « { $text } » : les joueurs sont numérotés de 1 à { $players }.
# follows 112d0595 157f56c9
bad-points = Une pile ne peut pas valoir « { $text } ». Écris un nombre entier de 0 à { $most }.
# follows 56e3cb7d 39e3c190
long-name = Le nom « { $text } » est trop long : { $most } caractères au plus.
# follows adb1f771 85d8241b
same-name = Deux joueurs s’appellent « { $text } ». Donne à chacun un nom différent.
# follows c48c4303 eb58a4a3
names-count = Il y a { $players } joueurs, mais { $count ->
    [one] un seul nom
   *[other] { $count } noms
}. Sépare les noms par des virgules.
# follows 3e5303eb e8c448ec
unknown-heading = « { $text } » n’est pas une rubrique. Les principales sont Joueurs, Noms, Règles, Points, Donne, Pile, Mains et Coups. { $section ->
    [moves] Si c’est un joueur, nomme d’abord les joueurs sur une ligne « Noms ».
   *[other] Un commentaire commence par #.
}
# follows f106aae5 95e3998b
out-of-turn = « { $text } » précède ce coup, mais c’est au tour du joueur { $player }. On ne saute jamais de tour : vérifie qu’il ne manque aucun coup, et que les noms suivent l’ordre du jeu. Si la table l’a permis, écris [hors tour] après le coup.
# follows 386bdf2a 4a735bd5
misspelt-heading = « { $text } » n’est pas une rubrique. Voulais-tu écrire « { $near } »? Un commentaire commence par #.
# follows bfb6a68e c78bd09f
heading-twice = Cette rubrique est déjà là pour cette donne. Écris toutes ses cartes sur une seule ligne.
# follows 7f5977f0 af6d58b4
changed-header = Cette ligne en contredit une autre, plus haut. Les joueurs et les règles valent pour toute la feuille.
# follows b6b2e1e3 98dfd2cd
unknown-rule = « { $text } » n’est pas une règle maison. Les voici : as fort, valet nettoie pour 10, groupes de départ comptent, reste au dernier qui ramasse, pas de surenchère sur son partenaire, dix de carreau compte double et victoire immédiate. Un objectif s’écrit « objectif 1000 », et des points « mitaine 20 ».
# follows d20dc26b 3d28cb09
unreadable-decision = « { $text } » n’est pas une décision de la table. Après un coup, écris [2 ramasse 60], [personne ne ramasse], [annonce nulle] ou [2 hors tour].
# follows d68895c2 78803fc1
dealt-count = « Donne » indique les quatre cartes de départ, pas { $count }. Pour toute autre pile, écris « Pile ».
# follows c4feeb04 2458b284
deal-over = { $move } arrive après la dernière carte de la donne. Commence la suivante par ses cartes de départ, sur une ligne « Donne ».
# follows 8146fdfc 167668e7
in-other-hand = La carte { $card } est dans la main d’un autre joueur.
# follows a2562249 0e1ce73f
other-hand = Ce n’est pas la main que le joueur { $player } est censé avoir.
# follows 2fbb02ab 65f51c3c
hand-too-short = { $move } ne peut pas se compléter : il ne reste que { $held ->
    [one] cette carte
   *[other] { $held } cartes
} dans cette main pour la manche.
# follows d6f8beaf e49f0fa5
other-seed = Ce ne sont pas les cartes de départ de ce numéro de donne.
# follows bb3fc891 fd5c7b26
no-seed = Le tuteur n’a pas donné les cartes de cette partie : il ne connaît pas les mains. Tu peux la revoir, mais pas la continuer.
# follows 60675081 fce74061
no-position = Cette feuille ne donne pas toutes les mains d’une seule position. Tu peux la revoir, mais pas la continuer.
# follows c862dccb 618cd31b
overruled = Dans cette partie, la table a tranché autrement que le tuteur. Seul l’arbitre peut la continuer.
# follows 87f55202 c39cc3ae
broken-link = Ce lien est abîmé ou incomplet. Redemande-le, et copie-le au complet.
# follows 503687ae 58da4e13
cannot-open = Impossible d’ouvrir « { $text } » : { $cause ->
    [missing] ce fichier n’existe pas.
    [folder] c’est un dossier.
   *[other] le fichier est illisible.
}
# follows a16e3aba 01d0f8f9
deal = Donne { $number }
# follows 2689773e 2cae96fe
round = Manche { $number }
# follows 275a9f58 7dcebf6c
opening-pile = Pile de départ : { $cards }
# follows 639689cd 227d5a24
pile = Pile : { $cards }
# follows d69344a6 2bc3c6d8
empty-pile = La pile est vide.
# follows 985d2da3 6772128a
hand = { $name } a en main { $cards }.
# follows 06725ab8 e76ae7aa
house-rules = Règles maison : { $rules }
# follows 56af429c e5486b47
rule-name = { $rule ->
    [ace_high] as fort
    [jack_clears_for_10] le valet nettoie pour 10
    [opening_groups_score] les groupes de départ comptent
    [last_taker_gets_leftovers] le reste au dernier qui ramasse
    [partner_cannot_outrank] pas de surenchère sur son partenaire
    [ten_of_diamonds_doubles] le 10♦ compte double
    [win_at_once] victoire immédiate
   *[points] les points
}
# follows 15af981b 585646bd
move = { $name } : { $move }
# follows a92e7219 1bad8044
deal-score = Cette donne : { $scores }
# follows 96d054e2 1cd01141
score = Pointage : { $scores }
# follows a1399298 093fff15
winner = { $count ->
    [one] { $name } gagne la partie.
   *[other] { $name } gagnent la partie.
}
# follows a986570a c7fa5bd2
overruled-title = Décision de la table
# follows 0231ad5c 3c77fb78
overruled-takes = La table a tranché. { $name } ramasse la pile, { $points ->
    [0] sans marquer
    [one] pour 1 point
   *[other] pour { $points } points
}.
# follows 7459522e a5eb1901
overruled-stays = La table a tranché : la carte reste sur la pile, et personne ne marque.
# follows 2783466d 5b71a470
tutor-said = Le tuteur disait : { $title }{ $points ->
    [0] .
    [one] , 1 point.
   *[other] , { $points } points.
}
# follows ee45a7a3 f90496cf
voided = La table a d’abord annulé l’annonce : aucune annonce de cette pile ne compte.
# follows 2ea46be9 01395495
doomed = { $name } ne peut plus compléter son annonce ({ $group }) : trop de cartes de cette valeur sont déjà sorties. Il y a erreur sur une carte ou sur l’annonce.
# follows 1e196d5c 92e62cc7
not-a-title = Il y a des cartes dans « { $text } », mais aucune rubrique connue. Mets « Pile : », « Mains : » ou « Coups : » devant. Si c’est un titre ou un commentaire, mets un # devant.
# follows 29b968e6 3638a3b6
rule-in-title = « { $text } » parle d’une règle ou de points que cette feuille ne fixe pas. Écris-le avant les coups, comme « Règles : as fort » ou « Points : mitaine 20 ». Si ce n’est qu’un titre ou un commentaire, commence la ligne par #.
# follows ac8b8f4f 45beb075
not-a-name = « { $text } » se trouve sous les noms, sans rubrique. Mets « Pile : » ou « Coups : » devant des cartes, et # devant un commentaire. Si c’est un joueur, mets tous les noms sur une seule ligne.
# follows 304064fc adf6f407
cards-in-name = Il y a une carte dans le nom « { $text } ». Mets les cartes sur leur propre ligne, après « Pile : » ou « Coups : », ou mets le nom entre guillemets.
# follows 7a061d6e 413f2cfd
open-quote = Le guillemet de « { $text } » n’est jamais fermé.
# follows 4e711805 aec83d6b
uneven-teams = « { $text } » ne fait pas deux équipes de deux. Écris « Léa et Luc contre Zoé et Max », ou les noms dans l’ordre du jeu, séparés par des virgules.
# follows faefc7b2 7dd388d0
wrong-dealer = « { $text } » dit qui donne, mais le donneur joue en dernier, et ici c’est le joueur { $player }. Écris les noms dans l’ordre du jeu, en commençant à gauche du premier donneur.
# follows 1ec2a15a 546431c7
pile-or-moves = « { $text } » n’a pas de rubrique : ce peut être la suite des cartes du dessus ou les premiers coups. Mets « Coups : » devant les coups, ou écris les cartes du dessus sur une seule ligne.
# follows aebd9e9d a02f8e74
uneven-rows = Les lignes des joueurs ont { $sizes } cartes, dans l’ordre du jeu, mais on ne saute jamais de tour. Cherche la carte qui manque, ou nomme le joueur devant chaque coup.
# follows c3ee6a2d 8d1fecdd
empty-cell = Une case est vide avant { $move }, mais on ne saute jamais de tour. Ajoute la carte qui manque.
# follows d91ddf0f ad08ee6c
call-between-lines = L’annonce qui commence cette ligne est ambiguë : elle peut aller avec { $before }, au-dessus, ou avec { $after }. Garde l’annonce sur la ligne de sa carte, après la carte : 6♥ mitaine.
# follows a36fa9e8 92b2b448
player-or-card = « { $text } » est ambigu : ce peut être un joueur ou un pique. Mets un deux-points après un joueur, et écris une carte avec le symbole de sa sorte.
# follows ab1f5f7f fa4b8dcd
two-decisions = « { $text } » contredit une autre décision sur la même carte. Gardes-en une seule.
# follows 3620ffcc b674c618
let-play = { $name } joue hors de son tour, avec l’accord de la table. Le jeu continue à partir de là.
# follows c7ad2778 feee4d1c
number-leaps = Les numéros sautent de { $last } à { $number }. Cherche le coup qui manque, ou renumérote les coups.
# follows cb3c2e0f 01fed875
bad-bots = « { $text } » ne dit pas qui sont les robots. Donne le numéro et le niveau de chacun, comme dans « Robots : 2 club, 4 expert », ou écris « Robots : aucun ».
# follows 4120ba64 9266d524
bots-and-you = « Robots » dit déjà quels joueurs sont des humains. Enlève cette ligne, ou bien les lignes « Toi » et « Adversaires ».
# follows 86b82951 877880c8
game-won = { $move } arrive après la fin de la partie. Selon la règle maison, elle a été gagnée dès le coup qui a atteint { $target }.
# follows b9158ec9 3e7873e6
leftovers = reste de la pile : { $name }, +{ $points }
# follows 8b4e6bc9 698cb141
bad-worth = « { $text } » ne dit pas clairement ce qui vaut combien. Nomme chaque groupe, ou le 10♦, avec un nombre entier de 0 à { $most }, comme dans « Points : mitaine 20, gant de valets 200, dix de carreau 0 ». Les doubles et « nettoyer pour 10 » suivent les points de leur groupe.
# follows 272f073d faf817f3
rule-twice = « { $text } » contredit le début de cette ligne. Donne chaque règle et chaque valeur une seule fois.
# follows 99180b79 c6febd99
bot = Ordi { $number }
# follows 30827198 1ca33736
wrong-leader = « { $text } » dit qui commence, mais ici c’est le joueur { $player }. Écris les noms dans l’ordre du jeu, en commençant à gauche du premier donneur. À chaque nouvelle donne, c’est le joueur suivant qui commence.
# follows 35a4443d 72beadd9
wrong-partners = « { $text } » met en équipe des joueurs qui ne sont pas face à face. Donne les équipes sur la ligne « Noms », comme « Noms : Léa et Zoë contre Luc et Max ».
# follows b123624e bb3874a1
other-points = « { $text } » donne des points qui ne viennent pas des coups. Une feuille part de 0 : écris aussi les donnes d’avant, chacune à partir de sa ligne « Donne » ou « Pile ». Les points accordés par la table suivent leur coup, comme [2 ramasse 60], et un objectif s’écrit « Objectif : 1000 ». Pour ne pas compter ces points, commence la ligne par #.
# follows 2b676a50 0448bf21
points-in-name = Le nom « { $text } » semble venir avec des points. Une feuille part de 0 : écris aussi les donnes d’avant, ou enlève ces points. Si le nombre fait partie du nom, mets le nom entre guillemets.
# follows f6efe8c4 8b737926
changes-a-move = « { $text } » semble changer un coup. Corrige les coups eux-mêmes, ou écris la décision de la table après le coup, comme [annonce nulle] ou [2 hors tour]. Si ce n’est qu’un commentaire, commence-le par #.
# follows 2e126363 94f81731
card-set-apart = Dans « { $text } », une carte est mise à part : elle n’a peut-être pas été jouée. Écris simplement les cartes qui comptent, entre des virgules. Mets les autres après un #, en fin de ligne.
# follows 8d72d6df c66204ad
two-games = « { $text } » semble finir une partie ou en commencer une autre, mais une feuille n’en contient qu’une. Enregistre chaque partie dans son propre fichier. Si c’est la même partie, donne les joueurs et les règles une seule fois, en haut, et écris seulement « Donne 2 » entre les donnes.
# follows 0afe0e1a fd3941aa
deal-number = Cette donne porte le numéro { $number }, mais on est rendu à la donne { $due }. Vérifie qu’il n’en manque pas, car le premier joueur change à chaque donne. Une nouvelle partie va dans son propre fichier.
