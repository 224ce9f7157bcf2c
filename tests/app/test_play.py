"""The Play page, driven by the browser's own messages."""

import json
import random
import re
from base64 import b64encode
from dataclasses import replace

import pytest

from mitaine_tutor import bot
from mitaine_tutor.app.pages.play.review import route_of
from mitaine_tutor.bots.coach import advice, hint, warning
from mitaine_tutor.classroom.exercise_links import read_exercise
from mitaine_tutor.explanation import Words
from mitaine_tutor.game import TEN_OF_DIAMONDS, Game, Position, Rules, of_rank
from mitaine_tutor.game.records import read_record
from mitaine_tutor.learner.games import AIDS, GAMES, Copy
from mitaine_tutor.learner.judged import judging
from mitaine_tutor.learner.seated_game import SeatedGame
from mitaine_tutor.puzzles.weighed import weighed
from tests.holding import games_of, history_of, holding
from tests.visitor import Visitor, parts


@pytest.fixture(autouse=True, scope="module")
def few_samples():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(advice, "SAMPLES", 64)
        forget_searches()
        yield
    forget_searches()


def forget_searches():
    for cached in (advice.appraised, judging, weighed):
        cached.cache_clear()


def game_of(visitor):
    return visitor.app.page.game


def careless(game):
    return bot("beginner").choose(game.view)


def your_turn(game):
    return bool(game.view.legal_moves())


def after(game, move):
    return game.at(game.position.play(move))


def played(players=2, seed=5, until=lambda game: False, game=None):
    game = game or SeatedGame(Game.start(players, seed), "club")
    while not game.position.over and not (your_turn(game) and until(game)):
        game = after(game, careless(game) if your_turn(game) else game.reply())
    return game


def seated(game, lang="en", **aids):
    return Visitor("play", lang, holding({AIDS: AIDS.entries(1, **aids)}, game))


def linked(visitor, label):
    return next(link["route"] for link in visitor.blocks("link") if link["label"] == label)


def coach_says(visitor):
    return next(live for live in visitor.blocks("live") if live["key"] == "coach")["children"]


def costly(game):
    return warning(game.view, careless(game))


def test_a_newcomer_plays_a_card_with_the_first_tap():
    visitor = Visitor("play")
    hand = visitor.blocks("table")[0]["seats"][0]["cards"]
    assert not visitor.stored.writes
    visitor = visitor.reloaded().play(hand[0])
    assert visitor.blocks("status")[0]["told"][-1]["sentences"][0]["text"].startswith("You ")
    assert str(games_of(visitor)[0].position.history[0].move) == hand[0]


@pytest.mark.parametrize(("players", "lang"), [(2, "en"), (3, "fr"), (4, "en")])
def test_a_game_is_played_to_its_target_and_reloaded_after_each_deal(players, lang):
    visitor = seated(SeatedGame(Game.start(players, 4, Rules(target=300)), "beginner"), lang)
    points = [0] * players
    while True:
        while not (game := game_of(visitor.wait())).position.over:
            visitor.play(careless(game))
        visitor = visitor.reloaded()
        assert game_of(visitor) == game
        for done in game.position.history:
            points[(done.seat + game.deal) % players] += done.points
        if game.game.winner is not None:
            break
        visitor.act("next-deal")
    totals = [sum(points[::2]), sum(points[1::2])] if players == 4 else points
    assert game.deal > 0 and max(totals) >= 300
    assert visitor.blocks("sheet")[0]["rows"][-1][1:] == totals
    assert visitor.blocks("table")[0]["seats"][1]["total"].endswith(f" {totals[1]}")
    won = re.search("(You|Your team) wins? the game|Tu gagnes", visitor.text)
    assert bool(won) == (totals[0] == max(totals))
    again = game_of(visitor.act("next-deal"))
    assert not again.position.history and games_of(visitor) == [again, game]


def test_a_new_game_takes_the_choices_and_the_house_rules():
    visitor = seated(begun := played(until=lambda game: game.position.history)).go("play/new")
    assert "Your last game stays under Your games" in visitor.text
    visitor.choose(rules=Rules(ace_high=True))
    visitor.act("players", "2").act("level", "3").act("target", "2")
    game = game_of(visitor.act("start").reloaded())
    assert games_of(visitor) == [game, begun]
    assert (game.position.players, game.level) == (4, "expert")
    assert game.position.table.rules == Rules(ace_high=True, target=1000)
    assert "Aces high" in visitor.text and "Partner" in visitor.text
    assert "keeps the rules that it began with" in visitor.text
    assert visitor.visit.settings.rules == Rules(ace_high=True)


def test_a_new_game_that_is_not_started_changes_nothing():
    visitor = seated(game := played()).go("play/new")
    writes = visitor.stored.writes
    assert "Your last game stays" in visitor.text
    assert visitor.act("target", "0").reloaded().app.page.rules == Rules(target=250)
    assert game_of(visitor.go("play")) == game and visitor.stored.writes == writes


def test_an_illegal_move_is_explained_and_undo_takes_back_the_replies_too():
    start = SeatedGame(Game.start(3, 5), "club")
    visitor = seated(start).play("8H sock")
    assert visitor.blocks("status")[0]["told"][-1]["tone"] == "refused"
    assert game_of(visitor) == start and not visitor.offers("undo")
    assert len(game_of(visitor.play("8H").wait()).position.history) == 3
    assert game_of(visitor.act("undo").reloaded()) == start


def test_others_move_at_the_learners_pace():
    stored = holding(pace="manual")
    visitor = Visitor(route_of(SeatedGame(Game.start(2, 5), "expert")), stored=stored).play("8H")
    assert not visitor.blocks("timer") and not visitor.offers("play")
    assert visitor.act("pace", "2").blocks("timer")[0]["delay"] == 600
    assert visitor.act("pace", "3").act("next-move").offers("play")


def test_a_hint_lights_its_card_and_is_gone_after_the_move():
    visitor = seated(game := played(until=costly))
    best = hint(game.view).move
    assert visitor.act("hint").blocks("table")[0]["lit"] == [str(best.card)]
    order = f"the {Words().card(best.card)}."
    assert order in next(part["text"] for part in parts(coach_says(visitor)) if "text" in part)
    assert not coach_says(visitor.play(best))


def test_a_warning_holds_the_move_back_until_the_learner_decides():
    game = played(until=costly)
    move, best = careless(game), costly(game).move
    assert game_of(seated(game).play(move)) == after(game, move)

    visitor = seated(game).act("warn", True).reloaded().wait().play(move)
    assert game_of(visitor) == game and f"Wait: {Words().move(move)} costs" in visitor.text
    assert "Wait:" not in visitor.act("rethink").text
    assert game_of(visitor.play(move).act("anyway")) == after(game, move)
    visitor.act("undo").play(move).act("show-me")
    assert visitor.blocks("table")[0]["lit"] == [str(best.card)]
    assert game_of(visitor.act("play-best")) == after(game, best)
    assert game_of(visitor.act("undo").play(best)) == after(game, best)


def test_the_unseen_cards_are_the_other_hands_and_the_stock():
    game = played(3, until=lambda game: len(game.position.history) > 8)
    assert not seated(game).blocks("tally")
    [tally] = seated(game).act("unseen", True).reloaded().blocks("tally")
    hidden = sum(game.position.hands[1:], game.position.stock)
    counts = {rank["index"]: rank["count"] for rank in tally["ranks"]}
    assert len(counts) == 13 and counts == {rank: len(of_rank(hidden, rank)) for rank in counts}


def describe(visitor):
    """All that is sent to the browser, but the deck's names, a fixed example and the links."""
    sent = json.dumps({**visitor.page, "deck": None}, ensure_ascii=False)
    return re.sub(r"play/deal/[\w-]+", "", sent.replace(Words()("viewer.example"), ""))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_page_never_holds_a_hidden_card(players):
    visitor = seated(SeatedGame(Game.start(players, 9), "club"), warn=True, unseen=True)
    words, checked = Words(), 0

    def check():
        sent = describe(visitor)
        for card in game_of(visitor).view.unseen:
            assert not re.search(rf"\b{card}\b", sent)
            # The rules name the 10 of diamonds, wherever it is.
            assert card == TEN_OF_DIAMONDS or words.card(card) not in sent
        return 1

    while not (game := game_of(visitor)).position.over:
        checked += check()
        if not your_turn(game):
            visitor.act(visitor.blocks("timer")[0]["act"])
            continue
        if len(game.view.hand) == 4:
            visitor.act("step-through").act("to-end")
            check()
            visitor.act("close-record")
        visitor.act("hint")
        check()
        if visitor.play(careless(game)).offers("show-me"):
            check()
            visitor.act("show-me")
            check()
            visitor.act("anyway")
    assert checked == 48


@pytest.mark.parametrize("players", [2, 4])
def test_the_page_is_the_same_wherever_the_hidden_cards_lie(players, monkeypatch):
    game = played(players, until=lambda game: len(game.position.history) >= 4)
    dealt, hidden = game.dealt, list(game.view.unseen)
    swaps = dict(zip(hidden, random.Random(0).sample(hidden, len(hidden)), strict=True))
    *hands, stock = (tuple(swaps.get(c, c) for c in each) for each in (*dealt.hands, dealt.stock))
    other = replace(dealt, hands=tuple(hands), stock=stock)

    pages = []
    monkeypatch.setattr("secrets.token_hex", lambda size: "00" * size)  # a hint keeps the game
    for start in (dealt, other):
        advice.appraised.cache_clear()
        monkeypatch.setattr(Position, "deal", lambda *_, start=start, **__: start)
        visitor = Visitor(route_of(game), stored=holding({AIDS: AIDS.entries(1, unseen=True)}))
        assert game_of(visitor).position.stock == start.stock
        pages.append(describe(visitor.act("warn", True).act("hint")))
    assert other != dealt and pages[0] == pages[1]


def test_the_review_shows_the_worst_moments_and_each_can_be_tried_again():
    ended = played()
    judging.cache_clear()
    visitor = seated(ended).act("review")
    assert "going over your moves" in visitor.text and visitor.offers("next-deal")
    visitor = visitor.reloaded().wait()
    [chart], [ledger, _] = visitor.blocks("lines"), visitor.blocks("sheet")
    assert [series["values"][-1] for series in chart["series"]] == ended.position.scores
    *shares, lead = [int(points.replace("−", "-")) for _, points in ledger["rows"]]
    assert sum(shares) == lead == ended.position.scores[0] - ended.position.scores[1]
    sound, choices = map(int, re.search(r"Sound moves: (\d+) of your (\d+)", visitor.text).groups())
    assert shares[-1] < 0 and visitor.text.count("You played:") == min(choices - sound, 3)

    round, turn = map(int, re.search(r"Round (\d), your card (\d)", visitor.text).groups())
    card = 12 * (round - 1) + 2 * turn - 1
    routes = [link["route"] for link in visitor.blocks("link")]
    assert any(route.startswith("learn/") for route in routes)
    assert any(route.startswith("practice/decide/") for route in routes)
    moment = read_exercise(linked(visitor, "Make this an exercise").split("/")[2]).moment.line()[-1]
    assert moment.table.pile == ended.dealt.through(ended.moves)[card - 1].table.pile
    assert visitor.go(linked(visitor, "Try this moment again")).play(ended.moves[card - 1])
    assert f"{visitor.visit.words.move(ended.moves[card - 1])} loses" in visitor.text
    visitor.act("again").play(best := visitor.app.page.question.answer[0])
    assert "is the best move" in visitor.text and not history_of(visitor).total.tried
    again = game_of(visitor.go(linked(visitor, "Play on from here")))
    assert again == ended.at(ended.dealt.through(ended.moves)[card - 1].play(best))
    visitor.play(careless(game_of(visitor.wait()))).go(linked(visitor, "Back to my game"))
    assert game_of(visitor) == ended


def test_an_earlier_deal_is_reviewed_from_the_score_sheet():
    first = played(3)
    second = played(game=first.next_deal())
    third = SeatedGame.resume(second.next_deal().record)
    assert (third.through(0), third.through(1)) == (first, second)
    visitor = seated(third, "fr").act("review-1").wait()
    seats = second.position.scores
    assert [series["values"][-1] for series in visitor.blocks("lines")[0]["series"]] == [
        seats[2], seats[0], seats[1]
    ]  # fmt: skip
    assert "Analyse de la donne 2" in visitor.text and not visitor.offers("next-deal")
    assert visitor.act("table").blocks("table")


def test_a_shared_deal_is_the_same_deal_and_spares_the_friends_own_game():
    second = played(4).next_deal()
    link = seated(played(game=second)).blocks("share")[0]["route"]
    friend = seated(own := played(seed=1, until=lambda game: game.position.history))
    assert game_of(friend.go(link)) == second
    moved = game_of(friend.wait().play(careless(game_of(friend))))
    assert game_of(friend.reloaded()) == moved != second
    assert (
        games_of(friend) == [moved, own] and game_of(Visitor("play", stored=friend.stored)) == own
    )
    assert games_of(friend.act("take-up")) == [moved, own]
    assert friend.page["route"] == "play"


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_a_saved_record_opens_and_is_played_on(lang):
    game = played(3, until=lambda game: len(game.position.history) > 5)
    [file] = seated(game, lang).act("save-record").downloads
    assert read_record(file["text"]) == game.record
    visitor = Visitor("play", lang).act("open-record", b64encode(file["text"].encode()).decode())
    assert visitor.act("next").blocks("status")[0]["told"][-1]["sentences"]
    assert game_of(visitor.act("take-up").reloaded()) == game


def test_a_record_with_no_seed_can_be_read_but_not_played_on():
    record = "Players: 2\nPile: KC 10D\nMoves: 6H mitten, JD, 6S"
    visitor = Visitor("play").act("paste", {"record": record})
    assert "+60" in visitor.act("to-end").text and not visitor.offers("take-up")


def released_with(**changes):
    return json.dumps({"format": "mitaine-play", "version": 1, **changes})


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        ("{oops", "cannot be read as JSON"),
        (released_with(version=3), "newer Mitaine"),
        (released_with(warn="yes"), "damaged"),
        (released_with(record="Players: 2\nSeed: 5\nMoves: 2D"), "2♦"),
        (released_with(record="Players: 2\nSeed: 5\nOpponents: wizard"), "no opponent called"),
    ],
)
def test_a_damaged_game_is_reported_and_spared(value, cause):
    visitor = Visitor("play", stored={"play": value})
    assert "Games: some of what is saved cannot be opened" in visitor.text and cause in visitor.text
    game = game_of(visitor.play(careless(game_of(visitor))).act("warn", True))
    visitor = visitor.reloaded()
    assert visitor.stored.pieces["released"] == {"play": value} and game_of(visitor) == game
    assert games_of(visitor.act("discard").act("erase")) == [game]
    assert "cannot be opened" not in visitor.text + visitor.reloaded().text


def test_a_kept_game_whose_record_cannot_be_played_stays_and_says_why():
    copy = Copy({"tab": 1}, "Players: 2\nSeed: 5\nMoves: 2D")
    visitor = Visitor("play", stored=holding({GAMES: {"old": (copy,)}}))
    assert re.search("Your last game cannot be opened.*2♦", visitor.text)
    game = game_of(visitor.play(careless(game_of(visitor))))
    assert game_of(visitor.reloaded()) == game and visitor.saved[GAMES]["old"] == (copy,)


def test_a_move_made_in_another_tab_is_not_overwritten():
    start = SeatedGame(Game.start(2, 5), "club")
    visitor, theirs = seated(start), after(start, careless(start))
    visitor.reloaded().play(careless(start))
    assert games_of(visitor.play("8H")) == [after(start, "8H"), theirs]


@pytest.mark.parametrize(
    "memo", ["{", "[1, 2]", '{"game": "Players: 9"}', '{"reviewed": -1}', '{"reviewed": 0}']
)
def test_a_strange_memo_is_ignored(memo):
    visitor = Visitor("play", memo=memo)
    assert visitor.offers("play") and not game_of(visitor).moves


def test_a_broken_link_says_so():
    assert "cannot be shown" in Visitor(str(route_of(played()))[:-9]).text
    assert "no page called" in Visitor("play/nowhere").text
