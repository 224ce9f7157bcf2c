"""What a title or a remark says, boiled down to the words that could bear on the score.

The patterns err on the side of doubt: a refused title costs one #, and a missed one a wrong score.
"""

import re
from collections import Counter
from collections.abc import Iterator

from ...spelling import plain, words_of
from ..house_rules import TEN, is_score_table, plain_words

_MONTH = (
    r"(?:jan(?:uary|v|vier)?|feb(?:ruary)?|fev(?:r|rier)?|mar(?:ch|s)?|apr(?:il)?|avr(?:il)?|ma[iy]"
    r"|june?|juin|july?|juil(?:l|let)?|aug(?:ust)?|aout|sep(?:t|tember|tembre)?|oct(?:ober|obre)?"
    r"|nov(?:ember|embre)?|dec(?:ember|embre)?)\b"
)
_WEEKDAY = (
    r"(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day|(?:lun|mar|mercre|jeu|vendre|same)di|dimanche)"
)
_DAY = r"(?:[0-2]?[0-9]|3[01])\b"
_NUMBERED = (
    r"(?:table|room|salle|local|night|soiree|week|semaine|day|jour|group|groupe|class|classe|grade"
    r"|route|rang|page|number|numero|no\.|#)"
)
_UNITS = (
    r"(?:st|nd|rd|th|e|er|re|i?eme|h|[ap]\.?m|ans|years?|min|minutes?|hours?|heures?|km|players"
    r"|joueurs|joueuses|people|personnes|teams|equipes|tables|dollars?|bucks|cents|sous|euros?)"
)
_NOT_A_RESULT = r"(?! ?(?:(?:[-/a]|to) ?[0-9]{0,3}0\b|points|pts))"
_SPELT = {
    "zero": 0, "five": 5, "cinq": 5, "ten": 10, "dix": 10, "fifteen": 15, "quinze": 15,
    "twenty": 20, "vingt": 20, "thirty": 30, "trente": 30, "forty": 40, "quarante": 40,
    "fifty": 50, "cinquante": 50, "sixty": 60, "soixante": 60, "seventy": 70, "eighty": 80,
    "ninety": 90, "hundred": 100, "cent": 100, "thousand": 1000, "mille": 1000,
}  # fmt: skip
_SPELT_NUMBER = re.compile(r"\b(?:{0})(?:[ -](?:and )?(?:{0})){{0,3}}\b".format("|".join(_SPELT)))
_SMALL_NUMBER = re.compile(r"(?<!\S)[1-4] (?!points? |pts? )")  # of games, or of players
# Numbers that are plainly not points: dates, times, money, telephones, "table 12", "80th".
_NOT_POINTS = re.compile(
    "|".join(
        (
            r"\b(?![0-9]*0\W[0-9]*0\W[0-9]*0\b)[0-9]{1,4}[-/.][0-9]{1,2}[-/.][0-9]{2,4}\b",
            rf"\b(?:{_DAY} ?(?:-|to|au) ?)?{_DAY} {_MONTH}|\b{_MONTH}\.? {_DAY}(?:-{_DAY})?",
            rf"\b{_WEEKDAY},? (?:the |le )?{_DAY}|\b{_DAY}/(?:0?[1-9]|1[0-2])\b",
            r"\b(?:19|20)[0-9]{2}\b(?:-[0-9]{2}\b)?(?! ?(?:points|pts|to win))",
            r"\b[0-9]{1,2}(?::|h| h )[0-5][0-9]\b",
            r"[$€£] ?[0-9.,]++|\b[0-9.,]{1,9}+ ?[$€£¢°]",
            r"\+[0-9][0-9 ()-]{9,16}|\b[0-9]{3}\)?[ -][0-9]{3}[ -][0-9]{4}\b",
            rf"(?<![a-z]){_NUMBERED}[ :#]{{0,3}}[0-9]++{_NOT_A_RESULT}",
            rf"\b(?:game|partie|match|round|manche|deal|donne) [1-4]?[0-9]\b{_NOT_A_RESULT}",
            rf"\bdu {_DAY}\W*$",
            rf"\b[0-9]++ ?{_UNITS}\b",
        )
    )
)
_NUMBERED_PLAYER = re.compile(r"\b(?:player ?|joueur ?|joueuse ?|p|j)([1-4])\b")
_NUMBERED_DEALER = re.compile(r"\b(dealer|donneur|donneuse|brasseur|brasseuse)\W{1,3}([1-4])\b")
_NOT_AN_ACE = re.compile(r"(?<!^)(?<!\b[ld]')(?<!\b[ld]es )(?<!\bun )\bas\b")  # "tu as", "as usual"

# All below are for a gist, in which each word is followed by a space, and a player is @0 to @3.
_PLAYER = r"@([0-3]) "
_AMOUNT = r"[0-9]+(?:pts?|points?)?"
_GAME_NAME = r"mit+[aeio]+ne?s?"  # a group too, and often misspelt
_GAME_TERM = (
    rf"gloves?|socks?|gants?|chaussons?|jacks?|valets?|aces?|as|{TEN}|sweeps?|balayages?|clears?"
    r"|clearing|nettoyages?|steals?|stealing|calls?|annonces?|outrank\w*|surench\w*|adding|ajouts?"
)
_COMMON_TERM = (
    r"cards?|cartes?|piles?|pairs?|paires?|groups?|groupes?|kings?|queens?|rois?|dames?|tens|10"
    r"|diamonds?|carreaux?|doubles|everything|tout|points?|scores?|scoring|bareme|stakes"
)
_WORTH = (
    r"worth|counts?|counted|pays?|vaut|valent|valai(?:en)?t|compt(?:e|ent|ait|es)|rapporte(?:nt)?"
    r"|paie(?:nt)?|doubled?|doublee?s|doublee|triple[sd]?|twice|half|moitie|x[0-9]|[0-9]x|bonus"
    r"|extra|nothing|rien"
)
_EFFECT = (
    r"no|not|t|never|without|only|sans|pas|aucune?|jamais|seulement|scores?|points?|pts|doubles"
    r"|beats?|bat|battent|high(?:er|est)?|low(?:er|est)?|top|above|over|fort(?:e|s|es)?|hauts?"
    r"|faibles?|bas|dessus|wild|frimes?|allowed|permis(?:e|es)?|forbidden|interdit(?:e|s|es)?"
    r"|takes?|gets?|go|goes|prend|prennent|ramasse(?:nt)?|va|vont|sweeps?|clears?|balaie(?:nt)?"
    r"|nettoie(?:nt)?|can|cannot|may|must|peut|peuvent|doit|removed|out|retiree?s?|enlevee?s?"
    r"|off|annule\w*|ordinary|ordinaires?|normal|normaux|same|best|on (?:one|a single|a lone)"
)


def _any(words: str) -> re.Pattern[str]:
    """A pattern for any of these whole words or phrases."""
    return re.compile(rf"(?<!\S)(?:{words}) ")


def _near(one: str, other: str, gap: int) -> str:
    """Two different words, in either order, with at most `gap` words between them."""
    between = rf" (?:\S+ ){{0,{gap}}}"
    return rf"(?:{one}){between}(?:{other})|(?:{other}){between}(?:{one})"


VALUES_SOMETHING = _any(
    "|".join(
        (
            _near(_GAME_TERM, f"{_WORTH}|{_AMOUNT}", 3),
            _near(_GAME_NAME, f"{_WORTH}|{_AMOUNT}", 2),
            _near(_COMMON_TERM, _WORTH, 1),
            _near(_GAME_TERM, "(?:no|pas|aucun|sans) points?", 2),
            rf"(?:worth|vaut|valent|pays|pairs?|paires?|triples?|brelans?|kind|nettoie\w*)"
            rf" (?:\S+ )?(?:{_AMOUNT})",
            rf"(?:{_AMOUNT}|points?|pts) (?:per|par|each|chaque|for|pour) (?:\S+ ){{0,2}}"
            rf"(?:{_COMMON_TERM}|double|match)",
        )
    )
)
STATES_A_RULE = _any(
    _near(_GAME_TERM, _EFFECT, 3)
    + r"|left ?overs?|remaining cards|cartes restantes|ce qui reste|restes? (?:pile|va|au)|jokers?"
    r"|last (?:taker|one|player|trick|pile|capture)|dernier (?:qui|a|joueur|pren\w+|pli|ramass\w+)"
    r"|(?:took|takes) last|what (?:is|s) left|doubles? includes?"
    r"|(?:old|ancien) (?:scoring|pointage)"
    r"|derniere (?:levee|pile|prise)|no (?:doubles|teams|partners)|(?:sans|pas) doubles"
    r"|(?:sans|pas d) equipes?|chacun pour soi|for (?:them|him|her)sel\w+|individual\w*|pagat"
    r"|(?:counter|anti) ?(?:clockwise|horaire)|top (?:card )?first|dessus (?:en premier|d abord)"
    r"|opening (?:groups?|pairs?)|(?:groupes?|paires?) (?:pile )?depart|sudden death|mort subite"
    r"|(?:stops?|ends?|arrete|finit) (?:soon|des qu\w*|when|quand)"
)
HABIT = _any(r"we (?:play|don t|do not|never|always)|our|house|rules?|chez nous|on joue|regles?")
PAST = _any(r"played|went|started|led|began|dealt|a (?:commence|joue|donne|brasse)")
HOUSE_RULES = _any(
    r"(?<!no )(?<!sans )(?<!pas )(?:(?:house|special|own) rules?|regles? (?:maison|speciales?)"
    r"|variant(?:e|s|es)?)"
)
CHANGES_A_MOVE = _any(
    r"undo|takes? (?:\S+ )?back|took (?:\S+ )?back|scratch that|ignore[sz]?|correction|i meant"
    r"|wrong card|out turn|void|misdeal|skip(?:s|ped)?|annul\w+|reprends?|mauvaise carte"
    r"|voulais dire|oublie ca|hors (?:son )?tour|maldonne|(?:passe|saute) (?:son|mon) tour"
)
OTHER_POINTS = _any(
    r"carr(?:y|ied|ies)\w*|forward|previous\w*|earlier|before|already|yesterday|resum\w+|continu\w+"
    r"|last (?:week|time|night)|(?:first|last) deal|start\w*|begins?|handicap|bonus|penalt\w+"
    r"|fined?|minus|plus|extra|deduct\w*|adds?|added|loses [0-9]+|report(?:e|s|es)?"
    r"|preceden\w+|anterieur\w*"
    r"|avant|deja|hier|semaine (?:derniere|passee)|derniere fois|(?:premiere|derniere) donne|depart"
    r"|commence|part|repr(?:is|ise|end)|penalite|amende|moins|perd [0-9]+|ajoute\w*|enleve\w*"
)
SO_FAR = _any(r"so far|running|current\w*|now|jusqu|a date|rendue?s?|actuel\w*|cumul\w*|has|had")
GAINS = _any(r"takes?|took|gets?|got|prend|pris|ramasse|recoit|gains")
SCORE = _any(r"points?|pts|scores?|totals?|totaux|pointage|ahead|behind|avance|retard|win|gagner")
GOAL = _any(r"(?:to|a|at|is|reach|game|partie) (?:[5-9]0|[0-9]+[05]0)")
TALLY = re.compile(r"(?:[^\W\d]+ [0-9]+ ){2,3}$")  # "north 12 south 34"
RESULT = _any(r"wins?|won|beat|final\w*|result\w*|winner|gagn\w+|bat|battu")
GAME_ENDS = _any(
    r"(?:wins|won|new|next|another|second|third) game|game over|end game|final score|rematch"
    r"|(?:gagne|nouvelle|prochaine|autre|deuxieme|troisieme|fin) partie|(?:score|pointage) final"
    r"|partie (?:finie|terminee)|revanche"
)
ELLIPSES = ("...", "…")
ANOTHER_GAME = re.compile(
    r"(?:\W*+(?:title|titre|note)\b)?\W*+(?:(?:game|partie|match)\W{0,4}(?:[2-9]|two|three|deux|trois)\b|rematch|revanche"
    r"|(?:new|next|second|2nd|nouvelle|deuxieme|2e) (?:game|partie))"
)
_LEADS = _any(
    rf"{_PLAYER}(?:a |qui |to |will )?(?:start(?:s|ed)?|leads?|led|begins?|began|opens|commence"
    r"|ouvre|debute|entame|(?:goes|plays|went|played|is|joue|joue en) (?:first|premier|premiere)"
    r"|first(?= $)|en premier|s (?:lead|turn)|has lead|(?<=to )play|jouer)"
    r"|(?:first(?: player| to play)?|leader|lead|starts|premier(?: joueur| a jouer)?"
    r"|au tour(?: d)?|order(?: play)?|ordre(?: jeu)?) @[0-3]"
)
DEALER = r"dealer|donneu(?:r|se)|brasseu(?:r|se)"
_DEALS = _any(
    rf"{_PLAYER}(?:a |qui |is |was |est |to |s )?(?:deals?|dealt|dealing|donne|brasse|{DEALER})"
    rf"|(?:{DEALER}|dealt by|donne par|donne d|brasse par) (?:is |was |est )?@[0-3]"
)
_PARTNERS = _any(
    rf"{_PLAYER}(?:with |avec )?{_PLAYER}(?:are |sont |play |jouent |en )?"
    r"(?:vs?|versus|against|contre|partners|partenaires|equipe|together|ensemble)"
    rf"|{_PLAYER}(?:plays with|partners|joue avec) @[0-3]"
    rf"|(?:teams?|equipes?|partners|partenaires) (?:[^@ ]+ )?{_PLAYER}@[0-3]"
)


def gist(text: str, names: tuple[str, ...], target: int) -> str:
    """A text's plain words, with players as @0 to @3, and no number that cannot be points."""
    simple = _NUMBERED_DEALER.sub(r"\1 player \2", plain(text).replace("@", " "))
    simple = _NUMBERED_PLAYER.sub(lambda found: f" @{int(found[1]) - 1} ", simple)
    simple = _SPELT_NUMBER.sub(_in_figures, simple)
    simple = _NOT_POINTS.sub(" ", _NOT_AN_ACE.sub(" ", simple))
    simple = re.sub(rf"\b(?:{_GAME_NAME})\W+(?:a |to |en )?{target}\b", " ", simple)
    if not is_score_table(simple):  # where 20/60 is for Jacks
        simple = simple.replace("/", " ")
    players = _players_by_word(names)
    said = "".join(f"{players.get(word, word)} " for word in plain_words(simple).split())
    return re.sub(r"(@[0-3] )\1+", r"\1", _SMALL_NUMBER.sub("", said))  # a full name, once


def _in_figures(spelt: re.Match[str]) -> str:
    return str(sum(_SPELT.get(word, 0) for word in re.split("[ -]", spelt[0])))


def _players_by_word(names: tuple[str, ...]) -> dict[str, str]:
    """@0 to @3, for each word that is in only one player's name."""
    named = [(word, at) for at, name in enumerate(names) for word in set(words_of(name))]
    counts = Counter(word for word, _ in named)
    return {word: f"@{at}" for word, at in named if counts[word] == 1 and not word.isdecimal()}


def numbers_in(said: str) -> list[int]:
    return [int(number) for number in re.findall(r"(?<!\S)([0-9]{1,6})(?:pts?|points?)? ", said)]


def could_be_points(said: str) -> bool:
    """Whether some number is not 0, and is too round or too large to be an hour."""
    return any(number > 24 or number in (5, 10, 15, 20) for number in numbers_in(said))


def players_in(said: str) -> list[int]:
    return [int(player) for player in re.findall(_PLAYER, said)]


def points_by_player(said: str) -> list[tuple[int, int]]:
    """Each player whom a number follows, as in `Ann 60` or `Bob takes 50`, and that number."""
    found = re.findall(rf"{_PLAYER}(?:[^@0-9 ]+ ){{0,3}}([0-9]{{1,6}}) ", said)
    return [(int(player), int(points)) for player, points in found]


def leaders(said: str) -> Iterator[int]:
    """The players who are said to play first."""
    return (players_in(found[0])[0] for found in _LEADS.finditer(said))


def dealers(said: str) -> Iterator[int]:
    """The players who are said to deal."""
    return (players_in(found[0])[0] for found in _DEALS.finditer(said))


def partners(said: str) -> Iterator[list[int]]:
    """The pairs of players who are said to play together."""
    return (players_in(found[0]) for found in _PARTNERS.finditer(said))
