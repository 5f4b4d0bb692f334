"""Whatever its Markdown, a page has the same text on the site and in print."""

import html
import re
from types import SimpleNamespace

import markdown
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from tests.print.pdfs import Pdf, squeezed
from tests.projects import build
from tests.site.pages import page

from rulewright.build.mkdocs.respell import respelled
from rulewright.emit.print.markdown import blocks
from rulewright.emit.print.text import plain
from rulewright.emit.site.settings import EXTENSIONS
from rulewright.model.dialect import page_parser
from rulewright.model.prose import Prose

WORDS = [
    *("axe", "2d6*10", "3*level", "Sword*", "*bold*", "**loud**", "_soft_", "a_b", "`2*3`"),
    *("5 * 6", "\\<", "#1", "#", "{R}", "{Evocation}", "{2}{W}", "**Tap**{T}", "`a`{b}", "{}"),
    *("{.big}", "*a*{: .big }", "{#id}", "{{R}}", "{a b}", "[x](https://a.b){y}", "[x]", "a|b"),
    *("R&D", "&amp;", "&copy", "a < b", "<b>c</b>", "<https://a.b>", "\\{", "\\*", "C:\\x", "a\\"),
    *(
        "``a`b``",
        "`",
        "3.",
        "-",
        "+1",
        ">",
        "!",
        "***a***",
        "**a *b***",
        "[a](b c)",
        "[a](b c.md)",
        "(x)",
        *("==", "==a==", "~~b~~", "a==b", "~~~c~~", "==*a*", "[ ]", "~~[x](https://a.b)~~"),
    ),
]
LINES = st.lists(st.sampled_from(WORDS), min_size=1, max_size=3).map(" ".join)
LEAVES = st.one_of(
    st.tuples(st.sampled_from(["", "", "## ", "###### "]), LINES).map("".join),
    st.tuples(LINES, st.sampled_from(["\n", "  \n", "\\\n"]), LINES).map("".join),
    st.builds("{}\n---".format, LINES),
    st.builds("| a | {} |\n|---|--:|\n| {} | b |".format, LINES, LINES),
    st.builds("{0}{1}\n{2}\n\n+ b\n{0}".format, st.sampled_from(["```", "~~~~"]),
              st.sampled_from(["", "text", "a b"]), LINES),
    st.builds("    {}".format, LINES),
    st.sampled_from(["---", "* * *"]),
)  # fmt: skip
MARGINS = [("- ", "  "), ("* ", "    "), ("1. ", "   "), ("7) ", "   "), ("> ", "> "), ("> ", "")]


def joined(inner):
    gaps = st.sampled_from(["\n", "\n\n"])
    return st.lists(st.tuples(inner, gaps).map("".join), min_size=1, max_size=3).map("".join)


def contained(margins, text):
    return margins[0] + text.rstrip("\n").replace("\n", f"\n{margins[1]}")


def containers(inner):
    margins = st.sampled_from([*MARGINS, ('!!! note "Aside"\n\n    ', "    ")])
    return st.builds(contained, margins, joined(inner))


PAGES = joined(st.recursive(LEAVES, containers, max_leaves=4))
SITE = markdown.Markdown(extensions=["toc", "tables", "fenced_code", *EXTENSIONS])
PLACES = SimpleNamespace(linked=False, omit=lambda *_: None)
REPORTED = "## Fireball {Evocation}\n\n| A |\n|---|\n| 2 {R} |\n\n**Tap**{T} it.\n\n"
REPORTED += "1. Roll\n\n    ```\n    2d6\n    + level\n    ```\n2. Done\n\n> One.\n\n> Two.\n"


def outline(rendered):
    """The words, and the elements around them that a reader can tell apart."""
    rendered = re.sub(r"(?s)<!--.*?-->|</?(?:p|span|div|thead|tbody)\b[^<>]*>", "", rendered)
    rendered = re.sub(r'<(\w+)\b(?:[^<>]*( start="\d+"))?[^<>]*>', r"<\1\2>", rendered)
    rendered = re.sub(r' start="1"|<tr>(?:\s*<td></td>)+\s*</tr>', "", rendered)
    # Bold italics may be nested either way round.
    return squeezed(html.unescape(re.sub(r"</?(?:em|strong)>", "<e>", rendered)))


def printed_words(text):
    found = blocks(Prose(text), PLACES, page_parser())
    texts = (
        [cell for row in block["rows"] for cell in row] if "rows" in block else [block["text"]]
        for block in found
    )
    words = squeezed("".join(plain(text) for some in texts for text in some))
    # Paper adds a link's address, and places at which a long word may break.
    return words.replace("\u200b", "").replace("(https://a.b)", "")


@settings(max_examples=250)
@given(PAGES)
@example(REPORTED)
@example("-\\\nb\n\n*a*{.big} {#id} {R}\n\n## a {R} *b*\n\n## a\\\n\na\n3. b")
def test_the_site_has_the_words_of_print_and_the_blocks_of_commonmark(text):
    on_the_site = SITE.reset().convert(respelled(text))
    assert outline(on_the_site) == outline(page_parser().render(text))
    words = html.unescape(re.sub(r"<[^<>]*>", "", on_the_site))
    assert squeezed(words).replace("(https://a.b)", "") == printed_words(text)


@pytest.mark.parametrize("opening", ["Note: beware.\n\n", "---\n\nBeware.\n\n---\n\n"])
def test_the_built_page_and_the_pdf_have_the_same_text(project, tmp_path, opening):
    hidden = '<div hidden><div>A</div>B</div>\n\nSeen <span style="display: none">C</span>.\n'
    files = {"t.yaml": "columns: {name: text}\nrows: [Axe]"}
    files["docs/g/c.md"] = f"{opening}# Magic\n\n{REPORTED}\n{hidden}"
    out = build(project(files), tmp_path / "out", "site,print")
    (article,) = page(out / "site", "g/c").all("article")
    shown = squeezed(article.text).replace("Magic", "").replace("ABSeenC", "Seen")
    assert shown.endswith("Fireball{Evocation}A2{R}Tap{T}it.Roll2d6+levelDoneOne.Two.Seen.")
    assert "eware." in shown
    assert shown in re.sub(r"[12]\.", "", Pdf((out / "site/print/g.pdf").read_bytes()).text)


def test_print_follows_a_web_link_with_its_address_once(project, tmp_path):
    text = "# Maps\n\nSee [the **map** shop](https://example.org/maps) or <https://example.org/b>."
    root = project({"t.yaml": "columns: {name: text}\nrows: [Axe]", "docs/g/maps.md": text})
    pdf = Pdf((build(root, tmp_path / "out", "print") / "print/g.pdf").read_bytes())
    wanted = "See the map shop (https://example.org/maps) or https://example.org/b."
    assert squeezed(wanted) in pdf.text
