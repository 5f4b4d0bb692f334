"""What a source hides stays out, and what it raises or strikes out joins no figure."""

import io
import zipfile
from fractions import Fraction

import pytest
from tests.projects import run
from xlsxwriter import Workbook


def cells(table):
    return [[*row.cells.values(), row.note and row.note.source] for row in table.rows.values()]


@pytest.mark.parametrize(
    ("name", "page"),
    [
        (
            "t.html",
            "<table><tr><th>Name<th>Cost<tr><td>Sword<td>10<sup>1</sup><tr><td>Axe<td><s>20</s>15"
            '<span style="display:none">0</span><tr hidden><td>Secret<td>9'
            "<tr><td>2<sup>nd</sup> bow of m<sup>2</sup><td>1<sup>1</sup>/<sub>2</sub></table>",
        ),
        (
            "t.md",
            "|Name|Cost|\n|-|-|\n|Sword|10<sup>1</sup>|\n|Axe|~~20~~ 15|\n"
            "|2<sup>nd</sup> bow of m<sup>2</sup>|1<sup>1</sup>/<sub>2</sub>|\n",
        ),
    ],
)
def test_marks_in_a_page_become_notes_and_fractions(importer, name, page):
    assert cells(importer.table(page, name=name)) == [
        ["Sword", 10, "Cost has the footnote mark 1."],
        ["Axe", 15, None],
        ["2nd bow of m²", Fraction(3, 2), None],
    ]


def excel():
    book = Workbook(output := io.BytesIO())
    sheet = book.add_worksheet("Gear")
    for number, row in enumerate(
        [("Name", "Plot", "Cost"), ("Sword", "cursed"), ("Axe", "stolen")]
    ):
        sheet.write_row(number, 0, row)
    sheet.write_rich_string(1, 2, "20", book.add_format({"font_script": 1}), "1")
    sheet.write_rich_string(2, 2, book.add_format({"font_strikeout": True}), "20", "15")
    sheet.write_row(3, 0, ("Secret", "x", 9))
    sheet.write_row(4, 0, ("Pin", "y", 1 / 3), book.add_format({"num_format": "# ?/?"}))
    sheet.set_row(3, None, None, {"hidden": True})
    sheet.set_column(1, 1, None, None, {"hidden": True})
    (hidden := book.add_worksheet("Plans")).write_column(0, 0, ("Name", "Betrayal"))
    hidden.hide()
    book.close()
    return output.getvalue()


def open_format():
    def row(*texts, more=""):
        start = '<table:table-cell office:value-type="string"><text:p>'
        filled = "".join(
            t if "table-cell" in t else f"{start}{t}</text:p></table:table-cell>" for t in texts
        )
        return f"<table:table-row{more}>{filled}</table:table-row>"

    hidden = ' table:visibility="collapse"'
    spaces = " ".join(
        f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"'
        for n in ("office", "table", "text", "style")
    )
    xml = "".join(
        [
            f"<office:document-content {spaces}><office:automatic-styles>",
            '<style:style style:name="up"><style:text-properties style:text-position="super 58%"/>',
            '</style:style><style:style style:name="out"><style:text-properties ',
            'style:text-line-through-style="solid"/></style:style>',
            '<style:style style:name="off" style:family="table">',
            '<style:table-properties table:display="false"/></style:style>',
            "</office:automatic-styles><office:body><office:spreadsheet>",
            f'<table:table table:name="Gear"><table:table-column/><table:table-column{hidden}/>',
            row("Name", "Plot", "Cost"),
            row("Sword", "cursed", '20<text:span text:style-name="up">1</text:span>'),
            row("Axe", "stolen", '<text:span text:style-name="out">20</text:span>15'),
            row("Secret", "x", "9", more=hidden),
            row(
                "Pin",
                "y",
                '<table:table-cell office:value-type="float" office:value="0.333333333333333"/>',
            ),
            '</table:table><table:table table:name="Plans" table:style-name="off">',
            row("Name") + row("Betrayal"),
            "</table:table></office:spreadsheet></office:body></office:document-content>",
        ]
    )
    with zipfile.ZipFile(output := io.BytesIO(), "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr("content.xml", xml)
    return output.getvalue()


WORKBOOKS = pytest.mark.parametrize(("name", "make"), [("b.xlsx", excel), ("b.ods", open_format)])


@WORKBOOKS
def test_a_workbook_gives_what_it_shows_and_names_the_rest(importer, name, make):
    assert cells(importer.table(make(), name=name)) == [
        ["Sword", 20, "Cost has the footnote mark 1."],
        ["Axe", 15, None],
        ["Pin", Fraction(1, 3), None],
    ]
    for named in ('hidden sheet "Plans"', "left out: row 4", "left out: column B"):
        assert named in importer.output


@WORKBOOKS
def test_what_is_hidden_comes_when_asked_for(importer, name, make):
    tables = importer.tables(name, make(), "--hidden")
    assert tables["gear"].rows["secret"].cells["plot"] == "x"
    assert "betrayal" in tables["plans"].rows


def test_a_row_that_a_filter_hides_is_not_removed(importer):
    importer.has({"things.yaml": "columns: {name: text}\nrows: [{name: Axe}, {name: Bow}]"})
    assert run("export", "xlsx", importer.root).exit_code == 0
    with (
        zipfile.ZipFile(importer.root / "build/export/xlsx/g.xlsx") as exported,
        zipfile.ZipFile(output := io.BytesIO(), "w") as filtered,
    ):
        for part in exported.namelist():
            filtered.writestr(
                part, exported.read(part).replace(b'<row r="3"', b'<row r="3" hidden="1"')
            )
    assert list(importer.table(output.getvalue(), "--update", name="g.xlsx").rows) == ["axe", "bow"]
    assert "left out: row 3" in importer.output


@pytest.mark.parametrize(
    ("name", "encoding"), [("Топор", "cp1251"), ("Miecz długi", "cp1250"), ("Épée", "cp1252")]
)
def test_a_code_page_of_windows_is_recognised(importer, name, encoding):
    table = importer.table(f"Name,Cost\n{name},5\n".encode(encoding))
    assert [row.name for row in table.rows.values()] == [name]
