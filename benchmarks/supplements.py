"""What a supplement of 10 rows adds to the cold build and to the site of a base of 3,000."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from benchmarks.builds import BUILD, cold
from benchmarks.processes import medians, tool
from benchmarks.projects import Row, Tables, make_tables, rows_as_yaml, write, write_project

HEADINGS = ("The 10 rows", "Build", "Site", "Build without PDFs", "Site without PDFs")
# By table, the file that changes it.
Supplement = Callable[[Tables], dict[str, str]]


def _added(*names: str) -> Supplement:
    def files(tables: Tables) -> dict[str, str]:
        def rows(name: str) -> list[Row]:
            models = tables[name][: 10 // len(names)]
            return [row | {"name": f"Greater {row['name']}"} for row in models]

        return {name: f"rows:\n{rows_as_yaml(rows(name), '  ')}" for name in names}

    return files


def _changed(name: str) -> Supplement:
    def files(tables: Tables) -> dict[str, str]:
        cells = (f"  {row['name']}: {{cost: 9999}}\n" for row in tables[name][:10])
        return {name: "change:\n" + "".join(cells)}

    return files


# Each with the number of rows in a table of its base. Every row there refers to one of table_0.
CASES: dict[str, tuple[int, Supplement]] = {
    "Added to one of 30 tables": (100, _added("table_0")),
    "Changed in one of 30 tables": (100, _changed("table_7")),
    "Added to 10 of 30 tables": (100, _added(*(f"table_{n}" for n in range(10)))),
    "Added to one table of 3,000": (3_000, _added("table_0")),
    "Changed, and all 30 tables refer to them": (100, _changed("table_0")),
}


def site_bytes(root: Path) -> int:
    return sum(path.stat().st_size for path in (root / "build/site").rglob("*") if path.is_file())


def write_supplement(root: Path, tables: Tables, supplement: Supplement) -> Path:
    write(root / "tables/more/game.yaml", "title: More\nextends: game\n")
    for name, text in supplement(tables).items():
        write(root / f"tables/more/{name}.yaml", text)
    return write_project(root, tables)


def _one(scratch: Path, runs: int, per_table: int, supplement: Supplement) -> list[str]:
    tables = make_tables(3_000, per_table)
    base = write_project(scratch / "base", tables)
    both = write_supplement(scratch / "both", tables, supplement)
    cells = []
    for command in ((tool("rulewright"), "build"), BUILD):
        trials = (partial(cold, root, *command) for root in (base, both))
        alone, together = (cost.seconds for cost in medians(runs, *trials))
        cells.append(f"{together / alone - 1:+.0%} on {alone:.2g} s")
        small, large = site_bytes(base), site_bytes(both)
        cells.append(f"{large / small - 1:+.0%} on {small / 1e6:.1f} MB")
    return cells


def measure(scratch: Path, runs: int) -> Iterator[tuple[str, ...]]:
    for number, (title, case) in enumerate(CASES.items()):
        yield title, *_one(scratch / str(number), runs, *case)
