"""Auditing many logs at once, such as a room's or those that a club has pooled."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from jotto_p2p.core import limits
from jotto_p2p.core.log.audit import Audit, InvalidLine, audit, game_id_in
from jotto_p2p.core.storage.files import names_in, read_up_to
from jotto_p2p.room.scoring.points import GameResult, result_in_a_room, result_of

_MAY_BE_A_LOG = ".txt", ".json"  # A browser saves its copy as text.


class Pool(Struct):
    results: dict[str, GameResult] = {}  # By the game's id.
    meetings: list[list[str]] = []  # The keys in each game, whether or not it has a result.
    sealed: dict[str, list[str]] = {}  # For each game with no result, the keys that owe a word.
    has_a_log: bool = False
    left_out: list[str] = []  # A sentence for each log that doesn't count.
    invalid: list[str] = []  # Those of the sentences that are about an invalid log.


def audit_pool(paths: Iterable[Path], unopened: Collection[str] | None = None) -> Pool:
    """Each path is a log, or a folder of them. Copies of one game are judged together.

    Only a room gives `unopened`, the games in which it has stopped waiting for a word. Its own
    rules then apply.
    """
    pool = Pool()
    for copies in _copies_by_game(paths):
        pool.has_a_log = True
        found = _audit_the_valid({str(path): _read(path) for path in copies}, pool)
        if not found:
            continue
        referee = found.referee
        pool.meetings.append([player.key for player in referee.players.values()])
        if unopened is None:
            result = result_of(referee, found.verdict)
        else:
            result = result_in_a_room(referee, found.verdict, referee.id in unopened)
        if not result:
            owing = [seat for seat, owed in found.verdict.owed.items() if owed == "reveal"]
            pool.sealed[referee.id] = [referee.players[seat].key for seat in owing]
            pool.left_out.append(f"{copies[0]} is left out, since its game has no result")
        elif result.is_against_oneself:
            pool.left_out.append(f"{copies[0]} is left out, since one key played both seats")
        else:
            pool.results[referee.id] = result
    return pool


def _copies_by_game(paths: Iterable[Path]) -> list[list[Path]]:
    copies: defaultdict[object, list[Path]] = defaultdict(list)
    for path in paths:
        if not path.is_dir():
            copies[game_id_in(_read(path)) or path].append(path)
            continue
        for file in names_in(path):
            suffix = file.suffix.lower()
            # A Mac leaves hidden files beside those that it copies to a memory stick.
            if suffix in (".jsonl", *_MAY_BE_A_LOG) and file.is_file() and file.name[0] != ".":
                game = game_id_in(_read(file))
                if game or suffix == ".jsonl":
                    copies[game or file].append(file)
    return list(copies.values())


def _audit_the_valid(copies: dict[str, bytes], pool: Pool) -> Audit | None:
    """A copy that is invalid by itself is left out, so that handing one in voids no result."""
    with suppress(InvalidLine):
        return audit(copies)
    valid = {}
    for file, data in copies.items():
        try:
            audit({file: data})
        except InvalidLine as invalid:
            line = invalid.where.line
            pool.left_out.append(
                f"{file} is left out, since it is invalid at line {line}: {invalid}"
            )
            pool.invalid.append(pool.left_out[-1])
        else:
            valid[file] = data
    return audit(valid) if valid else None


def _read(path: Path) -> bytes:
    return read_up_to(path, limits.LOG_BYTES)
