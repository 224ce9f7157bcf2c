"""A notebook of card controls, and what a reader does with it in any front end."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.tab import WCAG

CODE = """
from ipywidgets import HBox, Label, Tab, VBox, interactive, link
from mitaine_tutor import Position, explain
from mitaine_widgets import *

position = Position.setup(["KC KH 2D", "KS 3C 9H"])
hand, reason = CardHand("KC KH 2D", description="Mine"), MoveExplanation()
def judge(change):
    reason.value = explain(position, change.new)
hand.observe(judge, "value")

picker, pile, count = CardPicker(limit=3, lang="fr"), CardPile(layout={"width": "250px"}), Label()
link((picker, "value"), (pile, "cards"))
def tell(cards):
    count.value = f"Picked {' '.join(cards)}."

faulty = CardHand("7S", calls=False)
faulty.observe(lambda change: {}["pupil"], "value")
many = VBox([CardHand("AS", calls=False) for _ in range(50)])
parts = {
    "hand": VBox([HBox([hand, faulty]), reason]),
    "picker": VBox([interactive(tell, cards=picker), pile, count]),
    "table": CardTable(position, opponents="club"),
    "many": many,
}
for name, part in parts.items():
    part.add_class(f"the-{name}")
display(Tab(list(parts.values()), titles=[f"Tab of the {name}" for name in parts]))
"""
DARK, LIGHT = "rgb(34, 41, 39)", "rgb(255, 253, 248)"


class Gallery:
    """Make it before the page loads, so that it hears all that the kernel sends."""

    def __init__(self, page):
        self.page, self.received, self.errors = page, [], []
        page.on("websocket", lambda socket: socket.on("framereceived", self._hear))
        page.on("pageerror", lambda error: self.errors.append(f"{error} {error.stack}"))

    def _hear(self, frame):
        self.received.append(frame if isinstance(frame, str) else frame.decode(errors="replace"))

    def part(self, name):
        self.page.get_by_text(f"Tab of the {name}", exact=True).click(timeout=90_000)
        return self.page.locator(f".the-{name}")

    def use(self, pages=0):
        """The code is sent once for all the controls, and once for each whole page."""
        for use in (self.use_the_hand, self.use_the_picker, self.use_the_table):
            use()
        expect(self.part("many").get_by_role("button", name="Ace of spades")).to_have_count(50)
        assert "".join(self.received).count("It includes Preact") == 1 + pages
        assert [error for error in self.errors if "blob:" in error] == []

    def use_the_hand(self):
        part, keys = self.part("hand"), self.page.keyboard
        part.get_by_role("button", name="Mitten").press("Enter")
        part.get_by_role("button", name="King of clubs").press("ArrowRight")
        keys.press("x")  # Jupyter's key for cutting the cell
        keys.press("Space")
        expect(part.get_by_role("status")).to_contain_text("Mitten of Kings")
        expect(part.get_by_role("button", name="King of hearts")).to_be_focused()
        part.get_by_role("link", name="See the rule").click()
        expect(part.get_by_role("heading", level=1)).to_be_visible()
        part.get_by_role("button", name="2 of diamonds").click()
        expect(part.get_by_role("status")).to_contain_text("2♦")
        part.get_by_role("button", name="7 of spades").click()
        expect(part.get_by_text("KeyError: 'pupil'")).to_be_visible()

    def use_the_picker(self):
        part = self.part("picker")
        # In one instant, so that each tap comes before the answer to the last.
        part.locator(".picker").evaluate(
            "(deck) => [40, 3, 17, 9].forEach((at) => deck.querySelectorAll('button')[at].click())"
        )
        expect(part).to_contain_text("Picked KC 2S 6D.")
        expect(part.get_by_role("button", name="roi de trèfle", pressed=True)).to_be_visible()
        pile = part.locator('[data-control="pile"]')
        expect(pile.get_by_role("listitem")).to_have_count(3)
        expect(pile).to_have_css("width", "250px")

    def use_the_table(self):
        part = self.part("table")
        part.get_by_role("button", name="Mitten").click()
        part.get_by_role("button", name="King of clubs").click()
        expect(part.get_by_role("status")).to_contain_text("Double Mitten")
        part.get_by_role("button", name="Undo").click()
        expect(part.get_by_role("button", name="King of clubs")).to_be_visible()

    def assert_accessible(self, panel):
        """`panel` is the colour that an explanation should have in this theme."""
        expect(self.part("hand").locator(".explanation")).to_have_css("background-color", panel)
        for name in ("hand", "picker", "table"):
            self.part(name)
            options = {"runOnly": WCAG, "resultTypes": ["violations"]}
            results = Axe().run(self.page, f".the-{name} .mitaine", options)
            assert not results.violations_count, results.generate_report()
