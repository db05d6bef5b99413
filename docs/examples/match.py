"""Two bots play each other 100 times: python match.py [PORT]"""

import asyncio
import random
import sys
import tempfile
from collections import Counter

import jotto_p2p as jotto


class AnyThatFits:
    def choose_secret(self, game: jotto.Game) -> str:
        return random.choice(game.candidates)

    def guess(self, game: jotto.Game) -> str:
        return random.choice(game.candidates)


class FirstThatFits(AnyThatFits):
    def guess(self, game: jotto.Game) -> str:
        return game.candidates[0]


async def main(port: int, folder: str) -> None:
    wins: Counter[str | None] = Counter()
    for _ in range(100):
        report, _ = await asyncio.gather(
            jotto.host(AnyThatFits(), bind="127.0.0.1", port=port, folder=folder),
            jotto.join(f"127.0.0.1:{port}", FirstThatFits(), folder=folder),
        )
        wins[report.winner] += 1
    print(f"Any {wins['host']}, First {wins['guest']}, tied {wins[None]}")


with tempfile.TemporaryDirectory() as folder:  # So that these games stay out of your history.
    asyncio.run(main(int(sys.argv[1]) if sys.argv[1:] else 30770, folder))
