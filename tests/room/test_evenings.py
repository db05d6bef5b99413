import pytest

from tests.room.support.evenings import simulate


@pytest.mark.parametrize("seed", range(5))
def test_an_evening_keeps_every_promise(tmp_path, seed):
    assert simulate(tmp_path, seed)["sleeps"]
