"""XLSX and ODS workbooks."""

import io
import zipfile
from datetime import date
from fractions import Fraction

import pytest
from xlsxwriter import Workbook

from rulewright.importer import source


def xlsx(sheets, finish=lambda sheet: None):
    output = io.BytesIO()
    with Workbook(output, {"in_memory": True, "default_date_format": "d-mmm"}) as workbook:
        for name, rows in sheets.items():
            sheet = workbook.add_worksheet(name)
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
        finish(sheet)
    return output.getvalue()


def ods(rows):
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="Gear">{rows}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )
    return output.getvalue()


def ods_row(*cells, repeated=1):
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    body = "".join(map(cell.format, cells))
    body += '<table:table-cell table:number-columns-repeated="1000"/>'
    return f'<table:table-row table:number-rows-repeated="{repeated}">{body}</table:table-row>'


def test_every_sheet_with_cells_becomes_a_table(importer):
    arms = [
        ["Name", "Cost", "Weight", "Rare"],
        ["Axe", 3, 0.1 + 0.2, True],
        ["Bow", 1e6, 1.125, 0 > 1],
    ]
    book = xlsx({"Arms & armor": arms, "Empty": [], "Game": [["d2", "Side"], [1, "H"], [2, "T"]]})
    tables = importer.tables("book.xlsx", book)
    assert list(tables) == ["arms_armor", "game_table"]
    assert [list(row.cells.values()) for row in tables["arms_armor"].rows.values()] == [
        ["Axe", 3, Fraction(3, 10), True],
        ["Bow", 1_000_000, Fraction(9, 8), False],
    ]


def test_a_sheet_without_a_name_of_its_own_takes_the_files(importer):
    assert list(importer.tables("loot.xlsx", xlsx({"Sheet1": [["Name"], ["Gem"]]}))) == ["loot"]


def test_a_cell_merged_downwards_is_in_each_row(importer):
    rows = [["Name", "Kind"], ["Axe"], ["Pike"]]
    book = xlsx({"Arms": rows}, lambda sheet: sheet.merge_range("B2:B3", "Melee"))
    assert importer.shown(importer.table(book, name="b.xlsx")) == [
        ["Axe", "Melee"],
        ["Pike", "Melee"],
    ]


def test_a_date_is_reported_by_sheet_row_and_column(importer):
    rows = [[], [None, "Result", "d20"], [None, "Miss", date(2027, 1, 10)], [None, "Hit", "11-20"]]
    said = importer.refusal("book.xlsx", xlsx({"To hit": rows}))
    assert "book.xlsx:3:3: error[date-cell]" in said
    assert '(sheet "To hit", row 3, column C)' in said


def test_a_failed_formula_is_reported(importer):
    def finish(sheet):
        sheet.write_formula("B2", "=1/0", None, "#DIV/0!")

    said = importer.refusal("book.xlsx", xlsx({"Arms": [["Name", "Cost"], ["Axe"]]}, finish))
    assert "book.xlsx:2:2: error[error-cell]" in said


def test_a_formula_gives_its_result_and_must_have_one(importer):
    def book(result):
        rows = [["Name", "Cost"], ["Axe"]]
        return xlsx({"Arms": rows}, lambda sheet: sheet.write_formula("B2", "=1+2", None, result))

    assert "the formula in cell B2 has not been worked out" in importer.refusal("b.xlsx", book(""))
    assert importer.shown(importer.table(book(3), name="b.xlsx")) == [["Axe", "3"]]


def test_ods_is_read_without_its_empty_expanse(importer):
    book = ods(ods_row("Name", "Cost") + ods_row("Axe", "3") + ods_row(repeated=1_000_000))
    assert importer.shown(importer.table(book, name="book.ods")) == [["Axe", "3"]]


@pytest.mark.parametrize(
    ("name", "book"),
    [
        ("far.xlsx", xlsx({"Arms": [["Name"]]}, lambda sheet: sheet.write("XFD1048576", "x"))),
        ("far.ods", ods(ods_row(*"abcdefgh", repeated=1_000_000))),
    ],
    ids=["xlsx", "ods"],
)
def test_a_far_away_cell_is_refused_by_name(importer, name, book):
    assert "error[too-large]: with its cell " in importer.refusal(name, book)


def test_a_workbook_that_unpacks_past_the_limit_is_refused(importer, monkeypatch):
    monkeypatch.setattr(source, "UNPACKED_BYTES", 1_000)
    assert "unpacks to more than" in importer.refusal("b.xlsx", xlsx({"Arms": [["Name"]]}))


def test_a_long_text_in_many_cells_counts_each_time(importer):
    book = xlsx({"Arms": [["x" * 30_000] * 100] * 100})
    assert "unpacks to more than" in importer.refusal("b.xlsx", book)
    book = ods(ods_row("x" * 30_000, repeated=10_000))
    assert "unpacks to more than" in importer.refusal("b.ods", book)
