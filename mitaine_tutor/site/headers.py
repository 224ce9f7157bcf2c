"""The security headers, put on every response."""

import base64
import hashlib

from tornado.httputil import HTTPHeaders
from tornado.web import OutputTransform

from .template import TEMPLATE


def _inline_script() -> str:
    source = (TEMPLATE / "first.js").read_text(encoding="utf-8").removesuffix("\n")
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"


def security_headers(embedders: tuple[str, ...]) -> dict[str, str]:
    policy = {
        "default-src": "'none'",
        # anywidget sends its module through the kernel, and it is imported as a blob.
        "script-src": f"'self' blob: {_inline_script()}",
        "style-src": "'unsafe-inline'",
        "img-src": "data:",
        "connect-src": "'self'",
        "base-uri": "'none'",
        "form-action": "'none'",
        "frame-ancestors": " ".join(["'self'", *embedders]),
    }
    headers = {
        "Content-Security-Policy": "; ".join(f"{name} {value}" for name, value in policy.items()),
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "no-referrer",
        "Cross-Origin-Opener-Policy": "same-origin",
        "Cross-Origin-Resource-Policy": "cross-origin" if embedders else "same-origin",
        "Permissions-Policy": "camera=(), microphone=(), geolocation=(), payment=()",
    }
    # The older header cannot name another site.
    return headers if embedders else headers | {"X-Frame-Options": "SAMEORIGIN"}


def securing(embedders: tuple[str, ...]) -> type[OutputTransform]:
    added = security_headers(embedders)

    class Secure(OutputTransform):
        def transform_first_chunk(
            self, status_code: int, headers: HTTPHeaders, chunk: bytes, finishing: bool
        ) -> tuple[int, HTTPHeaders, bytes]:
            headers.update(added)
            headers.pop("Server", None)
            return status_code, headers, chunk

    return Secure
