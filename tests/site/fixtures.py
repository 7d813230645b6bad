"""The built site, for every test that needs it."""

import fcntl

import pytest

from tests.site.hosting import published
from tools.site import CACHE, ROOT
from tools.site.build import build, is_current


@pytest.fixture(scope="session")
def built_site():
    """What `make site` wrote, while that is current. Otherwise the first worker builds one for all."""
    CACHE.mkdir(parents=True, exist_ok=True)
    with (CACHE / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if is_current(ROOT / "site"):
            return ROOT / "site"
        if not is_current(folder := CACHE / "for-tests"):
            build(folder)
        return folder


@pytest.fixture
def site(built_site):
    with published(built_site) as site:
        yield site
