"""Continue on another device."""

import json

import pytest

from mitaine_tutor.game import Rules
from mitaine_tutor.game.records.packing import packed, unpacked
from mitaine_tutor.learner.stars import STARS
from mitaine_tutor.rooms.keys import TAUGHT
from tests.rooms.clubs import code_on, evening, win_a_step
from tests.rooms.network import Network


def with_star(visitor, step):
    return visitor.do(lambda visit: visit.saved.add(STARS, {step: 3})).go("device")


def pair(network):
    phone = with_star(network.visitor("me"), "matching/a").act("show-code")
    return phone, with_star(network.visitor("me"), "matching/b")


def test_work_merges_on_both_and_the_server_then_holds_nothing():
    phone, laptop = pair(network := Network())
    laptop.act("find", {"code": code_on(phone).lower()})
    assert set(laptop.saved[STARS]) == {"matching/b"}, "nothing moves before the tap"
    laptop = laptop.reloaded().act("merge").act("mine")
    assert set(phone.saved[STARS]) == set(laptop.saved[STARS]) == {"matching/a", "matching/b"}
    assert all("is merged" in each.text for each in (phone, laptop, phone.reloaded()))
    assert network.keeping.count == 0


def test_another_learner_of_the_second_device_keeps_their_work_to_themselves():
    phone, tablet = pair(Network())
    tablet.go(phone.page["route"]).act("merge").act("other")
    assert set(phone.saved[STARS]) == set(tablet.saved[STARS]) == {"matching/a"}
    assert len(tablet.visit.profiles) == 2 and "is merged" in phone.text


def test_its_questions_speak_of_a_device_and_not_of_a_file():
    network = Network()
    phone = with_star(network.visitor("me").choose(rules=Rules(ace_high=True)), "matching/a")
    laptop = with_star(network.visitor("me"), "matching/b").go(phone.act("show-code").page["route"])
    for key in ("merge", "mine"):
        asked = laptop.act(key).page["dialog"]["label"]
        assert "device" in asked and "file" not in asked
    assert laptop.act("file").visit.settings.rules.ace_high


def test_a_code_works_once_and_for_ten_minutes():
    phone, laptop = pair(network := Network())
    code, link = code_on(phone), phone.page["route"]
    onlooker = network.client().enter(link.split("/")[1])
    laptop.act("find", {"code": code})
    late = network.visitor("device").act("find", {"code": code})
    assert "Nothing is open" in late.text and "has been used" in late.go(link).text
    assert onlooker.ask("claim") == "transfer.used"
    assert onlooker.ask("answer", work="AAAA") == "rooms.not-yours"
    assert max(map(len, onlooker.heard)) < 300
    code = code_on(phone.go("device").act("show-code"))
    network.now += 601
    assert "Nothing is open" in laptop.go("device").act("find", {"code": code}).text
    network.service.tidy()
    network.carry()
    assert "its time is up" in phone.text


def test_the_first_device_gets_the_work_after_a_lost_line():
    phone, laptop = pair(Network())
    phone.socket.drop()
    laptop.go(phone.page["route"]).act("merge").act("mine")
    assert len(phone.reloaded().saved[STARS]) == 2


def test_neither_a_class_nor_its_key_travels_either_way():
    teacher, lea = evening(network := Network(), "Léa")
    win_a_step(lea)
    (membership,) = teacher.saved[TAUGHT].values()
    thief = network.client().enter(teacher.go("device").act("show-code").page["route"][7:])
    sent = unpacked(thief.do("claim").view["work"], 10**6).decode()
    assert json.loads(sent)["kind"] == "learner"
    assert membership.key not in sent and '"class"' not in sent and '"collected"' not in sent
    thief.room = lea.go("device").act("show-code").page["route"][7:]
    teacher.go("settings").act("export")
    thief.do("claim").do("answer", work=packed(teacher.downloads[-1]["text"]))
    assert lea.act("merge").page["problem"] and not lea.saved[TAUGHT]


@pytest.mark.parametrize("work", ["AAAA", packed("[]"), packed("0" * 50_000_000)], ids=len)
def test_what_is_no_export_is_refused_in_words(work):
    network = Network()
    room = network.client().open("transfer", work=work).room
    visitor = network.visitor(f"device/{room}").act("merge")
    assert visitor.page["problem"] and not visitor.saved[STARS]
