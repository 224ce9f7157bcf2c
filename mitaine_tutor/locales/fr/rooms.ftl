## The service

# follows 736320d5 85c356e2
running = Le service des salles est en marche à { $url } et garde ses salles dans { $path }. Fais Ctrl-C pour l’arrêter.
# follows a86185df 0466c134
no-folder = Impossible de garder les salles dans { $path } : { $cause }. Choisis un autre dossier avec --data DIR.
# follows 676125a2 4dae7b4a
without = Le site fonctionne sans jeu en ligne. { $cause }
# follows dd4006e1 17823d6a
none = Ce site n’offre pas de jeu en ligne.
# follows 9269006e 751d12ba
connecting = Connexion…
# follows 2df8f684 9f6b4531
lost = Pas de connexion. On réessaie : rien n’est perdu.
# follows 73811904 50fb0f6d
bad-request = Le serveur n’a pas compris cette demande.
# follows 2b329af0 ee0269d0
other-version = Cette page et le serveur ne sont pas de la même version. Recharge la page.
# follows 62335bd3 c9a18c4d
gone = Cette table ou cette salle n’est pas ici : elle a été fermée, elle est restée trop longtemps inutilisée, ou le lien est incomplet.
# follows 8b5590b8 3ca6e7b6
broken = Cette table ou cette salle a un problème sur le serveur. Les autres ne sont pas touchées.
# follows e1864908 c1c753d4
cannot-keep = Le serveur n’a pas pu enregistrer ça, alors rien n’a été fait ({ $cause }). Réessaie plus tard.
# follows 6dc73db8 df62facd
full = Le serveur est plein. Réessaie plus tard.
# follows 9b322641 1a3f1fda
crowded = Il y a déjà trop de monde ici. Réessaie plus tard.
# follows 6bcd922f b733739f
too-fast = C’est trop d’un coup. Attends un moment, puis réessaie.
# follows 04e7ca06 04134708
too-large = C’est trop gros pour être envoyé.
# follows 59c74a1d bad54c07
room-too-large = Cette salle ne peut rien contenir de plus.
# follows 3d3ac216 4fdbc498
too-many-opened = Trop de tables ou de salles ont été ouvertes à partir de ton réseau. Réessaie dans une minute.
# follows cceda61f c1e08c8b
too-many-codes = Trop de mauvais codes ont été essayés. Attends une minute, ou utilise le lien.
# follows d2c35e47 03d992d4
no-code = Rien n’est ouvert avec ce code. Vérifie ses lettres. Le code d’une table ne marche plus une fois la partie commencée.
# follows 2c78cde4 b0e5b463
not-yours = Ce n’est pas à toi de faire ça ici.
# follows 49d042ca 0cdb6bd2
moved-on = Les choses ont changé entre-temps, alors ça n’a pas été fait.

## Finding a room

# follows 775c46e6 1a8ddfae
find-title = Entrer un code
# follows ed9b4cdc ed9b4cdc
code = Code
# follows 197c90e0 e576593b
code-hint = Les lettres que ton ami ou ton prof t’a données.
# follows 556141c8 dc579dc0
find = Y aller
# follows f3714988 9cf25745
your-tables = Tes tables
# follows 6d17df12 23b564f9
table-of = Table du { $when }
# follows 64512280 4b24837d
kept-for = Une partie attend 30 jours après son dernier coup.

## A table, before play

# follows 0b3fd708 2eb857d5
title = Table en ligne
# follows 960318fd 74e1b19e
play-a-friend = Jouer avec un ami
# follows 8488fe6d 69c56cf7
invited = On t’invite à jouer
# follows c5edf279 bd92027f
waiting-for = { $count ->
    [one] Il reste une place. La partie commence dès qu’elle est prise.
   *[other] Il reste { $count } places. La partie commence dès qu’elles sont prises.
 }
# follows 12785d07 9a70b2ec
copy-link = Copier le lien
# follows 95ecd75b 2aa70ede
qr = Code QR du lien de cette table
# follows cc4b862d 0af1d954
say-code = Ou dis ce code. Il va dans Jouer, sous Entrer un code.
# follows 62474b48 f06e05d6
seats = À la table
# follows 05608aca 86dc7e1b
you = toi
# follows 2d9ae593 5ddf57ad
free = place libre
# follows 7ab9fe87 40ea545c
away = pas là
# follows 9ba3c0d0 aa4b4992
computer = ordinateur, { $level }
# follows eabbab93 10947cd7
with-hints = indices
# follows 91ad7924 6aebd227
with-warn = avertissements
# follows d814024e bb903dac
name = Ton nom (facultatif)
# follows 82d4a475 28e5cf5b
save-name = Enregistrer mon nom
# follows a9b53846 133457d4
join = Rejoindre
# follows 1d45cfbb 8f813b94
leave = Laisser ma place
# follows bdfb9993 1892adbc
rules = { $name } · jusqu’à { $target } points
# follows 01ff9e9b a779f5ce
match-rules = { $name } · match en duplicata
# follows 7193bbeb 6368decd
arrange = Joueurs, indices et durée
# follows 17619473 c461a2ba
close = Fermer la table…
# follows f3938d43 1ab7d77d
confirm-close = Fermer cette table pour tout le monde? Une partie inachevée sera perdue.
# follows 49a5103e e40e9107
confirm-close-no = La garder ouverte
# follows bc1a6df6 8941f595
confirm-close-yes = La fermer
# follows 9a3f59c5 9c292242
no-seat = Toutes les places sont prises, mais tu peux regarder.
# follows d60f6a80 084c4a82
rules-changed = L’hôte vient de changer les règles. Lis-les, puis rejoins la table.
# follows d8821171 048522ba
rules-agreed = Quelqu’un s’est assis avec ces règles, alors elles restent.
# follows 15330f5b 0dbd2fea
seats-taken = Quelqu’un est assis là.

## In play

# follows 02738051 47eb2405
your-turn = ● À toi
# follows 128af6d6 58ef45cc
not-your-turn = Ce n’est pas ton tour.
# follows 76c1ab56 19376ef3
illegal = Les règles ne permettent pas ce coup.
# follows 6ebd48ce e09b4341
sealed = On peut regarder une donne quand toutes les tables l’ont jouée.
# follows 444ae4d2 c8860c97
review-waits = L’analyse de cette donne s’ouvrira quand toutes les tables l’auront jouée.
# follows 653fbe0d de7a3e93
table-done = Cette table a fini.
# follows 514f04dc 354a0707
kind-of-game = { $players } joueurs · jusqu’à { $target }
# follows a1473c34 f6e07a81
kind-of-match = Match en duplicata
# follows 528a88a1 8cc792cd
match-stage = Match · donne { $deal } sur { $deals } · manche { $round } sur { $of }
# follows 10e20b35 3bfa680b
to-play = { $name } doit jouer.
# follows f8b08107 80657f25
watching = Tu regardes. Les mains restent cachées.
# follows a4495ad5 c8a96893
copy-to-watch = Copier le lien, pour qu’on vous regarde
# follows 264130e5 c6e6bcd4
ready = On attend les autres…
# follows d217af8e 91df6d83
team-won = { $names } gagnent la partie.
# follows 4c243709 15af96a1
rematch = Revanche
# follows 2565cdb7 f610ca92
accept-rematch = Accepter la revanche
# follows cf0726e4 d20228f7
watch-rematch = Regarder la revanche
# follows 9bef73ae ce81fbac
is-away = { $name } n’est pas là. La partie peut attendre des jours.
# follows 31cd198b 52d28d9b
awaits-rematch = { $name } n’a pas encore accepté la revanche.
# follows 31057952 4aee1de0
stand-in = Confier sa place à l’ordinateur
# follows 157af9be ad1f4fe1
stood-in = L’ordinateur joue tes cartes, parce que tu n’étais pas là.
# follows 8a5d6eb8 9ae60b9a
return = Reprendre ma place
# follows 9e33ed18 394bd923
own-proposal = { $motion ->
    [undo] Reprendre un coup : on attend l’accord des autres.
    [computer] L’ordinateur à cette place : on attend l’accord des autres.
    [hints] Indices : on attend l’accord des autres.
   *[warn] Avertissements : on attend l’accord des autres.
 }
# follows 6d9d13e1 25f437a3
other-proposal = { $motion ->
    [undo] { $name } demande à reprendre sa dernière carte.
    [computer] { $about } n’est pas là. { $name } demande que l’ordinateur joue à sa place.
    [hints] { $name } demande les indices du coach.
   *[warn] { $name } demande un avertissement avant un coup coûteux.
 }
# follows a01c90e3 92867d0d
agree = D’accord
# follows 79c4bba3 85465483
refuse = Refuser
# follows d3aa856a 3362d216
withdraw = Laisser faire
# follows e112ab67 47d61844
declined = La table n’a pas accepté.
# follows d79f0a47 1ab7cc64
wish-hints = Demander les indices
# follows 10eab71e 79b260ba
wish-warn = Demander les avertissements
# follows a22dd9f1 53abc149
drop-hints = Me passer des indices
# follows 5dab4e76 8a7dbf5e
drop-warn = Me passer des avertissements
# follows 561eae2a d66d20fc
say = Dire quelque chose
# follows 53eb7626 de7579f7
says = { $name } : « { $phrase } »
# follows 2d26d07a f8097673
phrase-hello = Allô!
# follows e0206ebb ac1a0824
phrase-luck = Bonne chance!
# follows 1e2ba749 a725e79b
phrase-well-played = Bien joué!
# follows 8113e780 a020627c
phrase-ouch = Ayoye!
# follows 57690733 8c5a688b
phrase-moment = Un instant
# follows cb3eb6b4 3de34df9
phrase-thanks = Merci!
# follows 490af920 59096e84
phrase-good-game = Belle partie!
