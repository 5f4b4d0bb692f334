"""Making a pack, and building on one."""

import json
import os
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st
from tests.packs.lantern import DEEP, LANTERN, PICTURE, altered, pack_of, unzipped, zipped
from tests.projects import HARBOUR, build, contents, problems_of, run, write_files

from rulewright import limits
from rulewright.build.packs.spelling import as_yaml
from rulewright.load import load
from rulewright.problems import ProblemsError
from rulewright.read import pack as reader
from rulewright.read import tree


def test_a_pack_is_the_same_bytes_wherever_it_is_made(lantern, project):
    root = project(dict(reversed(LANTERN.items())))
    os.utime(root / "tables/lantern/weapons.yaml", (0, 0))
    assert pack_of(root, "lantern") == lantern
    manifest = json.loads(unzipped(lantern)["pack.json"])
    assert (manifest["credit"], manifest["licence"]) == ("By the Lamplighters", "Free to *share*.")


def test_a_pack_holds_every_type_and_option_as_it_was(tmp_path):
    assert run("export", "pack", HARBOUR, "--out", tmp_path).exit_code == 0
    for pack in (tmp_path / "export/pack").iterdir():
        assert run("diff", pack, HARBOUR).output.startswith("No changes")


TEXTS = st.text(max_size=12) | st.sampled_from(["<<", "- a", "a: b", "~", "1,5", "a #b", "null"])
VALUES = st.recursive(
    TEXTS | st.none(),
    lambda v: st.lists(v, max_size=3) | st.dictionaries(TEXTS.filter(str.strip), v, max_size=3),
)


@given(VALUES)
def test_any_values_are_read_back_as_they_were_written(value):
    parsed = tree.parse(as_yaml({"a": value}))
    assert (parsed.data, parsed.errors) == ({"a": value}, [])


def test_a_supplement_builds_on_a_pack_and_republishes_neither_chapters_nor_book(lantern, project):
    script = PICTURE.replace("<path", "<script>alert(1)</script><path")
    table = unzipped(lantern)["tables/lantern/weapons.yaml"].decode()
    loud = "<script>alert(1)</script> [a](javascript:alert(1)) See"
    files = {
        "docs/lantern/knife.svg": script,
        "docs/lantern/combat.md": "# Combat\n## Attacks\n<script>alert(1)</script>",
        "docs/lantern/index.md": "<script>alert(1)</script>",
        "tables/lantern/weapons.yaml": table.replace("See", loud),
    }
    root = project(DEEP | {"packs/lantern.zip": altered(lantern, files)})
    before = set(contents(root))
    built = contents(build(root, root / "build", "site,print"))
    assert {name for name in contents(root) if not name.startswith("build/")} == before
    assert "print/deep.pdf" in built and not [n for n in built if "lantern" in n and ".pdf" in n]
    assert "site/lantern/combat/index.html" not in built
    address = b"https://example.org/rules/lantern/combat/#attacks"
    assert b'href="' + address in built["site/deep/water/index.html"]
    assert address in built["print/deep.pdf"]
    assert address.removesuffix(b"#attacks") in built["site/lantern/index.html"]
    assert b"<path" in built["site/lantern/knife.svg"]
    assert b"&lt;script&gt;alert" in built["site/lantern/weapons/index.html"]
    for name, data in built.items():
        is_code = b"<script>alert" in data or b'"javascript:alert' in data
        assert not (is_code and name.endswith((".html", ".svg"))), name


def test_a_pack_of_a_supplement_holds_its_own_files_and_needs_its_base(lantern, project, tmp_path):
    deep = pack_of(project(DEEP | {"packs/lantern.zip": lantern}), "deep")
    assert not [name for name in unzipped(deep) if "lantern" in name]
    own = {"tables/mine/game.yaml": "title: Mine\nextends: deep", "packs/deep.zip": deep}
    (problem,) = problems_of(other := write_files(tmp_path / "other", own))
    assert (problem.code, problem.position.file) == ("missing-pack", "packs/deep.zip")
    rows = load(write_files(other, {"packs/l.zip": lantern})).book.tables["mine/weapons"].rows
    assert {name: str(row.cells["damage"]) for name, row in rows.items()} == {
        "knife": "d4",
        "club": "d8",
        "silver-knife": "d6",
    }


def test_a_supplements_pack_names_no_secret_of_its_base(project, tmp_path):
    changes = """
        change: {doom-blade: {damage: d12}, knife: {curse: itch}, club: {audience: gm}}
        rows: [{name: Net, damage: d2, curse: knots}]
        """
    root = project(LANTERN | DEEP | {"tables/deep/weapons.yaml": changes})
    table = tree.parse(unzipped(pack_of(root, "deep"))["tables/deep/weapons.yaml"].decode()).data
    assert table == {"rows": [{"name": "Net", "damage": "d2"}], "remove": ["club"]}


def test_the_masters_pack_keeps_its_secrets_secret(project, tmp_path):
    whole = pack_of(project(LANTERN), "lantern", "--audience", "gm")
    root = write_files(tmp_path / "other", DEEP | {"packs/l.zip": whole})
    tables = [load(root, audience=a).book.tables["deep/weapons"] for a in ("players", "gm")]
    assert ["doom-blade" in t.rows and "curse" in t.columns for t in tables] == [False, True]


def test_without_an_address_a_link_to_a_chapter_leads_to_the_game(project, tmp_path):
    root = project(LANTERN | {"mkdocs.yml": "site_name: L"})
    assert "no-address" in run("export", "pack", root).output
    other = write_files(tmp_path / "other", DEEP | {"packs/l.zip": pack_of(root, "lantern")})
    page = build(other, other / "build", "site") / "site/deep/water/index.html"
    assert '<a href="../../lantern/">Combat</a>' in page.read_text()


def test_a_pack_that_was_unzipped_and_zipped_again_is_read(lantern, project):
    files = {f"lantern-1.2.0/{name}": data for name, data in unzipped(lantern).items()}
    files |= {"__MACOSX/lantern-1.2.0/._pack.json": b"\0", "lantern-1.2.0/.DS_Store": b"\0"}
    book = load(project(DEEP | {"packs/Lantern (1).ZIP": zipped(files)})).book
    assert book.games["lantern"].version == "1.2.0"


def without(data, name):
    return zipped({other: file for other, file in unzipped(data).items() if other != name})


@pytest.mark.parametrize(
    ("change", "code", "words"),
    [
        (lambda data: data[: len(data) // 2], "bad-pack", "damaged"),
        (lambda data: data.replace(b"Knife", b"Knafe"), "bad-pack", "damaged"),
        (lambda _: b"<html>Not found</html>", "bad-pack", "no zip file"),
        (lambda data: without(data, "pack.json"), "bad-pack", "not a pack"),
        (lambda data: without(data, "tables/lantern/weapons.yaml"), "bad-pack", "has lost"),
        (lambda data: zipped(unzipped(data), zipfile.ZIP_BZIP2), "bad-pack", "unusual method"),
        (lambda data: altered(data, format=2, game=[]), "newer-format", "format 2"),
        (lambda data: altered(data, game="../up"), "bad-pack", "cannot be read"),
        (lambda data: altered(data, address="javascript:a()"), "bad-pack", "no web address"),
        (lambda data: altered(data, language="de"), "bad-pack", "written in"),
        (lambda data: altered(data, {"docs/../../a.png": ""}), "bad-pack", "cannot hold"),
        (lambda data: altered(data, {"docs/lantern/a.html": ""}), "bad-pack", "cannot hold"),
        (lambda data: altered(data, {"tables/deep/a.yaml": ""}), "bad-pack", "cannot hold"),
        (
            lambda data: altered(data, {"docs/a.png": bytes(limits.FILE_BYTES + 1)}),
            "too-large",
            "20 MB",
        ),
    ],
)
def test_a_bad_pack_gives_one_clear_error(lantern, project, change, code, words):
    (problem,) = problems_of(project(DEEP | {"packs/l.zip": change(lantern)}))
    assert (problem.position.file, problem.code) == ("packs/l.zip", code)
    assert words in problem.message


@pytest.mark.parametrize("limit", ["PACK_BYTES", "PACK_FILES"])
def test_a_pack_is_measured_before_it_is_unzipped(lantern, monkeypatch, limit):
    data = altered(lantern, {"docs/a.png": bytes(50_000)})
    monkeypatch.setattr(limits, limit, 40_000 if limit == "PACK_BYTES" else 3)
    with pytest.raises(ProblemsError, match="holds more than"):
        reader.pack_of(data, "l.zip")


@given(st.data())
def test_a_pack_with_a_changed_byte_is_refused_or_reads_the_same(lantern, data):
    at, byte = (
        data.draw(st.integers(0, len(lantern) - 1)),
        data.draw(st.binary(min_size=1, max_size=1)),
    )
    try:
        read = reader.pack_of(lantern[:at] + byte + lantern[at + 1 :], "l.zip")
    except ProblemsError:
        return
    assert read == reader.pack_of(lantern, "l.zip")


@pytest.mark.parametrize(
    ("files", "code"),
    [
        ({"tables/lantern/t.yaml": "columns: {a: text}"}, "name-collision"),
        ({"docs/lantern/knife.svg": "<svg/>"}, "name-collision"),
        ({"packs/lantern/pack.json": "{}"}, "bad-pack"),
    ],
)
def test_what_is_in_a_packs_way_is_named(lantern, project, files, code):
    (problem,) = problems_of(project(DEEP | {"packs/l.zip": lantern} | files))
    assert problem.code == code


def test_a_supplements_pack_leaves_its_bases_translations_to_the_base(project):
    french = 'msgid "Club"\nmsgstr "Gourdin"\n\nmsgid "Silver knife"\nmsgstr "Surin"\n'
    root = project(LANTERN | DEEP | {"translations/fr.po": french})
    base, own = (unzipped(pack_of(root, g))["translations/fr.po"] for g in ("lantern", "deep"))
    assert [(b"Gourdin" in po, b"Surin" in po) for po in (base, own)] == [(1, 0), (0, 1)]


def test_a_link_to_the_bases_site_keeps_the_language_if_the_base_has_it(project, tmp_path):
    french = {"translations/fr.po": 'msgid "Club"\nmsgstr "Gourdin"\n'}
    own = {"packs/l.zip": pack_of(project(LANTERN | french), "lantern")}
    own |= {f"translations/{tag}.po": 'msgid "Water"\nmsgstr "W"\n' for tag in ("de", "fr_CA")}
    root = write_files(tmp_path / "other", DEEP | own)
    site = contents(build(root, root / "build", "site") / "site")
    for ours, theirs in (("", ""), ("de/", ""), ("fr-CA/", "fr/")):
        link = f'"https://example.org/rules/{theirs}lantern/combat/#attacks"'
        assert link.encode() in site[f"{ours}deep/water/index.html"]


def test_a_supplement_inherits_the_translations_in_a_pack(project, tmp_path):
    french = {"translations/fr.po": 'msgid "Club"\nmsgstr "Gourdin"\n'}
    own = {"packs/l.zip": pack_of(project(LANTERN | french), "lantern")}
    own["translations/fr.po"] = 'msgid "Silver knife"\nmsgstr "Couteau d\'argent"\n'
    book = load(write_files(tmp_path / "other", DEEP | own)).book.translations["fr"]
    names = [row.name for row in book.tables["deep/weapons"].rows.values()]
    assert names == ["Knife", "Gourdin", "Couteau d'argent"]
