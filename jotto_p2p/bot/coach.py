"""Hints that reason from the answers as a player could. Nothing here is shown the secret.

An answer is a sum: of the guess's letters, so many are in the word. A letter is proved when a sum,
or the difference of two, can come out right in only one way.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from jotto_p2p.game.deduction import Candidates
from jotto_p2p.game.letters import Alphabet
from jotto_p2p.game.scoring import Score
from jotto_p2p.game.sheet import Sheet
from jotto_p2p.log.verdict import Turn
from jotto_p2p.text import counted, listed

Answers = Sequence[tuple[str, Score]]
Known = dict[str, bool]  # Whether each of some letters is in the word.
_Tile = tuple[str, int]  # A letter, and how many of its kind come before it in its word.
_LONGEST = 150


class Hunt(NamedTuple):
    """One player's column. With `last_guess`, its final turn could only tie the game."""

    name: str
    turns: Sequence[Turn]
    last_guess: bool = False


class _Proof(NamedTuple):
    guesses: list[str]
    text: str


def after_all(fitting: Candidates, answers: Answers) -> Candidates:
    for guess, said in answers:
        fitting = fitting.after(guess, said)
    return fitting


class Coach:
    def __init__(
        self, fitting: Candidates, answers: Answers, sheet: Sheet, alphabet: Alphabet
    ) -> None:
        self._fitting, self._answers, self._upper = fitting, answers, alphabet.upper
        certain = fitting.certain()
        self._wrong = sheet.contradicted(certain)
        # A proof builds only on marks that are right, so that a wrong one can't mislead it.
        self._marked = {c: certain[c] for c in sheet.marks if c in certain and c not in self._wrong}
        self._news = {c: is_in for c, is_in in certain.items() if c not in self._marked}

    def nudge(self) -> str:
        if self._wrong:
            return "One of your marks goes against the answers. Can you see which?"
        if proof := self._proof():
            again = listed(map(self._upper, proof.guesses))
            return f"Look again at {again}: there is a letter that you can be sure of."
        if len(self._fitting) == 1:
            return "Just one word fits. Try your likely letters in different orders."
        return (
            f"There are {len(self._fitting):,} words that fit. Guess one that tests letters "
            "you are unsure of, with none repeated."
        )

    def letter(self) -> str:
        if proof := self._proof():
            return proof.text
        if not self._news:
            more = " beyond those that you have marked" if self._marked else " yet"
            return f"The answers prove no letter{more}. Another hint gives a good guess."
        letter = max(self._news, key=lambda c: (c in self._wrong, self._news[c]))
        some = "every" if self._news[letter] else "no"
        return (
            f"Going by the word list, with {counted(len(self._fitting), 'word')} left: {some} word "
            f"that fits has {self._upper(letter)}, so {self._said({letter: self._news[letter]})}."
        )

    def _proof(self) -> _Proof | None:
        for guesses, facts, plus, minus, total in self._sums():
            known = {t: self._marked[t[0]] for t in plus | minus if self._settles(t)}
            total -= sum(is_in if t in plus else -is_in for t, is_in in known.items())
            plus, minus = plus - known.keys(), minus - known.keys()
            if total not in (len(plus), -len(minus)):
                continue
            ins, outs = (plus, minus) if total == len(plus) else (minus, plus)
            found = {c: False for c, nth in outs if not nth} | {c: True for c, _ in ins}
            found = {c: is_in for c, is_in in found.items() if self._news.get(c) == is_in}
            given = {c: is_in for (c, _), is_in in known.items()}
            so = f"As {self._said(given)}, it follows that" if given else "So"
            text = f"{facts}. {so} {self._said(found)}."
            if found and len(text) <= _LONGEST:
                return _Proof(guesses, text)
        return None

    def _sums(self) -> Iterator[tuple[list[str], str, set[_Tile], set[_Tile], int]]:
        """Simplest and latest first: the tiles of one set in the word, less those of another."""
        counts = [(guess, said.count) for guess, said in reversed(self._answers)]
        for guess, count in counts:
            yield [guess], f"{self._upper(guess)} got {count}", _tiles(guess), set(), count
        for (one, first), (other, second) in combinations(counts[:_LONGEST], 2):
            plus, minus = _tiles(one) - _tiles(other), _tiles(other) - _tiles(one)
            facts = f"{self._upper(one)} got {first} and {self._upper(other)} {second}"
            if plus and len(plus) < len(one):
                swapped = (self._listed(c for c, _ in tiles) for tiles in (plus, minus))
                facts += ", and they differ only in {} against {}".format(*swapped)
            yield [other, one], facts, plus, minus, first - second

    def _settles(self, tile: _Tile) -> bool:
        """That a letter is in says nothing of a second one."""
        letter, nth = tile
        return letter in self._marked and not (nth and self._marked[letter])

    def _said(self, known: Known) -> str:
        sides = {side: [c for c in known if known[c] == (side == "in")] for side in ("in", "out")}
        return " and ".join(
            f"{self._listed(letters)} {'is' if len(letters) == 1 else 'are'} {side}"
            for side, letters in sides.items()
            if letters
        )

    def _listed(self, letters: Iterable[str]) -> str:
        return listed(sorted(map(self._upper, letters)))


def _tiles(word: str) -> set[_Tile]:
    return {(letter, word.count(letter, 0, place)) for place, letter in enumerate(word)}
