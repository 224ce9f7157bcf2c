"""An author's HTML, made safe, with a note of all that it lost.

JustHTML does the sanitizing. It is pure Python, so every host and `mitaine check` agree.
"""

import re
from html import escape
from typing import Any
from urllib.parse import quote, urlsplit

from justhtml import CSS_PRESET_TEXT, Element, JustHTML, SanitizationPolicy, UrlPolicy, UrlRule

from ..game import Problem
from .files import File, data_url, notebook_id
from .mathematics import MARK, mathml

_TAGS = """a abbr audio b big blockquote br caption center cite code col colgroup dd del details dfn
    div dl dt em figcaption figure font h1 h2 h3 h4 h5 h6 hr i img ins kbd li mark ol p pre q s samp
    small source span strike strong sub summary sup table tbody td tfoot th thead tr tt u ul var
    video wbr"""
_ATTRIBUTES = {
    "*": ["align", "class", "dir", "id", "lang", "style", "title"],
    "a": ["href", "name", "rel", "target"],
    "audio": ["autoplay", "controls", "loop", "preload", "src"],
    "source": ["src", "type"],
    "video": ["autoplay", "controls", "height", "loop", "muted", "preload", "src", "width"],
    "details": ["open"],
    "font": ["color", "size"],
    "img": ["alt", "height", "src", "width"],
    "li": ["value"],
    "ol": ["reversed", "start", "type"],
    "table": ["border", "width"],
    "td": ["colspan", "rowspan", "valign"],
    "th": ["colspan", "halign", "rowspan", "scope", "valign"],
}
_STYLES = """background border border-bottom border-left border-radius border-right border-top
    display float height margin margin-bottom margin-left margin-right margin-top max-width padding
    padding-bottom padding-left padding-right padding-top vertical-align width"""
# Jupyter's coloured boxes, and our own frame around an output. Any other class could be the page's.
_CLASS = re.compile(r"alert(-\w+)?|output(-stderr|-error)?")
_URLS = {
    ("a", "href"): UrlRule(allowed_schemes={"http", "https", "mailto", "tel"}),
    ("img", "src"): UrlRule(allowed_schemes={"http", "https", "data", "attachment"}),
    **{
        (tag, "src"): UrlRule(allowed_schemes={"http", "https", "data"})
        for tag in ("audio", "source", "video")
    },
}


class Page:
    def __init__(self, html: str, formulas: list[str]) -> None:
        self.files: list[File] = []
        self.faults: list[Problem] = []
        self._formulas = formulas
        root = self._sanitized(self._drawings_as_images(html))
        for element in root.query("*"):
            self._adapt(element)
        # A mark inside a tag or in code was no formula after all.
        parts = re.split(r"(<(?:code|pre)\b.*?</(?:code|pre)>|<[^>]*>)", _html(root), flags=re.S)
        self.html = "".join(
            MARK.sub(self._as_typed if at % 2 else self._formula, part)
            for at, part in enumerate(parts)
        )

    def _drawings_as_images(self, html: str) -> str:
        """Each `<svg>` becomes an image, in which its scripts and links are dead."""
        if "<svg" not in html.lower():
            return html
        root: Any = JustHTML(html, fragment=True, sanitize=False).root
        while svg := root.query_one("svg"):
            svg.attrs["xmlns"] = "http://www.w3.org/2000/svg"
            title = svg.query_one("title")
            drawing = MARK.sub(self._as_typed, _html(svg)).replace("&nbsp;", "\xa0")
            image = Element("img", {"src": data_url("image/svg+xml", drawing.encode())}, "html")
            image.attrs["alt"] = title.to_text() if title else svg.attrs.get("aria-label", "")
            svg.parent.replace_child(image, svg)
        return _html(root)

    def _sanitized(self, html: str) -> Any:
        policy = SanitizationPolicy(
            allowed_tags=_TAGS.split(),
            allowed_attributes=_ATTRIBUTES,
            allowed_css_properties={*CSS_PRESET_TEXT, *_STYLES.split()},
            url_policy=UrlPolicy(allow_rules=_URLS),
            strip_invisible_unicode=False,  # Emoji and the suits' signs are made with it.
            unsafe_handling="collect",
        )
        document = JustHTML(html, fragment=True, policy=policy)
        # Each of the sanitizer's notes quotes a tag or an attribute, but for a comment's.
        quoted = (re.search(r"(tag|attribute) '(.*?)'", error.message) for error in document.errors)
        for kind, name in dict.fromkeys(found.groups() for found in quoted if found):
            text = f"<{name}>" if kind == "tag" else f"{name}=…"
            self.faults.append(Problem("content.removed", text=text))
        return document.root

    def _adapt(self, element: Any) -> None:
        """Keeps an element's classes, id and address from acting on the page around it."""
        attributes = element.attrs
        if classes := attributes.pop("class", None):
            if "mermaid" in classes:
                self.faults.append(Problem("content.diagram"))
            attributes["class"] = " ".join(filter(_CLASS.fullmatch, classes.split()))
        if anchor := attributes.pop("id", None) or attributes.pop("name", None):
            attributes["data-place"] = anchor
        try:
            if element.name == "img":
                self._image(attributes, attributes.pop("src", None) or "")
            elif element.name in ("audio", "video"):
                self._player(element)
            elif element.name == "source":
                attributes.clear()
            elif element.name == "a":
                self._link(attributes, attributes.pop("href", None) or "")
        except ValueError as error:
            unreadable = Problem("content.removed", text=f"<{element.name}>")
            self.faults.append(error if isinstance(error, Problem) else unreadable)

    def _image(self, attributes: dict[str, str], address: str) -> None:
        scheme = urlsplit(address[:200]).scheme
        if scheme in ("http", "https"):
            raise Problem("content.remote", text=address)
        if scheme == "attachment" or not address:
            raise Problem("content.missing", text=address)
        attributes["data-file"] = self._file(address, image=True)
        if not (attributes.get("alt") or "").strip():
            raise Problem("content.no-alt", text="…" if scheme else address)

    def _player(self, element: Any) -> None:
        """Keeps the first of a player's sources, and drops its words for browsers that lack one."""
        sources = (each.attrs.pop("src", None) for each in (element, *element.query("source")))
        address = next(filter(None, sources), "")
        for child in list(element.children):
            element.remove_child(child)
        element.attrs.pop("autoplay", None)
        if not address:
            raise Problem("content.missing", text=address)
        if urlsplit(address[:200]).scheme in ("http", "https"):
            raise Problem("content.remote", text=address)
        element.attrs["data-file"] = self._file(address, image=False)

    def _link(self, attributes: dict[str, str], address: str) -> None:
        if urlsplit(address).scheme or address.startswith("#"):
            attributes["href"] = address
        elif (name := File.at(address, image=False).name).endswith(".ipynb"):
            attributes["href"] = f"#/learn/{quote(notebook_id(name))}"
        elif address:
            attributes["data-file"] = self._file(address, image=False)

    def _file(self, address: str, image: bool) -> str:
        self.files.append(File.at(address, image))
        return self.files[-1].name

    def _as_typed(self, mark: re.Match[str]) -> str:
        return escape(self._latex(mark))

    def _latex(self, mark: re.Match[str]) -> str:
        """The formula that a mark stands for. One that the author spelled out stands for none."""
        number = int(mark[1])
        return self._formulas[number] if number < len(self._formulas) else ""

    def _formula(self, mark: re.Match[str]) -> str:
        try:
            return mathml(latex) if (latex := self._latex(mark)) else ""
        except Problem as fault:
            self.faults.append(fault)
            return f"<code>{self._as_typed(mark)}</code>"


def _html(node: Any) -> str:
    return str(node.to_html(pretty=False))
