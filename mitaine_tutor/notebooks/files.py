"""The images and other files that a lesson refers to. Nothing else in its folder is served."""

import posixpath
import re
from base64 import b64encode
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from unicodedata import normalize
from urllib.parse import unquote, urlsplit

from ..game import Problem
from .privacy import holds_results

LARGEST_FILE = 2_000_000
IMAGES = {
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".jpeg": "image/jpeg",
    ".gif": "image/gif",
    ".webp": "image/webp",
    ".avif": "image/avif",
    ".svg": "image/svg+xml",
}
MEDIA = {
    **IMAGES,
    ".wav": "audio/wav",
    ".mp3": "audio/mpeg",
    ".m4a": "audio/mp4",
    ".ogg": "audio/ogg",
    ".flac": "audio/flac",
    ".mp4": "video/mp4",
    ".webm": "video/webm",
}


def data_url(kind: str, content: bytes) -> str:
    return f"data:{kind};base64,{b64encode(content).decode()}"


@dataclass(frozen=True)
class File:
    """A file that a page refers to, by name. The browser asks for the content, once."""

    name: str
    address: str  # as the author wrote it, or a data URL
    image: bool

    @classmethod
    def at(cls, address: str, image: bool) -> "File":
        if address.startswith("data:"):
            return cls(sha256(address.encode()).hexdigest()[:20], address, image)
        return cls(posixpath.normpath(unquote(urlsplit(address).path)), address, image)

    def url(self, folder: Path) -> str:
        """The content, as a data URL."""
        if not self.address.startswith("data:"):
            path = self.path(folder)
            return data_url(MEDIA.get(path.suffix.lower(), "text/plain"), path.read_bytes())
        self.check(folder)
        return self.address

    def check(self, folder: Path) -> None:
        if not self.address.startswith("data:"):
            self.path(folder)
        elif (size := len(self.address.partition(",")[2]) * 3 // 4) > LARGEST_FILE + 2:
            raise Problem("content.image-too-large", size=size // 1000, limit=LARGEST_FILE // 1000)

    def path(self, folder: Path) -> Path:
        """Where the file is, if it may be served."""
        # An accent may be composed in the notebook and decomposed on the disk, or the reverse.
        spellings = (self.name, normalize("NFC", self.name), normalize("NFD", self.name))
        try:
            paths = [(folder / name).resolve() for name in spellings]
            if not all(path.is_relative_to(folder.resolve()) for path in paths):
                raise Problem("content.outside", text=self.name)
            path = next(path for path in paths if path.is_file())
            with path.open("rb") as file:
                size = file.seek(0, 2)
        except Problem:
            raise
        except (StopIteration, OSError, ValueError, RuntimeError):
            raise Problem("content.missing", text=self.name) from None
        if self.image and path.suffix.lower() not in IMAGES:
            raise Problem("content.not-an-image", text=self.name)
        if size > LARGEST_FILE:
            limit = LARGEST_FILE // 1000
            raise Problem("content.too-large", text=self.name, size=size // 1000, limit=limit)
        if not self.image and holds_results(path):
            raise Problem("content.results", text=self.name)
        return path


def notebook_id(file: str) -> str:
    """A notebook's file name, less the number that orders it, so renumbering loses no progress."""
    return re.sub(r"^\d+[-_ ]+(?=.)", "", Path(file).stem)
