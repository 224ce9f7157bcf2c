"""Round trips, and fuzzing: nothing but a `Problem` may come out of a parser."""

import base64
import random
import zlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mitaine_tutor import Rules
from mitaine_tutor.explanation import Words
from mitaine_tutor.explanation.records import Commentary
from mitaine_tutor.game import DECK, Group, Move, Problem
from mitaine_tutor.game.records import (
    Deal,
    Hand,
    Overrule,
    Play,
    Record,
    judge_record,
    read_link,
    read_record,
    resume_game,
    resume_position,
    write_link,
    write_record,
)
from mitaine_tutor.game.records.record import printable

cards = st.lists(st.sampled_from(DECK), max_size=5).map(tuple)
awkward = st.sampled_from([*'",;#:/[]\\ ', " et ", "and ", "//", "Moves: 2C", "<b>", "1.", "É"])
awkward |= st.sampled_from(["2C", "mitten", "gant", "Player 2"])
prose = st.lists(awkward | st.characters(), max_size=3).map("".join).map(printable)


@st.composite
def records(draw):
    players = draw(st.integers(2, 4))
    player = st.integers(0, players - 1)
    move = st.builds(Move, st.sampled_from(DECK), st.sampled_from([None, *Group]))
    overrule = st.sampled_from([None, Overrule(None)])
    overrule |= st.builds(Overrule, player, st.integers(0, 9999))
    deals = []
    for _ in range(draw(st.integers(1, 3))):
        play = st.builds(Play, move, overrule, st.booleans(), prose, by=st.none() | player)
        plays = draw(st.lists(play, max_size=4))
        hands = draw(
            st.lists(st.builds(Hand, player, cards, st.integers(0, len(plays))), max_size=3)
        )
        hands.sort(key=lambda hand: hand.at)
        deals.append(Deal(draw(cards), draw(cards), draw(cards), tuple(hands), tuple(plays)))
    names = draw(st.lists(prose, min_size=players, max_size=players, unique=True) | st.just([]))
    return Record(
        players,
        tuple(deals),
        draw(st.builds(Rules, *[st.booleans()] * 3, st.integers(1, 100_000))),
        tuple(names),
        draw(st.none() | st.integers(-9, 2**64)),
        draw(st.none() | player),
        draw(st.sampled_from(["", "club"])),
        tuple(draw(st.lists(prose.filter(bool), max_size=2))),
    )


@settings(max_examples=80)
@given(records())
def test_round_trip(record):
    for lang in ("en", "fr"):
        assert read_record(write_record(record, lang)) == record
    assert read_link(write_link(record)) == record


SAMPLES = [
    "Players: 2\nPile: KC 10D\nMoves: 6H mitten, JD, 6S",
    "Joueurs : A, B, C\nRègles : as fort\nDonne : R♣ 10♦ 5♠ 9♠\nCoups :\n1. 7♣ gant\n2. D♥ # x",
    "Version: 1\nPlayers: 2\nPile: 9D\nGone: 2H\nHands: 9C 9H / 9S 2C\nMoves: 9C glove, 9S",
    "Players: 4\nPile:\nMoves: 6H sock, 6D [2 takes 60], 2C mitten, JS [void]\nDeal 2\nPile: 2C",
    "Names: Jack, Zoé\nPile: 9D\nMoves:\n1. Jack: 6H mitten -> Zoé plays JD\nPlayer 1: 6S",
    "Players: 2\nSeed: 7\nYou: 1\nOpponents: club\nTarget: 1000",
]
PIECES = [
    *" ,;:/#[]\"'?.-\n\r\t\x00\x1b\ufeff\u202e\ud800²٣İ♦C09", "mitten", " gant", "\nHand 9:",
    "9" * 5000,
    "[nobody takes]", " [2 out of turn]",
    " [void]", "\nDealt: ", "\nMoves: ", "\nPile:", "\nSeed: 3", "\nNames: ",
    "\nDeal 2\n", ", 6C", ", 9D sock",
]  # fmt: skip


def damaged(chance):
    text = chance.choice(SAMPLES)
    for _ in range(chance.randint(1, 3)):
        at = chance.choice([len(text), chance.randrange(len(text) + 1)])
        text = text[:at] + chance.choice([*PIECES, ""]) + text[at + chance.choice([0, 0, 1, 4]) :]
    return text


def survives(read, source):
    """Whether it was read. Whatever is said of it must be safe to print."""
    words = Words("fr")
    try:
        record = read(source)
    except Problem as problem:
        assert printable(words.problem(problem)).split() == words.problem(problem).split()
        return False
    commentary, deals = Commentary(record, words), list(judge_record(record))
    told = [*commentary.transcript(deals), commentary.fault(deals[-1]) if deals[-1].fault else ""]
    assert all(printable(line).split() == line.split() for line in told)
    for resume in (resume_game, resume_position):
        try:
            resume(record)
        except Problem as problem:
            assert words.problem(problem)
    return True


def test_fuzzed_records():
    chance = random.Random(6)
    read = [survives(read_record, damaged(chance)) for _ in range(1500)]
    assert 200 < sum(read) < 1300


def test_fuzzed_bytes():
    chance = random.Random(6)
    for _ in range(500):
        data = bytearray(chance.choice(SAMPLES).encode(chance.choice(["utf-8", "utf-16"])))
        data[chance.randrange(len(data))] = chance.randrange(256)
        survives(read_record, bytes(data[: chance.randrange(2 * len(data))]))
        assert not survives(read_record, chance.randbytes(40))


def link_of(data):
    return base64.urlsafe_b64encode(zlib.compress(data)).decode()


def test_fuzzed_links():
    chance = random.Random(6)
    link = write_link(read_record(SAMPLES[2]))
    assert not any(survives(read_link, link[:cut]) for cut in range(len(link)))
    for _ in range(300):
        at = chance.randrange(len(link))
        survives(read_link, link[:at] + chance.choice(PIECES) + link[at + 1 :])
        survives(read_link, link_of(damaged(chance).encode(errors="replace")))


def test_a_link_cannot_unpack_to_a_large_record():
    with pytest.raises(Problem, match="link is broken"):
        read_link(link_of(b"Players: 2" + b"\n" * 900_000))
