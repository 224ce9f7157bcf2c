"""A teacher and a learner in a club's room, each in their own browser."""

from playwright.sync_api import expect


def test_a_learner_joins_hands_in_by_doing_and_votes_on_the_projector(open_tab):
    teacher = open_tab("class/room")
    teacher.page.get_by_role("button", name="Open a room").click()
    code = teacher.page.locator(".room-code").inner_text()
    learner = open_tab("room", phone=True)
    learner.page.get_by_role("textbox").fill(code)
    learner.click(learner.page.get_by_role("button", name="Go"))
    learner.page.get_by_label("Your name").fill("Léa")
    learner.click(learner.page.get_by_role("button", name="Join"))
    expect(teacher.go("class").page.get_by_text("Not begun: Léa")).to_be_visible()
    learner.go("learn/matching/first-match").play("8C")
    expect(teacher.page.get_by_text("Not begun: Léa")).to_be_hidden()
    teacher.go("class/show/clearing/alone-again").press("ask-room")
    learner.follow("Answer it").press("answer-2").assert_accessible()
    expect(teacher.page.get_by_text("Answers: 1 of 1")).to_be_visible()
    expect(teacher.press("reveal").page.locator(".bars")).to_contain_text("✓ It takes it for 10")
    teacher.assert_accessible()
