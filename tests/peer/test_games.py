"""Whole games between two honest peers, in memory."""

import pytest

from jotto_p2p import limits
from jotto_p2p.errors import Refused
from jotto_p2p.game.scoring import Score
from jotto_p2p.peer.events import Said, Want
from jotto_p2p.ui.line import obey
from jotto_p2p.ui.narration import status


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
    assert game.host.game.settled and game.guest.game.settled


def test_the_second_player_gets_a_last_guess_and_has_not_seen_the_word(table):
    game = table().begin().play("pears")
    assert status(game.guest) == "Last guess to tie"
    files = [path for path in game.folders["guest"].rglob("*") if path.is_file()]
    public = [*game.sent, *(path.read_bytes() for path in [*files, game.host.game.saved.log])]
    assert not any(b"spell" in data for data in public)


def test_the_coin_falls_both_ways(table, tmp_path):
    game, firsts = table().connect().settle(), set()
    for _ in range(40):
        game.type("host", "spell")
        game.type("guest", "pears", "/resign", "/rematch")
        firsts.add(game.guest.game.referee.first)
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
    assert game.host.game.referee.side("guest").secret == "pears"


def test_resignations_that_cross_are_a_tie(table):
    game = table().begin()
    game.host.game.resign(), game.guest.game.resign()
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
    assert game.host.game.settled


@pytest.mark.parametrize(
    ("seat", "typed"), [("host", "xqzzy"), ("host", "horse"), ("guest", "spell")]
)
def test_a_refused_repeated_or_untimely_word_costs_nothing(table, seat, typed):
    game = table().begin().play("horse", "llama")
    sent = len(game.sent)
    with pytest.raises(Refused):
        game.type(seat, typed)
    assert (len(game.sent), game.host.want) == (sent, Want.GUESS)


@pytest.mark.parametrize("crossing", [False, True])
def test_a_rematch_is_a_new_game_with_a_new_log(table, crossing):
    game = table().begin().play("horse", "spell")
    old = game.host.game.referee.id
    obey(game.guest, "/rematch")
    if not crossing:
        assert game.settle().host.want is Want.NOTHING
    game.type("host", "/rematch")
    assert game.host.game.referee.id == game.guest.game.referee.id != old
    assert game.host.want is game.guest.want is Want.SECRET
    assert len(game.home("guest").logs()) == 2


@pytest.mark.parametrize("delivered", range(8))
def test_a_rematch_survives_a_drop_at_any_point(table, delivered):
    game = table().begin().play("horse", "spell")
    obey(game.host, "/rematch"), obey(game.guest, "/rematch")
    for _ in range(delivered):
        game.deliver("host") or game.deliver("guest")
    for _ in range(2):
        game.cut()
        game.connect().settle()
    assert game.host.want is game.guest.want is Want.SECRET
    assert len(game.home("guest").logs()) == len(game.home("host").logs()) == 2


def test_chat_arrives_as_typed_and_stays_out_of_the_log(table):
    game = table().begin()
    game.type("guest", "/say gg <3 Tom & Jerry {0} 李雷")
    assert game.events["host"][-1] == Said("guest", "gg <3 Tom & Jerry {0} 李雷")
    assert b"Jerry" not in game.host.game.saved.log.read_bytes()


def test_chat_is_bounded_in_length_and_rate(table, monkeypatch):
    monkeypatch.setattr("time.monotonic", lambda: 0)
    game = table().begin()
    with pytest.raises(Refused, match="at most 500"):
        game.type("host", "/say " + "x" * 501)
    game.type("host", *["/say " + "😀" * 500] * limits.CHAT_BURST)
    with pytest.raises(Refused, match="too fast"):
        game.type("host", "/say one more")
    monkeypatch.setattr("time.monotonic", lambda: 1)
    game.type("host", "/say later")
    assert game.events["guest"][-1] == Said("host", "later")
