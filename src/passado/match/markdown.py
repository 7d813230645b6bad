"""The story as Markdown, in pieces that each fit a Discord message."""

import re
from collections.abc import Iterable

from passado.narration.story import Passage

PIECE_LENGTH = 2000
RUN_LENGTH = 900  # escaping at most doubles it, so a run always fits a piece
EMPHASIS = {"round": "**", "end": "**", "says": "*"}
ZERO_WIDTH_SPACE = "\u200b"


def pieces(title: str, story: Iterable[Passage]) -> list[str]:
    done = [f"## {escape(title)}"]
    for passage in story:
        if passage.kind == "deal":
            continue
        mark = EMPHASIS.get(passage.kind, "")
        for start in range(0, len(passage.text), RUN_LENGTH):
            line = mark + escape(passage.text[start : start + RUN_LENGTH].strip()) + mark
            # Two spaces make a line break in Markdown at large, and Discord ignores them.
            joined = done[-1] + ("\n\n" if passage.kind == "round" else "  \n") + line
            if length(joined) <= PIECE_LENGTH:
                done[-1] = joined
            else:
                done.append(line)
    return done


def escape(text: str) -> str:
    """Keep text from becoming formatting, a link, a list or a mention."""
    text = re.sub(r"[\\`*_~|\[\]<>#&]|^[-+=]|:(?=\S)", r"\\\g<0>", text)
    text = re.sub(r"^(\d+)([.)])", r"\1\\\2", text)
    return text.replace("@", f"@{ZERO_WIDTH_SPACE}")


def length(text: str) -> int:
    """Counted as a browser counts, where an emoji is two."""
    return len(text.encode("utf-16-le")) // 2
