"""All that the game's page is drawn from: the view, and the little that only the screen knows."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from jotto_p2p.peer.view import View
from jotto_p2p.ui.screen.tiles import LOWER_CASE, Tile


class Scene(NamedTuple):
    view: View
    click: Callable[[str], None]  # Is given the letter that was clicked, or "" for the secret.
    typed: str = ""  # The start of a guess.
    hidden: int = 0  # How many letters of a secret have been typed.
    refusal: str = ""
    question: str = ""
    last_word: str = ""  # The opponent's, in the game before this one.
    peeking: bool = False
    back: int = 0  # How many rounds the columns are scrolled back.
    turned: int | None = None  # While the words turn over, how many letters have.

    def marked(self, letter: str, otherwise: str = "plain") -> Tile:
        """A letter as the player and assist have marked it."""
        look = self.view.board.looks.get(letter, otherwise) if self.view.board else otherwise
        shown = letter if look in LOWER_CASE else self.view.alphabet.upper(letter)
        return Tile(shown, look, partial(self.click, letter))
