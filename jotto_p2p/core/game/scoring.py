"""The answer that a guess is due."""

from collections import Counter, defaultdict
from functools import lru_cache
from itertools import count as numbers
from typing import NamedTuple

from jotto_p2p.core.grammar import listed


class Score(NamedTuple):
    """An answer. `placed` counts from 1, and is None unless the placement rule applies."""

    count: int  # type: ignore[assignment]  # The game's word for it; tuple.count isn't missed.
    placed: tuple[int, ...] | None = None
    solved: bool = False


# The bit for "e", for "ee" (a word's second e) and so on. Each is given out when first needed.
_BIT: defaultdict[str, int] = defaultdict(numbers().__next__)


@lru_cache(maxsize=1024)
def letter_bits(word: str) -> int:
    """One bit for each (letter, nth occurrence), so that an AND pairs letters off one to one."""
    bits = 0
    for letter in word:
        run = letter
        while bits & (bit := 1 << _BIT[run]):
            run += letter
        bits |= bit
    return bits


def score(guess: str, secret: str, placement: bool) -> Score:
    """Count the letters that the two share. With `placement`, an anagram is told its places."""
    count = (letter_bits(guess) & letter_bits(secret)).bit_count()
    if guess == secret:
        return Score(count, solved=True)
    if placement and count == len(guess):
        pairs = enumerate(zip(guess, secret, strict=False), 1)  # A cheat's may be longer.
        return Score(count, tuple(place for place, (a, b) in pairs if a == b))
    return Score(count)


def letters_that_count(guess: str, secret: str) -> list[bool]:
    """For each place in the guess, whether its letter is paired with one of the secret's."""
    return [guess.count(c, 0, end) <= secret.count(c) for end, c in enumerate(guess, 1)]


def can_rearrange(guess: str, placed: tuple[int, ...]) -> bool:
    """Whether some other order of the guess's letters agrees with it in exactly these places."""
    moved = Counter(letter for place, letter in enumerate(guess, 1) if place not in placed)
    return bool(moved) and 2 * max(moved.values()) <= moved.total()


def answer_in_words(guess: str, said: Score | None) -> str:
    """An answer as text. `guess` is as it is shown, in capitals."""
    if said is None:
        return "not answered"
    if said.solved:
        return "that's the word" if said.count == len(guess) else f"solved, yet {said.count}"
    if said.placed is None:
        return str(said.count)
    places = [f"{guess[place - 1 : place]} in place {place}" for place in said.placed]
    return f"{said.count}, with {listed(places) if places else 'none in place'}"
