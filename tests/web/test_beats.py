"""Every clash is a beat. The page's clock stands still here, so a beat lasts until a test moves it on."""

import re

from playwright.sync_api import expect

from tests.chance import seed_deals
from tests.server.harness import FEINT, FENCING, Match, duel_file, heard
from tests.web.helpers import press, seated

LAID = [*FEINT, "p1 attacks 4S KD", "p2 parries 10C 5D"]


def stop_clock(page):
    page.clock.install(time=0)
    page.clock.pause_at(1000)
    page.reload()  # so that no timer of the real clock is left
    page.locator(".nameplate").first.wait_for()
    return page


def stop_hit_duel(url, *more):
    moves = ["p1 draws 10C 5H 9D 4H 3D", FENCING[1], "p1 attacks middle 5H", "p2 stop-hits 3C", *more]
    return Match(url, duel_file("falkenstein", moves))


def test_a_failed_stop_hit_and_its_follow_through_are_two_beats_that_block_no_move(device, url):
    match = stop_hit_duel(url)
    page = stop_clock(seated(device, match, "p2"))
    match.play("p1 defends 10C")
    captions, totals = page.locator(".clash figcaption b"), page.locator(".clash .total")
    expect(captions).to_have_text(["Stop hit", "Defence"])
    expect(page.locator(".sums")).to_have_text("good fencing 6 + 3♣ = 9 against good fencing 6 + 10♣ = 16")
    expect(page.locator("#plate-2 .lost")).to_have_count(0)
    expect(page.locator(".hand :enabled").first).to_be_visible()
    told = [text for text in match.story("p2") if " = " in text]
    assert len(told) == 2
    expect(page.locator("#announcer")).to_contain_text(re.compile(".*".join(map(re.escape, told))))

    page.locator(".arena").tap()
    expect(captions).to_have_text(["Follow-through", "Caught open"])
    expect(totals).to_have_text(["11", "6"])
    expect(page.locator(".caption .sentence")).to_contain_text("first")
    expect(page.locator("#plate-2 .lost")).to_have_count(1)


def test_a_beat_says_feinted_and_ends_by_itself_before_the_ending_is_given_away(device, url):
    match = Match(url, duel_file(moves=LAID, options="first = 1\nto_hits = 1"))
    page = stop_clock(seated(device, match, "p1"))
    page.locator("[data-move='p1 feints']").tap()
    expect(page.locator(".clash figcaption b")).to_have_text(["Feinted", "Counter"])
    expect(page.locator(".verdict")).to_have_text("Hit")
    expect(page.locator(".final")).to_have_count(0)
    expect(page.locator(".hand button")).to_have_count(3)
    page.clock.run_for(1200)
    expect(page.locator(".final")).to_have_text("Victory to Anne!")


def test_nothing_tells_of_a_blow_or_of_victory_before_it_lands(device, url):
    match = Match(url, duel_file(moves=LAID, options="first = 1\nto_hits = 1"))
    page = seated(device, match, "gm", "p1", reduced_motion="no-preference")
    page.set_viewport_size({"width": 1280, "height": 800})
    stop_clock(page)
    press(page, "Rulings")
    page.locator("[data-move='p1 feints']").click()
    expect(page.locator(".undecided")).to_be_visible()
    assert not re.search("Victory|Winner|Finished|is over|hand falls", page.locator("body").text_content())
    page.keyboard.press("Escape")
    for place in (".story", "#announcer"):
        expect(page.locator(place)).to_contain_text(re.compile("hand falls.*Victory to Anne!"))
    expect(page.locator("#plate-1")).to_contain_text("Winner")


def test_a_jokers_choice_and_each_total_of_an_initiative_test_stay_until_they_can_be_read(
    device, url, monkeypatch
):
    seed_deals(monkeypatch, 1)
    hands = ["p1 draws 10D 5H 7H 4H 3D", "p2 draws JS X1 6S 8C 9C"]
    match = Match(url, duel_file("falkenstein", [*hands, "p1 attacks upper 10D", "p2 defends X1"]))
    page = stop_clock(seated(device, match, "watch"))
    told = len(match.story())
    match.play("p2 chooses reposition")
    wanted = [
        text for text in match.story()[told:] if text.startswith(("With the joker", "For the initiative"))
    ]
    assert len(wanted) >= 3
    expect(page.locator(".aside")).to_be_visible()
    seen = []
    for _ in range(20):
        seen.append("".join(page.locator(".aside").all_text_contents()))
        page.clock.run_for(500)
    assert [text for text in wanted if sum(text in aside for aside in seen) < 4] == []


def test_an_answer_waits_until_a_speech_has_been_read(device, match):
    page = stop_clock(seated(device, match, "watch"))
    match.play("p1 says Your money, sir, or your life!", "p2 says Neither.")
    expect(page.locator(".story")).to_contain_text("Neither.")
    expect(page.locator(".speech")).to_contain_text("Your money")
    page.clock.run_for(2000)
    expect(page.locator(".speech")).to_contain_text("Neither.")


def test_a_viewer_who_has_fallen_behind_catches_up(device, url):
    match = Match(url, duel_file(moves=LAID))
    page = stop_clock(seated(device, match, "watch"))
    while len((view := match.view())["clashes"]) < 5:
        match.play(match.view(f"p{view['next']}")["legal"][0])
    with match.live("watch", "ui") as socket:
        last = [passage["clash"] for passage in heard(socket)["story"] if passage["clash"]][-1]
    expect(page.locator(".sums")).to_have_text(f"{last['attack']['sum']} against {last['defence']['sum']}")


def test_words_narration_a_ruling_and_an_undo_appear_on_the_board(device, match):
    page = seated(device, match, "p2")
    match.play("p1 says Have at you!")
    expect(page.locator(".arena .speech")).to_have_text("Anne: “Have at you!”")
    match.play("gm says The lamp gutters.")
    expect(page.locator(".caption")).to_contain_text("The lamp gutters.")
    match.play("gm grants p1 +2 the chandelier")
    expect(page.locator(".caption")).to_contain_text("grants Anne +2")
    match.play("p1 attacks 9H 4S")
    expect(page.locator(".laid .pile")).to_have_count(1)
    match.undo()
    expect(page.locator(".caption")).to_contain_text("takes back the move “Anne attacks”")
    expect(page.locator(".pile")).to_have_count(0)


def test_step_through_plays_the_same_beats_and_keeps_its_place(device, url):
    match = stop_hit_duel(url, "p1 defends 10C", "p2 yields")
    page = seated(device, match, "watch")
    page.goto(f"{url}#/replay/{match.id}/4")
    expect(page.locator(".open-hand .card")).to_have_count(8)
    stop_clock(page)
    press(page, "Next →")
    captions = page.locator(".clash figcaption b")
    expect(captions).to_have_text(["Stop hit", "Defence"])
    page.clock.run_for(2000)
    expect(captions).to_have_text(["Follow-through", "Caught open"])
    page.reload()
    expect(page.locator("h1")).to_contain_text("Step 5 of 6")
    page.keyboard.press("ArrowLeft")
    expect(page.locator(".laid .pile")).to_have_count(2)


def test_hidden_cards_change_nothing_that_a_viewer_is_sent(url):
    def sent(hand, laid, parries):
        match = Match(url, duel_file(moves=[f"p1 draws 9H {hand}", f"p2 draws 10C {parries} 3H QS 8D"]))
        with match.live("watch", "ui") as socket:
            frames = [heard(socket)]
            for move in (f"p1 attacks 9H {laid}", f"p2 parries 10C {parries}", "p1 presses"):
                match.play(move)
                frames.append(heard(socket))
        return frames

    frames = sent("4S 2C KD 7C", "4S", "5D")
    assert frames == sent("AS AC AD AH", "AD", "KH")
    assert any(passage["clash"] for passage in frames[-1]["story"])
