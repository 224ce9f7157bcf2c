"""Nothing typed is dropped silently: it is read, kept as a comment, or refused with its line."""

import json
import random
import re
from pathlib import Path

import pytest

from mitaine_tutor.explanation import Words
from mitaine_tutor.game import Problem, read_card, read_cards, spell
from mitaine_tutor.game.records import judge_record, read_record, write_record

CASES = json.loads((Path(__file__).parents[1] / "record-cases.json").read_text("utf-8"))["cases"]

START = "Players: 2\nPile: KC 10D\n"
NAMED = "Names: Léa, Zoë\nPile: KC 10D\n"
DEBUT = "Joueurs : 2\nPile : R♣ 10♦\n"
NOMS = "Noms : Léa, Zoë\nPile : R♣ 10♦\n"
MOVES = "Moves: 6H mitten, JD, 6S, 2C"
COUPS = "Coups : 6♥ mitaine, V♦, 6♠, 2♣"
PLAYED = [("Léa", "6♥ mitaine"), ("Zoë", "V♦"), ("Léa", "6♠"), ("Zoë", "2♣")]
SAID = [("Léa", "Noms : Léa, Zoë"), ("Léa", "Pile : R♣ 10♦"), *PLAYED]

# How chats set out a message from {0} that says {1}.
CHATS = [
    "[2024-03-03, 7:30:12\u202fPM] {0}: {1}",
    "\u200e[03/03/2024 19:30:12] {0}\u00a0: {1}",
    "[19:30, 03/03/2024] {0}: {1}",
    "[19 h 30, 2024-03-03] {0} : {1}",
    "[7:30 p.m., 2024-03-03] {0}: {1}",
    "[3/3, 7:30 PM] {0}: {1}",
    "3/3/24, 7:30\u202fPM - {0}: {1}",
    "03/03/2024 à 19:30 - {0} : {1}",
    "2024-03-03 19 h 30 - {0} : {1}",
    "03.03.24, 19:30 - {0} Roy: {1} <This message was edited>",
    "{0} — Today at 7:30 PM\n{1}",
    "{0} — Aujourd’hui à 19:30\n{1} (modifié)",
    "{0} — 03/03/2024 19:30\n{1}",
    "{0} — 2024-03-03\n{1}",
    "[7:30 PM]{0}: {1}",
    "{0}\n — \nYesterday at 7:10 PM\n{1}",
    "{0}  7:30 PM\n{1}",
    "{0}, [03.03.2024 19:30]\n{1}\n",
    "{0} (19:30): {1}",
    "{0} (19h30) : {1}",
    "{0} [7:30pm]: {1}",
    "{0}, 7:30 PM: {1}",
    "{0}: {1} (19:30)",
    "19:30 {0}: {1}",
    "19:10 <{0}> {1}",
    "Sun 7:30 PM\n{0}\n{1}\nEnter",
    "dim. 3 mars 2024 à 19 h 30\n{0}\n{1}\nDistribué",
    "Mar 03, 2024 7:30:12pm\n{0} Roy\n{1}",
    "Sunday, March 3, 2024 at 7:30 PM - {0}: {1}",
    "[19:30] Sam: {1}",
    "[19:30] {1}",
    "{0}: {1}",
]


def chat(form, messages):
    return "\n".join(form.format(*message) for message in messages)


SAME = [
    # A line for each player
    NAMED + "Moves:\nLéa: 6H mitten, 6S\nZoë: JD, 2C",
    NAMED + "Zoë: JD 2C\nLéa: mitten 6H 6S",
    NAMED + "Moves: Léa: 6H mitten, 6S; Zoë: JD, 2C",
    NAMED + "Moves:\nLéa:\n6H mitten\n6S\nZoë:\nJD\n2C",
    NAMED + "Moves:\nLéa\t6H mitten\t6S\nZoë\tJD\t2C",
    NAMED + "Moves:\nLéa: 6H mitten, JD\nLéa: 6S, 2C",
    NAMED + "Moves: Léa: 6H mitten, JD, 6S, Zoë: 2C",
    NOMS + "Coups :\nLéa : 6♥ mitaine,\n6♠\nZoë : V♦, 2♣",
    DEBUT + "Coups :\nJoueur 1 : 6♥ mitaine puis 6♠\nJoueur 2 : V♦ puis 2♣",
    # Headings
    *(f"Players {dash} 2\nPile {dash} KC 10D\nMoves {dash} {MOVES[7:]}" for dash in "-–—→"),
    f"Joueurs 2\nPile de départ R♣ 10♦\n{COUPS}",
    f"Starting pile: KC 10D\nPlayers: 2\n{MOVES}",
    f"Players: 2, Pile: KC 10D. {MOVES}",
    f"Joueurs : Léa et Zoë / Pile : R♣ 10♦ / {COUPS}",
    f"Names Léa, Zoë\nPile KC 10D\n{MOVES}",
    START + "Moves 6♥ mitten\nMoves J♦\nMoves 6♠, 2♣",
    "| Players | 2 |\n|---|---|\n| Pile | KC 10D |\n| Moves | 6H mitten | JD | 6S | 2C |",
    "Players-2\nPile. KC 10D\nMoves-6H mitten, JD, 6S, 2C",
    # Titles
    *(
        f"{title}\n{START}{MOVES}"
        for title in (
            "The night of the 10♦ at the cottage", "Mitaine at home", "Ann vs Bob", "Heure : 8h",
            "Mitaine de 7h à 9h", "Game to 500", "Teams: Reds v Blues", "Deal - Sunday", "Table: 4",
            "The 10D game",
            "Dimanche 19 h 30", "Dealer: Bob", "Tu as un as", "Score: 60-0", "Rules of the cottage",
        )
    ),
    # Tables
    START + "Moves:\n6H mitten\tJD\n6S\t\t2C",
    START + "Moves:\n  6H mitten,JD\n  6S\n  2C",
    START + "North\tSouth\n6H mitten\tJD\n6S\t2C",
    START + "Moves:\nNorth      South\n6H mitten  JD\n6S         2C",
    START + "Moves\tNorth\tSouth\n1\t6H mitten\tJD\n2\t6S\t2C",
    START + "Moves:\nPlayer 1,Player 2\n6H mitten,JD\n6S,2C",
    DEBUT + "Tour;Nord;Sud\n1;6♥ mitaine;V♦\n2;6♠;2♣",
    NAMED + "| # | **Léa** | **Zoë** |\n|:-:|--|--|\n| 1 | 6H mitten | JD |\n| 2 | 6S | 2C |",
    NAMED + "Moves:\nLea Zoe\n6H mitten, JD\n6S 2C",
    NAMED + "Player,Card,Call,Points\nLéa,6H,mitten,\nZoë,JD,,\nLéa,6S,,60\nZoë,2C,,0",
    "Pile: KC 10D\nNord | Sud\n--- | ---\n6H mitten | JD\n6S | 2C",
    START + "Moves:\nN\tS\n6H mitten\t\n\tJD\n6S\t2C",
    START + "Moves:\nNorth South\n6H mitten, JD\n6S 2C",
    # Names only in the rows
    START + "Turn\tPlayer\tCard\tCall\n1\tAnn\t6H\tMitten\n2\tBob\tJD\t\n3\tAnn\t6S\n4\tBob\t2C",
    "Pile : R♣ 10♦\nJoueur;Carte;Annonce\nLéa;6♥;mitaine\nZoë;V♦;\nLea;6♠;\nZoë;2♣;",
    START + "Card,Call,Name,Points\n6H,mitten,Jack,\nJD,,Ann Roy,\n6S,,Jack,60\n2C,,Ann Roy,",
    START + "| # | Who | Move |\n|-|-|-|\n|1|Al|6H mitten|\n|2|Bo|JD|\n|3|Al|6S|\n|4|Bo|2C|",
    START + "No, Name, Card, Call\n1, Al, 6H, mitten\n2, Bo, JD,\n3, Al, 6S,\n4, Bo, 2C,",
    START + "Turn,Player,Card\n1,1,6H mitten\n2,2,JD\n3,1,6S\n4,2,2C",
    START + 'No,Who,Card,Call\n"1","Al","6H","mitten"\n"2","Bo","JD",""\n3,Al,6S,\n4,Bo,2C,',
    # Names
    NAMED + "Moves: LEA: 6H mitten, zoe plays JD, Le\u0301a 6S, Zoé: 2C",
    "Names: Lea, Zoe\nPile: KC 10D\nMoves: Léa: 6H mitten, Zoë: JD, 6S, 2C",
    "Names: Léa, Lea\nPile: KC 10D\nMoves: Léa: 6H mitten, Lea: JD, 6S, 2C",
    "Names: Me, You\nPile: KC 10D\nMoves:\nMe: 6H mitten\nYou: JD\n6S, 2C",
    "Noms : Marie-Ève, Noël Roy\nPile : R♣ 10♦\nmarie eve : 6♥ mitaine\nNoel : V♦\n6♠ 2♣",
    # Between moves
    *(
        START + "Moves: " + between.join(["6H mitten", "JD", "6S", "2C"])
        for between in (" - ", "—", "-", " / ", "/", ". ", "... ", " and ", ", and then ", " · ")
    ),
    *(
        DEBUT + "Coups : " + between.join(move for _, move in PLAYED)
        for between in (" puis ", " et puis ", ", ensuite ", " et ", " pis ", " – ", " suivi du ")
    ),
    START + "Moves: 6H (mitten) JD 6S 2C",
    START + "Moves: a mitten 6H, JD, 6S, 2C",
    # Cards
    "Players: 2\nPile: CK D10\nMoves: H6 mitten, DJ, spades 6, c2",
    "Joueurs : 2\nPile : TR K10\nCoups : Co6 mitaine, KV, P6, trèfle 2",
    "Players: 2\nPile: 🃞 🃊\nMoves:\n🂶 mitten\n🃋\n🂦\n🃒",
    # Rounds, points and results
    START + "Round 1: 6H mitten!, JD??, 6S +60, 2C\nScore: 60-0",
    START + "Moves:\n-- First round --\n6H mitten, JD?, 6S (60 pts) 2C (60-0)",
    NAMED + "Moves: 6H mitten, JD, 6S for 60 points, 2C 😀\nLéa 60, Zoë 0\nLéa wins!",
    NAMED + "Moves: 6H mitten, JD, 6S [+60], 2C, 60-0\nDealer: Zoë",
    NOMS + "Coups :\nManche 1 :\n6♥ mitaine, V♦ ?!, 6♠ (+60), 2♣\n60 à 0\nPointage final : 60-0",
    NOMS + "Coups :\n1re manche\n6♥ mitaine, V♦, 6♠ = 60, 2♣\nLéa : 60\nZoë : 0",
    NAMED + "Round 1: first 6H mitten, JD. Round 2: 6S (+60 Léa), 2C\nEnd of the round",
    # Chats
    "Names: Léa, JD\nPile: KC 10D\n" + chat(CHATS[0], PLAYED).replace("Zoë", "JD"),
    NOMS + chat(CHATS[11], [*PLAYED, ("Zoë", "on rejoue demain à 19:30")]),
    f"Léa — 19:30\n{DEBUT}Coups :\n6♥ mitaine\n" + chat(CHATS[11], PLAYED[1:]),
    *(NOMS + chat(form, PLAYED) for form in CHATS),
    *(chat(form, SAID) for form in CHATS if "(19:30)" not in form[-7:]),
    DEBUT + "Coups :\n" + chat(CHATS[0], PLAYED),
    "Pile : R♣ 10♦\n" + chat(CHATS[6], PLAYED),
    NAMED + "7:30 PM\nLéa: 6 H mitten\nZoë: J D\n6 s\n2 C",
    NAMED + "7:30 PM\nLéa\n6H mitten\nYou sent\nJD\nLéa\n6S\nYou sent\n2C\nSeen by Léa",
    "3/3/24, 7:29 PM - Messages and calls are end-to-end encrypted.\n" + chat(CHATS[6], [
        ("Zoë", "On joue à la mitaine?"), *SAID[:1], ("Zoë", "ok"), *SAID[1:3],
        ("Zoë", "<Media omitted>"), ("Zoë", "tu as de la chance"), ("Zoë", "je joue V♦ 😂"),
        ("Léa", "👍"), *SAID[4:], ("Léa", "gg"),
    ]),
]  # fmt: skip


def gist(source):
    record = read_record(source)
    (deal,) = record.deals
    return record.players, spell(deal.pile), spell(play.move for play in deal.plays)


def scores(source):
    return [judged.check() for judged in judge_record(read_record(source))][-1].end.totals


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["case"])
def test_the_worked_cases(case):
    if case["case"] in REFUSED_CASES:
        assert case["or_refused"]
        with pytest.raises(Problem, match=REFUSED_CASES[case["case"]]):
            scores(case["record"])
    else:
        assert scores(case["record"].encode()) == case["scores"]


REFUSED_CASES = {
    "cards under the names, with no heading": "Line 2: “KC 10D” stands under the names",
    "a column for each player, one cell empty": "Line 5: A cell is empty before 3♣",
    "a line broken between a card and its call": "Line 4: The call that starts this line",
    "points given as a title": "Line 1: .* as in .* “Points: mitten 20”",
    "points given as a title, in French": "Line 1: .* speaks of a rule or of points",
    "a house rule given as a title": "Line 1: .* as in “Rules: ",
    "a score table after the moves": "Line 4: .* Write it above the moves",
    "totals carried over from earlier deals": "Line 2: .* write the earlier deals too",
    "another card suggested in brackets": "Line 3: .* Put any other after a #",
    "two games in one file": "Line 5: .* Save each game in its own file",
}


@pytest.mark.parametrize("source", SAME, ids=range(len(SAME)))
def test_reads_as_the_clean_form(source):
    assert gist(source) == (2, "KC 10D", "6H mitten JD 6S 2C")
    assert read_record(write_record(record := read_record(source))) == record


@pytest.mark.parametrize(
    "line",
    [
        "Players: Ann & Bob vs Cy & Di", "Names: Ann and Bob against Cy and Di",
        "Joueurs : Ann et Bob contre Cy et Di", "Names: Ann/Bob v. Cy/Di",
        "Names: Ann, Bob vs. Cy, Di", "Names: Ann & Bob, Cy & Di", "Names: Ann+Bob / Cy+Di",
        "Names: (Ann, Bob) VS (Cy, Di)", "Names: Ann, Bob; Cy, Di", "Teams: Ann & Bob - Cy & Di",
        "Équipes : Ann avec Bob, Cy avec Di\nJoueurs : 4", "Names: Ann, Cy, Bob and Di",
        "Names: Ann, Cy, Bob, Di\nTeams: Bob & Ann vs Cy & Di", "Players: 4 (Ann, Cy, Bob, Di)",
        "Names: Ann, Cy,\nBob, Di", "Teams:\nAnn & Bob\nCy & Di", "Names:\nAnn & Bob\nvs\nCy & Di",
        "Team 1: Ann & Bob\nTeam 2: Cy & Di", "Équipe A : Ann et Bob\nÉquipe B : Cy et Di",
    ],
)  # fmt: skip
def test_partners_sit_across(line):
    assert read_record(line).names == ("Ann", "Cy", "Bob", "Di")


@pytest.mark.parametrize("quotes", ['""', "“”", "„“", "‘’", "''", ("«\xa0", "\xa0»")])
def test_any_quotes_keep_a_name_whole(quotes):
    assert read_record("Names: {}Roy, senior{} et Sud".format(*quotes)).names == (
        "Roy, senior",
        "Sud",
    )


def test_rules_after_a_dash_or_a_space():
    for line in ("Rules - ace high", "Règles – as fort", "House rules ace high", "Rule: ace high"):
        assert read_record(f"{line}\n{START}").rules.ace_high


def test_1_is_an_ace_in_a_record_or_in_french():
    assert gist("Players: 2\nPile: 1H\nMoves: 1♠, 1 de trèfle") == (2, "AH", "AS AC")
    assert read_card("1♥", "fr") == read_card("un de cœur") == read_card("AH")
    assert spell(read_cards("H6 SK D10")) == "6H KS 10D"


def test_a_later_deal_may_start_in_the_second_column():
    later = "Pile: 9H\nMoves:\n{}\t9S\n2C\t3C"
    for header in ("", "Léa\tZoë\n"):
        assert scores(NAMED + "Moves: 2H\n" + later.format(header)) == [0, 10]


def test_a_card_that_looks_like_words_is_still_a_card():
    assert gist(START + "Moves:\nA D\n2 H")[2] == "AD 2H"
    assert gist("Names: Léa, Total\nMoves: 6H\nTotal - 2 H")[2] == "6H 2H"


def test_a_call_may_start_a_line():
    assert scores(START + "Moves: 2C\nmitten 6H, JD, 6S") == [0, 60]
    assert scores(START + "Moves:\n2C\nmitten 6H") == [0, 0]


def test_what_is_not_a_move_is_kept():
    record = read_record(START + "Round 1\n6H mitten, JD?!, 6S (+60)\n60–0")
    assert record.notes == ("Round 1",)
    assert [play.comment for play in record.deals[0].plays] == ["", "?!", "(+60) 60–0"]


@pytest.mark.parametrize(
    ("source", "line", "code"),
    [
        ("On the table: KC 10D\nPlayers: 2", 1, "not-a-title"),
        ("Au milieu : roi de trèfle\nJoueurs : 2", 1, "not-a-title"),
        ("Start: 9H\nPlayers: 2", 1, "not-a-title"),
        ("The pile was just the 10♦ then\nPlayers: 2", 1, "not-a-title"),
        ("6H mitten, JD\n" + START, 1, "not-a-title"),
        (START + MOVES + "\nFinal: 9S", 4, "not-a-title"),
        ("We play with aces high\n" + START, 1, "rule-in-title"),
        ("Variante : valet nettoie pour 10\n" + DEBUT, 1, "rule-in-title"),
        ("Partie en 1 000\n" + DEBUT, 1, "rule-in-title"),
        ("Rules - jokers\n" + START, 1, "unknown-rule"),
        ("Dealer: Léa\n" + NAMED, 1, "wrong-dealer"),
        ("Names: Ann, Bob\nSunday\n" + MOVES, 2, "not-a-name"),
        ("Noms :\nLéa\nZoë\n10♦\n" + COUPS, 4, "not-a-name"),
        ("Names: Ann, Bob, KC 10D", 1, "cards-in-name"),
        ("Names: “Roy, senior, Sud", 1, "open-quote"),
        ("Names: Ann & Bob vs Cy", 1, "uneven-teams"),
        (START + "6H, 6D", 3, "pile-or-moves"),
        (START + "## Moves\n6H mitten", 4, "pile-or-moves"),
        (NAMED + "Léa: 6H, 9S, 4C\nZoë: 6D", 4, "uneven-rows"),
        (START + "Moves:\n6H\t2C\n3C\t\nJD\t4S", 6, "empty-cell"),
        (START + "Moves:\n2H\t\n\t3H\n\t4H", 6, "empty-cell"),
        (START + "Moves:\n1. 6H\n2.\n3. 6S", 6, "number-leaps"),
        ("We started with KC and 10D down\nPlayers: 2", 1, "not-a-title"),
        ("Middle: as\nPlayers: 2", 1, "not-a-title"),
        ("Jacks clear for ten\nPlayers: 2", 1, "rule-in-title"),
        (NOMS + chat(CHATS[0], [("l_88", "6♥"), ("z", "V♦"), ("z", "2♣")]), 5, "out-of-turn"),
        (START + "Moves:\n\t2C\n3C\t4S", 4, "empty-cell"),
        (START + "Moves:\n6H;2C\n;3C", 5, "empty-cell"),
        (START + "Moves:\n6H    2C\n      3C\nJD    4S", 5, "empty-cell"),
        (DEBUT + "Coups :\n| 6♥ | 2♣ |\n| – | 3♣ |", 5, "empty-cell"),
        (NAMED + "| Léa | Zoë |\n| 6H | 2C |\n| | 3C |", 5, "out-of-turn"),
        (NAMED + "Zoë\tLéa\n6H\t2C", 4, "out-of-turn"),
        (START + "Moves:\n6Z\t2X", 4, "unreadable-move"),
        (DEBUT + "Coups : 6♥\nmitaine 7♦\n6♠", 4, "call-between-lines"),
        (START + "Moves: 2C, 6H\nmitten, JD", 4, "call-between-lines"),
        (START + "Moves: 6H - mitten JD", 3, "call-between-cards"),
        (START + "Moves: 6H - mitten - JD", 3, "call-between-cards"),
        ("Players: 2\nPile: H6\nMoves: DK", 3, "ambiguous-order"),
        (DEBUT + "Coups : P7, P2, T3", 3, "player-or-card"),
        (START + "Moves: 6H [1 takes 0] [2 takes 0]", 3, "two-decisions"),
        (START + "Moves:\n6H\n🧤", 5, "unreadable-move"),
        (NOMS + chat(CHATS[0], PLAYED[::2] + PLAYED[1:2] + PLAYED[1:2]), 4, "out-of-turn"),
        (NOMS + chat(CHATS[0], [("Léa", "6Z")]), 3, "unreadable-move"),
        (NOMS + chat(CHATS[0], [("Léa", "oups, c’était le V♦")]), 3, "unreadable-move"),
    ],
    ids=lambda value: value if isinstance(value, str) and "\n" not in value else "",
)
def test_what_is_unclear_is_refused_with_its_line(source, line, code):
    with pytest.raises(Problem) as caught:
        read_record(source)
    problem = caught.value
    assert (problem.facts["line"], problem.facts["cause"].code.split(".")[-1]) == (str(line), code)
    assert Words("fr").problem(problem) != str(problem)


@pytest.mark.parametrize("typed", ["8♦", "8D", "eight of diamonds", "huit de carreau", "chausson"])
def test_a_card_or_a_call_put_anywhere_is_never_lost(typed):
    """It is refused with a line, or shows in the record: as a card or a call, or as words."""
    chance = random.Random(12)
    for source in (*SAME, *(case["record"] for case in CASES)):
        gaps = [found.start() for found in re.finditer(r"(?<!\d)\s|\n|^|\Z", source)]
        for at in chance.sample(gaps, 5):
            before, after = chance.choices([" ", ", ", "\n", "\t", " - "], k=2)
            changed = f"{source[:at]}{before}{typed}{after}{source[at:]}"
            try:
                record = read_record(changed)
            except Problem as problem:
                assert problem.code in ("records.at-line", "records.no-players"), changed
                continue
            shown = write_record(record) + write_record(record, "fr")
            assert typed in shown or "8D" in shown, changed
