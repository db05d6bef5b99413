"""The columns of guesses, and the alphabet."""

from jotto_p2p.game.rules import OTHER, Seat
from jotto_p2p.game.scoring import Score
from jotto_p2p.peer.view import GUESSING, Phase, Stage, Turn, View
from jotto_p2p.ui import narration
from jotto_p2p.ui.screen import tiles
from jotto_p2p.ui.screen.canvas import BLANK, Row, beside, indented, padded, text, width_of
from jotto_p2p.ui.screen.scene import Scene
from jotto_p2p.ui.screen.tiles import LARGE, Size, Tile

_NUMBER, _COUNT, _GUTTER, _HEADING = 4, 3, 2, 30  # The widths of what lies around a guess.
_LEAST_LARGE_ROUNDS = 5  # With room for fewer, large tiles would give way almost at once.


def natural_width(view: View) -> int:
    """What the columns take with large tiles."""
    return 2 * (_NUMBER + _COUNT + _GUTTER + (LARGE.width + 1) * view.rules.length)


def rounds(view: View) -> int:
    """How many rows the longer column has, counting one for the guess being typed."""
    return max(len(view.mine.turns) + _is_open(view), len(view.theirs.turns))


def columns(scene: Scene, width: int, height: int) -> list[Row]:
    """The latest rounds that fit, level in both columns, under their headings."""
    view, length, seats = scene.view, scene.view.rules.length, narration.seats(scene.view)
    if width < len(seats) * (_NUMBER + _COUNT + length):
        seats = (view.seat,)
    share, room, total = width // len(seats), height - (height > 3), rounds(view)
    large = room >= LARGE.height * max(total, _LEAST_LARGE_ROUNDS)
    size = tiles.largest(length, share - _NUMBER - _COUNT - 1, large)
    if size is tiles.COMPACT and room + 1 >= tiles.SPACED.height * max(total, _LEAST_LARGE_ROUNDS):
        size, room = tiles.SPACED, room + 1  # The last row's gap isn't needed.
    used = min(share, max(_HEADING, _NUMBER + _COUNT + (size.width + 1) * length + _GUTTER))
    margin, widths = text(" " * ((width - used * len(seats)) // 2)), [used] * len(seats)

    last = first = max(min(total, room // size.height), total - scene.back)
    rows: list[Row] = []
    while first:
        cells = beside([_entry(scene, seat, first, size, used) for seat in seats], widths)
        if rows and len(rows) + len(cells) > room:
            break
        rows[:0], first = cells, first - 1
    if height > 3:
        headings = [_heading(view, seat) for seat in seats]
        headings[0] += text(
            f" ↑{first}" * bool(first) + f" ↓{total - last}" * (last < total), "quiet"
        )
        rows[:0] = beside([[heading] for heading in headings], widths)
    return padded([margin + row for row in rows], height)


def _is_open(view: View) -> bool:
    """Whether the player has another guess coming, and so a row to type it in."""
    waiting = bool(view.mine.turns) and not view.mine.turns[-1].said
    playing = view.stage is Stage.PLAYING and not narration.has_found(view, view.seat)
    return view.phase in GUESSING or (playing and not waiting and not view.autoplay)


def _heading(view: View, seat: Seat) -> Row:
    theirs = view.phase in (Phase.THEIR_GUESS, Phase.HANDOVER)
    to_move = view.phase in GUESSING if seat == view.seat else theirs
    title = f"{narration.whose(view, seat)} guesses"
    return text("  ▸ " if to_move else "    ", "accent") + text(
        title, "heading" if to_move else "quiet"
    )


def _entry(scene: Scene, seat: Seat, number: int, size: Size, width: int) -> list[Row]:
    """A guess with its answer, or the row being typed. What doesn't fit beside it goes under."""
    view = scene.view
    turns = (view.mine if seat == view.seat else view.theirs).turns
    if number <= len(turns):
        turn = turns[number - 1]
        word, style = _tiles_of(scene, turn), "quiet"
        beside_it, remark = _answer(view, turn, width - _NUMBER - size.width * len(word))
    elif seat == view.seat and number == len(turns) + 1 and _is_open(view):
        word, beside_it, remark = _being_typed(scene), BLANK, BLANK
        style = "accent" if view.phase in GUESSING else "quiet"
    else:
        return []
    rows, middle = tiles.row_of(word, size, number), (size.height - 1) // 2
    rows = [
        text(f"{number if at == middle else '':>3} ", style) + row for at, row in enumerate(rows)
    ]
    rows[middle] += beside_it
    if width_of(rows[middle] + remark) <= width:
        rows[middle] += remark
    elif remark:
        rows.append(text(" " * _NUMBER) + remark)
    return rows


def _being_typed(scene: Scene) -> list[Tile]:
    length = scene.view.rules.length
    typed = [scene.marked(letter, "typed") for letter in scene.typed[:length]]
    return typed + [Tile(" ", "empty")] * (length - len(typed))


def _tiles_of(scene: Scene, turn: Turn) -> list[Tile]:
    view, guess = scene.view, turn.guess
    shown = view.alphabet.upper(guess)
    if turn.said and turn.said.solved and turn.right is not False:
        return [Tile(letter, "found") for letter in shown]
    secret = view.board.columns[OTHER[turn.by]].word if view.board else None
    if secret and scene.turned is None:  # Once a word is open, the letters that counted show.
        counted = (guess[:end].count(c) <= secret.count(c) for end, c in enumerate(guess, 1))
        return [
            Tile(c, "circled" if hit else "plain") for c, hit in zip(shown, counted, strict=True)
        ]
    if turn.by != view.seat:
        return [Tile(letter, "theirs") for letter in shown]
    return [scene.marked(letter) for letter in guess]


def _answer(view: View, turn: Turn, room: int) -> tuple[Row, Row]:
    """What was said; and which letters are in place, or what should have been said."""
    said, guess = turn.said, view.alphabet.upper(turn.guess)
    if not said:
        return text(" …", "quiet"), BLANK
    count = text(f"{'★' if said.solved else said.count:>2} ", "accent")
    if turn.truth and turn.right is False:
        return count, text(f"✗ truly {_in_brief(guess, turn.truth)}", "wrong")
    if said.placed is not None:
        return count, text(_in_brief(guess, said), "accent")
    if room > _COUNT + len(guess) and not said.solved:
        count += text("●" * said.count, "accent") + text("·" * (len(guess) - said.count), "quiet")
    return count, BLANK


def _in_brief(guess: str, said: Score) -> str:
    if said.placed is None:
        return "★" if said.solved else str(said.count)
    return "".join(c if place in said.placed else "_" for place, c in enumerate(guess, 1))


def alphabet(scene: Scene, width: int, most_rows: int) -> list[Row]:
    """In even rows, with the largest tiles that fit."""
    letters = scene.view.alphabet.letters
    used = {letter for turn in scene.view.mine.turns for letter in turn.guess}
    keys = [scene.marked(letter, "used" if letter in used else "plain") for letter in letters]
    for size in (LARGE, *tiles.SMALL_SIZES):
        lines = -(-len(keys) // max(1, width // size.width))
        if lines * size.height <= most_rows:
            break
    per_line = -(-len(keys) // lines)
    groups = (tiles.row_of(keys[n * per_line :][:per_line], size, n + 1) for n in range(lines))
    return indented(
        [row for group in groups for row in group], (width - per_line * size.width) // 2
    )
