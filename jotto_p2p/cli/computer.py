"""Seating the computer at a peer."""

from jotto_p2p.computer.player import play_series
from jotto_p2p.core.game.rules import Level
from jotto_p2p.core.peer.peer import Peer
from jotto_p2p.history.games import past_games


async def computer_plays(peer: Peer, level: Level) -> None:

    def earlier_words(key: str) -> list[str]:
        games = past_games(peer.home)
        return [game.their_word for game in games if game.their_word and game.opponent.key == key]

    await play_series(peer, level, earlier_words)
