"""The sizes of paper, and the text area on each. All lengths are in points."""

from typing import NamedTuple

from rulewright.i18n import N_

GUTTER = 18


class Paper(NamedTuple):
    title: str
    width: float
    height: float
    # Papers of a similar size have the same text width, so that text is measured once for both.
    text_width: float
    margin: float
    columns: int

    @property
    def left(self) -> float:
        return (self.width - self.text_width) / 2

    @property
    def text_height(self) -> float:
        return self.height - 2 * self.margin

    def column(self, count: int = 0) -> float:
        """The width of one of `count` columns; by default, of the paper's own."""
        return (self.text_width + GUTTER) / (count or self.columns) - GUTTER


PAPERS = {
    "a4": Paper("A4", 595.28, 841.89, 504, 56, 2),
    # Translators: the US paper size.
    "letter": Paper(N_("Letter"), 612, 792, 504, 54, 2),
    "a5": Paper("A5", 419.53, 595.28, 332, 44, 1),
    "half-letter": Paper(N_("Half-letter"), 396, 612, 332, 44, 1),
}
# Every PDF is made on these. Only the book is also made on a zine's paper.
FULL_SIZE = ("a4", "letter")
