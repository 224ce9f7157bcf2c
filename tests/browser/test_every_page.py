"""Each kind of page as it first opens, at phone width."""

from mitaine_tutor.puzzles.bank import listings
from tools.serving import Server

ROUTES = [
    *("settings", "nowhere", "referee", "sandbox", "play", "play/new"),
    *("me", "games/form", "lobby", "practice/menu", "class/ask"),
    *("practice/themes", "practice/strength", "practice/retry", "practice/worksheet"),
    *{entry.ask: f"practice/puzzle/{entry.id}" for entry in listings()}.values(),
    *("table", "table/ace_high", "table/points", "table/sheet", "course/card"),
    *("practice/theme/decide", "practice/theme/unseen"),
    "learn/last-round",
]
ONLINE = ("device", "class/room")


def test_every_kind_of_page_is_accessible(open_tab, site):
    tab = open_tab("course", phone=True, locale="fr-CA")
    missing = ["nowhere"] if isinstance(site, Server) else ["nowhere", *ONLINE]
    for route in (*ROUTES, *ONLINE):
        assert ("Impossible d’afficher" in tab.go(route).text) == (route in missing), route
        tab.assert_accessible()
