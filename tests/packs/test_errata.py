"""`diff` with a pack in place of a revision."""

from tests.packs.lantern import DEEP, LANTERN, altered, pack_of, unzipped
from tests.projects import build, run, write_files
from tests.withheld.outputs import commit

WEAPONS = "tables/lantern/weapons.yaml"


def report(*arguments):
    result = run("diff", *arguments)
    assert result.exit_code == 0, result.output
    return result.stdout


def test_errata_need_no_git_and_are_a_page_of_the_site(lantern, project, monkeypatch):
    monkeypatch.setenv("PATH", "")
    edited = LANTERN[WEAPONS].replace("d4", "d6").replace("d20", "d100")
    root = project(LANTERN | DEEP | {WEAPONS: edited, "releases/old.zip": lantern})
    assert report(root / "releases/old.zip", root).splitlines() == [
        "Changes since Lantern 1.2.0",
        "",
        "Lantern",
        "  Weapons",
        "    Knife: damage d4 to d6",
    ]
    page = report(root / "releases/old.zip", root, "--format", "markdown")
    site = build(write_files(root, {"docs/errata.md": page}), root / "build", "site") / "site"
    assert "<strong>Knife</strong>: damage d4 to d6" in (site / "errata/index.html").read_text()


def test_a_supplement_is_compared_over_its_base(lantern, project):
    root = project(DEEP | {"packs/l.zip": lantern})
    write_files(root, {"releases/old.zip": pack_of(root, "deep")})
    assert report(root / "releases/old.zip", root).startswith("No changes")
    project({"tables/deep/weapons.yaml": DEEP["tables/deep/weapons.yaml"].replace("d8", "d10")})
    assert "Club: damage d8 to d10" in report(root / "releases/old.zip", root)


def test_a_newer_pack_of_a_base_is_compared_by_pack_and_by_revision(lantern, project):
    root = project(DEEP | {"packs/l.zip": lantern, "releases/old.zip": lantern})
    commit(root)
    newer = altered(lantern, {WEAPONS: unzipped(lantern)[WEAPONS].replace(b"d4", b"d12")})
    project({"packs/l.zip": newer})
    for since in (root / "releases/old.zip", "HEAD"):
        lines = report(since, root).splitlines()
        assert [line for line in lines if ":" in line] == ["    Knife: damage d4 to d12"]


def test_what_is_secret_today_is_only_in_the_masters_report(lantern, project):
    hidden = LANTERN[WEAPONS].replace("curse: rot", "audience: gm")
    root = project(LANTERN | {WEAPONS: hidden, "releases/old.zip": lantern})
    assert report(root / "releases/old.zip", root).startswith("No changes")
    assert "Doom blade: added" in report(root / "releases/old.zip", root, "--audience", "gm")


def test_a_pack_of_another_game_or_none_is_refused(lantern, project):
    root = project({"t.yaml": "columns: {a: text}", "releases/old.zip": lantern})
    for name, words in (("old", "does not have"), ("gone", "cannot be read")):
        result = run("diff", root / f"releases/{name}.zip", root)
        assert result.exit_code == 1 and words in result.output
