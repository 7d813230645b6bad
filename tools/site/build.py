"""Writes the site's folder. Scripts and data are named after their content, so no cache can mix two versions."""

import base64
import hashlib
import json
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from passado.server.page_files import STYLESHEET, index, stylesheets
from tools.site import MODULES, PACKAGE
from tools.site.python import deferred, digest, libraries, name_of, packed

HERE = Path(__file__).parent
WEB = PACKAGE / "web"
PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
BUNDLED = ("pyodide", "@trystero-p2p/core", "@noble/secp256k1")
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; manifest-src 'self'; "
    "connect-src 'self' wss: ws:; base-uri 'none'; form-action 'none'"
)
PITCH = "Sword fights with hidden hands, for your role-playing table. Passado deals and referees."
GREEN = "#17493c"
OPTIONAL = "solved-"  # Offline, `master` does without a variant that it has never fetched.
ICON_SIZES = (192, 512)


def build(site: Path, salt: str = "") -> None:
    """Another `salt` makes another version of the same site."""
    python = packed()
    site.mkdir(parents=True)
    settings = add_python(site, python)
    sources = [path for folder in (WEB, HERE) for path in files_in(folder)]
    inputs = (json.dumps(settings), salt, (MODULES / "trystero/package.json").read_text())
    version = digest([*(text.encode() for text in inputs), *(path.read_bytes() for path in sources)])
    folder = f"page-{version}"
    add_page(site / folder, settings | {"version": version, "worker": f"{folder}/worker.js"})
    files = {path.relative_to(site).as_posix(): integrity(path) for path in files_in(site)}
    release = {
        "version": version,
        "files": files,
        "optional": [name for name in files if name.startswith(OPTIONAL)],
    }
    bundle(site, [WEB / "site/service-worker/service-worker.js"], {"RELEASE": release}, "--format=iife")
    (site / "index.html").write_text(front_page(folder), encoding="utf-8")
    (site / "licences.txt").write_text(licences(), encoding="utf-8")
    shutil.copy(HERE / "connections.json", site)


def files_in(folder: Path) -> list[Path]:
    return [path for path in sorted(folder.rglob("*")) if path.is_file() and "__pycache__" not in path.parts]


def integrity(path: Path) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(path.read_bytes()).digest()).decode()}"


def add_python(site: Path, python: Path) -> dict[str, object]:
    pyodide = site / f"pyodide-{package('pyodide')['version']}"
    pyodide.mkdir()
    for name in PYODIDE:
        shutil.copy(MODULES / "pyodide" / name, pyodide / name.replace(".mjs", ".js"))

    def add(archive: Path, prefix: str = "") -> Path:
        name = f"{prefix}{archive.stem}-{digest([archive.read_bytes()])}{archive.suffix}"
        return Path(shutil.copy(archive, site / name))

    standard, others = add(python / "standard-library.pack"), add(python / "libraries.pack")
    fetched = [standard, others, *(pyodide / name for name in PYODIDE if not name.endswith(".mjs"))]
    return {
        "pyodide": pyodide.name,
        "standardLibrary": standard.name,
        "libraries": others.name,
        "deferred": {name_of(path): add(path, f"{path.parent.name}-").name for path in deferred()},
        "pythonBytes": sum(path.stat().st_size for path in fetched),
        "constants": json.loads((python / "constants.json").read_text()),
    }


def add_page(folder: Path, settings: dict[str, object]) -> None:
    with tempfile.TemporaryDirectory() as work:
        imports = "".join(f"@import {json.dumps(sheet.as_posix())};" for sheet in stylesheets())
        (styles := Path(work) / "styles.css").write_text(
            f"{imports}@import '{WEB.as_posix()}/site/site.css';"
        )
        bundle(folder, [styles], {}, "--loader:.svg=dataurl")
    bundle(folder, [WEB / "site/main.js"], {"BUILD": settings}, "--format=esm", "--splitting")
    bundle(folder, [WEB / "site/worker.js"], {"BUILD": settings | {"constants": {}}}, "--format=esm")
    for icon in (WEB / "art/icon.svg", *(HERE / f"icon-{size}.png" for size in ICON_SIZES)):
        shutil.copy(icon, folder)
    (folder / "manifest.json").write_text(json.dumps(manifest()))


def bundle(folder: Path, entries: list[Path], constants: dict[str, object], *options: str) -> None:
    # In a file, since the constants are too long for a command line.
    with tempfile.TemporaryDirectory() as work:
        lines = (f"export const {name} = {json.dumps(value)};" for name, value in constants.items())
        (injected := Path(work) / "constants.js").write_text("".join(lines))
        usual = ("--bundle", "--minify", "--log-level=warning", f"--outdir={folder}")
        inject = [f"--inject:{injected}"] if constants else []
        subprocess.run([MODULES / ".bin/esbuild", *entries, *usual, *inject, *options], check=True)


def manifest() -> dict[str, object]:
    """Its addresses are from its own folder."""
    icons = [
        {"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for size in ICON_SIZES
        for purpose in ("any", "maskable")
    ]
    looks = {"display": "standalone", "theme_color": GREEN, "background_color": GREEN, "icons": icons}
    return {"name": "Passado", "description": PITCH, "start_url": "../", "scope": "../", **looks}


def front_page(folder: str) -> str:
    """The installed table's page, with the bundles in place of their parts."""
    head = f"""\
<meta http-equiv="Content-Security-Policy" content="{POLICY}">
    <meta name="referrer" content="no-referrer">
    <meta name="description" content="{PITCH}">
    <meta name="theme-color" content="{GREEN}">
    <link rel="manifest" href="{folder}/manifest.json">
    <link rel="apple-touch-icon" href="{folder}/icon-192.png">
    <link rel="stylesheet" href="{folder}/styles.css">
    <title>"""
    page = STYLESHEET.sub("", index())
    return re.sub(r'"page/(?:art/)?', f'"{folder}/', page).replace("<title>", head)


def package(name: str) -> dict[str, str]:
    return dict(json.loads((MODULES / name / "package.json").read_text(encoding="utf-8")))


def licences() -> str:
    """Whoever publishes the site hands these libraries on."""
    notices = ["This site holds the libraries below. Pyodide holds Python, under the PSF licence."]
    for name in BUNDLED:
        about, texts = package(name), sorted((MODULES / name).glob("LICENSE*"))
        notices.append(f"{name} {about['version']}: {about['license']}, {about.get('homepage', '')}")
        notices += [text.read_text(encoding="utf-8") for text in texts]
    for wheel in sorted(libraries().glob("*.dist-info")):
        texts = [path for path in files_in(wheel) if path.name.startswith("LICENSE")]
        notices += [wheel.stem, *(text.read_text(encoding="utf-8") for text in texts)]
    return "\n\n".join(notices)
