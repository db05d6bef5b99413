"""The screen's drawing, called directly, at sizes too many to try through a terminal."""

import re

import pytest
from prompt_toolkit.formatted_text import fragment_list_to_text

from jotto_p2p.core.control.views import GameView
from jotto_p2p.core.game.letters import A_TO_Z
from jotto_p2p.core.game.words import standard_list
from jotto_p2p.display.counting import count_typed
from jotto_p2p.terminal.screen import tiles
from jotto_p2p.terminal.screen.alphabet import alphabet
from jotto_p2p.terminal.screen.canvas import width_of
from jotto_p2p.terminal.screen.sheet import draw
from jotto_p2p.terminal.screen.state import ScreenState
from jotto_p2p.terminal.screen.style import STYLE
from tests.support import table as tables
from tests.support.drawing import text_of

MARKS = "unused", "used", "circled", "crossed", "surely-in", "surely-out", "contradicted"


def assert_fits_everywhere(peer):
    for width in (1, 20, 40, 53, 54, 80, 156):
        for height in (1, 4, 10, 15, 17, 22, 44):
            count = count_typed("ab", peer.view) if isinstance(peer.view, GameView) else None
            rows = draw(peer.view, ScreenState(print, print, "ab", count), width, height)
            assert len(rows) <= height and (width < 40 or max(map(width_of, rows)) <= width)


@pytest.mark.parametrize("length", [2, 5, 12])
def test_every_phase_fits_at_every_size(table, monkeypatch, length):
    monkeypatch.setitem(tables.NAMES, "guest", "李雷" * 16)
    words = standard_list(length).words
    game = table(length=length, assist=True)
    assert_fits_everywhere(game.host)
    assert_fits_everywhere(game.connect().settle().host)
    game.cut()
    game.begin(words[0], words[1]).play(*words[2:62])
    game.type("host", "-a +z", "/note " + "李" * 100, "/say gg <3 {0} " + "李雷" * 40)
    assert_fits_everywhere(game.host)
    game.type("guest", "/resign")
    assert_fits_everywhere(game.host)


@pytest.mark.parametrize("size", [tiles.LARGE, tiles.COMPACT], ids=["large", "compact"])
def test_no_two_marks_differ_by_colour_alone(size):
    def without_colour(look):
        tile = tiles.letter_tile("e", look, A_TO_Z)
        parts = [part for row in tiles.row_of([tile], size) for part in row]
        styles = [STYLE.get_attrs_for_style_str(part[0]) for part in parts]
        return fragment_list_to_text(parts), *(style.reverse for style in styles)

    assert len(set(map(without_colour, MARKS))) == len(MARKS)


@pytest.mark.parametrize("size", [tiles.LARGE, tiles.COMPACT, tiles.SNUG, tiles.NARROW])
@pytest.mark.parametrize("look", ["plain", *MARKS[2:]])
def test_a_lit_tile_differs_from_every_mark_in_its_text_and_keeps_its_width(size, look):
    def drawn(look, lit):
        return tiles.row_of([tiles.Tile("E", look, lit=lit)], size)

    def as_text(rows):
        return "".join(map(fragment_list_to_text, rows))

    assert as_text(drawn(look, True)) not in {as_text(drawn(each, False)) for each in MARKS}
    assert {width_of(row) for row in drawn(look, True)} == {size.width}


def test_in_the_alphabet_letters_in_doubt_stand_out_and_crossed_ones_recede(table):
    game = table().begin().play("horse", "llama")
    game.type("host", "-h")
    (row, _) = alphabet(game.host.view, ScreenState(print, print), 78, 4)
    looks = {part[1].strip(): STYLE.get_attrs_for_style_str(part[0]) for part in row}
    assert looks["E·"].bold and not looks["E·"].color
    assert not looks["F"].bold and looks["h"].color and not looks["h"].bold


@pytest.mark.parametrize(("words", "is_cut"), [(20, True), (6, False)])
def test_assist_shows_all_the_words_that_are_left_or_says_that_there_are_more(table, words, is_cut):
    listed = standard_list(5).words[:words]
    drawn = text_of(table(listed, assist=True).begin(*listed[:2]).host)
    assert ("/left" in drawn) == is_cut != all(word.upper() in drawn for word in listed)


def test_tiles_are_large_while_the_guesses_fit(table):
    game = table().begin().play("horse", "llama")
    assert "│ H │" in text_of(game.host, 82, 44) and "│ H │" not in text_of(game.host)
    game.play(*standard_list(5).words[:58])
    assert re.search(r" 1  H .*\n(.*\n){28} +30 ", text_of(game.host, 82, 50))


def test_a_long_game_shows_its_end_and_scrolls_to_its_start(table):
    host = table().begin().play(*standard_list(5).words[:60]).host
    assert " 30  A" in text_of(host) and "  1  A" not in text_of(host)
    assert "  1  A" in text_of(host, rounds_scrolled_back=100) and " 30  A" not in text_of(
        host, rounds_scrolled_back=100
    )


def test_a_guess_is_typed_into_its_row_with_the_players_marks(table):
    game = table().begin().play("horse", "llama")
    game.type("host", "-h")
    assert re.search(r" 2  C   h   A +\n", text_of(game.host, draft="cha"))


@pytest.mark.parametrize("width", [40, 80])
def test_a_long_words_placement_shows(table, width):
    host = table(length=12).begin("relationship", "conversation").play("conservation").host
    assert "CON_ER_ATION" in text_of(host, width, 10)


def test_the_words_turn_over_before_the_result_shows(table):
    host = table().begin().play("horse", "spell").host
    assert (
        re.search(r"P\W+E\W+\?", turning := text_of(host, letters_turned=2))
        and "wins" not in turning
    )
    assert re.search(r"(?s)P\W+E\W+A\W+R\W+S.*Bea wins", text_of(host))


@pytest.mark.parametrize("assist", [False, True])
def test_only_assist_deduces_anything(table, assist):
    game = table(assist=assist).begin().play("chunk", "moist")
    game.type("host", "+c")
    for deduction in ("words left", "!C!", "contradict your mark on C"):
        assert (deduction in text_of(game.host)) == assist


@pytest.mark.parametrize(("port", "ends", "is_told"), [(1, 0, True), (1, 1, False), (0, 0, False)])
def test_a_listening_host_is_told_their_address_while_a_guest_must_find_it(
    table, port, ends, is_told
):
    game = table().begin()
    game.type("guest", *["/resign"] * ends)
    game.cut()
    game.host.update_info(port=port, addresses=("10.0.0.7",))
    assert ("10.0.0.7" in text_of(game.host, width=200)) == is_told
