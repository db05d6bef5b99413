"""The command line."""

import argparse
from collections.abc import Callable
from datetime import date
from typing import NoReturn

from jotto_p2p import __version__
from jotto_p2p.errors import UsageError
from jotto_p2p.game.rules import CLASSIC, LEVELS, Rules, parse_length
from jotto_p2p.log.entries import VERSION
from jotto_p2p.match.wordlists import WordChoice
from jotto_p2p.net.addresses import DEFAULT_PORT, parse_port
from jotto_p2p.text import parse_name

_PLAYING_EXITS = (
    "Exit codes: 0 finished, 1 couldn't host, connect or save, 2 usage, 3 left unfinished."
)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(message, f"`{self.prog} --help` shows the usage.")


def _parse_day(text: str) -> date:
    try:
        day = date.fromisoformat(text)
    except ValueError:
        raise UsageError(f"'{text}' isn't a date", f"Write it like {date.today()}.") from None
    if day > date.today():
        raise UsageError(f"the puzzle of {day} isn't out yet", "`jotto daily` has today's.")
    return day


def terms_of(given: argparse.Namespace) -> tuple[WordChoice, Rules, bool]:
    """Where the words come from, the rules, and whether those name a length."""
    length = given.length or CLASSIC.length
    rules = Rules(length, given.distinct, given.placement, given.answers, given.assist)
    return WordChoice(given.words, given.letters, given.secrets), rules, bool(given.length)


def _rules_options() -> _Parser:
    parser = _Parser(add_help=False)
    add = parser.add_argument_group("rules").add_argument
    add("--length", type=parse_length, metavar="N", help="letters in a word, 2 to 12 (default: 5)")
    add("--distinct", action="store_true", help="a secret has no repeated letter; a guess may")
    about = "an anagram of the secret is told only its count"
    add("--no-placement", dest="placement", action="store_false", help=about)
    about = "hand: work out each answer yourself, and forfeit for a wrong one"
    add("--answers", choices=("auto", "hand"), default="auto", help=about)
    add("--assist", action="store_true", help="show both players what follows from the answers")
    add("--words", metavar="FILE", help="take the legal words, and so the alphabet, from this file")
    about = "with --words: the accented letters that are letters of their own (default: all)"
    add("--letters", metavar="LETTERS|none", help=about)
    add("--secrets", metavar="FILE|everyday", help="secrets come from this list alone")
    return parser


def _player_options() -> _Parser:
    # No defaults here, or a command's would overwrite what was given before the command's name.
    parser = _Parser(add_help=False, argument_default=argparse.SUPPRESS)
    add = parser.add_argument
    add(
        "--name", type=parse_name, help="your name (default: as on the start screen, or your login)"
    )
    add("--plain", action="store_true", help="plain lines, not the full screen; or JOTTO_PLAIN=1")
    return parser


def _add_playing(command: Callable[..., _Parser], player: _Parser) -> None:
    rules, bot = _rules_options(), _Parser(add_help=False)
    bot.add_argument(
        "--bot", type=str.lower, choices=LEVELS, help="seat the computer in your place"
    )

    play = command("play", "play the computer, or someone at this keyboard", player, rules)
    add = play.add_mutually_exclusive_group().add_argument
    add("--level", type=str.lower, choices=LEVELS, help="how well it plays (default: medium)")
    add("--with", dest="partner", type=parse_name, metavar="NAME", help="the other person here")

    add = command("host", "wait for an opponent to join you", player, bot, rules).add_argument
    add("--browser", action="store_true", help="also show a link and a QR code for a phone")
    about = f"default: {DEFAULT_PORT}, or a free one if that is busy"
    add("--port", type=lambda text: parse_port(text, lowest=0), metavar="N", help=about)
    add("--bind", default="", metavar="ADDRESS", help="listen on this address alone")
    add("--open", action="store_true", help="seat the first to come, without asking")
    add("--no-announce", dest="announce", action="store_false", help="stay off the games nearby")

    add = command("join", "join a game, nearby or by address", player, bot).add_argument
    about = "IPv4, IPv6 or a host name, with or without :PORT (default: list the games nearby)"
    add("address", nargs="?", metavar="ADDRESS", help=about)

    add = command("daily", "solve the day's puzzle, the same for everyone", player).add_argument
    add("day", nargs="?", type=_parse_day, metavar="YYYY-MM-DD", help="default: today")
    command("puzzle", "solve a puzzle with a random word", player, rules)

    about = "its log, or the start of its id (default: the latest)"
    add = command("resume", "go on with an unfinished game", player).add_argument
    add("game", nargs="?", metavar="GAME", help=about)
    add("--address", help="the host's new address; for the host, where to listen")
    add = command("close", "give up waiting for an unfinished game", player).add_argument
    add("game", nargs="?", metavar="GAME", help=about)


def _add_reading(command: Callable[..., _Parser]) -> None:
    rules, plain = _rules_options(), _Parser(add_help=False, argument_default=argparse.SUPPRESS)
    plain.add_argument("--plain", action="store_true", help="sentences in place of charts")

    about = "a log, or the start of a game's id (default: the latest game)"
    audit = command("audit", "check a game's log, offline")
    audit.epilog = (
        "Exit codes: 0 clean, 1 forfeit, 2 usage or a file error, 3 unfinished, 4 invalid."
    )
    add = audit.add_argument
    add("log", nargs="?", metavar="LOG", help=about)
    add("other", nargs="?", metavar="OTHER_COPY", help="the other player's copy, to merge with it")
    add("--json", action="store_true", help="print the findings as JSON")

    add = command("review", "see how good each guess was, and why", plain).add_argument
    add("log", nargs="?", metavar="LOG", help=about)

    add = command("history", "list past games and the score against each opponent").add_argument
    add("--json", action="store_true", help="print an array with an object for each game")
    add = command("stats", "chart your guesses and skill over time", plain).add_argument
    add("--json", action="store_true", help="print the figures as JSON")

    command("words", "print the legal guesses, one a line", rules)
    solve = command("solve", "show the guesses with which the hard level finds a word", rules)
    add = solve.add_mutually_exclusive_group(required=True).add_argument
    add("word", nargs="?", metavar="WORD", help="the secret to find")
    add("--all", action="store_true", help="find every legal secret; this can take minutes")


def parse_arguments(argv: list[str] | None) -> argparse.Namespace:
    player = _player_options()
    parser = _Parser(
        prog="jotto",
        parents=[player],
        description="Jotto, the word game: with a friend on your network or on their phone, "
        "against the computer, or alone. With no command, a start screen leads to everything.",
        epilog="`jotto COMMAND --help` has more. $JOTTO_HOME moves the data folder.",
    )
    version = f"jotto {__version__} (protocol {VERSION})"
    parser.add_argument("--version", action="version", version=version)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", title="commands")

    def command(name: str, does: str, *parents: _Parser) -> _Parser:
        epilog = _PLAYING_EXITS if player in parents else ""
        description = f"{does[0].upper()}{does[1:]}."
        return commands.add_parser(
            name, help=does, description=description, parents=parents, epilog=epilog
        )

    _add_playing(command, player)
    _add_reading(command)
    arguments, unknown = parser.parse_known_args(argv, argparse.Namespace(name=None, plain=False))
    if unknown:  # Left to argparse, the hint would name the wrong --help.
        commands.choices.get(arguments.command, parser).error(
            f"unknown arguments: {' '.join(unknown)}"
        )
    return arguments
