"""Rows as text for the packages: what the site shows of them, and what its search reads."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from rulewright.i18n import gettext, with_colon
from rulewright.model.book import Rulebook
from rulewright.model.columns import Column, Value
from rulewright.model.keys import NO_KEY
from rulewright.model.markdown import escape_times, plain_text, substitute
from rulewright.model.runs import Gap, Passage, TextRun, Words, separated, text_of
from rulewright.model.tables import EntryLayout, GameTable, TableRow
from rulewright.names import python_name
from rulewright.payloads.packages import ColumnText, SearchedRow, SearchedTable, TableText
from rulewright.runtime.format import PLACES
from rulewright.runtime.texts import escaped
from rulewright.views.cells import cell_runs, gap_in, unit_runs
from rulewright.views.entries import Entries, has_entries
from rulewright.views.layout import headings, look_of, row_spans
from rulewright.views.searched import cell_label, entry_words, row_words

# A cell's plain text, its Markdown if that is more than the same with escapes, and, outside an
# entry's sections and a grid, its words for the search.
_Texts = tuple[str, str, str]
# By all that decides how a column reads, and then by the identity of a value in the model.
Written = dict[tuple[object, ...], dict[int, _Texts]]


def _markdown(runs: Iterable[TextRun]) -> str:
    return "".join(
        escape_times(substitute(run.prose, lambda link: escaped(link.label))).strip()
        if isinstance(run, Passage)
        else escaped(run.text)
        for run in runs
    )


def _words(runs: list[TextRun]) -> str:
    return "" if [*map(type, runs)] == [Gap] else text_of(runs)


class _Cells(Entries):
    """Each cell alone, as it reads in an entry."""

    def texts(self, column: Column, cell: Value) -> _Texts:
        if column.name in self.layout.sections and not gap_in(cell):
            paragraphs = self._section(column, cell).paragraphs
            plain = (f"{f'{s.label}. ' if s.label else ''}{text_of(s.runs)}" for s in paragraphs)
            marked = (
                f"{f'***{escaped(s.label)}.*** ' if s.label else ''}{_markdown(s.runs)}"
                for s in paragraphs
            )
            return "\n".join(map(str.strip, plain)), "\n\n".join(map(str.strip, marked)), ""
        if column.across:
            stats = self._stats(column, cell)
            between = "; " if column.many or column.fields else ", "
            runs, words = separated(([Words(f"{s.label} "), *s.runs] for s in stats), between), ""
        else:
            runs = cell_runs(column, cell, self.book)
            if len(runs) == 1 and type(runs[0]) not in (Gap, Passage) and not column.unit:
                return runs[0].text, "", runs[0].text
            runs, words = [*runs, *unit_runs(column, cell)], _words(runs)
        return text_of(runs), _markdown(runs) if Passage in map(type, runs) else "", words

    def title(self, column: Column) -> str:
        """What stands above it as a section."""
        return self._section(replace(column, across=NO_KEY, many=True), ()).title


def _column_text(label: str, texts: list[_Texts], column: Column | None = None) -> ColumnText:
    return {
        "label": with_colon(label),
        "unit": column.unit if column else "",
        "show": sorted(s for s in column.show if not s.startswith(PLACES)) if column else [],
        "plain": [plain for plain, _, _ in texts],
        "markdown": {
            n: marked
            for n, (plain, marked, _) in enumerate(texts)
            if marked and marked != escaped(plain)
        },
    }


def table_texts(
    book: Rulebook, table: GameTable, written: Written
) -> tuple[TableText, SearchedTable]:
    """`written` gains this table's cells, most of which a supplement's table has too."""
    cells, rows, is_entry = _Cells(book, table), table.rows.values(), has_entries(table)
    shown = dict(table.columns)
    if not is_entry:
        shown |= {heading.column.name: heading.column for heading in headings(book, table)}
        listed = (c for c in table.columns.values() if c is not table.name_column)
        cells.layout = EntryLayout(stats=tuple((c.name,) for c in listed if not c.type.picture))
    columns, by_column = {}, dict[str, dict[int, _Texts]]()
    for name, column in shown.items():
        # Cells that were typed alike share one value, which is written once.
        cells_in = [row.cells[name] for row in rows]
        keys = list(map(id, cells_in))
        values = dict(zip(keys, cells_in, strict=True))
        texts: dict[int, _Texts] = {}
        if look := look_of(table, column):
            texts = written.setdefault((name in cells.layout.sections, look), texts)
        texts |= {key: cells.texts(column, v) for key, v in values.items() if key not in texts}
        by_column[name] = texts
        columns[python_name(name)] = _column_text(column.title, [texts[k] for k in keys], column)
    notes = (row.note and [Passage(row.note)] for row in rows)
    noted = [(text_of(note), _markdown(note), "") if note else ("", "", "") for note in notes]
    columns["note"] = _column_text(gettext("Note"), noted)
    under = (table.columns[name] for name in cells.layout.subtitle)
    text: TableText = {
        "ids": list(table.rows),
        "names": [row.name for row in rows],
        "columns": columns,
        "is_entry": is_entry,
        "subtitle": [
            (python_name(c.name), f"{c.title} " if c.type.numeric and not c.unit else "")
            for c in under
        ],
        "lines": [[python_name(name) for name in line] for line in cells.layout.stats],
        "sections": [
            (python_name(n), cells.title(table.columns[n])) for n in cells.layout.sections
        ],
    }
    return text, _searched_table(book, table, by_column)


def _searched_table(
    book: Rulebook, table: GameTable, texts: dict[str, dict[int, _Texts]]
) -> SearchedTable:
    spans, rows, origin = row_spans(table), [], book.origin(table)
    own, inherits = [], dict[str, list[str]]()
    for row in table.rows.values():
        if not origin or row.id in origin.printed:
            own.append(row)
        else:
            inherits.setdefault(f"{origin.source(row.id)}/{table.name}", []).append(row.id)
    words = _searched_texts(book, table, own, texts) if own else ()
    for row, text in zip(own, words, strict=True):
        found = SearchedRow(id=row.id, name=row.name, text=text)
        if row.aliases:
            found["aliases"] = row.aliases
        if row.id in spans:
            found["span"] = spans[row.id]
        rows.append(found)
    searched = SearchedTable(key=table.key, title=table.title, rows=rows)
    return searched | {"inherits": inherits} if inherits else searched


def _searched_texts(
    book: Rulebook, table: GameTable, rows: list[TableRow], texts: dict[str, dict[int, _Texts]]
) -> Iterator[str]:
    """The site's index has the same words, which it gathers as it writes its pages."""
    if has_entries(table):
        return map(entry_words, map(Entries(book, table).of, rows))
    columns = []
    for heading in headings(book, table):
        if label := cell_label(table, heading):
            column, known = heading.column, texts[heading.column.name]
            if column.across:
                words = [_words(cell_runs(column, heading.cell(row), book)) for row in rows]
            else:
                words = [known[id(row.cells[column.name])][2] for row in rows]
            columns.append([text and label + text for text in words])
    columns.append([plain_text(row.note) if row.note else "" for row in rows])
    return map(row_words, zip(*columns, strict=True))
