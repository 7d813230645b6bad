import re

from playwright.sync_api import expect

from tests.web.helpers import from_menu, make_any_move


def test_one_click_fights_the_computer_and_the_home_page_lists_it(device, url):
    page = device(url)
    page.get_by_role("button", name="Fight the computer").last.click()
    for _ in range(2):
        expect(page).to_have_title(re.compile("Your move"))
        make_any_move(page)
    from_menu(page, "Yield")
    expect(page.locator(".prompt")).to_contain_text("Victory")
    page.get_by_role("link", name="Passado").click()
    expect(page.locator(".duels a")).to_contain_text("Finished")
