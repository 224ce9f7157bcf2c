"""House rules, the target and the score table, as people write them."""

import re
from collections.abc import Iterator
from difflib import get_close_matches

from .. import Problem
from ..rules import MOST_POINTS
from ..spelling import plain, words_of
from .headings import read_number

# A setting is a field of `Rules` or of `Points`. These are their names in English and French.
NAMES = {
    "ace_high": ("ace high", "as fort"),
    "jack_clears_for_10": ("jack clears for 10", "valet nettoie pour 10"),
    "opening_groups_score": ("opening groups score", "groupes de départ comptent"),
    "last_taker_gets_leftovers": ("last taker gets leftovers", "reste au dernier qui ramasse"),
    "partner_cannot_outrank": ("partner cannot outrank", "pas de surenchère sur son partenaire"),
    "ten_of_diamonds_doubles": ("ten of diamonds doubles", "dix de carreau compte double"),
    "win_at_once": ("win at once", "victoire immédiate"),
    "mitten": ("mitten", "mitaine"),
    "glove": ("glove", "gant"),
    "sock": ("sock", "chausson"),
    "jack_mitten": ("jack mitten", "mitaine de valets"),
    "jack_glove": ("jack glove", "gant de valets"),
    "jack_sock": ("jack sock", "chausson de valets"),
    "ten_of_diamonds": ("ten of diamonds", "dix de carreau"),
}
LONGEST_LIST = 2000  # characters

# The patterns below are for `plain_words`, where "the", "of", "de" and the like are gone.
TEN = r"(?:(?:10|ten|dix) ?(?:♦|d|ca|diamonds?|carreaux?)|td|♦ 10)"
_JACKS = r"(?:jacks?|valets?)(?: s)?"
_LEFT = (
    r"(?:(?:left ?over|remaining)(?:s| cards| pile)?|rest|restes?(?: pile)?|restants?"
    r"|(?:cartes|pile) restantes?|ce qui reste)"
)
_TAKER = (
    r"(?:last (?:taker|(?:player )?to take(?: a)?(?: pile)?)"
    r"|dernier (?:preneur|ramasseur|(?:joueur )?(?:qui|a|qui a) ramasser?))"
)
_PARTNER = r"(?:(?:a|your|son|ton) )?(?:partners?|partenaires?)"
_PHRASES = {
    "ace_high": r"aces? (?:is |are )?high|as (?:est |sont )?(?:plus )?(?:fort|haut)s?",
    "jack_clears_for_10": (
        r"(?:a |un )?(?:jacks? clears? for|valets? nettoie(?:nt)? pour) (?:10|ten|dix)"
    ),
    "opening_groups_score": r"opening groups? (?:score|count)s?|groupes (?:pile )?depart comptent",
    "last_taker_gets_leftovers": (
        rf"{_TAKER} (?:gets|takes|keeps|prend|garde|ramasse) {_LEFT}"
        rf"|{_LEFT} (?:goes |go |va |vont )?(?:to|au) {_TAKER}"
    ),
    "partner_cannot_outrank": (
        rf"{_PARTNER} (?:cannot|can t|cant|can not|may not|don t|do not) outrank"
        rf"(?: each other| {_PARTNER})?"
        rf"|(?:no outranking|(?:you )?(?:cannot|can t) outrank) {_PARTNER}"
        rf"|(?:pas surenchere|on ne surencherit pas) (?:sur|entre) {_PARTNER}"
    ),
    "ten_of_diamonds_doubles": (
        rf"{TEN} (?:is |est |counts |compte )?(?:double[sd]?|twice|deux fois)"
        r"(?: too| aussi| in a double| dans un double)?"
    ),
    "win_at_once": (
        r"(?:game (?:ends|is won)|wins?) (?:at once|immediately|right away)|instant win"
        r"|victoire (?:immediate|instantanee)|(?:on )?gagne (?:tout suite|immediatement)"
    ),
}
_FLAG = re.compile(
    r"(?P<off>(?:no|not|without|sans|pas(?: d)?) )??(?:{}) ".format(
        "|".join(f"(?P<{rule}>{phrase})" for rule, phrase in _PHRASES.items())
    )
    + r"(?:(?:yes|on|true|oui|(?P<denied>no|off|false|non)) $)?"
)
_GROUPS = {name: group for group in ("mitten", "glove", "sock") for name in NAMES[group]}
_SCORED = (
    rf"(?:a |une? )?(?:(?P<ten>{TEN})|(?P<jacks>{_JACKS} )?(?P<group>{'|'.join(_GROUPS)})s?"
    rf"(?P<of_jacks> (?:with |en )?{_JACKS})?)"
)
_NUMBER = r"(?P<number>[0-9]{1,9})(?: ?(?:points?|pts?))?"
_WORTHS = (
    re.compile(
        rf"{_SCORED} (?:(?:is|are|worth|scores?|counts?|pays?|vaut|valent|a) ){{0,2}}{_NUMBER} "
        rf"(?(ten)|(?:(?:with |en )?{_JACKS} (?P<for_jacks>[0-9]{{1,9}}) (?:points? |pts? )?)?)"
    ),
    re.compile(rf"{_NUMBER} (?:for|per|pour|par) {_SCORED} "),
)
_PLAIN_RULES = re.compile(r"(?:standard|none|default|aucune|normales|normaux) $")
_FILLER = re.compile(r"(?:les|points|with|avec) ")
# A mark parts two items, unless only a number follows it, as in a spreadsheet's next cell.
_PARTING = re.compile(
    r'[;,\t|](?![0-9]{3}|[\s",;]{0,20}+-?[0-9][0-9 .]*+(?:points?|pts?)?[\s"]*+(?:[;,\t|]|$))'
)
_TARGET = re.compile(
    r"(?i)\b(?:target|objectif|cible|(?:game|play|first) to|partie (?:en|[aà]|de)|jusqu['’][aà])\b"
    r"[\s:=,;]*+([^a-zà-ÿ]*+(?:points)?)(.*)"
)
# In prose, which is searched and not read word by word.
_ANY_FLAG = re.compile(rf"(?<!\S){_FLAG.pattern}")
_ANY_WORTH = re.compile(rf"(?<!\S){_WORTHS[0].pattern}")
_JACK_CLEARS = re.compile(r"(?<!\S)(?:jacks? clears?|valets? nettoie\w*) ")
_GOAL = re.compile(
    r"(?<!\S)(?:target|objectif|(?:game|play|playing|first|up) to|partie(?: en| a)?|jusqu a) "
    r"([0-9]{3,6}) (?:points |pts )?"
)


def read_rules(text: str) -> dict[str, int]:
    """The settings in a list of house rules, points and a target."""
    if len(text := text.strip(" \t,;|")) > LONGEST_LIST:
        raise Problem("records.unknown-rule", text=text)
    chosen: dict[str, int] = {}
    for listed in _PARTING.split(text):
        for name, value in _settings(listed.strip()):
            if chosen.setdefault(name, value) != value:
                raise Problem("records.rule-twice", text=listed.strip())
    return chosen


def is_score_table(text: str) -> bool:
    """Whether a line gives some group, or the 10♦, a value."""
    said = plain_words(text[:LONGEST_LIST])
    return any(worth.search(said) for worth in _WORTHS)


def is_result(text: str) -> bool:
    """Whether a line is like `Ann 60, Bob 0` or `60-0`, and not even a mistyped score table."""
    words = plain_words(text[:LONGEST_LIST]).split()
    numbers = sum(map(str.isdecimal, words))
    if is_score_table(text) or any(get_close_matches(word, _GROUPS, 1, 0.7) for word in words):
        return False
    return (bool(words) and numbers <= 2) or (numbers == 3 and len(words) > numbers)


def take_settings(said: str) -> tuple[dict[str, int], str]:
    """The settings that some prose names, in its `plain_words`, and the words that are left."""
    named: dict[str, int] = {}
    for found in _ANY_FLAG.finditer(said):
        named[_rule_of(found)] = not (found["off"] or found["denied"])
    said = _ANY_FLAG.sub("", said)
    if _JACK_CLEARS.search(said):
        named["jack_clears_for_10"], said = True, _JACK_CLEARS.sub("", said)
    if goal := _GOAL.search(said):
        named["target"], said = max(1, int(goal[1])), _GOAL.sub("", said)
    for found in _ANY_WORTH.finditer(said):
        named.update((name, min(points, MOST_POINTS)) for name, points in _worth(found))
    return named, _ANY_WORTH.sub("", said)


def _rule_of(flag: re.Match[str]) -> str:
    return next(rule for rule in _PHRASES if flag[rule])


def plain_words(text: str) -> str:
    """A text's words as the patterns take them, each followed by a space."""
    text = re.sub(r"(?<=[0-9]) ?/ ?(?=[0-9])", " jacks ", plain(text))  # 20/60
    text = re.sub(r"\b(1(?=.[0-9]{3}\b)|[0-9]{1,2}(?=.[05]00\b))[ ,]", r"\1", text)  # 1 000
    return "".join(f"{word} " for word in words_of(re.sub("[=|>→]", " ", text)))


def _settings(item: str) -> Iterator[tuple[str, int]]:
    """The settings in one item of a list. Every word must belong to one."""
    rest = item
    if target := _TARGET.search(item):
        yield "target", read_number(target[1] or target[2], "bad-target")
        rest = f"{item[: target.start()]} {target[2]}"
    # A sign or a decimal point would be lost among the words, and "Jacks:" could head a list.
    doubtful = re.search(
        rf"[\s:=]-[0-9]|[0-9]\.[0-9]|(?:^|[0-9(] ?){_JACKS} ?: ?[a-z]", plain(rest)
    )
    said = plain_words(rest)
    while said and not _PLAIN_RULES.match(said):
        if found := _FLAG.match(said):
            yield _rule_of(found), not (found["off"] or found["denied"])
        elif not doubtful and (found := _WORTHS[0].match(said) or _WORTHS[1].match(said)):
            for name, points in _worth(found):
                if points > MOST_POINTS:
                    raise Problem("records.bad-worth", text=item, most=MOST_POINTS)
                yield name, points
        elif not (found := _FILLER.match(said)):
            if re.search(rf"[0-9]|\b{_SCORED} ", said) and not re.search("clear|nettoie", said):
                raise Problem("records.bad-worth", text=item, most=MOST_POINTS)
            raise Problem("records.unknown-rule", text=item)
        said = said[found.end() :]


def _worth(found: re.Match[str]) -> Iterator[tuple[str, int]]:
    group = "ten_of_diamonds" if found["ten"] else _GROUPS[found["group"]]
    yield f"jack_{group}" if found["jacks"] or found["of_jacks"] else group, int(found["number"])
    if for_jacks := found.groupdict().get("for_jacks"):
        yield f"jack_{group}", int(for_jacks)
