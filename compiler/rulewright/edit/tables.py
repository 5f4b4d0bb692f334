"""Turns the edits to one table into the new text of its file."""

from collections.abc import Callable, Collection
from typing import Any

from rulewright.edit.project import Project, RefusedError, SourceRow, mistake
from rulewright.edit.values import Values, as_list, first_column, with_key
from rulewright.importer.write.editing import Planned, rewritten
from rulewright.model.columns import nested
from rulewright.model.tables import GameTable
from rulewright.names import slug
from rulewright.payloads.edit import UNKNOWN_KEY, Cells, Mistake, RowEdit, TableEdit
from rulewright.read.document import Path
from rulewright.runtime.tables import fold


class TableFile:
    """The edits are made to the file as it is now, whatever it was when they were typed.

    A renamed row keeps its id, which is its address. It gets its old name as an alias only with
    `keep_names`. The same goes for the id of a rolled result, unless its loss could go unnoticed.
    """

    def __init__(self, project: Project, edit: TableEdit, *, keep_names: bool) -> None:
        self.project = project
        self.table = table = project.table(edit["table"])
        self.file = project.file_of(table)
        self.values = Values(project.book, table)
        self.sources = project.rows(table)
        self.names = {key: source.row.name for key, source in self.sources.items()}
        # Whether `keep_names` would make a difference.
        self.drops_names = False
        # The ids of the file's own rows that go.
        self.removed: list[str] = []
        self._keep_names = keep_names
        self._first = first_column(table)
        self._is_numbered = table.roll == "columns" and not self._first.dice
        self._data = project.typed(table)
        # The file's rows in their order: each by its id, or by its place if it is not shown.
        typed = self._data.get("rows") or []
        ids = {project.place_of(table, source): key for key, source in self.sources.items()}
        self._order: list[str | int] = [ids.get(place, place) for place in range(len(typed))]
        self._places = {key: place for place, key in enumerate(self._order)}
        self._rows: dict[str | int, Any] = dict(zip(self._order, typed, strict=True))
        self._parts: dict[str, Any] = {}
        rows = [*map(self._followed, edit["rows"])]
        if conflicts := [found for row in rows for found in self._conflicts(row)]:
            raise RefusedError(*conflicts)
        for row in rows:
            self._apply(row)
        for key, after in edit["moves"]:
            self._move(key, after)
        self._give_ids([row["row"] for row in edit["rows"] if row["was"] is None])

    def text(self) -> str | None:
        """None if it is to go."""
        rows = [(self._places.get(key), self._rows[key]) for key in self._order]
        if not self._parts and rows == list(enumerate(self._data.get("rows") or [])):
            return self.project.sources.texts.get(self.file)
        return _rewritten_file(self.project, self.table, self._parts, rows)

    def set_part(self, key: str, value: Any) -> None:
        """One of the file's keys other than `rows`. None takes it out."""
        if value != self._data.get(key):
            self._parts[key] = value

    def change_column(self, name: str, change: Callable[[Any], Any]) -> None:
        """Each of its cells in the file, secret or not. Where `change` gives None, it goes."""

        def changed(row: Any) -> Any:
            if not isinstance(row, dict):
                return change(row) if name == self._first.name else row
            if row.get(name) is None:
                return row
            cell = change(row[name])
            return {n: c for n, c in (row | {name: cell}).items() if n != name or cell is not None}

        self._rows = {key: changed(row) for key, row in self._rows.items()}
        if changes := (self._data | self._parts).get("change"):
            rows = {key: changed(row) for key, row in changes.items()}
            if rows != changes:
                self._parts["change"] = {key: row for key, row in rows.items() if row} or None

    def spell_out_rows(self) -> None:
        """Only in a table of one column is a row spelled as its cell alone."""
        for key, row in self._rows.items():
            self._rows[key] = {self._first.name: row} if isinstance(row, str) else row

    def row_at(self, path: Path) -> tuple[str, Path] | None:
        """The row at a path of the new file, if it is shown, and the rest of the path."""
        match path:
            case "rows", int(place), *rest if isinstance(key := self._order[place], str):
                return key, tuple(rest)
            case "change", str(name), *rest:
                return self.values.names.row_id(self.table.key, name), tuple(rest)
            case "remove", *rest if removed := as_list((self._data | self._parts)["remove"]):
                name = removed[int(rest[0]) if rest else 0]
                return self.values.names.row_id(self.table.key, name), ()
        return None

    def _mistake(self, key: str, message: str, hint: str) -> Mistake:
        place = f"{self.table.title}, {self.names[key]}"
        return {**mistake(message, hint, place), "table": self.table.key, "row": key}

    def _followed(self, edit: RowEdit) -> RowEdit:
        """Where rows are known by their numbers, one added elsewhere has renumbered the others."""
        if not self._is_numbered or edit["was"] is None:
            return edit
        same = [key for key, row in self.sources.items() if self.values.of_row(row) == edit["was"]]
        return {**edit, "row": same[0]} if same and edit["row"] not in same else edit

    def _conflicts(self, edit: RowEdit) -> list[Mistake]:
        key, was, now = edit["row"], edit["was"], edit["cells"]
        self.names.setdefault(key, edit["name"])
        if was is None or (now is None and key not in self.sources):
            return []
        hint = "Say which version to keep."
        if key not in self.sources:
            gone = self._mistake(key, "this row has been removed elsewhere meanwhile", hint)
            return [{**gone, "theirs": None}]
        theirs = self.values.of_row(self.sources[key])
        if now is None:
            edited = self._mistake(key, "this row has been changed elsewhere meanwhile", hint)
            return [] if theirs == was else [{**edited, "theirs": theirs}]
        found: list[Mistake] = []
        for name in (name for name in now if _clash(was.get(name), now[name], theirs.get(name))):
            title = self.values.columns[name].title if name in theirs else name
            changed = self._mistake(key, f"{title} has been changed elsewhere meanwhile", hint)
            found.append({**changed, "path": [name], "theirs": theirs})
        return found

    def _apply(self, edit: RowEdit) -> None:
        key, was, now = edit["row"], edit["was"], edit["cells"]
        source = self.sources.get(key)
        if was is None and now is not None:
            self._add(key, now, self.sources.get(edit.get("copies", "")))
        elif source and now is None:
            self._remove(source)
        elif source and was is not None and now is not None:
            theirs = self.values.of_row(source)
            cells = self._cells(theirs, _applied(was, now, theirs), source.entered.value)
            if key in self._rows:
                self._change_own(source, cells)
            else:
                self._change_inherited(source, cells)

    def _cells(self, was: Cells, now: Cells, old: dict[str, Any]) -> dict[str, Any]:
        model = next((row.entered.value for row in reversed(self.sources.values())), None)
        parts = {name: (column, name) for name, column in self.values.columns.items()}
        return self.values.mapping(parts, was, now, old, model)

    def _add(self, key: str, now: Cells, copied: SourceRow | None) -> None:
        # A copy has the cells that this edition does not show, too.
        old = copied.entered.value if copied else {}
        old = {name: cell for name, cell in old.items() if name != "id"}
        if copied and self._first.name in old:
            # The cells that a row takes from one that it is `like` come before its own.
            old = {self._first.name: None} | old
        cells = self._cells(self.values.of_row(copied) if copied else {}, now, old)
        for name, column in self.values.columns.items():
            # An empty box or list looks like an answer, so it counts as one.
            if name not in cells and not (column.optional or column.default is not None):
                if column.many and not column.across:
                    cells = with_key(cells, name, [], [*self.values.columns])
                elif column.single and column.type.control == "checkbox":
                    model = next((s.entered.value.get(name) for s in self.sources.values()), None)
                    no = self.values.entered(column, None, False, None, model)
                    cells = with_key(cells, name, no, [*self.values.columns])
        if not cells:
            empty = self._mistake(key, "this row is empty", "Fill it in, or leave it out.")
            raise RefusedError({**empty, "blank": True})
        self._rows[key] = cells
        self._order.append(key)

    def _remove(self, source: SourceRow) -> None:
        if source.row.id in self._rows:
            self._order.remove(source.row.id)
            self.removed.append(source.row.id)
            return
        data = self._data | self._parts
        self._parts["remove"] = [*as_list(data.get("remove")), source.row.id]
        if (name := self._name_in_change(source)) in (changes := data.get("change") or {}):
            self._parts["change"] = {n: cells for n, cells in changes.items() if n != name} or None

    def _change_own(self, source: SourceRow, cells: dict[str, Any]) -> None:
        old, own = source.entered.value, self._rows[source.row.id]
        own = dict(own if isinstance(own, dict) else old)
        is_like = "like" in own and "like" not in self.table.columns
        for name in self.values.columns:
            if cells.get(name) == old.get(name):
                continue
            # Where a row is like another, leaving a cell out would take the other's.
            if name in cells or is_like:
                own = with_key(own, name, cells.get(name), ["id", *self.values.columns])
            else:
                del own[name]
        self._rows[source.row.id] = self._still_found(source, own, cells)

    def _still_found(
        self, source: SourceRow, own: dict[str, Any], cells: dict[str, Any]
    ) -> dict[str, Any]:
        """The row's own cells, with the id and the alias that keep its links working."""
        row, old, naming = source.row, source.entered.value, self.table.name_column
        first = cells.get(self._first.name)
        made = slug(first) if isinstance(first, str) else ""
        is_moved = first != old.get(self._first.name) and made != row.id
        if is_moved and not (own.get("id") or self._is_numbered):
            is_word_list = self.table.roll and len(self.table.columns) == 1
            is_name = self._first.type.free_text and not is_word_list
            if is_name or self._keep_names or not made or self._is_needed(made):
                own = {"id": row.id} | {name: cell for name, cell in own.items() if name != "id"}
            else:
                self.drops_names = True
        name = cells.get(naming.name)
        is_renamed = name != old.get(naming.name) and isinstance(name, str)
        if is_renamed and naming.is_plain_text and not self._is_numbered:
            known = as_list(own.get("aliases"))
            aliases = [alias for alias in known if fold(alias) != fold(str(name))]
            is_shared = [*map(fold, self.names.values())].count(fold(row.name)) > 1
            if not is_shared and fold(row.name) not in map(fold, (row.id, str(name), *aliases)):
                self.drops_names = True
                aliases += [row.name] if self._keep_names else []
            if aliases != known:
                own = with_key(own, "aliases", aliases, [naming.name, "aliases"])
                own = {key: cell for key, cell in own.items() if key != "aliases" or cell}
        return own

    def _is_needed(self, new_id: str) -> bool:
        """Whether links to another row would lead here, or a saved sheet may have the old id."""
        formulas = self.project.whole.book.formulas.values()
        inputs = (c for f in formulas for given in f.inputs.values() for c in nested(given))
        return new_id in self.sources or any(column.to == self.table.key for column in inputs)

    def _change_inherited(self, source: SourceRow, cells: dict[str, Any]) -> None:
        changes = (self._data | self._parts).get("change") or {}
        name = self._name_in_change(source)
        change = _overlaid(changes.get(name), source.entered.value, cells)
        if base := _base_row(self.project, self.table, source.row.id):
            change = {key: cell for key, cell in change.items() if cell != base.get(key)}
        if change != (changes.get(name) or {}):
            both = changes | {name: change}
            self._parts["change"] = {n: one for n, one in both.items() if n != name or one} or None

    def _name_in_change(self, source: SourceRow) -> str:
        row, names = source.row, self._data.get("change") or {}
        return next(
            (n for n in names if self.values.names.row_id(self.table.key, n) == row.id), row.id
        )

    def _move(self, key: str, after: str) -> None:
        if key in self.sources and key not in self._rows:
            hint = "It has the place that it has in the base."
            raise RefusedError(self._mistake(key, "a supplement cannot move this row", hint))
        is_inherited = after in self.sources and after not in self._rows
        # Where either row has gone meanwhile, it stays where it is.
        if key != after and key in self._order and (after in ("", *self._order) or is_inherited):
            self._order.remove(key)
            self._order.insert(self._order.index(after) + 1 if after in self._order else 0, key)

    def _give_ids(self, added: Collection[str]) -> None:
        """A new row gets an id where another has kept the one that it would be given."""
        if not added or self._is_numbered:
            return
        rows = {key: row for key in self._order if isinstance(row := self._rows[key], dict)}
        taken = {str(row["id"]) for row in rows.values() if row.get("id")}
        if not self._first.type.free_text and not self._first.type.spans:
            taken |= {key for key in self.sources if key in rows or key not in self._rows}
        for key in (key for key in added if key in rows):
            first = rows[key].get(self._first.name)
            if isinstance(first, str) and (made := slug(first)) in taken:
                free = (f"{made}-{n}" for n in range(2, len(taken) + len(self.sources) + 3))
                made = next(one for one in free if one not in taken and one not in self.sources)
                self._rows[key] = {"id": made} | rows[key]
                taken.add(made)


def _rewritten_file(
    project: Project, table: GameTable, parts: dict[str, Any], rows: list[Planned]
) -> str | None:
    """The table's file with these keys and rows. None if a supplement has nothing left in it."""
    file = project.file_of(table)
    columns = [name for name, _ in project.entered(table)["columns"].entries()]
    columns += [name for name in parts.get("columns") or () if name not in columns]
    if (text := rewritten(project.sources.texts.get(file) or "", parts, rows, columns)) is None:
        message = "this edit cannot be made without losing the file's anchors or layout"
        raise RefusedError(mistake(message, "Make it in the file.", file))
    if not text:
        return None
    # A file with nothing but comments would be reported as empty.
    return text + "change: {}\n" if all(line[0:1] == "#" for line in text.splitlines()) else text


def _base_row(project: Project, table: GameTable, row_id: str) -> dict[str, Any] | None:
    """With several bases, a change that repeats one of them may settle a difference."""
    inheritance = project.book.games[table.game].inheritance
    if not inheritance or len(inheritance.extends) != 1:
        return None
    base = project.book.games[inheritance.extends[0]].tables.get(table.name)
    source = project.rows(base).get(row_id) if base else None
    return source.entered.value if source else None


def _overlaid(change: Any, old: dict[str, Any], new: dict[str, Any]) -> dict[str, Any]:
    """`change` with what differs from `old` to `new`: of a grid or a record, only those parts."""
    made = dict(change) if isinstance(change, dict) else {}
    for key in (key for key in new | old if old.get(key) != new.get(key)):
        is_partial = isinstance(old.get(key), dict) and isinstance(new.get(key), dict)
        made[key] = _overlaid(made.get(key), old[key], new[key]) if is_partial else new.get(key)
    return made


def _clash(was: Any, mine: Any, theirs: Any) -> bool:
    if _are_alike(was, mine, theirs):
        return any(_clash(was.get(key), mine[key], theirs.get(key)) for key in mine)
    return was != mine and theirs not in (was, mine)


def _applied(was: Any, mine: Any, theirs: Any) -> Any:
    """Their version with my changes."""
    if _are_alike(was, mine, theirs):
        return theirs | {key: _applied(was.get(key), mine[key], theirs.get(key)) for key in mine}
    return theirs if was == mine else mine


def _are_alike(*versions: Any) -> bool:
    """Whether all are mappings that can be joined key by key."""
    return all(isinstance(one, dict) and UNKNOWN_KEY not in one for one in versions)
