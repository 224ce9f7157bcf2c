### The Play page.

new-game = New game
players = Players
player-count = { $count ->
    [4] 4, in teams
   *[other] { $count }
 }
about-players = { $count ->
    [2] One against one: 6 cards each, 4 rounds a deal.
    [3] Each for themselves: 8 cards each, 2 rounds a deal.
   *[other] Partners sit across from each other: 6 cards each, 2 rounds a deal.
 }
opponents = Computer players
level = { $level ->
    [beginner] Beginner
    [club] Club
    [book] Book
   *[expert] Expert
 }
start = Deal the cards
back-to-game = Back to my game
kind-of-game = { $players } players · { $level } · to { $target }
stage = Deal { $deal } · round { $round } of { $of }
you-lead = You play first. Tap a card to play it. To call, tap Mitten, Glove or Sock first.
new-deal = The cards are dealt. The player on the dealer’s left plays first.
your-team = Your team
other-team = Opponents
deal = Deal { $number }
score-sheet = Score sheet
deal-over = Deal { $number } is over.
goes-on = Nobody has { $target } points yet, so the deal passes to the left.
tied = The lead is tied at { $target } or more, so there is another deal.
won = { $who ->
    [team] Your team wins the game!
   *[other] You win the game!
 }
lost = { $who ->
    [team] Your opponents win the game.
   *[other] { $name } wins the game.
 }
next-deal = Next deal
again = Play again
options = Pace, links and files
rules-changed = This game keeps the rules that it began with. Your table’s apply to your next game.
replay = Replay this deal
share = Share this deal
new-round = New hands are dealt for round { $round }.
left-over = The cards left on the pile score for nobody.
take-up = Make it my game
too-many-deals = This game is too long to play here: the limit is { $most } deals.
## The coach at the table.

hint = Hint
warn = Warn me before a costly move
show-unseen = Show the unseen cards
costly = Wait: { $move } costs { $cost }.
loss = { $points } points
estimated-loss = about { $points } points
anyway = Play anyway
rethink = Rethink
show-me = Show me
play-best = Play that
unseen = Unseen cards: { $count }
unseen-rank = { $ranks }: { $count }
unseen-where = { $held } held by others, { $stock } still to be dealt.
diamond-unseen = The 10♦ is among them.
diamond-seen = You have seen the 10♦.
## The review.

review = Review
review-deal = Deal { $number }: review
review-title = Review of deal { $number }
reviewing = The coach is going over your moves…
back-to-table = Back to the table
chart = Points through the deal: { $final }.
cards-played = { $count } cards, first to last
luck-and-skill = Luck and skill
sound = Sound moves: { $sound } of your { $choices } real choices.
luck-dealt = Luck: what your hands promised
luck-unfolded = Luck: the hidden cards, and how the others played them
skill = Skill: what your mistakes cost
lead = { $players ->
    [2] Your points less your opponent’s
    [3] Your points less the others’ average
   *[4] Your team’s points less the other team’s
 }
judged-fairly = Each move is judged on what you could know then, not on how it turned out. A gap too close to call is never a mistake.
costliest = The moves that cost most
no-mistakes = The coach found no clear mistake in this deal. Well played!
moment = Round { $round }, your card { $card }
your-hand = Your hand
yours = You played: { $move }
best = Best: { $move }
try-again = Try this moment again
puzzles = Puzzles like this
bad-luck = Bad luck · { $when }
it-happened = This time it happened. Your move was still sound.
rules = Rules in force
won-at-once = At this table, the game ends as soon as a side has { $target } points.
left-to-taker = The cards left go to the last taker ({ $name }){ $points ->
    [0] , for no points
   *[other] : +{ $points }
 }.
## Pass and play.

passed = Pass and play
chair = Player { $number }
chair-across = Player { $number }, partner of player { $partner }
person = Person
computer = Computer
no-person = At least one player must be a person. Choose another person first.
about-alone = To play together on this device, choose Person for more than one player.
about-passing = You pass this device round. Each hand stays covered until its owner taps.
with-hints = Hints
with-warn = Warnings
name = Name of player { $number }
about-names = Names are optional: all different, and { $most } characters at most.
offer-hints = Offer me hints
your-turn = Your turn, { $name }
get-ready = Get ready, { $name }
last-cards = The computer plays the last cards.
pass-it = Pass the device. The others look away.
since = Since your last turn
so-far = So far in this deal
lift = I’m { $name }: show my cards
hide = Hide my cards
whose-review = Whose review?
final = Final score: { $points }.
share-game = Share this game
score = Score: { $points }.
side-points = { $name } ({ $points })
with-people = Play with other people on this device
passes-up-win = Wait before you play { $move }.
stays-kept = Your last game stays under Your games.
unopened = Your last game cannot be opened, so this is a new one. It stays under Your games. { $cause }
aside-kept = Your side game is kept.
target-here = Points to win this game
