# follows 708f7152 708f7152
name = { $level ->
    [beginner] Pompon
    [book] Plume
    [club] Rondin
   *[expert] Filou
 }
# follows 7e2db7a9 da77c325
line = { $level ->
    [beginner] Un lièvre pressé. Il connaît les règles, mais fait des erreurs de débutant.
    [book] Un hibou studieux. Il applique les trucs du cours, et rien d’autre.
    [club] Un castor prudent. Il compte les cartes et pèse chaque risque.
   *[expert] Un fin renard. Il retient chaque carte et calcule ses coups.
 }
# follows 6ebc92c1 14b3768c
fair = L’ordinateur ne voit jamais tes cartes.
