"""What people do on the site, as the browser's own messages."""

from base64 import b64encode

from mitaine_tutor.app import routes
from mitaine_tutor.app.stored import VALUES
from mitaine_tutor.classroom.assignment import Assignment, Drill
from tests.solving import asking_of, gesture, solve_step

WEEK = Assignment("Week 1", "", ("matching",), (), (Drill("name", 1, 3),), seed=7)
FIRST = "learn/matching/first-match"


def link(work):
    return routes.Checklist(work.encoded)


def everything(visitor):
    return {value.name: dict(visitor.saved[value]) for value in VALUES if visitor.saved[value]}


def win(visitor, route=FIRST):
    solve_step(visitor.go(route))
    return visitor


def miss(visitor):
    """Loses the step on screen, which is played with cards."""
    step = visitor.app.page.step
    wrong = next(m for m in step.start.legal_moves() if not step.winnable(step.start.play(m)))
    return visitor.play(wrong).wait()


def answer(visitor, right):
    """The puzzle on screen."""
    if right:
        solve_step(visitor)
        return visitor
    return visitor.act("solution")


def drill(visitor, work, *results):
    for at, right in enumerate(results, 1):
        answer(visitor.go(routes.SetPuzzle(work.id, 1, at)), right)
    return visitor


def answer_in_test(visitor, right):
    """A wrong answer is a real one, or else a right one where the form has no quick miss."""
    while not (current := asking_of(visitor.wait()).current).verdict:
        key, value = gesture(current)
        if not right and key.startswith("answer-"):
            wrong = [at for at, e in enumerate(current.choices) if not current.question.accepts(e)]
            key = f"answer-{wrong[0]}"
        elif not right and key == "points":
            value = dict.fromkeys(value, "7")
        visitor.act(key, value)
    return visitor.act("next-question")


def exported(visitor, key="export"):
    return visitor.go("settings").act(key).downloads[-1]["text"]


def imported(visitor, file, *answers):
    visitor.go("settings").act("import", b64encode(file.encode()).decode())
    for key in answers:
        visitor.act(key)
    assert not visitor.page["problem"], visitor.page["problem"]
    return visitor


def reset(visitor):
    return visitor.go("settings").act("reset").act("erase")


def handed_in(visitor, name, *answers):
    visitor.go("work/hand-in").act("sign", {"name": name})
    for key in answers:
        visitor.act(key)
    return visitor.act("save").downloads[-1]["text"]


def collected(teacher, *files):
    sent = [[f"{at}.json", b64encode(file.encode()).decode()] for at, file in enumerate(files)]
    return teacher.go("class").act("files", sent)


def set_work(teacher, title="Week 1"):
    teacher.go("work/set").act("lessons-matching", True).act("add")
    return teacher.act("make", {"title": title, "due": ""}).app.page.work


def shared(visitor, own="Léa", other="Noé"):
    return visitor.go("learners").act("share", {"own": own, "new": other})


def play_a_card(visitor, which=0):
    visitor.go("play").wait()
    moves = visitor.app.page.game.view.legal_moves()
    return visitor.play(moves[which % len(moves)]).wait()


def asked(visitor):
    """The question on screen, with its list."""
    dialog = visitor.page["dialog"]
    lines = [each for each in dialog["children"] if each and each["type"] == "items"]
    return [dialog["label"], *(line["text"] for each in lines for line in each["children"])]
