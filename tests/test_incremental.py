"""After any edits, a build into the old folder equals a clean build, and so does a preview."""

import json
import re
import shutil

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tests.projects import HARBOUR, build, contents, run, write_files

from rulewright.build.cache import FOLDER
from rulewright.serve.live import LiveSite

PARTS = "python,site,schemas"
EDITS = [
    "cell",
    "ref",
    "rename row",
    "delete row",
    "add row",
    "title",
    "rename table",
    "delete table",
    "chapter",
]


def apply(tables, edit, pick):
    """Change `tables`, where each row's `of` names a row of the first table, and stay sound."""
    first, name = tables["a"]["rows"], sorted(tables)[pick % len(tables)]
    rows = tables[name]["rows"]
    row = rows[pick % len(rows)]
    match edit:
        case "cell":
            row["cost"] = str(pick)
        case "ref":
            row["of"] = first[pick % len(first)]["name"]
        case "rename row":
            row["aliases"] = [*row.get("aliases", []), row["name"]]
            if row is first[0]:  # A link names it.
                row["id"] = "a-0"
            row["name"] += " again"
        case "delete row" if row is not rows[0]:
            rows.remove(row)
            for other in (other for table in tables.values() for other in table["rows"]):
                if other.get("of") in (row["name"], *row.get("aliases", ())):
                    del other["of"]
        case "add row":
            rows.append({"name": f"{rows[-1]['name']} new {len(rows)}", "cost": "1"})
        case "title":
            tables[name]["title"] = f"Title {pick}"
        case "rename table" if name != "a":
            tables[f"{name}x"] = tables.pop(name)
        case "delete table" if name != "a":
            del tables[name]


def save(root, tables, chapter):
    shutil.rmtree(root / "tables", ignore_errors=True)
    files = {f"{name}.yaml": json.dumps(table) for name, table in tables.items()}
    formula = {"dearest": {"result": "max(row.cost for row in a)"}}
    return write_files(root, files | {"formulas.yaml": json.dumps(formula), "docs/g/c.md": chapter})


def comparable(site):
    """A preview has a build's number for each hash of content, and stores nothing offline."""
    hashes = re.compile(rb"(?<=[.=])[0-9a-f]{12}(?=[.\"])")
    marks = re.compile(rb'<div hidden data-mark="rw-page-[^"]*"></div>')
    return {
        hashes.sub(b"#", path.encode()): hashes.sub(b"#", marks.sub(b"", site[path]))
        for path in site
        if not path.startswith(("offline.", "sitemap."))
    }


def previewed(live):
    """Without the PDFs, which the builds here leave out."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("rulewright.serve.live.can_print", lambda: False)
        live.rebuild()
    return comparable(live.build.files)


def test_a_preview_has_the_files_of_a_build(built):
    site = contents(built(HARBOUR, "site") / "site")
    assert previewed(LiveSite(HARBOUR, lambda *_: None)) == comparable(site)


def test_a_preview_follows_the_pages_and_their_warnings(project):
    def both(files):
        root = project(files)
        shown, done = previewed(live), run("build", root, "--only", "site")
        assert shown == comparable(contents(root / "build/site"))
        assert [p.message for p in live.build.problems if p.message not in done.stderr] == []
        return len(live.build.problems)

    live = LiveSite(project({"t.yaml": "columns: {name: text}"}), lambda *_: None)
    assert both({"docs/g/a.md": "# A\n\n[B](b.md) [C](c.md)", "docs/g/b.md": "# B"}) == 1
    assert both({"docs/g/b.md": "# Another title\n\n## Part"}) == 1
    assert both({"docs/g/b.md": "---\nhide: [toc]\n---\n\nNo title"}) == 1
    assert both({"docs/g/c.md": "# C"}) == 0
    assert both({"mkdocs.yml": "site_name: Mine\nplugins: [rulewright]"}) == 0


@pytest.fixture(scope="module")
def clean_builds():
    """By the project's sources. Some edits change nothing, and examples share their first ones."""
    return {}


@settings(max_examples=6)
@given(st.lists(st.tuples(st.sampled_from(EDITS), st.integers(0, 99)), min_size=5, max_size=5))
def test_an_incremental_build_equals_a_clean_one(tmp_path_factory, clean_builds, edits):
    root, chapter = tmp_path_factory.mktemp("edited"), "# C\n\n![[a]]\n"
    columns = {
        "name": "text",
        "cost": "integer",
        "of": {"type": "ref", "to": "a", "optional": True},
    }
    total = {"type": "integer", "formula": "cost + (of.cost if of is not None else 0)"}
    # Each shows other tables' cells in its own way, or not at all.
    others = {"d": {"columns": columns | {"total": total}}, "e": {"about": "See [[a/a-0]]."}}
    tables = {
        name: {
            "columns": columns,
            "rows": [{"name": f"{name} {n}", "cost": str(n), "of": f"a {n}"} for n in range(3)],
        }
        | others.get(name, {})
        for name in "abde"
    }
    build(save(root, tables, chapter), root / "out", PARTS)
    live = LiveSite(root, lambda *_: None)
    previewed(live)
    for number, (edit, pick) in enumerate(edits):
        apply(tables, edit, pick)
        chapter += f"\nMore {pick}.\n" if edit == "chapter" else ""
        again = build(save(root, tables, chapter), root / "out", PARTS)
        sources = json.dumps([tables, chapter])
        if sources not in clean_builds:
            clean_builds[sources] = build(root, root / f"clean {number}", PARTS)
        assert contents(again) == contents(clean_builds[sources])
        assert previewed(live) == comparable(contents(again / "site"))


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[: len(data) // 2],
        lambda data: (
            data.replace(b"Saffron", b"Saffrom")
            .replace(b"Goods", b"Gouda")
            .replace(b"/Type", b"/Typo")
        ),
    ],
    ids=["empty", "cut", "altered"],
)
def test_a_damaged_cache_is_ignored(built, tmp_path, damage):
    out = shutil.copytree(built(HARBOUR), tmp_path / "out")
    entries = list((out / FOLDER).glob("*.zip"))
    for entry in entries:
        entry.write_bytes(damage(entry.read_bytes()))
    assert len(entries) > 3
    assert contents(build(HARBOUR, out)) == contents(built(HARBOUR))


def test_a_cache_from_another_version_is_ignored(tmp_path, monkeypatch):
    with monkeypatch.context() as earlier:
        earlier.setattr("rulewright.build.cache.__version__", "0.0.1")
        earlier.setattr(
            "rulewright.read.document.Document.cache_entries",
            lambda self: {self._digest: b'{"title": "Old"}'},
        )
        build(HARBOUR, tmp_path / "out", "python")
    assert contents(build(HARBOUR, tmp_path / "out", "python")) == contents(
        build(HARBOUR, tmp_path / "clean", "python")
    )


def test_a_page_follows_the_cells_and_aliases_of_other_tables(project):
    def files(cost, first, second):
        rows = [
            {"name": "x", "cost": cost, "aliases": first},
            {"name": "y", "cost": 1, "aliases": second},
        ]
        columns = {"of": {"type": "ref", "to": "a"}}
        tables = {
            "a": {"columns": {"name": "text", "cost": "integer"}, "rows": rows},
            "by_alias": {"columns": columns, "rows": [{"id": "r", "of": "old"}]},
            "links": {"about": "It is [[a/old]].", "columns": {"name": "text"}},
            "computes": {
                "columns": columns | {"cost": {"type": "integer", "formula": "of.cost"}},
                "rows": [{"of": "x"}],
            },
        }
        return project({f"{name}.yaml": json.dumps(table) for name, table in tables.items()})

    for number, edition in enumerate([(5, ["old"], []), (6, ["old"], []), (6, [], ["old"])]):
        root = files(*edition)
        again = build(root, root / "out", "site")
        assert contents(again) == contents(build(root, root / f"clean {number}", "site"))
