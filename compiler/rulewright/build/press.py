"""Typst itself: it measures blocks and pictures, sets documents, and remembers its answers."""

import json
import os
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from importlib.metadata import version
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

from rulewright.build.cache import Cache, digest
from rulewright.build.media import published_bytes
from rulewright.emit import Files
from rulewright.emit.print import PrintJob
from rulewright.emit.print.text import Omission
from rulewright.model.book import Game
from rulewright.problems import Position, Problem, ProblemsError
from rulewright.problems.codes import Code

if TYPE_CHECKING:
    import typst

FONTS = "fonts"
TEXT_FONT = "Libertinus Serif"
_FALLBACK_FONTS = ("New Computer Modern", "New Computer Modern Math", "DejaVu Sans Mono")
_FONT_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")
_TEMPLATES = Path(str(files("rulewright.emit.print"))) / "templates"
# Typst evicts a cached result after this many compilations without a use.
_REMEMBERED_RUNS = 11
_PICTURE = re.compile(r'[{,]"picture":("(?:[^"\\]|\\.)*")')


class Press:
    """Typst with one project's fonts. It is not even imported while the cache has the answers."""

    def __init__(self, root: Path, cache: Cache) -> None:
        self.root, self.folder, self.cache = root, root / FONTS, cache
        fonts = [p for p in self.folder.glob("**/*") if p.suffix.lower() in _FONT_SUFFIXES]
        self.font_files = sorted(p for p in fonts if p.is_file() and os.access(p, os.R_OK))
        paths = [*sorted(_TEMPLATES.glob("*.typ")), *self.font_files]
        self.key = digest(version("typst"), *(path.read_bytes() for path in paths))

    @cached_property
    def _fonts(self) -> "typst.Fonts":
        import typst

        return typst.Fonts(include_system_fonts=False, font_paths=[self.folder])

    def remembered(self, name: str, make: Callable[[], object], *inputs: str | bytes) -> Any:
        def as_files() -> Files:
            return {"json": json.dumps(make()).encode()}

        return json.loads(self.cache.files(name, digest(self.key, *inputs), as_files)["json"])

    @cached_property
    def _own_fonts(self) -> dict[int, list[str]]:
        """By its place in `font_files`, the families in each file."""

        def make() -> list[list[str]]:
            found = [(Path(f.path).resolve(), f.family) for f in self._fonts.fonts() if f.path]
            paths = (path.resolve() for path in self.font_files)
            return [sorted({family for at, family in found if at == path}) for path in paths]

        return dict(enumerate(self.remembered("fonts", make) if self.font_files else ()))

    @property
    def families(self) -> list[str]:
        """In the order in which each is asked for a character."""
        own = sorted({family for some in self._own_fonts.values() for family in some})
        return list(dict.fromkeys([TEXT_FONT, *own, *_FALLBACK_FONTS]))

    def unusable_fonts(self) -> list[Path]:
        """The font files that Typst would silently ignore."""
        return [self.font_files[number] for number, some in self._own_fonts.items() if not some]

    def compiler(
        self, template: str, root: Path = _TEMPLATES, /, **inputs: str
    ) -> "typst.Compiler":
        import typst

        return typst.Compiler(
            root / template,
            root=root,
            font_paths=self._fonts,
            ignore_system_fonts=True,
            sys_inputs=inputs,
        )

    def ask(self, question: str, root: Path = _TEMPLATES, /, **inputs: str) -> Any:
        """The answer of one of the functions in gauge.typ."""
        compiler = self.compiler("gauge.typ", root, question=question, **inputs)
        answer = compiler.query("<answer>", field="value", one=True)
        del compiler
        self.forget()
        return json.loads(answer)

    def forget(self) -> None:
        """Free the memory that Typst keeps in case the same document is set again."""
        idle = self.compiler("idle.typ")
        for _ in range(_REMEMBERED_RUNS):
            idle.compile(format="svg")

    def pictures(self, paths: Iterable[str]) -> dict[str, bytes]:
        return {path: published_bytes(self.root, f"docs/{path}") for path in sorted(paths)}


@contextmanager
def _workshop(pictures: dict[str, bytes]) -> Iterator[Path]:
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


@contextmanager
def _reporting(game: Game, what: str) -> Iterator[None]:
    """Typst's errors are RuntimeErrors."""
    try:
        yield
    except RuntimeError as error:
        place, message = Position(f"tables/{game.name}"), f"{what} cannot be typeset: {error}"
        hint = "Build with `--only python,site,schemas` to go on without the PDFs."
        raise ProblemsError([Problem(place, Code.PRINT_FAILED, message, hint)]) from None


class Setter:
    """The press, set up with one game's fonts and colour. It is that game's `Gauge`."""

    def __init__(self, press: Press, game: Game, attachments: Iterable[str]) -> None:
        self.press, self.game, self._attachments = press, game, frozenset(attachments)
        self.omissions: set[Omission] = set()
        self._sizes: dict[str, tuple[float, float] | str] = {}
        design, families = game.design, press.families
        text = [*filter(None, [design.text_font]), *families]
        headings = [*filter(None, [design.heading_font]), *text]
        look = {"text": text, "headings": headings, "colour": design.colour, "scale": 1}
        if design.text_font:
            look["scale"] = self._asked("scale", "", json.dumps(look), [TEXT_FONT])
        self.look = json.dumps(look)

    def _asked(self, question: str, name: str, look: str, data: object) -> Any:
        given = data if isinstance(data, str) else json.dumps(data)

        def make() -> object:
            with _reporting(self.game, "this game"):
                return self.press.ask(question, look=look, data=given)

        return self.press.remembered(f"{question}/{self.game.name}/{name}", make, look, given)

    def heights(self, name: str, probes: Sequence[str]) -> list[float]:
        return (
            list(self._asked("heights", name, self.look, f"[{','.join(probes)}]")) if probes else []
        )

    def missing(self, characters: Iterable[str]) -> list[str]:
        """Those that no font has."""
        return list(self._asked("missing", "", self.look, sorted(characters)))

    def picture(self, path: str) -> tuple[float, float] | str:
        if path not in self._sizes:
            self._sizes[path] = self._size(path) if path in self._attachments else "it is not there"
        return self._sizes[path]

    def _size(self, path: str) -> tuple[float, float] | str:
        files = self.press.pictures([path])

        def make() -> object:
            try:
                with _workshop(files) as root:
                    return self.press.ask("size", root, look=self.look, data=json.dumps(path))
            except RuntimeError:
                return "the file is damaged, is no picture, or needs another file"

        found = self.press.remembered(f"picture/{path}", make, files[path])
        if path.lower().endswith(".svg") and b"<foreignObject" in files[path]:
            message = "the HTML in this picture's <foreignObject> is not printed"
            hint = "Export it with its labels as SVG text, or as a PNG."
            self.omissions.add(Omission(f"docs/{path}", "<foreignObject", message, hint))
        return found if isinstance(found, str) else (found[0], found[1])

    def pdf(self, job: PrintJob) -> bytes:
        pictures = self.press.pictures({json.loads(path) for path in _PICTURE.findall(job.data)})

        def make() -> Files:
            with _reporting(self.game, job.download.path), _workshop(pictures) as root:
                setting = self.press.compiler(job.template, root, data=job.data, look=self.look)
                pdf = setting.compile(format="pdf", pdf_tags=job.tagged)
                del setting
            assert isinstance(pdf, bytes)
            self.press.forget()
            return {"pdf": pdf}

        inputs = [job.template, self.look, job.data, str(job.tagged)]
        key = digest(self.press.key, *inputs, *pictures.values())
        return self.press.cache.files(f"print/{job.download.path}", key, make)["pdf"]
