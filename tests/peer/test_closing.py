"""Giving up on an opponent who has walked away."""

import pytest

from jotto_p2p.errors import Refused
from jotto_p2p.net.timeouts import Timeouts
from jotto_p2p.peer.view import Phase
from jotto_p2p.storage.history import past_games
from jotto_p2p.storage.saved import resumable
from jotto_p2p.ui import narration
from tests.support.table import enter


@pytest.mark.parametrize(
    ("guesses", "stayer", "result", "walkover", "told"),
    [
        ("pears", "host", "won", True, "with a last guess to make"),
        ("horse", "host", "won", True, "with a guess to make"),
        ("pears", "guest", "lost", True, "to count as a loss"),
        ("horse", "guest", "void", False, "to count for nothing"),
    ],
)
def test_whoever_is_left_is_told_and_can_close(table, guesses, stayer, result, walkover, told):
    game = table().begin().play(*guesses.split())
    game.quit("guest" if stayer == "host" else "host")
    peer, log = game.peers[stayer], game.home(stayer).logs()[0].read_bytes()
    assert told in " ".join(narration.warnings(peer.view))
    enter(peer, "/close")
    (past,) = past_games(game.home(stayer))
    assert (past.result, past.walkover, past.verdict) == (result, walkover, "unfinished")
    assert past.log.read_bytes() == log and not resumable(game.home(stayer))


def test_an_opponent_who_is_here_and_thinking_cant_be_closed_on(table):
    game = table().begin().play("horse")
    for seat in game.peers:
        with pytest.raises(Refused, match="is away"):
            game.type(seat, "/close")


def test_a_last_guess_that_crosses_the_closing_opens_nothing(table):
    game = table(timeouts=Timeouts(stalled=0)).begin().play("pears")
    enter(game.guest, "horse")
    enter(game.host, "/close")
    game.settle().cut()
    assert game.connect().settle().host.view.phase is Phase.CLOSED
    assert not any(b"spell" in line for line in game.sent)
    assert not game.audit("host").referee.side("host").revealed
