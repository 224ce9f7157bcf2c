"""Learners who share a device, in a real browser's storage."""

from playwright.sync_api import expect

from mitaine_tutor.learner.stars import STARS
from tests.browser.tab import Tab
from tests.browser.test_progress import BLOCKED


def add(tab, own, new):
    tab.go("settings").follow("Share this device")
    tab.page.get_by_label("Your name").fill(own)
    tab.page.get_by_label("new learner’s name").fill(new)
    return tab.click(tab.page.get_by_role("button", name="Add a learner"))


def turn_to(tab, name):
    tab.page.get_by_role("button", name=name, exact=True).click()
    expect(tab.page.get_by_role("button", name=name, exact=True, pressed=True)).to_be_visible()
    return tab.settled()


def test_two_learners_share_a_tablet(open_tab, site):
    tab = open_tab("learn/matching", phone=True).play("8C")
    assert not tab.page.locator(".profiles").count()
    add(tab, "Léa", "<i>Max</i>").assert_accessible()
    other = Tab(tab.page.context.new_page())
    other.page.goto(f"{site.url}#/course")
    assert "1 of 4" in other.settled().text

    turn_to(tab, "<i>Max</i>").press("language")
    expect(other.page.locator(".page")).not_to_contain_text("1 of 4")
    tab.page.go_back()
    tab.page.go_back()
    expect(tab.page).to_have_url(f"{site.url}#/course")  # not Léa's step
    expect(tab.go("learn/matching").card("8C")).to_be_visible()
    tab.go("learn/clearing").play("8C").go("course").reload()
    assert turn_to(tab, "Léa").page.locator("html").get_attribute("lang") == "en"
    assert tab.saved[STARS] == {"matching/first-match": 3}
    assert turn_to(tab, "<i>Max</i>").page.locator("html").get_attribute("lang") == "fr"

    tab.go("learners").press("delete-")
    expect(tab.page.get_by_role("dialog")).to_contain_text("Léa")
    assert tab.press("keep").pieces["/stars"]
    assert [name for name in tab.press("delete-").press("erase").pieces if name[0] == "/"] == []
    assert not tab.go("course").reload().page.locator(".profiles").count()
    assert "1 sur" in tab.text


def test_they_are_kept_apart_without_storage_too(open_tab):
    tab = add(open_tab(pace=None, script=BLOCKED).play("8C"), "Léa", "Max").go("course")
    assert "1 of 4" not in turn_to(tab, "Max").reload().text
    assert "1 of 4" in turn_to(tab, "Léa").text
