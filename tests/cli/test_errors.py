"""Bad input gets an error, a hint and the right exit code."""

import errno
import json
import socket
import subprocess
from pathlib import Path

import pytest

from jotto_p2p import __version__
from jotto_p2p.cli.main import main
from jotto_p2p.cli.menu.form import path_of
from protocol.scribe import Scribe
from tests.support.processes import COMMANDS, LOOPBACK, PATIENCE, command


@pytest.mark.parametrize(
    ("arguments", "code", "cause"),
    [
        ("frobnicate", 2, "invalid choice"),
        ("play --lenght 4", 2, "unknown arguments: --lenght"),
        ("play --length 13", 2, "can't have 13 letters"),
        ("play --name " + "x" * 33, 2, "1 to 32 characters"),
        ("play --words missing.txt", 2, "can't open missing.txt"),
        ("host --bind 127.0.0.1 --port 99999", 2, "isn't a port"),
        ("host --bind 127.0.0.1 --words /dev/null", 2, "is empty"),
        ("join 127.0.0.1:99999", 2, "isn't a port"),
        ("join 127.0.0.1:{closed}", 1, "refused"),
        ("resume", 1, "no unfinished game"),
        ("audit", 2, "there is no game"),
        ("audit missing.jsonl", 2, "can't open"),
        ("audit " + "x" * 300, 2, "no such game"),
        ("review " + "x" * 300, 2, "no such game"),
        ("join fe80::1", 2, "needs % and your own interface"),
        ("audit .", 2, "can't open"),
        ("audit /dev/null", 4, "empty"),
        (f"review {__file__}", 4, "invalid at line 1"),
        ("solve", 2, "required"),
        ("close", 1, "no unfinished game"),
        ("daily 2999-01-01", 2, "isn't out yet"),
        ("daily yesterday", 2, "isn't a date"),
        ("play --with Bea --level hard", 2, "not allowed with"),
        ("play --name bea --with Bea", 2, "both players are called"),
        ("words --letters none", 2, "--letters needs --words"),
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
    assert "clean. guest wins" in err


@pytest.mark.parametrize("name", ["", *COMMANDS])
def test_each_command_has_help(capsys, name):
    with pytest.raises(SystemExit, match="0"):
        main([*name.split(), "--help"])
    assert capsys.readouterr().out.startswith(f"usage: jotto {name}")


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


def test_an_audit_that_cant_be_written_has_no_verdicts_code(tmp_path):
    (log := tmp_path / "log").write_bytes(
        Scribe().started().turns("horse", "spell").revealed().data
    )
    with Path("/dev/full").open("w") as full:
        run = subprocess.run(
            command("audit", log), stdout=full, stderr=subprocess.PIPE, timeout=PATIENCE
        )
    assert run.returncode == 2 and b"No space" in run.stderr


@pytest.mark.parametrize("number", [errno.EPIPE, errno.EINVAL], ids=["posix", "windows"])
def test_a_closed_pipe_is_left_quietly(player, number):
    closed = f"def write(_): raise OSError({number}, '')\nsys.stdout.write = write"
    run = player("ana", "history", prelude=closed)
    assert (run.wait(), run.output) == (141, "")


def test_one_copy_of_a_call_off_is_only_one_players_word(tmp_path, capsys):
    (log := Scribe().seated()).stop("guest")
    for name in "ab":
        (tmp_path / name).write_bytes(log.data)
    for copies in ("a", "ab"):
        assert main(["audit", *(str(tmp_path / name) for name in copies)]) == 0
        assert ("one player's word" in capsys.readouterr().out) == (copies == "a")


def test_words_prints_the_list_and_tells_the_rest_apart(tmp_path, capsys):
    (words := tmp_path / "words").write_text("sueño\nárbol\n", "utf-8")
    assert main(["words", "--words", str(words), "--letters", "ñ"]) == 0
    out, err = capsys.readouterr()
    assert out == "arbol\nsueño\n" and "Took 2 words" in err


@pytest.mark.parametrize("typed", ["{0}/My\\ Words.txt", "'{0}/My Words.txt'", "{0}/My Words.txt"])
def test_a_path_that_was_dragged_into_the_form_is_found(tmp_path, typed):
    (tmp_path / "My Words.txt").touch()
    assert path_of(typed.format(tmp_path)) == str(tmp_path / "My Words.txt")
