from tests.site.helpers import embed_route
from tests.web.firefox import evaluate, firefox
from tests.web.helpers import AUTOPLAY

SETUP = {"rules": "feint", "fighters": [{"name": "Anne"}, {"name": "Bertrand", "bot": "master"}]}
STORY = "() => [...document.querySelectorAll('[data-kind]')].map(passage => passage.textContent)"


def test_a_whole_duel_on_the_site_in_firefox_opens_again_offline(site, tmp_path):
    with firefox(tmp_path) as browser:
        browser.navigate(site.url + embed_route(SETUP))
        browser.find_element("css selector", ".embed .primary").click()
        browser.find_element("css selector", ".hand button")
        assert evaluate(browser, AUTOPLAY)["moves"] > 0
        told = evaluate(browser, STORY)
        assert any("Victory" in passage for passage in told)
        evaluate(browser, "() => navigator.serviceWorker.ready.then(() => {})")
        site.down, duel = True, browser.get_url()
        browser.navigate("about:blank")  # Marionette's own reload goes around the service worker.
        browser.navigate(duel)
        browser.find_element("css selector", ".final")
        assert evaluate(browser, STORY) == told
