import errno
import shutil
from collections import Counter

import pytest

from jotto_p2p.errors import JottoError, Refused
from jotto_p2p.peer.events import Want
from jotto_p2p.storage.files import SaveError
from jotto_p2p.storage.saved import resumable
from tests.support.simulation import simulate


@pytest.mark.parametrize("batch", range(10))
def test_simulated_faults_lose_and_double_no_move(tmp_path, batch):
    seeds = range(30 * batch, 30 * batch + 30)
    counts = sum((simulate(tmp_path / str(seed), seed) for seed in seeds), Counter())
    assert (
        counts["crashes inside a step"]
        and counts["kills between steps"]
        and counts["links dropped"]
    )


def test_a_restart_brings_back_the_secret_marks_and_notes(table):
    game = table().begin().play("horse")
    game.type("host", "-ho +e", "IE=1")
    game.restart("host")
    restored = game.host.game
    assert restored.secret == "spell" and restored.sheet.notes == ("IE=1",)
    assert restored.sheet.marks == {"h": "crossed", "o": "crossed", "e": "circled"}


def test_a_move_made_while_the_link_is_down_arrives_later(table):
    game = table().begin()
    game.cut()
    game.type("host", "horse")
    assert game.connect().settle().guest.want is Want.GUESS


def test_an_old_backup_catches_up_before_it_signs(table, tmp_path):
    game = table().begin()
    shutil.copytree(game.folders["host"], tmp_path / "backup")
    game.play("horse", "llama")
    game.folders["host"] = tmp_path / "backup"
    game.restart("host")
    for line in ("parse", "/resign"):
        with pytest.raises(Refused, match="link"):
            game.type("host", line)
    verdict = game.connect().settle().play("parse", "spell").verdict()
    assert [turn.guess for turn in verdict.turns] == ["horse", "llama", "parse", "spell"]


def test_a_backup_from_before_the_secret_stops_rather_than_forfeits(table, tmp_path):
    game = table().connect().settle()
    shutil.copytree(game.folders["host"], tmp_path / "backup")
    game.type("host", "spell"), game.type("guest", "pears")
    game.folders["host"] = tmp_path / "backup"
    game.restart("host")
    with pytest.raises(JottoError, match="secret doesn't match"):
        game.connect().settle()


def test_a_full_disk_sends_nothing_and_leaves_the_game_resumable(table, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    game = table().begin()
    sent, log = len(game.sent), game.host.game.saved.log.read_bytes()
    with monkeypatch.context() as patch, pytest.raises(SaveError, match="No space left"):
        patch.setattr("os.fsync", full)
        game.type("host", "horse")
    with pytest.raises(SaveError):
        game.type("host", "moist")
    assert (len(game.sent), game.host.game.saved.log.read_bytes()) == (sent, log)
    game.restart("host")
    assert game.connect().settle().play("parse", "spell").verdict().kind == "clean"


def test_a_finished_game_stays_open_until_the_opponent_has_all_of_it(table):
    game = table().begin().play("horse")
    game.restart("guest")
    game.connect().settle().guest.game.guess("spell")
    game.deliver("host"), game.deliver("guest"), game.deliver("guest")
    assert game.guest.game.finished and not game.host.game.finished
    game.guest.close()
    game.restart("guest")
    assert game.connect().settle().verdict().kind == "clean"
    assert not resumable(game.home("guest")) and not resumable(game.home("host"))
