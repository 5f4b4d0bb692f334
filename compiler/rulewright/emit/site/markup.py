"""Small pieces of HTML that every kind of page uses, and the templates that lay pages out."""

from functools import cache
from html import escape
from importlib.resources import files
from urllib.parse import urlsplit

from jinja2 import Environment, FunctionLoader, StrictUndefined
from markupsafe import Markup

from rulewright.emit.site.addresses import Links
from rulewright.i18n.html import JINJA_GLOBALS
from rulewright.model import markdown
from rulewright.model.keys import Target
from rulewright.model.prose import Link, Prose
from rulewright.templates import compiled_templates


def render(template: str, **values: object) -> Markup:
    """Text is escaped on its way into a template; Markup is not."""
    return Markup(_templates().get_template(f"{template}.html").render(values))


@cache
def _templates() -> Environment:
    folder = files(__package__) / "templates"
    environment = Environment(
        loader=FunctionLoader(lambda name: (folder / name).read_text(encoding="utf-8")),
        autoescape=True,
        auto_reload=False,
        bytecode_cache=compiled_templates(),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(JINJA_GLOBALS)
    return environment


def link(links: Links, target: Target, label: str) -> str:
    return link_around(links, target, escape(label))


def link_around(links: Links, target: Target, html: str) -> str:
    """The scripts preview the links of class `rw-ref`."""
    kind = ' class="rw-ref"' if target.row else ""
    return f'<a{kind} href="{links.to(target)}">{html}</a>'


def prose_html(links: Links, text: Prose | None) -> Markup:
    """Markdown as HTML. A lone paragraph comes without its <p>."""
    if text is None:
        return Markup()
    if markdown.is_plain(Prose(markdown.substitute(text, lambda _: "x"))):
        return Markup(_words_and_links(links, text))
    tokens = markdown.tokens(text)
    for child in (child for token in tokens for child in token.children or ()):
        found: Link | None = child.meta.get("link")
        if found:
            kind = {"class": "rw-ref"} if found.target.row else {}
            child.attrs = {**kind, "href": links.to(found.target)}
        elif child.meta.get("picture"):
            child.attrs |= {"src": links.file(child.meta["picture"]), "loading": "lazy"}
        elif child.type == "image" and _is_remote(source := str(child.attrs["src"])):
            # The site asks nothing of other hosts, so their pictures are linked to.
            label = escape(child.content or source)
            child.type, child.content = "html_inline", f'<a href="{escape(source)}">{label}</a>'
    if len(tokens) == 3 and tokens[0].type == "paragraph_open":
        tokens = tokens[1:2]
    parser = markdown.parser()
    return Markup(parser.renderer.render(tokens, parser.options, {}))


def _is_remote(source: str) -> bool:
    return source.startswith("//") or bool(urlsplit(source.partition("/")[0]).scheme)


def _words_and_links(links: Links, text: Prose) -> str:
    """Most prose has no other markup, and this is many times quicker than parsing it."""
    parts, at = [], 0
    for found in text.links:
        parts += [escape(text.source[at : found.start]), link(links, found.target, found.label)]
        at = found.end
    return "".join(parts) + escape(text.source[at:])
