### The rules of thumb, in the order in which they are applied. Each has a title to remember it by.

how-to-use = Go down the list: each rule crosses out the moves that do not suit it, unless that would leave none.
last-round-title = Read the last hand
last-round = In the last round with two players, the unseen cards are the other hand: play what gives it the least to score, add for or steal.
add-title = Add when you can
add = Add whenever it makes your group worth more.
take-title = Take with a single card
take = Take the pile with a single card, for the most points that you can, but not with a Jack for nothing while the 10♦ is unseen.
call-at-once-title = Call for a prize
call-at-once = Call at once if you can outrank an opponent, or if the 10♦ is on the pile.
diamond-title = Mind the 10♦
diamond = Play the 10♦ onto your partner’s call, or else keep it until it is your last single card, Jacks aside, and no call stands.
four-players-title = With four, feed no add
four-players = In the last round with four players, do not discard a rank with two or more unseen, unless the next player must go on with a call.
singles-first-title = Singles first, low calls next
singles-first = Play your single cards first, and then call your groups, the lowest call first.
unload-title = Unload under a call
unload = While the next player must go on with a call, play the rank with the most cards unseen.
jacks-and-tens-title = Keep Jacks and 10s
jacks-and-tens = Do not discard a Jack, nor a 10 while the 10♦ is unseen.
count-title = Count the unseen cards
count = Play the rank with the fewest cards unseen, but to discard onto a pile without the 10♦, one unseen is better than none.
## The card to print.

to-card = Card to print
worth = { $points ->
    [1] 1 point
   *[other] { $points } points
 }
terms = A single card is the only one of its rank in your hand. An unseen card is not in your hand, on the pile or gone.
measured = The points are what each rule gains in a deal, measured between computer players under the standard rules.
