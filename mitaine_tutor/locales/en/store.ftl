### What the browser keeps, and what can go wrong with it.

cannot-save = This browser cannot save: its storage is blocked or full. Your work lasts while this tab is open, and is saved as soon as there is room. You can export it in Settings.
too-large = The data is too large: the limit is { $limit } kB.
unreadable = The data is damaged, or is not from Mitaine: it cannot be read as JSON.
other-format = The data is not of the kind that Mitaine saves here.
damaged = The data is damaged, in its part “{ $part }”.
newer = The data was saved by a newer Mitaine: it is version { $text }, and this site reads up to { $known }.
unknown = The data holds “{ $text }”, which this site does not know. It may come from a newer Mitaine.
unopened = { $what }: some of what is saved cannot be opened. { $cause } It is left as it is, and new work is still saved.
discard = Erase that part…
confirm-discard = Erase what cannot be opened? The rest stays.
confirm-discard-no = Keep it
confirm-discard-yes = Erase it
about-stars = { $count ->
    [0] Stars
    [one] The stars of { $count } step
   *[other] The stars of { $count } steps
 }
about-tests = { $count ->
    [0] Tests
    [one] { $count } try at a test
   *[other] { $count } tries at tests
 }
about-puzzles = { $count ->
    [0] The puzzle history
    [one] The history of { $count } puzzle
   *[other] The history of { $count } puzzles
 }
about-games = { $count ->
    [0] Games
    [one] { $count } game played
   *[other] { $count } games played
 }
about-refereed = { $count ->
    [0] Refereed games
    [one] { $count } refereed game
   *[other] { $count } refereed games
 }
about-opened = { $count ->
    [0] Assignments to do
    [one] { $count } assignment on the list to do
   *[other] { $count } assignments on the list to do
 }
about-set = { $count ->
    [0] Assignments set
    [one] { $count } assignment set for a class
   *[other] { $count } assignments set for a class
 }
about-class = { $count ->
    [0] The class
    [one] In the class, the results of { $count } learner
   *[other] In the class, the results of { $count } learners
 }
about-answers = Tries, hints and first answers
about-place = The place in the course
about-settings = Settings and the table’s rules
about-name = The name and the code that a teacher knows
about-profiles = The list of learners
about-device = This device’s own notes
about-positions = { $count ->
    [0] Sandbox positions
    [one] { $count } sandbox position
   *[other] { $count } sandbox positions
 }
about-judged = { $count ->
    [0] The coach’s reviews
    [one] The coach’s review of { $count } deal
   *[other] The coach’s reviews of { $count } deals
 }
about-rooms = { $count ->
    [0] Seats and memberships online
    [one] The key to { $count } table or room online
   *[other] The keys to { $count } tables or rooms online
 }
about-club = The key to your class’s room
