### The games that are kept.

title = Your games
none = No game is kept here yet.
newer = Later games
older = Earlier games
games = Played here
refereed = Refereed
about = { $names } · deal { $deal }, { $cards ->
    [one] { $cards } card played
   *[other] { $cards } cards played
 }
go-on = Open
delete = Delete…
confirm-delete = Delete this game?
confirm-delete-no = Keep it
confirm-delete-yes = Delete it
aside = Side game
positions = Sandbox
