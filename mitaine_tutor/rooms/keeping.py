"""The rooms on disk, in SQLite. Only the service imports this, since a browser has no SQLite."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from ..game import Problem

FILE = "rooms.sqlite"
# Each brings the schema to its next version. Never edit one that has been released.
MIGRATIONS = (
    """CREATE TABLE rooms (
        id TEXT PRIMARY KEY, kind TEXT NOT NULL, code TEXT NOT NULL UNIQUE,
        revision INTEGER NOT NULL, expires REAL NOT NULL, state TEXT NOT NULL
    )""",
)


class Row(NamedTuple):
    id: str
    kind: str
    code: str
    revision: int  # 0 until it is first kept
    expires: float
    state: str


class Keeping:
    """With no folder, it keeps them in memory."""

    def __init__(self, folder: Path | None = None) -> None:
        try:
            if folder:
                folder.mkdir(0o700, parents=True, exist_ok=True)
                (folder / FILE).touch(0o600)
            self._db = sqlite3.connect(folder / FILE if folder else ":memory:", timeout=1)
            try:
                self._prepare()
            except BaseException:
                self._db.close()
                raise
        except (OSError, sqlite3.Error, Problem) as error:
            cause = error if isinstance(error, Problem) else getattr(error, "strerror", str(error))
            raise Problem("rooms.no-folder", path=str(folder), cause=cause) from None

    def _prepare(self) -> None:
        # A commit is then in the system's hands: it outlives the process, with no wait for a disk.
        for pragma in ("journal_mode = WAL", "synchronous = NORMAL", "secure_delete = ON"):
            self._db.execute(f"PRAGMA {pragma}")
        with self._db:
            self._db.execute("BEGIN IMMEDIATE")
            if (version := self._one("PRAGMA user_version")) > len(MIGRATIONS):
                raise Problem("store.newer", text=str(version), known=len(MIGRATIONS))
            for migration in MIGRATIONS[version:]:
                self._db.execute(migration)
            self._db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")

    def read(self, id: str) -> Row | None:
        with _worded():
            found = self._db.execute("SELECT * FROM rooms WHERE id = ?", [id]).fetchone()
        return Row(*found) if found else None

    def with_code(self, code: str) -> str | None:
        id: str | None = self._one("SELECT id FROM rooms WHERE code = ?", code)
        return id

    def expired(self, now: float) -> list[str]:
        with _worded():
            return [
                id for (id,) in self._db.execute("SELECT id FROM rooms WHERE expires <= ?", [now])
            ]

    @property
    def count(self) -> int:
        return int(self._one("SELECT count(*) FROM rooms"))

    @property
    def size(self) -> int:
        """In bytes."""
        pages = self._one("PRAGMA page_count") - self._one("PRAGMA freelist_count")
        return int(pages * self._one("PRAGMA page_size"))

    def commit(self, rows: Iterable[Row], deleted: Iterable[str] = ()) -> None:
        """Keeps all of it or none. Each row must be the next revision of the one that is kept."""
        update = (
            "UPDATE rooms SET revision = ?, expires = ?, state = ? WHERE id = ? AND revision = ?"
        )
        with _worded(), self._db:
            for id in deleted:
                self._db.execute("DELETE FROM rooms WHERE id = ?", [id])
            for row in rows:
                if row.revision == 1:
                    self._db.execute("INSERT INTO rooms VALUES (?, ?, ?, ?, ?, ?)", row)
                elif not self._db.execute(update, [*row[3:], row.id, row.revision - 1]).rowcount:
                    raise Problem("rooms.moved-on")  # by another server on the same folder

    def close(self) -> None:
        self._db.close()

    def _one(self, query: str, *values: object) -> Any:
        with _worded():
            found = self._db.execute(query, values).fetchone()
        return found[0] if found else None


@contextmanager
def _worded() -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        raise Problem("rooms.cannot-keep", cause=str(error)) from None
