"""A club's room: joining, set work and results."""

import json
from dataclasses import replace

import pytest

from mitaine_tutor.app import routes
from mitaine_tutor.classroom.assignment import OPENED, Assignment, Drill, set_work
from mitaine_tutor.classroom.result import Result
from mitaine_tutor.learner.stars import STARS
from mitaine_tutor.rooms.keys import taught_room
from mitaine_tutor.rooms.room import DAY
from tests.rooms.clubs import code_on, evening, joined, opened, stars_in_class, win_a_step
from tests.rooms.network import Network
from tests.store import gestures as do
from tests.visitor import Visitor, parts

WORK = Assignment("Week 1", lessons=("matching",))


def give(teacher, work=WORK):
    return teacher.do(lambda visit: set_work(visit.saved, work))


def member(network, teacher, name):
    return network.client().enter(taught_room(teacher.saved)[0]).do("join", name=name)


def kept(network, teacher):
    return network.keeping.read(taught_room(teacher.saved)[0]).state


@pytest.mark.parametrize(("lang", "told"), [("en", "teacher will see"), ("fr", "ton prof verra")])
def test_nothing_is_shared_before_the_learner_is_told_and_joins(lang, told):
    teacher = opened(network := Network(), lang=lang)
    lea = win_a_step(network.visitor("me", lang=lang)).go("room")
    assert told in lea.act("find", {"code": code_on(teacher)}).text
    assert stars_in_class(teacher) == {}
    lea.act("join", {"name": "<b>Léa</b>"})
    assert stars_in_class(teacher) == {"<b>Léa</b>": 3}
    assert "<b>Léa</b>" in teacher.go("class/room/code").text


def test_set_work_appears_and_the_class_shows_who_has_not_begun():
    teacher, lea, noe = evening(Network(), "Léa", "Noé")
    noe.go("course")
    give(give(teacher, replace(WORK, title="Old", due="2001-01-01")))
    assert [*lea.saved[OPENED]] == [*noe.saved[OPENED]] == [WORK.id] and "Week 1" in noe.text
    assert "need not send the link" in teacher.go(routes.ShareWork(WORK.encoded)).text
    assert "Not begun “Week 1”: Léa, Noé" in teacher.go("class").text
    win_a_step(lea)
    assert "Not begun “Week 1”: Noé" in teacher.text
    noe.go(f"work/do/{WORK.encoded}").act("remove").act("erase")
    assert not noe.reloaded().saved[OPENED], "what a learner removes stays removed"


def test_results_arrive_though_the_two_are_never_online_together(tmp_path):
    teacher, lea = evening(network := Network(tmp_path), "Léa")
    teacher.socket.drop()
    lea.socket.drop()
    win_a_step(lea).reloaded().socket.drop()
    network.restart()
    assert stars_in_class(teacher) == {"Léa": 0} and '"result":""' not in kept(network, teacher)
    assert stars_in_class(teacher.reloaded()) == {"Léa": 3}
    assert '"result":""' in kept(network, teacher), "the room holds only what is on its way"


def test_two_devices_of_a_learner_give_one_row_with_the_work_of_both():
    teacher, phone = evening(network := Network(), "Léa")
    laptop = do.imported(network.visitor("me"), do.exported(phone))
    teacher.socket.drop()
    win_a_step(phone)
    laptop.do(lambda visit: visit.saved.add(STARS, {"matching/discard": 2}))
    assert stars_in_class(teacher.reloaded()) == {"Léa": 5}


def test_a_backup_runs_the_room_and_gets_the_results_that_it_lacks():
    teacher, lea = evening(network := Network(), "Léa")
    backup = teacher.go("settings").act("export").downloads[-1]["text"]
    win_a_step(lea)
    teacher.socket.drop()
    restored = do.imported(network.visitor("me"), backup)
    assert stars_in_class(restored) == {"Léa": 3} and restored.go("class/room").offers("lock")


def test_the_room_keeps_a_result_that_the_teacher_could_not_save():
    teacher, lea = evening(network := Network(), "Léa")
    teacher.stored.full = True
    win_a_step(lea).socket.drop()
    assert '"result":""' not in kept(network, teacher)
    teacher.stored.full = False
    assert stars_in_class(teacher.reloaded()) == {"Léa": 3}


def test_learners_who_share_a_tablet_each_get_their_own_row():
    teacher, tablet = evening(Network(), "Léa")
    link = tablet.page["route"]
    win_a_step(tablet).go("work/hand-in").act("somebody-else", {"name": "Noé"})
    tablet.go(link).act("join", {"name": "Noé"})
    assert stars_in_class(teacher) == {"Léa": 3, "Noé": 0}


def test_nothing_is_sent_after_leaving_even_offline():
    teacher, lea, noe = evening(Network(), "Léa", "Noé")
    win_a_step(lea.act("leave").act("erase"))
    noe.socket.drop()
    assert "will be told" in noe.act("leave").act("erase").text
    assert "Noé" in teacher.text and "Léa" not in teacher.text
    noe = win_a_step(noe).reloaded()
    assert stars_in_class(teacher) == {"Léa": 0, "Noé": 0} and "Noé" not in teacher.text
    assert lea.page["rooms"] is noe.page["rooms"] is None


def test_the_teacher_removes_locks_and_closes():
    teacher, lea = evening(network := Network(), "Léa")
    (key,) = (e["act"] for e in parts(teacher.page) if e.get("label") == "Remove…")
    teacher.act(key).act("erase")
    assert "has removed you" in lea.text
    waiting = network.visitor(lea.page["route"])
    assert "locked" in waiting.text and not waiting.offers("join")
    assert (
        network.client().enter(taught_room(teacher.saved)[0]).ask("join", name="X") == "club.locked"
    )
    noe = joined(network, code_on(teacher.act("lock", False)), "Noé")
    assert waiting.offers("join")
    teacher.act("lock", True)
    assert not waiting.offers("join")
    win_a_step(lea)
    teacher.act("close-room").act("erase")
    assert stars_in_class(teacher) == {"Léa": 0, "Noé": 0} and teacher.offers("open")
    assert noe.go("me").page["rooms"] is None and network.keeping.count == 0


def plain(heard):
    return json.dumps([json.loads(each) for each in heard], ensure_ascii=False)


def test_a_learner_is_sent_nothing_of_another_and_cannot_run_the_room():
    teacher = opened(network := Network())
    spy = member(network, teacher, "Spy")
    onlooker = network.client().enter(spy.room)
    lea = win_a_step(joined(network, code_on(teacher), "Zélie"))
    teacher.go("class/show/matching/first-match").act("ask-room")
    lea.go(f"club/vote/{spy.room}").play("KS")
    desks = [json.loads(e).get("view", {}).get("desk") for e in teacher.socket.heard]
    results = {parcel[-1] for desk in desks if desk for parcel in desk["parcels"]} - {""}
    vote, name = r"\"KS\"", "Zélie"  # a vote is JSON inside JSON
    assert vote in plain(teacher.socket.heard) and name in plain(teacher.socket.heard)
    secrets = {*results, name, vote, *taught_room(teacher.saved)[1:], desks[-1]["people"][1][0]}
    assert len(results) == 2 and "KS" in desks[-1]["votes"][0]
    before = kept(network, teacher)
    facts = {"work": [], "digests": [], "locked": True, "member": "", "question": "", "number": 1}
    for client in (spy, onlooker):
        assert not [each for each in secrets if each in plain(client.heard)]
        for what in [
            "work",
            "taken",
            "recall",
            "lock",
            "remove",
            "ask",
            "reveal",
            "seat",
            "stop",
            "close",
        ]:
            assert client.ask(what, **facts) == "rooms.not-yours"
    assert onlooker.ask("result", device="0" * 12, result="AA") == "rooms.not-yours"
    assert onlooker.view["poll"] is None and kept(network, teacher) == before


def test_bad_results_harm_no_other_and_one_member_makes_one_row():
    teacher, lea = evening(network := Network(), "Léa")
    odd = member(network, teacher, "Odd").do("result", device="0" * 12, result="AAAA")
    assert "could not be added" in teacher.text
    assert odd.ask("result", device="0" * 12, result="A" * 70_000) == "rooms.too-large"
    for number in range(8):
        result = Result(f"{number:012}", f"Name {number}")
        odd.do("result", device=f"{number:012}", result=result.encoded)
    win_a_step(lea)
    assert stars_in_class(teacher) == {"Léa": 3, "Odd": 0}
    assert stars_in_class(teacher)["Léa"] == 3


def test_a_large_class_is_collected_in_several_goes():
    teacher = opened(network := Network())
    teacher.socket.drop()
    for number in range(60):
        result = Result(f"{number:012}", stars={"matching/discard": 1}).encoded
        member(network, teacher, f"N{number}").do("result", device="0" * 12, result=result)
    assert sum(stars_in_class(teacher.reloaded()).values()) == 60


def test_with_no_service_there_are_no_doors_to_it():
    online = {"device", "class/room", "room"}
    for route in ("me", "class"):
        assert not online & {each.get("route") for each in parts(Visitor(route).page["blocks"])}
    assert online <= {each.get("route") for each in parts(Network().visitor("me").page["blocks"])}


def test_a_teacher_whose_room_has_expired_is_told_so():
    teacher, _ = evening(network := Network(), "Léa")
    assert "unused for too long" not in teacher.text
    network.now += 121 * DAY
    network.service.tidy()
    network.carry()
    assert "unused for too long" in teacher.text and teacher.offers("open")


def test_only_work_that_the_room_did_not_set_asks_to_be_handed_in():
    teacher, lea = evening(Network(), "Léa")
    work = Assignment("Week 2", drills=(Drill(size=3),))
    other = replace(work, title="From elsewhere")
    give(teacher, work)
    for each, said in [(work, "go to your teacher by themselves"), (other, "Now hand it in")]:
        do.drill(lea.go(do.link(each)), each, True, True, True)
        assert said in lea.go(do.link(each)).text
