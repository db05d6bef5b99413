"""How long a script or the library waits for an opponent, since nobody is there to press Ctrl-C."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from jotto_p2p.core.control.controller import ViewSource
from jotto_p2p.core.control.link_state import LinkState
from jotto_p2p.core.control.parts import Stage
from jotto_p2p.core.control.views import GameView, LobbyPhase, LobbyView, SheetView, game_in
from jotto_p2p.core.errors import Unfinished

_ENDING_SECONDS = 3  # How long to wait for the opponent's last entries, once the result stands.
_View = TypeVar("_View")
_AnyView = LobbyView | SheetView


async def briefly_while(seat: ViewSource[_View], condition: Callable[[_View], bool]) -> None:
    """Wait for a message that is usually a moment away."""
    with suppress(TimeoutError):
        async with asyncio.timeout(_ENDING_SECONDS):
            await seat.until(lambda view: not condition(view))


def word_is_due(view: _AnyView) -> bool:
    """The opponent has forfeited, and has yet to open their word."""
    return isinstance(view, GameView) and view.stage is Stage.DECIDED and not view.opponent_is_away


def confirmation_is_due(view: _AnyView) -> bool:
    """The opponent has yet to say that they hold the whole game."""
    if not isinstance(view, GameView):
        return False
    return view.stage is Stage.COMPLETE and view.link is not LinkState.LEFT


async def give_up_on_absent_opponent(
    seat: ViewSource[_AnyView],
    seconds: Callable[[], float],
    has_played: Callable[[], bool] = lambda: False,
) -> None:
    """Return once the opponent has been gone for so long. Mid-game, raise `Unfinished` instead."""
    with suppress(TimeoutError):
        while True:
            await seat.until(lambda view: _is_stuck(view, has_played()))
            async with asyncio.timeout(seconds()):
                await seat.until(lambda view: not _is_stuck(view, has_played()))
    if not (isinstance(seat.view, GameView) and seat.view.has_ended):
        raise Unfinished(
            f"nothing came from the opponent for {seconds():.0f} seconds",
            hint="The game is saved. When they are back, `jotto resume` goes on with it. If "
            "they won't be, `jotto close` ends it.",
        )


def _is_stuck(view: _AnyView, has_played: bool) -> bool:
    """Whether the seat waits for someone who has gone. A host's first guest may take any time."""
    game = game_in(view)
    if not game:
        phase = view.phase if isinstance(view, LobbyView) else None
        return phase is LobbyPhase.DIALLING or (phase is LobbyPhase.HOSTING and has_played)
    if not game.opponent_is_away:
        return game.stage is Stage.STOPPED
    return not game.seat_is_free or game.link is LinkState.NONE or has_played
