"""The site inside somebody else's page."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from tests.release.helpers import holding
from tests.site.helpers import file_named, is_python, status, storage_note, wait_until_stored_for_offline
from tests.web.helpers import in_view, press

# What a browser does to a frame from another site when it blocks third parties' storage.
BLOCK_STORAGE = """
    const refuse = () => { throw new DOMException("Access is denied.", "SecurityError") };
    for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(self, name, {get: refuse});
    IDBFactory.prototype.open = refuse;
    if (navigator.locks) navigator.locks.request = async () => refuse();
"""
PHONE = {"phone": True, "viewport": {"width": 360, "height": 640}}
BROWSERS_BARS = 90
# What a frame has stored stays readable.
STORED = json.loads((Path(__file__).parents[1] / "samples/post-1.json").read_text())


def post_with(site, html: str) -> str:
    """The address of a post on another site, with a blog's margins."""
    head = '<meta name="viewport" content="width=device-width"><title>A post</title>'
    site.replaced["post.html"] = f'{head}<body style="margin: 0 16px">{html}'.encode()
    return site.url.replace("127.0.0.1", "table.localhost") + "post.html"


def snippets(device, site):
    form = device(f"{site.url}#/new/mob", service_workers="block")
    expect(form.get_by_role("progressbar", name="Loading")).to_be_hidden()
    press(form, "Put it in a blog post")
    expect(form.get_by_label("The snippet")).to_be_visible()
    found = [form.get_by_label(label).input_value() for label in ("The snippet", "The link with a picture")]
    form.context.close()
    return found


def test_a_post_on_another_site_fits_a_phone_teaches_and_resumes(device, site):
    snippet, link = snippets(device, site)
    site.sent.clear()
    post = device(post_with(site, snippet), **PHONE)
    frame = post.frames[1]
    assert post.locator("iframe").bounding_box()["height"] <= 640 - BROWSERS_BARS
    promised = int(re.search(r"up to (\d+) MB", frame.get_by_text("downloads the referee").inner_text())[1])
    assert frame.evaluate("document.documentElement.scrollHeight <= innerHeight")
    post.wait_for_load_state("networkidle")
    assert not [name for name, _ in site.sent if is_python(name)]

    frame.get_by_role("link", name="Learn it first").click()
    expect(frame.get_by_role("group", name="Your hand")).to_be_visible()
    in_view(frame)
    press(frame, "Skip")
    frame.get_by_label("The computer plays as").select_option("bold")
    press(frame, "Fight the computer")
    expect(frame.locator(".playing:not(.idle)")).to_be_visible()
    in_view(frame)
    duel = frame.url
    wait_until_stored_for_offline(frame)
    assert promised - 2 < sum(dict(site.sent).values()) / 1e6 <= promised

    post.reload()
    frame = post.frames[1]
    frame.get_by_role("link", name="Back to your fight").click()
    expect(frame.locator(".playing:not(.idle)")).to_be_visible()
    assert frame.url == duel
    frame.get_by_role("link", name="Passado: to the start").click()
    expect(frame.get_by_role("link", name="Back to your fight")).to_be_visible()

    frame.evaluate("""localStorage["passado.roster"] = '[{"name": "Anne"}]'""")
    post.reload()
    frame = post.frames[1]
    expect(status(frame)).to_contain_text("may forget your roster")
    with post.expect_download() as download:
        press(frame, "Back up")
    backup = json.loads(download.value.path().read_text())
    assert (len(backup["entries"]), backup["kept"]["roster"]) == (1, [{"name": "Anne"}])
    assert set(re.findall(r"\b(?:bold|novice|master)\b", json.dumps(backup["entries"][0]))) == {"bold"}
    expect(status(frame)).not_to_contain_text("may forget")

    post.goto(post_with(site, link))
    assert post.locator("img").evaluate("picture => picture.naturalWidth") > 0
    post.get_by_role("link").click()
    expect(post.get_by_role("button", name="Fight the computer")).to_be_visible()
    assert post.evaluate("localStorage.length") == 0, "the frame's storage was not partitioned"


def test_what_a_posts_frame_has_stored_still_opens(device, site):
    page = device(site.url + STORED["address"], storage_state=holding(site.url, STORED["storage"]))
    expect(page.get_by_role("link", name="Back to your fight")).to_have_attribute("href", STORED["duel"])


def test_a_post_that_blocks_storage_still_plays(device, site):
    worker = file_named(site, "page-*/worker.js")
    site.replaced[worker] = f"{{{BLOCK_STORAGE}}}".encode() + site.read(worker)
    snippet = f'<iframe src="{site.url}{STORED["address"]}" width="100%" height="720"></iframe>'
    frame = device(post_with(site, snippet), phone=True, script=BLOCK_STORAGE).frame_locator("iframe")
    press(frame, "Fight the computer")
    expect(frame.locator(".hand button").first).to_be_visible()
    expect(storage_note(frame)).to_contain_text("lost when this tab is closed")
