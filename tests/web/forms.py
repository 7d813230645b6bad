"""What the browser tests do in the set-up forms."""

import json
import tomllib

from playwright.sync_api import Locator, Page, expect

from tests.web.helpers import press


def field(page: Page, path: str) -> Locator:
    """By its place in the set-up, such as "fighters.1.skill"."""
    return page.locator(f'[data-field="{path}"]')


def put(page: Page, path: str, value: str) -> None:
    """Unfold a field, and type or choose."""
    control = field(page, path)
    control.wait_for(state="attached")
    for summary in page.locator("details:not([open])", has=control).locator("> summary").element_handles():
        summary.press("Enter")
    if control.evaluate("control => control.tagName") == "SELECT":
        control.select_option(value)
    else:
        control.fill(value)


def fault_beside(page: Page, path: str, words: str) -> None:
    expect(page.get_by_role("alert")).to_contain_text(words)
    expect(field(page, path)).to_be_focused()
    expect(field(page, path)).to_be_in_viewport()
    expect(page.get_by_role("alert")).to_be_in_viewport()


def saved(page: Page, button: str = "Save file") -> dict:
    with page.expect_download() as download:
        press(page, button)
    return tomllib.loads(download.value.path().read_text(encoding="utf-8"))


def holding(**items) -> str:
    """A script for a browser that has these stored when it first opens the page."""
    lines = "".join(
        f"localStorage['passado.{name}'] ??= {json.dumps(json.dumps(value))};"
        for name, value in items.items()
    )
    return f"if (location.host) {{ {lines} }}"


def stored(page: Page, name: str):
    return page.evaluate(f"JSON.parse(localStorage['passado.{name}'])")


def second_tab(page: Page, address: str) -> Page:
    tab = page.context.new_page()
    tab.goto(address)
    return tab


def refusing(page: Page) -> None:
    """The next question is answered with Cancel."""
    page.evaluate("() => { const ask = confirm; window.confirm = () => !(window.confirm = ask) }")
