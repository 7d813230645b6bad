"""The terminal."""

from passado.cli.app import main

__all__ = ["main"]
