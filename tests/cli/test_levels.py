"""A player's level, through the real program."""

import json
import os
import re

import pytest

from jotto_p2p.core.storage.home import Home
from jotto_p2p.history import games
from jotto_p2p.history.level_store import Ladder
from protocol.scribe import Scribe
from tests.support.terminal import F4

# The computer hides PEARS, and its first guess misses.
KNOWN_WORD = (
    "from jotto_p2p.computer.strategy import Strategy\n"
    "Strategy.secret = lambda _: 'pears'\n"
    "guess = Strategy.guess\n"
    "Strategy.guess = lambda own, answers, theirs: guess(own, answers) if answers else 'build'"
)
# Play doesn't wait for the history, and a script can finish a game before it has been read.
HISTORY_AT_ONCE = """
import asyncio
from jotto_p2p.history import earlier_games
async def at_once(work, *arguments):
    return work(*arguments)
earlier_games.asyncio = types.SimpleNamespace(**vars(asyncio) | {"to_thread": at_once})
"""
WIN = "zymic pears"
LOSS = "zymic /resign"


@pytest.fixture
def play(player):
    def run(typed, *arguments, code=0):
        prelude = KNOWN_WORD + HISTORY_AT_ONCE
        game = player("ana", *(arguments or ["play"]), typed=typed, prelude=prelude)
        assert game.wait() == code
        return game

    return run


def levels(player):
    run = player("ana", "stats", "--json", typed="")
    assert run.wait() == 0
    stats = json.loads(run.output)
    return stats["level"], stats["best_level"]


def test_wins_and_losses_move_the_level_and_another_plays_at_it(play, player):
    assert levels(player) == (5, None)
    run = play(f"{WIN} /another {WIN} /another {LOSS} /rematch {LOSS}", "play", "--distinct")
    run.expect(
        "(?s)where everyone starts.*against Level 5 computer.*You beat level 5 unaided, for the "
        "first time.*goes up to 6.*Type /another to play level 6.*against Level 6 computer"
        ".*can't repeat a letter.*goes up to 7.*Level 7 computer wins.*goes down to 6"
        ".*Level 7 computer wins.*stays at 6"
    )
    assert run.output.count("first time") == 2 and levels(player) == (6, 6)
    assert "/rematch" not in run.output
    again = play(WIN)
    again.expect(r"(?s)Your level is 6 of 9\..*goes up to 7")
    assert "first time" not in again.output
    stats = player("ana", "stats", "--plain", typed="")
    assert stats.wait() == 0 and "unaided is 6" in stats.output
    assert sorted(re.findall(r"Level \d: .*level (\d)\.", stats.output)) == list("66677")


@pytest.mark.parametrize(
    ("typed", "rules"), [("zymic /hint pears", []), (WIN, ["--assist"])], ids=["hint", "assist"]
)
def test_a_win_with_help_keeps_the_level_and_saves_the_occasion(play, player, typed, rules):
    run = play(typed, "play", "--level", "8", *rules)
    run.expect("stays at 5. To go higher, beat level 5 with no hints or assist")
    assert "first time" not in run.output and "Your level is" not in run.output
    assert levels(player) == (5, None)
    play(WIN, "play", "--level", "8").expect("You beat level 8 unaided, for the first time")


def test_level_9_gives_no_hints_and_beating_it_is_the_greatest_occasion(play):
    run = play("zymic /hint pears", "play", "--level", "9")
    run.expect("(?s)against Level 9 computer.*levels 1 to 8.*★ ★ ★.*at its very best.*goes up to 9")


def test_only_a_game_against_the_computer_that_has_a_result_counts(play, player):
    play(LOSS, "play", "--level", "3")
    play("zymic", "play", "--level", "8", code=3)
    play("spell pears /resign /another", "play", "--with", "Bea").expect("That is for the end of")
    assert levels(player) == (4, None)
    play("pears", "resume").expect("goes up to 9")


def test_f4_plays_the_level_that_it_names(terminal):
    screen = terminal("ana", "play", prelude=KNOWN_WORD)
    screen.expect("Your secret word")
    screen.type("zymic", "/resign", "yes")
    screen.expect("(?s)goes down to 4.*F4 play level 4")
    assert "rematch" not in screen.text
    screen.press(F4)
    screen.expect("against Level 4 computer")


def test_a_damaged_level_is_set_aside_and_worked_out_again(play, player):
    home = play(LOSS).home
    (home / "level.json").write_text("nine")
    run = player("ana", "stats", "--plain", typed="")
    assert run.wait() == 0 and "Your level is 4" in run.output
    assert (home / "level.json.set-aside-1").read_text() == "nine"


def test_the_start_screen_plays_your_level_in_two_keys(play, terminal):
    play(LOSS)
    screen = terminal("ana", prelude=KNOWN_WORD)
    screen.expect("Play the computer")
    screen.press("p")
    screen.expect("level 4, your level")
    screen.press("s")
    screen.expect("Your level is 4 of 9")
    screen.type("zymic")
    screen.expect("Your turn")
    screen.type("pears")
    screen.expect("(?s)You beat level 4 unaided.*goes up to 5")
    screen.type("/another", "crane")  # The word is typed ahead, and must stay hidden.
    screen.expect("(?s)Level 5 computer.*Your turn")
    assert "crane" not in screen.text.lower()


def test_an_earlier_releases_history_is_read_once_as_far_as_the_latest_game(home, monkeypatch):
    own = Home(home, print)
    own.prepare()

    def add(day, written, level):
        log = Scribe(written)
        if level:
            computer = own.of_local_player("computer", level)
            computer.prepare()
            log.keys["guest"] = computer.key
        log.started().turns("pears", "build").revealed()
        path = own.games / f"2026-01-{day:02}-{log.id[:12]}-host.jsonl"
        path.write_bytes(log.data)
        os.utime(path, (written, written))

    add(1, 9, "easy")  # As a copy of the folder might leave it.
    add(2, 1, "2"), add(2, 3, "6"), add(2, 2, "3"), add(3, 4, None)
    audited, audit = [], games.audit
    monkeypatch.setattr(games, "audit", lambda copies: audited.append(1) or audit(copies))
    assert (Ladder(own).level, len(audited)) == ("7", 1)
    add(4, 5, "easy")
    assert (Ladder(own).level, len(audited)) == ("7", 1)


def test_leaving_doesnt_wait_for_the_history_to_be_read(play, player):
    play(LOSS)
    endless = (
        "import itertools; from jotto_p2p.core.storage.home import Home; logs = Home.logs\n"
        "Home.logs = lambda home: print('reading', flush=True) or itertools.cycle(logs(home))"
    )
    run = player("ana", "play", prelude=endless)
    run.type("zymic")
    run.expect("reading")
    run.type("/quit")
    assert run.wait() == 3
