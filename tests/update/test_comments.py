"""A comment in a cell is in no export, and an update does not lose it in silence."""

import pytest
from tests.update.test_rows import Project

TABLE = """\
columns: {name: markdown, look: markdown, cost: integer}
rows:
  - {name: "Wolf <!-- SECRET -->", look: Grey, cost: 1}
  - {name: Bear, look: "Brown <!-- SECRET -->", cost: 2}
  - {name: Elk, look: Tall, cost: 3, note: "Shy. <!-- SECRET -->"}
"""


def test_an_id_is_made_without_the_comment_and_leads_back_to_its_row(tmp_path):
    project = Project(tmp_path, TABLE)
    assert "secret" not in project.csv.read_text("utf-8").lower()
    assert project.update() == TABLE
    assert project.update("wolf,Wolf,Grey,1", "wolf,Wolf,Grey,7") == TABLE.replace(": 1", ": 7")


@pytest.mark.parametrize(
    ("old", "new"), [("Brown", "Black"), ("Shy", "Bold"), ("bear,Bear,Brown,2,,\n", "")]
)
def test_an_edit_that_would_lose_a_comment_is_a_conflict(tmp_path, old, new):
    project = Project(tmp_path, TABLE)
    assert "has a comment in tables/g/t.yaml, which would be lost" in project.conflict(old, new)
    assert project.update("", "", "--prefer", "sheet").count("SECRET") == 2


def test_so_is_an_edit_to_a_list_of_records_with_a_comment_in_a_field(tmp_path):
    table = """\
columns:
  name: text
  bites: {type: record, many: true, fields: {harm: integer, look: markdown, code: text}}
rows:
  - {name: Wolf, bites: [{harm: 11, look: "Deep <!-- SECRET -->", code: a}]}
  - {name: Bear, bites: [{harm: 22, look: Wide, code: b <!-- c -->}]}
"""
    project = Project(tmp_path, table)
    assert project.update("22", "33") == table.replace("22", "33")
    assert "has a comment in tables/g/t.yaml, which would be lost" in project.conflict("11", "44")
