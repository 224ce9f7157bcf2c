### Why a move is not what it looks like.

buried = Only the top card can be matched, and { $card } is buried.
not-alone = It is no clear for 10: the pile had { $count } cards, not just one.
lying-group = Cards that only lie in the pile, like { $cards }, score no group.
jack-on-empty = A Jack on an empty pile has nothing to sweep, so it stays there.
jack-on-lone = It is no clear for 10: { $top } was alone, but a Jack does not match it.
jack-under-call = A Jack does not sweep while a call stands.
match-under-call = Matching { $top } takes nothing while a call stands.
call-no-match = A card played with a call never matches, so the pile stays.
call-no-sweep = A Jack played with a call does not sweep, so the pile stays.
call-no-clear-for-10 = The call replaces a clear for 10, so the pile stays.
outranked = It does not complete { $call }, which was outranked.
no-double = It is no { $group ->
    [mitten] Double Mitten
   *[glove] Double Glove
}
double-not-empty = { no-double }: the pile was not empty when the call was made.
double-late = { no-double }: only the card played right after the call can double it.
given-late = It is no given Glove: the fourth card must come right after the call.
