import errno
import os
from pathlib import Path

import pytest

from jotto_p2p.core.log.audit import audit
from jotto_p2p.core.storage.home import Home
from jotto_p2p.core.storage.private import Private, Setup
from jotto_p2p.core.storage.saved import SavedGame, resumable
from jotto_p2p.history import listing
from jotto_p2p.history.cache import cached
from jotto_p2p.history.games import open_games, past_games, scores
from jotto_p2p.history.listing import menu_row
from protocol.scribe import Scribe


@pytest.fixture
def warnings():
    return []


@pytest.fixture
def mine(home, warnings):
    (mine := Home(home, warnings.append)).prepare()
    return mine


def save(home, log, seat="host"):
    saved = SavedGame.create(home, audit({"": log.data}).referee, Private(1, seat, Setup()))
    saved.close()
    return saved


def won(seed=0):
    return Scribe(seed).started().turns("pears", "horse").revealed()


def test_scores_go_by_key_and_count_each_game_once(mine, warnings):
    me, rival, namesake = (Scribe(seed).keys["host"] for seed in "abc")

    def play(number, opponent, name, guesses, seats=("host",)):
        log = Scribe(number)
        log.keys = {"host": me, "guest": opponent}
        log.offer(date=f"2026-01-0{number}T00:00:00Z")
        log.accept(name=name)
        for move in (log.commit, log.coin):
            move("host"), move("guest")
        if guesses:
            log.turns(*guesses.split()).revealed()
        for seat in seats:
            (mine.games / f"{number}-{seat}.jsonl").write_bytes(log.data)

    play(1, rival, "Old name", "pears horse")
    play(2, rival, "Bea", "horse spell")
    play(3, rival, "Bea", "pears spell")
    play(4, rival, "Bea", "")
    play(5, namesake, "\x1b[2J\u202eCy", "pears horse")
    play(6, me, "Me", "pears horse", seats=("host", "guest"))
    (mine.games / "empty.jsonl").touch()
    (mine.games / "folder.jsonl").mkdir()

    for _ in ("computed", "cached"):
        games = past_games(mine)
        assert [game.result for game in games[1:]] == ["won", "unfinished", "tied", "lost", "won"]
        assert {player.name: tally for player, tally in scores(games).items()} == {
            "[2JCy": {"won": 1},
            "Bea": {"won": 1, "lost": 1, "tied": 1},
        }
        assert len(warnings) == 2 and "empty.jsonl" in min(warnings)


@pytest.mark.parametrize("cut", ["host", "guest"])
def test_of_two_copies_the_fuller_stands(mine, cut):
    for seat in ("host", "guest"):
        os.utime(save(mine, Scribe().started() if seat == cut else won(), seat).log, (0, 0))
    assert [game.verdict for game in past_games(mine)] == ["clean"]


def test_no_games_is_an_empty_list_and_makes_no_folder(home):
    assert past_games(Home(home, print)) == open_games(Home(home, print)) == []
    assert not home.exists()


def test_a_game_says_how_it_stood(mine):
    log = Scribe().started().turns("horse", "moist", "pears")
    save(mine, log)
    (game,) = past_games(mine)
    assert (game.awaiting, game.found) == (("guest",), ("host",))
    assert (game.guesses, game.own_word, game.their_word) == (2, None, None)
    log.turn("guest", "llama"), log.revealed()
    game.log.write_bytes(log.data)
    (game,) = past_games(mine)
    assert (game.awaiting, game.own_word, game.their_word) == ((), "spell", "pears")


def test_closing_doesnt_change_a_game_that_had_ended(mine):
    save(mine, Scribe().started().turns("pears", "spell").revealed()).mark_closed()
    assert [(game.result, game.closed) for game in past_games(mine)] == [("tied", False)]


def test_open_games_are_the_latest_first_and_no_finished_log_is_looked_at(mine, monkeypatch):
    logs = [save(mine, Scribe(seed).started()).log for seed in range(3)]
    logs[2].write_bytes(b"damaged")
    for log, time in zip(logs, (2, 3, 1), strict=True):
        os.utime(log, (time, time))
    (mine.games / "finished-host.jsonl").write_bytes(won(9).data)
    listed, real = [], os.scandir
    monkeypatch.setattr(os, "scandir", lambda folder: listed.append(Path(folder)) or real(folder))
    mine.prepare()
    assert [game.log for game in open_games(mine)] == [logs[1], logs[0]]
    assert resumable(mine) == [logs[1], logs[0], logs[2]] and mine.games not in listed


SPOILS = {
    "empty": lambda _: b"",
    "cut": lambda data: data[:-20],
    "edited": lambda data: data.replace(b"spell", b"smell"),
    "junk": lambda _: b"\xc1" * 99,
}


@pytest.mark.parametrize("spoil", SPOILS)
def test_a_spoilt_cache_changes_nothing(mine, spoil):
    save(mine, won())
    games, cache = past_games(mine), mine.folder / "cache" / "history"
    cache.write_bytes(spoilt := SPOILS[spoil](cache.read_bytes()))
    assert past_games(mine) == games and cache.read_bytes() != spoilt


def test_a_log_that_changes_but_keeps_its_size_and_time_is_read_again(mine):
    log = save(mine, won()).log
    before, (first,) = log.stat(), past_games(mine)
    log.write_bytes(won(1).data)
    os.utime(log, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert log.stat().st_size == before.st_size and past_games(mine)[0].id != first.id


def test_a_log_with_a_damaged_signature_in_its_middle_is_not_scored(mine, warnings):
    game = won()
    signature = game.signed[6].sig.encode()
    damaged = signature[:-1] + (b"0" if signature.endswith(b"1") else b"1")
    save(mine, game).log.write_bytes(game.data.replace(signature, damaged))
    assert past_games(mine) == []
    assert "signature doesn't match" in warnings[0]


def test_a_renamed_log_has_the_seat_that_our_key_holds_now(mine):
    log = save(mine, game := won(), "guest").log
    assert past_games(mine)[0].seat == "guest"
    log = log.rename(log.with_name("best game.jsonl"))
    assert [(past.seat, past.log) for past in past_games(mine)] == [("host", log)]
    (mine.folder / "identity.key").write_text(game.seeds["guest"].hex())
    assert past_games(mine)[0].seat == "guest"


def test_a_folder_that_cant_be_written_still_lists(mine, monkeypatch, warnings):
    def read_only(*_, **__):
        raise OSError(errno.EROFS, "Read-only file system")

    (mine.games / "renamed.jsonl").write_bytes(won().data)
    monkeypatch.setattr(os, "open", read_only)
    assert [game.result for game in past_games(mine)] == ["won"] and not warnings


def test_a_value_is_computed_once_for_each_log_and_version(mine, monkeypatch):
    logs, computed = [save(mine, won(seed)).log for seed in range(2)], []

    def sizes(logs):
        return cached(mine, "sizes", int, logs, lambda log, data: computed.append(log) or len(data))

    sizes(logs[:1]), sizes(logs)
    assert sizes(logs) == {log: log.stat().st_size for log in logs} and computed == logs
    monkeypatch.setattr("jotto_p2p.history.cache.__version__", "later")
    sizes(logs)
    assert computed == logs * 2


@pytest.mark.parametrize(
    ("lines", "host", "guest"),
    [
        (["pears", "horse"], "You beat Bea", "You lost to Ana"),
        (["pears", "spell"], "You tied with Bea", "You tied with Ana"),
        (["/resign"], "You resigned to Bea", "You beat Ana (resigned)"),
        ([], "Unfinished, with Bea", "Unfinished, with Ana"),
    ],
)
def test_a_row_of_past_games_says_who_won(table, lines, host, guest):
    game = table().begin().play(*lines)
    rows = [menu_row(*past_games(game.home(seat)))[0][11:] for seat in ("host", "guest")]
    assert rows == [host, guest]


def test_the_list_of_past_games_says_how_an_unfinished_one_stands(table):
    game = table().begin().play("horse")
    (past,) = past_games(game.home("host"))
    assert listing.menu_row(past)[1] == "their move"
