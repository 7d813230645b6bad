"""A table that is open to others, for tests that need its host's key as well."""

from tests.web.forms import holding


def share(server, monkeypatch) -> str:
    """Its address on plain HTTP, under a name and a path prefix, for as long as the test runs."""
    monkeypatch.setattr(server.network, "public_url", f"http://table.test:{server.network.port}/club/")
    return server.network.public_url


def as_host(server) -> dict:
    """For `device`."""
    return {"script": holding(host=server.host_key)}
