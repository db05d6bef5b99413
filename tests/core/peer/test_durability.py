"""What must be on the disk before anything is sent."""

import os
import stat

import pytest

from jotto_p2p.core.log.entries import is_entry, parse
from tests.support.platforms import posix_files


@pytest.fixture
def synced(monkeypatch):
    """What a power cut would leave: each file's size, and each folder's files, as last synced."""
    kept = {}

    def sync(descriptor):
        status = os.fstat(descriptor)
        if stat.S_ISDIR(status.st_mode):
            kept[status.st_ino] = {entry.inode() for entry in os.scandir(descriptor)}
        else:
            kept[status.st_ino] = status.st_size

    def survives(path):
        file, folder = path.stat(), path.parent.stat()
        return kept.get(file.st_ino) == file.st_size and file.st_ino in kept.get(folder.st_ino, ())

    monkeypatch.setattr("os.fsync", sync)
    return survives


@posix_files
def test_a_secret_and_each_move_would_survive_a_power_cut_once_sent(synced, table):
    game, checked = table(), []

    def check(line):
        if is_entry(line) and (seat := getattr(parse(line).entry, "seat", None)):
            (log,), (private,) = game.home(seat).logs(), game.folders[seat].glob("open/*.json")
            assert line in log.read_bytes() and b'"word":"' in private.read_bytes()
            assert synced(log) and synced(private)
            checked.append(line)

    game.on_send = check
    game.connect().settle()
    game.type("host", "spell"), game.type("guest", "pears")
    game.play("horse", "llama")
    assert len(checked) == 8
