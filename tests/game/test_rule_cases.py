import pytest

from mitaine_tutor import IllegalMove, explain
from mitaine_tutor.game import Refused
from tests.cases import CASES, start_of


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_worked_case(case):
    position = start_of(case)
    for step in case["moves"]:
        told = explain(position, step["move"])
        assert (told.kind, told.points) == (step["kind"], step["points"])
        if step["kind"] in list(Refused):
            assert not told.legal
            with pytest.raises(IllegalMove, match=step["kind"]):
                position.play(step["move"])
        else:
            assert told.legal
            position = position.play(step["move"])
    assert position.scores == case["scores"]
