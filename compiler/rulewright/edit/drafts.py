"""The table files that one save rewrites: those that are edited, and those that follow them."""

from collections.abc import Iterator
from typing import Any

from rulewright.edit.project import Project
from rulewright.edit.tables import TableFile
from rulewright.importer.update.cells import CellComparer
from rulewright.model.keys import Key
from rulewright.model.tables import GameTable
from rulewright.names import slug
from rulewright.payloads.edit import TableEdit


class TableFiles:
    def __init__(self, project: Project, edits: list[TableEdit], *, keep_names: bool) -> None:
        self.project = project
        self._files = {e["table"]: TableFile(project, e, keep_names=keep_names) for e in edits}
        for file in [*self]:
            # A new row of the same name takes the old one's place.
            added = {slug(name) for key, name in file.names.items() if key not in file.sources}
            if gone := set(file.removed) - added:
                self._leave_grids(file.table, gone)

    def __iter__(self) -> Iterator[TableFile]:
        return iter(self._files.values())

    def of(self, table: GameTable) -> TableFile:
        if table.key not in self._files:
            no_edit: TableEdit = {"table": table.key, "rows": [], "moves": []}
            self._files[table.key] = TableFile(self.project, no_edit, keep_names=False)
        return self._files[table.key]

    def _leave_grids(self, table: GameTable, gone: set[str]) -> None:
        """A row takes its cells with it from each grid that is across its table."""
        book = self.project.book
        names = CellComparer(table, book)

        def without(grid: Any) -> Any:
            if not isinstance(grid, dict):
                return grid
            return {k: v for k, v in grid.items() if names.row_id(table.key, k) not in gone} or None

        for game in self.project.with_heirs(table.game):
            for other in book.games[game].tables.values():
                for column in other.columns.values():
                    if column.across == Key.of(game, table.name):
                        self.of(other).change_column(column.name, without)
