"""A formula as a player needs it, and in full: what goes in, each step, refusals and examples."""

from functools import reduce

from rulewright.columns.numbers import show_number
from rulewright.emit.print import flow
from rulewright.emit.print.cells import SHORT_RULE, cell_text, is_short_rule, runs_text
from rulewright.emit.print.flow import Room, text_pieces
from rulewright.emit.print.markdown import blocks, inline, paragraph
from rulewright.emit.print.pieces import Piece, Unit, pieces_of
from rulewright.emit.print.text import (
    Places,
    Text,
    formatted,
    joined,
    label,
    lead_in,
    plain,
    run_in_heading,
    styled,
)
from rulewright.formulas.translate.readable import readable, readable_message
from rulewright.i18n import gettext, pgettext
from rulewright.model.columns import Column
from rulewright.model.formulas import Example, Formula, Requirement, Step
from rulewright.model.keys import Target
from rulewright.views.examples import given_runs, outcome

_SIZE = 9.0
# A formula of more steps is a procedure, which its description has to explain.
_MOST_STEPS = 8
# In characters: all the lines of a short rule, and an example that is still of help.
_WHOLE_RULE, _LONGEST_EXAMPLE = 300, 420


def formula_target(formula: Formula) -> Target:
    return Target("formula", formula.game, formula.name)


def short_form(formula: Formula, places: Places, room: Room) -> Unit:
    """A box with its description, a short rule and an example."""
    target, inner = formula_target(formula), room.within(flow.BOX_INSET, _SIZE)
    title = flow.heading([formula.title], "rule", inner, label(target), marks=places.marks(target))
    about = pieces_of(flow.units(blocks(formula.about, places), inner))
    for piece in about[:1]:
        piece.above = 6
    lines = [_step(step, places) for step in _short_rule(formula, places)]
    pieces = [*title, *about, *_lines(lines, inner)]
    examples = [_example(formula, e, places) for e in formula.examples if not e.refusal]
    for example in [e for e in examples if len(plain(e)) <= _LONGEST_EXAMPLE][:1]:
        words = [run_in_heading(gettext("Example")), *example]
        pieces += text_pieces(paragraph(words), inner, 7)
    pieces[-1].keep = False
    return Unit(flow.box("rule", pieces), whole="always")


def _short_rule(formula: Formula, places: Places) -> list[Step]:
    """Its last brief steps, or all of them if it has no description to explain the rest."""
    steps = [*formula.steps, *filter(None, [formula.result])]
    if not formula.about:
        return steps
    chosen: list[Step] = []
    room = _WHOLE_RULE if len(steps) <= _MOST_STEPS else 0
    for step in reversed(steps):
        length = len(readable(places.book, step.value))
        is_result = step is formula.result or len(steps) == 1
        fits = length <= 2 * SHORT_RULE if is_result else is_short_rule(places.book, step.value)
        if fits and (room := room - length) >= 0:
            chosen.insert(0, step)
        elif is_result:
            break  # The steps that lead to it say nothing without it.
    return chosen


def working(formula: Formula, places: Places, room: Room, place: str) -> list[Unit]:
    steps = [*formula.steps, *filter(None, [formula.result])]
    parts = {
        # Translators: this and the next three head a formula's inputs, steps, requirements and
        # examples.
        gettext("Given"): [_input(column, places) for column in formula.inputs.values()],
        gettext("Work out"): [
            joined(filter(None, [_step(step, places), inline(step.about, places)]), "\n")
            for step in steps
        ],
        gettext("Only if"): [_requirement(requirement, places) for requirement in formula.requires],
        gettext("For example"): [
            _example(formula, example, places) for example in formula.examples
        ],
    }
    room = room._replace(size=_SIZE)
    pieces = flow.heading([formula.title], "caption", room, place)
    pieces += pieces_of(flow.units(blocks(formula.about, places), room))
    for title, lines in parts.items():
        pieces += [*flow.heading([title], "section", room), *_lines(lines, room)] if lines else []
    pieces[-1].keep = False
    return [Unit(pieces, whole="mostly", again=flow.continued(formula.title))]


def _lines(lines: list[Text], room: Room) -> list[Piece]:
    return [piece for line in lines for piece in text_pieces(paragraph(line, hangs=True), room, 6)]


def _input(column: Column, places: Places) -> Text:
    message = gettext("{input}: {type}. {about}") if column.about else gettext("{input}: {type}")
    title = [styled(column.title, bold=True)]
    return formatted(
        message, input=title, type=_takes(column, places), about=inline(column.about, places)
    )


def _takes(column: Column, places: Places) -> Text:
    book = places.book
    what: Text = [column.type.noun]
    if column.to:
        link = places.link(book.table_title(column.to), Target.table(column.to))
        what = formatted(pgettext("input", "from {table}"), table=[link])
    elif column.result_of:
        other = book.formulas[column.result_of]
        link = places.link(other.title, formula_target(other))
        what = formatted(pgettext("input", "the result of {formula}"), formula=[link])
    elif column.of:
        what = [reduce(lambda a, b: gettext("{first} or {second}", first=a, second=b), column.of)]
    elif column.fields:
        message = pgettext("input", "{field} ({type})")
        fields = (
            formatted(message, field=[f.title], type=_takes(f, places)) for f in column.fields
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
        default = cell_text(column, column.default, places)
        facts.append(formatted(pgettext("input", "{value} by default"), value=default))
    elif column.optional:
        facts.append([pgettext("input", "optional")])
    return joined(facts, ", ")


def _step(step: Step, places: Places) -> Text:
    title = [styled(step.title, bold=True)]
    if step.unit:
        title = formatted(gettext("{title} ({unit})"), title=title, unit=[step.unit])
    return [*title, f" = {readable(places.book, step.value)}"]


def _requirement(requirement: Requirement, places: Places) -> Text:
    message = styled(readable_message(places.book, requirement), italic=True)
    otherwise = formatted(gettext("Otherwise: {message}"), message=[message])
    return [readable(places.book, requirement.that), "\n", *otherwise]


def _example(formula: Formula, example: Example, places: Places) -> Text:
    given = given_runs(places.book, formula, example)
    facts = ([f"{title} ", *runs_text(runs, places)] for title, runs in given)
    title = [styled(lead_in(example.title), italic=True)] if example.title else []
    result = styled(outcome(places.book, formula, example), italic=True)
    return [*title, *joined(facts, "; "), " → ", result] if given else [*title, result]
