"""Judging records, with hands known and unknown."""

from dataclasses import replace

import pytest

from mitaine_tutor import Rules
from mitaine_tutor.explanation import Words
from mitaine_tutor.explanation.records import Commentary
from mitaine_tutor.game import Game, Move, Problem, Refused, read_cards, spell
from mitaine_tutor.game.records import (
    Deal,
    Play,
    Record,
    judge_record,
    read_record,
    record_game,
    record_position,
    resume_game,
    resume_position,
    write_record,
)
from tests.cases import CASES, after, random_deal, start_of


def judged(moves, start="Players: 2\nPile: KC 10D"):
    return list(judge_record(read_record(f"{start}\nMoves: {moves}")))[-1]


def kinds(deal):
    return [(step.kind, step.points) for step in deal.check().steps]


def played_game(players, seed, cards):
    """A game after so many cards, with its finished deals."""
    game, earlier = Game.start(players, seed, Rules(target=5000)), []
    for _ in range(cards):
        if game.position.over:
            earlier.append(game.position)
            game = game.next_deal()
        game = game.play(max(game.position.legal_moves(), key=lambda move: move.call or 0))
    return game, tuple(earlier)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_the_worked_cases_score_alike_with_hands_unknown(case):
    legal = [step for step in case["moves"] if step["kind"] not in list(Refused)]
    start = start_of(case)
    moves = [done.move for done in after(start, *(step["move"] for step in legal)).history]
    known = read_record(write_record(record_position(start, moves)))
    assert resume_position(known) == (start, tuple(moves))
    for record in (known, known.with_deal(0, replace(known.deals[0], hands=()))):
        (deal,) = judge_record(record)
        assert kinds(deal) == [(step["kind"], step["points"]) for step in legal]
        assert deal.scores == case["scores"]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_whole_deal_is_followed_from_what_is_public(players):
    for seed in range(10):
        positions, moves = zip(*random_deal(players, seed), strict=True)
        deal = Deal(positions[0].table.pile, plays=tuple(map(Play, moves)))
        (followed,) = judge_record(Record(players, (deal,)))
        for step, position in zip(followed.check().steps, positions, strict=True):
            assert step.before.table == position.table
            assert step.before.round == position.round
            assert step.before.hand_sizes == position.view().hand_sizes
            assert not step.before.over
        assert followed.end.over


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_game_comes_back_from_its_record(players):
    game, earlier = played_game(players, 7, cards=48 * 6 + 5)
    record = read_record(write_record(record_game(game, earlier)))
    assert resume_game(record) == (game, earlier)
    for copy in (record, replace(record, seed=None)):
        assert list(judge_record(copy))[-1].check().end.totals == game.totals


def test_a_saved_game_names_no_hidden_card():
    game, _ = played_game(2, 7, cards=5)
    record = record_game(game)
    told = "\n".join(Commentary(record, Words()).transcript())
    words = write_record(record).replace(",", " ").split()
    for card in game.position.table.unseen:
        assert str(card) not in words
        assert Words().card(card) not in told


def test_the_deal_passes_to_the_left():
    deal = judged("5H", "Players: 3\nPile: 2C\nMoves: 2H\nPile: 5C")
    assert (deal.steps[0].before.player, deal.scores) == (1, [0, 10, 0])
    assert deal.end.totals == [10, 10, 0]


def test_the_game_is_won_only_at_the_end_of_a_deal():
    start = "Players: 2\nTarget: 10\nPile: 2C\nHands: 2H / 9S"
    assert judged("2H", start).end.winner is None
    assert judged("2H, 9S", start).end.winner == 0


@pytest.mark.parametrize(
    ("moves", "kind"),
    [
        ("6H, KC", "not-in-hand"),
        ("6H, 6H [2 takes 0]", "not-in-hand"),
        ("6H mitten, 5H mitten", "too-low"),
        ("6H mitten, 5H, 7H", "must-continue"),
        ("KH sock", "wrong-group"),
    ],
)
def test_what_cannot_be(moves, kind):
    assert judged(moves).fault.kind == kind


def test_no_call_outlives_a_round():
    start = "Players: 2\nDealt: 2C 3C 4C 5C\nMoves: 6C 7C 8C 9C 2D 3D 4D 5D"
    assert judged("KH glove", start).fault.code == "records.hand-too-short"
    assert kinds(judged("KH mitten", start))[-1] == ("call", 0)


def test_a_call_whose_cards_show_elsewhere_is_flagged_and_can_be_voided():
    record = read_record("Players: 2\nPile: KC\nMoves: 6H sock, 6D, JS [void]")
    (deal,) = judge_record(record)
    assert "can no longer complete" in Commentary(record, Words()).step(deal.steps[1]).text
    assert kinds(deal) == [("call", 0), ("discard", 0), ("sweep", 0)]


def test_the_table_can_overrule():
    deal = judged("6H mitten, JD [2 takes 50], 9S, 9H")
    assert kinds(deal) == [("call", 0), ("overruled", 50), ("discard", 0), ("clear-for-10", 10)]
    assert deal.scores == [0, 60]
    assert spell(judged("JD [nobody takes]").end.table.pile) == "KC 10D JD"
    assert judged("6H mitten, 2S, 6S [nobody takes], 2D, 4H").check().end.table.calls == ()
    low = judged("6H mitten, 5H mitten [nobody takes], 2S, 5S")
    assert kinds(low)[-1] == ("steal", 70)
    assert judged("6H mitten, 2S, JS [1 takes 0]").check().end.table.pile == ()


def test_the_table_can_let_a_card_be_played_out_of_turn():
    start = "Names: A, B, C\nPile: KC 10D\nHands: 2C 3C / 4C 5C / JH 6C"
    record = read_record(f"{start}\nMoves: 2C, C: JH [out of turn], A: 3C, B: 4C")
    assert record == read_record(f"{start}\nMoves: 2C, JH [joué par 3], 3C, 4C")
    assert "2C, JH [3 out of turn], 3C" in write_record(record)
    (deal,) = judge_record(record)
    assert [step.before.player for step in deal.check().steps] == [0, 2, 0, 1]
    assert (kinds(deal)[1], deal.scores) == (("sweep", 50), [0, 0, 50])
    assert (
        "let C play this card out of turn" in Commentary(record, Words()).step(deal.steps[1]).text
    )
    with pytest.raises(Problem, match="overruled the tutor"):
        resume_position(record)
    assert judged("2C [4 out of turn]", start).fault.code == "records.bad-player"
    assert judged("2C [2 out of turn]", start).fault.kind == "not-in-hand"
    assert not judged("2C [1 out of turn]", start).steps[0].out_of_turn


def test_the_first_seat_leads_the_round_after_a_card_out_of_turn():
    moves = "6C [2 out of turn] 7C 8C 9C 2D 3D 4D 5D 6D 7D 8D 9D, Player 1: QD"
    deal = judged(moves, "Players: 2\nDealt: 2C 3C 4C 5C").check()
    assert [step.before.player for step in deal.steps[-3:]] == [1, 0, 0]
    assert (deal.steps[5].before.hand_sizes, deal.end.hand_sizes) == (None, (5, 6))


def test_known_hands_last_a_round():
    positions, moves = zip(*random_deal(2, 3), strict=True)
    hands = [" / ".join(map(spell, positions[at].hands)) for at in (0, 24)]
    text = f"Players: 2\nDealt: {spell(positions[0].table.pile)}\nHands: {hands[0]}\n"
    text += f"Moves: {', '.join(map(str, moves[:24]))}\nHands: {hands[1]}"
    deal = judged(", ".join(map(str, moves[24:])), text).check()
    assert deal.steps[12].before.hands == (None, None)
    assert deal.steps[25].before.hands == positions[25].hands


def test_only_a_dealt_game_or_a_full_position_can_be_played_on():
    record = Record(2, (Deal(pile=read_cards("KC")),))
    with pytest.raises(Problem, match="not dealt by the tutor"):
        resume_game(record)
    with pytest.raises(Problem, match="does not give every hand"):
        resume_position(record)
    hidden = Game.start(2, 1).position.hands[1][0]
    with pytest.raises(Problem, match="not-in-hand"):
        resume_game(Record(2, (Deal(plays=(Play(Move(hidden)),)),), seed=1))
