"""Names, coming back, being removed, and what a room keeps."""

import asyncio
from unittest import mock

import pytest

from jotto_p2p import limits
from jotto_p2p.control import actions
from jotto_p2p.control.page_views import RoomLobby
from jotto_p2p.control.parts import Stage
from jotto_p2p.errors import Refused, TryLater
from jotto_p2p.messages import Ask, News, Reason
from jotto_p2p.storage.pooled_logs import audit_pool
from jotto_p2p.ui.web.moments import moments
from jotto_p2p.ui.web.state import state_json
from tests.support.pages import SALT


async def refused(phone, action):
    with pytest.raises(Refused) as refusal:
        await phone.do(action)
    return refusal.value.message.kind


async def test_a_name_cant_be_taken_while_its_owner_is_present(evening):
    room = evening()
    (ann,) = await room.enter("Ann")
    other = room.phone()
    assert await refused(other, actions.GiveName(" a\ufe00nn")) is Reason.NAME_IS_PRESENT
    ann.sleep()
    await other.do(actions.GiveName("Ann"))
    assert room.console.view.question.kind is Ask.LET_BACK_IN
    ann.wake()
    with pytest.raises(Refused):
        room.line.enter("yes")
    assert other.view.problem.kind is Reason.NAME_IS_PRESENT


async def test_two_who_give_no_name_at_the_same_moment_both_get_in(evening):
    room = evening()
    phones = room.phone(), room.phone()
    await asyncio.gather(*(phone.do(actions.GiveName("")) for phone in phones))
    assert {phone.showing.name for phone in phones} == {"Guest", "Guest 2"}


async def test_a_name_can_be_changed_only_before_the_first_game(evening):
    room = evening()
    (cy,) = await room.enter("Yc")
    await cy.do(actions.ChangeName())
    await cy.do(actions.GiveName("Cy"))
    ann, _ = await room.game()
    await ann.do(actions.Resign())
    await ann.do(actions.Leave())
    assert not ann.may(actions.ChangeName) and "Yc" not in ann.told


async def test_someone_in_another_browser_gets_their_name_back_and_resigns(evening):
    room = evening()
    lost, other = await room.game()
    name = lost.showing.me.name
    lost.sleep()
    again = room.phone()
    for reply in ("no", "yes"):
        await again.do(actions.GiveName(name))
        await room.type(reply)
    await other.open_words()
    assert room.points[name] == 0 and not again.view.owed and not room.room.tables.live
    assert "another browser" in again.told and "yet to open" not in again.told + other.told
    await again.do(actions.Leave())
    lost.wake()
    assert again.showing.name == name and lost.may(actions.GiveName)


async def test_a_person_who_is_removed_resigns_and_leaves_every_screen(evening):
    room = evening()
    phones = await room.game("Rude", "Bea")
    rude, bea = sorted(phones, key=lambda phone: phone.showing.me.name != "Rude")
    await room.type("/remove rude")
    await bea.open_words()
    assert room.points == {"Bea": 2} and rude.view.problem.kind is News.REMOVED
    assert "Rude" not in bea.told + str(room.console.view) + str(room.wall.view)
    assert await refused(rude, actions.GiveName("Rude")) is Reason.NAME_WAS_REMOVED


async def test_a_locked_or_full_room_says_so(evening):
    room = evening()
    await room.type("/lock")
    late = room.phone()
    assert await refused(late, actions.GiveName("Late")) is Reason.ROOM_LOCKED
    await room.type("/lock")
    await room.enter(*[""] * limits.PEOPLE)
    assert await refused(late, actions.GiveName("Late")) is Reason.ROOM_FULL


async def test_a_page_opens_a_word_that_it_owes_from_its_next_game(evening):
    room = evening()
    ann, bea = await room.game()
    await ann.do(actions.Resign())
    await bea.do(actions.Leave())
    await bea.do(actions.PlayComputer("easy"))
    assert await refused(bea, actions.Open("build", SALT)) is Reason.BAD_REQUEST
    await bea.open_words()
    assert sorted(room.points.values()) == [0, 2] and bea.may(actions.Seal)


async def test_a_game_has_no_chat_closing_or_rematch(evening):
    ann, _ = await evening().game()
    assert not ann.may(actions.Say) and not ann.may(actions.Close)
    await ann.do(actions.Resign())
    assert not ann.may(actions.Rematch)


async def test_the_board_puts_solves_with_hints_last_and_shows_no_word(evening):
    room = evening()
    await room.type("/word", "OCEAN")
    ann, bea, cy = await room.enter("Ann", "Bea", "Cy")
    steps = {ann: ["build", "moist", "ocean"], bea: [None, "ocean"], cy: ["train"]}
    for phone, words in steps.items():
        await phone.do(actions.Solve())
        for word in words:
            await phone.do(actions.Guess(word) if word else actions.Hint())
    room.kill()
    await room.resume()
    solves = room.wall.view.overview.solves
    assert [(each.name, each.guesses, each.hints) for each in solves] == [
        ("Ann", 3, 0),
        ("Bea", 1, 1),
    ]
    cy.wake()
    public = cy.told + str(state_json(room.wall.view, None))
    await cy.do(actions.Solve())
    assert not any(word in public + cy.told for word in ("ocean", "build")) and "train" in cy.told
    await room.type("/word", "")
    assert room.wall.view.overview.solves == () and "has a new word" in cy.told


async def test_a_crash_brings_back_every_game_and_only_logs_are_shared(evening):
    room = evening()
    ann, bea = await room.game()
    await ann.do(actions.Note("a private note"))
    await ann.do(actions.Guess("build"))
    (cy,) = await room.enter("Cy")
    await cy.do(actions.PlayComputer("hard"))
    await cy.seal("moist")
    before = [phone.showing.board for phone in (ann, bea, cy)]
    room.kill()
    await room.resume()
    for phone in (ann, bea, cy):
        phone.wake()
    assert [phone.showing.board for phone in (ann, bea, cy)] == before
    assert "private note" in ann.told and "private note" not in bea.told
    shared = list(room.room.folder.logs.iterdir())
    assert len(shared) == 2 and not any(b"private" in log.read_bytes() for log in shared)


async def test_at_a_new_address_one_yes_lets_everyone_take_their_name_again(evening):
    room = evening()
    await room.game()
    room.kill()
    await room.resume("192.168.77.9:30771")
    assert room.console.view.problems[0].kind is News.ROOM_HAS_MOVED
    await room.type("yes")
    for phone in await room.enter("Ann", "Bea"):
        assert isinstance(phone.showing, RoomLobby)
    assert not audit_pool([room.room.folder.logs]).results and not room.console.view.problems


async def test_the_games_go_on_if_the_old_address_comes_back(evening):
    room = evening()
    ann, _ = await room.game()
    room.kill()
    await room.resume("192.168.77.9:30771")
    await room.type("no")
    room.kill()
    await room.resume()
    ann.wake()
    assert ann.may(actions.Guess)


async def test_a_full_disk_is_reported_stops_the_clock_and_loses_nothing(evening):
    room = evening(clock=10)
    ann, bea = await room.game()
    with mock.patch("os.fsync", side_effect=OSError(28, "No space left on device")):
        with pytest.raises(TryLater):
            await ann.do(actions.Guess("build"))
        await room.wait(1)
        assert "No space left" in str(room.console.view.problems) and "can't save" in bea.told
        assert str(room.home.folder) not in ann.told + bea.told
    await room.wait(2)
    await ann.do(actions.Guess("build"))
    assert bea.may(actions.Answer) and not room.console.view.problems


async def test_an_error_at_one_table_stays_there(evening):
    room = evening()
    ann, _ = await room.game()
    cy, _ = await room.game("Cy", "Dee")
    with mock.patch("jotto_p2p.peer.game.Game.move", side_effect=KeyError), pytest.raises(TryLater):
        await ann.do(actions.Guess("build"))
    await cy.do(actions.Guess("build"))
    await room.wait(2)
    assert ann.showing.stage is Stage.PLAYING and ann.may(actions.Guess)


async def test_the_board_puts_the_fewest_guesses_first(evening):
    room = evening()
    slow, quick = await room.enter("Ann", "Bea")
    for phone, words in ((slow, ["build", "horse"]), (quick, ["horse"])):
        await phone.do(actions.Solve())
        for word in words:
            await phone.do(actions.Guess(word))
    assert [(row.rank, row.name) for row in room.wall.view.overview.solves] == [
        (1, "Bea"),
        (2, "Ann"),
    ]


async def test_a_failed_save_of_the_record_is_tried_again(evening):
    room = evening()
    await room.enter("Ann")
    with mock.patch("os.fsync", side_effect=OSError(28, "No space left on device")):
        await room.type("/lock")
    await room.wait(3)
    room.kill()
    await room.resume()
    assert room.wall.view.overview.locked


async def test_a_second_copy_of_a_step_in_the_lobby_is_too_late(evening):
    (ann,) = await evening().enter("Ann")
    first = moments(ann.view)["solve"]
    await ann.do(actions.Solve())
    await ann.do(actions.Leave())
    assert moments(ann.view)["solve"] != first
