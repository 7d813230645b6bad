import os
import re
from contextlib import suppress

import pytest
from playwright.sync_api import Error, expect

from tests.browser import NO_PAUSES, chromium
from tests.chance import seed_deals, seed_the_rest
from tests.server.harness import PATIENCE, Match, Process, running
from tests.site.fixtures import built_site, site  # noqa: F401
from tests.site.hosting import WEBRTC_PERMISSIONS

NEED_KERNELS = (
    "tests/lab/",
    "tests/cli/test_solve",
    "tests/release/test_seeds",
    "tests/server/test_lab",
    "tests/test_docs",
)
ALARMS = re.compile("Security Policy|Traceback")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if is_slow_in_a_browser(item):
            item.add_marker(pytest.mark.slow)
        # One worker takes the tests that need the lab's kernels, or each would compile them at the same time.
        if item.nodeid.startswith(NEED_KERNELS) and item.get_closest_marker("slow"):
            item.add_marker(pytest.mark.xdist_group("kernels"))


def is_slow_in_a_browser(item):
    on_the_site = "built_site" in item.fixturenames or item.name.endswith("[site]")
    return on_the_site or ("browser" in item.fixturenames and not item.get_closest_marker("journey"))


@pytest.fixture(scope="session", autouse=True)
def solved_folder(tmp_path_factory):
    """No test reads or writes the variants that the user has solved."""
    os.environ["PASSADO_SOLVED"] = str(tmp_path_factory.mktemp("solved"))


@pytest.fixture(autouse=True)
def seeded(request, monkeypatch):
    seed_deals(monkeypatch, 1)
    seed_the_rest(monkeypatch, request.node.nodeid)  # Tests share a server, so their ids must differ.


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with running(tmp_path_factory.mktemp("table")) as server:
        yield server


@pytest.fixture(scope="module")
def url(server):
    return server.url


@pytest.fixture
def match(url):
    return Match(url)


@pytest.fixture
def process(tmp_path):
    server = Process(tmp_path)
    yield server
    if server.child.poll() is None:
        server.kill()


@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=PATIENCE * 1000)
    with chromium() as browser:
        yield browser


def accept(dialog):
    with suppress(Error):  # A test may have answered it itself.
        dialog.accept()


def hurry_bots(worker):
    with suppress(Error):  # Its tab may have closed already.
        worker.evaluate(NO_PAUSES)


@pytest.fixture
def device(browser):
    """Opens an address on a new device. A script error or a breach of the page's policy fails the test."""
    contexts, faults = [], []

    def open_on_new_device(address: str, *, phone: bool = False, script: str = "", **options):
        size = {"width": 360, "height": 740} if phone else {"width": 1280, "height": 800}
        options = {"viewport": size, "has_touch": phone, "reduced_motion": "reduce"} | options
        contexts.append(browser.new_context(**options))
        contexts[-1].grant_permissions(WEBRTC_PERMISSIONS)
        contexts[-1].on("page", watch)
        if script:
            contexts[-1].add_init_script(script)
        page = contexts[-1].new_page()
        page.goto(address)
        return page

    def watch(page):
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda note: ALARMS.search(note.text) and faults.append(note.text))
        page.on("dialog", accept)
        page.on("worker", hurry_bots)

    yield open_on_new_device
    for context in contexts:
        context.close()
    assert not faults
