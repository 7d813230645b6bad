"""The stage's modules as one script, for the tests and the contact sheets. It makes their exports global."""

import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[1]
STAGE = ROOT / "page/stage"
WITHOUT_A_BROWSER = "acts costumes heads keyframes placing poses scenery situation timeline weapons"
EVERYTHING = f"{WITHOUT_A_BROWSER} elements layers puppet sound stage stills"


def stage_script(modules: str = EVERYTHING) -> str:
    entry = "".join(
        f'import * as {name} from "./{name}.ts"; Object.assign(globalThis, {name});'
        for name in modules.split()
    )
    command = [
        ROOT / "node_modules/.bin/esbuild",
        "--bundle",
        "--format=iife",
        "--loader:.css=empty",
        "--loader:.svg=empty",
        "--log-level=error",
    ]
    return subprocess.check_output(command, input=entry, cwd=STAGE, encoding="utf-8")
