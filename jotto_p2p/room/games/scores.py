"""Who has met whom in a room, and how their games came out. All of it follows from the logs."""

from collections import Counter

from jotto_p2p.core.storage.files import make_folder
from jotto_p2p.room.games.pairing import Meetings
from jotto_p2p.room.members import Members
from jotto_p2p.room.scoring.points import Entrant, GameResult, Standing, standings
from jotto_p2p.room.scoring.pooled_logs import audit_pool
from jotto_p2p.room.storage.folder import RoomFolder
from jotto_p2p.room.storage.record import RoomRecord


class Scores:
    """The scores of games between people. Games against the computer give no points."""

    def __init__(self, folder: RoomFolder, record: RoomRecord, members: Members) -> None:
        make_folder(folder.logs)
        pool = audit_pool([folder.logs], record.unopened)
        for warning in pool.invalid:
            folder.warn(warning)
        self.met: Meetings = Counter(
            frozenset(members.by_key[key].key for key in keys if key in members.by_key)
            for keys in pool.meetings
        )
        self._record = record
        self._results = pool.results
        self._entrants: list[Entrant] | None = None  # Those in `_standings`. None if it is stale.
        self._standings: tuple[Standing, ...] = ()

    @property
    def standings(self) -> tuple[Standing, ...]:
        entrants = self._record.entrants
        if entrants != self._entrants:
            self._entrants = entrants
            self._standings = tuple(standings(self._results.values(), entrants))
        return self._standings

    @property
    def by_unopened_words(self) -> list[GameResult]:
        return [result for result in self._results.values() if result.by_unopened_word]

    def has_result(self, game: str) -> bool:
        return game in self._results

    def set_result(self, game: str, result: GameResult | None) -> None:
        if result == self._results.get(game):
            return
        self._entrants = None
        if result:
            self._results[game] = result
        else:
            del self._results[game]
