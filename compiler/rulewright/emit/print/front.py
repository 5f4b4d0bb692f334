"""What a book has around its chapters: its covers, its copyright page and its blank sheets."""

from rulewright.emit.print import flow
from rulewright.emit.print.boxes import KeepGroup
from rulewright.emit.print.flow import TextArea
from rulewright.emit.print.markdown import blocks, paragraph
from rulewright.emit.print.pages import Chapter
from rulewright.emit.print.papers import Paper
from rulewright.emit.print.pictures import Picture, design_picture
from rulewright.emit.print.sheets import blank_sheet
from rulewright.emit.print.text import Block, PrintContext, Text, formatted, styled, web_address
from rulewright.i18n import gettext
from rulewright.model.blanks import BlankSheet
from rulewright.model.book import Game
from rulewright.model.sheets import Sheet
from rulewright.views.credit import address_after, credit_parts, notices

SHEETS_ANCHOR = "sheets:#"
# The `role` of a chapter's title, if that chapter has pages of its own.
COPYRIGHT, PART = "copyright", "part"
# A finished cover whose shape is this near the page's fills it. One made with a bleed is.
_NEARLY = 1.025
# The share of the page that a picture may take above the title.
_ABOVE_TITLE = 0.72
# A sheet with more variants than this has only its plain blank in the book.
_MAX_VARIANTS = 16
# In a narrower text, each section of a sheet gets more sixths of the width.
_NARROW, _WIDER = 430, {1: 2, 2: 3}


def covers(context: PrintContext, paper: Paper) -> Block:
    """The pictures of the front and the back, where there are any."""
    game, design = context.game, context.game.design
    front, back = (
        design_picture(game.name, typed, game.source, context)
        for typed in (design.cover, design.back_cover)
    )
    found = {"back": _finished(back, paper)} if back else {}
    if front and design.cover_title:
        # The picture fills the page above the title. A wide one is shown whole.
        shown = front.covering(paper.width, 0)
        return found | {"art": shown | {"shown": min(shown["height"], paper.height * _ABOVE_TITLE)}}
    return found | ({"front": _finished(front, paper)} if front else {})


def _finished(picture: Picture, paper: Paper) -> Block:
    whole, filling = picture.within(*paper[1:3]), picture.covering(*paper[1:3])
    return filling if filling["width"] < whole["width"] * _NEARLY else whole


def logo(context: PrintContext, paper: Paper) -> Block | None:
    found = design_picture("", context.book.settings.look.logo, "tables/rulebook.yaml", context)
    return found.within(paper.width / 4, paper.height / 14) if found else None


def credit_runs(credit: str, **style: object) -> Text:
    return [
        styled(text, url=url, **style)
        for words, to in credit_parts(credit)
        for text, url in ((words, web_address(to)), (address_after(words, to), ""))
        if text
    ]


def copyright_page(context: PrintContext, area: TextArea) -> Chapter | None:
    """A supplement's has the notices of the games that it extends, too."""
    game, small = context.game, area._replace(column_width=area.full_width, size=8.5)
    some = notices(context.book, game)
    has_notice = any(one.credit or one.licence for _, one in some)
    if COPYRIGHT not in game.design.parts or not (has_notice or game.design.bleed is not None):
        return None
    found = [block for line, one in some for block in (paragraph([line]), *_terms(one, context))]
    if address := web_address(context.book.settings.site_address):
        link = [styled(address, url=address)]
        found.append(paragraph(formatted(gettext("On the web: {address}"), address=link)))
    groups = flow.groups(found, small)
    for group in groups:
        group.columns = 1
    heading = flow.heading([game.title], "rule", small, role=COPYRIGHT)
    return Chapter("", [KeepGroup(heading), *groups])


def _terms(game: Game, context: PrintContext) -> list[Block]:
    context.source = game.source
    credit = [paragraph(credit_runs(game.credit))] if game.credit else []
    return [*credit, *blocks(game.licence, context)]


def blanks_of(game: Game) -> list[tuple[Sheet, BlankSheet]]:
    """Those that the book ends with."""
    sheets = game.sheets.values() if "sheets" in game.design.parts else ()
    return [
        (sheet, blank)
        for sheet in sheets
        for blank in sheet.blanks
        if sheet.printed and not (blank.variant and len(sheet.blanks) > 1 + _MAX_VARIANTS)
    ]


def blank_sheets(game: Game, context: PrintContext, paper: Paper) -> list[Block]:
    unlinked = PrintContext(context.book, context.game, context.measurer, linked=False)
    sheets = [blank_sheet(sheet, blank, unlinked) for sheet, blank in blanks_of(game)]
    for section in (one for sheet in sheets for one in sheet["sections"]):
        if paper.text_width < _NARROW:
            section["width"] = _WIDER.get(section["width"], 6)
    return sheets
