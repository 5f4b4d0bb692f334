"""A supplement that shows its base's secrets is the same game from its pack as from its sources."""

import json

import pytest
from tests.packs.lantern import PICTURE, pack_of, unzipped
from tests.projects import write_files

from rulewright.emit.export.data import json_files
from rulewright.load import load

BASE = {
    "game.yaml": "title: G\ntypes: {omen: {type: choice, of: [Zzgood, Zzill]}}",
    "beasts.yaml": """
        columns:
          name: text
          hp: integer
          art: {type: image, optional: true}
          sign: {type: omen, audience: gm, default: Zzgood}
        group_by: sign
        rows:
          - {name: Rat, hp: 1, sign: Zzill, art: rat.svg}
          - {name: Zzlich, like: rat, hp: 9, art: zzlich.svg, audience: gm}
          - {name: Zzunseen, hp: 3, audience: gm}
        """,
    "arms.yaml": """
        columns: {name: text, against: {type: integer, across: beasts, default: 0}}
        rows: [{name: Axe, against: {rat: 1, zzlich: 2, zzunseen: 3}}]
        """,
    "zzplots.yaml": "audience: gm\ncolumns: {name: text, sign: omen}\n"
    "rows: [{name: Zzcoup, sign: Zzill}]",
    "formulas.yaml": "zzdoom: {audience: gm, steps: {a: 1, b: a+1}, examples: [{result: {b: 2}}]}",
    "sheet.yaml": "zznotes: {audience: gm, sections: [{fields: [{write: Zzplot}]}]}",
    "docs/g/rat.svg": PICTURE,
    "docs/g/zzlich.svg": PICTURE,
    "docs/g/map.svg": PICTURE,
    "docs/g/rules.md": "# Rules\n\n![](map.svg)",
    "tables/s/game.yaml": "title: S\nextends: g",
}


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("beasts", "change: {Zzlich: {audience: players, hp: 10}}\nrows: [{name: B, hp: 1}]"),
        ("beasts", "columns: {sign: {type: omen, audience: players}}\nchange: {Rat: {hp: 2}}"),
        ("beasts", "rows: [{name: Mole, hp: 1, art: map.svg}, {name: Cat, like: rat}]"),
        ("zzplots", "audience: players\nrows: [{name: War, sign: Zzgood}]"),
        ("formulas", "zzdoom: {audience: players, change: {a: 5}}"),
        ("sheet", "zznotes: {audience: players, sections: [{fields: [{write: More}]}]}"),
    ],
)
def test_the_supplements_pack_has_what_it_shows_and_the_bases_does_not(
    project, tmp_path, file, text
):
    root = project(BASE | {f"tables/s/{file}.yaml": text})
    packs = {f"packs/{game}.zip": pack_of(root, game) for game in "gs"}
    base, own = (unzipped(pack) for pack in packs.values())
    assert "zz" not in repr(base).lower() and "zzunseen" not in repr(own).lower()
    assert "docs/g/rat.svg" not in own

    def games(book):
        return json.loads(json_files(book)["rulebook.json"])["games"]

    ours, theirs = load(root).book, load(write_files(tmp_path / "other", packs)).book
    for part in ("tables", "formulas"):
        assert games(theirs)["s"][part] == games(ours)["s"][part]
    sheets = [[len(s.sections) for s in b.games["s"].sheets.values()] for b in (ours, theirs)]
    assert sheets[0] == sheets[1]
    arts = {row.cells["art"] for row in theirs.tables["s/beasts"].rows.values()} - {None}
    published = {path for game in theirs.games.values() for path in game.pack.pictures}
    assert {path.rpartition("/")[2] for path in arts} == {path[2:] for path in published}
