"""People at a shared table."""

from mitaine_tutor.rooms.table_view import TableView
from mitaine_tutor.store import codec


def table_of(client):
    return codec.from_json(client.view, TableView)


def seated(network, players=2, rules="0"):
    """Clients at a table that has started, by player."""
    host = network.client().open("table", rules=rules, name="").do("players", count=players)
    guests = [network.client().enter(host.room) for _ in range(players - 1)]
    return [host, *(guest.do("join", rules=rules, name="") for guest in guests)]


def play_one(clients, which=-1):
    """Whoever is to play does. Gives them, and their request."""
    (client,) = (each for each in clients if table_of(each).own_turn)
    table = table_of(client)
    facts = {"moment": table.moment, "move": str(table.view.legal_moves()[which])}
    return client.do("play", **facts), facts


def friends(network, **more):
    """A host and a guest, on their pages, with the cards dealt."""
    host = network.visitor("room/new", **more)
    guest = network.visitor(host.page["route"], **more).act("join", {"name": "Noé"})
    return host, guest


def tap_card(*visitors):
    """Whoever is to play does. Gives them."""
    (visitor,) = (each for each in visitors if each.offers("play"))
    return visitor.play(visitor.app.page.table.view.legal_moves()[-1])
