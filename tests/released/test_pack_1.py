"""Packs of format 1, as they were written. Every later release must build on them."""

from pathlib import Path

from tests.projects import write_files

from rulewright.load import load

PACKS = {f"packs/{file.name}": file.read_bytes() for file in Path(__file__).parent.glob("pack-1/*")}
OWN = {
    "tables/mine/game.yaml": "title: Mine\nextends: [deep, harbour]",
    "docs/mine/a.md": "[[lantern/combat.md#Attacks]]",
}


def test_a_game_extends_them_and_links_to_them(tmp_path):
    book, warnings = load(write_files(tmp_path, PACKS | OWN))
    mine, lantern = book.games["mine"], book.games["lantern"]
    assert warnings == []
    damage = {row.name: str(row.cells["damage"]) for row in mine.tables["weapons"].rows.values()}
    assert damage == {"Knife": "d4", "Club": "d8", "Silver knife": "d6"}
    assert {"boats", "goods", "weather"} <= mine.tables.keys() and "hit" in mine.formulas
    assert (lantern.version, lantern.credit) == ("1.2.0", "By the Lamplighters")
    assert (lantern.licence.source, list(lantern.pack.pictures)) == (
        "Free to *share*.",
        ["lantern/knife.svg"],
    )
    (link,) = mine.chapters["a"].text.links
    assert link.target.web_address == "https://example.org/rules/lantern/combat/#attacks"
