"""Running a game or a puzzle: the player's terminal, beside the jobs that keep the game going."""

import asyncio
from collections.abc import Callable

from jotto_p2p.cli.computer import computer_plays
from jotto_p2p.coach.giving import WithHints
from jotto_p2p.core.control.controller import SeatController
from jotto_p2p.core.control.parts import Stage
from jotto_p2p.core.control.views import GameView, Phase, game_in
from jotto_p2p.core.jobs import Job, first_to_end
from jotto_p2p.core.peer.host import Host
from jotto_p2p.core.peer.peer import Peer
from jotto_p2p.display import results
from jotto_p2p.display.views import PlayerController, PlayerView, SolvingView
from jotto_p2p.history.earlier_games import WithEarlierGames
from jotto_p2p.puzzles.keep_solving import KeepSolving
from jotto_p2p.terminal.context import Context, Result


async def run(
    context: Context, controller: PlayerController, save: Callable[[], PlayerView], *jobs: Job
) -> Result:
    """Run the jobs for as long as the player stays. Then call `save`, which gives a last view."""
    interrupted = False
    last_ended: GameView | None = None

    async def until_closed() -> None:
        nonlocal last_ended
        async for view in controller.views():
            if isinstance(view, GameView) and view.has_ended:
                last_ended = view
                if view.phase is Phase.CLOSED:
                    return

    try:
        await first_to_end(context.terminal.play(controller), until_closed(), *jobs)
    except (asyncio.CancelledError, EOFError):
        interrupted = True
    finally:
        last = _game_or_puzzle(save())  # If this fails, nothing must say that the game is saved.
        to_summarise = last or last_ended
        summary = results.summary(to_summarise) if to_summarise else []
        context.terminal.leave(summary)
    if last and not _is_finished(last):
        return Result(False, interrupted, results.SAVED)
    return Result(last is not None, interrupted, summary[0] if summary else "")


def _game_or_puzzle(view: PlayerView) -> SolvingView | None:
    return view if isinstance(view, SolvingView) else game_in(view)


def _is_finished(view: SolvingView) -> bool:
    return view.has_ended or (isinstance(view, GameView) and view.stage >= Stage.DECIDED)


async def play(
    context: Context, peer: Peer, *jobs: Job, controller: SeatController | None = None
) -> Result:
    """Play at a peer, or at a controller that stands in front of it."""

    def save() -> PlayerView:
        game = game_in(peer.view)
        if game and not game.link and not game.has_ended and not game.mine.commitment:
            peer.series.discard_game()  # Nobody is waiting on it, and it holds nothing.
            peer.invalidate()
        peer.series.save_and_release()
        return game_controller.view

    game_controller = WithEarlierGames(controller or WithHints(peer), peer)
    controller = game_controller
    jobs += (game_controller.follow_games(),)
    setup = peer.series.setup
    if setup.own_level:
        jobs += (computer_plays(peer, setup.own_level),)
    elif not setup.partner and context.terminal.interactive:
        controller = KeepSolving(controller)
    if isinstance(peer, Host):
        jobs += (_invite_when_asked(peer, controller),)
    return await run(context, controller, save, *jobs)


async def _invite_when_asked(host: Host, in_front: SeatController) -> None:
    """Nothing listens for browsers, and nothing that serves them is loaded, until then."""
    while True:
        await host.until(lambda _: host.info.invited)
        from jotto_p2p.web import browsers  # Loads aiohttp.

        await browsers.invite(host, in_front)
