"""An author's words, in one language or both."""

from dataclasses import dataclass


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
