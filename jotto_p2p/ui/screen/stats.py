"""Drawing the statistics, for whatever size there is."""

from math import ceil
from statistics import mean

from jotto_p2p.control.stats import Figure, Stats, in_groups
from jotto_p2p.sentences import stats as sentences
from jotto_p2p.sentences.grammar import counted
from jotto_p2p.ui.screen.canvas import BLANK, Row, text, wrapped

_BLOCKS = " ▁▂▃▄▅▆▇█"
_LEAST_BAR_WIDTH = 4  # A figure of 100, and a gap.
_MOST_BAR_WIDTH = 8


def stats_rows(stats: Stats, width: int, height: int) -> list[Row]:
    rows = [row for line in sentences.headlines(stats) for row in wrapped(line, width)]
    if stats.times_by_guesses:
        rows += [BLANK, *wrapped(sentences.HOW_OFTEN, width, "heading"), *_how_often(stats, width)]
    tall = max(4, min(9, height // 5))
    rows += _over_time(sentences.GUESSES, stats.guesses_over_time, width, tall)
    rows += _over_time(sentences.SKILL, stats.skill_over_time, width, tall)
    rows += _over_time(sentences.LEVEL, stats.level_over_time, width, tall)
    if scores := sentences.scores(stats):
        rows += [BLANK, *(row for line in scores for row in wrapped(line, width))]
    return rows


def _how_often(stats: Stats, width: int) -> list[Row]:
    times = stats.times_by_guesses
    par = stats.usual_par
    marker = f" ◂ {sentences.USUAL_PAR}"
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


def _over_time(title: str, figures: list[Figure], width: int, tall: int) -> list[Row]:
    """From the first game to the latest. Where there are many, a bar is the mean of several."""
    if not figures:
        return []
    margin = len(sentences.PAR) + 1
    groups = in_groups(figures, max(1, (width - margin) // _LEAST_BAR_WIDTH))
    bars = [mean(figure.value for figure in group) for group in groups]
    pars = [mean([figure.par for figure in group if figure.par] or [0]) for group in groups]
    wide = min(_MOST_BAR_WIDTH, (width - margin) // len(bars))
    top = max(*bars, *pars, 1)
    rows = [BLANK, *wrapped(title, width, "heading")]
    rows += wrapped(sentences.over_time(groups, "bar"), width, "quiet")
    for level in reversed(range(tall)):
        row = text(" " * margin)
        for bar, par in zip(bars, pars, strict=True):
            eighths = max(1, round(8 * tall * bar / top)) - 8 * level
            row += text(" " + _BLOCKS[max(0, min(8, eighths))] * (wide - 2), "accent")
            row += text("◂" if par and ceil(tall * par / top) - 1 == level else " ", "warning")
        rows.append(row)
    labels = "".join(f"{bar:.0f}".center(wide) for bar in bars)
    rows.append(text(sentences.YOU.ljust(margin) + labels))
    if any(pars):
        labels = "".join((f"{par:.0f}" if par else "").center(wide) for par in pars)
        rows.append(text(sentences.PAR.ljust(margin) + labels, "warning"))
    return rows
