"""Which room `jotto standings` and `--resume` take."""

import os

import pytest

from jotto_p2p.cli.main import main
from tests.room.support.rooms import Evening


@pytest.fixture
async def folders(home):
    """Of the room of Ann and Bea, and then of the later one of Cy and Dee."""
    made = []
    for hour, names in enumerate([("Ann", "Bea"), ("Cy", "Dee")]):
        room = Evening(home)
        room.time = 1e9 + 3600 * hour
        await room.begin()
        await room.beat(*await room.enter(*names))
        room.room.shut()
        made.append(room.room.folder.path)
    return made


def standings(capsys, *arguments):
    assert main(["standings", *map(str, arguments)]) == 0
    return capsys.readouterr()


def test_the_latest_goes_by_the_record_and_is_named(folders, capsys):
    os.utime(folders[0] / "room.json", (3e9, 3e9))
    printed = standings(capsys)
    assert "Cy" in printed.out and f"the room {folders[1].name}, with Cy and Dee" in printed.err


def test_a_room_is_named_by_its_folder_or_its_id(folders, capsys):
    for given in (folders[0], folders[0].name, folders[0].name[-6:-1].upper()):
        assert "Ann" in standings(capsys, given).out


def test_a_room_whose_record_is_gone_is_still_the_latest_and_the_damage_is_named(folders, capsys):
    (folders[1] / "room.json").unlink()
    printed = standings(capsys)
    assert "Cy" in printed.out and "room.json is missing or damaged" in printed.err


def test_damage_to_an_earlier_room_is_named_too(folders, capsys):
    (folders[0] / "room.json").write_text("{")
    for path in folders[0].glob("**/*.json*"):
        os.utime(path, (1e9, 1e9))
    printed = standings(capsys)
    assert "Cy" in printed.out and "passed over" in printed.err


def test_resuming_says_which_room_it_opened(folders, player):
    room = player(
        "home", "room", "--resume", folders[0].name[-6:], "--bind", "127.0.0.1", "--port", 0
    )
    room.expect(f"Reopened the room {folders[0].name}, with Ann and Bea")


def test_resuming_a_room_whose_record_is_gone_takes_no_other(folders, player):
    (folders[1] / "room.json").unlink()
    room = player("home", "room", "--resume", "--bind", "127.0.0.1", "--port", 0, typed="")
    assert room.wait() == 1 and str(folders[1] / "room.json") in room.output
