"""Lists what a folder holds to import: its CSV files, or else a book's pages in reading order."""

import re
from pathlib import Path

from rulewright.importer.formats.brew import is_brew
from rulewright.importer.formats.files import decoded
from rulewright.importer.formats.obsidian import PICTURE_SUFFIXES
from rulewright.importer.formats.pages import HTML_SUFFIXES, SourcePage, open_page
from rulewright.importer.source import Options
from rulewright.problems import BadValueError, Problem, ProblemsError, position_in
from rulewright.read.audience import is_secret_page
from rulewright.read.folders import Folders, is_stray
from rulewright.read.front_matter import in_drafts_folder, is_draft
from rulewright.read.sources import MARKDOWN_SUFFIXES
from rulewright.views.flat import DECLARATIONS_FILE

ORDER_KEYS = ("nav_order", "order", "sidebar_position")
_PAGES = (*MARKDOWN_SUFFIXES, *HTML_SUFFIXES)


class InputFiles:
    def __init__(
        self, given: list[Path], outputs: list[Path], options: Options, *, private: bool
    ) -> None:
        """`outputs` are the project's own folders, which may lie within a book's."""
        self.files: list[Path | SourcePage] = []
        self.pages: list[SourcePage] = []
        self.drafts: list[Path] = []
        # The files of a folder that are not read.
        self.others: list[Path] = []
        self.problems: list[Problem] = []
        self._options, self._private = options, private
        self._decoded: dict[Path, tuple[str, str]] = {}
        for path in given:
            if path.is_dir():
                self._add_folder(path, [output.resolve() for output in outputs])
            elif path.suffix.lower() in _PAGES or self._is_untyped_page(path, named=True):
                self._add_pages([path], path.parent)
            else:
                self.files.append(path)
        self.pictures = [path for path in self.others if path.suffix.lower() in PICTURE_SUFFIXES]
        named = set(given)
        self.others = [path for path in self.others if path not in named]

    def _add_folder(self, folder: Path, outputs: list[Path]) -> None:
        beside = sorted(p for p in folder.iterdir() if p.is_file() and not is_stray(p.name))
        sheets = [path for path in beside if path.suffix.lower() == ".csv"]
        if sheets and not self._options.chapters:
            self.files += sheets
            others = (path for path in beside if path.suffix.lower() != ".csv")
            self.others += [path for path in others if path.name != DECLARATIONS_FILE]
            return
        home = folder.resolve()
        inside = (output for output in outputs if output.is_relative_to(home) and output != home)
        skipped = ("node_modules/", *(f"{o.relative_to(home).as_posix()}/" for o in inside))
        lister = Folders(folder, self.problems, outside_links=self._options.outside_links)
        names = lister.files("", lambda name: is_stray(name) or name.startswith(skipped))
        paths = [folder / name for name in names]
        written = [path for path in paths if path.suffix.lower() in MARKDOWN_SUFFIXES]
        # Beside Markdown, HTML is a site's template or another copy of the book.
        kinds = _PAGES if all(p.stem.lower() == "readme" for p in written) else MARKDOWN_SUFFIXES
        pages = [p for p in paths if p.suffix.lower() in kinds or self._is_untyped_page(p)]
        self.others += sorted({*paths} - {*pages})
        self._add_pages(pages, folder)

    def _is_untyped_page(self, path: Path, *, named: bool = False) -> bool:
        """Homebrewery and GM Binder give a book's source as plain text."""
        if path.suffix.lower() not in (".txt", ""):
            return False
        try:
            text, _ = self._decoded[path] = decoded(path, self._options.encoding)
        except (ProblemsError, OSError):
            return False
        has_headings = named and self._options.chapters and re.search(r"(?m)^#+ \S", text)
        return is_brew(text) or bool(has_headings)

    def _page(self, path: Path, folder: Path) -> SourcePage | None:
        """None for a draft."""
        # A shell's `*/*.md` names the drafts too, so the folder that was given counts.
        within = (folder.resolve().name / path.relative_to(folder)).as_posix()
        everything = self._options.hidden or self._private
        if in_drafts_folder(within) and not everything:
            return None
        text, encoding = self._decoded.get(path) or decoded(path, self._options.encoding)
        try:
            page = open_page(path, folder, text, encoding, private=self._private)
            # Its tables would be public, so a page for the game master counts as a draft.
            if not everything and (
                is_draft(within, page.settings) or is_secret_page(page.settings)
            ):
                return None
        except BadValueError as error:
            place = position_in(str(path), text, error.offset or 0)
            raise ProblemsError([Problem(place, error.code, error.message, error.hint)]) from None
        return page

    def _add_pages(self, paths: list[Path], folder: Path) -> None:
        pages = []
        for path in paths:
            try:
                if page := self._page(path, folder):
                    pages.append(page)
                else:
                    self.drafts.append(path)
            except ProblemsError as error:
                self.problems += error.problems
        ranks = {page.place: _rank(page) for page in pages}

        def order(page: SourcePage) -> list[tuple[float, str]]:
            steps = reversed((page.place, *page.place.parents)[:-1])
            return [(ranks.get(step, float("inf")), _padded(step.name)) for step in steps]

        pages.sort(key=order)
        self.pages += pages
        self.files += pages


def _rank(page: SourcePage) -> float:
    """A page that is named after its folder opens it."""
    given = next((page.front_value(key) for key in ORDER_KEYS if key in page.settings), "")
    if re.fullmatch(r"-?[0-9]{1,9}(?:\.[0-9]+)?", given):
        return float(given)
    return float("-inf" if page.place.name == page.place.parent.name else "inf")


def _padded(name: str) -> str:
    """So that chapter 10 comes after chapter 9."""
    return re.sub("[0-9]+", lambda digits: digits[0].zfill(12), name.casefold())
