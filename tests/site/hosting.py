"""A plain file server for the built site, and a relay of the tests' own. Both listen on loopback alone."""

import gzip
import json
import math
import threading
from contextlib import contextmanager, suppress
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from websockets.exceptions import ConnectionClosed
from websockets.sync.server import serve

PREFIX = "/blog/duels/"
# All that an old-fashioned host knows.
TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
# With no microphone allowed, Chromium offers WebRTC only the default route, which loopback is not.
WEBRTC_FLAGS = ["--allow-loopback-in-peer-connection", "--disable-features=WebRtcHideLocalIpsWithMdns"]
WEBRTC_PERMISSIONS = ["microphone"]

GZIP = b"\x1f\x8b"

compressed = cache(gzip.compress)


def matches(event, wish):
    """Whether an event passes one filter of NIP-01."""
    have = {"ids": [event["id"]], "authors": [event["pubkey"]], "kinds": [event["kind"]]}
    for name, value, *_ in event["tags"]:
        have.setdefault(f"#{name}", []).append(value)
    lists = (name for name in wish if name not in ("since", "until", "limit"))
    is_timely = wish.get("since", 0) <= event["created_at"] <= wish.get("until", math.inf)
    return is_timely and all({*wish[name]} & {*have.get(name, [])} for name in lists)


class Relay:
    """A Nostr relay (NIP-01) for ephemeral events, which are all that Trystero sends. It checks no signature."""

    def __init__(self):
        self.visits, self.heard, self._wanted = 0, [], {}
        self.server = serve(self._serve, "127.0.0.1", 0)
        self.url = f"ws://127.0.0.1:{self.server.socket.getsockname()[1]}"

    def _serve(self, socket):
        self.visits += 1
        with suppress(ConnectionClosed):
            for text in socket:
                self.heard.append(text)
                match json.loads(text):
                    case ["REQ", name, *wishes]:
                        self._wanted[socket, name] = wishes
                        socket.send(json.dumps(["EOSE", name]))
                    case ["CLOSE", name]:
                        self._wanted.pop((socket, name), None)
                    case ["EVENT", event]:
                        self._pass_on(event)
                        socket.send(json.dumps(["OK", event["id"], True, ""]))

    def _pass_on(self, event):
        for (socket, name), wishes in [*self._wanted.items()]:
            if any(matches(event, wish) for wish in wishes):
                with suppress(ConnectionClosed):
                    socket.send(json.dumps(["EVENT", name, event]))


class Files(BaseHTTPRequestHandler):
    def do_GET(self):
        site = self.server.site
        name = self.path.partition("?")[0].removeprefix(PREFIX) or "index.html"
        data = site.read(name) if self.path.startswith(PREFIX) else None
        is_gzip = bool(data) and site.sniffs and data.startswith(GZIP)
        body = compressed(data) if data and site.compresses and not is_gzip else data or b""
        site.sent.append((name, len(body)))
        if site.down:
            return
        self.send_response(404 if data is None else 200)
        self.send_header("Content-Type", site.types.get(Path(name).suffix, "application/octet-stream"))
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", site.caching)
        if is_gzip or (data and site.compresses):
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        with suppress(ConnectionError):
            self.wfile.write(body)

    def log_message(self, *_):
        pass


class Site:
    """A published site. `replaced` has files that differ from the folder's, and None for one that is missing."""

    def __init__(self, folder):
        self.folder, self.relay, self.sent = folder, Relay(), []
        self.down, self.compresses, self.types = False, False, TYPES
        self.sniffs = True  # As itch.io does, it says that any file whose content is gzip is encoded so.
        self.caching = "no-store"  # so that only the service worker can make it work offline
        self.replaced = {"connections.json": json.dumps({"relays": [self.relay.url], "stun": []}).encode()}
        self.server = ThreadingHTTPServer(("127.0.0.1", 0), Files)
        self.server.site = self
        self.url = f"http://127.0.0.1:{self.server.server_port}{PREFIX}"

    def read(self, name):
        path = self.folder / name
        return self.replaced.get(name, path.read_bytes() if path.is_file() else None)


@contextmanager
def published(folder):
    site = Site(folder)
    threading.Thread(target=site.server.serve_forever, args=[0.02], daemon=True).start()
    threading.Thread(target=site.relay.server.serve_forever, daemon=True).start()
    try:
        yield site
    finally:
        site.server.shutdown()
        site.server.server_close()
        site.relay.server.shutdown()
