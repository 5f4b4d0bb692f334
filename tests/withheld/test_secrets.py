"""A marker is planted in each kind of secret. Only the game master's outputs may hold one."""

import io
import re

import pytest
from babel.messages.pofile import read_po, write_po
from pypdf import PdfReader
from tests.projects import contents, run, write_files
from tests.withheld.outputs import commit, every_output, markers_in
from tests.withheld.photos import photo
from tests.withheld.test_nothing_leaks import drawing, planted

BEASTS = """
    layout: entries
    entry: {stats: [[hp, @column]]}
    columns:
      name: text
      hp: integer
      art: {type: image, optional: true}
      @column: {type: markdown, audience: gm, title: @columntitle, default: @default}
      share: {type: number, formula: hp / sum(b.hp for b in beasts)}
    rows:
      - {name: @shownrat, hp: 1, art: rat.svg, @column: "@cell ![](incell.svg)"}
      - name: @row
        id: @id
        aliases: [@alias]
        note: @note
        hp: 3
        art: inrow.svg
        audience: gm
    charts: [{type: bars, column: hp, rows: [@shownrat, @alias]}]
    """
TEXTS = {
    "mkdocs.yml": """
        site_name: G
        site_url: https://example.org/
        plugins: [rulewright]
        nav: [g/, deep/, {@navtitle: @topfile.md}, {@navtable: g/@table.md}]
        """,
    "game.yaml": """
        title: G
        chapters: {Rules: [rules], @part: [@pagefile]}
        tables: {Open: [beasts, finds], @group: [@table]}
        formulas: [@formulafile]
        screen: [@table, finds]
        cards: [beasts, @table]
        print: {bleed: 3mm}
        types: {@type: {type: choice, of: [@choice]}}
        """,
    "beasts.yaml": BEASTS,
    "finds.yaml": """
        columns:
          name: text
          odds: weight
          against: {type: text, across: beasts, optional: true}
          next: {type: table, optional: true}
        rows:
          - {name: Axe, odds: 1, against: {@shownrat: a, @alias: @gridcell}}
          - {name: @rolled, odds: 2, next: @table, audience: gm}
        """,
    "@table.yaml": """
        audience: gm
        title: @tabletitle
        about: "@about [[finds/axe]]"
        columns:
          roll: {type: range, dice: d2}
          says: phrase
          kind: @type
          prey: {type: ref, to: beasts}
        rows: [{id: @backlink, roll: 1-2, says: "@phrase {d6}", kind: @choice, prey: @shownrat}]
        """,
    "formulas.yaml": """
        draw: {result: roll(finds).name}
        @formula: {audience: gm, steps: {@step: draw() == '@rolled'}}
        """,
    "tables/g/formulas/@formulafile.yaml": "@filed: {audience: gm, result: 2}",
    "rulings.yaml": """
        - {title: Open, about: finds, ruling: So}
        - {title: @rulingtitle, about: [beasts/@shownrat], ruling: @ruling, audience: gm}
        """,
    "sheet.yaml": "@sheet: {audience: gm, sections: [{fields: [{write: @field}]}]}",
    "tables/deep/game.yaml": "title: Deep\nextends: g",
    "tables/deep/beasts.yaml": """
        rows: [{name: Eel, like: @shownrat}, {name: @added, like: @id, audience: gm}]
        change: {@id: {note: @changed}, @shownrat: {hp: 2, @column: @changedcell}}
        """,
    "tables/deep/finds.yaml": """
        remove: [@rolled]
        change: {axe: {against: {@alias: @changedgrid}}}
        """,
    "tables/deep/@table.yaml": "change: {@backlink: {says: @changedtable}}",
    "tables/deep/formulas.yaml": "@formula: {change: {@step: draw() == '@changedstep'}}",
    "docs/g/rules.md": "# Rules\n\n![](@shownphoto.jpg)\n\n![[beasts]]\n\n![[finds]]",
    "docs/g/@pagefile.md": "---\naudience: gm\n---\n# @page\n![](inpage.svg) ![](@photo.jpg)"
    " [[rules]]",
    "docs/@topfile.md": "+++\naudience = 'gm'\n+++\n# @toppage",
    "docs/g/rat.svg": drawing("@shownpicture"),
    **{f"docs/g/{name}.svg": drawing(f"@{name}") for name in ("incell", "inrow", "inpage")},
}


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    root = tmp_path_factory.mktemp("secrets")
    earlier = {"beasts.yaml": BEASTS.replace("audience: gm\n", "\n"), "game.yaml": "title: G"}
    # `diff` quotes what these said.
    earlier["finds.yaml"] = """
        about: It frightens [[beasts/@alias]].
        columns: {name: text, odds: weight}
        rows: [{name: Axe, odds: 1}]
        """
    earlier["formulas.yaml"] = """draw: {result: 'beasts["@id"].hp'}"""
    commit(write_files(root, {name: planted(text) for name, text in earlier.items()}))
    write_files(root, {planted(name): planted(text) for name, text in TEXTS.items()})
    for seed, name in enumerate(("@shownphoto", "@photo")):
        picture = photo("JPEG", "Ann", size=(700, 8), seed=seed)
        (root / planted(f"docs/g/{name}.jpg")).write_bytes(picture)
    assert run("translate", "fr", root).exit_code == 0
    with (root / "translations/fr.po").open("r+b") as file:
        catalog = read_po(file)
        for message in (message for message in catalog if message.id):
            message.user_comments.append(planted("@translatorsnote"))
            # A secret's translation is as secret, and here it has a marker of its own.
            french = re.sub(r"\bzq(?!shown)([a-z]+qz)(?![^\[{]*[\]}])", r"zqfr\1", message.id)
            message.string = planted("@shownfrench") if message.id == "Axe" else french
        file.truncate(file.seek(0))
        write_po(file, catalog)
    return root


@pytest.fixture(scope="module")
def master(root):
    """Made first, so that a cache that the editions shared would show."""
    every_output(root, root / "build", "--audience", "gm", revision="", plugin=False)
    assert [path.name for path in (root / "build").iterdir()] == ["gm"]
    return contents(root / "build/gm")


def test_no_secret_reaches_an_output_for_players(root, master):
    outputs = every_output(root, root / "build")
    cache = {file.name: file.read_bytes() for file in root.glob("build/.rulewright-cache/*.zip")}
    assert cache
    outputs |= cache
    found = markers_in({name: data for name, data in outputs.items() if name[:3] != "gm/"})
    assert {name: places for name, places in found.items() if not name.startswith("shown")} == {}
    kinds = {
        "/".join(place.split("/")[: 1 + place.startswith("export/")]) for place in found["shownrat"]
    }
    assert kinds >= {"site", "plugin", "print", "python", "schemas", "export/pack", "export/xlsx"}
    for kind in ("export/javascript/", "export/foundry/", "export/markdown/", "print/press/"):
        assert any(place.startswith(kind) for place in found["shownrat"]), kind
    assert "print/g-press.pdf" in found["shownrat"] and "[…]" in outputs["diff/text"].decode()
    assert len(scaled(outputs, "site/")) * 2 == len(scaled(master, "site/")) > 0
    assert any(place.endswith(".zip") for place in found["shownpicture"])
    for start in ("site/fr/", "print/fr/", "export/pack/", "python/", "export/javascript/"):
        assert any(place.startswith(start) for place in found["shownfrench"])


def test_the_masters_edition_has_every_secret(master):
    wanted = markers_in({"all": planted(" ".join([*TEXTS, *TEXTS.values()])).encode()})
    found = markers_in(master)
    assert wanted.keys() - found.keys() == set()
    assert any(place.startswith("site/fr/") for place in found["frpage"])


def test_the_masters_edition_marks_each_secret_on_the_site_and_on_paper(master):
    site = "".join(data.decode() for name, data in master.items() if name.endswith("index.html"))
    paper = text_of(master["print/g.pdf"])
    for name in ("row", "columntitle", "tabletitle", "rulingtitle", "page"):
        assert planted(f"@{name} (GM)") in site and planted(f"@{name}(GM)") in paper, name
    assert planted("@rolled(GM)") in paper and "(GMedition)" in paper
    finds = master["site/g/finds/index.html"].decode()
    assert re.findall(r'>(\w+)</a><i class="rw-secret"', finds) == [planted("@rolled")]
    assert planted("@shownrat (GM)") not in site


def scaled(files, folder):
    return [name for name in files if name.startswith(folder) and name.endswith(".webp")]


def text_of(pdf):
    return re.sub(
        r"[\s\u00ad\u200b-]",
        "",
        "".join(p.extract_text() for p in PdfReader(io.BytesIO(pdf)).pages),
    )
