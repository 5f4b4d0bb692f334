"""An author who edits a table and its exported sheet at random, and a model of the merge.

The model gives each row a number that the importer never sees, so it needs no matching.
Run it for longer with `python -m tests.update.merge_model 200`, for that many seeds of each kind.
"""

import csv
import io
import itertools
import json
import random
import sys
import tempfile
from collections import Counter
from copy import deepcopy
from pathlib import Path
from typing import NamedTuple

from python_calamine import CalamineWorkbook
from tests.projects import run, write_files
from xlsxwriter import Workbook

from rulewright.load import load
from rulewright.read import tree
from rulewright.views import flat


class Kind(NamedTuple):
    columns: dict
    # The heading that says what a row is, and those of the other cells that are typed.
    label: str
    others: tuple = ()
    # The heading of its ranges or thresholds.
    span: str = ""
    roll: str = ""
    ids: bool = False
    twins: bool = False


NAMED = {"name": "text", "n": "integer", "a": "text"}
PAIR = {"type": "record", "fields": {"x": "text", "n": "integer"}}
KINDS = {
    "named": Kind(NAMED, "name", ("n", "a")),
    "ids": Kind(NAMED, "name", ("n", "a"), ids=True),
    "equal rows with ids": Kind(NAMED, "name", ("n", "a"), ids=True, twins=True),
    "ranges": Kind({"r": "range", "a": "text", "n": "integer"}, "a", ("n",), span="r"),
    "rolls": Kind(
        {"r": {"type": "range", "dice": "d4"}, "a": "text", "b": "text"}, "a", ("b",), "r"
    ),
    "equal items": Kind({"r": "range", "a": "text"}, "a", span="r", twins=True),
    "thresholds": Kind({"r": "threshold", "a": "text", "n": "integer"}, "a", ("n",), span="r"),
    "weighted": Kind({"n": "weight", "a": "text"}, "a", ("n",)),
    "roll rows": Kind({"a": "text", "b": "text"}, "a", ("b",), roll="rows"),
    "roll columns": Kind({"a": "text", "b": "text"}, "a", ("b",), roll="columns"),
    "equal columns": Kind({"a": "text", "b": "text"}, "a", ("b",), roll="columns", twins=True),
    "bare": Kind({"name": "text"}, "name", roll="rows"),
    "grid": Kind({"name": "text", "g": {"type": "text", "across": "u"}}, "name", ("g.p", "g.q")),
    "record": Kind({"name": "text", "p": PAIR}, "name", ("p.x", "p.n")),
    "list": Kind({"name": "text", "list": {"type": "text", "many": "true"}}, "name", ("list",)),
    "computed": Kind(NAMED | {"c": {"type": "integer", "formula": "n * 2"}}, "name", ("n", "a")),
}


class Row(NamedTuple):
    number: int
    cells: dict
    id: str = ""


class ConflictError(Exception):
    pass


def merged_value(base, ours, theirs):
    if base != ours != theirs != base:
        raise ConflictError
    return ours if theirs == base else theirs


def merged(base, table, sheet, label):
    """The cells of each row that should be left, by number, and the order that some must have."""
    was, ours, theirs = ({row.number: row for row in rows} for rows in (base, table, sheet))
    rows = {}
    for number in ours | theirs:
        versions = [side[number].cells if number in side else None for side in (was, ours, theirs)]
        left = ours.get(number) or theirs[number]
        if None not in versions:
            headers = {header for cells in versions for header in cells}
            cells = {h: merged_value(*(cells.get(h) for cells in versions)) for h in headers}
            rows[number] = {header: cell for header, cell in cells.items() if cell}
        elif number in was and not left.id and left.cells[label] != was[number].cells[label]:
            # Without an id, a row with another name cannot be told from a new one.
            rows[number] = left.cells
        elif cells := merged_value(*versions):
            rows[number] = cells
    same = [n for n in was if n in ours and n in theirs]
    same = {n for n in same if len({side[n].cells[label] for side in (was, ours, theirs)}) == 1}
    return rows, merged_value(*([n for n in side if n in same] for side in (was, ours, theirs)))


class Author:
    def __init__(self, root, kind, seed):
        self.root, self.kind, self.random = root, KINDS[kind], random.Random(f"{kind} {seed}")
        self.numbers, self.outcomes = itertools.count(1), Counter()
        self.columns, self.extra = dict(self.kind.columns), []
        self.rising = self.columns.get("r") == "threshold"
        self.fixed = "dice" in self.columns.get("r", "")
        self.spans = self.random.sample(range(5, 900), 500)
        self.table = [self.new_row(with_id=self.kind.ids) for _ in range(4)]
        for place, row in enumerate(self.table):
            if self.kind.twins and place % 2:
                row.cells.update(self.table[0 if place == 1 else place - 1].cells)
            if self.kind.span:
                row.cells["r"] = str(place + 1)
        write_files(root, {"u.yaml": "columns: {name: text}\nrows: [p, q]"})
        self.export()

    def value(self, header):
        if header.endswith("n"):
            return str(self.random.randint(1, 3))
        word = "".join(self.random.choices("bcdfghjklmpqrstvwxz", k=7))
        return f"{word}, {word[::-1]}" if header == "list" else word

    def new_row(self, *, with_id=False):
        kind, number = self.kind, next(self.numbers)
        cells = {header: self.value(header) for header in (kind.label, *kind.others)}
        cells |= {"r": str(self.spans.pop())} if kind.span else {}
        return Row(number, cells, f"row{number}" if with_id else "")

    def edit(self, rows, headers, deleted):
        kind, pick = self.kind, self.random.choice
        steps = ["cell", "cell", "cell", "note"] + ["move"] * (not self.rising)
        steps += ["add", "add", "delete", "delete", "restore"] * (not self.fixed)
        step, row = pick(steps + ["swap"] * bool(kind.span and not kind.twins)), pick(rows)
        if step == "cell":
            header = pick(headers)
            row.cells[header] = self.value(header)
        elif step == "note":
            row.cells["note"] = self.value("note")
        elif step == "swap":
            other = pick(rows)
            row.cells["r"], other.cells["r"] = other.cells["r"], row.cells["r"]
        elif step == "add":
            new = self.new_row(with_id=kind.ids and self.random.random() < 0.5)
            rows.insert(self.random.randint(0, len(rows)), new)
        elif step == "restore":
            if deleted and deleted[-1].cells.get("r", 0) not in [r.cells.get("r") for r in rows]:
                rows.append(deleted.pop())
        elif step == "move":
            rows.remove(row)
            rows.insert(self.random.randint(0, len(rows)), row)
        elif len(rows) > 2:
            rows.remove(row)
            deleted.append(row)
        if self.rising:
            rows.sort(key=lambda row: int(row.cells["r"]))

    def edit_table(self):
        if self.random.random() < 0.1:
            self.columns[name := f"table{len(self.columns)}x"] = {
                "type": "text",
                "optional": "true",
            }
            self.random.choice(self.table).cells[name] = self.value(name)
            self.extra.append(name)
        else:
            self.edit(self.table, [self.kind.label, *self.kind.others, *self.extra], [])

    def edit_sheet(self):
        if self.random.random() < 0.1:
            self.headers.append(name := f"sheet{next(self.numbers)}x")
            self.random.choice(self.sheet).cells[name] = self.value(name)
        else:
            extra = [header for header in self.headers if header in self.extra]
            self.edit(self.sheet, [self.kind.label, *self.kind.others, *extra], self.deleted)

    def save_table(self):
        ids = {row.id for row in self.table}
        for place, row in enumerate(self.table):
            if not row.id and row.cells.get("r") in ids:
                self.table[place] = row._replace(id=f"row{row.number}")
        lines = [f"roll: {self.kind.roll}"] * bool(self.kind.roll)
        lines += [
            "columns:",
            *(f"  {n}: {json.dumps(c)}" for n, c in self.columns.items()),
            "rows:",
        ]
        for row in self.table:
            typed = {"id": row.id} if row.id else {}
            for header, cell in row.cells.items():
                outer, _, inner = header.rpartition(".")
                place = typed.setdefault(outer, {}) if outer else typed
                place[inner] = cell.split(", ") if header == "list" else cell
            is_bare = [*typed] == [*self.columns] == ["name"]
            lines.append(f"  - {typed['name'] if is_bare else json.dumps(typed)}")
        write_files(self.root, {"t.yaml": "\n".join(lines) + "\n"})

    def export(self):
        self.save_table()
        form = self.random.choice(["csv", "csv", "xlsx"])
        result = run("export", form, self.root, "--force")
        assert result.exit_code == 0, result.output
        self.file = self.root / "build/export" / form / ("g/t.csv" if form == "csv" else "g.xlsx")
        if form == "csv":
            grid = list(csv.reader(io.StringIO(self.file.read_text("utf-8-sig"))))
        else:
            book = CalamineWorkbook.from_filelike(io.BytesIO(self.file.read_bytes()))
            grid = book.get_sheet_by_name("t", load_merged_cells=False).to_python()
            self.record = book.get_sheet_by_name(
                flat.DECLARATIONS_SHEET, load_merged_cells=False
            ).to_python()
        self.headers, self.deleted = grid[0][1:], []
        rows = zip(deepcopy(self.table), grid[1:], strict=True)
        self.sheet = [row._replace(id=line[0]) for row, line in rows]
        self.base = deepcopy(self.sheet)

    def save_sheet(self):
        grid = [["id", *self.headers]]
        grid += [[row.id, *(row.cells.get(h, "") for h in self.headers)] for row in self.sheet]
        if self.file.suffix == ".csv":
            with self.file.open("w", newline="") as stream:
                csv.writer(stream).writerows(grid)
            return
        with Workbook(self.file, {"in_memory": True}) as book:
            for name, lines in (("t", grid), (flat.DECLARATIONS_SHEET, self.record)):
                sheet = book.add_worksheet(name)
                for number, line in enumerate(lines):
                    sheet.write_row(number, 0, line)

    def bring_in(self, *options):
        return run("import", self.file, "--game", "g", "--project", self.root, "--update", *options)

    def files(self):
        return {path.name: path.read_bytes() for path in (self.root / "tables/g").iterdir()}

    def read_table(self):
        book = load(self.root).book
        table, data = book.tables["g/t"], tree.parse(self.files()["t.yaml"].decode()).data
        self.extra += [name for name in data["columns"] if name not in self.columns]
        self.columns = {n: "text" if c == {} else c for n, c in data["columns"].items()}
        for name in self.extra:
            self.columns[name] = {"type": "text", "optional": "true"}
        slots, rows = flat.slots(book, table.columns), []
        for row, typed in zip(table.rows.values(), data["rows"], strict=True):
            texts = flat.row_texts(slots, row).items()
            cells = {header: cell for header, cell in texts if cell and header not in ("id", "c")}
            rows.append(Row(0, cells, typed.get("id", "") if isinstance(typed, dict) else ""))
        return rows

    def update(self):
        self.save_table()
        self.save_sheet()
        before, result = self.files(), self.bring_in()
        table_changed = [row[:2] for row in self.table] != [row[:2] for row in self.base]
        story = "\n".join(map(str, (self.base, self.table, self.sheet, result.output)))
        if result.exit_code:
            assert self.files() == before, story
            if "error[conflict]" in result.stderr:
                assert table_changed or "another copy" in result.stderr, story
                self.outcomes["conflict"] += 1
                self.settle(self.random.choice(["sheet", "tables"]))
            else:
                # Each side's ranges are sound, but together they overlap or fall.
                assert self.kind.span and table_changed, story
                assert "[overlap]" in result.stderr or "[falling-threshold]" in result.stderr, story
                self.outcomes["refused"] += 1
            self.export()
            return
        try:
            wanted, order = merged(self.base, self.table, self.sheet, self.kind.label)
        except ConflictError:
            raise AssertionError(f"a conflict was passed over:\n{story}") from None
        self.table = self.numbered(self.read_table(), wanted, order, story)
        if not (table_changed or self.kind.twins):
            assert [r.number for r in self.table] == [r.number for r in self.sheet], story
        if not self.kind.twins:
            assert [row.number for row in self.table if row.number in order] == order, story
        after = self.files()
        assert (self.bring_in().exit_code, self.files()) == (0, after), story
        self.outcomes["both" if table_changed and self.base != self.sheet else "one"] += 1
        self.base = deepcopy(self.sheet)
        # A row that comes back after its deletion was imported is a new one.
        self.deleted = [row._replace(number=next(self.numbers)) for row in self.deleted]
        self.deleted = [row for row in self.deleted if row.cells not in wanted.values()]
        if self.kind.twins and not self.kind.ids:
            # Which of two equal rows is which is now anybody's guess, the model's too.
            self.export()

    def numbered(self, rows, wanted, order, story):
        ids = {row.number: row.id for row in (*self.sheet, *self.table) if row.id}
        waiting, found = sorted(wanted, key=lambda n: order.index(n) if n in order else 0), []
        for row in rows:
            equal = [number for number in waiting if wanted[number] == row.cells]
            assert equal, f"{row} should not be there:\n{story}"
            waiting.remove(number := min(equal, key=lambda number: ids.get(number) != row.id))
            found.append(row._replace(number=number))
        assert not waiting, f"rows {waiting} are lost:\n{story}"
        return found

    def settle(self, winner):
        """Once a side is preferred, the same sheet has no more to say."""
        if self.bring_in("--prefer", winner).exit_code:
            assert self.kind.span
            return
        after = self.files()
        assert (self.bring_in().exit_code, self.files()) == (0, after)
        self.table = [row._replace(number=next(self.numbers)) for row in self.read_table()]

    def work(self, imports):
        for _ in range(imports):
            for _ in range(self.random.choice([0, 1, 1, 2, 3])):
                self.edit_table()
            if self.random.random() < 0.1:
                self.export()
            for _ in range(self.random.choice([1, 1, 2, 3])):
                self.edit_sheet()
            self.update()
        return self.outcomes


if __name__ == "__main__":
    for name in KINDS:
        outcomes = Counter()
        for seed in range(int(sys.argv[1])):
            with tempfile.TemporaryDirectory() as folder:
                try:
                    outcomes += Author(Path(folder), name, seed).work(6)
                except AssertionError as error:
                    outcomes["wrong"] += 1
                    print(f"{name}, seed {seed}: {error}")
        print(name, dict(outcomes), flush=True)
