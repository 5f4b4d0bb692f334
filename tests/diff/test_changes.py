"""What `diff` says of two versions of the rules."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from tests.diff.editing import edited, lines_of, matched
from tests.projects import HARBOUR, REPOSITORY, book_of

from rulewright.compare.changes import Change, ChangeGroup, GameChanges
from rulewright.compare.games import compare
from rulewright.compare.pairs import Matching
from rulewright.diff.removed_names import removed_names
from rulewright.diff.render import as_markdown, as_text
from rulewright.load import load

GAME = {
    "game.yaml": "title: Duel",
    "weapons.yaml": """
        about: Each fires *one* kind of [[ammo/shot]].
        columns:
          name: text
          damage: dice
          cost: {type: number, unit: gold, optional: true, unknown: true}
          fires: {type: ref, to: ammo, many: true}
          jams: {type: integer, across: ammo, default: 0}
        rows:
          - {name: Pistol, damage: 10+1d10, cost: 0, fires: [shot, ball], jams: {shot: 2}}
          - {name: Musket, damage: 2d8, cost: 1/2, fires: [ball]}
    """,
    "ammo.yaml": """
        columns: {name: text}
        rows:
          - {name: Shot}
          - {name: Ball, aliases: [Slug]}
    """,
    "luck.yaml": """
        columns: {roll: {type: range, dice: d6}, event: text}
        rows: [{roll: 1-2, event: Rain}, {roll: 3-6, event: Sun}]
    """,
    "rulings.yaml": """
        - {about: ammo/shot, ruling: It scatters.}
        - {about: weapons/pistol.cost, title: Free pistols, ruling: They cost nothing.}
    """,
}


@pytest.fixture
def edit(tmp_path):
    return lambda *texts, game=GAME: edited(tmp_path, game, *texts)


@pytest.mark.parametrize("root", [HARBOUR, REPOSITORY], ids=["harbour", "shipped"])
def test_a_book_does_not_differ_from_itself(root):
    matching = Matching(book_of(root), load(root).book)
    assert (compare(matching), list(removed_names(matching))) == ([], [])


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("10+1d10", "D10 + 10"),
        ("1/2", ".5"),
        ("[shot, ball]", "[Slug, Shot]"),
        ("{shot: 2}", "{ball: 0, shot: +2}"),
        ("*one* kind of [[ammo/shot]]", "_one_\n          kind of [[g/ammo/Shot]]"),
        ("ruling: It scatters.", 'ruling: "It\\nscatters.\\n"'),
        ("damage: dice", "damage: {type: dice}  # as rolled"),
        ("about: ammo/shot", "about: [ammo/Shot]"),
    ],
)
def test_another_spelling_is_no_change(edit, old, new):
    assert edit(old, new) == ([], [])


@given(st.data())
def test_another_order_is_no_change(tmp_path_factory, data):
    def game(order):
        columns = {"name": "text", **dict(order([("a", "integer"), ("b", "dice"), ("c", "text")]))}
        columns["kind"] = {"type": "choice", "of": order(["x", "y"])}
        rows = [{"name": f"R{n}", "a": n, "b": "d6", "c": "same", "kind": "x"} for n in range(4)]
        rulings = [{"about": "t/r1", "ruling": text} for text in ("One.", "Two.", "Three.")]
        table = {"columns": columns, "rows": order(rows)}
        return {"t.yaml": json.dumps(table), "rulings.yaml": json.dumps(order(rulings))}

    shuffled = game(lambda items: data.draw(st.permutations(items)))
    assert compare(matched(tmp_path_factory.mktemp("order"), game(list), shuffled)) == []


@given(*[st.dictionaries(st.sampled_from("ABCDE"), st.integers(0, 3))] * 2)
def test_exactly_the_rows_that_differ_are_reported(tmp_path_factory, old, new):
    def game(costs):
        rows = [{"name": name, "cost": cost} for name, cost in costs.items()]
        return {
            "t.yaml": json.dumps({"columns": {"name": "text", "cost": "integer"}, "rows": rows})
        }

    expected = {f"{n}: removed" for n in old.keys() - new.keys()}
    expected |= {f"{n}: added (cost {new[n]})" for n in new.keys() - old.keys()}
    expected |= {f"{n}: cost {old[n]} to {c}" for n, c in new.items() if old.get(n, c) != c}
    matching = matched(tmp_path_factory.mktemp("rows"), game(old), game(new))
    assert set(lines_of(matching)) == expected
    assert bool(list(removed_names(matching))) == bool(old.keys() - new.keys())


@pytest.mark.parametrize(
    ("old", "new", "line"),
    [
        (
            "10+1d10, cost: 0",
            "10+2d10, cost: 3",
            "Pistol: damage 10+1d10 to 10+2d10, cost 0 to 3 gold",
        ),
        ("cost: 0,", "cost: unknown,", "Pistol: cost 0 gold to unknown"),
        ("cost: 0,", "", "Pistol: cost 0 gold to not applicable"),
        ("[shot, ball]", "[shot]", "Pistol: fires Shot, Ball to Shot"),
        ("{shot: 2}", "{shot: 3}", "Pistol: jams (Shot) 2 to 3"),
        ("Rain", "Hail", "1–2: event “Rain” to “Hail”"),
        ("{name: Shot}", "{name: Shot, note: Lead.}", "Shot: note added: “Lead.”"),
        ("unit: gold", "unit: silver", "Column Cost: unit gold to silver"),
        ("type: integer", "type: number", "Column Jams: type integer to number"),
        ("event: text", "event: markdown", "Column Event: type text to markdown"),
        ("dice: d6", "dice: 1d4+1", "Column Roll: dice d6 to 1d4+1"),
        ("title: Duel", "title: Duels", "Game: title “Duel” to “Duels”"),
        ("cost nothing", "cost 1", "Free pistols: ruling “They cost nothing.” to “They cost 1.”"),
        ("- {about: ammo/shot, ruling: It scatters.}", "", "Shot: removed"),
    ],
)
def test_a_change_is_told_in_the_rules_terms(edit, old, new, line):
    assert edit(old, new) == ([line], [])


def test_a_renamed_row_is_one_change_although_cells_links_and_rulings_refer_to_it(edit):
    lines = edit("{name: Shot}", "{name: Pellets, aliases: [shot]}")
    assert lines == (["Pellets: renamed from “Shot”"], [])


def test_a_rename_without_an_alias_is_recognised_and_warned_of(edit):
    lines, [warning] = edit("Musket", "Rifle")
    assert lines == ["Rifle: renamed from “Musket”"]
    assert (warning.position.file, warning.code) == ("tables/g/weapons.yaml", "vanished-id")
    assert warning.hint == 'Add musket to the `aliases` of "Rifle".'


def test_the_old_name_as_an_alias_does_not_keep_the_old_id(edit):
    lines, [warning] = edit(
        "name: Musket, damage: 2d8", "name: Rifle, aliases: [Musket], damage: 9"
    )
    assert lines == ["Rifle: renamed from “Musket”, damage 2d8 to 9"]
    assert 'the id "musket" is gone' in warning.message


def test_a_dropped_alias_is_warned_of(edit):
    lines, [warning] = edit(", aliases: [Slug]", "")
    assert lines == ["Ball: no longer called “Slug”"]
    assert 'the alias "Slug" is gone' in warning.message


def test_rows_known_by_their_range_are_followed_when_it_moves(edit):
    lines, _ = edit("1-2", "1-3", "3-6", "4-6")
    assert lines == ["1–3: roll 1–2 to 1–3", "4–6: roll 3–6 to 4–6"]


def test_a_renamed_column_or_table_changes_no_cell(edit):
    lines, warnings = edit("damage", "harm", "ammo", "rounds")
    assert lines == [
        "Rounds: renamed from ammo to rounds, title “Ammo” to “Rounds”",
        "Column Harm: renamed from damage to harm",
    ]
    assert [w.message.split(" is gone")[0] for w in warnings] == [
        'the table "ammo"',
        'the column "damage"',
    ]


def test_a_field_of_a_record_is_named(edit):
    table = """
        columns: {name: text, hold: {type: record, fields: {tons: integer, crew: integer}}}
        rows: [{name: Cog, hold: {tons: 4, crew: 2}}]
    """
    assert edit("tons: 4", "tons: 5", game={"t.yaml": table}) == (["Cog: hold, tons 4 to 5"], [])


def test_the_order_of_a_list_of_figures_matters(edit):
    table = "columns: {name: text, n: {type: integer, many: true}}\nrows: [{name: A, n: [1, 2]}]"
    assert edit("[1, 2]", "[2, 1]", game={"t.yaml": table}) == (["A: N 1, 2 to 2, 1"], [])


def test_each_change_in_a_long_text_is_quoted_with_a_few_words_around_it(edit):
    text = "# Combat\n\n" + " ".join(f"w{n}" for n in range(500))
    lines, _ = edit(" w9 ", " nine ", " w400 ", " ", game=GAME | {"docs/g/combat.md": text})
    assert lines == [
        "Combat: text “… w6 w7 w8 w9 w10 w11 w12 …” to “… w6 w7 w8 nine w10 w11 w12 …”, and "
        "“… w397 w398 w399 w400 w401 w402 w403 …” to “… w397 w398 w399 w401 w402 w403 …”"
    ]


@given(st.text("a1 \n*_`[]()<>&#!|~\\\x1b", min_size=1).map(lambda text: f"a{text}a"))
def test_an_authors_text_is_neither_markup_nor_a_terminal_command(text):
    games = [GameChanges(text, [ChangeGroup(text, [Change(text, [text])])])]
    assert "\x1b" not in as_text(games, text)
    shown = " ".join(text.split()).replace("\x1b", "�")
    inline = [t.children for t in MarkdownIt().parse(as_markdown(games, "v1")) if t.children]
    assert ["".join(child.content for child in children) for children in inline] == [
        "Changes since v1",
        shown,
        shown,
        f"{shown}: {shown}",
    ]


def test_a_formula_may_read_a_row_whose_table_is_only_known_once_rolled(edit):
    game = {
        "t.yaml": "columns: {n: {type: range, dice: d1}, next: table}\nrows: [{n: 1, next: t}]",
        "formulas.yaml": "f: {result: roll(roll(t).next).id}",
    }
    assert edit("roll(t)", "roll( t )", game=game) == ([], [])
    assert edit("roll(roll(t).next).id", "roll(t).id", game=game) == (
        ["F: result “the id of a roll on the next of a roll on T” to “the id of a roll on T”"],
        [],
    )
