### What each misconception does to an answer. A message follows the word "that".

stolen = the stolen { $name }
collected = the { $name } called earlier
doubled = the doubled { $name }

## Scoring

forgot-ten = leaves out the 10♦, which scores for whoever takes it
doubled-ten = doubles the 10♦, which is never doubled
ten-to-its-player = gives the 10♦ to the one who played it, not the one who took the pile
forgot-stolen = leaves out { $lines }
forgot-group = leaves out { $lines }
caller-keeps = gives a group to the one who called it, though the taker scores it
plain-jacks = scores Jacks as plain cards, though their groups have their own points
jack-sweeps-call = lets a Jack sweep while a call stands
jack-clears = lets a Jack clear another rank for 10, though it only sweeps
ten-for-any-match = scores any match, though only a match on a lone card clears for 10
forgot-clear = misses { $lines }: { $cards } { $count ->
    [1] took
   *[other] each took
} a lone card, which clears for 10
match-under-call = treats { $card } as if no call were standing
doubled-on-a-pile = doubles a call that was not made on an empty pile
late-double = lets { $card } double, though it did not come right after the call
forgot-double = counts a doubled group only once
forgot-added = leaves out the pile cards that the call added
late-gift = lets { $card } take the Glove, though it did not come right after the call
doubled-gift = doubles a given Glove, which scores only once
opening-groups = scores a group that merely lay in the opening pile

## Legal moves

aces-over-jacks = ranks Jacks below Aces, though Jacks are the highest
must-call = makes calling a duty, though you never have to call
one-card-call = calls with one card in hand, though a call takes two
caller-is-free = forgets that the standing caller must go on with the called rank
smaller-call = calls only part of a group, such as a Mitten with three in hand, though a call must count them all
any-call = allows a call that does not outrank the standing one
rank-before-size = compares ranks first, though the larger group always wins
still-owes = holds you to your old call, though being outranked frees you
forgot-top-card = leaves out the top of the pile, which a call of that rank adds
forgot-opening-pair = misses the pair in the opening pile, which counts wherever it lies
adds-a-called-card = adds a card whose rank has already been called on this pile
spares-partner = forbids outranking your partner, which is allowed

## Markers

ten-as-mitten = reads the 10♦ as a Mitten, though it has its own points
face-up-only = leaves out the face-down cards, which make a Glove or a Sock
marker-as-group = counts a marker's cards as the group, though a marker has one card fewer
whole-group-kept = keeps the whole group, though a marker has one card fewer

## Odds

forgot-seen = forgets the cards that were played earlier
forgot-own-hand = counts your own cards among the unseen ones
one-card-only = is the chance for one card, not for a whole hand
chances-added = adds up the chances, and so counts some hands twice
chance-of-none = is the chance that they do not hold one

## Keeping to a standard rule at a table that differs

standard-ace_high = ranks Jacks above Aces, as the standard rules do, though Aces are high at this table
standard-jack_clears_for_10 = only sweeps with a Jack on a lone card, as the standard rules do, though it clears at this table
standard-opening_groups_score = leaves out the opening pile’s groups, as the standard rules do, though they score at this table
standard-last_taker_gets_leftovers = gives the leftover pile to nobody, as the standard rules do, though the last taker gets it at this table
standard-partner_cannot_outrank = calls over a partner, as the standard rules allow, though this table does not
standard-ten_of_diamonds_doubles = counts the 10♦ once in a double, as the standard rules do, though it counts twice at this table
standard-points = uses the standard points, though this table has its own
standard-rules = follows the standard rules, though this table has its own
