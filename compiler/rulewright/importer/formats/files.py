"""Opens a file and hands it to the reader for its format."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any
from unicodedata import normalize

from rulewright.importer import source
from rulewright.importer.formats.declarations import read_declarations
from rulewright.importer.formats.hidden import leave_out_hidden
from rulewright.importer.formats.marks import resolve_marks
from rulewright.importer.formats.pages import HTML_SUFFIXES, SourcePage
from rulewright.importer.source import Options, SourceFile, Worksheet, file_error
from rulewright.problems import Position
from rulewright.problems.codes import Code
from rulewright.read.sources import MARKDOWN_SUFFIXES
from rulewright.read.text import decode
from rulewright.views.flat import DECLARATIONS_FILE

_WORKBOOKS = (".xlsx", ".xlsm", ".ods")
_PANDOC = (".docx", ".odt", ".rtf", ".epub", ".tex", ".rst")
_OLD_DOCUMENTS = (".doc", ".pages")
_DELIMITED = (".csv", ".tsv", ".tab", ".txt", ".psv", "")
SUFFIXES = (*_WORKBOOKS, *MARKDOWN_SUFFIXES, *HTML_SUFFIXES, *_DELIMITED)
# What spreadsheets save: Unicode, and the code pages of Windows.
_ENCODINGS = [
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "ascii"),
    *(f"cp{page}" for page in (*range(1250, 1259), 874, 932, 949)),
    *("gb18030", "big5"),
]


def read_source(given: Path | SourcePage, options: Options) -> list[SourceFile]:
    """A workbook gives one for each sheet."""
    found = _read(given, options)
    for sheet in (sheet for one in found for sheet in one.sheets):
        resolve_marks(sheet)
        if not options.hidden:
            leave_out_hidden(sheet)
    return found


def _read(given: Path | SourcePage, options: Options) -> list[SourceFile]:
    if isinstance(given, SourcePage):
        found, encoding = _page(given), given.encoding
    elif (suffix := given.suffix.lower()) not in SUFFIXES:
        hint = how_to_convert(given) or "Save it as CSV, TSV, XLSX, ODS, Markdown or HTML."
        message = f"a {suffix} file cannot be imported"
        raise file_error(str(given), Code.UNKNOWN_FORMAT, message, hint)
    elif suffix in _WORKBOOKS:
        from rulewright.importer.formats.workbooks import read_workbook

        sheets, remarks = read_workbook(str(given), _stem(given), _bytes(given))
        return [_as_text(sheet)._replace(has_comments=remarks) for sheet in sheets]
    else:
        from rulewright.importer.formats.delimited import read_delimited

        file, (text, encoding) = str(given), decoded(given, options.encoding)
        found = SourceFile(
            file, text, [read_delimited(file, _stem(given), text, options.delimiter)]
        )
        found.sheets[0].declared = _declarations_beside(given).get(given.stem)
    for sheet in found.sheets if encoding else ():
        sheet.guess(f"the text is in {encoding}", "--encoding")
    return [found]


def how_to_convert(path: Path) -> str:
    """For a word processor's file or a PDF."""
    suffix, stem = path.suffix.lower(), _stem(path)
    pandoc = f'`pandoc "{stem}{suffix if suffix in _PANDOC else ".docx"}" -t gfm --wrap=none '
    pandoc += f'--extract-media=. -o "{stem}.md"`'
    if suffix in _PANDOC:
        return (
            f"Turn it into Markdown with {pandoc} (pandoc.org), or save it as a web page, and "
            "import that with --chapters."
        )
    if suffix == ".pdf":
        return (
            "Start from the file that it was made from, if you have it. Or else open it in Word or "
            f"Google Docs, save it as .docx, run {pandoc} (pandoc.org) and check the tables. "
            "One roll table can be pasted into a .txt file."
        )
    return f"Save it as .docx, and run {pandoc} (pandoc.org)." if suffix in _OLD_DOCUMENTS else ""


def _stem(path: Path) -> str:
    return normalize("NFC", path.stem.encode(errors="replace").decode())


def _page(page: SourcePage) -> SourceFile:
    """Rows and problems get the numbers of the file's own lines."""
    from rulewright.importer.formats.markdown import read_page

    file, typed = str(page.path), page.typed.split("\n")
    sheets, blocks = read_page(file, page.front_value("title") or page.name, page.markdown)
    for sheet in sheets:
        sheet.text = typed
        sheet.lines = [
            row._replace(number=page.lines[row.number - 1].number) for row in sheet.lines
        ]
        sheet.errors = [
            replace(e, position=Position(file, number, 1, typed[number - 1]))
            for e in sheet.errors
            for number in [page.lines[e.position.line - 1].number]
        ]
    return SourceFile(file, page.text, sheets, page=True, blocks=tuple(blocks))


def _as_text(sheet: Worksheet) -> SourceFile:
    text = "\n".join(" ".join(line.cells).replace("\n", " ") for line in sheet.lines)
    return SourceFile(sheet.file, text, [sheet], False, tuple(line.number for line in sheet.lines))


def _bytes(path: Path) -> bytes:
    with path.open("rb") as stream:
        data = stream.read(source.FILE_BYTES + 1)
    if len(data) > source.FILE_BYTES:
        message = f"this file is larger than {source.FILE_BYTES // 1_000_000} MB"
        raise file_error(str(path), Code.TOO_LARGE, message, "Split it.")
    return data


def decoded(path: Path, named: str) -> tuple[str, str]:
    """The text, and the encoding if it is a guess."""
    data = _bytes(path)
    with suppress(UnicodeDecodeError):
        if not named and b"\0" not in data:
            return decode(data, "utf-8"), ""
    import chardet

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
