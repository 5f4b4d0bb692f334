"""A comment within an expression reaches no output."""

import json

import pytest
from tests.projects import book_of, problems_of

from rulewright.emit.export.data import json_files

FORMULA = """
    f:
      inputs: {tags: {type: choice, of: ["#1", "#2"], many: true}}
      requires:
        - each: |
            tag in tags  # SECRET
          that: 'tag != "#2"'
          message: Not that.
      offers:
        tags: |
          ["#1"]  # SECRET
      result: |
        len(tags)  # SECRET, and it's "long"
        # SECRET
        + len(["a \\" # b"])
"""


def rules(gives, cell):
    columns = {"name": "text", "it": {"type": "rule", "gives": gives}}
    return {"t.yaml": json.dumps({"columns": columns, "rows": [{"name": "Gate #1", "it": cell}]})}


def test_the_json_export_has_a_formulas_source_without_its_comments(project):
    exported = json_files(book_of(project({"formulas.yaml": FORMULA})))["rulebook.json"]
    assert b"SECRET" not in exported
    formula = json.loads(exported)["games"]["g"]["formulas"]["f"]
    source = formula["result"]["value"]["source"]
    assert " ".join(source.split()) == r'len(tags) + len(["a \" # b"])'
    assert formula["offers"]["tags"]["source"].strip() == '["#1"]'


@pytest.mark.parametrize(
    ("gives", "cell"),
    [
        ("integer", "2  # SECRET"),
        ("boolean", "1 > 0  # SECRET\nor 2 > 1"),
        ("markdown", '"Hello <!-- SECRET -->"'),
    ],
)
def test_a_rule_cell_with_a_comment_is_refused_since_it_is_published_as_typed(project, gives, cell):
    (problem,) = problems_of(project(rules(gives, cell)))
    assert problem.message == "a rule is published as it is typed, so it cannot hold a comment"


@pytest.mark.parametrize(
    ("gives", "cell"),
    [("text", '"No. #1 <!-- plain -->"'), ({"type": "ref", "to": "t"}, "Gate #1")],
)
def test_a_text_or_a_name_may_look_like_a_comment(project, gives, cell):
    assert not problems_of(project(rules(gives, cell)))
