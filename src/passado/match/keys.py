"""Keys and invitations. The database holds only their digests.

Invitations and the spectators' key are derived from the game master's key, so the game master's page can show
them again on any device although they are stored nowhere. A seat's key is random, so only its player has it.

A chat cuts a final `_` or `-` from a link, so whatever is made here is chosen to end in a letter or a digit.
"""

import base64
import hashlib
import hmac
import secrets
from itertools import count


def new_id() -> str:
    return secrets.token_hex(6)


def new_key() -> str:
    return next(key for _ in count() if _suits_links(key := secrets.token_urlsafe(18)))


def digest(key: str) -> str:
    """Keys are about 144 random bits, so a fast hash with no salt is enough."""
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()


def watch_key(gm_key: str) -> str:
    return _derive(gm_key, "watch")


def invite(gm_key: str, seat: int, issue: int) -> str:
    return _derive(gm_key, f"invite {seat} {issue}")


def next_issue(gm_key: str, seat: int, issue: int) -> int:
    return next(later for later in count(issue + 1) if invite(gm_key, seat, later)[-1].isalnum())


def deputy_key(host_key: str, id: str) -> str:
    """The host's own key as game master of one duel or scene."""
    tries = (_derive(host_key, f"game master {id}" + "+" * again) for again in count())
    return next(filter(_suits_links, tries))


def permit(host_key: str, link: str) -> str:
    """Shows that this table made a challenge's link."""
    return hmac.digest(host_key.encode(), f"challenge {link}".encode(errors="replace"), "sha256")[:8].hex()


def _suits_links(key: str) -> bool:
    return key[-1].isalnum() and watch_key(key)[-1].isalnum()


def _derive(gm_key: str, purpose: str) -> str:
    code = hmac.digest(gm_key.encode(), purpose.encode(), "sha256")
    return base64.urlsafe_b64encode(code[:18]).decode()
