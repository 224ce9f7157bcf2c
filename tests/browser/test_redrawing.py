"""The bundle alone, with frames written here in place of an app."""

import json

import pytest
from playwright.sync_api import expect

from mitaine_widgets.screen import Screen
from tests.browser.tab import READ_DATABASE

OPEN = """async ([script, frame]) => {
    const widget = await import(URL.createObjectURL(new Blob([script], {type: "text/javascript"})));
    const on = (window.on = {}), sent = (window.sent = []);
    window.show = (change) => on["change:shown"](Object.assign(frame, change));
    const model = {
        get: (trait) => (trait === "shown" ? JSON.stringify(frame) : undefined),
        send: (message) => sent.push(message),
        on: (name, listener) => (on[name] = listener),
    };
    window.closeScreen = widget.default.render({model, el: document.body});
    while (!sent.length) await new Promise(requestAnimationFrame);  // it first reads its storage
    show({heard: 1});
}"""
DETAILS = {"type": "details", "key": "more", "summary": "More", "open": False, "children": []}
TEXT = {"type": "text", "text": "Words", "tone": ""}


def stack(*children):
    return {"type": "box", "style": "stack", "key": None, "children": children}


def form(value=""):
    field = {"name": "name", "label": "Name", "value": value, "lines": 1, "limit": 9, "hint": ""}
    names = {"key": "form", "act": "form", "submit": "Send"}
    return {"type": "form", "fields": [field], "focus": False, **names}


@pytest.fixture
def page(browser):
    screen = Screen()
    with browser.new_context() as context:
        page = context.new_page()
        page.route("**/*", lambda route: route.fulfill(body="", content_type="text/html"))
        page.goto("http://127.0.0.1/")
        page.evaluate(OPEN, [screen._esm, json.loads(screen.shown) | {"blocks": []}])
        yield page
    screen.close()


def show(page, *blocks, **more):
    page.evaluate("(change) => show(change)", {"blocks": blocks, **more})


def sent(page):
    return [message["type"] for message in page.evaluate("sent")]


def test_what_was_typed_or_opened_outlives_a_change_around_it(page):
    show(page, stack(form()), stack(DETAILS), TEXT)
    page.get_by_text("More").click()
    page.get_by_label("Name").fill("Anne")
    show(page, {"type": "printer", "label": "Print"}, stack(None, TEXT, form()), stack(DETAILS))
    expect(page.get_by_label("Name")).to_have_value("Anne")
    expect(page.get_by_label("Name")).to_be_focused()
    expect(page.locator("details")).to_have_attribute("open", "")
    show(page, stack(form("Luc")))
    expect(page.get_by_label("Name")).to_have_value("Luc")


@pytest.mark.parametrize(("key", "where"), [("form", "form"), ("other", ".trouble")])
def test_a_problem_shows_once_under_its_form_or_else_at_the_top(page, key, where):
    show(page, stack(form()), problem={"key": key, "text": "No."})
    expect(page.get_by_role("alert")).to_have_count(1)
    expect(page.locator(where).get_by_role("alert")).to_have_text("No.")


def test_a_write_is_stored_at_once_and_its_receipt_waits_for_the_frame(page):
    show(page, form())
    page.get_by_role("button", name="Send").click()
    write = {
        "type": "write",
        "id": "1",
        "put": {"/stars": {"a": "kept"}},
        "drop": {},
        "profile": None,
    }
    page.evaluate("(write) => on['msg:custom'](write)", write)
    assert page.evaluate(READ_DATABASE) == ["", write["put"]]
    assert sent(page) == ["hello", "act"]
    show(page, form(), heard=2)
    assert sent(page) == ["hello", "act", "written"]


def test_a_timer_acts_unless_it_was_taken_away_or_the_screen_closed(page):
    timer = {"type": "timer", "act": "tick", "delay": 60_000, "reading": False}
    page.clock.install()
    show(page, timer)
    show(page, TEXT)
    page.clock.run_for(61_000)
    assert sent(page) == ["hello"]
    show(page, timer)
    page.clock.run_for(61_000)
    assert sent(page) == ["hello", "act"]
    show(page, timer, heard=2)
    page.evaluate("() => closeScreen()")
    page.clock.run_for(61_000)
    assert sent(page) == ["hello", "act"]
