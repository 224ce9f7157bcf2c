# follows 0a0ddad2 79486645
untitled = Ta classe
# follows f07c6c7e 58442433
door = Rejoindre une classe
# follows 9ba72538 54c71d1b
door-about = Avec le code que montre ton prof
# follows 2793a022 8ff8cb6e
door-joined = Les devoirs, les questions et les tables de ton prof
# follows 2c1b14ec a292f7f3
shares = Ce que ton prof verra
# follows 8fca5f5c b17aacb0
shares-name = Ton nom, et si tu as le site ouvert.
# follows ceb6631d 315e494a
shares-work = Tes étoiles, tes casse-têtes, tes tests et tes devoirs, passés et à venir.
# follows 2bb4e41e a6da3818
shares-answers = Tes premières réponses fausses, et les indices que tu as pris.
# follows 2f7ac9c9 ee8ec3fe
shares-votes = Tes votes, sans ton nom, et tes parties aux tables de la classe.
# follows fa847e66 e0e08a6d
shares-no-more = Les résultats attendent sur le serveur que l’appareil de ton prof les prenne. Les autres élèves ne voient que ton nom et ce que tu fais aux tables. Tu peux partir en tout temps.
# follows a9b53846 133457d4
join = Rejoindre
# follows 47264dfd 660a49b8
joined = Tu es dans la classe, sous le nom de { $name }.
# follows 83a5831b 211ed19b
sent = Tes résultats sont envoyés. Tu n’as rien à remettre.
# follows dc413317 fe190d0a
to-send = Tes derniers résultats partiront tout seuls.
# follows f463dc84 3db7855e
not-sent = Tes derniers résultats ne sont pas encore envoyés. { $cause }
# follows b10bc60f e30895cf
no-work = Aucun pour l’instant. Ceux de ton prof apparaîtront ici, et sous Apprendre.
# follows 0e71c0d0 fdd70527
leave = Quitter la classe…
# follows 088e6e15 f448c68e
confirm-leave = Quitter cette classe? Plus rien ne sera envoyé. Tu gardes ton travail, et ton prof garde les résultats déjà reçus.
# follows 43458332 25efc378
confirm-leave-no = Rester
# follows afd10232 19aea731
confirm-leave-yes = Quitter
# follows 25fd2f66 55cb6725
left = Tu as quitté la classe. Plus rien n’est envoyé.
# follows 9106bf48 3afe4426
leaving = Tu as quitté la classe, et plus aucun résultat n’est envoyé. La salle le saura dès que cet appareil sera en ligne.
# follows 64a70f52 50c1e3eb
locked = Cette salle est verrouillée. Demande à ton prof de l’ouvrir.
# follows 75deab40 43e7b8e1
removed = Ton prof a retiré ton nom de cette salle. Tu gardes ton travail, et plus rien n’est envoyé.
# follows 810d8f6a f7625d4d
full = Cette salle est pleine : elle accueille { $most } élèves.
# follows 666e6d4a 6db5d237
too-many-waiting = Trop de résultats attendent ton prof. Les tiens partiront à ta prochaine visite.
# follows 7e818f45 feeacd00
room = Salle de classe
# follows 15124bd3 37cd19de
about = Un seul code, et les devoirs et les résultats voyagent tout seuls
# follows 9bf4024a 56beefbc
how-1 = Ouvre une salle, et projette son code. Chaque élève la rejoint une seule fois.
# follows 75a06ab1 ce69740b
how-2 = Tes devoirs apparaissent sur leurs appareils, et leurs résultats arrivent sur le tien.
# follows 9206de5e c3967d0a
how-3 = Pose une question à tout le monde, ou forme des tables.
# follows 16fe9e29 8a636976
name = Le nom de la classe (facultatif)
# follows d33b71c6 3a6041cc
open = Ouvrir une salle
# follows ae484fda 2b5303d9
kept = Seul ce navigateur a la clé de la salle, ainsi qu’une sauvegarde faite dans les réglages. Une salle est supprimée après 120 jours sans changement.
# follows b3546321 911a9713
last-gone = Ta dernière salle a été fermée, ou est restée trop longtemps inutilisée. Ta classe garde ses résultats, et les élèves devront rejoindre la prochaine salle.
# follows 4f86c07a d60de418
yours = Ta salle
# follows 7346efa5 3630f20b
back = Retour à la salle
# follows d3cf2201 e60ff421
project = Projeter le code
# follows 5fe8079e 650ecbec
qr = Code QR du lien de la salle
# follows bd7b4d7a c86a3350
scan = Scanne ceci. Ou ouvre Moi, puis Rejoindre une classe, et entre :
# follows a2b0f97d b11908c1
locked-now = La porte est verrouillée : personne d’autre ne peut entrer.
# follows 2cfe99fc 218940fb
lock = Verrouiller la porte
# follows 8bef0911 3ce5beff
about-work = Il apparaît sur chaque appareil, jusqu’à son échéance
# follows aac83938 e4e40d21
work-sent = Ta salle le donne à ses élèves : pas besoin d’envoyer le lien.
# follows d5a8fe7d fb576b4c
results = Résultats
# follows a42e9bd3 7cacd72e
about-results = Ils arrivent tout seuls
# follows 3f22732e 0010e30d
count = { $count ->
    [one] { $count } élève dans la salle
   *[other] { $count } élèves dans la salle
 }
# follows 864aa3ec 67573840
people = { $count ->
    [one] { $count } élève, { $here } en ligne
   *[other] { $count } élèves, { $here } en ligne
 }
# follows f34d0775 c683f73a
here = en ligne
# follows 7ab9fe87 4d467676
away = hors ligne
# follows e0ef9273 fe79153a
unread = son dernier résultat n’a pas pu être ajouté
# follows 9c3a14f3 08ba3271
not-begun = Pas commencé : { $names }
# follows 9f273f8d 43aa5ecc
not-begun-work = Pas commencé « { $title } » : { $names }
# follows 3debfd88 cf8aefdd
remove = Retirer…
# follows 1d8faa45 b23fff72
confirm-remove = Retirer { $name } de la salle? Les résultats déjà reçus restent dans ta classe. La porte sera verrouillée : tant qu’elle le reste, personne ne peut revenir sous un autre nom.
# follows 98424319 925d75f1
confirm-remove-no = Garder
# follows 310eebab f4f1b40b
confirm-remove-yes = Retirer
# follows c4eefc91 020a469e
close = Fermer la salle…
# follows f2181ea3 461a23c9
confirm-close = Fermer la salle pour de bon? Ses tables s’arrêtent, et plus rien n’arrivera. Ta classe reste dans ce navigateur.
# follows 49a5103e e40e9107
confirm-close-no = La garder ouverte
# follows bc1a6df6 8941f595
confirm-close-yes = La fermer
# follows 8dcebe8c 14bba214
choose = Projeter une question
# follows d19c29f1 4d9f90c4
about-choose = Une étape ou un casse-tête, sur grand écran
# follows e8f4d4c1 b1eb3a01
about-ask = Tout le monde répond sur son téléphone
# follows b19408ad d9e536c3
a-step = Une étape d’une leçon
# follows 998cedac 0b22785b
a-puzzle = Un casse-tête
# follows a775d024 7db47eb5
level = Niveau
# follows e2d9f441 f8b39ba8
link = Ou colle le lien d’une étape, d’un casse-tête ou d’un moment de l’analyse d’une partie
# follows 4022814b b8c5406e
no-question-there = Ce lien ne contient pas de question. Ouvre une étape ou un casse-tête, et copie son adresse.
# follows fc453b37 316b79f0
other-questions = Autres questions
# follows b9939957 b774ac88
no-step = Cette leçon est un test : projette plutôt un casse-tête.
# follows 219e2244 289f09ca
ask = Demander à la salle
# follows 92f7c1ff 20f055c6
answered = Réponses : { $count } sur { $here }
# follows 5cbd97f3 abadf73e
reveal = Dévoiler
# follows b1f001be 8f3e3e4f
votes = Les votes
# follows a21f5a00 e72836b7
no-votes = Personne n’a répondu.
# follows 78dd1e03 90dee0c8
right = Juste
# follows 294edf7e 6b0ba1c4
wrong = Faux
# follows cc6f9240 a54c75b1
other-answers = Autres réponses
# follows 75ad2fd3 2601019b
unreadable = Illisible
# follows 2946d8dd bf50ec5f
ask-again = Redemander
# follows f1924b43 3d81e027
another = Autre question
# follows b3eae171 230e4653
on-phones = Une question est sur les téléphones
# follows cc586192 4336adf8
take-down = La retirer
# follows 92cdb2fe d2188c2f
call-question = Ton prof pose une question.
# follows 7a8ae362 c3382f72
to-question = Répondre
# follows 27482fbb ce38861b
question = La question de ton prof
# follows beb37dff 22d2cd2e
no-question = Pas encore de question. Elle apparaîtra ici.
# follows a4db0371 0e0ae422
voting = Envoi de ta réponse…
# follows 3492592f 650d31fc
voted = Ta réponse est reçue. Lève les yeux : ton prof va dévoiler les votes.
# follows 018c7d19 1d832e9a
too-late = Les votes sont déjà dévoilés : cette réponse ne compte pas.
# follows 824c2f36 824c2f36
tables = Tables
# follows 46781cf5 dd5a2bed
about-tables = Forme des tables, ou lance un match en duplicata
# follows ca3e3040 385ad106
to-seat = En ligne : { $count }. Les places sont tirées au sort, et un ordinateur prend celles qui restent. { $rules }.
# follows c0b3c8a2 0753af60
seat = Former les tables
# follows 250e927b 7d7fbbff
duplicate = Match en duplicata
# follows 093db64e 8e7638bc
about-duplicate = En duplicata, toutes les tables reçoivent les mêmes donnes : la chance n’est plus une excuse.
# follows 89a72450 b0553748
deals = Donnes par match
# follows 4f0f8d0c 4d797d19
too-few = Il faut au moins { $least } élèves qui ont le site ouvert. En ligne : { $count }.
# follows 42d7a5cb 42d7a5cb
table = Table { $number }
# follows 7360b564 02d8d162
computer = ordinateur
# follows 10f1ee4d fff285e1
finished = Tables qui ont fini : { $count } sur { $tables }
# follows 7e6730f0 905b9b4f
no-standings = Quand toutes les tables ont joué une donne, on peut la regarder et l’analyser, et le classement s’affiche.
# follows f826f5b1 72fd4cb5
standings = { $count ->
    [one] Classement après { $count } donne
   *[other] Classement après { $count } donnes
 }
# follows 2d2cfcf9 2dddfe48
column-player = Joueur
# follows 09b2ffbc 2e95deb6
column-seat = Cartes
# follows 92723a0b 92723a0b
column-points = Points
# follows 1c303eb8 7dc274cd
column-ahead = Écart
# follows cbbadf01 5fa525c4
how-ranked = La même lettre a eu les mêmes cartes. L’écart est l’avance d’un joueur sur ses adversaires, moins l’avance moyenne obtenue avec ces cartes.
# follows 24cd3acf d4ca2bc1
stop = Arrêter les tables…
# follows 63bc8ba3 1368917a
confirm-stop = Arrêter les tables qui jouent encore? Leurs donnes finies comptent, et la donne en cours est abandonnée.
# follows b75ae905 a6fc5fbb
confirm-stop-no = Les laisser jouer
# follows 79c905d4 5145e800
confirm-stop-yes = Les arrêter
# follows 761e33d7 26b044b7
stop-one = Arrêter…
# follows 7c780792 72d53020
confirm-stop-one = Arrêter la table { $number }? Ses donnes finies comptent, et les autres tables ne l’attendent plus.
# follows ff31570f bd8a41a6
confirm-stop-one-no = La laisser jouer
# follows 68407b96 d69b6fac
confirm-stop-one-yes = L’arrêter
# follows 41446460 175176a7
call-table = Ta place t’attend.
# follows 29054661 249309ef
to-table = Aller à ma table
# follows 1a4d2e4d f0510acb
own-table = Ta table
# follows ff2d23c0 a6892914
to-standings = Classement
