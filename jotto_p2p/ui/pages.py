"""The texts that /help, /words, /left, /sheet and /review show."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from jotto_p2p.game.rules import Seat
from jotto_p2p.game.words import standard_list
from jotto_p2p.peer.view import Remark, Turn, View
from jotto_p2p.text import counted
from jotto_p2p.ui import ending, narration, wording
from jotto_p2p.ui.line import Request

if TYPE_CHECKING:
    from jotto_p2p.ui.review_report import Hunt, Review

RULES = """\
You each hide a word, then take turns guessing the other's. Each guess is
told how many of its letters are in the word, wherever they stand.
Letters pair off one to one: against ADDED, DREAD scores 4 and DUSTY 1.
All the letters but the wrong word? You are told which are in place.
Find the word first to win. Whoever went second gets a last guess to tie.
Both words are opened at the end, and a wrong answer forfeits the game.""".splitlines()
_TYPING = """
  -abc  +abc  ?abc  cross out, circle, unmark letters
  IE=1  /note TEXT  add a note; /unnote N removes one
  3  yes  t....     answer by hand: a count, "that's it", letters in place
  /say TEXT  chat        /secret  peek at your word  /invite  link for a phone
  /sheet     it all      /words   the legal words    /left    words that fit
  /resign    give up     /close   stop waiting       /quit    leave it saved
  /rematch   play again  /review  rate each guess    /hint    in a puzzle""".splitlines()
HELP = RULES + _TYPING
_PUZZLE = [
    "Find the hidden word. Par is what the hard computer takes for it. A guess is",
    *RULES[1:4],
]


def page(request: Request, view: View) -> tuple[str, list[str]]:
    """The title and lines for a request that needs no waiting."""
    match request:
        case Request.SHEET:
            return "The whole sheet", sheet(view)
        case Request.WORDS:
            return "Legal words", _words(view)
        case Request.LEFT if view.board and (assist := view.board.assist):
            many = f"{counted(assist.left, 'word')} still fit, which is too many to list."
            return "Words that still fit", _in_rows(assist.few) or [many]
    return "How to play", _PUZZLE + _TYPING if view.company == "nobody" else HELP


def _words(view: View) -> list[str]:
    if not (words := view.words):
        return []
    length = view.rules.length
    standard = [
        f"The standard list has {len(standard_list(length)):,} words of {length} letters.",
        "Plurals and British spellings count. Names and abbreviations don't.",
    ]
    guesses = _in_rows(words.words) if words.custom else standard
    if not words.secrets:
        return guesses
    return ["Secrets:", *_in_rows(words.secrets), "", "Guesses:", *guesses]


def _in_rows(words: Sequence[str]) -> list[str]:
    per_row = 72 // (len(words[0]) + 1) if words else 1
    return [" ".join(words[at : at + per_row]) for at in range(0, len(words), per_row)]


def spelled(word: str, view: View) -> str:
    """With its letters apart as well, since a screen reader says PAIR and PEAR alike."""
    return f"{(shown := view.alphabet.upper(word))} ({' '.join(shown)})"


def answered(turn: Turn, view: View) -> str:
    said = wording.answer(view.alphabet.upper(turn.guess), turn.said)
    return f"{spelled(turn.guess, view)}: {said}"


def sheet(view: View) -> list[str]:
    if not (board := view.board):
        return []
    lines = []
    for seat in narration.seats(view):
        turns = board.columns[seat].turns
        lines.append(f"{narration.whose(view, seat)} guesses:{'' if turns else ' none yet'}")
        lines += [f"  {turn.number}. {answered(turn, view)}" for turn in turns]
    used = _letters(view, lambda letter: any(letter in turn.guess for turn in view.mine.turns))
    lines += [f"Letters used: {used}", marks(view), *notes(view), narration.deductions(view)]
    return [line for line in lines if line]


def marks(view: View) -> str:
    marked = view.board.sheet.marks if view.board else {}
    circled = _letters(view, lambda letter: marked.get(letter) == "circled")
    crossed = _letters(view, lambda letter: marked.get(letter) == "crossed")
    return f"Circled: {circled}. Crossed out: {crossed}."


def _letters(view: View, chosen: Callable[[str], bool]) -> str:
    return " ".join(map(view.alphabet.upper, filter(chosen, view.alphabet.letters))) or "none"


def notes(view: View) -> list[str]:
    written = view.board.sheet.notes if view.board else ()
    return [f"Note {number}: {note}" for number, note in enumerate(written, 1)]


def said(remark: Remark, view: View) -> str:
    doubt = " (may not have arrived)" * remark.in_doubt
    return f"{narration.who(view, remark.by) or 'Hint'}{doubt}: {remark.text}"


def hunts(turns: Sequence[Turn], names: dict[Seat, str]) -> list["Hunt"]:
    """Each player's column for the review, from all of a game's turns in order."""
    from jotto_p2p.ui.review_report import Hunt

    found = [turn.by for turn in turns[:-1] if turn.said and turn.said.solved]
    return [
        Hunt(name, [t for t in turns if t.by == seat], bool(found) and turns[-1].by == seat)
        for seat, name in names.items()
    ]


async def review(
    view: View, fancy: bool, progress: Callable[[int, int], None] = lambda done, of: None
) -> "Review":
    from jotto_p2p.ui import review_report

    board, told = view.board, ending.outcome(view, neutral=True)
    assert board and view.words and told
    names = {seat: board.columns[seat].name for seat in narration.seats(view)}
    turns = board.verdict.turns if board.verdict else view.mine.turns
    title = board.solo.title if board.solo else f"Jotto, {view.rules.length} letters"
    headline = f"{title}: {told.headline}"
    return await review_report.review(
        view.rules, view.words, hunts(turns, names), headline, fancy=fancy, progress=progress
    )
