### What `mitaine check` finds.

fault = Fault:
warning = Warning:
total = { $files ->
    [one] 1 notebook
   *[other] { $files } notebooks
 }: { $faults ->
    [0] no faults
    [one] 1 fault
   *[other] { $faults } faults
 }, { $warnings ->
    [0] no warnings
    [one] 1 warning
   *[other] { $warnings } warnings
 }.
nothing = There is no lesson to check in { $path }. To start from a copy of ours, run: mitaine lab DIR
same-id = { $file } and { $other } both have the id “{ $id }”, which is the name without its number. Rename one.
broken-link = The link “{ $text }” leads nowhere. Write one like #/practice, or #/learn/LESSON/STEP with ids from this folder.
never-shown = The step “{ $text }” is never shown. Give it a cell of its own, and end the cell with it.
not-counted = The map cannot count it before the lesson is opened. Start its line with its kind and its id, as in Play("id", …).
slow-search = Its search was stopped after { $seconds } seconds. Deal fewer cards, or set turns.
partly-tried = There was no time to try every way of playing. Deal fewer cards, or set turns.
crashed = It fails when it is played: { $text }. Compare its fields with the guide’s.
stopped = Python stopped here. Remove whatever exits, or uses up the memory.
no-right-answer = None of its answers is right. Add the right one to the options.
dead-end = After { $moves }, the learner has no way on, or “Show me” loses. Change the goal, turns or replies.
long-prose = The prose before it has { $length } characters, and a phone has room for about { $limit }. Shorten it, or move some to the hints.
one-language = { $file } is missing a language, English or French, in { $count ->
    [one] cell
   *[other] cells
 } { $cells }. For both, tag Markdown cells en and fr, and write Text("English", "Français").
no-title = { $file } has no title, so the map shows its file name. Start a Markdown cell with “# Title”.
not-at-club = It cannot be done under the club’s rules ({ $names }). Learners are told so, and a miss costs nothing. To write it for the club, give it rules=.
