"""The game's page as text, drawn without a terminal."""

from prompt_toolkit.formatted_text import fragment_list_to_text

from jotto_p2p.ui.screen.sheet import draw
from jotto_p2p.ui.screen.state import ScreenState


def text_of(peer, width=80, height=22, **state):
    rows = draw(peer.view, ScreenState(print, print, **state), width, height)
    return "\n".join(map(fragment_list_to_text, rows))
