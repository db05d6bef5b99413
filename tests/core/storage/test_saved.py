import errno
import os
import shutil
import stat

import pytest

from jotto_p2p.core.errors import JottoError
from jotto_p2p.core.game.sheet import Sheet
from jotto_p2p.core.log.audit import audit
from jotto_p2p.core.log.referee import Player
from jotto_p2p.core.storage.files import SaveError
from jotto_p2p.core.storage.home import Home
from jotto_p2p.core.storage.private import Private, Secret, Setup
from jotto_p2p.core.storage.saved import SavedGame, reopen, resumable
from jotto_p2p.history.games import past_games
from protocol.scribe import Scribe
from tests.support.platforms import posix_files

SECRET = Secret("spell", "0" * 64, "1" * 64)


class Held:
    """A host's game in mid-play."""

    def __init__(self, folder):
        self.folder, self.warnings, self.scribe = folder, [], Scribe().started()
        home = self.home()
        home.prepare()
        self.public = home.key.public
        self.saved = SavedGame.create(
            home, audit({"": self.scribe.data}).referee, Private(1, "host", Setup())
        )
        self.saved.update(secret=SECRET)
        self.log, self.key = self.saved.log, folder / "identity.key"
        self.private, self.lock = (home.open / f"{self.log.stem}.{e}" for e in ("json", "lock"))

    def home(self):
        return Home(self.folder, self.warnings.append)

    def move(self):
        self.scribe.guess("host", "horse")
        self.saved.append(self.scribe.lines[-1])
        self.saved.restore_if_changed()

    def set_aside(self):
        return sorted(self.folder.rglob("*set-aside*"))

    def check_resumes(self):
        self.saved.release()
        assert self.log.read_bytes() == self.scribe.data
        self.saved = reopen(home := self.home(), None)
        assert (self.saved.private.secret, home.key.public) == (SECRET, self.public)


@pytest.fixture
def held(home):
    game = Held(home)
    yield game
    game.saved.release()


@pytest.fixture
def left(held):
    held.saved.close()
    return held


def swap_for_a_copy(path):
    path.rename(old := path.with_name("old"))
    (shutil.copytree if old.is_dir() else shutil.copy)(old, path)
    (shutil.rmtree if old.is_dir() else os.unlink)(old)


def edit_in_place(path):
    path.write_bytes(b"#" + path.read_bytes()[1:])
    os.utime(path, (0, 0))  # An edit so soon after the last write might get the same time.


HARMLESS = {
    "delete": os.unlink,
    "copy": swap_for_a_copy,
    "cut": lambda path: path.write_bytes(path.read_bytes()[:-9]),
    "crlf": lambda path: path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n") + b"\r\n"),
}
FOREIGN = {
    "edit": edit_in_place,
    "append": lambda path: path.write_bytes(path.read_bytes() + b"host"),
    "other": lambda path: path.write_bytes(Scribe(1).started().data),
}
ACTS = {
    "move": Held.move,
    "update": lambda game: game.saved.update(setup=Setup(port=1)),
    "restore": lambda game: game.saved.restore(),
    "close": lambda game: game.saved.close(),
}
each_act = pytest.mark.parametrize("act", ACTS)


@each_act
@pytest.mark.parametrize("file", ["log", "private"])
@pytest.mark.parametrize("harm", HARMLESS | FOREIGN)
def test_a_changed_file_is_put_back_and_what_was_new_in_it_is_set_aside(held, act, file, harm):
    (HARMLESS | FOREIGN)[harm](path := getattr(held, file))
    theirs = [path.read_bytes()] if harm in FOREIGN else []
    ACTS[act](held)
    held.check_resumes()
    assert [aside.read_bytes() for aside in held.set_aside()] == theirs
    assert all(aside.parent == path.parent for aside in held.set_aside())
    assert len(past_games(held.home())) == 1 and len(held.warnings) == len(theirs)
    assert all(str(aside) in held.warnings[0] for aside in held.set_aside())


def test_an_edit_that_keeps_the_logs_size_and_time_is_noticed_and_none_is_lost(held):
    for mark, act in ((b"1", "restore"), (b"2", "move")):
        before = held.log.stat()
        held.log.write_bytes(mark + held.log.read_bytes()[1:])
        os.utime(held.log, ns=(before.st_atime_ns, before.st_mtime_ns))
        ACTS[act](held)
    held.check_resumes()
    assert [aside.read_bytes()[:1] for aside in held.set_aside()] == [b"1", b"2"]


@each_act
@pytest.mark.parametrize("part", ["", "games", "open"])
@pytest.mark.parametrize("harm", [shutil.rmtree, swap_for_a_copy])
@posix_files
def test_a_folder_is_put_back_with_its_lock(held, act, part, harm):
    harm(held.folder / part)
    ACTS[act](held)
    if act != "close":
        with pytest.raises(JottoError, match="game is open"):
            reopen(held.home(), None)
    held.check_resumes()
    assert not held.warnings and stat.S_IMODE((held.folder / part).stat().st_mode) == 0o700


@pytest.mark.parametrize("found", [None, b"junk", b"ab" * 32])
def test_the_key_is_put_back_and_nothing_in_its_place_is_lost(held, found):
    held.key.write_bytes(found) if found else held.key.unlink()
    held.saved.restore()
    held.check_resumes()
    assert not found or found in [path.read_bytes() for path in held.folder.glob("identity*")]


def test_a_new_game_can_begin_after_the_folder_was_deleted(home):
    (mine := Home(home, print)).prepare()
    shutil.rmtree(home)
    mine.remember(Player("Bea", "ab" * 32))
    SavedGame.create(
        mine, audit({"": Scribe().seated().data}).referee, Private(1, "host", Setup())
    ).release()
    assert resumable(mine) and Home(home, print).key.public == mine.key.public


@posix_files
def test_a_seat_that_another_process_took_meanwhile_is_left_to_it(held):
    held.lock.unlink()
    other = reopen(held.home(), None)
    other.append(b"theirs")
    for act in ACTS.values():
        with pytest.raises(JottoError, match="game is open"):
            act(held)
    assert held.log.read_bytes().endswith(b"theirs\n") and held.lock.exists()
    other.release()


def full(_):
    raise OSError(errno.ENOSPC, "No space left on device")


def test_a_move_that_cant_be_saved_leaves_no_trace(held, monkeypatch):
    before = held.log.read_bytes()
    with monkeypatch.context() as patch, pytest.raises(JottoError, match="can't save"):
        patch.setattr(os, "fsync", full)
        held.move()
    with pytest.raises(SaveError):
        held.move()
    assert held.log.read_bytes() == before


def test_closing_says_when_it_cant_save_and_still_lets_go(held, monkeypatch):
    held.log.write_bytes(cut := held.log.read_bytes()[:-9])
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        with pytest.raises(JottoError, match="can't save"):
            held.saved.close()
        held.saved.close()
    with pytest.raises(SaveError):
        held.move()
    assert held.log.read_bytes() == cut
    reopen(held.home(), None).close()


def test_a_move_is_synced_after_it_is_written(held, monkeypatch):
    sizes = []
    monkeypatch.setattr(os, "fsync", lambda descriptor: sizes.append(os.fstat(descriptor).st_size))
    held.move()
    assert sizes == [len(held.scribe.data)]


@posix_files
def test_a_game_that_was_closed_keeps_its_log_and_stays_closed(held):
    held.saved.mark_closed()
    shutil.rmtree(held.folder)
    held.saved.close()
    assert held.log.read_bytes() == held.scribe.data and not resumable(held.home())
    assert past_games(held.home())[0].closed
    assert not any(b"spell" in p.read_bytes() for p in held.folder.rglob("*") if p.is_file())


def test_a_game_that_cant_be_marked_closed_stays_open(held, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(SaveError):
        patch.setattr(os, "fsync", full)
        held.saved.mark_closed()
    held.saved.close()
    held.check_resumes()
    assert not past_games(held.home())[0].closed


def test_a_discarded_game_leaves_nothing(held):
    held.saved.discard()
    held.saved.close()
    assert not list(held.folder.rglob(f"{held.log.stem}*"))


@posix_files
def test_secrets_are_private_and_apart_from_the_logs(left):
    assert list(left.log.parent.iterdir()) == [left.log]
    files = [path for path in left.folder.rglob("*") if path.is_file()]
    assert [path for path in files if b"spell" in path.read_bytes()] == [left.private]
    assert {stat.S_IMODE(path.stat().st_mode) for path in (left.private, left.key)} == {0o600}


@pytest.mark.parametrize("tail", [b'{"entry":{"pre', b"\0" * 300, b"\xe6\x9d", b'{"entry":{}}\n'])
def test_a_torn_last_line_is_dropped(left, tail):
    left.log.write_bytes(left.scribe.data + tail)
    reopen(left.home(), None).release()
    assert left.log.read_bytes() == left.scribe.data


@pytest.mark.parametrize(
    "resave", [bytes.rstrip, lambda data: data.decode().replace("\n", "\r\n").encode("utf-16")]
)
def test_a_resaved_log_resumes_whole(left, resave):
    left.log.write_bytes(resave(left.log.read_bytes()))
    left.saved = reopen(left.home(), None)
    left.move()
    left.check_resumes()


def test_a_private_file_in_another_spelling_isnt_taken_for_a_change(left):
    left.private.write_bytes(b'{"version": 1, "seat": "host", "setup": {}}')
    reopen(left.home(), None).close()
    assert not left.warnings


@pytest.mark.parametrize("file", ["log", "private"])
@pytest.mark.parametrize("spoil", [lambda _: b"", lambda data: data[:20] + b"\xff" + data[21:]])
def test_a_damaged_game_is_named_and_left_alone(left, file, spoil):
    path = getattr(left, file)
    path.write_bytes(damaged := spoil(path.read_bytes()))
    with pytest.raises(JottoError, match="game is damaged") as error:
        reopen(left.home(), str(left.log))
    assert str(path) in str(error.value) and path.read_bytes() == damaged


def test_a_log_with_a_fork_is_not_played_on(left):
    fork = left.scribe.heads["host"]
    left.scribe.guess("host", "horse"), left.scribe.guess("host", "llama", prev=fork)
    left.log.write_bytes(left.scribe.data)
    with pytest.raises(JottoError, match="game is damaged"):
        reopen(left.home(), None)


def test_a_known_name_with_another_key_is_noticed(left):
    left.home().remember(Player("Bea", "ab" * 32))
    callers = Player("Bea", "ab" * 32), Player("BEA", "cd" * 32), Player("Cy", "cd" * 32)
    assert list(map(left.home().key_status, callers)) == ["known", "changed", "new"]


def test_a_game_is_found_by_id_or_by_path(left):
    for name in (left.scribe.id, left.scribe.id[:5].upper(), str(left.log), left.log.name):
        saved = reopen(left.home(), name)
        assert saved.log == left.log
        saved.close()
    with pytest.raises(JottoError, match="unfinished game called"):
        reopen(left.home(), "zz")


def test_a_damaged_key_is_named_and_kept_and_its_successor_lasts(tmp_path):
    warnings = []
    (tmp_path / "identity.key").write_bytes(b"")
    homes = [Home(tmp_path, warnings.append) for _ in range(2)]
    homes[0].prepare()
    assert homes[0].key.public == homes[1].key.public
    assert "identity.key" in warnings[0] and (tmp_path / "identity.key").read_bytes() == b""


def test_the_notes_of_a_finished_game_are_gone_for_good(held):
    held.saved.keep_sheet(Sheet(notes=("my word has two Ls",)))
    held.saved.delete_private_file()
    held.saved.close()
    assert not list(held.folder.rglob("*.sheet"))


def test_a_game_that_couldnt_be_created_holds_no_lock(tmp_path, monkeypatch):
    home, referee = Home(tmp_path, print), audit({"": Scribe().started().data}).referee
    home.prepare()

    def disk_is_full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch, pytest.raises(SaveError) as failure:
        patch.setattr(os, "fsync", disk_is_full)
        SavedGame.create(home, referee, Private(1, "host", Setup()))
    SavedGame.create(home, referee, Private(1, "host", Setup())).close()
    assert "space" in str(failure.value)  # Its traceback has kept the first game alive until now.
