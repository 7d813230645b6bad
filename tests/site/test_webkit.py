"""Safari's engine. One session does it all, since each start of Python takes seconds."""

from passado.analysis.lesson import lesson_of
from passado.games import GAMES
from tests.server.harness import Match, duel_file, eventually
from tests.site.helpers import embed_route
from tests.web.helpers import AUTOPLAY, link
from tests.web.webkit import webkit

STORY = "() => [...document.querySelectorAll('[data-kind]')].map(passage => passage.textContent)"
# Escape cuts each beat short.
HURRY = "() => void setInterval(() => dispatchEvent(new KeyboardEvent('keydown', {key: 'Escape'})), 50)"
SHORT_DUELS = {
    "feint": {
        "options": {"to_hits": 2},
        "fighters": [{"name": "Anne"}, {"name": "Bertrand", "bot": "master"}],
    },
    "falkenstein": {
        "fighters": [
            {"name": "Anne", "fencing": "poor"},
            {"name": "Bertrand", "fencing": "great", "bot": "master"},
        ]
    },
}


def take_the_lesson(browser):
    browser.click("a[href='#/lesson/feint']")
    browser.evaluate(HURRY)
    for number, step in enumerate(lesson_of(GAMES["feint"]).steps, 1):
        browser.find("h1", f"Step {number} of")
        browser.find(".playing:not(.idle)")
        for card in step.move.split()[2:]:
            browser.click(f"#card-{card}:enabled")
        browser.click(f".choices [data-move='{step.move}']")
    browser.find("h1", "Lesson done")
    style = "board => getComputedStyle(board).webkitUserSelect"
    assert browser.find(".board", then=style) == "none", "a long press would select its text"


def fight_to_the_end(browser):
    browser.find(".hand button")
    assert browser.evaluate(AUTOPLAY)["moves"] > 0
    return browser.evaluate(STORY)


def fight_master(browser, site, rules):
    browser.goto(site.url + embed_route({"rules": rules, **SHORT_DUELS[rules]}))
    browser.click("button", "Fight the computer")
    return fight_to_the_end(browser)


def be_told_once_that_storage_will_not_last(browser, site):
    browser.goto(f"{site.url}#/new-scene")
    for _ in range(2):
        browser.click("button", "Someone new")
    browser.click("button", "Open the scene")
    browser.find(".storage-warning", "for a week")
    browser.click(".storage-warning button", "Not now")


def test_an_iphone_learns_fights_measures_and_goes_on_offline(site, url, tmp_path):
    with webkit(tmp_path) as browser:
        browser.goto(site.url)
        take_the_lesson(browser)
        be_told_once_that_storage_will_not_last(browser, site)
        browser.goto(f"{site.url}#/lab/feint/options.faces/ties")
        browser.find(".figures", "%")
        eventually(lambda: [name for name, _ in site.sent if name.startswith("solved-")])
        told = fight_master(browser, site, "feint")

        browser.evaluate("() => navigator.serviceWorker.ready.then(() => {})")
        site.down = True
        browser.reload()
        browser.find(".final")
        assert browser.evaluate(STORY) == told
        assert not browser.evaluate("() => document.querySelector('.storage-warning')")
        assert fight_master(browser, site, "falkenstein") != told

        match = Match(url, duel_file(bot="bold", options="first = 1\nto_hits = 1"))
        browser.goto(link(match, "p1"))
        fight_to_the_end(browser)
        assert match.view()["over"]
