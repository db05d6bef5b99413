"""The command line."""

import argparse
from datetime import date
from typing import Any, NoReturn

from msgspec.structs import replace

from jotto_p2p import __version__
from jotto_p2p.cli import usage
from jotto_p2p.computer.levels import parse_level
from jotto_p2p.core.errors import UsageError
from jotto_p2p.core.game.rules import CLASSIC, Rules, Seat, parse_length
from jotto_p2p.core.log.entries import VERSION
from jotto_p2p.core.net.addresses import parse_port
from jotto_p2p.core.text import parse_name
from jotto_p2p.room.limits import parse_clock
from jotto_p2p.wordfiles.choice import WordChoice


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(str(message), hint=f"`{self.prog} --help` shows the usage.")


def parse_arguments(argv: list[str] | None) -> argparse.Namespace:
    parser = _Parser(prog="jotto", description=usage.DESCRIPTION, epilog=usage.EPILOG)
    _add_player_options(parser)
    version = f"jotto {__version__} (protocol {VERSION})"
    parser.add_argument("--version", action="version", version=version)
    subparsers = parser.add_subparsers(dest="command", metavar="COMMAND", title="commands")
    commands = {
        name: subparsers.add_parser(name, help=does, description=does)
        for name, does in usage.COMMANDS.items()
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


def _add(to: argparse._ActionsContainer, name: str, **options: Any) -> None:
    to.add_argument(name, help=usage.ARGUMENTS[name], **options)


def _add_player_options(parser: _Parser) -> None:
    # No defaults here, or a command's would overwrite what was given before the command's name.
    _add(parser, "--name", type=parse_name, default=argparse.SUPPRESS)
    _add(parser, "--plain", action="store_true", default=argparse.SUPPRESS)


def _add_rules(parser: _Parser) -> None:
    rules = parser.add_argument_group("rules")
    _add(rules, "--length", type=parse_length, metavar="N")
    _add(rules, "--distinct", action="store_true")
    _add(rules, "--no-placement", dest="placement", action="store_false")
    _add(rules, "--answers", choices=("auto", "hand"), default="auto")
    _add(rules, "--assist", action="store_true")
    _add(rules, "--words", metavar="FILE")
    _add(rules, "--letters", metavar="LETTERS|none")
    _add(rules, "--secrets", metavar="FILE|everyday|simple")
    _add(rules, "--column", metavar="NAME|N")


def _add_playing(commands: dict[str, _Parser]) -> None:
    for name in ("play", "host", "join", "room", "daily", "puzzle", "resume", "close"):
        commands[name].epilog = usage.PLAYING_EXIT_CODES
        _add_player_options(commands[name])
    for name in ("play", "host", "room", "puzzle"):
        _add_rules(commands[name])
    for name in ("host", "join"):
        _add(commands[name], "--bot", type=parse_level, metavar="LEVEL")
    for name in ("play", "host"):
        _add(commands[name], "--coach", type=str.lower, choices=("me", "them"))
    for name in ("resume", "close"):
        _add(commands[name], "game", nargs="?", metavar="GAME")

    opponent = commands["play"].add_mutually_exclusive_group()
    _add(opponent, "--level", type=parse_level, metavar="1-9")
    _add(opponent, "--with", dest="partner", type=parse_name, metavar="NAME")

    host = commands["host"]
    _add(host, "--browser", action="store_true")
    _add(host, "--browser-port", type=_parse_port_or_any, metavar="N")
    _add(host, "--port", type=_parse_port_or_any, metavar="N")
    _add(host, "--bind", default="", metavar="ADDRESS")
    _add(host, "--open", action="store_true")
    _add(host, "--no-announce", dest="announce", action="store_false")

    room = commands["room"]
    _add(room, "--solve", metavar="FILE")
    _add(room, "--clock", type=parse_clock, metavar="SECONDS")
    _add(room, "--resume", nargs="?", const="", metavar="ROOM")
    room.add_argument("--port", type=_parse_port_or_any, metavar="N", help=usage.ROOM_PORT)
    _add(room, "--bind", default="", metavar="ADDRESS")

    _add(commands["join"], "address", nargs="?", metavar="ADDRESS")
    _add(commands["daily"], "day", nargs="?", type=_parse_day, metavar="YYYY-MM-DD")
    _add(commands["daily"], "--assist", action="store_true")
    _add(commands["puzzle"], "code", nargs="*", metavar="CODE")
    _add(commands["resume"], "--address")


def _add_reading(commands: dict[str, _Parser]) -> None:
    for name in ("audit", "review"):
        _add(commands[name], "log", nargs="?", metavar="LOG")
    for name in ("history", "stats"):
        _add(commands[name], "--json", action="store_true")
    for name in ("audit", "review", "stats", "challenge"):
        _add(commands[name], "--plain", action="store_true", default=argparse.SUPPRESS)
    for name in ("words", "solve"):
        _add_rules(commands[name])

    _add(commands["challenge"], "--length", type=parse_length, default=CLASSIC.length, metavar="N")
    commands["audit"].epilog = usage.AUDIT_EXIT_CODES
    _add(commands["audit"], "other", nargs="?", metavar="OTHER_COPY")
    kinds = commands["audit"].add_mutually_exclusive_group()
    _add(kinds, "--explain", action="store_true")
    _add(kinds, "--json", action="store_true")

    commands["standings"].epilog = usage.STANDINGS_EXIT_CODES
    _add(commands["standings"], "paths", nargs="*", metavar="PATH")
    formats = commands["standings"].add_mutually_exclusive_group()
    _add(formats, "--json", action="store_true")
    _add(formats, "--csv", action="store_true")
    _add(formats, "--xlsx", metavar="FILE")

    target = commands["solve"].add_mutually_exclusive_group(required=True)
    _add(target, "word", nargs="?", metavar="WORD")
    _add(target, "--all", action="store_true")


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
