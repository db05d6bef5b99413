"""The commands that take the terminal: those that play, and the start screen."""

import asyncio
import signal
from argparse import Namespace
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import date

from jotto_p2p.cli import local, network, unfinished
from jotto_p2p.cli.arguments import coached_seat, invites_a_browser, names_rules, terms_of
from jotto_p2p.cli.menu.form import load
from jotto_p2p.cli.menu.start import StartScreen
from jotto_p2p.cli.puzzles import at_random, daily, from_code
from jotto_p2p.core.errors import Unfinished, UsageError
from jotto_p2p.core.net.addresses import parse_address
from jotto_p2p.core.net.timeouts import Timeouts
from jotto_p2p.core.storage.home import Home
from jotto_p2p.core.storage.private import Setup
from jotto_p2p.puzzles.random_puzzle import length_picker
from jotto_p2p.puzzles.store import Puzzles
from jotto_p2p.terminal.context import Context, Result
from jotto_p2p.terminal.interface import Terminal, has_full_screen
from jotto_p2p.terminal.plain.console import Keyboard
from jotto_p2p.terminal.plain.terminal import PlainTerminal


def run(arguments: Namespace, home: Home, timeouts: Timeouts) -> int:
    home.prepare()
    name = arguments.name or home.players_name()

    async def at_the_terminal() -> Result | None:
        _leave_on_signals()
        plain = arguments.plain or arguments.command == "close" or not has_full_screen()
        async with _terminal(plain, timeouts) as terminal:
            return await _command(arguments, Context(home, name, terminal, timeouts))

    try:
        result = asyncio.run(at_the_terminal())
    except (EOFError, KeyboardInterrupt, asyncio.CancelledError):  # Left before any game.
        result = Result(finished=not arguments.command)
    return 0 if result and result.finished else Unfinished.exit_code


@asynccontextmanager
async def _terminal(plain: bool, timeouts: Timeouts) -> AsyncIterator[Terminal]:
    if plain:
        yield PlainTerminal(Keyboard(), lambda: timeouts.script_wait)
    else:
        from jotto_p2p.terminal.screen.terminal import full_screen  # Loads prompt_toolkit.

        async with full_screen(timeouts.double_press) as screen:
            yield screen


async def _command(arguments: Namespace, context: Context) -> Result | None:
    match arguments.command:
        case "play" | "host":
            return await _new_game(arguments, context)
        case "join" if arguments.address is not None:
            return await network.join(context, parse_address(arguments.address), arguments.bot)
        case "join":
            from jotto_p2p.cli.menu.nearby import join_nearby  # Loads zeroconf.

            return await join_nearby(context, arguments.bot)
        case "room":
            return await _room(arguments, context)
        case "daily" | "puzzle":
            return await _puzzle(arguments, context)
        case "resume" | "close":
            return await _unfinished_game(arguments, context)

    if arguments.name:
        context.home.remember_name(arguments.name)
    return await StartScreen(context).run()


async def _new_game(arguments: Namespace, context: Context) -> Result:
    coached = coached_seat(arguments)
    loaded = await load(context.terminal, *terms_of(arguments))
    if arguments.command == "host":
        bind = arguments.bind.strip(" []")
        setup = Setup(
            bind,
            open=arguments.open,
            announce=arguments.announce,
            own_level=arguments.bot,
            page_port=arguments.browser_port,
            coached=coached,
        )
        browser = invites_a_browser(arguments)
        return await network.host(context, loaded, setup, arguments.port, browser)

    if arguments.partner:
        return await local.with_partner(context, loaded, arguments.partner, coached)
    return await local.against_computer(context, loaded, arguments.level)


async def _room(arguments: Namespace, context: Context) -> Result:
    from jotto_p2p.room import serve  # Loads aiohttp.

    bind = arguments.bind.strip(" []")
    if arguments.resume is None:
        loaded = await load(context.terminal, *terms_of(arguments))
        return await serve.open_room(context, loaded, arguments.clock, bind, arguments.port)
    if arguments.clock or names_rules(arguments):
        raise UsageError(
            "a room keeps its rules and its clock",
            hint="Leave them out to resume it, or leave out --resume for a new room.",
        )
    return await serve.resume_room(context, arguments.resume, bind, arguments.port, arguments.name)


async def _puzzle(arguments: Namespace, context: Context) -> Result:
    if arguments.command == "daily":
        return await daily(context, arguments.day or date.today(), arguments.assist)
    if arguments.code:
        if names_rules(arguments, but_for_assist=True):
            raise UsageError("a code sets the puzzle's rules", hint="Leave out all but --assist.")
        return await from_code(context, " ".join(arguments.code), arguments.assist)
    pick_length = length_picker(Puzzles(context.home))
    loaded = await load(context.terminal, *terms_of(arguments), pick_length)
    return await at_random(context, loaded)


async def _unfinished_game(arguments: Namespace, context: Context) -> Result:
    if arguments.command == "resume":
        return await unfinished.resume(context, arguments.game, arguments.address)
    result = await unfinished.close(context, arguments.game)
    context.terminal.leave([result.headline])
    return result


def _leave_on_signals() -> None:
    """Cancel the task on a signal, as on Ctrl-C. Windows lacks `add_signal_handler`."""
    loop = asyncio.get_running_loop()
    task = asyncio.current_task()

    def leave(*_: object) -> None:
        if task and not loop.is_closed():
            loop.call_soon_threadsafe(task.cancel)

    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) != signal.SIG_IGN:
            signal.signal(getattr(signal, name), leave)
