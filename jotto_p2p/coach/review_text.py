"""What a review says. `terminal/screen/review.py` and the page draw its table."""

from math import log2
from statistics import mean

from jotto_p2p.coach.analysis import Analysis, Lesson
from jotto_p2p.coach.comparison import FEW, LeavesFewer, MoreEvenly, TellsApart
from jotto_p2p.coach.hint_text import in_and_out, say_proof
from jotto_p2p.coach.review import Reviewed
from jotto_p2p.coach.suspects import Suspects, WordSource
from jotto_p2p.computer import vocabulary
from jotto_p2p.computer.levels import traits
from jotto_p2p.core.game.deduction import Candidates
from jotto_p2p.core.game.letters import Alphabet
from jotto_p2p.core.game.scoring import answer_in_words
from jotto_p2p.core.grammar import counted, listed

NOTHING = "No guess was answered, so there is nothing to review."
PROOF_SIGN = "◆"
ALPHABET = "The alphabet by now"
TAP_A_ROW = f"Tap a guess to see what it showed. {PROOF_SIGN} means that it could prove letters."
COLUMNS = {"guess": "Guess", "proof": "Proof", "skill": "Skill", "luck": "Luck", "better": "Better"}

_SKILL_AND_LUCK = (
    "Skill is how much a guess could be expected to tell, with the best guess as 100. "
    "Luck is good when its answer left fewer words than most answers would."
)
_HOW_TO_PROVE = (
    "There is no proof to show from these guesses. Two guesses with most of their letters in "
    "common often give one. Say that CHANT gets 3 and TEACH gets 4. The only change is from N to "
    "E, so E is in and N is out."
)
_WRONG_ANSWER = "An answer was wrong. All of this follows the answers as they were given."
_SPARKS = "▁▂▃▄▅▆▇█"
_MOST_SPARKS = 20
_LUCKY = 0.4


# The whole game.


def heading(analysis: Analysis, alphabet: Alphabet) -> str:
    """The summary, with the word if no row shows it."""
    player = analysis.player
    if player.found_it or not player.word:
        return _summary(analysis)
    return f"{_summary(analysis)}. The word was {alphabet.upper(player.word)}."


def _summary(analysis: Analysis) -> str:
    player = analysis.player
    guesses = counted(player.answered, "guess")
    if not player.found_it:
        guesses = f"not found in {guesses}"
    skill = round(mean(lesson.step.skill for lesson in analysis.lessons))
    return f"{player.name}: {guesses}, skill {skill}"


def line_to_share(analysis: Analysis, charts: bool) -> str:
    return f"{_summary(analysis)}  {_sparkline(analysis)}" if charts else _summary(analysis)


def _sparkline(analysis: Analysis) -> str:
    """How the number of words fell, on a log scale."""
    start = len(_at_start(analysis).fitting)
    sparks = _SPARKS[-1] if start > 1 else _SPARKS[0]
    for lesson in analysis.lessons[: _MOST_SPARKS - 1]:
        left = min(len(lesson.step.after.fitting), start)  # The others may outnumber the likely.
        sparks += _SPARKS[round((len(_SPARKS) - 1) * log2(left) / log2(start)) if left > 1 else 0]
    return sparks


def warning(analysis: Analysis) -> str:
    return _WRONG_ANSWER if any(turn.right is False for turn in analysis.player.turns) else ""


def no_proof_yet(analysis: Analysis) -> str:
    """What stands in place of an alphabet with no marks."""
    return "No proof to show yet." if analysis.lessons[-1].working.known else _HOW_TO_PROVE


def legend(analysis: Analysis) -> str:
    start = _at_start(analysis)
    words = counted(len(start.fitting), "word")
    if not start.others:
        return f"At the start it could be any of {words}. {_SKILL_AND_LUCK}"
    why = _why_unlikely(analysis.player.source)
    return f"At the start {words} count as likely, since {why}. {_SKILL_AND_LUCK}"


def _at_start(analysis: Analysis) -> Suspects:
    return analysis.lessons[0].step.before


def _why_unlikely(source: WordSource) -> str:
    if source == "daily":
        return "a daily comes from a shorter list of common words"
    if source == "person":
        return "people mostly pick familiar words"
    if traits(source).words == "simple":
        return "at this level the computer picks from a shorter list of simple words"
    return "the computer picks from a shorter list of everyday words"


# The table.


def count_heading(analysis: Analysis, is_short: bool = False) -> str:
    if _at_start(analysis).others:
        return "Likely" if is_short else "Likely words left"
    return "Left" if is_short else "Words left"


def count_left(step: Reviewed) -> str:
    return "" if step.said.solved else f"{len(step.after.likely):,}"


def luck_of(step: Reviewed) -> str:
    if step.luck is None:
        return ""
    if step.luck >= _LUCKY:
        return "good"
    return "bad" if step.luck <= -_LUCKY else "even"


# One row.


def title(lesson: Lesson, alphabet: Alphabet) -> str:
    guess = alphabet.upper(lesson.step.guess.word)
    said = lesson.step.said
    got = "was the word" if said.solved else f"got {answer_in_words(guess, said)}"
    return f"Guess {lesson.number}: {guess} {got}"


def remarks(lesson: Lesson, alphabet: Alphabet) -> list[str]:
    """All that follows the row's proofs."""
    step = lesson.step
    said = []
    if unshown := lesson.working.unshown:
        said.append(f"More steps like these show that {in_and_out(unshown, alphabet)}.")
    said.append(_how_found(step) if step.said.solved else _words_left(step.after, alphabet))
    if step.better:
        said += _easy_but_weak(lesson, alphabet)
        said.append(_why_better(lesson, step.better.word, alphabet))
    return said


def _easy_but_weak(lesson: Lesson, alphabet: Alphabet) -> list[str]:
    """Why a guess can give a proof and yet have little skill."""
    guess = lesson.step.guess.word
    for proof in lesson.working.shown:
        one_letter = proof.differences and len(proof.differences[0]) == 1
        if lesson.edge and one_letter and guess in proof.counts:
            other = next(word for word in proof.counts if word != guess)
            return [
                f"{alphabet.upper(guess)} changes only one letter of {alphabet.upper(other)}. "
                "That is easy to reason from, but it tells less, so its skill is lower."
            ]
    return []


def _how_found(step: Reviewed) -> str:
    before = step.before
    if step.guess.word not in before.legal:
        return "It didn't fit the answers as they were given."
    if not step.guess.fits:
        return f"It wasn't a likely word, but it was among the {len(before.legal):,} that fitted."
    if len(before.fitting) == 1:
        return f"It was the only {_kind(before)} left."
    return f"It was one of {counted(len(before.fitting), _kind(before))} left."


def _kind(suspects: Suspects) -> str:
    """What to call the words that advice goes by."""
    return "likely word" if suspects.likely and suspects.others else "word"


def _words_left(left: Suspects, alphabet: Alphabet) -> str:
    if not left.legal:
        return "No word fits all the answers."
    if not left.likely:
        return f"No likely word is left. {_unlikely(left.legal, alphabet)}."
    likely = counted(len(left.likely), _kind(left)) + _names(left.likely, alphabet)
    said = f"This answer leaves {likely}."
    if left.others:
        said += f" {_unlikely(left.unlikely, alphabet)}."
    return said


def _unlikely(words: Candidates, alphabet: Alphabet) -> str:
    verb = "fits" if len(words) == 1 else "fit"
    return f"{counted(len(words), 'unlikely word')} still {verb}{_names(words, alphabet)}"


def _names(words: Candidates, alphabet: Alphabet) -> str:
    """The words by name, once they are few. A vulgar word is counted, and never named."""
    polite = vocabulary.polite(words.words()) if len(words) <= FEW else []
    names = [alphabet.upper(word) for word in polite]
    if not names:
        return ""
    if unnamed := len(words) - len(names):
        names.append(f"{unnamed} more")
    return f": {listed(names)}"


def _why_better(lesson: Lesson, better_word: str, alphabet: Alphabet) -> str:
    step = lesson.step
    better = alphabet.upper(better_word)
    guess = alphabet.upper(step.guess.word)
    kind = _kind(step.before)
    said = [f"{better} was a better guess."]
    match lesson.edge:
        case TellsApart(alike, most_alike):
            words = listed(map(alphabet.upper, alike))
            said.append(f"{guess} can't tell {words} apart.")
            if most_alike == 1:
                said.append(f"{better} gets a different answer from each {kind}.")
            else:
                said.append(f"Whatever {better} gets, at most {most_alike} {kind}s are left.")
        case LeavesFewer(by_better, by_guess, letters):
            said += _tests(letters, alphabet)
            left = f"{counted(by_guess, kind)}, and {better} only {by_better:,}"
            said.append(f"Before its answer, {guess} could be expected to leave {left}.")
        case MoreEvenly(letters):
            said += _tests(letters, alphabet)
            said.append(f"Its answers split the {kind}s more evenly.")
        case None if step.guess.word in step.before.legal:
            said.append(f"Both could have been the word, but {guess} was unlikely.")
        case None:
            said.append(f"It could have been the word, and {guess} couldn't.")
    return " ".join(said)


def _tests(letters: list[str], alphabet: Alphabet) -> list[str]:
    if not letters:
        return []
    verb = "splits" if len(letters) == 1 else "each split"
    return [f"It tests {listed(map(alphabet.upper, letters))}, which {verb} the words well."]


def in_sentences(analysis: Analysis, alphabet: Alphabet) -> list[str]:
    """The whole of one player's review, for plain mode."""
    lines = [heading(analysis, alphabet), legend(analysis), warning(analysis)]
    for lesson in analysis.lessons:
        step = lesson.step
        working = lesson.working
        luck = f", {luck_of(step)} luck" if luck_of(step) else ""
        lines.append(f"{title(lesson, alphabet)}. Skill {step.skill}{luck}.")
        details = [say_proof(proof, alphabet) for proof in working.shown]
        details += remarks(lesson, alphabet)
        if working.shown:
            details.append(f"Proved so far: {in_and_out(working.known, alphabet)}.")
        lines += [f"  {line}" for line in details]
    if not analysis.lessons[-1].working.known:
        lines.append(_HOW_TO_PROVE)
    return [line for line in lines if line]
