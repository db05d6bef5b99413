"""What a page is told. Each field is picked by name, so nothing private can come along with it.

`page/types.d.ts` has the same shapes.
"""

from typing import TYPE_CHECKING, Any

from jotto_p2p.control import actions
from jotto_p2p.control.news import explanations, news, news_for_watchers, suggested_actions
from jotto_p2p.control.page_views import (
    EntranceView,
    MemberView,
    PageView,
    ProblemView,
    RoomLobby,
    WallView,
    WatchView,
)
from jotto_p2p.control.parts import Board, Column, Stage
from jotto_p2p.control.questions import question_before
from jotto_p2p.control.views import GameView, Phase, PuzzleView, SolvingView
from jotto_p2p.game.letters import bare
from jotto_p2p.game.rules import OTHER, Seat
from jotto_p2p.game.terms import Terms
from jotto_p2p.game.turn import Turn
from jotto_p2p.game.words import standard_list
from jotto_p2p.messages import Message
from jotto_p2p.sentences import closing, page, results, rules, sheet, status
from jotto_p2p.sentences.messages import say
from jotto_p2p.ui.web.keyboards import key_rows
from jotto_p2p.ui.web.moments import moments, name_of
from jotto_p2p.ui.web.room_state import lobby_json, wall_json

if TYPE_CHECKING:
    from jotto_p2p.ui.review import Review

Json = dict[str, Any]


def terms_json(terms: Terms) -> Json:
    """What never changes while a link lasts, with all that the page needs to check a secret."""
    alphabet = terms.alphabet
    return {
        "rules": terms.rules,
        "words": " ".join(terms.words.words),
        "secrets": terms.listed_secrets,
        "custom": terms.words.custom,
        "letters": {c: {"capital": alphabet.upper(c), "bare": bare(c)} for c in alphabet.letters},
        "keys": key_rows(terms.words),
        "variant": rules.in_full(terms),
        "howToPlay": [_step(line) for line in rules.how_to_play(terms.rules)],
        "howToSolve": [_step(line) for line in rules.how_to_play(terms.rules, alone=True)],
        "signs": page.signs(terms.rules),
        "text": page.text(terms.rules),
    }


def _step(line: rules.TextLine) -> Json:
    if isinstance(line, str):
        return {"text": line}
    return {"text": line.caption, "guess": line.guess, "said": line.said._asdict()}


def state_json(view: PageView, review: "Review | None") -> Json:
    match view:
        case EntranceView():
            return _entrance(view)
        case GameView():
            return _game(view, review, moments(view)) | {"hasChat": True}
        case WatchView():
            return _watched(view)
        case MemberView():
            return _in_room(view, review)
        case ProblemView():
            heading, *lines = page.problem(view)
            return {
                "screen": "problem",
                "heading": heading,
                "lines": lines,
                "allowed": moments(view),
            }
        case WallView():
            return wall_json(view)


def message_json(message: Message, view: SolvingView | MemberView | None = None) -> Json:
    suggested = suggested_actions(message, view) if view else []
    return {"text": say(message), "buttons": [name_of(kind) for kind in suggested]}


def _in_room(view: MemberView, review: "Review | None") -> Json:
    allowed = moments(view)
    told: Json
    match showing := view.showing:
        case RoomLobby():
            told = lobby_json(showing)
        case GameView():
            told = _game(showing, review, allowed) | {"countdown": _countdown(view, showing)}
            told["mayCallOff"] = "resign" in allowed and not showing.board.first
        case PuzzleView():
            told = _puzzle(showing, review, allowed)
        case WatchView():
            told = _watched(showing)
    messages = [message_json(message, view) for message in view.messages]
    return told | {"allowed": allowed, "owed": view.owed, "messages": messages + told["messages"]}


def _countdown(view: MemberView, game: GameView) -> Json | None:
    if not (countdown := view.countdown):
        return None
    return {
        "label": page.countdown_label(game.board.columns[countdown.seat], countdown.is_reserve),
        "mine": countdown.seat == game.seat,
        "seconds": countdown.seconds,
        "running": countdown.running,
    }


def _entrance(view: EntranceView) -> Json:
    heading, lines = page.entrance(view)
    return {
        "screen": "entrance",
        "heading": heading,
        "lines": lines,
        "problem": say(view.problem) if view.problem else "",
        "code": view.code,
        "wayBack": page.way_back(view),
        "watchLink": f"/{view.watch_token}" if view.watch_token else "",
        "allowed": moments(view),
    }


def _watched(view: WatchView) -> Json:
    said = [say(message) for message in news_for_watchers(view)]
    if view.closed_as:
        said = [closing.announcement(view.board.columns, view.closed_as)]
    return {
        "screen": "watch",
        "status": status.for_watchers(view),
        "messages": [{"text": text, "buttons": []} for text in said],
        "board": _board(view.board, view.terms, view.to_move, closed=bool(view.closed_as)),
        "allowed": {},
    }


def _solving(view: SolvingView, review: "Review | None", allowed: dict[str, str]) -> Json:
    """What a game and a puzzle have alike."""
    return {
        "screen": "game",
        "id": view.id,
        "status": status.status(view),
        "allowed": allowed,
        "questions": _questions(view, allowed),
        "marks": view.sheet.marks,
        "styles": dict.fromkeys(sorted(view.mine.letters_used), "used") | view.letter_styles,
        "notes": view.sheet.notes,
        "few": view.assist.few if view.assist else (),
        "review": _review(review) if review else None,
    }


def _game(view: GameView, review: "Review | None", allowed: dict[str, str]) -> Json:
    theirs = view.theirs
    closed = view.phase is Phase.CLOSED
    ended = closed or view.stage >= Stage.STOPPED
    return _solving(view, review, allowed) | {
        "seat": view.seat,
        "phase": view.phase,
        "wanted": page.what_is_wanted(view),
        "choosing": not ended and not view.mine.commitment,
        "ended": ended,
        "log": "final" if closed or view.stage >= Stage.COMPLETE else "growing",
        "board": _board(view.board, view.terms, view.to_move, closed),
        "messages": _messages(view),
        "rematchOffered": view.their_seat in view.rematch_offers,
        "prompts": page.prompts(view.opponent.name),
        "commitment": view.mine.commitment,
        "opponent": {"commitment": theirs.commitment, "word": theirs.word, "salt": theirs.salt},
        "chat": [
            {"mine": line.mine, "text": sheet.speaker(line, view) + line.text} for line in view.chat
        ],
    }


def _puzzle(view: PuzzleView, review: "Review | None", allowed: dict[str, str]) -> Json:
    outcome = results.outcome(view)
    target = _target(sheet.THE_WORD, view.their_word, view.terms)
    said = [message_json(message, view) for message in news(view) + explanations(view)]
    fresh_hints = [text for at, text in view.hints if at == len(view.mine.turns)]
    if fresh_hints and not view.has_ended:
        said = [{"text": sheet.hint_given(fresh_hints[-1]), "buttons": []}]
    return _solving(view, review, allowed) | {
        "phase": Phase.OVER if view.has_ended else Phase.MY_GUESS,
        "wanted": "" if view.has_ended else status.status(view),
        "ended": view.has_ended,
        "board": {
            "columns": [_column(view.mine, view.terms, not view.has_ended, target)],
            "outcome": outcome._asdict() if outcome else None,
            "score": "",
        },
        "messages": said,
        "chat": [],
    }


def _messages(view: GameView) -> list[Json]:
    if view.phase is Phase.CLOSED:
        return [{"text": closing.announcement(view.board.columns, view.if_closed), "buttons": []}]
    return [message_json(message, view) for message in news(view) + explanations(view)]


def _questions(view: SolvingView, allowed: dict[str, str]) -> dict[str, str]:
    """What to ask before each action that can't be undone."""
    found = {}
    for action in (actions.Resign(), actions.Close()):
        name = name_of(type(action))
        if name in allowed and (question := question_before(action, view)):
            found[name] = say(question)
    return found


def _board(board: Board, terms: Terms, to_move: Seat | None, closed: bool) -> Json:
    outcome = results.of_board(board, terms.alphabet)
    if closed:
        outcome = results.Outcome(closing.CLOSED, "", [])
    columns = []
    for seat, column in board.columns.items():
        owner = board.columns[OTHER[seat]]
        target = _target(sheet.word_heading(owner), owner.word, terms)
        columns.append(_column(column, terms, seat == to_move, target))
    return {
        "columns": columns,
        "outcome": outcome._asdict() if outcome else None,
        "score": results.series_score(board),
    }


def _column(column: Column, terms: Terms, active: bool, target: Json) -> Json:
    return {
        "heading": sheet.guesses_heading(column),
        "active": active,
        "turns": [_turn(turn, terms) for turn in column.turns],
        "found": column.has_found_word,
        "target": target,
    }


def _target(heading: str, word: str | None, terms: Terms) -> Json:
    """The word that a column's guesses are trying to find."""
    is_english = word and not terms.words.custom and word in standard_list(terms.rules.length)
    link = f"https://en.wiktionary.org/wiki/{word}#English" if is_english else None
    return {"heading": heading, "word": word, "link": link}


def _turn(turn: Turn, terms: Terms) -> Json:
    return {
        "guess": turn.guess,
        "said": turn.said._asdict() if turn.said else None,
        "right": turn.right,
        "spoken": sheet.answered_and_checked(turn, terms.alphabet),
    }


def _review(review: "Review") -> Json:
    from jotto_p2p.ui.web.review_state import review_json  # Loads NumPy, as the review did.

    return review_json(review)
