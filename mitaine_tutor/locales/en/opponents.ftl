### The computer players, by level.

name = { $level ->
    [beginner] Pompon
    [book] Plume
    [club] Rondin
   *[expert] Filou
 }
line = { $level ->
    [beginner] A hasty hare. Knows the rules, and makes a new player’s mistakes.
    [book] A studious owl. Follows the course’s rules of thumb, and nothing else.
    [club] A steady beaver. Counts cards and weighs each risk.
   *[expert] A sly fox. Remembers every card, and looks ahead.
 }
fair = No computer player ever sees your cards.
