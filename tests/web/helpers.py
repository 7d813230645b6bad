"""What the browser tests do on many screens. Each device is a browser context of its own."""

import json
from pathlib import Path

from playwright.sync_api import Locator, Page

from passado.engine.duel import Duel
from passado.formats import duel_files
from tests.server.harness import Match, eventually

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
SAMPLES = Path(__file__).parents[1] / "samples/characters"
HERO = "Hélène de Vaux"
# Holds back the page's calls until `letGo()`.
SLOW_LINE = """() => {
    const [send, line] = [fetch, new Promise(resolve => { window.letGo = resolve })];
    window.fetch = (...request) => line.then(() => send(...request));
}"""


def link(match: Match, who: str) -> str:
    return f"{match.url}#/key/{match.id}/{match.keys[who]}"


def seated(device, match: Match, *holders: str, **options) -> Page:
    """A phone of 360 by 640 that holds these keys."""
    page = device(match.url, phone=True, viewport={"width": 360, "height": 640}, **options)
    seats = {who[1:]: match.keys[who] for who in holders if who.startswith("p")}
    stored = {who: match.keys[who] for who in holders if not who.startswith("p")} | {"seats": seats}
    page.evaluate(
        "([item, keys]) => localStorage[item] = keys", [f"passado.duel.{match.id}", json.dumps(stored)]
    )
    page.goto(f"{match.url}#/duel/{match.id}")
    page.locator(".nameplate").first.wait_for()
    return page


def press(page: Page, name: str) -> None:
    page.get_by_role("button", name=name, exact=True).click()


def from_menu(page: Page, name: str) -> None:
    press(page, "Menu")
    page.locator(".menu").get_by_text(name, exact=True).click()


def close_sheet(page: Page) -> None:
    while (sheets := page.locator("dialog[open]")).count():
        sheets.last.get_by_role("button", name="Close").click()


def open_panel(page: Page, name: str) -> None:
    """Story, Seats or Rulings. On a phone it covers the board until `close_sheet`."""
    page.locator("#tool-menu").wait_for()
    tab = page.locator(".tabs").get_by_role("button", name=name)
    if tab.is_visible():
        tab.click()
    elif name != "Story":
        from_menu(page, name)
    elif page.locator("#tool-story").is_visible():
        page.locator("#tool-story").click()


OUT_OF_VIEW = """() => {
    const board = document.querySelector(".board"), faults = [];
    const parts = ".nameplate .name, .arena, .caption, .prompt, .hand button, .controls .choice, .choices > *, .tool";
    for (const part of document.querySelectorAll(parts)) {
        const { left, top, right, bottom } = part.getBoundingClientRect();
        const outside = left < -0.5 || top < -0.5 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5;
        const cut = part.matches(".name, .choice") && part.scrollWidth > part.clientWidth + 1;
        if (outside || cut) faults.push(`${part.className}: ${part.textContent}`);
    }
    for (const box of [document.documentElement, board])
        if (box.scrollHeight > box.clientHeight + 1) faults.push(`${box.tagName} scrolls`);
    return faults;
}"""


def in_view(page: Page) -> None:
    """The names, the stage, the last beat, the prompt, the hand and the buttons are whole, with no scrolling."""
    assert page.evaluate(OUT_OF_VIEW) == []


# A whole duel from within the page, which is far quicker than tap by tap. It tries every card, checks the screen
# at each, and plays a bright button. It stops at the ending or at the round `until`.
AUTOPLAY = f"""async (until = 0) => {{
    const all = selector => [...document.querySelectorAll(selector)], faults = new Set();
    const look = () => ({OUT_OF_VIEW})().forEach(fault => faults.add(fault));
    const tap = async control => {{ control.click(); await new Promise(go => setTimeout(go)); }};
    const wait = async done => {{
        while (!done()) {{
            dispatchEvent(new KeyboardEvent("keydown", {{ key: "Escape" }}));
            await new Promise(go => setTimeout(go, 10));
        }}
    }};
    const bright = () => all(".choices .choice:not(.lesser)");
    for (let moves = 0; ; ) {{
        await wait(() => all(".final, .curtain, .playing:not(.idle)").length);
        dispatchEvent(new KeyboardEvent("keydown", {{ key: "Escape" }}));
        look();
        const round = Number(all("h1 small")[0].textContent.match(/\\d+/));
        if (all(".final").length || (until && round >= until)) return {{ moves, faults: [...faults] }};
        if (!all(".curtain").length) {{
            for (const card of all(".hand :enabled")) {{ await tap(card); look(); }}
            moves++;
        }}
        const control = all(".curtain button")[0] ?? bright()[0] ?? all(".choices .choice")[0];
        await tap(control);
        await wait(() => !control.isConnected);
    }}
}}"""


def tap_twice(control: Locator) -> None:
    """Two taps on one spot, 300 ms apart by the page's own timers. Needs a device with `phone=True`."""
    page = control.page
    control.tap(trial=True)
    box = control.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    # A busy machine may take far longer, so the timers that should end after the second tap wait for it.
    page.evaluate("""() => {
        const [set, clear, held] = [setTimeout, clearTimeout, new Map()];
        window.setTimeout = (then, ms) => {
            const timer = set(ms > 300 ? () => {} : then, ms);
            if (ms > 300) held.set(timer, [then, ms]);
            return timer;
        };
        window.clearTimeout = timer => { held.delete(timer); clear(timer) };
        window.letTimersGo = () => {
            [window.setTimeout, window.clearTimeout] = [set, timer => clear(held.get(timer) ?? timer)];
            for (const [timer, [then, ms]] of held) held.set(timer, set(then, ms - 300));
        };
    }""")
    page.touchscreen.tap(x, y)
    page.wait_for_timeout(300)
    page.touchscreen.tap(x + 5, y + 5)
    page.evaluate("letTimersGo()")


def lay(page: Page, cards: str, choice: str) -> None:
    for card in cards.split():
        page.locator(f"#card-{card}").click()
    page.locator(".choices .choice", has_text=choice).click()


def make_any_move(page: Page, check=lambda page: None) -> None:
    """Pick the highest cards until something is offered, and take it, but never run away."""
    free = page.locator(".hand :enabled[aria-pressed=false]")
    offered = page.locator(".choices .choice").filter(has_not_text="Leave the fight")
    check(page)
    while free.count():
        free.last.click()
        check(page)
        if (
            page.locator(".choices .choice:not(.lesser)").count()
            or not page.locator(".hand small:not(:empty)").count()
        ):
            break
    choice = offered.first.element_handle()
    choice.click()
    choice.wait_for_element_state("hidden")


def fight_it_out(*players: Page, check=lambda page: None) -> None:
    def due():
        return [page for page in players if page.locator(".final, .playing:not(.idle)").count()]

    while not (page := eventually(due)[0]).locator(".final").count():
        make_any_move(page, check)


def record_of(page: Page) -> Duel:
    is_in_menu = page.locator(".afterwards > :last-child").inner_text() == "Share"
    with page.expect_download() as download:
        (from_menu if is_in_menu else press)(page, "Download")
    return Duel(*duel_files.parse(download.value.path().read_bytes(), "download"))


def audit(page: Page) -> None:
    """Clean under axe-core, no wider than the screen, and with no target under 44 px."""
    page.evaluate(f"window.axe || (() => {{ {AXE.read_text(encoding='utf-8')} }})()")
    found = page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
    assert [(fault["id"], [node["html"] for node in fault["nodes"]]) for fault in found] == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    small = """controls => controls.filter(control => {
        const box = (control.closest("label.check") ?? control).getBoundingClientRect();
        return control.checkVisibility() && Math.min(box.width, box.height) < 43.5;
    }).map(control => control.outerHTML)"""
    assert page.locator("a, button, input, select, summary").evaluate_all(small) == []
