"""Keys and invitations. The database holds only their digests.

Invitations and the spectators' key are derived from the game master's key, so the game master's page can show
them again on any device although they are stored nowhere. A seat's key is random, so only its player has it.
"""

import base64
import hashlib
import hmac
import secrets


def new_id() -> str:
    return secrets.token_hex(6)


def new_key() -> str:
    return secrets.token_urlsafe(18)


def digest(key: str) -> str:
    """Keys are 144 random bits, so a fast hash with no salt is enough."""
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()


def watch_key(gm_key: str) -> str:
    return _derive(gm_key, "watch")


def invite(gm_key: str, seat: int, issue: int) -> str:
    return _derive(gm_key, f"invite {seat} {issue}")


def deputy_key(host_key: str, id: str) -> str:
    """The host's own key as game master of one duel or scene."""
    return _derive(host_key, f"game master {id}")


def _derive(gm_key: str, purpose: str) -> str:
    code = hmac.digest(gm_key.encode(), purpose.encode(), "sha256")
    return base64.urlsafe_b64encode(code[:18]).decode()
