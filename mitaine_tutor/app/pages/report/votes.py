"""A vote is a learner's attempt at a question. The teacher's device judges it."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from ....store import codec
from ...asking.asking import Asking, Attempt
from ...asking.forms import ask
from ...blocks import BarChart, Block
from ...timeline import Trail

MOST_BARS = 5
MOST_MOVES = 3  # that name a line of play
LARGEST_NUMBER = 100_000  # that is judged


def vote_of(attempt: Attempt) -> str:
    """The same answer gives the same text, wherever its cursor stands."""
    return codec.write(replace(attempt, trail=Trail(attempt.trail.moves), seed=0))


def answer_in(asking: Asking[Any]) -> str:
    """A decided try's answer, in this site's own words. Empty where it has no short form."""
    question, words = asking.question, asking.words
    if question.form == "cards":
        made = (each.history[-1] for each in asking.timeline.positions[len(question.prelude) :])
        own = [each.move for each in made if each.seat == question.viewer]
        return ", ".join(map(words.move, own[:MOST_MOVES]))
    return "" if question.form in ("deal", "widget") else asking.given_in(words)


def _judged(asking: Asking[Any], vote: str) -> tuple[str, bool]:
    words = asking.words
    try:
        attempt = codec.read(vote, Attempt)
        if max(attempt.entered, default=0) > LARGEST_NUMBER:
            return words("club.other-answers"), False
        tried = ask(asking.visit, asking.written, attempt, lambda *_: None, True, asking.contrast)
        if verdict := tried.verdict:
            plain = words("club.right" if verdict.right else "club.wrong")
            return answer_in(tried) or plain, verdict.right
    except Exception:  # it comes from another's device
        asking.visit.host.log.debug("A vote did not fit its question", exc_info=True)
    return words("club.unreadable"), False


def vote_chart(asking: Asking[Any], votes: Iterable[str]) -> Block:
    """The right answers first, then the commonest."""
    words, counts = asking.words, Counter[tuple[str, bool]]()
    for vote, count in Counter(votes).items():
        counts[_judged(asking, vote)] += count
    ranked = sorted(counts.items(), key=lambda each: (not each[0][1], -each[1], each[0][0]))
    if len(ranked) > MOST_BARS:
        ranked, rest = ranked[: MOST_BARS - 1], ranked[MOST_BARS - 1 :]
        others = Counter[bool]()
        for (_, right), count in rest:
            others[right] += count
        ranked += [((words("club.other-answers"), right), n) for right, n in others.items()]
    rows = [
        (f"{'✓' if right else '✗'} {answer}", count / counts.total(), str(count))
        for (answer, right), count in ranked
    ]
    return BarChart(words("club.votes"), rows)
