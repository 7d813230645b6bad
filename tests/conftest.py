import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.server.harness import PATIENCE, Match, Process, running


@pytest.fixture(scope="session", autouse=True)
def solved_folder(tmp_path_factory):
    """No test reads or writes the variants that the user has solved."""
    os.environ["PASSADO_SOLVED"] = str(tmp_path_factory.mktemp("solved"))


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


def find_chromium(playwright) -> str:
    """The system's, or else Playwright's own. `make test` installs one; with neither, the tests fail."""
    for name in ("chromium", "chromium-browser", "google-chrome"):
        if path := shutil.which(name):
            return path
    return playwright.chromium.executable_path


@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        # Under this name the test's own server is plain HTTP from afar, as a laptop is to a phone.
        arguments = ["--host-resolver-rules=MAP table.test 127.0.0.1", "--no-proxy-server"]
        yield playwright.chromium.launch(executable_path=find_chromium(playwright), args=arguments)


@pytest.fixture
def device(browser):
    """Opens an address on a new device. A script error or a breach of the page's policy fails the test."""
    contexts, faults = [], []

    def open_on_new_device(address: str, *, phone: bool = False, **options):
        size = {"width": 360, "height": 740} if phone else {"width": 1280, "height": 800}
        options = {"viewport": size, "has_touch": phone, "reduced_motion": "reduce"} | options
        contexts.append(browser.new_context(**options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda note: "Security Policy" in note.text and faults.append(note.text))
        page.on("dialog", lambda dialog: dialog.accept())
        page.goto(address)
        return page

    yield open_on_new_device
    for context in contexts:
        context.close()
    assert not faults
