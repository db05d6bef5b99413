import json

import pytest

from jotto_p2p.cli.main import main
from protocol import make_vectors

EXPECTED = json.loads((make_vectors.FOLDER / "expected.json").read_text())
PAIRS = json.loads((make_vectors.FOLDER / "pairs/expected.json").read_text())
EXIT_CODES = {"clean": 0, "forfeit": 1, "unfinished": 3, "invalid": 4}


@pytest.mark.parametrize("name", EXPECTED)
def test_vector_gets_its_verdict(name, capsys):
    path, expected = str(make_vectors.FOLDER / f"{name}.jsonl"), EXPECTED[name]
    assert main(["audit", path, "--json"]) == EXIT_CODES[expected["verdict"]]
    found = json.loads(capsys.readouterr().out)
    assert {key: found[key] for key in expected} == expected

    assert main(["audit", path]) == EXIT_CODES[expected["verdict"]]
    told = capsys.readouterr().out
    assert f"Verdict: {expected['verdict']}" in told
    assert told.replace("\n", "").isprintable()


@pytest.mark.parametrize("name", PAIRS)
def test_two_copies_get_their_verdict(name, capsys, monkeypatch):
    monkeypatch.chdir(make_vectors.FOLDER / "pairs" / name)
    assert main(["audit", "1.jsonl", "2.jsonl", "--json"]) == EXIT_CODES[PAIRS[name]["verdict"]]
    found = json.loads(capsys.readouterr().out)
    assert {key: found[key] for key in PAIRS[name]} == PAIRS[name]


def test_vectors_are_what_the_script_makes():
    paths = make_vectors.FOLDER.rglob("*.json*")
    on_disk = {p.relative_to(make_vectors.FOLDER).as_posix(): p.read_bytes() for p in paths}
    assert on_disk == make_vectors.files()
