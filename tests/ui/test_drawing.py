"""The screen's drawing, called directly, at sizes too many to try through a terminal."""

import pytest
from prompt_toolkit.formatted_text import fragment_list_to_text

from jotto_p2p.game.words import standard_list
from jotto_p2p.net.addresses import Address
from jotto_p2p.ui.narration import Welcome
from jotto_p2p.ui.screen.canvas import Pager, width_of
from jotto_p2p.ui.screen.layout import draw
from jotto_p2p.ui.screen.view import View
from tests.support import table as tables


def view_of(peer):
    view = View(peer, Welcome([Address("192.168.1.20")], []), submit=print)
    view.chat.append(("李雷", "gg <3 Tom & Jerry {0} " + "李雷" * 40))
    return view


def text_of(view, width=80, height=22):
    return "\n".join(map(fragment_list_to_text, draw(view, width, height)))


def assert_fits_everywhere(view):
    for width in (1, 20, 53, 54, 80, 133):
        for height in (1, 4, 10, 15, 17, 22, 50):
            rows = draw(view, width, height)
            assert len(rows) <= height
            framed = [row for row in rows if fragment_list_to_text(row).startswith(tuple("│╭├╰"))]
            assert {width_of(row) for row in framed} <= {width}


@pytest.mark.parametrize("length", [2, 5, 12])
def test_the_frame_stays_aligned_in_every_phase_at_every_size(table, monkeypatch, length):
    monkeypatch.setitem(tables.NAMES, "guest", "李雷" * 16)
    words = standard_list(length).words
    game = table(length=length, assist=True)
    view = view_of(game.host)
    assert_fits_everywhere(view)
    game.begin(words[0], words[1]).play(*words[2:62])
    game.type("host", "-a +z", "/note " + "李" * 100)
    assert_fits_everywhere(view)
    game.type("guest", "/resign")
    assert_fits_everywhere(view)
    view.page = Pager("Words", list(words))
    assert_fits_everywhere(view)


def test_a_long_game_shows_its_end_and_scrolls_to_its_start(table):
    view = view_of(table().begin().play(*standard_list(5).words[:60]).host)
    assert "│ 30 " in text_of(view) and "│  1 " not in text_of(view)
    view.scroll(-100)
    assert "│  1 " in text_of(view) and "│ 30 " not in text_of(view)


def test_a_long_words_placement_goes_under_it(table):
    view = view_of(table(length=12).begin("relationship", "conversation").play("conservation").host)
    rows = text_of(view).splitlines()
    assert "C O N S E R V A T I O N" in rows[2] and "C O N _ E R _ A T I O N" in rows[3]


@pytest.mark.parametrize("assist", [False, True])
def test_only_assist_deduces_anything(table, assist):
    game = table(assist=assist).begin().play("chunk", "moist")
    game.type("host", "+c")
    shown = text_of(view_of(game.host))
    for deduction in ("words left", "·K·", "!C!", "contradict your mark on C"):
        assert (deduction in shown) == assist
