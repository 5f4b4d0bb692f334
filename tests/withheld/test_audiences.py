"""What `audience: gm` takes out of the players' edition, and what may not need it."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tests.projects import build, contents, problems_of, run, write_files

from rulewright.analysis import analyse
from rulewright.emit.export.data import json_files
from rulewright.load import load
from rulewright.problems import ProblemsError
from rulewright.read.sources import Sources

BEASTS = """
    columns: {name: text, hp: integer, weakness: {type: text, audience: gm}}
    rows:
      - {name: Rat, hp: 1, weakness: cheese}
      - {name: Old Dragon, hp: 9, weakness: pride, aliases: [wyrm], audience: gm}
    """
SECRETS = {
    "beasts.yaml": BEASTS,
    "plots.yaml": "audience: gm\nroll: rows\ncolumns: {name: text}\nrows: [Coup]",
    "tables/g/formulas/gm.yaml": "doom: {audience: gm, result: 3}",
    "docs/g/truth.md": "---\naudience: GM\n---\n# Truth\n[[plots]] [[beasts/wyrm]]",
}


def editions(root):
    return (load(root, audience=audience).book for audience in ("players", "gm"))


def errors(root):
    with pytest.raises(ProblemsError) as raised:
        load(root, audience="gm")
    return raised.value.problems


def test_each_kind_of_secret_is_only_in_the_masters_edition(project):
    files = {
        "rulings.yaml": "- {about: beasts, ruling: So, audience: gm}",
        "sheet.yaml": "notes: {audience: gm, sections: [{fields: [{write: Plot}]}]}",
    }
    players, master = (book.games["g"] for book in editions(project(SECRETS | files)))
    beasts = players.tables["beasts"]
    assert (list(players.tables), list(beasts.columns)) == (["beasts"], ["name", "hp"])
    assert [dict(row.cells) for row in beasts.rows.values()] == [{"name": "Rat", "hp": 1}]
    assert not (players.formulas or players.rulings or players.sheets or players.chapters)
    beasts = master.tables["beasts"]
    secrets = [master.tables["plots"], beasts.columns["weakness"], beasts.rows["old-dragon"]]
    secrets += [master.formulas["doom"], *master.rulings, *master.sheets.values()]
    assert all(part.secret for part in [*secrets, master.chapters["truth"]])
    assert not any(part.secret for part in (beasts, beasts.columns["hp"], beasts.rows["rat"]))


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("docs/g/a.md", "[[plots]]"),
        ("docs/g/a.md", "[[truth]]"),
        ("docs/g/a.md", "![[beasts/rat.weakness]]"),
        ("docs/index.md", "[[g/beasts/wyrm]]"),
        (
            "t.yaml",
            "columns: {name: text, foe: {type: ref, to: beasts}}\nrows: [{name: A, foe: wyrm}]",
        ),
        ("t.yaml", "columns: {name: text, plot: {type: ref, to: plots}}"),
        ("t.yaml", "columns: {says: phrase}\nrows: ['A {plots}']"),
        ("t.yaml", "columns: {name: text, n: {type: integer, formula: doom()}}\nrows: [{name: A}]"),
        ("formulas.yaml", "f: {result: doom() + 1}"),
        ("formulas.yaml", "f: {inputs: {b: {type: ref, to: beasts}}, result: b.weakness}"),
        (
            "formulas.yaml",
            "f: {inputs: {b: {type: ref, to: beasts}}, result: b.hp,"
            " examples: [{given: {b: wyrm}, result: 9}]}",
        ),
        ("formulas.yaml", "f: {result: len(beasts), examples: [{result: 2}]}"),
        ("rulings.yaml", "- {about: beasts.weakness, ruling: So}"),
        ("sheet.yaml", "s: {formula: doom, sections: [{fields: [result]}]}"),
        ("t.yaml", "columns: {name: {type: text, audience: gm}, n: integer}"),
    ],
)
def test_nothing_public_may_need_a_secret(project, file, text):
    root = project(SECRETS | {file: text})
    for (problem,) in (problems_of(root), errors(root)):
        assert problem.code == "needs-secret" and problem.position.file.endswith(file)


@pytest.mark.parametrize(
    "files",
    [
        {
            "formulas.yaml": "lower: {audience: gm, inputs: {t: text}, result: t}\n"
            "f: {result: lower('A')}"
        },
        {
            "knacks.yaml": "columns: {name: text}\nrows: [A, B]",
            "t.yaml": """
                columns:
                  name: text
                  knacks: {type: ref, to: knacks, many: true, audience: gm}
                  count: {type: integer, formula: len(knacks)}
                rows: [{name: Imp, knacks: [A]}]
                """,
        },
    ],
)
def test_nothing_else_of_its_name_stands_in_for_a_secret(project, files):
    root = project(files)
    for (problem,) in (problems_of(root), errors(root)):
        assert problem.code == "needs-secret"


NAMES = """
    roll: columns
    columns: {given: text, byname: text}
    rows:
      - {given: Ada, byname: Bold}
      - {given: Bram, byname: Sooty, audience: gm}
      - {given: Cora, byname: Late}
      - {given: Dag, byname: Old}
    """


def test_a_rows_number_is_the_same_in_both_editions_and_in_a_supplement(project):
    changes = "remove: [2]\nchange: {3: {given: Dug}}\nrows: [{given: Eve, byname: New}]"
    files = {"names.yaml": NAMES, "tables/s/names.yaml": changes}
    players, master = editions(project(SUPPLEMENT | files))

    def names(book, game):
        return {row.id: row.name for row in book.tables[f"{game}/names"].rows.values()}

    assert names(players, "g") == {"1": "Ada", "2": "Cora", "3": "Dag"}
    assert names(players, "s") == {"1": "Ada", "3": "Dug", "4": "Eve"}
    for game in "gs":
        assert names(master, game) == names(players, game) | {"gm-1": "Bram"}
    origin = players.origin(players.tables["s/names"])
    assert (list(origin.rows), origin.removed) == (["3", "4"], ("Cora",))


@pytest.mark.parametrize("audience", ["players", "gm"])
def test_an_update_finds_numbered_rows_past_a_secret_one(project, audience):
    root = project({"names.yaml": NAMES})
    assert run("export", "csv", root, "--audience", audience).exit_code == 0
    (file,) = root.glob("build/**/names.csv")
    file.write_bytes(file.read_bytes().replace(b"Cora,Late", b"Cleo,Early"))
    result = run("import", file, "--game", "g", "--project", root, "--update")
    assert result.exit_code == 0, result.output
    edited = NAMES.replace("Cora, byname: Late", "Cleo, byname: Early")
    assert (root / "tables/g/names.yaml").read_text().split() == edited.split()


def test_a_picture_goes_with_the_row_that_shows_it_in_a_supplement(project):
    table = """
        columns: {name: text, art: image}
        rows:
          - {name: King, art: king.svg, audience: gm}
          - {name: Queen, art: queen.svg, audience: gm}
          - {name: Jack, art: jack.svg, audience: gm}
        """
    added = "rows: [{name: Dame, art: queen.svg}, {name: Page, art: jack.svg}]"
    paths = ["g/king", "g/queen", "g/jack", "s/king", "s/jack"]
    pictures = {f"docs/{path}.svg": "<svg/>" for path in paths}
    root = project(SUPPLEMENT | pictures | {"t.yaml": table, "tables/s/t.yaml": added})
    assert set(load(root).book.attachments) == {"g/queen.svg", "s/jack.svg"}


def test_check_finds_a_mistake_within_a_secret(project):
    root = project(SECRETS | {"beasts.yaml": BEASTS.replace("hp: 9", "hp: nine")})
    assert problems_of(root) == []
    result = run("check", root)
    assert result.exit_code == 1 and "bad-number" in result.output


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("t.yaml", "columns: {name: text}\nrows: [{name: A, audience: dm}]"),
        ("t.yaml", "columns: {name: text}\nrows: [{name: A, audience: [gm]}]"),
        ("t.yaml", "columns: {name: text}\nrows: [{name: A, audiance: gm}]"),
        ("t.yaml", "audience: master\ncolumns: {name: text}"),
        (
            "t.yaml",
            "columns: {a: text, b: {type: record, fields: {c: {type: text, audience: gm}}}}",
        ),
        ("docs/a.md", "---\naudience: Game Master\n---"),
        ("docs/a.md", "---\nAudience: gm\n# Never closed"),
        ("docs/a.md", "---\nAudience:gm\n---"),
    ],
)
def test_a_secret_that_is_misspelled_stops_the_build(project, file, text):
    (problem,) = problems_of(project(SECRETS | {file: text}))
    assert problem.severity == "error" and problem.position.file.endswith(file)


def test_a_games_own_audience_keeps_its_meaning(project):
    files = {
        "t.yaml": "columns: {name: text, audience: text}\nrows: [{name: A, audience: gm}]",
        "docs/a.md": "---\naudience: beginners\n---",
    }
    book = load(project(files)).book
    assert book.tables["g/t"].rows["a"].cells["audience"] == "gm" and "a.md" in book.pages


def test_what_only_arranges_passes_over_a_secret(project):
    files = {
        "game.yaml": """
            title: G
            chapters: [truth]
            tables: {Foes: [beasts], The cult: [plots]}
            screen: [plots, beasts]
            cards: [plots]
            types: {idle: text, inner: text, omen: {type: record, fields: {sign: inner}}}
            """,
        "plots.yaml": "audience: gm\ncolumns: {name: text, omen: omen}",
        "beasts.yaml": BEASTS + "group_by: weakness\n    entry: {stats: [[hp, weakness]]}",
    }
    players, master = (book.games["g"] for book in editions(project(SECRETS | files)))
    assert (players.groups, players.screen, players.cards) == (
        {"beasts": "Foes"},
        ("g/beasts",),
        {},
    )
    assert (players.types, master.types) == (("idle",), ("idle", "inner", "omen"))
    assert players.tables["beasts"].entry.stats == (("hp",),)
    assert (players.tables["beasts"].group_by, master.tables["beasts"].group_by) == ("", "weakness")


def test_a_grid_loses_its_cells_for_secret_rows(project):
    grid = """
        columns: {name: text, against: {type: integer, across: beasts}}
        rows:
          - {name: Axe, against: {rat: 1, Old Dragon: 2}}
          - {name: Bow, against: {rat: 3, wyrm: 4}}
        """
    players, master = editions(project(SECRETS | {"t.yaml": grid}))
    assert [row.cells["against"] for row in players.tables["g/t"].rows.values()] == [
        {"rat": 1},
        {"rat": 3},
    ]
    assert master.tables["g/t"].rows["bow"].cells["against"] == {"rat": 3, "old-dragon": 4}


def test_shares_and_weights_are_worked_out_from_each_editions_own_rows(project):
    table = """
        columns:
          name: text
          odds: weight
          share: {type: number, formula: odds / sum(row.odds for row in t)}
        rows: [{name: A, odds: 1}, {name: B, odds: 3}, {name: C, odds: 4, audience: gm}]
        """
    tables = [book.tables["g/t"] for book in editions(project({"t.yaml": table}))]
    assert [(str(t.dice), t.rows["a"].cells["share"]) for t in tables] == [
        ("d4", 0.25),
        ("d8", 0.125),
    ]


def test_a_secret_row_of_a_roll_table_leaves_a_gap_that_a_ruling_may_accept(project):
    table = """
        columns: {roll: {type: range, dice: d4}, name: text}
        rows: [{roll: 1-3, name: Rain}, {roll: 4, name: Doom, audience: gm}]
        """
    (problem,) = problems_of(project({"t.yaml": table}))
    assert problem.code == "needs-secret" and "accept: gap" in problem.hint
    project({"rulings.yaml": "- {about: t, ruling: Ask, accept: gap}"})
    books = list(editions(project({"docs/g/a.md": "![[t/1-3.name]]"})))
    assert [len(book.tables["g/t"].rows) for book in books] == [1, 2]
    assert [book.pages["g/a.md"].text.links[0].label for book in books] == ["Rain", "Rain"]


def test_the_masters_edition_cannot_be_written_into_the_players(project):
    root = project(SECRETS)
    assert run("build", root, "--only", "schemas").exit_code == 0
    result = run("build", root, "--audience", "gm", "--out", root / "build/schemas")
    assert result.exit_code == 2 and "is for players" in result.output
    assert run("build", root, "--only", "schemas", "--audience", "gm").exit_code == 0
    assert [p.relative_to(root).as_posix() for p in root.rglob("plots.schema.json")] == [
        "build/gm/schemas/g/plots.schema.json"
    ]


def secrets_of(root):
    tables = load(root, audience="gm").book.tables.values()
    parts = (part for t in tables for part in (t, *t.columns.values(), *t.rows.values()))
    return {part.name for part in parts if part.secret}


@pytest.mark.parametrize("audience", ["players", "gm"])
def test_an_update_from_either_editions_spreadsheet_keeps_the_secrets(project, audience):
    root = project(SECRETS)
    assert run("export", "csv", root, "--audience", audience).exit_code == 0
    (file,) = root.glob("build/**/beasts.csv")
    file.write_bytes(file.read_bytes().replace(b"Rat,1", b"Rat,2").replace(b"n,9", b"n,8"))
    result = run("import", file, "--game", "g", "--project", root, "--update")
    assert result.exit_code == 0, result.output
    rows = load(root, audience="gm").book.tables["g/beasts"].rows.values()
    assert [(row.cells["hp"], row.cells["weakness"]) for row in rows] == [
        (2, "cheese"),
        (8 if audience == "gm" else 9, "pride"),
    ]
    assert secrets_of(root) == {"plots", "weakness", "Old Dragon"}


def test_an_import_into_a_new_game_publishes_no_secret(project, tmp_path):
    root, other = (
        project(SECRETS),
        write_files(tmp_path / "other", {"t.yaml": "columns: {a: text}"}),
    )
    assert run("export", "xlsx", root, "--audience", "gm").exit_code == 0
    write_files(root, {"docs/g/open.md": "# Open"})
    for source, *options in (
        [root / "build/gm/export/xlsx/g.xlsx"],
        [root / "docs/g", "--chapters"],
    ):
        result = run("import", source, "--game", "g", "--project", other, *options)
        assert result.exit_code == 0, result.output
    assert secrets_of(other) == {"plots", "weakness", "Old Dragon"}
    assert list(load(other).book.pages) == ["g/open.md"]


def grid_game(rows, columns, mark):
    """A table with a grid across itself. `mark` gives a part as it is typed, or None to omit it."""
    rows = {f"r{n}": mark(secret, {"name": f"r{n}"}) for n, secret in enumerate([False, *rows])}
    columns = {f"c{n}": mark(secret, {"type": "integer"}) for n, secret in enumerate(columns)}
    rows, columns = ({k: v for k, v in some.items() if v} for some in (rows, columns))
    cells = {name: name[1:] for name in columns} | {"beats": {name: name[1:] for name in rows}}
    declared = {"name": "text", **columns, "beats": {"type": "integer", "across": "t"}}
    declared["rivals"] = {"type": "integer", "formula": "len(t) - 1"}
    table = {"roll": "rows", "columns": declared, "rows": [row | cells for row in rows.values()]}
    analysis = analyse(Sources({"tables/g/t.yaml": json.dumps(table)}))
    assert analysis.problems == []
    return json_files(analysis.book)


@settings(max_examples=25)
@given(st.lists(st.booleans(), max_size=4), st.lists(st.booleans(), max_size=3))
def test_the_players_edition_is_the_game_with_its_secrets_deleted(rows, columns):
    marked = grid_game(
        rows, columns, lambda secret, part: part | ({"audience": "gm"} if secret else {})
    )
    assert marked == grid_game(rows, columns, lambda secret, part: None if secret else part)


def test_a_rebuild_drops_what_has_become_secret(project, tmp_path):
    grid = "columns: {name: text, foe: {type: ref, to: beasts}}\nrows: [{name: Axe, foe: rat}]"
    root = project({"beasts.yaml": BEASTS.replace(", audience: gm", ""), "t.yaml": grid})
    build(root, root / "build", "site,python")
    project({"beasts.yaml": BEASTS, "t.yaml": grid.replace("rat}", "rat, audience: gm}")})
    again, clean = (build(root, out, "site,python") for out in (root / "build", tmp_path / "clean"))
    assert contents(again) == contents(clean)


SUPPLEMENT = {"tables/s/game.yaml": "title: S\nextends: g"}


@pytest.mark.parametrize(
    "text",
    [
        "columns: {weakness: markdown}",
        "rows: [{name: Cub, like: wyrm}]",
        "rows: [{name: Cub, like: Imp}, {name: Imp, hp: 1, weakness: a, audience: gm}]",
    ],
)
def test_a_supplement_cannot_publish_a_secret_unawares(project, text):
    (problem,) = problems_of(project(SECRETS | SUPPLEMENT | {"tables/s/beasts.yaml": text}))
    assert (problem.code, problem.position.file) == ("needs-secret", "tables/s/beasts.yaml")


def test_what_a_supplement_shows_or_hides_stays_as_it_was_in_its_base(project):
    changes = """
        columns: {weakness: {type: text, audience: players}}
        change: {wyrm: {audience: players}, rat: {audience: gm}}
        """
    root = project(SECRETS | SUPPLEMENT | {"tables/s/beasts.yaml": changes})
    tables = load(root).book.tables
    assert [dict(row.cells) for game in "gs" for row in tables[f"{game}/beasts"].rows.values()] == [
        {"name": "Rat", "hp": 1},
        {"name": "Old Dragon", "hp": 9, "weakness": "pride"},
    ]


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("tables/g/beasts.yaml", "columns:", "audience: gm\ncolumns:"),
        ("tables/g/beasts.yaml", "weakness: text", "weakness: {type: text, audience: gm}"),
        ("tables/g/beasts.yaml", "{name: King,", "{name: King, audience: gm,"),
        ("docs/g/truth.md", "# Truth", "---\naudience: gm\n---\n# Truth"),
    ],
)
def test_importing_anew_takes_no_mark_off(tmp_path, file, old, new):
    table = "Name,Weakness\nRat,fire\nKing,salt\n"
    write_files(tmp_path, {"a/beasts.csv": table, "a/truth.md": "# Truth\n\nHe drowned."})
    root = tmp_path / "project"
    root.mkdir()
    source = [tmp_path / "a", "--chapters"] if file.endswith(".md") else [tmp_path / "a/beasts.csv"]
    again = ("import", *source, "--game", "g", "--project", root, "--replace")
    assert run(*again).exit_code == 0
    marked = (root / file).read_text().replace(old, new)
    (root / file).write_text(marked)
    result = run(*again)
    assert (result.exit_code, "would lose `audience: gm`" in result.output) == (1, True)
    assert (root / file).read_text() == marked
