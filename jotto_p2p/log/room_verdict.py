"""The two rules that a room adds to the audit's verdict. They never apply to loose logs."""

from msgspec.structs import replace

from jotto_p2p.game.rules import OTHER, Seat
from jotto_p2p.game.scoring import score
from jotto_p2p.log.referee import Referee
from jotto_p2p.log.verdict import Verdict


def is_played_out(verdict: Verdict) -> bool:
    """Whether a player who had found the word resigned, owing only the last answer."""
    if verdict.ending != "resigned" or verdict.faults or len(verdict.turns) < 2:
        return False
    *_, found, last = verdict.turns
    return found.solved and last.said is None and verdict.stopped == (found.by,)


def played_out(referee: Referee, verdict: Verdict) -> Verdict:
    """The verdict if the finder's opened word gives the answer that they owed."""
    if not is_played_out(verdict):
        return verdict
    (finder,) = verdict.stopped
    word = referee.side(finder).secret
    if not word:
        return replace(verdict, winner=None, ending="solved", stopped=())
    *earlier, last = verdict.turns
    truth = score(last.guess, word, referee.rules.placement)
    return replace(
        verdict,
        winner=None if truth.solved else finder,
        ending="tie" if truth.solved else "solved",
        stopped=(),
        turns=(*earlier, replace(last, said=truth, truth=truth)),
    )


def winner_if_unopened(verdict: Verdict) -> Seat | None:
    """Whoever doesn't open their word loses, unless the opponent is at fault or has resigned."""
    if verdict.winner or verdict.ending in (None, "called-off") or len(verdict.owed) != 1:
        return None
    seat = OTHER[verdict.awaiting[0]]
    at_fault = any(fault.by == seat for fault in verdict.faults)
    return None if at_fault or seat in verdict.stopped else seat
