"""The words that a secret could really be. The coach counts these, and never knows which."""

from functools import lru_cache
from typing import Literal

from msgspec import Struct

from jotto_p2p.computer import vocabulary
from jotto_p2p.computer.vocabulary import daily_words
from jotto_p2p.core import limits
from jotto_p2p.core.game.deduction import Answers, Candidates
from jotto_p2p.core.game.rules import Level, Rules
from jotto_p2p.core.game.scoring import Score
from jotto_p2p.core.game.terms import Terms
from jotto_p2p.core.game.words import WordList

WordSource = Level | Literal["daily", "person"]  # Who or what picked a secret.


class Suspects(Struct, frozen=True):
    """Advice goes by the likely words. A proof must hold for all the legal ones."""

    likely: Candidates
    legal: Candidates
    source: WordSource

    @staticmethod
    def given(answers: Answers, terms: Terms, source: WordSource) -> "Suspects":
        suspects = _at_start(terms.rules, terms.words, source)
        for guess, said in answers:
            suspects = suspects.after(guess, said)
        return suspects

    def after(self, guess: str, said: Score) -> "Suspects":
        return Suspects(self.likely.after(guess, said), self.legal.after(guess, said), self.source)

    @property
    def fitting(self) -> Candidates:
        """The words that advice goes by. The others count only once no likely one fits."""
        return self.likely or self.legal

    @property
    def unlikely(self) -> Candidates:
        return self.legal.without(self.likely)

    @property
    def others(self) -> int:
        """How many words fit that aren't likely."""
        return len(self.legal) - len(self.likely)


@lru_cache(maxsize=2 * limits.LISTS_KEPT)
def _at_start(rules: Rules, words: WordList, source: WordSource) -> Suspects:
    legal = Candidates.at_start(rules, words)
    if source == "daily":
        likely = daily_words()
    elif source == "person":
        likely = vocabulary.likely(legal.words(), words, vocabulary.FAMILIAR)
    else:
        likely = vocabulary.computers_secrets(legal.words(), words, source)
    return Suspects(legal.among(likely), legal, source)
