"""The rulebook holds every rule, and each example shows what its title says."""

import random
import re

import pytest

from mitaine_tutor import explain
from mitaine_tutor.explanation import LANGUAGES
from mitaine_tutor.explanation.rulebook import CLAUSES, EXAMPLES, SCORES, sample
from mitaine_tutor.game import Group, Kind, Move, Refused
from tests.explanation.scenes import SCENES
from tests.visitor import Visitor, parts

SECTIONS = (
    "cards", "deal", "turn", "match", "clear-for-10", "sweep", "ten-of-diamonds", "calling",
    "completing", "stealing", "adding", "given-glove", "doubles", "markers", "game", "real-table",
    "house-rules",
)  # fmt: skip
ROUTES = {name: f"rules/{section}/{name}" for section in EXAMPLES for name in EXAMPLES[section]}

# What the reader's own scripted moves do, with any points.
SHOWS = {
    "a-glove": "call, continue, complete 100",
    "a-sock-of-jacks": "call, continue, continue, complete 300",
    "next-round": "discard",
    "a-discard": "discard",
    "a-new-pile": "match",
    "top-card": "match",
    "lying-pair": "match",
    "lone-card": "clear-for-10 10",
    "lone-jack": "clear-for-10 50",
    "a-jack": "sweep",
    "idle-jack": "discard",
    "dealt-jack": "discard",
    "buried-ten": "match 50",
    "ten-in-a-double": "double-mitten 70",
    "a-mitten": "call, complete 10",
    "one-card": "nothing-to-call",
    "exact-call": "wrong-group, call",
    "jack-with-call": "call",
    "owed-card": "call, must-continue, complete 10",
    "locked-pile": "discard",
    "higher-rank": "outrank, steal 20",
    "low-call": "too-low",
    "three-calls": "outrank, continue, steal 120",
    "partners": "outrank, steal 20",
    "added-glove": "wrong-group, add, complete 100",
    "two-on-top": "add, complete 200",
    "opening-pair": "add, complete 200",
    "add-to-lone": "add, complete 100",
    "add-over-call": "outrank, steal 110",
    "fourth-card": "given-glove 100",
    "fourth-too-late": "discard",
    "a-double-mitten": "double-mitten 20",
    "a-double-glove": "double-glove 200",
    "pile-not-empty": "discard",
    "not-next": "discard",
    "three-markers": "outrank, continue, steal 160",
    "last-deal": "call, complete 10",
    "tied-game": "call, complete 10, discard",
    "left-on-pile": "discard",
    "forgotten-call": "discard, nothing-to-call",
    "aces-high": "outrank, steal 60",
    "jack-clears": "clear-for-10 10",
    "opening-groups": "sweep 10",
    "longer-game": "call, complete 10",
    "last-taker": "match, discard",
    "partner-calling": "partner-calling",
    "ten-doubled": "double-mitten 120",
    "won-at-once": "clear-for-10 10",
}


class Reader(Visitor):
    @property
    def example(self):
        return self.app.page.example

    @property
    def task(self):
        return " ".join(block["text"] for block in parts(self.blocks("live")) if "text" in block)

    def play(self, move):
        self.wait()
        return super().play(move).wait()


def follow(reader):
    """Do as the example says, and return what the reader's moves did."""
    did = []
    reader.wait()
    while reader.example.script:
        move = reader.example.script[0]
        assert reader.visit.words.card(move.card) in reader.task
        told = explain(reader.example.timeline.position, move)
        did.append(f"{told.kind} {told.points or ''}".strip())
        reader.play(move)
    return ", ".join(did)


def test_every_section_has_clauses_and_an_example():
    assert tuple(CLAUSES) == tuple(EXAMPLES) == SECTIONS
    assert all(CLAUSES.values()) and all(EXAMPLES.values())
    assert len(ROUTES) == sum(map(len, EXAMPLES.values())) and not set(ROUTES) & set(SECTIONS)
    assert set(ROUTES) - set(SHOWS) == {"two-players", "three-players", "four-players"}
    shown = set(re.findall(r"[a-z][\w-]+", " ".join(SHOWS.values())))
    assert shown == {*Kind, *Refused} - {Refused.NOT_IN_HAND}


@pytest.mark.parametrize("name", SHOWS)
def test_an_example_shows_its_rule(name):
    reader = Reader(ROUTES[name], LANGUAGES[len(name) % 2])
    assert follow(reader) == SHOWS[name]
    assert reader.visit.words("examples.done") in reader.task


@pytest.mark.parametrize(
    ("name", "news"),
    [
        ("next-round", "a new round was dealt. The pile stays."),
        ("left-on-pile", "The 4 cards left on the pile score for nobody."),
        ("last-deal", "You win the game, 500 to 460."),
        ("tied-game", "a tie at 500, so there is another deal."),
        ("won-at-once", "You win the game, 500 to 490."),
        ("longer-game", "Nobody has 1000 yet"),
    ],
)
def test_the_end_of_a_round_deal_or_game_is_told(name, news):
    reader = Reader(ROUTES[name])
    follow(reader)
    assert news in reader.task


@pytest.mark.parametrize(
    "name", ["three-players", "next-round", "owed-card", "three-calls", "partners", "tied-game"]
)
def test_any_taps_lead_to_an_end_and_survive_a_reload(name):
    chance, reader = random.Random(name), Reader(ROUTES[name])
    reader.wait()
    while not reader.example.finished:
        hand = reader.example.timeline.position.hands[reader.example.timeline.position.turn]
        reader.play(Move(chance.choice(hand), chance.choice([None, None, None, *Group])))
    again = Reader(reader.page["route"], memo=reader.page["memo"])
    assert (again.example.timeline.position, again.task) == (
        reader.example.timeline.position,
        reader.task,
    )


def test_another_suit_follows_the_script_and_another_move_leaves_it():
    reader = Reader(ROUTES["a-mitten"])
    reader.play("6S mitten")
    assert reader.task == "Play the 6♥."
    reader.act("undo")
    reader.play("6S")
    assert "You have left the example" in reader.task
    reader.act("again")
    assert reader.task == "Choose Mitten, then play the 6♥."


@pytest.mark.parametrize(
    "memo", ["no", "[]", '{"moves": ["1Z"]}', '{"shown": -1}', '{"moves": ["\ud800"]}'], ids=len
)
def test_a_damaged_memo_opens_the_example_at_its_start(memo):
    assert Reader(ROUTES["a-mitten"], memo=memo).task == "Choose Mitten, then play the 6♥."


def test_every_link_lands_on_a_heading():
    routes = {f"rules/{scene.explain('en').rule}" for scene in SCENES}
    for lang in LANGUAGES:
        reader = Reader("rules", lang)
        routes.update(block["route"] for block in reader.blocks("link"))
        for block in reader.blocks("prose"):
            routes.update(re.findall(r'href="#/([^"]+)"', block["html"]))
    assert routes > set(ROUTES.values())
    for route in routes - {"rules/reference", "referee"}:
        if route.partition("/")[0] == "table":
            assert reader.go(route).page["route"] == route
            assert reader.visit.words("site.trouble") not in reader.text, route
            continue
        reader.go(route)
        if route.startswith("learn/"):
            assert reader.blocks("steps"), route
            continue
        anchors = [block["anchor"] for block in reader.blocks("heading")]
        assert anchors.count(route.rpartition("/")[2]) == 1, route


def test_a_bad_link_is_named_or_falls_back_to_its_rule():
    assert "no part called “trumps”" in Reader("rules/trumps").blocks("text")[0]["text"]
    assert Reader("rules/adding/gone").page["route"] == "rules/adding"


def test_the_score_table():
    assert Reader("rules").blocks("sheet")[0]["rows"] == [
        ["Mitten (2 cards)", 10, 50],
        ["Glove (3 cards)", 100, 150],
        ["Sock (4 cards)", 200, 300],
        ["Double Mitten", 20, 100],
        ["Double Glove", 200, 300],
        ["10♦", 50, "–"],
    ]
    assert all(len(sample(score).lines) == 1 for score in SCORES)
