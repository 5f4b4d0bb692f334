"""What sheet.yaml means, and what its author is told when it is wrong."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tests.projects import HARBOUR, problems_of, write_files

from rulewright.load import load
from rulewright.model.keys import Target
from rulewright.validate.structure import schemas

RULES = {
    "tools.yaml": "columns: {name: text, heft: integer}\nrows: [{name: Axe, heft: 3}]",
    "formulas.yaml": """
        hero:
          inputs:
            might: integer
            luck: {type: integer, default: 0}
            kit: {type: ref, to: tools, many: true, default: []}
          steps:
            luck: luck + 1
            best: tools["axe"]
            load: "[record(tool=tool, heft=tool.heft) for tool in kit]"
        birth:
          steps: {might: roll(dice("d6"))}
        omen:
          inputs: {luck: integer, sign: {type: integer, default: 0}}
          result: roll(dice("d6")) + luck
        motto:
          inputs: {mood: text}
          steps: {might: mood}
    """,
}


def hero(fields="might", section="", sheet=""):
    return RULES | {
        "sheet.yaml": f"hero:\n  formula: hero\n  {sheet}\n  sections:\n"
        f"    - fields: [{fields}]\n      {section}\n"
    }


def sheet_of(root):
    return load(root).book.games["g"].sheets["hero"]


def test_a_bare_name_is_an_input_among_fields_and_a_step_among_totals(project):
    sheet = sheet_of(project(hero("might, luck, {step: luck}, best.heft", sheet="totals: [luck]")))
    assert [(entry.kind, entry.name) for entry in (*sheet.entries(), *sheet.totals)] == [
        ("write", "name"),
        ("input", "might"),
        ("input", "luck"),
        ("step", "luck"),
        ("step", "best.heft"),
        ("step", "luck"),
    ]


def test_a_list_of_records_is_a_table_of_all_their_fields_or_of_those_named(project):
    fields = "might, load, {step: load, columns: [tool.name, {write: Wear}]}"
    *_, whole, picked = sheet_of(project(hero(fields))).entries()
    assert [column.title for column in whole.columns] == ["Tool", "Heft"]
    assert [(c.name, c.title) for c in picked.columns] == [("tool.name", "Name"), ("", "Wear")]


def test_write_in_fields_with_one_label_keep_apart(project):
    names = [e.name for e in sheet_of(project(hero("might, {write: A}, {write: a}"))).entries()]
    assert len(set(names)) == 3


def test_a_roll_takes_its_inputs_from_the_sheet(project):
    [action] = sheet_of(project(hero(section="roll: {formula: omen, into: might}"))).actions()
    assert {name: str(place) for name, place in action.given.items()} == {"luck": "sheet.luck"}
    assert [tuple(map(str, pair)) for pair in action.sets] == [("sheet.might", "action._result")]


def test_an_action_reads_a_line_a_target_and_the_player(project):
    action = (
        "{formula: omen, target: hero, ask: sign, given: {luck: line.heft}, when: not luck, "
        "sets: {target.might: result}, says: '{target.name} has {result}.'}"
    )
    [made] = sheet_of(project(hero(f"might, {{step: load, actions: [{action}]}}"))).actions()
    assert (str(made.given["luck"]), [e.name for e in made.asks]) == ("line.heft", ["sign"])
    assert (str(made.sets[0][0]), str(made.when[0])) == ("target.might", "not sheet.luck")
    assert list(map(str, made.says[0].parts)) == ["target", " has ", "action._result", "."]


@pytest.mark.parametrize(
    ("fields", "sheet", "name"),
    [
        ("might, {write: Home}, {write: Name}", "", "name"),
        ("might, {write: Notes, lines: 3}, {write: Home}, {write: Kin}", "", "home"),
        ("might, {write: Home}, {write: Kin}", "name: Kin", "kin"),
        ("might", "keep: false", None),
    ],
)
def test_the_field_that_names_a_kept_sheet(project, fields, sheet, name):
    named_by = sheet_of(project(hero(fields, sheet=sheet))).named_by
    assert (named_by and named_by.name) == name


def test_a_sheet_is_linked_to_apart_from_its_formula(project):
    root = project(hero() | {"docs/g/a.md": "[[hero]] [[sheet/hero]] [[g/sheet/hero]] [[sheet]]"})
    assert [link.target for link in load(root).book.pages["g/a.md"].text.links] == [
        Target("formula", "g", "hero"),
        Target("sheet", "g", "sheet/hero"),
        Target("sheet", "g", "sheet/hero"),
        Target("sheet", "g", "sheet"),
    ]


@pytest.mark.parametrize(
    ("files", "code", "at", "words"),
    [
        (hero("migth"), "unknown-field", "migth", 'Did you mean "might"'),
        (hero("might, best.hefty"), "unknown-field", "hefty", 'Did you mean "heft"'),
        (hero("might, {input: best}"), "unknown-field", "best", "has no input"),
        (hero("might, {step: load, columns: [tol]}"), "unknown-field", "tol", '"tool"'),
        (hero("luck"), "missing-field", "hero", "no field for `might`"),
        (hero("might, might"), "duplicate-field", "might]", "already"),
        (hero("might, {title: A}"), "missing-key", "{title", "exactly one of"),
        (hero("{input: might, lines: 2}"), "bad-option", "lines", "does not apply"),
        (hero("might, {write: A, lines: 0}"), "bad-option", "0", "from 1 to 60"),
        (hero(f"might, {{write: A, columns: {list(range(13))}}}"), "too-large", "columns", "12"),
        (hero(section="width: halve"), "bad-value", "halve", '"half"'),
        (hero(section="when: luck"), "bad-option", "when", "folded"),
        (hero(section="only: print"), "bad-option", "print", "on the screen"),
        (hero(section="roll: brith"), "unknown-name", "brith", '"birth"'),
        (hero(section="roll: omen"), "missing-key", "omen", "`into`"),
        (hero(section="roll: {formula: omen, into: luck}"), "missing-field", "{", "no field"),
        (hero(section="roll: {formula: birth, into: might}"), "bad-option", "into", "no `result`"),
        (
            hero(section="roll: {formula: motto, given: {mood: best.name}}"),
            "wrong-type",
            "motto",
            "`might`",
        ),
        (hero("might, {track: kit}"), "wrong-type", "kit", "whole number"),
        (hero("{track: might, of: best}"), "wrong-type", "best", "greatest"),
        (hero("{track: might, boxes: true}"), "bad-option", "boxes", "how many"),
        (hero("{input: might, of: 3}"), "bad-option", "of", "`of` does not apply"),
        (hero("{input: might, actions: [birth]}"), "bad-option", "actions", "does not apply"),
        (hero(sheet="name: Nmae"), "unknown-field", "Nmae", "text field"),
        (hero(section="roll: {formula: birth, target: her}"), "unknown-name", "her", '"hero"'),
        (hero(section="roll: {formula: birth, ask: mood}"), "unknown-field", "mood", "no input"),
        (
            hero(section="roll: {formula: birth, says: 'A {mihgt}'}"),
            "unknown-field",
            "mihgt",
            '"might"',
        ),
        (
            hero(section="roll: {formula: birth, sets: {mihgt: might}}"),
            "unknown-field",
            "mihgt",
            '"might"',
        ),
        (
            hero(section="roll: {formula: omen, into: might, given: {luck: best}}"),
            "wrong-type",
            "best",
            "`luck` takes",
        ),
        (
            RULES | {"sheet.yaml": "a: {formula: birth, keep: true, sections: []}"},
            "bad-option",
            "keep",
            "rolls dice",
        ),
        (
            RULES | {"sheet.yaml": "a: {sections: [{title: A}]}"},
            "missing-key",
            "{title",
            "`fields` or",
        ),
        (hero(sheet="totals: [load]"), "bad-option", "load", "one value"),
        (
            RULES | {"sheet.yaml": "a: {formula: heor, sections: []}"},
            "unknown-name",
            "heor",
            "hero",
        ),
        (RULES | {"sheet.yaml": "a: {sections: [{fields: [B]}]}"}, "unknown-field", "B", "write"),
        (
            RULES | {"sheet.yaml": "a: {formla: hero, sections: [{fields: [might]}]}"},
            "unknown-key",
            "formla",
            '"formula"',
        ),
        (RULES | {"sheet.yaml": "../a: {sections: []}"}, "bad-value", "../a", "address"),
        (
            RULES | {"sheet.yaml": "a: {sections: []}\nA: {sections: []}"},
            "name-collision",
            "A",
            "case",
        ),
    ],
)
def test_a_mistake_gets_one_problem_at_its_place(project, files, code, at, words):
    [problem] = problems_of(project(files))
    place = problem.position
    assert (problem.code, place.file) == (code, "tables/g/sheet.yaml")
    assert place.text[place.column - 1 :].startswith(at)
    assert words in f"{problem.message} {problem.hint}"


def test_a_broken_formula_is_not_reported_again_on_its_sheet(project):
    files = hero() | {"formulas.yaml": "hero: {result: nothing}"}
    assert [p.position.file for p in problems_of(project(files))] == ["tables/g/formulas.yaml"]


def test_a_game_has_its_sheets_in_the_order_written():
    assert list(load(HARBOUR).book.games["harbour"].sheets) == ["manifest", "log"]


_PARTS = schemas()["sheet.schema.json"]["$defs"].values()
_KEYS = st.sampled_from(sorted({key for part in _PARTS for key in part["properties"]}))
_WORDS = st.sampled_from(["might", "load", "best.", "omen", "birth", "3", "yes", "half", "", "''"])


def _mapping(values):
    pairs = st.dictionaries(_KEYS, values, max_size=3)
    return pairs.map(lambda some: "{" + ", ".join(f"{k}: {v}" for k, v in some.items()) + "}")


_YAML = st.recursive(
    _WORDS,
    lambda inner: _mapping(inner) | st.lists(inner, max_size=2).map(lambda v: f"[{', '.join(v)}]"),
    max_leaves=5,
)


@settings(max_examples=150)
@given(_YAML, _KEYS, _YAML)
def test_any_shape_of_sheet_is_read_or_gets_problems_of_its_own(
    tmp_path_factory, field, key, value
):
    files = hero(f"might, {field}", f"{key}: {value}")
    problems = problems_of(write_files(tmp_path_factory.mktemp("sheet"), files))
    assert {problem.position.file for problem in problems} <= {"tables/g/sheet.yaml"}


def test_a_step_may_be_a_row_whose_table_is_only_known_once_rolled(project):
    files = hero("far") | {
        "t.yaml": "columns: {n: {type: range, dice: d1}, next: table}\nrows: [{n: 1, next: t}]",
        "formulas.yaml": "hero:\n  steps:\n    far: roll(roll(t).next)",
    }
    assert [entry.name for entry in sheet_of(project(files)).entries()] == ["far"]
