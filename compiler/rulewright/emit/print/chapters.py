"""A game's written chapters: their title, embeds and pipe tables."""

from collections.abc import Callable

from rulewright.emit.print.cells import Content, Head, PrintedRow
from rulewright.emit.print.markdown import token_blocks
from rulewright.emit.print.tables import Measured
from rulewright.emit.print.text import Block, Places, Text, plain
from rulewright.model.book import Page
from rulewright.model.dialect import page_parser
from rulewright.model.markdown import tokens
from rulewright.model.prose import Link

PipeTable = Callable[[list[list[Text]], list[str]], list[Block]]


def pipe_tables(set_table: Callable[[Measured], list[Block]]) -> PipeTable:
    def table(rows: list[list[Text]], aligns: list[str]) -> list[Block]:
        content = Content(list(map(Head, rows[0], aligns)), list(map(PrintedRow, rows[1:])), 0, [])
        return set_table(Measured(content))

    return table


def chapter_blocks(
    page: Page,
    places: Places,
    embed: Callable[[Link], list[Block]],
    set_table: Callable[[Measured], list[Block]],
) -> tuple[Text, list[Block]]:
    """The chapter's title, and what follows it."""
    found = token_blocks(tokens(page.text, page_parser()), places, embed, pipe_tables(set_table))
    titled = found and found[0]["kind"] == "subheading" and found[0]["level"] == 1
    return ([plain(found[0]["text"]).strip()], found[1:]) if titled else ([page.title], found)
