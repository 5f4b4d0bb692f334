"""The text area on each size of paper. All lengths are in points."""

from typing import NamedTuple

from rulewright.model.design import PAPER_SIZES, Size

# Between columns.
GUTTER = 18
# Shops ask for half an inch between any text and the cut, and 0.2 to 0.3 inches more at the spine.
_SAFE, _BINDING = 36, 15
# Above and below the text. It keeps the running head and the foot half an inch from the cut.
_MARGIN = 58
# A narrower text is set in one column.
_TWO_COLUMNS = 380
# A4 and Letter have the same text width, so that text is measured once for both.
_FULL_WIDTH = 504


class Paper(NamedTuple):
    title: str
    width: float
    height: float
    text_width: float
    margin: float
    columns: int

    @property
    def folder(self) -> str:
        return self.title.lower().replace("×", "x").replace(" ", "")

    def left(self, page: int) -> float:
        """The spine is at the left of an odd page."""
        return (self.width - self.text_width + (_BINDING if page % 2 else -_BINDING)) / 2

    @property
    def text_height(self) -> float:
        return self.height - 2 * self.margin

    def column(self, count: int = 0) -> float:
        """The width of one of `count` columns; by default, of the paper's own."""
        return (self.text_width + GUTTER) / (count or self.columns) - GUTTER


def paper_of(size: Size) -> Paper:
    text_width = int(size.width - _BINDING - 2 * max(_SAFE, size.width * 0.09))
    if size in (PAPER_SIZES["a4"], PAPER_SIZES["letter"]):
        text_width = _FULL_WIDTH
    return Paper(*size, text_width, _MARGIN, 2 if text_width >= _TWO_COLUMNS else 1)


PAPERS = {name: paper_of(size) for name, size in PAPER_SIZES.items()}
# Every PDF is made on these. Only the book is also made on the project's own paper.
FULL_SIZE = (PAPERS["a4"], PAPERS["letter"])
