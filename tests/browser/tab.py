"""A learner's hands on a real browser tab."""

from axe_playwright_python.sync_playwright import Axe

from mitaine_tutor.course import Progress
from mitaine_tutor.game import read_move
from mitaine_tutor.store.storage import Storage

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
# Whose turn it is, and every piece, in the database of the site that the page is on.
READ_DATABASE = """async () => {
    const result = (request) => new Promise((done, fail) => {
        request.onsuccess = () => done(request.result);
        request.onerror = () => fail(request.error);
    });
    // Only a name that is listed is opened, since to open any other would create it.
    const names = (await indexedDB.databases()).map(({name}) => name).sort();
    const name = names.findLast((name) => `mitaine ${location.pathname}`.startsWith(name));
    if (!name) return ["", {}];
    const database = await result(indexedDB.open(name));
    const reading = database.transaction(["pieces", "device"]);
    const [keys, texts, profile] = await Promise.all([
        reading.objectStore("pieces").getAllKeys(),
        reading.objectStore("pieces").getAll(),
        reading.objectStore("device").get("profile"),
    ].map(result));
    database.close();
    const pieces = {};
    keys.forEach(([name, id], at) => { (pieces[name] ??= {})[id] = texts[at]; });
    return [profile ?? "", pieces];
}"""


def saved_in(profile, pieces):
    """What READ_DATABASE gave, as the values of the learner whose turn it is."""
    storage = Storage(lambda _: None)
    storage.greet(profile, pieces, [])
    return storage.of(profile)


class Tab:
    def __init__(self, page):
        self.page = page
        self.errors = []
        page.set_default_timeout(30_000)
        page.on("pageerror", lambda error: self.errors.append(str(error)))

    @classmethod
    def open(
        cls,
        browser,
        url,
        route="",
        phone=False,
        pace="manual",
        stored=None,
        script="",
        started=True,
        **more,
    ):
        """Other players wait for `next_moves`, unless `pace` is set; None is a first visit.

        `stored` is what a release left in localStorage, by name, for the site to take over.
        Unless `started`, it does not wait for the app.
        `more` goes to Playwright (locale, color_scheme).
        """
        options = {"reduced_motion": "reduce", **(PHONE if phone else DESKTOP), **more}
        if stored is None and pace:
            stored = {"progress": Progress().choose(pace=pace).write()}
        if stored is not None:
            kept = [{"name": f"mitaine.{name}", "value": text} for name, text in stored.items()]
            origin = "/".join(url.split("/")[:3])
            options["storage_state"] = {"origins": [{"origin": origin, "localStorage": kept}]}
        context = browser.new_context(**options)
        if script:
            context.add_init_script(script)
        tab = cls(context.new_page())
        tab.page.goto(f"{url}#/{route}" if route else url)
        return tab.settled() if started else tab

    def close(self):
        # Leaving the page lets it release its kernel.
        for page in self.page.context.pages:
            page.goto("about:blank")
        self.page.context.close()

    def settled(self):
        self.page.wait_for_selector(".mitaine:not([data-due]) .page", state="attached")
        return self

    def control(self, key):
        return self.page.locator(f'[data-key="{key}"]')

    def click(self, locator):
        self.page.mouse.move(0, 0)  # A tap where the last one was would have to wait.
        locator.click()
        return self.settled()

    def reach(self, locator):
        """On a phone's one screen, open whatever this is folded behind."""
        for around, opener in {".rest": ".why", ".masthead": ".fold"}.items():
            inside = f"(part) => !!part.closest('.one-screen {around}')"
            if locator.evaluate(inside) and not locator.is_visible():
                self.page.locator(opener).click()
        return locator

    def press(self, key):
        return self.click(self.reach(self.control(key)))

    def follow(self, name):
        links = self.page.get_by_role("link", name=name)
        if not links.count() and self.page.locator(".one-screen").count():
            links = self.page.get_by_role("link", name=name, include_hidden=True).last
            return self.click(self.reach(links))
        return self.click(links.first)

    def door(self, name):
        """One of the four. A cramped screen has only Menu, which leads to them."""
        if (leave := self.page.locator(".leave")).is_visible():
            self.click(leave)
        return self.click(self.page.locator(".doors").get_by_role("link", name=name))

    def go(self, route):
        self.page.evaluate(
            """(route) => new Promise((done) => {
                addEventListener("hashchange", done, { once: true });
                if (location.hash === `#/${route}`) done();
                location.hash = `/${route}`;
            })""",
            route,
        )
        return self.settled()

    def card(self, card):
        return self.page.locator(f'.hand button[data-card="{card}"]')

    def play(self, move):
        move = read_move(move)
        if move.call:
            self.page.locator(f'[data-call="{move.call}"]').click()
        return self.click(self.card(move.card))

    def next_moves(self):
        """Let the other players move, until it is the learner's turn."""
        while self.control("next-move").count():
            self.press("next-move")
        return self

    def reload(self):
        self.page.reload()
        return self.settled()

    @property
    def status(self):
        return self.page.get_by_role("status")

    @property
    def text(self):
        """Without what has just been announced, which ends the page."""
        return self.page.locator(".mitaine .page").first.evaluate(
            """(page) => {
                const said = page.querySelector(".announcer").innerText;
                return page.innerText.slice(0, -said.length || undefined).trim();
            }"""
        )

    @property
    def pieces(self):
        """All the text that the site has in IndexedDB: by the value's name, then by piece."""
        return self.page.evaluate(READ_DATABASE)[1]

    @property
    def saved(self):
        """The current profile's values, as a new tab would read them."""
        return saved_in(*self.page.evaluate(READ_DATABASE))

    def assert_accessible(self):
        """No WCAG 2.2 AA violation in light or dark, and nothing to scroll sideways."""
        for scheme in ("dark", "light"):
            self.page.emulate_media(color_scheme=scheme)
            results = Axe().run(self.page, options={"runOnly": WCAG, "resultTypes": ["violations"]})
            assert not results.violations_count, results.generate_report()
        width = self.page.evaluate("() => document.documentElement.scrollWidth")
        assert width <= self.page.viewport_size["width"]
