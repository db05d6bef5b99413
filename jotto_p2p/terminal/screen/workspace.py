"""Below the alphabet: notes, chat or hints, and the hidden secret."""

from jotto_p2p.core.control.parts import GivenHint, word_heading
from jotto_p2p.core.control.views import GameView
from jotto_p2p.display import sheet
from jotto_p2p.display.views import SolvingView, fresh_hints
from jotto_p2p.terminal.screen.canvas import (
    Row,
    beside,
    clickable,
    cut_to,
    indented,
    padded,
    spread,
    text,
    width_of,
    wrapped,
)
from jotto_p2p.terminal.screen.state import ScreenState


def workspace(view: SolvingView, state: ScreenState, width: int, height: int) -> list[Row]:
    own_word: list[Row] = []
    word_width = 0
    if isinstance(view, GameView) and view.secret:
        rows = [text(word_heading(view.mine), "quiet"), secret(view, state)]
        own_word = [clickable(row, state.click_secret) for row in rows]
        word_width = max(13, 2 * view.terms.rules.length + 4)

    fifths = 4 if view.hints else 3
    middle_width = (width - word_width) * fifths // 5
    middle = _middle(view, middle_width - 2, height - 1)
    if not middle:
        middle_width = 0

    notes_width = width - word_width - middle_width
    notes = _notes(view, notes_width - 3)
    title = f"{sheet.NOTES} ↑ /sheet" if len(notes) >= height else sheet.NOTES
    notes = indented([text(title, "quiet"), *notes[1 - height :]])
    blocks = beside([notes, middle, own_word], [notes_width, middle_width, word_width])
    return padded(blocks, height)


def _middle(view: SolvingView, width: int, rows: int) -> list[Row]:
    if latest := chat_or_hints(view, width, rows):
        title = "Hints" if _hints_in_sight(view) else sheet.CHAT
        return [text(title, "quiet"), *latest]
    if view.assist and view.assist.few:
        few = " ".join(map(view.terms.alphabet.upper, view.assist.few))
        lines = wrapped(few, width)
        title = "Still fit: /left has them all" if len(lines) > rows else "Still fit"
        return [text(title, "quiet"), *cut_to(lines, rows, width)]
    return []


def secret(view: GameView, state: ScreenState) -> Row:
    word = view.terms.alphabet.upper(view.secret or "")
    shown = word if state.peeking else "•" * len(word)
    return text(" ".join(shown), "accent") + text(" F2", "quiet")


def chat_or_hints(view: SolvingView, width: int, rows: int) -> list[Row]:
    hints = _hints_in_sight(view)
    if isinstance(view, GameView) and not hints:
        return chat(view, width, rows)
    return _latest([wrapped(hint.text, width) for hint in hints[-rows:]], width, rows)


def _hints_in_sight(view: SolvingView) -> tuple[GivenHint, ...]:
    """Hints for earlier guesses would mislead a child, and keep chat out of sight."""
    return fresh_hints(view) if view.mine.has_coach else view.hints


def chat(view: GameView, width: int, rows: int) -> list[Row]:
    blocks = []
    for line in view.chat[-rows:]:
        speaker = sheet.speaker(line, view)
        style = "warning" if line.in_doubt else "accent"
        blocks.append(wrapped(line.text, width, lead=text(speaker, style)))
    return _latest(blocks, width, rows)


def _latest(blocks: list[list[Row]], width: int, rows: int) -> list[Row]:
    """The latest blocks that fit whole, or else the start of the very latest."""
    shown: list[Row] = []
    for block in reversed(blocks):
        if shown and len(shown) + len(block) > rows:
            break
        shown = block + shown
    if len(shown) > rows:
        shown[rows - 1] = spread(shown[rows - 1], text(" /sheet", "quiet"), width)
    return shown[:rows]


def _notes(view: SolvingView, width: int) -> list[Row]:
    if not view.sheet.notes:
        return wrapped("Press Tab to write a note.", width, "quiet")
    rows: list[Row] = []
    for number, note in enumerate(view.sheet.notes, 1):
        label = text(f"{number} ", "quiet")
        first, *more = wrapped(note, width - width_of(label))
        if rows and not more and width_of(rows[-1] + label + first) + 3 <= width:
            rows[-1] += text("   ") + label + first
        else:
            rows += [label + first, *indented(more, width_of(label))]
    return rows
