"""Opens a file and hands it to the reader for its format."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple
from unicodedata import normalize

from rulewright.importer import source
from rulewright.importer.formats.declarations import read_declarations
from rulewright.importer.formats.hidden import leave_out_hidden
from rulewright.importer.formats.marks import resolve_marks
from rulewright.importer.source import Options, SourceFile, Worksheet, file_error
from rulewright.problems.codes import Code
from rulewright.read.sources import MARKDOWN_SUFFIXES
from rulewright.read.text import decode
from rulewright.views.flat import DECLARATIONS_FILE

_WORKBOOKS = (".xlsx", ".xlsm", ".ods")
_HTML = (".html", ".htm")
_DELIMITED = (".csv", ".tsv", ".tab", ".txt", ".psv", "")
SUFFIXES = (*_WORKBOOKS, *MARKDOWN_SUFFIXES, *_HTML, *_DELIMITED)
# What spreadsheets save: Unicode, and the code pages of Windows.
_ENCODINGS = [
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "ascii"),
    *(f"cp{page}" for page in (*range(1250, 1259), 874, 932, 949)),
    *("gb18030", "big5"),
]


class SourcePage(NamedTuple):
    path: Path
    # The folder that was given, or the page's own.
    folder: Path
    # With empty lines for its front matter, and without its comments.
    text: str
    settings: Mapping[str, Any]
    # The lines that held a comment.
    commented: list[int]
    # If that was a guess.
    encoding: str

    @property
    def place(self) -> PurePosixPath:
        """Its path within the book, without the suffix. An index page stands for its folder."""
        path = normalize("NFC", self.path.relative_to(self.folder).as_posix())
        place = PurePosixPath(path).with_suffix("")
        return place.parent if place.name.lower() in ("index", "_index", "readme") else place

    def front_value(self, key: str) -> str:
        value = self.settings.get(key)
        return " ".join(value.split()) if isinstance(value, str) else ""


def read_source(given: Path | SourcePage, options: Options) -> list[SourceFile]:
    """A workbook gives one for each sheet."""
    found = _read(given, options)
    for sheet in (sheet for one in found for sheet in one.sheets):
        resolve_marks(sheet)
        if not options.hidden:
            leave_out_hidden(sheet)
    return found


def _read(given: Path | SourcePage, options: Options) -> list[SourceFile]:
    path = given if isinstance(given, Path) else given.path
    file, suffix = str(path), path.suffix.lower()
    if suffix not in SUFFIXES:
        hint = "Save it as CSV, TSV, XLSX, ODS, Markdown or HTML."
        raise file_error(file, Code.UNKNOWN_FORMAT, f"a {suffix} file cannot be imported", hint)
    if suffix in _HTML and options.chapters:
        message = "only Markdown becomes chapters, so this page's text would be lost"
        hint = "Convert it, as with `pandoc -t gfm`. For its tables alone, leave out --chapters."
        raise file_error(file, Code.UNKNOWN_FORMAT, message, hint)
    stem = normalize("NFC", path.stem.encode(errors="replace").decode())
    if suffix in _WORKBOOKS:
        from rulewright.importer.formats.formatting import has_comments
        from rulewright.importer.formats.workbooks import read_workbook

        sheets = read_workbook(file, stem, data := _bytes(path))
        remarks = has_comments(data)
        return [_as_text(sheet)._replace(has_comments=remarks) for sheet in sheets]
    if isinstance(given, Path):
        text, encoding = decoded(path, options.encoding)
    else:
        text, encoding = given.text, given.encoding
    if suffix in _DELIMITED:
        from rulewright.importer.formats.delimited import read_delimited

        found = SourceFile(file, text, [read_delimited(file, stem, text, options.delimiter)])
        found.sheets[0].declared = _declarations_beside(path).get(path.stem)
    else:
        from rulewright.importer.formats.markdown import read_page

        sheets = read_page(file, stem, text, html=suffix in _HTML)
        found = SourceFile(file, text, sheets, "html" if suffix in _HTML else "markdown")
    for sheet in found.sheets if encoding else ():
        sheet.guess(f"the text is in {encoding}", "--encoding")
    return [found]


def _as_text(sheet: Worksheet) -> SourceFile:
    text = "\n".join(" ".join(line.cells).replace("\n", " ") for line in sheet.lines)
    return SourceFile(sheet.file, text, [sheet], "", tuple(line.number for line in sheet.lines))


def _bytes(path: Path) -> bytes:
    with path.open("rb") as stream:
        data = stream.read(source.FILE_BYTES + 1)
    if len(data) > source.FILE_BYTES:
        message = f"this file is larger than {source.FILE_BYTES // 1_000_000} MB"
        raise file_error(str(path), Code.TOO_LARGE, message, "Split it.")
    return data


def decoded(path: Path, named: str) -> tuple[str, str]:
    """The text, and the encoding if it is a guess."""
    import chardet

    data = _bytes(path)
    encoding = (
        named
        or chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS)["encoding"]
    )
    with suppress(UnicodeDecodeError):
        if encoding and "\0" not in (text := decode(data, encoding)):
            return text, "" if named or encoding.lower().startswith(("utf", "ascii")) else encoding
    hint = "Save it as UTF-8, or name its encoding, as in --encoding cp1250."
    raise file_error(str(path), Code.NOT_TEXT, f"this file is not {named or 'readable'} text", hint)


def _declarations_beside(path: Path) -> dict[str, Any]:
    beside = path.with_name(DECLARATIONS_FILE)
    return read_declarations(_bytes(beside)) if beside.is_file() else {}
