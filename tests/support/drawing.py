"""The game's page as text, drawn without a terminal."""

from prompt_toolkit.formatted_text import fragment_list_to_text
from prompt_toolkit.keys import Keys

from jotto_p2p.terminal.screen.review_pane import ReviewPane
from jotto_p2p.terminal.screen.sheet import draw
from jotto_p2p.terminal.screen.state import ScreenState


def text_of(peer, width=80, height=22, **state):
    rows = draw(peer.view, ScreenState(print, print, **state), width, height)
    return "\n".join(map(fragment_list_to_text, rows))


def screen_of(pane, width=80, height=22):
    content = pane.canvas.create_content(width, height)
    return [fragment_list_to_text(content.get_line(y)) for y in range(content.line_count)]


def pane_of(review):
    pane = ReviewPane()
    pane.show(review)
    return pane


def every_screen(review, width, height):
    """What a review shows at each of its rows."""
    pane = pane_of(review)
    rows = sum(len(analysis.lessons) for analysis in review.players)
    for _ in range(rows):
        pane.keys[Keys.Up]()
    for _ in range(rows or 1):
        yield screen_of(pane, width, height)
        pane.keys[Keys.Down]()
