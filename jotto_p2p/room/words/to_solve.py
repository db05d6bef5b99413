"""The words for everyone to solve, and adding another."""

import re
import secrets
from collections.abc import Collection

from msgspec.structs import replace

from jotto_p2p.coach.suspects import Suspects
from jotto_p2p.computer.vocabulary import polite
from jotto_p2p.core import limits
from jotto_p2p.core.errors import Refused
from jotto_p2p.core.game.letters import LETTERS, Alphabet, in_lower_case, named_letters, scripts_of
from jotto_p2p.core.game.terms import NOT_ONLY_LETTERS, Terms
from jotto_p2p.room.storage.record import RoomRecord


class Words:
    """A word that was drawn at random is an ordinary puzzle. Any other is a spelling word."""

    def __init__(self, record: RoomRecord, terms: Terms) -> None:
        self._record = record
        self.puzzle_terms = puzzle_terms(terms)
        self.alphabet = self._letters_for_spelling()

    def add(self, typed: str) -> bool:
        """Put a word ahead of the others, and say whether it is new. "" draws one at random."""
        words = self._record.words
        word = self._spelt(typed) if typed else random_word(self.puzzle_terms, words.values())
        is_new = word not in words.values()
        number = next((n for n, each in words.items() if each == word), max(words) + 1)
        words[number] = word
        if not typed:
            self._record.drawn.append(number)
        self._record.added = list(dict.fromkeys([number, *self._record.added]))
        self.alphabet = self._letters_for_spelling()
        return is_new

    def _letters_for_spelling(self) -> Alphabet:
        """Every spelling word has the same keys, so that they give nothing away."""
        return Alphabet(self.puzzle_terms.alphabet.letters + "".join(self._record.words.values()))

    def _spelt(self, typed: str) -> str:
        """The word as a list would have it. A refusal never quotes it, since it is typed unseen."""
        word = in_lower_case(typed, is_turkish="ı" in self.alphabet.letters)
        kept = None if self._record.letters is None else named_letters(self._record.letters)
        if kept:
            word = kept.without_other_accents(word)
        if not word.isalpha():
            raise Refused(NOT_ONLY_LETTERS)
        if len(word) not in limits.LENGTHS:
            raise Refused(
                f"A word has {limits.LENGTHS[0]} to {limits.LENGTHS[-1]} letters, and that has "
                f"{len(word)}."
            )
        is_playable = re.fullmatch(f"[{LETTERS}]+", word)
        if not is_playable or len(scripts_of(word + self.alphabet.letters)) > 1:
            raise Refused(
                "That has a letter of another script, or one that can't be played. Check your "
                "keyboard."
            )
        if kept and scripts_of(word) == {"Latin"} and not set(word) <= set(kept.letters):
            raise Refused("That has a letter beyond A to Z that --letters doesn't name.")
        return word


def puzzle_terms(terms: Terms) -> Terms:
    """What a room's terms say of secrets and of answers is for games alone."""
    rules = replace(terms.rules, distinct=False, answers="auto")
    return Terms(rules, terms.words.without_secrets())


def random_word(terms: Terms, had: Collection[str] = ()) -> str:
    """A word that the room hasn't had."""
    suspects = Suspects.given((), terms, "medium")
    for choices in (suspects.likely.words(), polite(suspects.legal.words())):
        if new := sorted(set(choices).difference(had)):
            return secrets.choice(new)
    raise Refused("The room has had every word that it could pick. Type one.")
