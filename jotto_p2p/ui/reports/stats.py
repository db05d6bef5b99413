"""A player's progress, for people and as JSON."""

from collections.abc import Sequence
from datetime import datetime
from statistics import mean
from typing import Any, NamedTuple

from jotto_p2p.game.puzzle import Puzzle
from jotto_p2p.storage.history import PastGame, scores
from jotto_p2p.text import counted
from jotto_p2p.ui.reports.history import standings

_BARS, _ROWS, _BLOCKS = 20, 4, " ▁▂▃▄▅▆▇█"


class Played(NamedTuple):
    """A game or a puzzle that has ended."""

    when: datetime
    guesses: int
    found: bool
    skill: int | None = None


class Stats(NamedTuple):
    streak: int
    puzzles: list[Puzzle]  # The latest first.
    games: list[PastGame]
    timeline: list[Played]  # The earliest first.


def as_text(stats: Stats, fancy: bool) -> list[str]:
    if not stats.puzzles and not stats.games:
        return ["Nothing to show yet. `jotto daily` is a good start."]
    lines = [f"Daily streak: {counted(stats.streak, 'day')}."]
    if stats.puzzles:
        over = [len(p.guesses) - p.par for p in stats.puzzles if p.solved and p.par]
        against = f", {mean(over):+z.1f} guesses against par on average" if over else ""
        lines.append(f"Puzzles: {len(over):,} solved of {len(stats.puzzles):,}{against}.")
    guesses = [(each.when, each.guesses) for each in stats.timeline if each.found]
    skills = [(each.when, each.skill) for each in stats.timeline if each.skill is not None]
    lines += _chart("Guesses to find the word", guesses, fancy)
    lines += _chart("Skill, out of 100", skills, fancy)
    return [*lines, "", *scored] if (scored := standings(stats.games)) else lines


def _chart(title: str, points: Sequence[tuple[datetime, int]], fancy: bool) -> list[str]:
    """From the first game to the latest. Where there are many, a bar is the mean of several."""
    if not points:
        return []
    count, each = len(points), -(-len(points) // _BARS)
    bars = [
        mean(value for _, value in points[max(0, end - each) : end])
        for end in reversed(range(count, 0, -each))
    ]
    first, last = (f"{points[at][0]:%Y-%m-%d}" for at in (0, -1))
    span = last if first == last else f"{first} to {last}"
    heading = f"{title}, {span}{f', {each} games to a figure' * (each > 1)}"
    if not fancy:
        return ["", f"{heading}: {', '.join(f'{bar:.0f}' for bar in bars)}."]
    eighths = [max(1, round(8 * _ROWS * bar / max(*bars, 1))) for bar in bars]
    rows = [
        "".join(f" {_BLOCKS[max(0, min(8, height - 8 * row))] * 2}" for height in eighths).rstrip()
        for row in reversed(range(_ROWS))
    ]
    return ["", heading, *rows, "".join(f"{bar:3.0f}" for bar in bars)]


def as_json(stats: Stats) -> dict[str, Any]:
    return {
        "streak": stats.streak,
        "puzzles": [
            {
                "date": puzzle.day and str(puzzle.day),
                "secret": puzzle.secret,
                "guesses": puzzle.guesses,
                "solved": puzzle.solved,
                "hints": len(puzzle.hints),
                "par": puzzle.par,
            }
            for puzzle in stats.puzzles
        ],
        "opponents": [
            player._asdict() | {result: tally[result] for result in ("won", "lost", "tied")}
            for player, tally in scores(stats.games).items()
        ],
        "timeline": [
            {
                "date": str(each.when.date()),
                "guesses": each.guesses,
                "found": each.found,
                "skill": each.skill,
            }
            for each in stats.timeline
        ],
    }
