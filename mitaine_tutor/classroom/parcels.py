"""The files inside what a teacher is handed: a school platform's zip, or a saved email."""

import io
import re
from collections.abc import Iterable, Iterator
from zipfile import ZipFile, ZipInfo

from ..game import Problem
from .result import LARGEST_FILE
from .roster import MOST_LEARNERS

# A file's name, which pasted text lacks, with its content or the reason why it has none.
Source = tuple[str, bytes | str | Problem]

LARGEST_PARCEL = 20_000_000  # bytes
MOST_UNPACKED = 100_000_000  # bytes, out of all the parcels that are read at once
DEEPEST = 3  # parcels in parcels

# What systems and tools leave in a folder by themselves.
_CLUTTER = re.compile(
    r"(?i)(^|[/\\])(\._[^/\\]*|__MACOSX|\.DS_Store|Thumbs\.db|desktop\.ini|\.git\w*"
    r"|\.ipynb_checkpoints)($|[/\\])"
)
_OFFICE_PARTS = {"[Content_Types].xml", "mimetype"}  # Word's and LibreOffice's files are zips
_EMAIL = re.compile(
    rb"(?i)(From .*\n)?([\w-]+:.*\n([ \t].*\n)*){0,200}?(MIME-Version|Content-Type):"
)


def is_clutter(name: str) -> bool:
    return bool(_CLUTTER.search(name))


def check_count(results: int) -> None:
    if results > MOST_LEARNERS:
        raise Problem("report.too-many", most=MOST_LEARNERS)


def unwrapped(sources: Iterable[Source]) -> list[Source]:
    """Every file in these, each named by its path. Past the limits, none is."""
    files: list[Source] = []
    size = 0

    def add(name: str, content: bytes | str | Problem, depth: int) -> None:
        nonlocal size
        size += len(content) if depth and not isinstance(content, Problem) else 0
        if size > MOST_UNPACKED:
            raise Problem("report.too-much", limit=MOST_UNPACKED // 1_000_000)
        if isinstance(content, bytes) and (inside := _inside(name, content, depth)):
            for each in inside:
                add(*each, depth + 1)
        else:
            fits = isinstance(content, Problem) or len(content) <= LARGEST_FILE
            too_large = Problem("store.too-large", limit=LARGEST_FILE // 1000)
            files.append((name, content if fits else too_large))
            check_count(len(files))

    for source in sources:
        if not is_clutter(re.split(r"[/\\]", source[0])[-1]):
            add(*source, 0)
    return files


def _inside(name: str, content: bytes, depth: int) -> Iterable[Source]:
    """Nothing, for a plain file."""
    is_zip = content.startswith((b"PK\x03\x04", b"PK\x05\x06"))
    if not is_zip and not _EMAIL.match(content[:50_000]):
        return ()
    if len(content) > LARGEST_PARCEL:
        return [(name, Problem("site.file-too-large", limit=LARGEST_PARCEL // 1000))]
    if depth >= DEEPEST:
        return [(name, Problem("report.too-deep"))]
    return _in_zip(name, content) if is_zip else _in_emails(name, content)


def _in_zip(name: str, content: bytes) -> Iterator[Source]:
    try:
        archive = ZipFile(io.BytesIO(content))
    except Exception:  # a damaged archive raises many kinds
        yield name, Problem("report.bad-zip")
        return
    if _OFFICE_PARTS.intersection(archive.namelist()):
        yield name, Problem("report.not-text")
        return
    members = [each for each in archive.infolist() if not is_clutter(each.filename)]
    check_count(len(members) // 2)  # each file may have its folder
    if not members:
        yield name, Problem("report.empty-folder")
    paths = [each.filename for each in members]
    for member in members:
        path = member.filename
        if not path.endswith("/"):
            yield f"{name}/{_name_of(member)}", _content_of(archive, member)
        elif not any(other != path and other.startswith(path) for other in paths):
            yield f"{name}/{_name_of(member)}", Problem("report.empty-folder")


def _name_of(member: ZipInfo) -> str:
    """macOS writes names in UTF-8 without saying so."""
    try:
        return member.filename.encode("cp437").decode()
    except UnicodeError:
        return member.filename


def _content_of(archive: ZipFile, member: ZipInfo) -> bytes | Problem:
    largest = LARGEST_PARCEL if member.filename.lower().endswith((".zip", ".eml")) else LARGEST_FILE
    if member.file_size > largest:
        return Problem("site.file-too-large", limit=largest // 1000)
    if member.compress_type not in (0, 8):  # only these are unpacked a bounded piece at a time
        return Problem("report.bad-zip")
    try:
        with archive.open(member) as stream:
            return stream.read(largest + 1)
    except Exception:  # it is damaged, or has a password
        return Problem("report.bad-zip")


def _in_emails(name: str, content: bytes) -> Iterator[Source]:
    """The attachments of an email or of a mailbox, then all its text as one file."""
    import email.policy  # which a static site's first download does without

    texts, attached = list[str](), list[Source]()
    try:
        for each in re.split(rb"(?m)^From .*\n(?=[\w-]+:)", content):
            for part in email.message_from_bytes(each, policy=email.policy.default).walk():
                texts += part.get_all("Subject", [])
                if not isinstance(data := part.get_payload(decode=True), bytes):
                    continue
                if (file := part.get_filename()) or part.get_content_maintype() != "text":
                    attached.append((f"{name}/{file or part.get_content_type()}", data))
                else:
                    texts.append(data.decode(errors="replace"))  # only its links are needed
    except Exception:  # its headers are damaged
        yield name, Problem("report.not-text")
        return
    yield from attached
    text = "\n".join(texts)
    if not attached or re.search("(?i)http|class/add|mitaine-", text):
        yield name, text
