"""Edits a project as the editor's page does, with no server and no browser."""

from copy import deepcopy

import pytest
from tests.projects import write_files

from rulewright.edit.editor import Editor
from rulewright.edit.pasting import pasted_rows
from rulewright.edit.project import RefusedError
from rulewright.edit.shapes import shape
from rulewright.edit.views import table_view


def new_columns(columns):
    return [{"title": t, "type": k, "choices": "a\n b\n", "optional": False} for t, k in columns]


class Author:
    def __init__(self, root, files, audience="players"):
        self.root = write_files(root, files)
        self.editor = Editor(root, audience=audience)
        self.discard()

    def discard(self):
        self.tables, self.pages = {}, []

    def view(self, table):
        project = self.editor.project()
        with project.book.language.in_force():
            return table_view(project, project.table(table))

    def cells(self, table, row):
        return next(one["cells"] for one in self.view(table)["rows"] if one["id"] == row)

    def _edit(self, table):
        return self.tables.setdefault(table, {"table": table, "rows": [], "moves": []})

    def _row(self, table, **edit):
        self._edit(table)["rows"].append({"name": edit["row"], **edit})
        return self

    def change(self, table, row, **cells):
        was = self.cells(table, row)
        return self._row(table, row=row, was=was, cells=deepcopy(was) | cells)

    def add(self, table, copies="", **cells):
        start = self.cells(table, copies) if copies else {}
        key = f"+{len(self._edit(table)['rows']) + 1}"
        return self._row(table, row=key, was=None, cells=start | cells, copies=copies)

    def paste(self, table, text):
        project = self.editor.project()
        with project.book.language.in_force():
            rows = pasted_rows(project, project.table(table), text)
        for one in rows:
            if one["row"]:
                self.change(table, one["row"], **one["cells"])
            else:
                self.add(table, **one["cells"])
        return self

    def shape(self, table):
        project = self.editor.project()
        return shape(project, project.table(table))

    def reshape(self, table, was=None, added=(), columns=None, **head):
        """In `columns`, None removes one."""
        was = was or self.shape(table)
        changes = columns or {}
        kept = {n: c for n, c in was["columns"].items() if changes.get(n, c) is not None}
        now = was | head | {"columns": {n: c | changes.get(n, {}) for n, c in kept.items()}}
        edit = {"table": table, "was": was, "now": now, "added": new_columns(added)}
        followed = self.editor.reshape(edit | {"draft": self.draft})["followed"]
        self.discard()
        return followed

    def delete(self, table, row):
        return self._row(table, row=row, was=self.cells(table, row), cells=None)

    def move(self, table, row, after):
        self._edit(table)["moves"].append([row, after])
        return self

    def write(self, page, old, new):
        was = self.text(f"docs/{page}")
        self.pages.append({"page": page, "was": was, "text": was.replace(old, new)})
        return self

    @property
    def draft(self):
        return {"tables": list(self.tables.values()), "pages": self.pages}

    def offered(self):
        """What it would take for the examples to hold."""
        with pytest.raises(RefusedError) as caught:
            self.editor.check(self.draft)
        (found,) = caught.value.mistakes
        return found["examples"]

    def save(self, **agreed):
        outcome = self.editor.save(self.draft | agreed)
        self.discard()
        return outcome["followed"]

    def refused(self, work=None):
        """The mistakes. No file may have changed."""
        before = self.files()
        with pytest.raises(RefusedError) as caught:
            (work or self.save)()
        self.discard()
        assert self.files() == before
        return caught.value.mistakes

    def files(self):
        return {path: path.read_bytes() for path in self.root.rglob("*") if path.is_file()}

    def path(self, name):
        return self.root / (name if "/" in name else f"tables/g/{name}")

    def text(self, name):
        return self.path(name).read_text(encoding="utf-8")

    def elsewhere(self, name, old, new):
        assert old in self.text(name)
        self.path(name).write_text(self.text(name).replace(old, new), encoding="utf-8")
