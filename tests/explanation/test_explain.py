"""What holds for the explanation of any attempt, to any viewer."""

import random
import re
from dataclasses import replace

import pytest

from mitaine_tutor import Position, Rules, explain
from mitaine_tutor.explanation import LANGUAGES, Words, narrate, seat_names
from mitaine_tutor.explanation.rulebook import CLAUSES
from mitaine_tutor.explanation.sections import SECTION_OF
from mitaine_tutor.game import DECK, HOUSE_RULES, Group, Kind, Move, Problem, Refused
from tests.cases import random_deal

HOUSE = Rules(**dict.fromkeys(HOUSE_RULES, True))
CARD = re.compile(r"(?:10|\w)[♣♦♥♠]")


def attempts(players, deals):
    """Each move of some deals, and beside it a move that is probably refused."""
    chance = random.Random(players)
    for seed in range(deals):
        for position, move in random_deal(players, seed, HOUSE if seed % 2 else None):
            cards = chance.choice([DECK, *[position.hands[position.turn]] * 3])
            yield position, move
            yield position, Move(chance.choice(cards), chance.choice([None, *Group]))
            if position.table.standing:
                yield position, Move(chance.choice(cards), Group.MITTEN)
            if position.table.partner_calling:
                yield from ((position, Move(card, Group.MITTEN)) for card in position.view().hand)


def rearranged(position, viewer, chance, keep):
    """The cards hidden from the viewer, shuffled among their places, but for those in `keep`."""
    places = [*position.hands, position.stock]
    hidden = [card for at, cards in enumerate(places) if at != viewer for card in cards]
    loose = [card for card in hidden if card not in keep]
    swap = dict(zip(loose, chance.sample(loose, len(loose)), strict=True))
    *hands, stock = (tuple(swap.get(card, card) for card in cards) for cards in places)
    return replace(position, hands=tuple(hands), stock=stock)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_rearranging_hidden_cards_never_changes_the_explanation(players):
    chance, compared, other_refusal = random.Random(0), 0, 0
    for position, move in attempts(players, deals=6):
        legal = move in position.legal_moves()
        # A legal move shows its card, and a call shows its rank.
        shown = [card for card in position.hands[position.turn] if card.rank == move.card.rank]
        for viewer in range(players):
            other = rearranged(position, viewer, chance, keep=shown if legal else ())
            lang = chance.choice(LANGUAGES)
            told, retold = (explain(each, move, lang, viewer) for each in (position, other))
            if told.legal == retold.legal:
                assert replace(retold, kind=told.kind) == told
                compared += 1
                other_refusal += retold.kind != told.kind
    assert compared > 500 * players and other_refusal > 20


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_explanation_is_whole(players, lang):
    words = Words(lang)
    for position, move in attempts(players, deals=4):
        view, facts = position.view(), position.judge(move)
        for told in (
            explain(position, move, lang),
            explain(position, move, lang, viewer=(position.turn + 1) % players),
            narrate(facts, lang, None, view.hand, view.hand_sizes),
            narrate(position.table.judge(move), lang),
        ):
            assert sum(item.points for item in told.items) == told.points
            assert sum(marker.points for marker in told.markers) == told.points
            assert told.rule in CLAUSES
            assert set(CARD.findall(told.text)) <= set(map(words.card, told.cards))
            assert told.sentences[0].role == "what"
            roles = [sentence.role for sentence in told.sentences]
            assert roles.count("threat") <= 2
            assert roles.count("markers") == bool(told.points)
            assert told.legal or "why" in roles
            for text, _, _ in told.sentences:
                assert re.fullmatch(r"[A-ZÀÇ](\S|[ \xa0](?! ))*\.", text), text
            rulings = sum(sentence.ruling for sentence in told.sentences)
            assert len(re.findall(r"our ruling|notre convention", told.text)) == rulings


@pytest.mark.parametrize("players", [2, 3, 4])
def test_what_a_refusal_allows_is_legal(players):
    words, met = Words(), set()
    for position, move in attempts(players, deals=6):
        told = explain(position, move)
        if told.legal:
            continue
        met.add(told.kind)
        (allowed,) = (sentence.text for sentence in told.sentences if sentence.role == "allowed")
        legal = position.legal_moves()
        cards = set(CARD.findall(allowed))
        assert cards and cards <= {words.card(each.card) for each in legal if not each.call}
        calls = set(re.findall(r"\w+ of \w+", allowed))
        assert calls <= {words.group(each.call, each.card.rank) for each in legal if each.call}
    assert set(Refused) - met == (set() if players == 4 else {Refused.PARTNER_CALLING})


def test_every_kind_has_a_section():
    assert set(SECTION_OF) == {*Kind, *Refused}
    assert set(SECTION_OF.values()) <= set(CLAUSES)


@pytest.mark.parametrize(
    ("lang", "players", "viewer", "labels"),
    [
        ("en", 2, 1, "Opponent You"),
        ("en", 3, 0, "You West East"),
        ("en", 4, 3, "West Partner East You"),
        ("fr", 4, 0, "Toi Ouest Partenaire Est"),
        ("fr", 2, None, "Joueur 1 Joueur 2"),
    ],
)
def test_seats_are_named_from_the_viewers_chair(lang, players, viewer, labels):
    assert " ".join(seat_names(Words(lang), players, viewer)) == labels


@pytest.mark.parametrize(
    ("name", "subject"),
    [
        ("mémère", "mémère"),
        ("{ $card } <b>", "{ $card } <b>"),
        ("  two\nlines\x1b ", "two lines"),
        ("x" * 5000, "x" * 40),
        (" ", "Your opponent"),
        ("Opponent", "Your opponent"),
    ],
    ids=lambda text: text[:12],
)
def test_a_typed_name_stays_text(name, subject):
    told = explain(Position.setup(["8C", "2H"]), "8C", viewer=1, names=[name, "B"])
    assert told.sentences[0].text == f"{subject} plays the 8♣ to start a new pile."


def test_the_viewer_is_you_whatever_their_name():
    told = explain(Position.setup(["8C", "2H"]), "8C", "fr-CA", names=["A", "B"])
    assert (told.lang, told.sentences[0].text[:8]) == ("fr", "Tu joues")


@pytest.mark.parametrize(
    ("options", "cause"), [({"lang": "de"}, "not “de”"), ({"viewer": 2}, "no seat “2”")]
)
def test_a_bad_language_or_viewer_is_named(options, cause):
    with pytest.raises(Problem, match=cause):
        explain(Position.setup(["8C", "2H"]), "8C", **options)
