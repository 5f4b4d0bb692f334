"""A written page: its edited text, and its preview."""

import re
from dataclasses import replace

from rulewright.edit.merging import merge
from rulewright.edit.project import Project, RefusedError, mistake
from rulewright.emit.site import shells
from rulewright.emit.site.addresses import Links
from rulewright.emit.site.facts import Facts
from rulewright.model import markdown
from rulewright.model.book import Rulebook
from rulewright.model.dialect import page_parser
from rulewright.model.prose import Prose
from rulewright.payloads.edit import PageEdit

# It would run the formulas of the last build, and start again with each key that is pressed.
_CALCULATOR = re.compile(r"<rw-calculator\b.*?</rw-calculator>", re.DOTALL)


def page_text(project: Project, page: str) -> str:
    """Only of a page that this edition shows."""
    if page not in project.shown.files.pages:
        raise RefusedError(mistake("this project has no such page to edit", place=f"docs/{page}"))
    return project.sources.texts[f"docs/{page}"] or ""


def edited_page(project: Project, edit: PageEdit) -> str:
    page, theirs = edit["page"], page_text(project, edit["page"])
    text, clashes = merge(edit["was"], edit["text"], theirs)
    if clashes:
        message = "the same passage has been changed elsewhere meanwhile"
        found = mistake(message, "Keep both versions, and then tidy them.", f"docs/{page}")
        raise RefusedError({**found, "page": page, "texts": (theirs, text)})
    return text


def preview(book: Rulebook, path: str) -> str:
    """markdown-it decides what a page means, so this needs no run of the site's builder."""
    if not (page := book.pages.get(path)):
        return "<p>This edition no longer shows the page.</p>"
    with book.language.in_force():
        (shell,) = shells.make(Facts(replace(book, pages={path: page}), ()), []).values()
        parser = page_parser()
        tokens = markdown.tokens(Prose(shell.markdown, folder=page.text.folder), parser)
        for child in (child for token in tokens for child in token.children or ()):
            if picture := child.meta.get("picture"):
                child.attrs["src"] = Links(shell.address).file(picture)
        html = shell.fill(parser.renderer.render(tokens, parser.options, {}))
    return _CALCULATOR.sub("<p><i>The page has a calculator here.</i></p>", html)
