from playwright.sync_api import expect

from tests.server.harness import Match, duel_file
from tests.web.test_page import audit, link, press

ANNOUNCED = "The game master: “Anne asks the fencing master for a hint.”"


def ask_for_hint(match, who):
    return match.call(who, "/hint", {"version": match.view()["version"]}, area="ui")


def test_a_hint_goes_only_to_the_seat_that_must_move_and_is_announced(match):
    assert [ask_for_hint(match, who).status_code for who in ("watch", "gm", "p2")] == [403, 403, 422]
    assert ANNOUNCED not in match.story()
    assert ask_for_hint(match, "p1").json()["move"] in match.view("p1")["legal"]
    assert match.story()[-1] == ANNOUNCED


def test_only_the_game_master_forbids_hints(match):
    assert match.call("p2", "/hints", {"allowed": False}, area="ui").status_code == 403
    match.call("gm", "/hints", {"allowed": False}, area="ui")
    assert "allows no hints" in ask_for_hint(match, "p1").json()["error"]
    assert match.story()[-1] == "The game master forbids hints."


def test_there_is_no_review_before_the_end(match):
    assert match.call("gm", "/review", area="ui").status_code == 409


def test_master_says_where_it_was_not_tuned(url):
    tuned, untuned = (
        Match(url, duel_file(bot="master", options=f"first = 1\n{extra}"))
        for extra in ("", "faces = 10\nace = 'low'")
    )
    assert ["not tuned" in match.story()[-1] for match in (tuned, untuned)] == [False, True]


def test_a_hint_is_followed_and_the_duel_reviewed(url, device):
    match = Match(url, duel_file(options="first = 1\nto_hits = 1"))
    match.play("p1 attacks 9H 4S")
    master, page = device(link(match, "gm")), device(link(match, "p2"), phone=True)
    press(master, "Rulings")
    master.get_by_label("Players may ask for hints").uncheck()
    expect(page.get_by_text("forbids hints").first).to_be_attached()
    expect(page.locator(".hint")).to_have_count(0)
    master.get_by_label("Players may ask for hints").check()
    press(page, "Hint")
    expect(page.locator(".hint")).to_contain_text("chance of winning")
    audit(page)
    press(page, "Play it")
    expect(page.locator(".hint")).to_have_count(0)
    match.undo()
    match.play("p2 parries 3H 5D", "p1 presses")
    page.get_by_role("link", name="Review").click()
    expect(page.locator(".mistakes")).to_contain_text("Bertrand: Parry with 3♥, counter with 5♦")
    audit(page)
