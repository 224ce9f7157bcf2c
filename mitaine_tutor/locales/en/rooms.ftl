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
sealed = This table cannot be watched until every table has played its cards.
