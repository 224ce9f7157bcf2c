# follows 0fed1764 1bf0243b
course = Apprendre la mitaine
# follows 1c79573e ab7254fc
about = La mitaine est un jeu de cartes canadien-français pour 2 à 4 joueurs. Chaque leçon prend quelques minutes, et tu apprends en jouant. Les leçons suivent les règles standard, et te disent quand ça change chez toi.
# follows c83ef63c 813ca694
chapter-basics = Les bases
# follows 0ad5fd06 ba4e9501
chapter-rules = Le reste des règles
# follows 84eae5a0 f2b1412d
chapter-table = À une vraie table
# follows 8ca8bfe8 7a3ecd08
chapter-strategy = Bien jouer
# follows 3f6d3ad8 d427cd58
chapter-rules-of-thumb = Les trucs du métier
# follows 03755c13 fe1a7a5d
chapter-odds = Les probabilités
# follows 5ad840e7 3bc61ba2
chapter-more = Autres leçons
# follows 61a427ae 5a0e68bb
start = Commencer : { $title }
# follows 9924d787 e9193696
continue = Continuer : { $title }
# follows 10178dd0 2215c6ed
all-done = Cours terminé. Joue une partie!
# follows 940c0c47 fb77e24b
tally = { $done ->
    [one] { $done } étape
   *[other] { $done } étapes
 } sur { $steps } · { $stars ->
    [one] { $stars } étoile
   *[other] { $stars } étoiles
 }
# follows d41e29de 79ccdc00
done-of = { $done } sur { $steps }
# follows 93b06fa1 e07f880b
stars = { $count ->
    [one] { $count } étoile
   *[other] { $count } étoiles
 } sur 3
# follows 8754da76 560eb88c
steps = Étapes
# follows a8febe8f 4ce8ee5d
step = Étape { $number }{ $stars ->
    [0] {""}
    [one] , réussie, 1 étoile sur 3
   *[other] , réussie, { $stars } étoiles sur 3
 }
# follows f2169ee8 c2941df3
hint = Indice
# follows 12d49e81 2a101a46
show-answer = Montre-moi
# follows 3e258fb5 dfeaa0a4
answer-play = Joue { $card }.
# follows f0186dd2 e94c0a86
answer-call = Appuie sur { $name }, puis joue { $card }.
# follows bf87110b f5d0a4be
answer-wait = Regarde le prochain coup.
# follows 157ac563 dc82509b
answer-is = La réponse est « { $answer } ».
# follows fe70d2d1 8c6a3cde
won = Bravo!
# follows 4e73e190 c8136e64
lost = Pas cette fois.
# follows 3e334f6d 5d0cc329
retry = Réessayer
# follows 9a7e255d 1dd0925a
again = Refaire
# follows 4fdeceb5 8caa3dec
next-step = Étape suivante
# follows 47ce43d9 317477fb
next-lesson = Leçon suivante
# follows a6b9e8d3 fad0a94e
recap = À retenir
# follows 09887dcd 256d2118
takes = { $who ->
    [you] Toi
    [opponent] L’adversaire
    [partner] Ton partenaire
   *[other] { $name }
 }, { $points ->
    [0] sans marquer
   *[other] pour { $points }
 }
# follows 40efe429 b79383bc
nobody = Personne
# follows 6ccdcd8b 5f8e1926
no-lesson = Aucune leçon ne s’appelle « { $text } ».
# follows 9bf6775e fcee60db
no-lessons = Ce dossier ne contient aucune leçon.
# follows 40f38570 6a3e4693
answer-empty = Écris un nombre de points, comme 120.
# follows 5185535e 2b550e08
answer-unreadable = « { $text } » n’est pas un nombre de points. Écris par exemple 120, ou une somme comme 50 + 10.
# follows 4487f6d4 914de234
answer-disagrees = Dans « { $text } », le compte n’est pas bon. Écris seulement le total.
# follows 61359cf3 5b9bbe49
answer-too-long = Une réponse compte au plus { $limit } caractères.
# follows e4487fcc c409777d
finish = Finir la leçon
# follows f73594d5 ee366a1b
earned = { $stars ->
    [one] { $stars } étoile
   *[other] { $stars } étoiles
 } sur { $most }
# follows ac4fb97e 54f6d205
left = { $count ->
    [one] Faire l’étape qui reste
   *[other] Faire les { $count } étapes qui restent
 }
# follows 4c14ba3e dac8d240
puzzles = Trois casse-têtes sur cette règle
# follows 3ee80ab8 13b929b1
game = Jouer une partie
# follows c0840e6a 63a98ac2
to-checkpoint = Bilan du chapitre
# follows 579b1130 4fb92ac6
checkpoint = Bilan
# follows 54a4d1fc de21556e
test-out = Passer au bilan
# follows 9d69b6d4 cbc03270
next-chapter = Chapitre suivant
# follows 5cff2b6a ab50651d
back = Retour à la leçon
# follows 249fd60c 74f02ef0
reset = Remettre une leçon à zéro
# follows ac48c3e8 26c8d778
confirm-reset = Effacer les étoiles de cette leçon? Les autres leçons gardent les leurs.
# follows 1b1ae7d9 b2ce32bf
confirm-reset-no = Les garder
# follows ce021e61 1d8b66e0
confirm-reset-yes = Les effacer
# follows ee4071d2 be717672
was-reset = La leçon « { $title } » est remise à zéro.
