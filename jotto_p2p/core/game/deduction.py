"""What follows from the answers so far.

A set of words is one integer, with a bit for each word of the list. Narrowing ten thousand words
by an answer is then a few dozen ANDs and ORs, cheap enough to do after every move.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import compress, pairwise

from msgspec import Struct

from jotto_p2p.core import limits
from jotto_p2p.core.game.rules import Rules
from jotto_p2p.core.game.scoring import Score, score
from jotto_p2p.core.game.words import WordList

Answers = Sequence[tuple[str, Score]]


class _Index:
    def __init__(self, words: WordList) -> None:
        self.words = words.words
        self.everything = (1 << len(words)) - 1
        length = len(self.words[0])
        self.secrets = self.bits_of(words.secrets) if words.secrets else self.everything
        codes = {ord(letter): code for code, letter in enumerate(words.alphabet.letters)}
        text = "".join(reversed(self.words)).translate(codes).encode()  # A byte for each letter.
        columns = [text[place::length] for place in range(length)]
        self.at: dict[str, list[int]] = {}  # at[letter][place]: the words with the letter there
        self.has: dict[str, list[int]] = {}  # has[letter][n]: those with it n times or more
        for code, letter in enumerate(words.alphabet.letters):
            to_binary = b"0" * code + b"1" + b"0" * (255 - code)
            self.at[letter] = [int(column.translate(to_binary), 2) for column in columns]
            self.has[letter] = _in_at_least(self.at[letter], self.everything)

    def bits_of(self, words: Iterable[str]) -> int:
        chosen = set(words)
        return int("".join(["1" if word in chosen else "0" for word in reversed(self.words)]), 2)


def _in_at_least(sets: list[int], among: int) -> list[int]:
    """For each n from 0 to one more than there are sets: the words in n or more of the sets."""
    at_least = [among] + [0] * (len(sets) + 1)
    for seen, members in enumerate(sets, 1):
        for n in range(seen, 0, -1):
            at_least[n] |= at_least[n - 1] & members
    return at_least


_index = lru_cache(maxsize=limits.LISTS_KEPT)(_Index)


class Candidates(Struct, frozen=True):
    """The words that could still be the secret."""

    _index: _Index
    _placement: bool
    _bits: int

    @staticmethod
    def at_start(rules: Rules, words: WordList) -> "Candidates":
        index = _index(words)
        bits = index.secrets
        if rules.distinct:
            for has in index.has.values():
                bits &= ~has[2]
        return Candidates(index, rules.placement, bits)

    def __len__(self) -> int:
        return self._bits.bit_count()

    def __bool__(self) -> bool:
        return bool(self._bits)

    def words(self) -> list[str]:
        chosen = f"{self._bits:b}".encode()[::-1].replace(b"0", b"\0")
        return list(compress(self._index.words, chosen))

    def __contains__(self, word: str) -> bool:
        at = bisect_left(self._index.words, word)
        return self._index.words[at : at + 1] == (word,) and bool(self._bits >> at & 1)

    def among(self, words: Iterable[str]) -> "Candidates":
        return Candidates(self._index, self._placement, self._bits & self._index.bits_of(words))

    def without(self, others: "Candidates") -> "Candidates":
        return Candidates(self._index, self._placement, self._bits & ~others._bits)

    def having(self, letter: str) -> int:
        """How many have the letter."""
        return (self._bits & self._index.has[letter][1]).bit_count()

    def split(self, guess: str) -> Counter[Score]:
        """How many would give each answer to the guess."""
        sharing = self._sharing(guess)
        anagrams = Candidates(self._index, self._placement, sharing[len(guess)])
        sizes = Counter(score(guess, word, self._placement) for word in anagrams.words())
        for count in range(len(guess)):
            sizes[Score(count)] = (sharing[count] ^ sharing[count + 1]).bit_count()
        return +sizes

    def crowding(self, guess: str) -> int:
        """The sum of the squares of the sizes of the groups that the guess's count leaves."""
        return sum((a ^ b).bit_count() ** 2 for a, b in pairwise(self._sharing(guess)))

    def after(self, guess: str, said: Score) -> "Candidates":
        """The words for which `said` is the right answer to `guess`."""
        return Candidates(self._index, self._placement, self._fitting(guess, said))

    def certain(self) -> dict[str, bool]:
        """The letters that every candidate has (True) or that none has (False)."""
        having = {letter: self._bits & has[1] for letter, has in self._index.has.items()}
        return {
            letter: bool(bits)
            for letter, bits in having.items()
            if self and bits in (0, self._bits)
        }

    def _sharing(self, guess: str) -> list[int]:
        """For each count: the words that share at least so many letters with the guess."""
        has = self._index.has
        letters = [has[letter][guess.count(letter, 0, end)] for end, letter in enumerate(guess, 1)]
        return _in_at_least(letters, self._bits)

    def _fitting(self, guess: str, said: Score) -> int:
        full = said.count == len(guess)
        well_formed = (said.placed is not None) == (self._placement and full and not said.solved)
        if not well_formed or said.count > len(guess) or (said.solved and not full):
            return 0
        sharing = self._sharing(guess)
        bits = sharing[said.count] ^ sharing[said.count + 1]
        if not full:
            return bits

        in_place = [self._index.at[letter][place] for place, letter in enumerate(guess)]
        itself = _in_at_least(in_place, bits)[len(guess)]
        if said.solved:
            return itself
        if said.placed is not None:
            if list(said.placed) != sorted(set(said.placed) & set(range(1, len(guess) + 1))):
                return 0
            for place, words in enumerate(in_place, 1):
                bits &= words if place in said.placed else ~words
        return bits & ~itself


def after_all(fitting: Candidates, answers: Answers) -> Candidates:
    for guess, said in answers:
        fitting = fitting.after(guess, said)
    return fitting
