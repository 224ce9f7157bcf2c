### The Me page.

strength = Your puzzles, theme by theme
games = Go on with one, or look back
hand-in = Send your results to your teacher
device = On this device
settings = Language, colours, pace and backups
profiles = Each keeps their own progress
teachers = For teachers
class = Collect results and see who needs help
set-work = Lessons and puzzles, in one link
worksheet = Worksheet
about-worksheet = Puzzles to print, with their answers
