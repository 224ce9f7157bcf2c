"""The Play page under a table's own rules."""

import json

import pytest

from mitaine_tutor.game import TEN_OF_DIAMONDS, Points, Rules
from mitaine_tutor.game.records import read_record
from tests.app.test_pass_and_play import among
from tests.app.test_play import after, careless, few_samples, game_of, played, seated  # noqa: F401
from tests.holding import holding
from tests.visitor import Visitor, parts

AT_ONCE = Rules(target=20, win_at_once=True)


def said_of_the_rules(visitor):
    boxes = [box for box in visitor.blocks("box") if "table-rules" in box["style"]]
    return " ".join(part["text"] for part in parts(boxes) if "text" in part)


def test_rules_that_differ_are_beside_the_table_and_a_game_keeps_its_own():
    visitor = Visitor("play")
    assert not said_of_the_rules(visitor) and "Standard rules" in visitor.text
    rules = Rules(win_at_once=True, points=Points(glove=77))
    stored = holding(rules=rules, table_name="Chez Mamie")
    visitor = Visitor("play", stored=stored, memo=visitor.page["memo"])  # no card is played yet
    assert said_of_the_rules(visitor).startswith("Chez Mamie") and "77" in said_of_the_rules(
        visitor
    )
    visitor.play(careless(game_of(visitor))).choose(rules=Rules(points=rules.points))
    assert game_of(visitor.reloaded()).rules == rules
    assert "keeps the rules that it began with" in said_of_the_rules(visitor)
    visitor.do(lambda visit: visit.adopt(Rules()))
    reference = visitor.act(visitor.page["reference"]["act"]).page["dialog"]
    assert "77" in json.dumps(reference)


@pytest.mark.parametrize("names", [["", None], ["Ann", None, "Léa", None]])
def test_winning_at_once_ends_the_game_on_that_very_move(names):
    visitor = Visitor("play", stored=holding(game=among(names, rules=AT_ONCE), rules=AT_ONCE))
    while not visitor.wait().offers("review"):
        if visitor.offers("lift"):
            visitor.act("lift")
        visitor.play(careless(game_of(visitor)))
    game = game_of(visitor := visitor.reloaded())
    *_, before, last = game.dealt.through(game.moves)
    assert max(before.scores) < 20 <= max(last.scores) and not last.over
    assert not any(map(visitor.offers, ("play", "hint", "lift")))
    assert all(timer["idle"] for timer in visitor.blocks("timer"))
    assert "as soon as a side has 20 points" in visitor.text and "is playing" not in visitor.text
    assert read_record(visitor.act("save-record").downloads[0]["text"]) == game.record
    assert "Luck and skill" in visitor.act("review").wait().text
    assert f"{len(game.moves)} cards, first to last" in visitor.text
    again = game_of(visitor.act("next-deal"))
    assert (again.company, again.rules, again.moves) == (game.company, AT_ONCE, ())


def test_the_coach_stops_a_move_that_passes_up_the_win():
    def winning(game):
        return [move for move in game.view.legal_moves() if after(game, move).ended]

    game = played(game=among(["", None], rules=Rules(target=10, win_at_once=True)), until=winning)
    other = next(move for move in game.view.legal_moves() if move not in winning(game))
    visitor = seated(game, warn=True).play(other)
    assert "wins the game right now" in visitor.text and "costs" not in visitor.text
    assert "You win the game!" in visitor.act("show-me").act("play-best").text


def test_the_leftovers_are_shown_and_counted():
    rules = Rules(last_taker_gets_leftovers=True, points=Points(ten_of_diamonds=73))
    game = played(game=among(["Ann", "Bob"], 2, rules))
    left = game.position.history[-1].leftovers
    assert TEN_OF_DIAMONDS in left.cards
    visitor = seated(game)
    assert f"last taker ({['Ann', 'Bob'][left.seat]}): +73." in visitor.text
    assert "score for nobody" not in visitor.text
    points = [sum(done.points for done in game.position.history[seat::2]) for seat in (0, 1)]
    points[left.side] += 73
    assert visitor.blocks("sheet")[0]["rows"][0][1:] == points
    lead = visitor.act("review").wait().blocks("sheet")[0]["rows"][-1][1]
    assert int(lead.replace("−", "-")) == points[0] - points[1]
