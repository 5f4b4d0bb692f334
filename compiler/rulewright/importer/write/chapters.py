"""Writes a stretch of a page as a chapter's text, or as an entry's."""

import re
from collections.abc import Callable, Iterable, Mapping

from rulewright.importer.book.outline import BLANK, Outline
from rulewright.importer.book.parts import Chapter
from rulewright.importer.book.records import Record
from rulewright.importer.formats.inline import without_tags
from rulewright.importer.source import PagePosition, Worksheet, as_markdown, filled_cols
from rulewright.importer.write.definitions import self_contained
from rulewright.importer.write.links import LinkRewriter
from rulewright.model import dialect
from rulewright.model.markdown import escape_readably

# Jekyll's own table of contents, and the classes that control it.
_KRAMDOWN = re.compile(r"^(?:(?:[-*]|1\.) .*\n)?\{:toc\}\n|^\{: ?\.[^{}\n]*\} *\n", re.MULTILINE)
_LONE_PICTURE = re.compile(r"^<img\b[^<>]*?\bsrc=[\"']([^\"'<>]+)[^<>]*>[ \t]*$", re.MULTILINE)
_ALT = re.compile(r"""\balt=(["'])(.*?)\1""")
_WIDTH = re.compile(r"""\bwidth(?:=["']?|: *)([0-9]+)(?:px)?["'; >]""")
_BREAKS_AT_ENDS = re.compile(r"\A(?:\\(?:page|column)\s+)+|(?:\n+\\(?:page|column))+\s*\Z")
_ANCHOR = re.compile(r" +\{[:#.][^{}\n]*\}$")


def title_in(text: str) -> str:
    """The heading at the start of a page, if it has one."""
    return dialect.title(text[:1000])


def chapter_text(
    name: str, chapter: Chapter, embeds: Mapping[PagePosition, list[str]], links: LinkRewriter
) -> str:
    """`embeds` has the targets that take the place of each of the page's tables and entries."""
    outline, first, last, section = chapter
    lines = dict(enumerate(outline.lines[first - 1 : last], first))
    if section and (raised := section.heading.level - 1):
        for inner in outline.sections_within(first, last):
            if not inner.heading.nested:
                signs = "#" * max(inner.heading.level - raised, 1)
                lines |= dict.fromkeys(range(inner.first, inner.heading.last + 1), "")
                lines[inner.first] = f"{signs} {' '.join(inner.heading.text.split())}"
    shown = {place: [f"![[{to}]]" for to in targets] for place, targets in embeds.items()}
    path = outline.page.path
    text = _spliced(outline, lines, shown, lambda text: links.in_text(text, path, chapter=name))
    text = _BREAKS_AT_ENDS.sub("", text) + "\n"
    if title_in(text):
        return text
    return f"# {escape_readably(outline.page.title)}\n\n{text}".rstrip() + "\n"


class EntryText:
    """Writes the text of entries, which has no HTML, no headings and no embeds."""

    def __init__(self, links: LinkRewriter, tables: Mapping[object, list[str]]) -> None:
        """`tables` has, by a sheet's key, the links to the tables that are made of it."""
        self._links, self._tables = links, tables
        # The keys of those that were linked to.
        self.linked: set[object] = set()

    def __call__(self, record: Record, first: int, last: int, gone: set[int]) -> str:
        outline, shown = record.outline, dict[PagePosition, list[str]]()
        lines = {n: "" if n in gone else record.line(n) for n in range(first, last + 1)}
        ruled = {n for n, line in lines.items() if BLANK.fullmatch(line)}
        lines |= {n: ">" if lines[n].startswith(">") else "" for n in ruled}
        for part in (s for s in outline.sections_within(first, last) if s.first not in gone):
            words = _ANCHOR.sub("", " ".join(part.heading.text.split())).replace("**", "")
            margin = "> " if lines[part.first].startswith(">") else ""
            lines |= dict.fromkeys(range(part.first, part.heading.last + 1), "")
            lines[part.first] = f"{margin}\n{margin}**{words}**\n{margin}" if words else margin
        for sheet in (
            outline.sheet_at[n] for n in lines if n in outline.sheet_at and n not in gone
        ):
            if sheet.key in self._tables:
                self.linked.add(sheet.key)
                shown[sheet.context] = self._tables[sheet.key]
            elif re.search(
                "(?i)<table", "".join(outline.lines[sheet.context.first - 1 : sheet.context.last])
            ):
                self._links.in_cells(sheet)
                shown[sheet.context] = [] if sheet.hidden else list(_as_pipes(sheet))

        def respelled(text: str) -> str:
            return self._links.in_text(without_tags(text), outline.page.path, cell=True)

        text = _spliced(outline, lines, shown, respelled)
        return re.sub(r"[ \t]*\n(?:[ \t]*\n)+", "\n\n", text).strip()


def _as_pipes(sheet: Worksheet) -> Iterable[str]:
    def spelled(cell: str, signs: Iterable[str]) -> str:
        markdown = as_markdown(cell).replace("\\\n", " ").replace("\n", " ")
        return re.sub(r"\\?\|", r"\\|", " ".join([markdown, *(f"({sign})" for sign in signs)]))

    cols = filled_cols(sheet.lines)
    rows = [
        [spelled(row.cell(col), (m.sign for m in row.marks if m.col == col)) for col in cols]
        for row in sheet.lines
    ]
    if sheet.captioned:
        yield f"**{escape_readably(sheet.name)}**"
    if cols:
        yield "\n".join(
            f"| {' | '.join(row)} |" for row in [rows[0], ["---"] * len(cols), *rows[1:]]
        )


def _spliced(
    outline: Outline,
    lines: dict[int, str],
    shown: Mapping[PagePosition, list[str]],
    respelled: Callable[[str], str],
) -> str:
    """The lines, with each paragraph in `shown` where its place was."""
    # Tables in one line of HTML, or in each other, share a place.
    places: list[tuple[int, int, list[str]]] = []
    for position, own in sorted(pair for pair in shown.items() if pair[0].first in lines):
        first, last, earlier = position.first, position.last, list[str]()
        if places and first <= places[-1][1]:
            first, end, earlier = places.pop()
            last = max(last, end)
        places.append((first, last, earlier + own))
    pieces, at, end = [], min(lines, default=1), max(lines, default=0)
    for first, last, own in places:
        before = re.match(r"(?i)(.*?)<table\b", lines[first])
        after = re.match(r"(?i).*</table>(.*)", lines.get(last, ""))
        pieces.append(
            "\n".join([*map(lines.__getitem__, range(at, first)), before[1] if before else ""])
        )
        # A table in a list or an admonition stays in it.
        indent = "" if before else re.sub(r"\S.*", "", lines[first])
        pieces.append("\n\n".join(indent + paragraph for paragraph in own))
        lines[last], at = after[1] if after else "", last
    pieces.append("\n".join(map(lines.__getitem__, range(at, end + 1))))
    pieces[::2] = [_LONE_PICTURE.sub(_picture, _KRAMDOWN.sub("", f"{p}\n")) for p in pieces[::2]]
    pieces += ["", ""]
    pieces[::2] = (respelled(text).strip("\n") for text in self_contained(pieces[::2], outline))
    return "\n\n".join(piece for piece in pieces if piece.strip("> \n"))


def _picture(tag: re.Match[str]) -> str:
    alt, width = _ALT.search(tag[0]), _WIDTH.search(tag[0])
    size = f"{{width={width[1]}}}" if width else ""
    return f"![{re.sub(r'[][]', '', alt[2]) if alt else ''}](<{tag[1]}>){size}"
