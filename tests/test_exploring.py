import re
import subprocess
import sys
from collections import Counter
from itertools import combinations
from xml.etree import ElementTree

import nbformat
import pytest

from mitaine_tutor import Position, explain
from mitaine_tutor.course import Lesson
from mitaine_tutor.explanation import LANGUAGES, Words
from mitaine_tutor.exploring import (
    Estimate,
    Findings,
    Simulation,
    dealt_odds,
    exact_odds,
    reply_odds,
)
from mitaine_tutor.exploring.odds import hands_of
from mitaine_tutor.exploring.simulation import PlayedDeal, shift_hands, won_at_once
from mitaine_tutor.game import DECK, HOUSE_RULES, Group, Problem, read_cards
from mitaine_tutor.notebooks.drawn_ahead import KEY, outputs_ahead
from tests.cases import after
from tools.exploring import NOTEBOOK


def test_exact_odds_against_counts_of_six_card_hands():
    hands = 20_358_520
    assert exact_odds(Group.SOCK) == pytest.approx(8 * 14_664 / hands)
    assert exact_odds(Group.GLOVE, players=4) == pytest.approx(8 * 899_392 / hands)


def test_dealt_groups_agree_with_exact_odds_and_not_with_wrong_ones():
    simulated, exact = dealt_odds(1000, players=3)["Glove"].values()
    assert simulated.agrees_with(exact.mean)
    assert not simulated.agrees_with(exact_odds(Group.GLOVE, players=2))


@pytest.mark.parametrize("pile", ["", "KC", "9C QC QD"])
def test_the_odds_of_a_reply_against_every_hand_played_out(pile):
    hand, hidden = read_cards("6H 6S KH"), read_cards("6C KD KS QH QS JD 2C 2D 2H")
    gone = [card for card in DECK if card not in (*hand, *hidden, *read_cards(pile))]
    starts = [Position.setup([hand, other], pile, gone) for other in combinations(hidden, 3)]
    rows = reply_odds(starts[0]).rows.values()
    for move, row in zip(starts[0].legal_moves(), rows, strict=True):
        afters = [start.play(move) for start in starts]
        replies = [[each.judge(reply) for reply in each.legal_moves()] for each in afters]
        take = sum(any(reply.taken for reply in each) for each in replies)
        outrank = sum(any(reply.kind == "outrank" for reply in each) for each in replies)
        counted = [round(100 * count / len(starts), 1) for count in (take, outrank)]
        assert [estimate.mean for estimate in row.values()] == counted


def test_an_interval():
    assert Estimate.of([1, 3, 1, 3]) == pytest.approx((2, 1.96 / 3**0.5))
    with pytest.raises(Problem, match="at least 2 deals"):
        Simulation(deals=1)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_shifted_hands_move_one_seat_in_every_round(players):
    start = Position.deal(players, 1)
    hands, shifted = list(hands_of(start)), list(hands_of(shift_hands(start, 1)))
    for at, hand in enumerate(shifted):
        assert hand == hands[at - at % players + (at + 1) % players]


def test_a_tally_tells_scored_from_stolen():
    start = Position.setup(["7C 7H", "QC QH"], pile="2C")
    tally = PlayedDeal.of(start, after(start, "7C mitten", "QC mitten", "7H", "QH"))
    fates = {"dealt": 2, "called": 2, "scored": 1, "stolen": 1}
    assert tally.groups == {(Group.MITTEN, fate): count for fate, count in fates.items()}
    assert tally.gain(1) == 10


def test_findings_add_up():
    simulation = Simulation(4, players=3, level="beginner", lang="fr", progress=False)
    for row in simulation.groups().rows.values():
        _, called, scored, stolen = (estimate.mean for estimate in row.values())
        assert called == scored + stolen
    gains = [row["points marqués"].mean for row in simulation.seats().rows.values()]
    assert len(gains) == 3
    assert sum(gains) == pytest.approx(0)


def test_each_house_rule_has_its_own_row_and_partners_are_tried_with_four():
    rows = Simulation(12, level="beginner", progress=False).house_rules().rows
    assert len(rows) == len(HOUSE_RULES)
    changed = {name for name, row in rows.items() if row["% of deals changed"].mean}
    assert changed >= {"Partners cannot outrank (4 players)", "Win at once"}


def test_a_win_at_once_cuts_short_only_the_deal_that_ends_a_game():
    """The seats change places between deals, and a new game starts from nothing."""
    runs = [((400, 0),), ((0, 50), (0, 100), (200, 100)), ((0, 0), (450, 10))]
    deals = [PlayedDeal(list(run[-1]), Counter(), run) for run in runs]
    assert [deal.scores for deal in won_at_once(deals, 2)] == [[400, 0], [0, 100], [450, 10]]


def test_findings_draw_themselves_as_a_table_whose_words_stay_text():
    findings = Findings("<b>Odds", {"A&B Mitten": {"mean": Estimate(1.5, 0.25)}}, "fr")
    table = ElementTree.fromstring(findings._repr_html_())
    assert [*table.itertext()] == ["<b>Odds", "mean", "A&B\xa0Mitten", "1,5 ±\xa00,25"]


@pytest.mark.parametrize(("lang", "marks"), [("en", {"."}), ("fr", {","})])
def test_decimals_are_written_as_the_language_writes_them(lang, marks, capsys, monkeypatch):
    monkeypatch.setenv("MPLBACKEND", "agg")
    from matplotlib import pyplot

    monkeypatch.setattr(pyplot, "show", lambda: pyplot.gcf().canvas.draw())
    simulation = Simulation(3, level="beginner", lang=lang)
    found = [dealt_odds(20, lang=lang), simulation.seats(), simulation.house_rules()]
    found.append(simulation.groups().plot(panel_a_row=True))
    ticks = [tick.get_text() for axes in pyplot.gcf().axes for tick in axes.get_xticklabels()]
    pyplot.close()
    for text in (*map(repr, found), " ".join(ticks)):
        assert set(re.findall(r"\d([.,])\d", text)) == marks
    assert set(re.findall(r"\d([.,])\d", capsys.readouterr().err)) <= marks


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_score_in_the_thousands_is_written_as_on_a_score_sheet(lang):
    assert Words(lang)("coach.points", points=1250) == "1250 points"


def test_a_position_draws_itself():
    position = Position.setup(["6H 6S", "JD 2C"], pile="KC 10D").play("6H mitten")
    texts = list(ElementTree.fromstring(position._repr_svg_()).itertext())
    assert "Player 1: Mitten of 6s, 60 at stake" in texts
    assert "Player 2 · 0 points · to play" in texts
    assert Counter(texts) >= Counter(["K", "10", "6", "6", "J", "2"])


def test_an_explanation_draws_itself_and_names_stay_text():
    position = Position.setup(["KC", "2C"], pile="KH")
    drawn = explain(position, "KC", viewer=1, names=["<b>Al & Co", ""])._repr_html_()
    text = "".join(ElementTree.fromstring(drawn).itertext())
    assert "+10" in text
    assert "<b>Al & Co" in text


def test_plotting_is_loaded_only_to_plot():
    code = "import sys, mitaine_tutor.exploring; sys.exit('matplotlib' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_without_matplotlib_a_plot_leaves_its_table_and_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    findings = dealt_odds(2, 2)
    with pytest.warns(UserWarning, match="pip install matplotlib"):
        assert findings.plot() is findings


def tables(outputs):
    return [each["text/plain"] for each in outputs if "text/html" in each]


def test_what_the_notebook_has_drawn_ahead_is_what_its_code_gives():
    """nbval holds the notebook's saved outputs to a real run. To mend: python -m tools.exploring"""
    cells = [cell for cell in nbformat.read(NOTEBOOK, 4).cells if cell.cell_type == "code"]
    code = [cell.source for cell in cells]
    slow = [cell for cell in cells if KEY in cell.metadata]
    assert len(slow) == 4
    for cell in slow:
        english = outputs_ahead(cell.metadata[KEY], code)
        assert tables(english) == tables(each.get("data", {}) for each in cell.outputs) != []
        assert outputs_ahead(cell.metadata[KEY], [*code, "DEALS = 600"]) is None
        figures = [
            re.findall(r"[\d.]+ ± [\d.]+", "".join(tables(outputs)).replace(",", "."))
            for outputs in (english, cell.metadata[KEY]["fr"])
        ]
        assert figures[0] == figures[1] != []


@pytest.mark.parametrize(("lang", "row"), [("en", "Sock"), ("fr", "chausson")])
def test_a_visitor_waits_for_no_simulation(monkeypatch, lang, row):
    monkeypatch.setattr(Position, "deal", None)
    lesson = Lesson.read(NOTEBOOK)
    lesson.speak(lang)
    assert lesson.failures == []
    page = getattr(lesson.contents.recap, lang)
    assert page.count("image/png") == 3 and f'<th scope="row">{row}<' in page
