"""A record reads by its template in cells, formulas and both runtimes, without its empty parts."""

import json
import pickle

import pytest
from jsonschema import Draft202012Validator
from tests.formulas.twins import outcomes
from tests.print.pdfs import Pdf, squeezed
from tests.projects import book_of, build, imported, mypy, problems_of, write_files
from tests.site.pages import own_cells, search_entries

from rulewright.columns.options import declaration
from rulewright.emit.export.data import json_files
from rulewright.emit.export.foundry import foundry_files

TEMPLATE = (
    "{if rare}rare {end if}{stat} {flat bonus}"
    "{if against} against {against}{if note} ({note}){end if}{end if}"
)
FILES = {
    "game.yaml": f"""
        title: G
        types:
          boon:
            type: record
            template: "{TEMPLATE}"
            fields:
              stat: {{type: ref, to: stats}}
              flat bonus: {{type: number, show: signed, unknown: true}}
              rare: {{type: boolean, default: no}}
              against: {{type: text, many: true, default: []}}
              note: {{type: text, optional: true}}
    """,
    "stats.yaml": "columns: {name: text}\nrows: [Wits]",
    "feats.yaml": """
        roll: rows
        columns:
          name: text
          boon: boon
          says: {type: text, formula: text(boon)}
        rows:
          - {name: a, boon: {stat: Wits, flat bonus: 0}}
          - {name: b, boon: {stat: Wits, flat bonus: -1.5, rare: yes, against: [elves, orcs]}}
          - {name: c, boon: {stat: Wits, flat bonus: 2, against: [imps], note: at dusk}}
          - {name: d, boon: {stat: Wits, flat bonus: unknown, note: lost}}
    """,
    "formulas.yaml": """
        every: {result: "[text(feat.boon) for feat in feats]"}
        joined: {result: "join([feat.boon for feat in feats], ' / ')"}
        refused:
          inputs: {boon: boon}
          requires: [{that: boon.rare, message: "{boon} is too common."}]
          result: boon
    """,
}
READS = [
    "Wits 0",
    "rare Wits −1.5 against elves, orcs",
    "Wits +2 against imps (at dusk)",
    "Wits unknown",
]


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    root = write_files(tmp_path_factory.mktemp("templates"), FILES)
    build(root, root / "out", "python,site,print")
    return root


def test_a_cell_leaves_out_the_groups_of_its_empty_fields(root):
    rows = own_cells(root / "out/site", "g/feats").values()
    assert [row["boon"].text for row in rows] == READS
    assert [row["says"].text for row in rows] == READS


def test_the_search_print_and_foundry_read_the_same(root):
    found = json.dumps(search_entries(root / "out/site"), ensure_ascii=False, default=str)
    printed = squeezed(Pdf((root / "out/print/g.pdf").read_bytes()).text)
    tables = b"".join(foundry_files(book_of(root)).values()).decode(errors="ignore")
    # Once for the record, and once for the column that is computed from it.
    assert found.count(READS[2]) == printed.count(squeezed(READS[2])) == 2
    assert f"Boon: {READS[2]}" in tables


def test_a_record_keeps_its_text_in_the_package(root):
    with imported(root / "out") as package:
        boons = [row.boon for row in package.g.feats.values()]
        assert list(map(str, pickle.loads(pickle.dumps(boons)))) == READS
    assert mypy(root / "out/python/rulebook") == ""


def test_formulas_and_messages_read_the_same_in_both_runtimes(root):
    book = book_of(root)
    given = {"every": {}, "joined": {}, "refused": {"boon": {"stat": "wits", "flat_bonus": 1}}}
    calls = [{"name": name, "given": inputs, "inner": {}} for name, inputs in given.items()]
    with imported(root / "out") as package:
        results = outcomes(root / "js", book, book.games["g"], package, calls)
    _, python, script = zip(*results, strict=True)
    assert python == script
    assert python[0]["value"] == [f'"{words}"' for words in READS]
    assert python[1]["value"] == f'"{" / ".join(READS)}"'
    assert python[2]["message"] == "Wits +1 is too common."


def test_a_template_is_declared_again_as_it_was_typed(root):
    column = book_of(root).tables["g/feats"].columns["boon"]
    assert declaration(column, "entered")["template"] == TEMPLATE


def test_brackets_and_fields_that_look_like_groups_mean_what_they_did(project):
    table = """
        columns:
          r: {type: record, template: "[{if a}] {? {end if}}", fields: {if a: text, end if: text}}
          says: {type: text, formula: text(r)}
        rows: [{id: x, r: {if a: one, end if: two}}]
    """
    row = book_of(project({"t.yaml": table})).tables["g/t"].rows["x"]
    assert row.cells["says"] == "[one] {? two}"


@pytest.mark.parametrize(
    ("template", "message"),
    [
        ("{if a}{a}", "{if a} has no {end if}"),
        ("{a}{end if}", "this has an {end if} with no {if …}"),
        ("{if b}{a}{end if}", 'there is no field "b"'),
        ("{if a}some{end if}", "this does not show `a`"),
    ],
)
def test_a_group_with_a_mistake_is_reported(project, template, message):
    column = {"type": "record", "template": template, "fields": {"a": "text"}}
    root = project({"t.yaml": json.dumps({"columns": {"name": "text", "r": column}})})
    assert [problem.message for problem in problems_of(root)] == [message]


def test_the_json_export_has_the_template(root):
    files = json_files(book_of(root))
    data = json.loads(files["rulebook.json"])
    Draft202012Validator(json.loads(files["rulebook.schema.json"])).validate(data)
    assert data["games"]["g"]["tables"]["feats"]["columns"]["boon"]["template"] == TEMPLATE
