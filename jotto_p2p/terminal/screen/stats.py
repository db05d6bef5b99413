"""Drawing the statistics, for whatever size there is."""

from collections.abc import Iterable
from math import ceil

from jotto_p2p.core.grammar import counted
from jotto_p2p.history import stats_text as sentences
from jotto_p2p.history.stats import Bar, Stats
from jotto_p2p.terminal.screen.canvas import BLANK, Row, centred, fit, text, wrapped

_BLOCKS = " ▁▂▃▄▅▆▇█"
_MARGIN = 5  # For the names of the rows of labels.
_LEAST_BAR_WIDTH = 8  # A label such as "Level 5", and a gap.
_MOST_BAR_WIDTH = 10


def stats_rows(stats: Stats, width: int, height: int) -> list[Row]:
    rows = [row for line in sentences.headlines(stats) for row in wrapped(line, width)]
    if stats.times_by_guesses:
        rows += [BLANK, *wrapped(sentences.HOW_OFTEN, width, "heading"), *_how_often(stats, width)]
    if bars := stats.bars(max(1, (width - _MARGIN) // _LEAST_BAR_WIDTH)):
        rows += _over_time(bars, width, tall=max(4, min(9, height // 5)))
    if scores := sentences.scores(stats):
        rows += [BLANK, *(row for line in scores for row in wrapped(line, width))]
    return rows


def _how_often(stats: Stats, width: int) -> list[Row]:
    times = stats.times_by_guesses
    par = stats.usual_par
    marker = " ◂ usual par"
    longest = max(1, min(50, width - 24 - len(marker)))
    rows = []
    shown = sorted({*times, par, *range(min(times), min(max(times), par + 8))})
    for guesses in shown:
        bar = "▇" * ceil(longest * times[guesses] / max(times.values()))
        row = text(f"{counted(guesses, 'guess'):>11} ", "heading")
        row += text(bar, "good" if guesses <= par else "accent")
        row += text(f" {counted(times[guesses], 'puzzle')}" if bar else "")
        rows.append(row + text(marker, "warning") if guesses == par else row)
    return rows


def _over_time(bars: list[Bar], width: int, tall: int) -> list[Row]:
    """The charts stand one above another, so that a game is in the same column in each."""
    wide = min(_MOST_BAR_WIDTH, (width - _MARGIN) // len(bars))
    games = _labels("game", map(sentences.what_was_played, bars), wide, "quiet")
    days = _labels("day", map(sentences.day_of, bars), wide, "quiet")
    no_par: list[float | None] = [None] * len(bars)
    rows = [BLANK, *wrapped(sentences.each_bar_is(bars), width, "quiet")]
    for title, values, pars in (
        (
            "Guesses to find the word: fewer is better, and blank if you didn't find it",
            [bar.guesses for bar in bars],
            [bar.par for bar in bars],
        ),
        (
            "How well you chose your guesses, out of 100, when you had no hints",
            [bar.skill for bar in bars],
            no_par,
        ),
        ("Your level, after each game against the computer", [bar.level for bar in bars], no_par),
    ):
        if any(value is not None for value in values):
            rows += [BLANK, *wrapped(title, width, "heading"), *_chart(values, pars, wide, tall)]
            rows += [games, days]
    return rows


def _chart(values: list[float | None], pars: list[float | None], wide: int, tall: int) -> list[Row]:
    top = max(figure or 1 for figure in values + pars)
    rows = []
    for level in reversed(range(tall)):
        row = text(" " * _MARGIN)
        for value, par in zip(values, pars, strict=True):
            eighths = 0 if value is None else max(1, round(8 * tall * value / top)) - 8 * level
            row += text(" " + _BLOCKS[max(0, min(8, eighths))] * (wide - 2), "accent")
            row += text("◂" if par and ceil(tall * par / top) - 1 == level else " ", "warning")
        rows.append(row)
    rows.append(_labels("you", map(_figure, values), wide))
    if any(pars):
        rows.append(_labels(sentences.PAR, map(_figure, pars), wide, "warning"))
    return rows


def _figure(value: float | None) -> str:
    return "" if value is None else f"{value:.0f}"


def _labels(name: str, labels: Iterable[str], wide: int, style: str = "") -> Row:
    row = text(name.ljust(_MARGIN), style)
    for label in labels:
        row += text(" ") + fit(centred(text(label, style), wide - 1), wide - 1)
    return row
