"""Who is who in a class, however the results come."""

import csv
import io
import random
import textwrap
from dataclasses import replace
from itertools import permutations
from urllib.parse import quote

import pytest

from mitaine_tutor.classroom.checklist import Checklist, Task
from mitaine_tutor.classroom.hand_ins import CLASS, HandIns
from mitaine_tutor.classroom.intake import read_all
from mitaine_tutor.classroom.misses import misconception_name, misconceptions, most_missed
from mitaine_tutor.classroom.result import Answers, Result, Score
from mitaine_tutor.classroom.roster import MOST_LEARNERS, Roster, rename, take
from mitaine_tutor.classroom.table import Figures
from mitaine_tutor.explanation import LANGUAGES, Words
from mitaine_tutor.explanation.words import LOCALES
from mitaine_tutor.game import Problem
from mitaine_tutor.learner.answers import Answer, Diagnosed
from mitaine_tutor.store import codec
from mitaine_tutor.store.values import Contents
from tests.classroom.results import FIRST, SECOND, STEAL, export, link, result


def reopened(saved):
    texts = {value: codec.dumps(value.to_json(each)) for value, each in saved.tables.items()}
    return Contents({value: value.from_json(codec.parse(text)) for value, text in texts.items()})


def handed(*sources):
    """Through storage after each, as on the page."""
    saved = Contents()
    for source in sources:
        file = ("", source.write()) if isinstance(source, Result) else source
        results, problems, _ = read_all([file], {})
        assert problems == []
        take(saved, results)
        saved = reopened(saved)
    return saved


def class_of(*sources):
    return Roster.of(handed(*sources))


def stars(roster):
    return [(roster.labels[each.key], each.totals.stars) for each in roster.learners]


def test_the_best_of_all_hand_ins_counts_once_in_whatever_order_they_come():
    week = Checklist("0" * 8, "Week 1", "", (Task("lesson", "matching", 4, 4, 9),))
    first = result("Lea", day=1, checklists=(week,))
    second = result(day=8, stars={FIRST: 3, SECOND: 1})
    third = result(day=15, stars={FIRST: 3, SECOND: 3})
    as_link = result(day=15, stars=third.stars, abridged=True)
    sent_again = replace(third, when=third.when - 60)
    orders = random.Random(1).sample(
        [*permutations([first, second, third, as_link, sent_again])], 20
    )
    for order in orders:
        (learner,) = class_of(*order, order[0]).learners
        sent = next(each.when for each in order if each.stars == third.stars)
        assert learner.result == replace(third, when=sent, checklists=(week,))
        assert learner.whole.before.stars == second.stars
        assert learner.assignments({}) == {week.id: (1, 1)}  # which has left the learner's list


@pytest.mark.parametrize("way", [1, -1])
@pytest.mark.parametrize(("stars", "hand_ins"), [(3, 1), (2, 2)])
def test_within_an_hour_only_more_work_is_another_hand_in_even_in_one_drop(way, stars, hand_ins):
    earlier, later = replace(result(stars={FIRST: stars}), when=1000), replace(result(), when=1060)
    take(saved := Contents(), map(HandIns.of, [earlier, later][::way]))
    (learner,) = Roster.of(saved).learners
    assert learner.totals.stars == 3 and 1 + bool(learner.whole.before) == hand_ins


def test_two_learners_with_one_name_stay_apart_and_can_be_told_apart():
    saved = handed(
        result(id="b"), result("léa", "a", stars={}), result("Émile", "c"), result("Zoé", "d")
    )
    roster = Roster.of(saved)
    assert stars(roster) == [("Émile", 3), ("léa #aaaa", 0), ("Léa #bbbb", 3), ("Zoé", 3)]
    rename(saved, roster.find("a" * 12), "Léa B.")
    take(saved, [HandIns.of(result(day=2))])
    assert stars(Roster.of(reopened(saved)))[1:3] == [("Léa", 3), ("Léa B.", 3)]


ONE, TWO, OTHER = export({FIRST: 2}), export({FIRST: 2, SECOND: 3}), export({STEAL: 1})


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ([("a/Zoe\u0301.json", ONE), ("b/Zoé.json", ONE)], [("Zoé", 2)]),
        ([("Zoé.json", ONE), ("Zoé (1).json", TWO)], [("Zoé", 5)]),
        ([("Zoé.json", ONE), ("Zoé (1).json", OTHER)], [("Zoé", 2), ("Zoé (1)", 1)]),
        ([("Zoé.json", ONE), ("J. Roy.JSON.txt", ONE)], [("J. Roy", 2), ("Zoé", 2)]),
        ([("mitaine-progress.json", ONE)] * 2, [("mitaine-progress", 2)]),
        (
            [("mitaine-progress.json", ONE), ("mitaine-progress (1).json", TWO)],
            [("mitaine-progress", 2), ("mitaine-progress (1)", 5)],
        ),
    ],
)
def test_a_file_with_no_name_in_it_goes_by_its_file_name(files, expected):
    assert stars(class_of(*files)) == stars(class_of(*reversed(files))) == expected


def test_two_different_files_with_one_file_name_stay_apart():
    labels, counts = zip(*stars(class_of(("a/Zoé.json", ONE), ("b/Zoé.json", OTHER))), strict=True)
    assert sorted(counts) == [1, 2]
    assert len({*labels}) == 2 and all(label.startswith("Zoé #") for label in labels)


def test_links_are_found_in_a_conversation_and_a_broken_one_is_named():
    a, b, c, d, e = (link(result(name, name)) for name in "abcde")
    folded = "\r\n> ".join(["", a[:60], *textwrap.wrap(a[60:], 30, break_on_hyphens=False)])
    thread = f"On Monday:{folded}\r\nThanks\n[19:02] ({b}).\n{c}\nMine! {d[:-9]} ok?\n"
    thread += f"https://filter.example/?url={quote(e, safe='')}&data=1"
    for source in [("", thread), ("chat.txt", thread.encode("utf-16"))]:
        results, (problem,), _ = read_all([source], {})
        assert [each.name for each in results] == ["a", "b", "c", "e"]
        line = thread.count("\n")
        assert f"line {line}, after “Mine!”: This link is damaged" in Words().problem(problem)


def test_past_the_limits_a_class_is_refused_before_it_is_read():
    many = MOST_LEARNERS + 1
    for sources in ([("x", "{")] * many, [("", "#/class/add/x " * many)]):
        with pytest.raises(Problem, match="the limit is 1000"):
            read_all(sources, {})
    with pytest.raises(Problem, match="at most 1000 learners"):
        take(Contents(), (HandIns.of(Result(f"{number:012}")) for number in range(many)))


def test_a_class_of_more_than_a_megabyte_keeps_every_detail():
    chance = random.Random(0)
    results = [
        result(
            id=id,
            answers=Answers(puzzles={chance.randbytes(140).hex(): Answer(1) for _ in range(1000)}),
        )
        for id in "abcdef"
    ]
    take(saved := Contents(), map(HandIns.of, results))
    assert len(codec.dumps(CLASS.to_json(saved[CLASS]))) > 1_000_000
    assert [each.result for each in Roster.of(reopened(saved)).learners] == results


@pytest.mark.parametrize("separator", ",;")
def test_in_csv_a_name_is_never_a_formula(separator):
    names = ["=1+1", "+33", "-x", "@SUM(A1)", "a;=1+1", "b,=1+1", 'c "d"', "Éloïse"]
    roster = class_of(*(result(name, str(at)) for at, name in enumerate(names)))
    text = Figures.of(roster, ["matching"]).csv(separator)
    assert text.startswith(f"\ufefflearner{separator}steps{separator}")
    rows = list(csv.reader(io.StringIO(text), delimiter=separator))[1:]
    assert {row[0] for row in rows} == {*(f"'{name}" for name in names[:4]), *names[4:]}
    assert {tuple(row[1:]) for row in rows} == {("1", "3", "0", "0", "3")}
    for guessed in ",;":
        cells = [cell for row in csv.reader(io.StringIO(text), delimiter=guessed) for cell in row]
        assert not [cell for cell in cells if cell.startswith(tuple("=+-@"))]


def test_misses_and_misconceptions_are_ranked_by_learners():
    def slipped(times, **parts):
        mistakes = {name: Diagnosed(count, STEAL) for name, count in times.items()}
        return result(answers=Answers(**parts, mistakes=mistakes), tests={"t/t": Score(1, 2)})

    wrong = Answer(lost=1, said=("20",))
    results = [
        slipped({"forgot-ten/x": 9}, steps={STEAL: wrong, "t/t": wrong}, puzzles={"p": wrong}),
        slipped({"forgot-group/a": 1, "forgot-group/b": 1}, steps={STEAL: wrong}),
        slipped({"forgot-group/a": 1}, steps={STEAL: Answer(won=True)}, puzzles={"q": wrong}),
        result(stars={FIRST: 2}),
    ]
    missed = most_missed(results)
    assert [(e.key, len(e.answers), e.tried) for e in missed] == [(STEAL, 2, 3), (FIRST, 1, 4)]
    assert missed[0].usual(Words()) == ("20", 2)
    held = [each[:4] for each in misconceptions(results)]
    assert held == [("forgot-group", "a", 2, 3), ("forgot-ten", "x", 1, 9)]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_misconception_has_a_name_that_needs_no_cards(lang):
    catalogue = (LOCALES / "en" / "mistakes.ftl").read_text(encoding="utf-8").partition("\n## ")[2]
    names = [line.split(" = ")[0] for line in catalogue.splitlines() if " = " in line]
    assert len(names) > 30
    assert [name for name in names if misconception_name(Words(lang), name) == name] == []
    assert misconception_name(Words(lang), "new.one") == "new.one"
