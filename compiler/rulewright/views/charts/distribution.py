"""The chance of each total of some rows' dice or formula: one panel for each row, on one axis."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from itertools import accumulate
from math import ceil, gcd

from rulewright.i18n import N_, format_count, gettext, labelled, ngettext
from rulewright.model.book import Rulebook
from rulewright.model.tables import Chart, GameTable, TableRow
from rulewright.runtime.dice import Dice
from rulewright.runtime.frequencies import mean_of
from rulewright.views.charts.canvas import (
    SMALL,
    WIDTH,
    Canvas,
    Scale,
    figure,
    round_ticks,
    shortened,
    text_width,
)

MOST_PANELS = 12
MOST_BARS = 100
_LEFT = 48
_PERCENT = frozenset({"percent"})
# The rows that are drawn, the ways to each total of each, and the words before its mean.
_Panels = tuple[list[TableRow], list[Mapping[int, int]], list[str]]


def draw_distribution(
    canvas: Canvas, book: Rulebook, table: GameTable, chart: Chart, rows: list[TableRow]
) -> str:
    drawn, whole, about = (
        _of_formula(canvas, chart, rows)
        if chart.odds is not None
        else _of_dice(canvas, table, chart, rows)
    )
    if not drawn:
        return ""
    means = list(map(mean_of, whole))
    ways = _without_tail(canvas, whole)
    low, high = min(map(min, ways)), max(map(max, ways))
    # 2d6x10 has a total at every tenth number only, and its bars should still stand side by side.
    spacing = gcd(*(total - low for counts in ways for total in counts)) or 1
    together = ceil(Fraction((high - low) // spacing + 1, MOST_BARS))
    step = spacing * together
    bars = (high - low) // step + 1
    edge = low - Fraction(spacing, 2)
    across = Scale(edge, edge + bars * step, _LEFT, min(WIDTH - 4, _LEFT + bars * 44))
    width = (across.end - across.start) / bars
    height = 110 if len(drawn) == 1 else 44 if len(drawn) <= 4 else 26
    for place, (row, counts) in enumerate(zip(drawn, ways, strict=True)):
        piles = Counter[int]()
        for total, count in counts.items():
            piles[(total - low) // step] += count
        throws, peak = sum(whole[place].values()), max(piles.values())
        mean = gettext("mean {number}", number=figure(means[place]))
        facts = shortened(about[place] + mean, 220, SMALL)
        numbered = table.name_column.type.numeric
        name = f"{table.name_column.title} {row.name}" if numbered else row.name
        name = shortened(name, WIDTH - 10 - text_width(facts, SMALL))
        canvas.text(0, canvas.bottom + 14, name)
        canvas.text(WIDTH, canvas.bottom + 14, facts, "end", SMALL)
        top = canvas.bottom + 24
        canvas.bottom = base = top + height
        canvas.rule(_LEFT, top, across.end, top)
        canvas.text(_LEFT - 4, top + 6, figure(Fraction(peak, throws), _PERCENT), "end", 10)
        for pile, count in piles.items():
            start, tall = low + pile * step, max(height * (count / peak), 0.6)
            end = start + step - spacing
            totals = gettext("{low} to {high}", low=start, high=end) if together > 1 else str(start)
            tip = labelled(totals, figure(Fraction(count, throws), _PERCENT))
            canvas.box(_LEFT + (pile + 0.08) * width, base - tall, width * 0.84, tall, tip)
        canvas.rule(_LEFT, base, across.end, base, 0.5)
    ticks = range(low, high + 1, step) if bars <= 20 else round_ticks(low, high, 8, whole=True)
    labels = [(across.at(tick), figure(tick)) for tick in ticks if low <= tick <= high]
    canvas.axis_labels(canvas.bottom + 14, labels)
    canvas.bottom += 16
    if together > 1:
        canvas.note(
            ngettext(
                "Each bar adds up {count} neighbouring total.",
                "Each bar adds up {count} neighbouring totals.",
                together,
            )
        )
    return " ".join(
        gettext(
            "{row}: {low} to {high}, mean {mean}.",
            row=shortened(row.name, 300),
            low=min(one),
            high=max(one),
            mean=figure(mean),
        )
        for row, one, mean in zip(drawn, whole, means, strict=True)
    )


def _of_dice(canvas: Canvas, table: GameTable, chart: Chart, rows: list[TableRow]) -> _Panels:
    canvas.note_gaps(rows, table.columns[chart.column])
    drawn = canvas.first([r for r in rows if isinstance(r.cells[chart.column], Dice)], MOST_PANELS)
    dice: list[Dice] = [row.cells[chart.column] for row in drawn]
    return drawn, [each.frequencies() for each in dice], [f"{each}, " for each in dice]


def _of_formula(canvas: Canvas, chart: Chart, rows: list[TableRow]) -> _Panels:
    odds = chart.odds or {}
    drawn = [row for row in rows if row.id in odds]
    if len(drawn) < len(rows):
        note = (
            N_("{drawn} of {total} rows are drawn: at most {drawn}.")
            if len(drawn) == MOST_PANELS
            else N_("{drawn} of {total} rows are drawn: the rest lack a figure.")
        )
        canvas.note(gettext(note, drawn=len(drawn), total=format_count(len(rows))))
    return drawn, [odds[row.id] for row in drawn], [""] * len(drawn)


def _without_tail(canvas: Canvas, panels: list[Mapping[int, int]]) -> list[Mapping[int, int]]:
    """Exploding dice reach ten times as far as they usually do, which would squeeze their bars."""

    def usual_end(ways: Mapping[int, int]) -> int:
        totals, throws = sorted(ways, reverse=True), sum(ways.values())
        tails = zip(totals, accumulate(ways[total] for total in totals), strict=True)
        return next(total for total, tail in tails if tail * 1000 >= throws)

    low, high, end = min(map(min, panels)), max(map(max, panels)), max(map(usual_end, panels))
    if high - end <= end - low:
        return panels
    canvas.note(
        gettext(
            "Totals above {low}, up to {high}, have under 0.1% in all.",
            low=figure(end),
            high=figure(high),
        )
    )
    return [{total: count for total, count in one.items() if total <= end} for one in panels]
