### Lessons and the course map.

course = Learn Mitaine
about = Mitaine is a French-Canadian card game for 2 to 4 players. Each lesson takes a few minutes, and you learn by playing. Lessons use the standard rules, and say where your table’s differ.
chapter-basics = The basics
chapter-rules = The rest of the rules
chapter-table = At a real table
chapter-strategy = Playing well
chapter-rules-of-thumb = Rules of thumb
chapter-odds = The odds
chapter-more = More lessons
start = Start: { $title }
continue = Continue: { $title }
all-done = Course complete. Play a game!
tally = { $done } of { $steps } steps · { $stars ->
    [one] 1 star
   *[other] { $stars } stars
 }
done-of = { $done } of { $steps }
stars = { $count } of 3 stars
steps = Steps
step = Step { $number }{ $stars ->
    [0] {""}
   *[other] , done, { $stars } of 3 stars
 }
hint = Hint
show-answer = Show me
answer-play = Play { $card }.
answer-call = Press { $name }, then play { $card }.
answer-wait = Watch what is played next.
answer-is = The answer is “{ $answer }”.
won = Well done!
lost = Not this time.
retry = Retry
again = Again
next-step = Next step
next-lesson = Next lesson
recap = To remember
takes = { $name }, for { $points }
nobody = Nobody
no-lesson = There is no lesson called “{ $text }”.
no-lessons = This folder holds no lesson.
answer-empty = Type a number of points, such as 120.
answer-unreadable = “{ $text }” is not a number of points. Type one such as 120, or a sum such as 50 + 10.
answer-disagrees = The two sides of “{ $text }” are not equal. Type only the number that you mean.
answer-too-long = An answer has at most { $limit } characters.
finish = Finish the lesson
earned = { $stars } of { $most } stars
left = { $count ->
    [one] Do the step that is left
   *[other] Do the { $count } steps that are left
 }
puzzles = Three puzzles on this rule
game = Play a game
to-checkpoint = Chapter checkpoint
checkpoint = Checkpoint
test-out = Test out
next-chapter = Next chapter
back = Back to the lesson
reset = Reset a lesson
confirm-reset = Erase this lesson’s stars? The other lessons keep theirs.
confirm-reset-no = Keep them
confirm-reset-yes = Erase them
was-reset = “{ $title }” is reset.
