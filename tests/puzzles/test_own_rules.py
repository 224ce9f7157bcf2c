"""Practice under a table's own rules."""

import re
from datetime import date
from fractions import Fraction

import pytest

from mitaine_tutor import Points, Position, Rules
from mitaine_tutor.explanation import LANGUAGES, Words
from mitaine_tutor.game import HOUSE_RULES, Problem, read_move
from mitaine_tutor.learner import supply
from mitaine_tutor.puzzles.bank import listings, posed_under
from mitaine_tutor.puzzles.chance import Chance
from mitaine_tutor.puzzles.kinds import KINDS, open_id, pose
from mitaine_tutor.puzzles.links import is_id
from mitaine_tutor.puzzles.posed import ASKS
from mitaine_tutor.puzzles.worked import worked_score
from tests import cases
from tests.course.test_own_table import TABLES, follow_own_table
from tests.holding import history_of, holding
from tests.solving import asking_of, solve_step, won
from tests.visitor import Visitor

EN = Words()
RICH = Rules(points=Points(mitten=25))
ODD = {"zeros": 0, "equal": 1, "huge": 10_000}
MODES = ["mix", "theme/steal", "three/best", "streak", "daily"]


def ask(what, rules, hands, pile="", moves="", **more):
    played = [move.strip() for move in moves.split(",") if move]
    return pose(cases.puzzle(what, hands.split("/"), pile, played, **more).under(rules))


def at_table(rules, route, lang="en"):
    return Visitor(f"practice/{route}", lang, holding(rules=rules))


def names(question, given):
    return [each.misconception.name for each in question.judge(EN, given).suspects]


def typed(visitor, *points):
    return visitor.wait().act("points", {f"side-{at}": str(each) for at, each in enumerate(points)})


COUNTS = {
    "jack_clears_for_10": (("JC/2C", "5H", "JC"), (10, 0), (0, 0)),
    "opening_groups_score": (("JC/2C", "5H 8C 5S 9C", "JC"), (10, 0), (0, 0)),
    "ten_of_diamonds_doubles": (("10C 10H/10D 2C", "", "10C mitten, 10D"), (0, 120), (0, 70)),
    "last_taker_gets_leftovers": (("5C 10D/2C 3C", "4H 5H", "5C, 2C, 10D, 3C"), (50, 0), (0, 0)),
}


@pytest.mark.parametrize("rule", COUNTS)
def test_the_tables_rule_is_right_and_the_standard_one_is_diagnosed(rule):
    setup, own, standard = COUNTS[rule]
    question = ask("count", Rules(**{rule: True}), *setup, opening=rule.startswith("opening"))
    assert question.judge(EN, own).right and f"standard-{rule}" in names(question, standard)
    assert all(
        "at this table" in each.reason(EN)
        for each in question.suspects(standard)
        if each.misconception.ruling
    )
    tested = {mistake.misconception.name for mistake, _ in question.mistakes}
    assert tested.isdisjoint({"jack-clears", "opening-groups", "doubled-ten"})
    assert question.under(Rules()).answer == standard


def test_misconceptions_are_worked_out_with_the_tables_points():
    rules = Rules(jack_clears_for_10=True, points=Points(mitten=25, jack_mitten=5))
    double = ask("count", rules, "JC JH/JS 2C", "", "JC mitten, JS")
    assert double.answer == (0, 10) and names(double, (0, 50)) == ["plain-jacks"]
    assert names(double, (0, 100)) == ["standard-points"]
    both = ask("count", rules, "JC 3C/2C 2H", "5H", "JC, 2C, 3C, 2H")
    assert names(both, (10, 0)) == ["standard-points"]
    mixed = ask("count", rules, "JC 2H/2C 4H", "5H", "JC, 2C, 2H")
    assert mixed.answer == (50, 0) and names(mixed, (10, 0)) == ["standard-rules"]


@pytest.mark.parametrize(
    ("rule", "setup", "standard"),
    [
        ("ace_high", ("AC AH/JC JH", "", "AC mitten"), "JH, JH mitten"),
        (
            "partner_cannot_outrank",
            ("3C 3H/2C 4C/KC KH/5C 6C", "", "3C mitten, 2C"),
            "KH, KH mitten",
        ),
    ],
)
def test_a_call_that_only_the_standard_rules_allow_is_offered_and_diagnosed(rule, setup, standard):
    question = ask("legal", Rules(**{rule: True}), *setup)
    given = frozenset(read_move(move.strip()) for move in standard.split(","))
    assert given <= {*question.candidates} and f"standard-{rule}" in names(question, given)
    assert names(question, question.answer) == [] and len(question.answer) == 1


def test_a_jack_that_clears_is_one_more_out():
    question = ask("odds", Rules(jack_clears_for_10=True), "5C 2C/3C 4C", "", "5C")
    assert question.chance == 1 - Fraction(43 * 42, 50 * 49)
    assert names(question, question.under(Rules()).answer)[-1] == "standard-jack_clears_for_10"


def test_a_puzzle_that_the_table_refuses_or_cannot_read_is_passed_over():
    stolen = ask("count", Rules(), "AC AH/JC JH", "", "AC mitten, JC mitten, AH, JH").id
    marked = ask("markers", Rules(), "10C 10H 2C/10S 3C 4C", "", "10C mitten, 10S").id
    assert [each.id for each in posed_under(Rules(ace_high=True), [stolen, marked])] == [marked]
    doubled = ask(
        "markers", Rules(ten_of_diamonds_doubles=True), "10C 10H/10D 2C", "", "10C mitten, 10D"
    )
    assert not doubled.posable


def test_only_house_rules_make_an_id_version_2():
    question = open_id(listings()[0].id, Rules(target=1000))
    assert question.full_id == question.id == listings()[0].id
    most = Rules(**dict.fromkeys(HOUSE_RULES, True), points=Points(*[10_000] * 7))
    question = next(
        posed_under(most, sorted((each.id for each in listings()), key=len, reverse=True))
    )
    assert question.full_id[0] == "2" and open_id(question.full_id).answer == question.answer
    for damaged in (question.full_id.replace("m10000", "m1000"), "1" + question.full_id[1:]):
        assert not is_id(damaged)
        with pytest.raises(Problem, match="damaged"):
            open_id(damaged)


def test_a_link_shows_the_same_puzzle_and_accepts_the_readers_own_answer():
    question = ask("count", RICH, "5C 3C/2C 4C", "5H", "5C, 2C")
    sender = at_table(RICH, f"mix/{question.id}")
    route = sender.blocks("share")[0]["route"].removeprefix("practice/")
    assert won(typed(sender, 10, 0)) is False and "standard points" in sender.text
    assert "table/points" in [link["route"] for link in sender.blocks("link")]
    for points, right in ((25, True), (10, True), (50, False)):
        reader = at_table(Rules(), route)
        assert "Mitten: 25, instead of 10" in reader.text
        assert won(typed(reader, points, 0)) is right
        assert history_of(reader).total.right == right
    old_link = typed(at_table(RICH, f"puzzle/{question.id}"), 25, 0)
    assert won(old_link) and "Under the standard rules, the answer is “10 for you”" in old_link.text


def test_a_linked_best_play_may_be_played_by_either_table():
    rules = Rules(jack_clears_for_10=True, points=Points(ten_of_diamonds=0))
    for listing in (each for each in listings() if each.ask == "best"):
        written, own = open_id(listing.id), open_id(listing.id, rules)
        if only_own := {*own.answer} - {*written.answer}:
            break
    visitor = at_table(rules, f"puzzle/{listing.id}").play(min(only_own))
    solve_step(visitor)
    assert asking_of(visitor).question.in_force == rules
    solve_step(at_table(rules, f"puzzle/{listing.id}"))


def test_a_miss_comes_back_under_the_rules_of_the_day():
    question = ask("count", Rules(), "AC AH/JC JH", "", "AC mitten, JC mitten, AH, JH")
    visitor = at_table(Rules(), f"puzzle/{question.id}").act("solution")
    visitor.choose(rules=RICH)
    assert asking_of(visitor.go("practice/retry")).question.answer == (0, 75)
    visitor.choose(rules=Rules(ace_high=True))
    assert "does not count" in typed(visitor.go("practice/retry"), 0, 0).text


@pytest.mark.parametrize("mode", MODES)
def test_each_mode_serves_the_learners_rules(mode):
    rules = Rules(ace_high=True, last_taker_gets_leftovers=True, points=RICH.points)
    visitor = at_table(rules, mode)
    assert asking_of(visitor).question.in_force == rules and "#/table" not in visitor.text
    shared = Visitor(visitor.blocks("share")[0]["route"])
    assert asking_of(shared).question.full_id == asking_of(visitor).question.full_id
    solve_step(visitor)


def test_a_worksheets_address_names_its_rules():
    sheet = at_table(RICH, "worksheet/clear-for-10/1")
    assert sheet.page["route"].endswith("/m25") and "Mitten: 25, instead of 10" in sheet.text
    elsewhere = Visitor(sheet.page["route"])
    assert elsewhere.app.page.questions == sheet.app.page.questions
    assert "Use my table’s rules" in elsewhere.text and "Use my table’s rules" not in sheet.text


def test_assigned_puzzles_are_distinct_and_the_same_for_everybody():
    ids = []
    for _ in range(6):
        ids.append(supply.assigned("steal", 2, "seed", RICH, ids).full_id)
    assert len({*ids}) == 6 and supply.assigned("steal", 2, "seed", RICH, ids[:3]).full_id == ids[3]


def test_assigned_puzzles_keep_to_the_topics_met():
    met = {"count", "name", "match", "clear-for-10", "traps"}
    drawn = (supply.assigned(None, 4, str(seed), RICH, [], met) for seed in range(5))
    assert all(supply.rules_in(question) <= met for question in drawn)


@pytest.mark.matrix
@pytest.mark.parametrize("what", ASKS)
@pytest.mark.parametrize("table", ["everything", "jack_clears_for_10", "zeros"])
def test_a_link_of_any_kind_is_fair_at_another_table(table, what):
    for id in Chance(table).shuffled(each.id for each in cases.of_ask(what))[:25]:
        solve_step(at_table(TABLES[table], f"puzzle/{id}"))
        visitor = at_table(TABLES[table], f"puzzle/{id}", "fr").wait()
        if asking_of(visitor).contrast.twin:
            asking = follow_own_table(visitor)
            assert asking.verdict.right or asking.excused, id


def served(rules, topics, days):
    for topic in topics:
        assert supply.assigned(topic, 3, topic, rules, []).in_force == rules
    for day in days:
        assert supply.daily(date(2027, 1, day), rules).in_force == rules


@pytest.mark.parametrize("table", ODD)
def test_an_odd_score_table_still_has_puzzles(table):
    rules = Rules(points=Points(*[ODD[table]] * 7))
    served(rules, KINDS, [4])
    visitor = at_table(rules, "three/count")
    for _ in range(3):
        solve_step(visitor)
        visitor.act("next")
    assert "3 of 3 right" in visitor.text


@pytest.mark.matrix
@pytest.mark.parametrize("table", ODD)
def test_an_odd_table_with_every_house_rule_has_every_topic_and_day(table):
    house = dict.fromkeys(HOUSE_RULES, True)
    served(Rules(**house, points=Points(*[ODD[table]] * 7)), supply.TOPICS, range(4, 11))


def engine_numbers(question):
    """All that the engine gives for the puzzle, and for every line of best play."""
    puzzle = question.puzzle
    start = Position.setup(puzzle.hands, puzzle.pile, puzzle.gone, puzzle.opening, puzzle.rules)
    end = start.through(puzzle.moves)[-1]
    found = {*end.scores, *(getattr(puzzle.rules.points, name) for name in Points.__slots__)}
    for done in end.history:
        found |= {done.points, done.after.at_stake, *(line.points for line in done.lines)}
    if puzzle.ask == "best":
        found |= {abs(value) for value in question.solution.values.values()}
    return found


def numbers_in(sentences):
    """Of two digits or more, but for the rank 10 and the name "clear for 10"."""
    text = re.sub(r"(?<=\d)[,\xa0\u202f](?=\d{3})", "", " ".join(sentences))
    named = r"(clear|netto)[^.:,]* (for|pour) 10\b|\b(a|un|de|des|les|deux) 10\b(?! points)"
    text = re.sub(named, "", text, flags=re.IGNORECASE)
    return {int(number) for number in re.findall(r"\d\d+(?![\d♣♦♥♠s])", text)}


def check_numbers(seed, each):
    chance = Chance(seed)
    house = {rule: chance.fraction() < 0.5 for rule in HOUSE_RULES}
    rules = Rules(**house, points=Points(*chance.shuffled(range(1001, 10_000, 7))[:7]))
    for what in ("count", "name", "legal", "best", "markers", "layout"):
        ids = chance.shuffled(listing.id for listing in listings() if listing.ask == what)
        for question in posed_under(rules, ids[:each]):
            given = engine_numbers(question)
            for words in map(Words, LANGUAGES):
                rows = worked_score(words, question, question.puzzle.position)
                said = [question.prompt(words), question.show_me(words), *question.working(words)]
                said += [str(cell) + "." for row in rows for cell in row]
                wrong = [*question.mistakes, *question.oversights()]
                said += [mistake.reason(words) for mistake, _ in wrong]
                assert numbers_in(said) <= given, (question.full_id, said)
            if what != "best":
                assert sum(map(question.accepts, question.options)) == 1
                assert len({*map(repr, question.options)}) == len(question.options)


@pytest.mark.parametrize("seed", range(6))
def test_no_sentence_shows_a_number_that_the_engine_did_not_give(seed):
    check_numbers(seed, 4)


@pytest.mark.matrix
@pytest.mark.parametrize("seed", range(6, 36))
def test_no_sentence_of_many_shows_a_number_that_the_engine_did_not_give(seed):
    check_numbers(seed, 25)
