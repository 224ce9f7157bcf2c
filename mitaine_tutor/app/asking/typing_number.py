"""An answer that is any number: a fraction, a decimal or a percentage."""

from dataclasses import replace

from ...course import Ask
from ...course.numbers import LONGEST_TYPED, Typed, read_number
from ..blocks import Blocks, Field, Para
from ..controls import form, stack
from .asking import Asking


class TypeNumber(Asking[Ask]):
    def given(self) -> Typed:
        return read_number(self.attempt.typed, self.words.lang)

    def controls(self) -> Blocks:
        words = self.words
        # Not `numeric`: a phone's keypad has no slash and no percent sign.
        box = Field("number", words("exercise.your-answer"), self.attempt.typed, 1, LONGEST_TYPED)
        typed = form([box], words("practice.check"), self._submit if self.open else None, "number")
        how = words("exercise.how-to-type" if self.open else "practice.watch-first")
        return [stack(typed, None if self.verdict else Para(how, "quiet"), style="typed")]

    def _submit(self, text: str) -> None:
        self.attempt = replace(self.attempt, typed=read_number(text).text)
        self.enter()
