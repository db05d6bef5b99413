import json

import pytest

from jotto_p2p.cli.main import main
from protocol import make_vectors

EXPECTED = json.loads((make_vectors.FOLDER / "expected.json").read_text())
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


def test_vectors_are_what_the_script_makes():
    on_disk = {path.name: path.read_bytes() for path in make_vectors.FOLDER.iterdir()}
    assert on_disk == make_vectors.files()
