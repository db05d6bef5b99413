"""Whole games between two honest peers, in memory."""

import re
from datetime import UTC, datetime
from pathlib import Path
from unittest import mock

import msgspec
import pytest
from msgspec.structs import replace

from jotto_p2p.core import limits
from jotto_p2p.core.control import actions
from jotto_p2p.core.control.parts import Stage
from jotto_p2p.core.control.views import Phase
from jotto_p2p.core.errors import Refused
from jotto_p2p.core.game.scoring import Score
from jotto_p2p.core.game.series_score import SeriesScore
from jotto_p2p.core.log.commitments import word_commitment
from jotto_p2p.display import results
from tests.support.table import choose, enter


def outcome(game):
    verdict = game.verdict()
    return verdict.kind, verdict.winner, verdict.ending


@pytest.mark.parametrize(
    ("guesses", "winner", "ending"),
    [
        ("pears horse", "host", "solved"),
        ("horse spell", "guest", "solved"),
        ("pears spell", None, "tie"),
    ],
)
def test_each_way_to_find_a_word(table, guesses, winner, ending):
    game = table().begin().play("moist", "llama", *guesses.split())
    assert outcome(game) == ("clean", winner, ending)
    assert game.host.view.stage is game.guest.view.stage is Stage.CONFIRMED


def test_the_second_player_gets_a_last_guess_and_has_not_seen_the_word(table):
    game = table().begin().play("pears")
    assert game.guest.view.phase is Phase.LAST_GUESS
    files = [path for path in game.folders["guest"].rglob("*") if path.is_file()]
    files.append(Path(game.host.view.log))
    public = [
        repr(replace(game.guest.view, terms=None)).encode(),
        *game.sent,
        *(path.read_bytes() for path in files),
    ]
    assert not any(b"spell" in data for data in public)


def test_the_coin_falls_both_ways(table, tmp_path):
    game, firsts = table().connect().settle(), set()
    for _ in range(40):
        game.type("host", "spell")
        game.type("guest", "pears", "/resign", "/rematch")
        firsts.add(game.guest.view.board.first)
        game.type("host", "/rematch")
    assert firsts == {"host", "guest"}


@pytest.mark.parametrize(
    ("rules", "secrets", "guess", "said"),
    [
        ({}, "spell pears", "parse", Score(5, (1,))),
        ({"placement": False}, "spell pears", "parse", Score(5)),
        ({"distinct": True}, "crane pears", "sassy", Score(2)),
        ({"length": 2}, "no at", "ta", Score(2, ())),
        (
            {"length": 12},
            "relationship conversation",
            "conservation",
            Score(12, (1, 2, 3, 5, 6, 8, 9, 10, 11, 12)),
        ),
        ({"words": ["aaaab", "zzzzz", "abaaa"]}, "zzzzz aaaab", "abaaa", Score(5, (1, 3, 4))),
    ],
)
def test_each_variant(table, rules, secrets, guess, said):
    hosts, guests = secrets.split()
    game = table(**rules).begin(hosts, guests).play(guess, hosts)
    assert outcome(game) == ("clean", "guest", "solved")
    assert game.verdict().turns[0].said == said


def test_resigning_opens_both_words(table):
    game = table().begin().play("horse")
    game.type("host", "/resign")
    assert outcome(game) == ("clean", "guest", "resigned")
    assert game.host.view.theirs.word == "pears"


def test_resignations_that_cross_are_a_tie(table):
    game = table().begin()
    game.host.act(actions.Resign()), game.guest.act(actions.Resign())
    assert outcome(game.settle()) == ("clean", None, "tie")


def test_resigning_before_both_commit_calls_it_off_and_opens_nothing(table):
    game = table().connect().settle()
    game.type("host", "spell", "/resign")
    assert outcome(game) == ("clean", None, "called-off")
    assert not any(b"spell" in line for line in game.sent)


def test_the_guess_limit_ends_in_a_tie(table, monkeypatch):
    monkeypatch.setattr(limits, "GUESSES", 2)
    assert outcome(table().begin().play("horse", "horse", "llama", "llama")) == (
        "clean",
        None,
        "limit",
    )


def test_right_answers_by_hand_are_clean(table):
    game = (
        table(answers="hand")
        .begin()
        .play("parse", "p....", "llama", "2", "pears", "yes", "horse", "2")
    )
    assert outcome(game) == ("clean", "host", "solved")


def test_one_wrong_answer_by_hand_turns_a_win_into_a_forfeit(table):
    game = (
        table(answers="hand").begin().play("horse", "3", "llama", "1", "pears", "yes", "moist", "1")
    )
    assert outcome(game) == ("forfeit", "guest", "solved")
    assert [(fault.by, fault.kind) for fault in game.verdict().faults] == [("host", "wrong-answer")]


def test_answers_that_no_word_fits_end_the_game_at_once(table):
    game = table(answers="hand").begin().play("horse", "3", "llama", "2", "shore", "0")
    assert outcome(game) == ("forfeit", "host", "fault")
    assert game.host.view.stage is Stage.CONFIRMED


@pytest.mark.parametrize(
    ("seat", "typed"), [("host", "xqzzy"), ("host", "horse"), ("guest", "spell")]
)
def test_a_refused_repeated_or_untimely_word_costs_nothing(table, seat, typed):
    game = table().begin().play("horse", "llama")
    sent = len(game.sent)
    with pytest.raises(Refused):
        game.type(seat, typed)
    assert (len(game.sent), game.host.view.phase) == (sent, Phase.MY_GUESS)


@pytest.mark.parametrize("crossing", [False, True])
def test_a_rematch_is_a_new_game_with_a_new_log(table, crossing):
    game = table().begin().play("horse", "spell")
    old = game.host.view.id
    enter(game.guest, "/rematch")
    if not crossing:
        assert game.settle().host.view.phase is Phase.OVER
    game.type("host", "/rematch")
    assert game.host.view.id == game.guest.view.id != old
    assert game.host.view.phase is game.guest.view.phase is Phase.MY_WORD
    assert len(game.home("guest").logs()) == 2


@pytest.mark.parametrize("delivered", range(12))
def test_a_rematch_survives_a_drop_at_any_point(table, delivered):
    game = table().begin().play("horse", "spell")
    enter(game.host, "/rematch"), enter(game.guest, "/rematch")
    for _ in range(delivered):
        game.deliver("host") or game.deliver("guest")
    for _ in range(2):
        game.cut()
        game.connect().settle()
    assert game.host.view.phase is game.guest.view.phase is Phase.MY_WORD
    assert len(game.home("guest").logs()) == len(game.home("host").logs()) == 2


def test_chat_arrives_as_typed_and_stays_out_of_the_log(table):
    game = table().begin()
    game.type("guest", "/say gg <3 Tom & Jerry {0} 李雷")
    assert game.host.view.chat[-1].text == "gg <3 Tom & Jerry {0} 李雷"
    assert b"Jerry" not in Path(game.host.view.log).read_bytes()


def test_chat_is_bounded_in_length_and_rate(table, monkeypatch):
    monkeypatch.setattr("time.monotonic", lambda: 0)
    game = table().begin()
    with pytest.raises(Refused, match="message has at"):
        game.type("host", "/say " + "x" * 501)
    game.type("host", *["/say " + "😀" * 500] * limits.CHAT_BURST)
    with pytest.raises(Refused, match="That's too fast"):
        game.type("host", "/say one more")
    monkeypatch.setattr("time.monotonic", lambda: 1)
    game.type("host", "/say later")
    assert game.guest.view.chat[-1].text == "later"


def test_chat_from_just_before_a_loss_is_in_doubt(table, monkeypatch):
    game = table().begin()
    for now, line in ((1000, "/say long ago"), (2000, "/say hello?")):
        monkeypatch.setattr("time.monotonic", lambda now=now: now)
        enter(game.host, line)
    game.cut()
    assert [line.in_doubt for line in game.host.view.chat] == [False, True]


def test_a_run_of_rematches_keeps_its_score(table):
    game = table().begin().play("pears", "horse")
    for resigner in ("host", "guest"):
        game.type("host", "/rematch"), game.type("guest", "/rematch")
        game.type("host", "spell"), game.type("guest", "pears")
        game.type(resigner, "/resign")
    assert game.host.view.board.score == game.guest.view.board.score
    assert game.host.view.board.score == SeriesScore({"host": 2, "guest": 1}, rematches=2)


@pytest.mark.parametrize("quitter", ["host", "guest"])
@pytest.mark.parametrize("delivered", range(3))
def test_quitting_amid_a_rematch_leaves_no_game_that_the_other_never_had(table, quitter, delivered):
    game = table().begin().play("horse", "spell")
    game.type("guest", "/rematch")
    enter(game.host, "/rematch")
    for _ in range(delivered):
        game.deliver("guest")
    game.quit(quitter)
    assert len(game.home("host").logs()) == len(game.home("guest").logs()) == 1


def test_a_rematch_offers_the_list_under_the_very_name_it_had(table):
    game = table(["horse", "pears", "spell"])
    game.words = msgspec.structs.replace(game.words, name="x" * 31 + " ")
    game.restart("host")
    game.begin().play("horse")
    game.restart("host")
    game.connect().settle().play("spell")
    game.type("host", "/rematch"), game.type("guest", "/rematch")
    assert game.guest.view.phase is Phase.MY_WORD


@pytest.mark.parametrize("year", [1970, 3001])
def test_a_hosts_wrong_clock_stops_no_game(table, year):
    with mock.patch("jotto_p2p.core.peer.host.datetime") as clock:
        clock.now.return_value = datetime(year, 1, 1, tzinfo=UTC)
        assert outcome(table().begin().play("horse", "spell"))[0] == "clean"


def test_a_game_in_other_letters_with_a_list_of_secrets(table):
    game = table(["stank", "stänk", "öknar"], secrets=["stänk", "öknar"]).connect().settle()
    with pytest.raises(Refused, match="this game's list"):
        game.type("guest", "stank")
    choose(game.host, "oknar"), choose(game.guest, "STÄNK")
    game.settle().type("host", "+ä")
    assert game.play("stank", "öknar").verdict().turns[0].said == Score(4)
    assert game.host.view.sheet.marks == {"ä": "circled"}


def test_a_player_who_keeps_their_own_word_seals_answers_and_opens(table):
    game, salt = table().connect().settle(), "5" * 64
    sealed = word_commitment(game.guest.view.id, "guest", salt, "pears")
    with mock.patch("secrets.token_hex", return_value="0" * 64):
        game.guest.act(actions.Seal(sealed))
    choose(game.host, "spell")
    game.settle().restart("guest")
    game.connect().settle().type("host", "horse")
    game.type("guest", "3", "spell")
    assert game.guest.view.phase is Phase.MY_REVEAL
    assert not any(b"pears" in p.read_bytes() for p in game.folders["guest"].rglob("*.json*"))
    game.guest.act(actions.Open("pears", salt))
    assert outcome(game.settle()) == ("clean", "guest", "solved")


def test_every_salt_and_share_is_fresh(table):
    game, drawn = table().connect().settle(), []
    for _ in range(2):
        sealed = word_commitment(game.guest.view.id, "guest", "5" * 64, "pears")
        game.guest.act(actions.Seal(sealed))
        game.type("host", "spell", "/resign")
        game.guest.act(actions.Open("pears", "5" * 64))
        drawn.append(game.settle().guest.view.theirs.salt)
        game.type("host", "/rematch"), game.type("guest", "/rematch")
    drawn += re.findall(r'"share":"(\w+)"', b"".join(game.sent).decode())
    assert len(set(drawn)) == 6


@pytest.mark.parametrize(
    "action", [actions.Open("spell", "0" * 64), actions.Choose("crane")], ids=str
)
def test_a_word_cant_be_opened_or_changed_in_mid_game(table, action):
    game = table().begin()
    with pytest.raises(Refused):
        game.host.act(action)
    assert outcome(game.play("horse", "spell"))[0] == "clean"


def test_an_offer_of_a_rematch_doesnt_outlive_the_program_that_made_it(table):
    game = table().begin().play("horse")
    enter(game.guest, "spell")
    game.deliver("host"), game.deliver("guest"), game.deliver("guest")
    enter(game.guest, "/rematch")
    while game.deliver("host"):
        pass
    game.restart("guest")
    game.connect().settle().type("host", "/rematch")
    assert game.guest.view.rematch_offers == {"host"}


def test_a_player_who_called_a_guess_their_word_is_told_that_they_did(table):
    game = table(answers="hand").begin("horse", "light").play("ghost", "yes", "build", "0")
    (finding,) = results.outcome(game.guest.view).findings
    assert finding.startswith("You said that GHOST was the word, but the word is LIGHT")
