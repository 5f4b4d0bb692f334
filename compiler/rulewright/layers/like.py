"""Fills in the rows that are `like` another. A copied cell keeps the place where it was typed."""

from collections.abc import Callable

from rulewright import limits
from rulewright.layers.entered_rows import EnteredRows
from rulewright.problems import AlreadyReportedError, BadValueError, quoted
from rulewright.problems.codes import Code
from rulewright.read.document import LocatedValue

# From `table` or `game/table` to its rows. It raises BadValueError or AlreadyReportedError.
FindTable = Callable[[str], EnteredRows]


class Likes:
    def __init__(self, find_table: FindTable) -> None:
        self._find_table = find_table
        self._filled: dict[tuple[str, object], LocatedValue] = {}
        self._open: list[tuple[str, object]] = []

    def filled(self, table: EnteredRows, row: LocatedValue) -> LocatedValue:
        """A row with a mistake in its `like` is marked as invalid, and left with no cells."""
        if "like" in table.columns or not (isinstance(row.value, dict) and "like" in row.value):
            return row
        place = (row.document.file, row.path)
        if place not in self._filled:
            own = {key: cell for key, cell in row.entries() if key != "like"}
            self._open.append(place)
            try:
                self._filled[place] = row.with_entries(self._copied(table, row["like"]) | own)
            except AlreadyReportedError:
                row.mark_invalid()
                self._filled[place] = row.with_entries({})
            self._open.pop()
        return self._filled[place]

    def _copied(self, table: EnteredRows, like: LocatedValue) -> dict[str, LocatedValue]:
        if like.value is None:
            return {}
        if not isinstance(like.value, str):
            like.report_not_text("`like`")
            raise AlreadyReportedError
        source, model = self._model(table, like)
        if (model.document.file, model.path) in self._open:
            message = f"this leads in a circle: {quoted(like.text)} starts from this row in turn"
            like.report(Code.LIKE_CYCLE, message, "Fill one of the rows in.")
            raise AlreadyReportedError
        if len(self._open) > limits.NESTING:
            like.report(Code.TOO_DEEP, f"rows are like each other more than {limits.NESTING} deep")
            raise AlreadyReportedError
        model = self.filled(source, model)
        if model.path in model.document.invalid_paths:
            raise AlreadyReportedError
        # Two rows of one table cannot share the cell that their ids are made from.
        own = (table.first, table.naming) if source is table else ()
        wanted = (table.columns.keys() & source.columns.keys()) - {*own} - table.computed
        return {name: cell for name, cell in model.entries() if name in wanted}

    def _model(self, table: EnteredRows, like: LocatedValue) -> tuple[EnteredRows, LocatedValue]:
        """`row`, `table/row` or `game/table/row`. A row's own name may have a slash."""
        source, entered = table, like.text
        if "/" in entered and not table.has(entered):
            path, _, entered = entered.rpartition("/")
            try:
                source = self._find_table(path.strip())
            except BadValueError as error:
                like.report_error(error)
                raise AlreadyReportedError from None
        if (key := source.find(entered.strip(), like)) is None:
            raise AlreadyReportedError
        return source, source.rows[key]
