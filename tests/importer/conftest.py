"""A way to import one file and look at what came of it."""

import pytest
from tests.projects import run, write_files

from rulewright.load import load
from rulewright.views.cells import show


def pipes(header, *rows):
    """A Markdown table from lines such as `a|b`."""
    lines = [header, "|".join("-" * (header.count("|") + 1)), *rows]
    return "\n" + "".join(f"|{line}|\n" for line in lines) + "\n"


class Importer:
    def __init__(self, folder):
        self.folder = folder
        self.root = folder / "project"

    def run(self, name, content, *options):
        source = self.folder / name
        if content is not None:
            source.write_bytes(content if isinstance(content, bytes) else content.encode())
        return run("import", source, "--game", "g", "--project", self.root, *options)

    def tables(self, name, content, *options):
        result = self.run(name, content, *options)
        assert result.exit_code == 0, result.output
        self.output = result.output
        self.book = load(self.root).book
        return self.book.games["g"].tables

    def book_of(self, files, *options, status=0):
        """Write these files of a book, and import all of it with its chapters."""
        write_files(self.folder, {f"book/{name}": text.encode() for name, text in files.items()})
        result = self.run("book", None, "--chapters", *options)
        assert result.exit_code == status, result.output
        return result

    def published(self):
        """By path, the text of each file in tables/ and docs/."""
        paths = (p for top in ("tables", "docs") for p in (self.root / top).rglob("*.*"))
        return {p.relative_to(self.root).as_posix(): p.read_text("utf-8") for p in paths}

    def table(self, content, *options, name="things.csv"):
        (table,) = self.tables(name, content, *options).values()
        return table

    def shown(self, table):
        columns = table.columns.values()
        return [[show(c, r.cells[c.name], self.book) for c in columns] for r in table.rows.values()]

    def refusal(self, name, content, *options):
        """What is printed when the import fails, having changed nothing."""
        before = self.files()
        result = self.run(name, content, *options)
        assert result.exit_code == 1, result.output
        assert self.files() == before
        return result.stderr

    def files(self):
        return {p: p.is_file() and p.read_bytes() for p in self.root.rglob("*")}

    def has(self, files):
        write_files(self.root, files)

    def text(self, name="things.yaml"):
        return (self.root / "tables/g" / name).read_text(encoding="utf-8")


@pytest.fixture
def importer(tmp_path):
    return Importer(tmp_path)
