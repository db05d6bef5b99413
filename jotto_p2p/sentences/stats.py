"""What the statistics say. `ui/screen/stats.py` draws their charts."""

from collections.abc import Sequence
from math import ceil
from statistics import mean

from jotto_p2p.control.stats import Played, Stats
from jotto_p2p.sentences.grammar import counted
from jotto_p2p.sentences.history import against_each

HOW_OFTEN = "Puzzles solved, by how many guesses they took"
GUESSES = "Guesses to find the word"
SKILL = "Skill, out of 100"
PAR = "par"

_FIGURES = 20


def headlines(stats: Stats) -> list[str]:
    if not stats.puzzles and not stats.games:
        return ["Nothing to show yet. `jotto daily` is a good start."]
    best = counted(stats.best_streak, "day")
    lines = [f"Daily streak: {counted(stats.streak, 'day')}. Best streak: {best}."]
    if stats.puzzles:
        over = [len(p.guesses) - p.par for p in stats.puzzles if p.solved and p.par]
        against = f", {mean(over):+z.1f} guesses against par on average" if over else ""
        lines.append(f"Puzzles: {len(over):,} solved of {len(stats.puzzles):,}{against}.")
    return lines


def scores(stats: Stats) -> list[str]:
    return against_each(stats.games)


def over_time(title: str, games: Sequence[Played], each: int) -> str:
    first, last = (f"{games[at].when:%Y-%m-%d}" for at in (0, -1))
    heading = f"{title}, {last if first == last else f'{first} to {last}'}"
    return f"{heading}, {each} games to a figure" if each > 1 else heading


def in_sentences(stats: Stats) -> list[str]:
    """The whole of the statistics, for plain mode."""
    lines = headlines(stats)
    if times := stats.times_by_guesses:
        parts = [f"{times[guesses]:,} in {guesses}" for guesses in sorted(times)]
        lines += ["", f"{HOW_OFTEN}: {', '.join(parts)}. Their middle par is {stats.usual_par}."]
    found = [each for each in stats.timeline if each.found]
    rated = [each for each in stats.timeline if each.skill is not None]
    lines += _figures(GUESSES, found, [each.guesses for each in found])
    lines += _figures(SKILL, rated, [each.skill or 0 for each in rated])
    return [*lines, "", *scored] if (scored := scores(stats)) else lines


def _figures(title: str, games: Sequence[Played], values: Sequence[int]) -> list[str]:
    if not games:
        return []
    each = ceil(len(games) / _FIGURES)
    means = [
        mean(values[max(0, end - each) : end]) for end in reversed(range(len(games), 0, -each))
    ]
    return ["", f"{over_time(title, games, each)}: {', '.join(f'{m:.0f}' for m in means)}."]
