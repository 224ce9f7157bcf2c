"""What the template needs: its sentences, its first-paint style, and the notice pages."""

from functools import cache
from pathlib import Path
from typing import Any

import jinja2
from nbconvert.preprocessors import Preprocessor
from traitlets import Instance

from ..explanation import LANGUAGES, Words
from ..learner.defaults import Defaults

TEMPLATE = Path(__file__).parent / "templates" / "mitaine"


class Wording(Preprocessor):
    """Named in the template's conf.json. A warm page has not seen its visitor, so it holds
    every language and the browser chooses."""

    defaults = Instance(Defaults, ()).tag(config=True)

    def preprocess(self, nb: Any, resources: dict[str, Any]) -> tuple[Any, dict[str, Any]]:
        resources["languages"] = lambda: [Words(lang) for lang in LANGUAGES]
        resources["defaults"] = self.defaults
        return nb, resources


def preferred(asked: str, accepted: str, default: str | None = None) -> str:
    """The language of `?lang=`, else the site's, else the best liked in Accept-Language."""

    def liking(wish: str) -> float:
        try:
            return float(wish.partition("q=")[2] or 1)
        except ValueError:
            return 0

    wishes = sorted(accepted.split(",")[:20], key=liking, reverse=True)
    spoken = (wish.strip()[:2].lower() for wish in (asked, default or "", *wishes))
    return next((lang for lang in spoken if lang in LANGUAGES), LANGUAGES[0])


@cache
def notice(name: str, lang: str, base_url: str, brand: str) -> str:
    """A page that needs no kernel: `full`, `missing` or `fault`."""
    templates = jinja2.Environment(loader=jinja2.FileSystemLoader(TEMPLATE), autoescape=True)
    page = templates.get_template("notice.html.j2")
    return page.render(name=name, words=Words(lang), base_url=base_url, brand=brand)
