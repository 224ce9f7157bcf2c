### The Settings page.

language = Language
theme = Colours
theme-auto = Like my device
theme-light = Light
theme-dark = Dark
pace = Other players move
pace-slow = Slowly
pace-normal = Normally
pace-fast = Quickly
pace-manual = When I tap
sounds = Sounds
aloud = Read aloud: what appears at the table, and any text that I tap
confirm = Confirm each card with a second tap
house-rules = House rules
ace_high = Aces high: calls rank A K Q J 10…
jack_clears_for_10 = A Jack on any lone card clears for 10
opening_groups_score = Groups dealt in the opening pile score
