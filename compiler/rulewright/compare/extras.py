"""What changed in a table's charts, a formula's examples and a sheet."""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import TypeVar

from rulewright.compare.cells import Comparer
from rulewright.compare.changes import (
    added,
    from_to,
    in_quotes,
    label,
    listed,
    removed,
    text_change,
)
from rulewright.compare.pairs import Pairs
from rulewright.i18n import N_, gettext
from rulewright.model.formulas import Example, Formula
from rulewright.model.runs import text_of
from rulewright.model.sheets import WIDTHS, Action, Place, Section, Sentence, Sheet, SheetField
from rulewright.model.tables import Chart, GameTable
from rulewright.runtime.language import word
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
            word("yes" if value else "no")
            if isinstance(value, bool)
            else str(value or word("none"))
        )

    return (
        f"{name} {from_to(cell_text(old[name]), cell_text(new[name]))}"
        for name in new
        if old[name] != new[name]
    )


def _reordered(noun: str, pairs: Pairs[T]) -> Iterator[str]:
    kept = [pairs.new_names[name] for name in pairs.old if name in pairs.new_names]
    if kept != [name for name in pairs.new if name not in pairs.added]:
        yield gettext("{things} in another order", things=noun)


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
            gettext("type"): chart.type,
            gettext("column"): chart.column,
            gettext("formula"): " ".join(chart.formula.split()),
            gettext("along"): chart.by,
            gettext("rows"): listed(chart.rows, 500),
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
        return in_quotes(example.title or given(example, side) or gettext("by default"))

    pairs = _numbered(old.examples, new.examples).by(meaning).by(lambda e, _: e.title).by_name()
    for before, after in pairs.kept():
        changes = [*text_change(gettext("title"), before.title, after.title)]
        if meaning(before, 0) != meaning(after, 1):
            changes += text_change(gettext("given"), given(before, 0), given(after, 1))
            changes += _settings(
                *({gettext("rolls"): listed(e.rolls, 50)} for e in (before, after))
            )
        changes += text_change(
            gettext("outcome"),
            outcome(comparer.old.book, old, before),
            outcome(comparer.new.book, new, after),
        )
        yield from (f"{gettext('example')} {name(after, 1)}, {change}" for change in changes)
    names = (
        (name(e, 1) for e in pairs.added.values()),
        (name(e, 0) for e in pairs.removed.values()),
    )
    yield from _added_and_removed(gettext("example"), *names)


def sheet_changes(comparer: Comparer, old: Sheet, new: Sheet) -> Iterator[str]:
    def settings(sheet: Sheet) -> dict[str, object]:
        totals = listed((total.title for total in sheet.totals), 50)
        return {
            gettext("name"): sheet.name,
            gettext("formula"): sheet.formula,
            gettext("totals"): totals,
            gettext("printed"): sheet.printed,
            gettext("kept"): sheet.kept,
            gettext("named by"): sheet.named_by and sheet.named_by.title,
            gettext("started from"): listed((table.name for table, _ in sheet.starts_from), 50),
            gettext("variants"): sheet.variants,
            gettext("initiative"): sheet.initiative and sheet.initiative.title,
            gettext("out when"): listed(map(str, sheet.out), 50, "or"),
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
        yield from (f"{gettext('section')} {_section_name(after)}, {change}" for change in changes)
    yield from _added_and_removed(
        gettext("section"), *(map(_section_name, s.values()) for s in (pairs.added, pairs.removed))
    )
    yield from _reordered(gettext("sections"), pairs)


def _section_name(section: Section) -> str:
    return in_quotes(section.title or listed((entry.title for entry in section.entries), 3))


def _section_changes(comparer: Comparer, old: Section, new: Section) -> Iterator[str]:
    def settings(section: Section) -> dict[str, object]:
        return {
            gettext("width"): _WIDTH_NAMES[section.width],
            gettext("only on"): section.only,
            gettext("view"): section.view,
            gettext("folded"): section.folded,
            gettext("shown when"): section.when,
        }

    yield from text_change(gettext("title"), old.title, new.title)
    yield from comparer.prose(gettext("description"), old.about, new.about)
    yield from _settings(settings(old), settings(new))
    nouns = gettext("field"), gettext("fields")
    yield from _field_changes(comparer, *nouns, old.entries, new.entries)
    yield from _action_changes(old.actions, new.actions)


def _action_changes(old: tuple[Action, ...], new: tuple[Action, ...]) -> Iterator[str]:
    def sentence(cell_text: Sentence) -> str:
        text = "".join(part if isinstance(part, str) else f"{{{part}}}" for part in cell_text.parts)
        return text + "".join(
            " " + gettext("(if {condition})", condition=condition) for condition in cell_text.when
        )

    def settings(action: Action) -> dict[str, object]:
        return {
            gettext("formula"): action.formula.name,
            gettext("takes"): listed(
                (
                    gettext("{name} from {place}", name=name, place=place)
                    for name, place in action.given.items()
                ),
                50,
            ),
            gettext("replaces"): listed(
                (
                    gettext("{place} by {step}", place=place, step=step)
                    for place, step in action.sets
                ),
                50,
            ),
            gettext("asks for"): listed((entry.title for entry in action.asks), 50),
            gettext("shows"): listed((entry.title for entry in action.shows), 50),
            gettext("target"): listed(action.targets, 50),
            gettext("shown when"): listed(map(str, action.when), 50),
            gettext("each round"): action.each_round,
        }

    pairs = _numbered(old, new).by(lambda a, _: a.title).by(lambda a, _: a.formula.name)
    for before, after in pairs.kept():
        changes = (
            *text_change(gettext("title"), before.title, after.title),
            *_settings(settings(before), settings(after)),
            *text_change(
                gettext("outcome"), *(" ".join(map(sentence, a.says)) for a in (before, after))
            ),
        )
        yield from (f"{gettext('button')} {in_quotes(after.title)}, {change}" for change in changes)
    titles = ([in_quotes(a.title) for a in some.values()] for some in (pairs.added, pairs.removed))
    yield from _added_and_removed(gettext("button"), *titles)


def _field_changes(
    comparer: Comparer,
    noun: str,
    plural: str,
    old: tuple[SheetField, ...],
    new: tuple[SheetField, ...],
) -> Iterator[str]:
    def settings(entry: SheetField) -> dict[str, object]:
        tracker = entry.tracker
        most = tracker and tracker.maximum
        return {
            gettext("tracked"): bool(entry.tracker),
            gettext("tracked field"): ".".join(tracker.path) if tracker else "",
            gettext("greatest value"): str(most).removeprefix("sheet.")
            if isinstance(most, Place)
            else most,
            **{
                gettext(style): bool(tracker and tracker.style == style)
                for style in (N_("boxes"), N_("dots"), N_("clock"))
            },
            gettext("ticks"): entry.ticks,
            gettext("lines"): entry.lines,
            gettext("numbered"): entry.numbered,
            gettext("blank lines"): listed(entry.blank, 60),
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
            *_field_changes(
                comparer, gettext("column"), gettext("columns"), before.columns, after.columns
            ),
            *_action_changes(before.actions, after.actions),
        )
        yield from (f"{noun} {after.title}, {change}" for change in changes)
    yield from _added_and_removed(
        noun, *([e.title for e in s.values()] for s in (pairs.added, pairs.removed))
    )
    yield from _reordered(plural, pairs)
