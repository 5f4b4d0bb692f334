"""Markdown with `[[links]]`: finding the links, and rendering it as HTML, tokens or plain text."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from rulewright.model.code import outside_code
from rulewright.model.footnotes import notes_below, with_footnotes
from rulewright.model.marking import with_marking
from rulewright.model.prose import Link, Prose, picture_path

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_inline import StateInline
    from markdown_it.token import Token

_LINK = r"(?P<embed>!?)\[\[(?P<target>[^\[\]|]{1,500}?)(?:\\?\|(?P<label>[^\[\]]{0,500}))?\]\]"
_PICTURE = r"!\[[^\[\]]{0,1000}\]\(\s*(?P<path><[^<>\n]+>|(?:[^\s()]|\([^\s()]*\))+)"
_PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~]")
# Text with none of these is the same in Markdown as outside it.
_MARKUP = re.compile(r"[\n\\`*_\[<&\x00]|==|~~|^(?:[-+#>~\s]|[0-9]+[.)])")
_TIMES = re.compile(r"(?<=[0-9])\*(?=[^\W_]|\()|(?<=[^\W_]|\))\*(?=[0-9])")
_SAFE_URL = re.compile(r"(?:https?|mailto):|[^:]*(?:[/?#]|$)", re.IGNORECASE)
# Most texts are wanted both as tokens and as words, and one parse serves both.
_WORDS: dict[Prose, str] = {}
_MOST_WORDS_KEPT = 10_000


class EnteredLink(NamedTuple):
    start: int
    end: int
    target: str
    label: str
    embed: bool


def find_links(source: str) -> Iterator[EnteredLink]:
    """Each `[[target]]`, `[[target|label]]` and `![[target]]` that is not in code."""
    for match in outside_code(_LINK, source) if "[[" in source else ():
        target, label = (" ".join((match[part] or "").split()) for part in ("target", "label"))
        yield EnteredLink(match.start(), match.end(), target, label, bool(match["embed"]))


def find_pictures(source: str) -> Iterator[tuple[int, str]]:
    """The offset and the path of each `![description](path)` that is not in code."""
    for match in outside_code(_PICTURE, source) if "![" in source else ():
        yield match.start("path"), match["path"].strip("<>")


def escape(text: str) -> str:
    """Plain text that stays plain in every dialect of Markdown."""
    return _PUNCTUATION.sub(lambda match: f"&#{ord(match[0])};", " ".join(text.split()))


def escape_readably(text: str) -> str:
    """Plain text as an author would type it in Markdown, with few and readable escapes."""
    return re.sub(r"[\\`*_\[\]<&]|=(?==)|~(?=~)|(?<!\S)#(?=#*(?!\S))", r"\\\g<0>", text)


def escape_times(source: str) -> str:
    """For other renderers, to which the star of `2d6*10` may start emphasis."""
    stars = [star.start() for star in outside_code(_TIMES.pattern, source)] if "*" in source else []
    return "\\".join(source[a:b] for a, b in zip([0, *stars], [*stars, None], strict=True))


def substitute(prose: Prose, replace: Callable[[Link], str]) -> str:
    """The Markdown with each link replaced."""
    parts, at = [], 0
    for link in prose.links:
        parts += [prose.source[at : link.start], replace(link)]
        at = link.end
    return "".join(parts) + prose.source[at:]


def is_plain(prose: Prose) -> bool:
    """Whether it holds no markup, so that its source can be shown as it is."""
    return not _MARKUP.search(prose.source)


def new_parser(*, html: bool) -> MarkdownIt:
    """CommonMark in which a link that could run a script stays text."""
    from markdown_it import MarkdownIt

    markdown = MarkdownIt("commonmark", {"html": html})
    markdown.validateLink = lambda url: bool(_SAFE_URL.match(url.strip()))  # type: ignore[method-assign]
    markdown.inline.ruler.before("emphasis", "times", _times)
    return with_marking(markdown)


@cache
def parser() -> MarkdownIt:
    """For text from tables/, which holds no raw HTML."""
    from mdit_py_plugins.attrs import attrs_plugin

    markdown = with_footnotes(new_parser(html=False).enable("table"))
    markdown.use(attrs_plugin, after=("image",), allowed=("width",))
    markdown.core.ruler.push("notes_below", notes_below)
    return markdown


def _times(state: StateInline, silent: bool) -> bool:
    """The star of `2d6*10` or `2*level` multiplies; it does not start emphasis."""
    if not _TIMES.match(state.src, state.pos):
        return False
    if not silent:
        token = state.push("text", "", 0)
        token.content, token.meta = "*", {"offset": state.pos}
    state.pos += 1
    return True


def tokens(prose: Prose, markdown: MarkdownIt | None = None) -> list[Token]:
    """markdown-it's tokens. The `link_open` of each `[[link]]` holds it as `meta["link"]`, and
    each picture has its path within docs/ as `meta["picture"]`."""
    numbers = {link: number for number, link in enumerate(prose.links)}
    source = substitute(prose, lambda link: f"[{escape(link.label)}](#[{numbers[link]}])")
    parsed = (markdown or parser()).parse(source)
    hrefs = {f"#%5B{number}%5D": link for link, number in numbers.items()}
    for child in (child for token in parsed for child in token.children or ()):
        if child.type == "image":
            child.meta["picture"] = picture_path(prose.folder, str(child.attrs["src"]))
        if child.type == "link_open" and (link := hrefs.get(str(child.attrs["href"]))):
            child.meta["link"] = link
    if not markdown:
        if len(_WORDS) > _MOST_WORDS_KEPT:
            _WORDS.clear()
        _WORDS[prose] = _words(parsed)
    return parsed


def plain_text(prose: Prose) -> str:
    """The words alone, on one line."""
    if is_plain(prose):
        return prose.source
    return _WORDS.get(prose) or _words(tokens(prose))


def _words(parsed: list[Token]) -> str:
    words = []
    for token in parsed:
        if token.children is None:
            words.append(token.content)
        else:
            words += [" " if "break" in c.type else c.content for c in token.children]
        words.append(" ")
    return " ".join("".join(words).split())
