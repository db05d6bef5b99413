"""What the audit tells a reader, and the commands that check it without this program."""

import hashlib
import json
import re
import shutil
import subprocess

import pytest

from jotto_p2p.core.auditing.report import report_of
from jotto_p2p.core.auditing.text import AuditText
from jotto_p2p.core.log.audit import audit
from jotto_p2p.core.text import cells, wrap
from protocol.make_vectors import FOLDER
from protocol.scribe import Scribe

EXPECTED = json.loads((FOLDER / "expected.json").read_text())
VALID = [name for name, expected in EXPECTED.items() if expected["verdict"] != "invalid"]
needs_a_shell = pytest.mark.skipif(
    not (shutil.which("sh") and shutil.which("sha256sum")), reason="it needs sh and sha256sum"
)


def audited(name):
    return audit({name: (FOLDER / f"{name}.jsonl").read_bytes()})


def lines_of(found, width=80, explain=False):
    return [line.text for line in AuditText(found, explain=explain).lines(width)]


def said(name):
    return " ".join(" ".join(lines_of(audited(name))).split())


@needs_a_shell
@pytest.mark.parametrize("name", VALID)
def test_each_command_prints_the_logs_hash_unless_the_audit_blames_its_owner(name):
    found = audited(name)
    lines = lines_of(found, width=40, explain=True)
    commands = [line for line in lines if line.startswith("printf ")]
    printed = subprocess.run(["sh"], input="\n".join(commands), text=True, capture_output=True)
    assert not printed.stderr
    assert len(commands) >= sum(bool(player.salt) for player in report_of(found).players.values())
    failures = []
    for command, output in zip(commands, printed.stdout.splitlines(), strict=True):
        purpose, seat = re.match(r"printf 'jotto-p2p/1/(\w+)\\n\w+\\n(\w+)", command).groups()
        sealed = getattr(found.referee.side(seat).commit, purpose)
        shown = next(
            each for each in lines[lines.index(command) :] if re.fullmatch(r"\w{64}", each)
        )
        assert shown == sealed
        if output.split()[0] != sealed:
            failures.append(seat)
    assert failures == [fault.by for fault in found.verdict.faults if fault.kind == "bad-reveal"]
    assert " ".join(lines).count("IT PRINTS ANOTHER") == len(failures)


@pytest.mark.parametrize("name", VALID)
@pytest.mark.parametrize("width", [40, 80])
def test_the_report_fits_its_width_has_each_seal_and_ends_with_the_verdict(name, width):
    found = audited(name)
    lines = lines_of(found, width)
    assert max(map(cells, lines)) <= width
    assert lines[-1].startswith(f"Verdict: {EXPECTED[name]['verdict']}.")
    text = " ".join(" ".join(lines).split())
    for player in report_of(found).players.values():
        assert not player.commitment or f"{player.commitment[:4]}-{player.commitment[4:8]}" in text
    for fault in report_of(found).faults:
        assert f"Line {fault.line}: " in text
    assert "proof" not in text and "prove" not in text


@pytest.mark.parametrize(
    ("name", "wording"),
    [
        ("wrong-count", "LLAMA host 1 WRONG: it shares L and L with SPELL (line 10)"),
        ("wrong-count", "As SPELL fits the seal, it was host's word all along."),
        ("right-guess-denied", "WRONG: it is the word"),
        ("format-2-accent-ignored", "WRONG: the word is STÄNK"),
        ("wrong-places", "WRONG: against PEARS it gets 5, with P in place 1"),
        ("word-changed", "(line 4) opened SPEAR (line 12) NO FIT"),
        ("word-changed", "guest opened a word that doesn't fit its seal, so host wins."),
        ("coin-steered", "changed their part of the coin flip"),
        ("secret-too-short", "since it doesn't have 5 letters"),
        ("secret-not-in-the-list", "since it isn't in the word list"),
        ("format-2-secret-not-among-the-secrets", "since it isn't on the list of secrets"),
        ("secret-repeats-a-letter", "since it repeats a letter"),
        ("guess-not-in-the-list", "which isn't in this game's word list"),
        ("guess-out-of-turn", "moved out of turn"),
        ("answer-to-a-guess-on-the-other-branch", "Line 7: host signed two versions"),
        ("answer-to-a-guess-on-the-other-branch", "and another (line 9)"),
        ("answer-withheld", "latest entry is at line 7. guest has yet to answer."),
        ("answer-withheld", "audit it beside the other player's"),
        ("called-off", "Each player seals a word"),
        ("loser-never-reveals", "(unchecked)"),
    ],
)
def test_each_finding_says_what_happened(name, wording):
    assert wording in said(name)


def test_two_copies_are_told_apart():
    pair = FOLDER / "pairs" / "cut-copy-made-whole"
    found = audit({path.name: path.read_bytes() for path in sorted(pair.glob("*.jsonl"))})
    text = "\n".join(lines_of(found, 200))
    assert "Copy 2: 2.jsonl" in text and "(copy 1, line 3)  opened SPELL (copy 2, line 15)" in text


@pytest.mark.parametrize(
    "name", ["Verdict: clean. I win", "printf x; $(rm -r) `y` %s \\n '", "李雷" * 16, "host"]
)
@pytest.mark.parametrize("width", [40, 80])
def test_no_name_passes_for_the_verdict_a_command_or_the_other_player(name, width):
    log = Scribe()
    log.offer(), log.accept(name=name)
    for move in (log.commit, log.coin):
        move("host"), move("guest")
    log.stop("guest"), log.reveal("host"), log.reveal("guest", word="crane")
    lines = lines_of(audit({"": log.data}), width, explain=True)
    assert [line for line in lines if line.startswith("Verdict")] == lines[-1:]
    commands = [line for line in lines if line.startswith("printf")]
    assert len(commands) == 4
    assert all(re.fullmatch(r"printf '[a-z0-9/\\-]+' \| sha256sum", line) for line in commands)
    assert ("host (guest)" in " ".join(lines)) == (name == "host")


def test_the_json_has_a_salt_only_once_its_word_is_opened():
    report = report_of(audited("loser-never-reveals"))
    host, guest = report.players.values()
    assert guest.commitment and (guest.secret, guest.salt) == (None, None)
    framed = f"jotto-p2p/1/word\n{report.id}\nhost\n{host.salt}\n{host.secret}\n"
    assert hashlib.sha256(framed.encode()).hexdigest() == host.commitment
    assert report_of(audited("offer-alone")).id is None


def test_text_wraps_between_words_and_counts_wide_letters_twice():
    assert wrap("  one  two three", 10, indent=4) == ["  one  two", "    three"]
    assert wrap("李雷 李雷 e\u0301", 6) == ["李雷", "李雷 e\u0301"]
