"""An audit, for people and as JSON."""

from typing import Any

from jotto_p2p.game.rules import SEATS, Seat
from jotto_p2p.log.audit import Audit, InvalidLog, Where
from jotto_p2p.log.keys import fingerprint
from jotto_p2p.log.verdict import Turn
from jotto_p2p.storage.home import ID_DIGITS
from jotto_p2p.ui import wording


def telling_of(audit: Audit) -> wording.Telling:
    names = {seat: f"{player.name} ({seat})" for seat, player in audit.referee.players.items()}
    return wording.Telling(audit.verdict, names, audit.referee.words.alphabet)


def as_text(audit: Audit, copies: int = 1) -> list[str]:
    referee, verdict = audit.referee, audit.verdict
    telling, upper = telling_of(audit), referee.words.alphabet.upper
    game = referee.id[:ID_DIGITS] or "(not accepted)"
    lines = [
        f"Jotto game {game}, {referee.date:%Y-%m-%d %H:%M} UTC",
        f"Rules: {', '.join(wording.rules_in_brief(referee.rules, referee.words))}",
    ]
    for seat, player in referee.players.items():
        secret = referee.side(seat).secret
        word = f"word {upper(secret)}" if secret else "word not opened"
        lines.append(f"{seat.title()}: {player.name}, key {fingerprint(player.key)}, {word}")
    if referee.first:
        lines.append(f"The coin gave the first guess to {telling.who(referee.first)}.")
    if verdict.turns:
        width = max(len(player.name) for player in referee.players.values())
        lines.append("")
        for turn in verdict.turns:
            lines.append(_turn(turn, referee.players[turn.by].name.ljust(width), upper(turn.guess)))

    outcome = telling.outcome()
    lines += ["", f"All {len(referee.entries)} entries are signed by these keys, and chained."]
    if verdict.played_clean:
        lines.append("Everything that was opened matches its commitment.")
    places = [f" ({_place(audit.where[fault.entry], copies)})" for fault in verdict.faults]
    places += [""] * (len(outcome.findings) - len(places))
    lines += [finding + place for finding, place in zip(outcome.findings, places, strict=True)]
    if verdict.awaiting and copies == 1:
        lines.append(
            "A copy that was cut short looks the same: audit it beside the other player's."
        )
    elif verdict.ending == "called-off" and copies == 1:
        lines.append(
            "This is one player's word: a call-off can be signed afterwards, and put in place of "
            "the rest of a game. Ask for the other player's copy, and audit the two together."
        )
    return [*lines, f"Verdict: {verdict.kind}. {outcome.summary}"]


def _turn(turn: Turn, name: str, guess: str) -> str:
    said = wording.answer(guess, turn.said)
    if turn.truth and turn.right is False:
        said += f"   WRONG, should be: {wording.answer(guess, turn.truth)}"
    elif turn.said and turn.right is None:
        said += "   (unchecked)"
    return f"{turn.number:>3}  {name}  {guess}  {said}"


def _place(where: Where, copies: int) -> str:
    return f"line {where.line}" + (f" of {where.file}" if copies > 1 else "")


def as_json(audit: Audit, copies: int = 1) -> dict[str, Any]:
    referee, verdict = audit.referee, audit.verdict

    def player(seat: Seat) -> dict[str, str | None]:
        name, key = referee.players.get(seat, (None, None))
        return {"name": name, "key": key, "secret": referee.side(seat).secret}

    def turn(turn: Turn) -> dict[str, Any]:
        count, placed, solved = turn.said or (None, None, None)
        said = {
            "count": count,
            "placed": None if placed is None else list(placed),
            "solved": solved,
        }
        return {"by": turn.by, "guess": turn.guess, **said, "right": turn.right}

    return {
        "verdict": verdict.kind,
        "winner": verdict.winner,
        "ending": verdict.ending,
        "awaiting": list(verdict.awaiting),
        "first": referee.first,
        "players": {seat: player(seat) for seat in SEATS},
        "turns": [turn(each) for each in verdict.turns],
        "faults": [
            {"by": fault.by, "kind": fault.kind, **_where(audit.where[fault.entry], copies)}
            for fault in verdict.faults
        ],
    }


def invalid_as_json(invalid: InvalidLog, copies: int = 1) -> dict[str, Any]:
    return {"verdict": "invalid", **_where(invalid.where, copies), "reason": str(invalid)}


def _where(where: Where, copies: int) -> dict[str, Any]:
    return {"line": where.line} | ({"file": where.file} if copies > 1 else {})
