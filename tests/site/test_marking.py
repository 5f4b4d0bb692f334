"""Highlights, strikes, tasks, pictures' widths and columns without a heading, in both outputs."""

import re
from types import SimpleNamespace

import markdown
import pytest
from tests.projects import build, write_files

from rulewright.build.mkdocs.respell import respelled
from rulewright.emit.print.markdown import blocks
from rulewright.emit.site.settings import EXTENSIONS
from rulewright.model.dialect import page_parser
from rulewright.model.markdown import escape_readably, parser, plain_text
from rulewright.model.prose import Prose


def on_a_page(text):
    return markdown.markdown(respelled(text), extensions=EXTENSIONS)


def on_paper(text, dialect):
    measurer = SimpleNamespace(picture=lambda path: (400, 200))
    context = SimpleNamespace(linked=False, measurer=measurer)
    return blocks(Prose(text), context, dialect(), "g")


@pytest.mark.parametrize("render", [on_a_page, parser().render])
def test_on_the_site(render):
    html = render("==A *b*== ~~c~~ x==1 or y==2 `==d==`\n\n- [x] e\n\n![m](m.png){width=90}")
    assert "<mark>A <em>b</em></mark> <s>c</s> x==1 or y==2 <code>==d==</code>" in html
    assert re.search("<input [^>]*checked[^>]*> ?e", html)
    assert 'width="90"' in html


@pytest.mark.parametrize("dialect", [page_parser, parser])
def test_in_print(dialect):
    text, undone, done, map_ = on_paper(
        "==a==~~b~~\n- [ ] c\n- [x] d\n\n![m](m.png){width=90}", dialect
    )
    assert text["text"] == [{"text": "a", "highlighted": True}, {"text": "b", "struck": True}]
    assert [(b["marker"], b["text"]) for b in (undone, done)] == [("☐", ["c"]), ("☑", ["d"])]
    assert (map_["picture"].width, map_["picture"].height) == (90, 45)


def test_plain_text_can_be_kept_plain():
    assert plain_text(Prose(escape_readably("==a== ~~~b~~"))) == "==a== ~~~b~~"


def test_a_column_may_have_no_heading(tmp_path):
    table = 'columns: {column_1: {type: text, title: ""}, column_2: {type: text, title: ""}}\n'
    table += "rows: [{column_1: a, column_2: b}]"
    write_files(tmp_path, {"tables/g/game.yaml": "title: G", "tables/g/t.yaml": table})
    html = (build(tmp_path, tmp_path / "out", "site") / "site/g/t/index.html").read_text("utf-8")
    assert "<thead hidden>" in html
    assert "Column " not in html
