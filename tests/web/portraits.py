"""Tapping who is in a scene, and who fights."""

import re

from playwright.sync_api import Locator, Page


def portrait(page: Page, name: str) -> Locator:
    """Its label may go on, after a comma, with how they stand."""
    pattern = re.escape(name).replace("/", r"\/")  # It becomes a literal in JavaScript.
    return page.get_by_role("button", name=re.compile(f"^{pattern}(,|$)"))


def pick(page: Page, *names: str) -> None:
    for name in names:
        portrait(page, name).click()
