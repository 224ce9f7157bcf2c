"""Keep the French in step with the English: `python -m tools.french [--check] [--accept] [PATHS]`.

Each French text carries a stamp: a hash of the English that it follows, and a hash of itself.
English that changes under unchanged French makes that French stale. In a catalogue the stamp is
a comment above the message; in a notebook it is in the cell's metadata.
"""

import ast
import hashlib
import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import click
from fluent.syntax import FluentParser
from fluent.syntax import ast as ftl

ROOT = Path(__file__).parent.parent
EVERYTHING = (ROOT / "mitaine_tutor" / "locales", ROOT / "lessons")
STAMP_LINE = re.compile(r"^# follows (\w{8} \w{8})\n", re.MULTILINE)
STAMPS_KEY = "follows"


class Pair(NamedTuple):
    where: str
    english: str
    french: str

    @property
    def stamp(self) -> str:
        texts = (self.english, self.french)
        return " ".join(hashlib.sha256(text.encode()).hexdigest()[:8] for text in texts)


@dataclass
class Review:
    """One pass over some files, and the faults that it leaves."""

    check: bool = False
    accept: bool = False
    faults: list[str] = field(default_factory=list)

    def stamps(self, pairs: list[Pair], old: list[str]) -> list[str]:
        """The stamps that these texts should carry. They may have been reordered."""
        unclaimed = set(old) - {pair.stamp for pair in pairs}
        by_french = {stamp.split()[-1]: stamp for stamp in sorted(unclaimed)}
        new = []
        for pair in pairs:
            stamp = pair.stamp
            if stamp not in old:
                stale = by_french.get(stamp.split()[-1])
                if stale and not self.accept:
                    self.faults.append(f"{pair.where}: the French is older than its English")
                    stamp = stale
                elif self.check:
                    self.faults.append(f"{pair.where}: the French is not stamped")
            new.append(stamp)
        return new

    def save(self, path: Path, text: str) -> None:
        if not self.check and text != _read(path):
            path.write_text(text, encoding="utf-8", newline="\n")


def review(
    paths: Iterable[Path] = EVERYTHING, check: bool = False, accept: bool = False
) -> list[str]:
    """Stamp new and rewritten French, unless only checking, and return the faults."""
    this = Review(check, accept)
    for path in dict.fromkeys(_files(paths)):
        try:
            (_notebook if path.suffix == ".ipynb" else _catalogue)(this, path)
        except (ValueError, SyntaxError, KeyError) as error:
            this.faults.append(f"{path}: cannot be read: {error!r}")
    return this.faults


def _files(paths: Iterable[Path]) -> Iterator[Path]:
    """Notebooks, and catalogues by their French file, whether or not it exists."""
    for path in map(Path.resolve, paths):
        for file in sorted(path.rglob("*")) if path.is_dir() else [path]:
            if file.suffix == ".ftl":
                yield file.parent.with_name("fr") / file.name
            elif file.suffix == ".ipynb" and file.parent.name != ".ipynb_checkpoints":
                yield file
            elif file == path:
                raise click.UsageError(f"{path} is neither a catalogue nor a notebook.")


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8") if path.exists() else ""


def _messages(source: str) -> dict[str, tuple[int, int]]:
    """Where each message starts and ends, its comment left out."""
    spans = {}
    for entry in FluentParser().parse(source).body:
        if isinstance(entry, ftl.Junk):
            raise ValueError(f"{entry.annotations[0].message}, in {(entry.content or '')[:40]}")
        if isinstance(entry, ftl.Message) and entry.span and entry.id.span:
            if entry.id.name in spans:
                raise ValueError(f"{entry.id.name} is defined twice")
            spans[entry.id.name] = (entry.id.span.start, entry.span.end)
    return spans


def _catalogue(this: Review, path: Path) -> None:
    english_source, source = _read(path.parent.with_name("en") / path.name), _read(path)
    english, french = _messages(english_source), _messages(source)
    this.faults += [f"{path}: {name}: no French" for name in english if name not in french]
    this.faults += [f"{path}: {name}: no English" for name in french if name not in english]
    parts, done = [], 0
    for name, (start, end) in french.items():
        above, message = source[done:start], source[start:end]
        if name in english:
            pair = Pair(f"{path}: {name}", english_source[slice(*english[name])], message)
            (stamp,) = this.stamps([pair], STAMP_LINE.findall(above))
            above = f"{STAMP_LINE.sub('', above)}# follows {stamp}\n"
        parts += [above, message]
        done = end
    this.save(path, "".join(parts) + source[done:])


def _notebook(this: Review, path: Path) -> None:
    notebook = json.loads(_read(path))
    cells, changed = notebook["cells"], False
    for index, cell in enumerate(cells):
        where, pairs = f"{path}: cell {index + 1}", []
        if cell["cell_type"] == "code":
            for pair in _texts(where, _source(cell)):
                if pair.french:
                    pairs.append(pair)
                else:
                    this.faults.append(f"{pair.where}: no French")
        elif _tagged(cells, index, "en") and not _tagged(cells, index + 1, "fr"):
            this.faults.append(f"{where}: no French")
        elif _tagged(cells, index, "fr"):
            if _tagged(cells, index - 1, "en"):
                pairs.append(Pair(where, _source(cells[index - 1]), _source(cell)))
            else:
                this.faults.append(f"{where}: no English")
        old = cell["metadata"].pop(STAMPS_KEY, [])
        if new := this.stamps(pairs, old):
            cell["metadata"][STAMPS_KEY] = new
        changed |= new != old
    if changed:
        this.save(path, json.dumps(notebook, indent=1, sort_keys=True, ensure_ascii=False) + "\n")


def _source(cell: dict[str, Any]) -> str:
    return "".join(cell["source"])


def _tagged(cells: list[dict[str, Any]], index: int, lang: str) -> bool:
    if index not in range(len(cells)):
        return False
    return lang in cells[index]["metadata"].get("tags", ()) and bool(_source(cells[index]).strip())


def _texts(where: str, code: str) -> Iterator[Pair]:
    """Each `Text("English", "French")` in a code cell."""
    for node in ast.walk(ast.parse(code)):
        match node:
            case ast.Call(func=ast.Name(id="Text") | ast.Attribute(attr="Text")):
                given: dict[str | None, ast.expr] = dict(zip(("en", "fr"), node.args, strict=False))
                given |= {keyword.arg: keyword.value for keyword in node.keywords}
                english, french = (_literal(code, given.get(lang)) for lang in ("en", "fr"))
                yield Pair(f"{where}: “{english[:40]}”", english, french)


def _literal(code: str, node: ast.expr | None) -> str:
    if isinstance(node, ast.Constant):
        return str(node.value or "").strip()
    return (node and ast.get_source_segment(code, node)) or ""


@click.command()
@click.option("--check", is_flag=True, help="Write nothing, and fail on unstamped French too.")
@click.option("--accept", is_flag=True, help="Stamp stale French too: it is still right.")
@click.argument("paths", nargs=-1, type=click.Path(exists=True, path_type=Path))
def main(check: bool, accept: bool, paths: tuple[Path, ...]) -> None:
    """Stamp new and rewritten French, and list what is missing or older than its English.

    PATHS are catalogues, notebooks or folders of them; by default, all of the project's.
    """
    if check and accept:
        raise click.UsageError("--check writes nothing, so it cannot --accept.")
    if faults := review(paths or EVERYTHING, check, accept):
        click.echo("\n".join(faults))
        raise click.ClickException(
            "Write the French and run `python -m tools.french`; add --accept if it is still right."
        )


if __name__ == "__main__":
    main()
