"""From a teacher's link to a learner's file, in a real browser."""

from playwright.sync_api import expect

from mitaine_tutor.classroom.intake import read_result


def test_work_is_set_done_and_handed_in(open_tab):
    tab = open_tab("work/set", phone=True)
    tab.page.get_by_label("Title").fill("<i>Week</i> 1")
    tab.press("add").click(tab.control("size-0").get_by_label("3"))
    tab.page.get_by_label("Due date").fill("2099-03-01")
    tab.click(tab.page.get_by_role("button", name="Make the link"))
    url, _, route = tab.page.locator(".qr figcaption").text_content().partition("#/")
    tab = open_tab(route, url, phone=True)  # the learner's own
    expect(tab.page.get_by_text("0 of 1 done · For 1 March 2099")).to_be_visible()
    tab.follow("Start").press("solution").go("course").reload().follow("<i>Week</i> 1")
    tab.follow("Hand in").page.get_by_label("Your name").fill("Léa")
    tab.click(tab.page.get_by_role("button", name="Make my result"))
    with tab.page.expect_download() as saved:
        tab.press("save")
    result = read_result(saved.value.path().read_bytes(), {})
    assert (result.name, result.checklists[0].tasks[0][2:4]) == ("Léa", (1, 3))
