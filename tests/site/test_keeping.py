"""The static site keeps its duels: across tabs, offline, through an upgrade and in a backup."""

import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path

from playwright.sync_api import expect

from tests.release.helpers import restore
from tests.server.harness import duel_file, eventually
from tests.site.helpers import (
    AS_A_TAB,
    SiteMatch,
    ask,
    frozen,
    in_time,
    new_tab,
    open_room,
    status,
    storage_note,
    story,
    wait_until_stored_for_offline,
)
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
REPLACE_THE_WRITER = """new Promise(done => indexedDB.open("passado").onsuccess = ({target}) => {
    target.result.transaction("facts", "readwrite").objectStore("facts").put("another", "writer").onsuccess = done
}).then(() => {})"""
# As iOS does in a background tab.
CLOSE_THE_CONNECTION = """() => {
    const {transaction} = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...given) {
        IDBDatabase.prototype.transaction = transaction;
        this.close();
        return this.transaction(...given);
    };
}"""
NOTE_DURABILITY = """() => {
    const {put} = IDBObjectStore.prototype;
    self.durabilities = new Set();
    IDBObjectStore.prototype.put = function (...given) {
        durabilities.add(this.transaction.durability);
        return put.apply(this, given);
    };
}"""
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
    return page.locator("script[type=module]").get_attribute("src").partition("/")[0]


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
    page.workers[0].evaluate(NOTE_DURABILITY)
    page.evaluate(HOLD_STORAGE)
    lay(page, "9H 4S", "Attack")
    page.wait_for_timeout(500)  # Only time can show that something does not happen.
    expect(story(page).filter(has_text="threatens")).to_have_count(0)
    page.evaluate("window.letGo = true")
    expect(story(page).filter(has_text="Anne threatens")).to_have_count(1)
    assert page.workers[0].evaluate("[...durabilities]") == ["strict"]

    tab, address = page.context.new_page(), page.url
    page.close()
    tab.goto(address)
    expect(story(tab).filter(has_text="Anne threatens").first).to_contain_text("9♥")
    fight_it_out(tab)
    assert record_of(tab).moves[2] == "p1 attacks 9H 4S"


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


def test_a_worker_outlasts_full_closed_and_emptied_storage_but_stores_nothing_once_replaced(device, site):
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
    expect(storage_note(page)).to_contain_text("lost when this tab is closed")
    page.workers[0].evaluate("makeRoom()")
    match.version += 1
    match.play("p2 says Room again")
    expect(storage_note(page)).to_be_hidden()

    page.workers[0].evaluate(CLOSE_THE_CONNECTION)
    match.play("p2 says Back again")
    page.workers[0].evaluate(CLOSE_THE_CONNECTION)
    page.workers[0].evaluate("void indexedDB.deleteDatabase('passado')")
    match.play("p2 says Whole again")

    yielding = {"call": "move", **match.access("p2"), "move": "p2 yields", "version": match.version}
    page.evaluate(REPLACE_THE_WRITER)
    with page.expect_worker():
        page.evaluate(f"request => void ({AS_A_TAB})(request)", yielding)
    standing = ask(page, "standing", **match.access("p1"))
    assert (standing["over"], standing["next"]) == (False, 2)
    expect(page.locator(".connection")).to_be_empty()  # The story is the new worker's.
    expect(story(page).filter(has_text=re.compile("Anne threatens| again.?”|yields"))).to_have_count(4)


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


def test_a_backup_goes_by_an_installed_table_to_a_new_browser_and_guests_follow_only_a_host_who_has_moved(
    device, site, process, tmp_path
):
    def carry(source, origin, target, destination):
        source.goto(f"{origin}#/host")
        with source.expect_download() as download:
            press(source, "Back up everything")
        download.value.save_as(file := tmp_path / "backup.json")
        target.goto(f"{destination}#/host")
        restore(target, file)
        expect(target.get_by_role("main").get_by_text("Restored")).to_contain_text("1 duel or scene")
        target.goto(f"{destination}#/duel/{match.id}")

    first, match = seated(device, site)
    guest = device(f"{site.url}#/at/{open_room(first)}/{match.route('p2')}")
    installed = device(process.host_url)
    expect(installed).to_have_url(f"{process.url}#/")
    carry(first, site.url, installed, process.url)
    lay(installed, "9H 4S", "Attack")
    expect(story(installed).last).to_contain_text("Anne threatens")
    second = device(site.url)
    carry(installed, process.url, second, site.url)
    expect(story(second).last).to_contain_text("Anne threatens")
    expect(second.locator(".hand")).to_be_visible()

    assert second.evaluate("localStorage['passado.identity']") is None
    press(second, "Bring the links here")
    open_room(second)
    expect(status(second)).to_contain_text("Another browser is already answering this table's links")
    match.play("p1 says Still here")
    expect(story(guest).last).to_contain_text("Still here")
    expect(story(guest).filter(has_text="threatens")).to_have_count(0)

    press(first, "Stop sharing")
    open_room(second)
    expect(story(guest).last).to_contain_text("Anne threatens")
