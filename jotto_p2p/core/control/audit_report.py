"""What `jotto audit` prints."""

from jotto_p2p.core.control.outcome import Players, headline, of_verdict
from jotto_p2p.core.control.parts import Column
from jotto_p2p.core.game.rules import SEATS
from jotto_p2p.core.game.scoring import answer_in_words
from jotto_p2p.core.game.terms import terms_in_brief
from jotto_p2p.core.game.turn import Turn
from jotto_p2p.core.log.audit import Audit, InvalidLog, Where
from jotto_p2p.core.log.keys import fingerprint
from jotto_p2p.core.storage.home import ID_DIGITS


def audit_headline(audit: Audit) -> str:
    return headline(audit.verdict, _players(audit))


def invalid(error: InvalidLog) -> str:
    return f"Verdict: invalid, at line {error.where.line}. Nobody is blamed."


def report(audit: Audit, copies: int = 1) -> list[str]:
    lines = _heading(audit)
    if audit.verdict.turns:
        lines += ["", *_turns(audit)]
    return [*lines, "", *_findings(audit, copies)]


def _players(audit: Audit) -> Players:
    """Two players may have one name, so each is given with their seat."""
    players = {}
    for seat in SEATS:
        player = audit.referee.players.get(seat)
        name = f"{player.name} ({seat})" if player else "A guest"
        players[seat] = Column(name, is_you=False, word=audit.referee.side(seat).secret)
    return players


def _heading(audit: Audit) -> list[str]:
    referee = audit.referee
    game = referee.id[:ID_DIGITS] or "(not accepted)"
    lines = [
        f"Jotto game {game}, {referee.date:%Y-%m-%d %H:%M} UTC",
        f"Rules: {', '.join(terms_in_brief(referee.terms, name_standard_list=True))}",
    ]
    for seat, player in referee.players.items():
        secret = referee.side(seat).secret
        word = f"word {referee.words.alphabet.upper(secret)}" if secret else "word not opened"
        lines.append(f"{seat.title()}: {player.name}, key {fingerprint(player.key)}, {word}")
    if referee.first:
        lines.append(f"The coin gave the first guess to {_players(audit)[referee.first].name}.")
    return lines


def _turns(audit: Audit) -> list[str]:
    players = audit.referee.players
    width = max(len(player.name) for player in players.values())
    lines = []
    for turn in audit.verdict.turns:
        guess = audit.referee.words.alphabet.upper(turn.guess)
        name = players[turn.by].name.ljust(width)
        lines.append(f"{turn.number:>3}  {name}  {guess}  {_answer(turn, guess)}")
    return lines


def _answer(turn: Turn, guess: str) -> str:
    said = answer_in_words(guess, turn.said)
    if turn.right is False:
        return f"{said}   WRONG, should be: {answer_in_words(guess, turn.truth)}"
    if turn.said and turn.right is None:
        return f"{said}   (unchecked)"
    return said


def _findings(audit: Audit, copies: int) -> list[str]:
    verdict = audit.verdict
    outcome = of_verdict(verdict, _players(audit), audit.referee.words.alphabet)
    lines = [f"All {len(audit.referee.entries)} entries are signed by these keys, and chained."]
    if verdict.played_clean:
        lines.append("Everything that was opened matches its commitment.")
    for fault, finding in zip(verdict.faults, outcome.findings, strict=False):
        lines.append(f"{finding} ({_place(audit.where[fault.entry], copies)})")
    lines += outcome.findings[len(verdict.faults) :]
    if verdict.awaiting and copies == 1:
        lines.append(
            "A copy that was cut short looks the same: audit it beside the other player's."
        )
    elif verdict.ending == "called-off" and copies == 1:
        lines.append(
            "This is only one player's word. A player can sign a call-off after losing, and put "
            "it in place of the rest of the game. Ask for the other player's copy, and audit the "
            "two together."
        )
    return [*lines, f"Verdict: {verdict.kind}. {outcome.summary}"]


def _place(where: Where, copies: int) -> str:
    return f"line {where.line} of {where.file}" if copies > 1 else f"line {where.line}"
