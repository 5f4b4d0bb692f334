"""Pictures: whether each can be set, and how large."""

from typing import Any, NamedTuple
from urllib.parse import unquote

from rulewright.emit.print.papers import paper_of
from rulewright.emit.print.text import Block, PrintContext, Run
from rulewright.model.prose import picture_path
from rulewright.model.tables import Chart, GameTable
from rulewright.problems import quoted
from rulewright.views.charts import chart_svg
from rulewright.views.charts.canvas import PRINT_ACCENT

_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp")
# A picture up to this size is an icon, which stands in its line of text.
_ICON = 48
# In ems: the height of an icon, and the longer side of any other picture in a cell.
_ICON_HEIGHT, _THUMBNAIL = 1.0, 5.5
# Points for each pixel: as in a browser, and the maximum for an SVG.
_PIXEL, _ENLARGED = 0.75, 3
# In points: the most that an em is, and that a chart is tall.
_EM, _MAX_CHART_HEIGHT = 10, 440


class Picture(NamedTuple):
    """`path` is within docs/. The typesetter gives Typst each file that a "picture" key names."""

    path: str
    description: str
    width: float
    height: float
    # Whether its author gave its width.
    fixed: bool = False

    def at_width(self, pixels: int) -> "Picture":
        height = self.height * pixels / self.width
        return self._replace(width=pixels, height=height, fixed=True) if pixels else self

    @property
    def is_icon(self) -> bool:
        return max(self.width, self.height) <= _ICON

    def run(self) -> Run:
        longer = max(self.width, self.height)
        em = _ICON_HEIGHT / self.height if self.is_icon else _THUMBNAIL / longer
        em = min(em, _THUMBNAIL / longer)
        size = {"width": round(self.width * em, 2), "height": round(self.height * em, 2)}
        return {"text": self.description, "picture": self.path} | size

    def block(self, width: float, height: float, *, grows: bool) -> Block:
        """As large as fits. Only a drawing that `grows` is made larger than a browser shows it."""
        grows = grows and not self.fixed and self.path.lower().endswith(".svg")
        max_scale = _ENLARGED if grows else _PIXEL
        return self.scaled(min(width / self.width, height / self.height, max_scale))

    def within(self, width: float, height: float) -> Block:
        return self.scaled(min(width / self.width, height / self.height))

    def covering(self, width: float, height: float) -> Block:
        return self.scaled(max(width / self.width, height / self.height))

    def scaled(self, scale: float) -> Block:
        return {
            "kind": "picture",
            "picture": self.path,
            "description": self.description,
            "width": round(self.width * scale, 2),
            "height": round(self.height * scale, 2),
            "shrinks": True,
        }


def chart_block(context: PrintContext, table: GameTable, chart: Chart, width: float) -> Block:
    """In the book's own colour and font."""
    svg, design = chart_svg(context.book, table, chart, for_print=True), context.game.design
    svg = svg.replace(f':{PRINT_ACCENT}"', f':{design.colour}"')
    svg = svg.replace(' font-family="Libertinus Serif"', "", 1)
    _, _, across, down = map(float, svg.partition('viewBox="')[2].partition('"')[0].split())
    tallest = min(_MAX_CHART_HEIGHT, paper_of(context.book.settings.paper).text_height * 0.85)
    scale = min(width / across, tallest / down, 0.75)
    size = {"width": round(across * scale, 2), "height": round(down * scale, 2)}
    return {"kind": "picture", "svg": svg, "description": chart.title, "shrinks": True} | size


def find_picture(path: str, typed: str, description: str, context: PrintContext) -> Picture | None:
    """`path` is empty for one outside the project. One that cannot be set is reported."""
    hint = "Put it in docs/ as a PNG, JPEG or SVG file, and give its path from this page's folder."
    if not path:
        found: tuple[float, float] | str = "it is not named by a path within the project"
    elif not path.lower().endswith(_SUFFIXES):
        found = "print cannot read this kind of file"
    else:
        found = context.measurer.picture(path)
    if isinstance(found, str):
        context.omit(typed, f"the picture {quoted(typed)} is not printed: {found}", hint)
        return None
    return Picture(path, description, *found)


def design_picture(folder: str, typed: str, file: str, context: PrintContext) -> Picture | None:
    """A cover, a logo or a card's back, if `file` names one that can be set."""
    context.source = file
    path = picture_path(folder, typed)
    return find_picture(path, unquote(typed), context.game.title, context) if typed else None


def picture_widths(node: Any, found: dict[str, float] | None = None) -> dict[str, float]:
    """In points, the greatest width of each picture in a document's data."""
    found = {} if found is None else found
    if isinstance(node, dict) and isinstance(path := node.get("picture"), str):
        found[path] = max(found.get(path, 0), node["width"] * (_EM if "text" in node else 1))
    for inner in node.values() if isinstance(node, dict) else node:
        if isinstance(inner, dict | list | tuple):
            picture_widths(inner, found)
    return found
