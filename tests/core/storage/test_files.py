import errno
import os
import sys
from itertools import count
from pathlib import Path
from types import SimpleNamespace

import pytest

from jotto_p2p.core.errors import JottoError
from jotto_p2p.core.storage import files
from jotto_p2p.core.storage.files import append_to, read_up_to, remove, replace_file
from jotto_p2p.core.storage.home import Home


@pytest.fixture
def path(tmp_path):
    (tmp_path / "file").write_bytes(b"old")
    return tmp_path / "file"


@pytest.fixture
def windows(monkeypatch):
    """With a clock that gains a tenth of a second at each look."""
    monkeypatch.setattr(sys, "platform", "win32")
    clock = SimpleNamespace(monotonic=count(step=0.1).__next__, sleep=lambda _: None)
    monkeypatch.setattr(files, "time", clock)


def deny(monkeypatch, owner, name, times):
    real, calls = getattr(owner, name), count()

    def denied(*arguments, **options):
        if next(calls) < times:
            raise PermissionError(errno.EACCES, "Access is denied")
        return real(*arguments, **options)

    monkeypatch.setattr(owner, name, denied)


@pytest.mark.parametrize(
    ("owner", "call", "act", "left"),
    [
        (Path, "replace", lambda path: replace_file(path, b"new"), [b"new"]),
        (os, "open", lambda path: append_to(path, b"old", b"er"), [b"older"]),
        (Path, "open", lambda path: read_up_to(path, 9), [b"old"]),
        (Path, "unlink", remove, []),
    ],
)
def test_on_windows_a_file_held_open_is_waited_for(
    path, windows, monkeypatch, owner, call, act, left
):
    deny(monkeypatch, owner, call, times=5)
    act(path)
    assert [each.read_bytes() for each in path.parent.iterdir()] == left


def test_a_file_that_stays_held_is_an_error_and_is_left_as_it_was(path, windows, monkeypatch):
    deny(monkeypatch, Path, "replace", times=10**6)
    with pytest.raises(JottoError, match="can't save"):
        replace_file(path, b"new")
    assert [each.read_bytes() for each in path.parent.iterdir()] == [b"old"]


def test_a_folder_that_cant_be_written_is_an_error_at_the_first_try(tmp_path, windows, monkeypatch):
    deny(monkeypatch, os, "open", times=1)
    with pytest.raises(JottoError, match="can't save"):
        Home(tmp_path, print).prepare()


@pytest.mark.parametrize(("able", "calls"), [(True, [51]), (False, [51, "fsync"])])
def test_macos_is_asked_to_flush_the_drive_where_it_can(path, monkeypatch, able, calls):
    made = []

    def control(_, command):
        made.append(command)
        if not able:
            raise OSError(errno.ENOTSUP, "not supported")

    fcntl = pytest.importorskip("fcntl")
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr(fcntl, "fcntl", control)
    monkeypatch.setattr(os, "fsync", lambda _: made.append("fsync"))
    append_to(path, b"old", b"er")
    replace_file(path, b"new")
    assert made == calls * 3  # The line, the new file and its folder.


def test_a_line_is_written_whole_and_then_synced_and_so_is_a_draft(path, monkeypatch):
    sizes, write = [], os.write
    monkeypatch.setattr(os, "write", lambda descriptor, data: write(descriptor, data[:1]))
    monkeypatch.setattr(os, "fsync", lambda descriptor: sizes.append(os.fstat(descriptor).st_size))
    append_to(path, b"old", b"est")
    replace_file(path, b"newer")
    assert sizes[:2] == [len("oldest"), len("newer")]


@pytest.mark.parametrize("limit", [0, 5, 2**16 - 1, 2**16, 2**16 + 1, 2**17])
@pytest.mark.parametrize("over", [0, 1, 9])
def test_reading_stops_one_byte_past_the_limit(path, limit, over):
    path.write_bytes(data := os.urandom(limit + over))
    assert read_up_to(path, limit) == data[: limit + 1]
