"""A marker is planted in each kind of withheld place, and no output may hold one."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tests.projects import build, problems_of, write_files
from tests.withheld.outputs import commit, every_output, marker, markers_in
from tests.withheld.photos import photo

from rulewright.build.cache import Cache
from rulewright.build.typesetter import Typesetter, TypstCompiler
from rulewright.load import load
from rulewright.model.comments import without_comments
from rulewright.read.attachments import published_attachments
from rulewright.read.project import parse_project
from rulewright.read.sources import read_sources

TABLE = {"t.yaml": "columns: {name: text}\nrows: [Axe]"}
COMMENTS = ["<!-- {} -->", "<!--\n{}\n\n-->", "[//]: # ({})", '[comment]: <> "a\n{}"', "[//]: {}"]
DRAFTS = ["---\ndraft: True\n---", "---\nPublished: no # yet\n---", "+++\npublish = false\n+++"]


def drawing(words):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><desc>{words}</desc></svg>'


def planted(text):
    """Each `@name` becomes a marker. Only those that begin with `shown` are to be published."""
    return re.sub(r"@([a-z]+)", lambda found: marker(found[1]), text)


TEXTS = {
    "mkdocs.yml": """
        site_name: G
        theme: {name: material, custom_dir: own, logo: g/logo.svg}
        plugins: [rulewright]
        extra_css: [look.css]
        exclude_docs: g/gm.md
        draft_docs: g/later/
        nav:
          - g/
          # - @navcomment: g/gm.md
          - @navtitle: g/toml.md
        """,
    "game.yaml": "title: G\nabout: A game <!-- @gameabout -->\nchapters: [rules, gm, yaml]",
    "finds.yaml": """
        about: "Finds <!-- @tableabout -->"
        columns:
          roll: {type: range, dice: d2}
          name: text
          what: {type: markdown, about: "Things <!-- @columnabout -->"}
          said: phrase
          art: image
        rows:
          - roll: 1
            name: Axe
            what: "@showncell <!-- @cell [[nowhere]] ![](incell.svg) --> [[rules]]"
            said: "<!-- @phrase {nothing} --> {d6} coins"
            art: photo.webp
            note: "Sharp\\n\\n[//]: # (@note)"
          - {roll: 2, name: Bow, what: "<!-- @wholecell -->", said: none, art: photo.png}
          # - {name: @yamlcomment, art: inyaml.svg}
        """,
    "names.yaml": """
        roll: columns
        template: "{name} <!-- @template --> the Bold"
        columns: {name: text}
        rows: [Ann, Bo]
        """,
    "formulas.yaml": """
        two: {about: 'Two <!-- @formula -->', result: '1 + 1 # @result'}
        half:
          inputs: {given: {type: integer, about: 'So <!-- @input -->'}}
          steps:
            about: 'given / 2 # @step'
            b: {value: '1 # @value', about: 'B <!-- @stepabout -->'}
          requires: [{that: 'given > 0 # @requirement', message: Too few.}]
        """,
    "kits.yaml": """
        columns:
          step: text
          change: {type: integer, formula: '1 # @computed', about: 'C <!-- @namedlikeakey -->'}
          kit: {type: record, fields: {use: markdown}, default: {use: 'U <!-- @default -->'}}
        rows: [{step: A}, {step: B, kit: {use: 'V <!-- @field -->'}}]
        """,
    "sheet.yaml": "s: {sections: [{fields: [{write: Name, about: 'N <!-- @sheetfield -->'}]}]}",
    "rulings.yaml": "- {id: a, title: A, about: [finds], ruling: 'So <!-- @ruling -->'}",
    "tables/_drafts/t.yaml": "columns: {name: text}\nrows: [@drafttable]",
    "docs/g/rules.md": """
        ---
        # @frontcomment
        title: Rules
        ---
        # Rules

        @shownpage <!-- @inline ![](incomment.svg) ![](shared.svg) -->
        [//]: # (@definition)

        - It`s one
        - <!-- @afterbacktick --> it`s two

        ![](photo.jpg) ![](shared.svg) ![](script.svg) [Handout](<hand out.txt>)

        <!-- @unclosed
        """,
    "docs/g/gm.md": "# @excluded\n![](map.svg) ![](logo.svg) <img src='../art/a%20b.svg'>",
    "docs/g/yaml.md": "---\ndraft: Yes\n---\n# @yamldraft\n![[byname.svg]] [a](plans.html)",
    "docs/g/toml.md": "+++\npublish = false\n+++\n# @tomldraft",
    "docs/g/_drafts/a.md": "# @draftsfolder",
    "docs/g/later/a.md": "# @draftdocs",
    "docs/g/rules.md~": "# @backup",
    "docs/.notes.md": "# @hidden",
    "docs/g/plans.html": "@linked <img src='further.svg'>",
    "docs/g/hand out.txt": "@showndownload",
    "docs/g/script.svg": drawing("@shownscript<script>@script</script><!-- @svgcomment -->"),
    "docs/look.css": "body { background: url(g/paper.svg) } /* url(g/incss.svg) */",
    "docs/CNAME": "@showncname",
    "own/main.html~": "@overridebackup",
    **{f"docs/g/{n}.svg": drawing(f"@svg{n}") for n in ("incell", "inyaml", "incomment", "incss")},
    **{f"docs/g/{n}.svg": drawing(f"@svg{n}") for n in ("map", "further")},
    **{f"docs/g/{n}.svg": drawing(f"@shown{n}") for n in ("shared", "logo", "paper", "unnamed")},
    "docs/g/art/a b.svg": drawing("@svgspaced"),
    "docs/art/byname.svg": drawing("@svgbyname"),
    "docs/art/shared.svg": drawing("@shownnamesake"),
}
PHOTOS = {"docs/g/photo.jpg": "JPEG", "docs/g/photo.png": "PNG", "docs/g/photo.webp": "WEBP"}
PHOTOS["own/banner.jpg"] = "JPEG"


def test_what_is_withheld_reaches_no_output(project, tmp_path):
    was_public = {"docs/g/yaml.md": planted("# @oncepublic"), "docs/g/gm.md": planted("# @oldgm")}
    root = project(TABLE | was_public)
    commit(root)
    files = {name: planted(text) for name, text in TEXTS.items()}
    files |= {name: photo(kind, marker("camera"), 6) for name, kind in PHOTOS.items()}
    outputs = every_output(write_files(root, files), tmp_path / "out")
    found = markers_in(outputs)
    assert {name: places for name, places in found.items() if not name.startswith("shown")} == {}
    # The search can see into each kind of output, and nothing else has been lost.
    for name in markers_in({"all": planted(" ".join(TEXTS.values())).encode()}):
        if name.startswith("shown"):
            assert {"site", "plugin", "export"} <= {place.split("/")[0] for place in found[name]}
    assert {"pdf", "xlsx", "csv", "json"} <= {p.rpartition(".")[2] for p in found["showncell"]}
    assert any(place.startswith("python/") for place in found["showncell"])


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_a_turned_photo_is_upright_in_print(project, kind):
    name = f"a.{kind.lower()}"
    files = {f"docs/g/{name}": photo(kind, "A", 6, (160, 60)), "docs/g/a.md": f"![]({name})"}
    (game,) = load(root := project(TABLE | files)).book.games.values()
    width, height = Typesetter(TypstCompiler(root, Cache(None)), game, [f"g/{name}"]).picture(
        f"g/{name}"
    )
    assert height / width == pytest.approx(160 / 60, rel=0.01)


CONTEXTS = ["{}", "Words.\n{}\nMore.", "- a\n\n  {}\n", "> {}", "`a\n\n{}\n\n`", "```\n```\n{}"]


@given(st.lists(st.tuples(st.sampled_from(CONTEXTS), st.sampled_from(COMMENTS)), max_size=4))
def test_a_comment_is_left_out_wherever_it_stands(places):
    text = "".join(f"{around.format(one.format('SECRET'))}\n\nKept.\n\n" for around, one in places)
    for keep_offsets in (False, True):
        left = without_comments(text, keep_offsets=keep_offsets)
        assert "SECRET" not in left and left.count("Kept.") == len(places)
    assert len(left) == len(text)


@pytest.mark.parametrize(
    "text",
    ["`<!-- a -->`", "```\n[//]: # (a)\n```", "[Up][top]\n\n[top]: #", "[a]: #b", "a <!-- b"],
)
def test_what_only_looks_like_a_comment_stays(text):
    assert without_comments(text) == text


NAMES = st.sampled_from(["map.png", "old map.png", "my_map.png", "é.PNG", "art/map.png", "a.pdf"])
USES = ["![](<{}>)", "[a](<./{}>)", '<img src="../{}">', "[a]\n\n[a]: <{}>", "[a](</g/{}>)"]
MENTIONS = st.lists(st.tuples(NAMES, st.sampled_from(USES)), max_size=3)


@settings(max_examples=60)
@given(MENTIONS, MENTIONS, MENTIONS, st.sampled_from(DRAFTS), st.sets(NAMES))
def test_a_file_is_withheld_if_only_withheld_text_names_it(
    tmp_path_factory, public, in_draft, in_comment, front_matter, others
):
    def text(mentions):
        return "\n\n".join(use.format(name) for name, use in mentions)

    used, secret = ({name for name, _ in some} for some in (public, in_draft + in_comment))
    files = {f"docs/g/{name}": b"" for name in used | secret | others}
    files["docs/g/a.md"] = f"{text(public)}\n\n<!--\n{text(in_comment)}\n-->"
    files["docs/g/b.md"] = f"{front_matter}\n{text(in_draft)}"
    sources = read_sources(write_files(tmp_path_factory.mktemp("files"), files))
    read = parse_project(sources, [], None)
    published = published_attachments(read, {})
    assert set(published) == {f"g/{name}" for name in used | (others - secret)}


@pytest.mark.parametrize("key", ["exclude_docs", "draft_docs"])
@pytest.mark.parametrize(
    "pattern", ["g/t.md", "t*", "g/", "g/t/", "g/t.yaml", "g/formulas/two.md", "g/index.md"]
)
def test_a_pattern_that_names_a_generated_page_is_an_error(project, key, pattern):
    files = {"mkdocs.yml": f"site_name: G\n{key}: {pattern}", "formulas.yaml": "two: {result: 2}"}
    (problem,) = problems_of(project(TABLE | files))
    assert (problem.code, problem.severity, problem.position.line) == ("excluded-table", "error", 2)


@pytest.mark.parametrize("pattern", ["'*.yaml'", "g/t/", "g/index.md"])
def test_a_pattern_for_the_authors_own_files_is_none(project, pattern):
    files = dict.fromkeys(["docs/g/index.md", "docs/g/t/a.png", "docs/a.yaml"], "")
    assert problems_of(project(TABLE | files | {"mkdocs.yml": f"exclude_docs: {pattern}"})) == []


def test_front_matter_that_cannot_be_read_is_reported_at_its_place(project):
    (problem,) = problems_of(project(TABLE | {"docs/a.md": "---\ndraft: true\ntitle: a: b\n---"}))
    assert (problem.code, problem.position.line) == ("bad-front-matter", 3)


def test_hidden_elements_and_excluded_pages_are_not_in_the_search(project, tmp_path):
    files = {
        "docs/a.md": planted("---\nsearch: {exclude: Yes}\n---\n@excluded"),
        "docs/b.md": planted("@shown <template>@hidden</template>\n\n[a]: https://a.b/@address"),
    }
    site = build(project(TABLE | files), tmp_path / "out", "site") / "site"
    index = {file.name: file.read_bytes() for file in (site / "assets/search").iterdir()}
    assert set(markers_in(index)) == {"shown"}


def test_a_link_out_of_the_themes_overrides_is_refused(project, tmp_path):
    root = project(TABLE | {"mkdocs.yml": "theme: {custom_dir: own}", "own/a.txt": ""})
    (tmp_path / "secret.txt").write_text("")
    (root / "own/b.txt").symlink_to(tmp_path / "secret.txt")
    assert [problem.code for problem in problems_of(root)] == ["outside-link"]
