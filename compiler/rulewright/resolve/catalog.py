"""What the project's names stand for: games, tables, rows and the other things that links reach."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from posixpath import dirname, relpath

from rulewright.columns.parsers import as_meant, parse_dice
from rulewright.model.columns import Column, Value
from rulewright.model.comments import for_readers
from rulewright.model.expressions import Expression
from rulewright.model.headings import heading_anchors, heading_key
from rulewright.model.keys import Key, Target
from rulewright.model.markdown import EnteredLink, find_links, find_pictures
from rulewright.model.prose import Hole, Link, Prose, picture_path
from rulewright.names import MOST_CANDIDATES, nearest, suggestion
from rulewright.problems import AlreadyReportedError, BadValueError, listed, quoted
from rulewright.problems.codes import Code
from rulewright.read.document import LocatedValue
from rulewright.runtime.dice import Dice
from rulewright.runtime.tables import fold

# Finding the nearest spelling is slow, so hints stop once this many names have been compared.
_MOST_COMPARED = 20_000
# What can be embedded, and what a ruling is most likely about.
RULES = ("table", "formula")
_RULING = re.compile(r"(?P<page>(?:[^/]+/)?rulings)/(?P<name>.+)")
_SPELL_IT_OUT = "Write game/table, formulas/name for a formula, or name.md for a chapter."


@dataclass
class PendingTable:
    """A table while it is being resolved."""

    game: str
    name: str
    title: str
    located: LocatedValue
    columns: dict[str, Column] = field(default_factory=dict)
    # Columns whose declaration has a problem; their cells are passed over.
    broken: set[str] = field(default_factory=set)
    # Each row's id with its place among the file's rows, its name and its aliases.
    places: dict[str, int] = field(default_factory=dict)
    names: dict[str, str] = field(default_factory=dict)
    aliases: dict[str, tuple[str, ...]] = field(default_factory=dict)
    ids_by_name: dict[str, list[str]] = field(default_factory=dict)
    # Each row's cells by its id. The model holds a read-only view; computed cells are added here.
    cells: dict[str, dict[str, Value]] = field(default_factory=dict)
    # False if some row has no id. An unknown ref is then not reported: it may mean that row.
    complete: bool = True
    # In a supplement: the nearest base's table, whose reading is reused where it is the same.
    base: "PendingTable | None" = None
    # By column, the value of each distinct text.
    values: dict[str, dict[str, Value]] = field(default_factory=dict)

    @property
    def key(self) -> Key:
        return Key.of(self.game, self.name)

    def has(self, entered: str) -> bool:
        return entered in self.places or fold(entered) in self.ids_by_name

    @property
    def declared(self) -> bool:
        """Whether every column is known."""
        return bool(self.columns) and not self.broken


class Wording:
    """The points at which a translation takes part in resolving. This one changes nothing.

    Ids, refs and anchors come from what was typed, so they are the same in every language.
    """

    def name_rows(self, pending: PendingTable) -> None:
        """Called once its rows have their ids."""

    def index_rows(self, pending: PendingTable) -> None:
        """Called once its rows have the names that readers see."""

    def anchors_from(self, chapter: Target, text: str) -> str:
        """The text whose headings links name."""
        return text

    def expression(self, checked: Expression) -> Expression:
        return checked

    def shown(self, checked: Expression) -> Expression:
        """The same expression where its value is only read, as in a phrase's hole."""
        return checked


class Catalog:
    def __init__(self, read_hole: Callable[["Catalog", str, str], Hole], wording: Wording) -> None:
        self.wording = wording
        self._read_hole = read_hole
        self.pending_tables: dict[Key, PendingTable] = {}
        # Each formula as it was entered, in the order of its game.
        self.formulas: dict[Key, LocatedValue] = {}
        self.titles: dict[Target, str] = {}
        # Games in which some file could not be read, so that their names are not all known.
        self.incomplete: set[str] = set()
        # By supplement, the games that it extends, the nearest first.
        self.bases: dict[str, tuple[str, ...]] = {}
        # By game, its `GameDefinition.withheld`.
        self.withheld: dict[str, frozenset[tuple[str, str]]] = {}
        # By game, the dice that it writes in its own way.
        self.spellings: dict[str, dict[str, Dice | None]] = {}
        # The pages that are drafts, or that mkdocs.yml excludes, as `game/name`.
        self.unpublished: set[str] = set()
        # The files under docs/ that are published as they are, and whether pictures must be.
        self.attachments: frozenset[str] = frozenset()
        self.checks_pictures = True
        self._games: dict[str, Target] = {}
        self._pages: dict[str, list[Target]] = {}
        self._texts: dict[Target, str] = {}
        self._anchors: dict[Target, dict[str, str]] = {}
        self._compared = 0

    def add(self, target: Target, title: str, text: str = "") -> None:
        """Make a game, or a page of one, something that links can reach. A chapter has `text`."""
        self._texts[target] = text
        self.titles[target] = title
        if target.kind == "game":
            self._games[fold(target.game)] = target
        else:
            self._pages.setdefault(fold(target.name), []).append(target)

    def bases_first(self) -> list[PendingTable]:
        """Every table, each of a supplement linked to its base's."""
        for pending in self.pending_tables.values():
            keys = (Key.of(base, pending.name) for base in self.bases[pending.game])
            pending.base = next(filter(None, map(self.pending_tables.get, keys)), None)
        return sorted(self.pending_tables.values(), key=lambda one: len(self.bases[one.game]))

    def row_name(self, table_key: Key, row_id: str) -> str:
        return self.pending_tables[table_key].names[row_id]

    def table_title(self, table_key: Key) -> str:
        return self.pending_tables[table_key].title

    def suggest(self, entered: str, valid: Iterable[str]) -> str:
        if self._compared > _MOST_COMPARED:
            return ""
        names = list(valid)
        self._compared += min(len(names), MOST_CANDIDATES)
        return suggestion(entered, names)

    @contextmanager
    def _without_hints(self) -> Iterator[None]:
        """For a try whose error nobody will see."""
        compared, self._compared = self._compared, _MOST_COMPARED + 1
        try:
            yield
        finally:
            self._compared = compared

    def table(self, game: str, entered: str) -> PendingTable:
        """The table that `table` or `game/table` names, as seen from `game`.

        In a supplement, a base's table is the supplement's version of it.
        """
        owner, _, name = entered.rpartition("/")
        if fold(owner) in map(fold, self.bases.get(game, ())) and self._named(game, name):
            owner = game
        for target in self._named(owner or game, name):
            if target.kind == "table":
                return self.pending_tables[target.page]
        if any(fold(owner) == fold(other) for other in self.incomplete):
            raise AlreadyReportedError
        keys = [d.name if d.game == game else d.key for d in self.pending_tables.values()]
        message = f"there is no table {quoted(entered)}"
        raise BadValueError(Code.UNKNOWN_TABLE, message, self.suggest(entered, keys))

    def roll_table(self, game: str, entered: str) -> Key:
        pending = self.table(game, entered)
        if not pending.declared:
            raise AlreadyReportedError
        if not (
            pending.located["roll"]
            or any(c.dice or c.type.weighs for c in pending.columns.values())
        ):
            hint = "Give it `roll: rows`, or a column such as `roll: {type: range, dice: d6}`."
            raise BadValueError(Code.NOT_A_ROLL_TABLE, f"{pending.name} is not a roll table", hint)
        return pending.key

    def row_id(self, table_key: Key, entered: str) -> str:
        pending = self.pending_tables[table_key]
        ids = self._row_ids(pending, entered)
        if len(ids) == 1:
            return ids[0]
        if ids:
            message = f"{quoted(entered)} names {len(ids)} rows of {pending.name}"
            raise BadValueError(
                Code.AMBIGUOUS_REF, message, f"Use an id: {listed(ids, last='or')}."
            )
        if not pending.complete:
            raise AlreadyReportedError
        hint = self.suggest(entered, self._spellings(pending))
        if "," in entered and all(
            self._row_ids(pending, part.strip()) for part in entered.split(",")
        ):
            hint = f"For several rows write [{entered}], in a column with `many: true`."
        raise BadValueError(Code.UNKNOWN_REF, f"{pending.name} has no row {quoted(entered)}", hint)

    def prose(self, game: str, source: str, *, page: str = "") -> Prose:
        """Markdown with its links resolved, as seen from `game`, which may be empty.

        Pictures are looked for beside the `page`, or else beside the game's chapters.
        """
        links, faults = [], []
        folder, pictures = dirname(page) if page else game, list(find_pictures(source))
        if pictures and not page:
            folder = self.folder_of(game, [path for _, path in pictures])
        for offset, path in pictures:
            try:
                self.picture(folder, path)
            except BadValueError as fault:
                fault.offset = offset
                faults.append(fault)
        for entered in find_links(source):
            try:
                links.append(self._link(game, entered, source, bool(page)))
            except BadValueError as fault:
                fault.offset, fault.end, fault.link = entered.start, entered.end, entered.target
                faults.append(fault)
            except AlreadyReportedError:
                continue
        if faults:
            faults[0].others = faults[1:]
            raise faults[0]
        return Prose(source, tuple(links), folder if "![" in source else "")

    def dice(self, game: str, entered: str) -> Dice:
        return as_meant(parse_dice(entered), self.spellings.get(game, {}))

    def hole(self, game: str, entered: str) -> Hole:
        return self._read_hole(self, game, entered)

    def folder_of(self, game: str, pictures: Sequence[str]) -> str:
        """The game's own, or else that of the nearest base that has all these pictures."""
        found = self.attachments
        for folder in (game, *self.bases.get(game, ())):
            if {picture_path(folder, path) for path in pictures} - {""} <= found:
                return folder
        return game

    def picture(self, folder: str, entered: str) -> None:
        path = picture_path(folder, entered)
        if path and self.checks_pictures and path not in self.attachments:
            near = (relpath(file, folder or ".") for file in sorted(self.attachments))
            hint = self.suggest(entered, near) if self.attachments else ""
            where = f"Its path starts from docs/{folder}{'/' if folder else ''}."
            message = f"there is no picture {quoted(entered)}"
            raise BadValueError(Code.MISSING_PICTURE, message, f"{where} {hint}".strip())

    def prose_at(self, game: str, located: LocatedValue) -> Prose | None:
        """The Markdown at `located`, if there is any. Its problems are reported there."""
        try:
            prose = for_readers(lambda source: self.prose(game, source), located.text)
            return prose if prose.source else None
        except BadValueError as error:
            located.report_error(error)
            return Prose(located.text)

    def label(self, target: Target) -> str:
        return self.row_name(target.page, target.row) if target.row else self.titles[target]

    def target(self, game: str, entered: str, prefer: tuple[str, ...] = ()) -> Target:
        """Where `page`, `table/row`, `game`, `game/page` or `game/table/row` leads.

        `formulas/name` is only a formula and `name.md` only a chapter. Otherwise, where a name has
        two meanings, one of a kind in `prefer` wins. What a supplement lacks, such as a chapter or
        a row that it has removed, is looked for in its bases.
        """
        try:
            return self._target(game, entered, prefer)
        except BadValueError as error:
            for base in self.bases.get(game, ()) if error.code == Code.UNKNOWN_LINK else ():
                with suppress(BadValueError):
                    return self._target(base, entered, prefer)
            raise

    def _target(self, game: str, entered: str, prefer: tuple[str, ...]) -> Target:
        parts = [part.strip() for part in entered.split("/")]
        if parts[-2:-1] == ["formulas"] or entered.endswith(".md"):
            prefer = ("chapter",) if entered.endswith(".md") else ("formula",)
            parts = [part.removesuffix(".md") for part in parts if part != "formulas"] or [""]
        first, *rest = parts
        pages = [(page, "/".join(rest)) for page in self._named(game, first)]
        found = []
        if (owner := self._games.get(fold(first))) and not rest:
            found.append(owner)
        elif owner:
            pages += [(page, "/".join(rest[1:])) for page in self._named(owner.game, rest[0])]
        found += [page for page, row in pages if not row]
        sheets = [(page.game, f"sheet/{row}") for page, row in pages if page.kind == "sheet"]
        found += [target for sheet in sheets for target in self._named(*sheet)]
        tables = [
            (self.pending_tables[page.page], row)
            for page, row in pages
            if row and page.kind == "table"
        ]
        found += [Target.table(d.key, i) for d, row in tables for i in self._row_ids(d, row)]
        found = [target for target in found if target.kind in prefer] or found
        if len(found) == 1:
            return found[0]
        if found:
            places = [f"the {'row' if t.row else t.kind} {_spelled(t)}" for t in found]
            message = f"{quoted(entered)} could lead to {listed(places, last='or')}"
            raise BadValueError(Code.AMBIGUOUS_LINK, message, _SPELL_IT_OUT)
        unsure = {game, owner.game if owner else game} if game else self.incomplete
        if unsure & self.incomplete or any(not pending.complete for pending, _ in tables):
            raise AlreadyReportedError
        raise BadValueError(
            Code.UNKNOWN_LINK, f"{quoted(entered)} leads nowhere", self._near(game, entered, tables)
        )

    def _near(self, game: str, entered: str, tables: list[tuple[PendingTable, str]]) -> str:
        if tables:
            pending, row = tables[0]
            return self.suggest(row, self._spellings(pending))
        if {
            entered.removesuffix(".md"),
            f"{game}/{entered.removesuffix('.md')}",
        } & self.unpublished:
            return "That page is not published: it is a draft, or under `exclude_docs`."
        spellings = [t.name if t.name and t.game == game else _spelled(t) for t in self.titles]
        first, _, rest = entered.partition("/")
        if rest and fold(first) not in self._games:
            close = nearest(first, spellings)
            return (
                f'Did you mean "{close}/{rest}"?'
                if close
                else f"There is no game or table {quoted(first)}."
            )
        return self.suggest(entered, spellings)

    def _link(self, game: str, entered: EnteredLink, source: str, embeds: bool) -> Link:
        if entered.embed and embeds and (figure := self._figure(game, entered.target)):
            return Link(entered.start, entered.end, figure, "", embed=False)
        if embeds and not entered.embed and (ruling := _RULING.fullmatch(entered.target)):
            # `pages.with_figures` finds the ruling, once all have been read.
            target = self.target(game, ruling["page"])._replace(heading=ruling["name"])
            return Link(entered.start, entered.end, target, entered.label, embed=False)
        page, _, heading = entered.target.partition(".md#")
        named = f"{page}.md" if heading else entered.target
        target = self.target(game, named, RULES if entered.embed else ())
        if entered.embed:
            if target.kind == "chapter" and target.game in self.incomplete:
                raise AlreadyReportedError
            if target.kind not in RULES or not embeds:
                message = (
                    "only a page in docs/ can embed, and only a table, a row, a cell or a formula"
                )
                raise BadValueError(Code.BAD_EMBED, message, "Remove the ! to make it a link.")
            before, after = source[: entered.start].rpartition("\n")[2], source[entered.end :]
            if before.strip() or after.partition("\n")[0].strip():
                raise BadValueError(Code.BAD_EMBED, "an embed must stand on a line of its own")
        label = entered.label or self.label(target)
        if heading:
            target = target._replace(heading=self._anchor(target, heading))
        return Link(entered.start, entered.end, target, label, entered.embed)

    def _anchor(self, chapter: Target, heading: str) -> str:
        if chapter not in self._anchors:
            self._anchors[chapter] = heading_anchors(
                self.wording.anchors_from(chapter, self._texts.get(chapter, ""))
            )
        anchors = self._anchors[chapter]
        if anchor := anchors.get(heading_key(heading)):
            return anchor
        message = f"{chapter.name} has no heading {quoted(heading)}"
        hint = self.suggest(heading, dict.fromkeys(anchors.values()))
        raise BadValueError(Code.UNKNOWN_LINK, message, hint)

    def _figure(self, game: str, entered: str) -> Target | None:
        """The cell of `table/row.column` or `table/row.grid.key`, or the step of `formula.step`."""
        if "." not in entered:
            return None
        with suppress(BadValueError), self._without_hints():
            # A row's name may have a dot of its own.
            self.target(game, entered, RULES)
            return None
        for place, *inner in (entered.rsplit(".", dots) for dots in (1, 2)):
            try:
                with self._without_hints():
                    target = self.target(game, place, RULES)
            except BadValueError:
                continue
            if target.kind == "formula" and len(inner) == 1:
                return target._replace(column=inner[0])
            if target.row and inner:
                return self._cell(target, *inner)
        return None

    def _cell(self, row: Target, name: str, key: str = "") -> Target:
        pending = self.pending_tables[row.page]
        if name in pending.broken:
            raise AlreadyReportedError
        if name not in pending.columns:
            message = f"{pending.name} has no column {quoted(name)}"
            raise BadValueError(Code.UNKNOWN_COLUMN, message, self.suggest(name, pending.columns))
        across = pending.columns[name].across
        if bool(across) != bool(key):
            hint = f"Write {name}.<row of {across.name}>." if across else ""
            raise BadValueError(Code.BAD_EMBED, f"`{name}` is {'a' if across else 'no'} grid", hint)
        return row._replace(column=name, key=key and self.row_id(across, key))

    def _named(self, game: str, name: str) -> list[Target]:
        return [
            t for t in self._pages.get(fold(name), ()) if not game or fold(t.game) == fold(game)
        ]

    @staticmethod
    def _row_ids(pending: PendingTable, entered: str) -> list[str]:
        return (
            [entered] if entered in pending.places else pending.ids_by_name.get(fold(entered), [])
        )

    @staticmethod
    def _spellings(pending: PendingTable) -> Iterable[str]:
        for row_id, name in pending.names.items():
            yield from dict.fromkeys((name, *pending.aliases.get(row_id, ()), row_id))


def _spelled(target: Target) -> str:
    return "/".join(part for part in (target.game, target.name, target.row) if part)
