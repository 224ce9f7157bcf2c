### Mistakes in a lesson, told to its author.

in-step = Step “{ $text }”: { $cause }
in-cell = { $file }, cell { $cell }. { $cause }
not-a-notebook = { $file } cannot be read as a notebook. Open it in JupyterLab and save it again.
id-twice = { $file } has two steps called “{ $text }”.
bad-id = An id is up to 60 letters, digits and hyphens.
not-a-list = { $name } must be a list, in square brackets.
not-text = { $name } needs words: a string, or Text("English", "French").
not-a-goal = goal must be a goal, such as goal.score(10).
no-such-kind = “{ $text }” is not a kind of move. The kinds are { $kinds }.
not-learners-turn = After the first moves it must be the learner’s turn, at seat { $seat }, with a card to play.
already-met = The goal “{ $goal }” is met before any move.
out-of-reach = No way of playing reaches the goal “{ $goal }”.
reply-not-held = No other player holds the card of the reply { $move }.
not-a-mistake = “{ $text }” is listed among the mistakes, but it is right, or can never be tried.
predict-moves = moves must be legal, and only the last may take the pile.
predict-answers = mistakes must offer at least one wrong answer: (seat, points), or None for nobody.
not-an-option = The answer “{ $text }” is not among the options.
too-wide = There are over { $limit } positions to search. Deal fewer cards, or set turns.
no-such-ask = “{ $text }” is not a kind of puzzle. The kinds are { $asks }.
not-posable = The question “{ $text }” makes no sense in this position.
