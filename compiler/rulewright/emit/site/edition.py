"""What the pages of the game master's edition have beyond the marks in their titles."""

from html import escape

from rulewright.emit.site.markup import render
from rulewright.i18n import gettext
from rulewright.model.tables import TableRow
from rulewright.views.secrets import secret_mark


def row_mark(row: TableRow) -> str:
    """A style draws it, so that a cell's text stays its value alone."""
    if not row.secret:
        return ""
    hint = escape(gettext("Players do not see this."))
    return f'<i class="rw-secret" data-mark="{escape(secret_mark())}" title="{hint}"></i>'


def edition_notice(*, is_secret_page: bool) -> str:
    in_css = "".join(f"\\{ord(letter):06x}" for letter in f" ({secret_mark()})")
    return render("edition", mark=secret_mark(), heading_mark=in_css if is_secret_page else "")
