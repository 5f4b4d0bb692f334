"""Respells Pandoc's additions to Markdown: its lined-up and boxed tables, and its divisions."""

import re
from bisect import bisect_right
from itertools import accumulate, groupby

from rulewright.importer.source import NumberedLine
from rulewright.model.code import outside_code

_COLUMNS = re.compile(r" {0,3}-{2,}(?: +-{2,})+\s*")
_RULE = re.compile(r" {0,3}-{2,}[- ]*\s*")
_BORDER = re.compile(r"\+(?:[-=:]+\+)+\s*")
_SIGNS = re.compile(
    r"^ {0,3}--+ +--|^\+[-=:]|^[:§]{3}|\\(?:index|label|clearpage|newpage)", re.MULTILINE
)
# What is there for LaTeX, and shows nothing.
_ANCHORS = re.compile(r" *\\(?:index|label)\{[^{}]*\}")
_NEW_PAGE = re.compile(r"^\\(?:clear|new)page\s*$")

# The edge of a division, with its classes. Sites give it a title, or another sign.
_DIVISION = re.compile(r"(?::{3,}|§{3,}) *(?:\{[^{}]*\}|[\w-]*)(?: *\.[\w-]+)*(?P<title>.*?)[ :]*")

_Row = tuple[int, list[str]]
# The indexes of its first line and of the one after it, its header and its rows.
_Table = tuple[int, int, _Row | None, list[_Row]]


def without_pandoc_markup(lines: list[NumberedLine]) -> list[NumberedLine]:
    text = "".join(f"{line.text}\n" for line in lines)
    if not _SIGNS.search(text):
        return lines
    outside = {found.end() for found in outside_code("\n", text)}
    is_prose = [end in outside for end in accumulate(len(line.text) + 1 for line in lines)]
    kept: list[tuple[NumberedLine, bool]] = []
    at = free = 0
    while at < len(lines):
        if is_prose[at] and (table := _boxed(lines, at) or _lined_up(lines, at, free)):
            first, after, header, rows = table
            del kept[len(kept) - (at - first) :]
            kept += ((line, True) for line in _piped(header, rows))
            if after < len(lines) and lines[after].text.strip():
                kept.append((NumberedLine(rows[-1][0], ""), True))
            at = free = after
        else:
            kept.append((lines[at], is_prose[at]))
            at += 1
    return [_without_signs(line) if prose else line for line, prose in kept]


def _without_signs(line: NumberedLine) -> NumberedLine:
    if edge := _DIVISION.fullmatch(line.text):
        title = edge["title"].strip(" []*")
        return line._replace(text=title and f"**{title}**  ")
    return line._replace(text=_NEW_PAGE.sub(r"\\page", _ANCHORS.sub("", line.text)))


def _piped(header: _Row | None, rows: list[_Row]) -> list[NumberedLine]:
    number, headings = header or (rows[0][0], [""] * len(rows[0][1]))
    body = [(number, headings), (number, ["---"] * len(headings)), *rows]
    escaped = ((n, (re.sub(r"\\?\|", r"\\|", cell) for cell in cells)) for n, cells in body)
    return [NumberedLine(n, f"| {' | '.join(cells)} |") for n, cells in escaped]


def _joined(parts: list[_Row]) -> _Row:
    """A row of several lines."""
    columns = zip(*(cells for _, cells in parts), strict=True)
    return parts[0][0], [" ".join(" ".join(column).split()) for column in columns]


def _boxed(lines: list[NumberedLine], first: int) -> _Table | None:
    """One whose cells span others stays as it is."""
    if not _BORDER.fullmatch(lines[first].text) or (first and lines[first - 1].text.strip()):
        return None
    width, header = lines[first].text.count("+") - 1, None
    rows, parts, at = list[_Row](), list[_Row](), first + 1
    while at < len(lines) and (text := lines[at].text.rstrip()).startswith(("+", "|")):
        if _BORDER.fullmatch(text) and parts:
            if "=" in text and not (header or rows):
                header = _joined(parts)
            else:
                rows.append(_joined(parts))
            parts = []
        elif text[-1] == "|" and len(cells := re.split(r"(?<!\\)\|", text)[1:-1]) == width:
            parts.append((lines[at].number, cells))
        else:
            return None
        at += 1
    return (first, at, header, rows) if rows and not parts else None


def _lined_up(lines: list[NumberedLine], rule: int, free: int) -> _Table | None:
    """`rule` is the line of dashes that shows its columns. It starts no earlier than `free`."""
    if not _COLUMNS.fullmatch(lines[rule].text):
        return None
    starts = [run.start() for run in re.finditer("-+", lines[rule].text)][1:]

    def cut(line: NumberedLine) -> _Row:
        cells = [""] * (len(starts) + 1)
        for word in re.finditer(r"\S+", line.text.expandtabs(4)):
            cells[bisect_right(starts, (word.start() + word.end()) // 2)] += f" {word[0]}"
        return line.number, cells

    def is_text(at: int) -> bool:
        text = lines[at].text if free <= at < len(lines) else ""
        return bool(text.strip()) and not (_RULE.fullmatch(text) or re.match("#+ ", text))

    def is_rule(at: int) -> bool:
        return free <= at < len(lines) and bool(_RULE.fullmatch(lines[at].text))

    if not is_text(rule + 1):
        return None
    top = rule
    while is_text(top - 1):
        top -= 1
    # Only a table between two rules may have empty lines, and rows of several lines.
    is_framed = top == rule or is_rule(top - 1)
    top, end = top if is_framed else rule - 1, rule + 1
    while is_text(end) or (
        is_framed
        and (is_text(end + 1) or is_rule(end + 1))
        and not (is_rule(end) or lines[end].text.strip())
    ):
        end += 1
    if is_framed and not is_rule(end):
        return None
    body = lines[rule + 1 : end]
    runs = [list(run) for filled, run in groupby(body, lambda b: bool(b.text.strip())) if filled]
    runs = runs if len(runs[0]) < len(body) else [[line] for line in body]
    header = _joined([cut(line) for line in lines[top:rule]]) if top < rule else None
    rows = [_joined([cut(line) for line in run]) for run in runs]
    return top - (is_framed and top < rule), end + is_rule(end), header, rows
