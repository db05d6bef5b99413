"""Which words are legal."""

import hashlib
import re
from bisect import bisect_left
from collections.abc import Iterable
from functools import cache, cached_property
from pathlib import Path

from msgspec import Struct

from jotto_p2p.errors import Refused
from jotto_p2p.game.letters import A_TO_Z, Alphabet, bare
from jotto_p2p.game.rules import Rules

STANDARD_NAME = "standard-1"
STANDARD_FOLDER = Path(__file__).with_name("standard")


class WordList(Struct, frozen=True, eq=False, dict=True):
    """The legal words of one length. Both tuples are sorted by code point."""

    name: str
    words: tuple[str, ...]  # Every legal guess, the secrets included.
    custom: bool = True  # If not, the words are the standard list's and the secrets.
    secrets: tuple[str, ...] | None = None  # None lets any of the words be a secret.

    def __len__(self) -> int:
        return len(self.words)

    def __contains__(self, word: str) -> bool:
        return _holds(self.words, word)

    @cached_property
    def sha256(self) -> str:
        return hashlib.sha256("\n".join((*self.words, "")).encode()).hexdigest()

    @cached_property
    def alphabet(self) -> Alphabet:
        letters = "".join(self.words)
        return A_TO_Z if letters.isascii() else Alphabet(letters)

    def with_secrets(self, secrets: Iterable[str]) -> "WordList":
        """The same game, but with secrets from these words alone. They may be guessed too."""
        chosen = tuple(sorted(secrets))
        words = sorted((*self.words, *(word for word in chosen if word not in self)))
        return WordList(self.name, tuple(words), self.custom, chosen)

    def allows_secret(self, word: str, rules: Rules) -> bool:
        repeats = rules.distinct and len(set(word)) < len(word)
        return _holds(self.secrets or self.words, word) and not repeats

    def has_a_secret(self, rules: Rules) -> bool:
        return any(self.allows_secret(word, rules) for word in self.secrets or self.words)

    def meant_by(self, typed: str) -> list[str]:
        """The word that is spelt so; failing that, those that are but for missing accents."""
        if (word := typed) in self or (word := self.alphabet.spell(typed)) in self:
            return [word]
        word = self.alphabet.spell(typed.lower())  # An I may be an İ without its dot.
        alike = self._by_bare_spelling.get("".join(map(bare, word)), [])
        return [w for w in alike if re.fullmatch("".join(f"({c}|{bare(c)})" for c in w), word)]

    @cached_property
    def _by_bare_spelling(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for word in self.words if self.alphabet is not A_TO_Z else ():
            found.setdefault("".join(map(bare, word)), []).append(word)
        return found


def _holds(words: tuple[str, ...], word: str) -> bool:
    at = bisect_left(words, word)
    return at < len(words) and words[at] == word


@cache
def standard_list(length: int) -> WordList:
    words = (STANDARD_FOLDER / f"{length}.txt").read_text("ascii").split()
    return WordList(STANDARD_NAME, tuple(words), custom=False)


def legal_guess(typed: str, rules: Rules, words: WordList) -> str:
    """The word as the log spells it. A refusal never quotes it, as it may be meant as a secret."""
    match words.meant_by(typed.strip()):
        case [word]:
            return word
        case [_, _, *_]:
            raise Refused("That could be more than one word. Type it with its accents.")
    word = words.alphabet.spell(typed.strip())
    if not word.isalpha():
        raise Refused("A word has only letters: no digits, spaces, hyphens or apostrophes.")
    if not set(word) <= set(words.alphabet.letters):
        known = "A to Z" if words.alphabet is A_TO_Z else "this game's alphabet"
        raise Refused(f"That has a letter outside {known}. Check your keyboard layout.")
    if len(word) != rules.length:
        raise Refused(f"Words in this game have {rules.length} letters, and that has {len(word)}.")
    raise Refused(f"That isn't in the word list.{' /words shows it.' if words.custom else ''}")


def legal_secret(typed: str, rules: Rules, words: WordList) -> str:
    word = legal_guess(typed, rules, words)
    if words.secrets and not _holds(words.secrets, word):
        raise Refused("That may be guessed, but it isn't on this game's list of secrets.")
    if not words.allows_secret(word, rules):
        raise Refused("In this game a secret can't repeat a letter.")
    return word
