### The end of a game.

best = { $people ->
    [one] Your best moment, in deal { $deal }
   *[other] The best moment, in deal { $deal }
 }
challenge = Take on the next opponent
practise = Sharpen your play
puzzles = A few puzzles at your level
other-players = Change the players or the teams
