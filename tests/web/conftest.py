import pytest

from passado.match.match import Match
from tests.server.harness import running


@pytest.fixture(scope="module")
def public(tmp_path_factory):
    """A table on plain HTTP, under a name and a path prefix, where anyone may start a duel."""
    with running(tmp_path_factory.mktemp("public"), anyone=True) as server:
        server.network.public_url = f"http://table.test:{server.network.port}/club/"
        yield server.network.public_url


@pytest.fixture(params=["server", "site"])
def anywhere(request):
    """The address of an installed table, and then of the static site, where each new device starts Python."""
    return (
        request.getfixturevalue("public")
        if request.param == "server"
        else request.getfixturevalue("site").url
    )


@pytest.fixture(autouse=True)
def brisk_bots(monkeypatch):
    monkeypatch.setattr(Match, "bot_pause", 0)
