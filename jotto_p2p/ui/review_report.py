"""The review as a page for each player, with a few lines to paste to a friend."""

import asyncio
from collections.abc import Callable, Sequence
from math import log2
from statistics import mean
from textwrap import wrap
from typing import TYPE_CHECKING, NamedTuple

from jotto_p2p.bot import lessons
from jotto_p2p.bot.coach import Hunt as Hunt
from jotto_p2p.game.letters import Alphabet
from jotto_p2p.game.rules import Rules
from jotto_p2p.game.words import WordList
from jotto_p2p.text import counted

if TYPE_CHECKING:
    from jotto_p2p.bot.review import Reviewed

_WIDTH, _HEIGHT, _GUESSES = 76, 17, 10  # A page of up to ten guesses fits 80 by 24 with its share.
_LEGEND = "Skill: the best guess is 100. Luck: +1 left half as many words as expected."
_SPARKS = "▁▂▃▄▅▆▇█"


class Review(NamedTuple):
    pages: list[list[str]]
    share: list[str]  # Gives no word away.


async def review(
    rules: Rules,
    words: WordList,
    hunts: Sequence[Hunt],
    headline: str,
    *,
    fancy: bool,
    progress: Callable[[int, int], None] = lambda done, of: None,
) -> Review:
    """Work it out a guess at a time, off the event loop. Unless `fancy`, it is all sentences."""
    from jotto_p2p.bot.review import Reviewer  # Loads NumPy, which a game can do without.

    reviewer = await asyncio.to_thread(Reviewer, rules, words)
    done, total = 0, sum(bool(turn.said) for hunt in hunts for turn in hunt.turns)
    pages, share = [], [headline]
    for hunt in hunts:
        coming, steps = reviewer.steps(hunt), []
        while step := await asyncio.to_thread(next, coming, None):
            steps.append(step)
            progress(done := done + 1, total)
        if steps:
            pages.append(_page(hunt, steps, words.alphabet, fancy))
            summary = _summary(hunt, steps, fancy)
            share.append(f"{summary}  {_trail(steps)}"[:_WIDTH] if fancy else summary)
    return Review(pages or [["No guess was answered, so there is nothing to review."]], share)


def _summary(hunt: Hunt, steps: list["Reviewed"], fancy: bool) -> str:
    skill, luck = round(mean(step.skill for step in steps)), sum(step.luck for step in steps)
    fortune = f"luck {luck:+z.1f}" if fancy else f"{_in_words(luck)} luck"
    return f"{hunt.name}: {counted(len(steps), 'guess')}, skill {skill}, {fortune}"


def _in_words(luck: float) -> str:
    return "good" if luck >= 0.5 else "bad" if luck <= -0.5 else "even"


def _page(hunt: Hunt, steps: list["Reviewed"], alphabet: Alphabet, fancy: bool) -> list[str]:
    top = [_summary(hunt, steps, fancy), *(_chart if fancy else _spoken)(steps, alphabet)]
    if any(turn.right is False for turn in hunt.turns):
        top.append("An answer was wrong. The counts follow the answers as they were given.")
    if not fancy:
        return [*top, lessons.advice(steps)]
    advice = wrap(lessons.advice(steps), _WIDTH)
    room = (_HEIGHT if len(steps) <= _GUESSES else 3 * len(steps)) - len(top) - len(advice)
    told: list[tuple[int, str]] = []
    for number, sentence in lessons.remarks(steps, alphabet):
        lines = wrap(f"{number}. {sentence}", _WIDTH, subsequent_indent="   ")
        if len(told) + len(lines) <= room:
            told += [(number, line) for line in lines]
    told.sort(key=lambda item: item[0])
    gap = [""] * (len(told) < room)
    return [*top, *gap, *(line for _, line in told), *advice]


def _chart(steps: list["Reviewed"], alphabet: Alphabet) -> list[str]:
    start, word = len(steps[0].before), max(len(steps[0].guess.word), len("guess"))
    width = 42 - 2 * word
    left = f"left of {start:,}"
    lines = [f"     {'guess':<{word}} said   words {left:<{width}} skill  luck  better"]
    for number, step in enumerate(steps, 1):
        said = "yes" if step.said.solved else step.said.count
        bar = "▇" * (step.after and 1 + _scaled(step.after, start, width))
        better = alphabet.upper(step.better.word) if step.better else ""
        lines.append(
            f"{number:>3}  {alphabet.upper(step.guess.word):<{word}} {said:>4} {step.after:>7,} "
            f"{bar:<{width}} {step.skill:>5} {step.luck:>+z5.1f}  {better}".rstrip()
        )
    return [*lines, _LEGEND]


def _spoken(steps: list["Reviewed"], alphabet: Alphabet) -> list[str]:
    lines = [f"Skill is out of 100. At first, {counted(len(steps[0].before), 'word')} fitted."]
    remarks = lessons.remarks(steps, alphabet)
    for number, step in enumerate(steps, 1):
        got = f"got {step.said.count} and left {counted(step.after, 'word')}"
        why = "".join(f" {sentence}" for about, sentence in remarks if about == number)
        better = f" Better: {alphabet.upper(step.better.word)}." if step.better else ""
        lines.append(
            f"{number}. {alphabet.upper(step.guess.word)} {'was it' if step.said.solved else got}. "
            f"Skill {step.skill}, {_in_words(step.luck)} luck.{better}{why}"
        )
    return lines


def _trail(steps: list["Reviewed"]) -> str:
    """How the words dwindled."""
    start = len(steps[0].before)
    left = [start, *(step.after for step in steps)]
    return "".join(_SPARKS[_scaled(words, start, len(_SPARKS))] for words in left)


def _scaled(words: int, start: int, steps: int) -> int:
    """From 0 for one word to `steps - 1` for them all, on a log scale."""
    return round((steps - 1) * log2(words) / log2(start)) if words > 1 else 0
