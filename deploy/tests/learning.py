"""What a learner does to show that a deployment works."""

from playwright.sync_api import expect

from mitaine_tutor.course import Progress
from tests.install.checks import FIRST_LESSON
from tools.serving import eventually

# A Jupyter server starts a cold kernel for each page.
SLOW = 120_000


def finish_the_first_step(tab):
    tab.play("8C")
    expect(tab.status).to_contain_text("8♣")
    expect(tab.page.get_by_text("Well done!", exact=True)).to_be_visible()
    assert Progress(tab.saved).stars("matching", "first-match") == 3


def play_in_the_lab(page, root, folder=""):
    page.goto(f"{root}lab/tree/{folder}{FIRST_LESSON}", timeout=SLOW)
    page.get_by_text("| Idle").wait_for(timeout=SLOW)
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.locator('.lm-Menu-item[data-command="runmenu:run-all"]').click()
    card = page.get_by_role("button", name="8 of clubs").first

    def drawn():
        """Running scrolls to the end, and JupyterLab may draw only the cells in view."""
        page.locator(".jp-WindowedPanel-outer").evaluate("(cells) => cells.scrollTo(0, 300)")
        page.wait_for_timeout(500)
        return card.count()

    eventually(drawn, SLOW / 1000)
    card.click()
    expect(page.locator(".mitaine").first.get_by_role("status")).to_contain_text("8♣")


def kernel_of(tab):
    config = "() => JSON.parse(document.getElementById('jupyter-config-data').text).kernelId"
    return tab.page.evaluate(config)
