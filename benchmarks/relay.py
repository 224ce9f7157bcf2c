"""A bare Tornado relay, as a baseline: each message goes to the other socket of its pair."""

import asyncio
import socket

from tornado.httpserver import HTTPServer
from tornado.web import Application
from tornado.websocket import WebSocketHandler

from mitaine_tutor.site.platforms import allow_many_files

SOCKETS: dict[int, "Relay"] = {}


class Relay(WebSocketHandler):
    def open(self, *path: str, **_: str) -> None:
        self.set_nodelay(True)
        self.number = int(path[0])
        SOCKETS[self.number] = self

    def on_message(self, message: str | bytes) -> None:
        SOCKETS[self.number ^ 1].write_message(message)


async def main() -> None:
    allow_many_files()
    listener = socket.create_server(("127.0.0.1", 0), backlog=1024)
    listener.setblocking(False)
    HTTPServer(Application([(r"/(\d+)", Relay)])).add_socket(listener)
    print(f"http://127.0.0.1:{listener.getsockname()[1]}/ ", flush=True)
    await asyncio.Event().wait()


if __name__ == "__main__":
    asyncio.run(main())
