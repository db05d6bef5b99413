"""Which words are everyday ones, and which the computer avoids as vulgar."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from hashlib import sha256
from pathlib import Path

from jotto_p2p.computer.levels import traits
from jotto_p2p.core.game.rules import Level
from jotto_p2p.core.game.words import WordList

# SCOWL's sizes: a child's words, most adults', and those that a keen player might pick.
SIMPLE = 20
EVERYDAY = 35
FAMILIAR = 50
SIZES = {"simple": SIMPLE, "everyday": EVERYDAY}
WORDS_FOLDER = Path(__file__).with_name("words")
_PART = 50_000  # Characters.
_ENOUGH = 50  # Words to pick a secret from.


@cache
def vulgar() -> frozenset[str]:
    return frozenset((WORDS_FOLDER / "vulgar.txt").read_text("ascii").split())


@cache
def slurs() -> frozenset[str]:
    """Slurs are in no standard list, so they matter only in names."""
    return frozenset((WORDS_FOLDER / "slurs.txt").read_text("ascii").split())


@cache
def common(length: int, size: int) -> frozenset[str]:
    """The polite words of a length, up to a SCOWL size."""
    return frozenset(word for word, its_size in _sizes(length) if its_size <= size) - vulgar()


def _sizes(length: int) -> Iterator[tuple[str, int]]:
    """The file is read in parts, since all of it at once would set the peak of a game's memory."""
    with (WORDS_FOLDER / "familiar.txt").open(encoding="ascii") as file:
        while lines := file.read(_PART) + file.readline():
            for word, size in re.findall(rf"\n([a-z]{{{length}}}) (\d+)", f"\n{lines}"):
                yield word, int(size)


def polite(words: Iterable[str]) -> list[str]:
    rude = vulgar()
    return [word for word in words if word not in rude]


def likely(fitting: list[str], words: WordList, size: int) -> list[str]:
    """The words up to a size. Rarer words wait until no other fits.

    English says nothing about a list that the host supplied, so there all are alike.
    """
    if words.custom or words.secrets:
        return fitting
    for each in (size, FAMILIAR):
        known = common(len(fitting[0]), each)
        if found := [word for word in fitting if word in known]:
            return found
    return polite(fitting) or fitting


def likeliest(fitting: list[str], words: WordList, size: int) -> list[str]:
    """The likely words, with the everyday ones first."""
    found = likely(fitting, words, size)
    if words.custom or words.secrets:
        return found
    return sorted(found, key=common(len(found[0]), EVERYDAY).__contains__, reverse=True)


def natural(fitting: list[str], words: WordList, level: Level) -> list[str]:
    """The words that a person at the computer's level might think of."""
    found = likeliest(fitting, words, size_for(level))
    return polite(found) or found


def size_for(level: Level) -> int:
    return SIZES[traits(level).words]


def computers_secrets(legal: list[str], words: WordList, level: Level) -> list[str]:
    """The words that a level picks its secret from."""
    choices = natural(legal, words, level)
    plain = [word for word in choices if len(set(word)) == len(word)]
    return plain if traits(level).avoids_repeats and len(plain) >= _ENOUGH else choices


@cache
def daily_words() -> list[str]:
    """In the order in which they come."""
    words = (WORDS_FOLDER / "daily.txt").read_text("ascii").split()
    return sorted(words, key=lambda word: sha256(f"jotto daily {word}".encode()).digest())
