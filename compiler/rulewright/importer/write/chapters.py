"""Turns a book's pages into a game's chapters, with an embed where each imported table stood."""

import re
from collections.abc import Iterable, Mapping

from rulewright.importer.formats.files import SourcePage
from rulewright.importer.formats.obsidian import common_markdown
from rulewright.importer.infer import naming
from rulewright.importer.source import PagePosition
from rulewright.importer.write.links import LinkRewriter
from rulewright.model import dialect
from rulewright.model.markdown import escape_readably
from rulewright.names import title_of
from rulewright.read.project import GAME_FILES

# Jekyll's own table of contents, and the classes that control it.
_KRAMDOWN = re.compile(r"^(?:(?:[-*]|1\.) .*\n)?\{:toc\}\n|^\{: ?\.[^{}\n]*\} *\n", re.MULTILINE)
_LONE_PICTURE = re.compile(r"^<img\b[^<>]*?\bsrc=[\"']([^\"'<>]+)[^<>]*>[ \t]*$", re.MULTILINE)
_ALT = re.compile(r"""\balt=(["'])(.*?)\1""")
# A line that held only a comment. An empty one in its place would split a paragraph or a list.
_GONE = "\0"


def name_chapters(pages: list[SourcePage], taken: Iterable[str]) -> dict[str, SourcePage]:
    """Chapters lie side by side, so pages of one name are told apart by their folders."""
    claims = naming.UniqueNames("-", [*taken, *GAME_FILES, "index", "readme"])
    named: dict[str, SourcePage] = {}
    for page in pages:
        name = naming.file_name(page.place.name, "chapter")
        if not page.place.name and "index" not in named:
            named["index"] = page
        else:
            longer = naming.file_name(f"{page.place.parent.name} {name}", name)
            named[claims.claim(longer if name in claims else name)] = page
    return named


def title_in(text: str) -> str:
    """The heading at the start of a page, if it has one."""
    return dialect.title(text[:1000])


def chapter_text(
    page: SourcePage, embeds: Mapping[PagePosition, list[str]], links: LinkRewriter
) -> str:
    """`embeds` names the tables that take the place of each of the page's."""
    lines = common_markdown(page.text).split("\n")
    for number in page.commented:
        lines[number - 1] = lines[number - 1] if lines[number - 1].strip() else _GONE
    # Tables in one line of HTML, or in each other, share a place.
    places: list[tuple[int, int, list[str]]] = []
    for position, names in sorted(embeds.items()):
        first, last, earlier = position.first, position.last, list[str]()
        if places and first <= places[-1][1]:
            first, end, earlier = places.pop()
            last = max(last, end)
        places.append((first, last, earlier + names))
    pieces, at = [], 0
    for first, last, names in places:
        before = re.match(r"(?i)(.*?)<table\b", lines[first - 1])
        after = re.match(r"(?i).*</table>(.*)", lines[last - 1])
        pieces.append("\n".join([*lines[at : first - 1], before[1] if before else ""]))
        # A table in a list or an admonition stays in it.
        indent = "" if before else re.sub(r"\S.*", "", lines[first - 1])
        pieces.append("\n\n".join(f"{indent}![[{name}]]" for name in names))
        lines[last - 1], at = after[1] if after else "", last - 1
    pieces.append("\n".join(lines[at:]))
    for index in range(0, len(pieces), 2):
        text = _KRAMDOWN.sub("", (pieces[index] + "\n").replace(f"{_GONE}\n", ""))
        text = _LONE_PICTURE.sub(_picture, text)
        pieces[index] = links.in_text(text, page.path).strip("\n")
    text = "\n\n".join(piece for piece in pieces if piece.strip("> \n")) + "\n"
    if title_in(text):
        return text
    title = page.front_value("title") or title_of(page.place.name or page.folder.resolve().name)
    # A file's name may hold bytes that are no characters.
    title = title.encode(errors="replace").decode()
    return f"# {escape_readably(title)}\n\n{text}".rstrip() + "\n"


def _picture(tag: re.Match[str]) -> str:
    alt = _ALT.search(tag[0])
    return f"![{re.sub(r'[][]', '', alt[2]) if alt else ''}](<{tag[1]}>)"
