"""The fight that a real evening has, from the form to the record."""

from playwright.sync_api import expect

from tests.web.forms import put
from tests.web.helpers import AUTOPLAY, close_sheet, open_panel, press, record_of

# The foes can deal the countess one injury a round and one by the pistol, so she is standing when help comes.
FIGHTERS = [
    {
        "name": "Countess Irma",
        "team": "heroes",
        "fencing": "exceptional",
        "weapon.name": "Sabre",
        "weapon.harm_rank": "C",
    },
    {
        "name": "Baron Orlok",
        "team": "foes",
        "fencing": "poor",
        "gun.name": "Pistol",
        "gun.shots": "1",
        "gun.harm_rank": "D",
    },
    {
        "name": "Footmen",
        "team": "foes",
        "fencing": "poor",
        "count": "4",
        "weapon.name": "Stick",
        "weapon.harm_rank": "A",
    },
]
HARM = {"A": [0, 0, 0], "C": [1, 2, 2], "D": [0, 1, 1]}


def test_a_fencer_against_a_pistol_and_a_mob_is_joined_by_a_friend(device, process):
    table = process.url.replace("127.0.0.1", "table.localhost")
    irma = device(f"{table}#/new/falkenstein", phone=True, viewport={"width": 360, "height": 640})
    press(irma, "Add a fighter")
    for seat, fighter in enumerate(FIGHTERS):
        for path, value in fighter.items():
            put(irma, f"fighters.{seat}.{path}", value)
        irma.locator(f"#player-{seat}").select_option("bold" if seat else "here")
    for rank, row in HARM.items():
        for degree, injuries in enumerate(row):
            put(irma, f"options.harm.{rank}.{degree}", str(injuries))
    put(irma, "options.first", "2")
    press(irma, "Start the duel")
    assert irma.evaluate(AUTOPLAY, 3)["faults"] == []
    expect(irma.locator("h1")).to_contain_text("Round 3")

    open_panel(irma, "Seats")
    press(irma, "Send someone in")
    put(irma, "fighter.name", "Tom Ashby")
    put(irma, "fighter.fencing", "exceptional")
    irma.get_by_label("Where").select_option(label="Beside Countess Irma")
    irma.get_by_label("Played by").select_option("guest")
    press(irma, "Send them in")
    invitation = irma.get_by_role("dialog", name="Invite a player").get_by_role("textbox").input_value()
    tom = device(invitation, phone=True)
    press(tom, "Take the seat")
    expect(tom.locator("#plate-4")).to_contain_text("In reserve")
    close_sheet(irma)

    hand = irma.locator(".hand").aria_snapshot()
    process.kill()
    expect(irma.locator(".connection")).to_contain_text("Trying again")
    process.start()
    for page in (irma, tom):
        expect(page.locator(".connection")).to_be_empty()
    assert irma.locator(".hand").aria_snapshot() == hand

    tom.evaluate(f"() => {{ window.played = ({AUTOPLAY})() }}")
    assert irma.evaluate(AUTOPLAY)["faults"] == []
    assert tom.evaluate("played")["moves"] > 0
    record = record_of(tom)
    expect(irma.locator(".final")).to_have_text(record.view().prompt)
    assert record.setup.as_dict()["options"]["harm"] == HARM
    for deed in ("p2 shoots", "gm brings p4", "p4 draws"):
        assert any(move.startswith(deed) for move in record.moves), deed
