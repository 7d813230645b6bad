"""The static site's size, speed and memory, in Chromium at a phone's size. Run `make site` first.

A file server on loopback gzips each file. Every start is a first visit, in a new browser, and takes turns with a
bare Pyodide from the same server.
"""

import argparse
import json
import time
from contextlib import contextmanager
from statistics import median, quantiles

from bench.helpers import spread
from bench.site_memory import plain_tab
from passado.formats import duel_files
from passado.games import GAMES
from tests.browser import NO_PAUSES, chromium
from tests.site.hosting import compressed, published
from tools.site import MODULES, ROOT
from tools.site.build import files_in

WAIT_MS = 120_000
PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip")
BARE_WORKER = """
    import {loadPyodide} from "./bare/pyodide.mjs";
    postMessage((await loadPyodide()).runPython("1"));
"""
BARE_PAGE = """<script>
    new Worker("bare.js", {type: "module"}).onmessage = () => { window.ready = performance.now() };
</script>"""
# Taps the first lesson the moment that it is offered, and notes when a card can be picked.
FIRST_CARD = """
    new MutationObserver(() => {
        const lesson = document.querySelector("main a[href^='#/lesson']");
        if (lesson && !window.shown) {
            window.shown = performance.now();
            window.bytesShown = performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0);
            lesson.click();
        }
        window.hadBar ||= !!lesson && document.querySelector("progress").checkVisibility();
        if (document.querySelector(".hand button:enabled")) window.ready ??= performance.now();
    }).observe(document, {subtree: true, childList: true, attributes: true});
"""
# Plays as another tab of the site would. The time runs from sending a move until the player is to move again.
FIGHT = """async ([setup, moves]) => {
    const [channel, from, waiting, times] = [new BroadcastChannel("passado.table"), "bench" + Math.random(), [], []];
    const to = await new Promise(found => {
        channel.onmessage = ({data}) => {
            if (data.to === from) data.answer ? waiting[data.answer[0]](JSON.parse(data.answer[1])) : found(data.from);
        };
        channel.postMessage({from, say: "who"});
    });
    const send = (kind, fields, hear) =>
        channel.postMessage({from, to, query: {kind, id: waiting.push(hear) - 1, text: JSON.stringify(fields)}});
    const ask = (call, fields) => new Promise((answered, refused) =>
        send("ask", {call, ...fields}, reply => reply?.error ? refused(reply.error) : answered(reply)));
    while (times.length < moves) {
        const {id, invites} = await ask("open-duel", {setup, moves: []});
        const access = {of: "duel", id, key: (await ask("claim", {of: "duel", id, invite: invites.p1})).key};
        let hear;
        const myTurn = version => new Promise(come => {
            hear = view => view.version > version && (view.over || view.next === 1) && come(view);
        });
        let turn = myTurn(0);
        send("follow", access, view => hear(view));
        for (let view = await turn; !view.over; ) {
            turn = myTurn(view.version);
            const {move} = await ask("hint", {...access, version: view.version});
            const {version} = await turn;
            await new Promise(rested => setTimeout(rested, 40)); // within the limit of calls a second
            const start = performance.now();
            turn = myTurn(version);
            await ask("move", {...access, move, version});
            view = await turn;
            times.push(performance.now() - start);
        }
    }
    return times;
}"""


@contextmanager
def visit(address, script=""):
    with chromium() as browser:
        page = browser.new_page(viewport={"width": 390, "height": 780})
        page.set_default_timeout(WAIT_MS)
        page.add_init_script(script)
        page.goto(address)
        yield page


def seconds_until_ready(page):
    for _ in range(WAIT_MS // 250):
        if ready := page.evaluate("window.ready"):
            return ready / 1000
        time.sleep(0.25)
    raise TimeoutError(f"{page.url} never became ready")


def add_bare_pyodide(site):
    site.replaced |= {"bare.html": BARE_PAGE.encode(), "bare.js": BARE_WORKER.encode()}
    for name in PYODIDE:
        site.replaced[f"bare/{name}"] = (MODULES / "pyodide" / name).read_bytes()


def measure_starts(site, runs):
    bare, ours = [], []
    for _ in range(runs):
        with visit(f"{site.url}bare.html") as page:
            bare.append(seconds_until_ready(page))
        with visit(site.url, FIRST_CARD) as page:
            ours.append(seconds_until_ready(page))
            first_screen, had_bar = page.evaluate("[bytesShown, hadBar]")
    print(f"first screen: {first_screen / 1000:.0f} kB, {'with' if had_bar else 'WITHOUT'} a progress bar")
    print(f"first card: {spread(ours, ' s')}; a bare Pyodide: {spread(bare, ' s')}")
    print(f"  ratio: {spread([one / other for one, other in zip(ours, bare, strict=True)])}")


def measure_play(site, moves):
    site.sent.clear()
    with visit(site.url) as page:
        page.get_by_role("button", name="Fight the computer").first.click()
        page.locator(".hand button").first.wait_for()
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        total = sum(size for _, size in site.sent)
        print(f"a first duel, with all that works offline: {total / 1e6:.2f} MB")
        masters = sum(size for name, size in site.sent if name.startswith("master-"))
        print(f"  of which master's files, which come afterwards: {masters / 1e6:.2f} MB")
        page.workers[0].evaluate(NO_PAUSES)
        for game, bot in [*((game, "master") for game in GAMES), ("feint", "rival")]:
            times = page.evaluate(FIGHT, [against(bot, game), moves])
            slow = quantiles(times, n=20, method="inclusive")[-1]
            figures = f"median {median(times):.0f} ms, 95th percentile {slow:.0f} ms"
            print(f"{game}: {len(times)} moves answered by {bot}: {figures}, most {max(times):.0f} ms")


def against(bot, game):
    return json.loads(json.dumps(duel_files.read(game)[0].with_bots({1: None, 2: bot}).as_dict()))


def peaks_of(tab, moves):
    """Through duels of both games, and then with the set-up form's odds, which start a second Python."""
    fight = "document.querySelector('.quick-duel button')"
    peaks = [tab.peak_until(fight)]
    tab.run(f"{fight}.click()")
    peaks.append(
        tab.peak_until("document.querySelector('.hand button') && navigator.serviceWorker.controller")
    )
    tab.run_in_worker(f"({NO_PAUSES})()")
    for game in GAMES:
        tab.run(
            f"({FIGHT})({json.dumps([against('master', game), moves])}).then(() => window.fought = '{game}')"
        )
        peaks.append(tab.peak_until(f"window.fought === '{game}'"))
    tab.run("location.hash = '#/new/mob'")
    return max(peaks), tab.peak_until("document.querySelector('.odds')?.textContent.includes('%')", 10)


def measure_memory(site, runs, moves):
    peaks = []
    for _ in range(runs):
        with plain_tab(site.url) as tab:
            peaks.append(peaks_of(tab, moves))
    duels, lab = (spread(it, " MB", 0) for it in zip(*peaks, strict=True))
    print(f"the tab at its largest: {duels} in duels, {lab} with the lab's worker too")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--moves", type=int, default=200)
    arguments = parser.parse_args()
    with published(ROOT / "site") as site:
        site.compresses, site.caching = True, "max-age=600"
        site.types = site.types | {".mjs": "text/javascript", ".wasm": "application/wasm"}
        add_bare_pyodide(site)
        for name in [*site.replaced, *(path.relative_to(site.folder) for path in files_in(site.folder))]:
            compressed(site.read(name))  # now, so that no start waits for it
        measure_starts(site, arguments.runs)
        measure_play(site, arguments.moves)
        measure_memory(site, arguments.runs, arguments.moves)


if __name__ == "__main__":
    main()
