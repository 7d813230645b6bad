"""What a chat shows beside a link to the site: its title, its description and a picture."""

from html import escape
from urllib.parse import urlsplit

TITLE = "Passado: sword fights played with cards"
PITCH = "Bluff, parry and strike, alone, against a friend or at your role-playing table. It plays in your browser."
PICTURE, WIDTH, HEIGHT = "preview.png", 1200, 630


def folder_at(address: str) -> str:
    parts = urlsplit(address.strip())
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.query or parts.fragment:
        raise ValueError(
            f"SITE_URL is the site's whole address, such as https://example.org/passado/, not {address}"
        )
    return parts.geturl().removesuffix("/index.html").rstrip("/") + "/"


def preview_tags(address: str = "") -> str:
    """A picture needs a whole address, which only the publisher knows.

    There is no `og:url`, for some chats would put it in place of the link, whose end names a duel.
    """
    tags = {"og:type": "website", "og:site_name": "Passado", "og:title": TITLE, "og:description": PITCH}
    if address:
        tags |= {
            "og:image": folder_at(address) + PICTURE,
            "og:image:width": str(WIDTH),
            "og:image:height": str(HEIGHT),
            "og:image:alt": "Two fencers cross blades.",
        }
    lines = [f'<meta property="{name}" content="{escape(value)}">' for name, value in tags.items()]
    card = f'<meta name="twitter:card" content="{"summary_large_image" if address else "summary"}">'
    return "\n    ".join([*lines, card])
