"""A sheet as a live form. A formula's own calculator is the sheet of all its inputs."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from markupsafe import Markup

from rulewright.emit.site.addresses import Links
from rulewright.emit.site.controls import Controls, caption, compact, tag
from rulewright.emit.site.facts import Facts
from rulewright.emit.site.foreseen import foreseen, of_action, of_step
from rulewright.emit.site.markup import prose_html, render
from rulewright.emit.site.modules import module_path
from rulewright.emit.site.plans import field_plan, name_path
from rulewright.emit.site.settings import ASSETS
from rulewright.formulas.fields import answers_of, form_size, input_entry, steps_of
from rulewright.formulas.translate.readable import readable, readable_message
from rulewright.model.book import Rulebook
from rulewright.model.formulas import Formula
from rulewright.model.sheets import Action, Section, Sheet, SheetField
from rulewright.views.credit import credit_text

# Inputs that are results hold their formulas' inputs, so a few lines can ask for millions.
MOST_CONTROLS = 2_000
# A formula's calculator, a sheet on its own page, or a sheet's playing view beside others.
FormKind = Literal["formula", "sheet", "seat"]


class Part(NamedTuple):
    section: Section
    about: Markup
    buttons: Markup
    fields: list[Markup]
    when: str


class Question(NamedTuple):
    """What an action asks before it runs. `number` is its place among the sheet's actions."""

    number: int
    action: Action
    fields: list[Markup]
    foreseen: str


class WorkingStep(NamedTuple):
    """One step of the working."""

    title: str
    rule: str
    about: Markup
    value: Markup
    foreseen: str


def form(facts: Facts, links: Links, sheet: Sheet, kind: FormKind, prefix: str = "") -> Markup:
    """`prefix` begins its names in the address."""
    book = facts.book
    formula = book.formulas.get(sheet.formula)
    size = form_size(formula, book.tables, book.formulas)
    fields, live = _Fields(book, links, sheet), size.controls <= MOST_CONTROLS
    sections = [s for s in sheet.sections if live and (kind != "seat" or s.view != "build")]
    shown = (
        answers_of(formula) if formula and kind == "formula" else [*sheet.entries(), *sheet.totals]
    )
    return render(
        "calculator",
        sheet=sheet,
        kind=kind,
        prefix=prefix,
        live=live,
        formula=formula,
        rolls=size.rolls,
        parts=[fields.part(section) for section in sections],
        answers=list(map(fields.field, shown)) if kind == "formula" else [],
        foreseen=foreseen(book, formula, shown) if formula and size.rolls else "",
        questions=list(fields.questions()),
        totals=[(entry, _value(entry)) for entry in sheet.totals if kind != "seat"],
        working=_working(book, links, formula) if formula and kind != "seat" else [],
        requirements=_requirements(book, formula) if formula else [],
        assets=links.file(ASSETS),
        root=links.page(()),
        module=links.file(module_path(sheet.game)),
        credit=credit_text(book.games[sheet.game].credit),
        kinds=compact(kept_sheets(book, links)) if sheet.kept and kind == "sheet" else "",
    )


def kept_sheets(book: Rulebook, links: Links) -> list[dict[str, object]]:
    """What the scripts need to list the sheets of any game, and to open them from a file."""
    return [
        {
            "game": game.name,
            "sheet": sheet.name,
            "title": sheet.title,
            "gameTitle": game.title,
            "href": links.page((game.name, "sheet", sheet.name)),
            "namedBy": name_path(sheet),
            "playable": sheet.playable,
        }
        for game in book.games.values()
        for sheet in game.sheets.values()
        if sheet.kept
    ]


def _working(book: Rulebook, links: Links, formula: Formula) -> list[WorkingStep]:
    steps = [*formula.steps, *filter(None, [formula.result])]
    return [
        WorkingStep(
            entry.title,
            readable(book, step.value),
            prose_html(links, step.about),
            _value(entry),
            of_step(book, formula, entry),
        )
        for step, (entry, _) in zip(steps, steps_of(formula).values(), strict=True)
    ]


def _requirements(book: Rulebook, formula: Formula) -> list[tuple[str, str]]:
    return [(readable(book, rule.that), readable_message(book, rule)) for rule in formula.requires]


def _value(entry: SheetField, **numbers: Sequence[int]) -> Markup:
    plan = field_plan(entry) | {name: some for name, some in numbers.items() if some}
    return tag("div", class_="rw-value", data_shows=compact(plan))


class _Fields:
    def __init__(self, book: Rulebook, links: Links, sheet: Sheet) -> None:
        self.book, self.links = book, links
        self.controls = Controls(book, links)
        self.inputs = book.formulas[sheet.formula].inputs if sheet.formula else {}
        self.actions = list(sheet.actions())
        self.foreseen = [of_action(book, action) for action in self.actions]

    def _peeks(self, number: int) -> bool:
        """An action that rolls at one press has a second button, for its odds."""
        return bool(self.foreseen[number]) and not self.actions[number].has_question

    def _buttons(self, action: Action, kind: str) -> Iterator[Markup]:
        number = self.actions.index(action)
        marks = {"type": "button", "data_action": number}
        yield tag("button", action.title, class_=kind, **marks)
        if self._peeks(number):
            label = f"Odds: {action.title}"
            yield tag(
                "button", "Odds", class_="rw-button", data_peek=True, aria_label=label, **marks
            )

    def part(self, section: Section) -> Part:
        kind = "rw-button rw-primary" if len(section.actions) == 1 else "rw-button"
        buttons = (button for action in section.actions for button in self._buttons(action, kind))
        return Part(
            section,
            prose_html(self.links, section.about),
            Markup(" ").join(buttons),
            [self._titled(entry, section) for entry in section.entries],
            compact(field_plan(SheetField("step", section.when, ""))) if section.when else "",
        )

    def questions(self) -> Iterator[Question]:
        for number, action in enumerate(self.actions):
            inputs = self.book.formulas[action.formula].inputs
            fields = [self.controls.field(inputs[entry.name]) for entry in action.asks]
            fields += map(self.field, action.shows)
            if action.has_question or self.foreseen[number]:
                yield Question(number, action, fields, self.foreseen[number])

    def _titled(self, entry: SheetField, section: Section) -> Markup:
        field = self.field(entry)
        # Hide a title that repeats the section's.
        said = entry.wide and entry.title == section.title
        return tag("div", field, class_="rw-wide rw-untitled") if said else field

    def field(self, entry: SheetField) -> Markup:
        if entry.kind == "input":
            column = replace(self.inputs[entry.name], title=entry.title, about=entry.about)
            if entry.tracker:
                return self.controls.tracker(column, entry.tracker.boxes)
            return self.controls.field(column, lines=entry.lines)
        about = tag("div", prose_html(self.links, entry.about), class_="rw-help") * bool(
            entry.about
        )
        if entry.kind == "step":
            kind = "rw-step rw-wide" if entry.wide else "rw-step"
            numbers = list(map(self.actions.index, entry.actions))
            value = _value(entry, actions=numbers, peeks=list(filter(self._peeks, numbers)))
            # A table's unit goes with each of its values, and so does a single value's.
            return tag("div", caption(entry.title, ""), value, about, class_=kind)
        marks = {"data_key": entry.name, "data_written": True}
        if entry.is_notes or not entry.wide:
            control = tag("textarea", rows=entry.lines) if entry.is_notes else tag("input")
            label = tag("label", caption(entry.title, ""), control)
            lines = f"--lines:{entry.lines}" if entry.is_notes else None
            return tag(
                "div",
                label,
                about,
                class_="rw-field rw-write",
                data_kind="one",
                style=lines,
                **marks,
            )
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
    return Sheet(
        formula.game,
        formula.name,
        formula.title,
        (given,) if given.entries else (),
        formula.key,
        printed=False,
    )
