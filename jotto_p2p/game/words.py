"""Which words are legal."""

import hashlib
import unicodedata
from bisect import bisect_left
from collections.abc import Iterable
from functools import cache, cached_property
from pathlib import Path

from jotto_p2p.errors import Refused
from jotto_p2p.game.rules import Rules

STANDARD_NAME = "standard-1"
STANDARD_FOLDER = Path(__file__).with_name("standard")


class WordList:
    """The legal words of one length, sorted. A custom list travels in the log."""

    def __init__(self, name: str, words: Iterable[str], custom: bool = True) -> None:
        self.name = name
        self.words = tuple(words)
        self.custom = custom

    def __len__(self) -> int:
        return len(self.words)

    def __contains__(self, word: str) -> bool:
        at = bisect_left(self.words, word)
        return at < len(self.words) and self.words[at] == word

    @cached_property
    def sha256(self) -> str:
        return hashlib.sha256("\n".join((*self.words, "")).encode()).hexdigest()

    def allows_secret(self, word: str, rules: Rules) -> bool:
        return word in self and not (rules.distinct and len(set(word)) < len(word))

    def has_a_secret(self, rules: Rules) -> bool:
        return any(self.allows_secret(word, rules) for word in self.words)


@cache
def standard_list(length: int) -> WordList:
    words = (STANDARD_FOLDER / f"{length}.txt").read_text("ascii").split()
    return WordList(STANDARD_NAME, words, custom=False)


def fold(typed: str) -> str:
    """Lower case and without accents, so that `Cafés` is `cafes`."""
    if typed.isascii():
        return typed.lower()
    letters = unicodedata.normalize("NFKD", typed).casefold()
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def legal_guess(typed: str, rules: Rules, words: WordList) -> str:
    """The word as the log spells it. A refusal never quotes it, as it may be meant as a secret."""
    word = fold(typed.strip())
    if not word.isalpha():
        raise Refused("A word has only letters: no digits, spaces, hyphens or apostrophes.")
    if not word.isascii():
        raise Refused("That has a letter outside A to Z. Check your keyboard layout.")
    if len(word) != rules.length:
        raise Refused(f"Words in this game have {rules.length} letters, and that has {len(word)}.")
    if word not in words:
        raise Refused(f"That isn't in the word list.{' /words shows it.' if words.custom else ''}")
    return word


def legal_secret(typed: str, rules: Rules, words: WordList) -> str:
    word = legal_guess(typed, rules, words)
    if not words.allows_secret(word, rules):
        raise Refused("In this game a secret can't repeat a letter.")
    return word
