"""Making other people's text safe to show, and small turns of phrase."""

import re
from collections.abc import Iterable

from jotto_p2p import limits
from jotto_p2p.errors import UsageError

# Control characters, line separators, bidi controls, and invisible spaces.
_HARMFUL = re.compile(
    "[\x00-\x1f\x7f-\x9f\u061c\u200b\u200e\u200f\u2028-\u202e\u2060-\u2069\ufeff]"
)


def harmless(text: str) -> str:
    """The text, less whatever could steer a terminal or reorder a line."""
    # A Windows console hands over an emoji as two surrogates, which this joins.
    whole = text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "ignore")
    return _HARMFUL.sub("", whole.replace("\t", " ")).strip()


def harmless_name(name: str) -> str:
    return harmless(name)[: limits.NAME_CHARACTERS].rstrip() or "anonymous"


def parse_name(text: str) -> str:
    text = text.encode(errors="surrogateescape").decode(errors="replace")  # In an ASCII locale.
    if not 0 < len(name := harmless(text)) <= limits.NAME_CHARACTERS:
        raise UsageError(f"a name has 1 to {limits.NAME_CHARACTERS} characters", "Choose another.")
    return name


def counted(number: int, noun: str) -> str:
    suffix = "" if number == 1 else "es" if noun.endswith("s") else "s"
    return f"{number:,} {noun}{suffix}"


def listed(items: Iterable[str]) -> str:
    *rest, last = items
    return f"{', '.join(rest)} and {last}" if rest else last
