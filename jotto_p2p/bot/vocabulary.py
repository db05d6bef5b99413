"""Which words are everyday ones, and which the computer keeps out of polite company."""

import re
from collections.abc import Iterable
from functools import cache

from jotto_p2p.game.words import STANDARD_FOLDER

# SCOWL's sizes: a child's words, most adults', and those that a keen player might pick.
SIMPLE, EVERYDAY, FAMILIAR = 20, 35, 50


@cache
def vulgar() -> frozenset[str]:
    return frozenset((STANDARD_FOLDER / "vulgar.txt").read_text("ascii").split())


@cache
def common(length: int, size: int) -> frozenset[str]:
    """The polite words of a length, up to a SCOWL size."""
    text = (STANDARD_FOLDER / "familiar.txt").read_text("ascii")
    sizes = re.findall(rf"\n([a-z]{{{length}}}) (\d+)", "\n" + text)
    return frozenset(word for word, its_size in sizes if int(its_size) <= size) - vulgar()


def polite(words: Iterable[str]) -> list[str]:
    rude = vulgar()
    return [word for word in words if word not in rude]


def commonest(words: list[str], size: int) -> list[str]:
    """Those of the words up to a size; failing that the polite ones; failing that, all."""
    known = common(len(words[0]), size)
    return [word for word in words if word in known] or polite(words) or words
