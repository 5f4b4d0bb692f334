"""Orders that change a lookup, and changes to examples, charts and sheets."""

import pytest
from tests.diff.editing import edited

SQUIRE, KNIGHT = (
    "{name: Squire, level: 1-5, pay: 1, age: 9}",
    "{name: Knight, level: 4-9, pay: 2, age: 8}",
)
GAME = {
    "ranks.yaml": f"""
        columns: {{name: text, level: range, pay: integer, age: range}}
        rows: [{SQUIRE}, {KNIGHT}]
        charts: [{{type: bars, column: pay}}]
    """,
    "formulas.yaml": """
        wage:
          inputs: {days: integer, rate: integer}
          result: days * rate
          examples: [{given: {days: 2, rate: 3}, result: 6}]
    """,
    "sheet.yaml": """
        hire:
          formula: wage
          sections: [{title: Terms, width: half, fields: [days, rate, {write: Name}]}]
          keep: false
    """,
}


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        (
            f"{SQUIRE}, {KNIGHT}",
            f"{KNIGHT}, {SQUIRE}",
            "Ranks: level 4–5 now gives Knight, not Squire",
        ),
        (
            "level: range, pay: integer, age: range",
            "age: range, level: range, pay: integer",
            "Ranks: now looked up by age, not level",
        ),
        ("type: bars", "type: line", "Ranks: chart “Pay”, type bars to line"),
        ("{type: bars, column: pay}", "", "Ranks: chart “Pay” removed"),
        (
            "days: integer, rate: integer",
            "rate: integer, days: integer",
            "Wage: inputs now in the order Rate and Days",
        ),
        ("result: 6}", "result: 6, title: Two}", "Wage: example “Two”, title added: “Two”"),
        (
            "[{given",
            "[{given: {days: 1, rate: 1}, result: 1}, {given",
            "Wage: example “days 1, rate 1” added",
        ),
        ("width: half", "width: full", "Hire: section “Terms”, width half to full"),
        (", {write: Name}", "", "Hire: section “Terms”, field Name removed"),
        ("keep: false", "keep: true", "Hire: kept no to yes, named by none to Name"),
        ("width: half", "width: half, view: play", "Hire: section “Terms”, view build to play"),
        (
            "[days,",
            "[{track: days, of: 7},",
            "Hire: section “Terms”, field Days, tracked no to yes; "
            "section “Terms”, field Days, greatest value none to 7",
        ),
        (
            "width: half",
            "width: half, actions: [{formula: wage, into: rate}]",
            "Hire: section “Terms”, button “Wage” added",
        ),
        ("[days, rate", "[rate, days", "Hire: section “Terms”, fields in another order"),
    ],
)
def test_the_change_is_reported(tmp_path, old, new, said):
    assert edited(tmp_path, GAME, old, new)[0] == [said]
