### The learner's edition, in JupyterLab.

welcome = **Start here.** Choose a lesson below, then play by clicking the cards. There is no code to write. Your stars are kept in this browser.
dealing = Dealing the cards…
waiting = One moment. If nothing happens, open the Run menu and choose Run All Cells.
run-it = This page is for trying out code. To begin, open the Run menu and choose Run All Cells.
home = All the lessons
next = Next lesson: { $title }
to-win = Stars to win
best = Your best
best-stars = Your best: { $count } of 3 stars

## The terminal

written = The learner’s edition is in { $path }.
kept = { $file } has changes of its own, so it was left as it is. Delete it to get a fresh one.
to-learn = This is the author’s copy. To learn the game, run: mitaine lab --lang en
is-edition = { $path } holds the learner’s edition. Add --lang { $lang } to open it, or name another folder to write lessons in.
