"""The rulebook's examples. An example's title is the message `examples.title-ID`."""

from dataclasses import dataclass, replace
from typing import Any

from ...game import HOUSE_RULES, STANDARD, Move, Position, Rules, read_move
from ...game.dealing import hand_size


@dataclass(frozen=True)
class Example:
    """A position, and the moves that show the rule. They may include one that is refused."""

    hands: str = ""  # by seat, split by slashes
    pile: str = ""
    moves: str = ""
    seat: int = 0  # the reader's
    opening: bool = False
    rules: Rules = STANDARD
    another_round: bool = False
    totals: tuple[int, ...] | None = None  # from earlier deals, where the game's end matters

    @property
    def start(self) -> Position:
        hands = self.hands.split("/")
        position = Position.setup(hands, self.pile, opening=self.opening, rules=self.rules)
        if not self.another_round:
            return position
        spare = [card for card in position.table.unseen if card not in sum(position.hands, ())]
        return replace(position, stock=tuple(spare[::3][: len(hands) * hand_size(len(hands))]))

    @property
    def script(self) -> list[Move]:
        return [read_move(move) for move in self.moves.split(",") if move]


@dataclass(frozen=True)
class WholeDeal(Example):
    """A real deal, with nothing scripted."""

    players: int = 2

    @property
    def start(self) -> Position:
        return Position.deal(self.players, seed=1, rules=self.rules)


_SIXES, _KINGS, _NINES = "6H 6S / 8D 3C", "KC KH / KS 2C", "9C 9H / 3S 2C"

# fmt: off
EXAMPLES: dict[str, dict[str, Example]] = {
    "cards": {
        "a-glove": Example("9C 9H 9S / 5C 4H 8S", "KC 2D", "9C glove, 5C, 9H, 4H, 9S"),
        "a-sock-of-jacks": Example(
            "JC JD JH JS / 5C 4H 8S 3D", "KC 2D", "JC sock, 5C, JD, 4H, JH, 8S, JS"),
    },
    "deal": {
        "two-players": WholeDeal(players=2),
        "three-players": WholeDeal(players=3),
        "four-players": WholeDeal(players=4),
        "next-round": Example("8C / 4H", "KC 2D", "8C, 4H", another_round=True),
    },
    "turn": {
        "a-discard": Example("8C 3H / 4H QS", "KC 5D", "8C, 4H"),
        "a-new-pile": Example("5C 3H / 4H QS", "KC 5D", "5C, 4H"),
    },
    "match": {
        "top-card": Example("8C 3H / 4H QS", "KC 5S 8D", "8C"),
        "lying-pair": Example("8C 3H / 4H QS", "KC 5S KH 8D", "8C"),
    },
    "clear-for-10": {
        "lone-card": Example("8C 3H / 4H QS", "8D", "8C"),
        "lone-jack": Example("JC 3H / 4H QS", "JD", "JC"),
    },
    "sweep": {
        "a-jack": Example("JC 3H / 4H QS", "KC 5S 7H", "JC"),
        "idle-jack": Example("JC 3H / 4H QS", "", "JC"),
        "dealt-jack": Example("3H 6D / 4H QS", "KC 5S 7H JD", "3H", opening=True),
    },
    "ten-of-diamonds": {
        "buried-ten": Example("7C 3H / 4H QS", "10D 5S 7H", "7C"),
        "ten-in-a-double": Example("10C 10H / 10D 2C", "", "10C mitten, 10D", seat=1),
    },
    "calling": {
        "a-mitten": Example(_SIXES, "KC 2D", "6H mitten, 8D, 6S"),
        "one-card": Example("QC 2D / 5C 9S", "3D 7S", "QC mitten"),
        "exact-call": Example("QC QH QS / 5C 9S 4H", "3D 7S", "QC mitten, QC glove"),
        "jack-with-call": Example("JC JH / 5C 9S", "3D 7S", "JC mitten"),
    },
    "completing": {
        "owed-card": Example("QC QH 2D / 5C 9S 4H", "3D 7S", "QC mitten, 9S, 2D, QH"),
        "locked-pile": Example("6H 6S / JD 3C", "KC 2D", "6H mitten, JD, 6S", seat=1),
    },
    "stealing": {
        "higher-rank": Example("7C 7H / QC QH", "5D 9S", "7C mitten, QC mitten, 7H, QH", seat=1),
        "low-call": Example("QC QH / 5C 5H", "3D 7S", "QC mitten, 5C mitten", seat=1),
        "three-calls": Example(
            "7C 7H 2C / QC QH 3C / AC AH AS", "5D 9S",
            "7C mitten, QC mitten, AC glove, 7H, QH, AH, 2C, 3C, AS", seat=2),
        "partners": Example(
            "7C 7H / 3C 4C / QC QH / 5D 6D", "9S", "7C mitten, 3C, QC mitten, 5D, 7H, 4C, QH",
            seat=2),
    },
    "adding": {
        "added-glove": Example(_NINES, "4D 9D", "9C mitten, 9C glove, 3S, 9H"),
        "two-on-top": Example(_NINES, "4D 9D 9S", "9C sock, 3S, 9H"),
        "opening-pair": Example("8C 8H / 2S 3S", "8D 4C 8S 7H", "8C sock, 2S, 8H", opening=True),
        "add-to-lone": Example(_NINES, "9D", "9C glove, 3S, 9H"),
        "add-over-call": Example(
            "6H 6S / 9D 3C / 9C 9H", "KC", "6H mitten, 9D, 9C glove, 6S, 3C, 9H", seat=2),
    },
    "given-glove": {
        "fourth-card": Example("9C 9H / 9S 2C", "4D 9D", "9C glove, 9S", seat=1),
        "fourth-too-late": Example(f"{_NINES} / 9S 4C", "4D 9D", "9C glove, 3S, 9S", seat=2),
    },
    "doubles": {
        "a-double-mitten": Example(_KINGS, "", "KC mitten, KS", seat=1),
        "a-double-glove": Example("4C 4H 4S / 4D 2C 3C", "", "4C glove, 4D", seat=1),
        "pile-not-empty": Example(_KINGS, "5D", "KC mitten, KS", seat=1),
        "not-next": Example("KC KH / 3S 2C / KS 4C", "", "KC mitten, 3S, KS", seat=2),
    },
    "markers": {
        "three-markers": Example(
            "7C 7H 2C / AC AH AS", "10D 9S", "7C mitten, AC glove, 7H, AH, 2C, AS", seat=1),
    },
    "game": {
        "last-deal": Example(_SIXES, "KC 2D", "6H mitten, 8D, 6S, 3C", totals=(490, 460)),
        "tied-game": Example(
            "8C 4H 3C / 6H 6S 2D", "8D", "8C, 6H mitten, 4H, 6S, 3C, 2D", seat=1,
            totals=(490, 490)),
        "left-on-pile": Example("8C / 4H", "10D 2D", "8C, 4H"),
    },
    "real-table": {
        "forgotten-call": Example(_SIXES, "KC 2D", "6H, 8D, 6S mitten"),
    },
    "house-rules": {
        "aces-high": Example(
            "JC JH / AC AH", "5D 9S", "JC mitten, AC mitten, JH, AH", seat=1,
            rules=Rules(ace_high=True)),
        "jack-clears": Example("JC 3H / 4H QS", "8D", "JC", rules=Rules(jack_clears_for_10=True)),
        "opening-groups": Example(
            "JC 3H / 4H QS", "5C 9D 5H 3S", "JC", opening=True,
            rules=Rules(opening_groups_score=True)),
        "longer-game": Example(
            _SIXES, "KC 2D", "6H mitten, 8D, 6S, 3C", totals=(490, 460), rules=Rules(target=1000)),
        "last-taker": Example(
            "7C 10D / 4H 2S", "5S 7H", "7C, 4H, 10D, 2S",
            rules=Rules(last_taker_gets_leftovers=True)),
        "partner-calling": Example(
            "7C 7H / 3C 4C / QC QH / 5D 6D", "9S", "7C mitten, 3C, QC mitten", seat=2,
            rules=Rules(partner_cannot_outrank=True)),
        "ten-doubled": Example(
            "10C 10H / 10D 2C", "", "10C mitten, 10D", seat=1,
            rules=Rules(ten_of_diamonds_doubles=True)),
        "won-at-once": Example(
            "8C 4H 3C / 6H 6S 2D", "8D", "8C", totals=(490, 490), rules=Rules(win_at_once=True)),
    },
}
# fmt: on

# An example that a house rule makes untrue gives way to that rule's own.
_INSTEAD = {"partners": "partner-calling", "left-on-pile": "last-taker", "tied-game": "won-at-once"}


def examples_at(section: str, rules: Rules) -> dict[str, Example]:
    """A section's examples, by a table's own rules and points."""
    examples = {}
    for usual, example in EXAMPLES[section].items():
        other = EXAMPLES["house-rules"].get(_INSTEAD.get(usual, ""))
        swapped = other is not None and _with(rules, other) == rules
        name, shown = (_INSTEAD[usual], other) if other and swapped else (usual, example)
        if shown.totals is None:
            examples[name] = replace(shown, rules=_with(rules, shown))
        elif 0 < rules.points.mitten < rules.target:  # else no Mitten can decide a game
            examples[name] = _a_mitten_short(shown, _with(rules, shown))
    return examples


def _with(rules: Rules, example: Example) -> Rules:
    """A table's rules, and the house rule that an example is about."""
    on: dict[str, Any] = {rule: True for rule in HOUSE_RULES if getattr(example.rules, rule)}
    return replace(rules, **on)


def _a_mitten_short(example: Example, rules: Rules) -> Example:
    """The example, with its totals as near to this table's target as to the standard one."""
    shift = (rules.target - rules.points.mitten) - (STANDARD.target - STANDARD.points.mitten)
    target = rules.target * example.rules.target // STANDARD.target
    totals = tuple(max(0, total + shift) for total in example.totals or ())
    return replace(example, rules=replace(rules, target=target), totals=totals)
