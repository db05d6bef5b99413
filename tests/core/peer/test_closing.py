"""Closing a game between two real peers."""

import pytest

from jotto_p2p.core.control.link_state import LinkState
from jotto_p2p.core.control.views import Phase
from jotto_p2p.core.net.messages import Have, Refusal
from jotto_p2p.core.storage.saved import resumable
from jotto_p2p.display.news import warnings
from jotto_p2p.history.games import past_games
from tests.support.cheat import Cheat
from tests.support.table import enter, feed
from tests.support.told import text_of


def close(peer):
    """Returns the result, having checked that the history says what was announced."""
    announced = peer.view.if_closed[peer.seat]
    enter(peer, "/close")
    (past,) = past_games(peer.home)
    assert (past.result, past.walkover) == (announced.result, announced.walkover)
    return past.result


def test_resigning_while_the_opponent_is_away_and_closing_loses(table):
    game = table().begin().play("horse")
    game.cut()
    game.type("host", "/resign")
    assert close(game.host) == "lost"


@pytest.mark.parametrize("count", ["0", "2"], ids=["impossible", "merely wrong"])
def test_a_wrong_answer_of_ones_own_loses(table, count):
    game = table(["horse", "pears", "spell", "chunk"], answers="hand").begin().play("horse")
    game.cut()
    game.type("guest", count)
    assert close(game.guest) == "lost"


def test_a_last_guess_that_was_never_sent_earns_nothing(table):
    game = table().begin().play("pears")
    game.cut()
    game.type("guest", "horse")
    assert (close(game.host), close(game.guest)) == ("won", "void")


def test_quitting_before_their_last_guess_earns_nothing(table):
    game = table().begin().play("pears")
    game.quit("host")
    game.start("host")
    assert close(game.host) == "void"


def test_having_seen_them_leave_outlasts_a_restart(table):
    game = table().begin().play("pears")
    game.quit("guest")
    game.restart("host")
    assert close(game.host) == "won"


def test_a_player_whose_own_program_was_asleep_didnt_see_them_leave(table):
    host = table().begin().play("pears").host
    host.detach(host.connection.wire, was_asleep=True)
    assert close(host) == "void"


def test_an_opponent_who_came_back_has_their_last_guess_again(table):
    game = table().begin().play("pears")
    game.cut()
    game.connect().settle().restart("host")
    assert close(game.host) == "void"


def test_a_host_who_no_longer_knows_the_game_wasnt_seen_to_leave(table):
    cheat = Cheat(table(), "host").start()
    cheat.is_asked("pears")
    guest = cheat.victim
    guest.hang_up()
    cheat.dial(cheat.scribe.id)
    feed(guest, cheat.wire, Refusal("unknown-game"))
    assert close(guest) == "void"


def test_a_liar_who_found_the_word_and_left_gets_no_win_in_our_record(table):
    cheat = Cheat(table(), "guest").start()
    cheat.is_asked("pears", count=4, solved=False)
    cheat.send("guess", "spell")
    assert close(cheat.victim) == "void"


def test_a_win_stands_when_our_word_cant_be_opened_for_want_of_ready(table):
    game = table()
    cheat = Cheat(game, "guest")
    cheat.start(first="guest")
    cheat.send("guess", "horse")
    enter(cheat.victim, "pears")
    cheat.listen()
    game.restart("host")
    cheat.victim = game.host
    cheat.dial(cheat.scribe.id)
    feed(game.host, cheat.wire, Have(1, 1))
    cheat.send("answer")
    cheat.send("reveal")
    assert not game.host.view.mine.word
    assert close(game.host) == "won"


def test_the_player_is_told_what_closing_would_count_as(table):
    game = table().begin().play("pears")
    game.quit("guest")
    left, advice = warnings(game.host.view)
    assert "is their move" in left.text
    assert "win" in advice.text


def test_a_connected_opponent_reads_that_we_left(table):
    game = table().begin()
    game.type("host", "/close")
    assert game.guest.view.link is LinkState.LEFT
    assert "The link to" not in text_of(warnings(game.guest.view))


def test_closing_keeps_the_log_and_leaves_nothing_to_resume(table):
    game = table().begin().play("horse")
    (log,) = game.home("host").logs()
    before = log.read_bytes()
    game.type("host", "/close")
    assert log.read_bytes() == before and not resumable(game.home("host"))


def test_a_last_guess_that_crosses_the_closing_opens_nothing(table):
    game = table().begin().play("pears")
    enter(game.guest, "horse")
    enter(game.host, "/close")
    game.settle().cut()
    assert game.connect().settle().host.view.phase is Phase.CLOSED
    assert not any(b"spell" in line for line in game.sent)


def test_a_crash_in_the_middle_of_closing_leaves_the_game_closed(table):
    game = table().begin()
    (private,) = game.folders["host"].glob("open/*.json")
    saved = private.read_bytes()
    game.type("host", "/close")
    private.write_bytes(saved)
    game.restart("host")
    assert game.host.view.phase is Phase.CLOSED and not private.exists()
