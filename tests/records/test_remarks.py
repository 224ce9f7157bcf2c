"""A line that might change the score is read or refused. It is never passed over."""

import pytest

from mitaine_tutor.explanation import Words
from mitaine_tutor.game import Problem
from mitaine_tutor.game.records import judge_record, read_record, write_record

NAMES = "Names: Ann, Bob\n"
DEAL = "Pile: KC 10D\nMoves: 6H mitten, JD, 6S\n"  # 60 to Ann
NEXT = "Pile: 8♣\nMoves: 8H\n"  # 10 to Bob, who leads
FOUR = "Names: Ann, Bob, Cy, Di\n"

RULES = """
Mittens are worth 20; Mittens count double; 20 points a mitten; Twenty for a mitten; Mitten = 15
Mitten: 20; Gloves 150 tonight; Socks pay 500; We score 25 per mitten; Double points night
10 of diamonds doubles; The 10♦ is worth nothing here; We don't count the ten of diamonds
Playing with no bonus for the 10D; Jacks don't sweep; No stealing; Aces beat Jacks
Ace is highest; Last one to take gets the rest; Leftovers count; Everything counts double
Game ends as soon as someone reaches the target; Partners may not outrank; Jokers wild
Grandma's house rules; Variant: Saguenay; Pagat scoring; 1 point per card; A sweep scores 5
Title: Mittens are worth 20; Note: gloves are worth 150; **Mittens 20, gloves 150**
On joue la mitaine à 25 points; La mitaine vaut 20; Mitaine à 20; Mitaine : 20; Gants à 150
20 points la mitaine; Vingt points par mitaine; Les mitaines comptent double; Tout compte double
Chez nous le 10 de carreau ne compte pas; On joue sans le dix de carreau; L'as bat le valet
Le valet ne ramasse pas; Le dernier qui ramasse garde tout; Victoire immédiate; Chacun pour soi
Les paires de départ comptent; Selon nos règles maison; Partie de 1000; Points doublés ce soir
Commentaire : le chausson vaut 400; Pile écrite dessus en premier; Mitaine x2
A pair is 20; Mittens are 1 point; Mitens 20; Le gros dix vaut cent; Jacks are ordinary cards
"""
OTHER_POINTS = """
Score so far: Ann 120, Bob 340; Score: Ann 120, Bob 340; Score: 120-340; Ann 120, Bob 340
Points: Ann 0, Bob 60; Score: 0-60; Totals: 120 / 340; Carried over: 120 and 340; Bob has 340
Ann starts with 60; Handicap: Bob 50; Previous score 60-0; So far: Ann 60, Bob 0; 120 - 340
Bob leads 340 to 120; Ann won the first deal 120 to 40; Bob +50; North 120, South 340
Marie 123, Julie 347 points; Note: Bob already had 200; 1,000 points or so; To 1000
Pointage : Ann 120, Bob 340; Report : 120 / 340; On est rendus à 120 contre 340; Ann mène 200 à 90
Au départ, 100 à 0; Bob part avec 50 points d'avance; On joue à 1000; Ann : 120
Total avant cette donne : Ann 60, Bob 0; Points: 1000; Player 2 has 75
Short game (250); First to reach 50 wins; Ann has one hundred and twenty
"""
LEADS = "Bob starts; Bob plays first; C’est Bob qui commence; À Bob de jouer; Order: Bob, Ann"
TITLES = """
Sunday at the cottage; Mitaine 2025; Mitaine à 4; Mittens score sheet; Feuille de pointage
Mitaine du 25 décembre; Mitaine night, 20 March 2025; Tournoi de mitaine, table 12; Game 15
Mise : 5 €; Stakes: $10 a game; Mitaine à 25 ¢; Mamie's 80th birthday; Les 80 ans de Bob
Ann vs Bob, 2025-10-20; Ann et Bob, le 10/10; Club de mitaine, local 120, 19 h 30; Game to 500
Partie en 500 points; Mitaine à 500; Ann's first sock!; Bob's first game; Mitaine chez Mamie
Score: 60-0; Score: Ann 60, Bob 0; Points: Bob 0, Ann 60; Ann wins 60-0; Final score: 510-340
Score: 0-0; Winner: Ann; Ann 2, Bob 1; Ann starts; Bob deals; Dealer: Bob; Bob brasse
Standard rules, no house rules; No ace high; Mittens are worth 10; Note: the Jack came too late
Date: 30 October; Soirée de cartes; Mitaine, saison 2024-25; Rematch; Game 2; Bob (514) 555-0123
Mitaine, dimanche 15; Mittens for beginners; La mitaine à la cabane à sucre; Ann won with 60
Jack's birthday; Starts at 7; Soirée mitaine du 15; Twenty-five years of Mitaine
"""


def each(table):
    return [line for row in table.strip().splitlines() for line in row.split("; ")]


def totals(source):
    return [judged.check() for judged in judge_record(read_record(source))][-1].end.totals


def refusal(source):
    with pytest.raises(Problem) as caught:
        totals(source)
    problem = caught.value
    assert Words("fr").problem(problem) != str(problem)
    return int(problem.facts["line"]), problem.facts["cause"].code.removeprefix("records.")


@pytest.mark.parametrize(
    ("title", "cause"),
    [
        *((title, "rule-in-title") for title in each(RULES)),
        *((title, "other-points") for title in each(OTHER_POINTS)),
        *((title, "wrong-leader") for title in each(LEADS)),
        *((title, "wrong-dealer") for title in ("Ann deals", "Ann a brassé", "Dealer: 1")),
    ],
)
def test_a_title_that_might_change_the_score_is_refused_unless_it_is_a_comment(title, cause):
    assert refusal(f"{title}\n{NAMES}{DEAL}") in ((1, cause), (1, "not-a-title"))
    assert refusal(f"{title}\nVersion: 2\n{NAMES}{DEAL}")[0] == 1
    assert refusal(f"{NAMES}{title}\n{DEAL}")[0] in (1, 2)
    assert totals(f"# {title}\n{NAMES}{DEAL}") == [60, 0]


@pytest.mark.parametrize("title", each(TITLES))
def test_any_other_title_is_kept(title):
    assert totals(f"{title}\n{NAMES}{DEAL}") == [60, 0]
    assert read_record(f"{title}\n{NAMES}{DEAL}").notes == (title,)


def test_a_title_may_say_what_the_record_sets():
    assert totals(f"Mittens are worth 20\nPoints: mitten 20\n{NAMES}{DEAL}") == [70, 0]
    assert totals(f"Variante : l’as est fort\nRules: ace high\n{NAMES}{DEAL}") == [60, 0]


def test_version_1_keeps_as_a_comment_only_what_it_could_not_set():
    assert totals(f"Mittens count double\nVersion: 1\n{NAMES}{DEAL}") == [60, 0]
    assert refusal(f"Aces high\nVersion: 1\n{NAMES}{DEAL}") == (1, "rule-in-title")
    assert refusal(f"Version: 1\n{NAMES}Bob starts with 100\n{DEAL}") == (3, "other-points")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Score: mitten 20, glove 150", "rule-in-title"),
        ("Pointage : mitaine 25", "rule-in-title"),
        ("Score: 20 for a mitten", "rule-in-title"),
        ("Note: mittens count double here", "rule-in-title"),
        ("Note : on joue as fort", "rule-in-title"),
        ("Bob +50", "other-points"),
        ("Ann -20", "other-points"),
        ("Bob takes 60", "other-points"),
        ("Bob 50 bonus", "other-points"),
        ("Ann perd 20 points", "other-points"),
        ("Score so far: Ann 180, Bob 340", "other-points"),
        ("Total: Ann 60 + 120 from last week", "other-points"),
        ("2C (+50 bonus)", "other-points"),
        ("[19:30] Sam: undo that", "changes-a-move"),
        ("[19:30] Sam : annule, mauvaise carte", "changes-a-move"),
        ("Note: we play without the ten of diamonds", "rule-in-title"),
        ("Note: Bob played first", "wrong-leader"),
        ("Moves: 2C, ..., 3C", "unreadable-move"),
        ("Moves: 2C ❌, 3C", "unreadable-move"),
        ("…\n2C", "unreadable-move"),
        ("Note: Bob played out of turn", "changes-a-move"),
    ],
)
def test_a_line_after_the_moves_is_refused_too(line, cause):
    assert refusal(f"{NAMES}{DEAL}{line}") == (4, cause)


@pytest.mark.parametrize(
    "line",
    [
        *("Score: 70-0", "Ann 70, Bob 0", "Ann +60", "Ann takes 60", "Score so far: 60-0", "60/0"),
        *("Final score: 60-0", "Ann wins the game", "Note: the Jack does not sweep here"),
        *("Score: mitten 10", "[19:30] Sam: back in 10 minutes", "Players: 2", "Ann - 60"),
    ],
)
def test_a_result_is_still_a_comment_even_if_its_sum_is_wrong(line):
    assert totals(f"{NAMES}{DEAL}{line}") == [60, 0]


@pytest.mark.parametrize(
    ("between", "cause"),
    [
        *(
            (line, "two-games")
            for line in (
                "Players: 2", "Joueurs : Ann, Bob", "Names: Ann, Bob", "Version: 2", "# Game 2",
                "## Partie 2 : lundi",
                "Title: Game 2", "Rules: jack clears for 10", "Final score: 60-0",
                "Ann wins the game", "Ann gagne la partie", "[19:30] Sam: new game!",
            )
        ),
        ("Deal 1", "deal-number"),
        ("Donne 3", "deal-number"),
        ("Dealer: Bob", "wrong-dealer"),
        ("Note: Ann starts again", "wrong-leader"),
    ],
)  # fmt: skip
def test_a_second_game_is_not_taken_for_the_next_deal(between, cause):
    assert refusal(f"{NAMES}{DEAL}{between}\n{NEXT}") == (4, cause)


@pytest.mark.parametrize(
    "between",
    ["", "Deal 2", "Dealer: Ann", "Score: 60-0", "Ann wins", "# a long game", "Note: Bob leads"],
)
def test_the_next_deal_still_follows(between):
    assert totals(f"{NAMES}{DEAL}{between}\n{NEXT}") == [60, 10]


def test_two_saved_records_in_one_file_are_refused():
    saved = write_record(read_record(NAMES + DEAL))
    assert refusal(saved + saved) == (6, "two-games")
    assert refusal("Players: 2\nMoves: 5H\nPlayers: 2\nMoves: 5S") == (3, "two-games")


@pytest.mark.parametrize(
    "cards",
    [
        *("Moves: 7H (5H), 7S", "Moves: 7H (5H?), 7S", "Moves: (5H) 7H, 7S", "Moves: 7H/5H, 7S"),
        *("Coups : 7♥ (cinq de cœur), 7♠", "Moves: 7H, *5H, 7S", "Moves: 7H, 5H*, 7S"),
        *("Moves: 5\u0336H\u0336 7H, 7S", "Moves: (5H mitten)\n7H", "Moves: 7H (5H, 7S"),
        *("Gone: 2C (3C)", "Hands: 7H (5H) / 7S 2C", "Moves: 7H? 5H?, 7S", 'Moves: 7H "5H", 7S'),
    ],
)
def test_a_card_set_apart_is_not_taken_as_played(cards):
    assert refusal(f"{NAMES}Pile: 10D 5♣\n{cards}") == (3, "card-set-apart")


@pytest.mark.parametrize(
    "moves",
    ["(6H mitten, JD) (6S)", "Ann (6H mitten), Bob (JD), Ann (6S)", "6H (mitten), JD, **6S**"],
)
def test_brackets_that_single_out_no_card_are_punctuation(moves):
    assert totals(f"{NAMES}Pile: (KC 10D)\nMoves: {moves}") == [60, 0]


@pytest.mark.parametrize(
    ("top", "cause"),
    [
        ("Names: Ann (120), Bob (340)", "points-in-name"),
        ("Names: Ann, 120, Bob, 340", "points-in-name"),
        ("Joueurs : Ann 120, Bob 340", "points-in-name"),
        ("Names: Ann (dealer), Bob", "wrong-dealer"),
        ("Noms : Ann, Bob (commence)", "wrong-leader"),
        (f"Ann & Bob vs Cy & Di\n{FOUR}", "wrong-partners"),
        (f"Cy et Di sont partenaires\n{FOUR}", "wrong-partners"),
    ],
)
def test_the_names_may_not_hide_points_or_another_seating(top, cause):
    assert refusal(f"{top}\n{DEAL}") == (1, cause)


def test_names_that_agree_with_the_seating_are_kept():
    assert totals(f"Ann & Cy vs Bob & Di\n{FOUR}Pile: 8C\nMoves: 8H") == [10, 0]
    assert totals(f"Names: Ann, Bob (dealer)\n{DEAL}") == [60, 0]
    assert totals(f'Jack 60, Ace 0\nNames: "Jack 50", Ace\n{DEAL}') == [60, 0]


def test_names_in_the_rows_are_held_to_the_turn():
    rows = "Pile: 8C\nPlayer,Card\nAnn,2H\nBob,3H\n"
    assert read_record(f"Players: 3\n{rows}").names == ("Ann", "Bob", "")
    namesakes = rows.replace("Ann", "Ann Roy").replace("Bob", "Ann Lee")
    assert read_record(f"Players: 2\n{namesakes}").names == ("Ann Roy", "Ann Lee")
    assert refusal(f"Players: 2\n{rows}Bob,4H") == (6, "out-of-turn")
    assert refusal(f"Players: 3\n{rows}Ann,4H") == (6, "out-of-turn")
    assert refusal(f"Players: 2\n{rows}Cy,4H") == (6, "unreadable-move")
    with pytest.raises(Problem, match="how many play"):
        read_record(rows)
