"""Positions that between them bring out every sentence of an explanation."""

from dataclasses import dataclass, field

from mitaine_tutor import Position, Rules, explain
from mitaine_tutor.explanation import narrate
from mitaine_tutor.game import DECK, Points, read_cards, read_move, spell
from tests.cases import after


@dataclass
class Scene:
    """The last of the moves is explained, to the mover unless `to` says otherwise."""

    name: str
    hands: str
    pile: str
    moves: str
    to: int | str | None = None  # a seat; "onlooker" sees every hand, and "referee" none
    names: tuple[str, ...] | None = None
    gone: str = ""
    opening: bool = False
    rules: dict = field(default_factory=dict)

    def explain(self, lang):
        *earlier, last = self.moves.split(", ")
        start = Position.setup(
            self.hands.split(" / "), self.pile, self.gone, self.opening, Rules(**self.rules)
        )
        position = after(start, *earlier)
        if self.to == "referee":
            return narrate(position.table.judge(read_move(last)), lang, names=self.names)
        if self.to == "onlooker":
            view = position.view()
            return narrate(position.judge(last), lang, None, view.hand, view.hand_sizes, self.names)
        return explain(position, last, lang, self.to, self.names)


THREE_CALLS = "7C 7H 2C / QC QH 3C / AC AH AS"
ROUND_ONE = "7C mitten, QC mitten, AC glove"
PARTNERS = "7C 7H 2C / 3C 4C 5C / QC QH 2D / 3D 4D 5D"
PARTNERS_CALL = "7C mitten, 3C, QC mitten"
QUEENS = "QC QH 2D / 5C 5H 9S"
ACE_HIGH = {"ace_high": True}
LEFTOVERS = {"last_taker_gets_leftovers": True}
LAST_CARDS = {"gone": spell(card for card in DECK if card not in read_cards("8C 2H 10D 5S"))}

# fmt: off
SCENES = [
    Scene("A discard", "8C / 2H", "KC 5D", "8C"),
    Scene("A discard, to the other player", "QC / 2H", "KC AD", "QC", to=1),
    Scene("A lead to the empty pile", "8C / 2H", "", "8C"),
    Scene("The 10 of diamonds is discarded", "10D / 2H", "KC 5D", "10D"),
    Scene("No match: the card is buried", "8C / 2H", "8D 5D", "8C"),
    Scene("No sweep: the pile is empty", "JC / 2H", "", "JC"),
    Scene("A match is no clear for 10", "8C / 2H", "4H 3S 8D", "8C"),
    Scene("A clear for 10", "8C / 2H", "8D", "8C"),
    Scene("A clear for 10 with Jacks", "JC / 2H", "JD", "JC", to=1),
    Scene("A clear for 10 with the 10 of diamonds", "10D / 2H", "10S", "10D"),
    Scene("A sweep", "JC / 2H", "10D 5S 7H", "JC"),
    Scene("A sweep of a lone card is no clear for 10", "JC / 2H", "8D", "JC"),
    Scene("A pair that only lies in the pile", "JC / 2H", "KD 5S KH", "JC", to=1),
    Scene("A Mitten is called", "6H 6S / 8D 3C", "KC 2D", "6H mitten"),
    Scene("A high Mitten is called", "KH KS 2C / 8D 3C 4C", "10D 2D", "KH mitten"),
    Scene("A Glove is called", "9C 9H 9S / 5C 4H 8S", "KC 2D", "9C glove"),
    Scene("A Sock is called", "9C 9H 9S 9D / 5C 4H 8S 2C", "KC", "9C sock"),
    Scene("Nothing can beat the call", "AH AS / 8D 3C", "2D", "AH mitten", gone="JC JD JH"),
    Scene("The viewer can outrank", "6H 6S / 8D 8C", "KC 2D", "6H mitten", to=1),
    Scene("The viewer cannot outrank", "9C 9H 9S / 5C 4H 8S", "KC 2D", "9C glove", to=1),
    Scene("A call on an empty pile", "QC QH / QS 2C", "", "QC mitten"),
    Scene("The viewer can double", "4C 4H 4S / 4D 2C 3C", "", "4C glove", to=1),
    Scene("No sweep: the Jack comes with a call", "JC JH / 2H 3H", "5D 9S", "JC mitten"),
    Scene("A call is continued", "9C 9H 9S / 5C 4H 8S", "KC", "9C glove, 5C, 9H"),
    Scene("A call is completed", "6H 6S / 8D 3C", "KC 2D", "6H mitten, 8D, 6S"),
    Scene("A discard under a call", "6H 6S / 8D 3C", "KC 2D", "6H mitten, 8D"),
    Scene("No sweep under a call", "6H 6S / JD 3C", "KC 2D", "6H mitten, JD"),
    Scene("No match under a call", "6H 6S / 8D 3C / 8S 4C", "KC", "6H mitten, 8D, 8S"),
    Scene("A higher rank outranks", THREE_CALLS, "5D 9S", "7C mitten, QC mitten", to=0),
    Scene("A larger group outranks", THREE_CALLS, "5D 9S", ROUND_ONE),
    Scene("An outranked call cannot be completed", THREE_CALLS, "5D 9S", f"{ROUND_ONE}, 7H"),
    Scene("A steal", THREE_CALLS, "5D 9S", f"{ROUND_ONE}, 7H, QH, AH, 2C, 3C, AS", to=0),
    Scene("A partner outranks", PARTNERS, "9S", PARTNERS_CALL, to=0),
    Scene("A side collects its own calls", PARTNERS, "9S", f"{PARTNERS_CALL}, 3D, 2C, 4C, QH"),
    Scene("Adding the top card", "QC QH / QS 2C", "4D QD", "QC glove"),
    Scene("Adding instead of clearing for 10", "9C 9H 9S / 2C 3C 4C", "9D", "9C sock"),
    Scene("Adding two cards on top", "9C 9H / 2C 3C", "4D 9D 9S", "9C sock"),
    Scene("Adding the opening pair", "10C 10H / 2S 3S", "10D 4C 10S 7H", "10C sock", opening=True),
    Scene("Adding under a call", "6H 6S / 9D 3C / 9C 9H", "KC", "6H mitten, 9D, 9C glove"),
    Scene("A given Glove", "9C 9H / 9S 2C", "4D 9D", "9C glove, 9S"),
    Scene("A given Glove brings an earlier call", "6H 6S 9S / 9D 3C 4C / 9C 9H 2C", "KC",
          "6H mitten, 9D, 9C glove, 9S"),
    Scene("No given Glove: not the next player", "9C 9H / 3S 2C / 9S 4C", "4D 9D",
          "9C glove, 3S, 9S"),
    Scene("A Double Mitten", "KC KH / KS 2C", "", "KC mitten, KS"),
    Scene("A Double Glove", "4C 4H 4S / 4D 2C 3C", "", "4C glove, 4D", to=0),
    Scene("The 10 of diamonds is not doubled", "10C 10H / 10D 2C", "", "10C mitten, 10D"),
    Scene("No double: the pile was not empty", "KC KH / KS 2C", "5D", "KC mitten, KS"),
    Scene("No double: not the next player", "KC KH / 3S 2C / KS 4C", "", "KC mitten, 3S, KS"),
    Scene("House rule: Aces high", "JC JH / AC AH", "5D", "JC mitten, AC mitten", rules=ACE_HIGH),
    Scene("House rule: a Jack clears for 10", "JC / 2H", "8D", "JC",
          rules={"jack_clears_for_10": True}),
    Scene("House rule: the opening groups score", "5S / 2H", "5C 9D 5H 5D", "5S", opening=True,
          rules={"opening_groups_score": True}),
    Scene("The deal's last card", "8C / 2H", "10D 5S", "8C, 2H", **LAST_CARDS),
    Scene("House rule: no last taker", "8C / 2H", "10D 5S", "8C, 2H", **LAST_CARDS,
          rules=LEFTOVERS),
    Scene("House rule: the leftovers", "7C 10D / 4H 2S", "5S 7H", "7C, 4H, 10D, 2S",
          rules=LEFTOVERS),
    Scene("House rule: the leftovers score nothing", "7C / 4H", "5S 7H", "7C, 4H", to=0,
          rules=LEFTOVERS),
    Scene("House rule: the 10 of diamonds doubles", "10C 10H / 10D 2C", "", "10C mitten, 10D",
          rules={"ten_of_diamonds_doubles": True}),
    Scene("Other points: a clear for 10", "8C / 2H", "8D", "8C",
          rules={"points": Points(mitten=1)}),
    Scene("Other points: nothing is at stake", "6H 6S / 8D 3C", "KC 2D", "6H mitten",
          rules={"points": Points(mitten=0)}),
    Scene("Other points: a take worth nothing", "6H 6S / 8D 3C", "10D 2D", "6H mitten, 8D, 6S",
          rules={"points": Points(mitten=0, ten_of_diamonds=0)}),
    Scene("Refused: a partner is calling", PARTNERS, "9S", PARTNERS_CALL,
          rules={"partner_cannot_outrank": True}),
    Scene("Refused: not in hand", QUEENS, "3D 7S", "AS"),
    Scene("Refused: the deal is over", "2C / 3C", "", "2C, 3C, AS"),
    Scene("Refused: another rank", QUEENS, "3D 7S", "QC mitten, 9S, 2D"),
    Scene("Refused: a new call", "9C 9H 9S / 5C 4H 8S", "KC", "9C glove, 5C, 9H mitten"),
    Scene("Refused: nothing to call", QUEENS, "3D 7S", "2D mitten"),
    Scene("Refused: one in hand cannot add", "9C 2D / 5C 5H", "3D 9D", "9C mitten"),
    Scene("Refused: too large a group", QUEENS, "3D 7S", "QC glove"),
    Scene("Refused: the top card must count", "9C 9H / 3S 2C", "4D 9D", "9C mitten"),
    Scene("Refused: a buried card cannot be added", "9C 9H / 3S 2C", "9D 4D", "9C glove"),
    Scene("Refused: a called rank cannot be added", "9C 9H / 9D 9S", "4D", "9C mitten, 9D glove"),
    Scene("Refused: too low", QUEENS, "3D 7S", "QC mitten, 5C mitten"),
    Scene("Refused: an equal call", "9C 9H / 9D 9S", "4D", "9C mitten, 9D mitten"),
    Scene("Refused, to a player who cannot see the hand", QUEENS, "3D 7S", "QC glove", to=1),
    Scene("Refused, to an onlooker", QUEENS, "3D 7S", "2D mitten", to="onlooker"),
    Scene("A call, to an onlooker", QUEENS, "3D 7S", "QC mitten", to="onlooker"),
    Scene("At a real table: a call", QUEENS, "", "QC mitten", to="referee"),
    Scene("At a real table: typed names", QUEENS, "3D 7S", "QC mitten, 9S, QH", to="referee",
          names=("équipe A", "équipe B")),
    Scene("At a real table: the card is on the pile", QUEENS, "3D 7S", "3D", to="referee"),
    Scene("At a real table: the card was seen", QUEENS, "3D", "AS", to="referee", gone="AS"),
    Scene("At a real table: another rank", QUEENS, "3D", "QC mitten, 9S, 2D", to="referee"),
    Scene("At a real table: too few from the hand", QUEENS, "3D QS", "QC mitten", to="referee"),
    Scene("At a real table: too few unseen", QUEENS, "QS 3D", "QC sock", to="referee"),
    Scene("At a real table: too low", QUEENS, "3D", "QC mitten, 5C mitten", to="referee"),
]
# fmt: on
