## The page before the table is ready

title = Learn Mitaine, one card at a time
aim = Mitaine (Mittens) is a French-Canadian card game. Take the pile, call your pairs, and steal the other side’s. Every move is explained.
picture = A card table, with a pile in the middle and a hand of cards.
dealing = Dealing the cards…
no-script = The card table needs JavaScript. Turn it on, then reload this page.
too-old = This browser is too old for the card table. It needs Safari or iOS 16.4, Chrome or Edge 105, Firefox 121, or a later one.
unloaded = Part of this page did not arrive. Reload it in a moment.

## When the line to the server drops

lost = The connection was lost. Reconnecting…
back = Reconnected. You are back where you were.
redo = Reconnected. Your last action may have been lost: if so, do it again.
busy = Still working on it…
overran = That took too long, so it was stopped. Your progress is kept.
idle = Paused while you were away. Your place is kept.
ended = This page was stopped: it was left idle, or worked too long. Your progress is kept.
stuck = The table could not open. Your progress is kept. Try again, or use a newer browser.
resume = Carry on
retry = Try again

## Pages that need no kernel

full-title = Every table is taken
full = Keep this page open. It tries again by itself, and seats you as soon as a place is free.
missing-title = There is no page here
missing = The link may be mistyped, or out of date.
fault-title = The table could not be set
fault = Something went wrong on the server. Your progress is kept, and this page tries again by itself.
to-site = Go to the lessons

## The terminal

running = Mitaine Tutor is running at { $url }
how-to-stop =
    There is room for { $learners ->
        [one] 1 learner
       *[other] { $learners } learners
    }. Press Ctrl-C to stop.
port-busy = Port { $port } is already in use. If Mitaine Tutor is running there, open { $url } in your browser. Otherwise choose another port: mitaine serve --port N
cannot-listen = Cannot listen on “{ $text }”, port { $port }: { $cause }.
bad-path = “{ $text }” is not a sub-path. Write it like /mitaine/, with no host and no spaces.
bad-site = “{ $text }” does not name a site. Write it like https://club.example, with no path.
no-lessons = There is no notebook in { $path }. To start from a copy of the lessons, run: mitaine lab DIR
bad-index = { $path } cannot be read as a notebook.
no-widget = { $path } ran, but showed no widget. Any error from its cells is above.
no-lab = JupyterLab is not installed. Install it, then try again: { $command }
cannot-copy = Cannot copy the lessons to { $path }: { $cause }.
copied =
    { $count ->
        [0] The lessons are already in { $path }.
        [one] Copied 1 file to { $path }.
       *[other] Copied { $count } files to { $path }.
    } Nothing was overwritten.
for-others = Other devices on this network can open { $url }
bad-host = “{ $text }” is not an address. Write it like 192.168.1.20 or 192.168.1.20:8866.
lab-port-busy = Port { $port } is already in use. If your JupyterLab is running there, use that one, or stop it first. Your browser keeps stars by address, so with another port (--port N) they will not show until you export and import them.
