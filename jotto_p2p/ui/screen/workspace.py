"""Below the alphabet: notes, chat and the folded-away secret."""

from functools import partial

from jotto_p2p.peer.view import Board, View
from jotto_p2p.text import counted
from jotto_p2p.ui import narration, pages
from jotto_p2p.ui.screen.canvas import (
    Row,
    beside,
    clickable,
    indented,
    padded,
    spread,
    text,
    width_of,
    wrapped,
)
from jotto_p2p.ui.screen.scene import Scene


def workspace(scene: Scene, board: Board, width: int, height: int) -> list[Row]:
    view, rows = scene.view, height - 1
    fold = max(13, 2 * view.rules.length + 4) if board.secret else 0
    talk = (
        (width - fold) * (4 if board.solo else 3) // 5
        if view.chat or (board.assist and board.assist.few)
        else 0
    )
    widths = [width - fold - talk, talk, fold]
    notes = _notes(board, widths[0] - 3)
    blocks = [
        indented([text("Notes" + " ↑ /sheet" * (len(notes) > rows), "quiet"), *notes[-rows:]])
    ]
    if board.assist and board.assist.few and not view.chat:
        few = " ".join(map(view.alphabet.upper, board.assist.few))
        blocks.append([text("Still fit", "quiet"), *wrapped(few, talk - 2)[:rows]])
    else:
        title = text("Hints" if board.solo else "Chat", "quiet")
        blocks.append([title, *chat(view, talk - 2, rows)] if talk else [])
    peek = partial(scene.click, "")
    folded = [text(f"{narration.whose(view, view.seat)} word", "quiet"), secret(scene, board)]
    blocks.append([clickable(row, peek) for row in folded] if fold else [])
    return padded(beside(blocks, widths), height)


def secret(scene: Scene, board: Board) -> Row:
    word = scene.view.alphabet.upper(board.secret or "")
    return text(" ".join(word if scene.peeking else "•" * len(word)), "accent") + text(
        " F2", "quiet"
    )


def words_left(board: Board) -> Row:
    return text(f"{counted(board.assist.left, 'word')} left", "accent") if board.assist else []


def chat(view: View, width: int, rows: int) -> list[Row]:
    """The latest lines that fit whole, or else the start of the very latest."""
    shown: list[Row] = []
    for remark in reversed(view.chat):
        line = remark.text if view.company == "nobody" else pages.said(remark, view)
        first, *more = wrapped(line, width)
        if shown and len(shown) + len(more) >= rows:
            break
        start, name = first[0][1], len(line) - len(remark.text)
        style = "warning" if remark.in_doubt else "accent"
        shown[:0] = text(start[:name], style) + text(start[name:]), *more
    if len(shown) > rows:
        shown[rows - 1] = spread(shown[rows - 1], text(" /sheet", "quiet"), width)
    return shown[:rows]


def _notes(board: Board, width: int) -> list[Row]:
    if not board.sheet.notes:
        return wrapped("Type IE=1, or press Tab.", width, "quiet")
    rows: list[Row] = []
    for number, note in enumerate(board.sheet.notes, 1):
        label = text(f"{number} ", "quiet")
        first, *more = wrapped(note, width - width_of(label))
        if rows and not more and width_of(rows[-1] + label + first) + 3 <= width:
            rows[-1] += text("   ") + label + first
        else:
            rows += [label + first, *indented(more, width_of(label))]
    return rows
