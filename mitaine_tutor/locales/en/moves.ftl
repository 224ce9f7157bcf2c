### What a move did, and why. $who is `you` or `other`; $name is the mover, and opens its sentence.
### Cards and calls arrive with their articles. The first letter is raised afterwards.

title = { $kind ->
    [discard] Discard
    [match] Match
    [clear-for-10] Clear for 10
    [sweep] Sweep
    [call] Call
    [add] Add
    [outrank] Outrank
    [continue] Call continued
    [complete] Call completed
    [steal] Steal
    [collect] Calls collected
    [given-glove] Given Glove
    [double-mitten] Double Mitten
    [double-glove] Double Glove
    [not-in-hand] Not in hand
    [seen] Card already seen
    [must-continue] The call comes first
    [nothing-to-call] Nothing to call
    [wrong-group] Wrong group
    [partner-calling] Partner’s call stands
    [too-low] Call too low
   *[refused] Not allowed
}
subject = { $who ->
    [you] You
    [opponent] Your opponent
    [partner] Your partner
    [left] West
    [right] East
   *[player] Player { $number }
}
ruling = { $text } (our ruling).

## With no call

lead = { $who ->
    [you] You play { $card } to start a new pile.
   *[other] { $name } plays { $card } to start a new pile.
}
discard = { $who ->
    [you] You discard { $card }: it does not match { $top }.
   *[other] { $name } discards { $card }: it does not match { $top }.
}
for-points = { $points ->
    [0] { "" }
   *[other] , for { in-points }
}
match = { $who ->
    [you] You match { $top } with { $card } and take the pile{ for-points }.
   *[other] { $name } matches { $top } with { $card } and takes the pile{ for-points }.
}
match-why = A card of the same rank as the top card takes the whole pile.
clear-why = Matching a lone card is clearing for 10: the pair scores as a Mitten.
clear-jacks = With Jacks, that Mitten is worth { $points }.
jack-clears-why = House rule: a Jack on a lone card, like { $top }, clears for 10.
sweep = { $who ->
    [you] You sweep the pile with { $card }{ for-points }.
   *[other] { $name } sweeps the pile with { $card }{ for-points }.
}
sweep-why = When no call stands, a Jack takes the pile, whatever is on top.
take = { $who ->
    [you] You take the pile with { $card }{ for-points }.
   *[other] { $name } takes the pile with { $card }{ for-points }.
}

## Calls

call = { $who ->
    [you] You call { $call } and play { $card }.
   *[other] { $name } calls { $call } and plays { $card }.
}
owed = { $who ->
    [you] { $count ->
        [1] You must play { $card } next turn to complete it and take the pile.
       *[other] You must play { $card } on each of your next { $count } turns to take the pile.
    }
   *[other] { $count ->
        [1] { $name } must play { $card } next turn to complete it and take the pile.
       *[other] { $name } must play { $card } on each of the next { $count } turns to take the pile.
    }
}
added = { $count ->
    [1] { $cards } on top of the pile counts in it
   *[other] { $cards }, together on top of the pile, both count in it
}{ $under ->
    [call] , even under a call.
   *[nothing] .
}
added-opening = { $cards } count in it: a pair dealt in the opening pile counts wherever it lies.
outrank = { $who ->
    [you] You outrank with { $call } and play { $card }.
   *[other] { $name } outranks with { $call } and plays { $card }.
}
larger-group = { $high } beats { $low }, whatever the ranks.
higher-rank = Between equal groups the higher rank wins: { $high } beat { $low }.
ace-high = House rule: calls rank A, K, Q, J, so { $high } beat { $low }.
released = { $by ->
    [partner] Partners may outrank each other: { $call } can no longer be completed.
   *[rival] { $call } can no longer be completed.
}
discard-under-call = { $who ->
    [you] You discard { $card }, and the call still stands.
   *[other] { $name } discards { $card }, and the call still stands.
}
continue = { $who ->
    [you] You continue { $call } with { $card }.
   *[other] { $name } continues { $call } with { $card }.
}
complete = { $who ->
    [you] You complete { $call } with { $card } and take the pile{ for-points }.
   *[other] { $name } completes { $call } with { $card } and takes the pile{ for-points }.
}
complete-why = A call scores when its last card is played.
steal = { $who ->
    [you] You complete { $call } with { $card } and steal the pile{ for-points }.
   *[other] { $name } completes { $call } with { $card } and steals the pile{ for-points }.
}
steal-why = Whoever completes scores every group called on that pile.
collect-why = Every group called on the pile scores, so this collects { $who ->
    [you] your own side’s
   *[other] the same side’s
} earlier { $count ->
    [1] call
   *[other] calls
} too.
given-why = { $call } counted { $added } from the pile, so the very next player steals it with the fourth card.
given-earlier = { $count ->
    [1] The earlier call on this pile comes with it.
   *[other] The { $count } earlier calls on this pile come with it.
}
double-why = { $call } was called on an empty pile, so the very next player steals it with the same rank and scores it twice.

## Stakes and threats

stake = At stake: { in-points }.
stake-of = At stake: { in-points }, for { $parts }.
could-outrank = { $calls } could still outrank it.
a-higher = a higher { $name }
or-of = { $first } or { $ranks }
from-next = { $next ->
    [you] played now
   *[other] from the very next player
}
could-double = { $card } { from-next } would steal it as a { $group ->
    [mitten] Double Mitten
   *[glove] Double Glove
}.
could-give = The fourth { $fourth } { from-next } would steal it as a given Glove.
you-could-outrank = You hold a call that can outrank it.
nothing-else = Nothing else can beat it.
unbeatable = Nothing can beat this call now.
you-cannot-beat = Nothing in your hand can beat this call.

## Points

ten-of-diamonds = The 10♦ is worth { $points } to whoever takes the pile.
ten-not-doubled = The 10♦ adds { $points }, and is never doubled.
opening-groups = House rule: groups dealt in the opening pile score for whoever takes it first.
opening-glove = Three of a rank there are one Glove.
item = { $source ->
    [stolen] { $call }, stolen
    [collected] { $call }, collected
    [given] { $call }, given
    [double] { $call }, doubled
    [opening] { $call }, in the opening pile
   *[own] { $call }
}
line = { $label } = { $points }
lines = Points: { $lines }.
marker = { $down ->
    [0] { $card } face up
    [1] { $card } face up on one card face down
   *[other] { $card } face up on two cards face down
}
markers = { $count ->
    [1] Marker to keep: { $markers }.
   *[other] Markers to keep: { $markers }.
}
markers-short = { markers } The pile lacks cards for that: use the waste, or write the score down.

## Numbers, other tables, and the end of a deal

in-points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}
clear-pays = Whatever its name, it pays { in-points } at this table.
worth-nothing = At this table, { $what } { $count ->
    [1] is
   *[other] are
} worth no points.
no-stake = No points are at stake, only the pile.
ten-doubled = House rule: the 10♦ counts twice in a double too, so it adds { $points }.
leftovers = { $who ->
    [you] You took a pile last, so by house rule you get
   *[other] { $name } took a pile last, so by house rule gets
} { $count ->
    [1] the card left over
   *[other] the { $count } cards left over
}{ $points ->
    [0] , for no points.
   *[other] : { in-points } for the 10♦.
}
leftovers-lost = That was the deal’s last card: what is left on the pile scores for nobody.
no-last-taker = Nobody took a pile in this deal, so there is no last taker to get what is left.
