"""A blank sheet's tick lists and grids, and where its pages part."""

from tests.print.drawings import beside
from tests.print.test_blank_sheets import drawing, piece, sheet_with


def ticks_of(project, table):
    inputs = "{taken: {type: ref, to: t, many: true}}"
    return sheet_with(project, inputs, "[{input: taken, ticks: true}]", more={"t.yaml": table})


def test_a_yes_is_named_only_where_it_is_not_the_default(project):
    table = """
        columns:
          name: text
          common: {type: boolean, default: yes}
          loud: {type: boolean, default: no}
        rows: [{name: Rope}, {name: Pistol, loud: yes}]
    """
    assert "RopePistol(Loud)" in ticks_of(project, table).text


def test_a_rows_text_stands_for_its_bonus_but_not_for_its_prerequisite(project):
    table = """
        columns:
          name: text
          needs: {type: rule, gives: boolean, sees: {level: integer}, default: yes}
          bonus: {type: rule, gives: integer, sees: {level: integer}}
          text: {type: text, optional: true}
        rows:
          - {name: Hardy, needs: level >= 3, bonus: level, text: Toughens.}
          - {name: Quick, bonus: 2}
    """
    text = ticks_of(project, table).text
    assert "Hardy(Needs:Level3)Toughens." in text
    assert "Quick(Bonus:2)" in text


def test_ticks_stand_under_their_tables_headings(project):
    table = """
        group_by: kind
        columns: {name: text, kind: {type: choice, of: [Lair, Gear]}}
        rows: [{name: Boat, kind: Lair}, {name: Rope, kind: Gear}, {name: Vault, kind: Lair}]
    """
    assert "lairboatvaultgearrope" in ticks_of(project, table).text.casefold()


def test_a_short_section_goes_to_the_next_page_whole(project):
    sheet = """
        s:
          sections:
            - fields: [{write: Notes, lines: 44}]
            - fields: [{write: First}, {write: Middle, lines: 8}, {write: Last}]
    """
    pdf = sheet_with(project, "{}", "[]", more={"sheet.yaml": sheet})
    notes, first, last = (piece(pdf, label).page for label in ("Notes", "First", "Last"))
    assert first == last == notes + 1


def test_a_grids_line_to_write_on_stands_by_its_own_name(project):
    inputs = "{slots: {type: integer, across: t, default: 0}}"
    pdf = sheet_with(project, inputs, "[{track: slots, of: 7}]")
    most = min(one.x for one in pdf.pieces if "7" in one.text)
    assert most - piece(pdf, "Ash").x < 80


def test_a_grids_boxes_stand_by_their_own_name(project):
    inputs = "{slots: {type: integer, across: t, default: 0}}"
    pdf = sheet_with(project, inputs, "[{track: slots, of: 3, boxes: true}]")
    assert len(beside(drawing(pdf).boxes, piece(pdf, "Ash"), 80)) == 3
