"""A rule or a number on screen is the learner's own table's, or says whose it is.

Every score of these tables ends in 1, so a round figure on a page can only be a standard one.
"""

import random
import re
from dataclasses import replace
from itertools import product

import pytest

from mitaine_tutor import Points, Rules
from mitaine_tutor.app.pages.rulebook.example import ExampleTable
from mitaine_tutor.app.pages.table.questions import QUESTIONS
from mitaine_tutor.course import Course, Tally
from mitaine_tutor.course.wording import at_table as filled
from mitaine_tutor.explanation import Words
from mitaine_tutor.explanation.rulebook import CLAUSES, examples_at
from mitaine_tutor.game import HOUSE_RULES, STANDARD
from mitaine_tutor.game.rule_codes import changes
from mitaine_tutor.game.rules import SCORES
from mitaine_tutor.notebooks.text import in_language
from mitaine_tutor.puzzles.contrast import adopting
from tests.app.test_own_rules_pages import sandbox
from tests.course.notebooks import save
from tests.course.test_own_table import STEPS, at_table, lesson_of
from tests.holding import holding
from tests.solving import solve_step
from tests.visitor import LESSONS, Visitor, parts

COURSE = Course(LESSONS).lessons()
# Words that are true only while a house rule is off.
WITHOUT = {
    "ace_high": r"Jack, Ace, King|J,?\sA,?\sK|V,?\sA,?\sR|Jacks (are|rank) (the )?(highest|above)"
    r"|Aces rank below|valet est la valeur la plus haute",
    "jack_clears_for_10": r"sweep is not a clear|no clear for 10\.|ne nettoie pas pour 10"
    r"|(?<!that )(nobody can|cannot be|no hand could) [\w ]*clear(ed)?( it)? for 10",
    "opening_groups_score": r"make no group",
    "last_taker_gets_leftovers": r"(pile|end|10♦)[^.]*scores? for nobody|Nobody is handed"
    r"|fin, il ne compte pour personne",
    "partner_cannot_outrank": r"may outrank your partner|peux surenchérir sur ton partenaire",
    "ten_of_diamonds_doubles": r"(It|10♦)[^.]* is (never|not) doubled|n’est jamais doublé",
    "win_at_once": r"only at the end of a deal|highest total at or over|plus haut total qui",
}
FIGURE = re.compile(
    r"(?<![\d.,/])(?<! in )\b([1-9]\d\d?0|[2-9]0)\b(?![%/]| (?:%|done|puzzles|steps|questions))"
    r"|\b(10) p(?:oin)?ts|(?:worth|scores?|vaut|marques) (10)\b(?!♦)"
)


def random_table(seed, switches=1.0):
    chance = random.Random(seed)
    return Rules(
        **{rule: chance.random() < switches for rule in HOUSE_RULES},
        target=chance.randrange(25, 200) * 10 + 1,
        points=Points(*(chance.randrange(1, 40) * 10 + 1 for _ in SCORES)),
    )


def read(blocks):
    """The sentences and labels of a description, less what names the standard figure as such."""
    keys = ("text", "html", "label", "title", "summary", "points", "prompt")
    # A target that is offered is no claim.
    stating = (part for part in parts(blocks) if not str(part.get("label")).isdigit())
    said = (part[key] for part in stating for key in keys if isinstance(part.get(key), str))
    text = re.sub(r"<[^>]*>", "", "\n".join(said))
    text = re.sub(r"(?s)With the standard points.*No other house rule", "", text)
    return re.sub(r"(instead of|au lieu de|[Ss]tep( \d+ of)?) \d+|gamerules.com.*", "", text)


def untrue(text, rules):
    """What the text says that holds under the standard rules, and not under these."""
    kept = [getattr(rules.points, name) for name in SCORES if name not in changes(rules)]
    times = product(*(range(4 if worth == 10 else 3) for worth in kept))
    sums = {sum(n * worth for n, worth in zip(each, kept, strict=True)) for each in times}
    figures = {int("".join(found)) for found in FIGURE.findall(text)} - sums - {rules.target}
    claims = (re.search(WITHOUT[rule], text) for rule in HOUSE_RULES if getattr(rules, rule))
    return [*sorted(figures), *(claim[0] for claim in claims if claim)]


def test_the_reader_of_these_tests_finds_what_is_untrue():
    said = "You score 50 more. It is never doubled. The game is to 500."
    assert untrue(said, random_table(0)) == [50, 500, "It is never doubled"]
    assert not untrue(said, STANDARD)


@pytest.mark.parametrize(
    "lesson", [each for each in COURSE if each.id != "final-test"], ids=lambda lesson: lesson.id
)
def test_a_step_with_no_notice_says_only_what_is_true_at_the_table(lesson):
    """The table differs in every way that the step gives no notice of."""
    visitor = Visitor()
    for id, step in lesson.contents.steps.items():
        rules, prose = random_table(id), lesson.contents.prose[id]
        while causes := step.put_to(rules, prose).causes:
            rules = adopting(rules, STANDARD, causes)
        visitor.choose(rules=rules).go(f"learn/{lesson.id}/{id}")
        assert "Standard rules here" not in visitor.text
        solve_step(visitor)
        # A wrong option may be any number.
        blocks = [part for part in parts(visitor.page["blocks"]) if part.get("style") != "option"]
        totals = step.sheet.totals if isinstance(step, Tally) else ()
        seen = read([{k: v for k, v in part.items() if isinstance(v, str)} for part in blocks])
        unseen = (*step.hints, *getattr(step, "mistakes", {}).values(), *getattr(step, "cues", ()))
        text = "\n".join([seen, *(filled(in_language(e, "en"), Words(), rules) for e in unseen)])
        assert {*untrue(text, rules)} <= {*totals}, id


@pytest.mark.parametrize(("seed", "lang"), [(1, "en"), (2, "fr")])
def test_every_recap_and_the_map_are_the_tables_own(seed, lang):
    rules = random_table(seed)
    visitor = Visitor("course", lang, holding(rules=rules))
    for route in ("course", *(f"course/end/{lesson.id}" for lesson in COURSE)):
        assert not untrue(read(visitor.go(route).page["blocks"]), rules), route


@pytest.mark.parametrize("seed", [3, 4])
def test_every_other_page_is_the_tables_own(seed):
    rules = random_table(seed, switches=(1.0, 0.5)[seed % 2])
    visitor = Visitor("course", stored=holding(rules=rules))
    examples = (f"rules/{at}/{name}" for at in CLAUSES for name in examples_at(at, rules))
    pages = (
        "start/hand start/game rules rules/reference table table/sheet play play/new games referee"
        " sandbox practice/themes practice/strength settings"
    )
    for route in (*pages.split(), *random.Random(seed).sample([*examples], 6)):
        text = read(visitor.go(route).page["blocks"])
        assert not untrue(text, rules), route


def test_the_ten_of_diamonds_ends_as_the_table_plays_it():
    switches = {"ten_of_diamonds_doubles": True, "last_taker_gets_leftovers": True}
    rules = Rules(**switches, points=Points(ten_of_diamonds=15))
    text = Visitor("course/end/ten-of-diamonds", stored=holding(rules=rules)).text
    for own in ("you score 15 more", "counts twice in a double", "last taker gets the leftover"):
        assert own in text
    plain = Visitor("course/end/ten-of-diamonds").text
    assert "you score 50 more" in plain and "#/table" not in plain and "your table" not in plain
    solve_step(visitor := at_table(rules, "ten-of-diamonds/in-a-mitten"))
    assert re.search("the pile taken with the 10. would score 25, not 60", visitor.text)


def test_a_teachers_unmarked_words_say_whose_rules_they_are(tmp_path):
    step = 'Play("p", task="Go.", hands=["JC", "2D"], pile="8D", goal=goal.take())'
    cells = [("markdown", "A Glove is worth 100."), ("python", "from mitaine_widgets import *")]
    save(tmp_path / "mine.ipynb", [*cells, ("python", step), ("markdown", "A Sock pays 200.")])

    def shown(route, **changed):
        return Visitor(route, stored=holding(rules=Rules(**changed)), lessons=tmp_path).text

    assert "Glove: 75, instead of 100" in shown("learn/mine", points=Points(glove=75))
    assert "instead of" not in shown("learn/mine", points=Points(sock=75), target=250)
    ending = shown("course/end/mine", points=Points(glove=75, sock=99), jack_clears_for_10=True)
    assert "follows the standard rules" in ending and "Sock: 99, instead of 200" in ending
    assert "A Jack on any lone card" in ending and "Glove: 75" not in ending


def test_a_marked_figure_in_a_teachers_step_is_the_tables(tmp_path):
    step = """Ask("a", task='To [500](#/table "target")?', answer=1, options=[1, 2])"""
    text = at_table(Rules(target=250), "mine", lessons=lesson_of(tmp_path, step)).text
    assert "To 250?" in text and "#/table" not in text


def test_a_target_gives_notice_only_where_it_changes_the_answer_or_the_words():
    rules = Rules(target=250)
    noticed = [
        f"{lesson.id}/{id}"
        for lesson in COURSE
        for id, step in lesson.contents.steps.items()
        if step.put_to(rules, lesson.contents.prose[id]).causes
    ]
    assert noticed == ["dealing/to-500", "dealing/tie"]
    assert "reach 250 points" in at_table(rules, STEPS[0]).text
    solve_step(visitor := at_table(rules, "full-deal/scoresheet"))
    assert "short of 250" in visitor.text and "500" not in read(visitor.page["blocks"])


def played_out(visitor):
    while not (table := _example(visitor)).finished:
        visitor.play(table.script[0]).wait()
    return read(visitor.page["blocks"])


def _example(visitor):
    page = visitor.wait().app.page
    return ExampleTable(visitor.visit, page.example, page.memo.trail, print)


@pytest.mark.parametrize("name", QUESTIONS)
def test_a_rulings_example_follows_the_tables_other_answers(name):
    rules = random_table(name, switches=0.5)
    rules = replace(rules, target=rules.target + 1000)
    visitor, endings = Visitor(f"table/{name}", stored=holding(rules=rules)), []
    for answer in ("answer-0", "answer-1"):
        shown = visitor.act(answer).app.page.example.rules
        assert replace(shown, **{name: getattr(rules, name)}) == rules
        played_out(visitor)
        endings.append(read(visitor.blocks("arena")[0]["said"]) + str(_example(visitor)._news()))
    assert endings[0] != endings[1]


def test_an_example_that_the_tables_points_would_empty_says_whose_it_uses():
    stored = holding(rules=Rules(points=Points(ten_of_diamonds=0)))
    visitor = Visitor("table/ten_of_diamonds_doubles", stored=stored).act("answer-1")
    assert "uses the standard points" in visitor.text and "+120" in played_out(visitor)
    assert "standard points" not in visitor.go("table/ace_high").text


def test_the_sandbox_names_a_rule_that_changes_only_the_stake():
    box = sandbox(["7C 7H 2C", "3C 4C 6S"], "5C 9D 5H 3S", STANDARD, "7C mitten", opening=True)
    assert "The stake would be 20 instead of 10." in box.text and "No house rule" not in box.text


def test_the_daily_puzzle_is_shared_only_with_the_same_rules():
    assert "wherever these rules are played" in Visitor("practice/daily").text
