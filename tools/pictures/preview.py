"""The picture that a chat shows beside a link to the site."""

from pathlib import Path

from tools.pictures.screens import save
from tools.pictures.session import Session
from tools.site import ROOT
from tools.site.preview import HEIGHT, PICTURE, WIDTH

# The page's policy lets a script set styles, and no markup.
POSTER = """picture => {
    const name = Object.assign(document.createElement("h1"), { textContent: "Passado" });
    name.style.cssText = "position: fixed; inset: 14px 0 auto; text-align: center; font-size: 104px; color: #fffcf5;" +
        "text-shadow: 0 3px 14px #000";
    picture.style.cssText = "position: fixed; inset: 0; width: 100vw; height: 100vh";
    document.body.replaceChildren(picture, name);
}"""


def preview(session: Session, _: Path) -> None:
    page = session.open("ladder/feint/6", (WIDTH, HEIGHT), scale=1)
    page.locator(".picture .still").evaluate(POSTER)
    save(page, ROOT / "tools/site" / PICTURE)
