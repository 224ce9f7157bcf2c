### How well the learner plays.

title = How well you play
about = Points lost a decision, and your costliest habits
none = Finish a deal, and the coach measures what each of your decisions lost.
catching-up = The coach is still going over { $count ->
    [one] { $count } game…
   *[other] { $count } games…
 }
too-few = Too few decisions to tell
so-far = So far: { $count } of the { $enough } that it takes.
number = You lose { $loss } points a decision
doubt = The true figure is very likely { $range }.
range = { $low } to { $high }
sample = It comes from { $decisions } decisions in your last { $deals } deals.
helped = { $count ->
    [one] { $count } decision is left out,
   *[other] { $count } decisions are left out,
 } for a hint, warnings or Undo.
ahead = You play better than { $names }.
level = It is too close to call with { $names }.
behind = You are behind { $names }.
you = You
marks = Beside the opponents
about-marks = Points lost a decision: the less, the better.
causes = Where your points go
about-causes = Your mistakes in { $deals ->
    [one] your last deal,
   *[other] your last { $deals } deals,
 } the costliest first.
no-mistakes = The coach found no clear mistake in { $deals ->
    [one] your last deal.
   *[other] your last { $deals } deals.
 }
more-causes = Smaller causes
cost = { $count ->
    [one] { $count } mistake,
   *[other] { $count } mistakes,
 } about { $points } points lost
worst = Your worst one
over-time = Over time
no-course = A chart appears after about { $count } decisions.
trend = From { $first } points a decision at first to { $last } lately: { $trend ->
    [better] you have improved.
    [worse] you are losing more than you did.
   *[same] the difference could be chance.
 }
line = You, with the likely range in grey
figures = The figures
head-days = Days
head-loss = Points lost
head-range = Likely range
results = Games against each opponent
head-against = Opponent
head-won = Won
head-lost = Lost
what-counts = What counts?
counts-loss = At each real choice, the coach compares your move with the best one, knowing only what you knew. So luck hardly counts. Points are those of the standard table, and the range is a 95% interval.
counts-own = A deal counts once it is finished, if you played it from its first card, and not a second time. A move made after a hint or Undo, or with warnings on, is left out of the number.
counts-people = In pass and play and the Referee, the player with your profile’s name counts. Otherwise, say which player you were, under Your games.
