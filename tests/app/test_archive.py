"""The archive: which decisions are the learner's own, and what the coach keeps of them."""

from dataclasses import replace

import pytest

from mitaine_tutor.app.pages.play.review import route_of
from mitaine_tutor.bots.coach import advice, judge
from mitaine_tutor.game import Game, Rules
from mitaine_tutor.game.records import Overrule, write_record
from mitaine_tutor.learner import judged
from mitaine_tutor.learner.archive import ARCHIVE, claim, own_deals, own_mistakes, position_of
from mitaine_tutor.learner.games import GAMES, REFEREED, Copy, current_game
from mitaine_tutor.learner.judged import JUDGED
from mitaine_tutor.learner.played import played_deals
from mitaine_tutor.learner.seated_game import Player, SeatedGame
from tests.app.test_play import careless, few_samples, game_of, linked, played, seated  # noqa: F401
from tests.holding import holding
from tests.store import gestures as do
from tests.visitor import Visitor


def finish(visitor):
    while not game_of(visitor.wait()).ended:
        visitor.play(careless(game_of(visitor)))
    return visitor.wait(idle=True)


def having(game, value=GAMES, route="games"):
    """A learner who has this game or record, and has let the coach go over it."""
    text = write_record(game.record if value is GAMES else game)
    tables = {value: {"id": (Copy({"tab": 10**12}, text),)}}
    return Visitor(route, stored=holding(tables)).wait(idle=True)


def with_real_cards(game, names=("Léa", "Noé")):
    return replace(game.record, seed=None, you=None, opponents="", names=names)


def choices(visitor):
    return [each for deal in own_deals(visitor.saved) for each in deal.judged.choices]


def test_a_deal_is_judged_once_it_has_ended_and_each_mistake_keeps_its_position():
    start = played(until=lambda game: True)
    visitor = seated(start)
    assert not visitor.blocks("timer")
    saved, game = finish(visitor).saved, game_of(visitor)
    turns = zip(game.dealt.through(game.moves)[::2], game.moves[::2], strict=False)
    expected = [(position, judge(position.view(), move)) for position, move in turns]
    assert [each.loss for each in choices(visitor)] == pytest.approx(
        [decision.loss for _, decision in expected if decision.choice], abs=0.051
    )
    found = [(position_of(saved, each), each.cause) for each in own_mistakes(saved)]
    assert found and found == [(at, decision.cause) for at, decision in expected if decision.cause]


def test_nothing_is_judged_twice_even_on_the_device_that_imports_it(monkeypatch):
    visitor = having(played())
    judged.judging.cache_clear()
    monkeypatch.setattr(judged, "judge", None)
    other = do.imported(Visitor("course"), do.exported(visitor))
    for each in (visitor.reloaded(), other):
        assert not each.go("games").blocks("timer")
        assert choices(each.go("play").wait(idle=True)) == choices(visitor) != []


def test_a_move_after_a_hint_or_an_undo_is_marked_as_helped():
    visitor = seated(played(until=lambda game: True))
    visitor.act("hint").play(careless(game_of(visitor))).wait()
    visitor.play(careless(game_of(visitor))).wait().act("undo")
    assert [each.turn for each in choices(finish(visitor)) if each.helped] == [0, 1]
    warned = seated(played(until=lambda game: len(game.moves) >= 42), warn=True)
    warned.play(advice.hint(game_of(warned).view).move)
    ((copy,),) = warned.saved[GAMES].values()
    assert copy.playing.helped == (1 << 42,)


def helped_plies(visitor):
    return current_game(visitor.saved, GAMES).copy.playing.helped_in(0)


@pytest.mark.parametrize("way", ["menu", "new tab", "open tab", "replay"])
def test_a_hint_is_not_forgotten_before_the_move(way):
    start = played(until=lambda game: True)
    visitor = seated(start)
    other = Visitor("play", stored=visitor.stored, listening=True)
    (visitor.go(route_of(start)) if way == "replay" else visitor).act("hint")
    mover = {"open tab": other, "new tab": Visitor("play", stored=visitor.stored)}.get(way)
    mover = mover or visitor.go("lobby").go("play")
    for _ in range(2):
        mover.play(careless(game_of(mover))).wait()
    assert helped_plies(mover) == 1


def test_a_warning_counts_even_if_warnings_are_then_turned_off():
    def is_doubted(game):
        return game.position.turn == 0 and advice.warning(game.view, careless(game))

    game = played(until=is_doubted)
    visitor = seated(game, warn=True).play(careless(game)).act("warn", False)
    visitor.go("lobby").go("play").play(careless(game))
    assert helped_plies(visitor) == 1 << len(game.moves)


def test_a_turn_is_only_unaided_the_first_time_that_its_cards_are_met():
    start = played(until=lambda game: True)
    visitor = seated(start).play(careless(start)).wait().go(route_of(start))
    for _ in range(2):
        visitor.play(careless(visitor.app.page.game)).wait()
    assert visitor.app.page.kept.copy.playing.helped == (1,)
    for _ in range(2):
        visitor.go("play").play(careless(game_of(visitor))).wait()
    assert helped_plies(visitor) == 1 << 2


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_refereed_deal_is_replayed_whole_from_the_reviewed_seat(players):
    game = played(game=SeatedGame(Game.start(players, 3, Rules(ace_high=True)), "club"))
    game = played(game=game.next_deal())
    visitor = having(with_real_cards(game, ()), REFEREED, "games/kept/id/2/1")
    again = visitor.go(linked(visitor, "Replay")).app.page.game
    assert (again.seat, again.rules) == (game.seat, game.rules)
    first, second = (
        [(at.table, [*map(set, at.hands)]) for at in each.dealt.through(game.moves)]
        for each in (game, again)
    )
    assert first == second
    visitor.wait().play(careless(visitor.app.page.game))
    assert visitor.reloaded().app.page.kept.copy.playing.since == 1, "its cards were all seen"


def test_only_a_deal_played_here_from_its_start_and_for_the_first_time_is_the_learners_own():
    game = played()
    begun = route_of(played(until=lambda game: len(game.moves) >= 40))
    assert not choices(finish(Visitor(begun)))
    whole = finish(Visitor(route_of(game.at(game.dealt))))
    first = own_deals(whole.saved)
    assert len(first) == 1
    finish(whole.go(route_of(game.at(game.dealt))))
    assert len(whole.saved[JUDGED]) == 2 and own_deals(whole.saved) == first


def test_a_deal_undone_after_its_end_counts_as_it_was_first_played():
    visitor = finish(seated(played(until=lambda game: True)))
    first = choices(visitor)
    for _ in range(4):
        visitor.act("undo")
    game = game_of(visitor)
    visitor.play(next(move for move in game.view.legal_moves() if move != careless(game)))
    assert choices(finish(visitor)) == first and len(visitor.saved[JUDGED]) == 2


def test_among_people_only_the_player_known_to_be_the_learner_counts():
    game = played()
    passed = game.among([Player(name="Léa"), Player(name="Noé")])
    for visitor in (having(passed), having(with_real_cards(game), REFEREED)):
        assert not choices(visitor)
        visitor.do(lambda visit: claim(visit.saved, "id", 0)).wait(idle=True)
        assert choices(visitor) == choices(having(game))
        assert not choices(visitor.do(lambda visit: claim(visit.saved, "id", None)).wait(idle=True))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_refereed_round_settles_every_hand(players):
    game = played(game=SeatedGame.start(players, "club", Rules(ace_high=True)))
    (dealt,) = played_deals(write_record(game.record))
    (real,) = played_deals(write_record(with_real_cards(game, ())))
    for player in range(players):
        seen = [
            [
                (set(at.hands[at.turn]), at.table, len(at.stock))
                for at in deal.turns(player).values()
            ]
            for deal in (dealt, real)
        ]
        assert seen[0] == seen[1] and len(seen[0]) == 48 // players


def overruled(cards):
    """So many cards of a refereed deal, in whose first round the table overruled the tutor."""
    record = with_real_cards(played())
    plays = list(record.deals[0].plays[:cards])
    quiet = next(at for at, done in enumerate(played().position.history) if done.kind == "discard")
    plays[quiet] = replace(plays[quiet], overrule=Overrule(None))
    return record.with_deal(0, replace(record.deals[0], plays=tuple(plays)))


def test_a_round_that_is_short_or_overruled_is_left_out():
    (deal,) = played_deals(write_record(overruled(40)))
    assert list(deal.rounds) == [12, 24] and deal.rounds_left_out == [1, 4]


def test_a_mistake_after_an_overruled_round_counts_but_is_never_due_as_a_puzzle():
    visitor = having(overruled(48), REFEREED)
    visitor.do(lambda visit: claim(visit.saved, "id", 0)).go("games").wait(idle=True)
    assert any(each.cause for each in choices(visitor))
    assert not list(own_mistakes(visitor.saved))


def test_deleting_a_game_takes_what_the_coach_kept_of_it():
    visitor = having(played()).act("delete-0")
    assert "The coach’s review of 1 deal" in visitor.text
    visitor.act("erase")
    assert not any(visitor.saved[value] for value in ARCHIVE)


@pytest.mark.parametrize("key", ["review", "step-through"])
def test_a_review_or_a_record_is_a_step_in_the_history_so_back_finds_the_table(key):
    visitor = seated(played()).wait(idle=True)
    table, pushes = visitor.place, visitor.page["pushes"]
    assert not visitor.act(key).wait().offers(key) and visitor.page["pushes"] == pushes + 1
    assert not visitor.reloaded().offers(key) and visitor.back(table).offers("next-deal")
