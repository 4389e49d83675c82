"""Interface text is written in English, and locales/es/*.po holds the Spanish."""

from functools import cache
from pathlib import Path

from babel.messages.pofile import read_po

LANGUAGES = ("es", "en")
LOCALES = Path(__file__).with_name("locales")


def N_(message: str) -> str:
    """Mark a message that is translated later, when the reader's language is known."""
    return message


def translate(lang: str, message: str, /, **values: object) -> str:
    template = catalog(lang).get(message, message)
    return template.format_map(values) if values else template


@cache
def catalog(lang: str) -> dict[str, str]:
    """Read from the .po files themselves, so that there is nothing to compile or to go stale."""
    messages: dict[str, str] = {}
    for path in sorted((LOCALES / lang).glob("*.po")):
        with path.open("rb") as file:
            messages |= {str(m.id): str(m.string) for m in read_po(file) if m.id and m.string}
    return messages
