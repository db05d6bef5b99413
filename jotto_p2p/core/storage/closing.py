"""Closing a game for good."""

from contextlib import closing, suppress

from jotto_p2p.core.errors import JottoError
from jotto_p2p.core.storage.home import Home
from jotto_p2p.core.storage.saved import SavedGame, reopen, resumable


def close_game(home: Home, held: list[SavedGame]) -> None:
    """Close every seat of one game that this machine has. `held` are those that are open already.

    Each seat records its own result and deletes its word. The logs stay as they are.
    """
    for saved in held:
        saved.mark_closed()
    game = held[0].referee.id
    for each_home in (home, *home.local_players()):
        for log in resumable(each_home, game):
            # A seat that is damaged, or in use in another terminal, is left to its own player.
            with suppress(JottoError), closing(reopen(each_home, str(log))) as saved:
                saved.mark_closed()
