"""A comment in the cell that names a row is in neither its id nor its name."""

from tests.projects import book_of


def test_a_row_and_one_that_is_named_after_it_leave_the_comment_out(project):
    files = {
        "a.yaml": "columns: {beast: {type: ref, to: b}}\nrows: [{beast: wolf}]",
        "b.yaml": "columns: {name: markdown}\nrows: [{name: 'Wolf <!-- SECRET -->'}]",
    }
    tables = book_of(project(files)).tables.values()
    assert [(row.id, row.name) for t in tables for row in t.rows.values()] == [("wolf", "Wolf")] * 2
