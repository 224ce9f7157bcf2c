### Continuing on another device.

title = Continue on another device
door = One code brings your work across
about = Show a code on one device, and enter it on the other. Both then have all your work, and nothing is erased.
show = Show a code
code = Or enter the code that your other device shows
only-own = Only your own work, settings and seats travel, through the server. A class and the key to its room never do: those need a backup.
how = On your other device, scan this, or open Me, then Continue on another device, and enter the code. It works once, for { $minutes } minutes. Keep this page open.
qr = QR code for your other device
keep-secret = Whoever uses this code gets a copy of your work.
cancel = Cancel
waiting = The code has been used. Finish on your other device.
consent = The other device’s work is here. If that device is yours, merge: it will get your work from here too.
come = Your other device’s work is here.
merge = Merge my work
imported = Your work is merged.
sending = Sending your work to the other device…
used = This code has been used, or its time is up.
again = Start again
too-large = There is too much work to send this way. Use “Export only my work” in Settings.
whose = { $named ->
    [0] This device and the other one each have work.
   *[other] The other device has the work of “{ $name }”.
 } Is it yours on both?
whose-no = Cancel
whose-mine = Yes: merge them
whose-other = No: add a new profile here
rules = The other device’s table ({ $name }) plays by other rules than this one’s. Which do you want here? Your work is merged either way.
rules-no = Cancel
rules-own = Keep this device’s rules
rules-file = Use the other device’s
