"""A teacher's list: all that it gave is shown, and all that it didn't is named."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from jotto_p2p.core.errors import UsageError
from jotto_p2p.core.game.rules import CLASSIC
from jotto_p2p.core.game.words import standard_list
from jotto_p2p.wordfiles.choice import WordChoice
from jotto_p2p.wordfiles.loading import load_words
from tests.support.processes import LOOPBACK

FIFTY_TWO = standard_list(9).words[::300][:52]


def said_of(**choice):
    try:
        loaded = load_words(WordChoice(**choice), CLASSIC, length_given=False)
    except UsageError as error:
        return "\n".join(error.lines())
    return "\n".join(loaded.notices)


def test_every_word_is_shown_and_everything_else_is_named_however_long_the_list():
    phrases = [f"a {word} too" for word in FIFTY_TWO[:40]]
    said = said_of(solve="\n".join([*FIFTY_TWO, *phrases, "quick(ly)"]))
    assert ", ".join([*FIFTY_TWO, "quick"]).upper() + "." in said
    assert all(phrase in said for phrase in phrases) and 'from 1 line: "quick(ly)"' in said


def test_a_long_list_for_a_game_names_only_the_first_of_each():
    said = said_of(words="\n".join([*FIFTY_TWO, *["polar bear"] * 31, *["ox"] * 2]))
    assert f"{FIFTY_TWO[11].upper()}." in said and "Left out: ox and ox." in said
    assert '"polar bear", "polar bear", "polar bear" and 28 more' in said


def test_a_list_with_nothing_to_solve_says_why_each_was_left_out():
    said = said_of(solve="a\nextraordinary\ndon't")
    assert "more than 12: a and extraordinary." in said and "more than letters: don't." in said
    assert "is empty" in said_of(solve="1\n2\n")


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("ἄστρον\nὕδωρ\nἵππος", "an accent that can't be played: ἄ, ὕ and ἵ"),
        ("ка\u0301т\nдо\u0301м", "an accent that can't be played: ◌\u0301"),
        ("שלום\nשל", "a script that can't be played: ש, ל, ו and ם"),
    ],
)
def test_the_letters_that_cant_be_played_are_named(words, said):
    assert said in said_of(solve=words)


def test_a_paste_that_comes_as_keys_gives_every_word(terminal):
    screen = terminal("ana")
    screen.expect("Open a room")
    screen.press("ov")
    screen.expect("Which words will everyone solve")
    screen.press("1.\tmaple\r2.\tcedar\r\r3.\thouse\r")
    screen.expect("Took 3 words to solve from pasted words: MAPLE, CEDAR, HOUSE")


def test_the_form_gives_a_long_list_a_page_of_its_own(terminal):
    screen = terminal("ana")
    screen.expect("Open a room")
    screen.press("ov")
    screen.expect("Which words")
    screen.type(", ".join(FIFTY_TWO))
    screen.expect(f"(?s)Check the words.*{FIFTY_TWO[-1].upper()}")
    screen.type("")
    screen.expect("Words to solve +pasted words")


def test_a_blank_line_in_a_list_that_is_pasted_as_typing_is_no_double_enter(terminal):
    screen = terminal("ana", timeouts={"double_press": 600})
    screen.expect("Open a room")
    screen.press("ov")
    screen.expect("Which words")
    screen.type("Animals", "", "badger", "otter", "weasel")
    screen.expect('(?s)Skipped as a title: "Animals".*BADGER, OTTER, WEASEL')


def test_a_rooms_screen_says_where_the_rest_of_a_long_list_is(terminal):
    screen = terminal("ana", "room", *LOOPBACK, "--solve", ", ".join(FIFTY_TWO))
    screen.expect("(?s)52 words to solve · games of 5 letters.*/sheet has the rest")
    screen.type("/sheet")
    screen.expect("Playing now")
    screen.press("\x1b[6~" * 3)
    screen.expect(FIFTY_TWO[-1].upper())


PIECES = [*"\n\r\t\0\1 ,;:|=#/\\\"'[]{}()-*&!?1éİßἄ漢\u0308\ufeff", "\\U", "\\ud800", "FFFFFFFF"]
PIECES += ["word", "maple", "Two words", "- ", ": ", '": "', "\n\n", "!!", "1."]
TEXTS = st.lists(st.sampled_from(PIECES), max_size=30).map("".join)


@given(
    st.binary(max_size=40) | st.builds(str.encode, TEXTS, st.sampled_from(["utf-8", "utf-16"])),
    st.sampled_from(["list.txt", "list.csv", "list.json", "list.yaml"]),
    st.sampled_from(["words", "secrets", "solve"]),
    st.sampled_from([None, None, "2", "word", "all"]),
)
@settings(max_examples=500)
def test_no_file_ends_in_an_unexpected_error(tmp_path, data, name, role, column):
    (tmp_path / name).write_bytes(data)
    assert said_of(**{role: str(tmp_path / name)}, column=column).encode()


def test_the_form_for_a_room_names_its_list_of_words_to_solve(player, tmp_path):
    (tmp_path / "week.txt").write_text("busy\nisland\n")
    start = player("ana")
    start.type("o", "v", str(tmp_path / "week.txt"))
    start.expect("(?s)Words to solve - a random one.*Words to solve - week.txt")


def test_the_form_shows_a_list_to_solve_as_it_will_be_before_the_room_opens(player):
    ana = player("ana")
    ana.type("o", "v", "busy, don't, accommodation, ice cream, heart", "")
    ana.expect("(?s)ice cream.*don't.*accommodation.*: BUSY, HEART.*s: Start")
