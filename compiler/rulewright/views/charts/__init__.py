"""A table's charts as SVG, the same on the site and in print."""

from rulewright.i18n import N_, gettext
from rulewright.model.book import Rulebook
from rulewright.model.tables import Chart, GameTable
from rulewright.views.charts.canvas import Canvas
from rulewright.views.charts.distribution import draw_distribution
from rulewright.views.charts.heatmap import draw_heatmap
from rulewright.views.charts.series import draw_bars, draw_line

_DRAW = {
    "distribution": (draw_distribution, N_("{title}: a dice distribution of {table}.")),
    "line": (draw_line, N_("{title}: a line chart of {table}.")),
    "bars": (draw_bars, N_("{title}: a bar chart of {table}.")),
    "heatmap": (draw_heatmap, N_("{title}: a heat map of {table}.")),
}


def chart_svg(book: Rulebook, table: GameTable, chart: Chart, *, for_print: bool = False) -> str:
    """One `<svg>` on one line, without its caption. It has no ids, so a page may repeat it."""
    draw, label = _DRAW[chart.type]
    canvas = Canvas(for_print)
    rows = [table.rows[row_id] for row_id in dict.fromkeys(chart.rows or table.rows)]
    summary = draw(canvas, book, table, chart, rows)
    return canvas.svg(f"{gettext(label, title=chart.title, table=table.title)} {summary}".strip())
