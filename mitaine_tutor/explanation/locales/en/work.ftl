broken-link = This link is damaged or cut short. Ask for it again, and copy all of it.
link-too-long = That is too much for one QR code. Set it as two assignments.
several-links = It holds the links of { $count } results. Paste them as links instead.
not-a-result = This is the link of an assignment, not a result. A learner makes a result with Hand in.
not-progress = This file is a result that somebody handed in, so nothing was imported. A teacher adds it on the class page.
