"""The sample link is version 1, and every later release must go on opening it."""

import base64
import json
import re

from playwright.sync_api import expect

from tests.web.forms import field, put, saved
from tests.web.helpers import SAMPLES, audit, press

SAMPLE = (SAMPLES.parent / "setup-link-1.txt").read_text(encoding="utf-8").strip()


def linked(setup, version=1):
    return f"#/setup/{version}/{base64.urlsafe_b64encode(json.dumps({'setup': setup}).encode()).decode()}"


def test_the_sample_link_is_shown_measured_changed_and_played(device, anywhere):
    page = device(anywhere + SAMPLE, phone=True)
    expect(page.get_by_role("heading", level=1)).to_have_text(
        "Flat faces à l\N{RIGHT SINGLE QUOTATION MARK}aube"
    )
    for words in ("Hélène", "modifier -2", "Face cards: 10", "Feint loses: nobody is hit, and roles swap"):
        expect(page.locator("main")).to_contain_text(words)
    audit(page)
    press(page, "Change it")
    expect(field(page, "fighters.0.skill")).to_have_value("1")
    is_site = "table.test" not in anywhere
    expect(page.get_by_role("button", name="Put it in a blog post")).to_have_count(int(is_site))
    if is_site:
        press(page, "Put it in a blog post")
        address = re.escape(f"{anywhere}#/embed/1/")
        expect(page.get_by_label("The snippet")).to_have_value(re.compile(f'^<iframe src="{address}[\\w-]+"'))
    page.go_back()
    press(page, "Play it")
    expect(page.locator(".nameplate", has_text="Bertrand")).to_be_visible()
    expect(page.locator(".hand button")).to_have_count(5)
    page.go_back()
    press(page, "Measure it")
    expect(page).to_have_url(re.compile("#/lab"))


def test_a_copied_link_holds_the_whole_set_up(device, url):
    page = device(f"{url}#/new/late-hero")
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    put(page, "title", "<b>Æ</b> & ½ #/?")
    file = saved(page)
    press(page, "Copy link")
    expect(page.locator("#toast")).to_contain_text("Only this computer can open it")
    page.goto(page.evaluate("navigator.clipboard.readText()"))
    expect(page.get_by_role("heading", level=1)).to_have_text(file["title"])
    press(page, "Rules card")
    expect(page.get_by_role("article")).to_be_visible()
    assert saved(page) == file


def test_a_link_is_checked_like_any_file(device, url):
    page, pair = device(url), [{"name": "A"}, {"name": "B"}]
    for link, cause in (
        (SAMPLE[:-9], "This link is not whole"),
        (linked({"rules": "feint", "fighters": pair}, version=2), "made by a newer Passado"),
        (linked({"rules": "feint", "fighters": [{"name": "A", "skil": 1}, pair[1]]}), 'did you mean "skill"'),
        ("#/card/%7B%22rules", "This link is not whole"),
        (linked({"rules": "feint", "fighters": [{"name": "A", "character": "x.toml"}]}), "character"),
    ):
        page.goto(url + link)
        expect(page.locator(".message")).to_contain_text(cause)


def test_a_link_tells_all_that_sets_a_fighter_apart_and_opens_with_a_full_stop_after_it(device, url):
    fighters = [{"name": "Anne", "injuries": 2, "rank_bonus": {"K": 1}}, {"name": "Bertrand"}]
    page = device(url + linked({"rules": "feint", "fighters": fighters}).rstrip("=") + ").")
    expect(page.get_by_role("listitem").filter(has_text="Anne")).to_have_text(
        re.compile("rank bonus.*2 injuries")
    )
    expect(page.get_by_text("average in everything")).to_have_count(1)
