"""Pausing, ending and starting a room, and what its terminal asks before it shuts."""

from unittest import mock

import pytest

from jotto_p2p.core.control import actions
from jotto_p2p.core.errors import Refused
from jotto_p2p.room import orders
from jotto_p2p.room import wording as sentences
from jotto_p2p.room.limits import PAIRING_SECONDS, RESERVE_SECONDS
from jotto_p2p.room.page.actions import Seek, Solve, Watch
from jotto_p2p.room.page.moments import room_moments
from jotto_p2p.room.page.views import RoomLobby
from jotto_p2p.room.terminal.line import RoomLine, page_for
from jotto_p2p.web.site import TryLater
from tests.room.support.rooms import as_told


async def test_a_pause_stops_the_clocks_and_holds_a_guess_until_the_start(evening):
    room = await evening(clock=10)
    first, _ = await room.game()
    await room.wait(4)
    await room.type("/pause")
    await room.wait(RESERVE_SECONDS + 20)
    await room.restart()
    assert first.view.is_paused and room.wall.view.overview.paused
    with pytest.raises(TryLater):
        await first.do(actions.Guess("build"))
    await room.type("/start")
    await first.do(actions.Guess("build"))
    assert first.showing.mine.turns[0].guess == "build"


async def test_answers_and_openings_are_taken_in_a_pause(evening):
    room = await evening()
    first, second = await room.game()
    await first.do(actions.Guess(second.word))
    await room.type("/pause")
    await second.answer()
    await second.do(actions.Resign())
    for phone in (first, second):
        await phone.open_words()
    assert room.points[first.name] == 2


@pytest.mark.parametrize("command", ["/pause", "/end"])
async def test_nothing_is_begun_until_the_start(evening, command):
    room = await evening()
    ann, bea = await room.enter("Ann", "Bea")
    await ann.do(Seek())
    ann.sleep()
    await bea.do(Seek())
    await room.type(command)
    ann.wake()
    await room.wait(PAIRING_SECONDS + 1)
    assert not room_moments(ann.view).keys() & {"seek", "solve", "playcomputer", "seal"}
    await room.type("/start")
    await room.wait(PAIRING_SECONDS + 1)
    assert ann.may(actions.Seal)


async def test_an_end_shows_the_winners_at_once_and_is_final_when_no_game_is_left(evening):
    room = await evening()
    ann, bea, cy = await room.enter("Ann", "Bea", "Cy")
    await room.beat(ann, bea)
    await cy.do(Solve())
    await cy.do(actions.Guess("horse"))
    await room.pair(ann, bea)
    await room.type("/end")
    await room.restart()
    assert isinstance(cy.showing, RoomLobby) and ann.may(actions.Resign)
    finale = room.wall.view.overview.finale
    assert finale.playing == ("Ann", "Bea") and not finale.is_final

    bea.sleep()
    await ann.do(actions.Resign())
    await ann.open_words()
    finale = room.console.view.overview.finale
    assert finale.to_wake == ("Bea",) and not finale.is_final
    bea.wake()
    await bea.open_words()
    assert room.wall.view.overview.finale.is_final
    assert list(sentences.winners(room.wall.view.overview).values()) == [["Ann", "Bea"], ["Cy"]]


async def test_a_name_is_removed_by_any_start_that_is_its_alone_and_leaves_every_screen(evening):
    room = await evening()
    rude, ruth, _ = await room.enter("Rudeboy", "Ruth", "Ru")
    await room.beat(rude, ruth)
    await room.type("/remove ru")
    assert [member.name for member in room.room.members] == ["Rudeboy", "Ruth"]
    with pytest.raises(Refused):
        await room.type("/remove Ru")
    await room.type("/remove rud")
    shown = [ruth.told, as_told(room.wall.view), *sentences.everything(room.console.view)]
    assert "Rudeboy" not in "".join(shown)


async def test_at_a_terminal_quitting_asks_first_only_if_games_are_under_way(evening):
    room = await evening()
    line = RoomLine(room.console, interactive=True)
    assert line.enter("/quit") == orders.Quit()
    await room.game()
    assert line.enter("/quit") is None and "the room now?" in line.question.text
    assert line.enter("no") is None and not line.question
    line.enter("/quit")
    assert line.enter("yes") == orders.Quit()


async def test_a_room_that_shuts_leaves_the_table_on_every_phone(evening):
    room = await evening()
    ann, bea = await room.enter("Ann", "Bea")
    await room.beat(ann, bea)
    await room.pair(ann, bea)
    room.room.prepare_to_shut()
    assert ann.showing.overview.rankings.games[0].points == 2


async def test_a_locked_rooms_link_says_that_it_is_locked(evening):
    room = await evening()
    phone = room.phone()
    assert "Welcome" in phone.told
    await room.type("/lock")
    assert "The room is locked" in phone.told and "Welcome" not in phone.told


async def test_a_lock_keeps_nobody_from_taking_their_name_again(evening):
    room = await evening()
    (ann,) = await room.enter("Ann")
    ann.sleep()
    await room.type("/lock")
    (again,) = await room.enter("Ann")
    await room.type("yes")
    assert again.name == "Ann"


async def test_the_sheet_lists_the_standings_the_tables_and_the_people(evening):
    room = await evening()
    ann, bea, _ = await room.enter("Ann", "Bea", "Cy")
    await room.beat(ann, bea)
    await room.pair(ann, bea)
    _, lines = page_for(room.line.enter("/sheet"), room.console.view)
    assert lines[1].split()[:2] == ["1", "2"] and "Cy" in lines
    assert {"Ann against Bea", "Bea against Ann"} & set(lines)


async def test_wall_opens_the_projectors_link_in_a_browser(evening):
    room = await evening()
    with mock.patch("subprocess.Popen") as opened:
        await room.type("/wall")
    assert opened.call_args.args[0][-2:] == ["webbrowser", room.console.view.wall_link]


async def test_either_player_can_call_a_game_off_until_both_words_are_sealed(evening):
    room = await evening()
    ann, bea = await room.enter("Ann", "Bea")
    for phone in (ann, bea):
        await phone.do(Seek())
    await ann.seal("crane")
    await ann.do(actions.Resign())
    assert "called off" in bea.told and room.points == {}


async def test_a_watcher_sees_a_tables_guesses_and_answers_and_no_word(evening):
    room = await evening()
    first, second = await room.game()
    await first.do(actions.Guess("build"))
    await second.answer()
    (cy,) = await room.enter("Cy")
    await cy.do(Watch(first.showing.id))
    assert "BUILD (B U I L D): 0" in cy.told and "crane" not in cy.told and "ocean" not in cy.told
