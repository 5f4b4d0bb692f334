"""A formula as a player needs it, and in full: what goes in, each step, refusals and examples."""

from rulewright.columns.numbers import show_number
from rulewright.emit.print import flow
from rulewright.emit.print.boxes import Box, KeepGroup, boxes_of
from rulewright.emit.print.cells import cell_text, runs_text
from rulewright.emit.print.flow import TextArea, text_boxes
from rulewright.emit.print.markdown import blocks, inline, paragraph
from rulewright.emit.print.text import (
    PrintContext,
    Text,
    formatted,
    joined,
    label,
    lead_in,
    run_in_heading,
    styled,
)
from rulewright.formulas.translate.conditions import offer_title, otherwise, requirement_words
from rulewright.formulas.translate.readable import readable
from rulewright.i18n import gettext, pgettext
from rulewright.i18n.lists import format_list
from rulewright.model.book import Game, Rulebook
from rulewright.model.columns import Column
from rulewright.model.formulas import Example, Formula, Offer, Requirement, Step
from rulewright.model.keys import Target
from rulewright.views.examples import given_runs, outcome, short_example, with_defaults
from rulewright.views.short_rules import short_rule

_SIZE = 9.0


def formula_target(formula: Formula) -> Target:
    return Target("formula", formula.game, formula.name)


def has_short_form(book: Rulebook, formula: Formula) -> bool:
    """Whether `short_form` would have more to show than its title."""
    return bool(formula.about or short_rule(book, formula) or short_example(book, formula))


def further_formulas(book: Rulebook, game: Game) -> list[Formula]:
    """Those that a reader would look up: not helpers, nor what a sheet or its buttons run."""
    # A supplement's changed rule is news, wherever it is used.
    sheets = () if game.inheritance else game.sheets.values()
    hidden = {s.formula for s in sheets} | {a.formula for s in sheets for a in s.actions()}
    return [
        formula
        for formula in game.formulas.values()
        if not formula.helper and formula.key not in hidden and has_short_form(book, formula)
    ]


def short_form(formula: Formula, context: PrintContext, area: TextArea) -> KeepGroup:
    """Its description, its rule if that is short arithmetic, and an example, within a border."""
    target, inner = formula_target(formula), area.within(flow.BORDER_INSET, _SIZE)
    title = flow.heading([formula.title], "rule", inner, label(target), marks=context.marks(target))
    about = boxes_of(flow.groups(blocks(formula.about, context), inner))
    for box in about[:1]:
        box.above = 6
    lines = [_step(step, context) for step in short_rule(context.book, formula)]
    boxes = [*title, *about, *_lines(lines, inner)]
    if example := short_example(context.book, formula):
        words = [run_in_heading(gettext("Example")), *_example(formula, example, context)]
        boxes += text_boxes(paragraph(words), inner, 7)
    elif not (about or lines or "working" in context.game.design.parts):
        message = f"the book has only the title of {formula.name}, whose rule is no short sum"
        hint = "Give it an `about` or a short example."
        context.omit(f"{formula.name}:", message, hint)
    boxes[-1].keep_with_next = False
    return KeepGroup(flow.bordered("rule", boxes), keep_together="always")


def working(
    formula: Formula, context: PrintContext, area: TextArea, anchor: str
) -> list[KeepGroup]:
    steps = [*formula.steps, *filter(None, [formula.result])]
    parts = {
        # Translators: this and the next four head a formula's inputs, steps, requirements, offers
        # and examples.
        gettext("Given"): [_input(column, context) for column in formula.inputs.values()],
        gettext("Work out"): [
            joined(filter(None, [_step(step, context), inline(step.about, context)]), "\n")
            for step in steps
        ],
        gettext("Only if"): [
            _requirement(requirement, context) for requirement in formula.requires
        ],
        gettext("On offer"): [_offer(formula, offer, context) for offer in formula.offers],
        gettext("For example"): [
            _example(formula, with_defaults(formula, e), context) for e in formula.examples
        ],
    }
    area = area._replace(size=_SIZE)
    boxes = flow.heading([formula.title], "caption", area, anchor)
    boxes += boxes_of(flow.groups(blocks(formula.about, context), area))
    for title, lines in parts.items():
        boxes += [*flow.heading([title], "section", area), *_lines(lines, area)] if lines else []
    boxes[-1].keep_with_next = False
    return [KeepGroup(boxes, keep_together="mostly", continuation=flow.continued(formula.title))]


def _lines(lines: list[Text], area: TextArea) -> list[Box]:
    return [box for line in lines for box in text_boxes(paragraph(line, hangs=True), area, 6)]


def _input(column: Column, context: PrintContext) -> Text:
    message = gettext("{input}: {type}. {about}") if column.about else gettext("{input}: {type}")
    title = [styled(column.title, bold=True)]
    return formatted(
        message,
        input=title,
        type=_describe_type(column, context),
        about=inline(column.about, context),
    )


def _describe_type(column: Column, context: PrintContext) -> Text:
    book = context.book
    what: Text = [gettext(column.type.noun)]
    if column.to:
        link = context.link(book.table_title(column.to), Target.table(column.to))
        what = formatted(pgettext("input", "from {table}"), table=[link])
    elif column.result_of:
        other = book.formulas[column.result_of]
        link = context.link(other.title, formula_target(other))
        what = formatted(pgettext("input", "the result of {formula}"), formula=[link])
    elif column.of:
        what = [format_list([*map(column.label, column.of)], "or")]
    elif column.fields:
        message = pgettext("input", "{field} ({type})")
        fields = (
            formatted(message, field=[f.title], type=_describe_type(f, context))
            for f in column.fields
        )
        what = joined(fields, ", ")
    facts = [formatted(pgettext("input", "a list: {type}"), type=what) if column.many else what]
    if column.unit:
        facts.append([pgettext("input", "in {unit}", unit=column.unit)])
    if column.across:
        facts.append(
            [pgettext("input", "for each of {table}", table=book.table_title(column.across))]
        )
    if column.minimum is not None:
        facts.append(
            [gettext("at least {minimum}", minimum=show_number(column.minimum, column.show))]
        )
    if column.maximum is not None:
        facts.append(
            [gettext("at most {maximum}", maximum=show_number(column.maximum, column.show))]
        )
    if column.default is not None:
        default = cell_text(column, column.default, context)
        facts.append(formatted(pgettext("input", "{value} by default"), value=default))
    elif column.optional:
        facts.append([pgettext("input", "optional")])
    return joined(facts, ", ")


def _step(step: Step, context: PrintContext) -> Text:
    title = [styled(step.title, bold=True)]
    if step.unit:
        title = formatted(gettext("{title} ({unit})"), title=title, unit=[step.unit])
    return [*title, f" = {readable(context.book, step.value)}"]


def _requirement(requirement: Requirement, context: PrintContext) -> Text:
    message = styled(otherwise(context.book, requirement), italic=True)
    return [requirement_words(context.book, requirement), "\n", message]


def _offer(formula: Formula, offer: Offer, context: PrintContext) -> Text:
    title = styled(offer_title(context.book, formula, offer), bold=True)
    return [title, f" = {readable(context.book, offer.items)}"]


def _example(formula: Formula, example: Example, context: PrintContext) -> Text:
    given = given_runs(context.book, formula, example)
    facts = ([lead_in(title), *runs_text(runs, context)] for title, runs in given)
    title = [styled(f"{example.title.rstrip('.')}. ", italic=True)] if example.title else []
    result = styled(outcome(context.book, formula, example), bold=True)
    return [*title, *joined(facts, "; "), " → ", result] if given else [*title, result]
