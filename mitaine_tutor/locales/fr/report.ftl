# follows 1add6175 85077038
how-1 = Donne un devoir, puis montre son code QR ou envoie son lien.
# follows 2cf69c35 e26e70cf
how-2 = Quand ils ont fini, les élèves appuient sur Remettre, et t’envoient un fichier ou un lien.
# follows 398dc9c4 9eab1f73
how-3 = Ajoute-les ici, tous d’un coup, pour voir qui a compris quoi.
# follows baf81c05 d94e5f36
where = La classe est gardée dans ce navigateur, à part de ta propre progression. Une sauvegarde faite dans les réglages la contient aussi.
# follows 3bf4be6f 8f67cdb2
self-reported = Les résultats sont déclarés par les élèves : ils viennent de leur propre appareil, et rien ne les vérifie.
# follows f78edd80 01954251
files = Ajouter des fichiers
# follows a43b5f9d d1522bb8
or-drop = ou dépose des fichiers, des dossiers ou un zip sur cette page
# follows 88223b60 f2773d9c
paste = Coller des liens
# follows 0a1d0ef2 1535bfa2
links = Les liens, ou toute la conversation qui les contient
# follows b7ef9a24 bd458d9f
add = Ajouter les liens
# follows eb2d4546 73f1ead7
added = { $count ->
    [one] { $count } élève de plus.
   *[other] { $count } élèves de plus.
 }
# follows 1cfcea9f bf6c48fe
updated = { $count ->
    [one] { $count } résultat s’ajoute aux précédents.
   *[other] { $count } résultats s’ajoutent aux précédents.
 }
# follows d8a44866 a0ac6d87
known = { $count ->
    [one] { $count } résultat n’apporte rien de nouveau.
   *[other] { $count } résultats n’apportent rien de nouveau.
 }
# follows d92bc273 76c666fb
unread = { $count ->
    [one] { $count } fichier ou lien est illisible, et ne compte pas :
   *[other] { $count } fichiers ou liens sont illisibles, et ne comptent pas :
 }
# follows c230956d 8c99e97c
in-file = { $file } : { $cause }
# follows a685972e 7be2b284
at-line = Le lien de la ligne { $line }{ $said ->
    [0] {""}
   *[other] , après « { $text } »
 } : { $cause }
# follows 7fd0fda8 82579d74
no-link = Ce texte ne contient aucun résultat. Le lien d’un résultat contient « #/class/add/ ».
# follows 86002610 149bee3b
nothing-added = Rien n’a été ajouté. { $cause }
# follows e8fa8208 2e1456eb
too-many = C’est trop de résultats d’un coup : la limite est de { $most }. Aucun n’a été lu.
# follows 983a93df 5d9ff34d
too-many-learners = Rien n’a été ajouté, car une classe compte au plus { $most } élèves.
# follows b3505a7b 27df5552
result-of = Un résultat remis par { $name }
# follows ae37155b c13b2c79
totals = { $steps ->
    [one] { $steps } étape
   *[other] { $steps } étapes
 } · { $stars ->
    [one] { $stars } étoile
   *[other] { $stars } étoiles
 } · { $puzzles_right ->
    [one] { $puzzles_right } casse-tête réussi
   *[other] { $puzzles_right } casse-têtes réussis
 } sur { $puzzles_tried }
# follows 7bab405e c10cc57e
handed-in = Remis le { $date }.
# follows e7c38449 f047cc42
offer-added = L’ajouter à la classe gardée dans ce navigateur? Ta propre progression ne change pas.
# follows a623e71e 18125d13
offer-updated = Il s’ajoute aux résultats précédents de l’élève, et ta classe en garde le meilleur. Ta propre progression ne change pas.
# follows 24d6b4e6 0415fdec
offer-known = Ta classe a déjà tout ce que contient ce résultat.
# follows 85557a40 bba24ba7
add-it = Ajouter à ma classe
# follows 5b1b1ab4 f96c6bf7
see-it = Voir l’élève
# follows d3ccf34a d8561163
for-the-teacher = C’est ton propre résultat? Ouvrir le lien ne remet rien : envoie-le à ton prof.
# follows d37ad296 14471ee9
learners = { $count ->
    [one] { $count } élève
   *[other] { $count } élèves
 }
# follows 45ea05a3 0e9f627d
show = Afficher
# follows 74841a08 e845e739
by-lesson = Par leçon
# follows 4ce34ef3 7d9e97d9
by-work = Par devoir
# follows 2fe5af62 80d79c5e
which = Devoir
# follows 6522a53e ae4d3f65
all-work = Tous
# follows 48a4cd72 bc5ddea6
all-of-it = Tout le devoir
# follows 593dd31b 982c145d
grid = Résultats, une ligne par élève
# follows 6987120a 504c7e8d
learner = Élève
# follows 60f3322a 1328ab89
finished = Terminé
# follows f7ea2a8d fc3fcd3a
not-begun = Pas commencé
# follows 478f5f50 7ad475f7
not-kept = N’est plus dans la liste de l’élève
# follows c29daa10 58e8d309
share = { $share } %
# follows 181fe6b5 e7336bfd
right = { $share } % de réussite
# follows 483a0586 f00669ba
key-lessons = ★★★ terminé sans erreur ni indice · ★★ avec un peu d’aide · ★ avec beaucoup d’aide · 2/5 étapes faites · – pas commencé
# follows c6189b74 65db8e33
key-work = ✓ terminé · 2/5 tâches faites · – pas ouvert
# follows 14aaef52 da34804f
key-tasks = ✓ terminé · ★ à ★★★ étoiles par étape · 80 % des casse-têtes réussis du premier coup · 2/5 faits jusqu’ici · ✗ 3/6 test pas réussi, avec ses bonnes réponses · ∅ absent de son site · – pas commencé. Un cadre montre qui a besoin d’aide.
# follows b0e2e2b6 54f8eeaa
missed = Le plus souvent manqué
# follows 098a05a0 afa8db93
none-missed = Personne n’a encore manqué d’étape.
# follows dcb8b332 fe72690e
missed-by = Erreur ou indice : { $count } sur { $tried }.
# follows 364635b7 c23a97d2
puzzle-missed-by = { $count } élèves l’ont manqué.
# follows 68138cc2 91ab28d5
usual = { $count ->
    [one] 1 élève a répondu « { $answer } ».
   *[other] { $count } élèves ont répondu « { $answer } ».
 }
# follows bc25a3bc bc25a3bc
a-question = { $title } · { $rule }
# follows 42b1d33e 3d1fe81f
misconceptions = Idées fausses
# follows daf7e034 5bbb670e
likely = Chacune est la cause probable d’une première réponse fausse, sans que ce soit certain.
# follows 36bdb084 b3aae0cc
none-held = Aucune jusqu’ici. On les trouve dans les mauvaises réponses aux casse-têtes et aux tests.
# follows 906388b6 07f691f5
held-by = { $count ->
    [one] { $count } élève
   *[other] { $count } élèves
 } sur { $size }, dans { $times ->
    [one] { $times } réponse
   *[other] { $times } réponses
 }.
# follows 2cca1bef 7220fc7e
project = Montrer à la classe
# follows 1c0f8a44 3eae7acf
follow-up = Donner une révision
# follows c50773a8 0b096b67
review = Révision : { $title }
# follows 3cc0d41f a0cc41de
no-question = Ce site n’a aucune question à montrer pour « { $text } ».
# follows 8bcf9bde 927b1b74
back = Retour à la classe
# follows 06d131a7 0e266c56
unrecorded = Rien de ce que tu réponds ici n’est enregistré.
# follows e84a5013 9e5ff451
print = Imprimer
# follows b46d5592 64b6df45
csv = Télécharger le CSV
# follows 459c59fd 96009027
csv-name = mitaine-classe-{ $date }.csv
# follows b5dc1b7a 7e5d02d3
one-column = Excel met tout le CSV dans une seule colonne?
# follows 4ffdfb6b 2d52f30f
csv-other = Le télécharger avec des virgules
# follows 063a48a5 e091e33e
clear = Vider la classe…
# follows 3e59a554 81661bd8
confirm-clear = Retirer de ce navigateur les résultats de tous les élèves? Ta propre progression et les devoirs que tu as donnés restent.
# follows efbb0620 2bba724c
confirm-clear-no = Garder la classe
# follows 8d4e4fa5 308e86e5
confirm-clear-yes = La vider
# follows 1da388dd 1ad0e915
cleared = La classe a été vidée.
# follows d3a7b7ef a52f6f85
no-learner = Cette personne n’est pas dans la classe gardée dans ce navigateur.
# follows 6a56059e 3f6f02d5
from-file = Le nom vient du fichier « { $name } ».
# follows 4ee2b7a2 06aa4f6e
signed = Signé « { $name } ».
# follows 92147254 16237a04
abridged = Des réponses ont été laissées de côté pour faire plus court : le fichier de l’élève les contient toutes.
# follows 732c9664 bebfee50
only-one = Après une deuxième remise, tu verras ici ce qui a changé.
# follows 79ffd74a 6740f7be
since = Depuis la remise précédente{ $dated ->
    [0] {""}
   *[other] {" "}({ $date })
 }
# follows 9666936e 476b2e32
gains = Étapes { $steps } · Étoiles { $stars } · Casse-têtes { $puzzles_tried } (réussis { $puzzles_right })
# follows 5a7416b0 ce5ac824
no-change = Aucune étape, aucune étoile et aucun casse-tête de plus.
# follows ff811dc9 88e11bb8
moved = { $title } : de { $before } à { $now ->
    [one] { $now } étoile
   *[other] { $now } étoiles
 }
# follows 47ec9f0d 6ff3f74b
again = { $name } ({ $count ->
    [one] { $count } nouvelle réponse
   *[other] { $count } nouvelles réponses
 })
# follows 5acd5ce3 3af234f1
lessons = Leçons
# follows 6affcde0 11b969cb
tests = Examens, au meilleur essai
# follows 28f4b5b6 18a29e25
own-misses = Erreurs et indices
# follows 8eafd3de d877d769
column-done = Fait
# follows 34a9ad73 ca000d94
column-earned = Résultat
# follows 466d2550 f66d983a
column-steps = Étapes
# follows c04059a1 25bf1928
column-stars = Étoiles
# follows f3488f8a 240fe92e
column-right = Bonnes réponses
# follows e9682f72 dfd7b97e
column-times = Fois
# follows 3962e1b3 d9a84cbc
column-tries = Essais
# follows 1cdc79d9 ecceab3b
column-hints = Indices
# follows 9175d6ff 96c1d0be
column-first = Première réponse
# follows 258233ec 34f6e69e
column-puzzles = Casse-têtes réussis
# follows 1deb350d e9b671b9
lacked = Pas sur son site
# follows d13cc1e7 2d4e2a2a
earned = { $kind ->
    [puzzles] { $count ->
        [one] { $count } réussi
       *[other] { $count } réussis
    }
   *[other] { $count } ★
 }
# follows 654131aa 18dbc415
rename = Donner un autre nom à l’élève
# follows 3c5402b2 cc199889
alias = Son nom dans ta classe
# follows 04481d7d 1b1674a8
keep-name = Enregistrer le nom
# follows d66d6330 4a43efc9
remove = Retirer de la classe…
# follows 5fed6551 da720e50
confirm-remove = Retirer de ta classe les résultats de l’élève? Sa propre progression ne change pas.
# follows 98424319 61b88425
confirm-remove-no = Les garder
# follows 310eebab 5dafac9c
confirm-remove-yes = Les retirer
# follows a7770a9d 986108e7
removed = { $name } n’est plus dans la classe.
# follows b1c82a5f 9948a570
empty-folder = Le dossier ne contient aucun fichier.
# follows 9c54fef5 5b68f371
cannot-open = { $cause ->
    [missing] Ce fichier n’existe pas.
   *[other] Impossible d’ouvrir ce fichier.
 }
# follows 60f56468 22f43727
cannot-write = Impossible d’écrire dans { $file }. S’il est ouvert dans un tableur, ferme-le.
# follows 8cb48d34 b6cc392c
one-learner = { $file } : deux fichiers sans nom d’élève comptent pour une seule personne, car leurs noms se ressemblent et l’un contient tout le travail de l’autre. S’il s’agit de deux personnes, renommes-en un.
# follows 4c29c7e6 675cb154
other-lessons = Ce cours n’a pas de colonne pour : { $lessons }. Ces étoiles comptent dans les totaux. Indique le dossier de tes leçons pour les voir.
# follows 3c50bdeb 88966503
stars-in = Étoiles dans chaque leçon que quelqu’un a commencée (✗ : test pas réussi) :
# follows 43a79df7 8a33bfd0
simulated = Élève simulé { $number }
# follows 9bfa3436 1695af87
mistake = A { $reason }
# follows bc1928bf 2c6a30e8
mistake-forgot-stolen = oublié un groupe volé
# follows d01573d7 57424291
mistake-forgot-group = oublié un groupe en comptant
# follows bcff93bf cd921b6a
mistake-forgot-clear = oublié que ramasser une carte seule nettoie pour 10
# follows 8972fd4c e47ebf2d
mistake-match-under-call = ramassé avec une carte pareille pendant une annonce
# follows 938aeb58 e794fd46
mistake-late-double = compté un double avec une carte qui ne vient pas juste après l’annonce
# follows 92e7ac96 5d7d6fa9
mistake-late-gift = compté un gant donné avec une carte qui ne vient pas juste après l’annonce
# follows a6e28129 853f015c
mistake-still-owes = cru qu’il fallait continuer une annonce qui a été battue
# follows a3533a78 1f85f545
mistake-forgot-own-hand = compté ses propres cartes parmi celles qui sont hors de vue
# follows cb1e87ac f5b1554d
mistake-one-card-only = calculé pour une seule carte, et non pour toute une main
# follows e6158509 9121205a
mistake-chance-of-none = calculé la probabilité du contraire
# follows bda1eaef 9c5ea7b3
intro = Ce que la leçon dit d’abord
# follows 7dfe2447 c3bd35a1
choose = Voir un seul devoir, tâche par tâche
# follows 7672a4d2 ae845886
backup = C’est la sauvegarde d’un appareil entier, pas un résultat. Demande à l’élève de toucher Remettre, ou « Exporter seulement mon travail ». Si c’est la tienne, importe-la dans les réglages.
# follows 36a75db3 2aa7a287
join = Une autre ligne est le même élève?
# follows 588e1334 56194102
join-how = Touche le nom de cette ligne pour réunir les deux. Le meilleur de chacune est gardé, et tu pourras annuler.
# follows c68ff341 6a131269
joined = Cette ligne réunit les résultats de { $names }.
# follows f2086178 409d9a32
separate = Annuler : les séparer
# follows 6960c657 d77d9e1d
too-much = Une fois décompressés, ces fichiers dépassent { $limit } Mo, alors aucun n’a été lu. Ajoute-les en plusieurs fois.
# follows bc3d42dd d0c98521
too-deep = Il est emballé dans trop d’autres fichiers. Décompresse-le d’abord.
# follows 43273e40 7b32ce5d
bad-zip = Ce zip est abîmé, protégé par un mot de passe ou compressé de façon inhabituelle. Décompresse-le d’abord, ou télécharge-le de nouveau.
# follows 8b9f2e72 f78aff42
not-text = Ce n’est ni un résultat ni du texte brut : c’est peut-être une image, un PDF ou un fichier Word. S’il montre le lien d’un résultat, copie ce lien.
# follows e1336a61 419707fa
empty = Il n’y a rien dedans.
# follows cba42871 d506e4cf
other-link = Le lien « { $text } » de la ligne { $line } ne montre aucun résultat. S’il mène à un résultat, ouvre-le.
# follows c00eb3d6 c4930095
other-links = Autres liens qui ne montrent aucun résultat : { $count }.
# follows 6cbd2044 92c988a2
missed-under = Règles maison pour cette question : { $rules }
# follows 9f38b454 0938bbee
column-tried = Casse-têtes essayés
# follows 01dd408f 0a248d6c
column-work = { $title } (tâches faites sur { $tasks })
# follows 929af1fd 92deecab
not-passed = Pas réussi : { $right } sur { $answered }
