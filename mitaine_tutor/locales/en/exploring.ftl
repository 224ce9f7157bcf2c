### The tables and plots of the exploring notebook.

fate = { $fate ->
    [dealt] dealt
    [called] called
    [scored] scored
    [stolen] stolen
   *[exact] exact
    }
simulated = simulated
odds-title = Groups dealt, per deal
fates-title = What becomes of groups, per deal
seats-title = Points above the table’s average, per deal
first-seat = First seat
middle-seat = Second seat
dealer = Dealer
rules-title = Change from the standard rules, per deal
points = points scored
lead = first seat’s gain
playing = Playing
too-few = An interval needs at least 2 deals, not “{ $text }”.
replies-title = The chance, in %, that the next player can at once…
reply = { $reply ->
    [take] take the pile
   *[outrank] outrank the call
    }
changed = % of deals changed
with-four = { $rule } (4 players)
