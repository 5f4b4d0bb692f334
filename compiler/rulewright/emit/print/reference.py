"""One volume of a game's book, from its cover to its index, with every page reference filled in."""

from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import Any

from rulewright.emit.print import flow, front
from rulewright.emit.print.body import Body
from rulewright.emit.print.boxes import Box, KeepGroup, blocks_of, bottom_edges, boxes_of, measure
from rulewright.emit.print.contents import contents
from rulewright.emit.print.flow import TextArea
from rulewright.emit.print.index import MAX_INDEX_PAGES
from rulewright.emit.print.pages import Chapter, FilledPage, paginate
from rulewright.emit.print.papers import FULL_SIZE, Paper, paper_of
from rulewright.emit.print.spans import resolve_groups
from rulewright.emit.print.text import Block, PrintContext, Text, label
from rulewright.emit.print.volumes import BookPlan, Volume
from rulewright.i18n import gettext
from rulewright.model.keys import Target

# An entry that is a little taller than a column is set this much smaller, to stay whole.
_TIGHT_SCALE = 0.9
# A page's number, and a point on it.
_Destination = tuple[int, float, float]
# How deep each style of heading is, if it is not a number itself. Any other is at 4.
_LEVELS = {"caption": 3, "name": 3, "rule": 3}
_NESTED = (dict, list)


def chapters_of(
    plan: BookPlan, volume: Volume, context: PrintContext, paper: Paper
) -> list[Chapter]:
    """The measured chapters, which serve for both A4 and Letter if they are for one of them."""
    parts = context.game.design.parts
    alike = FULL_SIZE if paper in FULL_SIZE else (paper,)
    tallest = paper.text_width * (0.85 if paper.columns > 1 else 1.3)
    area = TextArea(
        paper.column(),
        paper.text_width,
        max_picture_height=min(tallest, *(0.8 * other.text_height for other in alike)),
    )
    body = Body(plan, volume, context, area)
    found = list(body.chapters())
    if "index" in parts and (names := body.index.groups(paper, area)):
        title = gettext("Index")
        body.outline.add(1, title, "index:#")
        found.append(Chapter(title, [KeepGroup(flow.heading([title], 1, area, "index:#")), *names]))
    if volume is plan.volumes[-1] and front.blanks_of(plan.game):
        body.outline.add(1, gettext("Blank sheets"), front.SHEETS_ANCHOR)
    if "contents" in parts:
        found.insert(0, contents(body.outline, context, area, _volume_title(plan, volume)))
    if notice := front.copyright_page(context, area):
        # It is on the back of the title page. A book without one ends with it.
        found.insert(0 if "cover" in parts else len(found), notice)
    found = [chapter._replace(groups=resolve_groups(chapter.groups, paper)) for chapter in found]
    groups = [(group, paper.column(group.columns)) for chapter in found for group in chapter.groups]
    name = f"{volume.number}/{alike[0].folder}"
    measure(groups, context.measurer, name)
    heights = [other.text_height for other in alike]
    tall = [
        (group, width)
        for group, width in groups
        if group.keep_together == "always"
        and min(heights) < group.height < max(heights) / _TIGHT_SCALE**2
    ]
    for box in boxes_of(group for group, _ in tall):
        _tighten(box)
    measure(tall, context.measurer, f"{name}/tight")
    return found


def _tighten(box: Box) -> None:
    box.above *= _TIGHT_SCALE
    if box.block["kind"] == "paragraph":
        box.block["size"] *= _TIGHT_SCALE


def _volume_title(plan: BookPlan, volume: Volume) -> str:
    if len(plan.volumes) == 1:
        return ""
    return gettext("Volume {number} of {total}", number=volume.number, total=len(plan.volumes))


def reference(
    plan: BookPlan, volume: Volume, context: PrintContext, paper: Paper, chapters: list[Chapter]
) -> Block:
    """A shop's file has a title page where this has its cover, so their pages' numbers agree."""
    design = context.game.design
    has_cover = "cover" in design.parts
    is_bound = design.bleed is not None and paper == paper_of(context.book.settings.paper)
    pages = list(_pages(chapters, paper, 2 if has_cover else 1, is_bound=is_bound))
    destinations: dict[str, _Destination] = {}
    for number, _, page in pages:
        for anchor, destination in _destinations(page, number, paper):
            destinations.setdefault(anchor, destination)
    after = len(pages) + has_cover + 1
    destinations[front.SHEETS_ANCHOR] = (after, round(paper.left(after)), paper.margin)
    # Only the first sheet's page is known, since Typst alone decides how many each takes.
    for sheet, _ in front.blanks_of(plan.game)[:1] if volume is plan.volumes[-1] else ():
        target = Target("sheet", sheet.game, f"sheet/{sheet.name}")
        destinations[label(target)] = destinations[front.SHEETS_ANCHOR]
    open_levels: list[int] = []
    return {
        "volume": _volume_title(plan, volume),
        "has_cover": has_cover,
        "covers": front.covers(context, paper) if has_cover else {},
        "logo": front.logo(context, paper) if has_cover else None,
        "pages": [
            {"number": number, "head": page.head, "bare": bare, "frames": _frames(page, references)}
            for number, bare, page in pages
            for references in [_References(destinations, plan.numbers, number, open_levels)]
        ],
        "sheets": front.blank_sheets(plan.game, context, paper)
        if volume is plan.volumes[-1]
        else [],
    }


def _pages(
    chapters: list[Chapter], paper: Paper, number: int, *, is_bound: bool
) -> Iterator[tuple[int, bool, FilledPage]]:
    """Each with its number, and whether it goes without a head and a foot."""

    def apart(chapter: Chapter) -> tuple[str, str]:
        role = chapter.groups[0].boxes[0].block.get("role", "")
        return role, role and chapter.title

    for (role, _), run in groupby(chapters, apart):
        pages = paginate(run, paper)
        if role and len(pages) == 1 and not pages[0].reserved:
            # A copyright notice stands at the foot of its page, a part's title above the middle.
            drop = (paper.text_height - pages[0].used) * (0.36 if role == front.PART else 1)
            pages[0].frames = [frame._replace(y=frame.y + drop) for frame in pages[0].frames]
        if role == front.PART and is_bound and number % 2 == 0:
            pages.insert(0, FilledPage(""))
        for page in pages:
            yield number, bool(role) and not page.head, page
            number += 1


def _destinations(
    page: FilledPage, number: int, paper: Paper
) -> Iterator[tuple[str, _Destination]]:
    for frame in page.frames:
        for box, bottom in zip(frame.boxes, bottom_edges(frame.boxes), strict=True):
            for anchor in box.labels:
                top = paper.margin + frame.y + bottom - box.height
                yield anchor, (number, round(paper.left(number) + frame.x), round(top))


def _frames(page: FilledPage, references: "_References") -> list[Block]:
    return [
        {"x": f.x, "y": round(f.y, 2), "width": f.width}
        | {"blocks": references.resolved(blocks_of(f.boxes))}
        for f in page.frames
    ]


class _References:
    """Fills in the links, the page references and the ranks of the headings of one page."""

    def __init__(
        self,
        destinations: Mapping[str, _Destination],
        volumes: Mapping[str, int],
        page: int,
        open_levels: list[int],
    ) -> None:
        self.destinations, self.volumes, self.page = destinations, volumes, page
        # Of the headings that this place is under. The pages of a book share it.
        self._open_levels = open_levels
        # Each table, formula or chapter that this page has cited, with the page that it gave.
        self._cited: set[tuple[str, int]] = set()

    def resolved(self, node: Any) -> Any:
        if type(node) is dict:
            done = node | {k: self.resolved(v) for k, v in node.items() if type(v) in _NESTED}
            if node.get("kind") == "heading":
                done["rank"] = self._rank(node["level"])
            return done
        if any(type(item) is dict and "to" in item for item in node):
            return self._text(node)
        return [self.resolved(item) if type(item) in _NESTED else item for item in node]

    def _rank(self, style: int | str) -> int:
        """PDF/UA lets no heading skip a level, though a table may follow a chapter's title."""
        level = style if isinstance(style, int) else _LEVELS.get(style, 4)
        self._open_levels[:] = [*(above for above in self._open_levels if above < level), level]
        return len(self._open_levels)

    def _text(self, text: Text) -> Text:
        found: Text = []
        indexed: dict[int, dict[str, Any]] = {}
        for run in text:
            if isinstance(run, str) or "to" not in run:
                found.append(run)
                continue
            anchor, destination = run["to"], self.destinations.get(run["to"])
            done = {key: run[key] for key in run if key not in ("to", "page", "cite")}
            done |= {"at": destination} if destination else {}
            if "page" not in run:
                found.append(done)
            elif destination:
                done["text"] = run["page"].format(number=destination[0])
                if run.get("cite") == "index":
                    indexed.setdefault(destination[0], done)
                elif self._is_needed(run, anchor, destination[0]):
                    found.append(done)
            elif anchor in self.volumes and self._is_needed(run, anchor, -self.volumes[anchor]):
                # Translators: follows a link. The space is a no-break space.
                volume = gettext("(volume\u00a0{number})", number=self.volumes[anchor])
                found.append(done | {"text": f" {volume}"})
        return [*found, *(indexed[page] for page in sorted(indexed)[:MAX_INDEX_PAGES])]

    def _is_needed(self, run: dict[str, Any], anchor: str, page: int) -> bool:
        if run.get("cite", "always") == "always":
            return True
        citation = (anchor.partition("#")[0], page)
        repeated = run["cite"] == "once" and citation in self._cited
        self._cited.add(citation)
        return page != self.page and not repeated
