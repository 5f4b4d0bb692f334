"""Guesses a column's declaration from its cells. A type is chosen only if every cell has it."""

import re
from fractions import Fraction
from typing import Any

from rulewright.columns.measures import parse_amount
from rulewright.columns.numbers import parse_integer, parse_number, plain_signs
from rulewright.columns.parsers import parse_boolean, parse_dice
from rulewright.columns.ranges import parse_range
from rulewright.columns.types import TYPES
from rulewright.importer.formats.declarations import Declaration
from rulewright.importer.infer.figures import check_no_dates, mark_of
from rulewright.importer.infer.raw_table import RawTable
from rulewright.importer.infer.reading import (
    attempt,
    clear_amount,
    is_blank,
    is_figure,
    split_unit,
    with_point,
)
from rulewright.importer.source import (
    ListCell,
    NumberCell,
    Options,
    RichText,
    as_markdown,
    as_source,
    is_bold,
)
from rulewright.model.language import typed_language
from rulewright.model.runs import NOT_KNOWN
from rulewright.problems import listed, quoted
from rulewright.views.flat import unquoted

# From copper to platinum.
_WORTH = (1, 10, 50, 100, 1000)
_MOST_CHOICES, _SAMPLE_ROWS = 12, 200
_CHOICE = re.compile(r"(?!\d)[^,;\\\n]{1,30}")


def infer(
    raw: RawTable, col: int, options: Options, wanted: str, *, first: bool
) -> tuple[Declaration, list[Any]]:
    """The declaration and each row's cell. `wanted` is the type or dice that the author gave."""
    cells = raw.cells(col)
    values = [cell for cell in dict.fromkeys(cells) if not is_blank(cell)]
    known = [cell for cell in values if cell.lower() != NOT_KNOWN.message]
    if not (wanted in TYPES and TYPES[wanted].kind == "text"):
        check_no_dates(raw, col, declared=bool(wanted))
    declaration: Declaration = {"type": "range", "dice": raw.dice.get(col)}
    respelled: dict[str, str] = {}
    if raw.plan and not wanted and any(isinstance(cell, ListCell) for cell in cells):
        return _list_column(cells)
    if raw.plan and not wanted and col in (raw.first, *raw.plan.sections):
        wanted = "text" if col == raw.first else "markdown"
    if col not in raw.dice:
        declaration, respelled = _amounts(raw, col, known, options, wanted)
    if not declaration:
        kind = wanted or _other_type(known) or _text_type(values, cells, first=first)
        declaration = {"type": kind} | (
            {"of": list(map(str, values))} if TYPES[kind].needs == "of" else {}
        )
    column_type = TYPES[declaration["type"]]
    is_plain = column_type.free_text and not column_type.marked_up
    if not column_type.marked_up and any(map(_has_link, cells)):
        raw.sheet.note(f"only the words are kept of the links in {raw.label(col)}")
    if not wanted and is_plain:
        _remark_on_strays(raw, col, cells)
    if raw.exported and is_plain:
        respelled = {cell: unquoted(cell) for cell in values}
    if len(known) < len(values) and column_type.kind != "text":
        declaration["unknown"] = "true"
    if any(map(is_blank, cells)):
        declaration["optional"] = "true"
    # The plain cells of a page have had their escapes read already.
    marked_up = as_markdown if raw.sheet.in_page else as_source
    spell = marked_up if column_type.marked_up else lambda cell: str(respelled.get(cell, cell))
    return declaration, [None if is_blank(cell) else spell(cell) for cell in cells]


def _list_column(cells: list[str]) -> tuple[Declaration, list[Any]]:
    lists = [cell.split(", ") if cell else None for cell in cells]
    items = [item for own in lists for item in own or ()]
    values = list(dict.fromkeys(items))
    are_few = len(values) <= min(_MOST_CHOICES, len(items) // 2) and all(
        map(_CHOICE.fullmatch, values)
    )
    declaration: Declaration = {"type": "choice", "of": values} if are_few else {"type": "text"}
    return declaration | {"many": "true"} | ({} if all(lists) else {"optional": "true"}), lists


def _has_link(cell: str) -> bool:
    return isinstance(cell, RichText) and bool(re.search(r"\]\(|(?<!\\)\[\[", cell.source))


def _amounts(
    raw: RawTable, col: int, known: list[str], options: Options, wanted: str
) -> tuple[Declaration, dict[str, str]]:
    """A column of numbers, with each cell's bare figure, or one of coins. Empty for any other."""
    # Under a heading such as AP/HP, 1/4 is two numbers.
    paired = "/" in raw.headers[col] and all("/" in cell for cell in known)
    mark = options.decimal
    if known and (TYPES[wanted].is_number if wanted else not paired and all(map(is_figure, known))):
        figures, unit = _without_unit(known)
        mark = mark_of(raw, col, options)
        respelled = {cell: with_point(figure, mark) for cell, figure in figures.items()}
        if kind := wanted or _number_type(respelled):
            is_expected = options.decimal or typed_language().has_decimal_comma
            if mark == "," and any("," in cell for cell in known) and not is_expected:
                raw.sheet.guess(f"{raw.label(col)} has decimal commas", "--decimal point")
            return {"type": kind} | ({"unit": unit} if unit else {}), respelled
    # A measure keeps its marks, and only some languages can read a decimal comma there.
    has_commas = mark == "," and re.search(r"[.,]\d", " ".join(known))
    readable = typed_language().has_decimal_comma or not has_commas
    amounts = {cell: clear_amount(cell, mark) for cell in known}
    may_be_coins = not wanted or TYPES[wanted].needs == "units"
    if may_be_coins and readable and (units := _coins([*amounts.values()])):
        rates = listed(f"{coin} {worth}" for coin, worth in units.items())
        raw.sheet.guess(f"the coins are worth {rates}", raw.type_option(col, "text"))
        return {"type": "measure", "units": units}, amounts
    return {}, {}


def _remark_on_strays(raw: RawTable, col: int, cells: list[str]) -> None:
    """Say which cell kept a column of figures from having a type."""
    sample = [cell for cell in cells[:_SAMPLE_ROWS] if not is_blank(cell)]
    if sum(map(is_figure, sample)) * 4 < len(sample) * 3:
        return
    for row, cell in zip(raw.rows, cells, strict=True):
        if not is_blank(cell) and not is_figure(cell):
            cause = f"{quoted(cell)} in row {row.number}"
            raw.sheet.note(f"{raw.label(col)} is text because of {cause}")
            return


def _coins(values: list[str]) -> dict[str, str]:
    """The worth of each coin that is used, if all the cells are sums of the usual ones."""
    names = zip(typed_language().vocabulary.coins.split(), _WORTH, strict=True)
    usual = {coin: str(worth) for some, worth in names for coin in some.split("|")}
    if any(attempt(lambda text: parse_amount(text, usual), cell) is None for cell in values):
        return {}
    words = set(re.findall(r"[^\W\d]+", " ".join(values).lower()))
    used = {coin: int(worth) for coin, worth in usual.items() if words & {coin, f"{coin}s"}}
    least = min(used.values(), default=1)
    return {coin: str(worth // least) for coin, worth in used.items()}


def _without_unit(values: list[str]) -> tuple[dict[str, str], str]:
    parts = {cell: split_unit(cell) for cell in values}
    units = {unit for _, unit in parts.values()}
    if len({unit.rstrip(".") for unit in units}) > 1:
        return {cell: cell for cell in values}, ""
    return {cell: figure for cell, (figure, _) in parts.items()}, max(units)


def _number_type(respelled: dict[str, str]) -> str:
    kind, figures = "integer", respelled.values()
    for cell, figure in respelled.items():
        # 007 is a code, and would be shown as 7.
        if attempt(parse_number, figure) is None or re.match(r"0\d", figure):
            return ""
        if type(cell) is not NumberCell and _is_a_pair(plain_signs(figure)):
            return ""
        if attempt(parse_integer, figure) is None:
            kind = "number"
    # 1.1 and 1.10 are two sections.
    decimals = {figure for figure in figures if "." in figure}
    return kind if len(set(map(parse_number, decimals))) == len(decimals) else ""


def _is_a_pair(figure: str) -> bool:
    """Whether it is two numbers, as 20/60, 10/3 and 5 / 11 are, rather than a fraction."""
    if not (parts := re.search(r"(\d+) ?/ ?(\d+)", figure)):
        return False
    fraction = Fraction(int(parts[1]), int(parts[2])) % 1
    usual = fraction.numerator == 1 or fraction.denominator in (3, 4, 5, 6, 8, 10, 16)
    return str(fraction) != parts[0] or not usual


def _other_type(values: list[str]) -> str:
    def all_are(parse: Any) -> bool:
        return bool(values) and all(attempt(parse, cell) is not None for cell in values)

    if all_are(parse_boolean):
        return "boolean"
    if all_are(parse_dice):
        # Dice would read 1-4 as a subtraction.
        flat = [cell for cell in values if not parse_dice(cell).count]
        if len(flat) < len(values) and all(attempt(parse_integer, c) is not None for c in flat):
            return "dice"
    signed = any(cell.startswith("+") for cell in values)
    return "range" if all_are(parse_range) and not (signed or all_are(parse_integer)) else ""


def _text_type(values: list[str], cells: list[str], *, first: bool) -> str:
    # Bold names, and a column that is bold throughout, are only the book's style.
    styled = first or all(map(is_bold, values))
    if any(isinstance(c, RichText) and (_has_link(c) or not (styled and c.bold)) for c in cells):
        return "markdown"
    filled = sum(not is_blank(cell) for cell in cells)
    few = not first and 2 <= len(values) <= min(_MOST_CHOICES, filled // 2)
    choices = few and all(_CHOICE.fullmatch(cell) and not is_figure(cell) for cell in values)
    return "choice" if choices else "text"
