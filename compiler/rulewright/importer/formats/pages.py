"""A page of a book, in whichever dialect it came, as the Markdown that its readers may see."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import Any
from unicodedata import normalize

from rulewright.importer.formats.brew import is_brew, without_brew_markup
from rulewright.importer.formats.html_prose import as_markdown_page
from rulewright.importer.formats.obsidian import common_markdown, replaced
from rulewright.importer.formats.pandoc import without_pandoc_markup
from rulewright.importer.formats.plugins import with_properties, with_stat_blocks
from rulewright.importer.formats.private import public_part
from rulewright.importer.source import NumberedLine
from rulewright.names import title_of

HTML_SUFFIXES = (".html", ".htm")
_INDEXES = ("index", "_index", "readme")
_STRICT = re.compile(rb'"strictLineBreaks"\s*:\s*true')
# A site's own element. An icon's words are the name of its picture.
_COMPONENT = (
    r"<(?P<icon>(?:\w+-)+icon)\b[^<>\n]*>[^<>\n]*</(?P=icon)> ?"
    r"|<(?P<name>[a-z]+(?:-[a-z]+)+)(?: [^<>\n]*)?>(?P<words>[^<>\n]*)</(?P=name)>"
)


@dataclass(frozen=True, eq=False)
class SourcePage:
    path: Path
    # The folder that was given, or the page's own.
    folder: Path
    # Without its front matter and its comments. Each has the number of its line in the file.
    lines: list[NumberedLine]
    # The file's own text, to show in problems.
    typed: str
    settings: Mapping[str, Any]
    # The lines that held a comment.
    commented: list[int]
    # If that was a guess.
    encoding: str
    # How many running feet, page numbers and backdrops were left out.
    decorations: int = 0

    @cached_property
    def text(self) -> str:
        return "\n".join(line.text for line in self.lines)

    @cached_property
    def markdown(self) -> str:
        """The same lines, without Obsidian's additions."""
        return common_markdown(self.text)

    @property
    def is_index(self) -> bool:
        return self.path.stem.lower() in _INDEXES

    @cached_property
    def place(self) -> PurePosixPath:
        """Its path within the book, without the suffix. An index page stands for its folder."""
        path = normalize("NFC", self.path.relative_to(self.folder).as_posix())
        place = PurePosixPath(path).with_suffix("")
        return place.parent if self.is_index else place

    @property
    def name(self) -> str:
        """That of its file, or of the folder that it stands for."""
        # A file's name may hold bytes that are no characters.
        return (self.place.name or self.folder.resolve().name).encode(errors="replace").decode()

    @property
    def title(self) -> str:
        """For want of a heading."""
        return self.front_value("title") or (self.name if " " in self.name else title_of(self.name))

    def front_value(self, key: str) -> str:
        value = self.settings.get(key) or self.settings.get(key.capitalize())
        return " ".join(value.split()) if isinstance(value, str) else ""


def open_page(path: Path, folder: Path, typed: str, encoding: str, *, private: bool) -> SourcePage:
    """`private` reads the comments as text. Raises BadValueError for bad front matter."""
    is_html = path.suffix.lower() in HTML_SUFFIXES
    text, settings, commented = public_part(typed, uncommented=private, html=is_html)
    text = replaced(_COMPONENT, lambda found: found["words"] or "", text) if "</" in text else text
    if is_html:
        return SourcePage(
            path, folder, as_markdown_page(text), typed, settings, commented, encoding
        )
    name = normalize("NFC", path.stem).encode(errors="replace").decode()
    text = with_properties(text, settings, name)
    # An empty line in a comment's place would split a paragraph, a list or a table.
    numbered, gone = map(NumberedLine._make, enumerate(text.split("\n"), 1)), set(commented)
    lines = [line for line in numbered if line.text.strip() or line.number not in gone]
    lines, decorations = without_brew_markup(lines) if lines and is_brew(text) else (lines, 0)
    lines = with_stat_blocks(without_pandoc_markup(lines), name)
    return SourcePage(path, folder, lines, typed, settings, commented, encoding, decorations)


def vault_keeps_line_ends(folder: Path) -> bool | None:
    """Whether Obsidian shows the end of each line in its pages. None if it is in no vault."""
    home = folder.resolve()
    vaults = (f / ".obsidian" for f in (home, *home.parents) if (f / ".obsidian").is_dir())
    if not (vault := next(vaults, None)):
        return None
    settings = vault / "app.json"
    return not (settings.is_file() and _STRICT.search(settings.read_bytes()))
