### The progress that the browser keeps.

title = Your progress
where = { $count ->
    [one] 1 step done.
   *[other] { $count } steps done.
 } Progress stays in this browser, and the server stores nothing. Export it to keep a copy or to move it.
export = Export to a file
import = Import a file
reset = Reset…
confirm = Erase all your stars and puzzle history from this browser? This cannot be undone.
keep = Keep my progress
erase = Erase it
erased = Your progress has been erased.
imported = The file was added to your progress: { $count ->
    [one] 1 step
   *[other] { $count } steps
 } done in all.
cannot-save = This browser cannot save your progress: its storage is blocked or full. Everything else works, and you can export your progress in Settings.
spared = Your saved progress cannot be opened. { $cause } It has been left as it is, and nothing new is saved unless you reset it.
too-large = The data is too large: the limit is { $limit } kB.
unreadable = The data is damaged, or is not from Mitaine: it cannot be read as JSON.
other-format = The data is not of the kind that Mitaine saves here.
damaged = The data is damaged, in its part “{ $part }”.
newer = The data was saved by a newer Mitaine: it is version { $text }, and this site reads up to { $known }.
