"""The command line."""

import argparse
from datetime import date
from typing import Any, NoReturn

from msgspec.structs import replace

from jotto_p2p import __version__
from jotto_p2p.computer.levels import parse_level
from jotto_p2p.core.errors import UsageError
from jotto_p2p.core.game.rules import CLASSIC, Rules, Seat, parse_length
from jotto_p2p.core.log.entries import VERSION
from jotto_p2p.core.net.addresses import DEFAULT_PORT, parse_port
from jotto_p2p.core.text import parse_name
from jotto_p2p.room.limits import parse_clock
from jotto_p2p.web.limits import DEFAULT_PAGE_PORT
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
    _add_player_options(parser)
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
    _add_playing(commands)
    _add_reading(commands)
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


def _add(to: argparse._ActionsContainer, name: str, does: str, **options: Any) -> None:
    to.add_argument(name, help=does, **options)


def _add_player_options(parser: _Parser) -> None:
    # No defaults here, or a command's would overwrite what was given before the command's name.
    _add(
        parser,
        "--name",
        "your name (default: as on the start screen, or your login)",
        type=parse_name,
        default=argparse.SUPPRESS,
    )
    _add(
        parser,
        "--plain",
        "plain lines, with no full screen or charts; or JOTTO_PLAIN=1",
        action="store_true",
        default=argparse.SUPPRESS,
    )


def _add_rules(parser: _Parser) -> None:
    rules = parser.add_argument_group("rules")
    _add(
        rules, "--length", "letters in a word, 2 to 12 (default: 5)", type=parse_length, metavar="N"
    )
    _add(rules, "--distinct", "a secret has no repeated letter; a guess may", action="store_true")
    _add(
        rules,
        "--no-placement",
        "an anagram of the secret is told only its count",
        dest="placement",
        action="store_false",
    )
    _add(
        rules,
        "--answers",
        "hand: work out each answer yourself, and lose for a wrong one",
        choices=("auto", "hand"),
        default="auto",
    )
    _add(rules, "--assist", "show what follows from the answers", action="store_true")
    rules = parser.add_argument_group("your own words")
    _add(
        rules,
        "--words",
        "take the legal words, and so the alphabet, from this file or list",
        metavar="FILE",
    )
    _add(
        rules,
        "--letters",
        "with --words or --solve: the accented letters to keep (default: all)",
        metavar="LETTERS|none",
    )
    _add(
        rules,
        "--secrets",
        "secrets come from this list alone, or are everyday or simple words",
        metavar="FILE|everyday|simple",
    )
    _add(
        rules,
        "--column",
        "the column of the word files that holds the words: a heading, a number or all",
        metavar="NAME|N",
    )


def _add_playing(commands: dict[str, _Parser]) -> None:
    for name in ("play", "host", "join", "room", "daily", "puzzle", "resume", "close"):
        commands[
            name
        ].epilog = (
            "Exit codes: 0 finished, 1 couldn't host, connect or save, 2 usage, 3 left unfinished."
        )
        _add_player_options(commands[name])
    for name in ("play", "host", "room", "puzzle"):
        _add_rules(commands[name])
    for name in ("host", "join"):
        _add(
            commands[name],
            "--bot",
            "seat the computer in your place, at a level from 1 to 9",
            type=parse_level,
            metavar="LEVEL",
        )
    for name in ("resume", "close"):
        _add(
            commands[name],
            "game",
            "its log, or the start of its id (default: the latest)",
            nargs="?",
            metavar="GAME",
        )

    opponent = commands["play"].add_mutually_exclusive_group()
    _add(
        opponent,
        "--level",
        "how well the computer plays; easy is 1, medium 5 and hard 9 (default: your level)",
        type=parse_level,
        metavar="1-9",
    )
    _add(
        opponent,
        "--with",
        "the other person at this keyboard",
        dest="partner",
        type=parse_name,
        metavar="NAME",
    )

    host = commands["host"].add_argument_group("a guest on a phone")
    _add(host, "--browser", "also show a link and a QR code for a phone", action="store_true")
    _add(
        host,
        "--browser-port",
        f"serve the page on this port (default: {DEFAULT_PAGE_PORT}, or a free one)",
        type=_parse_port_or_any,
        metavar="N",
    )
    for each in (commands["play"], host):
        _add(
            each,
            "--coach",
            "with --with or --browser: that player has assist and hints, for a fair match",
            type=str.lower,
            choices=("me", "them"),
        )
    host = commands["host"].add_argument_group("the network")
    _add(
        host,
        "--port",
        f"default: {DEFAULT_PORT}, or a free one if that is busy",
        type=_parse_port_or_any,
        metavar="N",
    )
    _add(host, "--bind", "listen on this address alone", default="", metavar="ADDRESS")
    _add(host, "--open", "seat the first to come, without asking", action="store_true")
    _add(
        host,
        "--no-announce",
        "stay off the list of games nearby",
        dest="announce",
        action="store_false",
    )

    room = commands["room"]
    _add(
        room,
        "--solve",
        "everyone spells the words of this list, whatever their lengths",
        metavar="FILE",
    )
    _add(
        room,
        "--clock",
        "the time for each move; running out resigns",
        type=parse_clock,
        metavar="SECONDS",
    )
    _add(
        room,
        "--resume",
        "reopen a room as it was, by its folder or its id (default: the latest)",
        nargs="?",
        const="",
        metavar="ROOM",
    )
    room.add_argument(
        "--port",
        type=_parse_port_or_any,
        metavar="N",
        help=f"default: {DEFAULT_PAGE_PORT}, or a free one if that is busy",
    )
    _add(room, "--bind", "listen on this address alone", default="", metavar="ADDRESS")

    _add(
        commands["join"],
        "address",
        "IPv4, IPv6 or a host name, with or without :PORT (default: list the games nearby)",
        nargs="?",
        metavar="ADDRESS",
    )
    _add(
        commands["daily"], "day", "default: today", nargs="?", type=_parse_day, metavar="YYYY-MM-DD"
    )
    _add(commands["daily"], "--assist", "show what follows from the answers", action="store_true")
    _add(
        commands["puzzle"],
        "code",
        "from `jotto challenge`, or from a friend's shared lines",
        nargs="*",
        metavar="CODE",
    )
    _add(commands["resume"], "--address", "the host's new address; for the host, where to listen")


def _add_reading(commands: dict[str, _Parser]) -> None:
    for name in ("audit", "review"):
        _add(
            commands[name],
            "log",
            "a log, or the start of a game's id (default: the latest game)",
            nargs="?",
            metavar="LOG",
        )
    for name in ("history", "stats"):
        _add(commands[name], "--json", "print JSON, for a script", action="store_true")
    for name in ("audit", "review", "stats", "challenge"):
        _add(
            commands[name],
            "--plain",
            "plain lines, with no full screen or charts; or JOTTO_PLAIN=1",
            action="store_true",
            default=argparse.SUPPRESS,
        )
    for name in ("words", "solve"):
        _add_rules(commands[name])

    _add(
        commands["challenge"],
        "--length",
        "letters in a word, 2 to 12 (default: 5)",
        type=parse_length,
        default=CLASSIC.length,
        metavar="N",
    )
    commands[
        "audit"
    ].epilog = "Exit codes: 0 clean, 1 forfeit, 2 usage or a file error, 3 unfinished, 4 invalid."
    _add(
        commands["audit"],
        "other",
        "the other player's copy, to merge with it",
        nargs="?",
        metavar="OTHER_COPY",
    )
    kinds = commands["audit"].add_mutually_exclusive_group()
    _add(
        kinds,
        "--explain",
        "add each step in plain words, and commands that check the seals without jotto",
        action="store_true",
    )
    _add(kinds, "--json", "print JSON, for a script", action="store_true")

    commands[
        "standings"
    ].epilog = "Exit codes: 0 done, 2 usage or a file error, 4 a log was invalid."
    _add(
        commands["standings"],
        "paths",
        "a room's folder or id; or logs, and folders of logs (default: the latest room)",
        nargs="*",
        metavar="PATH",
    )
    formats = commands["standings"].add_mutually_exclusive_group()
    _add(formats, "--json", "print JSON, for a script", action="store_true")
    _add(formats, "--csv", "print CSV, in UTF-8", action="store_true")
    _add(formats, "--xlsx", "write a workbook, for a spreadsheet", metavar="FILE")

    target = commands["solve"].add_mutually_exclusive_group(required=True)
    _add(target, "word", "the secret to find", nargs="?", metavar="WORD")
    _add(target, "--all", "find every legal secret; this can take minutes", action="store_true")


def _parse_port_or_any(text: str) -> int:
    return parse_port(text, lowest=0)


def _parse_day(text: str) -> date:
    try:
        day = date.fromisoformat(text)
    except ValueError:
        raise UsageError(f"'{text}' isn't a date", hint=f"Write it like {date.today()}.") from None
    if day > date.today():
        raise UsageError(f"the puzzle of {day} isn't out yet", hint="`jotto daily` has today's.")
    return day
