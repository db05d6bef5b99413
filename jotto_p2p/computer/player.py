"""The computer in a seat. It is a `Player` like a user's, and is shown no more than one."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from random import SystemRandom

from jotto_p2p.computer.levels import traits
from jotto_p2p.computer.strategy import Strategy
from jotto_p2p.core.control import actions
from jotto_p2p.core.control.controller import SeatController
from jotto_p2p.core.control.players import Game, make_moves
from jotto_p2p.core.control.views import GameView, Phase
from jotto_p2p.core.errors import Refused
from jotto_p2p.core.game.rules import Level
from jotto_p2p.core.jobs import first_to_end

_NO_REMATCH = "No rematch: you called the game off when you could have seen the coin."


class Computer:
    """The computer's player for one game."""

    def __init__(self, level: Level, view: GameView, remembered: list[str]) -> None:
        terms = view.terms
        self._strategy = Strategy(level, terms.rules, terms.words, SystemRandom(), remembered)

    def choose_secret(self, game: Game) -> str:
        return self._strategy.secret()

    def guess(self, game: Game) -> str:
        return self._strategy.guess(game.answers, game.their_answers)


async def play_series(
    seat: SeatController, level: Level, earlier_words: Callable[[str], list[str]]
) -> None:
    """Play each game and take up rematches, until cancelled.

    `earlier_words` gives the secrets that a key has revealed, the latest first.
    """

    def player_for(view: GameView) -> Computer:
        remembered = earlier_words(view.opponent.key) if traits(level).searches else []
        return Computer(level, view, remembered)

    while True:
        view = await seat.until(lambda view: isinstance(view, GameView))
        assert isinstance(view, GameView)
        player = await asyncio.to_thread(player_for, view)
        await first_to_end(_until_next_game(seat, view.id), make_moves(seat, player))


async def _until_next_game(seat: SeatController, game: str) -> None:
    """Answer each offer of a rematch, and return once the seat has left this game."""
    has_declined = False
    async for view in seat.views():
        if not isinstance(view, GameView) or view.id != game:
            return
        if view.phase is Phase.OVER and view.their_seat in view.rematch_offers and not has_declined:
            has_declined = view.coin_seen
            with suppress(Refused):
                seat.act(actions.Say(_NO_REMATCH) if has_declined else actions.Rematch())
