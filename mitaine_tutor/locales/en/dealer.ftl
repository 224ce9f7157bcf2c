### Dealing, cutting and the scoresheet, in lessons.

pile = Pile
cards = { $count ->
    [0] no cards
    [one] 1 card
   *[other] { $count } cards
 }
stock = Deck: { $count }
round = You are the dealer · { $players } players · round { $round }
which-size = First: how many cards in a player’s packet?
wrong-size = With { $players } players a hand is { $hand } cards, and you go round the table twice. Two packets of { $size } do not make { $hand }.
sized = Packets of { $size }. Now deal them.
tap = Tap where the next cards go.
gave = { $name }: { $size } cards face down, { $count } in all.
turned = Face up on the pile: { $cards }.
left-first = Each time round starts on your left, with the player who comes after you.
clockwise = Go clockwise, one packet each, and skip nobody. Your own packet comes last.
dealer-last = The others have had their packet. Take your own to finish this time round.
pile-skipped = Just before your own packet, turn two cards face up on the pile.
pile-out-of-turn = The pile gets its two cards once each time round: after all the other players, just before you.
pile-again = The pile is dealt cards in the first round only. Now it stays as it is.
answer-size = Choose packets of { $size }.
answer-tap = Tap “{ $name }”.
cut-order = The highest rank deals. From high to low, the cards cut are { $cards }.
scoresheet = Scoresheet
deal = Deal { $number }
won-by = Winner: { $name }
deal-again = No winner yet: deal again
why-short = The best total is { $best }, short of { $target }, so the game goes on.
why-level = The lead is tied at { $best }. A tie for the lead means another deal.
why-highest = The deal is over, and { $best } is the highest total at or over { $target }.
no-such-round = round must be from 1 to { $rounds }.
pile-too-large = Before this round, the pile can hold at most { $most } cards.
cut-tied = Two players cut the highest rank. Change one of their cards.
bad-deals = deals needs at least one deal, each a list of { $sides } scores.
won-earlier = The game was already won after deal { $deal }.
why-first = The first side to reach { $target } wins at once, without finishing the deal.
not-reached = reached_first must be a side whose total is at least { $target }. The learner’s side is 0.
who-first = With win_at_once, the first side to reach the target wins, and several did. Say which with reached_first, or lower a total.
on-left = { $name } is on your left.
