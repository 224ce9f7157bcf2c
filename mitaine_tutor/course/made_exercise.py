"""An exercise that a teacher makes from a moment, with no code: its goals, step and cell."""

import json
import re
from dataclasses import dataclass, fields
from functools import cached_property, lru_cache
from hashlib import blake2s
from typing import Annotated, Any

from ..explanation import LANGUAGES, Words
from ..game import STANDARD, Kind, Points, Position, Problem, Rules
from ..game.dealing import hand_size
from ..notebooks.text import Text
from ..store import codec
from ..store.codec import matching, one_line
from . import goal as goals
from .goal import Goal, Run
from .moments import Moment
from .play import Play

LONGEST_TASK = 200
STEP = "moment"  # the id of its one step
_LONGEST_TITLE = 40
_SOLVED_UP_TO = 12  # cards in all hands
_FEARED = (Kind.MATCH, Kind.STEAL, Kind.OUTRANK, Kind.GIVEN_GLOVE)
# The name of a function of `goal`, then any argument.
_GOAL = rf"|take|sound|best|score [0-9]{{1,6}}|(make|safe_from) ({'|'.join(Kind)})"
# What Markdown or the site would read as more than text.
_MARKUP = re.compile(r"[\\`*_\[\]<>&$~|]|:(?=//)|^[-+#]|(?<=\d)[.)](?= |$)(?<!\D..)")


def exercise_id(id: str) -> str:
    """Stands for a lesson's id where an exercise's stars are kept."""
    return f"exercise:{id}"


@dataclass(frozen=True)
class MadeExercise:
    """The learner gets one move."""

    moment: Moment
    goal: Annotated[str, matching(_GOAL)] = ""  # until the teacher has picked one
    task: Annotated[str, one_line(LONGEST_TASK)] = ""  # plain text

    @cached_property
    def id(self) -> str:
        """A hash of its contents. Stars are kept under it, so it must never change."""
        return blake2s(codec.write(self).encode(), digest_size=4).hexdigest()

    @property
    def short_task(self) -> str:
        """As much of it as a title takes."""
        cut = f"{self.task[: _LONGEST_TITLE - 1].rstrip()}…"
        return cut if len(self.task) > _LONGEST_TITLE else self.task

    def title(self, words: Words) -> str:
        return title_from(words, self.id, self.short_task)

    @property
    def face_up(self) -> bool:
        """Whether the hands are shown: perfect play is a fair goal only if they can be known."""
        now = self.moment.line()[-1]
        counted = now.players == 2 and len(now.table.unseen) == sum(map(len, now.hands))
        return self.goal == "best" and not counted

    def step(self) -> Play:
        """A link is untrusted: it is a Problem if the goal cannot be both met and missed."""
        return _checked_step(self)

    def cell(self) -> str:
        """The same step, as code for a notebook."""
        given = self._arguments()
        task, rules = given["task"], self.moment.rules
        code = {name: _literal(value) for name, value in given.items() if name in _PLAIN}
        code["task"] = f"Text(\n        {_literal(task.en)},\n        {_literal(task.fr)},\n    )"
        code["goal"] = given["goal"].code
        imports = "from mitaine_widgets import Play, Text, goal"
        if rules != STANDARD:
            code["rules"] = _as_code(rules)
            names = "Points, Rules" if rules.points != STANDARD.points else "Rules"
            imports = f"from mitaine_tutor import {names}\n{imports}"
        lines = "".join(f"    {name}={code[name]},\n" for name in given if name in code)
        return f'{imports}\n\nPlay(\n    "{STEP}-{self.id}",\n{lines})'

    def _arguments(self) -> dict[str, Any]:
        """Those of `Play`, less any that go without saying."""
        moment, now = self.moment, self.moment.line()[-1]
        typed = _MARKUP.sub(lambda found: f"&#{ord(found[0])};", self.task.strip())
        said = (f"{typed}\n\n{goal_line(Words(lang), self.goal)}".strip() for lang in LANGUAGES)
        given = {
            "task": Text(*said),
            **{name: getattr(moment, name) for name in _PLAIN[:5]},
            "seat": now.turn,
            "face_up": self.face_up,
            "turns": 1,
            "rules": moment.rules,
        }
        return {name: value for name, value in given.items() if value} | {"goal": _read(self.goal)}


_PLAIN = ("hands", "pile", "gone", "opening", "first", "seat", "face_up", "turns")


def title_from(words: Words, id: str, task: str) -> str:
    return words("made.named", task=task) if task else words("made.numbered", id=id[:4])


def goal_line(words: Words, goal: str) -> str:
    name, _, given = goal.partition(" ")
    if name == "score":
        return words("made.goal-score", points=int(given))
    return words(f"made.goal-{name.replace('_', '-')}", kind=given)


@lru_cache(maxsize=4)  # a page asks at every gesture
def goals_at(moment: Moment) -> tuple[str, ...]:
    """Every goal that some move meets here, and some other misses."""
    now = moment.line()[-1]
    outcomes = [now.play(move).history[-1] for move in now.legal_moves()]
    most = max((each.points for each in outcomes), default=0)
    tried = [
        *(f"make {kind}" for kind in Kind if kind is not Kind.DISCARD),
        "take",
        *([f"score {most}"] if most else []),
        *(f"safe_from {kind}" for kind in _FEARED),
        "sound",
        "best",
    ]
    return tuple(goal for goal in tried if _is_a_choice(MadeExercise(moment, goal), now))


def _is_a_choice(made: MadeExercise, now: Position) -> bool:
    held = sum(map(len, now.hands))
    if made.goal == "best" and (now.players == 3 or held > _SOLVED_UP_TO):
        return False
    if made.goal == "sound" and len(now.hands[now.turn]) > hand_size(now.players):
        return False
    goal, after = _read(made.goal), [now.play(move) for move in now.legal_moves()]
    if {goal.met(Run(now.turn, now, each)) for each in after} != {True, False}:
        return False
    # Only points can still come after the learner's move, from a partner.
    return not (made.goal.startswith("score") and all(map(_step(made).winnable, after)))


@lru_cache(maxsize=16)  # a page asks at every gesture
def _checked_step(made: MadeExercise) -> Play:
    try:
        if made.goal and _is_a_choice(made, made.moment.line()[-1]):
            return _step(made)
    except Problem:
        pass
    raise Problem("made.damaged")


def _step(made: MadeExercise) -> Play:
    # Given as a `deal`, it keeps its cards at a retry, so the teacher's words stay true.
    given = made._arguments()
    for name in ("hands", "pile", "opening"):
        given.pop(name, None)
    return Play(STEP, deal=made.moment.line()[0], **given)


def _read(goal: str) -> Goal:
    name, *given = goal.split()
    made: Goal = getattr(goals, name)(*(int(each) if each.isdigit() else each for each in given))
    return made


def _literal(value: object) -> str:
    """As Python, in the double quotes that a notebook's formatter would give it."""
    return repr(value) if isinstance(value, bool) else json.dumps(value, ensure_ascii=False)


def _as_code(value: Rules | Points) -> str:
    """With only the fields that differ from the standard."""
    standard, parts = type(value)(), []
    for name in (each.name for each in fields(value)):
        if (own := getattr(value, name)) != getattr(standard, name):
            parts.append(f"{name}={_as_code(own) if isinstance(own, Points) else own}")
    return f"{type(value).__name__}({', '.join(parts)})"
