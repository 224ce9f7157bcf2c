"""The card controls, driven from Python and by the browser's own messages."""

import doctest
import json
import re
from pathlib import Path

import ipywidgets
import pytest
from traitlets import TraitError

from mitaine_tutor import Position, bot, explain
from mitaine_tutor.course import course
from mitaine_tutor.game import Problem
from mitaine_widgets import CardHand, CardPicker, CardPile, CardTable, MoveExplanation, Play, goal
from mitaine_widgets.notebook import StepInCell
from mitaine_widgets.screen import SCRIPT, Bundle, Screen

KINGS = Position.setup(["KC KH 2D", "KS 3C 4C"])
CONTROLS = {
    "hand": lambda **more: CardHand("KC KH 2D", value="KC", **more),
    "pile": lambda **more: CardPile("5D 7C", **more),
    "picker": lambda **more: CardPicker("AS", limit=2, disabled_cards="2C", **more),
    "table": lambda **more: CardTable(KINGS, **more),
    "explanation": lambda **more: MoveExplanation(explain(KINGS, "KC"), **more),
}


@pytest.fixture(autouse=True)
def _closed():
    yield
    ipywidgets.Widget.close_all()
    course._read.clear()  # or later tests would get lessons whose widgets are closed


def frame(control):
    return json.loads(control.shown)


def drawn(control):
    return json.dumps(frame(control)["blocks"], ensure_ascii=False)


def send(control, **message):
    control._handle_custom_msg(message, [])


def tap(control, key, value=None):
    send(control, type="act", serial=frame(control)["serial"], key=key, value=value)


def watch_the_replies(table):
    while timer := re.search(r"timer-\d+", drawn(table)):
        tap(table, timer[0])


def heard(control, trait="value"):
    values = []
    control.observe(lambda change: values.append(change.new), trait)
    return values


def test_a_hand_tells_of_every_tap_and_ignores_what_it_does_not_offer():
    hand = CardHand("roi de trèfle, K♥")
    values = heard(hand)
    for move in ("KC mitten", "AS", "KH", "KH", ["KC"], None):
        tap(hand, "play", move)
    hand.calls = False
    tap(hand, "play", "KC mitten")
    hand.disabled = True
    tap(hand, "play", "KC")
    assert (hand.cards, values) == (("KC", "KH"), ["KC mitten", "KH", "KH"])


def test_a_picker_keeps_the_order_of_choosing_within_its_bounds():
    picker = CardPicker(limit=3, disabled_cards="2C", lang="fr")
    for card in ("AS", "2C", "10C", "3D", "4D", "AS", "5D"):
        tap(picker, "pick", card)
    assert picker.value == ("10C", "3D", "5D")
    picker.disabled_cards = "3D"
    assert picker.value == ("10C", "5D")
    picker.limit = 1
    assert picker.value == ("10C",)
    assert frame(picker)["blocks"][0]["offered"] == ["10C"]


@pytest.mark.parametrize(
    ("name", "trait", "value", "cause"),
    [
        ("hand", "cards", "KC 1Z", "“1Z” is not a card"),
        ("hand", "cards", "KC KC", "K♣ appears twice"),
        ("hand", "highlight", 7, "“7” is not a card"),
        ("hand", "value", "AS", "A♠ is not among"),
        ("hand", "value", "KC scarf", "scarf"),
        ("hand", "disabled", "yes", "expected a bool"),
        ("pile", "cards", None, "“None” is not a card"),
        ("pile", "lang", "de", "speaks en and fr"),
        ("picker", "value", "3C 4C 5C", "limit of 2"),
        ("picker", "value", ["2C"], "2♣ is among the disabled"),
        ("picker", "limit", -1, "0 or more"),
        ("table", "position", "KC KH", "Give a Position"),
        ("table", "position", None, "Give a Position"),
        ("table", "seat", 2, "seats are 0 to 1"),
        ("table", "seat", True, "seat’s number"),
        ("table", "opponents", "wizard", "wizard"),
        ("table", "explanation", None, "read-only"),
        ("explanation", "value", "KC", r"what explain\(position, move\) returns"),
    ],
)
def test_a_bad_value_names_its_cause_and_changes_nothing(name, trait, value, cause):
    control = CONTROLS[name]()
    before = getattr(control, trait), control.get_state()
    with pytest.raises(TraitError, match=cause):
        setattr(control, trait, value)
    assert (getattr(control, trait), control.get_state()) == before


def test_a_bad_argument_is_refused_in_the_authors_language():
    with pytest.raises(ValueError, match=r"CardHand\.cards: .*n’est pas une carte"):
        CardHand("1Z", lang="fr")
    with pytest.raises(TypeError, match=r"no “card”\. It takes cards"):
        CardPile(card="KC")
    with pytest.raises(ValueError, match="seats are 0 to 1"):
        CardTable(KINGS, seat=3)
    with pytest.raises(ValueError, match="limit of 1"):
        CardPicker("2C 3C", limit=1)


@pytest.mark.parametrize("name", CONTROLS)
def test_the_browser_sets_nothing_that_a_gesture_could_not(name):
    control = CONTROLS[name]()
    before = control.get_state()
    others = {"cards": ["AS"], "limit": 9, "lang": "fr", "shown": "{}", "_esm": "", "seat": 1}
    for value in ("AS", ["2C"], ["3C", "3C"], ["3C", "4C", "5C"], [["3C"]], {"a": 1}, 5, None):
        control.set_state({"value": value, **others})
    assert control.get_state() == before
    Bundle.shared().set_state({"script": ""})
    assert Bundle.shared().script == SCRIPT


def test_the_browser_may_set_a_value_that_is_offered():
    hand, picker = CardHand("KC KH"), CardPicker()
    hand.set_state({"value": "KH mitten"})
    picker.set_state({"value": ["3C", "2C"]})
    assert (hand.value, picker.value) == ("KH mitten", ("3C", "2C"))
    assert "3♣ and 2♣" in drawn(picker)


@pytest.mark.parametrize("name", CONTROLS)
def test_a_control_changes_language_whatever_the_browser_prefers(name):
    control, french = CONTROLS[name](), CONTROLS[name](lang="fr")
    english = drawn(control)
    send(french, type="hello", stored={}, saving=True, languages=["en"])
    control.lang = "fr"
    assert english != drawn(control) == drawn(french)
    assert frame(french)["lang"] == "fr"


def test_an_explanation_keeps_its_own_language_until_told_another():
    shown = MoveExplanation(explain(KINGS, "KC glove", "fr"))
    assert shown.value.title in drawn(shown)
    shown.lang = "en"
    assert explain(KINGS, "KC glove").title in drawn(shown)


def test_link_and_interact():
    picker, hand, seen = CardPicker(), CardHand(), []
    ipywidgets.link((picker, "value"), (hand, "cards"))
    ipywidgets.interactive(lambda move: seen.append(move), move=hand)
    tap(picker, "pick", "QS")
    tap(hand, "play", "QS")
    assert (seen[-1], hand.description) == ("QS", "move")
    hand.cards = "2C 3C"
    assert picker.value == ("2C", "3C")


def test_the_user_plays_every_seat_and_undoes_one_move_at_a_time():
    table, told = CardTable(KINGS), []
    table.on_play(told.append)
    positions = heard(table, "position")
    assert table.play("KC glove").kind == table.explanation.kind == "wrong-group"
    table.play("KC mitten")
    tap(table, "play", "KS")
    assert [each.kind for each in told] == ["wrong-group", "call", "double-mitten"]
    assert positions == list(KINGS.through(["KC mitten", "KS"]))[1:]
    tap(table, "undo")
    assert (table.position, table.explanation) == (positions[0], explain(KINGS, "KC mitten"))
    table.undo()
    table.undo()
    assert (table.position, table.explanation, len(told)) == (KINGS, None, 3)
    with pytest.raises(Problem, match="not a move"):
        table.play("scarf")


@pytest.mark.parametrize(("players", "seat"), [(2, 0), (3, 2), (4, 1)])
def test_a_whole_deal_against_opponents_never_shows_a_hidden_card(players, seat):
    table = CardTable(Position.deal(players, seed=5), seat, "beginner")
    while not table.position.over:
        watch_the_replies(table)
        now = table.position
        assert now.turn == seat
        state = {**table.get_state(), "shown": frame(table) | {"deck": None}, "text": repr(table)}
        sent = set(re.findall(r"\b(?:10|[2-9JQKA])[CDHS]\b", json.dumps(state)))
        assert set(map(str, now.hands[seat])) <= sent
        assert sent.isdisjoint(map(str, now.view(seat).unseen))
        tap(table, "play", str(bot("beginner").choose(now.view())))
        assert table.position != now
    table.undo()
    assert table.position == now


def test_replies_are_made_at_once_and_shown_in_turn():
    table = CardTable(KINGS, opponents="club")
    table.play("KC mitten")
    assert table.explanation == explain(KINGS.play("KC mitten"), "KS", viewer=0)
    assert "Double Mitten" not in [*re.findall(r'"title": "(.*?)"', drawn(table))]
    watch_the_replies(table)
    assert "Double Mitten" in re.findall(r'"title": "(.*?)"', drawn(table))


def test_a_callback_may_undo_a_move_or_set_the_next_position():
    table, following = CardTable(KINGS, opponents="club"), Position.setup(["5C", "6C"])

    def judge(told):
        if told.kind == "call":
            table.position = following
        else:
            table.undo()

    table.on_play(judge)
    tap(table, "play", "2D")
    assert table.position == KINGS
    tap(table, "play", "KC mitten")
    assert (table.position, table.explanation) == (following, None)
    table.on_play(judge, remove=True)
    table.play("5C")
    assert table.position.over


def test_a_new_position_seat_or_opponent_starts_afresh():
    table, seen = CardTable(KINGS), []
    table.play("KC mitten")
    table.observe(lambda _: seen.append(table.explanation), "position")
    table.position = KINGS
    assert seen == [None]
    table.seat = 1
    table.opponents = "beginner"
    table.undo()
    assert (table.position.turn, len(table.position.history)) == (1, 1)
    with table.hold_trait_notifications():
        table.seat, table.position = 2, Position.deal(3, seed=1)
    assert (table.position.turn, len(table.position.history)) == (2, 2)


def fail(_):
    raise KeyError("no such pupil")


def test_a_callbacks_error_shows_under_the_control_until_the_next_gesture(capsys):
    hand = CardHand("KC KH")
    hand.observe(fail, "value")
    tap(hand, "play", "KC")
    assert hand.value == "KC"
    assert "KeyError: 'no such pupil'" in drawn(hand) and "fail: raise KeyError" in drawn(hand)
    assert "Traceback" in capsys.readouterr().err
    hand.unobserve(fail, "value")
    tap(hand, "play", "KH")
    assert "KeyError" not in drawn(hand)


def test_a_callbacks_error_does_not_stop_the_opponents():
    table = CardTable(Position.deal(3, seed=1), opponents="beginner")
    table.on_play(fail)
    with pytest.raises(KeyError):
        table.play(table.position.legal_moves()[0])
    watch_the_replies(table)
    tap(table, "play", str(table.position.legal_moves()[0]))
    assert len(table.position.history) == 6
    assert "no such pupil" in drawn(table)


def test_a_trait_brings_a_control_back_from_the_rule():
    shown = CONTROLS["explanation"]()
    send(shown, type="go", route="rules/calling", memo="")
    assert frame(shown)["away"]
    shown.value = explain(KINGS, "KC mitten")
    assert not frame(shown)["away"] and shown.value.title in drawn(shown)


def test_controls_and_steps_share_one_bundle_even_after_it_was_closed():
    Bundle.shared().close()
    for make in CONTROLS.values():
        make()

    class InCell(StepInCell):
        step = Play("it", task="Clear.", hands=["8C", "2C"], pile="8H", goal=goal.score(10))
        shelf = ""

    for _ in range(2):
        Screen(InCell)
    models = ipywidgets.Widget.get_manager_state()["state"]
    assert json.dumps(models).count("It includes Preact") == 1
    borrowed = [model["state"].get("_bundle") for model in models.values()]
    assert borrowed.count(f"IPY_MODEL_{Bundle.shared().model_id}") == len(CONTROLS) + 2


def test_the_examples_of_the_page_run():
    page = Path(__file__).parents[2] / "docs" / "controls.md"
    result = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert result.attempted and not result.failed
