"""Contact sheets. They are for looking at while redrawing, and are not kept."""

from pathlib import Path
from typing import get_args

from passado.core.setup import Setting
from tests.stage import stage_script
from tools.pictures.session import Session

SCRIPT = Path(__file__).with_suffix(".js")


def make_sheets(session: Session, folder: Path) -> None:
    page = session.open("", (2000, 600), scale=1)  # for its styles
    page.evaluate(stage_script())
    page.evaluate(f"() => {{ {SCRIPT.read_text(encoding='utf-8')} }}")
    for name in (*get_args(Setting), "looks"):
        page.evaluate("name => drawSheet(name)", name)
        page.screenshot(path=folder / f"{name}.png", full_page=True)
