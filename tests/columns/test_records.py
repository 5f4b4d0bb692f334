"""A record reads as its template says, in every output."""

from pypdf import PdfReader
from tests.projects import build, problems_of
from tests.site.pages import own_cells

TABLE = """
columns:
  name: text
  hurts: {type: record, fields: {dice: dice, on: {type: ref, to: t}}, template: "TEMPLATE"}
rows:
  - {name: Imp, hurts: {dice: 2d4, on: imp}}
"""


def test_a_template_replaces_the_labels_and_keeps_the_links(project, tmp_path):
    out = build(
        project({"t.yaml": TABLE.replace("TEMPLATE", "{dice} <to> {on}")}), tmp_path / "out"
    )
    cell = own_cells(out / "site", "g/t")["imp"]["hurts"]
    assert (cell.text, cell.all("a")[0]["href"]) == ("2d4 <to> Imp", "#imp")
    assert any(
        "2d4 <to> Imp" in page.extract_text() for page in PdfReader(out / "print/g.pdf").pages
    )


def test_a_template_names_every_field_and_nothing_else(project):
    def problem(template):
        (found,) = problems_of(project({"t.yaml": TABLE.replace("TEMPLATE", template)}))
        return found.message

    assert problem("{dise} {on}") == 'there is no field "dise"'
    assert problem("{dice}") == "this does not show `on`"
