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
    verdict = verdict_of(referee)
    by_walkover = None
    if verdict.awaiting == (OTHER[seat],) and all(referee.side(s).commit for s in SEATS):
        by_walkover = seat
    elif seat in verdict.awaiting and referee.side(seat).found:
        by_walkover = OTHER[seat]
    if not (winner := verdict.winner or by_walkover):
        return "void", False
    return "won" if winner == seat else "lost", winner == by_walkover
