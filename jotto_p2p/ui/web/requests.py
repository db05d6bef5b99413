"""What a playing page may send, and what comes of it."""

from pathlib import Path
from typing import Annotated

from msgspec import Meta, MsgspecError, Struct, json

from jotto_p2p.control import actions
from jotto_p2p.control.controller import Controller
from jotto_p2p.control.views import GameView, Phase
from jotto_p2p.errors import Invalid, Refused
from jotto_p2p.game.scoring import can_rearrange
from jotto_p2p.messages import Reason
from jotto_p2p.sentences.status import latest_guess
from jotto_p2p.ui.web import state


class Hello(Struct):
    """The first message. A browser keeps its random id, and gets its seat back with it."""

    id: Annotated[str, Meta(min_length=32, max_length=64)]
    name: str


class _Request(Struct, tag=str.lower): ...


class Beat(_Request): ...


class Log(_Request): ...


# Never `Choose`, which would give the word to the host's process, nor what only a host may do.
_Move = actions.Seal | actions.Open | actions.Guess | actions.Answer | actions.Resign
_Other = actions.Close | actions.Rematch | actions.Say | actions.Review | actions.SheetChange
_DECODER = json.Decoder(_Move | _Other | Beat | Log)


async def take(controller: Controller, frame: str | bytes) -> state.Json:
    """Return the reply, if there is one. Raises `Refused` for whatever can't be taken."""
    try:
        request = _DECODER.decode(frame)
    except (MsgspecError, UnicodeError, RecursionError):
        raise Refused(Reason.BAD_REQUEST) from None
    view = controller.view
    if isinstance(request, Beat):
        return {}
    if not isinstance(view, GameView):
        raise Refused(Reason.NOT_BEGUN)
    if isinstance(request, Log):
        try:
            return {"log": Path(view.log).read_text("utf-8")}
        except (OSError, UnicodeError):
            raise Refused(Reason.UNREADABLE_LOG) from None
    if isinstance(request, actions.Answer) and _is_impossible_by_hand(request, view):
        raise Refused(Reason.PLACES_IMPOSSIBLE, guess=latest_guess(view))
    try:
        controller.act(request)
    except Invalid:  # No log could hold it, so it wasn't signed.
        raise Refused(Reason.BAD_REQUEST) from None
    return {"review": await state.reviewed(view)} if isinstance(request, actions.Review) else {}


def _is_impossible_by_hand(answer: actions.Answer, view: GameView) -> bool:
    if view.terms.rules.answers != "hand" or view.phase is not Phase.MY_ANSWER:
        return False
    return answer.placed is not None and not can_rearrange(
        view.theirs.turns[-1].guess, answer.placed
    )
