## An exercise that a teacher makes from a moment of a deal

make = Make this an exercise
make-any = Make a turn an exercise
goal = The goal
task = The task, in your own words (optional)
one-move = The learner gets one move, and reads the goal under your words. Any move that meets it is right.
filled = The record does not show every card that was held. The others were filled in.
no-goal = No goal can be both met and missed here. Go back, and choose another moment.
ready = Your exercise
set = Set it as work
try = Try it
change = Change it
project = Its QR code
for-notebook = For a notebook
cell = Paste this into a code cell
copy-cell = Copy the cell
copied = Copied.
exercise = Exercise
exercises = Your exercises
named = Exercise: { $task }
numbered = Exercise { $id }
count = { $count ->
    [one] { $count } exercise
   *[other] { $count } exercises
 }
take-out = Take out
too-many = An assignment holds at most { $most } exercises. Finish it under Set work, then set this one as another.
damaged = This link does not hold an exercise that can be played. Ask for it again.

## Goals

goal-take = Take the pile.
goal-score = Score { $points } points or more with this move.
goal-sound = Make a sound move, from what you can see.
goal-best = Find the move that nets the most by the end of these hands.
goal-make = { $kind ->
    [clear-for-10] Clear the pile for 10.
    [sweep] Sweep the pile with a Jack.
    [match] Match the top card.
    [call] Call a group.
    [add] Call a group that counts a card of the pile.
    [outrank] Outrank the standing call.
    [continue] Go on with your call.
    [complete] Complete your call.
    [steal] Steal the pile.
    [given-glove] Take the glove that you are given.
    [double-mitten] Make a double mitten.
    [double-glove] Make a double glove.
   *[discard] Discard.
 }
goal-safe-from = { $kind ->
    [match] Leave the next player no way to match, whatever they hold.
    [steal] Leave the next player no way to steal, whatever they hold.
    [outrank] Leave the next player no way to outrank, whatever they hold.
   *[given-glove] Give the next player no glove, whatever they hold.
 }
