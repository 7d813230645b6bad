"""Builds the static site: `make site`."""

from pathlib import Path

ROOT = Path(__file__).parents[2]
PACKAGE = ROOT / "src/passado"
MODULES = ROOT / "node_modules"
CACHE = ROOT / "build/site"
