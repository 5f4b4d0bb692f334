"""One volume of a game's book, from its cover to its index, with every page reference filled in."""

from collections.abc import Iterator, Mapping
from typing import Any

from rulewright.emit.print import flow
from rulewright.emit.print.body import Body
from rulewright.emit.print.contents import MOST_PAGES, contents, index
from rulewright.emit.print.flow import Room
from rulewright.emit.print.pages import Chapter, FilledPage, paginate, prepared
from rulewright.emit.print.papers import PAPERS, Paper
from rulewright.emit.print.pictures import find_picture
from rulewright.emit.print.pieces import Piece, Unit, blocks_of, bottoms, measure, pieces_of
from rulewright.emit.print.text import Block, Places, Text
from rulewright.emit.print.volumes import BookPlan, Volume
from rulewright.i18n import gettext
from rulewright.model.prose import picture_path

# An entry that is a little taller than a column is set this much smaller, to stay whole.
_TIGHTER = 0.9
# A page's number, and a point on it.
_Spot = tuple[int, float, float]


def chapters_of(plan: BookPlan, volume: Volume, places: Places, paper: Paper) -> list[Chapter]:
    """Measured, and fit for any paper with text as wide."""
    parts = places.game.design.parts
    room = Room(
        paper.column(), paper.text, picture=paper.text * (0.85 if paper.columns > 1 else 1.3)
    )
    body = Body(plan, volume, places, room)
    found = list(body.chapters())
    if "index" in parts and (names := index(body.listing, paper, room)):
        title = gettext("Index")
        body.listing.add(1, title, "index:#")
        found.append(Chapter(title, [Unit(flow.heading([title], 1, room, "index:#")), *names]))
    if "contents" in parts:
        found.insert(0, contents(body.listing, places, room, _name(plan, volume)))
    found = [chapter._replace(units=prepared(chapter.units, paper)) for chapter in found]
    units = [(unit, paper.column(unit.columns)) for chapter in found for unit in chapter.units]
    name = f"{volume.number}/{paper.text}"
    measure(units, places.gauge, name)
    rooms = [other.room for other in PAPERS.values() if other.text == paper.text]
    tall = [
        (unit, width)
        for unit, width in units
        if unit.whole == "always" and min(rooms) < unit.height < max(rooms) / _TIGHTER**2
    ]
    for piece in pieces_of(unit for unit, _ in tall):
        _tighten(piece)
    measure(tall, places.gauge, f"{name}/tight")
    return found


def _tighten(piece: Piece) -> None:
    piece.above *= _TIGHTER
    if piece.block["kind"] == "paragraph":
        piece.block["size"] *= _TIGHTER


def _name(plan: BookPlan, volume: Volume) -> str:
    if len(plan.volumes) == 1:
        return ""
    return gettext("Volume {number} of {total}", number=volume.number, total=len(plan.volumes))


def reference(
    plan: BookPlan, volume: Volume, places: Places, paper: Paper, chapters: list[Chapter]
) -> Block:
    has_cover = "cover" in places.game.design.parts
    pages = list(enumerate(paginate(chapters, paper), 2 if has_cover else 1))
    spots: dict[str, _Spot] = {}
    for number, page in pages:
        for place, spot in _spots(page, number, paper):
            spots.setdefault(place, spot)
    return {
        "cover": _cover(places, _name(plan, volume)) if has_cover else None,
        "pages": [
            {"number": number, "head": page.head, "frames": _frames(page, references)}
            for number, page in pages
            for references in [_References(spots, plan.numbers, number)]
        ],
    }


def _cover(places: Places, volume: str) -> Block:
    game, places.source = places.game, places.game.source
    typed = game.design.cover
    found = typed and find_picture(picture_path(game.name, typed), typed, game.title, places)
    shown = {"picture": found.path, "shape": found.width / found.height} if found else {}
    return {"volume": volume} | shown


def _spots(page: FilledPage, number: int, paper: Paper) -> Iterator[tuple[str, _Spot]]:
    for frame in page.frames:
        for piece, bottom in zip(frame.pieces, bottoms(frame.pieces), strict=True):
            for place in piece.labels:
                top = paper.margin + frame.y + bottom - piece.height
                yield place, (number, round(paper.left + frame.x), round(top))


def _frames(page: FilledPage, references: "_References") -> list[Block]:
    return [
        {"x": f.x, "y": round(f.y, 2), "width": f.width}
        | {"blocks": references.filled(blocks_of(f.pieces))}
        for f in page.frames
    ]


class _References:
    """Fills in the links and page references of one page."""

    def __init__(self, spots: Mapping[str, _Spot], volumes: Mapping[str, int], page: int) -> None:
        self.spots, self.volumes, self.page = spots, volumes, page
        # Each table, formula or chapter that the page has sent its reader to, and where.
        self._given: set[tuple[str, int]] = set()

    def filled(self, node: Any) -> Any:
        if isinstance(node, dict):
            return {key: self.filled(value) for key, value in node.items()}
        if not isinstance(node, list):
            return node
        if any(isinstance(item, dict) and "to" in item for item in node):
            return self._text(node)
        return [item if isinstance(item, str) else self.filled(item) for item in node]

    def _text(self, text: Text) -> Text:
        found: Text = []
        indexed: dict[int, dict[str, Any]] = {}
        for run in text:
            if isinstance(run, str) or "to" not in run:
                found.append(run)
                continue
            place, spot = run["to"], self.spots.get(run["to"])
            done = {key: run[key] for key in run if key not in ("to", "page", "cite")}
            done |= {"at": spot} if spot else {}
            if "page" not in run:
                found.append(done)
            elif spot:
                done["text"] = run["page"].format(number=spot[0])
                if run.get("cite") == "index":
                    indexed.setdefault(spot[0], done)
                elif self._is_needed(run, place, spot[0]):
                    found.append(done)
            elif place in self.volumes and self._is_needed(run, place, -self.volumes[place]):
                # Translators: follows a link. The space is a no-break space.
                volume = gettext("(volume\u00a0{number})", number=self.volumes[place])
                found.append(done | {"text": f" {volume}"})
        return [*found, *(indexed[page] for page in sorted(indexed)[:MOST_PAGES])]

    def _is_needed(self, run: dict[str, Any], place: str, page: int) -> bool:
        if run.get("cite", "always") == "always":
            return True
        given = (place.partition("#")[0], page)
        repeated = run["cite"] == "once" and given in self._given
        self._given.add(given)
        return page != self.page and not repeated
