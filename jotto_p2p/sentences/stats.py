"""What the statistics say. `ui/screen/stats.py` draws their charts."""

from statistics import mean

from jotto_p2p.control.stats import Figure, Stats, in_groups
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


def over_time(title: str, groups: list[list[Figure]]) -> str:
    first = f"{groups[0][0].when:%Y-%m-%d}"
    last = f"{groups[-1][-1].when:%Y-%m-%d}"
    each = len(groups[-1])
    heading = f"{title}, {last if first == last else f'{first} to {last}'}"
    return f"{heading}, {each} games to a figure" if each > 1 else heading


def in_sentences(stats: Stats) -> list[str]:
    """The whole of the statistics, for plain mode."""
    lines = headlines(stats)
    if times := stats.times_by_guesses:
        parts = [f"{times[guesses]:,} in {guesses}" for guesses in sorted(times)]
        lines += ["", f"{HOW_OFTEN}: {', '.join(parts)}. Their middle par is {stats.usual_par}."]
    lines += _figures(GUESSES, stats.guesses_over_time)
    lines += _figures(SKILL, stats.skill_over_time)
    return [*lines, "", *scored] if (scored := scores(stats)) else lines


def _figures(title: str, figures: list[Figure]) -> list[str]:
    if not figures:
        return []
    groups = in_groups(figures, _FIGURES)
    means = [f"{mean(figure.value for figure in group):.0f}" for group in groups]
    return ["", f"{over_time(title, groups)}: {', '.join(means)}."]
