"""What `--json` prints. Scripts rely on these keys."""

from typing import Any

import msgspec

from jotto_p2p.computer.ladder import best_level
from jotto_p2p.computer.levels import number_of
from jotto_p2p.core.auditing.report import report_of
from jotto_p2p.core.log.audit import Audit, InvalidLine, Where
from jotto_p2p.history.games import PastGame, scores
from jotto_p2p.history.stats import Stats

Json = dict[str, Any]


def audit(found: Audit) -> Json:
    fields: Json = msgspec.to_builtins(report_of(found), enc_hook=str)
    del fields["log"]
    return fields


def invalid_audit(invalid: InvalidLine, copies: int = 1) -> Json:
    return {"verdict": "invalid", **_where(invalid.where, copies), "reason": str(invalid)}


def _where(where: Where, copies: int) -> Json:
    return {"line": where.line, "file": where.file} if copies > 1 else {"line": where.line}


def history(games: list[PastGame]) -> list[Json]:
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
            "coached": game.coached,
        }
        for game in games
    ]


def stats(gathered: Stats) -> Json:
    best = best_level(gathered.level_games)
    return {
        "streak": gathered.streak,
        "best_streak": gathered.best_streak,
        "level": number_of(gathered.level),
        "best_level": number_of(best) if best else None,
        "puzzles": [
            {
                "date": str(puzzle.day) if puzzle.day else None,
                "secret": puzzle.secret,
                "guesses": puzzle.guesses,
                "solved": puzzle.solved,
                "hints": len(puzzle.hints),
                "par": puzzle.par,
            }
            for puzzle in gathered.puzzles
        ],
        "opponents": [
            player._asdict() | {result: tally[result] for result in ("won", "lost", "tied")}
            for player, tally in scores(gathered.games).items()
        ],
        "timeline": [
            {
                "date": str(each.when.date()),
                "guesses": each.guesses,
                "found": each.found,
                "skill": each.skill,
            }
            for each in gathered.timeline
            if each.guesses
        ],
    }
