"""The computer in a seat. Like any front end it has only a view, which lacks the other word."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from random import SystemRandom

from jotto_p2p.bot.levels import Strategy
from jotto_p2p.errors import Refused
from jotto_p2p.game.rules import Level
from jotto_p2p.game.scoring import score
from jotto_p2p.peer import actions
from jotto_p2p.peer.chair import Chair
from jotto_p2p.peer.view import Phase, View

_NO_REMATCH = "No rematch: you called off when you could have seen the coin."


async def play(chair: Chair, level: Level, words_of: Callable[[str], list[str]]) -> None:
    """Make every move and take up rematches. `words_of` gives a key's earlier secrets."""

    def prepare(view: View) -> Strategy:
        assert view.words and view.opponent
        remembered = words_of(view.opponent.key) if level == "hard" else []
        return Strategy(level, view.rules, view.words, SystemRandom(), remembered)

    while True:
        view = await chair.until(lambda view: view.board)
        await _play_one(chair, view, await asyncio.to_thread(prepare, view))


async def _play_one(chair: Chair, start: View, strategy: Strategy) -> None:
    declined = False
    async for view in chair.views():
        if view.game_id != start.game_id:
            return
        # Thinking goes to a thread, so that the screen and the heartbeat carry on. The game may
        # move on meanwhile, by a resignation for one, and then the thought is dropped.
        action = await _decide(view, strategy)
        if action and chair.view.game_id == start.game_id and not declined:
            declined = isinstance(action, actions.Say)
            with suppress(Refused):
                chair.act(action)


async def _decide(view: View, strategy: Strategy) -> actions.Action | None:
    assert view.board
    match view.phase:
        case Phase.MY_WORD:
            return actions.Choose(await asyncio.to_thread(strategy.secret))
        case Phase.MY_GUESS | Phase.LAST_GUESS:
            answers = view.mine.answers, view.theirs.answers
            return actions.Guess(await asyncio.to_thread(strategy.guess, *answers))
        case Phase.MY_ANSWER if view.board.secret:
            guess = view.theirs.turns[-1].guess
            return actions.Answer(*score(guess, view.board.secret, view.rules.placement))
        case Phase.OVER if view.their_seat in view.rematch:
            return actions.Say(_NO_REMATCH) if view.board.coin_seen else actions.Rematch()
    return None
