"""An author's words, in one language or both."""

from dataclasses import dataclass

from ..explanation import Words


@dataclass(frozen=True)
class Text:
    """Markdown in English and French. Where one is missing, the other is shown."""

    en: str = ""
    fr: str = ""

    def __bool__(self) -> bool:
        return bool(self.en or self.fr)


def in_language(text: Text | str, lang: str) -> str:
    if isinstance(text, str):
        return text
    return (text.fr or text.en) if lang == "fr" else (text.en or text.fr)


def catalogued(key: str, **facts: object) -> Text:
    """A message of the catalogues, for a step that no notebook holds."""
    return Text(Words("en")(key, **facts), Words("fr")(key, **facts))
