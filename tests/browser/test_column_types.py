"""Every column type, and two that this file declares, from YAML to each runtime and a form."""

from typing import NamedTuple

import pytest
from playwright.sync_api import expect
from tests.browser.forms import field, opened
from tests.formulas.twins import outcomes
from tests.projects import build, imported, write_files

from rulewright.columns.types import TYPES
from rulewright.columns.types.numbers import IntegerType
from rulewright.columns.types.texts import TextType
from rulewright.load import load


class PercentType(IntegerType):
    name = "percent"

    def parse(self, text, column, names):
        return super().parse(text.removesuffix("%"), column, names)


class SerialType(TextType):
    name = "serial"

    def parse(self, text, column, names):
        return text.upper()


class Case(NamedTuple):
    """`read` makes text of the value `{}`. From the cell, an argument or a form, it is `gives`."""

    cell: str
    gives: str
    argument: object = None
    # By what follows the input's title in a control's label, what is entered there.
    form: dict[str, object] | None = None
    options: str = ""
    read: str = "text({})"


CASES = {
    "text": Case("007", "007", "007", {"": "007"}),
    "markdown": Case("12", "12", "12", {"": "12"}),
    "integer": Case("1,200", "1201", 1200, {"": "1200"}, read="text({} + 1)"),
    "number": Case("1.5", "3", "3/2", {"": "1.5"}, read="text({} * 2)"),
    "boolean": Case("yes", "yes", True, {"": True}),
    "dice": Case("2D6 − 1", "11", "2d6-1", {"": "2d6−1"}, read="text({}.maximum)"),
    "choice": Case("b", "B", "B", {"": "B"}, "of: [A, B]"),
    "ref": Case("Bee", "Bee", "b", {"": "Bee"}, "to: things"),
    "table": Case("luck", "Luck", "luck", {"": "Luck"}),
    "record": Case("{n: 3}", "3", {"n": 3}, {"N": "3"}, "fields: {n: integer}", "text({}.n)"),
    "range": Case("2-5", "2–5", [2, 5], {"From": "2", "To": "5"}),
    "threshold": Case("3", "4", 3, {"": "3"}, read="text({} + 1)"),
    "image": Case("map.svg", "map.svg"),
    "measure": Case("2 gp", "20", options="units: {sp: 1, gp: 10}", read="text({}.value)"),
    "phrase": Case("a {2d1} coins", "a {2d1} coins"),
    "weight": Case("3", "4", read="text({} + 1)"),
    "rule": Case("n + 1", "4", options="gives: integer, sees: {n: integer}", read="text({}(3))"),
    # It is an input only: another formula's record, whose inputs the form asks for.
    "result": Case("", "6", None, {"N": "3"}, "of: twice", "text({}.both)"),
    "percent": Case("15%", "16", 15, {"": "15"}, read="text({} + 1)"),
    "serial": Case("0x7", "0X7", "0X7", {"": "0X7"}),
}
NEW = (PercentType(), SerialType())
EVERY_TYPE = {**TYPES, **{kind.name: kind for kind in NEW}}
INPUTS = [name for name, kind in EVERY_TYPE.items() if not kind.typed_only]


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    files = {
        "things.yaml": "columns: {name: text}\nrows: [{id: a, name: Ant}, {id: b, name: Bee}]",
        "luck.yaml": "columns: {roll: {type: range, dice: d2}}\nrows: [{roll: 1-2}]",
        "docs/g/map.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>',
        "formulas.yaml": "twice: {inputs: {n: integer}, steps: {both: n * 2}}\n",
    }
    for name, kind in EVERY_TYPE.items():
        case = CASES[name]
        declared = f"{{type: {name}, {case.options}}}"
        if case.cell:
            cell = case.cell if case.cell[0] == "{" else f'"{case.cell}"'
            rows = f"rows: [{{name: a, it: {cell}}}]"
            files[f"of_{name}.yaml"] = f"columns: {{name: text, it: {declared}}}\n{rows}"
            read = case.read.format(f"of_{name}['a'].it")
            files["formulas.yaml"] += f'cell_{name}: {{result: "{read}"}}\n'
        if not kind.typed_only:
            result = f"result: \"'<' + {case.read.format('it')} + '>'\""
            files["formulas.yaml"] += f"input_{name}: {{inputs: {{it: {declared}}}, {result}}}\n"
    root = write_files(tmp_path_factory.mktemp("types"), files)
    with pytest.MonkeyPatch.context() as patch:
        for kind in NEW:
            patch.setitem(TYPES, kind.name, kind)
        return load(root).book, build(root, root / "build", "python,site")


def test_every_type_has_a_case():
    assert set(CASES) == set(EVERY_TYPE)
    assert [name for name, case in CASES.items() if case.form] == INPUTS


def test_a_cell_and_an_argument_of_every_type_mean_the_same_in_both_runtimes(project, tmp_path):
    book, out = project
    calls = [(f"cell_{n}", {}, {}, case.gives) for n, case in CASES.items() if case.cell]
    for name in INPUTS:
        case, twice = CASES[name], {"name": "twice", "given": {"n": 3}, "inner": {}}
        given, inner = ({"it": case.argument}, {}) if case.cell else ({}, {"it": twice})
        calls.append((f"input_{name}", given, inner, f"<{case.gives}>"))
    asked = [{"name": name, "given": given, "inner": inner} for name, given, inner, _ in calls]
    with imported(out) as package:
        found = outcomes(tmp_path, book, book.games["g"], package, asked)
    for (name, *_, gives), (_, python, javascript) in zip(calls, found, strict=True):
        assert python == javascript == {"value": f'"{gives}"'}, name


def test_a_form_takes_an_input_of_every_type(project, serve, visit):
    site = serve(project[1]) + "g/formulas/"
    page = opened(visit, site + f"input_{INPUTS[0]}/")
    for name in INPUTS:
        page.goto(site + f"input_{name}/")
        page.wait_for_selector("rw-calculator.rw-ready")
        for label, entered in CASES[name].form.items():
            control = field(page, label or "It")
            if EVERY_TYPE[name].control == "checkbox":
                control.set_checked(entered)
            elif control.evaluate("one => one.tagName") == "SELECT":
                control.select_option(label=entered)
            else:
                control.fill(entered)
                if EVERY_TYPE[name].control == "picker":
                    control.press("Enter")
        expect(page.locator("rw-calculator"), name).to_contain_text(f"<{CASES[name].gives}>")
