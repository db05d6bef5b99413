"""Bad input gets an error, a hint and the right exit code. Past a limit, it gets them cheaply."""

import asyncio
import json
import socket

import pytest
from msgspec.structs import replace

from jotto_p2p import __version__, limits
from jotto_p2p.cli.main import main
from jotto_p2p.game.rules import CLASSIC
from jotto_p2p.log.entries import Custom
from jotto_p2p.log.keys import SigningKey
from jotto_p2p.net.addresses import parse_address
from jotto_p2p.net.dialling import dial
from jotto_p2p.net.handshake import Identity
from jotto_p2p.net.link import LinkDown
from jotto_p2p.net.listening import listen, serve
from jotto_p2p.peer.jobs import first_to_end
from protocol.scribe import Scribe
from tests.support.processes import LOOPBACK

CAPS = {"DATA": 300_000_000, "CPU": 10}


@pytest.mark.parametrize(
    ("arguments", "code", "cause"),
    [
        ("frobnicate", 2, "invalid choice"),
        ("play --lenght 4", 2, "unknown arguments: --lenght"),
        ("play --length 13", 2, "can't have 13 letters"),
        ("play --name " + "x" * 33, 2, "1 to 32 characters"),
        ("play --words missing.txt", 2, "can't open missing.txt"),
        ("host --bind 127.0.0.1 --port 99999", 2, "isn't a port"),
        ("host --bind 127.0.0.1 --words /dev/null", 2, "no word of 5 letters"),
        ("join 127.0.0.1:99999", 2, "isn't a port"),
        ("join 127.0.0.1:{closed}", 1, "refused"),
        ("resume", 1, "no unfinished game"),
        ("audit", 2, "there is no game"),
        ("audit missing.jsonl", 2, "can't open"),
        ("audit " + "x" * 300, 2, "can't open"),
        ("audit .", 2, "can't open"),
        ("audit /dev/null", 4, "empty"),
        (f"review {__file__}", 4, "invalid at line 1"),
        ("solve", 2, "required"),
        ("solve xqzzy", 2, "can't be a secret"),
    ],
)
def test_an_error_has_a_cause_and_a_hint(capsys, arguments, code, cause):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        assert main(arguments.format(closed=closed.getsockname()[1]).split()) == code
    error, hint = capsys.readouterr().err.splitlines()
    assert error.startswith("error: ") and cause in error and hint.startswith("hint: ")


def test_a_data_folder_that_cant_be_written_stops_before_the_game(home, capsys):
    home.touch()
    assert main(["host", *LOOPBACK]) == 1
    out, err = capsys.readouterr()
    assert not out and f"error: can't save to {home}" in err


def test_a_spoilt_copy_doesnt_hide_what_the_other_says(tmp_path, capsys):
    data = Scribe().started().turns("horse", "spell").revealed().data
    (good := tmp_path / "good").write_bytes(data)
    (bad := tmp_path / "bad").write_bytes(data.replace(b"horse", b"shore"))
    assert main(["audit", str(good), str(bad), "--json"]) == 4
    out, err = capsys.readouterr()
    assert (json.loads(out)["file"], json.loads(out)["line"]) == (str(bad), 7)
    assert "clean. guest (guest) wins" in err


@pytest.mark.parametrize(
    "command", ["", "play", "host", "join", "resume", "audit", "review", "history", "solve"]
)
def test_each_command_has_help(capsys, command):
    with pytest.raises(SystemExit, match="0"):
        main([*command.split(), "--help"])
    assert capsys.readouterr().out.startswith(f"usage: jotto {command}")


def test_version(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert __version__ in capsys.readouterr().out


def test_solve_prints_a_line_for_each_secret(tmp_path, capsys):
    (words := tmp_path / "words").write_text("PEARS\nspare\nllama\nhorse\n")
    assert main(["solve", "--all", "--distinct", "--words", str(words)]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert [line.split(",")[-1] for line in lines] == ["horse", "pears", "spare"]
    assert main(["solve", "Pears", "--distinct", "--words", str(words)]) == 0
    assert capsys.readouterr().out == lines[1] + "\n"


def long_words(count):
    return [f"{n:012}".translate(str.maketrans("0123456789", "abcdefghij")) for n in range(count)]


def custom_offer(count):
    log = Scribe(rules=replace(CLASSIC, length=12))
    log.offer(list=Custom("many", tuple(long_words(count))))
    return log.data


OVERSIZED = {
    "an endless log": ("audit", None, 4, "over 8 MB"),
    "a 3 MB line": ("audit", lambda: b"x" * 3_000_000, 4, "longer than any entry"),
    "nested brackets": ("audit", lambda: b'{"entry":' + b"[" * 1_000_000, 4, "line 1"),
    "the most words": ("audit", lambda: custom_offer(limits.WORDS), 3, "100,000 words"),
    "one word more": ("audit", lambda: custom_offer(limits.WORDS + 1), 4, "line 1"),
    "an endless word file": ("play --words", None, 2, "over 32 MB"),
    "too many words": (
        "play --length 12 --words",
        lambda: "\n".join(long_words(limits.WORDS + 1)).encode(),
        2,
        "more than 100,000",
    ),
}


@pytest.mark.parametrize("case", OVERSIZED)
def test_files_at_and_past_the_limits_under_a_cap(player, tmp_path, case):
    command, make, code, message = OVERSIZED[case]
    if make:
        (tmp_path / "big").write_bytes(make())
    run = player(
        "ana", *command.split(), tmp_path / "big" if make else "/dev/zero", typed="", caps=CAPS
    )
    assert run.wait() == code and message in run.output


async def test_a_seated_flood_under_a_cap_costs_only_the_link(player):
    host = player("ana", "host", *LOOPBACK, "--open", typed="spell pears", caps=CAPS)
    address = host.address()
    for flood in (b"x" * 3_000_000, b"[" * 10_000 + b"\n", b"\xff\xfe\n"):
        link = await dial(parse_address(address), Identity("Cy", SigningKey(bytes(32))), None)
        await link.receive()
        link._writer.write(flood)
        with pytest.raises(LinkDown):
            await link.receive()
        link.close()
    assert (player("bea", "join", address, typed="pears horse").wait(), host.wait()) == (0, 0)


async def test_a_host_that_floods_costs_a_capped_guest_only_an_error(player):
    async def flood(link):
        link._writer.write(b'{"entry":' + b"x" * 3_000_000)
        with pytest.raises(LinkDown):
            await link.receive()

    with listen("127.0.0.1", 0) as listener:
        guest = player("bea", "join", f"127.0.0.1:{listener.getsockname()[1]}", caps=CAPS)
        serving = serve(listener, Identity("Cy", SigningKey(bytes(32))), flood, print)
        await first_to_end(serving, asyncio.to_thread(guest.wait))
    assert guest.wait() == 1 and "longer than any may be" in guest.output


def test_a_missing_copy_is_not_replaced_by_our_own(home, capsys):
    (home / "games").mkdir(parents=True)
    (home / "games" / (name := "2026-12-30-0123456789ab-host.jsonl")).write_bytes(
        Scribe().seated().data
    )
    assert [main(["audit", log]) for log in ("0123", name, f"/nowhere/{name}")] == [3, 2, 2]


def test_the_latest_game_is_not_a_stray_file(home, capsys):
    (home / "games").mkdir(parents=True)
    (home / "games" / "a-game.jsonl").write_bytes(Scribe().seated().data)
    (home / "games" / "stray.jsonl").touch()
    assert main(["audit"]) == 3
    assert "stray.jsonl is left alone" in capsys.readouterr().err
