"""What a page is told. Each field is picked by name, so nothing private can come along with it.

`page/types.d.ts` has the same shapes.
"""

from math import ceil

from jotto_p2p.control import actions
from jotto_p2p.control.news import news
from jotto_p2p.control.parts import Board, Stage
from jotto_p2p.control.questions import question_before
from jotto_p2p.control.views import GameView, Phase, PlayerView, PuzzleView, game_in
from jotto_p2p.control.watching import watch_view
from jotto_p2p.game.letters import Alphabet, bare
from jotto_p2p.game.rules import OTHER, Seat
from jotto_p2p.game.terms import Terms
from jotto_p2p.game.turn import Turn
from jotto_p2p.messages import Message, News
from jotto_p2p.sentences import closing, results, rules, sheet, status
from jotto_p2p.sentences.messages import say

Json = dict[str, object]

_KEY_ROWS = "qwertyuiop", "asdfghjkl", "zxcvbnm", "йцукенгшщзх", "фывапролджэ", "ячсмитьбю"
_KEYS_IN_A_ROW = 11


def terms(terms: Terms) -> Json:
    """What holds for a whole series of games, with all that the page needs to check a secret."""
    alphabet = terms.alphabet
    return {
        "rules": terms.rules,
        "words": terms.words.words,
        "secrets": terms.listed_secrets or None,
        "custom": terms.words.custom,
        "letters": {c: {"capital": alphabet.upper(c), "bare": bare(c)} for c in alphabet.letters},
        "keys": _key_rows(alphabet.letters),
        "help": rules.HOW_TO_PLAY,
        "variant": rules.in_full(terms),
        "accentsAdded": say(Message.of(News.ACCENTS_ADDED)),
    }


def _key_rows(letters: str) -> list[str]:
    """The rows that a thumb knows, with any other letters spread evenly above them."""
    usual = ["".join(c for c in row if c in letters) for row in _KEY_ROWS]
    rest = "".join(c for c in letters if c not in "".join(usual))
    count = ceil(len(rest) / _KEYS_IN_A_ROW)
    above = [rest[len(rest) * n // count : len(rest) * (n + 1) // count] for n in range(count)]
    return [row for row in above + usual if row]


def watched(host: PlayerView) -> Json:
    """The host's game, as far as its log shows it."""
    game = game_in(host)
    if not game:
        return {"status": status.for_watchers(None), "columns": [], "score": ""}
    view = watch_view(game)
    return _board(view.board, view.terms, view.to_move) | {"status": status.for_watchers(view)}


def played(view: PlayerView) -> Json:
    """The game from the browser's own seat."""
    assert not isinstance(view, PuzzleView)
    if not isinstance(view, GameView):
        return {"status": status.status(view), "key": view.me.fingerprint}
    theirs = view.theirs
    few = view.assist.few if view.assist else ()
    return _board(view.board, view.terms, view.to_move) | {
        "game": view.id,
        "phase": view.phase,
        "guessing": view.is_guessing,
        "status": status.status(view),
        "news": " ".join(_news(view)).strip(),
        "commitment": view.mine.commitment,
        "host": {key: getattr(theirs, key) for key in ("name", "commitment", "word", "salt")},
        "marks": view.sheet.marks,
        "looks": dict.fromkeys(view.mine.letters_used, "used") | view.letter_styles,
        "notes": view.sheet.notes,
        "few": [view.terms.alphabet.upper(word) for word in few],
        "chat": [
            {"mine": line.mine, "text": sheet.speaker(line, view) + line.text} for line in view.chat
        ],
        "resign": _question(actions.Resign(), view),
        "close": _question(actions.Close(), view),
        "rematch": actions.Rematch in view.allowed,
    }


def _news(view: GameView) -> list[str]:
    if view.phase is Phase.CLOSED:
        return [closing.announcement(view.board.columns, view.if_closed)]
    said = [say(message) for message in news(view)]
    if view.assist and view.stage is Stage.PLAYING and view.mine.turns:
        said += [sheet.words_fit(view.assist), sheet.contradiction(view)]
    return said


def _question(action: actions.Action, view: GameView) -> str:
    question = question_before(action, view)
    return say(question) if question else ""


def _board(board: Board, terms: Terms, to_move: Seat | None) -> Json:
    outcome = results.of_board(board, terms.alphabet)
    return {
        "length": terms.rules.length,
        "columns": [
            _column(board, seat, terms.alphabet, seat == to_move) for seat in board.columns
        ],
        "outcome": outcome._asdict() if outcome else None,
        "score": results.series_score(board),
    }


def _column(board: Board, seat: Seat, alphabet: Alphabet, active: bool) -> Json:
    """One player's guesses, under the word that they are trying to find."""
    own = board.columns[seat]
    other = board.columns[OTHER[seat]]
    return {
        "title": sheet.guesses_heading(own),
        "active": active,
        "turns": [_turn(turn, alphabet) for turn in own.turns],
        "hunted": sheet.word_heading(other),
        "word": alphabet.upper(other.word) if other.word else None,
        "found": own.has_found_word,
    }


def _turn(turn: Turn, alphabet: Alphabet) -> Json:
    return {
        "guess": turn.guess,
        "shown": alphabet.upper(turn.guess),
        "said": turn.said._asdict() if turn.said else None,
        "right": turn.right,
        "spoken": sheet.answered_and_checked(turn, alphabet),
    }


async def reviewed(view: GameView) -> list[list[str]]:
    """A heading and paragraphs for each player."""
    from jotto_p2p.ui.review import review_view  # Slow to import.

    return (await review_view(view, charts=False)).pages
