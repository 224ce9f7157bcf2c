### Where a lesson's or a link's rules are not those of the learner's table.

standard = Standard rules here. Yours differ: { $links }.
own-rules = **{ $rules }.** Your table differs: { $links }.
heading = At your table:
right = Right at your table!
excused = Your table plays this otherwise, so it does not count as a miss.
my-answer = None of these: { $answer }
other-answer = None of these

## What differs, in a word or two

ace_high = order of ranks
jack_clears_for_10 = Jack on a lone card
opening_groups_score = opening groups
last_taker_gets_leftovers = leftover pile
partner_cannot_outrank = partner’s call
ten_of_diamonds_doubles = 10 of diamonds
win_at_once = end of the game
target = game to { $target }
points = points

## What would happen under the other rules

there = { $where ->
    [yours] At your table
    [standard] Under the standard rules
   *[question] Under this question’s rules
}, { $said }.
quoted = “{ $text }”
answer = the answer is { $answer }
impossible = At your table, this cannot be done.
refused = { $move } would be refused
scores = the pile taken with { $card } would score { $points }, not { $before }
totals = these moves would score { $scores }
leftovers = the last taker would get the leftover pile, for { $points }
no-leftovers = nobody would get the leftover pile
stake = the stake would be { $points }, not { $before }
refusal = Not allowed at my table
differs = Your table differs.
standard-words = This lesson follows the standard rules. At your table:
own-words = This is how your table plays.
