### Mistakes in a lesson, told to its author.

in-step = Step “{ $text }”: { $cause }
in-cell = { $file }, cell { $cell }. { $cause }
not-a-notebook = { $file } cannot be read as a notebook. Open it in JupyterLab and save it again.
id-twice = The lesson has two steps called “{ $text }”. Give this one another id.
bad-id = An id is up to 60 letters, digits and hyphens, in quotes and with no space, such as "first-match".
not-a-list = { $name } must be a list, in square brackets.
not-text = { $name } needs words: a string, or Text("English", "French").
not-a-goal = goal must be a goal, with its parentheses, such as goal.take() or goal.score(10). Join several with & or |.
no-such-kind = “{ $text }” is not a kind of move. The kinds are { $kinds }.
not-learners-turn = After the first moves it must be the learner’s turn, at seat { $seat }, with a card to play. Seat 0 moves first: change seat, or first.
already-met = The goal “{ $goal }” is met before any move. Ask for more.
out-of-reach = No way of playing reaches the goal “{ $goal }”. Change the cards, the goal, turns or replies.
reply-not-held = No other player holds the card of the reply { $move }. List only the other players’ moves in replies.
not-a-mistake = “{ $text }” is listed among the mistakes, but it is right, or can never be tried. Remove it, or lower turns if a later turn still wins.
predict-moves = moves must list one move or more, and only the last may take the pile. Put earlier takes in first.
predict-answers = mistakes must offer at least one wrong answer: (seat, points), or None for nobody.
not-an-option = The answer { $text } is not among the options: { $options }. Add it, or write one of those.
too-wide = There are over { $limit } positions to search. Deal fewer cards, or set turns.
no-such-ask = “{ $text }” is not a kind of puzzle. The kinds are { $asks }.
not-posable = The question “{ $text }” makes no sense in this position. Change ask, or the moves in first.
id-first = Start with the step’s id, then name each field: { $kind }("my-id", task="…", …).
misspelt = There is no field “{ $text }”. Write { $name }.
no-such-field = This kind of step has no field “{ $text }”. Its fields are { $names }.
missing = { $kind } needs the field { $name }. Add { $name }=…
not-a-flag = { $name } must be True or False, with no quotes.
not-a-number = { $name } must be a whole number, with no quotes.
not-replies = mistakes must give your reply to each one, in braces: { "{" }mistake: "Why not."{ "}" }.
no-hands = This step needs cards. Add hands, such as hands=["8C 2D", "3H 4H"].
not-a-position = deal must be a position, such as Position.deal(players=2, seed=1).
deal-and = deal already places every card. Remove { $name }, or remove deal.
in-move = Move { $number } of { $name } falls to seat { $seat }, who holds { $hand }. { $cause }
and-or = Join goals with & or |, not “and” or “or”: goal.take() & goal.score(10).
no-such-goal = There is no goal.{ $text }. The goals are { $names }. For a kind of move, write goal.make("steal").
goal-arguments = Write that goal like this: goal.{ $name }({ $name ->
    [make] "steal", "complete"
    [safe_from] "clear-for-10"
    [score] 60
    [concede] 0
   *[other] {""}
}).
best-of-three = goal.best() is for two or four players. With three, write goal.score(…) or goal.concede(…).
no-turns = turns must be 1 or more. Leave it out for the rest of the hand.
no-such-mistake = In mistakes, “{ $text }” is neither a move nor a kind of move. Write one like "8C" or "{ $name }".
right-answer = “{ $text }” is listed among the mistakes, but it is right. Remove it: the right answer is offered for you.
answer-failed = answer failed: { $text }. Write the right option, or a function of the position: lambda position: …
bad-options = options must offer two or more different answers, such as [10, 50, 60] or ["Yes", "No"].
no-effect = { $name } has no effect on this question. Remove it.
no-such-role = unsaid cannot leave out “{ $text }”. Choose among { $names }.
not-rules = rules must be a Rules, such as Rules(target=1000) or Rules(ace_high=True).
no-such-rule = In mentions, “{ $text }” is neither a house rule nor a score. Choose among { $names }.
not-numeric = With no options the learner types a number, and { $text } is not one. Write 12, 0.25 or Fraction(1, 4), or add options.
bad-tolerance = tolerance must be a number, 0 or more, such as 0.005.
no-answer = The set of answers is empty. Put at least one in it.
not-a-widget = widget must be an ipywidget, with its parentheses, such as IntSlider() or CardPicker().
no-value = A { $text } has no value to check. Give the widget that the learner sets, and show the others first, with display(…).
not-a-check = check must be a function of the widget’s value, such as lambda value: value == 4.
check-failed = check failed: { $cause }
check-gave = check gave { $text }. It must return True, False, or a sentence that says what is wrong.
answer-refused = The widget will not take the answer: { $cause }
answer-fails = The answer { $text } does not pass check, which gets it from the widget as { $held }. Change answer, check or the widget’s range.
start-passes = The widget’s starting value, { $text }, already passes check. Start it elsewhere.
fails-at-start = A learner who presses Check at once, with the value { $text }, gets an error: { $cause }
not-a-make = make must be a function that takes rng and returns a step, other than an Exam or a Varied.
make-failed = make failed: { $cause }
in-draw = With random.Random({ $seed }): { $cause }
own-chance = The same rng gave two different steps, so a reload would change the question. Draw from rng alone: rng.choice(…), not random.choice(…).
