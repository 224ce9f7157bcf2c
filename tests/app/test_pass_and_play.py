"""Several people round one device, driven by the browser's own messages."""

import random
import re
from base64 import b64encode
from dataclasses import replace

import pytest

from mitaine_tutor.app.pages.play.review import route_of
from mitaine_tutor.bots.coach import advice, hint
from mitaine_tutor.explanation import Words
from mitaine_tutor.game import STANDARD, Game, Position, in_order
from mitaine_tutor.game.records import read_record
from mitaine_tutor.learner.seated_game import Assistance, Player, SeatedGame
from tests.app.test_play import (
    after,
    careless,
    coach_says,
    costly,
    describe,
    few_samples,  # noqa: F401
    game_of,
    linked,
    played,
    seated,
)
from tests.holding import games_of, holding
from tests.visitor import Visitor, parts

TWO, FAMILY, FOUR = ["Ann", "Bob"], ["Ann", None, "Léa", None], ["Ann", "Bob", "Cy", "Di"]


def among(names, seed=5, rules=STANDARD):
    """None is a bot."""
    company = [Player("club") if name is None else Player(name=name) for name in names]
    return SeatedGame(Game.start(len(names), seed, rules), "club").among(company)


def after_cards(game, count):
    return played(game=game, until=lambda game: len(game.moves) >= count)


def hands(visitor):
    return [chair["cards"] for chair in visitor.blocks("table")[0]["seats"] if chair["cards"]]


def cover_of(visitor):
    covers = [box for box in visitor.blocks("box") if "hand-cover" in box["style"]]
    return [part["text"] for part in parts(covers) if "text" in part]


def turn(visitor):
    return visitor.act("lift").play(careless(game_of(visitor)))


def test_a_new_game_seats_people_and_bots_with_their_names_and_aids():
    visitor = Visitor("play/new").act("players", "2").act("chair-2", "0").act("level", "3")
    visitor.act("hints-0", False).act("warn-2", True)
    game = game_of(visitor.act("start", {"name-0": "  Maman ", "name-2": ""}).reloaded())
    mother, child = Player("", "Maman", Assistance(hints=False)), Player(aids=Assistance(warn=True))
    assert game.company == (mother, Player("expert"), child, Player("expert"))
    names = [chair["name"] for chair in visitor.blocks("table")[0]["seats"]]
    assert names == ["Maman", "Bot 2", "Player 3", "Bot 4"]
    [form] = visitor.go("play/new").blocks("form")
    assert [field["value"] for field in form["fields"]] == ["Maman", ""]


@pytest.mark.parametrize(
    ("first", "second", "cause"),
    [
        ("Léa", "Léa", "Two players are named"),
        ("Léa", " LE\u0301A", "Two players are named"),
        ("Player 2", "", "Two players are named"),
        ("", "joueur 1", "Two players are named"),
        ("Ann", "B" * 31, "30"),
    ],
)
def test_names_that_cannot_serve_are_refused_with_the_cause(first, second, cause):
    visitor = Visitor("play/new").act("chair-1", "0")
    visitor.act("start", {"name-0": first, "name-1": second})
    assert cause in visitor.page["problem"]["text"] and not games_of(visitor)


@pytest.mark.parametrize("name", ["<b>Zoé</b>", 'A, "B" # C', "=1+1", "{ $name }", "10♦ & KS", "2"])
def test_a_name_is_text_everywhere(name):
    visitor = Visitor("play/new", "fr").act("chair-1", "0")
    visitor = visitor.act("start", {"name-0": name, "name-1": ""}).reloaded()
    assert cover_of(visitor)[0] == f"À toi, {name}" and not visitor.blocks("prose")
    assert read_record(visitor.act("lift").act("save-record").downloads[0]["text"]).names == (
        name,
        "",
    )


def test_a_lone_game_leads_to_one_of_two_people_whose_names_can_be_changed():
    visitor = Visitor("play")
    visitor.go(linked(visitor, "Play with other people on this device"))
    turn(visitor.act("start", {"name-0": "Ann", "name-1": ""}))
    assert cover_of(visitor)[0] == "Your turn, Player 2"
    assert visitor.act("rename", {"name-0": "Ann", "name-1": "ann"}).page["problem"]
    visitor = visitor.act("rename", {"name-0": "Ann", "name-1": "Bob"}).reloaded()
    assert cover_of(visitor)[0] == "Your turn, Bob" and len(game_of(visitor).moves) == 1


def test_a_lone_person_in_any_chair_has_no_cover():
    visitor = Visitor("play/new").act("chair-0", "1")
    assert "At least one player must be a person" in visitor.page["problem"]["text"]
    visitor.act("chair-1", "0").act("chair-0", "1").act("start").wait()
    assert visitor.offers("play") and not cover_of(visitor) and len(game_of(visitor).moves) == 1
    assert games_of(visitor) == [game_of(visitor)] and game_of(visitor).people == [1]


@pytest.mark.parametrize(
    "names", [FAMILY, *(pytest.param(each, marks=pytest.mark.matrix) for each in (TWO, FOUR))]
)
def test_each_turn_of_a_deal_is_covered_then_shows_only_its_own_hand(names):
    visitor, lifts = seated(played(game=among(names)).next_deal()), 0
    while not (game := game_of(visitor.wait())).ended:
        player = (game.position.turn + 1) % len(names)  # the deal has passed
        assert cover_of(visitor)[0] == f"Your turn, {names[player]}"
        assert not hands(visitor) and not visitor.offers("play") and not visitor.offers("hint")
        held = game.position.hands[game.position.turn]
        assert hands(visitor.act("lift")) == [[str(card) for card in in_order(held)]]
        assert not hands(visitor.play(careless(game)))
        lifts += 1
    assert lifts == 48 * sum(map(bool, names)) // len(names) and not cover_of(visitor)
    assert cover_of(visitor.act("next-deal"))[0] in {f"Your turn, {name}" for name in names}


def test_the_cover_tells_what_happened_since_the_last_turn_and_explains_the_move():
    visitor = seated(after_cards(among(FOUR), 23))
    game, words = game_of(turn(visitor)), Words()
    _, _, since, *lines, dealt = cover_of(visitor)
    assert (since, dealt) == ("Since your last turn", "New hands are dealt for round 2.")
    moves = [
        f"{name}: {words.move(move)}" for name, move in zip(FOUR[1:], game.moves[-3:], strict=True)
    ]
    assert [line.split(",")[0] for line in lines] == moves
    assert visitor.blocks("status")[0]["told"][-1]["sentences"][0]["text"].startswith("Di ")


def test_the_hand_is_covered_again_whenever_the_device_may_have_changed_hands():
    game = played(game=among(TWO)).next_deal()
    visitor = seated(game).act("lift")
    assert hands(visitor.act("unseen", True)) and not hands(visitor.reloaded())
    assert not hands(visitor.send("go", route="play", memo=visitor.page["memo"]))  # Back
    hello = visitor.stored.contents()  # a notebook's reload has no route
    assert not hands(visitor.act("lift").send("hello", **hello))
    assert not hands(visitor.act("lift").act("hide"))
    assert not hands(visitor.act("lift").act("review-0").act("table"))
    assert not hands(visitor.act("lift").act("step-through").act("to-end"))
    assert not hands(visitor.act("close-record"))
    visitor = Visitor("play", stored=visitor.stored, listening=True).act("lift")
    turn(visitor.reloaded())  # in another tab
    assert len(game_of(visitor).moves) == 1 and not hands(visitor)


def test_a_second_tap_on_a_card_or_on_the_cover_does_nothing():
    visitor = seated(game := among(TWO))
    for key, value in (("lift", None), ("play", str(careless(game)))):
        tap = {"serial": visitor.page["serial"], "key": key, "value": value}
        visitor.send("act", **tap).send("act", **tap)
    visitor.send("act", serial=tap["serial"], key="lift")
    assert len(game_of(visitor).moves) == 1 and not hands(visitor)


def shuffled(game, hidden):
    """This deal's start, with those cards in each other's places."""
    swaps = dict(zip(hidden, random.Random(0).sample(hidden, len(hidden)), strict=True))
    dealt = game.dealt
    *held, stock = (tuple(swaps.get(c, c) for c in each) for each in (*dealt.hands, dealt.stock))
    return replace(dealt, hands=tuple(held), stock=stock)


@pytest.mark.parametrize("names", [TWO, FAMILY])
def test_the_page_depends_on_no_card_that_its_reader_cannot_see(names, monkeypatch):
    """Just after a call, whose threats are worked out from a hand when one is known."""
    start = among(names).aided([Assistance(warn=True, unseen=True)] * len(names))
    game = played(game=start, until=lambda game: game.moves and game.moves[-1].call)
    call = game.position.table.standing
    hidden = [card for card in game.position.table.unseen if card.rank != call.rank]
    others = [card for card in hidden if card not in game.view.hand]
    covered, lifted = [], []
    for dealt in (game.dealt, shuffled(game, others), shuffled(game, hidden)):
        advice.appraised.cache_clear()
        monkeypatch.setattr(Position, "deal", lambda *_, dealt=dealt, **__: dealt)
        visitor = seated(game)
        cover = visitor.shown
        assert "Seed" not in cover and "play/deal/" not in cover
        covered.append(cover + visitor.act("lift").act("step-through").act("to-end").shown)
        visitor.act("close-record").act("lift").act("hint")
        assert "play/deal/" not in visitor.shown
        lifted.append(describe(visitor))
    assert len(set(covered)) == 1 and '"threat"' in cover
    assert lifted[0] == lifted[1] != lifted[2]


def test_a_card_held_back_by_a_warning_is_forgotten_under_the_cover():
    game = played(game=among(TWO).aided([Assistance(warn=True)] * 2), until=costly)
    visitor = seated(game).act("lift").play(move := careless(game))
    assert str(move.card) in visitor.page["memo"]
    for covered in (visitor.reloaded(), visitor.act("step-through")):
        assert not re.search(rf"\b{move.card}\b", covered.page["memo"])


def test_hints_and_warnings_are_each_persons_own():
    game = played(game=among(TWO), until=costly)
    aids = [Assistance(hints=False), Assistance(hints=False)]
    aids[game.you] = Assistance(hints=False, warn=True)
    visitor = seated(game.aided(aids), warn=True, unseen=True).act("lift")
    assert not visitor.offers("hint") and not visitor.blocks("tally")
    assert visitor.play(careless(game)).offers("anyway") and not visitor.offers("show-me")
    visitor.act("rethink").act("hints", True).act("hint")
    assert visitor.blocks("table")[0]["lit"] == [str(hint(game.view).move.card)]
    visitor = visitor.play(careless(game)).act("anyway").reloaded()
    assert not coach_says(visitor) and not visitor.act("lift").offers("hint")
    assert [toggle["on"] for toggle in visitor.blocks("toggle")] == [False] * 3
    assert game_of(visitor).company[game.you].aids == Assistance(warn=True)


def test_undo_takes_back_a_slip_only_until_another_card_is_seen():
    visitor = turn(turn(seated(start := among(TWO))))
    assert game_of(visitor.act("undo")) == after(start, careless(start))
    assert cover_of(visitor)[0] == "Your turn, Bob" and not visitor.offers("undo")
    assert not turn(visitor).reloaded().offers("undo")
    assert not visitor.act("lift").offers("undo") and not visitor.act("hide").offers("undo")

    visitor = turn(seated(among(FAMILY)))
    assert visitor.offers("undo") and not visitor.offers("lift")
    assert not visitor.wait().offers("undo") and visitor.offers("lift")
    assert not turn(seated(after_cards(start, 47))).offers("undo")


def test_bots_wait_for_a_tap_under_the_cover_at_that_pace():
    visitor = Visitor(route_of(among(FAMILY)), stored=holding(pace="manual"))
    assert cover_of(turn(visitor))[0] == "Get ready, Léa" and not visitor.blocks("timer")
    assert cover_of(visitor.act("next-move"))[0] == "Your turn, Léa"


def test_each_person_has_their_own_review_and_tries_a_moment_again_alone():
    ended = played(game=among([None, "Ann", "Bob"]))
    visitor, scores = seated(ended).act("review"), ended.position.scores
    for option, (seat, name) in enumerate({1: "Ann", 2: "Bob"}.items()):
        own = visitor.act("whose", str(option)).reloaded().wait()
        first = own.blocks("lines")[0]["series"][0]
        assert (first["name"], first["values"][-1]) == (name, scores[seat])
        own.go(linked(own, "Try this moment again"))
        assert own.app.page.question.viewer == seat and own.offers("play")
        again = game_of(own.go(linked(own.act("solution").wait(), "Play on from here")))
        assert again.people == [seat] == [again.position.history[-1].seat]


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_the_game_travels_as_a_record_a_link_and_an_export(lang):
    game = after_cards(among(FAMILY), 6)
    [file] = seated(game, lang).act("lift").act("save-record").downloads
    visitor = Visitor("play", lang).act("open-record", b64encode(file["text"].encode()).decode())
    assert game_of(visitor.act("take-up").reloaded()) == game and not hands(visitor)

    ended = played(game=game)
    link = seated(ended, lang).blocks("share")[-1]["route"]
    assert game_of(Visitor(link)) == ended

    aided = game.aided([Assistance(False, True, True), *[Assistance()] * 3])
    [file] = seated(aided, lang).go("settings").act("export").downloads
    visitor = Visitor("settings").act("import", b64encode(file["text"].encode()).decode())
    assert games_of(visitor) == [aided]


def test_a_record_may_mix_levels_but_needs_a_person():
    record = "Players: 3\nSeed: 5\nBots: 1 expert, 3 beginner"
    game = game_of(Visitor("play").act("paste", {"record": record}).act("take-up").reloaded())
    assert [player.level for player in game.company] == ["expert", "", "beginner"]
    visitor = Visitor("play").act("paste", {"record": f"{record}, 2 club"})
    assert visitor.offers("close-record") and not visitor.offers("take-up")
