"""Plurals and lists."""

from collections.abc import Iterable, Sequence


def counted(number: int, noun: str) -> str:
    if number == 1:
        return f"1 {noun}"
    return f"{number:,} {noun}es" if noun.endswith("s") else f"{number:,} {noun}s"


def ordinal(number: int) -> str:
    ending = {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{'th' if 10 < number % 100 < 14 else ending}"


def listed(items: Iterable[str], conjunction: str = "and") -> str:
    *rest, last = items
    return f"{', '.join(rest)} {conjunction} {last}" if rest else last


def against(players: Iterable[str]) -> str:
    return " against ".join(players)


def in_rows(words: Sequence[str]) -> list[str]:
    per_row = 72 // (len(words[0]) + 1) if words else 1
    return [" ".join(words[at : at + per_row]) for at in range(0, len(words), per_row)]
