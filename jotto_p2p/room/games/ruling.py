"""How a room tells a game's result, where its own rules add to the audit's verdict."""

from msgspec import Struct
from msgspec.structs import replace

from jotto_p2p.core.control.board import Board
from jotto_p2p.core.control.outcome import (
    NO_RESULT_YET,
    Outcome,
    Players,
    of_verdict,
    what_is_awaited,
    what_was_found,
)
from jotto_p2p.core.control.parts import who, word_heading
from jotto_p2p.core.game.letters import Alphabet
from jotto_p2p.core.game.rules import OTHER, Seat
from jotto_p2p.core.log.verdict import Verdict
from jotto_p2p.room.scoring.rankings import phones_wake
from jotto_p2p.room.scoring.verdict import Cause, sealed_finder


class Ruling(Struct, frozen=True):
    """What a room adds to the audit's verdict on a game that has stopped."""

    cause: Cause | None  # If the room resigned for a player.
    is_played_out: bool  # The finder's word answers the last guess, since they didn't.
    winner: Seat | None  # If the audit names none, and the other's word is noted as unopened.
    is_final: bool  # No more words will be opened.


class RuledBoard(Board, frozen=True):
    """The board of a room's game that has stopped."""

    ruling: Ruling

    def outcome(self, alphabet: Alphabet) -> Outcome:
        assert self.verdict
        verdict = self.verdict
        ruling = self.ruling
        told = of_verdict(verdict, self.columns, alphabet)
        if ruling.winner and not verdict.winner:
            ruled = of_verdict(replace(verdict, winner=ruling.winner), self.columns, alphabet)
            told = told._replace(headline=ruled.headline, mood=ruled.mood)
        if ruling.is_final and told.headline == NO_RESULT_YET:
            told = told._replace(headline="No result.")
        if ruling.cause and not verdict.faults:
            told = told._replace(how=_why_the_room_stopped_it(ruling.cause, verdict, self.columns))
        findings = what_was_found(verdict, self.columns, alphabet)
        if ruling.is_played_out:
            findings.insert(0, _played_out(verdict, self.columns))
        return told._replace(findings=findings + _sealed_words(verdict, self.columns, ruling))


def _sealed_words(verdict: Verdict, players: Players, ruling: Ruling) -> list[str]:
    if ruling.winner or ruling.is_final:
        return _unopened(verdict, players, ruling)
    if (finder := sealed_finder(verdict)) and not players[finder].is_you:
        return [f"There is no result until {phones_wake([players[finder].name])}."]
    return what_is_awaited(verdict, players)


def _played_out(verdict: Verdict, players: Players) -> str:
    last = verdict.turns[-1]
    finder = players[OTHER[last.by]]
    unanswered = f"{who(finder)} didn't answer the last guess"
    word = "your word" if finder.is_you else f"{finder.name}'s word"
    if last.said:
        return f"{unanswered}, so the answer comes from {word}."
    return f"{unanswered}. Only {word} can answer it now."


def _why_the_room_stopped_it(cause: Cause, verdict: Verdict, players: Players) -> str:
    player = players[verdict.stopped[0]]
    match cause:
        case "time" if verdict.ending == "called-off":
            return f"{who(player)} didn't choose a word in time."
        case "time":
            return f"{who(player)} ran out of time."
        case "word-lost":
            return f"{word_heading(player)} was left on another phone or browser."
        case "removed":
            return f"{who(player)} was removed from the room."
        case "room-ended":
            return f"{who(player)} still had to move when the room ended."


def _unopened(verdict: Verdict, players: Players, ruling: Ruling) -> list[str]:
    """Why a room's result isn't the audit's, or why there is none."""
    words = [word_heading(players[seat]) for seat in verdict.owed]
    if verdict.winner or not words:
        return []
    if not ruling.winner:
        return [f"{word} was never opened, so its answers can't be checked." for word in words]
    if ruling.is_final:
        return [f"{words[0]} was never opened, which loses the game."]
    return [f"{words[0]} hasn't been opened. That loses the game, unless it is opened later."]
