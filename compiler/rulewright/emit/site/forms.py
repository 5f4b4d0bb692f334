"""A sheet as a live form. A formula's own calculator is the sheet of all its inputs."""

import json
from typing import Literal

from markupsafe import Markup

from rulewright.emit.site import odds_preview
from rulewright.emit.site.addresses import Links
from rulewright.emit.site.control_markup import control_html
from rulewright.emit.site.controls import Controls
from rulewright.emit.site.facts import Facts
from rulewright.emit.site.markup import prose_html, render
from rulewright.emit.site.modules import module_path
from rulewright.emit.site.settings import ASSETS
from rulewright.emit.site.view_models import name_path, value_view
from rulewright.emit.site.widgets import input_control
from rulewright.formulas.fields import answers_of, form_size, input_entry, steps_of
from rulewright.formulas.translate.conditions import offer_title, otherwise, requirement_words
from rulewright.formulas.translate.readable import readable
from rulewright.i18n import gettext
from rulewright.model.book import Rulebook
from rulewright.model.formulas import Formula
from rulewright.model.sheets import Action, Section, Sheet, SheetField
from rulewright.names import python_name
from rulewright.payloads.sheets import Control, DialogView, FormView, SectionView, StepView
from rulewright.payloads.storage import KeptSheet
from rulewright.views.credit import credit_text

# Inputs that are results hold their formulas' inputs, so a few lines can ask for millions.
MOST_CONTROLS = 2_000
FormKind = Literal["formula", "sheet", "seat"]
_ONLY_CLASSES = {"screen": " rw-unprinted", "print": " rw-paper-only"}
# In an attribute between single quotes, JSON's own quotes need not grow fivefold.
_ESCAPES = {ord(character): f"\\u{ord(character):04x}" for character in "'&<>"}


def compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def form(facts: Facts, links: Links, sheet: Sheet, kind: FormKind, prefix: str = "") -> Markup:
    """`prefix` begins its names in the address."""
    view = form_view(facts.book, links, sheet, kind)
    return render(
        "calculator",
        form=view,
        payload=Markup(compact(view).translate(_ESCAPES)),
        live=_is_live(facts.book, sheet),
        prefix=prefix,
        kinds=compact(kept_sheets(facts.book, links)) if view["kept"] else "",
        actions=[action.title for action in sheet.actions()],
        control_html=control_html,
        assets=links.file(ASSETS),
        module=links.file(module_path(sheet.game)),
    )


def _is_live(book: Rulebook, sheet: Sheet) -> bool:
    size = form_size(book.formulas.get(sheet.formula), book.tables, book.formulas)
    return size.controls <= MOST_CONTROLS


def form_view(book: Rulebook, links: Links, sheet: Sheet, kind: FormKind) -> FormView:
    formula = book.formulas.get(sheet.formula)
    fields, live, is_seat = _Fields(book, links, sheet), _is_live(book, sheet), kind == "seat"
    rolls = form_size(formula, book.tables, book.formulas).rolls
    sections = [s for s in sheet.sections if live and not (is_seat and s.view == "build")]
    answers = list(answers_of(formula)) if formula and kind == "formula" else []
    shown = answers if kind == "formula" else [*sheet.entries(), *sheet.totals]
    return {
        "kind": kind,
        "game": sheet.game,
        "sheet": "" if kind == "formula" else sheet.name,
        "formula": formula.name if formula else "",
        "root": links.page(()),
        "rolls": rolls,
        "playable": live and kind == "sheet" and sheet.playable,
        "printed": kind == "sheet" and sheet.printed,
        "kept": live and kind == "sheet" and sheet.kept,
        "answers": [fields.control(answer) for answer in answers if live],
        "sections": [fields.section(section) for section in sections],
        "odds": odds_preview.of_fields(book, formula, shown) if formula and rolls else [],
        "steps": _steps(book, links, formula) if formula and not is_seat else [],
        "requirements": _conditions(book, formula) if formula and not is_seat else [],
        "totals": [value_view(entry) for entry in sheet.totals if not is_seat],
        "dialogs": [fields.dialog(action) for action in sheet.actions() if live],
        "credit": credit_text(book.games[sheet.game].credit) if kind == "sheet" else "",
    }


def kept_sheets(book: Rulebook, links: Links) -> list[KeptSheet]:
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


def _conditions(book: Rulebook, formula: Formula) -> list[tuple[str, str, str]]:
    heading = gettext("Only if")
    lines = [(heading, requirement_words(book, r), otherwise(book, r)) for r in formula.requires]
    for offer in formula.offers:
        heading = gettext("On offer for {field}", field=offer_title(book, formula, offer))
        lines.append((heading, readable(book, offer.items), ""))
    return lines


def _steps(book: Rulebook, links: Links, formula: Formula) -> list[StepView]:
    steps = [*formula.steps, *filter(None, [formula.result])]
    return [
        {
            "title": entry.title,
            "rule": readable(book, step.value),
            "help": prose_html(links, step.about),
            "value": value_view(entry),
            "hasOdds": odds_preview.has_odds(book, formula, entry),
        }
        for step, (entry, _) in zip(steps, steps_of(formula).values(), strict=True)
    ]


class _Fields:
    def __init__(self, book: Rulebook, links: Links, sheet: Sheet) -> None:
        self.book, self.links = book, links
        self.controls = Controls(book, links)
        self.formula = book.formulas.get(sheet.formula)
        self.inputs = self.formula.inputs if self.formula else {}
        # By identity, since equal actions on two fields are two buttons.
        self.indexes = {id(action): index for index, action in enumerate(sheet.actions())}

    def _indexes(self, actions: tuple[Action, ...]) -> list[int]:
        return [self.indexes[id(action)] for action in actions]

    def section(self, section: Section) -> SectionView:
        only = _ONLY_CLASSES.get(section.only, "")
        return {
            "title": section.title,
            "help": prose_html(self.links, section.about),
            "classes": f"rw-part rw-span-{section.width} rw-for-{section.view}{only}",
            "view": section.view,
            "folded": section.folded,
            "when": value_view(SheetField("step", section.when, "")) if section.when else None,
            "actions": self._indexes(section.actions),
            "fields": [
                {"control": self.control(e), "untitled": e.wide and e.title == section.title}
                for e in section.entries
            ],
        }

    def dialog(self, action: Action) -> DialogView | None:
        odds = odds_preview.of_action(self.book, action)
        if not (action.has_question or odds):
            return None
        inputs = self.book.formulas[action.formula].inputs
        asked = (self.controls.field(inputs[e.name], _input_path(e)) for e in action.asks)
        controls = [*asked, *map(self.control, action.shows)]
        return {"controls": controls, "odds": odds, "onRequest": not action.has_question}

    def control(self, entry: SheetField) -> Control:
        if entry.kind == "write":
            return self._write_in(entry)
        actions = self._indexes(entry.actions)
        if entry.kind == "input":
            return input_control(self.controls, self.inputs[entry.name], entry, actions)
        value = value_view(entry)
        if actions and self.formula:
            value["actions"] = actions
            held = odds_preview.type_of(self.book, self.formula, entry)
            if held and held.kind == "grid":
                value["across"] = held.key
        # The unit goes with each value, and not with the title.
        label = self.controls.labelled([], entry.title, entry.about)
        return {"kind": "output", **label, "value": value, "wide": entry.wide}

    def _write_in(self, entry: SheetField) -> Control:
        label = self.controls.labelled(["written", entry.name], entry.title, entry.about)
        if entry.is_notes or not entry.wide:
            rows = entry.lines if entry.is_notes else 0
            return {"kind": "text", **label, "classes": "rw-write", "default": "", "rows": rows}
        suffixes = [f"-{number}" for number in range(1, len(entry.columns) + 1)] or [""]
        numbers = range(1, (entry.lines or 1) + 1)
        return {
            "kind": "lines",
            **label,
            "headings": [column.title for column in entry.columns],
            "lines": [[f"{number}{suffix}" for suffix in suffixes] for number in numbers],
            "numbered": entry.numbered,
        }


def _input_path(entry: SheetField) -> list[str]:
    return ["inputs", python_name(entry.name)]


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
