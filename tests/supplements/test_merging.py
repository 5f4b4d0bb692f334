"""A supplement is its bases with its own edits, and the bases stay as they are."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tests.supplements.games import BASE, book, column, problems


def deep(**changes):
    return book({f"deep/{name}": text for name, text in changes.items()}).games["deep"]


def test_rows_are_added_changed_and_removed_and_computed_cells_follow():
    games = book(
        {
            "deep/weapons": """
                columns: {wet: {type: boolean, default: false}}
                rows: [{name: Silver knife, like: knife, damage: d8, wet: true}]
                change: {sling: {damage: d10, range: }}
                remove: Club
            """
        }
    ).games
    weapons = games["deep"].tables["weapons"]
    assert column(weapons, "average") == {
        "knife": "5/2",
        "miners-pick": "5",
        "sling": "11/2",
        "silver-knife": "9/2",
    }
    assert weapons.rows["sling"].cells["range"] is None
    assert weapons.rows["silver-knife"].cells["reach"] == "Close"
    assert [row.cells["wet"] for row in weapons.rows.values()] == [False, False, False, True]
    assert games["deep"].tables["beasts"].columns["fears"].to == "deep/weapons"
    assert games["core"] == book({}).games["core"]


def test_it_keeps_the_order_and_groups_of_its_base_and_carries_its_credit():
    game = deep(
        game="title: Deep\nextends: core\ncredit: Deep, by a fan.", air="columns: {a: text}"
    )
    assert list(game.tables) == ["weapons", "loot", "levels", "beasts", "air"]
    assert game.groups["weapons"] == "Gear"
    assert game.credit == "Deep, by a fan. Builds on: Core, by its author."
    assert deep(game="title: D\nextends: core\ncredit: A fan").credit.startswith("A fan. Builds")


def test_a_row_whose_range_changes_gains_no_alias():
    table = "columns: {roll: {type: range, dice: d2}, name: text}\nrows: [{roll: 1-2, name: Fog}]"
    change = "change: {fog: {roll: 1}}\nrows: [{roll: 2, name: Rain}]"
    rows = book({"core/sky": table, "deep/sky": change}).tables["deep/sky"].rows
    assert [(row.id, row.aliases) for row in rows.values()] == [("1-2", ()), ("2", ())]


def test_a_renamed_row_keeps_its_id_and_what_refers_to_it():
    game = deep(weapons='change: {"Miner\'s pick": {name: Mattock}}')
    assert game.tables["weapons"].rows["miners-pick"].name == "Mattock"
    assert game.tables["beasts"].rows["hound"].cells["fears"] == "miners-pick"


def test_a_row_that_is_removed_and_added_is_replaced_in_its_place():
    game = deep(weapons="remove: [sling]\nrows: [{name: Sling, reach: Close, damage: d2}]")
    rows = game.tables["weapons"].rows
    assert (list(rows)[2], rows["sling"].cells["range"]) == ("sling", None)


def test_only_the_named_part_of_a_record_changes():
    bite = deep(beasts="change: {hound: {bite: {venom: true}}}").tables["beasts"].rows["hound"]
    assert (str(bite.cells["bite"]["damage"]), bite.cells["bite"]["venom"]) == ("d6", True)


def test_a_further_row_takes_its_place_among_ranges_and_thresholds():
    game = deep(
        levels="rows: [{name: Sun, xp: 900}, {name: Flame, xp: 50}, {name: Ember, xp: 20}]",
        loot="change: {1-3: {roll: 1-2}}\nrows: [{roll: 3, find: Eel}]",
    )
    assert list(game.tables["levels"].rows) == ["spark", "ember", "flame", "blaze", "sun"]
    assert list(column(game.tables["loot"], "find").values()) == ["Wax", "Eel", "Purse", "Silver"]


def test_a_grid_follows_the_rows_that_it_is_across():
    changes = {
        "core/pay": """
            columns: {name: text, coins: {type: integer, across: levels}}
            rows: [{name: Guide, coins: {Spark: 1, Blaze: 2}}]
        """,
        "deep/levels": "remove: [blaze]\nrows: [{name: Sun, xp: 50}]",
    }
    assert problems(changes) == [("missing-cell", "deep/levels:2", "core/pay:2")]
    changes["deep/pay"] = "change: {guide: {coins: {spark: 3, sun: 9}}}"
    assert book(changes).tables["deep/pay"].rows["guide"].cells["coins"] == {"spark": 3, "sun": 9}


def test_a_table_is_replaced_whole():
    loot = deep(loot="replace: true\ncolumns: {find: text}\nrows: [Eel, Pearl]").tables["loot"]
    assert (list(loot.columns), list(loot.rows)) == (["find"], ["eel", "pearl"])


def test_bare_rows_are_added_to_a_table_of_one_column():
    changes = {"core/names": "columns: {name: text}\nrows: [Ada]", "deep/names": "rows: [Bo]"}
    assert list(book(changes).tables["deep/names"].rows) == ["ada", "bo"]


def test_a_typed_column_can_become_computed():
    game = deep(weapons="columns: {range: {type: integer, formula: 5}}")
    assert set(column(game.tables["weapons"], "range").values()) == {"5"}


def test_a_type_and_dice_of_the_supplement_reach_the_tables_of_the_base():
    game = deep(
        game="""
            title: Deep
            extends: core
            types: {reach: {type: choice, of: [Close, Far, Thrown]}}
            dice: {2d4: 2d4kh1}
        """,
        weapons="change: {club: {reach: Thrown}}",
    )
    assert game.tables["weapons"].rows["club"].cells["reach"] == "Thrown"
    assert column(game.tables["weapons"], "average")["miners-pick"] == "25/8"


def test_a_step_is_replaced_and_further_steps_go_before_it():
    strike = deep(
        formulas="""
            strike:
              change: {hit: 'roll(dice("d6")) >= need'}
              inputs: {murk: {type: integer, default: 1}}
              steps: {base: 3, need: base + murk, heavy: damage > 3}
        """
    ).formulas["strike"]
    assert [step.name for step in strike.steps] == ["base", "need", "hit", "damage", "heavy"]
    assert strike.steps[2].title == "It hits"
    # The first example no longer holds.
    assert [example.rolls for example in strike.examples] == [(6, 4)]


def test_a_replaced_formula_serves_every_caller():
    changes = {
        "core/sums": """
            columns: {n: integer, more: {type: integer, formula: double(n)}}
            rows: [n: 2]
        """,
        "deep/formulas": "double: {inputs: {n: integer}, result: n * 3}",
    }
    tables = book(changes).tables
    assert [column(tables[f"{game}/sums"], "more")["2"] for game in ("core", "deep")] == ["4", "6"]


def test_a_sheet_gains_sections_or_is_replaced():
    sheets = deep(
        formulas="hero: {change: {}, inputs: {air: {type: integer, default: 6}}}",
        sheet="""
            hero: {title: Diver, sections: [{fields: [air]}]}
            notes: {replace: true, sections: [{fields: [{write: Boat}]}]}
        """,
    ).sheets
    assert [entry.name for entry in sheets["hero"].entries()] == ["name", "carried", "count", "air"]
    assert (sheets["hero"].title, sheets["hero"].formula) == ("Diver", "deep/hero")
    assert [entry.title for entry in sheets["notes"].entries()] == ["Boat"]


def test_a_ruling_of_the_base_accepts_the_same_gap_and_need_not_find_it():
    gappy = {
        "core/loot": BASE["core/loot"].replace("4-5", "5"),
        "core/rulings": "- {about: loot, ruling: Nothing on a 4., accept: gap}",
    }
    closing = {"deep/loot": "rows: [{roll: 4, find: Eel}]", "frost/loot": "title: Ice"}
    assert book(gappy | closing).games["deep"].rulings == ()


def test_links_lead_to_the_supplement_or_else_to_the_base():
    about = "about: '[[weapons/sling]] [[core/weapons/sling]] [[weapons/club]] [[combat]]'"
    changes = {"docs/core/combat.md": "# Combat", "deep/weapons": f"{about}\nremove: [club]"}
    links = book(changes).tables["deep/weapons"].about.links
    assert [link.target.game for link in links] == ["deep", "core", "core", "core"]


def test_like_works_in_any_game_and_across_tables_and_games():
    changes = {
        "other/game": "title: Other",
        "other/tools": """
            columns: {name: text, damage: dice, price: {type: integer, default: 1}}
            rows:
              - {name: Best saw, like: Good saw, price: 9}
              - {name: Good saw, like: Saw, price: 5}
              - {name: Saw, damage: d3, aliases: [Blade], note: Rusty.}
              - like: core/weapons/sling
        """,
    }
    tools = book(changes).tables["other/tools"]
    assert column(tools, "damage") == {
        "best-saw": "d3",
        "good-saw": "d3",
        "saw": "d3",
        "sling": "d6",
    }
    assert (tools.rows["best-saw"].aliases, tools.rows["best-saw"].note) == ((), None)


def test_a_row_is_like_one_that_is_changed_or_removed_here():
    weapons = """
        change: {knife: {damage: d12}}
        remove: [club]
        rows: [{name: A, like: knife}, {name: B, like: core/weapons/knife}, {name: C, like: club}]
    """
    damage = column(deep(weapons=weapons).tables["weapons"], "damage")
    assert [damage[row] for row in "abc"] == ["d12", "d4", "d6"]


def test_columns_named_like_our_keys_win():
    changes = {
        "core/moods": """
            columns: {name: text, like: text, replace: text}
            rows: [{name: A, like: B, replace: C}]
        """,
        "deep/moods": "rows: [{name: D, like: E, replace: F}]\nchange: {a: {like: G}}",
    }
    assert column(book(changes).tables["deep/moods"], "like") == {"a": "G", "d": "E"}


BOTH = {"both/game": "title: Both\nextends: [deep, frost]"}


def test_two_supplements_combine_cell_by_cell_and_each_row_knows_its_source():
    changes = BOTH | {
        "deep/weapons": """
            change: {sling: {damage: d8}, club: {range: 1}}
            rows: [{name: Net, like: knife}]
        """,
        "frost/weapons": """
            change: {sling: {range: 5}, club: {range: 1}}
            rows: [{name: Axe, like: club}]
        """,
    }
    both = book(changes).games["both"]
    sling = both.tables["weapons"].rows["sling"].cells
    assert (str(sling["damage"]), sling["range"], both.bases) == (
        "d8",
        5,
        ("core", "deep", "frost"),
    )
    origin = both.inheritance.tables["weapons"]
    sources = [origin.source(row) for row in ("knife", "sling", "net", "axe")]
    assert sources == ["core", "both", "deep", "frost"]


@pytest.mark.parametrize(
    ("file", "one", "other", "settled"),
    [
        (
            "weapons",
            "change: {sling: {damage: d8}}",
            "change: {Sling: {damage: d2}}",
            "change: {sling: {damage: d3}}",
        ),
        ("weapons", "remove: [club]", "change: {club: {damage: d2}}", "remove: [club]"),
        ("weapons", "change: {club: {damage: d2}}", "remove: [club]", "change: {club: {range: 1}}"),
        (
            "weapons",
            "rows: [{name: Net, like: club}]",
            "rows: [{name: Net, like: knife}]",
            "change: {net: {damage: d2}}",
        ),
        ("loot", "title: A", "title: B", "title: C"),
        (
            "loot",
            "title: A",
            "replace: true\ncolumns: {a: text}",
            "replace: true\ncolumns: {b: text}",
        ),
        (
            "formulas",
            "double: {change: {result: n}}",
            "double: {change: {result: 0}}",
            "double: {change: {result: 1}}",
        ),
        ("formulas", "extra: {result: 1}", "extra: {result: 2}", "extra: {result: 3}"),
    ],
)
def test_two_bases_that_differ_are_one_error_until_it_is_settled(file, one, other, settled):
    changes = BOTH | {
        f"deep/{file}": one,
        f"frost/{file}": other,
        "last/game": "title: L\nextends: both",
    }
    assert problems(changes) == [
        ("bases-differ", "both/game:2", f"deep/{file}:1", f"frost/{file}:1")
    ]
    assert problems(changes | {f"both/{file}": settled}) == []


def test_a_supplement_to_a_supplement_overrides_it_without_a_conflict():
    changes = {
        "deep/weapons": "change: {sling: {damage: d8}}",
        "abyss/game": "title: Abyss\nextends: [core, deep]",
        "abyss/weapons": "change: {sling: {damage: d10}}",
    }
    abyss = book(changes).games["abyss"]
    assert column(abyss.tables["weapons"], "damage")["sling"] == "d10"
    assert abyss.inheritance.tables["weapons"].rows["sling"].replaces == "deep/weapons"


NAMES = st.sampled_from("abcdef")
EDITS = st.tuples(st.dictionaries(NAMES, st.integers(0, 2)), st.sets(NAMES), st.integers(0, 2))


@settings(max_examples=25)
@given(st.lists(EDITS, min_size=1, max_size=3))
def test_a_chain_of_supplements_gives_what_editing_the_table_would(steps):
    rows, base = dict.fromkeys("abcd", 0), "core"
    typed = ", ".join(f"{{name: {name}, n: 0}}" for name in rows)
    changes, expected = {"core/t": f"columns: {{name: text, n: integer}}\nrows: [{typed}]"}, {}
    sources = dict.fromkeys(rows, "core")
    for number, (given_cells, removed, value) in enumerate(steps):
        game, removed = f"g{number}", sorted(removed & rows.keys() - given_cells.keys())
        changed = ", ".join(f"{r}: {{n: {n}}}" for r, n in given_cells.items() if r in rows)
        added = ", ".join(f"{{name: {r}, n: {n}}}" for r, n in given_cells.items() if r not in rows)
        changes[f"{game}/game"] = f"title: G{value}\nextends: {base}"
        changes[f"{game}/t"] = f"change: {{{changed}}}\nrows: [{added}]\nremove: {removed}"
        sources |= {r: game for r, n in given_cells.items() if rows.get(r) != n}
        rows = {r: n for r, n in (rows | given_cells).items() if r not in removed}
        expected[game], base = {r: (n, sources[r]) for r, n in rows.items()}, game
    games = book(changes).games
    for name, wanted in expected.items():
        origin, table = games[name].inheritance.tables["t"], games[name].tables["t"]
        assert {r.id: (r.cells["n"], origin.source(r.id)) for r in table.rows.values()} == wanted
