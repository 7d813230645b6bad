"""Ways into the static site that go around its screens: as another of its tabs, and as a peer."""

import json
import re
from base64 import urlsafe_b64encode
from contextlib import contextmanager

from playwright.sync_api import Page, expect

from passado.formats import duel_files
from tests.server.harness import PATIENCE, duel_file

AS_A_TAB = """request => new Promise(resolve => {
    const [channel, from] = [new BroadcastChannel("passado.table"), `${Math.random()}`];
    const query = {kind: "ask", id: 1, text: JSON.stringify(request)};
    const asking = setInterval(() => channel.postMessage({from, say: "who"}), 20);
    let sent = false;
    channel.onmessage = ({data}) => {
        if (data.to !== from) return;
        clearInterval(asking);
        if (data.answer) resolve(JSON.parse(data.answer[1]));
        else if (!sent) sent = setTimeout(() => channel.postMessage({from, to: data.from, query}), 100);
    };
})"""

AS_A_PEER = """async ([library, secret, relay, awaitsHello]) => {
    const {joinRoom} = await import(library);
    const config = {appId: "passado", password: secret, relayConfig: {urls: [relay]}, rtcConfig: {iceServers: []}};
    const room = joinRoom(config, secret);
    const [hello, query, answer] = ["hello", "query", "answer"].map(name => room.makeAction(name));
    const [heard, asked, waiting] = [[], [], new Map()];
    query.onMessage = text => asked.push(text);
    answer.onMessage = (text, {metadata}) => {
        heard.push(text);
        waiting.get(metadata)?.(text);
    };
    const [target, proof] = await new Promise(found => {
        if (awaitsHello) hello.onMessage = (proof, {peerId}) => found([peerId, proof]);
        else room.onPeerJoin = peerId => found([peerId]);
    });
    let last = 0;
    const send = (kind, text, id = ++last) => new Promise(answered => {
        waiting.set(id, answered);
        query.send(text, {target, metadata: {kind, id}}).catch(() => {}); // One that is too large is not taken.
    });
    window.peer = {room, hello, query, target, proof, heard, asked, send};
}"""


def ask(page: Page, call: str, **fields):
    return page.evaluate(AS_A_TAB, {"call": call, **fields})


class SiteMatch:
    """One duel at a page's table. `who` is "gm", "watch" or a seat such as "p1"."""

    def __init__(self, page: Page, file: str | None = None):
        setup, moves = duel_files.parse((file or duel_file()).encode(), "test")
        self.page, self.keys = page, ask(page, "open-duel", setup=setup.as_dict(), moves=moves)
        self.id, self.version = self.keys["id"], 1
        for seat, invite in self.keys["invites"].items():
            self.keys[seat] = ask(page, "claim", of="duel", id=self.id, invite=invite)["key"]

    def access(self, who: str) -> dict:
        return {"of": "duel", "id": self.id, "key": self.keys[who]}

    def route(self, who: str) -> str:
        return f"key/{self.id}/{self.keys[who]}"

    def play(self, move: str) -> None:
        assert ask(self.page, "move", **self.access(move.split()[0]), move=move, version=self.version) is None
        self.version += 1


def open_room(host: Page) -> str:
    assert ask(host, "share") is None
    return host.evaluate("JSON.parse(localStorage['passado.identity']).secret")


class Peer:
    """Someone who has a link, and sends whatever they like."""

    def __init__(self, device, site, secret: str, awaits_hello: bool = True):
        (library,) = (
            path for path in site.folder.glob("page-*/*.js") if "Trystero" in path.read_text("utf-8")
        )
        site.replaced["blank.html"] = b"<title>Blank</title>"
        self.page = device(f"{site.url}blank.html")
        address = site.url + library.relative_to(site.folder).as_posix()
        self.page.evaluate(in_time(AS_A_PEER), [address, secret, site.relay.url, awaits_hello])

    def send(self, kind: str, text) -> object:
        return json.loads(
            self.page.evaluate(in_time("([kind, text]) => peer.send(kind, text)"), [kind, text])
        )

    def ask(self, call: str, **fields):
        return self.send("ask", json.dumps({"call": call, **fields}))

    def heard(self) -> list[str]:
        """All that has come since the last time."""
        return self.page.evaluate("peer.heard.splice(0)")


def in_time(function: str) -> str:
    """Playwright would wait for a script for ever."""
    late = f"new Promise((_, fail) => setTimeout(fail, {PATIENCE * 1000}, new Error('it never happened')))"
    return f"given => Promise.race([({function})(given), {late}])"


def new_tab(beside: Page, address: str) -> Page:
    tab = beside.context.new_page()
    tab.goto(address)
    return tab


@contextmanager
def frozen(page: Page):
    """As a phone freezes a tab: no script runs, and nothing is closed."""
    debugger = page.context.new_cdp_session(page)
    debugger.send("Debugger.enable")
    debugger.send("Runtime.evaluate", {"expression": "setTimeout(() => { debugger })"})
    yield
    debugger.send("Debugger.disable")


def status(page: Page):
    return page.get_by_role("complementary", name="Status")


def storage_note(page):
    return page.get_by_role("complementary", name="Storage")


def story(page: Page):
    return page.locator("[data-kind]")


def file_named(site, pattern: str) -> str:
    (path,) = site.folder.glob(pattern)
    return path.relative_to(site.folder).as_posix()


def embed_route(setup: dict) -> str:
    return f"#/embed/1/{urlsafe_b64encode(json.dumps({'setup': setup}).encode()).decode().rstrip('=')}"


def is_python(name: str) -> bool:
    return bool(re.search(r"pyodide|\.pack$|worker\.js$", name))


def wait_until_stored_for_offline(page: Page) -> None:
    page.evaluate(in_time("() => navigator.serviceWorker.ready.then(() => {})"))
    expect(page.locator(".loading")).to_be_hidden()
