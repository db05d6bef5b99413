"""The review as a chart, with a few lines to paste to a friend."""

import asyncio
from collections.abc import Callable
from math import log2
from statistics import mean
from typing import TYPE_CHECKING

from jotto_p2p.game.rules import SEATS
from jotto_p2p.log.referee import Referee
from jotto_p2p.log.verdict import verdict_of
from jotto_p2p.text import counted
from jotto_p2p.ui.wording import Telling

if TYPE_CHECKING:
    from jotto_p2p.bot.review import Reviewed

_LEGEND = [
    "The bars show how many words still fitted, on a log scale.",
    "Skill: what the guess could be expected to tell, with the best one as 100.",
    "Luck: +1 means that half as many words were left as expected, -1 twice.",
]
_SPARKS = "▁▂▃▄▅▆▇█"
_MOST_SHARED = 24


async def review(
    referee: Referee, fancy: bool, progress: Callable[[int, int], None] = lambda done, of: None
) -> list[str]:
    """Work out the review a guess at a time, off the event loop. `fancy` allows block letters."""
    from jotto_p2p.bot.review import review_steps  # Loads NumPy, which a game can do without.

    steps, done = review_steps(referee), []
    total = sum(referee.side(seat).answers for seat in SEATS)
    while step := await asyncio.to_thread(lambda: next(steps, None)):
        done.append(step)
        progress(len(done), total)
    return _report(referee, done, fancy)


def _report(referee: Referee, steps: list["Reviewed"], fancy: bool) -> list[str]:
    if not steps:
        return ["No guess was answered, so there is nothing to review."]
    verdict = verdict_of(referee)
    telling = Telling(referee, verdict)
    lines = []
    share = [f"Jotto, {referee.rules.length} letters: {telling.outcome().headline}"]
    for seat in SEATS:
        if own := [step for step in steps if step.turn.by == seat]:
            skill, luck = mean(step.skill for step in own), sum(step.luck for step in own)
            summary = f"{counted(len(own), 'guess')}, skill {skill:.0f}, luck {luck:+z.1f}"
            lines += [f"{telling.who(seat)}: {summary}", *_chart(own, fancy), ""]
            share.append(f"{referee.players[seat].name}: {_trail(own, fancy)}  {summary}")
    if any(turn.right is False for turn in verdict.turns):
        lines.append("An answer was wrong. The counts follow the answers as they were given.")
    return [*lines, *_LEGEND, "", "To paste to a friend:", *share]


def _chart(steps: list["Reviewed"], fancy: bool) -> list[str]:
    start, word = steps[0].before, max(len(steps[0].turn.guess), len("guess"))
    width = 38 - 2 * word

    def left(words: int) -> str:
        bar = ("▇" if fancy else "#") * (words and 1 + _scaled(words, start, width))
        return f"{words:>7,} {bar:<{width}}"

    lines = [
        f"     {'guess':<{word}} said   words {'left':<{width}} skill  luck  better",
        f"     {'':<{word}}      {left(start)}",
    ]
    for step in steps:
        turn = step.turn
        said = "yes" if turn.said and turn.said.solved else turn.said.count if turn.said else ""
        lines.append(
            f"{turn.number:>3}  {turn.guess.upper():<{word}} {said:>4} {left(step.after)} "
            f"{step.skill:>5} {step.luck:>+z5.1f}  {(step.better or '').upper()}"
        )
    return [line.rstrip() for line in lines]


def _trail(steps: list["Reviewed"], fancy: bool) -> str:
    """How the words dwindled, giving away neither secret."""
    start = steps[0].before
    left = [start, *(step.after for step in steps[:_MOST_SHARED])]
    if fancy:
        return "".join(_SPARKS[_scaled(words, start, len(_SPARKS))] for words in left)
    return " > ".join(map(str, left))


def _scaled(words: int, start: int, steps: int) -> int:
    """From 0 for one word to `steps - 1` for them all, on a log scale."""
    return round((steps - 1) * log2(words) / log2(start)) if words > 1 else 0
