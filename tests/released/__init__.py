"""What each release promised, held by fixtures that it made.

Never regenerate or edit a file in `fixtures/`: each stands for something that a learner, a teacher
or a host still has. If a test here fails, mend the product. Those of cae2323 are at the top,
and each later release has its own folder.
"""

import json
import re
from pathlib import Path

FIXTURES = Path(__file__).parent / "fixtures"


def text_of(name):
    return (FIXTURES / name).read_text(encoding="utf-8")


def released(name):
    return json.loads(text_of(f"{name}.json"))


def in_version_2(record):
    """A released record's text as it is written today: only its version line differs."""
    return re.sub(r"(?m)^(Version\s?: )1$", r"\g<1>2", record)


def known(now, then):
    """As much of this JSON as the release had keys for: keys may be added, never lost."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: known(value, then[key]) for key, value in now.items() if key in then}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(known, now, then))
    return now
