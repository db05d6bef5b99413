"""The columns of guesses."""

from collections.abc import Collection
from typing import NamedTuple

from jotto_p2p.coach.closeness import opponents_meter
from jotto_p2p.core.control.parts import Column, Stage
from jotto_p2p.core.control.views import GameView
from jotto_p2p.core.game.scoring import letters_that_count
from jotto_p2p.core.game.turn import Turn
from jotto_p2p.display import counting_text, sheet
from jotto_p2p.display.count import Clash, CountedRow
from jotto_p2p.display.counting import clashes_with_marks
from jotto_p2p.display.views import SolvingView
from jotto_p2p.terminal.screen import tiles
from jotto_p2p.terminal.screen.canvas import (
    BLANK,
    Row,
    beside,
    fit,
    indented,
    text,
    width_of,
)
from jotto_p2p.terminal.screen.state import ScreenState
from jotto_p2p.terminal.screen.tiles import LARGE, Size, Tile

# The widths of what lies around a guess.
_NUMBER = 4
_COUNT = 3
_AROUND = _NUMBER + _COUNT
_GUTTER = 2
_HEADING = 30
_METER = "▂▃▅▆█"
_LEAST_LARGE_ROUNDS = 5  # With room for fewer, large tiles would give way almost at once.


class _Slot(NamedTuple):
    """Where a column is drawn."""

    column: Column
    size: Size
    width: int


def natural_width(length: int) -> int:
    """What two columns take with large tiles."""
    return 2 * (_AROUND + _GUTTER + (LARGE.width + 1) * length)


def rounds(view: SolvingView) -> int:
    """How many rows the longer column has, counting one for the guess being typed."""
    own_rows = len(view.mine.turns) + 1 if _has_draft_row(view) else len(view.mine.turns)
    return max(own_rows, *(len(column.turns) for column in view.columns))


def columns(view: SolvingView, state: ScreenState, width: int, height: int) -> list[Row]:
    """The latest rounds that fit, level in both columns, under their headings."""
    has_headings = height > 3
    total = rounds(view)
    room = height - 1 if has_headings else height
    slots = _slots(view, state, width, room)
    widths = [slot.width for slot in slots]
    size = slots[0].size
    if size is tiles.SPACED:
        room += 1  # The last row's gap isn't needed.

    flagged = clashes_with_marks(view)
    last = max(min(total, room // size.height), total - state.rounds_scrolled_back)
    hidden_above = last
    rows: list[Row] = []
    while hidden_above:
        cells = [_entry(view, state, slot, hidden_above, flagged) for slot in slots]
        one_round = beside(cells, widths)
        if rows and len(rows) + len(one_round) > room:
            break
        rows = one_round + rows
        hidden_above -= 1
    margin = (width - sum(widths)) // 2
    if has_headings:
        widths[-1] += margin  # The meter may stand out into it.
        headings = [_heading(view, slot.column) for slot in slots]
        if len(slots) > 1 and isinstance(view, GameView) and (step := opponents_meter(view)):
            headings[1] = _with_meter(headings[1], slots[1].column.name, step, widths[1])
        if hidden_above:
            headings[0] += text(f" ↑{hidden_above}", "quiet")
        if last < total:
            headings[0] += text(f" ↓{total - last}", "quiet")
        rows = beside([[heading] for heading in headings], widths) + rows
    return indented(rows, margin)


def _slots(view: SolvingView, state: ScreenState, width: int, room: int) -> list[_Slot]:
    """The columns that there is room for, from left to right."""
    length = view.terms.rules.length
    shares = _shares(view, state, width)
    slots = []
    for column in view.columns if len(shares) > 1 else [view.mine]:
        share = shares[0] if column is view.mine else shares[1]
        size = _tile_size(length, share, room, rounds(view))
        wanted = max(_HEADING, _AROUND + _GUTTER + (size.width + 1) * length)
        slots.append(_Slot(column, size, min(share, wanted)))
    return slots


def _shares(view: SolvingView, state: ScreenState, width: int) -> list[int]:
    """The width for the player's own column, and for the opponent's if there is room for that.

    The player's own gets more than half if its tiles would otherwise be too narrow to frame.
    """
    length = view.terms.rules.length
    narrowest = _AROUND + length
    if len(view.columns) == 1 or width < 2 * narrowest:
        return [width]
    own = max(width // 2, min(_AROUND + 1 + tiles.SNUG.width * length, width - narrowest))
    if state.count and own <= _AROUND + tiles.NARROW.width * length:
        return [width]
    return [own, min(own, width - own)]


def _tile_size(length: int, width: int, room: int, total: int) -> Size:
    wanted = max(total, _LEAST_LARGE_ROUNDS)
    size = tiles.largest(length, width - _AROUND - 1, room >= LARGE.height * wanted)
    if size is tiles.COMPACT and room + 1 >= tiles.SPACED.height * wanted:
        return tiles.SPACED
    return size


def _has_draft_row(view: SolvingView) -> bool:
    """Whether the player has another guess coming, and so a row to type it in."""
    if view.is_guessing:
        return True
    if not isinstance(view, GameView) or view.stage is not Stage.PLAYING or view.autoplay:
        return False
    awaits_answer = bool(view.mine.turns) and not view.mine.turns[-1].said
    return not awaits_answer and not view.mine.has_found_word


def _heading(view: SolvingView, column: Column) -> Row:
    if isinstance(view, GameView):
        to_move = view.to_move is not None and view.board.columns[view.to_move] is column
    else:
        to_move = view.is_guessing
    if to_move:
        return text("  ▸ ", "accent") + text(sheet.guesses_heading(column), "heading")
    return text("    ") + text(sheet.guesses_heading(column), "quiet")


def _with_meter(heading: Row, name: str, step: int, width: int) -> Row:
    """The heading gives way to it: first down to the name, and then without the meter's words."""
    style = "warning" if step > len(_METER) - 2 else "accent"
    meter = text(f" {_METER[:step]}", style) + text("·" * (len(_METER) - step), "quiet")
    in_words = text(f" {sheet.closeness(step)}", style)
    just_the_name = [heading[0], (heading[1][0], name)]
    for shown in (heading, just_the_name):
        if width_of(shown + meter + in_words) <= width:
            return shown + meter + in_words
    return fit(heading, min(width_of(heading), width - width_of(meter))) + meter


def _entry(
    view: SolvingView, state: ScreenState, slot: _Slot, number: int, flagged: Collection[int]
) -> list[Row]:
    """A guess with its answer, or the row being typed. What doesn't fit beside it goes under."""
    column, size, width = slot
    count = remark = BLANK
    if number <= len(column.turns):
        turn = column.turns[number - 1]
        word = _tiles_of(view, state, column, turn)
        counted = _counted(view, state, column, turn)
        clash = counted.clash if counted else None
        count, remark = _answer(view, turn, clash, width - _NUMBER - size.width * len(word))
        number_style = "quiet"
    elif column is view.mine and number == len(column.turns) + 1 and _has_draft_row(view):
        word = _draft(view, state)
        number_style = "accent" if view.is_guessing else "quiet"
    else:
        return []
    middle = (size.height - 1) // 2
    label = text(f"{number:>3} ", number_style)
    if column is view.mine and number in flagged:
        label = text(f"!{number:>2} ", "warning")
    rows = [
        (label if at == middle else text(" " * _NUMBER)) + row
        for at, row in enumerate(tiles.row_of(word, size))
    ]
    rows[middle] += count
    if width_of(rows[middle] + remark) <= width:
        rows[middle] += remark
    elif remark:
        rows.append(text(" " * _NUMBER) + remark)
    return rows


def _draft(view: SolvingView, state: ScreenState) -> list[Tile]:
    length = view.terms.rules.length
    typed = [state.marked_tile(letter, view, "typed") for letter in state.draft[:length]]
    return typed + [Tile(" ", "empty")] * (length - len(typed))


def _counted(
    view: SolvingView, state: ScreenState, column: Column, turn: Turn
) -> CountedRow | None:
    if state.count and column is view.mine and turn.said:
        return state.count.rows[turn.number - 1]
    return None


def _tiles_of(view: SolvingView, state: ScreenState, column: Column, turn: Turn) -> list[Tile]:
    shown = view.terms.alphabet.upper(turn.guess)
    if turn.solved and turn.right is not False:
        return [Tile(letter, "found") for letter in shown]
    target = view.their_word if column is view.mine else view.mine.word
    # Once a word is open, the letters that counted show.
    if target and state.letters_turned is None:
        counted = zip(shown, letters_that_count(turn.guess, target), strict=True)
        return [Tile(letter, "circled" if counts else "plain") for letter, counts in counted]
    if row := _counted(view, state, column, turn):
        pairs = zip(turn.guess, row.lit, strict=True)
        return [state.marked_tile(letter, view, lit=lit) for letter, lit in pairs]
    if column is view.mine:
        return [state.marked_tile(letter, view) for letter in turn.guess]
    return [Tile(letter, "theirs") for letter in shown]


def _answer(view: SolvingView, turn: Turn, clash: Clash | None, room: int) -> tuple[Row, Row]:
    """What was said; and which letters are in place, or what should have been said."""
    said = turn.said
    guess = view.terms.alphabet.upper(turn.guess)
    if not said:
        return text(" …", "quiet"), BLANK
    count = text(f"{'★' if said.solved else said.count:>2} ", "accent")
    if turn.truth and turn.right is False:
        return count, text(f"✗ truly {sheet.answer_in_brief(guess, turn.truth)}", "wrong")
    if clash:
        sign = f" ≠ {counting_text.in_brief(clash)}".rstrip() + " "
        count = text(f"{said.count:>2}", "accent") + text(
            sign if len(sign) + 2 <= room else "≠", "heading"
        )
    if said.placed is not None:
        return count, text(sheet.answer_in_brief(guess, said), "accent")
    if not clash and room > _COUNT + len(guess) and not said.solved:
        count += text("●" * said.count, "accent") + text("·" * (len(guess) - said.count), "quiet")
    return count, BLANK
