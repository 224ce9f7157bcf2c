### Why a move puts a step's goal out of reach: its harm, the move that was due, and its reward.

named = { $title }{ $points ->
    [0] {""}
   *[other] , +{ $points }
}
risks = After { $move }, the cards that you have not seen may give the next player { $held } ({ $title }).
allows = { $move } allows the reply { $reply } ({ $what }).
loses = { $move } nets { $points } less than the best move.
only = { $move } ({ $what }) misses the goal.
safe = No unseen card could punish { $card }.
due = { $kind ->
    [match] { $card } would match the top card, { $top }, and take the pile.
    [clear-for-10] { $card } would clear the lone { $top }.
    [sweep] { $card } would sweep the pile.
    [call] With { $held }, you could call { $call }.
    [add] With { $held }, you could call { $call }.
    [outrank] With { $held }, you could call { $call }, which outranks { $standing }.
    [double-mitten] { $card } would double { $standing }, just called on an empty pile.
    [double-glove] { $card } would double { $standing }, just called on an empty pile.
    [given-glove] { $card }, the fourth card, would take { $standing }.
    [discard] The way was to discard { $card }.
   *[other] The way was to go on with { $card }.
}
scores = { $takes ->
    [1] That scores { $points }.
   *[other] That leads to { $points } in all.
}
with-added = { $held }, plus { $added } from the pile
leads = That leads to taking the pile ({ $what }).
concedes = { $points ->
    [0] That gives nothing away.
   *[other] That gives away only { $points }.
}
better = The coach prefers { $move }.
