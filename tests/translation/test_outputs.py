"""The translated starter, through each command that publishes it."""

import json
import subprocess
import sys

import pytest
from tests.projects import book_of, build, contents, problems_of, run

from rulewright.serve.live import LiveSite


@pytest.fixture(scope="module")
def starter(tmp_path_factory):
    root = tmp_path_factory.mktemp("translated")
    assert run("init", root, "--translated").exit_code == 0
    return root


@pytest.fixture(scope="module")
def site(starter):
    return contents(build(starter, starter / "build", "site") / "site")


def test_the_starter_is_translated_whole(starter):
    texts, translated, _ = book_of(starter).translations["fr"].translation.progress
    assert (translated, problems_of(starter)) == (texts, [])


def test_each_page_is_in_both_languages_and_links_to_its_twin(site):
    pages = [path for path in site if path.endswith("index.html")]
    own = [path for path in pages if not path.startswith("fr/")]
    assert sorted(pages) == sorted([*own, *(f"fr/{path}" for path in own)])
    assert b'href="../../fr/deep/weapons/" lang="fr"' in site["deep/weapons/index.html"]
    french = site["fr/deep/weapons/index.html"].decode()
    assert 'href="../../../deep/weapons/" lang="en"' in french
    assert all(words in french for words in ('<html lang="fr"', "Lanterne", "Couteau", "Harpon"))


def test_a_languages_worker_stores_that_language_alone(site):
    def stored(path):
        return json.loads(site[path].decode().partition("\n")[0].partition("=")[2][:-1])["files"]

    assert "lantern/index.html" in stored("offline.js").keys() & stored("fr/offline.js").keys()
    assert not any(path.startswith("fr/") for path in stored("offline.js"))


def test_no_secret_reaches_the_players_in_a_translation(starter, site):
    assert "Éteignoir" in (starter / "translations/fr.po").read_text("utf-8")
    assert [p for p, data in site.items() if b"teignoir" in data or b"Snuffer" in data] == []


def test_an_edit_to_a_translation_reaches_the_live_site(tmp_path):
    (tmp_path / "tables/g").mkdir(parents=True)
    (tmp_path / "tables/g/t.yaml").write_text("{columns: {name: text}, rows: [Axe]}")
    (tmp_path / "translations").mkdir()
    (tmp_path / "tables/g/formulas.yaml").write_text("""f: {result: '"Axe"'}""")
    live = LiveSite(tmp_path, lambda *_: None)
    for word in ("Hache", "Cognee"):
        (tmp_path / "translations/fr.po").write_text(f'msgid "Axe"\nmsgstr "{word}"\n')
        live.rebuild()
        for page in ("t", "formulas/f"):
            assert word.encode() in live.build.files[f"fr/g/{page}/index.html"]
    assert word.encode() not in live.build.files["g/t/index.html"]
    assert live.pdf("g.pdf", "fr").startswith(b"%PDF")


def test_mkdocs_builds_each_language_at_its_own_address(tmp_path):
    (tmp_path / "tables/g").mkdir(parents=True)
    (tmp_path / "tables/g/t.yaml").write_text("{columns: {name: text}, rows: [Axe]}")
    (tmp_path / "docs").mkdir()
    (tmp_path / "translations").mkdir()
    (tmp_path / "translations/fr.po").write_text('msgid "Axe"\nmsgstr "Hache"\n')
    (tmp_path / "mkdocs.yml").write_text(
        "{site_name: Axe, site_url: 'https://example.org/x/', plugins: [rulewright],"
        " theme: {name: material, language: en}}"
    )
    command = [sys.executable, "-m", "mkdocs", "build", "--strict", "--quiet"]
    subprocess.run(command, cwd=tmp_path, check=True)
    page = (tmp_path / "site/fr/g/t/index.html").read_text("utf-8")
    assert all(w in page for w in ('<html lang="fr"', "example.org/x/fr/g/t/", "- Hache</title>"))
    assert (tmp_path / "site/fr/print/g.pdf").is_file()


def test_the_json_export_has_each_language(starter):
    assert run("export", "json", starter).exit_code == 0
    files = contents(starter / "build/export/json")
    assert any(b"Couteau" in data for path, data in files.items() if path.startswith("fr/"))
    assert not any(b"Couteau" in data for path, data in files.items() if path[:3] != "fr/")


def test_a_project_without_translations_loads_none_of_this(tmp_path):
    run("init", tmp_path)
    code = (
        "import sys, pathlib; from rulewright.load import load; load(pathlib.Path());"
        "print([name for name in sys.modules if 'babel' in name or 'layers.transl' in name])"
    )
    done = subprocess.run([sys.executable, "-c", code], cwd=tmp_path, capture_output=True)
    assert done.stdout.strip() == b"[]"
