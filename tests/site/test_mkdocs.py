"""When MkDocs runs, and what becomes of the author's configuration."""

import gzip
import re
import subprocess
import sys
from contextlib import nullcontext

import pytest
from tests.projects import REPOSITORY, build, run, write_files
from tests.site.pages import contents, leads_to, page, search_entries

from rulewright.build.cache import Cache
from rulewright.build.mkdocs import runner
from rulewright.build.mkdocs.site import make_site
from rulewright.load import load

TABLE = "columns: {name: text, cost: integer}\nrows: [{name: Axe, cost: 1}]"
GAME = {"t.yaml": TABLE, "docs/g/rules.md": "# Rules\n\n![[t]]"}


@pytest.fixture
def runs(monkeypatch):
    """Grows by one each time that MkDocs runs."""
    seen, real = [], runner.run_mkdocs
    # A run in a forked process would not be counted.
    monkeypatch.setattr("rulewright.build.mkdocs.site.on_another_core", nullcontext)
    monkeypatch.setattr(runner, "run_mkdocs", lambda *given: seen.append(1) or real(*given))
    return seen


OVERRIDES = "site_name: A\ntheme: {name: material, custom_dir: own}"


@pytest.mark.parametrize(
    ("before", "edit", "reruns"),
    [
        ({}, {"t.yaml": TABLE.replace("Axe, cost: 1", "Bow, cost: 2")}, 0),
        ({}, {"t.yaml": f"title: New\n{TABLE}"}, 1),
        ({"docs/map.svg": "<svg>a</svg>"}, {"docs/map.svg": "<svg>b</svg>"}, 1),
        ({"mkdocs.yml": OVERRIDES, "own/x.txt": "a"}, {"own/x.txt": "b"}, 1),
        (
            {"mkdocs.yml": "INHERIT: a/b.yml", "a/b.yml": "site_name: A"},
            {"a/b.yml": "site_name: B"},
            1,
        ),
    ],
    ids=["cell", "title", "picture", "override", "inherited"],
)
def test_mkdocs_runs_again_only_if_it_would_see_the_edit(
    project, tmp_path, runs, before, edit, reruns
):
    root = project(GAME | before)
    first = contents(build(root, tmp_path / "out", "site") / "site")
    second = contents(build(write_files(root, edit), tmp_path / "out", "site") / "site")
    assert len(runs) == 1 + reruns
    assert first != second == contents(build(root, tmp_path / "clean", "site") / "site")


@pytest.mark.parametrize("plugins", ["[rulewright]", "[search, rulewright]"])
def test_a_brief_configuration_gets_the_defaults(project, tmp_path, plugins):
    root = project(GAME | {"mkdocs.yml": f"site_name: Mine\nplugins: {plugins}"})
    site = build(root, tmp_path / "out", "site") / "site"
    html = (site / "g/t/index.html").read_text(encoding="utf-8")
    assert "md-search__form" not in html and "__palette_1" in html
    assert "fonts.g" not in html and "search/main.js" not in html
    assert "g/t/#axe" in search_entries(site)


def test_the_authors_settings_and_navigation_are_kept(project, tmp_path, monkeypatch):
    config = """
        site_name: Mine
        site_url: https://example.org/rules/
        theme: {name: material, palette: {primary: teal}, features: []}
        extra_css: [own.css]
        nav: [{About: about.md}, {Play: g/}]
    """
    root = project(GAME | {"mkdocs.yml": config, "docs/about.md": "Hi", "docs/own.css": ""})
    site = build(root, tmp_path / "out", "site") / "site"
    tree = page(site, "about")
    assert tree.all("body")[0]["data-md-color-primary"] == "teal"
    assert [e["href"] for e in tree.all("link") if e["rel"] == "stylesheet"][-1] == "../own.css"
    menu = tree.all(".md-nav__list")[0]
    assert menu.text.split()[:2] == ["About", "Play"]
    assert [leads_to("about", a) for a in menu.all("a")] == ["about/", "g/", "g/rules/", "g/t/"]
    assert b"lastmod" not in gzip.decompress((site / "sitemap.xml.gz").read_bytes())
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1000000000")
    assert contents(build(root, tmp_path / "another day", "site") / "site") == contents(site)


@pytest.mark.parametrize(
    ("config", "said"),
    [
        ("site_name: A\nnav: a: b", "mkdocs.yml:2:7: error[site-config]"),
        ("site_name: A\nplugins: [nonesuch]", '"nonesuch" plugin is not installed'),
        ("site_name: A\ndocs_dir: pages", "remove `docs_dir`"),
        ("site_name: A\nstrict: true\nnav: [gone.md]", "gone.md"),
        ("- a list", "error[site-config]"),
    ],
)
def test_a_bad_configuration_is_a_problem_and_nothing_is_written(project, config, said):
    root = project(GAME | {"mkdocs.yml": config})
    result = run("build", root, "--only", "site")
    assert (result.exit_code, said in result.stderr) == (1, True), result.stderr
    assert not (root / "build/site").exists()


def test_a_broken_markdown_link_is_warned_of_even_from_the_cache(project):
    root, cache = project(GAME | {"docs/a.md": "# A\n\nSee [b](b.md)."}), Cache(None)
    for _ in range(2):
        make_site(root, load(root).book, cache, [], {}, warnings := [])
        assert [(w.code, w.position[:3]) for w in warnings] == [("site-link", ("docs/a.md", 3, 9))]


def test_the_command_is_quiet_and_the_plugin_reports_our_problems(project):
    root = project(GAME | {"mkdocs.yml": "site_name: A\nplugins: [rulewright]"})

    def stderr(*arguments):
        command = [sys.executable, "-m", *arguments]
        result = subprocess.run(command, cwd=root, capture_output=True, text=True)
        return result.returncode, result.stderr

    assert stderr("rulewright", "build", "--only", "site") == (0, "")
    write_files(root, {"t.yaml": TABLE.replace("cost: 1", "cost: x")})
    status, said = stderr("mkdocs", "build")
    assert status == 1 and "tables/g/t.yaml:2:26: error[" in said and "Traceback" not in said


def test_the_private_names_that_the_adapter_uses_are_still_there():
    """If this fails, MkDocs or Material has moved one: build/mkdocs/adapter.py must follow."""
    from mkdocs.plugins import PluginCollection
    from mkdocs.structure.files import File
    from mkdocs.structure.pages import Page

    assert "_current_plugin" in PluginCollection.__annotations__
    assert hasattr(Page, "present_anchor_ids") and "update_date" in Page.__init__.__code__.co_names
    assert hasattr(File, "is_documentation_page") and hasattr(File, "abs_src_path")


def test_no_other_module_reaches_into_material_or_names_a_private_attribute():
    sources = {
        f.name: f.read_text("utf-8") for f in REPOSITORY.glob("compiler/rulewright/build/**/*.py")
    }
    reaching = re.compile(r"from material\b|(build|config|plugins|page|file)\._|present_anchor_ids")
    assert [name for name, text in sources.items() if reaching.search(text)] == ["private.py"]
