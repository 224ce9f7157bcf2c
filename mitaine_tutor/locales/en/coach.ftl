### The coach. $move and $rival are "the 8♣" or "a Glove with the 8♣"; $cards is "two 8s".

not-legal = The coach judges only legal moves, and { $move } is not one.
play = Play { $card }.
call = Call { $group } with { $card }.
called-with = { $group } with { $card }
no-call = { $card } with no call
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
at-least = at least { $points }
or-with-diamond = { $points }, or { $most } with the 10♦
points = { $points ->
    [0] less than a point
    [1] 1 point
   *[other] { $points } points
 }
about-points = { $points ->
    [0] less than a point
    [1] about 1 point
   *[other] about { $points } points
 }
unit = { $most ->
    [one] point
   *[other] points
 }
## For a move.

only = You have no other choice.
owed = Your call stands, so you must go on with your { $ranks }.
wins = It scores { $points }, and that wins the game at once.
leftovers = Leftovers count here: a 10♦ left at the end scores { $points } for the last taker{ $taker ->
    [now] , and this move makes that you.
    [you] . So far, that is you.
    [partner] . So far, that is your partner.
    [other] . So far, that is an opponent.
   *[nobody] . So far, there is none.
 }
scores = It takes the pile{ $diamond ->
    [yes] , with the 10♦,
   *[no] {""}
 } and scores { $points } now.
calls = It { $adds ->
    [yes] adds for
   *[no] calls
 } { $group }{ $diamond ->
    [yes] , and plays for the 10♦
   *[no] {""}
 }: complete it and you score { $points }.
outranks = It outranks the standing call with { $group }{ $diamond ->
    [yes] , and plays for the 10♦
   *[no] {""}
 }: complete it and you score { $points }.
sure = No unseen cards can outrank it or take the pile first.
feeds = Your partner’s call stands, so the 10♦ adds { $points } to what your team has at stake.
empties = It takes the pile, so the next player has nothing to match or add to.
dead = { $count ->
    [1] { $others } have been seen and you hold the fourth
    [2] { $others } have been seen and you hold the other two
    [3] { $others } has been seen and you hold the other three
   *[4] You hold all four { $ranks }
 }, so nobody can match it or add to it.
one-unseen = Only one { $rank } is unseen, and it takes two to add.
few-unseen = Only { $cards } are unseen, against { $theirs }. The chance that the next player can add to it is { $chance }.
too-low = The { $cards } that are unseen make no call high enough to outrank, even with your card.
bound = The next player must go on with their call, and cannot use your card. With { $cards } unseen, this is a safe time to let it go.
barred = At your table, the next player may not outrank their partner, and cannot add your card. With { $cards } unseen, this is a safe time to let it go.
bait = You keep { $cards }, and a call with them could win the 10♦ back.
keeps-group = It keeps your { $cards }, { $part ->
    [diamond] for a call that could win the 10♦
    [own-calls] to call at a better moment
    [own-adds] which may yet add for a larger group
   *[other-calls] to outrank an opponent’s call
 }: that is worth { $points }.
keeps-jack-for-diamond = It keeps your Jack, to sweep up the 10♦: that is worth { $points }.
keeps-diamond = It keeps the 10♦ for a safer moment: that is worth { $points }.
gains-diamond = It improves your odds in the fight for the 10♦: that is worth { $points }.
gains-clears = It wins you more clears, or gives fewer away: that is worth { $points }.
gains-own-calls = It makes your side’s groups likelier to score for you: that is worth { $points }.
gains-own-adds = It keeps your side’s chance to add for a larger group, which is worth { $points }.
gains-other-calls = It leaves you better placed to stop or steal an opponent’s call, which is worth { $points }.
gains-other-adds = It leaves an opponent less to gain by adding, now or later, which saves { $points }.
gains-opening = It puts you in a better place to score the opening pile’s groups, which is worth { $points }.
gains-next-round = It leaves a pile that suits you better when the next round starts, which is worth { $points }.
forces-lead = It takes the pile, so the next player must lead, and a lone card can be cleared.
keeps-jack = It takes the pile, and you keep your Jack for another one.
spare = No { $rank } is unseen, so it gives you a safe card now and another for later.
fewer = { $count ->
    [0] No { $rank } is
    [1] Only one { $rank } is
   *[other] Only { $cards } are
 } unseen, against { $theirs }.
passed = This round, the next player has discarded { $one } or left one on the pile, so may well hold none.
alike = No move is clearly better than another here.
all-alike = Any move will do here: none is clearly better.
all-equal = Every unseen card is in the other hand. Played out perfectly, any move will do.
even-so = The risk: the next player can { $replies }.
## Against a move.

taken = { $act } with { $wanted }, for { $points } (chance: { $chance })
taken-by-diamond = { $act } with the 10♦, for { $points } (chance: { $chance })
added = { $act } with { $wanted }, and play for { $points } or more (chance: { $chance })
after = After { $move }, the next player can { $reply }.
act = { $kind ->
    [clear-for-10] clear the pile
    [sweep] sweep the pile
    [double-mitten] score a Double Mitten
    [double-glove] score a Double Glove
    [given-glove] take your Glove
    [added] add
    [outranked] outrank you
   *[match] take the pile
 }
outranked = After { $move }, the next player can outrank you, to steal { $points } (chance: { $chance }).
riskier = After { $move }, the next player has a better chance to { $act }: { $chance }, against { $less } after the best move.
costlier = After { $move }, more is at stake if the next player can { $act }: { $points }, against { $fewer } after the best move.
drops-diamond = { $move } leaves { $points } { unit } on the pile, for whoever takes it.
breaks-group = { $move }, with no call, breaks up your { $cards }.
hasty = { $move } uses up your { $ranks } while { $cards } { $count ->
    [1] is
   *[other] are
 } unseen. Keep them, and you might add for { $call ->
    [mitten] a Glove
   *[glove] a Sock
 }, worth { $points }.
spends-jack = { $move } spends a Jack for no points, while the 10♦ is still to be won.
can-wait = { $move } can wait: keep your { $cards } to call later, or to outrank a call.
spends-safe = { $move } is worth keeping for a riskier moment: { $count ->
    [0] no { $rank } is
    [1] only one { $rank } is
   *[other] only { $cards } are
 } unseen.
## A warning, which does not give the best move away.

misses-points = Another move scores more right now.
misses-win = Another move wins the game right now.
misses-leftovers = Think of the leftovers: a 10♦ left at the end goes to the last taker.
misses-call = You have a call worth making.
misses-bigger = You have a call that is worth more.
think-of = Think of { $part ->
    [diamond] who will win the 10♦
    [clears] who will have to lead to an empty pile
    [own-calls] when to call your groups
    [own-adds] what your groups could still add to
    [other-calls] what an opponent may call
    [other-adds] what an opponent could add to, now or later
    [opening] the groups in the opening pile
   *[next-round] the pile that you leave for the next round
 }.
countable = Every unseen card is in the other hand, so you can count this out to the end.
## The last round, played out.

ending = After { $move }, perfect play gives { $scores }.
blank-ending = After { $move }, with perfect play, nobody scores again.
leftovers-title = Leftovers
cut-short = This counts points to the last card, but the game may be won before then.
later-score = { $who ->
    [you] { $points } to you
   *[other] { $points } to your opponent
 } ({ $title })
## How far apart two moves are.

rule-agrees = Rule of thumb: “{ $rule }”.
rule-overruled = The rule of thumb “{ $rule }” points to { $rival }, but this is an exception.
slight-edge = The edge is slight.
will-do = { $moves } will do too.
all-will-do = Any move will do.
gap-exact = Every unseen card is in the other hand. Played out perfectly, { $best } ends { $gap } better than { $rival }.
gap-equal = Every unseen card is in the other hand. Played out perfectly, { $rival } does just as well.
gap-clear = Estimate: { $best } is { $gap } better than { $rival }.
gap-unsure = { $rival } looks worse, by { $gap }, but that is too unsure to call a mistake.
gap-close = { $rival } will do as well: the estimated gap is { $gap }.
