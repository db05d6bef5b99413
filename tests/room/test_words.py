"""The words that everyone solves, and the marks for them."""

from contextlib import suppress
from unittest import mock

import openpyxl
import pytest

from jotto_p2p.core.control import actions
from jotto_p2p.core.errors import Refused, UsageError
from jotto_p2p.core.game.rules import CLASSIC
from jotto_p2p.core.game.words import WordList, standard_list
from jotto_p2p.room.page.actions import HeldGuess, Solve
from jotto_p2p.room.page.moments import room_moments
from jotto_p2p.room.terminal.line import RoomLine
from jotto_p2p.web.actions import Leave
from jotto_p2p.web.site import TryLater
from jotto_p2p.wordfiles.choice import WordChoice
from jotto_p2p.wordfiles.loading import load_words
from tests.room.support.rooms import as_told
from tests.support.told import only, text_of

LIST = ("lamp", "february", "necessary", "zzyzx")


@pytest.fixture
async def lesson(evening):
    return await evening(words=standard_list(5), to_solve=LIST, distinct=True)


async def test_everyone_works_through_every_word_whatever_its_length_and_through_a_kill(lesson):
    (ann,) = await lesson.enter("Ann")
    found = [await ann.solve(), await ann.solve(actions.Hint(), actions.Hint())]
    await lesson.restart()
    found += [await ann.solve(actions.Hint()), await ann.solve(actions.Hint())]
    assert sorted(found) == sorted(LIST) and not ann.may(Solve)
    assert not any(word in as_told(lesson.wall.view).lower() for word in LIST)


async def test_each_member_has_an_order_of_their_own(lesson):
    phones = await lesson.enter(*(f"Pupil {number}" for number in range(20)))
    for phone in phones:
        await phone.do(Solve())
    assert len({phone.word_to_solve for phone in phones}) > 1


async def test_an_added_word_is_everyones_next_and_earlier_words_keep_their_results(lesson):
    (ann,) = await lesson.enter("Ann")
    await ann.solve()
    await lesson.type("/word", "Elephant")
    assert "word to solve" in text_of(ann.view.messages)
    assert await ann.solve() == "elephant"
    assert lesson.rankings.finders[0].tally.found == 2


async def test_at_a_terminal_any_word_is_typed_twice(lesson):
    line = RoomLine(lesson.console, interactive=True)
    words = lesson.room.record.words.values()
    for typed in ("/word", "horse"):
        line.enter(typed)
    assert "horse" not in words and "again" in line.word_prompt
    with pytest.raises(Refused):
        line.enter("hoarse")
    line.enter("horse")
    assert len(words) == len(LIST)
    line.enter("HORSE")
    assert "horse" in words and not line.wants_word


@pytest.mark.parametrize("typed", [["horse"], ["horse", "hoarse"], ["a", "a"]])
async def test_once_a_word_has_been_begun_a_blank_line_adds_none(lesson, typed):
    line = RoomLine(lesson.console, interactive=True)
    for each in ("/word", *typed):
        with suppress(Refused):
            line.enter(each)
    assert "adds no word" in line.word_prompt
    line.enter("")
    assert len(lesson.room.record.words) == len(LIST) and not line.wants_word
    line.enter("/word"), line.enter("")
    assert "random word is" in only(lesson.reported)


async def test_a_new_word_isnt_announced_in_the_middle_of_another(lesson):
    (ann,) = await lesson.enter("Ann")
    await ann.do(Solve())
    await lesson.type("/word", "elephant")
    assert "new word" not in ann.told
    await ann.do(actions.Resign())
    assert "new word" in ann.told


async def test_a_word_that_was_typed_once_is_forgotten_on_going_back(lesson):
    line = RoomLine(lesson.console, interactive=True)
    for way_back in (line.dismiss, lambda: None):
        line.enter("/word"), line.enter("horse")
        way_back()
    line.enter("/word"), line.enter("horse")
    assert len(lesson.room.record.words) == len(LIST)


@pytest.mark.parametrize(
    ("typed", "letters"),
    [("Piñata", None), ("pin\u0303ata", None), ("Piñata", "none"), ("ÑANDÚ", "ñ"), ("ﬁne", None)],
)
async def test_a_word_is_spelt_as_a_list_would_spell_it(evening, typed, letters):
    room = await evening(record={"letters": letters})
    await room.restart()
    await room.type("/word", typed)
    assert room.room.record.words[2] == to_solve(f"{typed}, ox", letters=letters)[0][0]


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("a", "letters"),
        ("extraordinary", "letters"),
        ("polar bear", "hyphens or apostrophes"),
        ("слово", "letter of another"),
        ("漢字", "letter of another"),
    ],
)
async def test_a_word_that_cant_be_solved_is_refused(lesson, typed, reason):
    with pytest.raises(Refused) as refusal:
        await lesson.type("/word", typed)
    assert reason in str(refusal.value) and len(lesson.room.record.words) == len(LIST)


async def test_a_random_word_stays_an_ordinary_puzzle_through_a_resume(lesson):
    (ann,) = await lesson.enter("Ann")
    await lesson.type("/word", "")
    await lesson.restart()
    await ann.do(Solve())
    assert "will see your guesses" in ann.told
    with pytest.raises(Refused):
        await ann.do(actions.Guess("cat"))
    await ann.do(actions.Resign())
    assert "(par)" in ann.told and ann.may(actions.Review)


async def test_a_random_word_is_new_to_the_room(evening):
    room = await evening()
    for _ in range(5):
        await room.type("/word", "")
    assert len(set(room.room.record.words.values())) == 6
    with pytest.raises(Refused):
        await room.type("/word", "")


async def test_a_word_that_the_room_has_isnt_called_new(lesson):
    (ann,) = await lesson.enter("Ann")
    await lesson.type("/word", "lamp")
    assert "that word already" in only(lesson.reported) and not ann.view.messages
    assert await ann.solve() == "lamp" and lesson.wall.view.overview.words == len(LIST)


async def test_the_notice_of_a_new_word_goes_once_its_reader_moves_on(lesson):
    (ann,) = await lesson.enter("Ann")
    await lesson.type("/word", "elephant")
    await ann.do(Solve())
    assert not ann.view.messages


async def test_a_word_that_was_begun_comes_before_the_others(evening):
    room = await evening(to_solve=[f"{letter}zzzz" for letter in "abcdefghijklmnop"])
    (ann,) = await room.enter("Ann")
    await room.type("/word", "horse")
    for action in (Solve(), actions.Guess("build"), Leave()):
        await ann.do(action)
    await room.type("/word", "ocean")
    assert [await ann.solve(), await ann.solve()] == ["ocean", "horse"]


async def test_a_half_solved_word_waits_for_the_start_after_an_end(lesson):
    (ann,) = await lesson.enter("Ann")
    await ann.do(Solve())
    await ann.do(actions.Hint())
    await lesson.type("/end")
    assert not ann.may(actions.Guess)
    await lesson.type("/start")
    assert ann.may(actions.Guess) and len(ann.showing.hints) == 1


async def test_secrets_and_distinct_apply_only_to_games(evening):
    words = WordList("few", ("crane", "horse", "spell")).with_secrets(["crane"])
    room = await evening(words=words, to_solve=("horse",), distinct=True)
    await room.type("/word", "", "/word", "")
    assert sorted(room.room.record.words.values()) == ["crane", "horse", "spell"]


async def test_marks_have_a_row_for_everyone_and_names_stay_text(evening, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    room = await evening(to_solve=("horse",))
    sum_, zoe, _ = await room.enter("=1+1", "Zoë", "007")
    await sum_.solve(actions.Hint(), actions.Guess("build"))
    await zoe.do(Solve())
    await zoe.do(actions.Guess("true"))
    await zoe.do(actions.Resign())
    await room.type("/marks", "/marks")
    first, _ = tmp_path.glob("*.xlsx")
    table, words = openpyxl.load_workbook(first)
    assert {(cell.value, cell.data_type) for cell in table["B"][1:]} == {
        (name, "s") for name in ("=1+1", "Zoë", "007")
    }
    assert list(words.values)[1:] == [
        ("007", "HORSE", "not started", 0, 0, None),
        ("=1+1", "HORSE", "found", 2, 1, "BUILD, HORSE"),
        ("Zoë", "HORSE", "given up", 1, 0, "TRUE"),
    ]


def to_solve(listed, **choice):
    loaded = load_words(WordChoice(solve=listed, **choice), CLASSIC, length_given=False)
    return loaded.to_solve, " ".join(loaded.notices)


def test_a_list_has_words_of_2_to_12_letters_and_the_rest_are_named():
    words, said = to_solve("ox, extraordinary, February, accidentally")
    assert words == ("ox", "february", "accidentally") and "than 12: extraordinary" in said


def test_a_list_has_at_most_200_words():
    words = standard_list(5).words
    assert len(to_solve(", ".join(words[:200]))[0]) == 200
    with pytest.raises(UsageError, match="solve may have"):
        to_solve(", ".join(words[:201]))


def test_the_hosts_dictionary_has_no_say_in_a_list_but_for_its_script():
    assert to_solve("ox, cat, maple", words="cedar, birch")[0] == ("ox", "cat", "maple")
    with pytest.raises(UsageError, match="in different scripts"):
        to_solve("слово, дело")


async def test_the_lobby_speaks_of_a_next_word_only_while_one_is_left(evening):
    room = await evening(to_solve=("horse", "spell"))
    (ann,) = await room.enter("Ann")
    for button in ("Solve the next word", "See the last word"):
        await ann.do(Solve())
        await ann.do(actions.Resign())
        await ann.do(Leave())
        assert button in ann.told


async def test_a_finished_word_is_shown_again_and_counted_once_through_a_resume(evening):
    room = await evening(to_solve=("horse", "ocean", "lamp"))
    (ann,) = await room.enter("Ann")
    for _ in range(3):
        await ann.solve(actions.Hint())
    for _ in range(2):
        await ann.do(Leave())
        await ann.do(Solve())
        assert (ann.showing.their_word, len(ann.showing.hints)) == ("lamp", 1)
        assert room.rankings.finders[0].tally == (3, 3, 3, 0)
        await room.restart()


async def test_every_word_that_was_added_comes_before_the_list(evening):
    room = await evening(to_solve=("horse", "ocean", "train", "build", "moist"))
    await room.type("/word", "knight", "/word", "castle")
    for phone in await room.enter("Ann", "Bea", "Cy"):
        assert [await phone.solve(), await phone.solve()] == ["castle", "knight"]


async def test_a_typed_word_with_a_letter_that_wasnt_named_is_refused_as_in_a_list(evening):
    room = await evening(record={"letters": "none"})
    with pytest.raises(Refused, match="that --letters doesn't"):
        await room.type("/word", "łódź")
    await room.type("café")
    assert list(room.room.record.words.values()) == ["horse", "cafe"]


@pytest.mark.parametrize("then", ["/start", "/end"])
@pytest.mark.parametrize("goes_back", [False, True])
async def test_one_guess_that_waited_for_a_pause_counts(evening, then, goes_back):
    room = await evening()
    (ann,) = await room.enter("Ann")
    await ann.do(Solve())
    await room.type("/pause")
    moment = room_moments(ann.view)["guess"]
    with pytest.raises(TryLater):
        await ann.do(HeldGuess("horse"))
    if goes_back:
        await ann.do(Leave())
    await room.type(then)
    await room.restart()
    assert room_moments(ann.view)["heldguess"] == moment
    await ann.do(HeldGuess("horse"))
    assert [row.name for row in room.rankings.finders] == ["Ann"]


async def test_after_the_end_a_second_guess_doesnt_follow_the_one_that_waited(evening):
    room = await evening()
    (ann,) = await room.enter("Ann")
    await ann.do(Solve())
    await room.type("/pause", "/end")
    await ann.do(HeldGuess("house"))
    assert not ann.may(HeldGuess) and not ann.may(actions.Guess)


async def test_marks_and_notes_wait_for_no_sync_and_outlast_a_crash(evening):
    room = await evening()
    player, _ = await room.game()
    (solver,) = await room.enter("Cy")
    await solver.do(Solve())
    with mock.patch("os.fsync") as sync:
        for phone in (player, solver):
            await phone.do(actions.MarkLetters({"e": "circled"}))
            await phone.do(actions.Note("E=1"))
    assert not sync.called
    await room.restart()
    for phone in (player, solver):
        assert (phone.showing.sheet.marks, phone.showing.sheet.notes) == (
            {"e": "circled"},
            ("E=1",),
        )


async def test_a_full_temporary_folder_doesnt_stop_the_marks(evening, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("tempfile.tempdir", "/dev/full")
    room = await evening()
    await room.type("/marks")
    assert "marks are saved" in only(room.reported)
