"""What the game's page is drawn from, besides the view: the little that only the screen knows."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct

from jotto_p2p.core.control.parts import Message
from jotto_p2p.display.count import Count
from jotto_p2p.display.views import SolvingView
from jotto_p2p.terminal.screen.tiles import Tile, letter_tile


class ScreenState(Struct):
    click_letter: Callable[[str], None]
    click_secret: Callable[[], None]
    draft: str = ""  # The start of a guess.
    count: Count | None = None  # Of the draft.
    secret_letters_typed: int = 0
    refusal: Message | None = None
    question: str | None = None
    their_last_word: str = ""  # From the game before this one.
    peeking: bool = False
    writing_note: bool = False
    rounds_scrolled_back: int = 0
    letters_turned: int | None = None  # Set only while the words turn over.

    def marked_tile(
        self, letter: str, view: SolvingView, otherwise: str = "plain", lit: bool = False
    ) -> Tile:
        """A letter as the player and assist have marked it."""
        style = view.letter_styles.get(letter, otherwise)
        tile = letter_tile(letter, style, view.terms.alphabet, lit)
        return tile._replace(on_click=partial(self.click_letter, letter))
