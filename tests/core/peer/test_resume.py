import errno
import shutil
from collections import Counter
from pathlib import Path

import pytest

from jotto_p2p.core.control import actions
from jotto_p2p.core.control.parts import Stage
from jotto_p2p.core.control.views import Phase
from jotto_p2p.core.errors import JottoError, Refused
from jotto_p2p.core.storage.files import SaveError
from jotto_p2p.core.storage.saved import resumable
from tests.support.platforms import posix_files
from tests.support.simulation import simulate


def test_a_winner_may_leave_before_a_cheats_last_entries(tmp_path):
    """This schedule comes to that about every other time, by the coin."""
    assert all(simulate(tmp_path / str(run), 4500)["games"] for run in range(8))


@pytest.mark.parametrize("batch", range(8))
def test_simulated_faults_lose_and_double_no_move(tmp_path, batch):
    seeds = range(20 * batch, 20 * batch + 20)
    counts = sum((simulate(tmp_path / str(seed), seed) for seed in seeds), Counter())
    faults = "crashes inside a step", "kills between steps", "links dropped", "files disturbed"
    assert all(counts[fault] for fault in faults)


def test_a_restart_brings_back_the_secret_marks_and_notes(table):
    game = table().begin().play("horse")
    game.type("host", "-ho +e", "IE=1")
    game.restart("host")
    restored = game.host.view
    assert restored.secret == "spell" and restored.sheet.notes == ("IE=1",)
    assert restored.sheet.marks == {"h": "crossed", "o": "crossed", "e": "circled"}


def test_a_move_made_while_the_link_is_down_arrives_later(table):
    game = table().begin()
    game.cut()
    game.type("host", "horse")
    assert game.connect().settle().guest.view.phase is Phase.MY_GUESS


def test_an_old_backup_catches_up_before_it_signs(table, tmp_path):
    game = table().begin()
    shutil.copytree(game.folders["host"], tmp_path / "backup")
    game.play("horse", "llama")
    game.folders["host"] = tmp_path / "backup"
    game.restart("host")
    for line in ("parse", "/resign"):
        with pytest.raises(Refused, match="can't move until"):
            game.type("host", line)
    verdict = game.connect().settle().play("parse", "spell").verdict()
    assert [turn.guess for turn in verdict.turns] == ["horse", "llama", "parse", "spell"]


def test_a_backup_from_before_the_secret_stops_rather_than_forfeits(table, tmp_path):
    game = table().connect().settle()
    shutil.copytree(game.folders["host"], tmp_path / "backup")
    game.type("host", "spell"), game.type("guest", "pears")
    game.folders["host"] = tmp_path / "backup"
    game.restart("host")
    with pytest.raises(JottoError, match="saved secret doesn't"):
        game.connect().settle()


def test_a_full_disk_sends_nothing_and_leaves_the_game_resumable(table, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    game = table().begin()
    sent, log = len(game.sent), Path(game.host.view.log).read_bytes()
    with monkeypatch.context() as patch, pytest.raises(JottoError, match="can't save"):
        patch.setattr("os.fsync", full)
        game.type("host", "horse")
    with pytest.raises(SaveError):
        game.type("host", "moist")
    assert (len(game.sent), Path(game.host.view.log).read_bytes()) == (sent, log)
    game.restart("host")
    assert game.connect().settle().play("parse", "spell").verdict().kind == "clean"


def test_a_finished_game_stays_open_until_the_opponent_has_all_of_it(table):
    game = table().begin().play("horse")
    game.restart("guest")
    game.connect().settle().guest.act(actions.Guess("spell"))
    game.deliver("host"), game.deliver("guest"), game.deliver("guest")
    assert (game.guest.view.stage, game.host.view.stage) == (Stage.COMPLETE, Stage.STOPPED)
    game.guest.series.save_and_release()
    game.restart("guest")
    assert game.connect().settle().verdict().kind == "clean"
    assert not resumable(game.home("guest")) and not resumable(game.home("host"))


@pytest.mark.parametrize("moment", ["the next move", "the link's loss", "leaving"])
@posix_files
def test_a_data_folder_that_is_deleted_comes_back_whole(table, moment):
    game = table().begin().play("horse", "llama")
    shutil.rmtree(game.folders["host"])
    {
        "the next move": lambda: game.play("moist"),
        "the link's loss": game.cut,
        "leaving": game.host.series.save_and_release,
    }[moment]()
    game.kill("host"), game.cut("guest"), game.start("host")
    game.connect().settle().type("guest", "/resign")
    assert game.verdict().kind == "clean" and len(game.verdict().turns) >= 2
