"""What a page is told. Each field is picked by name, so nothing private can come along with it.

`page/types.d.ts` has the same shapes.
"""

import re
from math import ceil

from msgspec.structs import replace

from jotto_p2p.game.letters import bare
from jotto_p2p.game.rules import OTHER, Seat
from jotto_p2p.peer import actions
from jotto_p2p.peer.view import GUESSING, MY_MOVE, Phase, Stage, Turn, View
from jotto_p2p.ui import ending, narration, pages, wording
from jotto_p2p.ui.line import COMMANDS, question_before

Json = dict[str, object]

_KEY_ROWS = "qwertyuiop", "asdfghjkl", "zxcvbnm", "йцукенгшщзх", "фывапролджэ", "ячсмитьбю"
_KEYS_IN_A_ROW = 11
_COMMAND = f"/(?:{'|'.join(COMMANDS)})"
_ABOUT_COMMANDS = re.compile(rf" \({_COMMAND}[^)]*\)|: {_COMMAND}[^.]*|[^.:(]*{_COMMAND}[^.]*\.")


def without_commands(text: str) -> str:
    """The text less its asides and sentences about slash commands, which a page doesn't have."""
    return _ABOUT_COMMANDS.sub("", text)


def terms(view: View) -> Json:
    """What holds for a whole run of games, including all that the page needs to check a secret."""
    assert view.words
    letters = view.alphabet.letters
    return {
        "rules": view.rules,
        "words": view.words.words,
        "secrets": view.words.secrets,
        "custom": view.words.custom,
        "letters": {c: {"capital": view.alphabet.upper(c), "bare": bare(c)} for c in letters},
        "keys": _key_rows(letters),
        "help": re.split(r"(?<=\.)\n", "\n".join(pages.RULES)),
        "variant": [without_commands(s) for s in wording.rules_in_full(view.rules, view.words)],
    }


def _key_rows(letters: str) -> list[str]:
    """The rows that a thumb knows, with any other letters spread evenly above them."""
    usual = ["".join(c for c in row if c in letters) for row in _KEY_ROWS]
    rest = "".join(c for c in letters if c not in "".join(usual))
    count = ceil(len(rest) / _KEYS_IN_A_ROW)
    above = [rest[len(rest) * n // count : len(rest) * (n + 1) // count] for n in range(count)]
    return [row for row in above + usual if row]


def watched(view: View) -> Json:
    """The host's game, as far as its log shows it."""
    view = replace(view, company="keyboard")  # At which both players are called by name.
    mover = _mover(view)
    if view.board and view.board.first and mover:
        status = f"{narration.whose(view, mover)} turn"
    else:
        status = "The words are being chosen" if view.board else "Waiting for the game to begin"
    return _sheet(view) | {"status": status}


def played(view: View) -> Json:
    """The game from the browser's own seat."""
    board, theirs = view.board, view.theirs
    if not board:
        return {"status": narration.status(view), "key": view.me.fingerprint}
    news = narration.news(view)
    if board.stage is Stage.PLAYING and view.mine.turns:  # The keys show which letters are certain.
        left = narration.deductions(view).partition(" Certainly")[0]
        news += [left, narration.contradiction(view)]
    if view.phase is Phase.CLOSED:
        news = [wording.closed(theirs.name, board.if_closed)]
    return _sheet(view) | {
        "game": board.id,
        "phase": view.phase,
        "guessing": view.phase in GUESSING,
        "status": narration.status(view),
        "news": " ".join(map(without_commands, news)).strip(),
        "commitment": view.mine.commitment,
        "host": {key: getattr(theirs, key) for key in ("name", "commitment", "word", "salt")},
        "marks": board.sheet.marks,
        "looks": {c: "used" for turn in view.mine.turns for c in turn.guess} | board.looks,
        "notes": board.sheet.notes,
        "few": [view.alphabet.upper(word) for word in board.assist.few] if board.assist else [],
        "chat": [
            {"mine": said.by == view.seat, "text": f"{narration.who(view, said.by)}: {said.text}"}
            for said in view.chat
        ],
        "resign": question_before(actions.Resign(), view),
        "close": question_before(actions.Close(), view),
        "rematch": board.stage >= Stage.WHOLE and view.seat not in view.rematch,
    }


def _sheet(view: View) -> Json:
    told = ending.outcome(view)
    return {
        "length": view.rules.length,
        "columns": [_column(view, seat) for seat in narration.seats(view) if view.board],
        "outcome": told and told._asdict(),
        "score": ending.score(view),
    }


def _column(view: View, seat: Seat) -> Json:
    """One player's guesses, under the word that they are hunting."""
    own, other = (view.mine, view.theirs) if seat == view.seat else (view.theirs, view.mine)
    return {
        "title": f"{narration.whose(view, seat)} guesses",
        "active": _mover(view) == seat,
        "turns": [_turn(turn, view) for turn in own.turns],
        "hunted": f"{narration.whose(view, OTHER[seat])} word",
        "word": other.word and view.alphabet.upper(other.word),
        "found": narration.has_found(view, seat),
    }


def _turn(turn: Turn, view: View) -> Json:
    check = {None: "", True: ", checked", False: ", a wrong answer"}[turn.right]
    return {
        "guess": turn.guess,
        "shown": view.alphabet.upper(turn.guess),
        "said": turn.said and turn.said._asdict(),
        "right": turn.right,
        "spoken": pages.answered(turn, view) + check,
    }


def _mover(view: View) -> Seat | None:
    if view.phase in (Phase.THEIR_GUESS, Phase.THEIR_ANSWER):
        return view.their_seat
    return view.seat if view.phase in MY_MOVE else None


async def reviewed(view: View) -> list[list[str]]:
    """A heading and paragraphs for each player."""
    return (await pages.review(view, fancy=False)).pages
