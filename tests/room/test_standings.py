"""`jotto standings`, on logs as a club would pool them."""

import csv
import json

import pytest

from jotto_p2p.cli.main import main
from jotto_p2p.room.marks.exports import standings_csv
from jotto_p2p.room.marks.workbook import Grades
from jotto_p2p.room.scoring.points import Standing
from jotto_p2p.room.scoring.rankings import Rankings
from tests.support.table import Table


@pytest.fixture
def pool(tmp_path):
    """Ana beat Bea, they tied, and a third game is unfinished. Both copies of each are here."""
    (folder := tmp_path / "pool").mkdir()
    game = Table(tmp_path)
    for guesses in (("pears", "horse"), ("pears", "spell"), ()):
        game.begin().play(*guesses)
        game.close()
        for log in tmp_path.glob("*/games/*.jsonl"):
            log.rename(folder / log.name)
        for private in tmp_path.glob("*/open/*.json"):
            private.unlink()
        game = Table(tmp_path)
    return folder


def table_of(capsys, *paths):
    code = main(["standings", "--json", *map(str, paths)])
    printed = capsys.readouterr()
    names = "name", "rank", "points", "played", "won", "tied", "lost"
    return code, [tuple(map(row.get, names)) for row in json.loads(printed.out)], printed.err


EXPECTED = [("Ana", 1, 3, 2, 1, 1, 0), ("Bea", 2, 1, 2, 0, 1, 1)]


def test_copies_count_once_and_a_game_with_no_result_is_named(pool, capsys):
    (pool / "README.txt").write_text("Our club's logs")
    log = next(pool.glob("*.jsonl"))
    (pool / "from a phone.txt").write_text(log.read_text(), "utf-16")
    code, rows, warnings = table_of(capsys, pool, log)
    assert (code, rows) == (0, EXPECTED)
    assert warnings.count("no result") == 1 and "README" not in warnings


def test_a_spoilt_copy_is_named_and_doesnt_void_the_game(pool, capsys):
    for log in pool.glob("*guest.jsonl"):
        log.write_bytes(log.read_bytes().replace(b'"seat":"host"', b'"seat":"guest"', 1))
    (pool / "empty.jsonl").touch()
    code, rows, warnings = table_of(capsys, pool)
    assert (code, rows) == (4, EXPECTED) and warnings.count("invalid") == 4


def test_a_path_that_isnt_there_is_wrong_usage(tmp_path):
    assert main(["standings", str(tmp_path / "nothing")]) == main(["standings"]) == 2


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@x", "007", 'a;=1,"'])
def test_a_name_stays_text_in_a_spreadsheet(name):
    written = standings_csv(Grades(Rankings((Standing(1, name, "ab", 2, 1, 1, 0, 0),)))).decode()
    (row,) = csv.DictReader(written.splitlines())
    assert row["name"].replace("'", "") == name
    assert all(part[0] in "'a" for part in row["name"].split(";"))


def test_a_file_with_another_games_offer_costs_only_itself(pool, capsys):
    one, other = sorted(pool.glob("*host.jsonl"), key=lambda log: -log.stat().st_size)[:2]
    lines = [other.read_text().splitlines()[0], one.read_text().splitlines()[1]]
    (pool / "0 forged.jsonl").write_text("\n".join(lines))
    code, rows, warnings = table_of(capsys, pool)
    assert (code, rows) == (4, EXPECTED) and warnings.count("invalid") == 1
    assert "forged.jsonl is left out" in warnings


def test_a_folder_of_folders_is_said_to_have_no_log(pool, capsys):
    assert main(["standings", str(pool.parent)]) == 0
    printed = capsys.readouterr()
    assert printed.out == "" and "no log was found" in printed.err
