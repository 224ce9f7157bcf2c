"""A learner's kernel beside a bare ipywidgets one, and whether a long visit grows it or the page.

python -m benchmarks.memory
"""

import sys

from playwright.sync_api import Page

from mitaine_tutor.app.routes import MENU
from mitaine_tutor.course import Course, Progress
from mitaine_tutor.notebooks.bundled import bundled_lessons
from mitaine_tutor.site.hosting import MB
from tools.learner import named_in
from tools.serving import served

from .bare import bare_button
from .browsing import chromium, cold_page
from .targets import Targets

PAGE_CHANGES = 200
MOVES = 1000
GROWTH = 1.05
# Every fifth move is followed by a look at another page, and a return to the game.
A_LONG_VISIT = """async ([routes, changes, moves]) => {
    const go = async (route) => {
        const changed = new Promise((done) => addEventListener("hashchange", done, { once: true }));
        location.hash = `/${route}`;
        await changed;
        await when(settled);
    };
    const key = (name) => find(`[data-key="${name}"]`);
    for (let made = 0, changed = 0; made < moves || changed < changes; ) {
        const card = find('.hand button:not([aria-disabled="true"])');
        const asked = key("erase") ?? key("anyway");
        const control = asked ?? key("next-move") ?? card ?? key("next-deal");
        await timeClick(control, settled);
        made += control === card || control.dataset.key === "next-move";
        if (changed < (changes * made) / moves) {
            await go(routes[(changed / 2) % routes.length]);
            await go("play");
            changed += 2;
        }
    }
}"""


def page_size(page: Page) -> dict[str, float]:
    tools = page.context.new_cdp_session(page)
    tools.send("Performance.enable")
    page.wait_for_timeout(1000)
    for _ in range(3):
        tools.send("HeapProfiler.collectGarbage")
    metrics = tools.send("Performance.getMetrics")["metrics"]
    return {metric["name"]: metric["value"] for metric in metrics}


def main() -> int:
    targets = Targets()
    course = Course(bundled_lessons()).lessons()
    lessons = [f"learn/{each.id}" for each in course if not each.live]  # which loads a new page
    routes = [*lessons, *(name for name in map(str, MENU) if name != "play")]
    with chromium() as browser:
        with bare_button() as bare, cold_page(browser) as page:
            page.goto(bare.url)
            page.get_by_role("button", name="Press").click()
            page.get_by_text("1", exact=True).wait_for()
            baseline = bare.kernels()[0].memory_full_info()

        with served() as site, cold_page(browser) as page:
            progress = Progress().choose(pace="manual").write()
            page.add_init_script(f"localStorage['mitaine.progress'] ??= {progress!r}")
            page.goto(site.url)
            page.locator('.mitaine:not([data-waiting]) [data-card="8C"]').wait_for()
            page.reload()  # to a kernel that has not had to take that value over
            (kernel,) = site.kernels(named_in(page.content(), "kernelId"))
            page.locator('[data-card="8C"]').click()
            page.locator('[role="status"] p').first.wait_for()
            lesson = kernel.memory_full_info()
            targets.ratio("In a lesson, resident", lesson.rss / MB, baseline.rss / MB, "MB", 1.3)
            targets.ratio("In a lesson, unshared", lesson.uss / MB, baseline.uss / MB, "MB", 1.3)

            # The first round does the imports and fills the caches; the second is the measure.
            sizes = []
            for _ in range(2):
                page.goto(f"{site.url}#/play")
                page.locator(".mitaine:not([data-waiting]) .game").first.wait_for()
                page.evaluate(A_LONG_VISIT, [routes, PAGE_CHANGES, MOVES])
                page.goto(f"{site.url}#/settings")
                sizes.append((page_size(page), kernel.memory_full_info()))
    (page_before, before), (page_after, after) = sizes
    print(f"After every page and {MOVES} moves: {before.uss / MB:.1f} MB unshared")
    targets.ratio("Kernel, after as many again", after.rss / MB, before.rss / MB, "MB", GROWTH)
    heaps = (size["JSHeapUsedSize"] / 1000 for size in (page_after, page_before))
    targets.ratio("Page's heap", next(heaps), next(heaps), "kB", GROWTH)
    for name in ("Nodes", "JSEventListeners"):
        targets.ratio(f"Page's {name}", page_after[name], page_before[name], "", GROWTH)
    return targets.missed


if __name__ == "__main__":
    sys.exit(main())
