"""Records as people type and save them."""

import pytest

from mitaine_tutor import Rules
from mitaine_tutor.explanation import Words
from mitaine_tutor.game import Problem
from mitaine_tutor.game.records import LARGEST, Overrule, judge_record, read_record

CLEAN = "Players: 2\nPile: KC 10D\nMoves: 6H mitten, JD, 6S\n"
START = "Players: 2\nPile: KC 10D\n"
NAMED = START + "Names: Hans, Zoé 2\n"
FRENCH = "Joueurs : 2\nPile : roi de trèfle, dix de carreau\nCoups : mitaine six de cœur; VD; 6P"


def gist(source, lang="en"):
    record = read_record(source, lang)
    deals = [(deal.dealt, deal.pile, [play.move for play in deal.plays]) for deal in record.deals]
    return record.players, deals


@pytest.mark.parametrize(
    "source",
    [
        CLEAN.lower(),
        CLEAN.upper(),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", "\n\n  \n"),
        CLEAN.replace(" ", "\u00a0"),
        CLEAN.replace(":", "\u202f:"),
        CLEAN.replace(":", ""),
        CLEAN.replace(":", " ="),
        CLEAN.replace(",", ";"),
        CLEAN.replace("Pile", "\x1b[32mPile\x1b[0m"),
        "\ufeff" + CLEAN,
        "Sunday at the cottage\n=====\n\n" + CLEAN,
        "Game: 3 March, 19:30\n" + CLEAN,
        "Donne du dimanche\n" + CLEAN,
        "Pile of fun\n" + CLEAN + "Date: Sunday",
        "Version: 1\n# who won?\n" + CLEAN + "// the first player",
        "**Players:** two\n- Pile: K♣\ufe0f, 10♦\ufe0f\n**Moves**: 6H mitten, JD, 6S.",
        "Moves: 6H mitten, JD, 6S\nPlayers: 2 players\nPile: KC 10D",
        "Players,2,,\nPile,KC,10D,\nMoves,6H mitten,JD,6S\n,,,",
        '"Players";"2"\n"Pile";"KC 10D"\n"Moves";"6H mitten, JD, 6S"',
        ",Players,2\n,Pile,KC,10D\n,Moves,6H mitten,JD,6S",
        '"Players","2",""\n"Names","A","B",""\n"Pile","KC 10D",""\n"Moves","6H mitten","JD","6S"',
        "Names:\nA\nB\nPile: KC 10D\nMoves:\n1\t6H mitten\n2\tJD\n3\t6S",
        "Players\t2\nPile\tKC\t10D\nMoves\t6H mitten\tJD\t6S",
        "Players:\n2\nPile:\nKC\n10D\nMoves:\nmitten 6H\nJD\n6S",
        START + "Moves:\n1. 6H mitten\n2. JD\n3. 6S\n4.",
        START + "Moves:\n1) 6H mitten\n2 - JD\n3 6S",
        START + "Moves:\n#1 6H mitten\n#2 JD\n3: 6S",
        START + "Moves:\n1. 6H, mitten\n2. JD\n3. 6S",
        START + "Moves: 1.6H mitten 2.JD 3.6S",
        START + "Moves: 1. 6H mitten, 2. JD, 3. 6S",
        START + "Moves: 1.\u00a06H mitten\u00a02.\u00a0JD\u00a03.\u00a06S",
        START + "Move 1: 6H mitten\nMove 2: JD\nMove 3: 6S",
        START + "Moves:\n- 6H (mitten)\n• jack of diamonds\n* six of spades",
        START + "Moves: 6H mitten,\nJD 6S,",
        START + "Moves: 6H mitaine, JD and 6S",
        START + "Moves: 6H mitten -> JD => 6S",
        START + "Moves: 6H mitten → JD > 6S",
        START + "Moves:\nPlayer 1: 6H mitten\nplayer 2 : JD\nP1 6S",
        START + "Moves:\n1. Player 1: 6♥ Mitten\n2. Player 2: J♦\n3. Player 1: 6♠",
        NAMED + "Moves:\nHans: 6H mitten\nZoé 2: JD\nhans: 6S",
        NAMED + "Moves: 1. Hans calls mitten 6H 2. Zoé 2 plays JD 3. Hans - 6S",
        NAMED + "Moves:\n1,Hans,6H,mitten\n2,Zoé 2,JD\n3,Hans,6S",
        NAMED + "Coups : Hans annonce mitaine 6♥ ; joueur 2 joue le V♦ ; 6♠",
        START + "Names: Jack, Six\nMoves: Jack: six of hearts mitten, jack of diamonds, Jack: 6S",
        "Joueurs : 2\nPile : KC 10D\nCoups : 6H mitaine, JD, 6S",
        "Joueurs\u00a0: deux\nPile\u00a0: R♣ 10♦\nCoups\u00a0: 6♥ mitaine\u00a0; V♦\u00a0; 6♠",
        *(FRENCH.encode(code) for code in ("utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-32")),
    ],
)
def test_reads_as_the_clean_form(source):
    assert gist(source) == gist(CLEAN)


def test_the_clean_form():
    assert repr(gist(CLEAN)) == "(2, [((), (KC, 10D), [6H mitten, JD, 6S])])"


def test_a_rank_is_not_taken_for_a_move_number():
    assert repr(gist(START + "Moves: 6H, 2 of hearts, 3 3 de pique, 4 D♥")[1][0][2]) == (
        "[6H, 2H, 3S, QH]"
    )


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_name_before_a_move_is_held_to_the_turn_in_every_deal(players):
    deal = "Pile:\nMoves: {}2H, {}3H, {}4H, {}5H, {}6H\n"
    record = read_record(f"Players: {players}\n" + 5 * deal.format(*[""] * 5))
    movers = [step.before.player for judged in judge_record(record) for step in judged.steps]

    def named(movers):
        labels = [f"Player {mover + 1}: " for mover in movers]
        return read_record(f"Players: {players}\n" + (5 * deal).format(*labels))

    assert named(movers) == record
    with pytest.raises(Problem, match=f"Line 11: .* the turn of player {movers[-1] + 1}"):
        named([*movers[:-1], movers[-2]])


def test_the_headings_decide_the_language_not_the_reader():
    assert gist(START + "Moves: 10C", "fr") == gist(START + "Moves: 10♣")


def test_everything_optional():
    record = read_record(
        """Dimanche
        Version : 1
        Joueurs : Hélène, "Roy, Jr." et Zoé
        Règles maison : as fort, valet nettoie pour 10
        Objectif : 1 000
        Donne 1 : R♣ 10♦ 5♠ 9♠
        Mains : 6♥ 6♠ / ? / 2♥ 3♥
        Coups : 6♥ mitaine, V♦ [2 ramasse 50]  # chez nous, ça balaie
        Donne 2
        Pile : vide
        Rebut : 4♦
        Main 2 : A♠
        """
    )
    assert record.names == ("Hélène", "Roy, Jr.", "Zoé")
    assert record.rules == Rules(ace_high=True, jack_clears_for_10=True, target=1000)
    assert record.notes == ("Dimanche",)
    first, second = record.deals
    assert repr([(hand.player, hand.cards) for hand in first.hands]) == (
        "[(0, (6H, 6S)), (2, (2H, 3H))]"
    )
    assert first.plays[1].overrule == Overrule(1, 50)
    assert first.plays[1].comment == "chez nous, ça balaie"
    assert repr((second.pile, second.gone, second.hands[0].cards)) == "((), (4D,), (AS,))"


def test_names_lose_what_could_steer_a_terminal():
    record = read_record("Names: A\x1b[2J\x07, <b>\u202eB</b>\nPile:")
    assert record.names == ("A [2J", "<b> B</b>")


@pytest.mark.parametrize(
    ("source", "line", "code"),
    [
        ("", None, "empty"),
        ("Dear diary", None, "empty"),
        (b"PK\x03\x04\x14\x00\x06\x00\x08\x00\x00\x00!\x00\xdf\xa4\xd2\x81\x90", None, "not-text"),
        (b" " * (LARGEST + 1), None, "too-large"),
        ("é" * (LARGEST // 2 + 1), None, "too-large"),
        ("Pile: KC", None, "no-players"),
        ("Players: 5", 1, "bad-players"),
        ("Players: 2\nPlayers: 3", 2, "changed-header"),
        ("Version: 3\n" + CLEAN, 1, "bad-version"),
        ("Rulse: ace high\n" + CLEAN, 1, "misspelt-heading"),
        (START + "Weather: fine", 3, "unknown-heading"),
        (START + "Moves:\nZoé: 6H", 4, "unknown-heading"),
        (NAMED + "Moves:\nHans: 6H\nHans: JD", 6, "out-of-turn"),
        (START + "Moves: Player 2: 6H", 3, "out-of-turn"),
        (NAMED + "Moves: 6H (Hans)", 4, "unreadable-move"),
        (START + "Pile: 2H", 3, "heading-twice"),
        (START + "Rules: jokers", 3, "unknown-rule"),
        (START + "Target: 0", 3, "bad-target"),
        (START + "Target: -5", 3, "bad-target"),
        (START + "Target: 1.000", 3, "bad-target"),
        (START + "Seed: x", 3, "bad-number"),
        (START + "You: 3", 3, "bad-player"),
        (START + "Names: A, B, C", 3, "names-count"),
        (START + "Names: A, A", 3, "same-name"),
        (START + "Names: A, " + "B" * 31, 3, "long-name"),
        (START + "Moves:\n6H\n\n1Z", 6, "unreadable-move"),
        (START + "Moves: 6H, 7, 6S", 3, "unreadable-move"),
        (START + "Moves: 6H, 2, 6S", 3, "unreadable-move"),
        (START + "Moves: 6H, ?, 6S", 3, "unreadable-move"),
        (START + "Moves: 6H mitten JD 6S", 3, "call-between-cards"),
        (START + "Moves: 6H, mitten, JD", 3, "call-alone"),
        (START + "Moves: 6H [hmm]", 3, "unreadable-decision"),
        (START + "Moves: 6H [1 takes -5]", 3, "unreadable-decision"),
        (START + "Moves: 6H [1 takes 99999]", 3, "bad-points"),
        (START + "Moves: 6H [3 takes 5]", 3, "bad-player"),
        (START + "Moves: DC", 3, "ambiguous-c"),
        (START + "Moves: 10C\nV♠", 3, "ambiguous-c"),
        ("Joueurs : 2\nPile : 5H\nCoups :\n6H\n10C", 5, "ambiguous-c"),
        ("Joueurs : 2\nDonne : KC 5♦ 6♦ 7♦", 2, "ambiguous-c"),
        ("Players: 2\nPile: KC KC", 2, "card-twice"),
        ("Players: 2\nDealt: KC 2H", 2, "dealt-count"),
        (START + "Hands: KC / 2H", 3, "card-twice"),
        (START + "Hands: 2H / 3H 4H", 3, "uneven-hands"),
        (START + "Hands: 2H / 3H / 4H", 3, "bad-player"),
        (START + "Hands: 2H / 3H\nMoves: 2H, 3H, 4H", 4, "deal-over"),
        (START + "Hand 2: 3H\nMoves: 3H", 4, "in-other-hand"),
        (START + "Hand 1: 3H\nHand 1: 4H", 4, "other-hand"),
        (START + "Moves: 6H\nKC", 4, "illegal-move"),
        ("Players: 2\nSeed: 1\nDealt: 2C 3C 4C 5C", 3, "other-seed"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 20 else "",
)
def test_a_fault_gives_its_line_and_cause(source, line, code):
    with pytest.raises(Problem) as caught:
        for judged in judge_record(read_record(source)):
            judged.check()
    problem = caught.value
    assert problem.facts.get("line") == (line and str(line))
    assert problem.facts.get("cause", problem).code.removeprefix("records.") == code
    assert Words("fr").problem(problem) != str(problem)
