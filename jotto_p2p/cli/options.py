"""Each command's options, with what `--help` says of them."""

from argparse import SUPPRESS, ArgumentParser, _ActionsContainer
from collections.abc import Mapping
from datetime import date

from jotto_p2p.computer.levels import parse_level
from jotto_p2p.core.errors import UsageError
from jotto_p2p.core.game.rules import CLASSIC, parse_length
from jotto_p2p.core.net.addresses import DEFAULT_PORT, parse_port
from jotto_p2p.core.text import parse_name
from jotto_p2p.room.limits import parse_clock
from jotto_p2p.web.limits import DEFAULT_PAGE_PORT

_PLAYING_EXIT_CODES = (
    "Exit codes: 0 finished, 1 couldn't host, connect or save, 2 usage, 3 left unfinished."
)
_ASSIST = "show what follows from the answers"
_JSON = "print JSON, for a script"
_LENGTH = "letters in a word, 2 to 12 (default: 5)"


def add_to(commands: Mapping[str, ArgumentParser]) -> None:
    for name in ("play", "host", "join", "room", "daily", "puzzle", "resume", "close"):
        commands[name].epilog = _PLAYING_EXIT_CODES
        add_for_a_player(commands[name])
    for name in ("audit", "review", "stats", "challenge"):
        _add_plain(commands[name])
    for name in ("play", "host", "room", "puzzle", "words", "solve"):
        _add_rules(commands[name])
        _add_own_words(commands[name])
    for name in ("host", "join"):
        does = "seat the computer in your place, at a level from 1 to 9"
        commands[name].add_argument("--bot", type=parse_level, metavar="LEVEL", help=does)
    for name in ("resume", "close"):
        does = "its log, or the start of its id (default: the latest)"
        commands[name].add_argument("game", nargs="?", metavar="GAME", help=does)
    for name in ("audit", "review"):
        does = "a log, or the start of a game's id (default: the latest game)"
        commands[name].add_argument("log", nargs="?", metavar="LOG", help=does)
    for name in ("history", "stats"):
        _add_flag(commands[name], "--json", _JSON)

    _for_host(commands["host"])
    _for_play(commands["play"])
    _for_room(commands["room"])
    _for_audit(commands["audit"])
    _for_standings(commands["standings"])
    _for_solve(commands["solve"])

    does = "IPv4, IPv6 or a host name, with or without :PORT (default: list the games nearby)"
    commands["join"].add_argument("address", nargs="?", metavar="ADDRESS", help=does)
    does = "the host's new address; for the host, where to listen"
    commands["resume"].add_argument("--address", help=does)
    does = "default: today"
    commands["daily"].add_argument(
        "day", nargs="?", type=_parse_day, metavar="YYYY-MM-DD", help=does
    )
    _add_flag(commands["daily"], "--assist", _ASSIST)
    does = "from `jotto challenge`, or from a friend's shared lines"
    commands["puzzle"].add_argument("code", nargs="*", metavar="CODE", help=does)
    commands["challenge"].add_argument(
        "--length", type=parse_length, default=CLASSIC.length, metavar="N", help=_LENGTH
    )


def add_for_a_player(parser: ArgumentParser) -> None:
    """These have no defaults, or a command's would overwrite what was given before its name."""
    does = "your name (default: as on the start screen, or your login)"
    parser.add_argument("--name", type=parse_name, default=SUPPRESS, help=does)
    _add_plain(parser)


def _add_plain(parser: ArgumentParser) -> None:
    does = "plain lines, with no full screen or charts; or JOTTO_PLAIN=1"
    parser.add_argument("--plain", action="store_true", default=SUPPRESS, help=does)


def _add_flag(group: _ActionsContainer, name: str, does: str) -> None:
    group.add_argument(name, action="store_true", help=does)


def _add_rules(parser: ArgumentParser) -> None:
    rules = parser.add_argument_group("rules")
    rules.add_argument("--length", type=parse_length, metavar="N", help=_LENGTH)
    _add_flag(rules, "--distinct", "a secret has no repeated letter; a guess may")
    does = "an anagram of the secret is told only its count"
    rules.add_argument("--no-placement", dest="placement", action="store_false", help=does)
    does = "hand: work out each answer yourself, and lose for a wrong one"
    rules.add_argument("--answers", choices=("auto", "hand"), default="auto", help=does)
    _add_flag(rules, "--assist", _ASSIST)


def _add_own_words(parser: ArgumentParser) -> None:
    words = parser.add_argument_group("your own words")
    does = "take the legal words, and so the alphabet, from this file or list"
    words.add_argument("--words", metavar="FILE", help=does)
    does = "with --words or --solve: the accented letters to keep (default: all)"
    words.add_argument("--letters", metavar="LETTERS|none", help=does)
    does = "secrets come from this list alone, or are everyday or simple words"
    words.add_argument("--secrets", metavar="FILE|everyday|simple", help=does)
    does = "the column of the word files that holds the words: a heading, a number or all"
    words.add_argument("--column", metavar="NAME|N", help=does)


def _add_coach(group: _ActionsContainer) -> None:
    does = "with --with or --browser: that player has assist and hints, for a fair match"
    group.add_argument("--coach", type=str.lower, choices=("me", "them"), help=does)


def _add_listening(group: _ActionsContainer, usual_port: int) -> None:
    does = f"default: {usual_port}, or a free one if that is busy"
    group.add_argument("--port", type=_parse_port_or_any, metavar="N", help=does)
    group.add_argument("--bind", default="", metavar="ADDRESS", help="listen on this address alone")


def _for_host(parser: ArgumentParser) -> None:
    phone = parser.add_argument_group("a guest on a phone")
    _add_flag(phone, "--browser", "also show a link and a QR code for a phone")
    does = f"serve the page on this port (default: {DEFAULT_PAGE_PORT}, or a free one)"
    phone.add_argument("--browser-port", type=_parse_port_or_any, metavar="N", help=does)
    _add_coach(phone)

    network = parser.add_argument_group("the network")
    _add_listening(network, DEFAULT_PORT)
    _add_flag(network, "--open", "seat the first to come, without asking")
    does = "stay off the list of games nearby"
    network.add_argument("--no-announce", dest="announce", action="store_false", help=does)


def _for_play(parser: ArgumentParser) -> None:
    opponent = parser.add_mutually_exclusive_group()
    does = "how well the computer plays; easy is 1, medium 5 and hard 9 (default: your level)"
    opponent.add_argument("--level", type=parse_level, metavar="1-9", help=does)
    does = "the other person at this keyboard"
    opponent.add_argument("--with", dest="partner", type=parse_name, metavar="NAME", help=does)
    _add_coach(parser)


def _for_room(parser: ArgumentParser) -> None:
    does = "everyone spells the words of this list, whatever their lengths"
    parser.add_argument("--solve", metavar="FILE", help=does)
    does = "the time for each move; running out resigns"
    parser.add_argument("--clock", type=parse_clock, metavar="SECONDS", help=does)
    does = "reopen a room as it was, by its folder or its id (default: the latest)"
    parser.add_argument("--resume", nargs="?", const="", metavar="ROOM", help=does)
    _add_listening(parser, DEFAULT_PAGE_PORT)


def _for_audit(parser: ArgumentParser) -> None:
    parser.epilog = (
        "Exit codes: 0 clean, 1 forfeit, 2 usage or a file error, 3 unfinished, 4 invalid."
    )
    does = "the other player's copy, to merge with it"
    parser.add_argument("other", nargs="?", metavar="OTHER_COPY", help=does)
    kinds = parser.add_mutually_exclusive_group()
    does = "add each step in plain words, and commands that check the seals without jotto"
    _add_flag(kinds, "--explain", does)
    _add_flag(kinds, "--json", _JSON)


def _for_standings(parser: ArgumentParser) -> None:
    parser.epilog = "Exit codes: 0 done, 2 usage or a file error, 4 a log was invalid."
    does = "a room's folder or id; or logs, and folders of logs (default: the latest room)"
    parser.add_argument("paths", nargs="*", metavar="PATH", help=does)
    formats = parser.add_mutually_exclusive_group()
    _add_flag(formats, "--json", _JSON)
    _add_flag(formats, "--csv", "print CSV, in UTF-8")
    formats.add_argument("--xlsx", metavar="FILE", help="write a workbook, for a spreadsheet")


def _for_solve(parser: ArgumentParser) -> None:
    target = parser.add_mutually_exclusive_group(required=True)
    target.add_argument("word", nargs="?", metavar="WORD", help="the secret to find")
    _add_flag(target, "--all", "find every legal secret; this can take minutes")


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
