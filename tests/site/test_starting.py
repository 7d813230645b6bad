"""Python and its data reach the browser from any host, or the page says why not."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.server.harness import duel_file, eventually
from tests.site.helpers import SiteMatch, file_named, status, story, wait_until_stored_for_offline
from tests.web.helpers import lay, press
from tools.site import MODULES, ROOT

OUT_OF_MEMORY = """WebAssembly.instantiate = (usual => (code, imports) =>
    imports ? Promise.reject(new RangeError("Out of memory")) : usual(code))(WebAssembly.instantiate);"""
# An iPad says that it is a Mac, and only its touch points give it away. A worker is not told of those.
IPAD_PAGE = "Object.defineProperty(navigator, 'maxTouchPoints', {value: 5})"
# Pyodide compiles its main module with `instantiate`, and those that need WebAssembly's GC with these two.
IPAD_WORKER = """
    Object.defineProperty(navigator, "platform", {value: "MacIntel"});
    self.usesOfGc = 0;
    const compile = WebAssembly.compile;
    WebAssembly.compile = code => (usesOfGc++, compile(code));
    WebAssembly.Module = new Proxy(WebAssembly.Module, {construct(Module, [code]) {
        usesOfGc += new TextDecoder().decode(code).includes("trampoline_call");
        return new Module(code);
    }});"""
HURRY_SECONDS = "const every = setInterval; setInterval = (then, ms) => every(then, ms === 1000 ? 5 : ms)"
# A browser that has only loopback says that it is offline.
BE_ONLINE = "() => { Object.defineProperty(navigator, 'onLine', {value: true}) }"
EMPTY_THE_CACHE = "async () => { for (const name of await caches.keys()) await caches.delete(name) }"


def test_each_failure_to_start_names_its_cause_and_an_ipad_starts_from_a_careless_host(device, site):
    worker, wasm = file_named(site, "page-*/worker.js"), file_named(site, "wasm-*")
    script, settings = site.read(worker), site.replaced
    failures = [
        ({worker: b"delete self.WebAssembly;" + script}, "WebAssembly is switched off"),
        ({worker: None}, "script could not be loaded"),
        ({wasm: None}, f"did not send {wasm} (error 404)"),
        ({wasm: site.read(wasm)[:9999]}, "cut short or damaged"),
        ({file_named(site, "pyodide-*/pyodide.js"): None}, "A download failed"),
        ({worker: OUT_OF_MEMORY.encode() + script}, "short of memory"),
    ]
    site.types = site.types | {".pack": "text/html", ".json": "text/plain", ".png": "text/plain"}
    site.replaced = settings | failures[0][0]
    page = device(site.url, script=IPAD_PAGE)
    for number, (files, cause) in enumerate(failures):
        site.replaced = settings | files
        if number:
            press(page, "Try again")
        expect(status(page)).to_contain_text(cause)
        expect(page.get_by_role("progressbar")).to_be_hidden()

    page.goto(f"{site.url}#/lesson/feint")
    expect(page.get_by_role("main")).to_contain_text("short of memory")
    site.replaced = settings | {worker: f"{{{IPAD_WORKER}}}".encode() + script}
    press(page, "Try again")
    expect(page.get_by_role("group", name="Your hand")).to_be_visible()
    assert page.workers[-1].evaluate("usesOfGc") == 0


def test_a_worker_that_falls_silent_is_given_up(device, site):
    site.replaced[file_named(site, "page-*/worker.js")] = b";"
    expect(status(device(site.url, script=HURRY_SECONDS))).to_contain_text("never finished starting")


def test_a_browser_that_is_too_old_and_a_host_that_mislabels_scripts_are_named(device, site):
    old = device(site.url, script="delete self.DecompressionStream")
    expect(old.get_by_role("main")).to_contain_text("too old for Passado, which needs Safari 16.4")
    assert not old.workers

    usual, site.types = site.types, site.types | {".js": "text/plain"}
    page = device(site.url)
    expect(page.get_by_role("main")).to_contain_text("must send .js files as JavaScript")
    site.types = usual
    press(page, "Try again")
    expect(page.get_by_text("Take the lesson").first).to_be_visible()


def test_masters_files_are_fetched_for_whoever_needs_them_and_an_emptied_cache_fills_again(device, site):
    def seat(**duel):
        page.goto(f"{site.url}#/{SiteMatch(page, duel_file(**duel)).route('p1')}")
        expect(page.get_by_role("button", name="Hint")).to_be_visible()

    site.compresses = True
    weights, settings = file_named(site, "master-falkenstein-*"), site.replaced
    variants = [path.name for path in site.folder.glob("solved-*")]
    site.replaced = settings | dict.fromkeys([weights, *variants])
    page = device(site.url)
    moves = ["p1 draws 10D 5H X1 4H 3D", "p2 draws JS 3C 6S 8C 9C"]
    SiteMatch(page, duel_file("falkenstein", moves, bot="master", options="first = 2"))
    expect(status(page)).to_contain_text(f"could not be loaded. This site did not send {weights}")
    del site.replaced[weights]
    press(page, "Try again")
    eventually(lambda: [size for name, size in site.sent if name == weights and size])

    seat(options="first = 1\nfaces = 10")
    page.workers[0].evaluate(BE_ONLINE)
    press(page, "Hint")
    expect(page.locator("#toast")).to_contain_text("did not send solved-")
    site.replaced = settings
    press(page, "Hint")
    expect(story(page).filter(has_text="for a hint")).to_have_count(1)
    expect(status(page)).not_to_contain_text("Try again")

    page.reload()
    wait_until_stored_for_offline(page)
    page.evaluate(EMPTY_THE_CACHE)
    page.reload()
    eventually(lambda: page.evaluate("caches.match('./').then(Boolean)"))
    site.down = True
    page.context.set_offline(True)
    page.reload()
    expect(story(page).filter(has_text="for a hint")).to_have_count(1)
    seat(bot="master", options="first = 1\nfaces = 11")  # Offline, it does without this variant.
    lay(page, "9H 4S", "Attack")
    expect(story(page).last).to_contain_text("Bertrand lays 2 cards in answer")
    expect(story(page).filter(has_text="master was not tuned")).to_have_count(1)


@pytest.mark.parametrize("script", ["pyodide.mjs", "pyodide.asm.mjs"])
def test_pyodide_keeps_webassemblys_gc_off_ios(script):
    """Some of its releases lack the guard, and iOS 18 is reported to crash without it."""
    wanted = json.loads((ROOT / "package.json").read_text())["devDependencies"]["pyodide"]
    assert json.loads((MODULES / "pyodide/package.json").read_text())["version"] == wanted
    assert re.search(r"iPad\|iPhone.{0,150}maxTouchPoints", (MODULES / "pyodide" / script).read_text("utf-8"))


def test_the_pages_workflow_uses_no_action_that_is_built_on_node_20():
    first_on_node_24 = {
        "checkout": 5,
        "setup-python": 6,
        "setup-node": 5,
        "upload-pages-artifact": 5,
        "deploy-pages": 5,
    }
    used = re.findall(r"actions/([\w-]+)@v(\d+)", (ROOT / ".github/workflows/pages.yml").read_text())
    assert used and not [name for name, version in used if int(version) < first_on_node_24.get(name, 0)]
