"""The rooms service with no sockets: for visitors, and for clients that speak to it directly."""

import json
import pickle

from mitaine_tutor.rooms.keeping import Keeping
from mitaine_tutor.rooms.messages import Request, new_key
from mitaine_tutor.rooms.service import Service
from tests.visitor import Visitor


class Network:
    """With no `folder`, the rooms are in memory. A computer thinks only when told to `think`."""

    def __init__(self, folder=None, limits=None):
        self.folder, self.limits, self.now = folder, limits, 1e9
        self.sockets, self._carrying = [], False
        self._start()

    def _start(self):
        self.chores = []
        self.keeping = Keeping(self.folder)
        self.service = Service(self.keeping, self._work, self.limits, self._clock)

    def __del__(self):
        self.keeping.close()

    def _clock(self):
        self.now += 0.1  # nobody taps faster
        return self.now

    def _work(self, chore, then):
        self.chores.append((pickle.loads(pickle.dumps(chore)), then))

    def think(self):
        while self.chores:
            chore, then = self.chores.pop(0)
            then(chore)
        self.carry()

    def restart(self):
        """Only the folder is left of the old service."""
        self.keeping.close()
        self._start()
        for socket in self.sockets:
            socket.connection = None
        self.carry()

    def visitor(self, route="", **more):
        return Visitor(route, network=self, **more)

    def client(self, key=None, address=""):
        return Client(self, new_key() if key is None else key, address)

    def socket(self, visitor):
        self.sockets.append(Socket(self, visitor))
        return self.sockets[-1]

    def carry(self):
        """Passes messages both ways until there are none."""
        if not self._carrying:
            self._carrying = True
            try:
                while sum(socket.carry() for socket in self.sockets):
                    pass
            finally:
                self._carrying = False


class Socket:
    """What js/rooms.ts does. `heard` has every text that the service has sent it."""

    def __init__(self, network, visitor):
        self.network, self.visitor = network, visitor
        self.connection, self.up, self.deaf = None, True, False
        self.inbox, self.heard, self.sent = [], [], []

    def drop(self):
        self.up = False
        self._hang_up()
        self.visitor.send("rooms", up=False)

    def mend(self):
        self.up, self.deaf = True, False
        self.visitor.send("rooms", up=True)

    def _hang_up(self):
        if self.connection:
            self.network.service.disconnect(self.connection)
        self.connection, self.inbox = None, []

    def carry(self):
        """Says whether anything passed. While it is `deaf`, the service's words are lost."""
        wanted, service = self.visitor.page["rooms"], self.network.service
        if not (wanted and self.up):
            was_open = bool(self.connection)
            self._hang_up()
            return was_open
        if not self.connection:
            self.connection, self.sent = service.connect(lambda text: self.inbox.append(text)), []
        unsent = [text for text in wanted["messages"] if text not in self.sent]
        self.sent = wanted["messages"]
        for text in unsent:
            service.receive(self.connection, text)
        come, self.inbox = self.inbox, []
        for text in [] if self.deaf else come:
            self.heard.append(text)
            self.visitor.send("rooms", text=text)
        return bool(unsent or come)


class Client:
    """One connection, with one key. `seen` has the last word of each room."""

    def __init__(self, network, key, address):
        self.network, self.key, self.room = network, key, ""
        self.heard, self.seen, self.answer = [], {}, None
        self.connection = network.service.connect(self._hear, address)

    def _hear(self, text):
        self.heard.append(text)
        if (message := json.loads(text))["type"] == "seen":
            self.seen[message["room"]] = message
        else:
            self.answer = message

    def say(self, text):
        """Gives the code of the refusal, if any."""
        self.answer = None
        self.network.service.receive(self.connection, text)
        self.network.carry()
        return self.answer["refused"] and self.answer["refused"]["code"]

    def ask(self, what, **facts):
        return self.say(Request(what, self.room, self.key, facts).written(1))

    def do(self, what, **facts):
        assert (refusal := self.ask(what, **facts)) is None, refusal
        return self

    def enter(self, room):
        self.room = room
        return self.do("enter", rooms={room: self.key})

    def open(self, kind, **facts):
        return self.enter(self.do("open", kind=kind, **facts).answer["room"])

    def leave(self):
        self.network.service.disconnect(self.connection)
        self.network.carry()

    @property
    def view(self):
        return self.seen[self.room]["view"]
