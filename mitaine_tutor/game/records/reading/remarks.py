"""Checking that nothing kept as a comment was meant to change the score.

Only a # makes any words a comment. Without one, a title, a note, a result or small talk is refused
if it gives a rule, points, a seating or a second game that the record itself does not have.
"""

import re
from collections.abc import Iterator
from functools import cached_property

from ... import Problem
from ...rule_codes import rules_with
from ...rules import side_of
from ...spelling import plain
from ..house_rules import plain_words, take_settings
from ..record import Record, at_line
from ..referee import JudgedDeal, judge_record
from . import gist
from .draft import Draft, Remark

# All that version 1 could set. In a record of that version, a title's other rules are a comment.
_SETTINGS_OF_VERSION_1 = ("ace_high", "jack_clears_for_10", "opening_groups_score", "target")


def check_remarks(draft: Draft, record: Record) -> None:
    """Refuse the first remark that the record does not bear out."""
    check = _Check(draft, record)
    for remark in draft.remarks:
        for problem in check.doubts(remark):
            raise at_line(remark.line, problem)


class _Check:
    def __init__(self, draft: Draft, record: Record) -> None:
        self.draft, self.record = draft, record

    def doubts(self, remark: Remark) -> Iterator[Problem]:
        """Each way in which the remark might change the score."""
        record, text = self.record, remark.text
        named, said = take_settings(gist.gist(text, record.names, record.rules.target))
        named |= self._switches(text)
        if self.draft.version == 1:
            named = {name: to for name, to in named.items() if name in _SETTINGS_OF_VERSION_1}
        if named and rules_with(self.draft.rules | named) != record.rules:
            yield Problem("records.rule-in-title", text=text)
        yield from self._seating(remark, said)
        if self.draft.version != 1 and self._speaks_of_rules(remark, said):
            yield Problem("records.rule-in-title", text=text)
        if gist.could_be_points(said) and gist.OTHER_POINTS.search(said):
            yield Problem("records.other-points", text=text)
        if self.draft.version == 1:
            return
        if any(gist.numbers_in(said)) and not self._figures_agree(remark, said):
            yield Problem("records.other-points", text=text)
        if not remark.before_play and gist.CHANGES_A_MOVE.search(said):
            yield Problem("records.changes-a-move", text=text)
        if text.strip("()[]") in gist.ELLIPSES and self.draft.moves_follow(remark):
            yield Problem("unreadable-move", text=text)
        ends_game = gist.GAME_ENDS.search(said) or gist.ANOTHER_GAME.match(plain(text))
        if ends_game and not remark.before_play and self.draft.deal_follows(remark):
            yield Problem("records.two-games", text=text)

    @staticmethod
    def _switches(text: str) -> dict[str, int]:
        """The house rules that a text names, even if a player is called Jack or Ace."""
        named, _ = take_settings(plain_words(text))
        return {name: to for name, to in named.items() if isinstance(to, bool)}

    def _speaks_of_rules(self, remark: Remark, said: str) -> bool:
        """Whether it seems to give a rule or points, in words that `Rules` would not take."""
        if gist.VALUES_SOMETHING.search(said):
            return True
        unnamed = gist.HOUSE_RULES.search(said) and not self.draft.rules
        # During play, such words tell what happened: "the Jack takes it".
        general = remark.before_play or gist.HABIT.search(said)
        return bool(unnamed or (general and gist.STATES_A_RULE.search(said)))

    def _seating(self, remark: Remark, said: str) -> Iterator[Problem]:
        """Doubts on who deals, who leads and who are partners."""
        players, text = self.record.players, remark.text
        deal = self.draft.deal_starting_at(remark)
        if deal is None and (re.match(gist.DEALER, said) or gist.PAST.search(said)):
            deal = remark.deal
        if deal is not None:
            first, last = deal % players, (deal - 1) % players
            if set(gist.leaders(said)) - {first} and not gist.numbers_in(said):  # "leads by 50"
                yield Problem("records.wrong-leader", text=text, player=first + 1)
            if set(gist.dealers(said)) - {last}:
                yield Problem("records.wrong-dealer", text=text, player=last + 1)
        for one, other in gist.partners(said):
            if players == 4 and side_of(one, players) != side_of(other, players):
                yield Problem("records.wrong-partners", text=text)

    def _figures_agree(self, remark: Remark, said: str) -> bool:
        """Whether its numbers are no score, or only tell what the moves come to."""
        numbers, named = gist.numbers_in(said), bool(gist.players_in(said))
        if not remark.before_play:
            # A plain result may be the scorekeeper's own sum, which the tutor is there to check.
            signed = re.search(r"(?<![0-9])(?<![0-9] )[-+−] ?[0-9]", plain(remark.text))
            awarded = named and (gist.GAINS.search(said) or (signed and len(numbers) == 1))
            return not (awarded or gist.SO_FAR.search(said)) or self._were_scored(said)
        is_round = all(number % 5 == 0 for number in numbers)
        clues = [
            named,
            is_round,
            len(numbers) > 1,
            gist.SO_FAR.search(said),
            gist.TALLY.match(said),
        ]
        is_score = gist.SCORE.search(said) or gist.GOAL.search(said) or sum(map(bool, clues)) > 1
        if not is_score or (numbers == [self.record.rules.target] and not named):
            return True
        if gist.SO_FAR.search(said):
            return False
        if gist.RESULT.search(said) and (named or len(numbers) > 1):
            return True
        return self._are_the_totals(said)

    @cached_property
    def _deals(self) -> list[JudgedDeal]:
        """The record, judged. Few remarks need it."""
        return list(judge_record(self.record))

    def _are_the_totals(self, said: str) -> bool:
        """Whether a score above the moves is their result, and so not points carried over."""
        last, players = self._deals[-1], self.record.players
        if last.fault:  # which is the better thing to report
            return True
        totals, numbers = last.end.totals, gist.numbers_in(said)
        given = gist.points_by_player(said)
        if len(given) < len(numbers):
            return numbers == totals
        return all(at < players and totals[side_of(at, players)] == points for at, points in given)

    def _were_scored(self, said: str) -> bool:
        """Whether each number is a move's points or a running total, of the side that it names."""
        if self._deals[-1].fault:
            return True
        figures, players = self._figures, self.record.players
        named = {(side_of(at, players), points) for at, points in gist.points_by_player(said)}
        anybody = {points for _, points in figures}
        return named <= figures and set(gist.numbers_in(said)) <= anybody

    @cached_property
    def _figures(self) -> set[tuple[int, int]]:
        """Every side, with each sum that it has scored on a move or in a deal, or has reached."""
        figures: set[tuple[int, int]] = set()
        for deal in self._deals:
            figures.update(enumerate(deal.scores), enumerate(deal.start.totals))
            for step in deal.steps:
                figures.add((side_of(step.before.player, self.record.players), step.points))
                figures.update(enumerate(step.after.totals))
        return figures
