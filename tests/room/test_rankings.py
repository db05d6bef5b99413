"""The two rankings, which the wall, `jotto standings` and the workbook all give alike."""

import csv
import json

import openpyxl
import pytest

from jotto_p2p.cli.main import main
from jotto_p2p.core.control import actions
from jotto_p2p.room.page.actions import PlayComputer, Solve
from jotto_p2p.web.actions import Leave
from tests.room.support.rooms import as_told

WRONG = [actions.Guess(word) for word in ("build", "crane", "moist")]


def ranks(room):
    return [(row.rank, row.name) for row in room.rankings.words]


@pytest.fixture
async def only_words(evening):
    """Zak has found three words, Cal one and Abe none."""
    room = await evening(to_solve=("horse", "ocean", "train"))
    abe, cal, zak = await room.enter("Abe", "Cal", "Zak")
    for phone in (zak, zak, zak, cal):
        await phone.solve()
    await abe.do(Solve())
    await abe.do(actions.Hint())
    return room


async def test_words_rank_by_how_many_and_then_by_guesses_with_a_hint_as_three(evening):
    room = await evening(to_solve=("horse", "ocean"))
    most, three, helped, four = await room.enter("Most", "Three", "Helped", "Four")
    for _ in range(2):
        await most.solve(actions.Hint(), *WRONG)
    await three.solve(*WRONG[:2])
    await helped.solve(actions.Hint())
    await four.solve(*WRONG)
    assert ranks(room) == [(1, "Most"), (2, "Three"), (3, "Four"), (3, "Helped")]


async def test_only_words_that_were_found_count_in_the_rank(evening):
    room = await evening(to_solve=("horse", "ocean"))
    tried, rested = await room.enter("Tried", "Rested")
    for phone in (tried, rested):
        await phone.solve()
    for action in (Solve(), *WRONG, actions.Hint(), actions.Resign()):
        await tried.do(action)
    assert ranks(room) == [(1, "Rested"), (1, "Tried")]
    assert room.rankings.words[1].tally == (1, 1, 0, 1)


async def test_the_workbook_ranks_a_class_that_only_solved_as_the_wall_does(only_words, tmp_path):
    assert main(["standings", "--xlsx", str(tmp_path / "marks.xlsx")]) == 0
    book = openpyxl.load_workbook(tmp_path / "marks.xlsx")
    assert book.sheetnames == ["Words found", "Words"]
    _, *rows = book["Words found"].values
    assert [row[:2] for row in rows] == ranks(only_words) == [(1, "Zak"), (2, "Cal"), (None, "Abe")]


async def test_the_printed_table_has_the_walls_order(only_words, capsys):
    main(["standings"])
    heading, *lines = capsys.readouterr().out.splitlines()
    assert "Points" not in heading and [line.split()[-1] for line in lines] == ["Zak", "Cal", "Abe"]


async def test_json_and_csv_end_with_the_word_rank_and_count_every_hint(only_words, capfd):
    main(["standings", "--json"])
    rows = json.loads(capfd.readouterr().out)
    assert [(row["name"], *list(row.items())[-1]) for row in rows] == [
        ("Zak", "word_rank", 1),
        ("Cal", "word_rank", 2),
        ("Abe", "word_rank", None),
    ]
    main(["standings", "--csv"])
    heading, *_, last = csv.reader(capfd.readouterr().out.splitlines())
    assert (heading[-2:], last[-2:]) == (["hints", "word_rank"], ["1", ""])


async def test_with_games_too_each_ranking_has_its_own_order(only_words, tmp_path, capsys):
    abe, cal, _ = only_words.phones
    for phone in (abe, cal):
        await phone.do(Leave())
    await only_words.beat(abe, cal)
    main(["standings", "--xlsx", str(tmp_path / "marks.xlsx")])
    games, words, _ = openpyxl.load_workbook(tmp_path / "marks.xlsx")
    assert [row[:3] for row in games.values][1:] == [(1, "Abe", 2), (2, "Cal", 0), (None, "Zak", 0)]
    wall = json.loads(as_told(only_words.wall.view))["room"]["standings"]
    assert [row["name"] for row in wall] == ["Abe", "Cal"]
    assert [row[1] for row in words.values][1:] == ["Zak", "Cal", "Abe"]
    main(["standings", "--json"])
    assert [row["name"] for row in json.loads(capsys.readouterr().out)] == ["Abe", "Cal", "Zak"]


async def test_nobody_is_ranked_before_anyone_has_a_result(evening, capsys):
    room = await evening()
    await room.enter("Ann")
    main(["standings"])
    assert capsys.readouterr().out.splitlines()[1].split() == [*"00000", "Ann"]


async def test_games_against_the_computer_give_no_points(evening):
    room = await evening()
    (ann,) = await room.enter("Ann")
    await ann.do(PlayComputer("easy"))
    await ann.seal("crane")
    await ann.do(actions.Resign())
    await ann.open_words()
    assert ann.showing.board.verdict.winner and not room.rankings.players


async def test_a_workbook_never_overwrites_a_file(only_words, tmp_path, capsys):
    (path := tmp_path / "marks.xlsx").write_text("last term")
    assert main(["standings", "--xlsx", str(path)]) == 2
    assert path.read_text() == "last term" and "exists already" in capsys.readouterr().err


async def test_a_name_that_looks_like_markup_stays_text_in_the_workbook(evening, tmp_path):
    room = await evening()
    await room.enter("<r>&</r>")
    main(["standings", "--xlsx", str(tmp_path / "marks.xlsx")])
    assert openpyxl.load_workbook(tmp_path / "marks.xlsx")["Standings"]["B2"].value == "<r>&</r>"
