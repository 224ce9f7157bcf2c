### Decisions as puzzles, and the drill in counting.

ask = Round { $round } of { $rounds }. What do you play?
found = Right: { $move } is the best move.
will-do = Right: { $move } is sound, and so is { $best }.
loses = { $move } loses { $exact ->
    [yes] { $points }
   *[no] about { $points }
} { $points ->
    [one] point
   *[other] points
}. Best is { $best }.
best-is = Best is { $best }.
worth-about = Each move’s worth is the lead that you can expect to gain by the end of the round, over many guesses of the hidden hands.
worth-exactly = Each move’s worth is the lead that you gain by the end of the deal, if nobody goes wrong.
sound = { $moves }: { $worth }, sound
unsound = { $moves }: { $worth }, which is { $behind } less than the best
play-on = Play on from here
no-such-deal = No deal leads to these hands.
still-coming = The decisions are still on their way to this device. They will be here in a moment.

## The rating

rating = your rating { $rating }
rating-moved = Rating { $rating } ({ $change })
rated = This puzzle is rated { $rating }. { fitted }
fitted = Ratings are fitted to our bots, not to people.
figure-rating = Rating for decisions
rating-is = { $settled ->
    [yes] Your rating comes from your first answers to decisions.
   *[no] Your rating is a rough guess until you have answered { $enough } decisions.
} { fitted }
by-cause = Decisions, by the mistake to avoid

## Counting

ask-unseen = Watch the cards. At the end, how many { $ranks } are still unseen?
counted-hand = In your hand: { $cards }.
counted-pile = On the pile: { $cards }.
counted-gone = Taken: { $cards }.
counted-unseen = Unseen: { $cards }.

## What is due

none-due = None of your own mistakes is due.
come-back = A costly move from one of your games comes back here, days apart and in other suits, until you get it right twice running.
to-play = Play a game
goal-met = Today’s goal is done. There is a new one tomorrow.
