"""The public part of a game: both columns of guesses, and the verdict."""

from msgspec import Struct
from msgspec.structs import replace

from jotto_p2p.core.control.outcome import Outcome, of_verdict
from jotto_p2p.core.control.parts import Column
from jotto_p2p.core.game.letters import Alphabet
from jotto_p2p.core.game.rules import SEATS, Seat
from jotto_p2p.core.game.series_score import SeriesScore
from jotto_p2p.core.log.verdict import Verdict as Verdict


class Board(Struct, frozen=True):
    """The public part of a game. A watcher may see all of it."""

    columns: dict[Seat, Column]  # From left to right.
    first: Seat | None  # Once the coin is flipped.
    verdict: Verdict | None  # Once play has stopped.
    score: SeriesScore

    @property
    def coached_name(self) -> str:
        """The name of the player who has the coach, if either has."""
        return next((column.name for column in self.columns.values() if column.has_coach), "")

    def outcome(self, alphabet: Alphabet) -> Outcome | None:
        """The verdict in words, once play has stopped."""
        return of_verdict(self.verdict, self.columns, alphabet) if self.verdict else None

    def by_name(self) -> "Board":
        """The board with the host on the left, and with nobody addressed as "you"."""
        columns = {seat: replace(self.columns[seat], is_you=False) for seat in SEATS}
        return replace(self, columns=columns)

    def as_judged(self) -> "Board":
        """The board with just the verdict's guesses and answers, once there is a verdict."""
        if not self.verdict:
            return self
        turns = self.verdict.turns
        columns = {
            seat: replace(column, turns=tuple(turn for turn in turns if turn.by == seat))
            for seat, column in self.columns.items()
        }
        return replace(self, columns=columns)
