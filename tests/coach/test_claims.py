"""What the coach says in seeded deals, beside what happens when the real cards are played."""

import random
import re

import pytest

from mitaine_tutor.bots.coach import Coach, Why, compare, hint
from mitaine_tutor.bots.coach.reasons import risks
from mitaine_tutor.explanation import LANGUAGES, Words
from mitaine_tutor.game import TEN_OF_DIAMONDS, Position
from tests.bots.positions import crowded_deal, random_play

LONGEST = 440  # characters: about ten lines on a phone


def moments(players):
    """Ordinary deals, and deals rich in groups under each mix of house rules."""
    starts = [
        Position.deal(players, 102),
        *(crowded_deal(players, seed) for seed in range(1, 8, 2)),
    ]
    for seed, start in enumerate(starts):
        yield from list(random_play(start, seed))[seed % 3 :: 3 if players == 2 else 5]


def completed(position, seed):
    """What the call just made scores, if nobody stops it."""
    chance, seat = random.Random(seed), position.table.standing.seat
    while position.table.standing:
        position = position.play(chance.choice([m for m in position.legal_moves() if not m.call]))
    return position.history[-1].points if position.history[-1].seat == seat else None


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_hint_gives_a_reason_and_the_points_that_play_then_gives(few_samples, players):
    calls = takes = 0
    for position in moments(players):
        view = position.view()
        advice, after = hint(view), position.play(hint(view).move)
        assert advice.merits or advice.drawbacks or advice.exact
        told = {lang: " ".join(Coach(Words(lang), view).advise(advice)) for lang in LANGUAGES}
        assert len(told["en"]) <= LONGEST and not re.search(r"\b(que|de) (un|une|as)\b", told["fr"])
        assert ("Played out perfectly" in told["en"]) == advice.exact
        if stated := re.search(r"scores (\d+) now", told["en"]):
            assert int(stated[1]) == after.history[-1].points
        if stated := re.search(r"you score (at least )?(\d+)", told["en"]):
            for points in filter(None, (completed(after, seed) for seed in range(4))):
                assert points >= int(stated[2]) if stated[1] else points == int(stated[2])
                calls += 1
        if after.round == position.round and not after.over:
            for reply in map(after.judge, after.legal_moves()):
                caller = reply.before.standing and reply.before.standing.seat == reply.seat
                if reply.points and not caller:
                    risk = told["en"].partition("The risk:")[2]
                    assert re.search(rf"(for|or) {reply.points}\b", risk)
                    takes += 1
    assert calls and takes


@pytest.mark.parametrize("players", [2, 3, 4])
def test_no_warning_names_a_risk_that_the_best_move_runs_too(few_samples, players):
    named = set()
    for position in moments(players):
        view = position.view()
        for move in view.legal_moves():
            advice = compare(view, move)
            runs = {(risk.why, risk.kind) for risk in risks(view, advice.move)}
            assert runs.isdisjoint((reason.why, reason.kind) for reason in advice.drawbacks)
            named |= {reason.why for reason in advice.drawbacks}
            best = position.judge(advice.move)
            for reason in advice.drawbacks:
                assert reason.move == move != advice.move
                if reason.why is Why.BREAKS_GROUP:
                    same = [card for card in view.hand if card.rank == best.move.card.rank]
                    assert best.move.call or len(same) == 1
                if reason.why is Why.DROPS_DIAMOND:
                    assert best.taken or best.move.card != TEN_OF_DIAMONDS
    assert named >= {Why.TAKEN, Why.RISKIER, Why.BREAKS_GROUP}
