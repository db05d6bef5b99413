"""Drawing a review: one player's table, and what there is to say of one of its rows."""

from jotto_p2p.coach import review_text as sentences
from jotto_p2p.coach.analysis import Analysis, Lesson, Quoted
from jotto_p2p.coach.hint_text import say_proof
from jotto_p2p.coach.kinds import ProofBySums
from jotto_p2p.coach.review_text import COLUMNS
from jotto_p2p.core.game.letters import Alphabet
from jotto_p2p.core.game.scoring import Score
from jotto_p2p.terminal.screen import tiles
from jotto_p2p.terminal.screen.canvas import BLANK, Row, beside, fit, text, width_of, wrapped
from jotto_p2p.terminal.screen.tiles import Size, Tile

_MARKED = {True: "circled", False: "crossed", None: "unused"}
_IN_A_PROOF = _MARKED | {False: "surely-out"}  # A letter that is lit and struck can't be read.
_AROUND = 6  # The width of a guess's number and its answer.
_LEAST_TEXT_WIDTH = 44  # With less, a proof's words go below its rows and not beside them.


def table(analysis: Analysis, alphabet: Alphabet, width: int) -> list[Row]:
    """The headings, and then a row for each guess. Columns give way as the width requires."""
    for size, is_short in (
        (tiles.SNUG, False),
        (tiles.NARROW, False),
        (tiles.NARROW, True),
        (tiles.TIGHT, True),
    ):
        columns = _columns(analysis, alphabet, size, is_short)
        widths = [max(map(width_of, column)) + (1 if is_short else 2) for column in columns]
        if sum(widths) <= width:
            break
    while sum(widths) > width + 1 and len(columns) > 1:
        columns.pop()
        widths.pop()
    widths[-1] -= 1
    return beside(columns, widths)


def _columns(analysis: Analysis, alphabet: Alphabet, size: Size, is_short: bool) -> list[list[Row]]:
    guesses = [text(f"   {COLUMNS['guess']}", "quiet")]
    for lesson in analysis.lessons:
        step = lesson.step
        style = "found" if step.said.solved else "unused"
        letters = [Tile(letter, style) for letter in alphabet.upper(step.guess.word)]
        guesses.append(_answered(lesson.number, letters, step.said, size))
    steps = [lesson.step for lesson in analysis.lessons]
    signs = [sentences.PROOF_SIGN if each.working.shown else "" for each in analysis.lessons]
    count_heading = sentences.count_heading(analysis, is_short)
    better = [alphabet.upper(step.better.word) if step.better else "" for step in steps]
    return [
        guesses,
        _column("" if is_short else COLUMNS["proof"], signs, "warning"),
        _column(count_heading, [sentences.count_left(step) for step in steps]),
        _column(COLUMNS["skill"], [str(step.skill) for step in steps]),
        _column(COLUMNS["luck"], [sentences.luck_of(step) for step in steps], "quiet"),
        _column(COLUMNS["better"], better, "good"),
    ]


def _column(heading: str, cells: list[str], style: str = "") -> list[Row]:
    width = max(map(len, [heading, *cells]))
    return [text(heading.rjust(width), "quiet"), *(text(c.rjust(width), style) for c in cells)]


def _answered(number: int, letters: list[Tile], said: Score, size: Size) -> Row:
    digits = len(str(len(letters)))
    count = text(f" {'★' if said.solved else said.count:>{digits}}", "accent")
    return text(f"{number:>2} ", "quiet") + tiles.row_of(letters, size)[0] + count


def details(analysis: Analysis, lesson: Lesson, alphabet: Alphabet, width: int) -> list[Row]:
    rows = []
    if warning := sentences.warning(analysis):
        rows += wrapped(warning, width, "warning")
    for proof in lesson.working.shown:
        rows += [*_proof(proof, analysis.quoted(proof, lesson), alphabet, width), BLANK]
    if lesson.working.known:
        rows += _alphabet(lesson, alphabet, width)
    else:
        rows += wrapped(sentences.no_proof_yet(analysis), width, "quiet")
    for remark in sentences.remarks(lesson, alphabet):
        rows += wrapped(remark, width)
    return rows


def _proof(proof: ProofBySums, used: list[Quoted], alphabet: Alphabet, width: int) -> list[Row]:
    """The guesses that it uses, with its letters lit, and then the proof in words."""
    size = tiles.SNUG if tiles.SNUG.width * len(used[0].guess) + _AROUND <= width else tiles.NARROW
    quoted = []
    for number, guess, said, settled in used:
        letters = [
            tiles.letter_tile(letter, _IN_A_PROOF[is_in], alphabet, lit=is_in is not None)
            for letter, is_in in zip(guess, settled, strict=True)
        ]
        quoted.append(_answered(number, letters, said, size))
    margin = width_of(quoted[0]) + 2
    words = say_proof(proof, alphabet)
    if width - margin < _LEAST_TEXT_WIDTH:
        return [fit(row, width) for row in quoted] + wrapped(words, width)
    return beside([quoted, wrapped(words, width - margin)], [margin, width - margin])


def _alphabet(lesson: Lesson, alphabet: Alphabet, width: int) -> list[Row]:
    """The alphabet as the proofs so far would have marked it."""
    rows = [text(f"{sentences.ALPHABET}: ", "quiet")]
    if width_of(rows[0]) + tiles.NARROW.width * len(alphabet.letters) > width:
        rows.append(BLANK)
    for letter in alphabet.letters:
        tile = tiles.letter_tile(letter, _MARKED[lesson.working.known.get(letter)], alphabet)
        key = tiles.row_of([tile], tiles.TIGHT)[0] + text(" ")
        if width_of(rows[-1] + key) > width:
            rows.append(BLANK)
        rows[-1] = rows[-1] + key
    return rows
