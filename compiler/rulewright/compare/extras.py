"""What changed in a table's charts, a formula's examples and a sheet."""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import TypeVar

from rulewright.compare.cells import Comparer
from rulewright.compare.changes import added, from_to, in_quotes, label, removed, text_change
from rulewright.compare.pairs import Pairs
from rulewright.i18n import gettext
from rulewright.model.formulas import Example, Formula
from rulewright.model.runs import text_of
from rulewright.model.sheets import WIDTHS, Action, Place, Section, Sentence, Sheet, SheetField
from rulewright.model.tables import Chart, GameTable
from rulewright.problems import listed
from rulewright.views.examples import given_runs, outcome

T = TypeVar("T")

_WIDTH_NAMES = {width: name for name, width in WIDTHS.items()}


def _numbered(old: Iterable[T], new: Iterable[T]) -> Pairs[T]:
    """Things without names, each known by its place in its list."""
    return Pairs(*({str(n): thing for n, thing in enumerate(some, 1)} for some in (old, new)))


def _added_and_removed(noun: str, new: Iterable[str], gone: Iterable[str]) -> Iterator[str]:
    yield from (added(f"{noun} {name}") for name in new)
    yield from (removed(f"{noun} {name}") for name in gone)


def _settings(old: Mapping[str, object], new: Mapping[str, object]) -> Iterator[str]:
    def cell_text(value: object) -> str:
        return (
            {True: "yes", False: "no"}[value] if isinstance(value, bool) else str(value or "none")
        )

    return (
        f"{name} {from_to(cell_text(old[name]), cell_text(new[name]))}"
        for name in new
        if old[name] != new[name]
    )


def _reordered(noun: str, pairs: Pairs[T]) -> Iterator[str]:
    kept = [pairs.new_names[name] for name in pairs.old if name in pairs.new_names]
    if kept != [name for name in pairs.new if name not in pairs.added]:
        yield f"{noun} in another order"


def chart_changes(comparer: Comparer, old: GameTable, new: GameTable) -> Iterator[str]:
    def renamed(chart: Chart) -> Chart:
        column, by = (comparer.old.column(old.key, name) for name in (chart.column, chart.by))
        # A chart without a title takes its column's title, even after a rename.
        untitled = column in new.columns and chart.title == old.columns[chart.column].title
        known = comparer.matching.rows[old.key].old
        rows = tuple(comparer.old.row(old.key, row_id) for row_id in chart.rows if row_id in known)
        title = new.columns[column].title if untitled else chart.title
        return replace(chart, title=title, column=column, by=by, rows=rows)

    def settings(chart: Chart) -> dict[str, object]:
        return {
            "type": chart.type,
            "column": chart.column,
            "formula": " ".join(chart.formula.split()),
            "along": chart.by,
            "rows": listed(chart.rows, 500),
        }

    pairs = _numbered(map(renamed, old.charts), new.charts)
    pairs.by(lambda chart, _: replace(chart, odds=None)).by(lambda chart, _: chart.title).by_name()
    for before, after in pairs.kept():
        changes = (
            *text_change(gettext("title"), before.title, after.title),
            *_settings(settings(before), settings(after)),
            *(
                [gettext("its odds have changed")]
                if before.odds != after.odds and before.rows == after.rows
                else []
            ),
        )
        yield from (f"{gettext('chart')} {in_quotes(after.title)}, {change}" for change in changes)
    titles = ([in_quotes(c.title) for c in some.values()] for some in (pairs.added, pairs.removed))
    yield from _added_and_removed(gettext("chart"), *titles)


def example_changes(comparer: Comparer, old: Formula, new: Formula) -> Iterator[str]:
    formulas, sides = (old, new), (comparer.old, comparer.new)

    def given(example: Example, side: int) -> str:
        parts = given_runs(sides[side].book, formulas[side], replace(example, rolls=()))
        return ", ".join(f"{label(title)} {text_of(runs)}" for title, runs in parts)

    def meaning(example: Example, side: int) -> Hashable:
        inputs = formulas[side].inputs
        cells = (
            (name, str(value) if inputs[name].result_of else sides[side].whole(inputs[name], value))
            for name, value in example.given.items()
        )
        return frozenset(cells), example.rolls

    def name(example: Example, side: int) -> str:
        return in_quotes(example.title or given(example, side) or "by default")

    pairs = _numbered(old.examples, new.examples).by(meaning).by(lambda e, _: e.title).by_name()
    for before, after in pairs.kept():
        changes = [*text_change(gettext("title"), before.title, after.title)]
        if meaning(before, 0) != meaning(after, 1):
            changes += text_change("given", given(before, 0), given(after, 1))
            changes += _settings(*({"rolls": listed(e.rolls, 50)} for e in (before, after)))
        changes += text_change(
            "outcome",
            outcome(comparer.old.book, old, before),
            outcome(comparer.new.book, new, after),
        )
        yield from (f"example {name(after, 1)}, {change}" for change in changes)
    names = (
        (name(e, 1) for e in pairs.added.values()),
        (name(e, 0) for e in pairs.removed.values()),
    )
    yield from _added_and_removed("example", *names)


def sheet_changes(comparer: Comparer, old: Sheet, new: Sheet) -> Iterator[str]:
    def settings(sheet: Sheet) -> dict[str, object]:
        totals = listed((total.title for total in sheet.totals), 50)
        return {
            "name": sheet.name,
            "formula": sheet.formula,
            "totals": totals,
            "printed": sheet.printed,
            "kept": sheet.kept,
            "named by": sheet.named_by and sheet.named_by.title,
            "started from": listed((table.name for table, _ in sheet.starts_from), 50),
            "variants": sheet.variants,
            "initiative": sheet.initiative and sheet.initiative.title,
            "out when": listed(map(str, sheet.out), 50, "or"),
        }

    yield from text_change(gettext("title"), old.title, new.title)
    yield from comparer.prose(gettext("description"), old.about, new.about)
    yield from _settings(
        settings(replace(old, formula=comparer.old.key(old.formula))), settings(new)
    )
    pairs = _numbered(old.sections, new.sections).by(lambda section, _: section.title)
    pairs.by(lambda section, _: frozenset(entry.name for entry in section.entries)).by_name()
    for before, after in pairs.kept():
        changes = _section_changes(comparer, before, after)
        yield from (f"section {_section_name(after)}, {change}" for change in changes)
    yield from _added_and_removed(
        gettext("section"), *(map(_section_name, s.values()) for s in (pairs.added, pairs.removed))
    )
    yield from _reordered("sections", pairs)


def _section_name(section: Section) -> str:
    return in_quotes(section.title or listed((entry.title for entry in section.entries), 3))


def _section_changes(comparer: Comparer, old: Section, new: Section) -> Iterator[str]:
    def settings(section: Section) -> dict[str, object]:
        return {
            "width": _WIDTH_NAMES[section.width],
            "only on": section.only,
            "view": section.view,
            "folded": section.folded,
            "shown when": section.when,
        }

    yield from text_change(gettext("title"), old.title, new.title)
    yield from comparer.prose(gettext("description"), old.about, new.about)
    yield from _settings(settings(old), settings(new))
    yield from _field_changes(comparer, "field", old.entries, new.entries)
    yield from _action_changes(old.actions, new.actions)


def _action_changes(old: tuple[Action, ...], new: tuple[Action, ...]) -> Iterator[str]:
    def sentence(cell_text: Sentence) -> str:
        text = "".join(part if isinstance(part, str) else f"{{{part}}}" for part in cell_text.parts)
        return text + "".join(f" (if {condition})" for condition in cell_text.when)

    def settings(action: Action) -> dict[str, object]:
        return {
            "formula": action.formula.name,
            "takes": listed((f"{name} from {place}" for name, place in action.given.items()), 50),
            "replaces": listed((f"{place} by {step}" for place, step in action.sets), 50),
            "asks for": listed((entry.title for entry in action.asks), 50),
            "shows": listed((entry.title for entry in action.shows), 50),
            "target": listed(action.targets, 50),
            "shown when": listed(map(str, action.when), 50),
            "each round": action.each_round,
        }

    pairs = _numbered(old, new).by(lambda a, _: a.title).by(lambda a, _: a.formula.name)
    for before, after in pairs.kept():
        changes = (
            *text_change(gettext("title"), before.title, after.title),
            *_settings(settings(before), settings(after)),
            *text_change("outcome", *(" ".join(map(sentence, a.says)) for a in (before, after))),
        )
        yield from (f"button {in_quotes(after.title)}, {change}" for change in changes)
    titles = ([in_quotes(a.title) for a in some.values()] for some in (pairs.added, pairs.removed))
    yield from _added_and_removed("button", *titles)


def _field_changes(
    comparer: Comparer, noun: str, old: tuple[SheetField, ...], new: tuple[SheetField, ...]
) -> Iterator[str]:
    def settings(entry: SheetField) -> dict[str, object]:
        tracker = entry.tracker
        most = tracker and tracker.maximum
        return {
            "tracked": bool(entry.tracker),
            "tracked field": ".".join(tracker.path) if tracker else "",
            "greatest value": str(most).removeprefix("sheet.") if isinstance(most, Place) else most,
            **{
                style: bool(tracker and tracker.style == style)
                for style in ("boxes", "dots", "clock")
            },
            "ticks": entry.ticks,
            "lines": entry.lines,
            "numbered": entry.numbered,
            "blank lines": listed(entry.blank, 60),
        }

    pairs = (
        _numbered(old, new)
        .by(lambda e, _: (e.kind, e.name, e.title))
        .by(lambda e, _: (e.kind, e.name))
    )
    for before, after in pairs.kept():
        changes = (
            *text_change(gettext("title"), before.title, after.title),
            *comparer.prose(gettext("description"), before.about, after.about),
            *_settings(settings(before), settings(after)),
            *_field_changes(comparer, "column", before.columns, after.columns),
            *_action_changes(before.actions, after.actions),
        )
        yield from (f"{noun} {after.title}, {change}" for change in changes)
    yield from _added_and_removed(
        noun, *([e.title for e in s.values()] for s in (pairs.added, pairs.removed))
    )
    yield from _reordered(f"{noun}s", pairs)
