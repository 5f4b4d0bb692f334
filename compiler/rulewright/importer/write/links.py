"""Points the links and pictures of a book's pages at where their targets are in the project."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from os.path import isfile, normpath
from pathlib import Path
from unicodedata import normalize
from urllib.parse import quote, unquote

from rulewright.importer.formats.obsidian import PICTURE_SUFFIXES, replaced
from rulewright.importer.formats.pages import SourcePage
from rulewright.importer.infer import naming
from rulewright.importer.source import RichText, Worksheet
from rulewright.importer.write.targets import Targets
from rulewright.model.headings import heading_key
from rulewright.model.markdown import escape_readably, find_links, plain_text
from rulewright.model.prose import Prose

_ADDRESS = r"\(\s*(?P<to><[^<>\n]*>|(?:[^\s()]|\([^\s()]*\))*)(?P<title>\s+[\"'][^\n]*?[\"'])?\s*\)"
_WIDTH = r"(?P<width>\{width=[^{}\n]*\})"
_PICTURE = rf"!\[(?P<words>[^\[\]]{{0,1000}})\]{_ADDRESS}(?:\{{:[^{{}}\n]*\}}|{_WIDTH})?"
_LINK = rf"(?<!!)\[(?P<words>(?:[^\[\]\\]|\\.|\[[^\[\]]{{0,1000}}\]){{0,1000}})\]{_ADDRESS}"
_ATTRIBUTE = r"(?P<words><(?:a|img)\b[^<>]*?\b(?:href|src)=[\"'])(?P<to>[^\"'<>]+)"
_MARKED = r"[][*_`<|\n]"
_ELSEWHERE = re.compile(r"//|[A-Za-z][A-Za-z0-9+.-]*:")
# What marks the folder that a book's addresses start from, which may lie above the one given.
_SITE_MARKS = (".git", ".obsidian", "_config.yml", "mkdocs.yml")


class LinkRewriter:
    def __init__(
        self, targets: Targets, pictures: list[Path], tables: Iterable[str], *, copies: bool
    ) -> None:
        """`tables` names those that the game has already, which a cell may link to."""
        self._targets, self._copies = targets, copies
        pages = [outline.page for outline in targets.outlines.values()]
        self._pages = _by_ending((page.folder / page.place, page.path) for page in pages)
        self._pages |= _by_ending((page.path.with_suffix(""), page.path) for page in pages)
        self._titled = _by_title(pages)
        self._pictures = _by_ending((path, path) for path in pictures)
        self._tables = set(tables)
        self._relinked: set[object] = set()
        self._site = cache(_site_of)
        self._stems = naming.UniqueNames("-")
        # By its source, the name of each picture beside the chapters.
        self.copies: dict[Path, str] = {}
        # By that name, the first page that shows it.
        self.shown_in: dict[str, Path] = {}
        # By file, the addresses that lead nowhere, whose links become plain text.
        self.dead: dict[str, dict[str, None]] = {}

    def in_cells(self, sheet: Worksheet) -> None:
        if id(sheet) in self._relinked:
            return
        self._relinked.add(id(sheet))
        page = Path(sheet.file)
        sheet.footnotes = [(m, self.in_text(text, page, cell=True)) for m, text in sheet.footnotes]
        for line in sheet.lines:
            line.cells[:] = (self.in_cell(cell, page) for cell in line.cells)

    def in_cell(self, cell: str, page: Path) -> str:
        if not (isinstance(cell, RichText) and "](" in cell.source):
            return cell
        source = self.in_text(cell.source, page, cell=True)
        is_rich = source != escape_readably(cell)
        return RichText.of(cell, source, bold=cell.bold) if is_rich else str(cell)

    def in_text(self, text: str, page: Path, *, cell: bool = False, chapter: str = "") -> str:
        """`chapter` names the one that the text is in."""

        def address(match: re.Match[str]) -> str:
            return self._address(match["to"], page, chapter, cell=cell)

        def picture(match: re.Match[str]) -> str:
            to, more = address(match), f"{match['title'] or ''}){match['width'] or ''}"
            return f"![{match['words']}]({to}{more}" if to else match["words"]

        def link(match: re.Match[str]) -> str:
            words, to = match["words"], address(match)
            if not to or _ELSEWHERE.match(to):
                return match[0] if to else words
            name, _, anchor = to.partition("#")
            ours = name in self._tables or (name.endswith(".md") and name != "index.md")
            # Only a [[link]] works in a cell or leads to a row, but it has no markup and no title.
            is_plain = not (anchor or match["title"] or re.search(_MARKED, words))
            if "/" in name or (ours and (cell or is_plain)):
                label = re.sub(r"[][|]", "", plain_text(Prose(words)))
                signs = re.fullmatch(r"([*_]*)[^*_]+\1", words)
                return (signs[1] if signs else "").join(["", _piped(match, to, label), ""])
            if cell:
                self.dead.setdefault(str(page), {})[unquote(match["to"])] = None
            return words if cell else f"[{words}]({to}{match['title'] or ''})"

        def attribute(match: re.Match[str]) -> str:
            # MkDocs does not adjust addresses in HTML, and shows a chapter one folder down.
            to = address(match)
            if to and not (_ELSEWHERE.match(to) or to.startswith("#")):
                to = re.sub(r"(?:^index)?\.md\b", "/", to.replace("/", "/#"))
                to = ("" if chapter == "index" else "../") + to
            return match["words"] + (to or match["to"])

        # Brackets that are left were not links in the source.
        for stray in reversed(list(find_links(text))):
            start = stray.start + stray.embed
            text = f"{text[:start]}[\\{text[start + 1 : stray.end - 2]}\\{text[stray.end - 2 :]}"
        if "](" in text:
            text = replaced(_LINK, link, replaced(_PICTURE, picture, text))
        return text if cell or "<" not in text else replaced(_ATTRIBUTE, attribute, text)

    def _address(self, entered: str, page: Path, chapter: str, *, cell: bool) -> str:
        """Empty if it leads nowhere."""
        if _ELSEWHERE.match(entered := entered.strip("<>")):
            return entered
        # Docsify names a heading in a query.
        path, _, heading = unquote(entered).replace("?id=", "#").partition("#")
        if path.lower().endswith(PICTURE_SUFFIXES):
            found = quote(self._picture(path, page))
        elif (to := self._page(path, page)) and (found := self._targets.address(to, heading)):
            name, _, anchor = found.partition("#")
            if anchor.startswith("_"):
                # Only a [[link]] finds a heading that MkDocs cannot spell.
                found = f"{name}#{anchor[1:]}" if cell else name
            elif anchor and name == f"{chapter}.md":
                found = f"#{anchor}"
        else:
            found = path if cell and path in self._tables else ""
        if not found:
            self.dead.setdefault(str(page), {})[path or entered] = None
        return found

    def _page(self, path: str, page: Path) -> Path | None:
        if not path:
            return page
        path = re.sub(r"(?i)(?:\.(?:md|markdown|html?))?/?$", "", path, count=1)
        spellings = (_key(page.parent / path), _folded(path).lstrip("./"))
        found = next((self._pages[key] for key in spellings if key in self._pages), None)
        return found or (None if "/" in path else self._titled.get(heading_key(path)))

    def _picture(self, path: str, page: Path) -> str:
        if not self._copies or page not in self._targets.outlines:
            return ""
        site = self._site(self._targets.outlines[page].page.folder)
        folders = (f for f in page.resolve().parents if f.is_relative_to(site))
        spellings = dict.fromkeys((path, normalize("NFC", path), normalize("NFD", path)))
        tried = [folder / one.lstrip("/") for folder in folders for one in spellings]
        if by_name := self._pictures.get(_folded(path).lstrip("./")):
            tried.append(by_name)
        # Unlike Path.is_file, isfile never raises.
        for found in map(Path.resolve, filter(isfile, tried)):
            if found.is_relative_to(site) and found.suffix.lower() in PICTURE_SUFFIXES:
                if found not in self.copies:
                    stem = self._stems.claim(naming.file_name(found.stem, "picture"))
                    self.copies[found] = stem + found.suffix.lower()
                    self.shown_in[self.copies[found]] = page
                return self.copies[found]
        return ""


def _piped(match: re.Match[str], name: str, label: str) -> str:
    """In a table that stays in the chapter, a bare | would end the cell."""
    line = match.string[match.string.rfind("\n", 0, match.start()) + 1 : match.start()]
    return f"[[{name}\\|{label}]]" if line.lstrip("> ").startswith("|") else f"[[{name}|{label}]]"


def _folded(path: str) -> str:
    """A Mac may store the é of a file's name as an e and an accent, where a link has one letter."""
    return normalize("NFC", path).casefold()


def _by_title(pages: list[SourcePage]) -> dict[str, Path]:
    """By the letters of its name, title or alias, each page that is alone in having them."""
    names = defaultdict[str, set[Path]](set)
    for page in pages:
        aliases = page.settings.get("aliases", [])
        aliases = aliases if isinstance(aliases, list) else [aliases]
        heading = re.match(r"\s*# +(.+)", page.text)
        for title in (page.place.name, page.front_value("title"), heading and heading[1], *aliases):
            if isinstance(title, str) and (key := heading_key(title)):
                names[key].add(page.path)
    return {key: min(found) for key, found in names.items() if len(found) == 1}


def _key(path: Path) -> str:
    return _folded(Path(normpath(path.absolute())).as_posix()).lstrip("/")


def _by_ending(named: Iterable[tuple[Path, Path]]) -> dict[str, Path]:
    """By each ending of its path, since a vault's links name as little as a file."""

    def endings(key: str) -> Iterator[str]:
        return (key[slash.end() :] for slash in re.finditer("^|/", key))

    deepest_first = sorted(named, key=lambda pair: -len(pair[0].parts))
    return {ending: name for path, name in deepest_first for ending in endings(_key(path))}


def _site_of(folder: Path) -> Path:
    home = folder.resolve()
    marked = (f for f in (home, *home.parents) if any((f / mark).exists() for mark in _SITE_MARKS))
    return next(marked, home)
