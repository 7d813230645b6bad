"""How smoothly a clash is acted out on a slow phone, and what the page weighs: `.venv/bin/python -m bench.stage`."""

import argparse
import gzip
import statistics
from importlib.resources import files
from itertools import islice
from pathlib import Path
from random import Random

from tools.pictures.session import ServedDuel, session

SLOWED, BEAT_MS = 4, 1100
EXAMPLES = files("passado") / "examples"
DUELS = {
    "feint duel": (EXAMPLES / "feint.toml").read_text("utf-8"),
    "melee of four": (EXAMPLES / "melee.toml").read_text("utf-8"),
    "mob of twelve": (EXAMPLES / "mob.toml").read_text("utf-8").replace("count = 4", "count = 12"),
}
# The beat begins when the stage first moves, and so takes in the redrawing of the whole board.
WATCH = """ms => {
    window.rate = new Promise(done => {
        const watcher = new MutationObserver(() => {
            watcher.disconnect();
            let [began, frames] = [performance.now(), 0];
            const tick = () => {
                const took = performance.now() - began;
                frames++;
                took < ms ? requestAnimationFrame(tick) : done(1000 * frames / took);
            };
            requestAnimationFrame(tick);
        });
        watcher.observe(document.querySelector(".stage"), {attributes: true, subtree: true});
    });
}"""


def beats(table, file, slowed):
    """Frames a second in each clash of one duel of random moves, as the first seat sees it."""
    duel, rng = ServedDuel(table, file), Random(1)
    page = duel.open("p1", scale=2)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowed})
    try:
        while not (before := duel.view())["over"]:
            page.keyboard.press("Escape")  # ends the beats that are still to play
            page.wait_for_timeout(400)
            page.evaluate(WATCH, BEAT_MS)
            duel.play(
                rng.choice([it for it in duel.view(f"p{before['next']}")["legal"] if not it.endswith(" run")])
            )
            if len(duel.view()["clashes"]) > len(before["clashes"]):
                yield page.evaluate("rate")
    finally:
        page.close()


def weight(paths):
    return sum(len(gzip.compress(path.read_bytes())) for path in paths) / 1000


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--beats", type=int, default=15)
    wanted = parser.parse_args().beats
    web = Path(str(files("passado") / "web"))
    page = [path for path in web.rglob("*.*") if path.suffix != ".ts"]
    print(f"The page's {len(page)} source files, each gzipped: {weight(page):.0f} kB\n")
    print(f"| Frames a second in a clash | Not slowed | Slowed {SLOWED} times |\n|---|--:|--:|")
    with session() as table:
        for name, file in DUELS.items():
            cells = []
            for slowed in (1, SLOWED):
                rates = []
                while len(rates) < wanted:
                    rates += islice(beats(table, file, slowed), wanted - len(rates))
                cells.append(f"{statistics.median(rates):.0f} ({min(rates):.0f} to {max(rates):.0f})")
            print(f"| {name} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
