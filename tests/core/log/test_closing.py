"""The table of results for a closed game, row by row."""

import pytest
from msgspec.structs import replace

from jotto_p2p.core.game.rules import CLASSIC, SEATS
from jotto_p2p.core.log.audit import audit
from jotto_p2p.core.log.closing import VOID, ClosedResult, closed_result
from protocol.scribe import Scribe

WON, LOST, TIED = ClosedResult("won"), ClosedResult("lost"), ClosedResult("tied")
WALKOVER, LOST_BY_WALKOVER = ClosedResult("won", True), ClosedResult("lost", True)


def after(log, *moves):
    for move in moves:
        name, *arguments = move.split()
        getattr(log, name)(*arguments)
    return log


def played(*guesses):
    """The host's word is SPELL and the guest's PEARS. The host goes first."""
    return Scribe().started().turns(*guesses)


def guest_lies(**rules):
    """The guest denies the host's right guess, and then finds the host's word."""
    log = Scribe(rules=replace(CLASSIC, **rules)).started()
    log.turn("host", "pears", count=4, solved=False)
    log.turn("guest", "spell")
    return log


def both_lie():
    log = played()
    log.turn("host", "horse", count=1)
    log.turn("guest", "horse", count=1)
    return log


def impossible():
    log = played("horse", "llama")
    log.turn("host", "shore", count=0)
    return log


def both_resign():
    log = played()
    seen = log.heads["host"]
    log.stop("host")
    log.stop("guest", seen=seen)
    return log


# The log, and its result for the host and for the guest, when each has seen the other leave.
GAMES = {
    "nobody has a word": (Scribe().seated(), VOID, VOID),
    "called off": (after(Scribe().seated(), "stop host"), VOID, VOID),
    "the coin is owed": (after(Scribe().committed(), "coin host"), VOID, VOID),
    "a guess is owed": (played("horse"), VOID, VOID),
    "an answer is owed": (after(played(), "guess host pears"), VOID, VOID),
    "the last guess is owed": (played("pears"), WALKOVER, VOID),
    "the last guess awaits its answer": (after(played("pears"), "guess guest horse"), VOID, VOID),
    "the last guess missed": (played("pears", "horse"), WALKOVER, VOID),
    "the winner's word is open": (after(played("pears", "horse"), "reveal host"), WON, LOST),
    "the second player found it": (after(played("horse", "spell"), "reveal host"), VOID, WALKOVER),
    "a tie with one word open": (after(played("pears", "spell"), "reveal host"), VOID, VOID),
    "a tie with both open": (played("pears", "spell").revealed(), TIED, TIED),
    "the guest resigned": (after(played(), "stop guest"), WALKOVER, LOST_BY_WALKOVER),
    "the finder resigned": (after(played("pears"), "stop host"), LOST_BY_WALKOVER, WALKOVER),
    "both resigned": (both_resign(), VOID, VOID),
    "impossible answers": (impossible(), WALKOVER, LOST_BY_WALKOVER),
    "a lie that only the liar can see": (
        after(guest_lies(), "reveal host"),
        VOID,
        LOST_BY_WALKOVER,
    ),
    "a liar whose opponent resigned": (
        after(both_lie(), "stop host"),
        LOST_BY_WALKOVER,
        LOST_BY_WALKOVER,
    ),
    "both are at fault": (after(both_lie(), "stop host", "reveal host"), LOST_BY_WALKOVER, VOID),
}


def result(log, seat, *, saw_opponent_leave=True, knows_own_word=True):
    word = log.secrets[seat] if knows_own_word else None
    referee = audit({"": log.data}).referee
    return closed_result(referee, seat, own_word=word, saw_opponent_leave=saw_opponent_leave)


@pytest.mark.parametrize("name", GAMES)
def test_a_closed_game_counts_as_it_stood(name):
    log, *expected = GAMES[name]
    assert [result(log, seat) for seat in SEATS] == expected


def test_an_opponent_who_wasnt_seen_to_leave_keeps_their_last_guess():
    assert result(played("pears"), "host", saw_opponent_leave=False) == VOID


def test_once_the_round_is_whole_nobody_need_be_seen_to_leave():
    assert result(played("horse", "spell"), "guest", saw_opponent_leave=False) == WALKOVER


def test_answers_by_hand_that_cant_be_checked_earn_no_win():
    assert result(guest_lies(answers="hand"), "guest", knows_own_word=False) == VOID
