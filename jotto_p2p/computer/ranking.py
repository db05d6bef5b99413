"""How much each guess would tell, for many guesses and candidates at once."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Masks = NDArray[np.uint64]  # A row for every 64 bits, a column for every word.
Indexes = NDArray[np.intp]

_CHUNK_CELLS = 250_000  # Scored at a time: small enough to stay in the processor's cache.
_SAMPLE = 500
_FINALISTS = 300

# Costs are whole numbers, in 64ths of a bit, so that ties fall the same way on every machine.
_UNIT = 64
BONUS = _UNIT  # What it is worth that a guess could be the secret.


def masks_of(words: Sequence[str]) -> Masks:
    """A bit for each (letter, occurrence) as in scoring, but only for the pairs in use."""
    points = np.frombuffer("".join(words).encode("utf-32-le"), "<u4").reshape(len(words), -1)
    letters = _renumbered(np.sort(points).T)
    pairs = letters.copy()
    for place in range(1, len(pairs)):
        repeats = letters[place] == letters[place - 1]
        pairs[place, repeats] = pairs[place - 1, repeats] + letters.max() + 1
    bits = _renumbered(pairs)
    ones = np.uint64(1) << (bits & 63)
    rows = range(bits.max() // 64 + 1)
    return np.array([ones.sum(axis=0, where=bits >> 6 == row) for row in rows])


def _renumbered(values: NDArray[np.integer]) -> NDArray[np.uint16]:
    """Each value's place among the different values."""
    places = np.cumsum(np.bincount(values.ravel()) > 0) - 1
    return np.take(places.astype(np.uint16), values)


def counts(secrets: Masks, guesses: Masks) -> NDArray[np.uint8]:
    """The count that each secret (a row) gives to each guess (a column)."""
    table = np.zeros((secrets.shape[1], guesses.shape[1]), np.uint8)
    for secret_bits, guess_bits in zip(secrets, guesses, strict=True):
        table += np.bitwise_count(secret_bits[:, None] & guess_bits)
    return table


def crowding(sizes: NDArray[np.integer]) -> NDArray[np.int64]:
    """n log n for each group's size. Summed over a guess's groups, it falls as entropy rises."""
    bits: NDArray[np.float64] = np.log2(np.maximum(sizes, 1), dtype=np.float64) * sizes
    return np.rint(_UNIT * bits).astype(np.int64)


class Ranker:
    def __init__(self, words: Sequence[str], placement: bool) -> None:
        self.words = words
        self.length = len(words[0])
        self.placement = placement
        self.masks = masks_of(words)
        # The placement rule all but tells anagrams apart, so their group is no crowd.
        self.groups = self.length if placement else self.length + 1

    def best_first(self, candidates: Indexes, guesses: Indexes, cells: int) -> Indexes:
        """The guesses in order of entropy, with a bonus for one that could be the secret.

        Past `cells` pairs of words, they are first ranked on a sample of the candidates.
        """
        if len(candidates) * len(guesses) <= cells:
            return self._exactly(candidates, guesses)
        size = min(_SAMPLE, cells // len(guesses))
        sample = candidates[np.linspace(0, len(candidates) - 1, size, dtype=np.intp)]
        order = self._exactly(sample, guesses)
        finalists = min(_FINALISTS, cells // 2 // len(candidates))
        order[:finalists] = self._exactly(candidates, order[:finalists])
        return order

    def _exactly(self, candidates: Indexes, guesses: Indexes) -> Indexes:
        sizes = np.zeros((self.groups, len(guesses)), np.int32)
        guess_masks = self.masks[:, guesses]
        rows = min(255, _CHUNK_CELLS // len(guesses) + 8)  # Few enough for a byte to count.
        for start in range(0, len(candidates), rows):
            table = counts(self.masks[:, candidates[start : start + rows]], guess_masks)
            for count, size in enumerate(sizes):
                size += (table == count).view(np.uint8).sum(axis=0, dtype=np.uint8)
        cost = crowding(sizes).sum(axis=0) - BONUS * np.isin(guesses, candidates)
        return guesses[np.argsort(cost, kind="stable")]
