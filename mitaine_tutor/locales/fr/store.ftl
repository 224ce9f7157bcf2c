# follows 25e4295f ee02bbed
cannot-save = Ce navigateur ne peut rien enregistrer : son stockage est bloqué ou plein. Ton travail dure tant que cet onglet est ouvert, et sera enregistré dès qu’il y aura de la place. Tu peux l’exporter dans les réglages.
# follows 290f8725 3141e587
too-large = Les données sont trop volumineuses : la limite est de { $limit } ko.
# follows 8b0cbfe1 a46e1dd2
unreadable = Les données sont abîmées, ou ne viennent pas de Mitaine : ce n’est pas du JSON lisible.
# follows 6fdd261b 749dfc1e
other-format = Ces données ne sont pas du type que Mitaine enregistre ici.
# follows a0853a8c 9bcac612
damaged = Les données sont abîmées, dans la partie « { $part } ».
# follows 319b0e7a 31429ad7
newer = Les données viennent d’une version plus récente de Mitaine : elles sont au format { $text }, et ce site lit jusqu’au format { $known }.
# follows f311ee72 c3396161
unknown = Les données contiennent « { $text } », que ce site ne connaît pas. Elles viennent peut-être d’une version plus récente de Mitaine.
# follows d1fcbd67 e2d6a487
unopened = { $what } : une partie de ce qui est enregistré ne s’ouvre pas. { $cause } On n’y touche pas, et ton nouveau travail est quand même enregistré.
# follows 5104e196 1f3ea5d0
discard = Effacer ce qui ne s’ouvre pas…
# follows f5a81879 8cadaa6e
confirm-discard = Effacer ce qui ne s’ouvre pas? Le reste est gardé.
# follows 5d7077ee 60ad2481
confirm-discard-no = Le garder
# follows 003aa283 275093f4
confirm-discard-yes = L’effacer
# follows daab9253 361fcc8c
about-stars = { $count ->
    [0] Les étoiles
    [one] Les étoiles de { $count } étape
   *[other] Les étoiles de { $count } étapes
 }
# follows 7969560c 7ac0ce13
about-tests = { $count ->
    [0] Les examens
    [one] { $count } essai à un examen
   *[other] { $count } essais aux examens
 }
# follows 92b5884b 0aea82a1
about-puzzles = { $count ->
    [0] L’historique des casse-têtes
    [one] L’historique de { $count } casse-tête
   *[other] L’historique de { $count } casse-têtes
 }
# follows 315ff4a4 18d1ceae
about-games = { $count ->
    [0] Les parties
    [one] { $count } partie jouée
   *[other] { $count } parties jouées
 }
# follows 8af2e42a 194e53e1
about-refereed = { $count ->
    [0] Les parties arbitrées
    [one] { $count } partie arbitrée
   *[other] { $count } parties arbitrées
 }
# follows cd58a3a1 4f6588a3
about-opened = { $count ->
    [0] Les devoirs à faire
    [one] { $count } devoir de la liste à faire
   *[other] { $count } devoirs de la liste à faire
 }
# follows 6734a6cb 968a1bf3
about-set = { $count ->
    [0] Les devoirs donnés
    [one] { $count } devoir donné à une classe
   *[other] { $count } devoirs donnés à une classe
 }
# follows edb684a7 efdf4df8
about-class = { $count ->
    [0] La classe
    [one] Dans la classe, les résultats de { $count } élève
   *[other] Dans la classe, les résultats de { $count } élèves
 }
# follows ad287b68 86ee685e
about-answers = Les essais, les indices et les premières réponses
# follows c0e67bf3 991cc7cf
about-place = L’endroit atteint dans le cours
# follows 33863361 18abadd9
about-settings = Les réglages et les règles de la table
# follows fcd3eb22 938f0bbd
about-name = Le nom et le code que connaît le prof
# follows 9221b2f6 7de6bd6e
about-profiles = La liste des profils
# follows e93bcd4e d459b60c
about-device = Les notes de cet appareil
# follows d13e5ec0 563d8018
about-positions = { $count ->
    [0] Les positions du bac à sable
    [one] { $count } position du bac à sable
   *[other] { $count } positions du bac à sable
 }
# follows bc95e601 478d33c8
about-judged = { $count ->
    [0] Les analyses du coach
    [one] L’analyse de { $count } donne par le coach
   *[other] Les analyses de { $count } donnes par le coach
 }
# follows 79882bd7 4d581d40
about-rooms = { $count ->
    [0] Les places et les adhésions en ligne
    [one] La clé de { $count } table ou salle en ligne
   *[other] Les clés de { $count } tables ou salles en ligne
 }
# follows 46bfd187 502a40a4
about-club = La clé de la salle de ta classe
