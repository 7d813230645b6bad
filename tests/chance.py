"""Seeds for what Passado leaves to chance, so that a test passes or fails alike on every run.

They reach this process alone, and not a child process or the static site.
"""

from base64 import urlsafe_b64encode
from random import Random
from types import SimpleNamespace


def seed_deals(monkeypatch, seed: int) -> None:
    """The bots' choices too."""
    rng = Random(seed)
    for module in ("duel", "bots"):
        monkeypatch.setattr(f"passado.engine.{module}.SystemRandom", lambda: rng)


def seed_the_rest(monkeypatch, seed: str) -> None:
    """Ids, keys, invitations, and the lab's runs that name no seed."""
    rng = Random(seed)
    tokens = SimpleNamespace(
        token_hex=lambda size: rng.randbytes(size).hex(),
        token_urlsafe=lambda size: urlsafe_b64encode(rng.randbytes(size)).decode(),
    )
    monkeypatch.setattr("passado.match.keys.secrets", tokens)
    monkeypatch.setattr("passado.match.latecomers.randbits", rng.getrandbits)
    monkeypatch.setattr("secrets.randbits", rng.getrandbits)
