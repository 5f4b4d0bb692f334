"""Opens a file and hands it to the reader for its format."""

from pathlib import Path
from typing import Any

from rulewright.importer import source
from rulewright.importer.carried import read_declarations
from rulewright.importer.source import Options, Sheet, refusal
from rulewright.views.flat import DECLARATIONS_FILE

_WORKBOOKS = (".xlsx", ".xlsm", ".ods")
_PAGES = (".md", ".markdown", ".html", ".htm")
_DELIMITED = (".csv", ".tsv", ".tab", ".txt", ".psv", "")
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]


def read_sheets(path: Path, options: Options) -> list[Sheet]:
    file, suffix = str(path), path.suffix.lower()
    if suffix not in (*_WORKBOOKS, *_PAGES, *_DELIMITED):
        hint = "Save it as CSV, TSV, XLSX, ODS, Markdown or HTML."
        raise refusal(file, "unknown-format", f"a {suffix} file cannot be imported", hint)
    data, stem = _bytes(path), path.stem.encode(errors="replace").decode()
    if suffix in _WORKBOOKS:
        from rulewright.importer.workbooks import read_workbook

        return read_workbook(file, stem, data)
    text, encoding = _decoded(file, data, options.encoding)
    if suffix in _PAGES:
        from rulewright.importer.markdown import read_page

        sheets = read_page(file, stem, text, html=suffix.startswith(".ht"))
    else:
        from rulewright.importer.delimited import read_delimited

        sheets = [read_delimited(file, stem, text, options.delimiter)]
        sheets[0].declared = _declarations_beside(path).get(path.stem)
    if encoding == "cp1252":
        for sheet in sheets:
            sheet.remarks.append("read as Windows-1252; if letters look wrong, give --encoding")
    return sheets


def _bytes(path: Path) -> bytes:
    with path.open("rb") as stream:
        data = stream.read(source.FILE_BYTES + 1)
    if len(data) > source.FILE_BYTES:
        message = f"this file is larger than {source.FILE_BYTES // 1_000_000} MB"
        raise refusal(str(path), "too-large", message, "Split it.")
    return data


def _decoded(file: str, data: bytes, encoding: str) -> tuple[str, str]:
    from charset_normalizer import from_bytes

    candidates = [encoding] if encoding else _ENCODINGS
    # Tables look like noise to the detector, so no candidate is turned down for that alone.
    matches = from_bytes(data, cp_isolation=candidates, threshold=100, preemptive_behaviour=False)
    match = min(matches, key=lambda match: match.encoding == "cp1252", default=None)
    if match is None or "\0" in (text := str(match)):
        hint = "Save it as UTF-8, or name its encoding, as in --encoding cp1250."
        raise refusal(file, "not-text", f"this file is not {encoding or 'readable'} text", hint)
    plain = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    return plain, "" if encoding else match.encoding


def _declarations_beside(path: Path) -> dict[str, Any]:
    beside = path.with_name(DECLARATIONS_FILE)
    return read_declarations(_bytes(beside)) if beside.is_file() else {}
