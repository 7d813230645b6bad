"""The static site keeps its duels: across tabs, offline, through an upgrade and in a backup."""

import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.server.harness import duel_file, eventually
from tests.site.helpers import SiteMatch, ask, frozen, in_time, new_tab, story, wait_until_stored_for_offline
from tests.web.helpers import fight_it_out, lay, press, record_of
from tools.site.build import build

SAMPLES = Path(__file__).parents[1] / "samples"
NOTE_PERSIST = (
    "if (navigator.storage) navigator.storage.persist = async () => { window.askedToPersist = true }"
)
# While this is under way, nothing else can be written to the table's storage.
HOLD_STORAGE = """() => new Promise(held => {
    indexedDB.open("passado").onsuccess = ({target}) => {
        const facts = target.result.transaction("facts", "readwrite").objectStore("facts");
        const spin = () => { held(); if (!window.letGo) facts.get("writer").onsuccess = spin };
        facts.get("writer").onsuccess = spin;
    };
})"""
# The first layout of IndexedDB. Never edit it: a later one has to read this.
STORE_AS_FIRST_SITE = """async items => {
    Object.assign(localStorage, items);
    const bytes = new Uint8Array(await (await fetch("database")).arrayBuffer());
    const opening = indexedDB.open("passado", 1);
    opening.onupgradeneeded = () => {
        opening.result.createObjectStore("facts").put({"passado.sqlite3": bytes.length}, "sizes");
        const blocks = opening.result.createObjectStore("blocks", {keyPath: ["file", "number"]});
        for (let number = 0; number * 16384 < bytes.length; number++)
            blocks.put({file: "passado.sqlite3", number, data: bytes.slice(number * 16384, (number + 1) * 16384)});
    };
    await new Promise(stored => { opening.onsuccess = stored });
}"""
WAITING = "navigator.serviceWorker.getRegistration().then(it => Boolean(it.waiting))"
UPDATE = """async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === "installing") await new Promise(changed => worker.onstatechange = changed);
}"""


def version_of(page):
    return page.locator("script[src]").get_attribute("src").partition("/")[0]


def seated(device, site, file=None, **options):
    page = device(site.url, **options)
    match = SiteMatch(page, file)
    page.goto(f"{site.url}#/{match.route('p1')}")
    expect(page.locator("#card-9H")).to_be_visible()
    return page, match


def test_a_move_is_stored_before_it_is_shown_and_the_duel_goes_on_offline_in_a_new_tab(device, site):
    page, _ = seated(device, site, duel_file(bot="master"), script=NOTE_PERSIST, phone=True)
    wait_until_stored_for_offline(page)
    assert page.evaluate("askedToPersist") and site.relay.visits == 0
    session = page.context.new_cdp_session(page)
    manifest = session.send("Page.getAppManifest")
    assert manifest["errors"] == [] and manifest["manifest"]["startUrl"] == site.url

    site.down = True
    page.context.set_offline(True)
    page.evaluate(HOLD_STORAGE)
    lay(page, "9H 4S", "Attack")
    page.wait_for_timeout(500)  # Only time can show that something does not happen.
    expect(story(page).filter(has_text="threatens")).to_have_count(0)
    page.evaluate("window.letGo = true")
    expect(story(page).filter(has_text="Anne threatens")).to_have_count(1)

    tab, address = page.context.new_page(), page.url
    page.close()
    tab.goto(address)
    expect(story(tab).filter(has_text="Anne threatens").first).to_contain_text("9♥")
    fight_it_out(tab)
    assert record_of(tab).moves[2] == "p1 attacks 9H 4S"


@pytest.mark.slow
def test_two_tabs_tell_one_story_when_the_first_is_frozen_or_closed(device, site):
    first, match = seated(device, site)
    second = new_tab(first, first.url)
    lay(second, "9H 4S", "Attack")
    expect(story(first).last).to_contain_text("Anne threatens")
    assert (len(first.workers), len(second.workers)) == (1, 0)

    match.page = second
    match.version += 1
    with frozen(first):
        second.reload()
        match.play("p2 says I was here")
        assert len(second.workers) == 1
    expect(story(first).last).to_contain_text("I was here")
    assert first.workers == []

    second.close()
    match.page = first
    eventually(lambda: first.wait_for_timeout(20) or first.workers)
    match.play("p2 yields")
    expect(story(first).filter(has_text=re.compile("Anne threatens|I was here|yields"))).to_have_count(3)


@pytest.mark.slow
def test_a_worker_that_has_been_replaced_stores_nothing_and_shows_nothing(device, site):
    page, match = seated(device, site)
    page.evaluate("""new Promise(done => indexedDB.open("passado").onsuccess = ({target}) => {
        target.result.transaction("facts", "readwrite").objectStore("facts").put("another", "writer").onsuccess = done
    }).then(() => {})""")
    with page.expect_worker():
        lay(page, "9H 4S", "Attack")
    assert ask(page, "standing", **match.access("p1"))["next"] == 1
    expect(story(page).filter(has_text="threatens")).to_have_count(0)


@pytest.mark.slow
def test_with_full_storage_it_plays_on_says_so_and_catches_up(device, site):
    site.replaced["service-worker.js"] = None
    page, match = seated(device, site)
    fill_up = """() => {
        const {put} = IDBObjectStore.prototype;
        self.makeRoom = () => { IDBObjectStore.prototype.put = put };
        IDBObjectStore.prototype.put = function (...given) { put.apply(this, given); this.transaction.abort() };
    }"""
    page.workers[0].evaluate(fill_up)
    lay(page, "9H 4S", "Attack")
    expect(story(page).last).to_contain_text("Anne threatens")
    expect(page.locator(".unkept")).to_contain_text("lost when this tab is closed")
    page.workers[0].evaluate("makeRoom()")
    match.version += 1
    match.play("p2 says Room again")
    expect(page.locator(".unkept")).to_be_hidden()
    page.reload()
    expect(story(page).filter(has_text=re.compile("Anne threatens|Room again"))).to_have_count(2)


def test_an_upgrade_is_whole_and_waits_for_the_duel(device, site, tmp_path):
    page, _ = seated(device, site)
    wait_until_stored_for_offline(page)
    old = version_of(page)
    build(tmp_path / "next", salt="next")
    site.folder = tmp_path / "next"
    (new,) = (folder.name for folder in site.folder.glob("page-*"))

    site.replaced[f"{new}/worker.js"] = b"half an upload"
    page.evaluate(in_time(UPDATE))
    assert not page.evaluate(WAITING)
    del site.replaced[f"{new}/worker.js"]
    site.sent.clear()
    page.evaluate(in_time(UPDATE))
    assert page.evaluate(WAITING) and not [name for name, _ in site.sent if "pyodide" in name]

    site.down, duel = True, page.url
    page.reload()
    lay(page, "9H 4S", "Attack")
    expect(story(page).last).to_contain_text("Anne threatens")
    assert version_of(page) == old != new
    with page.expect_event("load"):
        page.get_by_role("link", name="Passado").click()
    assert version_of(page) == new
    page.goto(duel)
    expect(story(page).last).to_contain_text("Anne threatens")
    assert [new.removeprefix("page-") in name for name in page.evaluate("caches.keys()")] == [True]


def test_what_the_first_site_stored_and_a_link_to_it_still_open(device, site, tmp_path):
    """The database is of schema 1, so it is migrated in the browser too."""
    with closing(sqlite3.connect(file := tmp_path / "passado.sqlite3")) as database:
        database.executescript((SAMPLES / "release-1/database.sql").read_text(encoding="utf-8"))
    sample = json.loads((SAMPLES / "site-1.json").read_text(encoding="utf-8"))
    site.replaced |= {"blank.html": b"<title>Blank</title>", "database": file.read_bytes()}
    host = device(f"{site.url}blank.html")
    host.evaluate(STORE_AS_FIRST_SITE, sample["storage"])
    host.goto(site.url)
    guest = device(site.url + sample["link"])
    expect(guest.locator(".hand button")).to_have_count(sample["cards"])


@pytest.mark.slow
def test_a_backup_goes_from_the_site_to_an_installed_table_and_back(device, site, process, tmp_path):
    def carried(source, origin, target, destination):
        source.goto(f"{origin}#/host")
        with source.expect_download() as download:
            press(source, "Back up everything")
        download.value.save_as(file := tmp_path / "backup.json")
        target.goto(f"{destination}#/host")
        target.locator("input[type=file]").set_input_files(file)
        expect(target.get_by_text("Restored")).to_contain_text("1 duel or scene")
        target.goto(f"{destination}#/duel/{match.id}")
        return json.loads(file.read_text(encoding="utf-8"))

    page, match = seated(device, site)
    installed = device(process.host_url)
    expect(installed).to_have_url(f"{process.url}#/")
    carried(page, site.url, installed, process.url)
    lay(installed, "9H 4S", "Attack")
    expect(story(installed).last).to_contain_text("Anne threatens")
    other = device(site.url)
    carried(installed, process.url, other, site.url)
    expect(story(other).last).to_contain_text("Anne threatens")
    expect(other.locator(".hand")).to_be_visible()
