"""The command line."""

import argparse
from pathlib import Path
from typing import NoReturn, get_args

from jotto_p2p import __version__, limits
from jotto_p2p.errors import UsageError
from jotto_p2p.game.rules import CLASSIC, Level, Rules
from jotto_p2p.log.entries import VERSION
from jotto_p2p.net.addresses import DEFAULT_PORT, parse_port
from jotto_p2p.text import harmless

LEVELS: tuple[Level, ...] = get_args(Level)
_PLAYING_EXITS = (
    "Exit codes: 0 finished, 1 couldn't host, connect or save, 2 usage, 3 left unfinished."
)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(message, f"`{self.prog} --help` shows the usage.")


def parse_length(text: str) -> int:
    if text not in map(str, limits.LENGTHS):
        shortest, longest = limits.LENGTHS[0], limits.LENGTHS[-1]
        raise UsageError(
            f"words can't have {text} letters", f"Choose a length from {shortest} to {longest}."
        )
    return int(text)


def parse_name(text: str) -> str:
    text = text.encode(errors="surrogateescape").decode(errors="replace")  # In an ASCII locale.
    if not 0 < len(name := harmless(text)) <= limits.NAME_CHARACTERS:
        raise UsageError(f"a name has 1 to {limits.NAME_CHARACTERS} characters", "Choose another.")
    return name


def rules_of(arguments: argparse.Namespace) -> Rules:
    return Rules(*(getattr(arguments, field) for field in Rules.__struct_fields__))


def _rules_options() -> _Parser:
    parser = _Parser(add_help=False)
    add = parser.add_argument_group("rules").add_argument
    add(
        "--length",
        type=parse_length,
        default=CLASSIC.length,
        metavar="N",
        help="letters in a word, 2 to 12 (default: 5)",
    )
    add(
        "--distinct", action="store_true", help="a secret has no repeated letter; guesses still may"
    )
    add(
        "--no-placement",
        dest="placement",
        action="store_false",
        help="an anagram of the secret is told only its count",
    )
    add(
        "--answers",
        choices=("auto", "hand"),
        default="auto",
        help="hand: work out each answer yourself, and forfeit for a wrong one",
    )
    add(
        "--words", type=Path, metavar="FILE", help="take the legal words from this file, one a line"
    )
    add("--assist", action="store_true", help="show both players what follows from the answers")
    return parser


def _player_options() -> _Parser:
    # No defaults here, or a command's would overwrite what was given before the command's name.
    parser = _Parser(add_help=False, argument_default=argparse.SUPPRESS)
    add = parser.add_argument
    add(
        "--name",
        type=parse_name,
        help="your name (default: as set on the start screen, or your login)",
    )
    add(
        "--plain",
        action="store_true",
        help="plain lines, not the full screen; JOTTO_PLAIN=1 does the same",
    )
    return parser


def parse_arguments(argv: list[str] | None) -> argparse.Namespace:
    rules, player, bot = _rules_options(), _player_options(), _Parser(add_help=False)
    bot.add_argument(
        "--bot", type=str.lower, choices=LEVELS, help="seat the computer in your place"
    )
    parser = _Parser(
        prog="jotto",
        parents=[player],
        description="Jotto, the word game, for two people on a LAN or you and the computer. "
        "With no command, a start screen leads to everything.",
        epilog="`jotto COMMAND --help` has more. $JOTTO_HOME moves the data folder.",
    )
    parser.add_argument(
        "--version", action="version", version=f"jotto {__version__} (protocol {VERSION})"
    )
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", title="commands")

    def command(name: str, does: str, *parents: _Parser, epilog: str = "") -> _Parser:
        epilog = _PLAYING_EXITS if player in parents else epilog
        description = f"{does[0].upper()}{does[1:]}."
        return commands.add_parser(
            name, help=does, description=description, parents=parents, epilog=epilog
        )

    add = command("play", "play the computer", player, rules).add_argument
    add(
        "--level",
        type=str.lower,
        choices=LEVELS,
        default="medium",
        help="how well it plays (default: medium)",
    )

    add = command("host", "wait for an opponent to join you", player, bot, rules).add_argument
    add(
        "--port",
        type=lambda text: parse_port(text, lowest=0),
        metavar="N",
        help=f"default: {DEFAULT_PORT}, or a free one if that is busy",
    )
    add("--bind", default="", metavar="ADDRESS", help="listen on this address alone")
    add("--open", action="store_true", help="seat the first to come, without asking")
    add(
        "--no-announce",
        dest="announce",
        action="store_false",
        help="stay off the list of games nearby",
    )

    add = command("join", "join a game, nearby or by address", player, bot).add_argument
    add(
        "address",
        nargs="?",
        metavar="ADDRESS",
        help="IPv4, IPv6 or a host name, with or without :PORT (default: list the games nearby)",
    )

    add = command("resume", "go on with an unfinished game", player).add_argument
    add(
        "game",
        nargs="?",
        metavar="GAME",
        help="its log, or the start of its id (default: the latest)",
    )
    add("--address", help="the host's new address; for the host, where to listen")

    exits = "Exit codes: 0 clean, 1 forfeit, 2 usage or no such file, 3 unfinished, 4 invalid."
    log_help = "a log, or the start of a game's id (default: the latest game)"
    add = command("audit", "check a game's log, offline", epilog=exits).add_argument
    add("log", nargs="?", metavar="LOG", help=log_help)
    add("other", nargs="?", metavar="OTHER_COPY", help="the other player's copy, to merge with it")
    add("--json", action="store_true", help="print the findings as JSON")

    add = command("review", "see how good and how lucky each guess was").add_argument
    add("log", nargs="?", metavar="LOG", help=log_help)
    add("--plain", action="store_true", default=argparse.SUPPRESS, help="draw the chart in ASCII")

    add = command("history", "list past games and the score against each opponent").add_argument
    add("--json", action="store_true", help="print an array with an object for each game")

    solve = command("solve", "show the guesses with which the hard level finds a word", rules)
    add = solve.add_mutually_exclusive_group(required=True).add_argument
    add("word", nargs="?", metavar="WORD", help="the secret to find")
    add("--all", action="store_true", help="find every legal secret; this can take minutes")

    arguments, unknown = parser.parse_known_args(argv, argparse.Namespace(name=None, plain=False))
    if unknown:  # Left to argparse, the hint would name the wrong --help.
        commands.choices.get(arguments.command, parser).error(
            f"unknown arguments: {' '.join(unknown)}"
        )
    return arguments
