"""Past games, for people and as JSON."""

from collections import Counter
from typing import Any

import msgspec

from jotto_p2p.log.keys import fingerprint
from jotto_p2p.storage.history import PastGame, scores
from jotto_p2p.storage.home import ID_DIGITS
from jotto_p2p.text import counted


def result(game: PastGame) -> str:
    if game.closed:
        return f"{game.result} (walkover)" if game.walkover else f"{game.result} (closed)"
    if game.ending == "called-off":
        return "called off"
    said = f"{game.winner} won" if game.against_self and game.winner else game.result
    if game.verdict == "forfeit":
        return f"{said} (forfeit)"
    return f"{said} (resigned)" if game.ending == "resigned" else said


def how_it_stood(game: PastGame) -> str:
    """For a game with no result."""
    if game.result != "unfinished":
        return ""
    whose = "your" if game.seat in game.awaiting else "their"
    if game.found and not game.ending:
        return f"{'you' if game.seat in game.found else 'they'} found it, {whose} last guess"
    return f"{whose} word to open" if game.ending else f"{whose} move"


def opponent(game: PastGame) -> str:
    return "yourself" if game.against_self else game.opponent.name


def _summary(game: PastGame) -> str:
    stood = how_it_stood(game)
    return (
        f"{game.date.astimezone():%Y-%m-%d %H:%M}  {result(game):<20} "
        f"{counted(game.guesses, 'guess'):>10}  against {opponent(game)}{stood and f' ({stood})'}"
    )


def standings(games: list[PastGame], whose: str = "") -> list[str]:
    tally = scores(games)
    namesakes = Counter(player.name for player in tally)
    return [
        f"{f'{whose} against' if whose else 'Against'} {player.name}"
        + (f" (key {fingerprint(player.key)})" if namesakes[player.name] > 1 else "")
        + f": {results['won']} won, {results['lost']} lost, {results['tied']} tied"
        for player, results in tally.items()
    ]


def as_text(games: list[PastGame], partners: dict[str, list[PastGame]]) -> list[str]:
    """The latest game last, where the eye is when a long list has scrolled by."""
    if not games:
        return ["No games yet. `jotto` starts one."]
    lines = [f"{game.id[:ID_DIGITS]}  {_summary(game)}" for game in reversed(games)]
    scored = standings(games)
    scored += [line for name, theirs in partners.items() for line in standings(theirs, name)]
    return [*lines, "", *scored] if scored else lines


def as_json(games: list[PastGame]) -> list[dict[str, Any]]:
    return [
        {
            "id": game.id,
            "date": f"{game.date:%Y-%m-%dT%H:%M:%SZ}",
            "log": str(game.log),
            "rules": msgspec.structs.asdict(game.rules),
            "seat": game.seat,
            "opponent": game.opponent._asdict(),
            "against_self": game.against_self,
            "result": game.result,
            "verdict": game.verdict,
            "winner": game.winner,
            "ending": game.ending,
            "guesses": game.guesses,
            "walkover": game.walkover,
        }
        for game in games
    ]
