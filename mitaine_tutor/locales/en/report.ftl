### A teacher’s class: its page, `mitaine report` and the notebook.

how-1 = Set work, and show its QR code or send its link.
how-2 = When they are done, learners tap Hand in, and send you a file or a link.
how-3 = Add those here, all at once, to see who has understood what.
where = The class is kept in this browser, apart from your own progress. A backup from Settings holds it too.
self-reported = Results are self-reported: they come from each learner’s own device, and nothing checks them.
files = Add result files
or-drop = or drop files, folders or a zip on this page
paste = Paste links
links = The links, or the whole conversation that holds them
add = Add the links
added = { $count ->
    [one] { $count } learner added.
   *[other] { $count } learners added.
 }
updated = { $count ->
    [one] { $count } result adds to a learner’s earlier ones.
   *[other] { $count } results add to learners’ earlier ones.
 }
known = { $count ->
    [one] { $count } result holds nothing new.
   *[other] { $count } results hold nothing new.
 }
unread = { $count ->
    [one] { $count } file or link could not be read, and is not counted:
   *[other] { $count } files or links could not be read, and are not counted:
 }
in-file = { $file }: { $cause }
at-line = The link on line { $line }{ $said ->
    [0] {""}
   *[other] , after “{ $text }”
 }: { $cause }
no-link = This text holds no result. A result’s link has “#/class/add/” in it.
nothing-added = Nothing was added. { $cause }
too-many = That is too many results at once: the limit is { $most }. None was read.
too-many-learners = Nothing was added, because a class holds at most { $most } learners.
result-of = A result from { $name }
totals = { $steps ->
    [one] { $steps } step
   *[other] { $steps } steps
 } · { $stars ->
    [one] { $stars } star
   *[other] { $stars } stars
 } · { $puzzles_right } of { $puzzles_tried ->
    [one] { $puzzles_tried } puzzle
   *[other] { $puzzles_tried } puzzles
 } right
handed-in = Handed in: { $date }.
offer-added = Add it to the class kept in this browser? Your own progress does not change.
offer-updated = It adds to this learner’s earlier results in your class, which keeps the best of them all. Your own progress does not change.
offer-known = Your class already has all that this result holds.
add-it = Add to my class
see-it = See this learner
for-the-teacher = Is this your own result? Opening the link hands nothing in: send it to your teacher.
learners = { $count ->
    [one] { $count } learner
   *[other] { $count } learners
 }
show = Show
by-lesson = By lesson
by-work = By assignment
which = Assignment
all-work = All of them
all-of-it = The whole assignment
grid = Results, a row for each learner
learner = Learner
finished = Finished
not-begun = Not begun
not-kept = No longer on the learner’s list
share = { $share }%
right = { $share }% right
key-lessons = ★★★ finished with no miss or hint · ★★ with a little help · ★ with much help · 2/5 steps done · – not begun
key-work = ✓ finished · 2/5 tasks done · – not opened
key-tasks = ✓ finished · ★ to ★★★ stars a step · 80% of the puzzles right at the first try · 2/5 done so far · ✗ 3/6 a test not passed, with its right answers · ∅ not on their site · – not begun. A box marks who needs help.
missed = Most often missed
none-missed = Nobody has missed a step yet.
missed-by = { $count } of { $tried } missed it or took a hint.
puzzle-missed-by = { $count } learners missed it.
usual = { $count ->
    [one] One answered “{ $answer }”.
   *[other] { $count } answered “{ $answer }”.
 }
a-question = { $title } · { $rule }
misconceptions = Misconceptions
likely = Each is a likely cause of a wrong first answer, and not a sure one.
none-held = None so far. They are found in the wrong answers to puzzles and tests.
held-by = { $count } of { $size ->
    [one] { $size } learner
   *[other] { $size } learners
 }, in { $times ->
    [one] { $times } answer
   *[other] { $times } answers
 }.
project = Show to the class
follow-up = Set follow-up
review = Review: { $title }
no-question = This site has no question to show for “{ $text }”.
back = Back to the class
unrecorded = Nothing that you answer here is recorded.
print = Print
csv = Download CSV
csv-name = mitaine-class-{ $date }.csv
one-column = Does Excel put the CSV in one column?
csv-other = Download it with semicolons
clear = Clear the class…
confirm-clear = Remove every learner’s result from this browser? Your own progress and the work that you set stay.
confirm-clear-no = Keep the class
confirm-clear-yes = Clear it
cleared = The class has been cleared.
no-learner = This learner is not in the class kept in this browser.
from-file = Named after the file “{ $name }”.
signed = Signed “{ $name }”.
abridged = Some answers were left out to keep it short: the learner’s file has them all.
only-one = After a second hand-in, you will see here what has changed.
since = Since the hand-in before{ $dated ->
    [0] {""}
   *[other] {" "}({ $date })
 }
gains = Steps { $steps } · Stars { $stars } · Puzzles { $puzzles_tried } (right { $puzzles_right })
no-change = No new step, star or puzzle.
moved = { $title }: from { $before } to { $now ->
    [one] { $now } star
   *[other] { $now } stars
 }
again = { $name } ({ $count ->
    [one] { $count } new answer
   *[other] { $count } new answers
 })
lessons = Lessons
tests = Tests, at the best try
own-misses = Misses and hints
column-done = Done
column-earned = Result
column-steps = Steps
column-stars = Stars
column-right = Right answers
column-times = Times
column-tries = Tries
column-hints = Hints
column-first = First answer
column-puzzles = Puzzles right
lacked = Not on their site
earned = { $kind ->
    [puzzles] { $count } right
   *[other] { $count } ★
 }
rename = Give this learner another name
alias = Their name in your class
keep-name = Use this name
remove = Remove from the class…
confirm-remove = Remove this learner’s results from your class? They keep their own progress.
confirm-remove-no = Keep them
confirm-remove-yes = Remove them
removed = { $name } is no longer in the class.
empty-folder = The folder holds no file.
cannot-open = { $cause ->
    [missing] There is no such file.
   *[other] The file cannot be opened.
 }
cannot-write = { $file } cannot be written. If it is open in a spreadsheet, close it.
one-learner = { $file }: two files with no name in them count as one learner, since their names match and one holds all the work of the other. If they are two people, rename one.
other-lessons = This course has no column for: { $lessons }. Their stars count in the totals. Name your lessons’ folder to see them.
stars-in = Stars in each lesson that somebody has begun (✗ is a test not passed):
simulated = Simulated { $number }
mistake = { $reason }
mistake-forgot-stolen = leaves out a stolen group
mistake-forgot-group = leaves a group out of the score
mistake-forgot-clear = misses that taking a lone card clears for 10
mistake-match-under-call = matches the top card as if no call were standing
mistake-late-double = doubles with a card that did not come right after the call
mistake-late-gift = takes a given Glove with a card that did not come right after the call
mistake-still-owes = holds a player to a call that has been outranked
mistake-forgot-own-hand = counts their own cards among the unseen ones
mistake-one-card-only = gives the chance for one card, not for a whole hand
mistake-chance-of-none = gives the chance of the opposite
intro = What the lesson says first
choose = See one assignment, task by task
backup = This is the backup of a whole device, and not a result. Ask the learner to tap Hand in, or “Export only my work”. If it is your own, import it in Settings.
join = Is another row the same learner?
join-how = Tap that row’s name to join the two. The best of both is kept, and you can undo it.
joined = This row joins the results of { $names }.
separate = Undo: separate them
too-much = These hold more than { $limit } MB once unpacked, so none was read. Add them in several goes.
too-deep = It is packed inside too many other files. Unpack it first.
bad-zip = This zip is damaged, has a password, or is packed in an unusual way. Unpack it first, or download it again.
not-text = This is not a result, nor plain text: it may be a picture, a PDF or a Word file. If it shows a result’s link, copy that link.
empty = It is empty.
other-link = The link “{ $text }” on line { $line } shows no result. If it leads to one, open it.
other-links = Other links that show no result: { $count }.
missed-under = House rules for this question: { $rules }
column-tried = Puzzles tried
column-work = { $title } (tasks done out of { $tasks })
not-passed = Not passed: { $right } of { $answered } right
