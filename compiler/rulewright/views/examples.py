"""A worked example as every output shows it: what it is given, and what comes out."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from itertools import groupby

from rulewright.columns.numbers import show_number
from rulewright.i18n import gettext, is_english, labelled, with_colon
from rulewright.model.book import Rulebook
from rulewright.model.columns import Column, Titles, Value
from rulewright.model.formulas import Example, Formula, RecordValue, Step
from rulewright.model.keys import Target
from rulewright.model.runs import (
    DOES_NOT_APPLY,
    EMPTY_LIST,
    NOT_KNOWN,
    TextRun,
    Words,
    separated,
    text_of,
)
from rulewright.names import python_name, title_of
from rulewright.views.cells import cell_runs, gap_in, unit_runs
from rulewright.views.short_rules import variables_behind
from rulewright.views.units import unit_after

# In characters: the longest example that stands beside a formula's description.
_MAX_LENGTH = 360


def with_defaults(formula: Formula, example: Example) -> Example:
    """It also names each default that its outcome rests on, unless that is nothing, no or 0."""
    read = variables_behind(formula, (step for step, _ in example.results))
    given = {
        name: example.given.get(name, column.default)
        for name, column in formula.inputs.items()
        if name in example.given
        or (column.default and not column.across and python_name(name) in read)
    }
    return replace(example, given=given)


def short_example(book: Rulebook, formula: Formula) -> Example | None:
    """The first that comes to an answer, and is short with all its inputs stated."""
    for example in (with_defaults(formula, e) for e in formula.examples if not e.refusal):
        given = (title + text_of(runs) for title, runs in given_runs(book, formula, example))
        if sum(map(len, given)) + len(outcome(book, formula, example)) <= _MAX_LENGTH:
            return example
    return None


def given_runs(
    book: Rulebook, formula: Formula, example: Example
) -> list[tuple[str, list[TextRun]]]:
    """Each input that it names, after its title, and then its dice."""
    rolls: list[TextRun] = [Words(", ".join(map(str, example.rolls)))]
    given = _inputs(book, formula, example.given)
    # Translators: before the numbers that the dice show in a worked example.
    return [*given, (gettext("Rolling"), rolls)] if example.rolls else given


def _inputs(
    book: Rulebook, formula: Formula, given: Mapping[str, Value]
) -> list[tuple[str, list[TextRun]]]:
    return [(formula.inputs[n].title, _input(book, formula.inputs[n], v)) for n, v in given.items()]


def _input(book: Rulebook, column: Column, value: Value) -> list[TextRun]:
    if column.result_of and column.many and value is not None:
        lines = (_input(book, replace(column, many=False), line) for line in value)
        return separated(lines, ", ") or [EMPTY_LIST]
    if column.result_of:
        parts = _inputs(book, book.formulas[column.result_of], value)
    elif column.across:
        cells = ((book.row_name(column.across, key), cell) for key, cell in value.items())
        parts = [(name, cell_runs(column, c, book)) for name, c in cells if c != column.default]
    else:
        runs = cell_runs(column, _without_defaults(column, value), book)
        compound = column.many or column.fields
        return [*([Words("("), *runs, Words(")")] if compound else runs), *unit_runs(column, value)]
    named = separated(([Words(f"{with_colon(title)} "), *runs] for title, runs in parts), ", ")
    return [Words("("), *(named or [Words(gettext("its defaults"))]), Words(")")]


def _without_defaults(column: Column, value: Value) -> Value:
    """The cell with each record's fields left out where they only repeat their defaults."""
    if not column.fields or column.template or gap_in(value):
        return value

    def trimmed(record: Value) -> Value:
        # The first field stays, so that every record has something to show.
        usual = (f.name for f in column.fields[1:] if not f.across and record[f.name] == f.default)
        return {**record, **dict.fromkeys(usual)}

    return tuple(map(trimmed, value)) if column.many else trimmed(value)


def outcome(titles: Titles, formula: Formula, example: Example) -> str:
    if example.refusal:
        return gettext("Refused: {reason}", reason=example.refusal)
    results = "; ".join(
        ("" if formula.result else f"{with_colon(step.title)} ")
        + _with_unit(result_words(titles, value, step.show), value, step)
        for step, value in example.results
    )
    if not example.warnings:
        return results
    warnings = gettext("Warning: {message}", message=" ".join(example.warnings))
    return f"{results}; {warnings}" if results else warnings


def _with_unit(words: str, value: Value, step: Step) -> str:
    return f"{words} {unit_after(value, step.unit, step.singular)}".strip()


def result_words(titles: Titles, value: Value, style: frozenset[str]) -> str:
    def words(part: Value) -> str:
        return result_words(titles, part, style)

    match value:
        case Target():
            return (
                titles.row_name(value.page, value.row)
                if value.row
                else titles.table_title(value.page)
            )
        case RecordValue():
            filled = ((name, field) for name, field in value.fields.items() if field is not None)
            return f"({', '.join(f'{_field_name(name)} {words(f)}' for name, f in filled)})"
        case tuple() if len(value) > 1 and all(isinstance(item, RecordValue) for item in value):
            return _records(titles, value, style)
        case tuple():
            return ", ".join(map(words, value)) or EMPTY_LIST.text
        case Mapping():
            return ", ".join(labelled(key, words(cell)) for key, cell in value.items())
        case bool():
            return gettext("yes") if value else gettext("no")
        case int() | Fraction():
            return show_number(value, style)
    return EMPTY_LIST.text if value is None else NOT_KNOWN.text if gap_in(value) else str(value)


def _field_name(name: str) -> str:
    return title_of(name).lower() if is_english() else title_of(name)


def _records(titles: Titles, records: tuple[RecordValue, ...], style: frozenset[str]) -> str:
    """Names the fields once. A numbered list reads as a roll table does: `2 Arm, 3–5 Body`."""

    def words(field: Value) -> str:
        return result_words(titles, field, style)

    rows = [list(record.fields.values()) for record in records]
    numbered = all(len(row) == 2 and type(row[0]) is int for row in rows)
    if numbered and all(row[0] == rows[0][0] + place for place, row in enumerate(rows)):
        groups = ((text, list(same)) for text, same in groupby(rows, lambda row: words(row[1])))
        return ", ".join(
            f"{same[0][0]}–{same[-1][0]} {text}" if len(same) > 1 else f"{same[0][0]} {text}"
            for text, same in groups
        )
    names = ", ".join(map(_field_name, records[0].fields))
    lines = (", ".join(DOES_NOT_APPLY.text if f is None else words(f) for f in row) for row in rows)
    return f"({names}) = {', '.join(f'({line})' for line in lines)}"
