"""What the statistics say. `ui/screen/stats.py` draws their charts."""

from statistics import mean

from jotto_p2p.control.stats import Figure, Stats, in_groups
from jotto_p2p.game.ladder import best_level
from jotto_p2p.sentences import levels
from jotto_p2p.sentences.grammar import counted
from jotto_p2p.sentences.history import against_each

HOW_OFTEN = "How many guesses your puzzles took"
GUESSES = "Guesses to find the word: fewer is better"
SKILL = "How well you chose your guesses, out of 100, when you had no hints"
LEVEL = "Your level, after each game against the computer"
YOU = "you"
PAR = "par"
USUAL_PAR = "usual par"

_FIGURES = 20


def headlines(stats: Stats) -> list[str]:
    if not stats.puzzles and not stats.games:
        return ["Nothing to show yet. `jotto daily` is a good start."]
    best = counted(stats.best_streak, "day")
    lines = [f"Daily streak: {counted(stats.streak, 'day')}. Best streak: {best}."]
    if stats.level_games:
        lines.append(levels.standing(stats.level, best_level(stats.level_games)))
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


def over_time(groups: list[list[Figure]], each_is: str) -> str:
    """`each_is` is what stands for a group: a bar or a figure."""
    first = f"{groups[0][0].when:%Y-%m-%d}"
    last = f"{groups[-1][-1].when:%Y-%m-%d}"
    size = len(groups[-1])
    games = f"the average of {size} games or puzzles" if size > 1 else "one game or puzzle"
    when = f"on {last}" if first == last else f"from {first} to {last}"
    return f"Each {each_is} is {games}, in the order played, {when}."


def in_sentences(stats: Stats) -> list[str]:
    """The whole of the statistics, for plain mode."""
    lines = headlines(stats)
    if times := stats.times_by_guesses:
        parts = [f"{times[n]:,} took {counted(n, 'guess')}" for n in sorted(times)]
        lines += ["", f"{HOW_OFTEN}: {', '.join(parts)}. Their usual par is {stats.usual_par}."]
    lines += _figures(GUESSES, stats.guesses_over_time)
    lines += _figures(SKILL, stats.skill_over_time)
    lines += _figures(LEVEL, stats.level_over_time)
    return [*lines, "", *scored] if (scored := scores(stats)) else lines


def _figures(title: str, figures: list[Figure]) -> list[str]:
    if not figures:
        return []
    groups = in_groups(figures, _FIGURES)
    means = [f"{mean(figure.value for figure in group):.0f}" for group in groups]
    return ["", f"{title}.", over_time(groups, "figure"), f"{', '.join(means)}."]
