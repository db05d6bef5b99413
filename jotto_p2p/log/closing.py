"""What a game counts as in the record of a player who gave up waiting for its end.

No log can show who left, so this is that player's own record and no part of the verdict.
"""

from typing import Literal

from jotto_p2p.game.rules import OTHER, SEATS, Seat
from jotto_p2p.log.referee import Referee
from jotto_p2p.log.verdict import verdict_of

ClosedResult = Literal["won", "lost", "void"]


def closed_result(referee: Referee, seat: Seat) -> tuple[ClosedResult, bool]:
    """The result for `seat`, and whether it is a walkover. A winner by the verdict stands."""
    mine, theirs, by_walkover = referee.owed(seat), referee.owed(OTHER[seat]), None
    if theirs and not mine and all(referee.side(s).commit for s in SEATS):
        by_walkover = seat
    elif mine and referee.side(seat).found:
        by_walkover = OTHER[seat]
    by_verdict = verdict_of(referee).winner if referee.ending else None
    if not (winner := by_verdict or by_walkover):
        return "void", False
    return "won" if winner == seat else "lost", winner == by_walkover
