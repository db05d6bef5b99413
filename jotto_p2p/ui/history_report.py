"""Past games, for people and as JSON."""

from collections import Counter
from typing import Any

import msgspec

from jotto_p2p.log.keys import fingerprint
from jotto_p2p.storage.history import PastGame, scores
from jotto_p2p.storage.home import ID_DIGITS
from jotto_p2p.text import counted


def summary(game: PastGame) -> str:
    result = f"{game.winner} won" if game.against_self and game.winner else game.result
    if game.ending == "called-off":
        result = "called off"
    elif game.verdict == "forfeit":
        result += " (forfeit)"
    elif game.ending == "resigned":
        result += " (resigned)"
    opponent = "yourself" if game.against_self else game.opponent.name
    return (
        f"{game.date.astimezone():%Y-%m-%d %H:%M}  {result:<20} "
        f"{counted(game.guesses, 'guess'):>10}  against {opponent}"
    )


def standings(games: list[PastGame]) -> list[str]:
    tally = scores(games)
    namesakes = Counter(player.name for player in tally)
    return [
        f"Against {player.name}"
        + (f" (key {fingerprint(player.key)})" if namesakes[player.name] > 1 else "")
        + f": {results['won']} won, {results['lost']} lost, {results['tied']} tied"
        for player, results in tally.items()
    ]


def as_text(games: list[PastGame]) -> list[str]:
    """The latest game last, where the eye is when a long list has scrolled by."""
    if not games:
        return ["No games yet. `jotto` starts one."]
    lines = [f"{game.id[:ID_DIGITS]}  {summary(game)}" for game in reversed(games)]
    return [*lines, "", *scored] if (scored := standings(games)) else lines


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
        }
        for game in games
    ]
