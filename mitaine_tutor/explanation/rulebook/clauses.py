"""Each section's clauses, in order, with where each comes from."""

SOURCES = ARTICLE, PAGAT, GAMERULES = "article", "pagat", "gamerules"
RULING = "ruling"
UNSOURCED = "unsourced"  # a house rule for which we claim no source

# A clause's message is `SECTION-CLAUSE`.
CLAUSES: dict[str, dict[str, str]] = {
    "cards": {"deck": ARTICLE, "groups": PAGAT},
    "deal": {
        "sides": ARTICLE,
        "packets": ARTICLE,
        "opening": ARTICLE,
        "rounds": ARTICLE,
        "pile-stays": RULING,
    },
    "turn": {"one-card": ARTICLE, "discard": ARTICLE, "taking": ARTICLE},
    "match": {"top": ARTICLE, "lying": RULING},
    "clear-for-10": {"lone": ARTICLE, "jacks": RULING},
    "sweep": {"jack": ARTICLE, "idle": RULING},
    "ten-of-diamonds": {"worth": ARTICLE, "once": RULING},
    "calling": {"may": ARTICLE, "exact": RULING, "no-take": RULING},
    "completing": {"must": ARTICLE, "last": ARTICLE, "locked": ARTICLE},
    "stealing": {"higher": ARTICLE, "all": ARTICLE, "released": RULING, "partners": RULING},
    "adding": {"top": ARTICLE, "always": RULING, "opening": RULING, "when": RULING},
    "given-glove": {"fourth": ARTICLE, "late": RULING, "no-sock": RULING},
    "doubles": {"empty": ARTICLE, "no-sock": RULING, "missed": RULING},
    "markers": {"keep": ARTICLE, "faces": RULING, "short": RULING},
    "game": {"target": GAMERULES, "leftovers": RULING, "checked": RULING},
    "real-table": {
        "cut": RULING,
        "fanned": RULING,
        "spoken": RULING,
        "void": RULING,
        "count": RULING,
    },
    "house-rules": {
        "ace-high": ARTICLE,
        "jack-clears": ARTICLE,
        "opening-groups": PAGAT,
        "opening-glove": RULING,
        "target": ARTICLE,
        "leftovers": UNSOURCED,
        "partners": UNSOURCED,
        "ten-doubles": UNSOURCED,
        "at-once": UNSOURCED,
        "points": UNSOURCED,
    },
}

# The clauses that a table can change, each with the field of `Rules` that does it.
CHANGED_BY = {
    "cards-deck": "ace_high",
    "cards-groups": "points",
    "match-lying": "opening_groups_score",
    "clear-for-10-lone": "jack_clears_for_10",
    "ten-of-diamonds-once": "ten_of_diamonds_doubles",
    "stealing-partners": "partner_cannot_outrank",
    "game-target": "target",
    "game-leftovers": "last_taker_gets_leftovers",
    "game-checked": "win_at_once",
    "house-rules-ace-high": "ace_high",
    "house-rules-jack-clears": "jack_clears_for_10",
    "house-rules-opening-groups": "opening_groups_score",
    "house-rules-target": "target",
    "house-rules-leftovers": "last_taker_gets_leftovers",
    "house-rules-partners": "partner_cannot_outrank",
    "house-rules-ten-doubles": "ten_of_diamonds_doubles",
    "house-rules-at-once": "win_at_once",
    "house-rules-points": "points",
}

GLOSSARY = (
    "mitten", "glove", "sock", "double-mitten", "double-glove", "given-glove", "rank", "suit",
    "courts", "pile", "opening-pile", "discard", "take", "match", "clear", "sweep", "call",
    "standing-call", "stake", "complete", "outrank", "steal", "add", "packet", "round", "deal",
    "dealer", "game", "marker", "waste", "ruling", "house-rule",
)  # fmt: skip
