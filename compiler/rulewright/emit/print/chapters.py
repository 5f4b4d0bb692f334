"""A game's written chapters, with the tables that they embed."""

from collections.abc import Callable

from rulewright.emit.print.markdown import blocks
from rulewright.emit.print.text import Block, Places
from rulewright.model import Link, Page


def chapter_blocks(page: Page, places: Places, embed: Callable[[Link], list[Block]]) -> list[Block]:
    found = blocks(page.text, places, embed)
    titled = found and found[0]["kind"] == "subheading" and found[0]["level"] == 1
    return found[1:] if titled else found
