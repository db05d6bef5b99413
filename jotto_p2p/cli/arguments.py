"""The command line."""

import argparse
from typing import NoReturn

from msgspec.structs import replace

from jotto_p2p import __version__
from jotto_p2p.cli import options
from jotto_p2p.core.errors import UsageError
from jotto_p2p.core.game.rules import CLASSIC, Rules, Seat
from jotto_p2p.core.log.entries import VERSION
from jotto_p2p.wordfiles.choice import WordChoice

_COMMANDS = {
    "play a friend": {
        "host": "Wait for an opponent to join you.",
        "join": "Join a game, nearby or by address.",
        "audit": "Check a game's log, offline.",
        "resume": "Go on with an unfinished game.",
        "close": "End an unfinished game for good.",
    },
    "other ways to play": {
        "play": "Play the computer, or someone at this keyboard.",
        "room": "Open a room, where up to 100 people play on their phones.",
        "daily": "Solve the day's puzzle, the same for everyone.",
        "puzzle": "Solve a random word, or the one that a friend's code names.",
        "challenge": "Turn a word into a code that a friend can solve.",
    },
    "look back": {
        "history": "List past games, and the score against each opponent.",
        "stats": "Chart your guesses and skill over time.",
        "review": "See what each guess showed, and how good it was.",
        "standings": "Print the table of points from a room's or a club's logs.",
    },
    "words": {
        "words": "Print the legal guesses, one a line.",
        "solve": "Show the guesses with which the hard level finds a word.",
    },
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(str(message), hint=f"`{self.prog} --help` shows the usage.")


def parse_arguments(argv: list[str] | None) -> argparse.Namespace:
    parser = _Parser(
        prog="jotto",
        usage="jotto [COMMAND] [OPTIONS]",
        description=_overview(),
        epilog="`jotto COMMAND --help` has more. $JOTTO_HOME moves the data folder.",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    options.add_for_a_player(parser)
    version = f"jotto {__version__} (protocol {VERSION})"
    parser.add_argument("--version", action="version", version=version)
    subparsers = parser.add_subparsers(
        dest="command", metavar="COMMAND", prog="jotto", help=argparse.SUPPRESS
    )
    commands = {
        name: subparsers.add_parser(name, description=does)
        for group in _COMMANDS.values()
        for name, does in group.items()
    }
    options.add_to(commands)
    arguments, unknown = parser.parse_known_args(
        argv, argparse.Namespace(name=None, plain=False, solve=None)
    )
    if unknown:  # Left to argparse, the hint would name the wrong --help.
        command = commands.get(arguments.command, parser).prog
        raise UsageError(
            f"unknown arguments: {' '.join(unknown)}", hint=f"`{command} --help` shows the usage."
        )
    return arguments


def terms_of(given: argparse.Namespace) -> tuple[WordChoice, Rules, bool]:
    """Where the words come from, the rules, and whether those name a length."""
    length = given.length or CLASSIC.length
    rules = Rules(length, given.distinct, given.placement, given.answers, given.assist)
    return (
        WordChoice(given.words, given.letters, given.secrets, given.column, given.solve),
        rules,
        bool(given.length),
    )


def coached_seat(given: argparse.Namespace) -> Seat | None:
    if not given.coach:
        return None
    if not (given.partner if given.command == "play" else invites_a_browser(given)):
        raise UsageError(
            "--coach is for two people who play through this machine",
            hint="Use it with `jotto play --with NAME`, or with `jotto host --browser`.",
        )
    return "host" if given.coach == "me" else "guest"


def invites_a_browser(given: argparse.Namespace) -> bool:
    return given.browser or given.browser_port is not None


def names_rules(given: argparse.Namespace, but_for_assist: bool = False) -> bool:
    usual = replace(CLASSIC, assist=given.assist and but_for_assist)
    return terms_of(given) != (WordChoice(), usual, False)


def _overview() -> str:
    lines = ["Jotto, the word game for two. With no command, it shows a start screen."]
    for heading, group in _COMMANDS.items():
        lines += ["", f"{heading}:", *(f"  {name:<11}{does}" for name, does in group.items())]
    return "\n".join(lines)
