"""A game or a puzzle, as its player's page is told it."""

from collections.abc import Collection

from msgspec.structs import replace

from jotto_p2p.core.control import actions
from jotto_p2p.core.control.actions import ActionKind
from jotto_p2p.core.control.parts import Message, Stage
from jotto_p2p.core.control.views import GameView, Phase
from jotto_p2p.display import closing, results, sharing, sheet, status
from jotto_p2p.display.news import coin_news, news, on_offer
from jotto_p2p.display.questions import question_before
from jotto_p2p.display.review import Review
from jotto_p2p.display.views import SolvingView, fresh_hints
from jotto_p2p.puzzles.view import AloneView
from jotto_p2p.web import shapes, wording
from jotto_p2p.web.actions import name_of
from jotto_p2p.web.explanations import explanations
from jotto_p2p.web.review_state import review_state
from jotto_p2p.web.sheet_state import board_state


def message_state(message: Message, allowed: Collection[ActionKind] = ()) -> shapes.Message:
    buttons = [name_of(kind) for kind in on_offer(message.suggests, allowed)]
    return shapes.Message(message.text, buttons)


def game_state(view: GameView, review: Review | None, allowed: set[ActionKind]) -> shapes.Game:
    """`allowed` may be less than the view's own, as it is in a room."""
    closed = view.phase is Phase.CLOSED
    ended = closed or view.stage >= Stage.STOPPED
    board = board_state(view.id, view.board, view.terms, view.to_move, closed)
    state = solving_state(view, review, allowed, board)
    messages = [*map(shapes.Message, coin_news(view.board)), *state.messages]
    if closed:
        messages = [shapes.Message(closing.as_it_ended(view))]
    elif (ended or not view.mine.commitment) and (all_games := results.all_time_score(view)):
        messages = [*messages, shapes.Message(all_games)]
    match = shapes.Match(
        seat=view.seat,
        commitment=view.mine.commitment,
        prompts=shapes.Prompts(*wording.prompts(view)),
        choosing=not ended and not view.mine.commitment,
        log="final" if closed or view.stage >= Stage.COMPLETE else "growing",
        rematch_offered=view.their_seat in view.rematch_offers,
    )
    return replace(
        state,
        phase=view.phase,
        status=status.status(view),
        wanted=wording.what_is_wanted(view),
        ended=ended,
        messages=messages,
        names=[column.name for column in view.columns],
        keeps_awake=not view.has_ended or view.phase is Phase.REMATCH,
        match=match,
    )


def with_chat(state: shapes.Game, view: GameView) -> shapes.Game:
    lines = [
        shapes.ChatLine(line.number, line.mine, sheet.speaker(line, view) + line.text)
        for line in view.chat
    ]
    serial = max([state.serial, *(line.serial for line in view.chat)])
    return replace(state, chat=lines, serial=serial)


def solving_state(
    view: SolvingView, review: Review | None, allowed: set[ActionKind], board: shapes.Board
) -> shapes.Game:
    """The state of a puzzle. A game changes and adds to this."""
    messages = [message_state(each, allowed) for each in news(view) + explanations(view)]
    if fresh_hints(view):
        messages = [shapes.Message(sheet.hints_given(view)[-1])]
    return replace(
        sheet_state(view, allowed, board, "Guess the word"),
        messages=messages,
        shows_hint=bool(fresh_hints(view)),
        share=sharing.from_a_phone(view),
        review=review_state(review) if review else None,
    )


def sheet_state(
    view: GameView | AloneView, allowed: set[ActionKind], board: shapes.Board, task: str
) -> shapes.Game:
    """What every page with a sheet is told. `task` says what the player is to do."""
    return shapes.Game(
        id=view.id,
        phase=Phase.OVER if view.has_ended else Phase.MY_GUESS,
        status=task,
        wanted="" if view.has_ended else task,
        ended=view.has_ended,
        board=board,
        questions=_questions(view, allowed),
        counts=actions.Check in view.allowed,
        marks=view.sheet.marks,
        styles=dict.fromkeys(sorted(view.mine.letters_used), "used") | view.letter_styles,
        notes=view.sheet.notes,
        serial=view.sheet.changes,
        shows_hint=False,
        has_assist=view.assist is not None,
        few=view.assist.few if view.assist else (),
    )


def _questions(view: GameView | AloneView, allowed: set[ActionKind]) -> dict[str, str]:
    found = {}
    for action in (actions.Resign(), actions.Close()):
        if type(action) in allowed and (question := question_before(action, view)):
            found[name_of(type(action))] = question
    return found
