"""Long, wide and odd tables print whole, on the paper, and as the text that was typed."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tests.print.pdfs import only, reference, squeezed, words
from tests.projects import write_files

from rulewright.emit.print.measure import ColumnMetrics, Extent, distribute_width, split_columns


def game(root, columns, rows, settings="screen: [t]", **more):
    table = {"title": "T", "layout": "table", "columns": columns, "rows": rows} | more
    return write_files(
        root,
        {"game.yaml": f"title: G\n{settings}", "t.yaml": json.dumps(table, ensure_ascii=False)},
    )


def on_the_paper(root):
    """The reference and the screen, having checked that no text starts in their outer margins."""
    pdfs = only(root, "g.pdf", "letter/g-screen.pdf")
    for pdf in pdfs:
        width, height = pdf.reader.pages[0].mediabox.upper_right
        assert [p for p in pdf.pieces if not (20 < p.x < width - 20 and 10 < p.y < height)] == []
    return pdfs


def test_500_rows_print_under_repeated_headings_and_none_is_split(tmp_path):
    rows = [{"name": f"Item {n}", "story": f"begin{n} {'and on ' * 30}end{n}."} for n in range(500)]
    book, screen = on_the_paper(game(tmp_path, {"name": "text", "story": "text"}, rows))
    (table,) = book.tables()["T"]
    assert [[words(cell) for cell in row] for row in table[1:]] == [[*r.values()] for r in rows]
    assert all(len({piece.page for cell in row for piece in cell}) == 1 for row in table)
    assert all(
        "NameStory" in squeezed(page) for page in book.pages + screen.pages if "begin" in page
    )
    assert all(squeezed(row["story"]) in screen.text for row in rows)


@pytest.mark.parametrize("count", [20, 199])
def test_a_wide_table_is_printed_in_parts_that_each_name_the_rows(tmp_path, count):
    columns = {"name": "text"} | {f"c{n}": "text" for n in range(count)}
    rows = [{name: f"Something-{r}-{name}." for name in columns} for r in range(3)]
    book, screen = on_the_paper(game(tmp_path, columns, rows))
    parts = book.tables()["T"]
    assert len(parts) > 1
    for number, row in enumerate(rows, 1):
        assert {words(part[number][0]) for part in parts} == {row["name"]}
        assert [words(c) for part in parts for c in part[number][1:]] == [*row.values()][1:]
        assert all(cell in screen.text for cell in row.values())


@pytest.mark.parametrize(
    "cell",
    [" ".join(f"w{n}." for n in range(3000)), "\n".join(f"w{n}." for n in range(200)), "W" * 5000],
    ids=["words", "lines", "one word"],
)
def test_a_cell_taller_than_a_page_runs_on(tmp_path, cell):
    root = game(tmp_path, {"name": "text", "story": "text"}, [{"name": "A", "story": cell}])
    book, screen = on_the_paper(root)
    pieces = [piece for row in book.tables()["T"][0][1:] for piece in row[1]]
    assert len({piece.page for piece in pieces}) > 1
    assert squeezed(words(pieces)) == squeezed(cell)
    assert screen.text.count(cell[0]) >= cell.count(cell[0])


def test_an_entry_taller_than_a_page_runs_on(tmp_path):
    parts = [f"w{n}." for n in range(3000)]
    rows = [{"name": "A", "story": " ".join(parts)}]
    book, _ = on_the_paper(
        game(tmp_path, {"name": "text", "story": "text"}, rows, layout="entries")
    )
    assert [part for part in parts if part not in book.text] == []


def test_a_heading_taller_than_a_page_runs_on(tmp_path):
    columns = {"name": "text", "size": {"type": "integer", "title": "tall " * 3000}}
    for pdf in on_the_paper(game(tmp_path, columns, [{"name": "Last", "size": 1}])):
        assert pdf.text.count("tall") == 3000
        assert "Last1" in pdf.text


@settings(max_examples=15)
@given(st.lists(st.text("#$*_`<>@[]\\/=-+~\"'{}(). aZ", min_size=1, max_size=60), max_size=6))
def test_typst_s_own_syntax_stays_text(tmp_path_factory, texts):
    texts = [f"x{text}x" for text in [*texts, '#panic("no") $a^2$ <l> @r // c --- ...']]
    rows = [{"id": f"r{n}", "name": text} for n, text in enumerate(texts)]
    folder = tmp_path_factory.mktemp("text")
    root = game(folder, {"name": "text"}, rows, "print: {parts: [tables]}", title=texts[0])
    ((title, (table,)),) = reference(root).tables().items()
    assert squeezed(title) == squeezed(texts[0])
    assert [squeezed(words(cell)) for (cell,) in table[1:]] == [squeezed(t) for t in texts]


def test_an_image_leaves_its_description_and_only_web_links_are_followed(tmp_path):
    (tmp_path / "map.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg"><text>no</text></svg>'
    )
    cell = f"![A map]({tmp_path}/map.svg) [web](https://example.org/) [file](../x.md) [none]()"
    pdf = reference(game(tmp_path, {"name": "text", "m": "markdown"}, [{"name": "A", "m": cell}]))
    assert words(pdf.tables()["T"][0][1][1]) == "A map web (https://example.org/) file none"
    links = dict(pdf.links())
    assert links["web"] == "https://example.org/"
    assert not {"A map", "file", "none"} & set(links)


def test_a_table_without_rows_prints_its_headings(tmp_path):
    for pdf in on_the_paper(game(tmp_path, {"name": "text", "size": "integer"}, [])):
        assert "NameSize" in pdf.text


@given(st.lists(st.tuples(st.floats(1, 20), st.floats(0, 400)), min_size=1, max_size=40), st.data())
def test_the_parts_of_any_table_fill_the_width_and_squeeze_no_word(sizes, data):
    metrics = [
        ColumnMetrics.of(Extent(1, (1,)), [Extent(word, (word + rest,))]) for word, rest in sizes
    ]
    key = data.draw(st.integers(0, len(metrics) - 1))
    parts = split_columns(metrics, 55, key)
    assert [n for part in parts for n in part if n != key] == sorted({*range(len(metrics))} - {key})
    for part in parts:
        widths = distribute_width([metrics[n] for n in part], 55)
        assert key in part
        assert sum(widths) == pytest.approx(55, abs=0.05)
        assert all(width >= metrics[n].min_width for n, width in zip(part, widths, strict=True))


def test_the_tallest_chart_fits_on_a_page(tmp_path):
    rows = [{"name": f"A name that takes up two whole lines, no. {n}", "v": n} for n in range(40)]
    charts = [{"type": "bars", "column": "v"}]
    book, _ = on_the_paper(game(tmp_path, {"name": "text", "v": "integer"}, rows, charts=charts))
    assert squeezed("".join(book.pages).rpartition("Index")[0]).count("no.39") == 2


def test_notes_stay_on_the_page_of_the_last_row(tmp_path):
    """One of these lengths ends at the foot of a page."""
    for count in range(44, 58):
        rows = [{"name": f"Item {n}", "story": "on " * 20} for n in range(count)]
        rows[-1] |= {"name": "Omega", "story": "Finally."}
        story = {"type": "text", "about": "A remark " + "that goes on " * 30 + "to its end."}
        columns = {"name": "text", "story": story}
        pdf = reference(game(tmp_path / str(count), columns, rows, "print: {parts: [tables]}"))
        [last] = [squeezed(page) for page in pdf.pages if "Finally." in page]
        assert "Aremark" in last and "toitsend." in last, count


def test_a_group_s_title_taller_than_a_page_runs_on(tmp_path):
    rows = [{"name": "Last", "kind": "tall " * 2000}]
    book, _ = on_the_paper(game(tmp_path, {"name": "text", "kind": "text"}, rows, group_by="kind"))
    assert book.text.count("tall") == 2000
