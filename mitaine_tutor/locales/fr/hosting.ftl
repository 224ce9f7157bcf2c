## The page before the table is ready

# follows 69b10cf2 1dabe795
title = Apprends la mitaine, une carte à la fois
# follows 06b7dff5 d67adc72
aim = La mitaine est un jeu de cartes canadien-français. Ramasse la pile, annonce tes paires et vole celles de l’autre camp. Chaque coup est expliqué.
# follows 51f0c81a e6d311ad
picture = Une table de jeu, avec une pile au milieu et une main de cartes.
# follows f9b88b95 fd3c0ea0
dealing = On passe les cartes…
# follows 2c35a11d 1807f261
no-script = La table de jeu a besoin de JavaScript. Active-le, puis recharge cette page.
# follows ef992251 bffa9836
too-old = Ce navigateur est trop vieux pour la table de jeu. Il faut au moins Safari ou iOS 16.4, Chrome ou Edge 105, ou Firefox 121.
# follows 3bf668d2 ea1cdea9
unloaded = Une partie de cette page ne s’est pas chargée. Recharge-la dans un instant.

## When the line to the server drops

# follows cee3c0f9 c2a4c960
lost = La connexion est coupée. Reconnexion en cours…
# follows 230fbdc7 b73a46d4
back = La connexion est rétablie. Tu reprends là où tu étais.
# follows dee22fd6 735e7866
redo = La connexion est rétablie. Ta dernière action s’est peut-être perdue : si oui, refais-la.
# follows 1a055c7a f35d0d35
busy = C’est encore en cours…
# follows 875a51dd 94cdb657
overran = C’était trop long, alors on a arrêté. Ta progression est gardée.
# follows f4d7641c 8e87363a
idle = En pause pendant ton absence. Ta place est gardée.
# follows 2764657c e4e949c4
ended = Cette page a été arrêtée : elle est restée inactive, ou a calculé trop longtemps. Ta progression est gardée.
# follows 850e01e3 40c3de48
stuck = La table n’a pas pu s’ouvrir. Ta progression est gardée. Réessaie, ou prends un navigateur plus récent.
# follows ecc2b19a 3b2ea05d
resume = Continuer
# follows 3956397e 5d0cc329
retry = Réessayer

## Pages that need no kernel

# follows 7e6ec599 d3145bb5
full-title = Toutes les tables sont prises
# follows 889a06b8 07dd02c3
full = Garde cette page ouverte. Elle réessaie toute seule et te donne une place dès qu’il y en a une de libre.
# follows 289bc636 2b1ffbd0
missing-title = Il n’y a pas de page ici
# follows bd635428 8f10208d
missing = Le lien est peut-être mal tapé, ou périmé.
# follows 85420ebd 1e8d78c3
fault-title = La table n’a pas pu être préparée
# follows 7f4dea9d 3ce4a947
fault = Le serveur a eu un problème. Ta progression est gardée, et cette page réessaie toute seule.
# follows 9883e8e6 4c15fe42
to-site = Aller aux leçons

## The terminal

# follows 713f73b8 ff61fecd
running = Mitaine Tutor est ouvert à l’adresse { $url }
# follows 57b7cb8c fd86a735
how-to-stop =
    Il y a de la place pour { $learners ->
        [one] 1 personne
       *[other] { $learners } personnes
    }. Appuie sur Ctrl-C pour arrêter.
# follows 593753eb a4601b90
port-busy = Le port { $port } est déjà pris. Si Mitaine Tutor y tourne déjà, ouvre { $url } dans ton navigateur. Sinon, choisis un autre port : mitaine serve --port N
# follows 2381bdae 252c5ea1
cannot-listen = Impossible d’écouter sur « { $text } », port { $port } : { $cause }.
# follows 93599ff1 2f40eb5c
bad-path = « { $text } » n’est pas un sous-chemin. Écris-le comme /mitaine/, sans hôte ni espace.
# follows 4572401d 27a669a3
bad-site = « { $text } » ne désigne pas un site. Écris-le comme https://club.example, sans chemin.
# follows c8532576 c2a3cc65
no-lessons = Il n’y a aucun carnet dans { $path }. Pour partir d’une copie des leçons, lance : mitaine lab DIR
# follows be571f5f e685cdb4
bad-index = { $path } n’est pas un carnet lisible.
# follows e6ce5a10 4c3fcc0f
no-widget = { $path } s’est exécuté sans afficher de widget. Les erreurs de ses cellules, s’il y en a, sont plus haut.
# follows 57ccda4e fa686aca
no-lab = JupyterLab n’est pas installé. Installe-le, puis réessaie : { $command }
# follows 74598d0e e317c945
cannot-copy = Impossible de copier les leçons dans { $path } : { $cause }.
# follows 1cbadd83 3610ec89
copied =
    { $count ->
        [0] Les leçons sont déjà dans { $path }.
        [one] 1 fichier copié dans { $path }.
       *[other] { $count } fichiers copiés dans { $path }.
    } Rien n’a été écrasé.
# follows 5f345d4c 5b14cd59
for-others = Les autres appareils de ce réseau peuvent ouvrir { $url }
# follows 2e13efad 1455f3ad
bad-host = « { $text } » n’est pas une adresse. Écris-la comme 192.168.1.20 ou 192.168.1.20:8866.
# follows 3820534e ff571bcb
lab-port-busy = Le port { $port } est déjà pris. Si ton JupyterLab y tourne, sers-t’en, ou arrête-le d’abord. Ton navigateur garde les étoiles par adresse : avec un autre port (--port N), il faudra les exporter et les importer pour les revoir.
