### The coach. $move and $rival are "the 8♣" or "a Glove with the 8♣"; $cards is "two 8s".

not-legal = The coach judges only legal moves, and { $move } is not one.
play = Play { $card }.
call = Call { $group } with { $card }.
called-with = { $group } with { $card }
so-many = { $count ->
    [0] no
    [2] two
    [3] three
   *[4] four
 } { $ranks }
so-many-in = { $some } in { $all }
percent = { $percent }%
under-one = under { $percent }%
given-calls = { $chance }, given the calls
points = { $points ->
    [0] less than a point
    [1] 1 point
   *[other] { $points } points
 }
## For a move.

only = You have no other choice.
owed = Your call stands, so you must go on with your { $ranks }.
scores = It takes the pile and scores { $points } now.
calls = It calls { $group }, with { $points } points for you if you complete it.
outranks = It outranks the standing call with { $group }: complete it and you score { $points }.
sure = No unseen cards can outrank it or take the pile first.
feeds = Your partner’s call stands, so the 10♦ adds { $points } to what your team has at stake.
empties = It takes the pile, so the next player has nothing to match or add to.
dead = { $count ->
    [1] { $others } have been seen and you hold the fourth
    [2] { $others } have been seen and you hold the other two
    [3] { $others } has been seen and you hold the other three
   *[4] You hold all four { $ranks }
 }, so nobody can match it or add to it.
one-unseen = Of the { $ranks }, only one is unseen, and it takes two to add. The chance that the next player holds it is { $chance }.
few-unseen = It is one of your safer cards. With { $cards } unseen, the chance that the next player holds { $wanted }, enough to add, is { $chance }.
too-low = The { $cards } that are unseen make no call high enough to outrank, even with your card.
bound = The next player must go on with their call, and cannot use your card. With { $cards } unseen, this is a safe time to let it go.
## Against a move.

taken = After { $move }, the next player can { $kind ->
    [clear-for-10] clear the pile
    [sweep] sweep the pile
    [double-mitten] score a Double Mitten
    [double-glove] score a Double Glove
    [given-glove] take your Glove
   *[match] take the pile
 } with { $wanted }, for { $points }. With { $count } unseen, the chance is { $chance }.
taken-by-diamond = After { $move }, the next player can take the pile with the 10♦, for { $points }. The chance that they hold it is { $chance }.
added = After { $move }, the next player can add with { $wanted }, for a call worth { $points }. With { $count } unseen, the chance is { $chance }.
outranked = { $move } puts { $points } at stake. The chance that the next player holds a higher call is { $chance }.
drops-diamond = { $move } leaves { $points } points on the pile, for whoever takes it.
breaks-group = { $move } breaks up your { $cards } without a call.
hasty = { $move } uses up your { $ranks } while { $cards } { $count ->
    [1] is
   *[other] are
 } unseen. Keep them, and you might add for { $call ->
    [mitten] a Glove
   *[glove] a Sock
 }, worth { $points }.
spends-jack = { $move } spends a Jack for no points, while the 10♦ is still to be won.
## A warning, which does not give the best move away.

misses-points = Another move scores more right now.
misses-call = You have a call worth making.
misses-better = You have a better card to play.
countable = Every unseen card is in the other hand, so you can count this out to the end.
only-search = No simple count shows why: the search finds a better move.
## The last round, played out.

ending = After { $move }, perfect play gives { $scores }.
blank-ending = After { $move }, with perfect play, nobody scores again.
later-score = { $who ->
    [you] { $points } to you
   *[other] { $points } to your opponent
 } ({ $title })
## How far apart two moves are.

gap-exact = Every unseen card is in the other hand. Played out perfectly, { $best } ends { $gap } better than { $rival }.
gap-equal = Every unseen card is in the other hand. Played out perfectly, { $rival } does just as well.
gap-clear = Estimate: { $best } is { $gap } better than { $rival }.
gap-unexplained = The search prefers { $best } to { $rival }, by an estimated { $gap }. No simple count shows why.
gap-close = { $rival } may be as good: the estimated gap, { $gap }, is too close to call.
gap-close-unexplained = No simple count favours it. The search leans this way, but its estimated lead over { $rival }, { $gap }, is too close to call.
