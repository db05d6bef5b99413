"""From each view that a browser can have to the state that its page is told."""

from typing import TYPE_CHECKING

from msgspec.structs import replace

from jotto_p2p.core.control import actions
from jotto_p2p.core.control.parts import Stage
from jotto_p2p.core.control.views import GameView, PuzzleView
from jotto_p2p.display import closing, status
from jotto_p2p.display.news import news_for_watchers
from jotto_p2p.room import wording
from jotto_p2p.room.page.lobby_state import lobby_state, wall_state
from jotto_p2p.room.page.spelling_state import spelling_state
from jotto_p2p.web import shapes
from jotto_p2p.web import wording as page
from jotto_p2p.web.game_state import game_state, message_state, puzzle_state, with_chat
from jotto_p2p.web.moments import moments
from jotto_p2p.web.sheet_state import board_state
from jotto_p2p.web.views import (
    EntranceView,
    MemberView,
    PageView,
    ProblemView,
    RoomLobby,
    SpellingView,
    WallView,
    WatchView,
)

if TYPE_CHECKING:
    from jotto_p2p.display.review import Review


def state_of(view: PageView, review: "Review | None") -> shapes.State:
    return replace(_screen(view, review), allowed=moments(view))


def _screen(view: PageView, review: "Review | None") -> shapes.State:
    match view:
        case EntranceView():
            return _entrance(view)
        case GameView():
            return _invited(view, review)
        case WatchView():
            return _watched(view)
        case MemberView():
            return _in_room(view, review)
        case ProblemView():
            return shapes.Problem(lines=page.problem(view))
        case WallView():
            return wall_state(view)


def _entrance(view: EntranceView) -> shapes.Entrance:
    heading, about, lines = page.entrance(view)
    return shapes.Entrance(
        heading=heading,
        about=about,
        lines=lines,
        problem=view.problem if view.problem else "",
        code=view.code,
        default_name="" if view.is_room else page.DEFAULT_NAME,
        way_back=page.way_back(view),
        watch_link=f"/{view.watch_token}" if view.watch_token else "",
        names=[name for name in (view.host, view.asking_as, view.own_name) if name],
        keeps_awake=bool(view.asking_as) or view.watching,
        paused=wording.PAUSED if view.is_paused else "",
    )


def _invited(view: GameView, review: "Review | None") -> shapes.Game:
    owed = []
    if actions.Open in view.allowed and view.mine.commitment:
        owed.append(shapes.Sealed(view.id, view.seat, view.mine.commitment))
    return replace(with_chat(game_state(view, review, view.allowed), view), owed=owed)


def _watched(view: WatchView) -> shapes.Watched:
    said = list(news_for_watchers(view))
    if view.closed_as:
        said = [closing.announcement(view.board.columns, view.closed_as)]
    return shapes.Watched(
        status=status.for_watchers(view),
        messages=[shapes.Message(text) for text in said],
        board=board_state(view.board, view.terms, view.to_move, closed=bool(view.closed_as)),
        names=[column.name for column in view.board.columns.values()],
        keeps_awake=not view.board.verdict and not view.closed_as,
    )


def _in_room(view: MemberView, review: "Review | None") -> shapes.State:
    state: shapes.State
    match showing := view.showing:
        case RoomLobby():
            state = lobby_state(showing, view.words_done, view.words_left)
        case GameView():
            state = _at_table(view, showing, review)
        case PuzzleView():
            state = _at_word(view, puzzle_state(showing, review, view.allowed))
        case SpellingView():
            state = _at_word(view, spelling_state(showing))
        case WatchView():
            state = _watched(showing)
    messages = [message_state(message, view.allowed) for message in view.messages]
    return replace(
        state,
        owed=[shapes.Sealed(word.id, word.seat, word.commitment) for word in view.owed],
        messages=messages + state.messages,
        keeps_awake=state.keeps_awake or view.is_waiting,
        paused=wording.PAUSED if view.is_paused else "",
    )


def _at_word(view: MemberView, state: shapes.Game) -> shapes.Game:
    which = wording.which_word(view.words_done, view.words_left, state.ended)
    messages = state.messages
    if not state.ended and not state.board.columns[0].turns:
        messages = [*messages, shapes.Message(wording.GUESSES_ARE_SEEN)]
    return replace(state, board=replace(state.board, score=which), messages=messages)


def _at_table(view: MemberView, game: GameView, review: "Review | None") -> shapes.Game:
    countdown = None
    if shown := view.countdown:
        label = page.countdown_label(game.board.columns[shown.seat], shown.is_reserve)
        notice = page.clock_started_by(game.opponent.name) if view.clock_was_started else ""
        countdown = shapes.Countdown(label, shown.seat == game.seat, shown.time, notice)
    is_playing = game.stage is Stage.PLAYING
    return replace(
        game_state(game, review, view.allowed),
        countdown=countdown,
        is_timed=is_playing and not game.levels,  # Against the computer, being away stops it.
        may_call_off=is_playing and not game.board.first,
    )
