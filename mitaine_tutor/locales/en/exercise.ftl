### Steps that take a typed number, or a widget's value.

number = { $number }
percent = { $figures }%
yes = yes
no = no
your-answer = Your answer
how-to-type = A number, a fraction or a percentage: 12, 0.25, 1/4 or 25%.
empty = Type a number first.
unreadable = “{ $text }” is not a number. Type one such as 12, 0.25, 1/4 or 25%.
too-high = { $typed } is too high.
too-low = { $typed } is too low.
not-it = { $typed } is not the answer.
too-round = { $typed } is close, but too rounded. Give more figures, or a fraction.
no-percent = If you meant a percentage, add the % sign.
you-gave = Your answer: { $answer }
now-check = Press Check to go on.
not-marked = This exercise could not mark your answer, which costs you nothing. For its author: { $cause }
