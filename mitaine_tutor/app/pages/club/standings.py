"""How a club's tables stand."""

from ....explanation import Words
from ....rooms.club_view import MatchView
from ...blocks import Blocks, Para, Sheet


def standings(words: Words, match: MatchView) -> Blocks:
    progress = Para(words("club.finished", count=match.finished, tables=match.tables), "strong")
    if not match.duplicate:
        return [progress]
    if not match.standings:
        return [progress, Para(words("club.no-standings"), "quiet")]
    head = [words(f"club.column-{name}") for name in ("player", "seat", "points", "ahead")]
    rows: list[list[str | int]] = [
        [f"{each.place}. {each.name}", "ABCD"[each.seat % 4], each.points, ahead]
        for each in match.standings
        for ahead in [f"{round(each.ahead):+}".replace("-", "−")]
    ]
    sheet = Sheet(head, rows, words("club.standings", count=match.deals))
    return [progress, sheet, Para(words("club.how-ranked"), "quiet")]
