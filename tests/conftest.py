import sys

import pytest
from hypothesis import HealthCheck, settings

from tests.support.lan import made_lan
from tests.support.processes import LOOPBACK, Player
from tests.support.table import Table
from tests.support.terminal import Terminal

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real data folder, or takes on the settings of whoever runs it."""
    monkeypatch.setenv("JOTTO_HOME", str(tmp_path / "home"))
    for name in ("JOTTO_PLAIN", "JOTTO_DEBUG", "NO_COLOR"):
        monkeypatch.delenv(name, raising=False)
    return tmp_path / "home"


def _skip_on_windows():
    if sys.platform == "win32":
        pytest.skip("it needs POSIX signals, limits or terminals")


def _factory(kind, folder):
    made = []

    def make(*arguments, **options):
        made.append(kind(folder, *arguments, **options))
        return made[-1]

    yield make
    for each in made:
        each.close()


@pytest.fixture
def table(tmp_path):
    yield from _factory(Table, tmp_path)


@pytest.fixture
def player(tmp_path):
    _skip_on_windows()
    yield from _factory(Player, tmp_path)


@pytest.fixture
def terminal(tmp_path):
    _skip_on_windows()
    yield from _factory(Terminal, tmp_path)


@pytest.fixture
def lan():
    yield from made_lan()


@pytest.fixture
def pair(player):
    """A host and a guest, each a real process."""

    def start(*rules, host=None, guest=None, names=("ana", "bea"), **options):
        hosting = player(names[0], "host", *LOOPBACK, "--open", *rules, typed=host, **options)
        return hosting, player(names[1], "join", hosting.address(), typed=guest, **options)

    return start
