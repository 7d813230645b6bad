"""The manual's screenshots."""

import io
import json
from importlib.resources import files
from pathlib import Path
from typing import Any

from PIL import Image, ImageOps
from playwright.sync_api import Locator, Page

from tests.server.harness import Match
from tests.web.portraits import pick
from tools.pictures.session import LAPTOP, Session

GUIDE = (920, 632)
FIGHT = [
    "p1 draws 10D 5H QS KH 9C",
    "p2 draws JD 3C 6S 8H 7D",
    "p2 attacks upper 7D",
    "p1 defends 10D",
]
HEROES: list[dict[str, Any]] = [
    {
        "name": "Countess Irma",
        "fencing": "great",
        "look": {"figure": "woman", "hat": "plumed", "coat": "hussar", "hair": "bun", "colour": "crimson"},
    },
    {
        "name": "Sir George",
        "fencing": "good",
        "injuries": 1,
        "look": {
            "figure": "man",
            "hat": "top-hat",
            "coat": "frock-coat",
            "hair": "moustache",
            "colour": "navy",
        },
    },
]
FOES = ["Street gang", "Fencing master"]


def save(subject: Page | Locator, path: Path, margin: int = 0) -> None:
    """With 256 colours a picture is a third of the size."""
    picture = Image.open(io.BytesIO(subject.screenshot(animations="disabled"))).convert("RGB")
    picture = ImageOps.expand(picture, margin, "white")
    palette = picture.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=3)
    picture.quantize(palette=palette).save(path, optimize=True)


def table(session: Session, folder: Path) -> None:
    example = (files("passado") / "examples/falkenstein.toml").read_text("utf-8")
    duel = Match(
        session.api, example.replace("[options]", "[options]\nfirst = 2") + f"[record]\nmoves = {FIGHT}"
    )
    session.attend(duel, "p2")
    page = session.sit(duel, "p1", LAPTOP, scale=1, reduced_motion="reduce")
    save(page, folder / "table.png")


def press(page: Page, name: str) -> None:
    page.get_by_role("button", name=name, exact=True).click()


def guide(session: Session, folder: Path) -> None:
    page = session.open("", GUIDE, scale=1, reduced_motion="reduce")
    page.evaluate("roster => localStorage['passado.roster'] = roster", json.dumps(HEROES))
    page.goto(f"{session.url}#/roster")
    page.locator(".portrait").nth(1).wait_for()
    save(page, folder / "guide-roster.png")

    page.goto(f"{session.url}#/new-scene")
    names = [hero["name"] for hero in HEROES]
    pick(page, *names)
    page.set_viewport_size({"width": GUIDE[0], "height": 2000})  # or Begin would float over the rest
    press(page, "Open the scene")
    for hero in HEROES:
        invitation = page.get_by_role("textbox", name=f"Invitation for {hero['name']}").input_value()
        press(session.open(invitation.partition("#/")[2], scale=1, reduced_motion="reduce"), "Take the part")
    pick(page, *names, *FOES, "In pairs")
    page.wait_for_function("() => !document.querySelector('.face:empty')")
    save(page.get_by_role("region", name="Swords are drawn"), folder / "guide-swords.png")
    press(page, "Begin")
    for hero in HEROES:
        page.get_by_text(f"Waiting for {hero['name']}").wait_for()
    save(page.locator(".scene-duels"), folder / "guide-scene.png")


def card(session: Session, folder: Path) -> None:
    page = session.open("card", GUIDE, scale=1)
    page.get_by_label("Game").select_option("falkenstein")
    page.locator(".rules-card h2", has_text="Falkenstein").wait_for()
    page.emulate_media(media="print")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    save(page.locator(".rules-card"), folder / "guide-card.png", margin=32)
