"""The page with only a keyboard, and what its live regions, speaker and voice give out."""

from playwright.sync_api import expect

from mitaine_tutor.app.pages.play.review import route_of
from mitaine_tutor.explanation import Words
from tests.app.test_pass_and_play import among
from tests.app.test_play import after, careless, played

# Notes all that is added to a live region, each note sounded and each line spoken.
LISTEN = """
Object.assign(window, {said: [], notes: 0, spoken: []});
new MutationObserver((changes) => {
    for (const {target, addedNodes, type} of changes) {
        const parent = type === "childList" ? target : target.parentElement;
        const region = parent?.closest?.("main :is([aria-live], [role=status])");
        if (!region || region.ariaLive === "off") continue;
        const nodes = type === "childList" ? addedNodes : [target];
        for (const node of nodes) said.push(node.textContent);
    }
}).observe(document, {subtree: true, childList: true, characterData: true});
OscillatorNode.prototype.start = () => notes++;
OscillatorNode.prototype.stop = () => {};
speechSynthesis.speak = ({text}) => text && spoken.push(text);
"""
# As Chrome's translator does: each text node gives way to elements of its own.
TRANSLATE = """() => {
    const walker = document.createTreeWalker(document.querySelector(".mitaine"), 4);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts.filter(({data}) => data.trim())) {
        if (text.parentElement.closest("font, svg, [translate=no]")) continue;
        text.replaceWith(Object.assign(document.createElement("font"), {textContent: text.data}));
    }
}"""


def heard(tab):
    return " ".join(tab.page.evaluate("() => said.splice(0)"))


def listening(open_tab, route):
    tab = open_tab(route, phone=True, script=LISTEN)
    tab.page.wait_for_function("() => said.length")
    return tab


def press(tab, key):
    tab.page.keyboard.press(key)
    return tab.settled()


def test_each_move_of_a_round_is_said_once_and_then_the_new_hand(open_tab):
    game, words = played(until=lambda _: True), Words()
    tab = listening(open_tab, route_of(game))
    assert "The opening pile, from the top" in heard(tab)
    while game.position.round == 1:
        own = bool(game.view.legal_moves())
        move = careless(game) if own else game.reply()
        tab.play(move) if own else press(tab, "Enter")
        game, said = after(game, move), heard(tab)
        line = f"{'You play' if own else 'Your opponent plays'} the {words.spoken(move.card)}"
        assert (
            said.count(line) == said.count("You play the") + said.count("opponent plays the") == 1
        )
    assert all(words.spoken(card) in said.partition("Your hand:")[2] for card in game.view.hand)
    expect(tab.page.locator(".hand button").first).to_be_focused()
    tab.page.wait_for_function("() => notes >= 12")

    # Other descriptions of the same table say nothing more.
    tab.press("reference").press("dismiss")
    assert heard(tab) == ""
    tab.control("hint").focus()
    press(tab, "Enter")
    expect(tab.page.locator(".hand .lit")).to_be_focused()
    heard(tab)
    said = heard(press(tab, "t"))
    assert said.startswith(f"Last move: {line}") and "Your opponent holds 6 cards" in said


def test_a_covered_hand_is_gone_from_what_was_said(open_tab):
    game = among(["Ann", "Bo"])
    tab = listening(open_tab, route_of(game)).press("lift")
    log = tab.page.get_by_role("log")
    expect(log).to_contain_text(Words().spoken(game.view.hand[0]))
    tab.page.wait_for_timeout(450)  # Any sooner could be a slip, and is ignored.
    tab.press("hide")
    assert Words().spoken(game.view.hand[0]) not in log.text_content()
    expect(tab.page.locator("main :focus")).to_have_count(1)


def test_a_card_is_confirmed_and_the_screen_read_aloud_with_the_sounds_off(open_tab):
    tab = open_tab("settings", phone=True, script=LISTEN)
    for switch in ("sounds", "aloud", "confirm"):
        tab.press(switch)
    tab.go("learn").play("3H").play("8C")
    expect(tab.page.locator(".hand [aria-pressed=true]")).to_have_accessible_name("8 of clubs")
    expect(tab.page.locator(".hand button")).to_have_count(3)
    tab.page.keyboard.press("Enter")
    expect(tab.status).to_contain_text("Well done")
    tab.page.wait_for_timeout(300)  # A sound would have come by now.
    spoken, notes = tab.page.evaluate("() => [spoken, notes]")
    assert spoken.count("Well done!") == sum("Tap your 8" in line for line in spoken) == 1
    assert notes == 0


def test_the_referees_cards_are_one_stop_and_take_a_typed_move(open_tab):
    tab = open_tab("referee", phone=True)
    tab.click(tab.page.get_by_role("button", name="Start the game"))
    focused = tab.page.locator(":focus")
    for key, card in {"ArrowRight": "2 of diamonds", "ArrowDown": "4 of diamonds"}.items():
        press(tab, key)
        expect(focused).to_have_accessible_name(card)
    press(tab, "Tab")
    expect(tab.page.locator(".picker :focus")).to_have_count(0)
    press(tab, "Shift+Tab")
    expect(focused).to_have_accessible_name("4 of diamonds")
    press(tab, "Enter")
    for typed in ("5s 9s ks", "7h mitten"):
        tab.page.keyboard.type(typed)
        press(tab, "Enter")
    expect(tab.status).to_contain_text("calls a Mitten of 7s")


def test_a_translated_page_goes_on_changing_as_any_other(open_tab):
    game = played(until=lambda _: True)
    tabs = plain, translated = [open_tab(route_of(game)) for _ in range(2)]
    while not any(game.position.scores):
        own = bool(game.view.legal_moves())
        move = careless(game) if own else game.reply()
        translated.page.evaluate(TRANSLATE)
        for tab in tabs:
            tab.play(move) if own else tab.press("next-move")
        game = after(game, move)
        assert translated.page.text_content(".arena") == plain.page.text_content(".arena")
