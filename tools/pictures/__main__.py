import argparse
from pathlib import Path

from tools.pictures import screens
from tools.pictures.exchange import exchange
from tools.pictures.preview import preview
from tools.pictures.session import session
from tools.pictures.sheets import make_sheets

parser = argparse.ArgumentParser(prog="python -m tools.pictures", description="Remake the manual's pictures.")
parser.add_argument("--sheets", type=Path, metavar="FOLDER", help="draw contact sheets there instead")
sheets = parser.parse_args().sheets
folder = sheets or Path(__file__).parents[2] / "docs/images"
folder.mkdir(parents=True, exist_ok=True)
with session() as table:
    for make in [make_sheets] if sheets else [screens.table, screens.guide, screens.card, exchange, preview]:
        make(table, folder)
        for context in table.browser.contexts:
            context.close()
print(f"The pictures are in {folder}.")
