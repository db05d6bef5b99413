import pytest
from msgspec.structs import replace

from jotto_p2p.core import limits
from jotto_p2p.core.control import actions
from jotto_p2p.core.control.views import LobbyPhase, Phase
from jotto_p2p.core.errors import Invalid, JottoError
from jotto_p2p.core.game.rules import CLASSIC
from jotto_p2p.core.log.entries import Custom, sign
from jotto_p2p.core.log.referee import Player
from jotto_p2p.core.net.link import Caller
from jotto_p2p.core.net.messages import Refusal, from_line
from jotto_p2p.core.storage.private import Setup
from jotto_p2p.display.news import news
from tests.support.table import Wire, enter
from tests.support.told import text_of

STRANGER = Player("Bea", "ab" * 32)


def call(peer, game=None):
    peer.attach(wire := Wire(Caller(STRANGER, game)))
    return wire


def as_someone_new(game, seat, folder):
    game.kill(seat)
    game.cut()
    game.folders[seat] = folder
    game.start(seat)


def test_nothing_is_sent_until_the_host_says_yes(table):
    game = table(setup=Setup()).connect().settle()
    assert game.host.view.request.name == "Bea" and not game.sent
    game.type("host", "yes")
    assert game.guest.view.phase is Phase.MY_WORD


def test_a_declined_guest_is_told_and_the_next_in_line_is_asked(table):
    game = table(setup=Setup()).connect()
    call(game.host)
    with pytest.raises(JottoError, match="declined to seat"):
        game.type("host", "no")
    assert game.host.view.request.key == STRANGER.key


def test_those_who_wait_are_bounded_and_told_when_the_seat_goes(table):
    game = table(setup=Setup()).connect()
    others = [call(game.host) for _ in range(limits.HANDSHAKES)]
    assert game.wires["host"].closed and not any(wire.closed for wire in others)
    game.host.act(actions.Admit(True))
    assert {from_line(wire.lines[0]) for wire in others[1:]} == {Refusal("taken")}


def test_only_the_holder_of_the_key_gets_a_seat_back(table):
    game = table().begin()
    game.cut()
    assert from_line(call(game.host).lines[0]) == Refusal("taken")
    assert from_line(call(game.host, game.wanted_game).lines[0]) == Refusal("unknown-game")
    impostor = call(game.guest, game.wanted_game)
    assert impostor.closed and not impostor.lines
    assert "resume --address ADDRESS" in game.guest.view.link_problem.text
    assert game.connect().settle().play("horse", "spell").verdict().winner == "guest"


def test_a_guest_who_leaves_before_committing_frees_the_seat(table, tmp_path):
    game = table().connect().settle()
    game.type("host", "spell"), game.type("guest", "/say bye")
    old = game.host.view.id
    as_someone_new(game, "guest", tmp_path / "next")
    assert game.host.view.phase is LobbyPhase.HOSTING
    game.connect().settle().type("guest", "pears")
    assert game.host.view.id != old and game.host.view.board.first
    assert game.host.view.secret == "spell" and len(game.home("host").logs()) == 1
    assert "guest has carried" in text_of(news(game.host.view))
    assert not game.host.view.chat


def test_an_opponent_is_recognised_by_key(table, tmp_path):
    game = table().begin().play("horse", "spell")
    assert game.host.view.opponent.key_status == "new"
    game.restart("host"), game.restart("guest")
    game.connect().settle().type("guest", "/resign")
    assert game.host.view.opponent.key_status == game.guest.view.opponent.key_status == "known"
    game.restart("host")
    as_someone_new(game, "guest", tmp_path / "namesake")
    assert game.connect().settle().host.view.opponent.key_status == "changed"


def test_a_guest_whose_commit_was_lost_with_the_seat_is_not_left_waiting(table):
    game = table().connect().settle()
    game.guest.act(actions.Choose("pears"))
    game.cut()
    game.host.detach(call(game.host))  # Someone else is seated, and goes.
    game.connect().settle()
    assert not game.guest.game and not game.home("guest").logs()
    assert game.connect().settle().guest.view.phase is Phase.MY_WORD


def test_a_request_for_the_seat_doesnt_unmask_a_half_typed_secret(table):
    game = table(setup=Setup()).connect()
    assert not game.host.view.secret_is_next
    game.type("host", "yes")
    game.cut()
    call(game.host)
    assert game.host.view.request and game.host.view.secret_is_next


@pytest.mark.parametrize(
    "change",
    [
        {"list": Custom("few", ("horse",))},
        {"secrets": ("horse",), "version": 2},
        {"rules": replace(CLASSIC, assist=True)},
    ],
    ids=["words", "secrets", "rules"],
)
def test_a_rematch_cant_change_the_terms(table, change):
    game = table().begin().play("horse", "spell")
    game.type("guest", "/rematch")
    offer = sign(replace(game.audit("host").referee.offer, **change), game.home("host").key)
    with pytest.raises(Invalid, match="rematch has other"):
        game.guest.receive(game.wires["guest"], offer)


@pytest.mark.parametrize("offer", ["on its way", "lost"])
def test_a_stranger_cant_take_the_seat_amid_a_rematch(table, offer):
    game = table().begin().play("horse", "spell")
    game.type("guest", "/rematch")
    enter(game.host, "/rematch")
    if offer == "lost":
        game.cut()
    assert from_line(call(game.host).lines[0]) == Refusal("taken")


def test_a_word_carries_over_once_and_not_into_a_rematch(table, tmp_path):
    game = table().connect().settle()
    game.type("host", "spell")
    as_someone_new(game, "guest", tmp_path / "next")
    game.connect().settle().type("guest", "pears", "/resign", "/rematch")
    game.type("host", "/rematch")
    assert (game.host.view.phase, game.host.view.secret) == (Phase.MY_WORD, None)


def test_a_guest_who_quits_before_their_seal_has_arrived_can_still_resume(table):
    game = table().connect().settle()
    game.type("host", "spell")
    enter(game.guest, "pears")
    game.cut()
    game.connect().wires["guest"].lines.clear()
    game.quit("guest")
    game.start("guest")
    assert game.connect().settle().host.view.board.first
