"""A folder of Markdown becomes a game's chapters, pictures and tables."""

import os
import subprocess
import sys

import pytest
from tests.importer.conftest import pipes
from tests.projects import build, problems_of, write_files

PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 2"/>'
FINDS = pipes("d2|Find", "1|A [[Newt]]", "2|![map](../art/Old%20Map.svg)")
BOOK = {
    "README.md": "# The Fen\n\nStart with [travel](rules/2-travel).",
    "rules/10 Rest.md": "---\ntitle: Resting\n---\nSleep. %%The inn is a trap.%% ^sleep\n",
    "rules/2-travel.md": f"# Travel\n\n## Deep Water!\n\nRoll:\n\n**Finds**\n{FINDS}Then rest.\n",
    "beasts/Newt.md": "> [!tip]- Habits\n> See [[2-travel#Deep Water!|the deeps]], [[10 Rest]] and "
    "[[Lost]].\n\n![[Old Map.svg|200]] `[[code]]` [[1]](https://example.com)\n",
    "beasts/plans.md": "---\ndraft: true\n---\nSecret.",
    "art/Old Map.svg": PICTURE,
    "art/unused.svg": PICTURE,
    ".obsidian/note.md": "Settings.",
}


def bring(importer, files, *options):
    write_files(importer.folder, {f"book/{name}": text.encode() for name, text in files.items()})
    return importer.run("book", None, *options)


def docs(importer):
    return {path.name: path.read_text("utf-8") for path in (importer.root / "docs/g").iterdir()}


def test_pages_become_chapters_with_their_links_pictures_and_tables(importer):
    result = bring(importer, BOOK, "--chapters")
    assert result.exit_code == 0, result.output
    assert docs(importer) == {
        "index.md": "# The Fen\n\nStart with [[2-travel.md|travel]].\n",
        "2-travel.md": "# Travel\n\n## Deep Water!\n\nRoll:\n\n![[finds]]\n\nThen rest.\n",
        "10-rest.md": "# Resting\n\nSleep.\n",
        "newt.md": "# Newt\n\n> **Habits**  \n> See [the deeps](2-travel.md#deep-water), "
        "[[10-rest.md|10 Rest]] and Lost.\n\n"
        "![Old Map](old-map.svg){width=200} `[[code]]` [\\[1\\]](https://example.com)\n",
        "old-map.svg": PICTURE,
    }
    assert "[[newt.md|Newt]]" in importer.text("finds.yaml")
    assert "![map](old-map.svg)" in importer.text("finds.yaml")
    assert "chapters: [newt, 2-travel, 10-rest]" in importer.text("game.yaml")
    assert "only the words are kept of links to Lost" in result.stdout
    assert "plans.md" in result.stdout
    assert not problems_of(importer.root)
    site = build(importer.root, importer.folder / "out", "site") / "site"
    assert 'id="deep-water"' in (site / "g/2-travel/index.html").read_text("utf-8")


def test_without_the_option_a_folder_gives_its_tables_alone(importer):
    assert bring(importer, BOOK).exit_code == 0
    assert not (importer.root / "docs").exists()
    assert not problems_of(importer.root)
    assert "{roll: 1, find: A Newt}" in importer.text("finds.yaml")


def test_a_faulty_table_stays_in_its_chapter_as_it_was(importer):
    faulty = pipes("d6|R", "1|[b](b.md)", "2|c")
    assert bring(importer, {"a.md": f"# A\n{faulty}", "b.md": "# B"}, "--chapters").exit_code == 1
    assert "|1|[[b.md\\|b]]|\n|2|c|" in docs(importer)["a.md"]
    assert not problems_of(importer.root)


def test_every_part_of_a_table_is_embedded_where_it_stood(importer):
    html = "<div><table><tr><th>d2<th>Top<th>d2<th>Low<tr><td>1-2<td>a<td>1-2<td>b</table></div>"
    page = f"# A\n## X\n{html}\n\n## Y\n{pipes('d2|R', '1|a')}Between.\n{pipes('d2|R', '2|b')}"
    assert bring(importer, {"a.md": page}, "--chapters").exit_code == 0
    words = " ".join(docs(importer)["a.md"].split())
    assert words == "# A ## X <div> ![[x_top]] ![[x_low]] </div> ## Y ![[y]] Between."


def test_pages_and_tables_of_one_name_stay_apart(importer):
    page = "# Gear\n" + pipes("Name|Cost", "Axe|1")
    files = {
        "a/gear.md": page + "[b](../b/gear.md)",
        "b/gear.md": page,
        "rulings.md": "",
        "con.md": "",
    }
    assert bring(importer, files, "--chapters").exit_code == 0
    assert set(docs(importer)) == {"gear.md", "b-gear.md", "rulings-2.md", "con-chapter.md"}
    assert "[[b-gear.md|b]]" in docs(importer)["gear.md"]
    assert not problems_of(importer.root)


def test_an_edited_chapter_is_replaced_only_when_asked(importer):
    bring(importer, BOOK, "--chapters")
    assert bring(importer, BOOK, "--chapters").exit_code == 0
    importer.has({"docs/g/newt.md": "# Mine\n"})
    assert "newt.md: error[in-the-way]" in importer.refusal("book", None, "--chapters")
    assert bring(importer, BOOK, "--chapters", "--replace").exit_code == 0
    assert docs(importer)["newt.md"].startswith("# Newt")


@pytest.mark.parametrize("marked", [False, True])
def test_a_picture_is_taken_only_from_within_the_books_site(importer, marked):
    write_files(importer.folder, {"img/a.svg": PICTURE} | ({"./_config.yml": ""} if marked else {}))
    result = bring(importer, {"a.md": "# A\n![x](/img/a.svg) ![y](../img/a.svg)"}, "--chapters")
    assert result.exit_code == 0
    assert ("a.svg" in docs(importer)) == marked
    assert not problems_of(importer.root)


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere, file names are always Unicode")
def test_a_name_that_the_locale_cannot_spell_stops_only_its_table(tmp_path):
    table = pipes("Item|Cost", "Rope|1", "Lamp|2")
    (tmp_path / "book").mkdir()
    page = tmp_path / "book" / os.fsdecode("Armurerie à vous.md".encode())
    page.write_text(f"Arms.\n\n## Épées\n{table}## Gear\n{table}", encoding="utf-8")
    done = subprocess.run(
        [sys.executable, "-m", "rulewright", "import", "book", "--game", "g", "--chapters"],
        cwd=tmp_path,
        env=os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"},
        capture_output=True,
        check=False,
    )
    assert done.returncode == 1
    assert b"error[not-unicode]: in this locale" in done.stderr
    assert b"Traceback" not in done.stderr
    assert {path.stem for path in (tmp_path / "tables/g").iterdir()} == {".book", "game", "gear"}


def test_a_link_may_name_its_heading_as_docsify_does(importer):
    pages = {"a.md": "# A\n\nSee [fire](b.md?id=fire).\n", "b.md": "# B\n\n## Fire\n"}
    write_files(importer.folder / "book", pages)
    assert importer.run("book", None, "--chapters").exit_code == 0
    assert "[fire](b.md#fire)" in (importer.root / "docs/g/a.md").read_text(encoding="utf-8")
