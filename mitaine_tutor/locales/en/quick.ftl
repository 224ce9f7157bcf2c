### The quick start, and the rules that its coach names.

title = Quick start
skip = I already play
hand = A short hand
hand-intro = Now a hand against the beginner. Once the pile is taken, the next player **leads** a card, which lies alone.
hand-task = Play your five cards. Nothing is at stake.
hand-over = You scored { $own }, and the beginner { $theirs }. The big points come from pairs: they are next.
game = Now, a real game
game-deal = You get { $cards } cards at a time. After { $rounds } hands the deck is used up, and the deal is over.
game-target = When a deal ends with somebody at { $target } points or more, the highest score wins.
game-coach = The coach names each rule as it comes up, and warns you before a costly card.
deal = Deal the cards
rule-match = Match: the top card’s rank takes the pile.
rule-clear-for-10 = Clear for 10: { $clearing ->
    [jacks] a match or a Jack on a lone card scores
   *[match] matching a lone card scores
} { $mitten }.
rule-sweep = Sweep: a Jack takes the pile.
rule-call = Call: the caller must now play the rest of that group.
rule-protected = While a call stands, no match or Jack takes the pile.
rule-glove = Glove: three of a rank, for { $glove }. It beats any Mitten.
rule-sock = Sock: all four of a rank, for { $sock }. It beats any Glove.
rule-complete = Complete: a call’s last card takes the pile and scores.
rule-outrank = Outrank: a higher call replaces the standing one.
rule-steal = Steal: whoever completes scores every call on the pile.
rule-add = Add: cards from the pile count in a call.
rule-opening-pair = A pair in the opening pile can be added, even buried.
rule-given-glove = Given Glove: the fourth card, played at once, takes an added Glove.
rule-double-mitten = Double Mitten: called on an empty pile, matched at once, scored twice.
rule-double-glove = Double Glove: called on an empty pile, matched at once, scored twice.
rule-jack-groups = { $jacks ->
    [lower] Jacks have their own points:
   *[highest] Jacks rank highest, with their own points:
} Mitten { $jack_mitten }, Glove { $jack_glove }, Sock { $jack_sock }.
rule-ten-of-diamonds = The 10♦ scores { $ten_of_diamonds } for whoever takes its pile.
game-at-once = The first to reach { $target } points wins.
hand-won = You win the hand!
hand-tied = The hand is a tie.
hand-lost = The beginner wins this hand.
real-cards = With real cards
real-offer = Playing with real cards soon? Learn dealing, markers and partners.
real-take = Take five minutes
real-ready = You can now deal, and keep score with real cards.
real-referee = Referee
