"""Draws the static site's icons from the mitten of the site's header. They are committed.

python -m tools.icons
"""

import jinja2
from playwright.sync_api import sync_playwright

from mitaine_tutor.static.pages import SHARED, WEB

from .chromium import find_chromium

# A phone may crop an icon to a circle of four fifths its width, and the card stays inside that.
ICON = """{% import "parts.html.j2" as parts %}
<body style="margin: 0; height: 100vh; display: grid; place-items: center; background: #1b5a43">
<div style="display: grid; align-items: center; width: 46vw; height: 62vw; border-radius: 5vw;
  background: #fffefa; rotate: -6deg">{{ parts.mitten() }}</div>"""

if __name__ == "__main__":
    html = jinja2.Environment(loader=jinja2.FileSystemLoader(SHARED)).from_string(ICON).render()
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=find_chromium()).new_page()
        page.set_content(html)
        for size in (192, 512):
            page.set_viewport_size({"width": size, "height": size})
            page.screenshot(path=WEB / f"icon-{size}.png")
