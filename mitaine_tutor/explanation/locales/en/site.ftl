### What surrounds every page.

brand = Mitaine
language = English
menu = Menu
skip = Skip to the page
home = Back to this cell
copied = Link copied.
copy-by-hand = Copy this link.
nav-course = Course
nav-practice = Practice
nav-play = Play
nav-rules = Rules
nav-referee = Referee
nav-sandbox = Sandbox
nav-settings = Settings
to-course = Go to the course map
trouble = This page cannot be shown
fault = Something went wrong on our side. Your progress is safe: try again, or open another page.
no-page = There is no page called “{ $text }”.
link-too-long = This link is too long: the limit is { $limit } characters.
too-long = “{ $label }” is too long: the limit is { $limit } characters.
file-too-large = This file is too large: the limit is { $limit } kB.
