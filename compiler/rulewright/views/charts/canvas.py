"""What all charts are drawn with: shapes and labels in two colours, scales and footnotes."""

import re
from collections.abc import Sequence
from fractions import Fraction
from html import escape
from math import ceil, floor
from textwrap import wrap
from typing import NamedTuple
from unicodedata import east_asian_width

from rulewright.columns.numbers import show_number
from rulewright.i18n import N_, gettext, ngettext
from rulewright.model.columns import Column, Number
from rulewright.model.tables import TableRow
from rulewright.runtime.language import respelled
from rulewright.runtime.values import UNKNOWN

# One unit is about one pixel on a phone.
WIDTH = 360
SIZE = 12
SMALL = 11
PRINT_INK = "#1f1b18"
PRINT_ACCENT = "#8a2b1e"
_NOT_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


def text_width(text: str, size: float = SIZE) -> float:
    """On the generous side, since the reader's font is not known."""
    return size * sum(map(_advance, text))


def _advance(character: str) -> float:
    if character in "mwMW%@—…" or east_asian_width(character) in "WF":
        return 1
    if character in " iljtfr.,:;'!|":
        return 0.41 if character in "tfr" else 0.32
    return 0.84 if character in "≈×+−<>=" else 0.76 if character.isupper() else 0.63


def shortened(text: str, width: float, size: float = SIZE) -> str:
    line = " ".join(text[:200].split())
    if text_width(line, size) <= width + 0.01:
        return line
    room = width - size
    for count, character in enumerate(line):
        if (room := room - size * _advance(character)) < 0:
            return line[:count].rstrip() + "…"
    return line


def name_lines(name: str, width: float) -> list[str]:
    """One line or two. What still does not fit goes from the middle: names differ at the end."""
    words = name[:200].split()

    def fits(some: list[str]) -> bool:
        return text_width(" ".join(some), SMALL) <= width

    cut = next((n for n in range(len(words), 1, -1) if fits(words[:n])), 1)
    first, second = " ".join(words[:cut]), " ".join(words[cut:])
    end = shortened(second[::-1], width, SMALL)[::-1]
    return [shortened(first, width, SMALL), *filter(None, [end])]


def figure(number: Number, style: frozenset[str] = frozenset()) -> str:
    """A number as its column shows it, or in powers of ten if that would crowd the picture."""
    shown = show_number(number, style)
    if len(shown) <= 11:
        return shown
    from decimal import Decimal

    rounded = f"≈{Decimal(number.numerator) / number.denominator:.3g}"
    return respelled("number", rounded.replace("-", "−"))


class Scale(NamedTuple):
    """Places the numbers from `low` to `high` between the coordinates `start` and `end`."""

    low: Number
    high: Number
    start: float
    end: float

    def at(self, number: Number) -> float:
        share = (number - self.low) / (self.high - self.low) if self.high != self.low else 0.5
        return self.start + float(share) * (self.end - self.start)


def round_ticks(low: Number, high: Number, most: int, *, whole: bool) -> list[Number]:
    """Round numbers at equal steps, from `low` or below to `high` or above."""
    least = Fraction(high - low or 1) / most
    power = Fraction(10) ** (len(str(least.numerator)) - len(str(least.denominator)) - 1)
    step = next(power * n for n in (1, 2, 5, 10, 20, 50, 100) if power * n >= least)
    step = max(step, Fraction(1)) if whole else step
    first = floor(low / step)
    return [step * n for n in range(first, max(ceil(high / step), first + 1) + 1)]


class Canvas:
    """Collects shapes from the top down. `bottom` is how far the drawing has come."""

    def __init__(self, for_print: bool) -> None:
        self.for_print = for_print
        self.ink = PRINT_INK if for_print else "currentColor"
        self.accent = PRINT_ACCENT if for_print else "var(--rw-accent, currentColor)"
        self.bottom = 0.0
        self._shapes: list[str] = []
        self._notes: list[str] = []

    def text(
        self,
        x: float,
        y: float,
        text: str,
        anchor: str = "start",
        size: float = SIZE,
        turn: int = 0,
    ) -> None:
        # The printed font is small for its size.
        size *= 1.12 if self.for_print else 1
        turned = f' transform="rotate({turn} {x:.1f} {y:.1f})"' if turn else ""
        self._shapes.append(
            f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}" font-size="{size:g}"{turned}>'
            f"{_escaped(text)}</text>"
        )

    def box(
        self, x: float, y: float, width: float, height: float, tip: str, strength: float = 0.85
    ) -> None:
        self._shapes.append(
            f'<rect x="{x:.1f}" y="{y:.1f}" width="{width:.1f}" height="{height:.1f}" '
            f'style="fill:{self.accent}" fill-opacity="{strength:.2f}">{self._tip(tip)}</rect>'
        )

    def dot(self, x: float, y: float, tip: str) -> None:
        self._shapes.append(
            f'<circle cx="{x:.1f}" cy="{y:.1f}" r="3" style="fill:{self.accent}">'
            f"{self._tip(tip)}</circle>"
        )

    def rule(self, x: float, y: float, to_x: float, to_y: float, strength: float = 0.15) -> None:
        self._shapes.append(
            f'<path d="M{x:.1f} {y:.1f}L{to_x:.1f} {to_y:.1f}" stroke="{self.ink}" '
            f'stroke-opacity="{strength}"/>'
        )

    def curve(self, points: Sequence[tuple[float, float]]) -> None:
        self._shapes.append(
            f'<polyline points="{_points(points)}" fill="none" style="stroke:{self.accent}" '
            'stroke-width="2" stroke-linejoin="round"/>'
        )

    def area(self, points: Sequence[tuple[float, float]]) -> None:
        self._shapes.append(
            f'<polygon points="{_points(points)}" style="fill:{self.accent}" fill-opacity="0.18"/>'
        )

    def axis_labels(self, y: float, labels: Sequence[tuple[float, str]]) -> None:
        """Labels from left to right, leaving out each that would touch the one before."""
        taken = -SIZE * 1.0
        for x, label in labels:
            half = text_width(label, SMALL) / 2
            middle = min(max(x, half), WIDTH - half)
            if middle - half >= taken + 5:
                self.text(middle, y, label, "middle", SMALL)
                self.rule(x, y - 14, x, y - 10, 0.5)
                taken = middle + half

    def note(self, text: str) -> None:
        """A line beneath the picture, which a screen reader hears too."""
        self._notes.append(text)

    def first(self, rows: list[TableRow], most: int) -> list[TableRow]:
        if len(rows) > most:
            self.note(
                ngettext(
                    "Shows the first {shown} of {count} row.",
                    "Shows the first {shown} of {count} rows.",
                    len(rows),
                    shown=most,
                )
            )
        return rows[:most]

    def note_gaps(self, rows: list[TableRow], column: Column) -> None:
        """Name the rows that have nothing to draw, and say why."""
        for gap, note in ((UNKNOWN, N_("Unknown: {rows}.")), (None, N_("Does not apply: {rows}."))):
            if gaps := [row for row in rows if row.cells[column.name] is gap]:
                names = ", ".join(shortened(row.name, 150) for row in gaps[:3])
                if more := len(gaps[3:]):
                    names = ngettext(
                        "{names} and {count} more", "{names} and {count} more", more, names=names
                    )
                self.note(gettext(note, rows=names))

    def svg(self, label: str) -> str:
        for note in self._notes if self._shapes or self._notes else [gettext("Nothing to draw.")]:
            fitting = int(len(note) * (WIDTH - 8) / text_width(note, SMALL))
            for line in wrap(note, fitting):
                self.bottom += 15
                self.text(0, self.bottom, line, size=SMALL)
        height = ceil(self.bottom) + 6
        style = (
            'font-family="Libertinus Serif"'
            if self.for_print
            else 'style="width:100%;max-width:480px;height:auto;overflow:visible"'
        )
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}" role="img" '
            f'aria-label="{_escaped(" ".join([label, *self._notes]))}" fill="{self.ink}" {style}>'
            f"{''.join(self._shapes)}</svg>"
        )

    def _tip(self, text: str) -> str:
        return "" if self.for_print else f"<title>{_escaped(shortened(text, 900))}</title>"


def _points(points: Sequence[tuple[float, float]]) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in points)


def _escaped(text: str) -> str:
    return escape(_NOT_XML.sub(" ", text))
