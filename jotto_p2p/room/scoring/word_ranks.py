"""Ranking a room's people by the words that they have found."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from msgspec import Struct

from jotto_p2p.puzzles.puzzle import Puzzle

GUESSES_FOR_A_HINT = 3


class Tally(NamedTuple):
    """What one person's puzzles add up to."""

    found: int
    guesses: int  # At the words that were found.
    hints: int  # At the words that were found.
    other_hints: int

    def plus(self, other: "Tally") -> "Tally":
        return Tally(*(mine + theirs for mine, theirs in zip(self, other, strict=True)))

    @property
    def merit(self) -> tuple[int, int]:
        """The lowest is the best."""
        return -self.found, self.guesses + GUESSES_FOR_A_HINT * self.hints


class Solver(NamedTuple):
    name: str
    key: str
    tally: Tally


class WordStanding(Struct, frozen=True):
    rank: int | None  # None for someone who has found no word. Equal merits share one.
    name: str
    key: str
    tally: Tally


def tally_of(puzzles: Collection[Puzzle]) -> Tally:
    solved = [puzzle for puzzle in puzzles if puzzle.solved]
    return Tally(
        found=len(solved),
        guesses=sum(len(puzzle.guesses) for puzzle in solved),
        hints=sum(len(puzzle.hints) for puzzle in solved),
        other_hints=sum(len(puzzle.hints) for puzzle in puzzles if not puzzle.solved),
    )


def word_standings(solvers: Iterable[Solver]) -> list[WordStanding]:
    """A row for everyone, the leader first."""
    in_order = sorted(solvers, key=lambda each: (each.tally.merit, each.name.casefold()))
    ranks: dict[tuple[int, int], int] = {}
    rows = []
    for place, (name, key, tally) in enumerate(in_order, 1):
        rank = ranks.setdefault(tally.merit, place)
        rows.append(WordStanding(rank if tally.found else None, name, key, tally))
    return rows
