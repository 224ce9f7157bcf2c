"""The pages of the archive: a kept game's deals and reviews, and how well the learner plays."""

import re
from dataclasses import replace

import pytest

from benchmarks.form import number_of
from mitaine_tutor.bots.coach import advice
from mitaine_tutor.game import Game, Rules
from mitaine_tutor.game.records import write_record
from mitaine_tutor.learner import judged
from mitaine_tutor.learner.archive import TALLIES, Tally, own_deals
from mitaine_tutor.learner.form import Form
from mitaine_tutor.learner.games import GAMES, REFEREED, Copy
from mitaine_tutor.learner.judged import JUDGED, Judged
from mitaine_tutor.learner.profiles import name_profile
from mitaine_tutor.learner.seated_game import Player, SeatedGame
from tests.app.test_archive import choices, having, with_real_cards
from tests.app.test_play import few_samples, game_of, linked, played  # noqa: F401
from tests.holding import holding
from tests.visitor import Visitor


def after_deals(*turns, lang="en", players=2, **tally):
    """The page of somebody whose deals, one a game, were judged so."""
    deals = {f"{n}/0/0/00000000": Judged(n, f"{n:08}", each, 0, 0) for n, each in enumerate(turns)}
    tallies = {str(n): Tally(1, 0, players, ("0/0/00000000",), **tally) for n in range(len(turns))}
    return Visitor("games/form", lang, holding({JUDGED: deals, TALLIES: tallies}))


def ledger(visitor):
    return [int(points.replace("−", "-")) for _, points in visitor.blocks("sheet")[0]["rows"]]


POOR = " ".join(["0 - 200:early-call 0 400:missed-steal"] * 4)  # 16 choices that lose 15 each
GOOD = " ".join(["0 - 10 0 30"] * 4)


def test_with_too_few_decisions_there_is_no_number():
    assert "Finish a deal" in Visitor("games/form").text
    unjudged = holding({GAMES: {"id": (Copy({"tab": 1}, write_record(played().record)),)}})
    waiting = Visitor("games/form", stored=unjudged).text
    assert "still going over" in waiting and "Finish a deal" not in waiting
    text = after_deals(*[POOR] * 6).text
    assert "Too few decisions" in text and "96 of the 100" in text and "You lose" not in text


def test_the_number_leaves_out_what_was_forced_or_helped_and_causes_come_costliest_first():
    visitor = after_deals(*[f"{POOR} 990?:doubles"] * 7, against="club", won=False)
    assert "You lose 15.0 points a decision" in visitor.text
    assert "112 decisions in your last 7 deals" in visitor.text
    assert "7 decisions are left out" in visitor.text and "You play better" not in visitor.text
    assert re.findall(r"(\d+) mistakes, about (\d+)", visitor.text) == [
        ("28", "1120"), ("7", "693"), ("28", "560")
    ]  # fmt: skip
    assert linked(visitor, "Your worst one") == "games/kept/0/1/1"
    assert [row[1:] for row in visitor.blocks("sheet")[-1]["rows"]][:2] == [[0, 0], [0, 7]]
    assert "15,0" in after_deals(*[POOR] * 7, lang="fr").text


def test_the_chart_tells_a_real_change_from_chance():
    visitor = after_deals(*[POOR] * 7, *[GOOD] * 9)
    [chart] = visitor.blocks("lines")
    assert chart["series"][0]["values"] == [15, 1] and "you have improved" in chart["label"]
    assert all(low < at < high for at, (low, high) in zip([15, 1], chart["band"], strict=True))
    assert "could be chance" in after_deals(*[GOOD] * 14).text


def test_each_number_of_players_has_its_own_number():
    visitor = after_deals(*[POOR] * 7, players=3)
    assert "You lose 15.0" in visitor.text and "You lose" not in visitor.go("games/form/2").text


def test_the_number_ranks_the_opponents():
    beginner, club, expert = (number_of(each, range(3)) for each in ("beginner", "club", "expert"))
    assert beginner.loss > club.loss > expert.loss


def test_a_kept_review_opens_with_a_search_of_only_the_moments_that_it_shows():
    game = played(game=SeatedGame(Game.start(2, 5, Rules(target=50)), "club"))
    visitor = having(game).reloaded()
    assert sum(Form(own_deals(visitor.saved)).results.values()) == 1
    assert ("You won." if game.game.winner == 0 else "You lost.") in visitor.text
    judged.judging.cache_clear()
    advice.appraised.cache_clear()
    visitor.go(linked(visitor, "Review")).go(linked(visitor, "Review"))
    assert "You played:" in visitor.text and not visitor.blocks("timer")
    assert advice.appraised.cache_info().misses <= 4
    assert game_of(visitor.go(linked(visitor, "Replay"))) == game.at(game.dealt)


def test_real_cards_get_the_same_review_for_each_player_and_it_can_be_shared():
    game = played(game=played().next_deal())
    passed = having(game.among([Player(name="Léa"), Player(name="Noé")]))
    real = having(with_real_cards(game), REFEREED, "referee")
    real.go(linked(real, "Review"))
    assert real.page["route"] == "games/kept/id/2"
    for player in "01":
        reviews = [
            each.go("games/kept/id/2").act("whose", player).wait() for each in (passed, real)
        ]
        assert reviews[0].blocks("sheet") == reviews[1].blocks("sheet")
        assert reviews[0].blocks("lines") == reviews[1].blocks("lines")
    friend = Visitor(real.blocks("share")[0]["route"]).act("whose", "1").wait(idle=True)
    assert ledger(friend) == ledger(real) and not friend.stored.writes
    assert not choices(real.wait(idle=True))
    real.act("me", "1").wait(idle=True)
    assert [deal.player for deal in own_deals(real.saved)] == [1, 1]
    assert real.go(linked(real, "Replay")).offers("play")


def test_a_refereed_round_is_reviewed_before_its_deal_is_over():
    record = with_real_cards(played())
    short = record.with_deal(0, replace(record.deals[0], plays=record.deals[0].plays[:15]))
    visitor = having(short, REFEREED, "referee")
    visitor.go(linked(visitor, "Review each player’s moves")).go(linked(visitor, "Review")).wait()
    yours, theirs = played().dealt.through(played().moves[:12])[-1].scores
    assert "Round 2 is left out" in visitor.text and ledger(visitor)[-1] == yours - theirs


def test_the_player_with_the_learners_name_is_theirs():
    visitor = having(with_real_cards(played()), REFEREED, "course")
    visitor.do(lambda visit: name_profile(visit.storage, visit.storage.profile, "noé"))
    assert [deal.player for deal in own_deals(visitor.go("games").wait(idle=True).saved)] == [1]
    visitor.do(lambda visit: name_profile(visit.storage, visit.storage.profile, "Noé B."))
    visitor.act("open-0").go("games").wait(idle=True)
    assert [deal.player for deal in own_deals(visitor.saved)] == [1]


def test_while_people_hold_cards_their_game_offers_no_seed():
    game = played().next_deal().among([Player(), Player()])
    visitor = having(game, GAMES, "games/kept/id")
    assert not visitor.blocks("share") and not visitor.offers("save-record")
    assert "Replay" not in visitor.text
    assert "no deal 2 to review" in visitor.go("games/kept/id/2").text


@pytest.mark.parametrize(
    ("route", "said"),
    [("kept/gone", "not kept here"), ("kept/id/0", "no deal 0"), ("form/5", "games/form/5")],
)
def test_a_bad_address_says_why(route, said):
    assert said in having(played(until=lambda game: True)).go(f"games/{route}").text


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_mistake_with_real_cards_is_tried_again_with_the_hand_that_was_held(players):
    visitor = having(with_real_cards(played(players), ()), REFEREED, "course")
    reviews = (visitor.go(f"games/kept/id/1/{at + 1}").wait() for at in range(players))
    assert any("You played:" in each.text for each in reviews)
    held = next(fan for fan in visitor.blocks("cards") if fan["label"] == "Your hand")["cards"]
    visitor.go(linked(visitor, "Try this moment again"))
    hands = [seat["cards"] for seat in visitor.wait().blocks("table")[0]["seats"] if seat["cards"]]
    assert hands == [held] and visitor.offers("play")
