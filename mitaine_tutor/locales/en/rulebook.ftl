### The rulebook. Clauses are Markdown, and their figures come from the engine.

title = Rulebook
aim = In Mitaine you score by taking the pile with two, three or four cards of one rank. The game is to { $target } points.
about-rulings = Families play in different ways. Where our sources are silent or unclear we chose, and the rule is marked “our ruling”. This rulebook follows your table, and marks with ★ what it does differently.
contents = Contents
to-contents = ↑ Contents
ruling = our ruling
own = ★ at your table
from = { $count ->
    [1] Source { $sources }
   *[other] Sources { $sources }
}
no-section = The rulebook has no part called “{ $text }”.

## The rules

cards = Cards and points
cards-deck = Use all 52 cards, with no jokers. From high to low, the ranks are **{ $ranks }**. Suits do not matter, except for the 10♦.
cards-groups = Points come from groups of one rank: a **Mitten** is two cards, a **Glove** three and a **Sock** four. { $jacks_pay ->
    [more] Groups of Jacks are worth more.
   *[other] Groups of Jacks have their own column in the score table.
}
deal = Players and the deal
deal-sides = Two or three players each play for themselves. Four play as two teams, with partners facing each other. The player on the dealer’s left starts, and turns go clockwise.
deal-packets = The dealer goes round the table twice, giving each player one packet of cards each time.
deal-opening = In the first round only, the dealer also turns two cards face up each time round, just before taking their own packet. These four cards are the **opening pile**, with the last one on top.
deal-rounds = When all hands are empty, the same dealer deals the next **round**. The **deal** ends when the deck is used up.
deal-pile-stays = The pile stays from one round to the next. The player on the dealer’s left starts every round.
turn = Your turn
turn-one-card = Play one card from your hand onto the pile, with or without a call. You cannot pass, and you never play twice in a row.
turn-discard = A card that takes nothing and calls nothing is a **discard**. It becomes the top card.
turn-taking = When you take the pile, you take all of it. The next player starts a new one.
match = Matching
match-top = When no call stands, play the rank of the top card to **match** it and take the pile. On a pile of two cards or more, a match scores no group.
match-lying = { $opening_groups_score ->
    [on] Cards of one rank that only lie in the pile score nothing, except a group among the four dealt cards: it scores for whoever first takes the opening pile.
   *[other] Cards of one rank that only lie in the pile score nothing.
}
clear-for-10 = Clearing for 10
clear-for-10-lone = When the pile is a single card and no call stands, matching it **clears for 10**: you take the pile and score a Mitten, which is { $mitten ->
    [one] { $mitten } point
   *[other] { $mitten } points
}.{ $jack_clears_for_10 ->
    [on] { " " }A Jack on a lone card of another rank does the same.
   *[other] { "" }
}
clear-for-10-jacks = A Jack on a lone Jack is a Mitten of Jacks, so it scores { $jacks }.
sweep = Sweeping with a Jack
sweep-jack = When no call stands, a Jack **sweeps**: it takes the pile, whatever is on top. A sweep scores no group.{ $jack_clears_for_10 ->
    [on] { " " }On a lone card, a Jack clears for 10 instead.
   *[other] { "" }
}
sweep-idle = A Jack played to an empty pile just stays there. A Jack dealt on top of the opening pile does nothing either.
ten-of-diamonds = The 10 of diamonds
ten-of-diamonds-worth = { $ten ->
    [0] The 10♦ is a card like any other: it scores nothing of its own.
   *[other] Take a pile that holds the 10♦, in any way, and you score { $ten } more. It counts even if it is the card that you just played.
}
ten-of-diamonds-once = { $ten_of_diamonds_doubles ->
    [on] In a Double Mitten or a Double Glove, the 10♦ counts twice too.
   *[other] The 10♦ is never doubled.
}
calling = Calling
calling-may = With two or more cards of a rank in hand, you may **call** their group and play one of them. You never have to call.
calling-exact = A call is true and exact. It names all that you hold of that rank, plus any cards that it [adds](#/rules/adding) from the pile.
calling-no-take = A card played with a call never matches or sweeps, not even a Jack.
completing = While a call stands
completing-must = Once you have called, you must play that rank on each of your turns, with no new call. You hold those cards, so a call always ends within its round.
completing-last = Your last card **completes** the call: you take the pile and score the group.
completing-locked = Until then, matches and Jacks take nothing. The others can only [outrank](#/rules/stealing) you, or take the pile with a [double](#/rules/doubles) or a [given Glove](#/rules/given-glove).
stealing = Outranking and stealing
stealing-higher = Another player may **outrank** the standing call with a higher one. Any Sock beats any Glove, and any Glove beats any Mitten. Between equal groups, the higher rank wins.
stealing-all = Whoever completes takes the pile and scores **every group called on it**, each in full. That is a **steal**.
stealing-released = Only the highest call stands. If you are outranked, you play what you like again. You cannot complete your old call, but you may outrank with another group.
stealing-partners = { $partner_cannot_outrank ->
    [on] You may not call while your partner’s call stands, even with a higher group.
   *[other] You may outrank your partner. Completing then collects both calls for your team.
}
adding = Adding
adding-top = If you hold two or more of the top card’s rank, you may **add** the top card to your call: two in hand make a Glove, and three a Sock. You owe only the cards in your hand. A rank already called on this pile cannot be added.
adding-always = If you call, every card that can be added counts. Two of the rank together on top both count, so two in hand make a Sock.
adding-opening = Until the opening pile is first taken, even in a later round, a pair among its four dealt cards counts wherever it lies. The other two cards make a Sock.
adding-when = You may add to a lone card instead of clearing for 10. You may also add while a call stands, if your call outranks it.
given-glove = Giving a Glove
given-glove-fourth = If you add to make a Glove and the very next player plays the fourth card, you have **given** it. That player steals the pile, and scores the Glove and all earlier calls.
given-glove-late = From any later player, the fourth card is only a discard.
given-glove-no-sock = A Sock cannot be given: all four of its cards are accounted for.
doubles = Doubles
doubles-empty = If a call is made on an empty pile and the very next player plays that rank with no call, that player steals the pile and scores the group twice: a **Double Mitten** or a **Double Glove**.
doubles-no-sock = There is no Double Sock, since the caller holds all four cards.
doubles-missed = If the pile was not empty, or the player is not the very next, the card is only a discard.
markers = Keeping score with cards
markers-keep = When you take a pile, keep some of its cards as **markers** of what you scored. The rest go face down to the **waste**.
markers-faces = The face-up card shows the group’s rank, and any card will do face down. A Double Glove is marked as two Gloves.
markers-short = If the pile has too few cards, as it always does for a Double Glove, take the rest from the waste or write the score down. Markers only show the score: they never change it.
game = Winning the game
game-target = The game is to **{ $target }** points.
game-leftovers = { $last_taker_gets_leftovers ->
    [on] Cards left on the pile at the end of a deal go to the side that took a pile last. Only the 10♦ scores there. If nobody took a pile, nobody gets them.
   *[other] Cards left on the pile at the end of a deal score for nobody, not even the 10♦.
}
game-checked = { $win_at_once ->
    [on] The game ends on the move that brings a side to { $target } or more, even in the middle of a deal. Until then, the deal passes to the left and you play on.
   *[other] Compare totals only at the end of a deal. The highest total wins, if it is { $target } or more. If there is a tie for the lead, or nobody has { $target }, the deal passes to the left and you play on.
}
real-table = At a real table
real-table-intro = We suggest these customs. If you like, the [Referee](#/referee) can keep score for your table.
real-table-cut = Cut for the first deal. The highest rank deals.
real-table-fanned = Keep the pile fanned for all to see. Nobody looks through the waste.
real-table-spoken = Say your call as you play its card. Once the next card is down, a forgotten call is lost.
real-table-void = A call that cannot be completed is void, and scores for nobody.
real-table-count = After each deal, add up the markers, write down the totals and shuffle all 52 cards.
house-rules = House rules
house-rules-intro = These are off unless you all agree to them. You can combine any of them. We claim no source for the last five: four are the other way to read one of our rulings, and one is your own score table.
house-rules-ace-high = **Aces high.** Calls rank { $aces_first }. Jacks keep their points and still sweep.
house-rules-jack-clears = **A Jack clears for 10.** A Jack on a lone card of another rank scores { $mitten }.
house-rules-opening-groups = **Opening groups score.** Whoever first takes the opening pile also scores each group among its four dealt cards, unless that group was added to a call. pagat.com gives this as one of the main rules, and our main source lacks it.
house-rules-opening-glove = Under that rule, three of a rank are one Glove, and the card that takes the pile does not enlarge a group.
house-rules-leftovers = **The last taker gets the leftovers.** After a deal’s last card, the side that took a pile last takes what is left. Only the 10♦ scores there.
house-rules-partners = **Partners cannot outrank.** With four players, nobody calls while their partner’s call stands.
house-rules-ten-doubles = **The 10♦ doubles.** In a Double Mitten or a Double Glove, it counts twice too.
house-rules-at-once = **Win at once.** The game ends on the move that brings a side to the target.
house-rules-points = **Other points.** Give any group, or the 10♦, another value. A clear for 10 pays what a Mitten does. Points never change which call outranks which.
house-rules-target = **Another target.** Agree on a longer or a shorter game. Yours is to { $target }.

## Tables

score-table = Score table
scored = You score
points = Points
of-jacks = With Jacks
score = { $score ->
    [mitten] Mitten
    [glove] Glove
    [sock] Sock
    [double-mitten] Double Mitten
    [double-glove] Double Glove
   *[ten-of-diamonds] 10♦
}
sized = { $score } ({ $count } cards)
deal-table = What to deal
players = Players
packet = Packet
hand = Hand
rounds = Rounds
marker-table = What to keep
layout = Markers
laid-out = { $up } face up{ $down ->
    [0] { "" }
   *[other] { $up ->
        [1] , on { $down } face down
       *[other] , each on { $down } face down
    }
}

## Sources

sources = Sources
source-article = “How to Play the French Canadian Card Game Mitaine”, debitcardcasino.ca, 2019, and its companion page: most of the rules, and three house rules.
source-pagat = pagat.com/fishing/mitaines.html: the standard score table, and the groups in the opening pile, which it gives as a main rule.
source-gamerules = gamerules.com: the game to { $target }.
source-ruling = Everything marked “our ruling” is our own choice. If your family plays it another way, agree before you deal.

## The one-page reference. A dagger marks a ruling.

reference = One-page reference
reference-title = Mitaine on one page
print = Print
all-rules = All the rules
dagger = † Our ruling, where the sources are silent.
star = ★ Differs from the standard rules.
brief-cards = 52 cards, ranked **{ $ranks }**.{ $ace_high ->
    [on] ★
   *[other] { "" }
} { $ten ->
    [0] Suits do not matter.
   *[other] Suits matter only for the 10♦, which scores for whoever takes it with the pile.
}
brief-deal = Four play as two teams. Deal two packets each. In the first round, turn up two cards before each of the dealer’s packets: the **opening pile**. The dealer’s left starts; play clockwise. The pile stays between rounds.†{ $opening_groups_score ->
    [on] { " " }Groups among the four opening cards score for the first taker, unless added to a call.★
   *[other] { "" }
}
brief-turn-title = With no call standing
brief-turn =
    Play one card on the pile.

    - **Clear for 10:** match a lone card. Take it and score a Mitten.{ brief-jack }
    - **Sweep:** a Jack takes the pile, unless it is empty.†
    - **Match:** the top card’s rank takes the pile.

    A sweep or a match scores no group. Any other card is a discard.
brief-calling = With two or more of a rank, you may call them all† and play one. Play that rank each turn: the last card takes the pile and scores. While a call stands, matches and Jacks take nothing.
brief-stealing = Outrank with a larger group, or an equal group of higher rank. The outranked call cannot be completed.† Whoever completes scores **every call on the pile**.{ $partner_cannot_outrank ->
    [on] { " " }Never call over your partner.★
   *[other] { "" }
}
brief-adding = With two or more in hand, your call counts the top card if it has that rank, not yet called on this pile. Two on top both count,† as does a pair anywhere among the four cards of the untaken opening pile.†
brief-given-glove = After an added Glove, the very next player may take the pile and all its calls with the fourth card.
brief-doubles = After a call on an empty pile, the very next player may play that rank, take the pile and score the group twice. { $ten_of_diamonds_doubles ->
    [on] The 10♦ counts twice too.★
   *[other] The 10♦ is not doubled.†
}
brief-markers = Keep markers from the pile that you take. If it runs short, use the waste.† A Double Glove is marked as two Gloves.†
brief-game = { $last_taker_gets_leftovers ->
    [on] Cards left after the last round go to the last taker: only the 10♦ scores.★
   *[other] Cards left after the last round score nothing.†
} { $win_at_once ->
    [on] The first side to reach { brief-target } wins at once.★ Until then, the deal passes left.†
   *[other] At the end of a deal, the highest total of { brief-target } or more wins. Otherwise, or on a tie, the deal passes left.†
}
brief-target = **{ $target }**{ $other_target ->
    [on] ★
   *[other] { "" }
}
brief-jack = { $jack_clears_for_10 ->
    [on] { " " }A Jack on any lone card does too.★
   *[other] { "" }
}
