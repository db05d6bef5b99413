"""A resume can't be seen, damage costs only what was damaged, and no error is silent."""

import shutil
from unittest import mock

import pytest

from jotto_p2p.core.control import actions
from jotto_p2p.core.control.parts import Stage
from jotto_p2p.room.marks.gathering import of_room
from jotto_p2p.room.page.actions import ChangeName, PlayComputer, Seek, Solve, Watch
from jotto_p2p.room.page.views import ProblemView, RoomLobby
from jotto_p2p.web.actions import Leave
from tests.support.told import only, text_of


def folder_of(room, phone):
    return room.room.folder.home_of(room.room.members.at(phone.browser)).folder


def reports(room):
    return " ".join(each.text for each in room.console.view.reports)


async def test_nobody_notices_a_resume(evening):
    room = await evening()
    reader, left = await room.game("Reader", "Left")
    await reader.do(actions.Note("B=1"))
    await reader.do(actions.Resign())
    await reader.open_words(), await left.open_words(), await left.do(Leave())
    player, solver, watcher, waiter = await room.enter("Player", "Solver", "Watcher", "Waiter")
    await player.do(PlayComputer("easy"))
    await watcher.do(Watch(player.showing.id))
    await player.do(actions.Resign()), await player.do(Leave())
    await solver.do(Solve()), await solver.do(actions.Guess("build"))
    await waiter.do(Seek())
    before = [phone.told for phone in room.phones]
    await room.restart()
    assert [phone.told for phone in room.phones] == before
    await left.do(Seek())
    assert waiter.may(actions.Seal) and room.reported == []


async def test_a_table_goes_once_nobody_is_looking_at_it(evening):
    room = await evening()
    await room.beat(*await room.enter("Ann", "Bea"))
    assert not room.room.tables.live and not list(room.home.folder.glob("**/open/*.json"))


async def test_a_deleted_key_is_named_and_its_owner_keeps_one_row(evening):
    room = await evening()
    ann, bea = await room.enter("Ann", "Bea")
    await room.beat(ann, bea)
    (folder_of(room, ann) / "identity.key").unlink()
    await room.restart()
    await room.beat(ann, bea)
    assert "keep their points" in only(room.reported) and room.points == {"Ann": 4, "Bea": 0}
    assert [row.points for row in of_room(room.room.folder).grades.rankings.games] == [4, 0]


async def test_a_key_that_is_deleted_while_the_room_is_open_is_written_again(evening):
    room = await evening()
    ann, bea = await room.enter("Ann", "Bea")
    shutil.rmtree(folder_of(room, ann))
    await room.beat(ann, bea)
    await room.restart()
    assert room.points == {"Ann": 2, "Bea": 0} and room.reported == []


@pytest.mark.parametrize("seat", ["host", "guest"])
@pytest.mark.parametrize("harm", ["deleted", "damaged"])
async def test_a_game_goes_on_from_the_other_seats_log(evening, seat, harm):
    room = await evening()
    first, second = await room.game()
    await first.do(actions.Guess("build"))
    (log,) = room.room.folder.logs.glob(f"*-{seat}.jsonl")
    log.unlink() if harm == "deleted" else log.write_text("damaged\nbeyond repair\n")
    await room.restart()
    await second.answer()
    assert first.showing.mine.answers and log.name in reports(room)


async def test_a_seats_whole_folder_of_logs_is_made_again_from_the_other_seats(evening):
    room = await evening()
    (ann,) = await room.enter("Ann")
    await ann.do(PlayComputer("easy"))
    await ann.seal("crane")
    shutil.rmtree(room.room.folder.computers_home().games)
    await room.restart()
    assert "the other seat's" in only(room.reported) and ann.may(actions.Resign)


@pytest.mark.parametrize("files", ["logs/*", "people/*/open/*-host.json", "people/*/identity.key"])
async def test_a_game_that_cant_go_on_is_named_and_its_players_are_told(evening, files):
    room = await evening()
    ann, bea = await room.game()
    for path in room.room.folder.path.glob(files):
        path.unlink()
    await room.restart()
    assert ".jsonl" in reports(room)
    assert "couldn't go on" in ann.told and "couldn't go on" in bea.told
    await room.beat(ann, bea)
    await room.restart()
    assert room.points[ann.name] == 2 and room.reported == []


async def test_a_damaged_puzzle_is_named_and_kept_and_its_owner_goes_on(evening):
    room = await evening()
    (ann,) = await room.enter("Ann")
    await ann.do(Solve()), await ann.do(actions.Guess("build"))
    (path,) = folder_of(room, ann).glob("puzzles/open/*.json")
    path.write_text("{damaged")
    await room.restart()
    await ann.do(actions.Guess("moist")), await ann.do(actions.Guess("horse"))
    assert str(path) in reports(room) and ann.showing.has_ended
    assert [each.read_text() for each in path.parent.iterdir()] == ["{damaged"]


async def test_an_error_in_a_view_is_reported_and_the_lobby_is_offered(evening):
    room = await evening()
    room.errors_expected = True
    ann, bea = await room.game()
    (cy,) = await room.enter("Cy")
    with mock.patch("jotto_p2p.room.page.member_view.watch_view", side_effect=KeyError("crane")):
        await cy.do(Watch(ann.showing.id))
        await room.wait(3)
        assert isinstance(cy.view, ProblemView) and "had a problem" in cy.told
        await cy.do(Leave())
    assert isinstance(cy.showing, RoomLobby) and bea.showing.stage is Stage.PLAYING
    assert "had an unexpected" in only(room.reported) and "crane" not in reports(room)
    assert room.room.folder.errors.read_text().count("Traceback") == 1


async def test_an_error_at_one_table_stays_there(evening):
    room = await evening()
    ann, _ = await room.game()
    cy, _ = await room.game("Cy", "Dee")
    with (
        mock.patch("jotto_p2p.core.peer.game.Game.move", side_effect=KeyError),
        pytest.raises(KeyError),
    ):
        await ann.do(actions.Guess("build"))
    await cy.do(actions.Guess("build"))
    await room.wait(2)
    assert ann.showing.stage is Stage.PLAYING and ann.may(actions.Guess)


async def test_an_error_in_what_falls_due_is_reported(evening):
    room = await evening()
    room.errors_expected = True
    (ann,) = await room.enter("Ann")
    with mock.patch("jotto_p2p.room.games.tables.next_move", side_effect=KeyError):
        await ann.do(PlayComputer("easy"))
    await ann.seal("crane")
    assert "had an unexpected" in only(room.reported) and ann.showing.theirs.commitment


async def test_a_game_that_the_disk_kept_from_beginning_counts_for_nothing(evening):
    room = await evening()
    ann, bea = await room.enter("Ann", "Bea")
    await ann.do(Seek())
    with mock.patch("os.fsync", side_effect=OSError(28, "No space left on device")):
        await bea.do(Seek())
    await room.wait(3)
    assert "That game couldn't" in text_of(ann.view.messages)
    for _ in range(2):
        assert ann.may(ChangeName) and not room.room.tables.scores.met
        await room.restart()


async def test_a_finished_games_log_that_is_damaged_is_named_and_costs_no_points(evening):
    room = await evening()
    await room.beat(*await room.enter("Ann", "Bea"))
    (log,) = room.room.folder.logs.glob("*-host.jsonl")
    log.write_text("damaged")
    await room.restart()
    assert log.name in reports(room) and room.points == {"Ann": 2, "Bea": 0}
