"""The security headers, put on every response."""

import base64
import hashlib

from tornado.httputil import HTTPHeaders
from tornado.web import OutputTransform

from .hosting import Hosting
from .template import TEMPLATE

POLICY = "Content-Security-Policy"


def _inline_script() -> str:
    source = (TEMPLATE / "first.js").read_text(encoding="utf-8").removesuffix("\n")
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"


def _policy(hosting: Hosting, more: dict[str, str]) -> str:
    policy = {
        "default-src": "'none'",
        # anywidget sends its module through the kernel, and it is imported as a blob.
        "script-src": f"'self' blob: {_inline_script()}",
        "style-src": "'unsafe-inline'",
        "img-src": "data:",
        "media-src": "data:",
        "connect-src": f"'self' {hosting.defaults.socket}".strip(),
        "base-uri": "'none'",
        "form-action": "'none'",
        "frame-ancestors": " ".join(["'self'", *hosting.embedders]),
    }
    return "; ".join(f"{name} {value}" for name, value in (policy | more).items())


def widgets_policy(hosting: Hosting) -> str:
    """Voilà's front end has a style sheet and fonts, and an Image widget makes a blob."""
    more = {"style-src": "'self' 'unsafe-inline'", "font-src": "'self' data:"}
    return _policy(hosting, more | {"img-src": "data: blob:", "media-src": "data: blob:"})


def security_headers(hosting: Hosting) -> dict[str, str]:
    embedders = hosting.embedders
    headers = {
        POLICY: _policy(hosting, {}),
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "no-referrer",
        "Cross-Origin-Opener-Policy": "same-origin",
        "Cross-Origin-Resource-Policy": "cross-origin" if embedders else "same-origin",
        "Permissions-Policy": "camera=(), microphone=(), geolocation=(), payment=()",
    }
    # The older header cannot name another site.
    return headers if embedders else headers | {"X-Frame-Options": "SAMEORIGIN"}


def securing(hosting: Hosting) -> type[OutputTransform]:
    added = security_headers(hosting)

    class Secure(OutputTransform):
        def transform_first_chunk(
            self, status_code: int, headers: HTTPHeaders, chunk: bytes, finishing: bool
        ) -> tuple[int, HTTPHeaders, bytes]:
            headers.update(added | {POLICY: headers.get(POLICY, added[POLICY])})
            headers.pop("Server", None)
            return status_code, headers, chunk

    return Secure
