"""On a phone a step, a puzzle or a game is one fixed screen, and no page cuts or covers a thing.

The pages are driven with no server, and the real bundle draws each description that they give.
"""

import io
import json
import random
import secrets
from itertools import product
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

from mitaine_tutor import bot
from mitaine_tutor.app.route import TABLE
from mitaine_tutor.course import Course
from mitaine_tutor.game import Game, Rules
from mitaine_tutor.learner.games import AIDS, REFEREED, Copy
from mitaine_tutor.learner.seated_game import Player, SeatedGame
from mitaine_tutor.learner.sets import SIZE
from mitaine_tutor.puzzles.bank import listings
from tests.holding import holding
from tests.solving import asking_of, gesture
from tests.visitor import LESSONS, Visitor

BUNDLE = LESSONS.parent / "widgets" / "mitaine_widgets" / "bundle"
PHONE, SMALL, SIDEWAYS = (390, 664), (360, 640), (720, 340)
OPEN = """async ([script, css, frame]) => {
    document.head.innerHTML = `<meta name="viewport" content="width=device-width">
        <style>body { margin: 0 } ${css}</style>`;
    const widget = await import(URL.createObjectURL(new Blob([script], {type: "text/javascript"})));
    const on = {};
    let [opened, heard] = [0, 0];
    window.show = (next, opens) => {
        // It answers whatever a timer has sent since the last.
        frame = {...next, heard: (heard += 1000), opened: (opened += opens)};
        on["change:shown"]();
    };
    const get = (trait) => (trait === "shown" ? JSON.stringify(frame) : undefined);
    const model = {get, send() {}, on: (name, it) => (on[name] = it)};
    widget.default.render({model, el: document.body, ownsDocument: true});
}"""
FAULTS = Path(__file__).with_name("faults.js")


def by_hand(route, lang, **held):
    return Visitor(route, lang, holding(pace="manual", **held))


def answered(visitor, hint=True):
    """The description after each gesture, with one hint taken, to the verdict."""
    frames = [visitor.page]
    while not (asking := asking_of(visitor)).shown_verdict:
        if visitor.offers("next-move"):
            visitor.act("next-move")
        elif hint and visitor.offers("hint"):
            hint = not visitor.act("hint")
        else:
            visitor.act(*gesture(asking))
        frames.append(visitor.page)
    return frames


def steps(lang):
    for lesson in Course(LESSONS).lessons():
        for id, step in lesson.contents.steps.items():
            visitor = by_hand(f"learn/{lesson.id}/{id}", lang)
            if step.form != "test":
                yield answered(visitor)
                continue
            while not asking_of(visitor).verdict:
                frames = [visitor.page]
                while not asking_of(visitor).current.verdict:
                    frames.append(visitor.act(*gesture(asking_of(visitor))).page)
                yield frames
                visitor.act("next-question")


def missed(visitor, chance):
    """The first description and the last two, of gestures made at random."""
    frames = [visitor.page]
    for _ in range(40):
        asking = asking_of(visitor)
        if asking.shown_verdict:
            return [*frames, visitor.page]
        keys = [each["act"] for each in visitor.blocks("button") if each["act"]]
        wrong = [key for key in keys if key.startswith(("answer-", "move-", "check"))]
        if visitor.offers("next-move"):
            visitor.act("next-move")
        elif visitor.offers("play"):
            frames[1:] = [visitor.play(chance.choice(asking.timeline.position.legal_moves())).page]
        elif asking.open and asking.question.form == "points":
            visitor.act("points", {f"side-{at}": "10" for at in range(3)})
        else:
            visitor.act(*((chance.choice(wrong), None) if wrong else gesture(asking)))
    return frames


def misses(lang):
    chance = random.Random(1)
    for lesson in Course(LESSONS).lessons():
        for id, step in lesson.contents.steps.items():
            if step.form in ("cards", "pick", "points", "tick"):
                yield missed(by_hand(f"learn/{lesson.id}/{id}", lang), chance)
    for id in largest_puzzles():
        yield missed(by_hand(f"practice/puzzle/{id}", lang), chance)


def largest_puzzles():
    largest = {}
    for listing in listings():
        sort = listing.ask, listing.id.count("_")
        largest[sort] = max(largest.get(sort, ""), listing.id, key=len)
    return largest.values()


def puzzles(lang):
    for id in largest_puzzles():
        yield answered(by_hand(f"practice/puzzle/{id}", lang))


def games(lang):
    for players in (2, 3, 4):
        dealt = SeatedGame(Game.start(players, 4), "beginner")
        visitor = by_hand(
            "play", lang, game=dealt, tables={AIDS: AIDS.entries(1, unseen=players == 2)}
        )
        begun = Copy({"tab": 1}, f"Players: {players}\n")
        table = by_hand("referee", lang, tables={REFEREED: {"game": (begun,)}})
        played, refereed = [visitor.page], [table.page]
        for card in dealt.position.table.pile:
            refereed.append(table.play(card).page)
        for _ in range(20):
            game = visitor.app.page.game
            if visitor.offers("play"):
                visitor.play(bot("club").choose(game.view))
            else:
                visitor.act("next-move")
            played.append(visitor.page)
            refereed.append(table.play(visitor.app.page.game.moves[-1]).page)
        yield from (played, refereed)


def aided(lang):
    """A game under a table's own rules with the coach's words, and games among people."""
    for players in (2, 3, 4):
        dealt = SeatedGame(Game.start(players, 4, Rules(ace_high=True)), "beginner")
        visitor = by_hand("play", lang, game=dealt, tables={AIDS: AIDS.entries(1, warn=True)})
        frames = [visitor.page]
        for _ in range(12):
            if visitor.offers("play"):
                frames.append(visitor.act("hint").page)
                frames.append(visitor.play(bot("beginner").choose(visitor.app.page.game.view)).page)
            for key in ("show-me", "play-best", "next-move"):
                frames += [visitor.act(key).page] if visitor.offers(key) else []
        yield frames
    for names in (["Anne", "Léa"], ["Anne", "Léa", "Max"], ["Anne", "Léa", "Max", "Zoé"]):
        dealt = SeatedGame(Game.start(len(names), 4), "beginner")
        visitor = by_hand("play", lang, game=dealt.among([Player(name=name) for name in names]))
        frames = [visitor.page]
        for _ in range(8):
            move = bot("club").choose(visitor.act("lift").app.page.game.view)
            frames += [visitor.page, visitor.play(move).page]
        yield frames


def endings(lang):
    """The last card of each deal of a whole game, and the first of the next."""
    for players, seed in product((2, 3, 4), (4, 5)):
        game, frames = SeatedGame(Game.start(players, seed), "beginner"), []
        while True:
            while not game.ended:
                game = game.at(game.position.play(game.reply()))
            frames.append(by_hand("play", lang, game=game).page)
            if game.game.winner is not None:
                break
            game = game.next_deal()
            frames.append(by_hand("play", lang, game=game).page)
        yield frames


def corrections(lang):
    """The Referee in a second deal: a card refused, then an earlier call being corrected."""
    for players in (2, 3, 4):
        begun = Copy({"tab": 1}, f"Players: {players}\n")
        table = by_hand("referee", lang, tables={REFEREED: {"game": (begun,)}})
        for move in ("KC", "10D", "2C", "3C", "JH"):
            table.play(move)
        table.act("end-deal").act("erase")
        frames = [table.play(move).page for move in ("KC", "10D", "2C", "3C", "6H mitten", "9D")]
        yield [*frames, table.play("9D").page, table.play("5S mitten").page]
        frames = [table.act("cancel").page] if table.offers("cancel") else []
        yield [*frames, table.act("card-1").page, table.play("KC").page, table.play("6H").page]
        table.play("7H mitten").play("8S").play("7S")
        yield [table.page, table.act("card-3").page, table.play("4S").page, table.act("undo").page]


def others(lang):
    """Every address that needs no more than its name, as it first opens."""
    for route in TABLE:
        yield [Visitor("/".join(route.AT), lang).page]


@pytest.fixture
def blank(browser, monkeypatch):
    monkeypatch.setattr(secrets, "randbelow", random.Random(1).randrange)  # the test's draw
    with browser.new_context(is_mobile=True, has_touch=True, reduced_motion="reduce") as context:
        yield bundled(context)


def bundled(context):
    page = context.new_page()
    page.route(
        "**/*", lambda route: route.fulfill(body="<!doctype html>", content_type="text/html")
    )
    page.goto("http://127.0.0.1/")
    bundle = [(BUNDLE / f"widget.{kind}").read_text(encoding="utf-8") for kind in ("js", "css")]
    page.evaluate(OPEN, [*bundle, Visitor().page])
    page.add_script_tag(path=FAULTS)
    return page


def faults(page, size, walks):
    """The prose is whole on the phone that lessons are written for. Elsewhere it may scroll."""
    page.set_viewport_size({"width": size[0], "height": size[1]})
    # The walks go as text, which Playwright sends far sooner than objects.
    measure = "([text, whole]) => JSON.parse(text).flatMap((walk) => faultsOf(walk, whole))"
    found = page.evaluate(measure, [json.dumps(walks), size == PHONE])
    return [f"{size} {fault}" for fault in found]


@pytest.mark.parametrize("lang", [pytest.param("en", marks=pytest.mark.matrix), "fr"])
@pytest.mark.parametrize(
    "pages",
    [
        steps,
        puzzles,
        games,
        aided,
        endings,
        corrections,
        others,
        pytest.param(misses, marks=pytest.mark.matrix),
    ],
)
def test_all_that_is_needed_is_on_one_screen_that_never_moves(blank, pages, lang):
    walks = list(pages(lang))
    found = faults(blank, PHONE, walks)
    ends = [[each[at] for at in sorted({0, len(each) // 2, len(each) - 1})] for each in walks]
    found += faults(blank, SMALL, ends) + faults(blank, SIDEWAYS, ends)
    assert len(walks) > 5 and not found, "\n".join(found)


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_the_end_of_a_set_fits_above_the_doors(blank, lang):
    visitor = by_hand("practice", lang).act("every-rule", True).act("skip").act("solution")
    for _ in range(SIZE - 2):
        visitor.go("practice")
        answered(visitor)
    blank.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    blank.evaluate("(frame) => show(frame, 1)", visitor.act("next").page)
    assert blank.get_by_role("progressbar").get_attribute("aria-valuenow") == str(SIZE)
    assert blank.evaluate("document.documentElement.scrollHeight") <= PHONE[1]
    assert blank.evaluate("document.documentElement.scrollWidth") <= PHONE[0]
    doors = [door.bounding_box() for door in blank.locator(".doors a").all()]
    assert [round(door["y"] + door["height"]) for door in doors] == [PHONE[1]] * 4
    assert min(min(door["width"], door["height"]) for door in doors) >= 44


def test_a_screen_that_does_not_fit_is_noticed(blank):
    frames = answered(by_hand("learn/matching", "en"))
    blank.add_style_tag(
        content=""".hand { translate: 0 20rem } .actions .button { zoom: 0.5 }
            .fold { max-width: 3rem } .door { min-width: 0; max-width: 1rem }
            .doors { height: 60vh }
            .actions span { min-height: 4em }"""
    )
    found = " ".join(faults(blank, PHONE, [frames, [Visitor("me").page]]))
    for fault in (
        "hidden: 8 of clubs",
        "small: ",
        "crowded: ",
        "cut: The pile",
        "cut: Learn",
        "hidden: Settings",
    ):
        assert fault in found


@pytest.mark.parametrize("route", ["learn/stealing/stolen-from-you", "play", "learn/markers/steal"])
def test_with_large_text_the_page_scrolls_and_nothing_overlaps(blank, route):
    blank.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    blank.add_style_tag(content="html { font-size: 200% }")
    blank.evaluate("(frame) => show(frame, 1)", Visitor(route, "fr").wait().page)
    edges = blank.evaluate(
        """() => [...document.querySelectorAll(".top, .before, .stage, .controls, .said, .actions")]
            .map((part) => part.getBoundingClientRect()).filter(({height}) => height)
            .flatMap(({top, bottom}) => [top, bottom])"""
    )
    assert edges == sorted(edges) and edges[-1] > PHONE[1]
    assert blank.evaluate("document.documentElement.scrollWidth") <= PHONE[0]


def test_forced_dark_mode_leaves_light_cards_light(blank):
    blank.emulate_media(color_scheme="dark")  # as on any phone that forces it
    blank.evaluate("(frame) => show(frame, 1)", by_hand("start", "en", theme="light").page)
    card = blank.locator(".hand .card").first
    before = card.screenshot()
    devtools = blank.context.new_cdp_session(blank)
    devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert card.screenshot() == before
    blank.add_style_tag(content=".mitaine { color-scheme: light }")
    assert card.screenshot() != before


@pytest.mark.parametrize("theme", ["light", "auto", "dark"])
def test_cards_stay_black_on_white_where_no_page_may_refuse_forced_dark_mode(blank, theme):
    blank.emulate_media(color_scheme="light")
    blank.set_viewport_size({"width": SMALL[0], "height": SMALL[1]})
    blank.evaluate("(frame) => show(frame, 1)", by_hand("start", "en", theme=theme).page)
    devtools = blank.context.new_cdp_session(blank)
    devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    for card in ("8C", "4S"):  # Chrome treats a small drawing and a large one differently
        index = blank.locator(f'[data-card="{card}"] text').screenshot()
        shades = sorted(Image.open(io.BytesIO(index)).convert("L").tobytes())
        assert shades[0] < 80 and shades[len(shades) // 2] > 200, card


def test_high_contrast_marks_the_current_step_and_door(blank):
    blank.emulate_media(forced_colors="active")
    blank.evaluate("(frame) => show(frame, 1)", by_hand("start", "en").page)
    fill = "(links) => links.map((link) => getComputedStyle(link).backgroundColor)"
    for links in (".steps a", ".door"):
        current, *rest = blank.locator(links).evaluate_all(fill)
        assert current not in rest


@pytest.mark.parametrize("size", [PHONE, SMALL])
def test_the_doors_are_under_the_thumb_unless_the_table_needs_their_room(blank, size):
    blank.set_viewport_size({"width": size[0], "height": size[1]})
    for route, way in {"start": ".door", "referee": ".leave", "play": ".door"}.items():
        dealt = SeatedGame(Game.start(4, 4), "beginner")
        begun = {REFEREED: {"game": (Copy({"tab": 1}, "Players: 2\n"),)}}
        blank.evaluate(
            "(frame) => show(frame, 1)", by_hand(route, "fr", game=dealt, tables=begun).page
        )
        shown = blank.locator(".door, .leave").filter(visible=True)
        assert shown.count() == blank.locator(way).count(), route
    door = shown.first.bounding_box()
    assert round(door["y"] + door["height"]) == size[1]


def test_cards_in_motion_do_not_send_the_doors_away(blank):
    blank.emulate_media(reduced_motion="no-preference")
    blank.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    walk = "(text) => JSON.parse(text).forEach((frame, at) => show(frame, Number(!at)))"
    for route in ("learn/dealing/four-players", "learn/real-table/cut", "start/hand"):
        blank.evaluate(walk, json.dumps(answered(by_hand(route, "fr"))))
        assert blank.locator(".doors").is_visible(), route


def test_turning_the_phone_lays_the_page_out_again(blank):
    blank.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    blank.evaluate("(frame) => show(frame, 1)", by_hand("start", "en").page)
    for (width, height), way in ((SIDEWAYS, ".leave"), ((1280, 800), "h1"), (PHONE, ".fold")):
        blank.set_viewport_size({"width": width, "height": height})
        expect(blank.locator(way)).to_be_visible()
        expect(blank.locator(".why")).to_have_count(int(way != "h1"))
    expect(blank.locator(".doors")).to_be_visible()


@pytest.mark.parametrize("size", [SMALL, SIDEWAYS])
def test_a_long_hint_shows_its_first_reason_whole(blank, size):
    reason = (  # the longest that the coach gave in 550 hints and warnings
        "En annonçant une mitaine avec le R♣, tu te défais de tes rois alors qu’il reste deux rois "
        "hors de vue. Si tu attends, tu pourrais ajouter et faire un gant, qui vaut 100 points."
    )
    dealt = SeatedGame(Game.start(2, 4), "beginner")
    visitor = by_hand("play", "fr", game=dealt)
    while not visitor.offers("play"):
        visitor.act("next-move")
    blank.set_viewport_size({"width": size[0], "height": size[1]})
    blank.evaluate("(frame) => show(frame, 1)", visitor.act("hint").page)
    said = blank.locator(".note .hint > p").nth(1)
    said.evaluate("(p, text) => (p.innerHTML = `<span>${text}</span> ${text.repeat(2)}`)", reason)
    first, whole = said.locator("span").bounding_box(), said.bounding_box()
    sheet = blank.locator(".sheet-of-words").bounding_box()
    assert first["height"] <= whole["height"]
    assert whole["y"] + whole["height"] <= sheet["y"] + sheet["height"]


def test_more_opens_only_when_it_has_something_to_show(blank):
    visitor = by_hand("start", "en")
    blank.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    for frame, disabled in ((visitor.page, "true"), (visitor.play("8C").page, None)):
        blank.evaluate("(frame) => show(frame, 1)", frame)
        assert blank.locator(".why").get_attribute("aria-disabled") == disabled
