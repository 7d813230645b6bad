from tests.web.firefox import evaluate, firefox
from tests.web.helpers import AUTOPLAY

STORY = "() => [...document.querySelectorAll('[data-kind]')].map(passage => passage.textContent)"


def test_a_whole_duel_on_the_site_in_firefox_opens_again_offline(site, tmp_path):
    with firefox(tmp_path) as browser:
        browser.navigate(f"{site.url}#/new/feint")
        browser.find_element(
            "xpath", "//option[.='Computer: master'][ancestor::*[@aria-label='Seat 2']]"
        ).click()
        browser.find_element("xpath", "//button[.='Start the duel']").click()
        assert evaluate(browser, AUTOPLAY)["moves"] > 0
        told = evaluate(browser, STORY)
        assert "Victory" in told[-1]
        evaluate(browser, "() => navigator.serviceWorker.ready.then(() => {})")
        site.down = True
        browser.refresh()
        browser.find_element("css selector", ".final")
        assert evaluate(browser, STORY) == told
