"""What a review says. `ui/screen/review.py` and the page draw its table."""

from math import log2
from statistics import mean

from jotto_p2p.coach.analysis import Analysis
from jotto_p2p.coach.review import Reviewed
from jotto_p2p.coach.takeaways import FEW, Costliest, FewLeft, RuledOut
from jotto_p2p.game.letters import Alphabet
from jotto_p2p.game.levels import WordSource, traits
from jotto_p2p.sentences import hints, sheet
from jotto_p2p.sentences.grammar import counted, listed

NOTHING = "No guess was answered, so there is nothing to review."
LEGEND = "Skill is out of 100, which is the best guess that there was."
OWN_WAY = "Computer's way"
COLUMNS = {
    "guess": "Guess",
    "left": "Left",
    "wordsLeft": "Words left",
    "likely": "Likely",
    "others": "Others",
    "skill": "Skill",
    "luck": "Luck",
    "better": "Better",
}

_WRONG_ANSWER = "An answer was wrong. The counts follow the answers as they were given."
_SPARKS = "▁▂▃▄▅▆▇█"
_MOST_SPARKS = 20
_LUCKY = 0.4


def _why_unlikely(source: WordSource) -> str:
    if source == "daily":
        return "a daily comes from a shorter list of common words"
    if source == "person":
        return "people mostly pick familiar words"
    if traits(source).words == "simple":
        return "at this level the computer picks from a shorter list of simple words"
    return "the computer picks from a shorter list of everyday words"


def progress(done: int, total: int) -> str:
    return f"Reviewed {done:,} of {total:,} guesses"


def summary(analysis: Analysis) -> str:
    player = analysis.player
    guesses = counted(player.answered, "guess")
    if not player.found_it:
        guesses = f"not found in {guesses}"
    skill = round(mean(step.skill for step in analysis.steps))
    return f"{player.name}: {guesses}, skill {skill}, {_luck_in_all(analysis.steps)} luck"


def _luck_in_all(steps: list[Reviewed]) -> str:
    """What its rows say. If some say good and some bad, it goes by which mattered more."""
    said = {luck_of(step) for step in steps} - {"even"}
    if len(said) > 1:
        return _in_words(sum(step.windfall for step in steps))
    return said.pop() if said else "even"


def line_to_share(analysis: Analysis, charts: bool) -> str:
    return f"{summary(analysis)}  {_sparkline(analysis)}" if charts else summary(analysis)


def words_left(step: Reviewed) -> tuple[int, int]:
    """The likely ones, and the others."""
    return (0, 0) if step.said.solved else (len(step.after.likely), step.after.others)


def has_unlikely_words(analysis: Analysis) -> bool:
    return bool(analysis.steps[0].before.others)


def likely_left(likely: int, others: int) -> str:
    """Under a heading that says only that they are left."""
    if likely and others:
        return f"{likely:,} likely"
    return f"{likely + others:,}" if likely or others else ""


def and_others(words: int) -> str:
    """Under the count of likely words."""
    return f"and {counted(words, 'other')}" if words else ""


def luck_of(step: Reviewed) -> str:
    return _in_words(step.luck)


def _in_words(luck: float) -> str:
    if luck >= _LUCKY:
        return "good"
    return "bad" if luck <= -_LUCKY else "even"


def what_is_counted(analysis: Analysis) -> str:
    if not has_unlikely_words(analysis):
        return f"It could be any of {counted(analysis.words_at_start, 'word')}."
    why = _why_unlikely(analysis.player.source)
    return f"The coach counts {counted(analysis.words_at_start, 'word')} as likely, since {why}."


def remarks(analysis: Analysis, alphabet: Alphabet) -> list[str]:
    found = [_costliest(analysis.costliest, alphabet)] if analysis.costliest else []
    if analysis.long_shots:
        words = listed(map(alphabet.upper, analysis.long_shots))
        why = _why_unlikely(analysis.player.source)
        found.append(f"{words} fitted every answer, but lost skill for being unlikely: {why}.")
    if gamble := analysis.gamble:
        others = counted(len(gamble.before.legal) - 1, "other word")
        word = alphabet.upper(gamble.guess.word)
        found.append(f"{word} was a gamble that paid off: {others} fitted too. Skill ignores luck.")
    if any(turn.right is False for turn in analysis.player.turns):
        found.append(_WRONG_ANSWER)
    return found


def _costliest(lesson: Costliest, alphabet: Alphabet) -> str:
    guess = lesson.step.guess
    better = lesson.step.better
    said = [f"Guess {lesson.number} cost the most."]
    if lesson.ruled_out:
        why = _because(lesson.ruled_out, alphabet)
        said.append(f"{alphabet.upper(guess.word)} couldn't be the word{why}.")
    if lesson.settled:
        said.append(f"It was already settled that {hints.in_and_out(lesson.settled, alphabet)}.")
    if lesson.worth_testing and better:
        letters = listed(map(alphabet.upper, lesson.worth_testing))
        said.append(f"{letters} {'were' if lesson.worth_testing[1:] else 'was'} worth testing.")
        if len(lesson.step.before.fitting) > FEW and round(better.left) < round(guess.left):
            before = lesson.step.before
            noun = "likely word" if before.likely and before.others else "word"
            said.append(
                f"On average {alphabet.upper(better.word)} leaves "
                f"{counted(round(better.left), noun)}, and {alphabet.upper(guess.word)} "
                f"{round(guess.left):,}."
            )
    return " ".join(said)


def _because(ruled_out: RuledOut, alphabet: Alphabet) -> str:
    other = alphabet.upper(ruled_out.by)
    if ruled_out.due.solved:
        return ": it had been tried already"
    if ruled_out.due.count != ruled_out.got.count:
        return f": {other} got {ruled_out.got.count}, and would have got {ruled_out.due.count}"
    return f", by which letters of {other} were in place"


def few_left(few: FewLeft, source: WordSource, alphabet: Alphabet) -> str:
    words = [alphabet.upper(word) for word in few.words]
    if not few.others:
        return f"Before guess {few.number} it could be {listed(words, 'or')}."
    said = f"Before guess {few.number} the likely words were {listed(words)}."
    said += f" {counted(few.others, 'other')} fitted"
    if few.familiar_others:
        named = listed(map(alphabet.upper, few.familiar_others))
        said += f", such as {named}" if few.others > len(few.familiar_others) else f", {named}"
    return f"{said}, but {_why_unlikely(source)}."


def in_sentences(analysis: Analysis, alphabet: Alphabet) -> list[str]:
    """The whole of one player's review, for plain mode."""
    lines = [summary(analysis), f"{what_is_counted(analysis)} {LEGEND}"]
    lines += [_step(number, step, alphabet) for number, step in enumerate(analysis.steps, 1)]
    lines += remarks(analysis, alphabet)
    for few in analysis.few_left:
        lines.append(few_left(few, analysis.player.source, alphabet))
        for guess, groups in few.splits:
            shown = alphabet.upper(guess)
            gets = [
                f"{sheet.answer(shown, said)} from {listed(map(alphabet.upper, words))}"
                for said, words in groups
                if not said.solved
            ]
            wins = ", or is the word" if any(said.solved for said, _ in groups) else ""
            lines.append(f"{shown} gets {'; '.join(gets)}{wins}.")
    if analysis.own_way:
        lines.append(f"{OWN_WAY}: {', '.join(alphabet.upper(g) for g, _ in analysis.own_way)}.")
    return lines


def _step(number: int, step: Reviewed, alphabet: Alphabet) -> str:
    likely, others = words_left(step)
    left = counted(likely + others, "word")
    if likely and others:
        left = f"{counted(likely, 'likely word')} {and_others(others)}"
    got = f"got {step.said.count} and left {left}"
    said = f"{number}. {alphabet.upper(step.guess.word)} {'was it' if step.said.solved else got}."
    said += f" Skill {step.skill}, {luck_of(step)} luck."
    return f"{said} Better: {alphabet.upper(step.better.word)}." if step.better else said


def _sparkline(analysis: Analysis) -> str:
    """How the number of words fell."""
    start = analysis.words_at_start
    left = [start, *(len(step.after.fitting) for step in analysis.steps)][:_MOST_SPARKS]
    return "".join(_SPARKS[_scaled(words, start, len(_SPARKS))] for words in left)


def bar_length(words: int, start: int, longest: int) -> int:
    return 1 + _scaled(words, start, longest) if words else 0


def _scaled(words: int, start: int, steps: int) -> int:
    """From 0 for one word to `steps - 1` for them all, on a log scale."""
    words = min(words, start)  # The others may outnumber the likely ones.
    return round((steps - 1) * log2(words) / log2(start)) if words > 1 else 0
