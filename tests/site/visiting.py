"""Looking at a test's own server."""

import http.client
from contextlib import closing

import psutil


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def request(server, path, method="GET", body=None, **headers):
    """Plain HTTP, sent exactly as written."""
    with closing(http.client.HTTPConnection("127.0.0.1", server.port, timeout=60)) as connection:
        named = {name.replace("_", "-"): value for name, value in headers.items()}
        connection.request(method, path, body, named)
        reply = connection.getresponse()
        reply.text = reply.read().decode(errors="replace")
        return reply
