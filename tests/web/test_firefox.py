import pytest

from tests.chance import seed_deals
from tests.server.harness import FENCING, Match, duel_file
from tests.web.firefox import evaluate, firefox
from tests.web.helpers import AUTOPLAY, link


@pytest.mark.slow
def test_a_whole_duel_in_firefox(url, tmp_path, monkeypatch):
    seed_deals(monkeypatch, 1)
    match = Match(url, duel_file("falkenstein", FENCING, bot="bold", options="first = 1\nto_hits = 3"))
    with firefox(tmp_path) as browser:
        browser.navigate(link(match, "p1"))
        card = browser.find_element("id", "card-10D")
        evaluate(
            browser,
            """() => {
                window.faults = [];
                for (const kind of ["error", "unhandledrejection"])
                    addEventListener(kind, event => faults.push(`${event.message ?? event.reason}`));
            }""",
        )
        card.click()
        browser.find_element("css selector", "[data-move='p1 attacks upper 10D']").click()
        assert browser.find_element("css selector", ".caption .sums").get_property("textContent") == (
            "good fencing 6 + 10♦ = 16 against good fencing 6 + J♠ = 17"
        )
        assert evaluate(browser, AUTOPLAY)["faults"] == []
        assert (
            browser.find_element("css selector", ".final").get_property("textContent")
            == match.view()["prompt"]
        )
        assert match.view()["over"]
        browser.find_element("xpath", "//button[.='Copy the story']").click()
        assert browser.find_element("css selector", "#toast p").get_property("textContent") == "Copied."
        assert evaluate(browser, "() => faults") == []
