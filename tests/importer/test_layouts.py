"""The ways in which books lay a table out give the table that a plain one does."""

import tempfile
from itertools import accumulate, pairwise
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tests.importer.conftest import Importer, pipes

HATS = [["1", "Cap"], ["2", "Helm"], ["3", "Hood"], ["4", "Veil"]]
LAID_OUT = {
    "halves": pipes("d4|Hat|d4|Hat", "1|Cap|3|Hood", "2|Helm|4|Veil"),
    "halves read across": pipes("d4|Hat||d4|Hat", "1|Cap||2|Helm", "3|Hood||4|Veil"),
    "halves under one header": pipes("d4|Hat||", "1|Cap|3|Hood", "2|Helm|4|Veil"),
    "halves with no header": pipes("|||", "1|Cap|3|Hood", "2|Helm|4|Veil"),
    "uneven halves": pipes("d4|Hat|d4|Hat", "1|Cap|4|Veil", "2|Helm||", "3|Hood|-|-"),
    "continued": pipes("d4|Hat", "1|Cap", "2|Helm") + pipes("d4|Hat", "3|Hood", "4|Veil"),
    "continued under a heading": pipes("Roll|Hat", "1|Cap", "2|Helm")
    + "# More\n"
    + pipes("Roll|Hat", "3|Hood", "4|Veil"),
    "sideways": pipes("d4|1|2|3|4", "Hat|Cap|Helm|Hood|Veil"),
    "sideways with no labels": pipes("|||", "1|2|3|4", "Cap|Helm|Hood|Veil"),
    "bold header": pipes("|", "**d4**|**Hat**", "1|Cap", "2|Helm", "3|Hood", "4|Veil"),
    "title row": pipes("Hats|", "**d4**|**Hat**", "1|Cap", "2|Helm", "3|Hood", "4|Veil"),
    "first row as header": "Roll a d4.\n" + pipes("1|Cap", "2|Helm", "3|Hood", "4|Veil"),
    "repeated header": pipes("d4|Hat", "1|Cap", "2|Helm", "d4|Hat", "3|Hood", "4|Veil"),
    "in a vault": pipes("`dice: d4`|Hat", "1.|Cap", "2.|[[x/y\\|Helm]]", "3.|Hood", "4.|Veil")[:-1]
    + "^hats\n",
}


def rolled(importer, table):
    return str(table.dice), importer.shown(table)


@pytest.mark.parametrize("way", LAID_OUT)
def test_a_layout_makes_no_difference(importer, way):
    assert rolled(importer, importer.table(LAID_OUT[way], name="t.md")) == ("d4", HATS)


@settings(max_examples=30)
@given(
    st.sets(st.integers(1, 19), min_size=3, max_size=11),
    st.sampled_from(["halves", "continued", "sideways"]),
    st.sampled_from(["d20", "Roll"]),
    st.integers(2, 3),
)
def test_any_rolls_come_through_any_layout(cuts, way, heading, parts):
    ends = [0, *sorted(cuts), 20]
    spans = [(low + 1, high) for low, high in pairwise(ends)]
    rows = [f"{low}-{high}|Find {chr(65 + n)}" for n, (low, high) in enumerate(spans)]
    sizes = [len(rows[n::parts]) for n in range(parts)]
    runs = [rows[end - size : end] for size, end in zip(sizes, accumulate(sizes), strict=True)]
    head = f"{heading}|Find"
    beside = ("|".join([*run, "|"][n] for run in runs) for n in range(sizes[0]))
    page = {
        "halves": pipes("|".join([head] * parts), *beside),
        "continued": "".join(pipes(head, *run) for run in runs),
        "sideways": pipes(*map("|".join, zip(*(r.split("|") for r in [head, *rows]), strict=True))),
    }[way]
    with tempfile.TemporaryDirectory() as folder:
        table = Importer(Path(folder)).table(page, name="t.md")
    assert (str(table.dice), list(table.rolls[0].spans.values())) == ("d20", spans)
    assert [row.cells["find"] for row in table.rows.values()] == [r.split("|")[1] for r in rows]


def test_a_fault_in_the_second_half_is_reported_where_it_stands(importer):
    said = importer.refusal("t.md", pipes("d4|Hat|d4|Hat", "1|Cap|3|Hood", "2|Helm|5|Veil"))
    assert "t.md:5:9: error[unreachable-row]" in said
    assert "(row 5, column C)" in said


def test_a_lookup_in_halves_gains_no_dice(importer):
    table = importer.table(pipes("Level|XP|Level|XP", "1|0|3|90", "2|30|4|270"), name="t.md")
    assert rolled(importer, table) == ("None", [["1", "0"], ["2", "30"], ["3", "90"], ["4", "270"]])


def test_a_layout_is_a_guess_that_can_be_overruled(importer):
    page = "# Pay\n" + pipes("Job|Wage|Job|Wage", "Cook|1|Smith|3", "Groom|2|Scribe|4")
    assert len(importer.table(page, name="t.md").rows) == 4
    assert "guess: 2 blocks side by side are one table; if not, give --as-is pay" in importer.output
    assert len(importer.table(page, "--as-is", "pay", "--replace", name="t.md").rows) == 2


def test_rolls_that_go_on_elsewhere_are_not_a_smaller_die(importer):
    page = pipes("Roll|Boon", "1-2|Luck", "3-4|Wit") + pipes("Roll|Bane", "5-6|Pox", "7-8|Debt")
    assert [table.dice for table in importer.tables("t.md", page).values()] == [None, None]


SEVERAL = {
    "by a key": "Depth,d6,Find\nTop,1-3,Dust\n,4-6,Coin\nLow,1-2,Mud\n,3-6,Gem\n",
    "by sections": "d6,Find\nTop,\n1-3,Dust\n4-6,Coin\nLow,\n1-2,Mud\n3-6,Gem\n",
    "stacked": "d6,Top\n1-3,Dust\n4-6,Coin\nd6,Low\n1-2,Mud\n3-6,Gem\n",
    "side by side": "d6,Top,d6,Low\n1-3,Dust,1-2,Mud\n4-6,Coin,3-6,Gem\n",
}


@pytest.mark.parametrize("way", SEVERAL)
def test_each_whole_roll_is_a_table(importer, way):
    tables = importer.tables("t.csv", SEVERAL[way])
    assert {name: rolled(importer, table) for name, table in tables.items()} == {
        "t_top": ("d6", [["1–3", "Dust"], ["4–6", "Coin"]]),
        "t_low": ("d6", [["1–2", "Mud"], ["3–6", "Gem"]]),
    }


@pytest.mark.parametrize(
    "source",
    [
        "d6,Find\n1-3,Tools\n1-4,Saw\n5-6,Awl\n4-5,Food\n1-2,Bread\n3-6,Cheese\n6,Dust\n",
        "d6,Kind,d6,Find\n1-3,Tools,1-4,Saw\n,,5-6,Awl\n4-5,Food,1-2,Bread\n,,3-6,Cheese\n6,Dust\n",
    ],
)
def test_a_row_leads_to_its_sub_table(importer, source):
    tables = importer.tables("t.csv", source)
    leads = [row.cells["next"] for row in tables["t"].rows.values()]
    assert (str(tables["t"].dice), leads) == ("d6", ["g/t_tools", "g/t_food", None])
    assert rolled(importer, tables["t_food"]) == ("d6", [["1–2", "Bread"], ["3–6", "Cheese"]])


def test_a_sub_table_may_have_its_own(importer):
    source = "d2,Find\n1,Tools\n1,Saws\n1,Fret\n2,Rip\n2,Awl\n2,Food\n"
    tables = importer.tables("t.csv", source)
    assert {name: importer.shown(table) for name, table in tables.items()} == {
        "t": [["1", "Tools", "t: Tools"], ["2", "Food", "—"]],
        "t_tools": [["1", "Saws", "t: Saws"], ["2", "Awl", "—"]],
        "t_saws": [["1", "Fret"], ["2", "Rip"]],
    }


def test_two_whole_rolls_with_nothing_between_them_are_not_guessed_at(importer):
    assert "error[overlap]" in importer.refusal("t.csv", "d2,R\n1,a\n2,b\n1,c\n2,d\n")


def test_a_grid_of_two_dice_is_a_d66_table(importer):
    table = importer.table(pipes("d66|1-2|3-6", "1|a|b", "2-6|c|d"), name="t.md")
    assert importer.shown(table)[:4] == [
        ["11–12", "a"], ["13–16", "b"], ["21–22", "c"], ["31–32", "c"]
    ]  # fmt: skip
    assert str(table.dice) == "d66"


@pytest.mark.parametrize(
    "page",
    [
        "|Rank|Slots||\n|^|1st|2nd|\n|-|-|-|\n|1|2|-|\n|2|^|1|\n",
        "<table><tr><th rowspan=2>Rank<th colspan=2>Slots<tr><th>1st<th>2nd"
        "<tr><td>1<td rowspan=2>2<td>-<tr><td>2<td>1</table>",
        pipes("Rank|Slots|", "|1st|2nd", "1|2|-", "2|2|1"),
    ],
)
def test_two_header_rows_are_joined(importer, page):
    table = importer.table(page, name="t.md")
    assert [column.title for column in table.columns.values()] == ["Rank", "Slots 1st", "Slots 2nd"]
    assert importer.shown(table) == [["1", "2", "—"], ["2", "2", "1"]]


@pytest.mark.parametrize(
    "page",
    [
        pipes("Task|Target", "Climb|10\\*", "Swim|15", "\\* Add five in the *rain*.|"),
        pipes("Task|Target", "Climb|10†", "Swim|15") + "† Add five in the *rain*.\n",
        pipes("Task|Target", "Climb|10[^a]", "Swim|15") + "Words.\n\n[^a]: Add five in the *rain*.",
        "<table><tr><th>Task<th>Target<tr><td>Climb<td>10<sup>1</sup><tr><td>Swim<td>15"
        "<tfoot><tr><td colspan=2>1 Add five in the <i>rain</i>.</table>",
    ],
)
def test_a_footnote_becomes_its_rows_note(importer, page):
    rows = importer.table(page, name="t.md").rows.values()
    assert [(row.cells["target"], row.note and row.note.source) for row in rows] == [
        (10, "Target: Add five in the *rain*."),
        (15, None),
    ]


def test_a_footnote_belongs_to_the_rows_above_it_or_else_to_the_table(importer):
    foot = "<tr><td colspan=2>{}"
    rows = ["<tr><td>A*<td>1", foot.format("* Wet."), "<tr><td>B*<td>2", foot.format("* Dry.")]
    page = f"<table><tr><th>Task<th>Target{''.join(rows)}{foot.format('† Cold.')}</table>"
    table = importer.table(page, name="t.html")
    assert [row.note.source for row in table.rows.values()] == ["Wet.", "Dry."]
    assert table.about.source == "† Cold."


@pytest.mark.parametrize(
    "page",
    [
        "<table><tr><td><td>Newt<tr><th>Vigour:<td>2d8<tr><th>Diet:<td>flies<tr><th>Guard:<td>12",
        "# Newt\n" + pipes("**Vigour**|2d8", "**Diet**|flies", "**Guard**|12"),
        "# Newt\n" + pipes("|", "Vigour|2d8", "Diet|flies", "Guard|12"),
        "# Newt\n" + pipes("|", "Vigour:|2d8", "Diet:|flies", "Guard:|12"),
    ],
)
def test_a_stat_block_is_one_entry(importer, page):
    table = importer.table(page, name="t.md")
    assert (table.layout, list(table.columns)) == ("entries", ["name", "vigour", "diet", "guard"])
    assert importer.shown(table) == [["Newt", "2d8", "flies", "12"]]


def test_a_first_row_with_words_above_figures_is_still_a_row(importer):
    page = pipes("|Cost", "Net|special", "Axe|1", "Bow|2")
    assert len(importer.table(page, name="t.md").rows) == 3


def test_a_list_of_prices_is_no_stat_block(importer):
    page = pipes("|", "**Rope**|5", "**Tent**|20", "**Lamp**|10", "**Map**|varies")
    assert len(importer.table(page, name="t.md").rows) == 4


def test_a_wrapped_line_in_a_grid_joins_its_row(importer):
    table = importer.table("d6\tFind\n1-3\tA tin\n\twhistle\n4-6*\tA boot\n")
    assert importer.shown(table) == [["1–3", "A tin whistle"], ["4–6", "A boot"]]
    assert table.rows["4-6"].note.source == "d6 has the footnote mark \\*."


def test_text_from_a_pdf_has_its_wrapped_lines_joined(importer):
    text = (
        "Odd Finds\nd4 Find\n1 A whistle that only\n2 geese can hear, or\n10 ducks.\n2 A left boot"
        "\n3-4 A well-\nworn map.\n\nOdd Smells\nd2 Smell\n1 Tar\n2 Figs, dried\n"
    )
    tables = importer.tables("t.txt", text)
    assert {table.title: rolled(importer, table) for table in tables.values()} == {
        "Odd Finds": (
            "d4",
            [
                ["1", "A whistle that only 2 geese can hear, or 10 ducks."],
                ["2", "A left boot"],
                ["3–4", "A well-worn map."],
            ],
        ),
        "Odd Smells": ("d2", [["1", "Tar"], ["2", "Figs, dried"]]),
    }


@pytest.mark.parametrize(
    "footnote",
    [r"_\* If thrown._", r"**\*** *If thrown.*", r"\* *If thrown.*", r"\*: *If thrown.*"],
)
def test_a_footnote_may_be_emphasised(importer, footnote):
    text = pipes("Wind|Penalty", r"Gale\*|4", "Calm|0") + footnote
    assert importer.table(text, name="t.md").rows["gale"].note.source == "*If thrown.*"


def test_cells_that_each_hold_a_label_and_a_value_are_a_stat_block(importer):
    cells = ("**Rank:** 2|**Range**: *Touch*", "**Time:** 1:30|")
    table = importer.table("# Blink\n" + pipes(" | ", *cells), name="t.md")
    assert list(table.columns) == ["name", "rank", "range", "time"]
    assert '{name: Blink, rank: 2, range: "*Touch*", time: "1:30"}' in importer.text("blink.yaml")
