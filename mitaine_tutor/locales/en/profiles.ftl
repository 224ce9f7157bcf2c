### The learners who share a device.

title = Learners on this device
offer = Share this device with someone…
about = Each learner has their own stars, puzzles, games, rules and language. There is no password: anyone here can open or delete any of them.
who = Who is learning?
yours = Your name
yours-hint = All that is saved here so far stays yours.
newcomer = The new learner’s name
add = Add a learner
added = { $name } is added. Tap a name at the top to switch.
rename = Rename
new-name = New name for { $name }
save = Save
delete = Delete…
confirm = Delete { $name }, and all that they have saved here? Only a backup can bring it back.
confirm-no = Keep
confirm-yes = Delete
deleted = { $name } is deleted.
no-name = Each learner needs a name.
name-taken = There is already a “{ $text }” on this device. Add an initial, to tell them apart.
too-many = A device holds { $most } learners at most.
unnamed = First learner
other = New learner
