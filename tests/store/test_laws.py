"""Every declared value merges by the laws, over histories made by real gestures on two devices."""

import importlib
import itertools
import json
import pkgutil
import random
from dataclasses import replace
from functools import cache

import pytest

import mitaine_tutor
from mitaine_tutor import bot
from mitaine_tutor.app import routes
from mitaine_tutor.app.stored import VALUES
from mitaine_tutor.classroom.checklist import DRILLED
from mitaine_tutor.classroom.hand_ins import CLASS
from mitaine_tutor.classroom.roster import Roster
from mitaine_tutor.explanation import LANGUAGES, Words
from mitaine_tutor.game import Game, Rules
from mitaine_tutor.learner.answers import ANSWERS, summed
from mitaine_tutor.learner.archive import claim
from mitaine_tutor.learner.games import GAMES, REFEREED, Playing, keep_played
from mitaine_tutor.learner.history import History
from mitaine_tutor.learner.seated_game import Player, SeatedGame
from mitaine_tutor.learner.sittings import SITTINGS
from mitaine_tutor.learner.stars import STARS
from mitaine_tutor.store import codec
from mitaine_tutor.store.values import Contents, Value
from tests import cases
from tests.released import text_of
from tests.rooms.clubs import code_on, joined
from tests.rooms.network import Network
from tests.solving import asking_of, solve_step
from tests.store import gestures as do
from tests.visitor import Browser, Visitor

STEPS = [do.FIRST, "learn/matching/top-card", "learn/clearing/lone-card"]
RELEASED = json.loads(text_of("d5a5dff/tablet.json"))
DECISIONS = [each.id for each in cases.of_ask("decide")[:6:2]]
WORKS = [do.WEEK, replace(do.WEEK, title="Week 2", same=False)]


def study(visitor, chance):
    visitor.go(route := chance.choice(STEPS))
    if chance.random() < 0.5:
        visitor.act("hint")
    if route == do.FIRST and chance.random() < 0.5:
        do.miss(visitor)
    else:
        do.win(visitor, route)


def practise(visitor, chance):
    place = chance.choice(["theme/name", "theme/name", "streak", "daily/2026-03-03", "retry"])
    if visitor.go(f"practice/{place}").app.page.question:
        do.answer(visitor, chance.random() < 0.6)


def decide(visitor, chance):
    do.answer(visitor.go(f"practice/puzzle/{chance.choice(DECISIONS)}"), chance.random() < 0.6)


def sit(visitor, chance):
    if asking_of(visitor.go("course/checkpoint/basics")).verdict:
        visitor.act("retry")
    do.answer_in_test(visitor, chance.random() < 0.6)


def work(visitor, chance):
    visitor.go(do.link(chosen := chance.choice(WORKS)))
    do.answer(visitor.go(routes.SetPuzzle(chosen.id, 1)), chance.random() < 0.6)
    if chance.random() < 0.2:
        visitor.go(do.link(chosen)).act("remove").act("erase")


def follow_up(visitor, chance):
    visitor.go(do.link(again := replace(do.WEEK, again=("matching",))))
    visitor.go(routes.SetLesson(again.id, "matching", "first-match"))
    if chance.random() < 0.5:
        visitor.act("hint")
    solve_step(visitor)


def play(visitor, chance):
    if chance.random() < 0.2:
        visitor.go("play/new").act("start")
    do.play_a_card(visitor, chance.randrange(6)).act("unseen", chance.random() < 0.5)
    if chance.random() < 0.3:
        visitor.act("undo")


def review(visitor, chance):
    """One short deal among people, of which the learner then says who they were."""
    game = SeatedGame(Game.start(2, chance.randrange(99), Rules(target=10, win_at_once=True)), "")
    while not game.ended:
        game = game.at(game.position.play(bot("club").choose(game.position.view())))
    game, player = game.among([Player(), Player()]), chance.randrange(2)
    visitor.do(
        lambda visit: claim(
            visit.saved, keep_played(visit.saved, None, game, True, Playing()), player
        )
    )
    visitor.go("games").wait(idle=True)


def return_to_mistakes(visitor, chance):
    """Those of one short deal, in which the learner always played their first card."""
    game = SeatedGame(Game.start(2, 3, Rules(target=50, win_at_once=True)), "club")
    while not game.ended:
        game = game.at(game.position.play((game.view.legal_moves() or [game.reply()])[0]))
    visitor.do(lambda visit: keep_played(visit.saved, None, game, True, Playing()))
    if visitor.go("practice/mistakes").wait(idle=True).app.page.question:
        do.answer(visitor, chance.random() < 0.6)


def referee(visitor, chance):
    if visitor.go("referee").app.page.book.game is None:
        visitor.act("names", {"name-0": "A", "name-1": "B"})
    visitor.play(chance.choice(visitor.blocks("table")[0]["unseen"]))


def set_up(visitor, chance):
    if visitor.go("sandbox").offers("edit"):
        visitor.act("edit")
    visitor.act("deck", chance.choice(["2H", "3H", "4H"]))


def choose(visitor, chance):
    if chance.random() < 0.5:
        visitor.go("settings").act("theme", chance.choice("12"))
    else:
        visitor.go("table/ace_high").act(f"answer-{chance.choice('01')}").act("agree")


def teach(visitor, chance):
    """Its class is made of the hand-ins of the devices themselves, under two names."""
    visitor.go("work/hand-in").act("sign", {"name": chance.choice(["Léa", "Léa B."])})
    if visitor.page["dialog"]:
        visitor.act("same")
    do.collected(visitor, visitor.act("save").downloads[-1]["text"], text_of("progress.json"))
    one, other, *_ = Roster.of(visitor.saved).learners * 2
    visitor.go(routes.ClassLearner(one.key)).act("alias", {"alias": chance.choice("XYZ")})
    visitor.act("separate" if one is other else f"join-{other.key}")
    do.set_work(visitor, chance.choice("AB"))


def sit_down(visitor, chance):
    if chance.random() < 0.5:
        visitor.go("room/new").act("close-table").act("erase")
    else:
        visitor.go("room/new")


def hold_a_club(visitor, chance):
    if visitor.go("class/room").offers("open"):
        visitor.act("open", {"title": ""})
    learner = joined(visitor.network, code_on(visitor), chance.choice(["Léa", "Noé"]))
    learner.socket.drop()
    if chance.random() < 0.5:
        visitor.act("close-room").act("erase")


GESTURES = [
    hold_a_club,
    sit_down,
    study,
    decide,
    practise,
    practise,
    sit,
    work,
    follow_up,
    play,
    review,
    return_to_mistakes,
    referee,
    set_up,
    choose,
    teach,
]


@cache
def history(seed):
    """What two devices held along the way. Now and then one imports the other, or is reset."""
    chance, seen = random.Random(seed), []
    network = Network()
    own = {name: text for name, text in RELEASED.items() if "/" not in name}
    old = {name: text for name, text in own.items() if name not in ("profiles", "play")}
    devices = [
        Visitor("course", stored=Browser(old if seed % 2 else None, small=0), network=network)
    ]
    devices.append(do.imported(network.visitor("course"), do.exported(devices[0])))
    for at, gesture in enumerate(2 * chance.sample(GESTURES, len(GESTURES))):
        for device in devices:
            gesture(device, chance)
        one, other = chance.sample(devices, 2)
        if at % 3 == 2:
            seen += [each.saved.copy(VALUES) for each in devices]
            if at == 11:
                do.reset(one)
            elif chance.random() < 0.5:
                do.imported(one, do.exported(other))
                while one.page["dialog"]:
                    one.act("file")
    return seen


def merged(*copies):
    contents = Contents()
    for each in copies:
        contents.add_all(each)
    return contents


def states(value):
    return [each.copy([value]) for seed in (0, 1) for each in history(seed)]


@pytest.mark.parametrize("value", VALUES, ids=lambda value: value.name)
def test_a_merge_is_idempotent_commutative_and_associative(value):
    found = states(value)
    assert any(each[value] for each in found), "no gesture here changes this value"
    for a in found:
        assert merged(a, a) == a
    for a, b in itertools.combinations(found, 2):
        assert merged(a, b) == merged(b, a)
        assert merged(a, b)[value].keys() == a[value].keys() | b[value].keys()
    chance = random.Random(0)
    for a, b, c in (chance.sample(found, 3) for _ in range(60)):
        assert merged(merged(a, b), c) == merged(a, merged(b, c))


@pytest.mark.parametrize("value", VALUES, ids=lambda value: value.name)
def test_a_value_is_read_as_it_was_written(value):
    for each in states(value):
        assert value.from_json(codec.parse(codec.dumps(value.to_json(each[value])))) == each[value]


@pytest.mark.parametrize("seed", [0, 1])
def test_nothing_earned_is_missing_from_a_merge(seed):
    for a, b in itertools.permutations(history(seed), 2):
        both = merged(a, b)
        assert all(both[STARS][step] >= stars for step, stars in a[STARS].items())
        before, after = History.of(a), History.of(both)
        assert after.total.tried >= before.total.tried and after.best_streak >= before.best_streak
        for key, tries in a[ANSWERS].items():
            assert both[ANSWERS][key][0].when <= tries[0].when
            assert summed(both[ANSWERS][key]).won >= summed(tries).won
        assert all(both[DRILLED][key].when <= each.when for key, each in a[DRILLED].items())
        assert all(len(both[SITTINGS][k].answers) >= len(e.answers) for k, e in a[SITTINGS].items())
        for value in (GAMES, REFEREED):
            for id, copies in a[value].items():
                for copy in copies:
                    assert any(each == copy or each.follows(copy) for each in both[value][id])
        for key, kept in a[CLASS].items():
            best = both[CLASS][key].best
            assert all(best.stars[step] >= stars for step, stars in kept.best.stars.items())
            assert best.puzzles_tried >= kept.best.puzzles_tried


def test_every_value_that_is_declared_is_in_the_one_list_and_can_be_named():
    layers = ("store", "learner", "classroom", "rooms", "app")
    found = {
        value
        for module in pkgutil.walk_packages(mitaine_tutor.__path__, "mitaine_tutor.")
        if module.name.split(".")[1] in layers
        for value in vars(importlib.import_module(module.name)).values()
        if isinstance(value, Value)
    }
    assert {value for value in found if value.scope != "device"} == set(VALUES)
    assert len({value.name for value in found}) == len(found)
    for value, lang in itertools.product(found, LANGUAGES):
        assert Words(lang).has(f"store.about-{value.about}", count=2)
