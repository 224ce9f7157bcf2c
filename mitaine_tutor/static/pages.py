"""The site's files: its page, its manifest and its service worker, around the assets."""

import json
from base64 import b64encode
from hashlib import sha256
from pathlib import Path
from typing import Any

import jinja2

import mitaine_widgets

from ..explanation import LANGUAGES, Words
from ..learner.defaults import Defaults
from . import library, runtime
from .library import Files

WEB = Path(__file__).with_name("web")
SHARED = library.PACKAGE / "site" / "templates" / "mitaine"
BUNDLE = Path(mitaine_widgets.__file__).with_name("bundle")
ASSETS = "assets"
ICONS = ("icon-192.png", "icon-512.png")


def site(assets: Files, frames: dict[str, Any], lock: object, defaults: Defaults) -> Files:
    """The site's files, in the order in which to write them: an asset before what names it."""
    ours = [WEB / name for name in ("page.js", "offline.js", "worker.js", "python.js", *ICONS)]
    live = "widgets.bin" in assets
    ours += [WEB / "widgets.js"] * live
    shared = [BUNDLE / "widget.js", SHARED / "static" / "banner.js"]
    assets = assets | {path.name: path.read_bytes() for path in (*ours, *shared)}
    urls = {name: f"{ASSETS}/{_digest(each)}-{name}" for name, each in assets.items()}
    files = {urls[name]: each for name, each in assets.items()}
    files["manifest.webmanifest"] = json.dumps(
        _manifest(urls, defaults.title or "Mitaine")
    ).encode()
    integrity = {name: _integrity(each) for name, each in files.items() if name in urls.values()}

    loader = jinja2.FileSystemLoader([WEB, SHARED])
    templates = jinja2.Environment(loader=loader, autoescape=False, trim_blocks=True)
    sizes = {name: len(each) for name, each in assets.items()}
    languages = [Words(lang) for lang in LANGUAGES]
    first = templates.get_template("first.js").render()
    page = templates.get_template("index.html.j2").render(
        languages=languages,
        defaults=defaults,
        urls=urls,
        live=live,
        style=(BUNDLE / "widget.css").read_text(encoding="utf-8"),
        first=first,
        first_hash=_integrity(first.encode()),
        config={"urls": urls, "sizes": sizes, "lock": lock, "frames": frames},
    )
    service_worker = (WEB / "service-worker.js").read_text(encoding="utf-8")
    name = _digest((page + service_worker).encode())
    about = json.dumps({"name": name, "integrity": integrity})
    notice = (WEB / "licences.txt").read_text(encoding="utf-8").format(version=runtime.VERSION)
    return files | {
        "404.html": templates.get_template("404.html.j2").render(languages=languages).encode(),
        ".gitattributes": b"* -text\n",  # or Git on Windows would change the line ends
        "licences.txt": (notice + library.licences(live)).encode(),
        "index.html": f'{page}\n<template id="build-{name}"></template>\n'.encode(),
        "service-worker.js": f"self.build = {about};\n{service_worker}".encode(),
    }


def _manifest(urls: dict[str, str], name: str) -> dict[str, object]:
    """What a browser needs to install the site."""
    # With no `id`, a site is known by its own address, so two can be installed from one host.
    icons = [
        {"src": urls[icon], "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for icon, size in zip(ICONS, (192, 512), strict=True)
        for purpose in ("any", "maskable")
    ]
    colours = {"background_color": "#f7f2e8", "theme_color": "#1b5a43"}
    place = {"start_url": ".", "scope": ".", "display": "standalone"}
    return {"name": name, "icons": icons, **place, **colours}


def _digest(content: bytes) -> str:
    return sha256(content).hexdigest()[:12]


def _integrity(content: bytes) -> str:
    return f"sha256-{b64encode(sha256(content).digest()).decode()}"
