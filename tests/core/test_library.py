"""The library, as a user's program meets it."""

import asyncio
import dataclasses
import gc
import json
import socket
import subprocess
import sys
import threading
from pathlib import Path
from types import SimpleNamespace

import msgspec
import pytest

import jotto_p2p as jotto
from jotto_p2p.cli.main import main
from jotto_p2p.core import library
from jotto_p2p.core.net.timeouts import Timeouts
from protocol.make_vectors import FOLDER
from tests.support.processes import LOOPBACK

EXAMPLES = Path(__file__).parents[2] / "docs" / "examples"


class First:
    def __init__(self, secret="spell", guess=lambda game: game.candidates[0]):
        self.secret, self.choose_guess, self.seen = secret, guess, []

    def choose_secret(self, game):
        self.seen.append(game)
        return self.secret

    def guess(self, game):
        self.seen.append(game)
        return self.choose_guess(game)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


def seats(host, guest, folder=None, **options):
    """The two tasks of one game. The host is listening by the time that the guest dials."""
    port = free_port()
    folders = (folder / "ana", folder / "bea") if folder else (None, None)
    hosting = jotto.host(
        host, name="ana", bind="127.0.0.1", port=port, folder=folders[0], **options
    )
    joining = jotto.join(f"127.0.0.1:{port}", guest, name="bea", folder=folders[1])
    return asyncio.create_task(hosting), asyncio.create_task(joining)


def example(name, *arguments):
    command = [sys.executable, EXAMPLES / name, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def test_the_score_ignores_capitals():
    assert jotto.score("LEMON", "melon") == (5, (2, 4, 5), False)
    assert jotto.score("lemon", "melon", placement=False).placed is None
    assert jotto.score("STÄNK", "stänk").solved
    with pytest.raises(jotto.JottoError, match="different lengths"):
        jotto.score("cat", "melon")


@pytest.mark.parametrize("name", ["wrong-count", "offer-alone", "first-player-wins"])
def test_a_report_has_what_the_command_prints(name, capsys):
    path = FOLDER / f"{name}.jsonl"
    main(["audit", str(path), "--json"])
    printed = json.loads(capsys.readouterr().out) | {"log": str(path)}
    assert msgspec.to_builtins(jotto.audit(path), enc_hook=str) == printed


def test_an_audit_takes_two_copies_and_names_what_it_cant_read(tmp_path):
    pair = FOLDER / "pairs" / "cut-copy-made-whole"
    assert jotto.audit(pair / "1.jsonl", str(pair / "2.jsonl")).verdict == "clean"
    with pytest.raises(jotto.InvalidLog, match="invalid at line 7") as caught:
        jotto.audit(FOLDER / "guess-edited.jsonl")
    assert caught.value.line == 7 and isinstance(caught.value, jotto.JottoError)
    with pytest.raises(jotto.JottoError, match="can't open"):
        jotto.audit(tmp_path)


async def test_two_players_play_and_the_history_has_their_game(capsys, home):
    ana, bea = First("crane"), First("ocean")
    reports = await asyncio.gather(*seats(ana, bea))
    assert capsys.readouterr() == ("", "")
    assert [jotto.audit(report.log) for report in reports] == reports
    assert [each.secret for each in reports[0].players.values()] == ["crane", "ocean"]
    last = bea.seen[-1]
    assert (last.seat, last.opponent, last.rules) == ("guest", "ana", jotto.CLASSIC)
    assert all(said == jotto.score(guess, "crane") for guess, said in last.answers)
    assert all(said == jotto.score(guess, "ocean") for guess, said in last.their_answers)
    assert "crane" in last.candidates and last.their_answers and len(last.words) > 10_000
    main(["history", "--json"])
    assert [game["id"] for game in json.loads(capsys.readouterr().out)] == [reports[0].id]
    assert not list(home.glob("open/*.json"))


async def test_a_player_is_handed_only_frozen_values():
    bea = First("ocean")
    await asyncio.gather(*seats(First("maple"), bea, words=["maple", "ocean", "cedar"]))
    with pytest.raises(dataclasses.FrozenInstanceError):
        bea.seen[0].seat = "host"
    reached, waiting = set(), list(bea.seen)
    while waiting:
        each = waiting.pop()
        if not isinstance(each, type):
            reached.add(type(each).__name__)
            waiting += gc.get_referents(each)
    values = {"tuple", "dict", "frozenset", "str", "int", "bool", "NoneType"}
    assert reached - values <= {"Game", "Rules", "Score", "WordList", "Alphabet"}


async def test_a_host_brings_its_own_rules_and_words_and_answers_are_given_truly():
    rules = jotto.Rules(length=3, distinct=False, placement=True, answers="hand", assist=False)
    words = (line for line in ["NÄR\n", "rän", "na\u0308r", "här", "longer", ""])
    bea = First("rän")
    report, _ = await asyncio.gather(*seats(First("NÄR"), bea, rules=rules, words=words))
    assert report.verdict == "clean" and bea.seen[0].words == ("här", "när", "rän")


async def test_twenty_games_go_on_while_other_players_think(tmp_path):
    all_done = threading.Event()
    slow = First(guess=lambda game: all_done.wait() and game.candidates[0])
    waiting = [task for _ in range(5) for task in await started(slow, slow)]
    quick = [task for _ in range(20) for task in await started(First(), First("ocean"))]
    reports = await asyncio.gather(*quick)
    all_done.set()
    reports += await asyncio.gather(*waiting)
    assert {jotto.audit(report.log).verdict for report in reports} == {"clean"}
    assert len({report.id for report in reports}) == 25


async def started(host, guest):
    tasks = seats(host, guest)
    await asyncio.sleep(0)  # The host takes its port, so that the next gets another.
    return tasks


def fails(game):
    raise KeyError("mine")


@pytest.mark.parametrize(
    ("guess", "error", "cause"),
    [
        (fails, KeyError, "mine"),
        (lambda game: next(iter(())), RuntimeError, "StopIteration"),
        (lambda game: "xqzzy", jotto.JottoError, "'xqzzy' can't be played.*dictionary"),
        (lambda game: "build", jotto.JottoError, "'build' can't be played.*already guessed"),
        (lambda game: None, jotto.JottoError, "None can't be played"),
    ],
)
async def test_a_player_that_fails_leaves_the_game_saved_and_the_port_free(
    tmp_path, player, guess, error, cause
):
    hosting, joining = seats(First("crane", guess), First("ocean"), tmp_path)
    with pytest.raises(error, match=cause):
        await hosting
    ana = player("ana", "resume", typed="ocean")
    assert (await joining).players["host"].secret == "crane"
    assert await asyncio.to_thread(ana.wait) == 0


async def test_a_cancelled_player_isnt_waited_for_and_its_game_can_be_resumed(tmp_path, player):
    asked, never = asyncio.Event(), threading.Event()
    loop = asyncio.get_running_loop()
    stuck = First("ocean", lambda game: (loop.call_soon_threadsafe(asked.set), never.wait()))
    hosting, joining = seats(First("crane"), stuck, tmp_path)
    await asked.wait()
    joining.cancel()
    await asyncio.wait([joining])
    player("bea", "resume", typed="crane")
    assert (await hosting).winner == "guest"


async def test_an_opponent_who_has_gone_is_given_up(tmp_path, monkeypatch):
    timeouts = SimpleNamespace(**vars(Timeouts()))
    monkeypatch.setattr(library, "USUAL", timeouts)

    def leave(game):
        timeouts.script_wait = 0
        raise KeyError

    hosting, joining = seats(First("crane", leave), First("ocean"), tmp_path)
    with pytest.raises(KeyError):
        await hosting
    with pytest.raises(jotto.JottoError, match="nothing came"):
        await joining


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"port": 70000}, "isn't a port"),
        ({"name": ""}, "a name has"),
        ({"rules": jotto.Rules(40, False, True, "auto", False)}, "length"),
        ({"words": "maple cedar"}, "not one string"),
        ({"words": ["cat"]}, "no word of 5 letters"),
        ({"words": ["maple", "can't"]}, "can't be in the list"),
        ({"words": ["maple", "слово"]}, "different scripts"),
        ({"folder": __file__}, "can't save"),
    ],
)
async def test_bad_input_names_its_cause(options, cause):
    with pytest.raises(jotto.JottoError, match=cause):
        await jotto.host(First(), **{"bind": "127.0.0.1", "port": 0} | options)


class Async(First):
    async def guess(self, game): ...


@pytest.mark.parametrize("player", [First, "127.0.0.1", Async()])
async def test_what_cant_play_is_refused_before_any_game(player, home):
    with pytest.raises(jotto.JottoError, match="player"):
        await jotto.host(player, bind="127.0.0.1", port=0)
    with pytest.raises(jotto.JottoError, match="player"):
        await jotto.join("127.0.0.1:1", player)
    assert not home.exists()


async def test_a_busy_port_and_a_malformed_address_are_named():
    with (
        socket.create_server(("127.0.0.1", 0)) as busy,
        pytest.raises(jotto.JottoError, match="use"),
    ):
        await jotto.host(First(), bind="127.0.0.1", port=busy.getsockname()[1])
    with pytest.raises(jotto.JottoError, match="isn't a whole IP address"):
        await jotto.join("192.168.1", First())


async def test_a_terminal_may_decline_or_resign(player):
    ana = player("ana", "host", *LOOPBACK, typed="no yes crane /resign")
    address = await asyncio.to_thread(ana.address)
    with pytest.raises(jotto.JottoError, match="declined"):
        await jotto.join(address, First())
    assert (await jotto.join(address, First())).ending == "resigned"


def test_importing_it_loads_no_feature_and_no_large_library():
    code = "import sys, jotto_p2p; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"prompt_toolkit", "numpy", "aiohttp", "zeroconf"} & set(loaded)
    assert {name.split(".")[1] for name in loaded if name.startswith("jotto_p2p.")} == {"core"}


def test_the_example_bot_beats_level_1_more_often_than_not(player):
    results = []
    for seed in range(3):
        seeded = f"import random, jotto_p2p.computer.player as p; p.SystemRandom = lambda: random.Random({seed})"  # noqa: E501
        ana = player("ana", "host", *LOOPBACK, "--open", "--bot", "1", typed="", prelude=seeded)
        results.append(example("bot.py", ana.address()))
    assert results.count("clean guest\n") >= 2


def test_the_example_match_has_100_games():
    assert (
        sum(int(word.strip(",")) for word in example("match.py", free_port()).split()[1::2]) == 100
    )


def test_the_example_audits_a_folder():
    assert example("audit_all.py", EXAMPLES).split() == (
        ["changed-word.jsonl", "forfeit", "clean.jsonl", "clean", "forfeit.jsonl", "forfeit"]
    )
