"""Every address that the site answers. Only a GET of the page itself takes a kernel."""

import re
from html import escape
from pathlib import Path
from typing import Any

from tornado.web import HTTPError, RedirectHandler, RequestHandler, StaticFileHandler

from .gate import Gate
from .headers import POLICY, widgets_policy
from .hosting import Hosting
from .network import is_only_known_here
from .pool import RELOADING, Pool
from .rooms import ROOMS, Rooms, RoomSocket
from .template import TEMPLATE, notice, preferred

RETRY_SECONDS = 5
WAITING_COOKIE = "mitaine-waiting"
KERNEL_COOKIE = "mitaine-seat"
LEAVING_COOKIE = "mitaine-leaving"
_VOILA_TYPES = {"js": "text/javascript", "css": "text/css"}
_KERNEL = r"(?P<kernel_id>[0-9a-f-]{36})"


class Answer(RequestHandler):
    @property
    def pool(self) -> Pool:
        pool: Pool = self.settings["pool"]
        return pool

    def set_default_headers(self) -> None:
        self.set_header("Cache-Control", "no-store")

    def write_error(self, status_code: int, **_details: Any) -> None:
        self.show("missing" if status_code < 500 else "fault")

    def show(self, name: str) -> None:
        asked = self.request.query_arguments.get("lang", [b""])[-1].decode(errors="replace")
        defaults = self.settings["defaults"]
        lang = preferred(asked, self.request.headers.get("Accept-Language", ""), defaults.lang)
        if self.get_status() >= 500:
            self.set_header("Retry-After", RETRY_SECONDS)
        self.finish(notice(name, lang, self.settings["base_url"], defaults.title))


class Missing(Answer):
    def prepare(self) -> None:
        raise HTTPError(404)


class Encoded(Answer):
    """A link whose "#" a mail filter has encoded."""

    def get(self) -> None:
        route = re.split("%(?:25)*23", self.request.path, maxsplit=1)[1]
        self.redirect(f"{self.settings['base_url']}#{route}")

    head = get


class Index(Answer):
    left = False

    def initialize(self, hosting: Hosting) -> None:
        self.hosting = hosting

    def head(self) -> None:
        pass

    async def get(self) -> None:
        waited = self.get_cookie(WAITING_COOKIE) is not None
        # Firefox tells of a reload by the cookie alone, and Safari on a phone by the header alone.
        leaving = self.get_cookie(LEAVING_COOKIE, "")
        reloading = self.request.headers.get("Cache-Control") in ("max-age=0", "no-cache")
        if reloading and not waited and leaving not in self.pool.taken:
            leaving = self.get_cookie(KERNEL_COOKIE, "")
        if self.pool.full:
            # The page has not closed yet, and would find its own slot taken.
            self.pool.free(leaving, RELOADING)
        slot = await self.pool.take(waited)
        if slot is None:
            self.set_status(503)
            self.show("full")
        elif self.left:
            self.pool.free(slot.kernel_id)
        else:
            if "widgets" in self.request.query_arguments:
                slot.widgets = True
                self.set_header(POLICY, widgets_policy(self.hosting))
            self.finish(
                slot.html.replace("</head>", f"{self._shared_host()}{self._rooms()}</head>", 1)
            )

    def _shared_host(self) -> str:
        """Tells a page opened on this computer what address its links should carry."""
        host = is_only_known_here(self.request.host) and self.hosting.shared_host
        return f'<meta name="mitaine-host" content="{escape(host)}">' if host else ""

    def _rooms(self) -> str:
        """Tells the page where the server's own rooms are, if it has any."""
        socket = escape(self.hosting.base_url + ROOMS)
        return f'<meta name="mitaine-rooms" content="{socket}">' if self.settings["rooms"] else ""

    def on_connection_close(self) -> None:
        self.left = True

    def compute_etag(self) -> None:
        """Sends no ETag, since no two pages are alike."""


class Kernel(Answer):
    def get(self, kernel_id: str) -> None:
        if kernel_id not in self.pool.taken:
            raise HTTPError(404)
        self.finish(self.settings["kernel_manager"].kernel_model(kernel_id))

    def delete(self, kernel_id: str) -> None:
        if kernel_id not in self.pool.taken:
            raise HTTPError(404)
        self.pool.free(kernel_id)
        self.set_status(204)


class Farewell(Answer):
    """The beacon of a page that is closing."""

    def post(self, kernel_id: str) -> None:
        self.pool.free(kernel_id)
        self.set_status(204)


class Health(Answer):
    def initialize(self, hosting: Hosting) -> None:
        self.hosting = hosting

    def get(self) -> None:
        pool = self.pool
        status = "failing" if pool.failing else "stuck" if pool.stuck else "ok"
        self.set_status(200 if status == "ok" else 503)
        self.finish(
            {
                "status": status,
                "learners": len(pool.taken),
                "connected": sum(slot.hang_up is not None for slot in pool.taken.values()),
                "warm": len(pool.warm),
                "max_learners": self.hosting.max_learners,
            }
        )

    head = get


class Robots(Answer):
    def get(self) -> None:
        self.set_header("Content-Type", "text/plain")
        # Only our own sub-path: the rest of the host's site is not ours to hide.
        self.finish(f"User-agent: *\nDisallow: {self.settings['base_url']}\n")

    head = get


class Script(StaticFileHandler, Answer):
    def set_extra_headers(self, path: str) -> None:
        self.set_header("Cache-Control", "no-cache")

    def get_content_type(self) -> str:
        """Names the type itself, since on Windows the system may call a script plain text."""
        return "text/javascript"


class VoilaFile(Script):
    def get_content_type(self) -> str:
        suffix = str(self.absolute_path).rpartition(".")[2]
        return _VOILA_TYPES.get(suffix, "application/octet-stream")


def routes(hosting: Hosting, front_end: dict[str, Path], rooms: Rooms | None) -> list[Any]:
    """The site's addresses. `front_end` has the folders of Voilà's browser code, by address."""
    base = re.escape(hosting.base_url)
    bare = re.escape(hosting.base_url.rstrip("/"))
    return [
        (base, Index, {"hosting": hosting}),
        *([(f"{base}{ROOMS}", RoomSocket, {"rooms": rooms})] if rooms else []),
        (f"(?:{bare}|{base})%(?:25)*23.*", Encoded),
        (f"{base}api/kernels/{_KERNEL}", Kernel),
        (f"{base}api/kernels/{_KERNEL}/channels", Gate),
        (f"{base}voila/api/shutdown/{_KERNEL}", Farewell),
        (rf"{base}voila/templates/mitaine/static/(\w+\.js)", Script, {"path": TEMPLATE / "static"}),
        *(
            (rf"{base}{re.escape(address)}/(\w[\w.-]*)", VoilaFile, {"path": folder})
            for address, folder in front_end.items()
        ),
        (f"(?:{base}|/)healthz?", Health, {"hosting": hosting}),
        (rf"(?:{base}|/)robots\.txt", Robots),
        (f"(?:{bare}|/)", RedirectHandler, {"url": hosting.base_url, "permanent": False}),
    ]
