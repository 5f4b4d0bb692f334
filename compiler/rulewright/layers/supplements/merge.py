"""Makes each supplement an ordinary game: its bases' definitions with its own edits applied."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from rulewright.columns.parsers import parse_boolean
from rulewright.layers.entered_rows import EnteredRows
from rulewright.layers.like import Likes
from rulewright.layers.supplements.conflicts import conflicts
from rulewright.layers.supplements.lineage import Lineage
from rulewright.layers.supplements.rule_edits import additions, formula_edits
from rulewright.layers.supplements.table_edits import TableEdits
from rulewright.layers.supplements.tree import Edit, Node, Path, Tree
from rulewright.names import suggestion
from rulewright.problems import AlreadyReportedError, BadValueError, quoted
from rulewright.problems.codes import Code
from rulewright.read.document import Document, LocatedValue
from rulewright.resolve.columns import read_option
from rulewright.resolve.definitions import GameDefinition, has_likes
from rulewright.resolve.whole_parts import check_whole
from rulewright.runtime.tables import fold


class Merger:
    """It takes and gives definitions whose named types are not yet expanded."""

    def __init__(self, games: Mapping[str, GameDefinition]) -> None:
        self.entered = games
        self.lineage = Lineage(games)
        # What each game's own files do to its bases. A game without any puts all that it has.
        self.edits: dict[str, list[Edit]] = {}
        self._merged: dict[str, GameDefinition] = {}
        self._tables: dict[tuple[str, str], EnteredRows] = {}
        self._open: set[str] = set()

    def merged(self, name: str) -> GameDefinition:
        if name not in self._merged:
            self._open.add(name)
            self._merged[name] = self._merge(name)
            self._open.remove(name)
        return self._merged[name]

    def _merge(self, name: str) -> GameDefinition:
        own, bases = self.entered[name], self.lineage.bases[name]
        if bases is None or not all(self._can_build_on(base, own) for base in bases):
            return own.unreadable()
        inherited = [edit for base in bases for edit in self.edits[base]]
        reader = _GameEdits(name, own, Tree(inherited), self)
        self.edits[name] = reader.read()
        built = reader.tree.built
        if not bases:
            return replace(own, tables=built("tables"))
        if self.lineage.direct[name][1:]:
            edits = inherited + self.edits[name]
            own.game.document.problems += conflicts(name, edits, self.lineage, own.game["extends"])
        seen = _Inheritor(name, own.folder).inherited
        shared = {
            k: seen(own.game[k].with_entries(built(k))) for k in ("types", "dice") if built(k)
        }
        return replace(
            own,
            game=own.game.with_entries(dict(own.game.entries()) | shared),
            tables={key: seen(table) for key, table in built("tables").items()},
            formulas={key: seen(formula) for key, formula in built("formulas").items()},
            sheets=seen(own.sheets.with_entries(built("sheets")))
            if built("sheets")
            else own.sheets,
            complete=own.complete and all(self._merged[base].complete for base in bases),
            misplaced=(*own.misplaced, *(n for b in bases for n in self.entered[b].misplaced)),
            bases=bases,
            extends=self.lineage.direct[name],
        )

    def _can_build_on(self, base: str, own: GameDefinition) -> bool:
        if base in self._open:
            message = f"a row of {base} is like one of this game, which extends it"
            own.game["extends"].report(Code.LIKE_CYCLE, message, "Fill that row in.")
            return False
        return self.merged(base).readable

    def table_of(self, game: str, table: str) -> EnteredRows:
        """Another game's table, for `like`."""
        name = next((name for name in self.entered if fold(name) == fold(game)), None)
        if name is None:
            hint = suggestion(game, self.entered)
            raise BadValueError(Code.UNKNOWN_GAME, f"there is no game {quoted(game)}", hint)
        if name in self._open:
            message = f"{name} builds on this game, so no row here can be like one of its"
            raise BadValueError(Code.LIKE_CYCLE, message, "Fill the row in.")
        if not (other := self.merged(name)).readable:
            raise AlreadyReportedError
        table = _table_named(table, other.tables)
        if not other.tables[table]["columns"]:
            raise AlreadyReportedError
        if (name, table) not in self._tables:
            types = dict(other.game["types"].entries())
            self._tables[name, table] = EnteredRows(table, other.tables[table], types)
        return self._tables[name, table]


def _table_named(entered: str, names: Iterable[str]) -> str:
    if found := next((name for name in names if fold(name) == fold(entered)), ""):
        return found
    message = f"there is no table {quoted(entered)}"
    raise BadValueError(Code.UNKNOWN_TABLE, message, suggestion(entered, names))


class _GameEdits:
    """Reads one game's files as edits, and applies each to the tree of its bases."""

    def __init__(self, name: str, own: GameDefinition, tree: Tree, merger: Merger) -> None:
        self.name, self.own, self.tree, self.merger = name, own, tree, merger
        self.is_supplement = bool(merger.lineage.bases[name])
        self._inherited = {kind: list(parts) for kind, parts in tree.kinds.items()}
        self._edits: list[Edit] = []
        # The rows typed here, for each table of a base that is changed and for each other.
        self._further: dict[str, list[LocatedValue]] = {}
        self._whole: dict[str, LocatedValue] = {}
        self._rows: dict[str, EnteredRows] = {}

    def read(self) -> list[Edit]:
        for kind in ("types", "dice"):
            self._apply(self._put((kind, n), value) for n, value in self.own.game[kind].entries())
        self._read_tables()
        for name, formula in self.own.formulas.items():
            self._apply(self._formula(name, formula))
        for name, sheet in self.own.sheets.entries():
            self._apply(self._sheet(name, sheet))
        return self._edits

    def _apply(self, edits: Iterable[Edit]) -> None:
        for edit in edits:
            self.tree.apply(edit)
            self._edits.append(edit)

    def _put(self, path: Path, value: LocatedValue) -> Edit:
        return Edit("put", path, value, self.name)

    def _base(self, kind: str, name: str, own: LocatedValue, *, adds: bool) -> Node | None:
        """What `own` changes. None if it stands alone, and has been checked as such."""
        base, replaces = self.tree.kinds[kind].get(name), False
        try:
            replaces = read_option(own["replace"], parse_boolean, False)
        except AlreadyReportedError:
            own["replace"].mark_invalid()
        if base and adds and not replaces:
            return base
        if self.is_supplement:
            check_whole(own, kind, name, self._inherited[kind])
        return None

    def _unusable(self, path: Path, own: LocatedValue, base: Node) -> list[Edit] | None:
        """If either side has a mistake in its structure, all that uses it is passed over."""
        if own and own.is_valid and base.located and base.built().is_valid:
            return None
        own.mark_invalid()
        return [self._put(path, LocatedValue(own.document, own.path, None))]

    def _read_tables(self) -> None:
        readers = {}
        for name, file in self.own.tables.items():
            if not (base := self._base("tables", name, file, adds=True)):
                self._whole[name] = table = _with_bare_cells_named(file)
                self.tree.apply(self._put(("tables", name), table))
            elif unusable := self._unusable(("tables", name), file, base):
                self._apply(unusable)
            else:
                readers[name] = TableEdits(self.name, name, file, self.tree)
                self._apply(readers[name].changes())
                self._further[name] = readers[name].typed_rows()
        likes = Likes(self._find_table)

        def filled(name: str, rows: list[LocatedValue]) -> list[LocatedValue]:
            return [likes.filled(self._find_table(name), row) for row in rows]

        further = {name: filled(name, rows) for name, rows in self._further.items() if rows}
        for name, table in self._whole.items():
            if table["columns"] and has_likes(table):
                rows = table["rows"].with_items(filled(name, table["rows"].items()))
                self._whole[name] = table.with_entries(dict(table.entries()) | {"rows": rows})
        self._apply(self._put(("tables", name), table) for name, table in self._whole.items())
        for name, typed in further.items():
            self._apply(readers[name].further(typed))

    def _find_table(self, entered: str) -> EnteredRows:
        game, _, name = entered.rpartition("/")
        if game and fold(game) != fold(self.name):
            return self.merger.table_of(game, name)
        tables = self.tree.kinds["tables"]
        name = name if name in tables else _table_named(name, tables)
        if name not in self._rows:
            if "columns" not in tables[name].parts:
                raise AlreadyReportedError
            typed = {f"{self.name}#{n}": row for n, row in enumerate(self._further.get(name, ()))}
            self._rows[name] = self.tree.rows(name, typed)
        return self._rows[name]

    def _formula(self, name: str, own: LocatedValue) -> Iterable[Edit]:
        adds = isinstance(own.value, dict) and "change" in own.value
        if not (base := self._base("formulas", name, own, adds=adds)):
            return [self._put(("formulas", name), own)]
        unusable = self._unusable(("formulas", name), own, base)
        return unusable or formula_edits(self.name, name, own, base)

    def _sheet(self, name: str, own: LocatedValue) -> Iterable[Edit]:
        if not (base := self._base("sheets", name, own, adds=True)):
            return [self._put(("sheets", name), own)]
        unusable = self._unusable(("sheets", name), own, base)
        return unusable or additions(self.name, ("sheets", name), own)


def _with_bare_cells_named(table: LocatedValue) -> LocatedValue:
    """`define` leaves a supplement's as they are, not knowing how many columns the base has."""
    columns, rows = [name for name, _ in table["columns"].entries()], table["rows"]
    if len(columns) != 1 or not any(isinstance(row, str) for row in rows.value or ()):
        return table
    named = [row.with_entries({columns[0]: row}) if row.text else row for row in rows.items()]
    return table.with_entries(dict(table.entries()) | {"rows": rows.with_items(named)})


class _Inheritor:
    """Gives a supplement its own view of other games' files. What goes wrong with one of their
    values in the supplement is then marked as its problem, and does not touch the base."""

    def __init__(self, game: str, folder: str) -> None:
        self._game, self._folder = game, f"{folder}/"
        self._views: dict[str, Document] = {}

    def inherited(self, located: LocatedValue) -> LocatedValue:
        return located.in_documents(self._view)

    def _view(self, document: Document) -> Document:
        if document.file.startswith(self._folder):
            return document
        if document.file not in self._views:
            self._views[document.file] = document.seen_from(self._game)
        return self._views[document.file]
