"""What the second release's static site stored in a host's browser and a guest's still opens whole."""

import base64
import zlib

import pytest
from playwright.sync_api import expect

from tests.release.helpers import SAMPLES, button, holding, read_json, restore, sees, sees_hand

pytestmark = pytest.mark.slow

RELEASE = SAMPLES / "release-2"
SITE = read_json(RELEASE / "site.json")
HOST, GUEST, LINKS = SITE["host"], SITE["guest"], SITE["links"]
FILL_INDEXEDDB = """({version, facts, blocks}) => new Promise(stored => {
    const opening = indexedDB.open("passado", version);
    opening.onupgradeneeded = () => {
        const factStore = opening.result.createObjectStore("facts");
        const blockStore = opening.result.createObjectStore("blocks", {keyPath: ["file", "number"]});
        for (const [name, value] of Object.entries(facts)) factStore.put(value, name);
        for (const block of blocks) blockStore.put({...block, data: Uint8Array.from(block.data)});
    };
    opening.onsuccess = () => stored(opening.result.close());
})"""


def unpacked(block):
    return block | {"data": list(zlib.decompress(base64.b64decode(block["data"])))}


def choices(page):
    return page.get_by_role("group", name="Your choices").get_by_role("button")


def test_the_host_and_the_guest_meet_again_and_play_on(device, site):
    site.replaced["blank.html"] = b"<title>Blank</title>"
    host = device(f"{site.url}blank.html", storage_state=holding(site.url, HOST["storage"]))
    stored = SITE["indexeddb"]
    host.evaluate(FILL_INDEXEDDB, stored | {"blocks": list(map(unpacked, stored["blocks"]))})
    host.goto(site.url + LINKS["duel"])
    sees_hand(host, HOST["hand"])

    guest = device(site.url + LINKS["duel"], storage_state=holding(site.url, GUEST["storage"]))
    sees_hand(guest, GUEST["hand"])
    spectator = device(site.url + LINKS["watch"])
    sees(spectator, "Waiting for Anne")
    sees_hand(spectator, [])

    choices(host).filter(has_text="Press").click()
    for page in (host, guest, spectator):
        sees(page, "Round 2")
    guest.goto(site.url + LINKS["spent invitation"])
    expect(guest).to_have_url(site.url + LINKS["duel"])
    host.reload()
    sees(host, "Round 2")


def test_the_sites_backup_brings_the_duel_to_a_new_browser(device, site):
    page = device(f"{site.url}#/host")
    restore(page, RELEASE / "site-backup.json")
    page.goto(site.url + LINKS["duel"])
    sees_hand(page, HOST["hand"])
    expect(choices(page)).to_have_count(2)


def test_the_embedded_set_up_is_played(device, site):
    page = device(site.url + LINKS["embed"])
    sees(page, "One against four on Wapping Docks")
    button(page, "Fight the computer").click()
    expect(page.get_by_role("group", name="The fighters")).to_contain_text("Sir George")
    expect(page.get_by_role("group", name="Your hand").get_by_role("button").first).to_be_visible()
