### A club’s room.

## Joining

untitled = Your class
door = Join a class
door-about = With the code that your teacher shows
door-joined = Your teacher’s work, questions and tables
shares = What your teacher will see
shares-name = Your name, and whether you have the site open.
shares-work = Your stars, puzzles, tests and assignments, past and to come.
shares-answers = Your wrong first answers, and the hints that you took.
shares-votes = Your votes, with no name on them, and your games at the class’s tables.
shares-no-more = Results wait on the server until your teacher’s device takes them. Other learners see only your name and how you do at the tables. You can leave at any time.
join = Join
joined = You are in, as { $name }.
sent = Your results are sent. You need not hand anything in.
to-send = Your latest results will be sent by themselves.
not-sent = Your latest results are not sent yet. { $cause }
no-work = None yet. What your teacher sets will appear here, and under Learn.
leave = Leave the class…
confirm-leave = Leave this class? Nothing more is sent. You keep your work, and your teacher keeps the results that have arrived.
confirm-leave-no = Stay
confirm-leave-yes = Leave
left = You have left. Nothing more is sent.
leaving = You have left, and no more results are sent. The room will be told as soon as this device is online.
locked = This room is locked. Ask your teacher to unlock it.
removed = Your teacher has removed you from this room. You keep your work, and nothing more is sent.
full = This room is full: it holds { $most } learners.
too-many-waiting = Too many results are waiting for your teacher. Yours will be sent at your next visit.

## Running it

room = Class room
about = One code, and work and results travel by themselves
how-1 = Open a room, and project its code. Each learner joins once.
how-2 = The work that you set appears on their devices, and their results come to yours.
how-3 = Ask everyone a question, or seat them at tables.
name = The class’s name (optional)
open = Open a room
kept = Only this browser has the room’s key, and so does a backup from Settings. A room is deleted after 120 days with no change.
last-gone = Your last room was closed, or went unused for too long. Your class keeps its results, and learners must join the next room.
yours = Your room
back = Back to the room
project = Project the code
qr = QR code of the room’s link
scan = Scan this. Or open Me, then Join a class, and enter:
locked-now = The door is locked: nobody else can join.
lock = Lock the door
about-work = It appears on every device, until it is due
work-sent = Your room gives this to its learners: you need not send the link.
results = Results
about-results = They arrive by themselves
count = { $count ->
    [one] { $count } learner has joined
   *[other] { $count } learners have joined
 }
people = { $count ->
    [one] { $count } learner, { $here } here now
   *[other] { $count } learners, { $here } here now
 }
here = here
away = away
unread = their latest result could not be added
not-begun = Not begun: { $names }
not-begun-work = Not begun “{ $title }”: { $names }
remove = Remove…
confirm-remove = Remove { $name } from the room? The results that you have stay in your class. This locks the door: while it stays locked, nobody can join under another name.
confirm-remove-no = Keep them
confirm-remove-yes = Remove them
close = Close the room…
confirm-close = Close the room for good? Its tables stop, and nothing more arrives. Your class stays in this browser.
confirm-close-no = Keep it open
confirm-close-yes = Close it

## Questions

choose = Project a question
about-choose = Any step or puzzle, on the big screen
about-ask = Everyone answers on their phone
a-step = A lesson’s step
a-puzzle = A puzzle
level = Level
link = Or paste the link of a step, a puzzle, or a moment from a game’s review
no-question-there = That link holds no question. Open a step or a puzzle, and copy its address.
no-step = This lesson is a test: project a puzzle instead.
other-questions = Other questions
ask = Ask the room
answered = Answers: { $count } of { $here }
reveal = Reveal
votes = The votes
no-votes = Nobody answered.
right = Right
wrong = Wrong
other-answers = Other answers
unreadable = Could not be read
ask-again = Ask again
another = Another question
on-phones = A question is on the phones
take-down = Take it down
call-question = Your teacher asks a question.
to-question = Answer it
question = Your teacher’s question
no-question = No question yet. It will appear here.
voting = Sending your answer…
voted = Your answer is in. Look up: your teacher will reveal the votes.
too-late = The votes are already shown, so this answer is not counted.

## Tables

tables = Tables
about-tables = Seat everyone, or hold a duplicate match
to-seat = Here now: { $count }. Seats go by lot, and a computer takes any that is left. { $rules }.
seat = Seat everyone
duplicate = Duplicate match
about-duplicate = In a duplicate match every table gets the same deals, so the cards are no excuse.
deals = Deals in a match
too-few = That takes at least { $least } learners with the site open. Here now: { $count }.
table = Table { $number }
computer = computer
finished = Tables finished: { $count } of { $tables }
no-standings = Once every table has played a deal, it can be watched and reviewed, and the standings come.
standings = { $count ->
    [one] Standings after { $count } deal
   *[other] Standings after { $count } deals
 }
column-player = Player
column-seat = Cards
column-points = Points
column-ahead = Ahead
how-ranked = The same letter held the same cards. Ahead is a player’s lead over their opponents, less the average lead made with those cards.
stop = Stop the tables…
confirm-stop = Stop the tables that are still playing? Their finished deals count, and the deal under way is dropped.
confirm-stop-no = Let them play
confirm-stop-yes = Stop them
stop-one = Stop…
confirm-stop-one = Stop table { $number }? Its finished deals count, and the other tables no longer wait for it.
confirm-stop-one-no = Let it play
confirm-stop-one-yes = Stop it
call-table = Your seat is waiting.
to-table = Go to my table
own-table = Your table
to-standings = Standings
