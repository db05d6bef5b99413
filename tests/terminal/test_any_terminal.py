"""Keys, signs and colours on terminals of every kind, through a real pseudo-terminal."""

import ast
import re
import time
from pathlib import Path
from random import Random

import pytest
from prompt_toolkit.input.ansi_escape_sequences import ANSI_SEQUENCES
from prompt_toolkit.keys import Keys
from prompt_toolkit.output import DummyOutput

import jotto_p2p
from jotto_p2p.puzzles.codes import code_of
from jotto_p2p.terminal.screen.keys import _WholeSequences
from jotto_p2p.terminal.screen.style import colours_for
from jotto_p2p.terminal.signs import in_ascii
from tests.support.drawing import text_of
from tests.support.processes import LOOPBACK
from tests.support.terminal import DOWN, ESCAPE, UP

NAMED = ["\x1bb", "\x1b[5;2~", "\x1b[I", "\x1b[O", "\x1b[1m", "\x1b\x1b[A", "\x1b[1;3D", "\x1b\r"]


def sequences(random, count):
    """Well-formed ones of each of ECMA-48's shapes, but for those that are Enter or type text."""

    def some(characters, most):
        return "".join(random.choices(characters, k=random.randint(0, most)))

    def final(first="@"):
        return chr(random.randint(ord(first), ord("~")))

    shapes = [
        lambda: f"\x1b[{some('<=>?', 1)}{some('0123456789;:', 7)}{some(' !$*', 1)}{final()}",
        lambda: f"\x1bO{some('25', 1)}{final()}",
        lambda: f"\x1b{random.choice(']P^_X')}{some('ab;=1 [', 9)}\x1b\\",
        lambda: f"\x1b{random.choice('()#%')}{final('0')}",
        lambda: f"\x1b{random.choice('abqz19å')}",
    ]
    while count:
        made = random.choice(shapes)()
        key = ANSI_SEQUENCES.get(made)
        is_text = isinstance(key, str) and not isinstance(key, Keys)
        if not is_text and key is not Keys.Enter and made not in ("\x1b[M", "\x1b[[", "\x1b[200~"):
            count -= 1
            yield made


def keys_of(*reads):
    presses = []
    parser = _WholeSequences(presses.append)
    for data in reads:
        parser.feed(data)
    parser.flush()
    return [press.key for press in presses]


def test_wherever_a_sequence_is_split_it_is_at_most_one_key_and_never_text_or_esc():
    for sequence in [*NAMED, *sequences(Random(1), 2000)]:
        whole = keys_of(f"a{sequence}b")
        assert whole[0] == "a" and whole[-1] == "b" and len(whole) <= 3, sequence
        assert all(isinstance(key, Keys) and key is not Keys.Escape for key in whole[1:-1])
        for at in range(1, len(sequence)):
            assert keys_of("a" + sequence[:at], sequence[at:] + "b") == whole


def test_esc_and_a_paste_are_still_themselves():
    assert keys_of("\x1b") == [Keys.Escape] and keys_of("\x1b\x1b") == [Keys.Escape] * 2
    assert keys_of("\x1b[20", "0~a\x1b[Ab\x1b[2", "01~\x1bbc") == [Keys.BracketedPaste, "c"]
    assert keys_of("\x1b[13;2u", "\x1b[12") == [Keys.Enter]


def send(screen, random):
    """A few are split in time. That gap is the input, and no wait for the program."""
    for number, sequence in enumerate([*NAMED, *sequences(random, 150)]):
        if number % 40 == 39:
            at = random.randrange(1, len(sequence))
            screen.press(sequence[:at])
            time.sleep(0.02)
            sequence = sequence[at:]
        screen.press(sequence)


@pytest.mark.parametrize("seed", range(2))
def test_no_sequence_leaves_a_page_or_types_into_a_secret(terminal, seed):
    patient = "import jotto_p2p.terminal.screen.application as a; a.ESCAPE_SECONDS = 60"
    screen = terminal("ana", prelude=patient)
    screen.expect("Your name")
    send(screen, Random(seed))
    screen.press("n")
    screen.expect("What is your name")
    send(screen, Random(seed + 10))
    screen.press("Zed\x1b[13;2u")
    screen.expect("Your name +Zed ")
    screen.press("ps")
    screen.expect("Your secret word")
    send(screen, Random(seed + 20))
    screen.type("crane", "/resign", "yes")
    screen.expect(r"C\W+R\W+A\W+N\W+E")


def test_a_paste_on_a_menu_chooses_nothing(terminal):
    screen = terminal("ana")
    screen.expect("▸h")
    screen.press("necessary\rseparate\r")
    screen.resize(81, 24)  # Once that is drawn, the paste has been read.
    screen.expect("▸h")
    screen.press(DOWN)
    screen.expect("▸j")
    assert not (screen.home / "name.txt").exists()


def test_enter_twice_on_the_winning_guess_doesnt_skip_the_ending(terminal):
    screen = terminal("ana", "puzzle", code_of("grape"))
    screen.expect("Your turn")
    screen.type("grape", "")
    screen.expect("Solved in 1 guess!")


def test_enter_twice_on_a_menu_doesnt_answer_the_question_behind_it(terminal):
    screen = terminal("ana", timeouts={"double_press": 600})
    screen.expect("Share this keyboard")
    screen.press("w")
    screen.expect("What is your name")
    screen.press(ESCAPE)
    screen.expect("▸w +Share this keyboard")
    screen.type("", "")
    screen.expect("What is your name")
    screen.type("Zed", "")
    screen.until(lambda: "What is your name" not in screen.text)
    assert (screen.home / "name.txt").read_text().strip() == "Zed"


def test_esc_clears_the_line_and_then_leaves_the_lobby(terminal):
    screen = terminal("ana", "host", *LOOPBACK)
    screen.address()
    screen.press("/hel")
    screen.expect("› /hel")
    screen.press(ESCAPE)
    screen.until(lambda: "› /hel" not in screen.text)
    screen.press(ESCAPE)
    assert screen.wait() == 3


def test_a_name_is_asked_for_once_before_a_game_against_a_person(terminal):
    screen = terminal("ana")
    for shown, keys in [
        ("Host a game", "w"),
        ("Enter by itself takes", ESCAPE),
        ("Host a game", "w"),
        ("Enter by itself takes", "Zed\r"),
        ("Who is playing Zed", "\r"),
        ("Your name +Zed", "w"),
        ("Who is playing Zed", ""),
    ]:
        screen.expect(shown)
        screen.press(keys)


def test_a_mistyped_address_can_be_edited(lan, terminal):
    screen = terminal("ana", "join", **lan.machine(1))
    screen.expect("Type an address")
    screen.press("a")
    screen.expect("What address")
    screen.type("192.168.77")
    screen.expect("(?s)isn't a whole.*│192.168.77 ")
    screen.type(".1")
    screen.expect("refused the connection")
    screen.press("a")
    screen.expect("│192.168.77.1 ")


def test_the_lines_that_stay_break_between_words(terminal):
    screen = terminal("ana", "puzzle", code_of("grape"))
    screen.expect("Your turn")
    screen.resize(40, 12)
    screen.type("grape", "/quit")
    assert screen.wait() == 0
    assert "Solved in 1 guess! A careful player\r\nneeds about" in screen.left_behind


@pytest.mark.parametrize("env", [{"TERM": "linux"}, {"JOTTO_ASCII": "1"}])
def test_a_whole_game_is_drawn_in_ascii(terminal, env):
    screen = terminal("ana", env=env)
    for shown, keys in [
        ("Your name", "n"),
        ("What is", "ana\r"),
        ("Your name", "ps"),
        ("Your secret word", "zymic\r"),
        ("Your turn", "horse\r+e\r/resign\ryes\r"),
        ("You resigned", "/review\r"),
        ("Skill", UP + "/quit\r"),
        ("Your name", "q"),
    ]:
        screen.expect(shown)
        screen.press(keys)
    assert screen.wait() == 0 and screen.raw.isascii()
    assert (";5;" in screen.raw) == ("JOTTO_ASCII" in env)


def test_every_sign_in_the_source_has_an_ascii_form():
    package = Path(jotto_p2p.__file__).parent
    folders = "terminal", "display", "coach", "history", "room/terminal", "core/control"
    for path in (path for folder in folders for path in (package / folder).rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Constant) and isinstance(node.value, str):
                assert all(c.isascii() or c.isalpha() for c in in_ascii(node.value)), path


def test_in_16_colours_a_circled_tile_is_green_and_no_text_has_its_backgrounds_colour(terminal):
    screen = terminal("ana", "play", "--level", "1", env={"TERM": "linux"})
    screen.expect("Your secret word")
    screen.type("zymic", "horse", "+e", "moist", "build", "/note done")
    screen.expect("1 done")
    cells = [cell for row in screen.screen.buffer.values() for cell in row.values()]
    assert {cell.bg for cell in cells if cell.data == "E"} >= {"green"}
    assert all(cell.fg != cell.bg or cell.fg == "default" for cell in cells if cell.data.strip())


def test_in_16_colours_no_style_names_the_default_colour_which_windows_draws_in_black(monkeypatch):
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setenv("TERM", "linux")
    style, _ = colours_for(DummyOutput())
    assert [name for name, look in style.style_rules if "default" in look] == []


def test_in_a_tall_window_the_alphabet_is_near_the_guesses(table):
    rows = text_of(table().begin().play("horse", "moist").host, 160, 46).splitlines()
    guess = next(at for at, row in enumerate(rows) if re.search(r"H\W+O\W+R", row))
    alphabet = next(at for at, row in enumerate(rows) if re.search(r"A\W+B\W+C", row))
    assert alphabet - guess <= 10


def test_the_letters_of_a_guess_that_got_0_are_out_but_unmarked_and_a_circle_still_shows(table):
    game = table().begin().play("chunk", "moist")
    game.type("host", "+c")
    view = game.host.view
    assert view.letter_styles == dict.fromkeys("hunk", "surely-out") | {"c": "circled"}
    assert view.sheet.marks == {"c": "circled"} and "! 1" in text_of(game.host)
    assert not game.guest.view.letter_styles


def test_with_answers_by_hand_nothing_is_drawn_as_out(table):
    game = table(answers="hand").begin()
    game.type("host", "chunk"), game.type("guest", "0")
    assert game.host.view.mine.answers and not game.host.view.letter_styles
