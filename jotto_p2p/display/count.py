"""The counting that the sheet does for a player. `page/counting.js` is the page's copy.

It goes by the player's own answers alone, and marks nothing.

In an alphabet with accents, a letter typed without one may stand for any of its accented forms.
So what is typed is read as a list of *places*, each a string of the letters that it could be.
A whole word that Enter would send has only its own spelling.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from jotto_p2p.core.game.deduction import Answers
from jotto_p2p.core.game.letters import Alphabet, bare
from jotto_p2p.core.game.rules import Rules
from jotto_p2p.core.game.scoring import Score, score
from jotto_p2p.core.game.sheet import Mark

Reading = list[str]


class Clash(NamedTuple):
    """Why a row disagrees with the typed letters, or with the marks."""

    kind: Literal["exactly", "at-least", "at-most", "places", "itself", "circled", "crossed"]
    would: int  # What the row would get, or how many of its letters are circled or left.


class CountedRow(NamedTuple):
    lit: tuple[bool, ...]  # For each tile, whether a typed letter pairs off with it.
    clash: Clash | None


class Count(NamedTuple):
    """How some typed letters stand with each answer."""

    rows: list[CountedRow]
    word: Literal["unfinished", "disagrees", "agrees", "needs-accents"]

    @property
    def clashes(self) -> dict[int, Clash]:
        """The rows that disagree, by number."""
        return {number: row.clash for number, row in enumerate(self.rows, 1) if row.clash}


def count(
    typed: str, answers: Answers, rules: Rules, alphabet: Alphabet, is_a_word: bool = False
) -> Count | None:
    """How the typed letters fit each answer. None if there are no letters, or too many."""
    readings = [list(typed)] if is_a_word else list(_readings(typed, rules.length, alphabet))
    if not typed or not readings:
        return None
    rows = [
        CountedRow(_lit(readings, guess), _clash(typed, readings, guess, said, rules))
        for guess, said in answers
    ]
    if all(len(reading) < rules.length for reading in readings):
        return Count(rows, "unfinished")
    if any(row.clash for row in rows):
        return Count(rows, "disagrees")
    fits_as_typed = len(typed) == rules.length and all(
        score(guess, typed, rules.placement) == said for guess, said in answers
    )
    return Count(rows, "agrees" if fits_as_typed else "needs-accents")


def clash_with_marks(guess: str, said: Score, marks: Mapping[str, Mark]) -> Clash | None:
    """A circled letter counts once, since a circle doesn't say that the word has two."""
    circled = sum(marks.get(letter) == "circled" for letter in set(guess))
    left = sum(marks.get(letter) != "crossed" for letter in guess)
    if circled > said.count:
        return Clash("circled", circled)
    return Clash("crossed", left) if left < said.count else None


def _readings(typed: str, room: int, alphabet: Alphabet) -> Iterator[Reading]:
    """Each way to read what is typed in so many places. AE may be two letters, or Æ."""
    if not typed:
        yield []
        return
    if not room:
        return
    forms = [letter for letter in alphabet.letters if typed[0] in (letter, bare(letter))]
    for rest in _readings(typed[1:], room - 1, alphabet):
        yield ["".join(forms) or typed[0], *rest]
    for letter in alphabet.letters:
        spelling = bare(letter)
        if len(spelling) > 1 and spelling.startswith(typed[:2]):  # It may be half typed.
            yield from ([letter, *rest] for rest in _readings(typed[2:], room - 1, alphabet))


def _clash(
    typed: str, readings: list[Reading], guess: str, said: Score, rules: Rules
) -> Clash | None:
    if any(_may_get(said, guess, reading, rules) for reading in readings):
        return None
    if typed == guess:
        return Clash("itself", len(guess))
    ranges = [_counts(reading, guess) for reading in readings]
    least = min(each[0] for each in ranges)
    most = max(each[-1] for each in ranges)
    if least <= said.count <= most:
        return Clash("itself" if said.placed is None else "places", said.count)
    if least == most:
        return Clash("exactly", least)
    return Clash("at-least", least) if least > said.count else Clash("at-most", most)


def _may_get(said: Score, guess: str, reading: Reading, rules: Rules) -> bool:
    if said.count == len(reading) == len(guess):
        return any(score(guess, w, rules.placement) == said for w in _anagrams(reading, guess))
    return said.count in _counts(reading, guess)


def _counts(reading: Reading, guess: str) -> range:
    """The counts that the guess could get, however the places and the empty ones are filled."""
    unpaired = Counter(guess)
    least = most = 0
    for place, times in _exact_first(reading):
        tiles = [unpaired[letter] for letter in place]
        least += min(times, *tiles)
        most += min(times, sum(tiles))
        if len(place) == 1:
            unpaired[place] -= min(times, unpaired[place])
    return range(least, most + len(guess) - len(reading) + 1)


def _exact_first(reading: Reading) -> list[tuple[str, int]]:
    """Each place and how often it comes. Those that can be only one letter pair off first."""
    return sorted(Counter(reading).items(), key=lambda each: len(each[0]))


def _anagrams(reading: Reading, letters: str) -> Iterator[str]:
    """The orders of these letters that the reading could be."""
    if not reading:
        yield ""
        return
    for letter in set(reading[0]) & set(letters):
        rest = letters.replace(letter, "", 1)
        yield from (letter + ending for ending in _anagrams(reading[1:], rest))


def _lit(readings: list[Reading], guess: str) -> tuple[bool, ...]:
    """The tiles that pair off, under the reading that lights most."""
    return max((_paired(reading, guess) for reading in readings), key=sum)


def _paired(reading: Reading, guess: str) -> tuple[bool, ...]:
    lit: set[int] = set()
    for place, times in _exact_first(reading):
        tiles = [at for c in place for at, tile in enumerate(guess) if tile == c and at not in lit]
        lit.update(tiles[:times])
    return tuple(at in lit for at in range(len(guess)))
