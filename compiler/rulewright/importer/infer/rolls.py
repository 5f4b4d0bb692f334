"""Finds the dice of a table's roll columns. It takes them from the source, and invents none."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Mapping
from functools import lru_cache

from rulewright.columns.parsers import parse_dice
from rulewright.columns.ranges import parse_range
from rulewright.columns.types import TYPES
from rulewright.importer.infer.dice_mentions import is_no_sum, named_dice, says_roll
from rulewright.importer.infer.raw_table import RawTable
from rulewright.importer.infer.reading import attempt
from rulewright.importer.infer.spans import are_ranges, follow_on, spans_of
from rulewright.importer.source import FootnoteMark, Options, SourceRow
from rulewright.model.columns import Column
from rulewright.model.language import about_rolling
from rulewright.problems import listed
from rulewright.problems.codes import Code
from rulewright.runtime.dice import Dice
from rulewright.runtime.values import Range

BEYOND = (Code.UNREACHABLE_ROW, Code.BEYOND_DICE)
_USUAL = [
    *(f"d{sides}" for sides in (2, 3, 4, 6, 8, 10, 12, 20, 30, 66, 100, 666, 1000)),
    *(f"{count}d{sides}" for count in (2, 3) for sides in (4, 6, 8, 10, 12, 20)),
    "4d6",
]
# How else a book may mean its dice: as digits, or counted from 0.
_ALSO_MEANS = {"2d6": "d66", "3d6": "d666", "d10": "d10-1", "d100": "d100-1", "d1000": "d1000-1"}
_ROLLING = re.compile(r"\b(?:roll(?:s|ed|ing)?|random(?:ly)?)\b", re.IGNORECASE)
# Headings that do not say what their numbers are, as Level and Score do.
_NEUTRAL = re.compile(r"#|n[or]?\.?|num(?:ber)?|results?|total|outcome|face|%|", re.IGNORECASE)
_MODIFIED = re.compile(r"\+|\b(?:add|modif|bonus|plus|minus|subtract|penalt|adjust)", re.IGNORECASE)
_PLUS_WORD = re.compile(r"d[0-9]+ ?\+ ?[^\W\d]{2}")


def find_dice(raw: RawTable, options: Options, declared: Mapping[int, Column]) -> None:
    """Set `raw.dice`, and respell those columns as ranges. `declared` have their type already."""
    for col in raw.headers:
        wanted = raw.wanted_type(col, options)
        cells = raw.values(col)
        if col in declared:
            dice = declared[col].dice
        elif wanted:
            dice = None if wanted in TYPES else parse_dice(wanted)
            raw.accepted |= _modified(raw, col, dice, cells) if dice else set()
        elif are_ranges(cells) and not raw.plan:
            dice = _from_heading(raw, col, cells) or _from_text(raw, col, cells)
        else:
            continue
        if dice:
            raw.dice[col] = str(dice)
        # 1,2 is no decimal where 3 follows it.
        # And `6-` is open where 7 does.
        is_respelled = any("," in cell or cell.endswith("-") for cell in cells)
        in_order = follow_on(cells) or follow_on(cells[::-1])
        if dice or (is_respelled and in_order and not (wanted or col in declared)):
            _respell(raw, col, dice)


def dice_nearby(raw: RawTable) -> list[Dice]:
    """The dice that the caption names, or that the text before the table says to roll."""
    sentences = re.split(r"(?<=[.!?])\s", re.sub(r"\S+ times\b", "", raw.sheet.context.before))
    rolling = [one for one in (*raw.about, *sentences) if _ROLLING.search(about_rolling(one))]
    return _in_all([raw.title, raw.sheet.name, *reversed(rolling)])


def usual_dice(raw: RawTable, col: int) -> list[Dice]:
    """Those that fit the column. None do if its rolls go on in another column or table."""
    cells = raw.values(col)
    if is_no_sum(f"{raw.headers[col]} {raw.sheet.context.before}"):
        return []
    beside = (raw.values(other)[:2] for other in raw.headers if other > col)
    if raw.runs_on or any(more[1:] and follow_on(cells[-1:] + more) for more in beside):
        return []
    return [dice for dice in map(parse_dice, _USUAL) if fits(dice, cells)]


def _in_all(texts: Iterable[str]) -> list[Dice]:
    return [dice for text in texts for dice in named_dice(text)]


def _has_spans(cells: list[str]) -> bool:
    """Whether any has two ends. A column of 9+ and 8+ holds targets."""
    return any(len({span.low, span.high} - {None}) == 2 for span in _spans(cells))


def _are_chances(cells: list[str]) -> bool:
    """Whether they start or end alike, as `6`, `5-6` and `4-6` do: each is a roll of its own."""
    spans = _spans(cells)
    ends = ({span.low for span in spans}, {span.high for span in spans})
    return len(spans) > 1 and any(len(end) * 2 <= len(spans) for end in ends)


def _says_only_roll(heading: str) -> bool:
    return not re.search(
        r"[^\W\d]{2}", re.sub(r"(?i)roll|die|dice|result", "", about_rolling(heading))
    )


def _from_heading(raw: RawTable, col: int, cells: list[str]) -> Dice | None:
    if not (named := named_dice(raw.headers[col])):
        return None
    # Further to the right, a heading such as `3d6` or `Damage (d6)` may stand over amounts.
    only_dice = _says_only_roll(raw.headers[col])
    is_roll = col == raw.first or (_has_spans(cells) and (only_dice or not _are_chances(cells)))
    if not (is_roll or only_dice):
        return None
    return next(iter(_fitting(raw, col, named, cells)), named[0] if is_roll else None)


def _from_text(raw: RawTable, col: int, cells: list[str]) -> Dice | None:
    heading, position, first = raw.headers[col], raw.sheet.context, col == raw.first
    rolled, spans, nearby = says_roll(heading), _has_spans(cells), dice_nearby(raw)
    if len(cells) < 2 or not (first or spans or (rolled and _says_only_roll(heading))):
        return None
    around = [raw.sheet.name, position.before, *position.headings]
    if neutral := rolled or (first and bool(_NEUTRAL.fullmatch(about_rolling(heading)))):
        # Dice that are only mentioned may be damage, and rows with an open end fit many.
        mentioned = [] if _is_open(cells) else _in_all([*raw.headers.values(), *around])
        fitting = _fitting(raw, col, nearby + mentioned, cells)
    else:
        # Levels run from 1 to 20 in any chapter that rolls a d20, so these need the caption.
        captioned = named_dice(raw.sheet.name)
        fitting = [d for d in nearby if (d in captioned or d.maximum == 100) and fits(d, cells)]
    # Under a heading such as Roll, the checks say how the rows differ from the text's dice.
    if fitting or (rolled and len(set(nearby)) == 1):
        return _announced(raw, col, (fitting or nearby)[0], "as the text says")
    usual = usual_dice(raw, col)
    # A bare list from 1 to 12 may be looked up by anything, unless it is laid out as rolls are.
    like_a_roll = raw.rearranged or _ROLLING.search(about_rolling(" ".join(around)))
    says_nothing = not _ROLLING.search(about_rolling(position.before))
    unlabelled = (
        first and not heading and (spans or (like_a_roll and not (raw.headed and says_nothing)))
    )
    if len(usual) == 1 and (rolled or unlabelled) and not (nearby and spans):
        return _announced(raw, col, usual[0], "the only usual dice that fit")
    why = f"it does not fit {listed(dict.fromkeys(nearby))}" if nearby else "no dice are named"
    said = f"{raw.label(col)} is not rolled, since {why}"
    percentile = spans and cells[0].startswith("01")
    if usual and (neutral or percentile):
        raw.sheet.guess(said, raw.type_option(col, usual[0]))
    elif rolled or percentile:
        raw.sheet.note(f"{said}, and no usual dice give each roll one row")
    return None


def _spans(cells: list[str]) -> list[Range]:
    return [span for cell in cells for span in spans_of(cell)]


def _is_open(cells: list[str]) -> bool:
    return any(None in (span.low, span.high) for span in _spans(cells))


def _announced(raw: RawTable, col: int, dice: Dice, why: str) -> Dice:
    raw.sheet.guess(f"it is rolled with {dice}, {why}", raw.type_option(col, "text"))
    return dice


def _fitting(raw: RawTable, col: int, named: list[Dice], cells: list[str]) -> list[Dice]:
    """Those that fit as they are, or else when read another way, or else with a modifier."""
    if exact := [dice for dice in named if fits(dice, cells)]:
        return exact
    for dice in named:
        other = _ALSO_MEANS.get(dice.notation.removeprefix("1").replace("%", "100"))
        if other and fits(parse_dice(other), cells):
            raw.sheet.guess(f"{dice} means {parse_dice(other)}", raw.type_option(col, "text"))
            return [parse_dice(other)]
    rolled = named_dice(raw.headers[col]) or dice_nearby(raw)
    for dice in sorted(rolled, key=lambda dice: -dice.maximum):
        if accepted := _modified(raw, col, dice, cells):
            raw.accepted |= accepted
            guessed = f"a modifier is added to {dice}, so a ruling accepts the rows beyond it"
            raw.sheet.guess(guessed, raw.type_option(col, "text"))
            return [dice]
    return []


def _modified(raw: RawTable, col: int, dice: Dice, cells: list[str]) -> set[Code]:
    """The findings that a modifier explains, if the rows or the text show that there is one."""
    heading, lows = raw.headers[col], [span.low for span in _spans(cells)]
    if fits(dice, cells, modified=True):
        said = _MODIFIED.search(
            about_rolling(f"{heading} {raw.sheet.name} {raw.sheet.context.before}")
        )
        shown = _is_open(cells) or any(low is not None and low < dice.minimum for low in lows)
        # Dice from the text that never leave one row are for something else.
        varies = any(low and dice.minimum < low <= dice.maximum for low in lows)
        return {*BEYOND} if (said or shown) and (varies or named_dice(heading)) else set()
    # A modifier that is never 0 leaves the lowest rolls without a row.
    is_added = "+" in heading or _PLUS_WORD.search(about_rolling(raw.sheet.context.before))
    if not (is_added and follow_on(cells)):
        return set()
    top = _spans(cells)[-1].high
    return {*BEYOND, Code.GAP} if top is None or top > dice.maximum else set()


@lru_cache(maxsize=64)
def _outcomes(dice: Dice) -> list[int]:
    return list(dice.frequencies())


def fits(dice: Dice, cells: list[str], *, modified: bool = False) -> bool:
    """Whether each roll has exactly one cell. Only if it is `modified` may cells lie beyond."""
    outcomes, reached, held = _outcomes(dice), 0, list[tuple[int, int]]()
    for cell in cells:
        if not (spans := spans_of(cell, dice)) or len(held) > len(outcomes) + 1000:
            return False
        for span in spans:
            low = -1e18 if span.low is None else span.low
            high = 1e18 if span.high is None else span.high
            start, end = bisect_left(outcomes, low), bisect_right(outcomes, high)
            ends = (end for end in (span.low, span.high) if end is not None)
            if not all(outcomes[0] <= end <= outcomes[-1] for end in ends):
                if not modified:
                    return False
            elif start == end:
                return False
            if start < end:
                held.append((start, end))
    for start, end in sorted(held):
        if start != reached:
            return False
        reached = end
    return reached == len(outcomes)


def _respell(raw: RawTable, col: int, dice: Dice | None) -> None:
    """Write each cell as a range. A row whose rolls are not in one run is repeated for each."""
    rows, leads_to = list[SourceRow](), dict[int, RawTable]()
    for index, row in enumerate(raw.rows):
        cell = row.cell(col)
        spans = spans_of(cell, dice)
        if spans and (mark := cell[len(cell.rstrip("*†‡")) :]):
            row = row._replace(marks=(*row.marks, FootnoteMark(col, mark)))
        as_typed = not spans or [attempt(lambda text: parse_range(text, dice), cell)] == spans
        # It is kept, in other figures.
        raw.sheet.omitted += [] if as_typed else [cell]
        for own in [row] if as_typed else [row.with_cell(col, str(span)) for span in spans]:
            leads_to |= {len(rows): raw.leads_to[index]} if index in raw.leads_to else {}
            rows.append(own)
    if len(rows) > len(raw.rows):
        raw.sheet.note("a row whose rolls are not in one run is there once for each run")
    raw.rows, raw.leads_to = rows, leads_to
