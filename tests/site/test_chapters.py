"""A chapter reads the same on the site and in the PDF, and what is held back is in neither."""

import subprocess
import sys

import pytest
from tests.print.pdfs import Pdf, squeezed
from tests.projects import build, contents, problems_of, run
from tests.site.pages import page

from rulewright.build.mkdocs.respell import respelled

TABLE = {"t.yaml": "columns: {name: text}\nrows: [{name: Axe}]"}


@pytest.mark.parametrize(
    "text",
    [
        '=== "Tab"\n\n    - a\n',
        "Term\n: meaning\n",
        "*[HP]: Hit points\n*[XP]: Experience\n",
    ],
)
def test_what_only_an_extension_reads_stays_as_typed(text):
    assert respelled(text) == text


def test_the_site_and_the_pdf_show_a_chapter_as_typed(project, tmp_path):
    chapter = "# Gold\n\nRoll 2d6*10 and 3d6*5 gold.\n\nSteps:\n- one\n  - more\n- two\n| A |\n"
    out = build(project(TABLE | {"docs/g/gold.md": chapter}), tmp_path / "out")
    (article,) = page(out / "site", "g/gold").all("article")
    assert "Roll 2d6*10 and 3d6*5 gold." in article.text
    assert [item.text.split()[0] for item in article.all("li")] == ["one", "more", "two"]
    printed = Pdf((out / "print/g.pdf").read_bytes()).text
    assert squeezed("Roll 2d6*10 and 3d6*5 gold. Steps: • one • more • two") in printed


def everything_published(root):
    out = build(root, root / "build")
    assert run("export", "markdown", root).exit_code == 0
    files = contents(out).items()
    return "".join(
        n + (Pdf(d).text if n.endswith(".pdf") else d.decode("latin-1")) for n, d in files
    )


@pytest.mark.parametrize(
    "config",
    [
        {"mkdocs.yml": "site_name: G\nexclude_docs: |\n  gm*"},
        {"mkdocs.yml": "site_name: G\nINHERIT: a/b.yml", "a/b.yml": "draft_docs: g/gm*"},
    ],
)
def test_drafts_backups_and_comments_are_published_nowhere(project, config):
    secrets = ("gm.md", "gm.svg", "c.md~", "c.md.bak", "#c.md#", ".c.md.swp")
    files = {f"docs/g/{name}": "# Butler" for name in secrets}
    files["docs/g/c.md"] = "<!--\n# Butler [[nowhere]]\n-->\n# Real\n\nIt was <!-- Butler --> dark."
    game = {"game.yaml": "title: G\nchapters: [gm, c]"}
    root = project(TABLE | game | files | config)
    assert "Butler" not in everything_published(root)
    assert page(root / "build/site", "g").all(".rw-chapters")[0].text.strip() == "Real"


def test_a_link_to_an_excluded_chapter_says_why_it_leads_nowhere(project):
    files = {
        "mkdocs.yml": "exclude_docs: gm.md",
        "docs/g/gm.md": "",
        "docs/g/c.md": "<!-- a -->[[gm]]",
    }
    (problem,) = problems_of(project(TABLE | files))
    assert (problem.position.column, "`exclude_docs`" in problem.hint) == (11, True)


def test_a_chapter_may_have_any_markdown_suffix(project, tmp_path):
    files = {
        "docs/g/RULES.MD": "# Loud\n[[t]]",
        "docs/g/long.markdown": "# Long\n[[t]] [a](RULES.MD)",
    }
    site = build(project(TABLE | files), tmp_path / "out", "site") / "site"
    for address, links in (("g/RULES", ["../t/"]), ("g/long", ["../t/", "../RULES/"])):
        assert [a["href"] for a in page(site, address).all("article")[0].all("a")] == links


def test_a_themes_plugin_works_without_naming_the_theme(project, tmp_path):
    files = {"mkdocs.yml": "site_name: G\nplugins: [tags, rulewright]"}
    files["docs/g/c.md"] = "---\ntags: [Combat]\n---\n# C"
    site = build(project(TABLE | files), tmp_path / "out", "site") / "site"
    assert page(site, "g/c").all(".md-tag")[0].text.strip() == "Combat"


@pytest.mark.parametrize("plugin", ["offline", "i18n"])
def test_a_plugin_that_cannot_work_is_refused_in_plain_words(project, plugin):
    root = project(TABLE | {"mkdocs.yml": f"site_name: G\nplugins: [{plugin}, rulewright]"})
    assert f"the `{plugin}` plugin does not work" in run("build", root, "--only", "site").stderr


def test_mkdocs_itself_is_refused_the_offline_plugin_too(project):
    config = "site_name: G\ntheme: material\nplugins: [offline, rulewright]"
    root = project(TABLE | {"mkdocs.yml": config, "docs/a.md": ""})
    done = subprocess.run([sys.executable, "-m", "mkdocs", "build"], cwd=root, capture_output=True)
    assert b"the `offline` plugin does not work" in done.stderr
