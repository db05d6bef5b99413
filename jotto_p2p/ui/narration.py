"""What to tell a player as their game goes on. The screen and plain mode say the same things."""

from typing import NamedTuple

from jotto_p2p.game.rules import Seat
from jotto_p2p.log.entries import Answer, Coin, Commit, Stop
from jotto_p2p.log.keys import fingerprint
from jotto_p2p.log.referee import Judged, Player
from jotto_p2p.net.addresses import Address
from jotto_p2p.peer.base import Peer
from jotto_p2p.peer.events import (
    Event,
    Logged,
    Presence,
    PresenceChanged,
    RematchOffered,
    Trouble,
    Want,
)
from jotto_p2p.peer.game import Game
from jotto_p2p.storage.home import Acquaintance
from jotto_p2p.text import counted, listed
from jotto_p2p.ui import wording
from jotto_p2p.ui.line import asked

GAME_OVER = "Game over"


class Welcome(NamedTuple):
    """What the command found out while setting up."""

    addresses: list[Address]  # For a guest to type, the best first.
    notices: list[str]


def introduction(player: Player, acquaintance: Acquaintance) -> str:
    note = {
        "new": "You haven't played this key before.",
        "known": "You have played this key before.",
        "yourself": "That is your own key.",
        "changed": f"WARNING: you know {player.name} by another key. They may be on a new machine, "
        "or this may be someone else. Ask them to read you the key on their screen.",
    }[acquaintance]
    return f"{player.name} has key {fingerprint(player.key)}. {note}"


def status(peer: Peer) -> str:
    """A few words on what the game waits for."""
    game, want = peer.game, asked(peer)
    if peer.knocking:
        return f"Seat {peer.knocking.name}? (yes/no)"
    if want is Want.SECRET:
        return "Your secret word"
    if peer.starting:
        return "Starting"
    if peer.presence is Presence.DECIDING and not game:
        return "Waiting for the host to seat you"
    if not game or peer.in_lobby:
        return "Waiting for an opponent" if peer.seat == "host" else "Connecting"
    name = game.opponent.name
    if want is Want.GUESS:
        return "Last guess to tie" if game.referee.side(game.seat).found else "Your turn"
    if want is Want.ANSWER:
        return f"Your answer to {game.their_guess.upper()}"
    if game.finished:
        return f"Waiting for {name} to agree" if peer.seat in peer.rematch_offers else GAME_OVER
    if not game.caught_up:
        return f"Waiting for {name}"
    if game.over:
        return f"Waiting for {name} to open their word"
    if game.referee.owed(game.seat):
        return "The computer is thinking"
    if not game.referee.first:
        sealed = game.referee.side(game.their_seat).commit
        return "Flipping the coin" if sealed else f"{name} is choosing a word"
    return (
        f"{name} is answering" if game.referee.owed(game.their_seat) is Answer else f"{name}'s turn"
    )


def instruction(peer: Peer) -> str:
    """How to give what is wanted."""
    game = peer.game
    if peer.knocking:
        return introduction(peer.knocking, peer.home.recognise(peer.knocking))
    match asked(peer):
        case Want.SECRET if game:
            different = "different " if game.rules.distinct else ""
            return f"Type a word of {game.rules.length} {different}letters. It stays hidden."
        case Want.ANSWER:
            return "Type how many letters match, or yes if it is your word. /secret peeks."
    return ""


def news(peer: Peer, event: Event) -> str | None:
    """A sentence for an event, other than the answers and chat that have a place of their own."""
    game = peer.game
    match event:
        case Trouble(text):
            return text
        case Logged(judged) if game:
            return _entry_news(game, judged)
        case PresenceChanged(before) if game and not peer.setup.opponent_level:
            return _presence_news(peer, game, before)
        case RematchOffered(by) if game and len(peer.rematch_offers) == 1:
            if by == peer.seat:
                return "You offered a rematch."
            return f"{game.opponent.name} offers a rematch. /rematch accepts."
    return None


def _entry_news(game: Game, judged: Judged) -> str | None:
    mine, name = judged.side.seat == game.seat, game.opponent.name
    match None if judged.fault else judged.signed.entry:
        case Commit():
            return "Your word is sealed." if mine else f"{name} has sealed a word."
        case Coin() if game.referee.first:
            starter = "you go" if game.referee.first == game.seat else f"{name} goes"
            return f"The coin is flipped: {starter} first."
        case Answer(solved=True) if not game.over:
            if mine:
                return f"{name} found your word. You have one last guess to tie."
            return f"You found the word! {name} has one last guess to tie."
        case Stop() if game.verdict.ending == "fault":
            return "No legal word fits the answers given, so the game stops here."
    return None


def _presence_news(peer: Peer, game: Game, before: Presence) -> str | None:
    name = game.opponent.name
    if peer.presence is Presence.CONNECTED:
        just_met = before in (Presence.AWAITED, Presence.DECIDING) and not game.secret
        return None if just_met else f"Connected to {name}."
    if peer.presence not in (Presence.LOST, Presence.LEFT):
        return None
    if peer.in_lobby:
        return f"{name} left before choosing a word, so the seat is free again."
    if game.finished:
        return (
            f"{name} has left."
            if peer.presence is Presence.LEFT
            else f"The link to {name} is lost."
        )
    if peer.presence is Presence.LEFT:
        return f"{name} has left for now. Wait for them to resume, or /quit: the game is saved."
    return f"The link to {name} is lost. Reconnecting; the game is saved, and you can /quit."


def deductions(game: Game) -> str:
    """What assist knows, in a sentence or three."""
    certain, fitting = game.candidates.certain(), len(game.candidates)
    parts = [f"{counted(fitting, 'word')} still {'fits' if fitting == 1 else 'fit'}."]
    for label, present in (("in", True), ("out", False)):
        if letters := [letter.upper() for letter in certain if certain[letter] is present]:
            parts.append(f"Certainly {label}: {' '.join(letters)}.")
    return " ".join([*parts, contradiction(game)]).strip()


def contradiction(game: Game) -> str:
    if game.rules.assist and (letters := game.sheet.contradicted(game.candidates.certain())):
        return f"The answers contradict your mark on {listed(c.upper() for c in letters)}."
    return ""


def whose(game: Game, seat: Seat) -> str:
    return "Your" if seat == game.seat else f"{game.opponent.name}'s"


def outcome(game: Game) -> wording.Outcome:
    return wording.Telling(game.referee, game.verdict, game.seat).outcome()


def result(game: Game) -> list[str]:
    """How the game stands, for the lines that stay in the terminal."""
    lines = []
    if game.over:
        told = outcome(game)
        lines.append(told.summary)
        for seat in (game.seat, game.their_seat):
            if secret := game.referee.side(seat).secret:
                lines.append(f"{whose(game, seat)} word was {secret.upper()}.")
        lines += told.findings
    if not game.finished:
        lines.append("The game is unfinished, and saved. To go on: jotto resume")
    return [*lines, f"Log: {game.saved.log}"]
