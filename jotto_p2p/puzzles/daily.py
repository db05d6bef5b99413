"""The word of the day. Players compare results, so no date's word may ever change."""

from datetime import date
from functools import cache
from hashlib import sha256

from jotto_p2p.core.game.words import STANDARD_FOLDER


def daily_word(day: date) -> str:
    """The words come round in one fixed order, so none repeats until all are used."""
    words = daily_words()
    return words[day.toordinal() % len(words)]


@cache
def daily_words() -> list[str]:
    """In the order in which they come."""
    words = (STANDARD_FOLDER / "daily.txt").read_text("ascii").split()
    return sorted(words, key=lambda word: sha256(f"jotto daily {word}".encode()).digest())
