"""The commands that play: host, join, play, resume, and the start screen."""

import asyncio
import getpass
import signal
from argparse import Namespace
from contextlib import suppress

from jotto_p2p.cli.arguments import rules_of
from jotto_p2p.cli.inputs import load_words
from jotto_p2p.cli.session import FINISHED, UNFINISHED, Session
from jotto_p2p.cli.terminal import has_full_screen
from jotto_p2p.net.addresses import parse_address
from jotto_p2p.storage.home import Home
from jotto_p2p.storage.private import Setup
from jotto_p2p.text import harmless_name


def run(arguments: Namespace, home: Home) -> int:
    home.prepare()
    name = arguments.name or home.remembered_name() or _login_name()
    session = Session(home, name, plain=arguments.plain or not has_full_screen())
    try:
        return asyncio.run(_command(arguments, session))
    except (EOFError, KeyboardInterrupt, asyncio.CancelledError):  # Left from a menu.
        return UNFINISHED if arguments.command else FINISHED


def _login_name() -> str:
    with suppress(KeyError, OSError):  # A container's user may have no name.
        return harmless_name(getpass.getuser())
    return "player"


async def _command(arguments: Namespace, session: Session) -> int:
    _leave_on_signals()
    match arguments.command:
        case "play":
            rules = rules_of(arguments)
            return await session.play(rules, load_words(arguments.words, rules), arguments.level)
        case "host":
            rules, bind = rules_of(arguments), arguments.bind.strip(" []")
            setup = Setup(
                bind, open=arguments.open, announce=arguments.announce, own_level=arguments.bot
            )
            return await session.host(
                rules, load_words(arguments.words, rules), setup, arguments.port
            )
        case "join" if arguments.address is not None:
            return await session.join(parse_address(arguments.address), arguments.bot)
        case "join":
            from jotto_p2p.cli.nearby import pick_nearby

            address = await pick_nearby(session.dialogs())
            return await session.join(address, arguments.bot) if address else UNFINISHED
        case "resume":
            return await session.resume(arguments.game, arguments.address)
    from jotto_p2p.cli.start import StartScreen

    if arguments.name:
        session.home.remember_name(arguments.name)
    return await StartScreen(session).run()


def _leave_on_signals() -> None:
    """As asyncio does for Ctrl-C. `add_signal_handler` would be neater, but Windows lacks it."""
    loop, task = asyncio.get_running_loop(), asyncio.current_task()

    def leave(*_: object) -> None:
        if task and not loop.is_closed():
            loop.call_soon_threadsafe(task.cancel)

    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) != signal.SIG_IGN:
            signal.signal(getattr(signal, name), leave)
