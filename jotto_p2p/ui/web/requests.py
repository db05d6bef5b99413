"""What a playing page may send, and what comes of it."""

from pathlib import Path
from typing import Annotated

from msgspec import Meta, MsgspecError, Struct, json

from jotto_p2p.errors import Invalid, Refused
from jotto_p2p.game.scoring import can_rearrange
from jotto_p2p.peer.actions import Answer, Close, Guess, Open, Pencil, Rematch, Resign, Say, Seal
from jotto_p2p.peer.chair import Chair
from jotto_p2p.peer.view import Phase, Stage
from jotto_p2p.ui.web import state


class Hello(Struct):
    """The first message. A browser keeps its random id, and gets its seat back with it."""

    id: Annotated[str, Meta(min_length=32, max_length=64)]
    name: str


class _Request(Struct, tag=str.lower): ...


class Beat(_Request): ...


class Review(_Request): ...


class Log(_Request): ...


# Never `Choose`, which would give the word to the host's process, nor what only a host may do.
_Action = Seal | Open | Guess | Answer | Resign | Close | Rematch | Say | Pencil
_DECODER = json.Decoder(_Action | Beat | Review | Log)


async def take(chair: Chair, frame: str | bytes) -> state.Json:
    """Return the reply, if there is one. Raises `Refused` for whatever can't be taken."""
    try:
        request = _DECODER.decode(frame)
    except (MsgspecError, UnicodeError, RecursionError):
        raise Refused("That isn't something that a page may send.") from None
    view = chair.view
    match request:
        case Beat():
            pass
        case Review() if view.stage is Stage.PLAYING:
            raise Refused("That comes once the game is over.")
        case Review():
            return {"review": await state.reviewed(view)}
        case Log():
            try:
                return {"log": Path(view.board.log if view.board else "").read_text("utf-8")}
            except (OSError, UnicodeError):
                raise Refused("The log can't be read on the host's computer.") from None
        case Answer(placed=tuple(placed)) if (
            view.rules.answers == "hand"
            and view.phase is Phase.MY_ANSWER
            and not can_rearrange(view.theirs.turns[-1].guess, placed)
        ):
            raise Refused("No other order of those letters has just these in place.")
        case _:
            try:
                chair.act(request)
            except Invalid as fault:  # No log could hold it, so it wasn't signed.
                raise Refused(f"That wasn't sent: {fault}.") from None
    return {}
