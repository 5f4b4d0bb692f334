"""A sheet as a live form. A formula's own calculator is the sheet of all its inputs."""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from markupsafe import Markup

from rulewright.emit.site.addresses import Links
from rulewright.emit.site.controls import Controls, caption, compact, tag
from rulewright.emit.site.facts import Facts
from rulewright.emit.site.markup import prose_html, render
from rulewright.emit.site.modules import field_plan, module_path
from rulewright.emit.site.settings import ASSETS
from rulewright.formulas.fields import input_entry, steps_of
from rulewright.formulas.translate.readable import readable, readable_message
from rulewright.model.book import Rulebook
from rulewright.model.columns import Column
from rulewright.model.formulas import Formula
from rulewright.model.sheets import Roll, Section, Sheet, SheetField
from rulewright.names import python_name

# Inputs that are results hold their formulas' inputs, so a few lines can ask for millions.
MOST_CONTROLS = 2_000
# Material's search reads these parameters of the address.
_TAKEN = ("q", "h")


class Part(NamedTuple):
    section: Section
    about: Markup
    roll: Markup
    fields: list[Markup]
    when: str


class WorkingStep(NamedTuple):
    """One step of the working."""

    title: str
    rule: str
    about: Markup
    value: Markup


def address_key(name: str) -> str:
    """What an input is called in the address."""
    return python_name(name) + "-" * (name in _TAKEN)


def needs(book: Rulebook, formula: Formula) -> tuple[int, bool]:
    """How many controls its form has, and whether working it out rolls dice."""
    known: dict[str, Counter[str]] = {}

    def of_formula(formula: Formula) -> Counter[str]:
        if formula.key not in known:
            own = Counter(rolls=int(formula.rolls))
            known[formula.key] = sum(map(of_column, formula.inputs.values()), own)
        return known[formula.key]

    def of_column(column: Column) -> Counter[str]:
        inner = of_formula(book.formulas[column.result_of]) if column.result_of else Counter()
        one = sum(map(of_column, column.fields), inner + Counter(controls=1))
        times = len(book.tables[column.across].rows) if column.across else 1
        return Counter({name: count * times for name, count in one.items()})

    counts = of_formula(formula)
    return counts["controls"], bool(counts["rolls"])


def form(facts: Facts, links: Links, sheet: Sheet, kind: str, prefix: str = "") -> Markup:
    """`kind` is "sheet" or "formula". `prefix` begins its names in the address."""
    book = facts.book
    formula = book.formulas.get(sheet.formula)
    controls, rolls = needs(book, formula) if formula else (0, False)
    fields, live = _Fields(book, links, formula), controls <= MOST_CONTROLS
    parts = [
        Part(
            section,
            prose_html(links, section.about),
            _roll_button(section.roll) if section.roll else Markup(),
            [fields.field(entry, section) for entry in section.entries],
            compact(field_plan(SheetField("step", section.when, ""))) if section.when else "",
        )
        for section in (sheet.sections if live else ())
    ]
    return render(
        "calculator",
        sheet=sheet,
        kind=kind,
        prefix=prefix,
        live=live,
        formula=formula,
        rolls=rolls,
        parts=parts,
        totals=[(entry, _value(entry)) for entry in sheet.totals],
        working=_working(book, links, formula) if formula else [],
        requirements=_requirements(book, formula) if formula else [],
        assets=links.file(ASSETS),
        root=links.page(()),
        module=links.file(module_path(sheet.game)),
        credit=book.games[sheet.game].credit,
    )


def _working(book: Rulebook, links: Links, formula: Formula) -> list[WorkingStep]:
    steps = [*formula.steps, *filter(None, [formula.result])]
    return [
        WorkingStep(
            entry.title, readable(book, step.value), prose_html(links, step.about), _value(entry)
        )
        for step, (entry, _) in zip(steps, steps_of(formula).values(), strict=True)
    ]


def _requirements(book: Rulebook, formula: Formula) -> list[tuple[str, str]]:
    return [(readable(book, rule.that), readable_message(book, rule)) for rule in formula.requires]


def _roll_button(roll: Roll) -> Markup:
    given = {
        name: field_plan(
            replace(entry, name=python_name(entry.name)) if entry.kind == "input" else entry
        )
        for name, entry in roll.given.items()
    }
    fills = {address_key(name): step for name, step in roll.fills.items()}
    plan = compact({"formula": roll.formula, "given": given, "fills": fills})
    return tag("button", roll.title, type="button", class_="rw-button rw-primary", data_fill=plan)


def _value(entry: SheetField) -> Markup:
    return tag("div", class_="rw-value", data_shows=compact(field_plan(entry)))


class _Fields:
    def __init__(self, book: Rulebook, links: Links, formula: Formula | None) -> None:
        self.links = links
        self.controls = Controls(book, links)
        self.inputs = formula.inputs if formula else {}

    def field(self, entry: SheetField, section: Section) -> Markup:
        field = self._field(entry)
        # Hide a title that repeats the section's.
        said = entry.wide and entry.title == section.title
        return tag("div", field, class_="rw-wide rw-untitled") if said else field

    def _field(self, entry: SheetField) -> Markup:
        if entry.kind == "input":
            column = replace(self.inputs[entry.name], title=entry.title, about=entry.about)
            return self.controls.field(column, address_key(entry.name), entry.lines)
        about = tag("div", prose_html(self.links, entry.about), class_="rw-help") * bool(
            entry.about
        )
        if entry.kind == "step":
            kind = "rw-step rw-wide" if entry.wide else "rw-step"
            # A table's unit goes with each of its values, and so does a single value's.
            return tag("div", caption(entry.title, ""), _value(entry), about, class_=kind)
        # In the address, the hyphen keeps it apart from an input of the same name.
        marks = {"data_key": f"-{entry.name}", "data_free": True}
        if not entry.wide:
            label = tag("label", caption(entry.title, ""), tag("input"))
            return tag("div", label, about, class_="rw-field rw-write", data_kind="one", **marks)
        legend = tag("legend", caption(entry.title, ""))
        return tag(
            "fieldset", legend, about, _lines(entry), class_="rw-set", data_kind="group", **marks
        )


def _lines(entry: SheetField) -> Markup:
    """Lines to write on, under their headings if they have any."""
    titles = [column.title for column in entry.columns]
    cells = [tag("span")] * (entry.numbered and bool(titles))
    cells += [caption(title, "") for title in titles]
    for line in range(1, (entry.lines or 1) + 1):
        cells += [caption(str(line), "")] * entry.numbered
        for place, title in enumerate(titles or [entry.title]):
            control = tag("label", tag("input", aria_label=f"{title} {line}"))
            key = f"{line}-{place + 1}" if titles else str(line)
            cells.append(tag("div", control, class_="rw-field", data_kind="one", data_key=key))
    columns = f"{'auto ' * entry.numbered}repeat({len(titles) or 1},1fr)"
    return tag("div", *cells, class_="rw-lines", style=f"grid-template-columns:{columns}")


def formula_sheet(formula: Formula) -> Sheet:
    given = Section("", tuple(map(input_entry, formula.inputs.values())))
    last, _ = list(steps_of(formula).values())[-1]
    return Sheet(
        formula.game,
        formula.name,
        formula.title,
        (given,) if given.entries else (),
        formula.key,
        totals=(last,) if formula.result and not last.wide else (),
        printed=False,
    )
