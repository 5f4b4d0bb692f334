"""Makes a project's PDFs, and reports what print could not set."""

import json
import re
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import quote

from rulewright import limits
from rulewright.build.cache import Cache
from rulewright.build.fonts import FONTS
from rulewright.build.media import packed_pictures
from rulewright.build.media.scaling import refuse_huge_pictures
from rulewright.build.typesetter import Typesetter, TypstCompiler
from rulewright.emit import Download, Files
from rulewright.emit.print import PrintJob, documents
from rulewright.emit.print.text import Omission
from rulewright.emit.print.volumes import cell_count
from rulewright.model.book import Game, Rulebook
from rulewright.problems import Position, Problem, in_order, listed, position_in, quoted
from rulewright.problems.codes import Code
from rulewright.read.text import read_text
from rulewright.views.secrets import with_marks

_LEAST_DPI = 200
_ESCAPE = re.compile(r"\\(?:u....|.)")
_PLAIN = re.compile(r"[ -~\s]+")


def can_print() -> bool:
    return find_spec("typst") is not None


def make_pdfs(
    root: Path, book: Rulebook, cache: Cache, *, for_press: bool = False
) -> tuple[Files, list[Download], list[Problem]]:
    """The files of print/, what the site should link to, and warnings.

    Those `for_press` are among the files alone: they are for a shop, not for readers.
    """
    if not can_print():
        message = "Typst is not installed, so there are no PDFs"
        hint = "Run `pip install typst`. On Windows on ARM, use an x64 build of Python for that."
        return {}, [], [Problem(Position("print", 0), Code.NO_TYPST, message, hint, "warning")]
    book = with_marks(book)
    refuse_huge_pictures(root, book.attachments)
    compiler = TypstCompiler(root, cache, packed_pictures(book))
    pdfs: Files = {}
    downloads: list[Download] = []
    warnings = {_font_warning(root, path) for path in compiler.unusable_fonts()}
    pictures = [*book.attachments, *compiler.packed]
    for game in (game for game in book.games.values() if not game.pack):
        if (cells := cell_count(book, game)) > limits.PRINTED_CELLS:
            warnings.add(_size_warning(game, cells))
            continue
        typesetter, characters = Typesetter(compiler, game, pictures), set[str]()
        faults: set[str] = set()
        # One at a time: Typst uses every core for one, and two would double the memory.
        for job in documents(book, game, typesetter, for_press=for_press):
            pdfs[job.download.path], fault = typesetter.pdf(job)
            faults.add(fault)
            if job.for_press:
                warnings.update(_resolution_warnings(compiler, job))
            else:
                downloads.append(job.download)
            escaped = "".join(json.loads(f'"{e}"') for e in set(_ESCAPE.findall(job.data)))
            characters.update(_PLAIN.sub("", job.data + escaped))
        if missing := typesetter.missing(characters):
            warnings.update(_glyph_warnings(root, game, missing))
        else:
            warnings.update(_accessibility_warning(game, fault) for fault in faults if fault)
        warnings.update(_family_warnings(root, game, compiler.families))
        warnings.update(found for one in typesetter.omissions for found in _not_printed(root, one))
    return pdfs, downloads, in_order(warnings)


def _resolution_warnings(compiler: TypstCompiler, job: PrintJob) -> Iterator[Problem]:
    for path, points in job.pictures.items():
        size, inches = compiler.picture(path).size, points / 72
        if size and (dpi := round(size.width / inches)) < _LEAST_DPI:
            message = (
                f"this picture has {dpi} dpi in {job.download.path}, "
                f"and under {_LEAST_DPI} it prints blurred"
            )
            hint = (
                f"It is {size.width:,} pixels wide, and printed {inches:.1f} in wide, "
                f"where 300 dpi takes {round(inches * 300):,}. Use a larger one, or an SVG."
            )
            yield Problem(
                Position(f"docs/{path}", 0), Code.LOW_RESOLUTION, message, hint, "warning"
            )


def _accessibility_warning(game: Game, fault: str) -> Problem:
    message = f"a PDF of this game is not marked as PDF/UA-1: {fault}"
    hint = "It is complete, and still has its tags for screen readers."
    return Problem(Position(f"tables/{game.name}"), Code.NOT_ACCESSIBLE, message, hint, "warning")


def _positions(root: Path, file: str, typed: str) -> list[Position]:
    """The first place on each line that holds the text, or else the file itself."""
    text = read_text(root, root / file, []) or ""
    spellings = "|".join(re.escape(one) for one in (typed, quote(typed, safe="/:")))
    # The tag <s is not the start of <span.
    end = r"(?!\w)" if typed.startswith("<") else ""
    found = (
        re.finditer(rf"(?:(?<![\w/.-])|(?=\W))({spellings}){end}.*", text, re.IGNORECASE)
        if typed
        else ()
    )
    return [position_in(file, text, match.start()) for match in found] or [Position(file)]


def _not_printed(root: Path, omission: Omission) -> list[Problem]:
    positions = _positions(root, omission.file, omission.typed)
    return [
        Problem(at, Code.NOT_PRINTED, omission.message, omission.hint, "warning")
        for at in positions
    ]


def _family_warnings(root: Path, game: Game, families: list[str]) -> list[Problem]:
    known = {family.casefold() for family in families}
    hint = f"Put its files in {FONTS}/, beside tables/, or choose {listed(families, last='or')}."
    return [
        Problem(position, Code.BAD_FONT, f"there is no font family {quoted(name)}", hint, "warning")
        for name in (game.design.text_font, game.design.heading_font)
        if name and name.casefold() not in known
        for position in _positions(root, game.source, name)[-1:]
    ]


def _glyph_warnings(root: Path, game: Game, missing: list[str]) -> list[Problem]:
    """One warning for each file, at the first such character in it."""
    own = [*root.glob("tables/*/*.y*ml"), *(root / "docs" / p.path for p in game.chapters.values())]
    warnings, unlocated = [], set(missing)
    # Blame another game's file only for text that this game borrows, such as a row's name.
    for path in sorted(own, key=lambda path: (path.parent.name != game.name, path)):
        text = read_text(root, path, []) or ""
        present = set(missing if path.parent.name == game.name else unlocated).intersection(text)
        if present:
            first = next(at for at, character in enumerate(text) if character in present)
            position = position_in(path.relative_to(root).as_posix(), text, first)
            warnings.append(_warning(position, [c for c in dict.fromkeys(text) if c in present]))
            unlocated -= present
    if unlocated:
        # The remaining characters were written as escapes, or come from a file's name.
        warnings.append(_warning(Position(f"tables/{game.name}"), sorted(unlocated)))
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
    position = Position(path.relative_to(root).as_posix())
    return Problem(position, Code.BAD_FONT, "this file cannot be read as a font", hint, "warning")


def _size_warning(game: Game, cells: int) -> Problem:
    message = f"this game gets no PDF: it has {cells:,} cells, over {limits.PRINTED_CELLS:,}"
    hint = "Move some tables to another game's folder."
    return Problem(
        Position(f"tables/{game.name}"), Code.TOO_LARGE_TO_PRINT, message, hint, "warning"
    )
