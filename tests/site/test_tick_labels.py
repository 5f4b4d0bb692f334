"""The figures beside a name in a tick list."""

from tests.projects import build


def test_a_figure_that_is_its_columns_default_is_left_out(project, tmp_path):
    files = {
        "t.yaml": """
            columns: {name: text, load: {type: integer, default: 1}}
            rows: [{name: Rope}, {name: Maul, load: 2}]
        """,
        "formulas.yaml": "f: {inputs: {bag: {type: ref, to: t, many: true}}, result: len(bag)}",
        "sheet.yaml": "s: {formula: f, sections: [{fields: [{input: bag, ticks: true}]}]}",
    }
    out = build(project(files), tmp_path / "out", "site")
    html = (out / "site/g/sheet/s/index.html").read_text("utf-8")
    assert "Maul (Load 2)" in html
    assert "Rope (" not in html
