"""Finishing a lesson: the second /end, and what /marks and /quit say of the games that are left."""

from pathlib import Path

import openpyxl
import pytest
from prompt_toolkit.formatted_text import fragment_list_to_text

from jotto_p2p.cli.main import main
from jotto_p2p.core.control import actions
from jotto_p2p.core.errors import Refused
from jotto_p2p.room.limits import OPENING_SECONDS
from jotto_p2p.room.loose_ends import loose_ends
from jotto_p2p.room.marks.gathering import of_room
from jotto_p2p.room.page.actions import ChangeName, PlayComputer, Seek
from jotto_p2p.room.page.views import RoomLobby
from jotto_p2p.room.terminal.drawing import draw
from jotto_p2p.room.terminal.line import RoomLine, reports_in
from jotto_p2p.room.wording import winners
from jotto_p2p.web.actions import GiveName
from tests.room.support.rooms import as_told


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def is_final(room):
    return room.wall.view.overview.finale.is_final


async def tie_with_one_word_open(room, *names):
    prompt, late = await room.finder_and_other(*names)
    await late.do(actions.Guess(prompt.word))
    await prompt.answer()
    await prompt.open_words()
    return prompt, late


async def test_those_in_a_game_are_told_that_it_is_their_last(evening):
    room = await evening()
    first, _ = await room.game()
    assert "your last game" not in first.told
    await room.type("/end")
    assert "your last game" in first.told


async def test_an_end_in_a_pause_lets_the_games_go_on(evening):
    room = await evening()
    first, second = await room.game()
    await room.type("/pause", "/end")
    await first.do(actions.Guess("build"))
    assert second.may(actions.Answer) and not room.wall.view.overview.paused


@pytest.mark.parametrize("resumes", [False, True])
async def test_a_second_end_finishes_a_game_that_both_have_left(evening, resumes):
    room = await evening()
    phones = await room.game()
    for phone in phones:
        phone.sleep()
    await room.type("/end")
    assert not is_final(room)
    if resumes:
        await room.restart()
    await room.type("/end")
    assert is_final(room) and not room.wall.view.overview.tables and room.points == {}
    phones[0].wake()
    assert isinstance(phones[0].showing, RoomLobby) and "has no result" in phones[0].told
    assert room.room.folder.read_record().stopped == []


async def test_a_second_end_stops_a_game_against_the_computer(evening):
    room = await evening()
    (ann,) = await room.enter("Ann")
    await ann.do(PlayComputer("easy"))
    await ann.seal("crane")
    await room.type("/end", "/end")
    assert not room.wall.view.overview.tables and isinstance(ann.showing, RoomLobby)


async def test_whoever_owes_the_last_guess_is_resigned_even_in_a_pause(evening):
    room = await evening()
    finder, other = await room.finder_and_other()
    await room.type("/end", "/pause", "/end")
    await finder.open_words()
    assert room.points == {finder.name: 2, other.name: 0}
    assert "You still had to move when the room ended" in other.told


async def test_a_finder_who_owes_the_last_answer_has_the_game_played_out(evening):
    room = await evening()
    finder, other = await room.finder_and_other()
    await other.do(actions.Guess("build"))
    await room.type("/end", "/end")
    await finder.open_words()
    assert room.points == {finder.name: 2, other.name: 0}


async def test_the_start_revives_no_game_even_after_a_crash(evening):
    room = await evening()
    first, _ = await room.game()
    for line in ("/end", "/end", "/start"):
        room.line.enter(line)
    with pytest.raises(Refused):
        await first.connected.act(actions.Guess("build"))
    await room.room.saver.save()
    await room.restart()
    assert not room.wall.view.overview.tables and first.may(Seek)


async def test_after_a_start_the_next_end_is_a_first_one(evening):
    room = await evening()
    await room.type("/end", "/end", "/start")
    await room.game()
    await room.type("/end")
    assert room.wall.view.overview.tables and not is_final(room)


async def test_the_table_isnt_final_while_a_word_is_owed_until_the_second_end(evening):
    room = await evening()
    prompt, late = await tie_with_one_word_open(room)
    await room.type("/end")
    await room.wait(OPENING_SECONDS)
    assert room.points[prompt.name] == 2 and not is_final(room)
    await room.type("/end")
    assert is_final(room)
    await late.open_words()
    assert room.points == {prompt.name: 1, late.name: 1}


async def test_a_second_end_notes_owed_words_as_unopened_at_once(evening):
    room = await evening()
    prompt, late = await tie_with_one_word_open(room)
    await room.type("/end", "/end")
    assert room.points == {prompt.name: 2, late.name: 0}


async def test_at_a_terminal_the_second_end_asks_first_and_names_unanswered_guesses(evening):
    room = await evening()
    guesser, _ = await room.game("Ann", "Bea")
    await room.game("Cy", "Dee")
    await guesser.do(actions.Guess("build"))
    room.line = RoomLine(room.console, interactive=True)
    await room.type("/end", "/end")
    asked = room.line.question.text
    assert "2 games" in asked and "Ann" in asked and "Bea" in asked and "Cy" not in asked
    await room.type("no")
    assert len(room.wall.view.overview.tables) == 2
    await room.type("/end", "yes")
    assert is_final(room) and not room.line.question


async def test_the_second_end_asks_only_while_something_is_awaited(evening):
    room = await evening()
    await tie_with_one_word_open(room)
    room.line = RoomLine(room.console, interactive=True)
    await room.type("/end", "/end")
    assert "without waiting" in room.line.question.text
    await room.type("yes", "/end")
    assert not room.line.question


async def test_marks_name_each_game_that_could_still_change_them(evening):
    room = await evening()
    prompt, late = await tie_with_one_word_open(room, "Ann", "Bea")
    await room.wait(OPENING_SECONDS)
    await tie_with_one_word_open(room, "Cy", "Dee")
    await room.game("Eve", "Fay")
    await room.beat(*await room.enter("Gus", "Hal"))
    (alone,) = await room.enter("Ivy")
    await alone.do(PlayComputer("easy"))
    await room.type("/marks")
    _, *named = room.console.view.reports
    assert [sorted(each.names) for each in named] == [["Cy", "Dee"], ["Eve", "Fay"], ["Ann", "Bea"]]
    waiting, unfinished, decided = named
    assert "no result until" in waiting.text and "unfinished" in unfinished.text
    assert decided.names == (prompt.name, late.name)
    await room.type("/remove Ann")
    shown = [*reports_in(room.console.view), *(each.text for each in loose_ends(room.room))]
    assert "Ann" not in "".join(shown)


async def test_after_an_end_the_marks_agree_with_what_quitting_prints(evening, tmp_path):
    room = await evening()
    prompt, late = await tie_with_one_word_open(room)
    await room.type("/end", "/marks")
    room.room.shut()
    _, *rows = openpyxl.load_workbook(next(tmp_path.glob("*.xlsx")))["Standings"].values
    printed = [
        (row.rank, row.name, row.points) for row in of_room(room.room.folder).grades.rankings.games
    ]
    assert [row[:3] for row in rows] == printed == [(1, prompt.name, 2), (2, late.name, 0)]
    assert list(room.console.view.reports[1:]) == loose_ends(room.room) != []


async def test_a_room_that_has_shut_offers_no_change_of_name(evening):
    room = await evening()
    (ann,) = await room.enter("Ann")
    assert ann.may(ChangeName)
    room.room.prepare_to_shut()
    assert not ann.may(ChangeName)


async def test_the_second_end_says_whose_phone_a_result_needs(evening):
    room = await evening()
    finder, _ = await room.finder_and_other("Ann", "Bea")
    guesser, owner = await room.game("Cy", "Dee")
    await guesser.do(actions.Guess("build"))
    idle = await room.game("Eve", "Fay")
    await room.finder_and_other("Gus", "Hal")
    names = [finder.name, owner.name]
    for phone in (finder, guesser, owner, *idle):
        phone.sleep()
    room.line = RoomLine(room.console, interactive=True)
    await room.type("/end", "/end")
    assert f"first wake the phones of {names[0]} and {names[1]}." in room.line.question.text


async def finder_pockets_the_phone(room):
    """Cal has found the word, and Mo has missed with the last guess."""
    cal, mo = await room.finder_and_other("Ann", "Bea")
    await mo.do(actions.Guess("build"))
    await cal.answer()
    cal.sleep()
    await mo.open_words()
    return cal, mo


async def test_a_finder_who_pockets_the_phone_has_no_result_until_it_wakes(evening, capsys):
    room = await evening()
    cal, mo = await finder_pockets_the_phone(room)
    waits = f"until {cal.name}'s phone wakes"
    assert waits in mo.told and waits in as_told(room.wall.view)
    await room.type("/end", "/end", "/marks")
    assert room.points == {} and "win" not in mo.told.lower().replace("winners", "")
    assert waits in mo.told and waits in as_told(room.wall.view)
    rows = openpyxl.load_workbook(next(Path().glob("*.xlsx")))["Standings"].values
    assert waits in list(rows)[-1][1]
    for options in ([], ["--json"]):
        main(["standings", *options])
        assert waits in "".join(capsys.readouterr())
    await room.restart()
    cal.wake()
    await cal.open_words()
    assert room.points == {cal.name: 2, mo.name: 0} and waits not in mo.told


async def test_quitting_asks_first_and_names_the_phone_that_a_result_needs(evening):
    room = await evening()
    cal, _ = await finder_pockets_the_phone(room)
    room.line = RoomLine(room.console, interactive=True)
    await room.type("/quit")
    assert f"{cal.name}'s phone" in room.line.question.text


async def test_a_word_that_can_never_be_opened_isnt_waited_for(evening):
    room = await evening()
    cal, mo = await room.finder_and_other()
    cal.sleep()
    await room.phone().do(GiveName(cal.name))
    await room.type("yes")
    await mo.open_words()
    room.room.shut()
    assert room.points == {} and room.rankings == of_room(room.room.folder).grades.rankings
    assert not room.rankings.awaited


async def test_only_those_with_the_most_points_win_the_games(evening):
    room = await evening()
    ann, bea, cy = await room.enter("Ann", "Bea", "Cy")
    for winner, loser in ((ann, bea), (ann, cy), (bea, cy)):
        await room.beat(winner, loser)
    await room.type("/end")
    assert list(winners(room.wall.view.overview).values()) == [["Ann"]]


async def test_with_thirty_pupils_the_sleeping_phone_is_still_named_at_80_by_24(evening):
    room = await evening()
    cal, _ = await finder_pockets_the_phone(room)
    for phone in await room.enter(*(f"Pupil {number}" for number in range(28))):
        await phone.solve()
    await room.type("/end", "/end")
    rows = draw(room.console.view, [], "", "", 80, 22)
    said = " ".join(" ".join(fragment_list_to_text(row)[-45:].strip("▄ ") for row in rows).split())
    assert f"open a word: {cal.name}" in said
