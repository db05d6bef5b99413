"""Bad input gets an error, a hint and the right exit code."""

import json
import socket

import pytest

from jotto_p2p import __version__
from jotto_p2p.cli.main import main
from protocol.scribe import Scribe
from tests.support.processes import LOOPBACK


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
