"""Lessons and tests never mark a learner wrong for following their own table."""

import pytest

import mitaine_widgets
from mitaine_tutor import Points, Position, Rules
from mitaine_tutor.course import Ask, Course, Cut, Exam, Guided, Play, Step, Tally, goal
from mitaine_tutor.course.checking import findings
from mitaine_tutor.course.exam import EXAMINED, question_on
from mitaine_tutor.course.other_cards import with_other_cards
from mitaine_tutor.explanation import Words
from mitaine_tutor.game import HOUSE_RULES, Problem
from mitaine_tutor.puzzles.contrast import replayed
from tests.course.notebooks import save
from tests.holding import history_of, holding
from tests.solving import asking_of, gesture, solve_step, won
from tests.visitor import LESSONS, Visitor

EN = Words()
RICH = Rules(points=Points(25, 75, 400, 35, 175, 600, 15))
EVERYTHING = Rules(**dict.fromkeys(HOUSE_RULES, True), target=1000, points=RICH.points)
TABLES = {
    **{rule: Rules(**{rule: True}) for rule in HOUSE_RULES},
    "short": Rules(target=200),
    "rich": RICH,
    "zeros": Rules(points=Points(*[0] * 7)),
    "huge": Rules(points=Points(*[10_000] * 7)),
    "everything": EVERYTHING,
}
STEPS = [f"{lesson.id}/{id}" for lesson in Course(LESSONS).lessons() for id in lesson.step_ids]


def at_table(rules, step, lang="en", lessons=LESSONS):
    stored = holding(rules=rules)
    return Visitor(f"learn/{step}", lang, stored, lessons).wait()


def pick(visitor, label):
    (option,) = (each for each in visitor.blocks("button") if each["label"] == label)
    return visitor.act(option["act"]).wait()


def stars(visitor, step):
    return visitor.visit.progress.stars(*step.split("/"))


def lesson_of(folder, step):
    imports = "from mitaine_widgets import *\nfrom mitaine_tutor import Points, Rules"
    save(folder / "mine.ipynb", [("python", imports), ("python", step)])
    return folder


@pytest.mark.parametrize(
    ("table", "step", "label", "standard"),
    [
        ("last_taker_gets_leftovers", "ten-of-diamonds/left-behind", "You, for 50", "Nobody"),
        ("ten_of_diamonds_doubles", "ten-of-diamonds/never-doubled", "120", "70"),
        ("opening_groups_score", "jacks/opening-jack", "The 50", "Both"),
        ("win_at_once", "dealing/to-500", "Winner: Opponent", "Winner: You"),
        ("everything", "dealing/to-500", "No winner yet: deal again", "Winner: You"),
        ("rich", "jacks/double-jacks", "350", "300"),
        ("rich", "clearing/your-lead", "Opponent, for 25", "Opponent, for 10"),
    ],
)
def test_both_answers_are_offered_and_accepted(table, step, label, standard):
    own = pick(at_table(TABLES[table], step), label)
    assert "Right at your table" in own.text and stars(own, step) == 3
    assert f"Under the standard rules, the answer is “{standard}”" in own.text
    assert won(own.reloaded())
    by_the_book = pick(at_table(TABLES[table], step), standard)
    assert won(by_the_book) and f"At your table, the answer is “{label}”" in by_the_book.text


def test_an_answer_that_is_right_at_neither_table_is_still_wrong():
    visitor = pick(at_table(RICH, "jacks/double-jacks"), "150")
    assert "Not this time" in visitor.text and visitor.app.page.memo.lost == 1
    assert list(asking_of(visitor).choices) == [0, 150, 200, 300, 350]


def test_the_notice_names_only_the_rules_that_bear_on_the_step():
    assert "#/table" not in at_table(EVERYTHING, "matching/top-card").text
    assert "#/table" not in at_table(Rules(), "jacks/lone-card").text
    assert "#/table" not in at_table(Rules(points=Points(sock=1)), "jacks/lone-card").text
    text = at_table(EVERYTHING, "jacks/lone-card").text
    assert "#/table/jack_clears_for_10" in text and "#/table/points" in text
    assert "#/table/ace_high" not in text and "Mitten: 25, instead of 10" in text
    assert "#/table/points" in at_table(RICH, "real-table/void-call").text  # in its words


def test_a_move_that_scores_only_at_the_learners_table_wins():
    visitor = at_table(TABLES["jack_clears_for_10"], "jacks/lone-card")
    jack = next(card for card in visitor.app.page.step.start.hands[0] if card.rank == "J")
    assert won(visitor.play(jack).wait()) and "would score 0, not 10" in visitor.text
    assert won(at_table(Rules(), "jacks/lone-card").play(jack).wait()) is False


def test_a_lesson_says_what_the_learners_table_would_score():
    solve_step(visitor := at_table(RICH, "clearing/lone-card"))
    assert "would score 25, not 10" in visitor.text


def test_a_call_that_only_the_learners_table_allows_is_played(tmp_path):
    step = """Play("over", task="Steal.", hands=["JC JH 2C 3C", "AC AH 4C 5C"],
        first=["JC mitten"], seat=1, goal=goal.take() | goal.make("discard", "outrank"))"""
    visitor = at_table(TABLES["ace_high"], "mine", lessons=lesson_of(tmp_path, step))
    assert won(visitor.play("AC mitten").wait()) and "would be refused" in visitor.text


def test_a_step_that_cannot_be_done_at_the_table_costs_nothing():
    step = "partners/collect"
    visitor = at_table(TABLES["partner_cannot_outrank"], step).play("KC").wait()
    assert "does not count as a miss" in visitor.text and "Not this time" not in visitor.text
    assert not history_of(visitor).failed
    solve_step(visitor.act("retry"))
    assert stars(visitor, step) == 3 and "would be refused" in visitor.text


def test_a_plain_answer_that_rests_on_a_changed_rule_costs_nothing(tmp_path):
    step = 'Ask("a", task="To win?", answer=500, options=[500, 1000], mentions=["target"])'
    for target, lost in ((1000, 0), (500, 1)):
        visitor = at_table(Rules(target=target), "mine", lessons=lesson_of(tmp_path, step))
        assert pick(visitor, "1000").app.page.memo.lost == lost


def test_a_take_worth_nothing_is_laid_out_with_no_marker():
    assert won(at_table(TABLES["zeros"], "markers/glove").act("check"))
    assert "Keep at least one card" in at_table(RICH, "markers/glove").act("check").text


def test_a_change_of_rules_starts_the_try_again():
    visitor = pick(at_table(RICH, "jacks/double-jacks"), "350")
    visitor.choose(rules=Rules())
    assert won(visitor.send("go", route=visitor.page["route"], memo=visitor.page["memo"])) is None


def test_every_kind_of_step_takes_rules():
    kinds = [vars(mitaine_widgets)[name] for name in mitaine_widgets.__all__]
    steps = [kind for kind in kinds if isinstance(kind, type) and issubclass(kind, Step)]
    assert {kind.__name__ for kind in steps} == {*KINDS, "Varied"}  # whose steps have their own
    assert Cut("c", task="?", cards="AS JD", rules=Rules(ace_high=True)).right == 0
    assert Tally("t", task="?", deals=[(600, 0), (0, 100)], rules=Rules(target=1000)).right is None
    dealt = Position.setup(["8C 9C", "2D 9D"], "8D").play("8C")
    total = Ask(
        "a", task="?", deal=dealt, answer=lambda at: at.scores[0], options=[25, 10], rules=RICH
    )
    assert total.right == 25
    with pytest.raises(Problem, match="rules must be a Rules"):
        Exam("e", task="?", rules={"target": 1000})


KINDS = {
    "Play": 'hands=["JC 4H", "2D 9S"], pile="6D", turns=1, goal=goal.score(25)',
    "Predict": 'hands=["JC", "2D"], pile="6D", moves=["JC"], mistakes={(0, 0): "No."}',
    "Exercise": "widget=CardPicker(), check=bool, answer='8C'",
    "Ask": "answer=1000, options=[500, 1000]",
    "Guided": 'hands=["JC", "2D"], pile="6D", moves=["JC"], cues=["Clear."]',
    "Deal": "players=2",
    "Cut": 'cards="AS JD"',
    "Tally": "deals=[(600, 100)]",
    "LayOut": 'hands=["JC", "2D"], pile="6D", first=["JC"]',
    "AddUp": 'hands=["JC 10D", "2D 3D"], pile="6D", first=["JC", "2D", "10D", "3D"]',
    "Pose": 'ask="count", hands=["JC", "2D"], pile="6D", first=["JC"]',
    "Exam": "misses=0",
}


@pytest.mark.parametrize("kind", [*[*KINDS][:-1], pytest.param("Exam", marks=pytest.mark.matrix)])
def test_each_kind_with_rules_of_its_own_is_checked_and_played(tmp_path, kind):
    step = f'{kind}("s", task="Go.", {KINDS[kind]}, rules={EVERYTHING!r})'
    (lesson,) = Course(lesson_of(tmp_path, step)).lessons()
    assert not any(each.fault for each in findings(lesson, [lesson], bool))
    visitor = at_table(Rules(), "mine", lessons=tmp_path)
    assert "1000, instead of 500" in visitor.text and solve_step(visitor)
    assert kind != "AddUp" or asking_of(visitor).question.answer == 25 + 15


def test_a_steps_own_rules_are_named_and_not_waived(tmp_path):
    step = 'Tally("t", task="Won?", deals=[(600, 100)], rules=Rules(target=1000))'
    visitor = at_table(Rules(), "mine", lessons=lesson_of(tmp_path, step))
    assert "1000, instead of 500" in visitor.text
    assert won(pick(visitor, "Winner: You")) is False
    assert won(pick(visitor.act("retry"), "No winner yet: deal again"))
    assert "#/table" not in at_table(Rules(target=1000), "mine", lessons=tmp_path).text


def test_a_test_with_rules_of_its_own_asks_every_question_under_them(tmp_path):
    step = 'Exam("e", task="Go.", rules=Rules(target=1000))'
    visitor = at_table(RICH, "mine", lessons=lesson_of(tmp_path, step))
    assert asking_of(visitor).current.question.in_force == Rules(target=1000)
    assert visitor.app.page.rules_shown() == Rules(target=1000)


def test_with_win_at_once_a_scoresheet_must_say_who_was_first():
    at_once = {"task": "?", "rules": Rules(win_at_once=True)}
    assert Tally("t", deals=[(570, 530)], reached_first=1, **at_once).right == 1
    with pytest.raises(Problem, match="Say which with reached_first"):
        Tally("t", deals=[(570, 530)], **at_once)
    with pytest.raises(Problem, match="at least 500"):
        Tally("t", deals=[(570, 30)], reached_first=1, **at_once)
    with pytest.raises(Problem, match="already won after deal 1"):
        Tally("t", deals=[(500, 500), (10, 0)], **at_once)


def test_retry_deals_other_cards_under_the_steps_rules():
    rules = Rules(jack_clears_for_10=True, points=Points(mitten=25))
    hands = ["JC 4H", "2D 9S"]
    step = Play("p", task="Go.", hands=hands, pile="6D", turns=1, goal=goal.score(25), rules=rules)
    again = with_other_cards(step, 1).step
    assert again.start.hands != step.start.hands and again.start.judge("JC").points == 25


def test_the_leftovers_count_toward_a_goal():
    rules, hands = Rules(last_taker_gets_leftovers=True), ["8C 10D", "2D 9S"]
    Play("p", task="Go.", hands=hands, pile="3C 8D", goal=goal.score(50), rules=rules).check()


def test_check_warns_of_a_step_that_the_clubs_table_cannot_do(tmp_path):
    step = 'Play("p", task="Go.", hands=["8C", "2D"], pile="8D", goal=goal.score(10))'
    (lesson,) = Course(lesson_of(tmp_path, step)).lessons()

    def warned(mitten):
        found = findings(lesson, [lesson], bool, rules=Rules(points=Points(mitten)))
        return [each.fault for each in found if "club’s rules (mitten)" in EN.problem(each.problem)]

    assert (warned(5), warned(20)) == ([False], [])


def test_a_checkpoint_is_posed_under_the_learners_rules():
    visitor = at_table(EVERYTHING, "matching").go("course/checkpoint/basics")
    assert asking_of(visitor).current.question.in_force == EVERYTHING
    assert "#/table" not in visitor.text and solve_step(visitor)


@pytest.mark.parametrize("target", [1, 7, 250, 1000, 10**6])
@pytest.mark.parametrize("at_once", [False, True])
def test_the_tests_scoresheet_ends_near_the_tables_target(target, at_once):
    (rule,) = (rule for rule in EXAMINED if rule.name == "game")
    rules = Rules(target=target, win_at_once=at_once)
    sheets = [question_on(rule, seed, frozenset(), rules) for seed in range(30)]
    assert {sheet.right for sheet in sheets} == {0, 1, None}


def follow_own_table(visitor):
    """Play as only the learner's table would, wherever it has a right move or answer."""
    contrast = asking_of(visitor).contrast
    twin = contrast.twin
    for _ in range(100):
        if (asking := asking_of(visitor.wait())).verdict:
            return asking
        if twin.form == "cards" and twin is not contrast.question and not isinstance(twin, Guided):
            line, refusal = replayed(asking.played, twin.in_force)
            tried = (
                [] if refusal else [m for m in line[-1].legal_moves() if twin.calls or not m.call]
            )
            right = [m for m in tried if twin.on_track([*line, line[-1].play(m)])]
            visitor.play((right or asking.played[-1].legal_moves())[-1])
        else:
            own = twin.form != "pick" or not contrast.question.accepts(
                twin.right
            )  # near odds are one
            visitor.act(*gesture(asking.changed(own=own)))
    raise AssertionError("the question never ends")


def sweep(table, step, lang):
    rules = TABLES[table]
    solve_step(at_table(rules, step, lang))
    visitor = at_table(rules, step, lang)
    contrast = asking_of(visitor).contrast
    told = "#/table" in visitor.text
    if contrast.question.form == "test":
        return
    assert told == bool(contrast.causes) and (told or contrast.twin)
    if contrast.twin:
        asking = follow_own_table(visitor)
        assert asking.verdict.right or (asking.excused and told)
        assert told or not asking.attempt.own


@pytest.mark.parametrize("step", STEPS[5::30])
def test_a_sample_of_steps_is_fair_under_every_rule_at_once(step):
    sweep("everything", step, "fr")


@pytest.mark.matrix
@pytest.mark.parametrize("step", STEPS)
@pytest.mark.parametrize("table", TABLES)
def test_every_step_is_fair_at_every_table(table, step):
    sweep(table, step, ("en", "fr")[len(table + step) % 2])
