"""Making other people's text safe to show, and small turns of phrase."""

import re
from collections.abc import Iterable

from jotto_p2p import limits

# Control characters, line separators, bidi controls, invisible spaces and lone surrogates.
_HARMFUL = re.compile(
    "[\x00-\x1f\x7f-\x9f\u061c\u200b\u200e\u200f\u2028-\u202e\u2060-\u2069\ufeff\ud800-\udfff]"
)


def harmless(text: str) -> str:
    """The text, less whatever could steer a terminal or reorder a line."""
    return _HARMFUL.sub("", text.replace("\t", " ")).strip()


def harmless_name(name: str) -> str:
    return harmless(name)[: limits.NAME_CHARACTERS] or "anonymous"


def counted(number: int, noun: str) -> str:
    suffix = "" if number == 1 else "es" if noun.endswith("s") else "s"
    return f"{number:,} {noun}{suffix}"


def listed(items: Iterable[str]) -> str:
    *rest, last = items
    return f"{', '.join(rest)} and {last}" if rest else last
