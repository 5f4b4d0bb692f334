"""Runs Typst over the laid-out documents, and reports the characters that no font has."""

import json
import os
import re
from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import cached_property
from importlib.metadata import version
from importlib.resources import files
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from rulewright import limits
from rulewright.build.cache import Cache, digest
from rulewright.emit import Download, Files
from rulewright.emit.print import PrintJob, cell_count, documents
from rulewright.model.book import Game, Rulebook
from rulewright.problems import Position, Problem, ProblemsError, listed, position_in
from rulewright.problems.codes import Code
from rulewright.read.text import read_text

if TYPE_CHECKING:
    import typst

FONTS = "fonts"
# Characters of a document's data.
_LARGE = 500_000
# Typst evicts a cached result after this many compilations without a use.
_REMEMBERED_RUNS = 11
_FONT_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")
_TEMPLATES = Path(str(files("rulewright.emit.print"))) / "templates"
_TEXT_FONT = "Libertinus Serif"
_FALLBACK_FONTS = ("New Computer Modern", "New Computer Modern Math", "DejaVu Sans Mono")
_MOST_LINKS_BY_LABEL = 5_000
_LINK = re.compile(r'[{,]"to":"(\w+)"')
_PICTURE = re.compile(r'[{,]"picture":("(?:[^"\\]|\\.)*")')
_ESCAPE = re.compile(r"\\(?:u....|.)")
_PLAIN = re.compile(r"[ -~\s]+")


def can_print() -> bool:
    return find_spec("typst") is not None


def make_pdfs(
    root: Path, book: Rulebook, cache: Cache
) -> tuple[Files, list[Download], list[Problem]]:
    """The files of print/, what the site should link to, and warnings."""
    if not can_print():
        message = "Typst is not installed, so there are no PDFs"
        hint = "Run `pip install typst`. On Windows on ARM, use an x64 build of Python for that."
        return {}, [], [Problem(Position("print", 0), Code.NO_TYPST, message, hint, "warning")]
    press = _Press(root, cache)
    wanted: list[PrintJob] = []
    warnings = {_font_warning(root, path) for path in press.unusable_fonts()}
    for game in book.games.values():
        if (cells := cell_count(book, game)) > limits.PRINTED_CELLS:
            warnings.add(_size_warning(game, cells))
            continue
        laid_out = list(documents(book, game))
        wanted += laid_out
        if missing := press.missing(game, "".join({document.data for document in laid_out})):
            warnings.update(_glyph_warnings(root, game, missing))
    # Typst lets other threads run, but two large documents at once would double the memory.
    small = all(len(document.data) < _LARGE for document in wanted)
    with ThreadPoolExecutor(min(os.cpu_count() or 1, 4) if small else 1) as pool:
        pdfs = list(pool.map(press.pdf, wanted))
    downloads = [document.download for document in wanted]
    return (
        {d.path: pdf for d, pdf in zip(downloads, pdfs, strict=True)},
        downloads,
        sorted(warnings),
    )


@contextmanager
def _workshop(pictures: Mapping[str, bytes]) -> Iterator[Path]:
    """A folder with the templates and these pictures, which is all that Typst can read."""
    if not pictures:
        yield _TEMPLATES
        return
    with TemporaryDirectory() as folder:
        copies = {file.name: file.read_bytes() for file in _TEMPLATES.glob("*.typ")}
        for path, data in (copies | {f"docs/{p}": data for p, data in pictures.items()}).items():
            Path(folder, path).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, path).write_bytes(data)
        yield Path(folder)


class _Press:
    """Typst with one project's fonts. It is not even imported while the cache has the answers."""

    def __init__(self, root: Path, cache: Cache) -> None:
        self.folder, self.docs, self.cache = root / FONTS, root / "docs", cache
        fonts = [p for p in self.folder.glob("**/*") if p.suffix.lower() in _FONT_SUFFIXES]
        self.font_files = sorted(p for p in fonts if p.is_file() and os.access(p, os.R_OK))
        paths = [*sorted(_TEMPLATES.glob("*.typ")), *self.font_files]
        self.key = digest(version("typst"), *(path.read_bytes() for path in paths))

    @cached_property
    def fonts(self) -> "typst.Fonts":
        import typst

        return typst.Fonts(include_system_fonts=False, font_paths=[self.folder])

    def compiler(
        self, template: str, root: Path = _TEMPLATES, /, **inputs: str
    ) -> "typst.Compiler":
        import typst

        own = sorted({font.family for font in self.fonts.fonts() if font.path})
        families = json.dumps([_TEXT_FONT, *own, *_FALLBACK_FONTS])
        return typst.Compiler(
            root / template,
            root=root,
            font_paths=self.fonts,
            ignore_system_fonts=True,
            sys_inputs=inputs | {"fonts": families},
        )

    def pdf(self, document: PrintJob) -> bytes:
        paths = sorted({json.loads(path) for path in _PICTURE.findall(document.data)})
        pictures = {
            path: (self.docs / path).read_bytes() for path in paths if (self.docs / path).is_file()
        }

        def make() -> Files:
            import typst

            try:
                with _workshop(pictures) as root:
                    setting = self._setting(document, root, self._places(document, root))
                    pdf = setting.compile(format="pdf", pdf_tags=document.tagged)
                    del setting
            except typst.TypstError as error:
                place = Position(f"tables/{document.download.game}")
                message = f"{document.download.path} cannot be typeset: {error.message}"
                hint = "Build with `--only python,site,schemas` to go on without the PDFs."
                raise ProblemsError([Problem(place, Code.PRINT_FAILED, message, hint)]) from None
            assert isinstance(pdf, bytes)
            self._forget(document)
            return {"pdf": pdf}

        key = digest(
            self.key,
            document.template,
            document.paper,
            document.data,
            str(document.tagged),
            *pictures.values(),
        )
        return self.cache.files(f"print/{document.download.path}", key, make)["pdf"]

    def _setting(self, document: PrintJob, root: Path, places: str) -> "typst.Compiler":
        return self.compiler(
            document.template, root, data=document.data, paper=document.paper, places=places
        )

    def _places(self, document: PrintJob, root: Path) -> str:
        """Where each link's target falls, found in a first run, if the links are very many.

        Left to look labels up itself, Typst takes time and memory that grow faster than the links.
        """
        labels = _LINK.findall(document.data)
        if len(labels) <= _MOST_LINKS_BY_LABEL:
            return "{}"
        first = self._setting(
            document, root, json.dumps(dict.fromkeys(sorted(set(labels)), (1, 0, 0)))
        )
        places = first.query("<places>", field="value", one=True)
        del first
        self._forget(document)
        return places

    def _forget(self, document: PrintJob) -> None:
        for _ in range(_REMEMBERED_RUNS if len(document.data) >= _LARGE else 0):
            self.compiler("glyphs.typ", characters="[]").compile(format="pdf")

    def unusable_fonts(self) -> list[Path]:
        """The font files that Typst would silently ignore."""

        def make() -> Files:
            used = {Path(font.path).resolve() for font in self.fonts.fonts() if font.path}
            return {str(n): b"" for n, p in enumerate(self.font_files) if p.resolve() not in used}

        unused = self.cache.files("fonts", self.key, make) if self.font_files else {}
        return [self.font_files[int(number)] for number in unused]

    def missing(self, game: Game, text: str) -> list[str]:
        """The characters of this JSON that no font has."""
        escaped = "".join(json.loads(f'"{escape}"') for escape in set(_ESCAPE.findall(text)))
        characters = json.dumps(sorted(set(_PLAIN.sub("", text + escaped))))

        def make() -> Files:
            compiler = self.compiler("glyphs.typ", characters=characters)
            return {"json": compiler.query("<missing>", field="value", one=True).encode()}

        found = self.cache.files(f"glyphs/{game.name}", digest(self.key, characters), make)
        return list(json.loads(found["json"]))


def _glyph_warnings(root: Path, game: Game, missing: list[str]) -> list[Problem]:
    """One warning for each file, at the first such character in it."""
    own = [*root.glob("tables/*/*.y*ml"), *(root / "docs" / p.path for p in game.chapters.values())]
    warnings, unplaced = [], set(missing)
    # Blame another game's file only for text that this game borrows, such as a row's name.
    for path in sorted(own, key=lambda path: (path.parent.name != game.name, path)):
        text = read_text(root, path, []) or ""
        held = set(missing if path.parent.name == game.name else unplaced).intersection(text)
        if held:
            first = next(at for at, character in enumerate(text) if character in held)
            position = position_in(path.relative_to(root).as_posix(), text, first)
            warnings.append(_warning(position, [c for c in dict.fromkeys(text) if c in held]))
            unplaced -= held
    if unplaced:
        # The remaining characters were written as escapes, or come from a file's name.
        warnings.append(_warning(Position(f"tables/{game.name}"), sorted(unplaced)))
    return warnings


def _warning(position: Position, characters: list[str]) -> Problem:
    named = listed(
        (f"{c if c.isprintable() else ''} (U+{ord(c):04X})".strip() for c in characters), 5
    )
    message = f"no font has {named}, so the PDFs show an empty box instead"
    hint = (
        f"Put a .ttf or .otf font that has them in {FONTS}/, beside tables/. "
        "The free Noto fonts cover nearly every script, and emoji."
    )
    return Problem(position, Code.MISSING_GLYPH, message, hint, "warning")


def _font_warning(root: Path, path: Path) -> Problem:
    hint = "Replace it with a TrueType or OpenType file, or remove it."
    place = Position(path.relative_to(root).as_posix())
    return Problem(place, Code.BAD_FONT, "this file cannot be read as a font", hint, "warning")


def _size_warning(game: Game, cells: int) -> Problem:
    message = f"this game gets no PDF: it has {cells:,} cells, over {limits.PRINTED_CELLS:,}"
    hint = "Move some tables to another game's folder."
    return Problem(
        Position(f"tables/{game.name}"), Code.TOO_LARGE_TO_PRINT, message, hint, "warning"
    )
