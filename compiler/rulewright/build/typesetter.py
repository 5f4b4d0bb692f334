"""Runs Typst to measure blocks and pictures and to compile PDFs, and caches the results."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property, lru_cache
from importlib.metadata import version
from importlib.resources import files
from math import ceil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any, NamedTuple

from rulewright.build.cache import Cache, digest
from rulewright.build.fonts import FONTS, font_files
from rulewright.build.media import published_bytes
from rulewright.build.media.scaling import Dimensions, dimensions, scaled
from rulewright.emit import Files
from rulewright.emit.print import PrintJob
from rulewright.emit.print.text import Omission
from rulewright.i18n import language
from rulewright.model.book import Game
from rulewright.problems import Position, Problem, ProblemsError
from rulewright.problems.codes import Code

if TYPE_CHECKING:
    import typst

TEXT_FONT = "Libertinus Serif"
_FALLBACK_FONTS = ("New Computer Modern", "New Computer Modern Math", "DejaVu Sans Mono")
_TEMPLATES = Path(str(files("rulewright.emit.print"))) / "templates"
# Typst evicts a cached result after this many compilations without a use.
_EVICTION_AGE = 11
# Evicting takes time, so it waits until this many bytes of data and pictures have been compiled.
_WORTH_EVICTING, _EACH_DOCUMENT = 50_000, 5_000
# Pictures are scaled down to this many pixels to the inch, in steps that let PDFs share a copy.
_DPI, _PRESS_DPI, _WIDTH_STEP = 200, 600, 200
# The copies of a huge picture are made from one of this width, so that it is decoded only once.
_SOURCE_WIDTH = 3200
# Typst needs 10 MB for each million pixels, so it is not asked to measure a larger picture.
_MOST_MEASURED = 2_000_000
_DAMAGED = "the file is damaged, is no picture, or needs another file"


class _Picture(NamedTuple):
    data: bytes
    key: str
    size: Dimensions | None


class TypstCompiler:
    """Typst with one project's fonts. It is not even imported while the cache has every result."""

    def __init__(self, root: Path, cache: Cache, packed: Files | None = None) -> None:
        """`packed` has the pictures that are not in docs/, but in packs."""
        self.packed = packed or {}
        self.root, self.folder, self.cache = root, root / FONTS, cache
        self.font_files = font_files(root)
        self._held = 0
        paths = [*sorted(_TEMPLATES.glob("*.typ")), *self.font_files]
        self.key = digest(version("typst"), *(path.read_bytes() for path in paths))
        self.picture = lru_cache(maxsize=8)(self._picture)

    @cached_property
    def _fonts(self) -> "typst.Fonts":
        import typst

        return typst.Fonts(include_system_fonts=False, font_paths=[self.folder])

    def cached(self, name: str, make: Callable[[], object], *inputs: str | bytes) -> Any:
        def as_files() -> Files:
            return {"json": json.dumps(make()).encode()}

        return json.loads(self.cache.files(name, digest(self.key, *inputs), as_files)["json"])

    @cached_property
    def _project_fonts(self) -> dict[int, list[str]]:
        """By its index in `font_files`, the families in each file."""

        def make() -> list[list[str]]:
            found = [(Path(f.path).resolve(), f.family) for f in self._fonts.fonts() if f.path]
            paths = (path.resolve() for path in self.font_files)
            return [sorted({family for at, family in found if at == path}) for path in paths]

        return dict(enumerate(self.cached("fonts", make) if self.font_files else ()))

    @property
    def families(self) -> list[str]:
        """In fallback order."""
        own = sorted({family for some in self._project_fonts.values() for family in some})
        return list(dict.fromkeys([TEXT_FONT, *own, *_FALLBACK_FONTS]))

    def unusable_fonts(self) -> list[Path]:
        """The font files that Typst would silently ignore."""
        return [self.font_files[number] for number, some in self._project_fonts.items() if not some]

    def document(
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

    def query(self, function: str, root: Path = _TEMPLATES, /, **inputs: str) -> Any:
        """The result of one of the functions in queries.typ."""
        with self.evicting(sum(map(len, inputs.values()))):
            document = self.document("queries.typ", root, query=function, **inputs)
            result = document.query("<result>", field="value", one=True)
            del document
        return json.loads(result)

    @contextmanager
    def evicting(self, size: int) -> Iterator[None]:
        """Around a compilation of this many bytes. A large one has the memory to itself."""
        if self._held and self._held + size > _WORTH_EVICTING:
            self._evict()
        self._held += size + _EACH_DOCUMENT
        yield
        if self._held > _WORTH_EVICTING:
            self._evict()

    def _evict(self) -> None:
        """Free the memory that Typst keeps in case the same document is compiled again."""
        empty, self._held = self.document("empty.typ"), 0
        for _ in range(_EVICTION_AGE):
            empty.compile(format="svg")

    def _picture(self, path: str) -> _Picture:
        data = self.packed.get(path) or published_bytes(self.root, f"docs/{path}")
        return _Picture(data, digest(data), dimensions(data))

    def scaled(self, path: str, pixels: float) -> bytes | None:
        """The picture with about this width, if that is less than its own. None if damaged."""
        data, key, size = self.picture(path)
        width = ceil(pixels / _WIDTH_STEP) * _WIDTH_STEP
        if not (size and size.scalable and size.width > width * 1.2):
            return data

        def make() -> Files:
            is_huge = size.width > 2 * _SOURCE_WIDTH and width < _SOURCE_WIDTH
            source = self.scaled(path, _SOURCE_WIDTH) if is_huge else data
            return scaled(source or b"", [(width, "print")])

        copy = self.cache.files(f"picture/{path}/{width}", key, make).get(str(width))
        # Typst decodes every pixel, however small the file.
        return min(copy, data, key=len) if copy and size.width < 2 * width else copy


@contextmanager
def _temp_root(pictures: dict[str, bytes]) -> Iterator[Path]:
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
def _reporting_errors(game: Game, what: str) -> Iterator[None]:
    """Typst's errors are RuntimeErrors."""
    try:
        yield
    except RuntimeError as error:
        place, message = Position(f"tables/{game.name}"), f"{what} cannot be typeset: {error}"
        hint = "Build with `--only python,site,schemas` to go on without the PDFs."
        raise ProblemsError([Problem(place, Code.PRINT_FAILED, message, hint)]) from None


class Typesetter:
    """Typst with one game's fonts and colour. It is that game's `Measurer`."""

    def __init__(self, compiler: TypstCompiler, game: Game, attachments: Iterable[str]) -> None:
        self.compiler, self.game, self._attachments = compiler, game, frozenset(attachments)
        self.omissions: set[Omission] = set()
        self._sizes: dict[str, tuple[float, float] | str] = {}
        design, families = game.design, compiler.families
        text = [*filter(None, [design.text_font]), *families]
        headings = [*filter(None, [design.heading_font]), *text]
        theme = {"text": text, "headings": headings, "colour": design.colour, "scale": 1}
        base, *more = language().split("-")
        theme |= {"language": base, "region": next((r for r in more if len(r) == 2), None)}
        if design.text_font:
            theme["scale"] = self._query("scale", "", json.dumps(theme), [TEXT_FONT])
        self.theme = json.dumps(theme)

    def _query(self, function: str, name: str, theme: str, data: object) -> Any:
        given = data if isinstance(data, str) else json.dumps(data)

        def make() -> object:
            with _reporting_errors(self.game, "this game"):
                return self.compiler.query(function, theme=theme, data=given)

        return self.compiler.cached(f"{function}/{self.game.name}/{name}", make, theme, given)

    def heights(self, name: str, samples: Sequence[str]) -> list[float]:
        if not samples:
            return []
        return list(self._query("heights", name, self.theme, f"[{','.join(samples)}]"))

    def missing(self, characters: Iterable[str]) -> list[str]:
        """Those that no font has."""
        return list(self._query("missing", "", self.theme, sorted(characters)))

    def picture(self, path: str) -> tuple[float, float] | str:
        if path not in self._sizes:
            self._sizes[path] = self._size(path) if path in self._attachments else "it is not there"
        return self._sizes[path]

    def _size(self, path: str) -> tuple[float, float] | str:
        data, key, size = self.compiler.picture(path)
        if size and size.width * size.height > _MOST_MEASURED:
            inches = size.width / size.dpi, size.height / size.dpi
            is_whole = self.compiler.scaled(path, _WIDTH_STEP)
            return (inches[0] * 72, inches[1] * 72) if is_whole else _DAMAGED

        def make() -> object:
            try:
                with self.compiler.evicting(len(data)), _temp_root({path: data}) as root:
                    return self.compiler.query(
                        "size", root, theme=self.theme, data=json.dumps(path)
                    )
            except RuntimeError:
                return _DAMAGED

        found = self.compiler.cached(f"picture/{path}", make, key)
        if path.lower().endswith(".svg") and b"<foreignObject" in data:
            message = "the HTML in this picture's <foreignObject> is not printed"
            hint = "Export it with its labels as SVG text, or as a PNG."
            self.omissions.add(Omission(f"docs/{path}", "<foreignObject", message, hint))
        return found if isinstance(found, str) else (found[0], found[1])

    def pdf(self, job: PrintJob) -> tuple[bytes, str]:
        """With it comes the reason why it is not PDF/UA-1, if it should be and is not."""
        dpi = _PRESS_DPI if job.for_press else _DPI
        pictures = {
            path: self.compiler.scaled(path, points / 72 * dpi) or b""
            for path, points in sorted(job.pictures.items())
        }

        def make() -> Files:
            with (
                self.compiler.evicting(len(job.data) + sum(map(len, pictures.values()))),
                _reporting_errors(self.game, job.download.path),
                _temp_root(pictures) as root,
            ):
                document = self.compiler.document(
                    job.template, root, data=job.data, theme=self.theme
                )
                made = _compiled(document, job)
                del document
            return made

        inputs = [job.template, self.theme, job.data, str(job.tagged)]
        key = digest(self.compiler.key, *inputs, *pictures.values())
        made = self.compiler.cache.files(f"print/{job.download.path}", key, make)
        return made["pdf"], made["fault"].decode()


def _compiled(document: "typst.Compiler", job: PrintJob) -> Files:
    """A book that fails the check, as for a character that no font has, is still worth having."""
    pdf, fault = None, ""
    if job.accessible:
        try:
            pdf = document.compile(format="pdf", pdf_standards="ua-1")
        except RuntimeError as error:
            fault = str(error).partition("\n")[0]
    pdf = pdf or document.compile(format="pdf", pdf_tags=job.tagged)
    assert isinstance(pdf, bytes)
    return {"pdf": pdf, "fault": fault.encode()}
