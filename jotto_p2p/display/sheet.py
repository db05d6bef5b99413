"""The sheet as text: guesses and answers, marks, notes, assist and chat."""

from jotto_p2p.core.control.parts import Assist, ChatLine, Column, whose, word_heading
from jotto_p2p.core.control.views import GameView
from jotto_p2p.core.game.letters import Alphabet
from jotto_p2p.core.game.scoring import Score, answer_in_words
from jotto_p2p.core.game.turn import Turn
from jotto_p2p.core.grammar import in_rows, listed
from jotto_p2p.display import counting_text, seals
from jotto_p2p.display.views import SolvingView

WORDS_LEFT_TITLE = "Words that still fit"
NOTES = "Notes"
CHAT = "Chat"
THE_WORD = "The word"

_CLOSENESS = ["far off", "on the way", "getting warm", "close", "very close"]


def guesses_heading(column: Column) -> str:
    return f"{whose(column)} guesses"


def secret(view: GameView) -> str:
    return f"{word_heading(view.mine)} is {spelled(view.secret or '', view.terms.alphabet)}."


def spelled(word: str, alphabet: Alphabet) -> str:
    """The word, and then its letters apart, since a screen reader says PAIR and PEAR alike."""
    shown = alphabet.upper(word)
    return f"{shown} ({' '.join(shown)})"


def answer_in_brief(guess: str, said: Score) -> str:
    """`guess` is as it is shown."""
    if said.placed is None:
        return "★" if said.solved else str(said.count)
    return "".join(c if place in said.placed else "_" for place, c in enumerate(guess, 1))


def answered(turn: Turn, alphabet: Alphabet) -> str:
    return (
        f"{spelled(turn.guess, alphabet)}: {answer_in_words(alphabet.upper(turn.guess), turn.said)}"
    )


def answered_and_checked(turn: Turn, alphabet: Alphabet) -> str:
    check = {None: "", True: ", checked", False: ", a wrong answer"}[turn.right]
    return answered(turn, alphabet) + check


def new_answer(column: Column, turn: Turn, alphabet: Alphabet) -> str:
    return f"{whose(column)} guess {turn.number}, {answered(turn, alphabet)}."


def whole_sheet(view: SolvingView) -> list[str]:
    alphabet = view.terms.alphabet
    lines = []
    for column in view.columns:
        heading = guesses_heading(column)
        lines.append(f"{heading}:" if column.turns else f"{heading}: none yet")
        lines += [f"  {turn.number}. {answered(turn, alphabet)}" for turn in column.turns]
    lines.append(f"Letters used: {_letters(view.mine.letters_used, alphabet)}")
    lines += [marks(view), *counting_text.about_marks(view), *notes(view)]
    if view.assist:
        lines.append(deductions(view))
    if isinstance(view, GameView) and (both := seals.in_brief(view.board)):
        lines.append(both)
    return lines


def marks(view: SolvingView) -> str:
    alphabet = view.terms.alphabet
    circled = {letter for letter, mark in view.sheet.marks.items() if mark == "circled"}
    crossed = view.sheet.marks.keys() - circled
    return f"Circled: {_letters(circled, alphabet)}. Crossed out: {_letters(crossed, alphabet)}."


def _letters(chosen: set[str], alphabet: Alphabet) -> str:
    return " ".join(alphabet.upper(c) for c in alphabet.letters if c in chosen) or "none"


def notes(view: SolvingView) -> list[str]:
    return [f"Note {number}: {note}" for number, note in enumerate(view.sheet.notes, 1)]


def words_fit(count: int) -> str:
    return "1 word still fits." if count == 1 else f"{count:,} words still fit."


def list_of_words_left(assist: Assist) -> list[str]:
    return in_rows(assist.few) or [f"{words_fit(assist.left)} That is too many to list."]


def deductions(view: SolvingView) -> str:
    """All that assist knows."""
    if not (assist := view.assist):
        return ""
    alphabet = view.terms.alphabet
    parts = [words_fit(assist.left)]
    if present := {letter for letter, is_in in assist.certain.items() if is_in}:
        parts.append(f"Certainly in: {_letters(present, alphabet)}.")
    if absent := assist.certain.keys() - present:
        parts.append(f"Certainly out: {_letters(absent, alphabet)}.")
    if view.contradicted_marks:
        parts.append(contradiction(view))
    return " ".join(parts)


def for_player(column: Column, said: str) -> str:
    """Say whom a line is for, since two people at one keyboard both read it."""
    return f"For {column.name}: {said}"


def contradiction(view: SolvingView) -> str:
    if not view.contradicted_marks:
        return ""
    return (
        "The answers contradict your mark on "
        f"{listed([view.terms.alphabet.upper(c) for c in view.contradicted_marks])}."
    )


def speaker(line: ChatLine, view: GameView) -> str:
    """What stands before a line of chat."""
    name = "You" if line.mine else view.opponent.name
    return f"{name} (may not have arrived): " if line.in_doubt else f"{name}: "


def hints_given(view: SolvingView) -> list[str]:
    return [f"Hint: {hint.text}" for hint in view.hints]


def closeness(step: int) -> str:
    return _CLOSENESS[step - 1]


def how_close(column: Column, step: int) -> str:
    return f"{column.name} is {closeness(step)}: {step} of {len(_CLOSENESS)}."
