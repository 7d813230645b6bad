import pytest
from markdown_it import MarkdownIt

from passado.match import markdown
from passado.narration.story import Passage


@pytest.mark.parametrize(
    "text",
    ["<b>x</b> &amp;", "*a* _b_ `c` ~~d~~ ||e||", "[x](http://y.test)", "# h", "- i", "1. j", "\\", '🗡️ "q"'],
)
def test_text_stays_text_in_markdown(text):
    (line,) = MarkdownIt().enable("strikethrough").parse(markdown.escape(text))[1:-1]
    assert [(token.type, token.content) for token in line.children] == [("text", text)]


def test_a_long_story_comes_whole_in_pieces_that_fit_discord():
    story = [Passage(1, "move", text) for text in ["🗡" * 1500, "*" * 1500, *["A touch."] * 400]]
    pieces = markdown.pieces("Title", story)
    assert max(len(piece.encode("utf-16-le")) for piece in pieces) <= 2 * 2000
    assert ["".join(pieces).count(part) for part in ("🗡", "\\*", "A touch.")] == [1500, 1500, 400]
