"""Join a game, and always guess a word that fits: python bot.py ADDRESS"""

import asyncio
import sys

import jotto_p2p as jotto


class Bot:
    def choose_secret(self, game: jotto.Game) -> str:
        return game.candidates[-1]

    def guess(self, game: jotto.Game) -> str:
        return max(game.candidates, key=lambda word: len(set(word)))


report = asyncio.run(jotto.join(sys.argv[1], Bot(), name="Bot"))
print(report.verdict, report.winner)
