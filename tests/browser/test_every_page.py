"""Each kind of page as it first opens, at phone width."""

from mitaine_tutor.puzzles.bank import listings

ROUTES = [
    *("settings", "nowhere", "referee", "sandbox", "play", "play/new"),
    *("me", "games/form", "lobby", "practice/menu", "device", "class/room", "class/ask"),
    *("practice/themes", "practice/strength", "practice/retry", "practice/worksheet"),
    *{entry.ask: f"practice/puzzle/{entry.id}" for entry in listings()}.values(),
    *("table", "table/ace_high", "table/points", "table/sheet", "course/card"),
    *("practice/theme/decide", "practice/theme/unseen"),
    "learn/last-round",
]


def test_every_kind_of_page_is_accessible(open_tab):
    tab = open_tab("course", phone=True, locale="fr-CA")
    for route in ROUTES:
        assert ("Impossible d’afficher" in tab.go(route).text) == (route == "nowhere"), route
        tab.assert_accessible()
