"""Drawing a review, for whatever size there is."""

from jotto_p2p.coach.analysis import Analysis
from jotto_p2p.coach.takeaways import Split
from jotto_p2p.game.letters import Alphabet
from jotto_p2p.game.scoring import Score
from jotto_p2p.sentences import review as sentences
from jotto_p2p.sentences.review import COLUMNS
from jotto_p2p.sentences.sheet import answer_in_a_list
from jotto_p2p.ui.review import Review
from jotto_p2p.ui.screen import tiles
from jotto_p2p.ui.screen.canvas import BLANK, Row, beside, fit, text, width_of, wrapped
from jotto_p2p.ui.screen.tiles import Size, Tile

_LONGEST_BAR = 24
_SHORTEST_BAR = 5
_ROWS_OF_REMARKS = 18  # About what a player takes besides their table.


def review_rows(review: Review, width: int, height: int) -> list[Row]:
    longest = [max(len(each.steps), len(each.own_way)) for each in review.players]
    spaced = height >= sum(2 * guesses + _ROWS_OF_REMARKS for guesses in longest)
    rows: list[Row] = []
    for analysis in review.players:
        rows += [*_player(analysis, review.terms.alphabet, width, spaced), BLANK]
    return rows + wrapped(sentences.LEGEND if rows else sentences.NOTHING, width, "quiet")


def _player(analysis: Analysis, alphabet: Alphabet, width: int, spaced: bool) -> list[Row]:
    rows = wrapped(sentences.summary(analysis), width, "heading")
    table = _both_ways(analysis, alphabet, width, tiles.SPACED if spaced else tiles.COMPACT)
    rows += [each for row in table for each in (row, BLANK)] if spaced else table
    rows += wrapped(sentences.what_is_counted(analysis), width, "quiet")
    for remark in sentences.remarks(analysis, alphabet):
        rows += [BLANK, *wrapped(remark, width)]
    for few in analysis.few_left:
        rows += [BLANK, *wrapped(sentences.few_left(few, analysis.player.source, alphabet), width)]
        for split, style in zip(few.splits, ("plain", "blue"), strict=False):
            rows += _split(split, style, alphabet, width)
    return rows


def _both_ways(analysis: Analysis, alphabet: Alphabet, width: int, largest: Size) -> list[Row]:
    """The player's table, with the computer's way beside it if there is room, or else below."""
    for size in (largest, tiles.SNUG, tiles.NARROW):
        way = _own_way(analysis, alphabet, size)
        way_width = max(map(width_of, way), default=0)
        spare = width - way_width - 2 - width_of(_table(analysis, alphabet, size, 0)[0])
        if spare >= _SHORTEST_BAR:
            table = _table(analysis, alphabet, size, min(spare - 1, _LONGEST_BAR))
            return beside([table, way], [width_of(table[0]) + 2, way_width])
    for size in tiles.SMALL_SIZES:
        table = _table(analysis, alphabet, size, 0, with_others=width >= 60)
        if width_of(table[0]) <= width:
            break
    return [fit(row, width) for row in table] + _own_way(analysis, alphabet, size)


def _table(
    analysis: Analysis, alphabet: Alphabet, size: Size, bar: int, with_others: bool = True
) -> list[Row]:
    steps = analysis.steps
    guesses = [
        text(f"{number:>2} ", "quiet") + _word(step.guess.word, step.said, "plain", alphabet, size)
        for number, step in enumerate(steps, 1)
    ]
    columns = [[text(f"   {COLUMNS['guess']}", "quiet"), *guesses]]
    left = [sentences.words_left(step) for step in steps]
    counts = [f"{likely:,}" if likely or others else "" for likely, others in left]
    columns.append(_figures("likely" if sentences.has_unlikely_words(analysis) else "left", counts))
    if bar:
        start = analysis.words_at_start
        lengths = [sentences.bar_length(likely or others, start, bar) for likely, others in left]
        columns.append([text(" " * bar), *(text("▇" * length, "accent") for length in lengths)])
    if with_others and any(others for _, others in left):
        counts = [f"{others:,}" if others else "" for _, others in left]
        columns.append(_figures("others", counts, "quiet"))
    columns.append(_figures("skill", [str(step.skill) for step in steps]))
    columns.append(_figures("luck", [sentences.luck_of(step) for step in steps], "quiet"))
    if any(step.better for step in steps):
        better = [alphabet.upper(step.better.word) if step.better else "" for step in steps]
        columns.append(_figures("better", better, "good"))
    return beside(columns, [max(map(width_of, column)) + 1 for column in columns])


def _figures(name: str, cells: list[str], style: str = "") -> list[Row]:
    width = max(map(len, [COLUMNS[name], *cells]))
    return [
        text(COLUMNS[name].rjust(width), "quiet"),
        *(text(c.rjust(width), style) for c in cells),
    ]


def _own_way(analysis: Analysis, alphabet: Alphabet, size: Size) -> list[Row]:
    rows = [_word(guess, said, "theirs", alphabet, size) for guess, said in analysis.own_way]
    return [text(sentences.OWN_WAY, "quiet"), *rows] if rows else []


def _word(word: str, said: Score, style: str, alphabet: Alphabet, size: Size) -> Row:
    letters = [Tile(letter, "found" if said.solved else style) for letter in alphabet.upper(word)]
    return tiles.row_of(letters, size)[0] + text(
        f"{'★' if said.solved else said.count:>2}", "accent"
    )


def _split(split: Split, style: str, alphabet: Alphabet, width: int) -> list[Row]:
    """The guess, and after it each answer with the words that would give it."""
    shown = alphabet.upper(split.guess)
    size = tiles.largest(len(shown), width // 3, large=False)
    rows = [tiles.row_of([Tile(letter, style) for letter in shown], size)[0]]
    margin = text(" " * width_of(rows[0]))
    for said, words in split.groups:
        parts = [text(f" {alphabet.upper(word)}") for word in words]
        parts[0] = text(f"  {answer_in_a_list(shown, said)}:", "accent") + parts[0]
        for part in parts:
            if width_of(rows[-1] + part) > width:
                rows.append(margin)
            rows[-1] = rows[-1] + part
    return rows
