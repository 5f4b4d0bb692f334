"""Any formula's calculator: every kind of input, refusals, dice, the address and embeds."""

from fractions import Fraction
from random import Random

import pytest
from playwright.sync_api import expect
from tests.browser.forms import (
    Replay,
    add,
    assert_shows,
    contents,
    faces,
    field,
    fits,
    opened,
    press,
    ready,
    reloaded,
    status,
    working,
)
from tests.node import in_node
from tests.projects import HARBOUR, build, imported, write_files

from rulewright.columns.numbers import show_number

MARKUP = "<img src=x onerror=alert(1)>"
ODDITIES = {
    "things.yaml": f"""
        columns: {{name: text, lore: markdown}}
        rows:
          - {{id: a, name: "{MARKUP}", lore: "Kin to **[[things/b]]**."}}
          - {{id: b, name: Bée, aliases: [old-b], lore: Plain.}}
    """,
    "luck.yaml": "columns: {roll: {type: range, dice: d2}}\nrows: [{roll: 1-2}]",
    "formulas.yaml": """
        every:
          inputs:
            q: {type: integer, default: 1}
            share: {type: number, default: 1/2}
            note: {type: markdown, default: Hi}
            sure: {type: boolean, optional: true}
            blow: {type: dice, default: d4}
            span: {type: range, default: 2-5}
            next: {type: table, default: luck}
            thing: {type: ref, to: things, default: a}
            depth: {type: integer, unknown: true, default: 3}
            tolls: {type: integer, across: things, default: 2}
            box: {type: record, optional: true, fields: {side: integer}}
            rows:
              type: record
              many: true
              default: [{cells: [1, 2]}]
              fields: {cells: {type: integer, many: true}}
          steps:
            doubled: q * 2 * share
            said: note
            is_sure: sure
            most: blow.maximum
            inside: 7 in span
            onward: next
            lore: thing.lore
            deep: depth if known(depth) else -1
            toll: sum(tolls)
            side: box.side if box is not None else 0
            cells: sum(sum(row.cells) for row in rows)
          examples:
            - given:
                {q: 5, span: 6+, depth: unknown, tolls: {b: 9}, box: {side: 4}, rows: [], sure: no}
              result: {doubled: 5}
        twice:
          inputs: {n: integer}
          result: n * 2
        tally:
          inputs: {throws: {type: integer, many: true, default: []}, thing: {type: ref, to: things}}
          result: sum(throws)
        throw:
          steps: {throws: "[roll(dice('d6')) for _ in range(3)]", thing: 'things["b"]'}
    """,
    "sheet.yaml": """
        tally:
          formula: tally
          totals: [result]
          sections: [{roll: throw, fields: [throws, thing]}]
    """,
    "docs/g/both.md": "# Both\n\n![[twice]]\n\n![[twice]]\n\n![[every]]\n",
}


@pytest.fixture(scope="module")
def odd(serve, tmp_path_factory):
    root = write_files(tmp_path_factory.mktemp("odd"), ODDITIES)
    return serve(build(root, root / "build", "site")) + "g/"


def test_a_formula_asks_for_what_it_lacks_and_refuses_what_is_wrong(visit, harbour):
    page = opened(visit, harbour + "formulas/share/")
    assert status(page) == "Still needed: Takings."
    field(page, "Takings (marks)").fill("-7")
    assert working(page) == {"": "−3 marks"}
    field(page, "Crew").fill("0")
    assert status(page) == "Crew must be at least 1, not 0."
    expect(field(page, "Crew")).to_have_attribute("aria-invalid", "true")
    assert working(page) == {"": ""}
    assert page.url.endswith("share/?takings=-7&crew=0")


def test_a_refusal_leaves_the_working_so_far(visit, harbour):
    page = opened(visit, harbour + "formulas/lading/")
    add(page, "Cargo", "timber")
    assert status(page) == "Cargo: The Skiff holds 2 tons, not 12."
    assert [working(page)[name] for name in ("boat", "weight", "cost")] == ["Skiff", "12 tons", ""]


def test_a_result_input_is_a_form_within_the_form(visit, harbour, built):
    page = opened(visit, harbour + "formulas/voyage/?--roll=3")
    field(page, "Renown").fill("12")
    add(page, "Cargo", "crocus")
    field(page, "Pace").select_option("Hard")
    press(page, "Roll")
    with imported(built(HARBOUR, "python")) as rulebook:
        laden = rulebook.harbour.lading(renown=12, cargo=[{"good": "saffron"}])
        assert_shows(page, rulebook.harbour.voyage(laden, pace="Hard", rng=Replay(faces(page))))


def test_typing_puts_the_dice_away_and_enter_throws_none(visit, harbour):
    page = opened(visit, harbour + "formulas/voyage/?--roll=3")
    assert faces(page)
    field(page, "Renown").fill("12")
    field(page, "Renown").press("Enter")
    assert faces(page) == faces(reloaded(page)) == []


def test_the_dice_of_a_calculator_are_fair(tmp_path):
    totals = in_node(
        tmp_path,
        """
            import { seeded } from "web/sheets/evaluate";
            const dice = Array.from({length: 720}, (_, seed) => seeded(`${seed + 1}`));
            answer(dice.map(one => `${one.randint(1, 6)},${one.randint(1, 6)}`));
        """,
    )
    counts = [totals.count(f"{a},{b}") for a in range(1, 7) for b in range(1, 7)]
    assert sum(counts) == 720
    # Fair dice stay below this in 999 trials of 1,000.
    assert sum((count - 20) ** 2 / 20 for count in counts) < 66.6


def test_every_kind_of_input_reaches_the_formula_and_survives_a_reload(visit, odd, violations):
    page = opened(visit, odd + "formulas/every/", phone=True)
    start = ["1", "Hi", "—", "4", "No", "Luck", "Kin to Bée.", "3", "4", "0", "3"]
    assert list(working(page).values()) == start
    assert field(page, "Thing").input_value() == MARKUP
    typed = {"Q": "3", "Share": "−1/8", "Note": MARKUP, "Blow": "2d6", "To": "", "Bée": "10"}
    for label, text in typed.items():
        field(page, label).fill(text)
    for label, choice in {"Sure": "No", "Depth is": "Unknown", "Box is": "Given"}.items():
        field(page, label).select_option(label=choice)
    field(page, "Side").fill("6")
    field(page, "Thing").fill("bee")
    field(page, "Thing").press("Enter")
    page.get_by_role("button", name="Remove").first.click()
    page.get_by_role("button", name="Add to Cells").click()
    page.keyboard.type("40")
    changed = ["−0.75", MARKUP, "No", "12", "Yes", "Luck", "Plain.", "−1", "12", "6", "42"]
    assert list(working(page).values()) == changed
    assert list(working(reloaded(page)).values()) == changed
    assert fits(page)
    assert violations(page) == []
    page.get_by_role("button", name="Start again").click()
    assert list(working(page).values()) == start
    press(page, "Undo")
    assert list(working(page).values()) == changed


def test_an_example_can_be_tried(visit, odd):
    page = opened(visit, odd + "formulas/every/")
    page.get_by_role("link", name="Try it").click()
    page.wait_for_url("**/?q-=5*")
    shown = working(ready(page))
    names = ("doubled", "is_sure", "inside", "deep", "toll", "side", "cells")
    assert [shown[name] for name in names] == ["5", "No", "Yes", "−1", "11", "4", "0"]


def test_an_old_or_damaged_link_says_what_is_wrong(visit, odd):
    assert field(opened(visit, odd + "formulas/every/?thing=old-b"), "Thing").input_value() == "Bée"
    page = opened(visit, odd + "formulas/every/?thing=gone&rows=-1&--roll=x")
    assert status(page) == "Thing: “gone” is not in Things. Choose another, or remove it."


def test_a_long_text_is_kept_where_no_server_can_refuse_it(visit, odd):
    page = opened(visit, odd + "formulas/every/")
    field(page, "Note").fill("é" * 20_000)
    assert working(reloaded(page))["said"] == "é" * 20_000


def test_embedded_calculators_keep_apart(visit, odd, violations):
    page = opened(visit, odd + "both/?other=kept")
    first, second, _ = page.locator("rw-calculator").all()
    field(first, "N").fill("2")
    field(second, "N").fill("5")
    reloaded(page)
    assert (working(first), working(second)) == ({"": "4"}, {"": "10"})
    assert "other=kept" in page.url
    assert violations(page) == []


def test_a_roll_fills_lists_and_rows(visit, odd):
    page = opened(visit, odd + "sheet/tally/")
    press(page, "Throw")
    assert len(faces(page)) == 3
    assert working(page) == {"": str(sum(faces(page)))}
    assert field(page, "Thing").input_value() == "Bée"


def test_a_picker_keeps_its_choice_when_a_search_is_abandoned(visit, harbour):
    page = opened(visit, harbour + "formulas/lading/?port=far-light")
    port = field(page, "Port")
    name = port.input_value()
    for key in ("Escape", "Tab"):
        port.fill("zzz")
        expect(page.get_by_role("listbox")).to_have_text("Nothing matches.")
        port.press(key)
        assert port.input_value() == name
    port.fill("")
    assert "port" not in page.url


def test_a_sheet_without_a_formula_keeps_what_is_written(visit, harbour, violations):
    page = opened(visit, harbour + "sheet/log/")
    field(page, "Miles 7").fill("12")
    before = contents(page)
    assert contents(reloaded(page)) == before
    assert field(page, "Miles 7").input_value() == "12"
    assert violations(page) == []


def test_the_rule_and_its_examples_are_there_without_javascript(visit, harbour):
    page = visit(harbour + "formulas/share/", java_script_enabled=False)
    expect(page.locator(".rw-rule")).to_contain_text("Takings")
    expect(page.get_by_text("33 marks")).to_be_visible()
    expect(page.get_by_role("button", name="Copy link")).to_be_hidden()


def test_numbers_read_as_they_do_in_python(tmp_path):
    random, styles = Random(1), ("signed", "grouped", "fraction", "decimal", "percent")
    cases = [
        (
            Fraction(random.randint(-(10**n), 10**n), random.choice([1, 2, 3, 8, 7000, 2**25])),
            random.sample(styles, random.randint(0, 3)),
        )
        for n in (0, 1, 3, 25)
        for _ in range(200)
    ]
    shown = in_node(
        tmp_path,
        """
            import { showNumber } from "web/runtime/format";
            import { readNumber } from "web/runtime/numbers";
            answer(input.map(([number, show]) => showNumber(readNumber(number), show)));
        """,
        [[str(number), show] for number, show in cases],
    )
    assert shown == [show_number(number, frozenset(show)) for number, show in cases]


def test_an_example_is_tried_with_its_own_dice(visit, shipped):
    page = opened(visit, shipped + "slayer/formulas/attack/")
    page.get_by_role("link", name="Try it").nth(1).click()
    page.wait_for_url("**/*--roll=*")
    assert faces(ready(page)) == [20, 6, 5, 15, 4]
    assert (working(page)["side"], working(page)["effects"]) == ("Right", "Immobile")
