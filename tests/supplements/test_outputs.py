"""Every output follows a supplement, and none repeats what it leaves as it is."""

import json
import re
from fractions import Fraction
from html import unescape
from posixpath import join, normpath

import pytest
from jsonschema import Draft202012Validator
from tests.print.pdfs import Pdf, printed, squeezed
from tests.projects import build, contents, imported, run, write_files
from tests.supplements.games import BASE, book, files

from rulewright.compare.games import compare
from rulewright.compare.pairs import Matching
from rulewright.emit import print as pdfs
from rulewright.emit import schemas, site
from rulewright.emit.export.data import json_files
from rulewright.emit.site.settings import site_title

SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'
DEEP = {
    "docs/core/combat.md": "# Combat\n\nSwing first.",
    "docs/deep/water.md": "# Water\n\nAs in [[combat]], at your [[levels]], by [[double]].",
    "core/rulings": """
        - {title: Short knife, about: weapons/knife.damage, ruling: It is short.}
        - {title: Weak sling, about: weapons/sling.damage, ruling: It is weak.}
    """,
    "core/omens": """
        columns: {roll: {type: range, dice: d2}, next: table}
        rows: [{roll: 1-2, next: loot}]
    """,
    "core/tips": """
        columns: {name: text, see: markdown}
        rows: [{name: Far, see: "[[weapons/sling]]"}]
    """,
    "deep/weapons": """
        rows: [{name: Harpoon <b>, like: knife, damage: d8}]
        change: {sling: {damage: d10}}
        remove: [club]
    """,
    "deep/loot": "change: {4-5: {roll: 4-6}}\nremove: [6]",
    "deep/formulas": "strike: {change: {hit: 'roll(dice(\"d6\")) >= 4'}}",
}


def pages_of(rulebook):
    made = site.emit(rulebook, pdfs.downloads(rulebook))
    return made, {"/".join(s.address): s.fill(s.markdown) for s in made.shells}


@pytest.fixture(scope="module")
def made():
    return pages_of(book(DEEP))


def text_of(html):
    return " ".join(unescape(re.sub(r"<[^>]*>", "", html)).split())


def test_a_page_is_made_only_where_the_bases_would_mislead(made):
    own = {path.removeprefix("deep/") for path in made[1] if path.startswith("deep/")}
    # Omens roll on to loot, and tips link to a changed row. Beasts refer to an unchanged one.
    assert {"weapons", "loot", "omens", "tips", "formulas/strike", "formulas/twice"} <= own
    assert own.isdisjoint({"levels", "beasts", "formulas/double", "combat"})


def test_no_link_leads_to_a_page_that_is_not_made(made):
    pages = made[1]
    for path, html in pages.items():
        for href in re.findall(r'<a [^>]*href="([^"#?]+/)[#?"]', html):
            assert normpath(join(path, href)).strip(".") in pages, (path, href)
    assert re.findall(r'href="([^"]*)"', pages["deep/water"]) == [
        f"../../core/{page}/" for page in ("combat", "levels", "formulas/double")
    ]


def test_the_bases_pages_stay_as_they_are(made):
    alone = pages_of(book({name: text for name, text in DEEP.items() if "deep/" not in name}))[1]
    for page in ("core/weapons", "core/beasts", "core/loot", "core/formulas/strike"):
        assert made[1][page] == alone[page]


def test_rows_show_their_source_and_what_they_replaced(made):
    rows = dict(re.findall(r'<tr id="([^"]*)"(.*)', made[1]["deep/weapons"]))
    assert list(rows) == ["knife", "miners-pick", "sling", "harpoon-b"]
    sources = [re.findall(r"<span>(Core|Deep)</span>", row) for row in rows.values()]
    assert sources == [["Core"], ["Core"], ["Deep"], ["Deep"]]
    assert re.findall(r'data-was="([^"]*)"', rows["sling"]) == ["d6", "3.5"]
    assert "In Core: Damage d6; Average 3.5" in rows["sling"]
    assert "<b>" not in rows["harpoon-b"]
    # The ruling on the sling's damage is about a cell that is gone.
    assert ["rw-ruling" in rows[row] for row in ("knife", "sling")] == [True, False]


def test_the_page_of_changes_has_each_change_and_the_odds_that_move(made):
    lines = [text_of(line) for line in re.findall(r"<li>(.*)", made[1]["deep/changes"])]
    assert "Sling: damage d6 to d10; average 3.5 to 5.5" in lines
    assert "Club: removed" in lines
    assert "Loot: Purse ≈33.3% to 50%" in lines
    assert "Strike: it hits ≈66.7% to 50%; damage ≈1.67 to 1.25 on average" in lines
    assert "Strike, with Sling: damage ≈2.33 to 2.75 on average" in lines
    assert not [line for line in lines if re.match("Far|Hound|Combat|Short knife", line)]


def test_the_chances_of_named_outcomes_move_too():
    move = """
        move:
          steps:
            score: roll(dice("d4"))
            outcome: '"Hit" if score > 2 else "Miss"'
            rank: levels.at(score * 25)
            word: text(roll(dice("d20")) + score)
    """
    long = "rows: [{roll: 7, find: " + "Very " * 30 + "old}]\n"
    changes = {
        "core/formulas/move": move,
        "deep/formulas": "move: {change: {score: 'roll(dice(\"d4\")) + 2'}}",
        "deep/loot": long + "columns: {roll: {type: range, dice: d7}}",
    }
    page = pages_of(book(changes))[1]["deep/changes"]
    lines = [text_of(line) for line in re.findall(r"<li>(.*)", page)]
    assert "7: added" in lines
    assert lines[-1].removeprefix("Move: ").split("; ") == [
        "score 2.5 to 4.5 on average",
        "outcome “Miss” 50% to 0%",
        "outcome “Hit” 50% to 100%",
        "rank “Spark” 75% to 25%",
        "rank “Blaze” 25% to 75%",
    ]


def test_the_search_has_an_unchanged_row_once(made):
    (index,) = (json.loads(data) for path, data in made[0].assets.items() if "search/names" in path)
    names = [name for page in index for name in page["names"]]
    assert [names.count(name) for name in ("Knife", "Spark", "Sling", "Harpoon <b>")] == [
        1,
        1,
        2,
        1,
    ]


def test_the_overview_links_to_the_bases_chapters_tables_and_book(made):
    hrefs = re.findall(r'href="([^"]*)"', made[1]["deep"])
    assert {"../core/combat/", "../core/levels/", "../print/core.pdf"} <= set(hrefs)
    assert "print/a4/sheets/core/notes.pdf" in made[1]["deep/sheet/notes"]


def test_a_table_called_changes_keeps_its_address():
    pages = pages_of(book({"deep/changes": "columns: {name: text}\nrows: [Tide]"}))[1]
    assert "Tide" in pages["deep/changes"]
    assert "Compared with Core" in pages["deep/changes-"]


def test_a_third_game_lists_a_referring_row_once():
    changes = {
        "other/game": "title: Other",
        "other/gods": "columns: {name: text}\nrows: [Sun]",
        "core/cults": """
            columns: {name: text, god: {type: ref, to: other/gods}}
            rows: [{name: Old, god: Sun}]
        """,
        "deep/cults": "rows: [{name: New, like: old}]",
    }
    gods = pages_of(book(changes))[1]["other/gods"]
    assert re.findall(r"cults/#(\w+)", gods) == ["old", "new"]


def test_secrets_of_the_base_and_of_the_supplement_stay_out_of_its_pages():
    changes = {
        "core/weapons": BASE["core/weapons"].replace("Club,", "Doom, audience: gm,"),
        "deep/weapons": """
            change: {doom: {range: 1}, sling: {damage: d8}}
            rows: [{name: Bane, like: knife, audience: gm}]
        """,
    }
    players, master = (
        "".join(pages_of(book(changes, audience=a))[1].values()) for a in ("players", "gm")
    )
    assert [name in players.lower() for name in ("doom", "bane")] == [False, False]
    assert "Doom: range not applicable to 1" in text_of(master)


def test_the_site_is_named_after_the_base():
    assert site_title(book(DEEP)) == "Core"


def test_diff_tells_a_correction_to_the_base_once():
    corrected = {
        "core/weapons": BASE["core/weapons"].replace("2d4", "3d4"),
        "deep/weapons": DEEP["deep/weapons"].replace("d10", "d12"),
    }
    found = compare(Matching(book(DEEP), book(DEEP | corrected)))
    subjects = {g.title: [c.subject for s in g.sections for c in s.changes] for g in found}
    assert subjects == {"Core": ["Miner's pick"], "Deep": ["Sling"]}


def test_the_book_has_only_what_differs(project):
    chapter = {"docs/deep/arms.md": "# Arms\n\n![[weapons]]"}
    made, _, warnings = printed(project(files(DEEP | chapter)))
    text = squeezed(Pdf(made["deep.pdf"]).text)
    assert warnings == []
    for words in (
        "Harpoon",
        "Changed: Sling.",
        "Removed: Club.",
        "It hits = a roll of d6 ≥ 4",
        "Water",
    ):
        assert squeezed(words) in text
    for words in ("Miner", "Spark", "Swing first", "Hound", "It is weak", "Twice"):
        assert squeezed(words) not in text
    assert {path for path in made if "sheets/deep" in path} == {
        f"{paper}/sheets/deep/hero.pdf" for paper in ("a4", "letter")
    }


def test_the_package_has_a_whole_game_and_leaves_the_base(project, tmp_path):
    out = build(project(files(DEEP)), tmp_path / "out", "python")
    with imported(out) as rulebook:
        core, deep = rulebook.core, rulebook.deep
        assert [str(game.weapons["sling"].damage) for game in (core, deep)] == ["d6", "d10"]
        assert deep.beasts["hound"].fears is deep.weapons["miners-pick"]
        assert rulebook.odds(deep.strike, weapon="harpoon-b").damage.mean == Fraction(9, 4)
        assert deep.levels.at(150).name == "Blaze"
        assert rulebook.search("knife") == [core.weapons["knife"]]
        assert rulebook.search("knife", deep) == [deep.weapons["knife"]]
        assert rulebook.search("club", deep.weapons) == []
    assert b"Blaze" not in (out / "python/rulebook/deep/_tables/levels.py").read_bytes()


def test_the_json_export_has_the_combined_tables():
    games = json.loads(json_files(book(DEEP))["rulebook.json"])["games"]
    assert [row["id"] for row in games["deep"]["tables"]["weapons"]["rows"]][2:] == [
        "sling",
        "harpoon-b",
    ]


@pytest.mark.parametrize(
    ("game", "file", "is_valid"),
    [
        ("deep", {"change": {"sling": {"damage": "d8"}}, "remove": ["club"]}, True),
        ("deep", {"rows": [{"name": "Net", "like": "knife"}]}, True),
        ("deep", {"rows": [{"name": "Net"}]}, False),
        ("deep", {"change": {"sling": {"damge": "d8"}}}, False),
        ("core", {"remove": ["club"]}, False),
    ],
)
def test_an_editor_knows_what_a_file_may_hold(game, file, is_valid):
    schema = json.loads(schemas.emit(book(DEEP))[f"{game}/weapons.schema.json"])
    assert Draft202012Validator(schema).is_valid(file) == is_valid


def test_the_bases_pictures_are_found_and_count_as_unchanged(project, tmp_path):
    changes = {
        "docs/core/a.svg": SVG,
        "docs/deep/b.svg": SVG,
        "core/maps": """
            columns: {name: text, map: image, text: markdown}
            rows: [{name: Cave, map: a.svg, text: "![A cave](a.svg)"}]
        """,
        "deep/maps": "rows: [{name: Reef, like: cave, map: b.svg}]",
    }
    out = build(project(files(changes)), tmp_path / "out", "site")
    page = (out / "site/deep/maps/index.html").read_text("utf-8")
    assert set(re.findall(r'src="../../(\w+/\w.svg)', page)) == {"core/a.svg", "deep/b.svg"}
    assert "Cave:" not in (out / "site/deep/changes/index.html").read_text("utf-8")


def test_a_correction_to_the_base_reaches_a_rebuild_as_it_does_a_clean_build(project, tmp_path):
    root = project(files(DEEP))
    build(root, tmp_path / "again", "site,python")
    corrected = (
        BASE["core/weapons"]
        .replace("damage: d4", "damage: d4+1")
        .replace("Far, damage: d6", "Far, damage: d10")
    )
    formulas = (
        BASE["core/formulas"]
        .replace("damage: 2}", "damage: 3}")
        .replace("damage: 4}", "damage: 5}")
    )
    write_files(root, files(DEEP | {"core/weapons": corrected, "core/formulas": formulas}))
    again, clean = (
        contents(build(root, tmp_path / out, "site,python")) for out in ("again", "clean")
    )
    assert again == clean
    assert b"d4+1" in again["site/deep/weapons/index.html"]


def test_a_base_from_a_pack_is_linked_to_at_its_own_address(project, tmp_path):
    base = {name: text for name, text in files(DEEP).items() if "/core/" in name}
    root = project(base | {"mkdocs.yml": "site_name: Core\nsite_url: https://core.example/rules/"})
    assert run("export", "pack", root).exit_code == 0
    (pack,) = (root / "build/export/pack").glob("*.zip")
    own = {name: text for name, text in files(DEEP).items() if "/deep/" in name}
    fan = write_files(tmp_path / "fan", own | {f"packs/{pack.name}": pack.read_bytes()})
    overview = (build(fan, tmp_path / "out", "site") / "site/deep/index.html").read_text("utf-8")
    for page in ("core/combat/", "core/"):
        assert f'href="https://core.example/rules/{page}"' in overview
    write_files(fan, {"tables/deep/weapons.yaml": "remove: [miners-pick]"})
    assert f"note: packs/{pack.name}/tables/core/beasts.yaml" in run("check", fan).stderr


@pytest.mark.parametrize(
    ("game", "table", "options"),
    [("deep", "weapons", ["--update"]), ("deep", "levels", []), ("deep", "nets", ["--update"])],
)
def test_import_refuses_a_table_that_it_could_not_write_rightly(project, game, table, options):
    nets = "columns: {name: text, n: integer}\nrows: [{name: A, n: 1}, {name: B, like: a}]"
    root = project(files(DEEP | {"deep/nets": nets}) | {f"./{table}.csv": "Name,N\nA,2\nB,1\n"})
    before = contents(root)
    result = run("import", root / f"{table}.csv", "--project", root, "--game", game, *options)
    assert "error[cannot-update]" in result.stderr
    assert (result.exit_code, contents(root)) == (1, before)
