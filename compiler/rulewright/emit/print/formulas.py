"""A formula as a player needs it, and in full: what goes in, each step, refusals and examples."""

from rulewright.columns.numbers import show_number
from rulewright.emit.print import flow
from rulewright.emit.print.boxes import Box, KeepGroup, boxes_of
from rulewright.emit.print.cells import SHORT_RULE, cell_text, is_short_rule, runs_text
from rulewright.emit.print.flow import TextArea, text_boxes
from rulewright.emit.print.markdown import blocks, inline, paragraph
from rulewright.emit.print.text import (
    PrintContext,
    Text,
    formatted,
    joined,
    label,
    lead_in,
    plain,
    run_in_heading,
    styled,
)
from rulewright.formulas.translate.conditions import offer_title, otherwise, requirement_words
from rulewright.formulas.translate.readable import readable
from rulewright.i18n import gettext, pgettext
from rulewright.i18n.lists import format_list
from rulewright.model.columns import Column
from rulewright.model.formulas import Example, Formula, Offer, Requirement, Step
from rulewright.model.keys import Target
from rulewright.views.examples import given_runs, outcome

_SIZE = 9.0
# A formula of more steps is a procedure, which its description has to explain.
_MAX_STEPS = 8
# In characters: the limits for all of a short rule's steps together, and for its example.
_MAX_RULE_LENGTH, _MAX_EXAMPLE_LENGTH = 300, 420


def formula_target(formula: Formula) -> Target:
    return Target("formula", formula.game, formula.name)


def short_form(formula: Formula, context: PrintContext, area: TextArea) -> KeepGroup:
    """Its description, a short rule and an example, within a border."""
    target, inner = formula_target(formula), area.within(flow.BORDER_INSET, _SIZE)
    title = flow.heading([formula.title], "rule", inner, label(target), marks=context.marks(target))
    about = boxes_of(flow.groups(blocks(formula.about, context), inner))
    for box in about[:1]:
        box.above = 6
    lines = [_step(step, context) for step in _short_rule(formula, context)]
    boxes = [*title, *about, *_lines(lines, inner)]
    examples = [_example(formula, e, context) for e in formula.examples if not e.refusal]
    for example in [e for e in examples if len(plain(e)) <= _MAX_EXAMPLE_LENGTH][:1]:
        words = [run_in_heading(gettext("Example")), *example]
        boxes += text_boxes(paragraph(words), inner, 7)
    boxes[-1].keep_with_next = False
    return KeepGroup(flow.bordered("rule", boxes), keep_together="always")


def _short_rule(formula: Formula, context: PrintContext) -> list[Step]:
    """Its last brief steps, or all of them if it has no description to explain the rest."""
    steps = [*formula.steps, *filter(None, [formula.result])]
    if not formula.about:
        return steps
    chosen: list[Step] = []
    budget = _MAX_RULE_LENGTH if len(steps) <= _MAX_STEPS else 0
    for step in reversed(steps):
        length = len(readable(context.book, step.value))
        is_result = step is formula.result or len(steps) == 1
        fits = length <= 2 * SHORT_RULE if is_result else is_short_rule(context.book, step.value)
        if fits and (budget := budget - length) >= 0:
            chosen.insert(0, step)
        elif is_result:
            break  # The steps that lead to it say nothing without it.
    return chosen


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
            _example(formula, example, context) for example in formula.examples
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
        what = [format_list(column.of, "or")]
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
    facts = ([f"{title} ", *runs_text(runs, context)] for title, runs in given)
    title = [styled(lead_in(example.title), italic=True)] if example.title else []
    result = styled(outcome(context.book, formula, example), italic=True)
    return [*title, *joined(facts, "; "), " → ", result] if given else [*title, result]
