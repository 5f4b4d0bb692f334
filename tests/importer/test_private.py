"""What a book keeps from its readers is not imported, and does not stay if it once was."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tests.importer.conftest import Importer, pipes

SECRET = f"SECRET\n\n![map](secret.svg)\n\n**Secret loot**\n{pipes('d2|Find', '1-2|SECRET')}"
PICTURE = {"secret.svg": "<svg id='SECRET'/>"}
DRAFTS = [
    *(
        ("plot.md", f"---\n{line}\n---\n")
        for line in ("publish: False", "draft: true # not yet", "published: no", "Draft: 'yes'")
    ),
    ("plot.md", "+++\ndraft = true\n+++\n"),
    ("plot.md", "\ufeff---\r\ndraft: True\r\n---\r\n"),
    ("_drafts/plot.md", ""),
]
COMMENTS = [
    f"<!--\n{SECRET}-->",
    f"Public <!-- {SECRET} --> words.",
    f"%%\n{SECRET}%%",
    "Public %%![[secret.svg]] SECRET%% words.",
    "[//]: # (SECRET)",
    '[comment]: <> "SECRET"',
    pipes("Name|Cost", "Axe <!-- SECRET -->|1 %%SECRET%%", "Bow|2"),
    "<table hidden><tr><td>SECRET<td>1</table>",
]


@settings(max_examples=25)
@given(
    st.lists(st.sampled_from([*COMMENTS, "## Heading", "`%%`", "- item"]), max_size=4),
    st.sampled_from(["", f"%% {SECRET}", f"<!-- {SECRET}"]),
    st.sampled_from(DRAFTS),
)
def test_nothing_private_is_written_or_quoted(tmp_path_factory, blocks, end, draft):
    importer = Importer(tmp_path_factory.mktemp("private"))
    page = "\n\n".join(["# A", *blocks, "Farewell.", end])
    report = importer.book_of({"a.md": page, draft[0]: draft[1] + SECRET} | PICTURE).output
    written = importer.published()
    assert "secret" not in f"{written}".lower()
    assert "SECRET" not in report
    assert "Farewell." in written["docs/g/a.md"]
    assert re.search(r'Left out the draft ".*plot\.md"', report)
    assert ("Left out the comments" in report) == bool(end or {*blocks} & {*COMMENTS[:-1]})
    assert "Found no place" not in report


def test_a_comment_leaves_no_gap(importer):
    page = "# A\n\n- a\n  <!-- x -->\n- b %%x%%\n\n<!-- x --> c <!-- x --> d<!-- x -->e\n"
    assert "a.md, lines 4-5 and 7\n" in importer.book_of({"a.md": page}).output
    assert importer.published()["docs/g/a.md"] == "# A\n\n- a\n- b\n\nc de\n"


def test_a_draft_that_is_named_itself_gives_no_tables(importer):
    assert "--hidden" in importer.refusal("plot.md", DRAFTS[0][1] + SECRET)
    assert list(importer.tables("plot.md", None, "--hidden", "--table", "t")) == ["t"]
    assert "t.yaml: error[in-the-way]" in importer.refusal("plot.md", None, "--table", "t")


def test_a_page_whose_front_matter_cannot_be_read_is_not_imported(importer):
    result = importer.book_of({"a.md": "# A", "b.md": "---\ndraft: [true\n---\nSECRET"}, status=1)
    assert "error[bad-front-matter]" in result.stderr
    assert "SECRET" not in f"{importer.published()}"


@pytest.mark.parametrize("options", [("--chapters", "--replace"), ()])
@pytest.mark.parametrize(
    ("name", "later"),
    [("plot.md", DRAFTS[0][1] + SECRET), ("_drafts/plot.md", SECRET), ("plot.md", f"%%{SECRET}")],
)
def test_the_import_stops_while_what_has_become_private_is_still_there(
    importer, name, later, options
):
    importer.book_of({"a.md": "# A\n" + pipes("N|C", "a|1", "b|2"), "plot.md": SECRET} | PICTURE)
    book = importer.folder / "book"
    (book / "plot.md").unlink()
    (book / name).parent.mkdir(exist_ok=True)
    (book / name).write_text(later)
    said = importer.refusal("book", None, *options)
    files = set(re.findall(r"(\S+): error\[in-the-way\]: this is still published", said))
    chapter = set() if later.startswith("%%") else {"docs/g/plot.md"}
    assert files == {"docs/g/secret.svg", "tables/g/secret_loot.yaml"} | chapter
    for file in (*files, "tables/g/game.yaml"):
        (importer.root / file).unlink()
    importer.book_of({}, "--replace")
    assert "SECRET" not in f"{importer.published()}"


def test_a_draft_of_a_published_pages_next_version_stops_nothing(importer):
    page = "# Gear\n\n![](a.svg)\n## Arms\n" + pipes("N|C", "a|1", "b|2")
    importer.book_of({"gear.md": page, "a.svg": "<svg/>"})
    before = importer.published()
    importer.book_of({"_drafts/gear.md": page + "More."}, "--replace")
    assert importer.published() == before


@pytest.mark.parametrize("later", [{}, {"_drafts/end.md": "# End"}, {"plot.md": DRAFTS[0][1]}])
def test_the_import_stops_at_what_is_left_of_a_page_that_was_renamed_or_deleted(importer, later):
    importer.book_of({"a.md": "# A", "plot.md": SECRET} | PICTURE)
    (importer.folder / "book/plot.md").unlink()
    said = importer.book_of(later, "--replace", status=1).stderr
    files = re.findall(r"(\S+): error\[in-the-way\]: this is still published", said)
    assert sorted(files) == ["docs/g/plot.md", "docs/g/secret.svg", "tables/g/secret_loot.yaml"]
    for file in (*files, "tables/g/game.yaml"):
        (importer.root / file).unlink()
    importer.book_of({}, "--replace")
    assert not re.search("(?i)secret|plot", f"{importer.published()}")


def test_a_page_that_moves_within_the_book_is_followed(importer):
    importer.book_of({"a.md": "# A", "plot.md": SECRET} | PICTURE)
    (importer.folder / "book/plot.md").unlink()
    importer.book_of({"part/plot.md": SECRET.replace("secret.svg", "../secret.svg")})
    (importer.folder / "book/part/plot.md").unlink()
    assert "came from plot.md" in importer.book_of({}, status=1).stderr


def test_a_chapter_that_the_author_has_taken_out_of_the_record_stays(importer):
    importer.book_of({"a.md": "# A", "b.md": "# B"})
    (importer.folder / "book/b.md").unlink()
    record = importer.root / "tables/g/.book.json"
    record.write_text("[")
    assert ".book.json:1:1: error[cannot-update]" in importer.book_of({}, status=1).stderr
    record.write_text("{}")
    importer.book_of({})
    assert "docs/g/b.md" in importer.published()
