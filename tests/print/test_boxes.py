"""A tracker's boxes on a blank sheet."""

from pypdf import PdfReader
from tests.projects import build

GAME = {
    "t.yaml": "columns: {name: text}\nrows: [x]",
    "formulas.yaml": "hero: {inputs: {stress: integer}, steps: {calm: stress < 3}}",
    "sheet.yaml": """
        hero: {formula: hero, sections: [{fields: [{track: stress, of: 9, boxes: true}]}]}
    """,
}


def test_boxes_are_big_enough_for_a_pencil(project, tmp_path):
    sheet = min(build(project(GAME), tmp_path / "out", "print").glob("print/**/*hero*.pdf"))
    # The far corner of each square of 11 points.
    assert PdfReader(sheet).pages[0].get_contents().get_data().count(b"11 11 l") == 9
