"""A browser that already holds some work, and what a visit has left in one."""

from mitaine_tutor.learner.games import GAMES, REFEREED, current_game, keep_played, kept_games
from mitaine_tutor.learner.history import History
from mitaine_tutor.learner.seated_game import SeatedGame
from mitaine_tutor.learner.settings import SETTINGS
from mitaine_tutor.learner.stars import STARS
from mitaine_tutor.store.storage import Storage
from mitaine_tutor.store.values import Contents
from tests.visitor import Browser


def holding(tables=None, game=None, **settings):
    """With these entries by value, this game on the table, and these settings chosen."""
    browser = Browser()
    saved = Storage(browser.save).of(browser.profile)
    with saved.storage.gesture():
        saved.add_all(Contents(tables or {})).choose(SETTINGS, **settings)
        if game:
            keep_played(saved, None, game)
    return browser


def stars_of(visitor):
    return visitor.saved[STARS]


def history_of(visitor):
    return History.of(visitor.saved)


def games_of(visitor):
    """Those played, the latest first."""
    kept = kept_games(visitor.saved, GAMES)
    return [SeatedGame.read(each.copy.text, each.copy.aids) for each in kept]


def refereed(visitor):
    """The record on the Referee's table, as text."""
    return current_game(visitor.saved, REFEREED).copy.text
