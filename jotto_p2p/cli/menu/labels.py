"""The start screen and the pages that it leads to."""

from datetime import date

from jotto_p2p.computer import level_text
from jotto_p2p.core.game.rules import Level, Rules, Seat, variants
from jotto_p2p.core.grammar import counted
from jotto_p2p.puzzles.puzzle import Puzzle

Label = tuple[str, str]  # An option's name, and a few words about it.


JOIN: Label = "Join a game", "one nearby, or by its address"
PAST_GAMES: Label = "Past games", "scores, audits and reviews"
RESUME = "Resume a game"


def daily(done: bool, streak: int) -> Label:
    about = "done for today" if done else "the same word for everyone"
    return "Daily puzzle", f"{about}; streak {streak}" if streak else about


def resume(unfinished: int) -> Label:
    return RESUME, f"{unfinished:,} unfinished"


def ask_partner(name: str) -> str:
    return f"Who is playing {name}?"


def pairing(name: str, partner: str) -> str:
    return f"{name} against {partner}"


def level(chosen: Level, yours: Level) -> Label:
    said = level_text.named(chosen)
    return "Computer", f"{said}, your level" if chosen == yours else said


def coach(seat: Seat | None, partner: str) -> Label:
    if not seat:
        return "Coach", "nobody; it gives one player assist and hints"
    return "Coach", f"{'you have' if seat == 'host' else f'{partner} has'} assist and hints"


def length(rules: Rules, room: bool) -> Label:
    return "Length", f"{rules.length} letters, in games" if room else f"{rules.length} letters"


def repeats(rules: Rules) -> Label:
    return "Repeated letters", "not in secrets" if rules.distinct else "allowed"


def placement(rules: Rules) -> Label:
    return "Placement", "on: an anagram is told what is in place" if rules.placement else "off"


def answers(rules: Rules) -> Label:
    return "Answers", "by hand: a wrong one loses" if rules.answers == "hand" else "automatic"


def clock(seconds: int | None) -> Label:
    return "Clock", f"{counted(seconds, 'second')} a move" if seconds else "off: nobody is hurried"


def assist(rules: Rules) -> Label:
    return "Assist", "on: shows what the answers imply" if rules.assist else "off"


def words(file: str) -> Label:
    return "Words", file or "standard English"


def accents(letters: str | None) -> Label:
    if letters is None:
        return "Accents", "each is a letter of its own"
    return "Accents", "ignored" if letters == "none" else f"ignored, except on {letters}"


def to_solve(file: str) -> Label:
    return "Words to solve", file or "a random one, or give your own list"


def secrets(file: str, computer_picks: bool) -> Label:
    """With `computer_picks`, the only secret is the computer's, from the standard list."""
    return "Secrets", file or ("everyday words" if computer_picks else "any of the words")


def nearby_game(rules: Rules, custom_list: bool, address: str) -> str:
    parts = [f"{rules.length} letters"]
    if custom_list:
        parts.append("own words")
    return f"{', '.join(parts + variants(rules))}, at {address}"


def unfinished_puzzle(puzzle: Puzzle) -> Label:
    return _puzzle_name(puzzle.day), counted(len(puzzle.guesses), "guess")


def _puzzle_name(day: date | None) -> str:
    return f"Daily puzzle of {day}" if day else "Puzzle"
