"""Deriving a peer's view. This is the one place that works out the phase."""

from typing import TYPE_CHECKING

from msgspec.structs import replace

from jotto_p2p.game.rules import CLASSIC, SEATS, Seat
from jotto_p2p.log.closing import closed_result
from jotto_p2p.log.entries import Answer, Commit, Guess, Reveal
from jotto_p2p.log.keys import fingerprint
from jotto_p2p.log.referee import Player, Referee
from jotto_p2p.log.verdict import guesses_of, verdict_of
from jotto_p2p.peer.game import Game
from jotto_p2p.peer.link_state import LinkState
from jotto_p2p.peer.pencil import assist
from jotto_p2p.peer.seating import Hosting
from jotto_p2p.peer.view import Board, Column, Company, Person, Phase, Stage, Tally, View
from jotto_p2p.storage.home import Home

if TYPE_CHECKING:
    from jotto_p2p.peer.peer import Peer


def view_of(peer: "Peer") -> View:
    game, setup = peer.game, peer.setup
    hosting = peer.seating if isinstance(peer.seating, Hosting) else None
    terms = game.referee if game else hosting
    knocking = hosting.knocks[0].caller.player if hosting and hosting.knocks else None
    elsewhere: Company = "computer" if setup.opponent_level else "network"
    company: Company = "keyboard" if setup.partner else elsewhere
    return View(
        phase=Phase.KNOCKING if knocking else _phase(peer),
        seat=peer.seat,
        company=company,
        me=Person(peer.me.name, peer.me.key.public, fingerprint(peer.me.key.public)),
        rules=terms.rules if terms else CLASSIC,
        words=terms.words if terms else None,
        board=_board(game) if game else None,
        link=peer.link,
        opponent=peer.opponent if game else None,
        knocking=person(peer.home, knocking) if knocking else None,
        seat_is_free=bool(hosting and company == "network" and hosting.is_free(peer)),
        autoplay=bool(setup.own_level),
        rematch=tuple(sorted(peer.rematch_offers)),
        tally=tally(peer, peer.earlier.rematches),
        chat=peer.chat.remarks,
        trouble=peer.trouble,
        venue=peer.venue,
        closable_from=_closable_from(peer, game) if game else None,
    )


def _closable_from(peer: "Peer", game: Game) -> float | None:
    """An opponent is away if the link is down, or if they have long left a move unmade."""
    if game.stage >= Stage.DECIDED:
        return None
    if peer.link is not LinkState.CONNECTED:
        return 0
    return None if game.owed else peer.last_move_at + peer.timeouts.stalled


def person(home: Home, player: Player) -> Person:
    return Person(player.name, player.key, fingerprint(player.key), home.recognise(player))


def tally(peer: "Peer", rematches: int) -> Tally:
    """The score of the run, with the present game once it is decided."""
    so_far = replace(peer.earlier, rematches=rematches)
    if peer.game and peer.game.stage >= Stage.DECIDED:
        verdict = verdict_of(peer.game.referee)
        if scorer := verdict.winner or ("ties" if verdict.played_clean else None):
            return replace(so_far, **{scorer: getattr(so_far, scorer) + 1})
    return so_far


def _phase(peer: "Peer") -> Phase:
    game, seating = peer.game, peer.seating
    if peer.closed_by_player:
        return Phase.CLOSED
    if game and game.owed is Commit:  # Even with the seat free: the word can wait for a guest.
        return Phase.MY_WORD
    if isinstance(seating, Hosting):
        if seating.is_free(peer):
            return Phase.LOBBY
    elif not game and not seating.accepted:
        return Phase.ASKING if peer.link is LinkState.SEATING else Phase.CALLING
    if game and game.caught_up:
        return _phase_of_play(game, game.seat in peer.rematch_offers)
    return Phase.STARTING if peer.link.up or not game else Phase.RESUMING


def _phase_of_play(game: Game, offered_rematch: bool) -> Phase:
    referee, theirs = game.referee, game.referee.owed(game.their_seat)
    if game.stage >= Stage.DECIDED:
        return Phase.REMATCH if offered_rematch else Phase.OVER
    if game.stage is Stage.STOPPED:
        return Phase.MY_REVEAL if game.owed is Reveal else Phase.THEIR_REVEAL
    if not referee.first:
        return Phase.THEIR_WORD if theirs is Commit else Phase.COIN
    if game.owed is Guess:
        return Phase.LAST_GUESS if referee.side(game.seat).found else Phase.MY_GUESS
    if game.owed is Answer:
        return Phase.MY_ANSWER
    return Phase.THEIR_ANSWER if theirs is Answer else Phase.THEIR_GUESS


def _board(game: Game) -> Board:
    referee = game.referee
    mine, theirs = referee.side(game.seat), referee.side(game.their_seat)
    return Board(
        id=referee.id,
        stage=game.stage,
        columns={seat: column(referee, seat) for seat in SEATS},
        sheet=game.saved.private.sheet,
        assist=assist(referee.deduce(game.their_seat).candidates) if referee.rules.assist else None,
        first=referee.first,
        secret=game.secret.word if game.secret else None,
        carried_over=game.carried_over,
        verdict=verdict_of(referee) if game.stage >= Stage.STOPPED else None,
        coin_seen=theirs.stop == "called-off" and mine.coin is not None,
        if_closed=closed_result(referee, game.seat)[0],
        log=str(game.saved.log),
    )


def column(referee: Referee, seat: Seat) -> Column:
    side, salt = referee.side(seat), None
    if side.secret:
        entries = (judged.signed.entry for judged in referee.chains[seat])
        salt = next(entry.salt for entry in entries if isinstance(entry, Reveal))
    turns, commitment = tuple(guesses_of(referee, seat)), side.commit.word if side.commit else None
    return Column(referee.players[seat].name, turns, commitment, side.secret, salt)
