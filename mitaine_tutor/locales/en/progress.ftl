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
confirm-no = Keep my progress
confirm-yes = Erase it
erased = Your progress has been erased.
imported = The file is imported. Steps new or improved: { $steps }. New puzzles: { $puzzles }. Games: { $games }.
cannot-save = This browser cannot save: its storage is blocked or full. Your work lasts while this tab is open. Export it in Settings.
spared = Your saved progress cannot be opened. { $cause } It has been left as it is, and nothing new is saved unless you reset it.
too-large = The data is too large: the limit is { $limit } kB.
unreadable = The data is damaged, or is not from Mitaine: it cannot be read as JSON.
other-format = The data is not of the kind that Mitaine saves here.
damaged = The data is damaged, in its part “{ $part }”.
newer = The data was saved by a newer Mitaine: it is version { $text }, and this site reads up to { $known }.
settings-replaced = Its colours, pace and house rules have replaced yours.
games-spared = A game in the file was left out, as you have one under way here. Finish or erase yours, then import again.
reset-first = Nothing was imported, because the progress saved here cannot be opened. Reset it, then import the file again.
overtaken = Another tab changed this game first, so your last change was not kept. This is the game as it now stands.
keeping = Safari erases it after seven days of use without a visit here. To keep it, export it now and then.
