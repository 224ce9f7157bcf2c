"""Under any rules, every number comes from the engine, and no changed ruling is stated."""

import random
import re
from dataclasses import astuple, replace

import pytest

from mitaine_tutor import Position, Rules, explain
from mitaine_tutor.explanation import LANGUAGES, Words
from mitaine_tutor.explanation.records import Commentary
from mitaine_tutor.explanation.rulebook import CLAUSES, examples_at
from mitaine_tutor.game import HOUSE_RULES, STANDARD, Game, Group, Move, Outcome, Points
from mitaine_tutor.game.records import judge_record, record_game
from tests.cases import random_deal
from tests.explanation.any_rules import any_rules
from tests.explanation.scenes import SCENES
from tests.visitor import Visitor, parts

# Numbers that are not points: cards, ranks, counts, players, and a move's name.
NOT_POINTS = re.compile(
    r"(?i)\d+[♣♦♥♠]|\d+s\b|\b(?:a|an|un|les|de|fourth|quatrième|player|joueur|last) \d+\b(?! point)"
    r"|\d+ (?:cards|cartes|turns|earlier|annonces|of diamonds|de carreau)"
    r"|(?:clear\w*|nettoi\w*|nettoyer)(?: \w+)? (?:for|pour) 10\b"
)
# What only holds while a house rule is off.
RULINGS = {
    "last_taker_gets_leftovers": r"(?:for nobody|pour personne)(?:,| \()|round score nothing",
    "ten_of_diamonds_doubles": "(?:never|not) doubled|(?:jamais|pas) doublé",
    "partner_cannot_outrank": "may outrank (?:each other|your)|peu[tx] surenchérir sur",
    "win_at_once": "only at the end of a deal|seulement à la fin|At the end of a deal, the",
    "jack_clears_for_10": "but a Jack does not match|il fallait sa pareille",
}  # fmt: skip


def figures(text):
    return {int(number) for number in re.findall(r"\d+", NOT_POINTS.sub("", text))}


def given(facts):
    """The points that the engine gives about a move."""
    if not isinstance(facts, Outcome):
        return set()
    numbers = {facts.points, facts.after.at_stake, *(line.points for line in facts.lines)}
    numbers |= {facts.leftovers.points} if facts.leftovers else set()
    return numbers | {facts.before.rules.points.ten_of_diamonds} - {0}


def changed_rulings(text, rules):
    on = [said for rule, said in RULINGS.items() if getattr(rules, rule)]
    return [found for said in on for found in re.findall(said, text)]


def reader(route, rules, lang="en", name=""):
    visitor = Visitor("rules/reference", lang)
    visitor.choose(rules=rules, table_name=name)
    return visitor.go(route)


def sentences(visitor):
    """The rules' own text, and the score table's."""
    html = " ".join(block["html"] for block in visitor.blocks("prose"))
    html = re.sub(r"<[^>]*>", "", re.sub(r"(?<=\w)(?:\xa0\w+){12}", "", html))  # less the ranks
    return f"{html} {[row[1:] for row in visitor.blocks('sheet')[0]['rows']]}".replace("\\xa0", " ")


def test_the_checks_catch_standard_numbers_and_rulings():
    assert figures("Clear for 10. You take the 10♦ and 3 cards, for 10 points. 8s = 50") == {10, 50}
    for lang in LANGUAGES:
        text = sentences(reader("rules", STANDARD, lang))
        text += " ".join(scene.explain(lang).text for scene in SCENES if not scene.rules)
        assert figures(text) >= {10, 50, 500}
        assert all(changed_rulings(text, Rules(**{rule: True})) for rule in RULINGS)


def check_a_deal(seed):
    rules, chance, lang = any_rules(seed), random.Random(seed), LANGUAGES[seed % 2]
    for position, move in random_deal(2 + seed % 3, seed, rules):
        for tried in (move, Move(move.card, chance.choice([None, *Group]))):
            facts = position.judge(tried)
            told = explain(position, tried, lang, chance.randrange(position.players))
            assert figures(told.text) <= given(facts), told.text
            assert not told.points or told.points in figures(told.text)
            assert changed_rulings(told.text, rules) == []
            assert set(told.changes) <= {*HOUSE_RULES, "points"}


@pytest.mark.parametrize("seed", range(12))
def test_explanations_of_whole_deals(seed):
    check_a_deal(seed)


@pytest.mark.matrix
def test_explanations_of_many_deals():
    for seed in range(12, 300):
        check_a_deal(seed)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_explanations_of_every_scene(lang):
    for seed, scene in enumerate(SCENES):
        points = any_rules(seed).points
        told = replace(scene, rules=scene.rules | {"points": points}).explain(lang)
        assert all(number > 600 or not number for number in figures(told.text)), told.text


@pytest.mark.parametrize("seed", range(4))
def test_the_commentary(seed):
    rules = replace(any_rules(seed), win_at_once=False)
    game = Game.start(2 + seed % 3, seed, rules)
    while not game.position.over:
        game = game.play(random.Random(seed).choice(game.position.legal_moves()[:4]))
    record = record_game(game)
    (deal,) = judge_record(record)
    _, *lines = Commentary(record, Words(LANGUAGES[seed % 2])).transcript()
    text = re.sub(r"(?m)^ ?\d+\. |^-- .*", "", "\n".join(lines))
    assert figures(text) <= {*game.totals}.union(*(given(step.facts) for step in deal.steps))
    assert figures(text) >= {*game.totals} and changed_rulings(text, rules) == []


@pytest.mark.parametrize("route", ["rules", "rules/reference"])
@pytest.mark.parametrize("seed", range(4))
def test_the_rulebook_and_its_printed_page(route, seed):
    rules = replace(any_rules(seed), **dict.fromkeys(HOUSE_RULES if seed < 2 else (), True))
    page = reader(route, rules, LANGUAGES[seed % 2], "<b>*Chez* Mamie")
    table = astuple(rules.points)
    doubles = [2 * points for points in (*table[:2], *table[3:5])]
    assert figures(sentences(page)) == {*table, *doubles, rules.target}
    assert changed_rulings(sentences(page), rules) == []
    assert "<b>*Chez* Mamie" in [block["text"] for block in page.blocks("text")]


def test_the_rulebook_marks_only_what_differs_and_links_what_can():
    def marked(rules):
        clauses = reader("rules", rules).blocks("clause")
        return [each["prose"]["html"][3:30] for each in clauses if "★" in each["ruling"]]

    assert marked(STANDARD) == []
    assert marked(Rules(partner_cannot_outrank=True)) == [
        "You may not call while your",
        "<strong>Partners cannot out",
    ]
    page = reader("rules", Rules(points=Points(jack_glove=90)))
    assert page.blocks("sheet")[0]["rows"][1] == ["Glove (3 cards)", 100, "90\xa0★"]
    assert "Jacks are worth more" not in page.text
    links = {link["route"] for link in page.blocks("link")}
    assert links >= {f"table/{rule}" for rule in (*HOUSE_RULES, "target", "points")}


def test_every_example_can_be_played_at_any_table():
    for seed in range(8):
        for section in CLAUSES:
            for name, example in examples_at(section, any_rules(seed)).items():
                position, refused = example.start, []
                for move in example.script:
                    facts = position.judge(move)
                    refused += [] if isinstance(facts, Outcome) else [position.turn]
                    position = position.play(move) if isinstance(facts, Outcome) else position
                assert position.table.rules.points == any_rules(seed).points
                assert refused in ([], [example.seat]), name


@pytest.mark.parametrize(
    ("scene", "changes"),
    {
        "A discard": (),
        "A clear for 10": (),
        "A higher rank outranks": (),
        "A pair that only lies in the pile": (),
        "A sweep of a lone card is no clear for 10": ("jack_clears_for_10",),
        "A partner outranks": ("partner_cannot_outrank",),
        "The 10 of diamonds is not doubled": ("ten_of_diamonds_doubles",),
        "The deal's last card": ("last_taker_gets_leftovers",),
        "House rule: Aces high": ("ace_high",),
        "House rule: a Jack clears for 10": ("jack_clears_for_10",),
        "House rule: the opening groups score": ("opening_groups_score",),
        "House rule: the leftovers": ("last_taker_gets_leftovers",),
        "Other points: a clear for 10": ("points",),
        "Refused: a partner is calling": ("partner_cannot_outrank",),
    }.items(),
)
def test_an_explanation_names_the_rules_that_it_rests_on(scene, changes):
    assert next(each for each in SCENES if each.name == scene).explain("en").changes == changes


def test_a_standard_ruling_links_to_its_question():
    page = Visitor("rules/ten-of-diamonds/ten-in-a-double").wait().play("10D")
    (link,) = (part for part in parts(page.blocks("explanation")[0]["changes"]))
    assert link["route"] == "table/ten_of_diamonds_doubles"
    opening = Position.setup(["JC", "2H"], "5C 9D 5H 3S", opening=True)
    assert explain(opening, "JC").changes == ("opening_groups_score",)


def test_a_partner_who_may_not_call_is_no_threat():
    def threat(rules):
        start = Position.setup(["7C 7H", "2C 3C", "QC QH", "2D 3D"], "9S", rules=rules)
        seen = [card for card in start.table.unseen if card not in sum(start.hands, ())]
        start = replace(start, table=replace(start.table, gone=tuple(seen)))
        return explain(start, "7C mitten", viewer=2).sentences[-1].text

    assert "Mitten of Queens" in threat(STANDARD)
    assert threat(Rules(partner_cannot_outrank=True)) == "Nothing can beat this call now."
