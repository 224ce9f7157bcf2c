"""A teacher's room and its learners, on their pages."""

from mitaine_tutor.classroom.roster import Roster


def opened(network, **more):
    return network.visitor("class/room", **more).act("open", {"title": "Tuesdays"})


def code_on(visitor):
    (code,) = (each["text"] for each in visitor.blocks("text") if each["tone"] == "room-code")
    return code


def joined(network, code, name, **more):
    return network.visitor("room", **more).act("find", {"code": code}).act("join", {"name": name})


def evening(network, *names):
    teacher = opened(network)
    return teacher, *(joined(network, code_on(teacher), name) for name in names)


def stars_in_class(teacher):
    return {each.name: each.totals.stars for each in Roster.of(teacher.saved).learners}


def win_a_step(visitor):
    return visitor.go("learn/matching/first-match").play("8C").wait()
