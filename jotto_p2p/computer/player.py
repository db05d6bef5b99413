"""The computer in a seat. Like any front end it has only a view, which lacks the other word."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from random import SystemRandom

from jotto_p2p.computer.levels import traits
from jotto_p2p.computer.strategy import Strategy
from jotto_p2p.core.control import actions
from jotto_p2p.core.control.controller import SeatController
from jotto_p2p.core.control.views import GameView, Phase
from jotto_p2p.core.errors import Refused
from jotto_p2p.core.game.rules import Level
from jotto_p2p.core.game.scoring import score

_NO_REMATCH = "No rematch: you called the game off when you could have seen the coin."


class ComputerPlayer:
    def __init__(
        self,
        controller: SeatController,
        level: Level,
        earlier_words: Callable[[str], list[str]],
    ) -> None:
        """`earlier_words` gives the secrets that a key has revealed, the latest first."""
        self._controller = controller
        self._level = level
        self._earlier_words = earlier_words

    async def play(self) -> None:
        """Make every move and take up rematches, until cancelled."""
        while True:
            view = await self._controller.until(lambda view: isinstance(view, GameView))
            assert isinstance(view, GameView)
            await self._play_game(view.id, await asyncio.to_thread(self._strategy_for, view))

    def _strategy_for(self, view: GameView) -> Strategy:
        remembered = self._earlier_words(view.opponent.key) if traits(self._level).searches else []
        return Strategy(self._level, view.terms.rules, view.terms.words, SystemRandom(), remembered)

    async def _play_game(self, game: str, strategy: Strategy) -> None:
        has_declined = False
        async for view in self._controller.views():
            if not isinstance(view, GameView) or view.id != game:
                return
            # Thinking goes to a thread, so that the screen and the heartbeat carry on. The game
            # may move on meanwhile, for example by a resignation. The move is then dropped.
            action = await self._decide(view, strategy)
            now = self._controller.view
            if action and not has_declined and isinstance(now, GameView) and now.id == game:
                has_declined = isinstance(action, actions.Say)
                with suppress(Refused):
                    self._controller.act(action)

    async def _decide(self, view: GameView, strategy: Strategy) -> actions.Action | None:
        if view.phase is Phase.OVER and view.their_seat in view.rematch_offers:
            return actions.Say(_NO_REMATCH) if view.coin_seen else actions.Rematch()
        if view.is_guessing or view.phase in (Phase.MY_WORD, Phase.MY_ANSWER):
            return await asyncio.to_thread(next_move, view, strategy)
        return None


def next_move(view: GameView, strategy: Strategy) -> actions.Move | None:
    match view.phase:
        case Phase.MY_WORD:
            return actions.Choose(strategy.secret())
        case Phase.MY_GUESS | Phase.LAST_GUESS:
            return actions.Guess(strategy.guess(view.mine.answers, view.theirs.answers))
        case Phase.MY_ANSWER if view.secret:
            guess = view.theirs.turns[-1].guess
            return actions.Answer(*score(guess, view.secret, view.terms.rules.placement))
    return None
