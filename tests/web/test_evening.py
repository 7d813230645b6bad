"""A role-playing evening on a laptop and three phones: a brawl, a gunfight and a last duel."""

import json

from playwright.sync_api import Page, expect

from tests.server.harness import eventually
from tests.web.forms import field
from tests.web.helpers import audit, make_any_move, open_panel, press, record_of
from tests.web.portraits import pick, portrait

ROSTER = [
    {"name": "Irma", "fencing": "great"},
    {"name": "George"},
    {"name": "Professor"},
    {"name": "Tom"},
    {"name": "Baron Orlok", "fencing": "great", "marksmanship": "great"},
]
# A menu takes one tap to open and one to choose from.
COUNT_TAPS = """
    window.taps = 0;
    addEventListener("click", event => { taps += event.isTrusted }, true);
    addEventListener("change", event => { taps += 2 * event.target.matches("select") }, true);
"""


def taps_since_last_asked(page: Page) -> int:
    return page.evaluate("() => { const count = taps; taps = 0; return count }")


def hand(page: Page):
    return page.get_by_role("group", name="Your hand").get_by_role("button")


def is_at(page: Page, title: str) -> None:
    expect(page.get_by_role("heading", name=title, level=1)).to_be_visible()


def awaited(*players: Page) -> Page:
    return eventually(lambda: [page for page in players if page.locator(".playing:not(.idle)").count()])[0]


def hold(gm: Page) -> None:
    press(gm, "Hold")
    expect(gm.get_by_role("button", name="Resume")).to_be_visible()


def rule(gm: Page, ruling: str, fighter: str) -> None:
    """On hold, or the computer might move just then."""
    open_panel(gm, "Rulings")
    gm.get_by_role("combobox", name="Ruling").select_option(ruling)
    gm.get_by_role("combobox", name="Fighter").select_option(label=fighter)
    press(gm, "Rule")


def back_to_the_scene(gm: Page) -> None:
    gm.get_by_role("navigation", name="Scene").get_by_role("link", name="A scene").click()


def spend_the_turn(page: Page, words: str) -> None:
    press(page, "Something else…")
    page.get_by_label("What you do").fill(words)
    press(page, "Spend the turn")
    expect(page.locator(".story")).to_contain_text(words)


def overheard(page: Page) -> list[str]:
    """All that the table sends to a device from now on."""
    heard = []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: heard.append(str(frame))))
    return heard


def test_an_evening(device, process):
    # Under a name the page takes the table for one that others can reach, and gives out links.
    table = process.url.replace("127.0.0.1", "table.localhost")
    roster = f"if (location.host) localStorage['passado.roster'] ??= {json.dumps(json.dumps(ROSTER))};"
    gm = device(table, script=roster + COUNT_TAPS)

    gm.get_by_role("link", name="Run a scene").click()
    pick(gm, "Irma", "George", "Professor", "Tom")
    gm.get_by_role("group", name="Tom").get_by_label("Played by").select_option("here")
    press(gm, "Open the scene")
    phones, heard = [], []
    for name in ("Irma", "George", "Professor"):
        expect(gm.get_by_role("img", name=f"QR code: Invitation for {name}")).to_be_visible()
        phones.append(
            device(gm.get_by_role("textbox", name=f"Invitation for {name}").input_value(), phone=True)
        )
        heard.append(overheard(phones[-1]))
        press(phones[-1], "Take the part")
    irma, george, professor = phones

    # The brawl.
    pick(gm, "All the heroes", "Street gang")
    press(gm, "One more")
    press(gm, "Fists")
    press(gm, "Begin")
    for phone in phones:
        is_at(phone, "Irma and 4 others")
        expect(hand(phone).first).to_be_visible()
    assert taps_since_last_asked(gm) + 1 <= 15  # The one more is "Open to my network".
    press(gm, "Hold all")
    expect(irma.get_by_text("On hold", exact=True)).to_be_visible()
    gm.get_by_role("link", name="Play: Irma").click()
    rule(gm, "ends", "Irma")
    back_to_the_scene(gm)
    expect(portrait(gm, "Street gang")).to_be_enabled()

    # The gunfight, in which the professor only stalls and the villain gets away.
    assert all(frames and "Orlok" not in "".join(frames) for frames in heard)
    taps_since_last_asked(gm)
    pick(gm, "Professor", "George", "Baron Orlok", "Pistoleer")
    press(gm, "Guns")
    press(gm, "Begin")
    assert taps_since_last_asked(gm) <= 6
    for phone in phones:  # Irma has been taken there to watch.
        is_at(phone, "Professor and 3 others")
    expect(hand(irma)).to_have_count(0)
    gm.get_by_role("link", name="Open: Professor").click()
    hold(gm)
    rule(gm, "injures", "Baron Orlok")
    expect(gm.locator(".story")).to_contain_text("Baron Orlok takes a hit")
    press(gm, "Resume")
    while "Round 2" not in (due := awaited(george, professor)).locator("h1").text_content():
        if due.get_by_role("button", name="Something else…").count():
            spend_the_turn(due, "lectures on ballistics" if due is professor else "ducks")
        else:
            make_any_move(due)
    expect(irma.locator(".story")).to_contain_text("Professor does something else: “lectures on ballistics”")

    hold(gm)
    process.kill()
    for page in (gm, *phones):
        expect(page.locator(".connection")).to_contain_text("Trying again")
    process.start()
    for page in (gm, *phones):
        expect(page.locator(".connection")).to_be_empty()
        expect(page.get_by_text("On hold", exact=True)).to_be_visible()
        expect(page.locator(".playing:not(.idle)")).to_have_count(0)
    audit(irma)
    rule(gm, "withdraws", "Baron Orlok")
    expect(gm.locator("#plate-3")).to_contain_text("Fled")
    rule(gm, "ends", "George")
    expect(gm.get_by_role("link", name="Back to the scene")).to_be_visible()

    # He returns, for the last duel.
    taps_since_last_asked(gm)
    back_to_the_scene(gm)
    pick(gm, "Irma", "Baron Orlok, 1 injury")
    press(gm, "Blades")
    press(gm, "Begin")
    assert taps_since_last_asked(gm) <= 6
    for phone in phones:
        is_at(phone, "Irma against Baron Orlok")
    pick(gm, "George", "Someone new")
    expect(field(gm, "fighters.0.fencing")).to_be_visible()
    expect(field(gm, "fighters.0.marksmanship")).to_be_hidden()
    field(gm, "fighters.0.name").fill("Valet")
    audit(gm)
    press(gm, "Begin")
    is_at(george, "George against Valet")
    for title in ("George against Valet", "Irma against Baron Orlok"):
        professor.get_by_role("link", name=f"Switch to {title}").click()
        is_at(professor, title)
    press(gm, "Hold all")
    expect(irma.get_by_text("On hold", exact=True)).to_be_visible()
    press(gm, "Resume: Irma against Baron Orlok")
    gm.get_by_role("link", name="Open: George").click()
    rule(gm, "ends", "George")
    expect(irma.locator(".playing:not(.idle)")).to_be_visible()
    make_any_move(irma)
    is_at(george, "Irma against Baron Orlok")  # once he has had time to read how his own duel ended

    back_to_the_scene(gm)
    press(gm, "End the scene")
    for phone in phones:
        expect(phone.get_by_role("link", name="The scene has ended.")).to_be_visible()
    assert record_of(irma).setup.fighters[1].injuries == 1
