"""Thirty learners open the link together, on our warm pool and on stock Voilà.

python -m benchmarks.arrival
"""

import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from tools.learner import Learner, fetch_page, named_in
from tools.serving import served, stock_voila

from .browsing import warmed
from .targets import FIRST_LESSON, Targets

CLASS = 30


def together(visit: Callable[[str], str], url: str) -> float:
    """Milliseconds until the last of the class is served, each with a kernel of their own."""
    with ThreadPoolExecutor(CLASS) as learners:
        start = time.perf_counter()
        kernels = set(learners.map(visit, [url] * CLASS))
        assert len(kernels) == CLASS
        return 1000 * (time.perf_counter() - start)


def get_page(url: str) -> str:
    page = fetch_page(url)
    assert named_in(page, "model_id")
    return named_in(page, "kernelId")


def get_cards(url: str) -> str:
    with Learner(url) as learner:
        learner.arrive()
        assert learner.blocks("table")
        return learner.kernel_id


def ours(visit: Callable[[str], str], warm: int) -> float:
    with served("--warm", str(warm), "--max-learners", str(CLASS)) as site:
        warmed(site, warm)
        return together(visit, site.url)


def main() -> int:
    targets = Targets()
    # Over TCP, kernels that start together can take each other's ports, and a page then hangs.
    with stock_voila(FIRST_LESSON, "--KernelManager.transport=ipc") as stock:
        pages = together(get_page, stock.url)
    targets.ratio("30 pages, --warm 30", ours(get_page, CLASS), pages, "ms", 0.1)
    targets.ratio("30 pages and hands, --warm 30", ours(get_cards, CLASS), pages, "ms", 0.1)
    print(f"30 pages and hands, --warm 2: {ours(get_cards, 2):.0f} ms")
    return targets.missed


if __name__ == "__main__":
    sys.exit(main())
