"""Plain HTTP requests to a test's own server, sent exactly as written."""

import http.client
from contextlib import closing


def request(server, path, method="GET", body=None, **headers):
    with closing(http.client.HTTPConnection("127.0.0.1", server.port, timeout=60)) as connection:
        named = {name.replace("_", "-"): value for name, value in headers.items()}
        connection.request(method, path, body, named)
        reply = connection.getresponse()
        reply.text = reply.read().decode(errors="replace")
        return reply
