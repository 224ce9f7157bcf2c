### The door to every game.

opponents = Pick an opponent
others = Other ways to play
new-game = Two to four players, alone or in teams
passed = With other people, on this device
referee = It keeps score while you play with real cards
sandbox = Lay out any cards, and try any move
friend = Send a link, and play online
code = { $tables ->
    [0] From a friend or a teacher
    [one] Or go back to your table
   *[other] Or go back to one of your { $tables } tables
 }
