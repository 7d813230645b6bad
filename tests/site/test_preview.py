"""What a chat reads of the site, which runs no script to do so."""

from html.parser import HTMLParser

import pytest
from PIL import Image

from tools.site.build import HERE, PAGE, for_site
from tools.site.preview import preview_tags


def tags_at(address):
    found, parser = {}, HTMLParser()

    def note(tag, attributes):
        if tag == "meta" and "content" in (fields := dict(attributes)):
            found[fields.get("property") or fields.get("name")] = fields["content"]

    parser.handle_starttag = note
    parser.feed(
        for_site((PAGE / "entry/index.html").read_text(encoding="utf-8"), "page", preview_tags(address))
    )
    return found


@pytest.mark.parametrize("end", ["", "/", "/index.html"])
def test_a_preview_has_a_title_a_description_and_a_picture_at_a_whole_address(end):
    tags = tags_at(f'https://example.org/"swords"&more{end}')
    assert tags["og:title"].startswith("Passado")
    assert tags["og:description"] == tags["description"] != ""
    assert tags["og:image"] == 'https://example.org/"swords"&more/preview.png'
    with Image.open(HERE / "preview.png") as picture:
        assert picture.size == (int(tags["og:image:width"]), int(tags["og:image:height"]))


def test_with_no_address_it_has_words_alone():
    assert {"og:title", "og:description", "og:image"} & {*tags_at("")} == {"og:title", "og:description"}


@pytest.mark.parametrize(
    "address", ["example.org/passado", "/passado/", "https://", "https://example.org/#/new"]
)
def test_an_address_that_is_not_the_sites_whole_one_is_refused(address):
    with pytest.raises(ValueError, match="SITE_URL is the site's whole address"):
        preview_tags(address)
