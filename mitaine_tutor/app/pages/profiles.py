"""Adding, naming and deleting the learners who share a device: `learners`."""

from dataclasses import dataclass
from functools import partial

from ...learner.profiles import LONGEST_NAME, Id, Profiles, new_id
from ..blocks import Block, Blocks, Field, Heading, Para
from ..controls import button, form, items, live, panel, row, stack
from ..page import Page


@dataclass(frozen=True)
class ProfilesMemo:
    renaming: Id | None = None


class ProfilesPage(Page[ProfilesMemo]):
    remembers = ProfilesMemo

    def open(self) -> None:
        self.slot, self.own = self.visit.profiles, self.visit.storage.profile
        self.profiles = self.slot.value

    def title(self) -> str:
        return self.words("profiles.title")

    def blocks(self) -> Blocks:
        words, news = self.words, self.visit.news
        if problem := self.slot.problem:
            again = button(words("profiles.start-again"), self._start_again, "start-again")
            spared = Para(words("profiles.spared", cause=words.problem(problem)))
            parts: Blocks = [panel(spared, row(again), tone="bad")]
        else:
            listed = items(*map(self._one, self.profiles.names), style="profiles")
            parts = [listed if self.profiles.shared else None, self._adding()]
        about = Para(words("profiles.about"), "quiet")
        told = live(Para(news) if news else None, reveal=True)
        return [stack(Heading(self.title(), 1), about, told, *parts, style="narrow")]

    def _one(self, id: str) -> Block:
        words, name = self.words, self.profiles.names[id]
        if id == self.memo.renaming:
            box = Field("name", words("profiles.new-name", name=name), name, limit=LONGEST_NAME)
            return panel(
                form([box], words("profiles.save"), partial(self._rename, id), "rename", True)
            )
        actions = row(
            button(words("profiles.rename"), self.to(renaming=id), f"rename-{id}"),
            button(words("profiles.delete"), partial(self._delete, id), f"delete-{id}"),
        )
        actions.label = name
        return panel(row(Para(name, "strong"), actions, style="spread"))

    def _adding(self) -> Block:
        """The first time, whoever has used the device so far is named too."""
        words = self.words
        boxes = [Field("new", words("profiles.newcomer"), limit=LONGEST_NAME)]
        if not self.profiles.shared:
            label, hint = words("profiles.yours"), words("profiles.yours-hint")
            boxes.insert(0, Field("own", label, self.visit.learner, limit=LONGEST_NAME, hint=hint))
        return panel(
            form(
                boxes, words("profiles.add"), self._add, "add" if self.profiles.shared else "share"
            )
        )

    def _add(self, *typed: str) -> None:
        *own, new = typed
        id, named = new_id(), self.profiles
        own_name = named.checked(self.own, own[0]) if own else self.visit.learner
        name = named.named(self.own, own_name).checked(id, new)
        self.slot.change(lambda now: now.named(self.own, own_name).named(id, name))
        self.visit.tell(self.words("profiles.added", name=name))

    def _rename(self, id: str, typed: str) -> None:
        name = self.profiles.checked(id, typed)
        self.slot.change(lambda now: now.named(id, name) if id in now.names else now)
        self.remember(renaming=None)

    def _delete(self, id: str) -> None:
        name = self.profiles.names[id]
        self.visit.confirm("profiles.confirm", name=name)
        self.slot.change(lambda now: now.without(id))
        self.visit.storage.erase(id)
        self.visit.tell(self.words("profiles.deleted", name=name))

    def _start_again(self) -> None:
        self.visit.confirm("profiles.confirm-again")
        self.slot.overwrite(Profiles({self.own: ""}, self.own))
