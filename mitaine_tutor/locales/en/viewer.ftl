### Saving, opening and stepping through a record.

file-name = mitaine-record.txt
save = Save the record
open = Open a record
step-through = Step through
paste = Type or paste a record
record = Record
example = Three lines are enough: “Players: 2”, “Pile: KC 10D” and “Moves: 6H mitten, JD, 6S”.
read = Read it
close = Close the record
place = Move { $at } of { $count }
back = Back
next = Next
start = Start
end = End
last-deal = Previous deal
next-deal = Next deal
moves = Moves of this deal ({ $count })
send = Send the record
