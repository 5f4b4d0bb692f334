"""Reads a roll table that was pasted from a PDF, with spaces between cells and wrapped lines."""

import re

from rulewright.importer.source import SourceRow, Worksheet
from rulewright.model.language import about_rolling

_HEADER = re.compile(r"([\w%]{1,20}) +([^\W\d][^\t,;|.]{0,60})")
_ROLLED = re.compile(r"[0-9]?[dD](?:[0-9]{1,4}|%)|Roll")
_ROW = re.compile(r"(([0-9]{1,4})(?: ?[-–—] ?([0-9]{1,4})|\+)?)[.):]?(?: +([^\t|]+))?")


def _header(line: str) -> re.Match[str] | None:
    found = _HEADER.fullmatch(line)
    english = about_rolling(found[1]) if found else ""
    is_own_word = english == "roll" and line[0].isupper()
    return found if is_own_word or _ROLLED.fullmatch(english) else None


def read_pasted(sheet: Worksheet, text: str) -> Worksheet | None:
    """None unless the text is a numbered list, below a header or from its start."""
    spaced = text.replace("\N{NO-BREAK SPACE}", " ").split("\n")
    lines = [(number, line.strip()) for number, line in enumerate(spaced, 1) if line.strip()]
    found = [_ROW.fullmatch(line) for _, line in lines]
    start = next((index for index, row in enumerate(found[:20]) if row), None)
    headed = bool(start and _header(lines[start - 1][1]))
    lined_up = bool(start and re.search(r"\S  +\S.*  ", lines[start - 1][1]))
    if start is None or lined_up or not (headed or _is_a_list(sheet, found[start])):
        return None
    rows = [SourceRow(number, [line]) for number, line in lines[: start - headed]]
    last, wrapped = None, False
    for index in range(start - headed, len(lines)):
        (number, line), row, ahead = lines[index], found[index], found[index + 1 : index + 9]
        if (header := _header(line)) and any(ahead[:1]) and _starts_over(ahead[0], last):
            rows.append(SourceRow(number, list(header.groups()), heading=True))
            last = None
        elif row and _starts_a_row(row, last, ahead):
            rows.append(SourceRow(number, [row[1], row[4] or ""]))
            last = int(row[3] or row[2])
        elif _is_title(lines[index - 1 : index + 2]):
            rows.append(SourceRow(number, [line]))
        else:
            cells = rows[-1].cells
            wrapped |= bool(cells[-1])
            cells[-1] += line if re.search(r"\w-$|^$", cells[-1][-2:]) else f" {line}"
    if not headed and len(rows) - start < 3:
        return None
    sheet.lines, sheet.delimiter = rows, " "
    joined = ", and a line without one goes on from the last" if wrapped else ""
    sheet.guess(f"each row starts with its number{joined}", "--delimiter none")
    return sheet


def _is_a_list(sheet: Worksheet, first: re.Match[str] | None) -> bool:
    """In a CSV file, `1 gem,10` is more likely a row of two cells."""
    return bool(first and first[4] and int(first[2]) == 1 and sheet.file.lower().endswith(".txt"))


def _starts_over(row: re.Match[str] | None, last: int | None) -> bool:
    return last is None or bool(row and int(row[2]) <= last + 1)


def _starts_a_row(row: re.Match[str], last: int | None, ahead: list[re.Match[str] | None]) -> bool:
    """A wrapped line may start with a number too, but seldom with the next one or a capital."""
    if last is None:
        return True
    low, capital = int(row[2]) or 10 ** len(row[2]), (row[4] or "")[:1].isupper()
    if low == last + 1 or (last % 10, low) == (6, last + 5):
        return capital or not any(other and other[2] == row[2] for other in ahead)
    skips = low > last and not any(other and int(other[2]) == last + 1 for other in ahead)
    return capital and skips


def _is_title(around: list[tuple[int, str]]) -> bool:
    """Whether the middle line is set off from the row above, and a header follows it."""
    if len(around) < 3 or not _header(around[2][1]):
        return False
    return around[1][0] > around[0][0] + 1 or around[0][1][-1] in ".!?"
