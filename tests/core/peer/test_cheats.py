"""A dishonest peer against an honest one, from either seat."""

from pathlib import Path

import pytest

from jotto_p2p.core import limits
from jotto_p2p.core.control import actions
from jotto_p2p.core.control.parts import Stage
from jotto_p2p.core.control.views import LobbyPhase, Phase
from jotto_p2p.core.game.rules import SEATS
from jotto_p2p.core.log.audit import audit
from jotto_p2p.core.log.entries import Coin, Commit, Reveal, Stop, parse
from jotto_p2p.core.log.referee import Player
from jotto_p2p.core.net.link import Caller
from jotto_p2p.core.net.messages import Chat, Done, Have, Ready, Refusal, Rematch
from jotto_p2p.core.storage.saved import resumable
from jotto_p2p.display.news import news
from jotto_p2p.history.games import past_games
from protocol.scribe import Scribe
from tests.support.cheat import Cheat
from tests.support.table import Wire, feed
from tests.support.told import text_of


@pytest.fixture(params=SEATS)
def seated(request, table):
    return lambda word="pears", **rules: Cheat(table(**rules), request.param, word)


def assert_forfeits(cheat, kind):
    verdict = cheat.verdict()
    assert (verdict.kind, verdict.winner) == ("forfeit", cheat.victim.seat)
    assert kind in [fault.kind for fault in verdict.faults]
    assert cheat.victim.view.stage >= Stage.DECIDED


def assert_shut_out(cheat, message):
    """The line isn't logged, the link is dropped, and nobody is blamed."""
    log = Path(cheat.victim.game.saved.log)
    before = log.read_bytes()
    assert not feed(cheat.victim, cheat.wire, message)
    assert log.read_bytes() == before and cheat.verdict().kind == "unfinished"


@pytest.mark.parametrize(
    ("guess", "lie"),
    [
        ("horse", {"count": 2}),
        ("parse", {"placed": (3, 4, 5)}),
        ("pears", {"count": 4, "solved": False}),
    ],
    ids=["count", "positions", "denial"],
)
def test_a_lie_turns_a_win_into_a_forfeit(seated, guess, lie):
    cheat = seated().start()
    cheat.is_asked(guess, **lie)
    cheat.send("guess", "spell")
    assert cheat.verdict().winner != cheat.seat, "nothing credits a win whose word is unopened"
    cheat.send("reveal")
    assert_forfeits(cheat, "wrong-answer")


def test_changing_the_word(seated):
    cheat = seated().start()
    cheat.scribe.secrets[cheat.seat] = "spear"
    cheat.is_asked("pears")
    cheat.send("guess", "spell")
    cheat.send("reveal")
    assert_forfeits(cheat, "bad-reveal")


@pytest.mark.parametrize(("word", "distinct"), [("aeiou", False), ("pear", False), ("llama", True)])
def test_an_illegal_secret(seated, word, distinct):
    cheat = seated(word, distinct=distinct).start("crane")
    cheat.is_asked("horse")
    cheat.send("guess", "crane")
    cheat.send("reveal")
    assert_forfeits(cheat, "illegal-secret")


def test_copying_the_word_commitment(seated):
    cheat = seated()
    cheat.victim.act(actions.Choose("spell"))
    cheat.listen()
    cheat.send("commit", word=cheat.heard[Commit].word)
    cheat.victim.act(actions.Resign())
    cheat.listen()
    cheat.send("reveal", word="spell", salt=cheat.heard[Reveal].salt)
    assert_forfeits(cheat, "bad-reveal")


@pytest.mark.parametrize("copying", [False, True])
def test_steering_the_coin(seated, copying):
    cheat = seated()
    cheat.victim.act(actions.Choose("spell"))
    cheat.listen()
    assert Coin not in cheat.heard, "no share is shown before both have committed"
    cheat.send("commit", **{"coin": cheat.heard[Commit].coin} if copying else {})
    cheat.send("coin", share=cheat.heard[Coin].share)
    assert_forfeits(cheat, "bad-reveal")


def test_withholding_the_coin_gains_nothing(seated):
    cheat = seated()
    cheat.victim.act(actions.Choose("spell"))
    cheat.send("commit")
    verdict = cheat.verdict()
    assert (verdict.kind, verdict.winner, verdict.awaiting) == ("unfinished", None, (cheat.seat,))


@pytest.mark.parametrize("move", [("guess", "spell"), ("reveal",), ("commit",), ("coin",)], ids=str)
def test_moving_out_of_turn_or_revealing_early(seated, move):
    cheat = seated().start()
    cheat.send(*move)
    assert_forfeits(cheat, "illegal-move")


def test_a_guess_that_is_no_word_is_not_answered(seated):
    cheat = seated().start()
    cheat.is_asked("horse")
    cheat.send("guess", "aeiou")
    assert_forfeits(cheat, "illegal-move")
    assert len(cheat.verdict().turns) == 1


def test_impossible_answers_lose_though_the_cheat_walks_away(seated):
    cheat = seated().start()
    cheat.is_asked("horse")
    cheat.send("guess", "llama")
    cheat.is_asked("shore", count=0)
    assert Stop in cheat.heard
    assert_forfeits(cheat, "impossible-answers")


@pytest.mark.parametrize(
    ("mine", "theirs", "victim_wins"),
    [("pears", "horse", True), ("horse", "spell", False), ("pears", "spell", False)],
)
def test_never_revealing_wins_and_ties_nothing(seated, mine, theirs, victim_wins):
    cheat = seated().start()
    cheat.is_asked(mine)
    cheat.send("guess", theirs)
    feed(cheat.victim, cheat.wire, Done())
    verdict = cheat.verdict()
    assert (verdict.kind, verdict.awaiting) == ("unfinished", (cheat.seat,))
    assert verdict.winner == (cheat.victim.seat if victim_wins else None)
    assert resumable(cheat.victim.home)


def test_replaying_an_entry_from_another_game(seated):
    cheat, other = seated().start(), Scribe(seed=1)
    other.keys = cheat.scribe.keys
    other.started().stop(cheat.seat)
    assert_shut_out(cheat, other.signed[-1])


def test_forging_the_victims_resignation(seated):
    cheat = seated().start()
    cheat.scribe.stop(cheat.victim.seat, signer=cheat.seat)
    assert_shut_out(cheat, cheat.scribe.signed[-1])


def test_two_versions_of_a_move_are_refused_live_and_proven_by_both_copies(seated):
    cheat = seated().start()
    cheat.is_asked("horse")
    links = {"prev": cheat.scribe.heads[cheat.seat], "seen": cheat.scribe.heads[cheat.victim.seat]}
    cheat.send("guess", "llama")
    cheat.scribe.guess(cheat.seat, "spell", **links)
    assert_shut_out(cheat, cheat.scribe.signed[-1])
    copies = {"victim": Path(cheat.victim.game.saved.log).read_bytes(), "cheat": cheat.scribe.data}
    assert [(f.by, f.kind) for f in audit(copies).verdict.faults] == [(cheat.seat, "fork")]


def test_a_proven_cheat_cant_grow_the_log(seated):
    cheat = seated().start()
    cheat.send("guess", "spell")
    size = Path(cheat.victim.game.saved.log).stat().st_size
    for move in ["stop", "commit", "reveal", "reveal"]:
        cheat.send(move)
    assert Path(cheat.victim.game.saved.log).stat().st_size == size
    assert_forfeits(cheat, "illegal-move")


@pytest.mark.parametrize(
    "message",
    [
        Have(1, 1),
        Ready(),
        b'{"type":"chat","text":"\\ud800"}',
        b'{"type":"hello"}',
        b"\xff",
        b"[" * 4000,
        b'{"type":"chat","text":"%s"}' % (b"x" * 501),
    ],
)
def test_nonsense_drops_the_link_and_the_game_goes_on(seated, message):
    cheat = seated().start()
    assert_shut_out(cheat, message)
    cheat.redial()
    cheat.is_asked("horse")
    assert cheat.verdict().turns[0].said.count == 3


def test_a_rematch_cant_be_forced_to_escape_a_game(seated):
    cheat = seated().start()
    feed(cheat.victim, cheat.wire, Rematch())
    cheat.scribe.offer()
    assert_shut_out(cheat, cheat.scribe.signed[-1])
    assert not cheat.victim.view.rematch_offers and cheat.victim.view.phase is Phase.MY_GUESS


def test_a_flood_of_hostile_chat_is_cleaned_and_cut_short(seated, monkeypatch):
    monkeypatch.setattr("time.monotonic", lambda: 0)
    cheat = seated().start()
    for _ in range(100):
        feed(cheat.victim, cheat.wire, Chat("\x1b[2J\u202ehi\x9b\nthere"))
    assert [said.text for said in cheat.victim.view.chat] == ["[2Jhithere"] * 2 * limits.CHAT_BURST


@pytest.mark.parametrize("weak", [False, True], ids=["someone else's key", "low-order key"])
def test_an_accept_under_a_key_that_isnt_the_guests_own(table, weak):
    host, log = table().host, Scribe().seated()
    key = "01" + "00" * 31 if weak else log.keys["host"].public
    host.attach(wire := Wire(Caller(Player("guest", key), None)))
    log.signed[0] = parse(wire.lines[0])
    log.accept(**{"key": key} if weak else {})
    line = (
        log.lines[-1].replace(log.signed[-1].sig.encode(), b"01" + b"00" * 63)
        if weak
        else log.lines[-1]
    )
    assert not feed(host, wire, line)
    assert host.view.phase is LobbyPhase.HOSTING and not host.home.logs()


def test_a_host_cant_flip_again_by_forgetting_the_game(table):
    cheat = Cheat(table(), "host")
    cheat.victim.act(actions.Choose("spell"))
    cheat.send("commit")
    assert Coin in cheat.heard
    feed(cheat.victim, cheat.wire, Refusal("unknown-game"))
    assert cheat.victim.view.id == cheat.scribe.id and cheat.verdict().awaiting == ("host",)


def test_a_move_cant_name_its_own_chain_as_seen(seated):
    cheat = seated().start()
    cheat.scribe.stop(cheat.seat, seen=cheat.scribe.heads[cheat.seat])
    assert_shut_out(cheat, cheat.scribe.signed[-1])


def test_an_entry_after_done_changes_nothing(seated):
    cheat = seated().start()
    cheat.is_asked("horse")
    cheat.send("guess", "spell"), cheat.send("reveal")
    feed(cheat.victim, cheat.wire, Done())
    cheat.send("guess", "aeiou")
    assert (cheat.verdict().kind, cheat.verdict().winner) == ("clean", cheat.seat)
    assert past_games(cheat.victim.home)[0].result == "lost"


@pytest.mark.parametrize("message", ["entry", Ready(), Done()], ids=str)
def test_nothing_of_the_game_may_come_before_have(seated, message):
    cheat = seated().start()
    cheat.dial(cheat.scribe.id)
    cheat.scribe.stop(cheat.seat)
    assert_shut_out(cheat, cheat.scribe.signed[-1] if message == "entry" else message)


@pytest.mark.parametrize("saw_the_coin", [False, True])
def test_a_call_off_with_the_coin_in_sight_is_pointed_out(seated, saw_the_coin):
    cheat = seated()
    before = cheat.scribe.heads[cheat.victim.seat]
    if saw_the_coin:
        cheat.victim.act(actions.Choose("spell"))
    cheat.send("commit", seen=before), cheat.send("stop", seen=before)
    assert cheat.verdict().ending == "called-off"
    assert ("their program could" in text_of(news(cheat.victim.view))) == saw_the_coin


def test_the_accept_must_have_the_name_that_the_host_agreed_to(table):
    host, log = table().host, Scribe().seated()
    host.attach(wire := Wire(Caller(Player("bob", log.keys["guest"].public), None)))
    log.signed[0] = parse(wire.lines[0])
    log.accept(name="eve")
    assert not feed(host, wire, log.signed[-1]) and not host.home.logs()


def test_a_guest_shows_the_name_in_the_offer_and_not_the_one_in_the_hello(table):
    cheat = Cheat(table(), "host", hello_name="someone else")
    assert cheat.victim.view.opponent.name == "host"


def test_a_hosts_offer_must_be_by_the_key_that_shook_hands(table):
    guest, log = table().guest, Scribe().seated()
    guest.attach(wire := Wire(Caller(Player("host", "ab" * 32), None)))
    assert not feed(guest, wire, log.signed[0]) and not wire.lines
