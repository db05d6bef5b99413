"""Which words are legal."""

import hashlib
import re
from bisect import bisect_left
from collections.abc import Iterable
from functools import cache, cached_property
from pathlib import Path

from msgspec import Struct

from jotto_p2p.core.game.letters import A_TO_Z, Alphabet, bare
from jotto_p2p.core.game.rules import Rules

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

    def without_secrets(self) -> "WordList":
        """The same guesses, any of which may be a secret."""
        return WordList(self.name, self.words, self.custom) if self.secrets else self

    def allows_secret(self, word: str, rules: Rules) -> bool:
        repeats = rules.distinct and len(set(word)) < len(word)
        return _holds(self.secrets or self.words, word) and not repeats

    def has_a_secret(self, rules: Rules) -> bool:
        return any(self.allows_secret(word, rules) for word in self.secrets or self.words)

    def meant_by(self, typed: str) -> list[str]:
        """The word with this spelling. Failing that, those that match once accents are added."""
        for word in (typed, self.alphabet.spell(typed)):
            if word in self:
                return [word]
        word = self.alphabet.spell(typed.lower())  # An I may be an İ without its dot.
        alike = self._by_bare_spelling.get("".join(map(bare, word)), [])
        return [w for w in alike if re.fullmatch("".join(f"({c}|{bare(c)})" for c in w), word)]

    @cached_property
    def _by_bare_spelling(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        if self.alphabet is not A_TO_Z:
            for word in self.words:
                found.setdefault("".join(map(bare, word)), []).append(word)
        return found


def _holds(words: tuple[str, ...], word: str) -> bool:
    at = bisect_left(words, word)
    return at < len(words) and words[at] == word


@cache
def standard_list(length: int) -> WordList:
    words = (STANDARD_FOLDER / f"{length}.txt").read_text("ascii").split()
    return WordList(STANDARD_NAME, tuple(words), custom=False)
