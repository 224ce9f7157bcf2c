### Why input was refused.

unreadable-card = “{ $text }” is not a card. Write a rank and a suit, such as 10D or K♠.
unreadable-move = “{ $text }” is not a move. Write a card and any call, such as 6H or 6H mitten.
card-twice = The { $card } appears twice.
bad-players = Mitaine is for 2, 3 or 4 players, not “{ $text }”.
bad-target = The target must be a whole number above 0, not “{ $text }”.
bad-seat = There is no seat “{ $text }”: the seats are 0 to { $last }.
short-opening = An opening pile has at least four cards; this one has { $count }.
hands-not-a-list = Give the hands as a list, one for each player.
uneven-hands = No turn order gives hands of { $sizes } cards. The first player is to move, so hands are equal, or the last ones are one card short.
seed-and-deck = Give a seed or a deck, not both.
short-deck = A deck has 52 cards; this one has { $count }.
deal-not-over = This deal is not over: there are still cards to play.
game-over = The game is over, so there is no next deal.
unknown-language = The tutor speaks en and fr, not “{ $text }”.
illegal-move = { $move } cannot be played: { $kind ->
    [not-in-hand] the player does not hold that card.
    [must-continue] the caller must play the called rank, with no new call.
    [nothing-to-call] a call needs two or more of that rank in hand.
    [wrong-group] a call must count exactly the cards held, plus those added from the pile.
    [partner-calling] at this table, nobody calls over a partner’s call.
   *[too-low] it does not outrank the standing call.
}
ambiguous-c = “{ $text }” is ambiguous: C is clubs in English, but cœur or carreau in French. Write { $c }, { $h } or { $d }, or put the suit in words: trèfle, cœur or carreau.
ambiguous-order = “{ $text }” is ambiguous: other cards here have their suit first, so it could be the { $one } or the { $other }. Write it with a suit sign.
call-among-cards = “{ $text }” has a call in it. Only cards go here, such as K♣ 10♦.
call-alone = In “{ $text }”, a call has no card of its own. Keep the two together, with no comma between them: 6H mitten.
call-between-cards = “{ $text }” is ambiguous: the call could go with the { $before } or with the { $after }. Put a comma between moves: 6H mitten, JD.
named-refusal = { $cause } ({ $kind })
bad-points = The points for { $name } must be a whole number from 0 to { $most }, not { $text }.
bad-score-table = Give the points as Points(glove=50), not as { $text }.
game-won = The game is won, so no more cards are played.
bad-switch = { $name } must be True or False, not { $text }.
