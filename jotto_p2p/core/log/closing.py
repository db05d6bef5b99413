"""The result that a player records when they close a game before its end.

Two peers can't prove which of them left. So the result rests on how the game stood, and it is that
player's own record, not part of the audit's verdict.
"""

from typing import Literal

from msgspec import Struct

from jotto_p2p.core.game.rules import OTHER, SEATS, Seat
from jotto_p2p.core.game.scoring import score
from jotto_p2p.core.log.entries import Answer, Stop
from jotto_p2p.core.log.referee import Referee
from jotto_p2p.core.log.verdict import verdict_of


class ClosedResult(Struct, frozen=True):
    """This is also what the file of a closed game holds."""

    result: Literal["won", "lost", "tied", "void"]
    walkover: bool = False  # Closing named a winner, where the audit names none.


VOID = ClosedResult("void")


def closed_result(
    referee: Referee, seat: Seat, *, own_word: str | None, saw_opponent_leave: bool
) -> ClosedResult:
    """The result for `seat`. The first rule that applies decides it."""
    losers: set[Seat] = set()
    # Until play stops or must stop, the audit has nothing to say. Every view asks for this result.
    if referee.ending or referee.forked or referee.owed(seat) is Stop:
        verdict = verdict_of(referee)
        if verdict.winner:
            return ClosedResult("won" if verdict.winner == seat else "lost")
        if verdict.played_clean:
            return ClosedResult("tied")
        losers = {fault.by for fault in verdict.faults}
    if own_word and _answered_wrongly(referee, seat, own_word):
        losers.add(seat)
    if not losers and referee.ending == "called-off":
        return VOID
    if not losers:
        losers = {each for each in SEATS if referee.side(each).stop == "resigned"}
    if not losers and _is_ahead(referee, seat) and (referee.ending or saw_opponent_leave):
        losers = {OTHER[seat]}

    if losers == {seat}:
        return ClosedResult("lost", walkover=True)
    if losers == {OTHER[seat]} and (own_word or not _has_unchecked_answers(referee, seat)):
        return ClosedResult("won", walkover=True)
    return VOID


def _answered_wrongly(referee: Referee, seat: Seat, own_word: str) -> bool:
    for judged in referee.chains[seat]:
        answer = judged.signed.entry
        if judged.asked and isinstance(answer, Answer):
            right = score(judged.asked, own_word, referee.rules.placement)
            if answer.score != right:
                return True
    return False


def _is_ahead(referee: Referee, seat: Seat) -> bool:
    """Whether the seat alone has found a word, and has no guess to answer."""
    mine = referee.side(seat)
    theirs = referee.side(OTHER[seat])
    return theirs.word_was_found and not mine.word_was_found and theirs.guesses <= mine.answers


def _has_unchecked_answers(referee: Referee, seat: Seat) -> bool:
    """Whether the seat gave answers by hand that nothing checks, its word being in a browser."""
    side = referee.side(seat)
    return referee.rules.answers == "hand" and side.answers > 0 and not side.secret
