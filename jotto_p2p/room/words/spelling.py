"""A spelling word: one that a person gave a room to solve. No dictionary judges the guesses."""

from itertools import combinations
from math import ceil
from typing import NamedTuple

from jotto_p2p.coach.kinds import LetterShown
from jotto_p2p.core.errors import Refused
from jotto_p2p.core.game.letters import Alphabet
from jotto_p2p.core.game.scoring import score
from jotto_p2p.core.game.terms import ALREADY_GUESSED, NOT_ONLY_LETTERS
from jotto_p2p.puzzles.puzzle import Puzzle
from jotto_p2p.room.limits import MOST_EXTRA

GAP = "_"
_MOST_GAPS = 2  # In a near miss.


class SpellingWord(NamedTuple):
    """The kind of puzzle in which any letters are a guess, and a hint shows one letter."""

    alphabet: Alphabet

    def new_guess(self, typed: str, puzzle: Puzzle) -> str:
        """The guess as it is kept. No accent is filled in."""
        guess = self.alphabet.spell(typed.strip())
        if not guess.isalpha():
            raise Refused(NOT_ONLY_LETTERS)
        if not set(guess) <= set(self.alphabet.letters):
            raise Refused("Use only the letters that are on the keys.")
        if len(guess) > len(puzzle.secret) + MOST_EXTRA:
            raise Refused(f"That is too long. The word has only {len(puzzle.secret)} letters.")
        if guess in puzzle.guesses:
            raise Refused(ALREADY_GUESSED)
        return guess

    def next_hint(self, puzzle: Puzzle) -> LetterShown | None:
        return next_hint(puzzle)

    def par(self, puzzle: Puzzle) -> None:
        return None


def too_many(guess: str, word: str) -> list[int]:
    """If the guess has the whole word in order, the places of its other letters, from 0.

    Of a doubled letter it is the second that is too many.
    """
    extra = []
    rest = word
    for place, letter in enumerate(guess):
        if rest.startswith(letter):
            rest = rest[1:]
        else:
            extra.append(place)
    return [] if rest else extra


def near_miss(guess: str, word: str) -> str | None:
    """The word with a gap for each letter that the guess lacks, if the guess was near.

    A near miss lacks at most two of the word's letters, has more than half, and has them in order.
    """
    if guess == word or score(guess, word, placement=False).count < len(word) - _MOST_GAPS:
        return None
    for gaps in range(_MOST_GAPS + 1):
        kept = len(word) - gaps
        choices = combinations(range(len(word)), kept) if 2 * kept > len(word) else ()
        found = [places for places in choices if _has_in_order(guess, word, places)]
        if found:  # Of a double letter, the one that the guess has in its place is shown.
            best = max(found, key=lambda places: sum(guess[p : p + 1] == word[p] for p in places))
            return "".join(c if place in best else GAP for place, c in enumerate(word))
    return None


def shown(puzzle: Puzzle) -> str:
    """The word with gaps for all that no near miss, anagram or hint has shown."""
    word = puzzle.secret
    places = {hint.place for _, hint in puzzle.hints if isinstance(hint, LetterShown)}
    for guess, said in puzzle.answers:
        places.update(said.placed or ())
        places.update(p for p, c in enumerate(near_miss(guess, word) or "", 1) if c != GAP)
    return "".join(c if place in places else GAP for place, c in enumerate(word, 1))


def next_hint(puzzle: Puzzle) -> LetterShown | None:
    """The first letter that isn't shown. Hints give half a word at most, and not its last gap."""
    so_far = shown(puzzle)
    if so_far.count(GAP) <= 1 or len(puzzle.hints) >= ceil(len(so_far) / 2):
        return None
    return LetterShown(so_far.index(GAP) + 1)


def _has_in_order(guess: str, word: str, places: tuple[int, ...]) -> bool:
    """Whether the guess has the word's letters at these places, with any others between them."""
    at = 0
    for place in places:
        at = guess.find(word[place], at) + 1
        if not at:
            return False
    return True
