"""Numbers as learners type them and read them, and when a typed one is the answer."""

import re
import unicodedata
from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from math import isclose, isfinite
from numbers import Real
from typing import Any, NamedTuple

from ..explanation import Words
from ..game import Problem
from ..puzzles.answers import read_points

LONGEST_TYPED = 60
LEAST_FIGURES = 2  # significant ones, of a rounded answer

_VULGAR = re.compile("[¼-¾⅐-⅞]")
_OVER = re.compile(r"\s*(?:/|⁄|÷|(?:chances? )?(?<![a-z])(?:in|out of|sur))\s*")
_PERCENT = re.compile(r"\s*(?:%|per ?cent|pour ?cent)$")
_MIXED = re.compile(r"([0-9]+) ([0-9]{1,2}\s*[/⁄].*)")
_DECIMAL = re.compile(r"(?:[0-9]+(?:[.,][0-9]*)?|[.,][0-9]+)(?:e[-+]?[0-9]{1,2})?")
_GROUPED = re.compile(r"[1-9][0-9]{0,2}(?:( [0-9]{3})+(?:[.,][0-9]+)?|(,[0-9]{3})+(?:\.[0-9]+)?)")
_FIGURES = re.compile(r"(-?[0-9]+)(?:[.,]([0-9]+))?(\s?%)?")


class Typed(NamedTuple):
    text: str
    values: tuple[Fraction, ...]  # two where a comma may mark thousands or decimals: 1,326
    decimal: bool  # so it may have been rounded, which a fraction or a sum has not


def is_number(value: object) -> bool:
    return isinstance(value, Real | Decimal) and not isinstance(value, bool) and isfinite(value)


def exact(number: Any) -> Fraction:
    """A float counts as the decimal that was written for it."""
    return Fraction(str(number))


def read_number(text: str, lang: str = "en") -> Typed:
    """Reads `4/52`, `1 in 13`, `0.077`, `0,077`, `7,7 %`, `1 326`, or points such as `50 + 10`."""
    text = " ".join(text.split())
    if len(text) > LONGEST_TYPED:
        raise Problem("lesson.answer-too-long", limit=LONGEST_TYPED)
    plain = unicodedata.normalize("NFKC", _VULGAR.sub(r" \g<0>", text)).lower()
    plain = " ".join(plain.replace("−", "-").split()).lstrip("=≈~+ ").rstrip(".! ")
    if not plain:
        raise Problem("exercise.empty")
    plain, percent = _PERCENT.subn("", plain)
    scale = Fraction(-1 if plain.startswith("-") else 1, 100 if percent else 1)
    unsigned = plain.removeprefix("-").strip()
    try:
        values, decimal = _unsigned(unsigned, lang)
    except (Problem, ValueError, ZeroDivisionError):
        raise Problem("exercise.unreadable", text=text) from None
    if scale < 0 and not decimal and not _OVER.search(unsigned):  # the sign is of one term only
        raise Problem("exercise.unreadable", text=text)
    return Typed(text, tuple(value * scale for value in values), decimal)


def _unsigned(text: str, lang: str) -> tuple[list[Fraction], bool]:
    if values := _decimals(text, lang):
        return values, True
    if not _OVER.search(text):
        return [Fraction(read_points(text))], False
    whole, text = mixed.groups() if (mixed := _MIXED.fullmatch(text)) else ("0", text)
    tops, bottoms = (_decimals(part, lang) for part in _OVER.split(text))
    if not (tops and bottoms):
        raise ValueError(text)
    return [int(whole) + top / bottom for top in tops for bottom in bottoms], False


def _decimals(text: str, lang: str) -> list[Fraction]:
    """Each way to read plain figures, that of this language first."""
    found = [Fraction(text.replace(",", "."))] if _DECIMAL.fullmatch(text) else []
    if grouped := _GROUPED.fullmatch(text):
        figures = text.replace(" ", "").replace(",", "." if grouped[1] else "")
        found.insert(0 if lang == "en" else len(found), Fraction(figures))
    return found


def matches(typed: Typed, answer: Any, tolerance: Any = None, figures: int = LEAST_FIGURES) -> bool:
    """Whether it is the answer: exactly, within the tolerance, or with none, correctly rounded."""
    wanted = exact(answer)
    for value in typed.values:
        if value == wanted or (isinstance(answer, float) and isclose(value, answer, rel_tol=1e-12)):
            return True
        if tolerance is not None:
            if abs(value - wanted) <= exact(tolerance):
                return True
        elif typed.decimal and _rounds_to(wanted, value, figures):
            return True
    return False


def _rounds_to(wanted: Fraction, value: Fraction, least: int) -> bool:
    """A whole number is never rounded: 130 points are not 125. A half may go either way."""
    if wanted.denominator == 1:
        return False
    first = (Decimal(wanted.numerator) / wanted.denominator).adjusted()  # its first figure's place
    units = (Fraction(10) ** (first + 1 - count) for count in range(least, LONGEST_TYPED))
    return any(not value % unit and abs(value - wanted) <= unit / 2 for unit in units)


def how_far_off(words: Words, typed: Typed, answers: Sequence[Any], tolerance: Any) -> str:
    """What is wrong with a number that is none of the answers, without giving any away."""
    if tolerance is None and any(matches(typed, each, figures=1) for each in answers):
        return words("exercise.too-round", typed=typed.text)
    as_percent = typed._replace(values=tuple(value / 100 for value in typed.values))
    if "%" not in typed.text and any(
        matches(as_percent, e, tolerance) and 0 < e < 1 for e in answers
    ):
        return words("exercise.no-percent")
    sides = {"too-high" if typed.values[0] > exact(each) else "too-low" for each in answers}
    return words(f"exercise.{sides.pop() if len(sides) == 1 else 'not-it'}", typed=typed.text)


def write_answer(words: Words, number: Any) -> str:
    """A fraction comes with its decimal."""
    written = write_number(words, number)
    if "/" not in written:
        return written
    rounded = Decimal(f"{float(number):.3g}")
    sign = "=" if rounded == number else "≈"
    return f"{written} {sign} {write_number(words, rounded)}"


def write_number(words: Words, number: Any) -> str:
    """As the reader's language writes it. A long decimal is cut to six figures."""
    fraction = exact(number)
    if fraction.denominator == 1:
        return words("exercise.number", number=fraction.numerator)
    if isinstance(number, Fraction):
        return str(number)
    figures = number if isinstance(number, Decimal) else Decimal(f"{number:.6g}")
    return words.decimals(f"{figures:f}")


def in_figures(words: Words, option: object) -> str:
    """An option's label. One that is a number, even in quotes, is in the reader's language."""
    if is_number(option):
        return write_number(words, option)
    text = str(option)
    found = _FIGURES.fullmatch(text)
    if not found or _GROUPED.fullmatch(text.removeprefix("-")):
        return text
    figures = words.decimals(".".join(filter(None, found.group(1, 2))))
    return words("exercise.percent", figures=figures) if found[3] else figures
