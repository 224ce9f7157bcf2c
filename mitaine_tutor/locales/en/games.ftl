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
deals = Review
replay = Replay
share = Share
game = Game
refereed-game = Refereed game
shared = Shared game
not-kept = This game is not kept here. It was deleted, or is another learner’s or another device’s.
no-such-deal = This game has no deal { $number } to review yet.
all-deals = All the deals
to-table = Open at the table
under-way = Not finished.
who = Which player were you?
nobody = None of them
about-who = Only that player’s decisions count in how well you play.
review-refereed = Review each player’s moves
rounds-left-out = { $count ->
    [one] Round { $rounds } is left out.
   *[other] Rounds { $rounds } are left out.
 } The coach needs every card of a round, played in turn and by the rules.
no-round = There is nothing to review here. The coach needs the opening pile, then every card of a round, played in turn and by the rules.
every-choice = Every real choice
head-when = When
head-move = Move
head-verdict = Verdict
move = { $move }
sound = Sound
you-won = You won.
you-lost = You lost.
online = Played online
