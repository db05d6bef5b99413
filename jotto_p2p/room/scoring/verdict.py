"""The rules that a room adds to the audit's verdict. They never apply to loose logs."""

from typing import Literal

from msgspec.structs import replace

from jotto_p2p.core.game.rules import OTHER, Seat
from jotto_p2p.core.game.scoring import score
from jotto_p2p.core.log.referee import Referee
from jotto_p2p.core.log.verdict import Verdict


def is_played_out(verdict: Verdict) -> bool:
    """Whether a player who had found the word resigned, owing only the last answer."""
    if verdict.ending != "resigned" or verdict.faults or len(verdict.turns) < 2:
        return False
    *_, found, last = verdict.turns
    return found.solved and last.said is None and verdict.stopped == (found.by,)


def sealed_finder(verdict: Verdict) -> Seat | None:
    """The one player who was told that they found the word, if their own word is still sealed.

    Such a game has no result until that word is opened, unless its owner is proven to be at fault.
    """
    finders = {turn.by for turn in verdict.turns if turn.solved}
    if len(finders) != 1 or not verdict.ending:
        return None
    (finder,) = finders
    at_fault = any(fault.by == finder for fault in verdict.faults)
    return finder if finder in verdict.owed and not at_fault else None


def in_a_room(referee: Referee, verdict: Verdict) -> Verdict:
    """The verdict by a room's rules. A finder's opened word gives any answer that they owed."""
    if not is_played_out(verdict):
        return replace(verdict, winner=None) if sealed_finder(verdict) else verdict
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
    """Who gets the points if the one word that is still sealed is never opened.

    That is its owner's opponent, unless they are at fault, have resigned, or lost the race.
    """
    if verdict.winner or verdict.ending in (None, "called-off") or len(verdict.owed) != 1:
        return None
    if sealed_finder(verdict):
        return None
    seat = OTHER[verdict.awaiting[0]]
    at_fault = any(fault.by == seat for fault in verdict.faults)
    return None if at_fault or seat in verdict.stopped else seat


Cause = Literal["time", "removed", "word-lost", "room-ended"]  # Why a room resigned for a player.
