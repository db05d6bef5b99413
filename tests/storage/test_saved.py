import stat

import pytest

from jotto_p2p.errors import JottoError
from jotto_p2p.storage.home import Home
from jotto_p2p.storage.saved import reopen


@pytest.fixture
def left(table):
    """A game in mid-play whose host has been killed."""
    game = table().begin().play("horse")
    game.log = game.host.game.saved.log
    game.kill("host")
    return game


def test_secrets_are_private_and_apart_from_the_logs(left):
    folder = left.folders["host"]
    assert list((folder / "games").iterdir()) == [left.log]
    secret = [
        path for path in folder.rglob("*") if path.is_file() and b"spell" in path.read_bytes()
    ]
    assert [path.parent.name for path in secret] == ["open"]
    assert {stat.S_IMODE(path.stat().st_mode) for path in (*secret, folder / "identity.key")} == {
        0o600
    }


@pytest.mark.parametrize("tail", [b'{"entry":{"pre', b"\0" * 300, b"\xe6\x9d", b'{"entry":{}}\n'])
def test_a_torn_last_line_is_dropped(left, tail):
    whole = left.log.read_bytes()
    left.log.write_bytes(whole + tail)
    left.start("host")
    assert left.log.read_bytes() == whole


@pytest.mark.parametrize(
    "resave", [bytes.rstrip, lambda data: data.decode().replace("\n", "\r\n").encode("utf-16")]
)
def test_a_resaved_log_resumes_whole(left, resave):
    left.log.write_bytes(resave(left.log.read_bytes()))
    left.start("host")
    left.cut()
    assert left.connect().settle().play("spell").verdict().winner == "guest"


@pytest.mark.parametrize("folder", ["games", "open"])
@pytest.mark.parametrize("spoil", [lambda _: b"", lambda data: data[:20] + b"\xff" + data[21:]])
def test_a_damaged_game_is_named_and_left_alone(left, folder, spoil):
    (path,) = (left.folders["host"] / folder).glob("*.json*")
    path.write_bytes(damaged := spoil(path.read_bytes()))
    with pytest.raises(JottoError, match="damaged"):
        left.start("host")
    assert str(path) in left.warnings[0] and path.read_bytes() == damaged


def test_one_process_at_a_time_holds_a_seat(left):
    left.start("host")
    with pytest.raises(JottoError, match="open in another jotto"):
        reopen(left.home("host"), None)


def test_a_game_is_found_by_id_or_by_path(left):
    for name in (left.guest.game_id, left.guest.game_id[:5].upper(), str(left.log), left.log.name):
        saved = reopen(left.home("host"), name)
        assert saved.log == left.log
        saved.close()
    with pytest.raises(JottoError, match="no unfinished game called zz"):
        reopen(left.home("host"), "zz")


def test_a_damaged_key_is_named_and_kept_and_its_successor_lasts(tmp_path):
    warnings = []
    (tmp_path / "identity.key").write_bytes(b"")
    homes = [Home(tmp_path, warnings.append) for _ in range(2)]
    homes[0].prepare()
    assert homes[0].key.public == homes[1].key.public
    assert "identity.key" in warnings[0] and (tmp_path / "identity.key").read_bytes() == b""
