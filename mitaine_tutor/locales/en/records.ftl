### Reading a record, and what cannot be.

at-line = Line { $line }: { $cause }
refused = { $move } ({ $title }). { $why }
too-large = This record is too large: the limit is 1 MB.
not-text = This is not a plain text file. Save it as plain text, in UTF-8, and open it again.
empty = No record was found. A record has lines such as “Players: 2”, “Pile: KC 10D” and “Moves: 6H mitten, JD, 6S”.
no-players = The record does not say how many play. Add a line such as “Players: 2”.
bad-version = This record is of version “{ $text }”, and this tutor reads up to version { $version }. Update the tutor to open it.
bad-number = “{ $text }” is not a whole number.
bad-player = There is no player “{ $text }”: the players are numbered 1 to { $players }.
bad-points = “{ $text }” cannot be a pile’s points. Write a whole number from 0 to { $most }.
long-name = The name “{ $text }” is too long: { $most } characters at most.
same-name = Two players are named “{ $text }”. Give each their own name.
names-count = { $players } play, but { $count ->
    [one] one name is
   *[other] { $count } names are
} given. Put commas between the names.
unknown-heading = “{ $text }” is not a heading. The main ones are Players, Names, Rules, Points, Dealt, Pile, Hands and Moves. { $section ->
    [moves] If it is a player, list the players first on a “Names” line.
   *[other] Start a comment with #.
}
out-of-turn = “{ $text }” is named before this move, but it is the turn of player { $player }. Turns never skip: check for a missing move, and that the names are in order of play. If the table allowed it, write [out of turn] after the move.
misspelt-heading = “{ $text }” is not a heading. Did you mean “{ $near }”? Start a comment with #.
heading-twice = This heading was already given for this deal. Write all its cards on one line.
changed-header = This differs from an earlier line. The players and the rules hold for the whole record.
unknown-rule = “{ $text }” is not a house rule. They are: ace high, jack clears for 10, opening groups score, last taker gets leftovers, partner cannot outrank, ten of diamonds doubles and win at once. A target is written “target 1000”, and points “mitten 20”.
unreadable-decision = “{ $text }” is not a decision of the table. After a move, write [2 takes 60], [nobody takes], [void call] or [2 out of turn].
dealt-count = “Dealt” gives the four opening cards, not { $count }. For any other pile, write “Pile”.
deal-over = { $move } comes after the deal’s last card. Start the next deal with its opening cards, on a “Dealt” line.
in-other-hand = The { $card } is in another player’s hand.
other-hand = This is not the hand that player { $player } is known to hold.
hand-too-short = { $move } cannot be completed: the caller has only { $held ->
    [one] this card
   *[other] { $held } cards
} left in this round.
other-seed = These are not the opening cards that the record’s seed deals.
no-seed = This record was not dealt by the tutor, so its hands are unknown. You can step through it, but not play on.
no-position = This record does not give every hand of a single position. You can step through it, but not play on.
overruled = The table overruled the tutor in this record. Only the referee can go on with it.
broken-link = This link is broken or was cut short. Ask for it again, and copy all of it.
cannot-open = “{ $text }” cannot be opened: { $cause ->
    [missing] there is no such file.
    [folder] it is a folder.
   *[other] it cannot be read.
}
not-a-title = “{ $text }” has cards in it, but no heading that the tutor knows. Put “Pile:”, “Hands:” or “Moves:” before them. If it is a title or a comment, start it with #.
rule-in-title = “{ $text }” speaks of a rule or of points that this record does not set. Write it above the moves, as in “Rules: ace high” or “Points: mitten 20”. If it is only a title or a comment, start it with #.
not-a-name = “{ $text }” stands under the names, with no heading. Put “Pile:” or “Moves:” before cards, and # before a comment. If it is a player, put all the names on one line.
cards-in-name = The name “{ $text }” has a card in it. Put cards on their own line, after “Pile:” or “Moves:”, or put quotes round the name.
open-quote = The quotation mark in “{ $text }” is never closed.
uneven-teams = “{ $text }” is not two teams of two. Write “Ann & Bob vs Cy & Di”, or the names in order of play, between commas.
wrong-dealer = “{ $text }” says who deals, but the dealer plays last, and here that is player { $player }. List the names in order of play, starting on the first dealer’s left.
pile-or-moves = “{ $text }” has no heading, so it could be more of the cards above or the first moves. Put “Moves:” before moves, or write the cards above on one line.
uneven-rows = The players’ lines hold { $sizes } cards, in order of play, but turns never skip. Look for a missing card, or name the player before every move.
number-leaps = The numbers leap from { $last } to { $number }. Look for a missing move, or number the moves again.
empty-cell = A cell is empty before { $move }, but turns never skip. Fill in the missing card.
call-between-lines = The call that starts this line is ambiguous: it could go with the { $before } above or with the { $after }. Keep a call on its card’s line, after the card: 6H mitten.
player-or-card = “{ $text }” is ambiguous: it could be a player or a spade (pique). Put a colon after a player, and write a card with its suit sign.
two-decisions = “{ $text }” goes against an earlier decision on the same card. Keep only one.
wrong-leader = “{ $text }” says who plays first, but here that is player { $player }. List the names in order of play, starting on the first dealer’s left. The next player leads each new deal.
wrong-partners = “{ $text }” pairs players who do not sit across from each other. Name the teams on the “Names” line, as in “Names: Ann & Bob vs Cy & Di”.
other-points = “{ $text }” gives points that do not come from the moves. A record starts at 0: write the earlier deals too, each from its “Dealt” or “Pile” line. Points that the table gave go after their move, as in [2 takes 60], and a target is written “Target: 1000”. To leave these points out, start the line with #.
points-in-name = The name “{ $text }” seems to bring points with it. A record starts at 0: write the earlier deals too, or leave the points out. If the number is part of the name, put quotes round it.
changes-a-move = “{ $text }” seems to change a move. Correct the moves themselves, or write the table’s decision after the move, as in [void call] or [2 out of turn]. If it is only a comment, start it with #.
card-set-apart = In “{ $text }”, a card is set apart, so it may not have been played. Write the cards that count plainly, between commas. Put any other after a #, at the end of the line.
two-games = “{ $text }” seems to end one game or start another, and a record holds only one. Save each game in its own file. If it is all one game, give the players and the rules once, at the top, and only “Deal 2” between the deals.
deal-number = This deal is numbered { $number }, but deal { $due } comes next. Look for a missing deal, since the lead passes on with each. A new game goes in its own file.

### Telling a record.

deal = Deal { $number }
round = Round { $number }
opening-pile = Opening pile: { $cards }
pile = Pile: { $cards }
empty-pile = The pile is empty.
hand = { $name } holds { $cards }.
house-rules = House rules: { $rules }
rule-name = { $rule ->
    [ace_high] Ace high
    [jack_clears_for_10] a Jack clears for 10
    [opening_groups_score] opening groups score
    [last_taker_gets_leftovers] the last taker gets the leftovers
    [partner_cannot_outrank] partners cannot outrank
    [ten_of_diamonds_doubles] the 10♦ doubles
    [win_at_once] win at once
   *[points] the points
}
move = { $name }: { $move }
deal-score = This deal: { $scores }
score = Score: { $scores }
winner = The game goes to { $name }.
overruled-title = Overruled
overruled-takes = The table decided: { $name } takes the pile, for { $points ->
    [0] no points
    [one] 1 point
   *[other] { $points } points
}.
overruled-stays = The table decided: the card stays on the pile, and nobody scores.
tutor-said = The tutor’s ruling was: { $title }{ $points ->
    [0] .
    [one] , 1 point.
   *[other] , { $points } points.
}
let-play = The table let { $name } play this card out of turn, and play goes on from there.
voided = The table voided the call first, so no call on this pile scores.
doomed = { $name } can no longer complete the { $group }: too many cards of that rank have been seen. Either a card or the call was wrong.
bad-bots = “{ $text }” does not say who the bots are. Give each one’s number and level, as in “Bots: 2 club, 4 expert”, or write “Bots: none”.
bots-and-you = “Bots” already says who is a person. Remove either it, or the “You” and “Opponents” lines.
game-won = { $move } comes after the end of the game. By house rule, it was won on the move that reached { $target }.
leftovers = leftovers to { $name }, +{ $points }
bad-worth = “{ $text }” does not say what one thing is worth. Name each, with a whole number from 0 to { $most }, as in “Points: mitten 20, jack glove 200, ten of diamonds 0”. A double and a clear for 10 follow from their group.
rule-twice = “{ $text }” goes against what this line has already said. Give each rule and each value once.
bot = Bot { $number }
