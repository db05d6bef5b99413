"""The words that everyone solves, and the marks for them."""

import openpyxl
import pytest

from jotto_p2p.control import actions
from jotto_p2p.errors import Refused
from jotto_p2p.game.words import standard_list
from jotto_p2p.messages import News, Reason
from tests.support.rooms import as_told

LIST = ("lamp", "february", "necessary", "zzyzx")


@pytest.fixture
async def lesson(evening):
    return await evening(words=standard_list(5), to_solve=LIST, distinct=True)


def word_of(phone):
    room = phone.evening.room
    return room.record.words[room.members.at(phone.browser).place.number]


async def solve(phone, *first):
    await phone.do(actions.Solve())
    word = word_of(phone)
    assert word not in phone.told.lower()
    for action in (*first, actions.Guess(word)):
        await phone.do(action)
    return word


async def test_everyone_works_through_every_word_whatever_its_length_and_through_a_kill(lesson):
    (ann,) = await lesson.enter("Ann")
    found = [await solve(ann), await solve(ann, actions.Hint(), actions.Hint())]
    await lesson.restart()
    found += [await solve(ann, actions.Hint()), await solve(ann, actions.Hint())]
    assert sorted(found) == sorted(LIST) and not ann.may(actions.Solve)
    assert not any(word in as_told(lesson.wall.view).lower() for word in LIST)


async def test_each_member_has_an_order_of_their_own(lesson):
    phones = await lesson.enter(*(f"Pupil {number}" for number in range(20)))
    for phone in phones:
        await phone.do(actions.Solve())
    assert len(set(map(word_of, phones))) > 1


async def test_one_word_of_the_list_is_no_guess_for_another(evening):
    room = await evening(words=standard_list(5), to_solve=("zzyzx", "qwxyz"))
    (ann,) = await room.enter("Ann")
    await ann.do(actions.Solve())
    with pytest.raises(Refused):
        await ann.do(actions.Guess("qwxyz" if word_of(ann) == "zzyzx" else "zzyzx"))


async def test_an_added_word_is_everyones_next_and_earlier_words_keep_their_results(lesson):
    (ann,) = await lesson.enter("Ann")
    await solve(ann)
    await lesson.type("/word", "Elephant")
    assert News.NEW_WORD in [message.kind for message in ann.view.messages]
    assert await solve(ann) == "elephant"
    assert lesson.wall.view.overview.solves[0].found == 2


async def test_a_word_that_is_in_no_dictionary_is_typed_twice(lesson):
    with pytest.raises(Refused) as refusal:
        await lesson.type("/word", "jottos")
    assert refusal.value.message.kind is Reason.TYPE_IT_AGAIN
    await lesson.type("jottos")
    assert "jottos" in lesson.room.record.words.values()


async def test_a_random_word_is_new_to_the_room(evening):
    room = await evening()
    for _ in range(5):
        await room.type("/word", "")
    assert len(set(room.room.record.words.values())) == 6
    with pytest.raises(Refused):
        await room.type("/word", "")


async def test_the_board_ranks_by_words_then_by_fewer_hints_then_by_fewer_guesses(evening):
    room = await evening(to_solve=("horse", "ocean"))
    slow, helped, quick, most = await room.enter("Slow", "Helped", "Quick", "Most")
    await solve(slow, actions.Guess("build"))
    await solve(helped, actions.Hint())
    await solve(quick)
    for _ in range(2):
        await solve(most, actions.Hint(), actions.Guess("build"))
    board = room.wall.view.overview.solves
    assert [row.name for row in board] == ["Most", "Quick", "Slow", "Helped"]


async def test_marks_have_a_row_for_everyone_and_names_stay_text(evening, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    room = await evening(to_solve=("horse",))
    sum_, zoe, _ = await room.enter("=1+1", "Zoë", "007")
    await solve(sum_, actions.Hint(), actions.Guess("build"))
    await zoe.do(actions.Solve())
    await zoe.do(actions.Resign())
    await room.type("/marks", "/marks")
    first, _ = tmp_path.glob("*.xlsx")
    table, words = openpyxl.load_workbook(first)
    assert {(cell.value, cell.data_type) for cell in table["B"][1:]} == {
        (name, "s") for name in ("=1+1", "Zoë", "007")
    }
    assert list(words.values)[1:] == [
        ("007", "HORSE", "unfinished", 0, 0),
        ("=1+1", "HORSE", "found", 2, 1),
        ("Zoë", "HORSE", "given up", 0, 0),
    ]
