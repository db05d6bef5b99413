"""The review: a page for each player, and a few lines to paste to a friend."""

from math import log2
from statistics import mean
from textwrap import wrap

from jotto_p2p.bot import lessons
from jotto_p2p.bot.lessons import Advice
from jotto_p2p.bot.review import PlayerGuesses, Reviewed
from jotto_p2p.game.letters import Alphabet
from jotto_p2p.sentences.grammar import counted, listed

NOTHING = "No guess was answered, so there is nothing to review."

PAGE_COLUMNS = ["Guess", "Words left", "Skill", "Luck", "Better"]
PAGE_LEGEND = "Skill is out of 100, which is the best guess that there was."

_WRONG_ANSWER = "An answer was wrong. The counts follow the answers as they were given."
_WIDTH = 76
_HEIGHT = 17  # With the lines to share, a page of this height fits 80 by 24.
_GUESSES_ON_A_PAGE = 10
_LEGEND = "Skill: the best guess is 100. Luck: +1 left half as many words as expected."
_SPARKS = "▁▂▃▄▅▆▇█"
_ADVICE = {
    Advice.FIT_THE_LAST_GUESS: "make a last guess one that fits every answer",
    Advice.CHECK_LATE_GUESSES: "when few words are left, check a guess against every answer",
    Advice.TELL_THE_FEW_APART: "when a few words fit, guess the letters that tell them apart",
    Advice.AVOID_REPEATS: "don't spend a guess on repeated letters while many words fit",
    Advice.AVOID_SETTLED_LETTERS: "spend guesses on letters in doubt, not those already settled",
    Advice.HALVE_THE_WORDS: "choose letters that about half of the remaining words have",
}


def progress(done: int, total: int) -> str:
    return f"Reviewed {done:,} of {total:,} guesses"


def game_title(length: int, headline: str) -> str:
    return f"Jotto, {length} letters: {headline}"


def puzzle_title(name: str, result: str) -> str:
    return f"Jotto {name}: {result}"


def line_to_share(player: PlayerGuesses, steps: list[Reviewed], charts: bool) -> str:
    said = summary(player, steps, charts)
    return f"{said}  {_sparkline(steps)}"[:_WIDTH] if charts else said


def page(
    player: PlayerGuesses, steps: list[Reviewed], alphabet: Alphabet, charts: bool
) -> list[str]:
    lines = [summary(player, steps, charts)]
    lines += _chart(steps, alphabet) if charts else _in_sentences(steps, alphabet)
    if any(turn.right is False for turn in player.turns):
        lines.append(_WRONG_ANSWER)
    if not charts:
        return [*lines, _advice(steps)]
    advice = wrap(_advice(steps), _WIDTH)
    height = _HEIGHT if len(steps) <= _GUESSES_ON_A_PAGE else 3 * len(steps)
    room = height - len(lines) - len(advice)
    told = _lessons_that_fit(steps, alphabet, room)
    if len(told) < room:
        lines.append("")
    return lines + told + advice


def below_the_chart(player: PlayerGuesses, steps: list[Reviewed], alphabet: Alphabet) -> list[str]:
    """For the page, which draws its own chart."""
    found = sorted(lessons.lessons(steps), key=lambda item: item[0])
    lines = [f"{number}. {_lesson(lesson, alphabet)}" for number, lesson in found]
    if any(turn.right is False for turn in player.turns):
        lines.append(_WRONG_ANSWER)
    return [*lines, _advice(steps)]


def _lessons_that_fit(steps: list[Reviewed], alphabet: Alphabet, room: int) -> list[str]:
    told: list[tuple[int, str]] = []
    for number, lesson in lessons.lessons(steps):
        lines = wrap(f"{number}. {_lesson(lesson, alphabet)}", _WIDTH, subsequent_indent="   ")
        if len(told) + len(lines) <= room:
            told += [(number, line) for line in lines]
    told.sort(key=lambda item: item[0])
    return [line for _, line in told]


def summary(player: PlayerGuesses, steps: list[Reviewed], charts: bool) -> str:
    skill = round(mean(step.skill for step in steps))
    luck = sum(step.luck for step in steps)
    fortune = f"luck {luck:+z.1f}" if charts else f"{luck_in_words(luck)} luck"
    return f"{player.name}: {counted(len(steps), 'guess')}, skill {skill}, {fortune}"


def luck_in_words(luck: float) -> str:
    if luck >= 0.5:
        return "good"
    return "bad" if luck <= -0.5 else "even"


def _advice(steps: list[Reviewed]) -> str:
    if advice := lessons.advice(steps):
        return f"Next time, {_ADVICE[advice]}."
    return "No guess could have been much better."


def _lesson(lesson: lessons.Lesson, alphabet: Alphabet) -> str:
    match lesson:
        case lessons.RuledOut():
            return f"{alphabet.upper(lesson.word)} was ruled out{_because(lesson, alphabet)}."
        case lessons.LeavesMore(words, guess, better):
            return (
                f"Of {words:,} words, {alphabet.upper(better.word)} leaves about "
                f"{lessons.rounded(better.left):,g} and {alphabet.upper(guess.word)} about "
                f"{lessons.rounded(guess.left):,g}."
            )
        case lessons.FewFitted(few):
            return f"Only {listed(map(alphabet.upper, few))} still fitted."


def _because(lesson: lessons.RuledOut, alphabet: Alphabet) -> str:
    if not lesson.by or not lesson.due:
        return " as a secret by the rules"
    other = alphabet.upper(lesson.by.guess.word)
    got = lesson.by.said.count
    if lesson.due.solved:
        return ": it had been tried already"
    if lesson.due.count != got:
        return f": {other} got {got}, and would have got {lesson.due.count} against it"
    return f" by which letters of {other} were in place"


def _chart(steps: list[Reviewed], alphabet: Alphabet) -> list[str]:
    start = len(steps[0].before)
    word = max(len(steps[0].guess.word), len("guess"))
    width = 42 - 2 * word
    left = f"left of {start:,}"
    lines = [f"     {'guess':<{word}} said   words {left:<{width}} skill  luck  better"]
    for number, step in enumerate(steps, 1):
        said = "yes" if step.said.solved else step.said.count
        bar = "▇" * bar_length(step.after, start, width)
        better = alphabet.upper(step.better.word) if step.better else ""
        lines.append(
            f"{number:>3}  {alphabet.upper(step.guess.word):<{word}} {said:>4} {step.after:>7,} "
            f"{bar:<{width}} {step.skill:>5} {step.luck:>+z5.1f}  {better}".rstrip()
        )
    return [*lines, _LEGEND]


def _in_sentences(steps: list[Reviewed], alphabet: Alphabet) -> list[str]:
    lines = [f"Skill is out of 100. At first, {counted(len(steps[0].before), 'word')} fitted."]
    found = lessons.lessons(steps)
    for number, step in enumerate(steps, 1):
        got = f"got {step.said.count} and left {counted(step.after, 'word')}"
        parts = [
            f"{number}. {alphabet.upper(step.guess.word)} {'was it' if step.said.solved else got}.",
            f"Skill {step.skill}, {luck_in_words(step.luck)} luck.",
        ]
        if step.better:
            parts.append(f"Better: {alphabet.upper(step.better.word)}.")
        parts += [_lesson(lesson, alphabet) for about, lesson in found if about == number]
        lines.append(" ".join(parts))
    return lines


def _sparkline(steps: list[Reviewed]) -> str:
    """How the number of words fell."""
    start = len(steps[0].before)
    left = [start, *(step.after for step in steps)]
    return "".join(_SPARKS[_scaled(words, start, len(_SPARKS))] for words in left)


def bar_length(words: int, start: int, longest: int) -> int:
    return 1 + _scaled(words, start, longest) if words else 0


def _scaled(words: int, start: int, steps: int) -> int:
    """From 0 for one word to `steps - 1` for them all, on a log scale."""
    return round((steps - 1) * log2(words) / log2(start)) if words > 1 else 0
