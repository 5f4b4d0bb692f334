"""A small game to pack, a supplement to it, and ways to make and alter packs."""

import io
import json
import zipfile

from tests.projects import run

PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9z"/></svg>'
LANTERN = {
    "mkdocs.yml": "site_name: Lantern\nsite_url: https://example.org/rules",
    "tables/lantern/game.yaml": """
        title: Lantern
        version: 1.2.0
        credit: By the Lamplighters
        licence: Free to *share*.
        chapters: [combat]
        """,
    "tables/lantern/weapons.yaml": """
        about: See [[combat.md#Attacks]].
        columns:
          name: text
          damage: dice
          art: {type: image, optional: true}
          curse: {type: text, audience: gm, optional: true}
        rows:
          - {name: Knife, damage: d4, art: knife.svg}
          - {name: Club, damage: d6, curse: rot}
          - {name: Doom blade, damage: d20, audience: gm}
        """,
    "tables/lantern/formulas.yaml": """
        hit: {inputs: {weapon: {type: ref, to: weapons}}, result: mean(weapon.damage)}
        """,
    "docs/lantern/combat.md": "# Combat\n\n## Attacks\n\nSwing [[weapons/knife]].",
    "docs/lantern/knife.svg": PICTURE,
}
DEEP = {
    "tables/deep/game.yaml": "title: The Deep\nextends: lantern",
    "tables/deep/weapons.yaml": """
        rows: [{name: Silver knife, like: knife, damage: d6}]
        change: {club: {damage: d8}}
        """,
    "docs/deep/water.md": "# Water\n\nAs in [[lantern/combat.md#Attacks]].\n\n![[weapons]]",
}


def pack_of(root, game, *options):
    result = run("export", "pack", root, *options)
    assert result.exit_code == 0, result.output
    (file,) = root.glob(f"build/{'gm/' if options else ''}export/pack/{game}-*.zip")
    return file.read_bytes()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(files, method=zipfile.ZIP_DEFLATED):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return stream.getvalue()


def altered(data, files=(), **manifest):
    """The pack with further or other files, which its manifest lists, and other keys there."""
    contents = unzipped(data) | dict(files)
    listing = json.loads(contents.pop("pack.json")) | {"files": list(contents)} | manifest
    return zipped(contents | {"pack.json": json.dumps(listing)})
