"""What the statistics say. `terminal/screen/stats.py` draws their charts."""

from statistics import mean

from jotto_p2p.computer.ladder import best_level, say_standing
from jotto_p2p.core.grammar import counted
from jotto_p2p.history.listing import against_each
from jotto_p2p.history.stats import Bar, Stats

HOW_OFTEN = "How many guesses your puzzles took"
PAR = "par"


_OVER_TIME = "Over time: the guesses that you needed, your skill out of 100, and your level after."
_MOST_LINES = 20


def headlines(stats: Stats) -> list[str]:
    if not stats.puzzles and not stats.games:
        return ["Nothing to show yet. `jotto daily` is a good start."]
    best = counted(stats.best_streak, "day")
    lines = [f"Daily streak: {counted(stats.streak, 'day')}. Best streak: {best}."]
    if stats.level_games:
        lines.append(say_standing(stats.level, best_level(stats.level_games)))
    if stats.puzzles:
        over = [len(p.guesses) - p.par for p in stats.puzzles if p.solved and p.par]
        lines.append(f"Puzzles: {len(over):,} solved of {len(stats.puzzles):,}.")
        if over:
            lines.append(_against_par(round(mean(over), 1)))
    return lines


def _against_par(over: float) -> str:
    took = f"{abs(over):g} {'more' if over > 0 else 'fewer'}" if over else "just as many"
    return f"Par is how many guesses a careful player needs. On average you took {took}."


def scores(stats: Stats) -> list[str]:
    return against_each(stats.games)


def each_bar_is(bars: list[Bar]) -> str:
    size = len(bars[-1].played)
    games = f"the average of {size} games or puzzles" if size > 1 else "one game or puzzle"
    return f"Each column is {games}, and is the same in every chart."


def day_of(bar: Bar) -> str:
    """The day of the bar's last game."""
    when = bar.played[-1].when
    return f"{when.day} {when:%b}"


def what_was_played(bar: Bar) -> str:
    first, *others = bar.played
    return counted(len(bar.played), "game") if others else first.what.removesuffix(" computer")


def in_sentences(stats: Stats) -> list[str]:
    """The whole of the statistics, for plain mode."""
    lines = headlines(stats)
    if times := stats.times_by_guesses:
        parts = [f"{times[n]:,} took {counted(n, 'guess')}" for n in sorted(times)]
        lines += ["", f"{HOW_OFTEN}: {', '.join(parts)}. Their usual par is {stats.usual_par}."]
    if bars := stats.bars(_MOST_LINES):
        lines += ["", _OVER_TIME, *map(_line_for, bars)]
    return [*lines, "", *scored] if (scored := scores(stats)) else lines


def _line_for(bar: Bar) -> str:
    figures = {"guesses": bar.guesses, PAR: bar.par, "skill": bar.skill, "level": bar.level}
    parts = [f"{name} {figure:.0f}" for name, figure in figures.items() if figure is not None]
    if bar.guesses is None:
        parts.insert(0, "not found")
    what = what_was_played(bar) + (", on average" if len(bar.played) > 1 else "")
    return f"{bar.played[-1].when:%Y-%m-%d}, {what}: {', '.join(parts)}."
