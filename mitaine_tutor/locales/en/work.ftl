broken-link = This link is damaged or cut short. Ask for it again, and copy all of it.
link-too-long = That is too much for one QR code. Set it as two assignments.
not-a-result = This is the link of an assignment, not a result. A learner makes a result with Hand in.
not-progress = This file is a result that somebody handed in, so nothing was imported. A teacher adds it on the class page.
untitled = Assignment
due = For { $day } { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
 } { $year }
any-topic = A bit of everything
drill = Puzzles: { $topic }, level { $level }
done-of = { $done } of { $count } done
rules-are = Rules: { $name }
see-all = See them all
none-opened = You have no assignment here. Open your teacher’s link, or scan its QR code.
not-opened = This page is part of an assignment that is not in your list. Open your teacher’s link first.
back = Back to the assignment
lacking = This site does not have “{ $name }”. Do the rest, and tell your teacher.
late = You can still do it
kept = This list is saved in this browser. You will find it at the top of the course.
all-done = All done! Now hand it in to your teacher.
all-done-in-room = All done! Your results go to your teacher by themselves.
right = { $count } right at the first try
remove = Take off my list…
confirm-remove = Take this assignment off your list? You keep your stars and your answers.
confirm-remove-no = Keep it
confirm-remove-yes = Take it off
set = Set work
about = Choose the work. You get a link, a QR code to project and a sheet to print.
to-class = Your class
already = Assignments that you have set ({ $count })
lessons = Lessons and tests
chapter = { $name }{ $count ->
    [0] {""}
   *[other] {" "}· { $count } chosen
 }
not-here = { $name } (not on this site)
too-many-lessons = An assignment takes at most { $most } lessons.
puzzles = Puzzles
add = Add puzzles
add-more = Add another theme
remove-drill = Remove these puzzles
topic = Theme
level = Level, from easy to hard
size = How many
who = Who gets which puzzles
same = The same for all
own = Each their own
rules = Rules for this assignment
chosen = { $lessons ->
    [one] { $lessons } lesson
   *[other] { $lessons } lessons
 } · { $checkpoints ->
    [one] { $checkpoints } checkpoint
   *[other] { $checkpoints } checkpoints
 } · { $puzzles ->
    [one] { $puzzles } puzzle
   *[other] { $puzzles } puzzles
 }
title = Title
date = Due date (optional)
make = Make the link
nothing-chosen = Tick a lesson, or add some puzzles.
no-title = Give it a title, such as “Week 1”.
bad-date = “{ $text }” is not a date. Write the year, the month and the day, as in 2030-01-15.
past-date = { $text } has passed. Choose a later date, or none.
qr = QR code of the assignment “{ $title }”
project = Project the QR code
stop-projecting = Back to the link and the sheet
print = Print the sheet
copy = Copy the link
scan = Scan this with your camera.
how = Scan the code, or open the link. Your list fills in as you work. When it is done, tap Hand in and send the result to your teacher.
same-line = Every learner gets the same puzzles.
own-line = Each learner gets their own puzzles.
try = Try it as a learner
copy-of = Start another from this one
confirm-unset = Take this assignment off your list? Its link goes on working.
confirm-unset-no = Keep it
confirm-unset-yes = Take it off
hand-in = Hand in
holds = What your result holds
holds-name = Your name, and the date
holds-steps = { $steps ->
    [one] { $steps } step
   *[other] { $steps } steps
 } done, with { $stars ->
    [one] { $stars } star
   *[other] { $stars } stars
 }
holds-puzzles = { $tried ->
    [one] { $tried } puzzle
   *[other] { $tried } puzzles
 } tried, { $right } right
holds-work = “{ $title }”: { done-of }
holds-answers = Your tries, { $hints ->
    [one] { $hints } hint
   *[other] { $hints } hints
 }, and { $wrong ->
    [one] { $wrong } wrong first answer
   *[other] { $wrong } wrong first answers
 } with their likely cause
holds-no-more = It holds none of your games. Nothing is sent until you send it.
see-answers = See those answers
column-where = Where
column-tries = Tries
column-hints = Hints
column-first = First answer
a-puzzle = Puzzle { $code } · { $kind } · { $cards }
a-step = { $lesson }, step { $number }
name = Your name, as your teacher knows you
no-name = Write your name, so that your teacher knows whose result it is.
sign = Make my result
ready = Your result is ready, { $name }
send-it = Now send it to your teacher, in one of these ways.
send = Share the file…
save = Save the file
saved = Look for { $name } in your downloads, and send it to your teacher.
link-whole = The link holds all that the file does. Anybody who has either can read it.
link-abridged = To fit in a message, the link leaves out some details, such as your oldest missed puzzles. The file holds them all. Anybody who has either can read it.
no-link = Your result is too long for a link, so send the file. Anybody who has it can read it.
code = If somebody in your class has the same name, tell your teacher your code: #{ $code }.
keeps-to = If you tick lessons, the puzzles keep to the rules taught up to the last of them, even if that makes them easier.
assignments = Your assignments
table-unchanged = They apply to this assignment only. Your own table’s rules are unchanged.
take-on = Add it to my list
not-listed = This assignment is not on your list.
trying = You set this assignment. You can try it here without adding it to your own list.
somebody-else = Not { $name }? I am somebody else
own-profile = You get your own profile on this device, with the same assignments. What { $name } has done stays theirs.
start-own = Start my own
who-is-it = The last result made here was signed “{ $name }”. If you are somebody else, you get your own profile and your own row in the class.
who-is-it-no = Cancel
who-is-it-same = It is still me
who-is-it-other = I am somebody else, and I did this work
who-is-it-other-afresh = I am somebody else: start my own
own-name = What are you called?
again-step = Those who missed “{ $name }” must do it again
again-lesson = Everybody must do “{ $name }” again
to-do-again = A review: do it again from here.
