## The service

running = The rooms service is running at { $url } and keeps its rooms in { $path }. Press Ctrl-C to stop.
no-folder = Rooms cannot be kept in { $path }: { $cause }. Choose another folder with --data DIR.
without = The site runs without online play. { $cause }
none = This site has no online play.
connecting = Connecting…
lost = No connection. Trying again: nothing is lost.
bad-request = The server did not understand that.
other-version = This page and the server are of different versions. Reload the page.
gone = This table or room is not here: it was closed, it went unused for too long, or the link is incomplete.
broken = Something went wrong with this table or room on the server. The others are not affected.
cannot-keep = The server could not save that, so it was not done ({ $cause }). Try again later.
full = The server is full. Try again later.
crowded = Too many people are here already. Try again later.
too-fast = That was too much at once. Wait a moment, then try again.
too-large = That is too large to send.
room-too-large = This room can hold no more.
too-many-opened = Too many tables or rooms were opened from your network. Try again in a minute.
too-many-codes = Too many wrong codes were tried. Wait a minute, or use the link.
no-code = Nothing is open with that code. Check its letters. A table’s code stops working once play starts.
not-yours = That is not yours to do here.
moved-on = Things have changed meanwhile, so that was not done.

## Finding a room

find-title = Enter a code
code = Code
code-hint = The letters that your friend or your teacher gave you.
find = Go
your-tables = Your tables
table-of = Table of { $when }
kept-for = A game waits 30 days after its last move.

## A table, before play

title = Online table
play-a-friend = Play a friend
invited = You are invited to play
waiting-for = { $count ->
    [one] One seat is free. Play starts as soon as it is taken.
   *[other] { $count } seats are free. Play starts as soon as they are taken.
 }
copy-link = Copy the link
qr = QR code of this table’s link
say-code = Or say this code. It goes in Play, under Enter a code.
seats = At the table
you = you
free = free seat
away = away
computer = computer, { $level }
with-hints = hints
with-warn = warnings
name = Your name (optional)
save-name = Save my name
join = Join
leave = Give up my seat
rules = { $name } · to { $target } points
match-rules = { $name } · duplicate match
arrange = Players, hints and length
close = Close the table…
confirm-close = Close this table for everyone? A game that is not finished is lost.
confirm-close-no = Keep it open
confirm-close-yes = Close it
no-seat = Every seat is taken, but you can watch.
rules-changed = The host has just changed the rules. Read them, then join.
rules-agreed = Somebody has joined under these rules, so they stay.
seats-taken = Somebody is sitting there.

## In play

your-turn = ● Your turn
not-your-turn = It is not your turn.
illegal = The rules do not allow that move.
sealed = A deal can be watched once every table has played it.
review-waits = This deal’s review opens once every table has played it.
table-done = This table has finished.
kind-of-game = { $players } players · to { $target }
kind-of-match = Duplicate match
match-stage = Match · deal { $deal } of { $deals } · round { $round } of { $of }
to-play = { $name } is to play.
watching = You are watching. The hands stay hidden.
copy-to-watch = Copy the link, for someone to watch
ready = Waiting for the others…
team-won = { $names } win the game.
rematch = Rematch
accept-rematch = Accept the rematch
watch-rematch = Watch the rematch
is-away = { $name } is away. The game can wait for days.
awaits-rematch = { $name } has yet to accept the rematch.
stand-in = Let a computer play that seat
stood-in = A computer is playing your cards, since you were away.
return = Take my seat back
own-proposal = { $motion ->
    [undo] Undo: waiting for the others to agree.
    [computer] A computer for that seat: waiting for the others to agree.
    [hints] Hints: waiting for the others to agree.
   *[warn] Warnings: waiting for the others to agree.
 }
other-proposal = { $motion ->
    [undo] { $name } asks to take back their last card.
    [computer] { $about } is away. { $name } asks that a computer play that seat.
    [hints] { $name } asks to have the coach’s hints.
   *[warn] { $name } asks to be warned before a costly move.
 }
agree = Agree
refuse = Refuse
withdraw = Never mind
declined = The table did not agree to that.
wish-hints = Ask to have hints
wish-warn = Ask to have warnings
drop-hints = Do without hints
drop-warn = Do without warnings
say = Say something
says = { $name }: “{ $phrase }”
phrase-hello = Hello!
phrase-luck = Good luck!
phrase-well-played = Well played!
phrase-ouch = Ouch!
phrase-moment = One moment
phrase-thanks = Thanks!
phrase-good-game = Good game!
