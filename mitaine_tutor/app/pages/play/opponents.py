"""Who the computer players are: words in opponents.ftl, and a face in js/portraits.tsx."""

from ....explanation import Words


def name_of(words: Words, level: str) -> str:
    return words("opponents.name", level=level)


def introduced(words: Words, level: str) -> tuple[str, str]:
    """An opponent's name with its level, and a line on how it plays."""
    title = f"{name_of(words, level)} · {words('play.level', level=level)}"
    return title, words("opponents.line", level=level)
