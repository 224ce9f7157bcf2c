### The Referee page.

intro = Playing with real cards? Tap each card as it is played. The referee names the move, keeps the score and says which markers to keep.
how-many = Who is playing?
players = { $count } players
order = Names are optional. Start on the dealer’s left and go clockwise: the dealer is last.{ $count ->
    [4] {" "}Players 1 and 3 are partners, and so are 2 and 4.
   *[other] {""}
    }
start = Start the game
unfit = The referee follows games of real cards, of { $most } deals at most. Save this one and start another.
dealing = { $dealer } deals { $cards } cards each, and four face up. Tap those four, the top one last.
four-cards = The opening pile has only four cards.
leads = { $name } plays first. For a call, press Mitten, Glove or Sock, then the card.
tap-opening = Tap opening card { $number } of { $count }.
tap = { $name } plays: tap the card.
tap-instead = { $name }: tap the card to put in place of { $move }.
tap-missed = { $name }: tap the card that was missed.
type = Type instead of tapping
typed = { $opening ->
    [1] The opening cards, the top one last
   *[other] The card, with any call, as in 7h mitten
    }
enter = Enter
new-round = The hands are empty. { $dealer } deals { $cards } more cards each, and the pile stays.
deal-over = The deal is over. Cards left on the pile score for nobody.
end-deal = End this deal here
score = Score, game to { $target }
deal = Deal
correct = Correct an earlier card
correct-how = Choose the card to replace, remove or overrule.
correcting = The table is shown as it was then. The moves after this one are kept, and judged again.
correct-seen = Correct the first
opening-card = Opening pile: { $card }
upset = Move { $number } does not fit what comes before it. Put it right, and the later moves follow.
remove = Remove it
insert = Add one before
cancel = Cancel
void = Void the call
overrule = Overrule
overruling = Your table’s decision on { $move }
taker = Who took the pile?
nobody = Nobody: the card stays
points = For how many points?
in-all = In all, the 10♦ included. 0 if none.
decide = Confirm
drop = Use the tutor’s ruling
other-rules = This game keeps the rules that it began with. Your table’s are now different.
rescore = Score this game by my table’s rules
names = Change the names
rename = Keep these names
new-game = New game
go-on = Go on with this game
flagged = That cannot be.
at-move = Correcting move { $number }
at-opening = Correcting opening card { $number }
short-deal = Deal { $number }: { $short ->
    [one] 1 card missing
   *[other] { $short } cards missing
 }
confirm-remove = This deal is finished, with all its cards. Without this one it will be a card short, and the later moves will change hands.
confirm-remove-no = Keep the card
confirm-remove-yes = Remove it
confirm-end = This deal still has cards to play. End it here, with the score as it stands?
confirm-end-no = Keep playing
confirm-end-yes = End the deal
out-of-turn = A card played out of turn
who-played = Choose who played it, then tap the card. Play goes on from that player.
deal-done = The deal is over.
won-at-once = House rule: the game ends on the move that reaches { $target }.
play-on = A side has { $target } or more, but play goes on: totals are compared when the deal ends (our ruling).
end-game = End the game here
confirm-cut = The game was won before this card. Remove it, and all the cards after it?
confirm-cut-no = Keep them
confirm-cut-yes = Remove them
rules = Your table: { $name }
unopened = The last game cannot be read. It stays under Your games. { $cause }
