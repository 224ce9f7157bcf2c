### The progress that the browser keeps.

title = Your progress
where = { $count ->
    [one] 1 step done.
   *[other] { $count } steps done.
 } Your work stays in this browser.
export = Export a backup
import = Import a file
reset = Reset…
confirm = Erase this from this browser? Only a file that you have exported can bring it back.
confirm-no = Keep my progress
confirm-yes = Erase it
erased = Your progress has been erased.
imported = The file is imported.
keeping = Safari erases it after seven days of use without a visit here, so export a backup now and then. A backup holds everything: every learner, game and class on this device.
export-own = Export only my work
two-files = To move to another device or give a file to your teacher, export only your own work. Importing either file adds to what is there, and erases nothing.
backup-name = mitaine-backup-{ $date }.json
exported = Look for { $name } in your downloads.
added = Steps new or improved: { $steps }. New puzzles: { $puzzles }. Games: { $games }.{ $learners ->
    [0] {""}
   *[other] {" "}Results in the class: { $learners }.
 }
for = Into the profile “{ $name }” — { $added }
whose = { $named ->
    [0] This file comes from another browser.
   *[other] This file holds the work of “{ $name }”.
 } Is it yours?
whose-no = Cancel
whose-mine = It is mine: merge it with my work
whose-other = Somebody else’s: add a new profile
rules = The file’s table ({ $name }) plays by other rules than yours. Which do you want? Its work is imported either way.
rules-no = Cancel
rules-own = Keep my rules
rules-file = Use the file’s rules
