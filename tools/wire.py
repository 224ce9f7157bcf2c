"""TypeScript for the description of a page, from the type hints of `app/blocks.py`."""

from collections.abc import Mapping, Sequence
from dataclasses import fields, is_dataclass
from types import NoneType, UnionType
from typing import Any, get_args, get_origin, get_type_hints

from mitaine_tutor.app import blocks, report_blocks
from mitaine_tutor.app.route import Route
from mitaine_tutor.notebooks.files import File

PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}
PLAIN[File] = PLAIN[Route] = "string"  # its name, and its address
MODULES = (blocks.__name__, report_blocks.__name__)
HEADER = "// Written by `make bundle` from mitaine_tutor/app/blocks.py. Do not edit.\n"


def typescript() -> str:
    parts = [part for part in _descendants(blocks.Part) if part is not blocks.Block]
    kinds = "".join(f"\n  | {part.__name__}" for part in parts if issubclass(part, blocks.Block))
    aliases = f"export type Action = string;\n\nexport type Block ={kinds};\n"
    return "\n".join([HEADER, aliases, *map(_interface, parts)])


def _descendants(part: type[blocks.Part]) -> list[type[blocks.Part]]:
    children = [child for child in part.__subclasses__() if child.__module__ in MODULES]
    return [each for child in children for each in (child, *_descendants(child))]


def _interface(part: Any) -> str:
    hints = get_type_hints(part)
    lines = [f'  type: "{part.TYPE}";\n'] if part.TYPE else []
    lines += [f"  {field.name}: {_written(hints[field.name])};\n" for field in fields(part)]
    return f"export interface {part.__name__} {{\n{''.join(lines)}}}\n"


def _written(hint: Any) -> str:
    if hint in PLAIN:
        return PLAIN[hint]
    if isinstance(hint, type) and is_dataclass(hint):
        return hint.__name__
    origin, inner = get_origin(hint), [_written(arg) for arg in get_args(hint)]
    if origin is UnionType:
        return " | ".join(inner)
    if origin is Sequence:
        return f"Array<{inner[0]}>"
    if origin is tuple:
        return f"[{', '.join(inner)}]"
    if origin is Mapping:
        return f"Record<{', '.join(inner)}>"
    raise TypeError(f"{hint} has no form on the wire.")
