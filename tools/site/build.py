"""Writes the site's folder. Scripts and data are named after their content, so no cache can mix two versions."""

import base64
import hashlib
import json
import shutil
import subprocess
import tempfile
from pathlib import Path

from tools.site import MODULES, ROOT
from tools.site.preview import PICTURE, PITCH, preview_tags
from tools.site.python import compressed, deferred, digest, libraries, name_of, packed, packed_wasm

HERE = Path(__file__).parent
PAGE = ROOT / "page"
BUNDLED = (
    "preact",
    "@preact/signals",
    "@preact/signals-core",
    "pyodide",
    "@trystero-p2p/core",
    "@noble/secp256k1",
)
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; manifest-src 'self'; "
    "connect-src 'self' wss: ws:; base-uri 'none'; form-action 'none'"
)
GREEN = "#17493c"
OPTIONAL = "solved-"  # Offline, `master` does without a variant that it has never fetched.
PAGE_BYTES = 600_000  # At most. The page states the size of a download, so it cannot be measured first.
ICON_SIZES = (192, 512)


def build(site: Path, salt: str = "", address: str = "") -> None:
    """Another `salt` makes another version of the same site. `address` is where it will be published."""
    preview = preview_tags(address)
    shutil.rmtree(site, ignore_errors=True)
    site.mkdir(parents=True)
    settings, version = add_python(site, packed()), version_of_sources(salt)
    folder = f"page-{version}"
    add_page(site / folder, settings | {"version": version, "worker": f"{folder}/worker.js"})
    index = site / "index.html"
    page = for_site(index.read_text(encoding="utf-8"), folder, preview)
    index.unlink()  # Some hosts add a script to it, so it gets no digest.
    files = {path.relative_to(site).as_posix(): integrity(path) for path in files_in(site)}
    release = {
        "version": version,
        "files": files,
        "optional": [name for name in files if name.startswith(OPTIONAL)],
    }
    bundle(site, release=release)
    index.write_text(page, encoding="utf-8")
    (site / "licences.txt").write_text(licences(), encoding="utf-8")
    shutil.copy(HERE / PICTURE, site)  # No browser need keep it.
    shutil.copy(HERE / "connections.json", site)


def version_of_sources(salt: str = "") -> str:
    sources = [*files_in(PAGE), *files_in(HERE), ROOT / "package.json"]
    return digest([packed().name.encode(), salt.encode(), *(path.read_bytes() for path in sources)])


def is_current(site: Path) -> bool:
    """Whether it is a finished build of the sources as they are."""
    return (site / f"page-{version_of_sources()}").exists() and (site / "connections.json").exists()


def files_in(folder: Path) -> list[Path]:
    return [path for path in sorted(folder.rglob("*")) if path.is_file() and "__pycache__" not in path.parts]


def integrity(path: Path) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(path.read_bytes()).digest()).decode()}"


def add_python(site: Path, python: Path) -> dict[str, object]:
    pyodide = site / f"pyodide-{package('pyodide')['version']}"
    pyodide.mkdir()
    for name in ("pyodide", "pyodide.asm"):
        shutil.copy(MODULES / f"pyodide/{name}.mjs", pyodide / f"{name}.js")
    about = json.loads((MODULES / "pyodide/pyodide-lock.json").read_text(encoding="utf-8"))["info"]

    def add(stem: str, data: bytes) -> str:
        (site / (name := f"{stem}-{digest([data])}.pack")).write_bytes(data)
        return name

    def add_deferred(path: Path) -> dict[str, object]:
        source = add(f"{path.parent.name}-{path.stem}", compressed(path))
        return {"source": source, "isOptional": source.startswith(OPTIONAL)}

    at_start = {
        "wasm": add("wasm", packed_wasm()),
        "standardLibrary": add("standard-library", (python / "standard-library.pack").read_bytes()),
        "libraries": add("libraries", (python / "libraries.pack").read_bytes()),
    }
    later = {name_of(path): add_deferred(path) for path in deferred()}
    needed = [path for path in files_in(site) if not path.name.startswith(OPTIONAL)]
    return {
        **at_start,
        "pyodide": pyodide.name,
        "lockFile": {"info": about, "packages": {}},
        "deferred": later,
        "pythonBytes": sum((site / name).stat().st_size for name in at_start.values()),
        "firstDuelBytes": sum(path.stat().st_size for path in needed) + PAGE_BYTES,
        "constants": json.loads((python / "constants.json").read_text()),
    }


def add_page(folder: Path, settings: dict[str, object]) -> None:
    bundle(folder, settings=settings)
    for size in ICON_SIZES:
        shutil.copy(HERE / f"icon-{size}.png", folder)
    (folder / "manifest.json").write_text(json.dumps(manifest()))


def bundle(folder: Path, **order: object) -> None:
    # In a file, since the settings are too long for a command line.
    with tempfile.TemporaryDirectory() as work:
        (file := Path(work) / "order.json").write_text(json.dumps({"outdir": str(folder.resolve()), **order}))
        subprocess.run(["node", PAGE / "build.mjs", "--site", file], check=True)


def manifest() -> dict[str, object]:
    """Its addresses are from its own folder."""
    icons = [
        {"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for size in ICON_SIZES
        for purpose in ("any", "maskable")
    ]
    looks = {"display": "standalone", "theme_color": GREEN, "background_color": GREEN, "icons": icons}
    return {"name": "Passado", "description": PITCH, "start_url": "../", "scope": "../", **looks}


def for_site(page: str, folder: str, preview: str) -> str:
    """With what a server would say in its headers, what a phone needs to install it, and why it may not start."""
    head = f"""\
<meta http-equiv="Content-Security-Policy" content="{POLICY}">
    <meta name="referrer" content="no-referrer">
    <meta name="description" content="{PITCH}">
    {preview}
    <meta name="theme-color" content="{GREEN}">
    <link rel="manifest" href="{folder}/manifest.json">
    <link rel="apple-touch-icon" href="{folder}/icon-192.png">
    <script defer src="{folder}/site-check.js"></script>
    <title>"""
    reasons = (PAGE / "entry/site-check.html").read_text(encoding="utf-8")
    return page.replace("<title>", head).replace("</body>", f"{reasons}</body>")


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
