"""What `jotto stats` prints."""

from collections.abc import Sequence
from datetime import datetime
from math import ceil
from statistics import mean

from jotto_p2p.sentences.grammar import counted
from jotto_p2p.sentences.history import against_each
from jotto_p2p.storage.stats import Stats

_BARS = 20
_ROWS = 4
_BLOCKS = " ▁▂▃▄▅▆▇█"


def report(stats: Stats, charts: bool) -> list[str]:
    if not stats.puzzles and not stats.games:
        return ["Nothing to show yet. `jotto daily` is a good start."]
    lines = [f"Daily streak: {counted(stats.streak, 'day')}."]
    if stats.puzzles:
        over = [len(p.guesses) - p.par for p in stats.puzzles if p.solved and p.par]
        against = f", {mean(over):+z.1f} guesses against par on average" if over else ""
        lines.append(f"Puzzles: {len(over):,} solved of {len(stats.puzzles):,}{against}.")
    guesses = [(each.when, each.guesses) for each in stats.timeline if each.found]
    skills = [(each.when, each.skill) for each in stats.timeline if each.skill is not None]
    lines += _chart("Guesses to find the word", guesses, charts)
    lines += _chart("Skill, out of 100", skills, charts)
    return [*lines, "", *scored] if (scored := against_each(stats.games)) else lines


def _chart(title: str, points: Sequence[tuple[datetime, int]], charts: bool) -> list[str]:
    """From the first game to the latest. Where there are many, a bar is the mean of several."""
    if not points:
        return []
    count = len(points)
    each = ceil(count / _BARS)
    bars = [
        mean(value for _, value in points[max(0, end - each) : end])
        for end in reversed(range(count, 0, -each))
    ]
    first, last = (f"{points[at][0]:%Y-%m-%d}" for at in (0, -1))
    span = last if first == last else f"{first} to {last}"
    heading = f"{title}, {span}"
    if each > 1:
        heading += f", {each} games to a figure"
    if not charts:
        return ["", f"{heading}: {', '.join(f'{bar:.0f}' for bar in bars)}."]
    eighths = [max(1, round(8 * _ROWS * bar / max(*bars, 1))) for bar in bars]
    rows = [
        "".join(f" {_BLOCKS[max(0, min(8, height - 8 * row))] * 2}" for height in eighths).rstrip()
        for row in reversed(range(_ROWS))
    ]
    return ["", heading, *rows, "".join(f"{bar:3.0f}" for bar in bars)]
