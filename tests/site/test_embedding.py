"""The site inside somebody else's page."""

from playwright.sync_api import expect

from tests.site.helpers import is_python, storage_note
from tests.web.helpers import press

# What a browser does to a frame from another site when it blocks third parties' storage.
BLOCK_STORAGE = """
    const refuse = () => { throw new DOMException("Access is denied.", "SecurityError") };
    for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(self, name, {get: refuse});
    IDBFactory.prototype.open = refuse;
    if (navigator.locks) navigator.locks.request = async () => refuse();
"""


def test_the_forms_snippet_plays_in_a_blog_post_that_blocks_storage_and_loads_python_on_a_tap(device, site):
    form = device(f"{site.url}#/new/mob")
    press(form, "Put it in a blog post")
    snippet = form.get_by_label("The snippet").input_value()
    form.close()
    site.sent.clear()
    site.replaced["post.html"] = f"<title>A post</title>{snippet}".encode()
    (worker,) = (path.relative_to(site.folder).as_posix() for path in site.folder.glob("page-*/worker.js"))
    site.replaced[worker] = f"{{{BLOCK_STORAGE}}}".encode() + site.read(worker)

    post = device(
        site.url.replace("127.0.0.1", "table.localhost") + "post.html", phone=True, script=BLOCK_STORAGE
    )
    frame = post.frame_locator("iframe")
    fight = frame.get_by_role("button", name="Fight the computer")
    expect(fight).to_be_visible()
    post.wait_for_load_state("networkidle")
    assert not [name for name, _ in site.sent if is_python(name)]
    fight.click()
    expect(frame.locator(".hand button").first).to_be_visible()
    expect(storage_note(frame)).to_contain_text("lost when this tab is closed")


def test_a_download_that_fails_is_reported_and_tried_again(device, site):
    (wasm,) = (path.relative_to(site.folder).as_posix() for path in site.folder.glob("*/*.wasm"))
    site.replaced[wasm] = None
    page = device(f"{site.url}#/lesson/feint")
    expect(page.get_by_role("main")).to_contain_text("The referee could not run")
    del site.replaced[wasm]
    press(page, "Try again")
    expect(page.get_by_role("group", name="Your hand")).to_be_visible()
