import re

import httpx


def test_the_page_travels_compressed_and_only_its_index_is_ever_asked_for_again(url):
    index = httpx.get(url)
    assert index.headers["cache-control"] == "no-cache"
    files = re.findall(r'"(page/\w+-\w+\.(\w+))"', index.text)
    types = {"js": "text/javascript", "css": "text/css", "svg": "image/svg+xml"}
    assert {kind for _, kind in files} == {*types}
    for path, kind in files:
        packed, plain = httpx.get(url + path), httpx.get(url + path, headers={"Accept-Encoding": "identity"})
        assert packed.headers["content-type"].startswith(types[kind])
        assert "immutable" in packed.headers["cache-control"]
        assert (packed.headers["content-encoding"], packed.content) == ("gzip", plain.content)
        assert "content-encoding" not in plain.headers


def test_a_missing_file_is_not_cached_for_good(url):
    answer = httpx.get(f"{url}page/installed-OUTDATED.js")
    assert (answer.status_code, answer.headers["cache-control"]) == (404, "no-cache")
