"""Names, coming back, being removed, and what a room keeps."""

from unittest import mock

import pytest

from jotto_p2p.core.control import actions
from jotto_p2p.core.errors import Refused
from jotto_p2p.room.limits import PEOPLE
from jotto_p2p.room.page.actions import ChangeName, PlayComputer, Seek, Solve
from jotto_p2p.room.page.moments import room_moments
from jotto_p2p.room.page.views import RoomLobby
from jotto_p2p.room.scoring.pooled_logs import audit_pool
from jotto_p2p.room.wording import people_heading
from jotto_p2p.web.actions import GiveName, Leave
from jotto_p2p.web.site import TryLater
from tests.room.support.rooms import as_told
from tests.support.pages import SALT


async def refused(phone, action):
    with pytest.raises(Refused) as refusal:
        await phone.do(action)
    return str(refusal.value)


async def test_a_name_cant_be_taken_while_its_owner_is_present(evening):
    room = await evening()
    (ann,) = await room.enter("Ann")
    other = room.phone()
    assert "choose another name" in await refused(other, GiveName(" a\ufe00nn"))
    ann.sleep()
    await other.do(GiveName("Ann"))
    assert "and its points" in room.console.view.question.text
    room.line.question_shown(may_be_typing=True)
    ann.wake()
    with pytest.raises(Refused):
        await room.type("yes")
    assert "choose another name" in other.view.problem


async def test_the_room_counts_who_is_here_and_who_is_away(evening):
    room = await evening()
    ann, *_ = await room.enter("Ann", "Bea", "Cy")
    ann.sleep()
    await room.wait(60)
    assert people_heading(room.room.overview) == "2 here, 1 away"


async def test_a_problem_warns_of_giving_up_a_game_only_someone_who_is_in_one(evening):
    room = await evening()
    ann, _ = await room.game()
    (cy,) = await room.enter("Cy")
    room.errors_expected = True
    for phone in (ann, cy):
        phone.connected.fail(ValueError())
    assert ["you give it up" in phone.told for phone in (ann, cy)] == [True, False]


@pytest.mark.parametrize("typed", ["", "  ", "\u3164"])
async def test_a_name_is_needed(evening, typed):
    room = await evening()
    assert "your name first" in await refused(room.phone(), GiveName(typed))


async def test_someone_who_is_let_back_in_under_a_new_name_has_it_on_every_screen(evening):
    room = await evening()
    mo, other = await room.enter("Mo", "Ann")
    await room.pair(mo, other)
    await room.type("/remove Mo")
    await other.open_words()
    await mo.do(GiveName("Zed"))
    await room.type("yes")
    assert "Zed" in other.told and "Mo" not in other.told


async def test_any_part_of_a_name_removes_its_owner(evening):
    room = await evening()
    await room.enter("🖕 loser", "Lo", "Flo")
    await room.type("/remove loser", "/remove l")
    assert [member.name for member in room.room.members] == ["Flo"]


async def test_a_name_can_be_changed_only_before_the_first_game(evening):
    room = await evening()
    (cy,) = await room.enter("Yc")
    await cy.do(ChangeName())
    await cy.do(GiveName("Cy"))
    ann, _ = await room.game()
    await ann.do(actions.Resign())
    await ann.do(Leave())
    assert not ann.may(ChangeName) and "Yc" not in ann.told


async def test_someone_in_another_browser_gets_their_name_back_and_resigns(evening):
    room = await evening()
    lost, other = await room.game()
    name = lost.showing.me.name
    lost.sleep()
    again = room.phone()
    for reply in ("no", "yes"):
        await again.do(GiveName(name))
        await room.type(reply)
    await other.open_words()
    assert room.points[name] == 0 and not again.view.owed
    assert "another phone or browser" in again.told and "yet to open" not in again.told + other.told
    await again.do(Leave())
    lost.wake()
    assert again.showing.name == name and lost.may(GiveName)


async def test_a_person_who_is_removed_resigns_and_leaves_every_screen(evening):
    room = await evening()
    phones = await room.game("Rude", "Bea")
    rude, bea = sorted(phones, key=lambda phone: phone.showing.me.name != "Rude")
    await room.type("/remove rude")
    await bea.open_words()
    assert room.points == {"Bea": 2} and "were removed from" in rude.view.problem
    assert "Rude" not in bea.told + str(room.console.view) + str(room.wall.view)


async def test_a_locked_or_full_room_says_so(evening):
    room = await evening()
    await room.type("/lock")
    late = room.phone()
    assert "Ask whoever runs" in await refused(late, GiveName("Late"))
    await room.type("/lock")
    await room.enter(*(f"Pupil {number}" for number in range(PEOPLE)))
    assert "room is full" in await refused(late, GiveName("Late"))


async def test_a_room_keeps_its_three_levels_and_gives_no_hints_against_them(evening):
    room = await evening()
    (ann,) = await room.enter("Ann")
    assert "room doesn't have" in await refused(ann, PlayComputer("2"))
    await ann.do(PlayComputer("easy"))
    assert ann.may(actions.Seal) and not ann.view.showing.gives_hints


async def test_a_page_opens_a_word_that_it_owes_from_its_next_game(evening):
    room = await evening()
    ann, bea = await room.game()
    await ann.do(actions.Resign())
    await bea.do(Leave())
    await bea.do(PlayComputer("easy"))
    assert "That isn't something" in await refused(bea, actions.Open("build", SALT))
    await bea.open_words()
    assert sorted(room.points.values()) == [0, 2] and bea.may(actions.Seal)


async def test_a_game_has_no_chat_closing_or_rematch(evening):
    ann, _ = await (await evening()).game()
    assert not ann.may(actions.Say) and not ann.may(actions.Close)
    await ann.do(actions.Resign())
    assert not ann.may(actions.Rematch)


async def test_the_board_outlasts_a_resume_and_shows_no_word(evening):
    room = await evening()
    await room.type("/word", "OCEAN")
    ann, bea, cy = await room.enter("Ann", "Bea", "Cy")
    steps = {ann: ["build", "moist", "ocean"], bea: [None, "ocean"], cy: ["train"]}
    for phone, words in steps.items():
        await phone.do(Solve())
        for word in words:
            await phone.do(actions.Guess(word) if word else actions.Hint())
    await room.restart()
    solves = room.rankings.finders
    assert [(each.name, each.tally.guesses, each.tally.hints) for each in solves] == [
        ("Ann", 3, 0),
        ("Bea", 1, 1),
    ]
    public = as_told(room.wall.view)
    assert not any(word in public + cy.told for word in ("ocean", "build")) and "train" in cy.told
    await room.type("/word", "")
    assert room.rankings.finders == solves and "a new word" in ann.told


async def test_a_crash_brings_back_every_game_and_only_logs_are_shared(evening):
    room = await evening()
    ann, bea = await room.game()
    await ann.do(actions.Note("a private note"))
    await ann.do(actions.Guess("build"))
    (cy,) = await room.enter("Cy")
    await cy.do(PlayComputer("hard"))
    await cy.seal("moist")
    before = [phone.showing.board for phone in (ann, bea, cy)]
    await room.restart()
    assert [phone.showing.board for phone in (ann, bea, cy)] == before
    assert "private note" in ann.told and "private note" not in bea.told
    shared = list(room.room.folder.logs.iterdir())
    assert len(shared) == 2 and not any(b"private" in log.read_bytes() for log in shared)


async def test_at_a_new_address_one_yes_lets_everyone_take_their_name_again(evening):
    room = await evening()
    for phone in await room.game():
        phone.sleep()
    await room.restart("192.168.77.9:30771")
    assert "address has changed" in room.console.view.problems[0]
    await room.type("yes")
    for phone in await room.enter("Ann", "Bea"):
        assert isinstance(phone.showing, RoomLobby)
    assert not audit_pool([room.room.folder.logs]).results and not room.console.view.problems
    assert ["the new address" in each for each in room.reported] == [True, True]


async def test_the_games_go_on_if_the_old_address_comes_back(evening):
    room = await evening()
    ann, _ = await room.game()
    await room.restart("192.168.77.9:30771")
    await room.type("no")
    await room.restart()
    assert ann.may(actions.Guess)


async def test_a_full_disk_is_reported_stops_the_clock_and_loses_nothing(evening):
    room = await evening(clock=10)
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


async def test_the_board_puts_the_fewest_guesses_first(evening):
    room = await evening()
    slow, quick = await room.enter("Ann", "Bea")
    for phone, words in ((slow, ["build", "horse"]), (quick, ["horse"])):
        await phone.do(Solve())
        for word in words:
            await phone.do(actions.Guess(word))
    assert [(row.rank, row.name) for row in room.rankings.finders] == [
        (1, "Bea"),
        (2, "Ann"),
    ]


async def test_a_failed_save_of_the_record_is_tried_again(evening):
    room = await evening()
    await room.enter("Ann")
    with mock.patch("os.fsync", side_effect=OSError(28, "No space left on device")):
        await room.type("/lock")
    await room.wait(3)
    await room.restart()
    assert room.wall.view.overview.locked


async def test_a_second_copy_of_a_step_in_the_lobby_is_too_late(evening):
    (ann,) = await (await evening()).enter("Ann")
    first = room_moments(ann.view)["solve"]
    await ann.do(Solve())
    await ann.do(Leave())
    assert room_moments(ann.view)["solve"] != first


async def test_changing_a_name_changes_nothing_else(evening):
    room = await evening()
    (ann,) = await room.enter("Nan")
    (before,) = room.rankings.games
    await ann.do(ChangeName())
    await ann.do(GiveName("Ann"))
    (after,) = room.rankings.games
    assert (after.name, after.key) == ("Ann", before.key)


async def test_someone_can_think_better_of_changing_their_name(evening):
    (ann,) = await (await evening()).enter("Ann")
    await ann.do(ChangeName())
    await ann.do(Leave())
    assert ann.showing.name == "Ann"


@pytest.mark.parametrize("against", ["a person", "the computer"])
async def test_nobody_who_has_played_changes_their_name_even_after_a_resume(evening, against):
    room = await evening()
    ann, bea = await room.enter("Ann", "Bea")
    await bea.do(Seek())
    await ann.do(Seek() if against == "a person" else PlayComputer("easy"))
    await room.restart()
    await ann.do(actions.Resign())
    await ann.do(Leave())
    assert not ann.may(ChangeName)
    await room.restart()
    assert not ann.may(ChangeName)


async def test_someone_who_came_back_under_a_wrong_name_ends_up_with_one_row(evening):
    room = await evening()
    ann, typo = await room.enter("Ann", "Anm")
    ann.sleep()
    await typo.do(ChangeName())
    await typo.do(GiveName("Ann"))
    await room.type("yes")
    assert [row.name for row in room.rankings.games] == ["Ann"] == [typo.showing.name]


async def test_the_question_repeats_the_code_of_the_phone_that_gets_the_yes(evening):
    room = await evening()
    (ann,) = await room.enter("Ann")
    ann.sleep()
    first, second = room.phone(), room.phone()
    await first.do(GiveName("Ann")), await second.do(GiveName("Ann"))
    assert (
        first.view.code in room.console.view.question.text and first.view.code != second.view.code
    )
    await room.type("yes")
    assert first.showing.name == "Ann" and "choose another name" in second.view.problem


async def test_a_request_for_a_name_stands_while_its_phone_is_locked(evening):
    room = await evening()
    (ann,) = await room.enter("Ann")
    ann.sleep()
    again = room.phone()
    await again.do(GiveName("Ann"))
    again.sleep()
    await room.restart()
    await room.type("yes")
    again.wake()
    assert again.showing.name == "Ann"


async def test_a_mistyped_reply_gets_its_own_questions_help(evening):
    room = await evening()
    await room.enter("Ann")
    await room.restart("192.168.77.9:30771")
    with pytest.raises(Refused) as refusal:
        await room.type("yse")
    assert "give up those games" in str(refusal.value)


async def test_the_new_word_stays_hidden_across_another_command(evening):
    room = await evening()
    await room.type("/word", "/words")
    assert room.line.wants_word
    await room.type("ocean")
    assert not room.line.wants_word and room.wall.view.overview.words == 2
