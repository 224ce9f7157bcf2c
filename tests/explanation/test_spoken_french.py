"""The French as it is rendered has none of the faults that come of assembling it from English."""

import re
from dataclasses import replace
from functools import lru_cache

import pytest

from mitaine_tutor.bots.coach import Coach, advice, compare
from mitaine_tutor.explanation import Words, explain, narrate
from mitaine_tutor.explanation.records import Commentary
from mitaine_tutor.explanation.words import LOCALES
from mitaine_tutor.game import Position
from mitaine_tutor.game.records import read_record
from mitaine_tutor.puzzles.bank import listings
from mitaine_tutor.puzzles.kinds import open_id
from tests.bots.positions import random_play
from tests.explanation.scenes import SCENES
from tests.explanation.test_explain import attempts
from tests.visitor import Visitor

FR = Words("fr")
TWO_LINES = 100  # characters, on a phone

# Each kind of fault: what finds it, and sentences that have it.
FAULTS = {
    "a number with no noun": (
        r"(?<![\w ])\d+ (face visible|le permettent)|sur \d face cachée",
        ["2 face visible", "3 le permettent : 9♣, 9♥ et 9♠.", "1 carte, sur 1 face cachée"],
    ),
    "a calque": (
        r"[Aa]ppari|\bbrise tes|contre qui ajoute|ajout\w+ de la pile|vers le niveau"
        r"|[Tt]u ne dois (plus rien|que)|que tu dois( ensuite|$)|gagné la coupe|être que ça",
        [
            "Le 8♣ n’apparie pas le 5♦.",
            "Le 9♦ brise tes deux 9.",
            "en ajoutant de la pile",
            "vers le niveau 2",
            "Tu ne dois plus rien.",
            "Peut-être que ça oublie le 10♦.",
        ],
    ),
    "a label in a sentence": (
        r"\b(Joueur \d|Adversaire|Partenaire|Toi|Droite|Gauche) (?!et |contre )[a-zé]"
        r"|Victoire :|Main : Toi|\(Toi\)|pour (toi|ton adversaire) \([A-Z]",
        [
            "Joueur 1 prend la pile.",
            "Adversaire ramasse",
            "Victoire : Toi",
            "Main : Toi",
            "10 points pour toi (Annonce complétée)",
        ],
    ),
    "a score of nothing": (r"\bpour 0\b", ["Toi, pour 0"]),
    "no elision or contraction": (
        r"\b([Ll][ea]|[Dd]e|[Qq]ue|[Nn]e) (as\b|A[♣♦♥♠]|une?\b|Ouest|Est\b)"
        r"|\b(de|à) (les?) (\d|[VR][♣♦♥♠]|gant|chausson|joueur)",
        ["le A♠", "une mitaine de as", "Il ne reste que un 9.", "à le joueur 2"],
    ),
    "no agreement": (
        r"\b([Uu]n|[Ll]e|ton) (mitaine|dame|D[♣♦♥♠])"
        r"|\b([Uu]ne|[Ll]a|ta) (gant|chausson|valet|roi)\b"
        r"|[Mm]itaine (de |d’)\w+,? (volé|doublé|récupéré)\b|(?<![\d,])[01] (cartes|points)"
        r"|joueur \d et le joueur \d gagne\b",
        ["le D♣", "une gant", "Mitaine de 7, volé", "1 cartes"],
    ),
    "a second form of number": (r"(?<!\d)\d[ ,]\d00 (pts|points)", ["1 000 points"]),
}


def faults(texts):
    lines = {re.sub(r"[\xa0\u202f]", " ", line) for text in texts for line in text.splitlines()}
    assert lines
    return sorted(
        (kind, line)
        for kind, (pattern, _) in FAULTS.items()
        for line in lines
        if re.search(pattern, line)
    )


@pytest.mark.parametrize("kind", FAULTS)
def test_each_kind_of_fault_is_found(kind):
    for sentence in FAULTS[kind][1]:
        assert (kind, sentence) in faults([sentence])


def test_no_message_holds_a_calque():
    sources = [path.read_text(encoding="utf-8") for path in (LOCALES / "fr").glob("*.ftl")]
    assert [line for kind, line in faults(sources) if kind == "a calque"] == []


@pytest.mark.parametrize("players", [2, 3, 4])
def test_explanations(players):
    told = []
    for position, move in attempts(players, deals=1):
        facts = position.judge(move)
        told += [
            explain(position, move, "fr"),
            explain(position, move, "fr", viewer=(position.turn + 1) % players),
            narrate(facts, "fr", names=["Joueur 2", "Éva", "Joueur 1", ""][:players]),
        ]
    assert faults(each.text for each in told) == []
    assert max(len(each.sentences[0].text) for each in told) <= TWO_LINES


def test_rare_explanations():
    assert faults(scene.explain("fr").text for scene in SCENES) == []


def test_the_coach(monkeypatch):
    monkeypatch.setattr(advice, "SAMPLES", 8)
    monkeypatch.setattr(advice, "appraised", lru_cache(advice.appraised.__wrapped__))
    said = []
    for position in list(random_play(Position.deal(2, 102), 0))[::2]:
        view = position.view()
        for move in view.legal_moves():
            coach, compared = Coach(FR, view), compare(view, move)
            said += coach.advise(compared) + coach.warn(compared)
    assert faults(said) == []


@pytest.mark.parametrize("ask", ["count", "name", "legal", "markers", "layout", "odds"])
def test_puzzles(ask):
    said = []
    for entry in [entry for entry in listings() if entry.ask == ask][:12]:
        question = open_id(entry.id)
        answers = [question.answer, *(wrong for _, wrong in question.mistakes)]
        said += [question.prompt(FR), *question.working(FR)]
        said += [question.judge(FR, answer).text for answer in answers]
    assert faults(said) == []


@pytest.mark.parametrize(
    ("names", "won"),
    [
        ((), "Le joueur 1 et le joueur 3 gagnent la partie."),
        (("léa", "Luc", "", "Max"), "léa et le joueur 3 gagnent la partie."),
    ],
)
def test_a_record(names, won):
    record = read_record(
        "Joueurs : 4\nPile : R♣ 10♦\nCoups : 6♥ mitaine, 2♣ [2 ramasse 0], 3♣ [4 hors tour]"
    )
    commentary = Commentary(replace(record, names=names), FR)
    assert faults(commentary.transcript()) == []
    assert commentary.won(0) == won


@pytest.mark.parametrize(
    "route", ["", "course", "practice/themes", "practice/worksheet", "rules", "sandbox", "settings"]
)
def test_pages(route):
    assert faults([Visitor(route, "fr").text]) == []


def test_the_referee_names_unnamed_players_with_an_article():
    visitor = Visitor("referee", "fr").act("names", {"name-0": "", "name-1": ""})
    said = [visitor.text]
    for move in ("2C", "3C", "4C", "5C", "5D"):
        said.append(visitor.play(move).text)
    assert "Le joueur 2 donne" in said[0] and "Le joueur 1 ramasse sans marquer" in said[-1]
    assert faults(said) == []


def test_the_answers_to_a_prediction_and_to_a_score_sheet():
    assert FR("lesson.takes", name="Toi", who="you", points=0) == "Toi, sans marquer"
    assert FR("dealer.won-by", name="Toi", who="you") == "Tu gagnes"


def test_a_thousand_has_one_form():
    said = [
        FR("referee.score", target=1000),
        FR("play.kind-of-game", players=2, level="Club", target=1000),
        FR("table.points", points=1000),
    ]
    assert faults(said) == [] and all("1000" in each for each in said)
