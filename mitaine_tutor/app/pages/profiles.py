"""Adding, naming and deleting the learners who share a device."""

from dataclasses import dataclass
from functools import partial

from ...learner.profiles import PROFILES, ProfileId, add_profile, checked_name, name_profile
from ...learner.signature import LONGEST_NAME
from .. import routes
from ..blocks import Block, Blocks, Field, Heading, Para
from ..controls import button, form, items, live, panel, row, stack
from ..page import Page
from ..stored import VALUES


@dataclass(frozen=True)
class ProfilesMemo:
    renaming: ProfileId | None = None


class ProfilesPage(Page[routes.Profiles, ProfilesMemo]):
    remembers = ProfilesMemo

    def open(self) -> None:
        self.storage, self.names = self.visit.storage, self.visit.profiles
        self.shared = len(self.names) > 1

    def title(self) -> str:
        return self.words("profiles.title")

    def blocks(self) -> Blocks:
        words, news = self.words, self.visit.news
        listed = items(*map(self._one, self.names), style="profiles") if self.shared else None
        about = Para(words("profiles.about"), "quiet")
        told = live(Para(news) if news else None, reveal=True)
        return [
            stack(Heading(self.title(), 1), about, told, listed, self._adding(), style="narrow")
        ]

    def _one(self, id: str) -> Block:
        words, name = self.words, self.names[id]
        if id == self.memo.renaming:
            box = Field("name", words("profiles.new-name", name=name), name, limit=LONGEST_NAME)
            rename = partial(self._rename, id)
            return panel(form([box], words("profiles.save"), rename, "rename", True, edits=True))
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
        if not self.shared:
            label, hint = words("profiles.yours"), words("profiles.yours-hint")
            boxes.insert(0, Field("own", label, self.visit.learner, limit=LONGEST_NAME, hint=hint))
        return panel(
            form(boxes, words("profiles.add"), self._add, "add" if self.shared else "share")
        )

    def _add(self, *typed: str) -> None:
        *own, new = typed
        if own:
            self._rename(self.storage.profile, own[0])
        add_profile(self.storage, name := checked_name(self.storage, new))
        self.visit.tell(self.words("profiles.added", name=name))

    def _rename(self, id: str, typed: str) -> None:
        name_profile(self.storage, id, checked_name(self.storage, typed, id))
        self.remember(renaming=None)

    def _delete(self, id: str) -> None:
        name, storage = self.names[id], self.storage
        self.visit.erase("profiles.confirm", dict.fromkeys(VALUES), id, name=name)
        storage.erase(PROFILES, [id])
        if id == storage.profile:
            storage.turn_to(next(other for other in self.names if other != id))
        self.visit.tell(self.words("profiles.deleted", name=name))
