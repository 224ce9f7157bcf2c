# follows 45474fc0 c39cc3ae
broken-link = Ce lien est abîmé ou incomplet. Redemande-le, et copie-le au complet.
# follows cf77f152 2c3f7708
link-too-long = C’est trop pour un seul code QR. Fais-en deux devoirs.
# follows 59b01cd5 8e00cd57
not-a-result = C’est le lien d’un devoir, pas un résultat. L’élève obtient son résultat avec « Remettre ».
# follows b2f12e73 5b916269
not-progress = Ce fichier est un résultat remis par quelqu’un, alors rien n’a été importé. C’est au prof de l’ajouter, sur la page de la classe.
# follows 4d047bd1 c9ba4473
untitled = Devoir
# follows 8921b397 ad1395db
due = Pour le { $day ->
    [1] 1er
   *[other] { $day }
 } { $month ->
    [1] janvier
    [2] février
    [3] mars
    [4] avril
    [5] mai
    [6] juin
    [7] juillet
    [8] août
    [9] septembre
    [10] octobre
    [11] novembre
   *[12] décembre
 } { $year }
# follows c4d0b4eb ccf7b7d2
any-topic = Un peu de tout
# follows 5be72089 16fab6a3
drill = Casse-têtes : { $topic }, niveau { $level }
# follows 3b69e489 5b1225b4
done-of = { $done ->
    [one] { $done } tâche faite
   *[other] { $done } tâches faites
 } sur { $count }
# follows 4d05e14b fb0b2db4
rules-are = Règles : { $name }
# follows 2c699238 ee7acbcd
see-all = Tous mes devoirs
# follows 353369ec 18f684f5
none-opened = Tu n’as aucun devoir ici. Ouvre le lien de ton prof, ou scanne son code QR.
# follows 54df76ec dbb41a09
not-opened = Cette page fait partie d’un devoir qui n’est pas dans ta liste. Ouvre d’abord le lien de ton prof.
# follows d9ad7121 d9a2c910
back = Retour au devoir
# follows e132736d 8a40fc52
lacking = Ce site n’a pas « { $name } ». Fais le reste, et dis-le à ton prof.
# follows afac8f3f a9c0802d
late = Tu peux encore le faire
# follows 51701ae6 f1d28527
kept = Cette liste est enregistrée dans ce navigateur. Tu la retrouveras en haut du cours.
# follows deae904f 219adad6
all-done = Tout est fait! Il reste à le remettre à ton prof.
# follows 321bfcbb 56fea562
all-done-in-room = Tout est fait! Tes résultats se rendent tout seuls à ton prof.
# follows f9407ae7 2301ddb6
right = { $count ->
    [one] { $count } réussi
   *[other] { $count } réussis
 } du premier coup
# follows 4edd526a 4b69c29f
remove = Retirer de ma liste…
# follows e1b5a5f0 d5dd5195
confirm-remove = Retirer ce devoir de ta liste? Tu gardes tes étoiles et tes réponses.
# follows b378b192 49e93d8c
confirm-remove-no = Le garder
# follows 6a606c53 cbc79aa1
confirm-remove-yes = Le retirer
# follows 19337d6a 2feb271e
set = Donner un devoir
# follows 1f214dd5 fb80fe72
about = Choisis le travail à faire. Tu obtiens un lien, un code QR à projeter et une feuille à imprimer.
# follows f63ab3d1 b8070860
to-class = Ta classe
# follows 33b9cfc5 e1ef5fd3
already = Devoirs déjà donnés ({ $count })
# follows 983d510d abb39ff8
lessons = Leçons et tests
# follows efebb39e 26e74dc5
chapter = { $name }{ $count ->
    [0] {""}
   *[other] {" "}· { $count } choix
 }
# follows 4a264dd5 28dc62d8
not-here = { $name } (pas sur ce site)
# follows 7b8e8f93 c35ecf0c
too-many-lessons = Un devoir compte au plus { $most } leçons.
# follows 27c91303 cfe977e5
puzzles = Casse-têtes
# follows d5812f07 7aee05ad
add = Ajouter des casse-têtes
# follows 235ff54e 06ee7e65
add-more = Ajouter un autre thème
# follows f9b48781 88b823a3
remove-drill = Retirer ces casse-têtes
# follows adf508ed 7b55e472
topic = Thème
# follows c9ee4fb7 80b8dc18
level = Niveau, de facile à difficile
# follows 9e1454a4 33fe0208
size = Combien
# follows bb12b7d7 dfd7750d
who = Qui reçoit quels casse-têtes
# follows fe8a2582 5c87c29f
same = Les mêmes pour tous
# follows 060e6e88 da4e3c69
own = À chacun les siens
# follows 352107bc 58928260
rules = Règles de ce devoir
# follows afd43111 93b68bef
chosen = { $lessons ->
    [one] { $lessons } leçon
   *[other] { $lessons } leçons
 } · { $checkpoints ->
    [one] { $checkpoints } bilan
   *[other] { $checkpoints } bilans
 } · { $puzzles ->
    [one] { $puzzles } casse-tête
   *[other] { $puzzles } casse-têtes
 }
# follows 3af16cb1 a46f3d6e
title = Titre
# follows 4de681ba 698b558a
date = Date de remise (facultative)
# follows 579f46f0 9ff249f3
make = Créer le lien
# follows cc0dad15 34c031ed
nothing-chosen = Coche une leçon, ou ajoute des casse-têtes.
# follows 95d72f71 27f4de12
no-title = Donne-lui un titre, comme « Semaine 1 ».
# follows b9e96557 47a89cb8
bad-date = « { $text } » n’est pas une date. Écris l’année, le mois et le jour, comme 2030-01-15.
# follows 137218ad 8ab32428
past-date = Le { $text } est déjà passé. Choisis une date à venir, ou aucune.
# follows b6045910 6ada1f8f
qr = Code QR du devoir « { $title } »
# follows f5c1b8cb aa8b4509
project = Projeter le code QR
# follows 431377c4 694cb154
stop-projecting = Retour au lien et à la feuille
# follows 54c6bed1 657b12a0
print = Imprimer la feuille
# follows c713a5a0 f2c72c18
copy = Copier le lien
# follows e1c9dad5 c8e32ee7
scan = Scanne ce code avec ton appareil photo.
# follows 6e1e5503 c0fc82a7
how = Scanne le code, ou ouvre le lien. Ta liste se coche à mesure. Quand tout est fait, appuie sur Remettre et envoie le résultat à ton prof.
# follows 633992fc 7d8b0289
same-line = Tous les élèves reçoivent les mêmes casse-têtes.
# follows 96e1374b a346e48d
own-line = Chaque élève reçoit ses propres casse-têtes.
# follows 38650c3b 54a3fff6
try = L’essayer comme un élève
# follows 81728383 23f2a487
copy-of = En créer un semblable
# follows 0d814739 bf5e5a26
confirm-unset = Retirer ce devoir de ta liste? Son lien fonctionnera toujours.
# follows 54f44983 18124162
confirm-unset-no = Le garder
# follows 1d1b91ae e3f0adc4
confirm-unset-yes = Le retirer
# follows 4fa91237 120c2fcb
hand-in = Remettre
# follows 5761a1d6 4e5abb13
holds = Ce que contient ton résultat
# follows e8cf3b45 9dccdc2c
holds-name = Ton nom et la date
# follows b084e648 8fbe38a5
holds-steps = { $steps ->
    [one] { $steps } étape réussie
   *[other] { $steps } étapes réussies
 }, avec { $stars ->
    [one] { $stars } étoile
   *[other] { $stars } étoiles
 }
# follows 040d09b3 7b074415
holds-puzzles = { $tried ->
    [one] { $tried } casse-tête essayé
   *[other] { $tried } casse-têtes essayés
 }, { $right ->
    [one] { $right } réussi
   *[other] { $right } réussis
 }
# follows f23ddf55 da7fa71c
holds-work = « { $title } » : { done-of }
# follows c705c32a 6e5d3872
holds-answers = Tes essais, { $hints ->
    [one] { $hints } indice
   *[other] { $hints } indices
 } et { $wrong ->
    [one] { $wrong } première réponse fausse
   *[other] { $wrong } premières réponses fausses
 }, avec la cause probable
# follows 6f2c021a 6dfef4c2
holds-no-more = Tes parties n’y sont pas. Rien ne part tant que tu ne l’envoies pas.
# follows 61a2dbb8 9baf8cbb
see-answers = Voir ces réponses
# follows 4b7d0864 89025bf7
column-where = Où
# follows 3962e1b3 d9a84cbc
column-tries = Essais
# follows 1cdc79d9 ecceab3b
column-hints = Indices
# follows 9175d6ff 96c1d0be
column-first = Première réponse
# follows d36eca02 6f070d6f
a-puzzle = Casse-tête { $code } · { $kind } · { $cards }
# follows b27fd348 528e6994
a-step = { $lesson }, étape { $number }
# follows 1e99c9c4 f0173824
name = Ton nom, pour que ton prof te reconnaisse
# follows 7e7b1cd4 e86668d2
no-name = Écris ton nom, pour que ton prof sache à qui est ce résultat.
# follows b04c0bcf 7e17291d
sign = Préparer mon résultat
# follows b67622e2 223fbd55
ready = Ton résultat est prêt, { $name }
# follows cfb8ac0a 8b008a35
send-it = Envoie-le maintenant à ton prof, d’une de ces façons.
# follows bef1ced1 58561679
send = Partager le fichier…
# follows 6dfa22b4 01c75184
save = Enregistrer le fichier
# follows 054135c1 6a1cc4eb
saved = Cherche { $name } dans tes téléchargements, et envoie-le à ton prof.
# follows 58c1f36e 218661af
link-whole = Le lien contient la même chose que le fichier. Toute personne qui a l’un ou l’autre peut le lire.
# follows 5f6f868d 7fff7863
link-abridged = Pour tenir dans un message, le lien laisse de côté des détails, comme tes plus anciens casse-têtes manqués. Le fichier les contient tous. Toute personne qui a l’un ou l’autre peut le lire.
# follows 0267fe09 02e9ce51
no-link = Ton résultat est trop long pour un lien, alors envoie le fichier. Toute personne qui l’a peut le lire.
# follows 6e353054 a2b66e3d
code = Si quelqu’un de ta classe porte le même nom, donne ton code à ton prof : #{ $code }.
# follows b9cb22b9 4ab51e4c
keeps-to = Si tu coches des leçons, les casse-têtes s’en tiennent aux règles vues jusqu’à la dernière, même si ça les rend plus faciles.
# follows 680bd836 42cf9b5a
assignments = Tes devoirs
# follows 3f87e6bf b444c8d5
table-unchanged = Elles valent seulement pour ce devoir. Les règles de ta table ne changent pas.
# follows c1515dc8 8ccb8b9c
take-on = L’ajouter à ma liste
# follows 2635bb58 3f922471
not-listed = Ce devoir n’est pas dans ta liste.
# follows 0d33530d 348accd0
trying = C’est toi qui as donné ce devoir. Tu peux l’essayer ici sans l’ajouter à ta propre liste.
# follows 0443ea6e fe6099e0
somebody-else = Tu n’es pas { $name }? Je suis quelqu’un d’autre
# follows 88cc3bd6 e6a67d61
own-profile = Tu auras ton propre profil sur cet appareil, avec les mêmes devoirs. Ce que { $name } a fait reste dans son profil.
# follows 38f5597b 20801241
start-own = Commencer le mien
# follows 2237a345 74947f32
who-is-it = Le dernier résultat préparé ici était signé « { $name } ». Si tu es quelqu’un d’autre, tu auras ton propre profil et ta propre ligne dans la classe.
# follows 0ddd34a3 d4ddfb84
who-is-it-no = Annuler
# follows 4b752d53 e5c4189a
who-is-it-same = C’est bien moi
# follows 2873537e 75888f12
who-is-it-other = Je suis quelqu’un d’autre, et j’ai fait ce travail
# follows 7ab761bb 88d55d3c
who-is-it-other-afresh = Je suis quelqu’un d’autre : commencer le mien
# follows 0bcbc639 fd5e18ac
own-name = Comment t’appelles-tu?
# follows 35bd359f 31360e0b
again-step = Ceux qui ont manqué « { $name } » doivent le refaire
# follows ca0e2345 413ca812
again-lesson = Tout le monde doit refaire « { $name } »
# follows 4840ae50 c0b11763
to-do-again = Une révision : refais-la à partir d’ici.
