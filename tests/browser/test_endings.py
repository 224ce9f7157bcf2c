"""The screens between steps, on a phone."""

from playwright.sync_api import expect

from mitaine_tutor.course import Course
from tests.visitor import LESSONS


def test_they_fit_in_the_longer_language(open_tab):
    tab = open_tab("start/game", phone=True, locale="fr-CA")
    tab.page.set_viewport_size({"width": 390, "height": 664})
    lessons = sorted(Course(LESSONS).lessons(), key=lambda each: -len(each.contents.recap.fr))
    # The longest recaps, and a chapter's end, which has one more way on.
    ids = [*(each.id for each in lessons[:2]), "giving-a-glove"]
    for route in ["start/game", *(f"course/end/{id}" for id in ids)]:
        ways = tab.go(route).page.locator(".what-next > *").all()
        assert len(ways) > 1
        for way in ways:
            expect(way).to_be_in_viewport(ratio=1)
            assert way.bounding_box()["height"] >= 44
        assert tab.page.evaluate("() => document.documentElement.scrollHeight") <= 664, route
    tab.assert_accessible()
