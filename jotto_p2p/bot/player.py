"""The computer in a seat. It uses a peer as any front end does, so it can't see the other word."""

import asyncio
from random import SystemRandom

from jotto_p2p.bot.levels import Strategy
from jotto_p2p.game.rules import OTHER, Level
from jotto_p2p.game.scoring import score
from jotto_p2p.log.verdict import guesses_of
from jotto_p2p.peer.base import Peer
from jotto_p2p.peer.events import Presence, Want
from jotto_p2p.peer.game import Game


async def play(peer: Peer, level: Level) -> None:
    """Make every move that the peer wants, and take up every rematch, until cancelled."""
    while True:
        await peer.until(lambda: peer.game)
        assert peer.game
        await _play_one(peer, peer.game, level)


async def _play_one(peer: Peer, game: Game, level: Level) -> None:
    # Thinking goes to a thread, so that the screen and the heartbeat carry on. The game may move
    # on meanwhile, by a resignation for one, and then the thought is dropped.
    rules, words = game.rules, game.referee.words
    strategy = await asyncio.to_thread(Strategy, level, rules, words, SystemRandom())
    while peer.game is game:
        if game.want is Want.SECRET:
            secret = await asyncio.to_thread(strategy.secret)
            if peer.game is game and game.want is Want.SECRET:
                game.choose(secret)
        elif game.want is Want.GUESS:
            answers = [(t.guess, t.said) for t in guesses_of(game.referee, game.seat) if t.said]
            guess = await asyncio.to_thread(strategy.guess, answers)
            if game.want is Want.GUESS:
                game.guess(guess)
        elif game.want is Want.ANSWER and game.secret:
            game.answer(score(game.their_guess, game.secret, rules.placement))
        elif peer.rematch_offers == {OTHER[peer.seat]} and peer.presence is Presence.CONNECTED:
            peer.offer_rematch()
        else:
            await peer.changed()
