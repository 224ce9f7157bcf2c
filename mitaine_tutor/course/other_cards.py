"""A step again, with other ranks in place of its own.

The engine checks that every move keeps its kind and its points. The author's words follow the
cards where that is sure, and are left out where it is not. The task cannot be left out, so a rank
that it names in any other way stays as it is.
"""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import fields, replace
from functools import lru_cache
from itertools import chain
from typing import Any, NamedTuple

from ..explanation import Words
from ..game import (
    JACK,
    RANKS,
    TEN_OF_DIAMONDS,
    Kind,
    Move,
    Refused,
    of_rank,
    read_cards,
    read_move,
    spell,
)
from ..notebooks.text import Text, in_language
from ..puzzles.chance import Chance
from .follow_up import solution
from .play import Play
from .prediction import Ask, Prediction
from .step import Said, Scene, Step
from .varied import Varied

Swap = Mapping[str, str]  # each rank that changes, and the rank that it becomes

# Only a number is put in: it has no gender, and French would have to agree with a word.
_NUMBERS = RANKS[: RANKS.index(TEN_OF_DIAMONDS.rank)]
_DRAWS, _CHECKS, _REDRAWS = 200, 20, 3

_DIGIT = r"(?<![\w.,/])(?P<digit>[2-9])(?![0-9]|[.,/][0-9])"
_NAMES = {
    "en": rf"{_DIGIT}|\b(?:(?P<K>[Kk]ing|K)|(?P<Q>[Qq]ueen|Q)|(?P<A>[Aa]ce|A(?! \W*\w)))(?=s?\b)",
    "fr": rf"{_DIGIT}|\b(?:(?P<K>[Rr]ois?|R)|(?P<Q>[Dd]ames?|D(?!’))|(?P<A>(?<![Tt]u )[Aa]s|A))\b",
}
# A digit is surely a rank, and no count, if it is written as # is in one of these.
_SURE = {
    "en": r"#s\b|\b(an?|any|every|each|lone|second|third|fourth) #(?![ -](card|point|player))"
    r"|\b(no|the|your|their|that|other|one|first|next|last) #"
    r"([.,:;?!]|$| (is|was|to|on|and|or|in|with|that|did|does|took|only|without)\b)",
    "fr": r"\b(un|le|du|au|ton|son|ce|quel|seul|autre|aucun|second|premier|\w+ième"
    r"|deux|trois|quatre|(mitaine|gant|chausson|annonce|pas) de) #(?! (carte|point|joueur))"
    r"|\b(les|des|aux|tes|ses|ces|autres) #([.,;?!]|\s:|$"
    r"| (sont|et|ou|sur|avec|ne|de|du|que|\w+ent)\b)",
}
# A picture, or a claim about where a rank stands, may be false of other cards.
_BOUND = re.compile(
    r"!\[|<img|<svg|(?<!too )(?<!trop )"
    r"\b(low|lowest|high|smallest|small cards|weak|just (above|below|under)"
    r"|faibles?|plus petite?|petites cartes|basses?|le plus bas|juste (sous|au-dessus))\b",
    re.IGNORECASE,
)


def _named(text: str, lang: str) -> Iterator[tuple[re.Match[str], str, bool]]:
    """Wherever a rank may be named: the place, the rank, and whether another can be put there."""
    for found in re.finditer(_NAMES[lang], text):
        before, after = text[: found.start()], text[found.end() :]
        suited = after.startswith(tuple("♣♦♥♠"))
        if found["digit"]:
            sure = re.search(_SURE[lang], f"{before}#{after}", re.IGNORECASE)
            yield found, found["digit"], suited or bool(sure and "#" not in text)
        else:
            spelt = suited or len(found[0]) > 1
            yield found, str(found.lastgroup), bool(spelt and (lang == "en" or found["K"]))


def _versions(said: Said) -> Iterator[tuple[str, str]]:
    """Words in one language only are read as each, since either may be theirs."""
    return ((in_language(said, lang), lang) for lang in _NAMES)


def _ranks(said: Said) -> set[str]:
    return {rank for each in _versions(said) for _, rank, _ in _named(*each)}


def _fixed(said: Said) -> set[str]:
    """The ranks that must stay for these words to be kept."""
    if any(_BOUND.search(text) for text, _ in _versions(said)):
        return set(RANKS)
    return {rank for each in _versions(said) for _, rank, free in _named(*each) if not free}


def _reworded(text: str, lang: str, swap: Swap) -> str:
    for found, rank, _ in reversed([*_named(text, lang)]):
        if rank in swap:
            before = text[: found.start()]
            if lang == "en":
                before = re.sub(r"\b([Aa])n? $", r"\1n " if swap[rank] == "8" else r"\1 ", before)
            text = before + swap[rank] + text[found.end() :]
    return text


class Variation(NamedTuple):
    step: Step
    swap: Swap

    def say(self, said: Said) -> Said:
        """Words written for the step as it was. Empty if they might now be false."""
        if not self.swap:
            return said
        taken = set(self.swap.values()) - set(self.swap)  # it was said to be absent, perhaps
        if _fixed(said) & set(self.swap) or _ranks(said) & taken:
            return ""
        return Text(*(_reworded(text, lang, self.swap) for text, lang in _versions(said)))


def _swapped(move: Move, swap: Swap) -> Move:
    return move._replace(card=move.card._replace(rank=swap.get(move.card.rank, move.card.rank)))


def _recast(step: Scene, swap: Swap) -> Step:
    say = Variation(step, swap).say

    def cards(written: str) -> str:
        return spell(_swapped(Move(card), swap) for card in read_cards(written))

    def move(written: str) -> str:
        return str(_swapped(read_move(written), swap))

    new: dict[str, Any] = {name: cards(getattr(step, name)) for name in ("pile", "gone")}
    new["hands"] = [cards(hand) for hand in step.hands]
    for name in {"first", "moves", "replies"} & {each.name for each in fields(step)}:
        new[name] = [move(each) for each in getattr(step, name)]
    hints = [hint for hint in map(say, step.hints) if hint]
    new |= {"task": say(step.task), "hints": hints, "done": say(step.done)}
    if isinstance(options := getattr(step, "options", None), Mapping):
        new["options"] = {answer: say(label) for answer, label in options.items()}
    if isinstance(step, Play):
        new["mistakes"] = {
            name if name in {*Kind, *Refused} else move(name): say(said)
            for names, said in step.mistakes.items()
            for name in map(str.strip, names.split(","))
            if say(said)
        }
    again = replace(step, **new)
    if isinstance(again, Prediction):  # a wrong answer is still offered, with or without its reply
        again.mistakes = {answer: say(said) for answer, said in again.mistakes.items()}
    return again


def _facts(step: Step, swap: Swap) -> object:
    """What the engine says of a step, with the cards under the names that `swap` gives them."""
    if not isinstance(step, Play):
        right = step.right if isinstance(step, Prediction) else None
        right = step.rights if isinstance(step, Ask) else right
        return right, [(each.kind, each.points) for each in solution(step.question)]
    return {
        _swapped(move, swap): (
            step.winnable(line[1]),
            [(each.kind, each.points) for each in line[-1].history],
        )
        for move in step.moves(step.start)
        for line in [step.start.through([move, *step.replies_to(step.prelude, move)])]
    }


def _swaps(step: Scene, chance: Chance) -> list[Swap]:
    """Ways to change the ranks, those that change most of the ranks that matter first."""
    dealt = step.lead_in[0]
    ranks = Counter(card.rank for card in chain(*dealt.hands, dealt.table.pile))
    used = [*ranks, *(card.rank for card in read_cards(step.gone))]
    options = getattr(step, "options", None)
    needed = [step.task, *(options.values() if isinstance(options, Mapping) else ())]
    named = {rank for said in needed for rank in _ranks(said)}
    fixed = {JACK, TEN_OF_DIAMONDS.rank, *(named - set(used))}.union(*map(_fixed, needed))
    free = [rank for rank in RANKS if rank in used and rank not in fixed]
    # Ranks that can be called keep their order, which is all that outranking turns on.
    paired = {rank for hand in dealt.hands for rank in RANKS if len(of_rank(hand, rank)) > 1}
    heights = step.in_force.ranks
    ordered = [rank for rank in heights if rank in paired | named]
    best: dict[frozenset[str], Swap] = {}
    for _ in range(_DRAWS):
        share = chance.pick((1, 0.8, 0.5))
        moving = chance.shuffled(rank for rank in free if chance.fraction() < share)
        spare = [n for n in _NUMBERS if n in moving or (n not in used and n not in fixed)]
        pairs = zip(moving, chance.shuffled(spare), strict=False)
        swap = {old: new for old, new in pairs if old != new}
        order = [heights.index(swap.get(rank, rank)) for rank in ordered]
        distinct = len({swap.get(rank, rank) for rank in used}) == len(set(used))
        if swap and distinct and order == sorted(order):
            key = frozenset(rank for rank in swap if ranks[rank] > 1 or rank in named)
            best[key] = max(best.get(key, swap), swap, key=len)
    return [best[key] for key in sorted(best, key=len, reverse=True)]


def _recasts(step: Scene, chance: Chance) -> Iterator[Variation]:
    """Those of which the engine says the same."""
    for swap in _swaps(step, chance)[:_CHECKS]:
        try:
            same = _facts(again := _recast(step, swap), {}) == _facts(step, swap)
        except Exception:  # an author's own function may count on a card that is gone
            continue
        if same:
            yield Variation(again, swap)


def sight(step: Step) -> tuple[object, ...]:
    """The cards that the learner sees before answering."""
    question = step.question
    if question.exhibit:
        return (repr(question.exhibit),)
    seats = slice(None) if question.face_up else question.viewer
    return tuple(
        (each.table.pile, each.hands[seats], *(done.taken for done in each.history[-1:]))
        for each in question.prelude
    )


def _unexplained(step: Step) -> set[object]:
    """The wrong answers that would get no reason. The engine gives one for any move."""
    if not isinstance(step, Prediction) or step.playout or step.done:
        return set()
    wrong = (each for each in step.choices(Words()) if not step.accepts(each))
    return {each for each in wrong if not step.mistakes.get(each)}


@lru_cache(maxsize=8)
def with_other_cards(step: Step, draw: int) -> Variation:
    """Draw 0 is the step itself, as is any draw of a step that cannot truthfully change."""
    if isinstance(step, Varied):
        return Variation(step.drawn(draw), {})
    ours = type(step).__module__.startswith(__package__)  # another kind may hold cards elsewhere
    stated = isinstance(step, Ask) and not callable(step.answer)  # the engine cannot check it
    if draw and ours and not stated and isinstance(step, Scene) and step.deal is None:
        for each in _recasts(step, Chance(f"{step.id}/{draw}")):
            if sight(each.step) != sight(step) and _unexplained(each.step) <= _unexplained(step):
                return each
    return Variation(step, {})


def next_draw(step: Step, draw: int) -> int:
    """The next that shows neither the cards of this draw nor the author's, if one soon does."""
    if isinstance(step, Varied):
        return step.next_seed(draw)
    known = {sight(step), sight(with_other_cards(step, draw).step)}
    soon = range(draw + 1, draw + 1 + _REDRAWS)
    return next((n for n in soon if sight(with_other_cards(step, n).step) not in known), soon[0])
