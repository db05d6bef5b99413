"""The one line of text that says what the sheet's counting found."""

from jotto_p2p.display import counting_text
from jotto_p2p.display.count import Clash
from jotto_p2p.display.counting import clashes_with_marks
from jotto_p2p.display.views import SolvingView
from jotto_p2p.terminal.screen.canvas import BLANK, Row, text
from jotto_p2p.terminal.screen.columns import rounds
from jotto_p2p.terminal.screen.state import ScreenState


def count_line(view: SolvingView, state: ScreenState, width: int) -> Row:
    """About the typed letters, or else about the marks. Blank if there is nothing to say."""
    count = state.count
    if count and count.clashes:
        return text(_about(count.clashes, view, state, width))
    if count and count.rows and count.word in counting_text.WORDS:
        return text(f"✓ {counting_text.WORDS[count.word]}", "good")
    if flagged := clashes_with_marks(view):
        return text(f"! {_about(flagged, view, state, width - 2)}", "warning")
    return BLANK


def _about(clashes: dict[int, Clash], view: SolvingView, state: ScreenState, width: int) -> str:
    """The sentence names one row, and prefers one that has scrolled out of sight."""
    last_in_sight = rounds(view) - state.rounds_scrolled_back
    number = min(clashes, key=lambda number: (number <= last_in_sight, number))
    said = counting_text.clash_of(number, clashes[number], view)
    if len(said) > width:
        said = counting_text.clash_of(number, clashes[number], view, by_number=True)
    with_more = f"{said} {counting_text.SEVERAL.format(rows=len(clashes))}"
    return with_more if len(clashes) > 1 and len(with_more) <= width else said
