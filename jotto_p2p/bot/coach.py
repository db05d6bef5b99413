"""Hints that reason from the answers as a player could. Nothing here is shown the secret.

An answer is a sum: of the guess's letters, so many are in the word. A letter is proved when a sum,
or the difference of two, can come out right in only one way.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from jotto_p2p.game.deduction import Answers, Candidates, after_all
from jotto_p2p.game.letters import Alphabet
from jotto_p2p.game.sheet import Sheet
from jotto_p2p.peer.view import Turn
from jotto_p2p.text import listed

_Tile = tuple[str, int]  # A letter, and how many of its kind come before it in its word.
_LONGEST = 150  # Characters in a hint.
_RECENT = 20  # Answers that are tried in twos and threes.


class Hunt(NamedTuple):
    """One player's column. With `last_guess`, its final turn could only tie the game."""

    name: str
    turns: Sequence[Turn]
    last_guess: bool = False


class Coach:
    def __init__(
        self, everything: Candidates, answers: Answers, sheet: Sheet, alphabet: Alphabet
    ) -> None:
        self._everything, self._upper = everything, alphabet.upper
        self._latest = answers[::-1][:_RECENT]
        self._fitting = after_all(everything, answers)
        certain = self._fitting.certain()
        self._wrong = sheet.contradicted(certain)
        # A proof builds only on marks that are right, so that a wrong one can't mislead it.
        self._marked = {c: certain[c] for c in sheet.marks if c in certain and c not in self._wrong}
        self._news = {c: is_in for c, is_in in certain.items() if c not in self._marked}

    def nudge(self) -> str:
        if self._wrong:
            return "One of your marks goes against the answers. Can you see which?"
        for used, _ in self._by_sums():
            again = listed(self._upper(guess) for guess, _ in used)
            return f"Look again at {again}: there is a letter that you can be sure of."
        if len(self._fitting) == 1:
            return "Just one word fits. Try your likely letters in different orders."
        return f"{len(self._fitting):,} words fit. Test letters that you are unsure of, each once."

    def letter(self) -> str:
        for _, proof in self._by_sums():
            return proof
        more = "beyond those that you have marked" if self._marked else "yet"
        nothing = f"The answers prove no letter {more}. Another hint gives a good guess."
        return next(self._by_the_list(), nothing)

    def _by_sums(self) -> Iterator[tuple[Answers, str]]:
        """Each proof, with the answers that it uses."""
        for used, facts, plus, minus, total in self._sums():
            marked = {(c, nth): self._marked[c] for c, nth in plus | minus if c in self._marked}
            # That a letter is in says nothing of a second one.
            known = {tile: is_in for tile, is_in in marked.items() if not (is_in and tile[1])}
            total -= sum(is_in if tile in plus else -is_in for tile, is_in in known.items())
            most, least = len(plus - known.keys()), -len(minus - known.keys())
            if total in (most, least):  # At either extreme, every unknown tile is forced.
                ins, outs = (plus, minus) if total == most else (minus, plus)
                found = {c: False for c, nth in outs if not nth} | {c: True for c, _ in ins}
                found = {c: is_in for c, is_in in found.items() if c in self._news}
                given = {tile[0]: is_in for tile, is_in in known.items() if is_in != (tile in ins)}
                so = f"You know that {self._said(given)}, so" if given else "So"
                if found and len(text := f"{facts}. {so} {self._said(found)}.") <= _LONGEST:
                    yield used, text

    def _sums(self) -> Iterator[tuple[Answers, str, set[_Tile], set[_Tile], int]]:
        """Simplest first: how many of one set of tiles are in the word, less those of another."""
        for guess, said in self._latest:
            yield [(guess, said)], self._got([(guess, said)]), _tiles(guess), set(), said.count
        for pair in combinations(self._latest, 2):
            (one, first), (other, second) = pair
            plus, minus = _tiles(one) - _tiles(other), _tiles(other) - _tiles(one)
            facts = self._got(pair)
            if 0 < len(plus) < len(one):
                swapped = (self._listed(c for c, _ in tiles) for tiles in (plus, minus))
                facts += ", and they differ only in {} against {}".format(*swapped)
            yield pair, facts, plus, minus, first.count - second.count

    def _by_the_list(self) -> Iterator[str]:
        """What sums can't show, with the fewest answers that are enough to check it."""
        tried = "".join(guess for guess, _ in self._latest)
        news = sorted(self._news, key=lambda c: (not self._news[c], -tried.count(c)))
        for few in (few for size in (1, 2, 3) for few in combinations(self._latest, size)):
            certain = after_all(self._everything, few).certain()
            for letter in (c for c in news if c in certain and c in tried):
                yield f"{self._got(few)}. {self._lacking(letter, 'that')}"
        for letter in news:
            yield self._lacking(letter, "all your answers")

    def _lacking(self, letter: str, what: str) -> str:
        is_in = self._news[letter]
        such = f"{'without' if is_in else 'with'} {self._upper(letter)}"
        return f"No possible secret {such} fits {what}, so {self._said({letter: is_in})}."

    def _got(self, answers: Answers) -> str:
        return listed(f"{self._upper(guess)} got {said.count}" for guess, said in answers)

    def _said(self, known: dict[str, bool]) -> str:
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
