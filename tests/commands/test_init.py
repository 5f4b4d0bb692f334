"""`init` gives a project that builds and that editors understand, and overwrites nothing."""

import json
import re

from tests.projects import contents, imported, run, write_files


def test_the_starter_builds_without_a_warning(tmp_path):
    root = tmp_path / "my game"
    assert run("init", root).exit_code == 0
    result = run("build", root)
    assert (result.exit_code, result.stderr) == (0, "")
    assert {"site/lantern/weapons/index.html", "print/lantern.pdf"} <= contents(
        root / "build"
    ).keys()
    with imported(root / "build") as package:
        assert package.lantern.delver(experience=300).health == 18


def test_every_schema_that_the_editor_is_told_of_is_there_at_once(tmp_path):
    run("init", tmp_path)
    named = [
        tmp_path / path
        for path in json.loads((tmp_path / ".vscode/settings.json").read_text())["yaml.schemas"]
    ]
    for table in tmp_path.glob("tables/*/*.yaml"):
        named += [table.parent / path for path in re.findall(r"\$schema=(.*)", table.read_text())]
    assert len(named) > 10
    assert [path for path in named if not path.is_file()] == []


def test_settings_that_are_there_are_kept(tmp_path):
    write_files(tmp_path, {"mkdocs.yml": "site_name: Mine"})
    assert "Kept your own mkdocs.yml" in run("init", tmp_path).stdout
    assert (tmp_path / "mkdocs.yml").read_text() == "site_name: Mine"


def test_a_second_init_changes_nothing(tmp_path):
    run("init", tmp_path)
    (tmp_path / "tables/lantern/weapons.yaml").write_text("mine")
    (tmp_path / "tables/lantern/loot.yaml").unlink()
    before, result = contents(tmp_path), run("init", tmp_path)
    assert (result.exit_code, contents(tmp_path)) == (1, before)


def test_the_command_that_it_prints_has_quotes_that_every_shell_reads(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert 'rulewright serve "my game"' in run("init", "my game").output
