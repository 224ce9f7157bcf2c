"""The figures and names in docs/rules.md are the engine's."""

from dataclasses import fields
from pathlib import Path

from mitaine_tutor import Rules
from mitaine_tutor.explanation import Words
from mitaine_tutor.game import Group, Kind, Refused, group_points
from mitaine_tutor.game.dealing import count_rounds, hand_size, packets

PAGE = (Path(__file__).parents[2] / "docs" / "rules.md").read_text(encoding="utf-8")


def row(*cells):
    return f"| {' | '.join(map(str, cells))} |\n"


def test_the_score_table():
    for group in Group:
        names = (Words(lang).group(group) for lang in ("en", "fr"))
        assert row(*names, int(group), group_points(group, "2"), group_points(group, "J")) in PAGE


def test_the_dealing_table():
    for players in (2, 3, 4):
        packet = packets(players, first_round=False)[0].size
        assert row(players, packet, hand_size(players), count_rounds(players)) in PAGE


def test_every_kind_refusal_and_house_rule_is_named():
    names = [*Kind, *Refused, *(field.name for field in fields(Rules))]
    assert [name for name in names if f"`{name}`" not in PAGE] == []
