"""Each step of the quick start is one screen of a phone, under its longer row of dots."""

import pytest

from mitaine_tutor.course.quick_start import REAL_CARDS, TRACK
from tests.browser.test_one_screen import PHONE, answered, blank, by_hand, faults

__all__ = ["blank"]


@pytest.mark.parametrize("lang", [pytest.param("en", marks=pytest.mark.matrix), "fr"])
def test_every_stop_fits(blank, lang):
    walks = [answered(by_hand(f"start/{stop}", lang)) for stop in (*TRACK, *REAL_CARDS)]
    assert not (found := faults(blank, PHONE, walks)), "\n".join(found)
