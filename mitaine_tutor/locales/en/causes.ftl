### The causes of mistakes, as headings.

missed-points = Leaving points on the pile
missed-add = Missing an add
missed-steal = Missing a steal
doubles = Missing or giving a double
ten-of-diamonds = Losing the 10♦
wasted-jack = Spending a Jack too soon
early-call = Calling too soon
late-call = Waiting too long to call
broken-group = Breaking up a group
taking = Taking or leaving the wrong pile
risky-discard = Discarding a risky card
wrong-card-kept = Keeping the wrong card for later
partner = Not helping your partner’s call
last-round = Misreading the last round
