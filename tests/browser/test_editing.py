"""Whole edits with `serve --edit`, from the press to the file's bytes."""

import pytest
from playwright.sync_api import expect
from tests.browser.test_serve import serving
from tests.projects import write_files

GUNS = """\
# From the second printing.
columns:
  name: text
  damage: dice
  kind: {type: choice, of: [Light, Heavy]}
  average: {type: number, formula: mean(damage)}
rows:
  - {name: Chain gun, damage: 10+1D10, kind: Heavy}  # checked
  - {name: Lance,     damage: 2d6,     kind: Light}
"""
LOOT = """\
columns:
  roll: {type: range, dice: d6}
  find: text
rows:
  - {roll: 1–2, find: Gold}
  - {roll: 3–6, find: Dust}
"""
BEASTS = """\
layout: entries
columns:
  name: text
  flies: boolean
  arms: {type: ref, to: guns, many: true}
  lore: markdown
rows:
  - name: Ogre
    flies: no
    arms: [Chain gun]
    lore: |
      Big.
"""
TRAPS = """\
columns: {name: text, harm: dice, kind: {type: choice, of: [Open, Hidden]}}
rows:
  - {name: Pit, harm: 2d6, kind: Open}
"""
SPRING = """\
spring:
  inputs: {trap: {type: ref, to: traps}}
  steps: {harm: roll(trap.harm), kind: trap.kind}
  examples:
    - {given: {trap: Pit}, rolls: [5, 2], result: {harm: 7, kind: Open}}  # page 3
"""
HUNT = "# Hunt\n\nTake a [[guns/chain-gun]] north.\n"
SAGA = "# Saga\n" + "".join(f"\n## Part {n}\n" + "\nOn it goes.\n" * 5 for n in range(40))
TEXTS = {"guns.yaml": GUNS, "loot.yaml": LOOT, "beasts.yaml": BEASTS, "docs/g/hunt.md": HUNT}
TEXTS |= {"docs/g/saga.md": SAGA, "tables/h/game.yaml": "title: House\nextends: g\n"}
TEXTS |= {"traps.yaml": TRAPS, "formulas.yaml": SPRING}


def as_on_windows(text):
    return b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode()


class Editing:
    def __init__(self, root, port, page):
        self.root, self.port, self.page = root, port, page
        self.panel = page.locator(".rw-edit-panel")

    def open(self, address):
        self.page.goto(f"http://127.0.0.1:{self.port}/{address}/")
        self.page.get_by_role("button", name="New table", include_hidden=True).wait_for(
            state="attached"
        )

    def press(self, *names):
        for name in names:
            self.page.get_by_role("button", name=name, exact=True).first.click()

    def cell(self, row, column):
        return self.page.locator(f'tr[id="{row}"] > *').nth(column)

    def saved_by(self, name):
        """It gives the report, once the rebuilt page is shown."""
        with self.page.expect_event("load"):
            self.press(name)
        return self.page.locator(".rw-edit-status")

    def path(self, name):
        return self.root / (name if "/" in name else f"tables/g/{name}")

    def holds(self, name, text):
        assert self.path(name).read_bytes() == as_on_windows(text)


def shows(locator, text):
    expect(locator).to_contain_text(text, timeout=30_000)


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    files = {name: as_on_windows(text) for name, text in TEXTS.items()}
    root = write_files(tmp_path_factory.mktemp("edited"), files)
    with serving(root, "--edit") as port:
        yield root, port


@pytest.fixture
def editing(served, chromium):
    """Each test leaves the files as it found them."""
    faults = []
    with chromium.new_context() as context:
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error.stack))
        yield (editing := Editing(*served, page))
    assert faults == []
    for name, text in TEXTS.items():
        editing.holds(name, text)


def test_a_cell_goes_through_a_mistake_to_its_file_and_back(editing, violations):
    editing.open("g/guns")
    editing.cell("chain-gun", 1).click()
    field = editing.panel.get_by_label("Damage")
    field.fill("10+2d")
    editing.press("Save")
    shows(editing.panel, "Dice are written as")
    assert (field.input_value(), violations(editing.page)) == ("10+2d", [])
    editing.holds("guns.yaml", GUNS)
    field.fill("10+2d10")
    shows(editing.saved_by("Save"), "average 15.5 to 21")
    shows(editing.cell("chain-gun", 3), "21")
    editing.holds("guns.yaml", GUNS.replace("10+1D10", "10+2d10"))
    shows(editing.saved_by("Undo"), "average 21 to 15.5")


def test_an_example_is_brought_up_to_date_with_one_press(editing, violations):
    editing.open("g/traps")
    editing.cell("pit", 1).click()
    editing.panel.get_by_label("Harm").fill("d8")
    editing.press("Save")
    shows(editing.panel, "Rolls (5, 2) to (5); Harm 7 to 5")
    assert violations(editing.page) == []
    editing.holds("traps.yaml", TRAPS)
    shows(editing.saved_by("Save, and update the example"), "Spring: example “trap Pit”")
    editing.holds("traps.yaml", TRAPS.replace("2d6", "d8"))
    editing.holds("formulas.yaml", SPRING.replace("5, 2", "5").replace("harm: 7", "harm: 5"))
    editing.saved_by("Undo")
    editing.press("Title and columns")
    editing.panel.get_by_label("Choices").fill("Plain\nHidden")
    editing.press("Save")
    editing.saved_by("Save, and update the example")
    editing.holds("formulas.yaml", SPRING.replace("Open", "Plain"))
    editing.saved_by("Undo")


def test_two_ranges_are_saved_together_and_outlast_a_reload(editing):
    editing.open("g/loot")
    editing.cell("1-2", 0).click()
    editing.panel.get_by_label("To").fill("3")
    shows(editing.panel, "both hold 3")
    editing.page.reload()
    editing.cell("3-6", 0).click()
    editing.panel.get_by_label("From").fill("4")
    editing.saved_by("Save")
    editing.holds("loot.yaml", LOOT.replace("1–2", "1–3").replace("3–6", "4–6"))
    editing.saved_by("Undo")


def test_rows_are_pasted_copied_moved_and_deleted(editing):
    editing.open("g/guns")
    editing.press("Paste rows")
    editing.panel.locator("textarea").fill("Bow\td6\tlight\nMaul\td12\tHuge\n")
    editing.press("Add these rows")
    editing.page.locator("[data-mistake]").click()
    editing.panel.get_by_label("Kind").select_option("Heavy")
    editing.press("Move")
    editing.panel.get_by_label("Place").select_option(label="At the top")
    editing.cell("chain-gun", 0).dispatch_event("click")
    shows(editing.panel, "Guns › Chain gun")
    editing.press("Copy", "Save later")
    editing.cell("lance", 0).click()
    editing.press("Delete")
    editing.saved_by("Save 4 changes")
    editing.holds(
        "guns.yaml",
        GUNS.partition("  - ")[0]
        + "  - {name: Maul, damage: d12, kind: Heavy}\n"
        + "  - {name: Chain gun, damage: 10+1D10, kind: Heavy}  # checked\n"
        + "  - {name: Chain gun (copy), damage: 10+1D10, kind: Heavy}\n"
        + "  - {name: Bow, damage: d6, kind: Light}\n",
    )
    editing.saved_by("Undo")


def test_an_entry_is_edited_on_a_phone(editing):
    editing.page.set_viewport_size({"width": 360, "height": 740})
    editing.open("g/beasts")
    editing.page.locator(".rw-index .rw-name").click()
    editing.page.locator(".rw-entry:visible").get_by_text("Big.").click()
    editing.panel.get_by_label("Flies").check()
    editing.panel.get_by_label("Add to Arms").press_sequentially("lan")
    editing.panel.get_by_role("option", name="Lance").click()
    editing.panel.get_by_label("Lore").fill("Big.\n\nAnd *slow*.")
    editing.saved_by("Save")
    edited = BEASTS.replace(": no", ": yes").replace("gun]", "gun, Lance]")
    editing.holds("beasts.yaml", edited + "\n      And *slow*.\n")
    editing.saved_by("Undo")


def test_a_change_made_elsewhere_takes_neither_the_focus_nor_the_edit(editing):
    editing.open("g/guns")
    editing.cell("lance", 1).click()
    editing.panel.get_by_label("Damage").fill("3")
    with editing.page.expect_response(lambda r: "changes?" in r.url and not r.url.endswith("=")):
        theirs = GUNS.replace("2d6", "4d4").replace("checked", "fine")
        editing.path("guns.yaml").write_bytes(as_on_windows(theirs))
    editing.page.keyboard.type("d8", delay=250)
    shows(editing.panel, "Take theirs: 4d4")
    editing.press("Keep mine")
    editing.saved_by("Save")
    editing.holds("guns.yaml", theirs.replace("4d4", "3d8"))
    with editing.page.expect_event("load"):
        editing.path("guns.yaml").write_bytes(as_on_windows(GUNS))


def test_a_chapter_is_edited_beside_its_preview(editing):
    editing.open("g/hunt")
    editing.press("Edit the text")
    text = editing.panel.get_by_label("Text")
    text.fill(HUNT.replace("chain-gun", "lanse"))
    shows(editing.panel, "Did you mean")
    text.fill(HUNT.replace("chain-gun", "lance"))
    shows(editing.panel.get_by_label("Preview"), "Take a Lance north.")
    editing.press("Cancel", "Undo")
    editing.saved_by("Save 1 change")
    editing.holds("docs/g/hunt.md", HUNT.replace("chain-gun", "lance"))
    editing.saved_by("Undo")


def test_a_roll_table_is_started_filled_and_widened(editing):
    editing.open("g")
    editing.press("New table")
    editing.panel.get_by_label("Title").fill("Bad luck")
    editing.panel.get_by_label("Dice to roll").fill("d4")
    editing.saved_by("Create")
    assert editing.page.url.endswith("/g/bad_luck/")
    editing.press("Paste rows")
    editing.panel.locator("textarea").fill("1-3\tRain\n4\tHail")
    editing.press("Add these rows")
    editing.saved_by("Save 3 changes")
    editing.press("Title and columns", "Add a column")
    editing.panel.get_by_label("New column 1").get_by_label("Heading").fill("Omen")
    editing.saved_by("Save")
    assert editing.path("bad_luck.yaml").read_bytes() == (
        b"title: Bad luck\ncolumns:\n  roll: {type: range, dice: d4}\n"
        b"  name: {type: text, optional: true}\n  omen: {type: text, optional: true}\n"
        b"rows:\n  - {roll: 1-3, name: Rain}\n  - {roll: 4, name: Hail}\n"
    )
    for _ in range(3):
        editing.saved_by("Undo")
    assert not editing.path("bad_luck.yaml").exists()
    assert editing.page.url.endswith("/g/")


def test_a_new_row_is_faulted_only_on_saving_and_brings_larger_dice(editing):
    editing.open("g/loot")
    editing.press("Add a row")
    editing.panel.get_by_label("From").fill("7")
    expect(editing.page.locator("[data-new-row] > *").first).to_have_attribute("data-unsaved", "7+")
    editing.panel.get_by_label("To", exact=True).fill("8")
    shows(editing.panel, "d6 cannot roll 7")
    expect(editing.panel).not_to_contain_text("has no")
    editing.press("Save")
    shows(editing.panel, "This row has no find")
    editing.panel.get_by_label("Find").fill("Gems")
    editing.press("Title and columns")
    editing.panel.get_by_label("Dice").fill("d8")
    editing.saved_by("Save")
    editing.holds("loot.yaml", LOOT.replace("d6", "d8") + "  - {roll: 7–8, find: Gems}\n")
    editing.saved_by("Undo")


def test_a_long_chapter_opens_at_the_section_that_is_in_view(editing):
    editing.open("g/saga")
    editing.page.locator("#part-30").evaluate("heading => heading.scrollIntoView()")
    editing.press("Edit the text")
    text = editing.panel.get_by_label("Text")
    offset, share = text.evaluate("f => [f.selectionStart, f.scrollTop / f.scrollHeight]")
    assert SAGA[offset:].startswith("## Part 30")
    assert 0.6 < share < 0.8
    expect(editing.panel.get_by_role("heading", name="Part 30")).to_be_in_viewport(timeout=30_000)


def test_the_page_follows_a_supplement_to_its_own_table_and_back(editing):
    editing.open("g/loot")
    menu = editing.page.get_by_label("Game that is changed")
    menu.select_option(label="House")
    editing.cell("1-2", 1).click()
    editing.panel.get_by_label("Find").fill("Tin")
    shows(editing.saved_by("Save"), "Saved: tables/h/loot.yaml")
    assert editing.page.url.endswith("/h/loot/")
    shows(editing.cell("1-2", 1), "Tin")
    editing.saved_by("Undo")
    assert editing.page.url.endswith("/g/loot/")
    expect(menu).to_have_value("h/loot")
