import pytest

from passado.server import bots
from tests.server.harness import running


@pytest.fixture(scope="module")
def public(tmp_path_factory):
    """A table on plain HTTP, under a name and a path prefix."""
    with running(tmp_path_factory.mktemp("public")) as server:
        server.network.public_url = f"http://table.test:{server.network.port}/club/"
        yield server.network.public_url


@pytest.fixture(autouse=True)
def brisk_bots(monkeypatch):
    monkeypatch.setattr(bots, "BOT_PAUSE_SECONDS", 0)
