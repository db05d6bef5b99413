"""The specification and the schema say what the code does."""

import json
import re

import jsonschema
import pytest

from jotto_p2p.core import limits
from jotto_p2p.core.game.letters import LETTERS
from jotto_p2p.core.game.words import standard_list
from jotto_p2p.core.log.entries import parse
from jotto_p2p.wordfiles.limits import WORD_FILE_BYTES
from protocol import make_schema, make_vectors

SPEC = make_schema.PATH.with_name("SPEC.md").read_text("utf-8")


def test_the_schema_is_current():
    assert json.loads(make_schema.PATH.read_text()) == make_schema.schema()


def test_the_schema_admits_real_traffic_and_not_a_bad_line(table):
    validator = jsonschema.Draft202012Validator(make_schema.schema())
    game = table().begin().play("parse", "spell")
    game.type("host", "/say hi", "/rematch")
    for line in game.sent:
        validator.validate(json.loads(line))
    for name in ("format-2-cyrillic", "format-2-secrets-and-any-guess"):
        for line in (make_vectors.FOLDER / f"{name}.jsonl").read_bytes().splitlines():
            validator.validate(json.loads(line))
    bad = (make_vectors.FOLDER / "unknown-field.jsonl").read_bytes().splitlines()[6]
    assert not validator.is_valid(json.loads(bad))


def test_every_type_is_specified():
    for definition in make_schema.schema()["$defs"].values():
        for name in definition["properties"].get("type", {}).get("enum", []):
            assert re.search(f'[`"]{name}[`"]', SPEC), name


@pytest.mark.parametrize("length", limits.LENGTHS)
def test_the_published_word_lists_never_change(length):
    words = standard_list(length)
    assert f"| {length} | {len(words):,} | `{words.sha256}` |" in SPEC


def test_the_letters_are_the_codes():
    table = SPEC.partition("### Letters")[2].partition("###")[0]
    ranges = re.findall(r"U\+(\w{4})(?:–(\w{4}))?", table)
    listed = {chr(n) for a, b in ranges for n in range(int(a, 16), int(b or a, 16) + 1)}
    assert listed == set(re.findall(f"[{LETTERS}]", "".join(map(chr, range(0x10000)))))


def test_the_limits_are_the_codes():
    table = SPEC.partition("## 8. Limits")[2].partition("## 9")[0]
    assert [int(n.replace(",", "")) for n in re.findall(r"\| ([\d,]+) \w+ \|", table)] == [
        limits.OFFER_BYTES,
        limits.ENTRY_BYTES,
        limits.MESSAGE_BYTES,
        limits.LOG_BYTES,
        WORD_FILE_BYTES,
        limits.WORDS,
        limits.LETTERS,
        limits.GUESSES,
        limits.NAME_CHARACTERS,
        limits.CHAT_CHARACTERS,
        limits.CHAT_BURST,
        limits.HANDSHAKE_SECONDS,
        limits.HANDSHAKES,
        limits.HEARTBEAT_SECONDS,
        limits.SILENCE_SECONDS,
    ]


def test_the_worked_game_is_the_vector():
    lines = (make_vectors.FOLDER / "second-player-wins.jsonl").read_bytes().splitlines()
    assert lines[6].decode() in SPEC
    assert all(f"`{parse(line).hash[:8]}`" in SPEC for line in lines)
