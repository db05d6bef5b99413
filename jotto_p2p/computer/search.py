"""Looking ahead: of the few guesses that tell the most, the one that finds a secret soonest.

The search widens until its effort is spent. Effort is counted in work and never in seconds, so
every machine makes the same move.
"""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from itertools import islice
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from jotto_p2p.computer.ranking import BONUS, Indexes, Ranker, counts, crowding
from jotto_p2p.core.game.scoring import Score, score

Group = tuple[int, ...]  # Candidates that no answer so far tells apart.

WIDTHS = (1, 2, 3, 6)  # How many guesses are searched to the end at each step.
_SHORTLIST = 24  # Enough to fill the widest search once guesses that split alike are merged.
_POOL = 3000  # Only about this many of the best guesses are tried at all.
_MOST_TALLY_BYTES = 32_000_000
_FAIR_PRICE = 1.003  # The rise in the mean that a better worst case is worth.
_NEVER = 10**9


class Plan(NamedTuple):
    """A guess, and what follows each answer where the search has settled that."""

    guess: str
    then: dict[Score, "Plan"]


class Effort(NamedTuple):
    cells: int  # Pairs of words that may be scored to rank the guesses.
    steps: int  # One is about a ranking of a small group.
    reach: int  # The most candidates that are worth searching.


class _Line(NamedTuple):
    """A guess, with the guesses that the group's secrets then take: in total, and at worst."""

    total: int
    worst: int
    guess: int


class _OutOfEffort(Exception):
    pass


def plan(ranker: Ranker, candidates: Indexes, guesses: Indexes, effort: Effort) -> Plan:
    if len(candidates) <= 2:
        return Plan(ranker.words[candidates[0]], {})
    ranked = ranker.best_first(candidates, guesses, effort.cells)
    tally_bytes = len(candidates) * ranker.groups * _POOL
    if len(candidates) > effort.reach or tally_bytes > _MOST_TALLY_BYTES:
        return Plan(ranker.words[ranked[0]], {})
    others = ranked[~np.isin(ranked, candidates)][: _POOL - len(candidates)]
    search = _Search(ranker, candidates, others, effort.steps)
    return search.widen() or Plan(ranker.words[ranked[0]], {})


class _Search:
    """The candidates come first in the pool, so a candidate has one number as secret and guess."""

    def __init__(self, ranker: Ranker, candidates: Indexes, others: Indexes, effort: int) -> None:
        pool = np.concatenate([candidates, others])
        self._words = [ranker.words[index] for index in pool]
        self._everyone = tuple(range(len(candidates)))
        self._length = ranker.length
        self._placement = ranker.placement
        table = counts(ranker.masks[:, candidates], ranker.masks[:, pool])
        self._counts = [column.tobytes() for column in table.T]
        # A byte for each (candidate, count, guess): a sum of rows is every guess's histogram.
        each_count = np.arange(ranker.groups, dtype=np.uint8)[:, None]
        self._tallies = (table[:, None] == each_count).view(np.uint8)
        self._crowding = crowding(np.arange(len(candidates) + 1)).astype(np.int32)
        self._numbers = np.arange(len(pool))
        self._shortlists: dict[Group, bytes] = {}
        self._lines: dict[tuple[Group, int], _Line] = {}
        self._width = 0
        self._effort = effort
        self._spent = 0

    def widen(self) -> Plan | None:
        """The widest search's plan. From a narrow one, only the first guess is worth keeping."""
        found = None
        with suppress(_OutOfEffort):
            for width in WIDTHS:
                self._width = width
                if self._spent > self._effort // 4:  # The next width would not finish.
                    return found
                self._lines.clear()
                line = self._best(self._everyone)
                found = Plan(self._words[line.guess], {})
            found = self._follow(self._everyone, _NEVER)
            if self._best(self._everyone, line.worst - 1).total <= line.total * _FAIR_PRICE:
                found = self._follow(self._everyone, line.worst - 1)
        return found

    def _follow(self, group: Group, within: int) -> Plan:
        guess = self._best(group, within).guess
        word = self._words[guess]
        below = _one_less(within)
        then = {
            score(word, self._words[part[0]], self._placement): self._follow(part, below)
            for part in self._split(group, guess)
        }
        return Plan(word, then)

    def _best(self, group: Group, within: int = _NEVER) -> _Line:
        """The best line found that takes no secret more than `within` guesses."""
        size = len(group)
        if size <= 2 or within < 2:
            return _Line(2 * size - 1 if size <= within else _NEVER, size, group[0])
        if within < _NEVER and (free := self._best(group)).worst <= within:
            return free
        if (line := self._lines.get((group, within))) is None:
            line = self._obvious(group, within) or self._searched(group, within)
            self._lines[group, within] = line
        return line

    def _obvious(self, group: Group, within: int) -> _Line | None:
        """A candidate that leaves at most one pair of the others together can't be bettered."""
        if (size := len(group)) > self._length + 2:
            return None
        answers_to = itemgetter(*group)
        pairs, guess = min([(size - len(set(answers_to(self._counts[g]))), g) for g in group])
        return (
            _Line(2 * size - 1 + pairs, 2 + pairs, guess)
            if pairs == 0 or (pairs == 1 and within > 2)
            else None
        )

    def _searched(self, group: Group, within: int) -> _Line:
        self._spent += 1 + len(group) // 32
        if self._spent > self._effort:
            raise _OutOfEffort
        size = len(group)
        below = _one_less(within)
        best = _Line(_NEVER, _NEVER, group[0])
        for guess in islice(self._promising(group), self._width):
            parts = sorted(self._split(group, guess), key=len, reverse=True)
            floors = [_fewest(len(part), self._length) for part in parts]
            total = size + sum(floors)
            worst = 0
            if total >= best.total and size <= 2 * self._length:
                break  # So small a group's floors are nearly exact, and later guesses rank lower.
            for part, floor in zip(parts, floors, strict=True):
                if total >= best.total:
                    break
                line = self._best(part, below)
                total += line.total - floor
                worst = max(worst, line.worst)
            else:
                best = min(best, _Line(total, worst + 1, guess))
        return best

    def _promising(self, group: Group) -> Iterator[int]:
        """The best guesses by entropy, less repeats of one split and those that split nothing."""
        if group not in self._shortlists:
            rows = np.array(group)
            sizes = self._tallies[rows].sum(
                axis=0, dtype=np.uint8 if len(rows) < 256 else np.uint16
            )
            cost = self._crowding.take(sizes).sum(axis=0, dtype=np.int32)
            cost[rows] -= BONUS
            keys = cost.astype(np.int64) << 16 | self._numbers  # Sorts by cost, then by number.
            keys.partition(min(_SHORTLIST, len(keys) - 1))
            self._shortlists[group] = np.sort(keys[:_SHORTLIST]).astype(np.uint16).tobytes()
        answers_to = itemgetter(*group)
        seen = set()
        for guess in memoryview(self._shortlists[group]).cast("H"):
            answers = answers_to(self._counts[guess])
            if guess in group or (answers not in seen and len(set(answers)) > 1):
                seen.add(answers)
                yield guess

    def _split(self, group: Group, guess: int) -> list[Group]:
        """The group by its answers to the guess, less the guess itself."""
        parts: defaultdict[int | Score, list[int]] = defaultdict(list)
        column = self._counts[guess]
        for secret in group:
            parts[column[secret]].append(secret)
        for secret in parts.pop(self._length, ()):
            if secret != guess:
                parts[score(self._words[guess], self._words[secret], self._placement)].append(
                    secret
                )
        return list(map(tuple, parts.values()))


def _one_less(within: int) -> int:
    return within - 1 if within < _NEVER else _NEVER


@cache
def _fewest(size: int, length: int) -> int:
    """A group's total if each guess could be the secret, and spread the rest over every count."""
    if size == 0:
        return 0
    return size + sum(_fewest((size - 1 + part) // length, length) for part in range(length))
