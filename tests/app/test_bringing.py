"""Links that a filter has encoded, and an installed app, which starts empty."""

from base64 import b64encode
from urllib.parse import quote

import pytest

from mitaine_tutor import Rules
from mitaine_tutor.app import routes
from mitaine_tutor.app.pages.table.sharing import route_of
from mitaine_tutor.classroom.assignment import OPENED
from tests.store import gestures as do
from tests.visitor import Visitor


def launched(visitor):
    return visitor.send("hello", installed=True, route="", memo="", **visitor.stored.contents())


@pytest.mark.parametrize(
    "route",
    [do.link(do.WEEK), routes.Learn("jacks", "sweep"), route_of(Rules(target=250), "Ève 100% a/b")],
)
def test_a_link_opens_the_same_page_with_its_slashes_encoded(route):
    once = quote(f"/{route}", safe="")
    title = Visitor(route).page["title"]
    for encoded in (once, quote(once), str(route).replace("/", "%2f", 1)):
        visitor = Visitor(encoded)
        assert visitor.app.page and visitor.page["title"] == title


def test_an_installed_app_offers_import_until_it_has_work():
    backup = do.exported(do.win(Visitor("course")))
    assert not Visitor().offers("import")
    app = launched(Visitor()).act("import", b64encode(backup.encode()).decode())
    assert app.visit.progress.steps == {"matching/first-match": 3}
    assert launched(app).blocks("arena") and not app.offers("import")
    assert "Open a link" in app.go("course").text


@pytest.mark.parametrize("wrap", [str, lambda link: f"https://f.example/?u={quote(link, '')}&d=1"])
def test_a_pasted_link_is_followed(wrap):
    app, link = launched(Visitor()), f"https://club.example/?lang=fr#/{do.link(do.WEEK)}"
    assert "not a link" in app.act("open", {"link": "hello"}).page["problem"]["text"]
    app.act("open", {"link": f"For Monday: {wrap(link)}. Thanks"})
    assert app.page["title"] == "Week 1" and do.WEEK.id in app.saved[OPENED]
