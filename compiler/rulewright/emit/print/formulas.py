"""A formula as a reader works it: what goes in, each step, what is refused, and examples."""

from rulewright.columns.numbers import show_number
from rulewright.emit.print.cells import cell_text, runs_text
from rulewright.emit.print.markdown import blocks, inline
from rulewright.emit.print.tables import lead, texts_height
from rulewright.emit.print.text import Block, Places, Text, joined, styled
from rulewright.formulas.translate.readable import readable, readable_message
from rulewright.model.columns import Column
from rulewright.model.formulas import Example, Formula, Requirement, Step
from rulewright.model.keys import Target
from rulewright.views.examples import given_runs, outcome

# In points: the box's text, and the tallest box that is kept in one column.
_WIDTH = 215
_SIZE = 9
_TALLEST_WHOLE = 260


def formula_blocks(formula: Formula, places: Places) -> list[Block]:
    steps = [*formula.steps, *filter(None, [formula.result])]
    parts = {
        "Given": [_input(column, places) for column in formula.inputs.values()],
        "Work out": [_step(step, places) for step in steps],
        "Only if": [_requirement(requirement, places) for requirement in formula.requires],
        "For example": [_example(formula, example, places) for example in formula.examples],
    }
    filled = [{"title": title, "lines": lines} for title, lines in parts.items() if lines]
    height = texts_height([line for lines in parts.values() for line in lines], _WIDTH, _SIZE)
    box = {"kind": "formula", "parts": filled, "whole": height < _TALLEST_WHOLE}
    return [*lead(blocks(formula.about, places), _WIDTH), box]


def _input(column: Column, places: Places) -> Text:
    text: Text = [styled(column.title, bold=True), ": ", *_takes(column, places)]
    return [*text, ". ", *inline(column.about, places)] if column.about else text


def _takes(column: Column, places: Places) -> Text:
    book = places.book
    what: Text = [column.type.noun]
    if column.to:
        what = ["from ", places.link(book.table_title(column.to), Target.table(column.to))]
    elif column.result_of:
        other = book.formulas[column.result_of]
        target = Target("formula", other.game, other.name)
        what = ["the result of ", places.link(other.title, target)]
    elif column.of:
        what = [" or ".join(column.of)]
    elif column.fields:
        fields = ([f"{field.title} (", *_takes(field, places), ")"] for field in column.fields)
        what = joined(fields, ", ")
    facts = [["a list: ", *what] if column.many else what]
    facts += [[f"in {column.unit}"]] if column.unit else []
    facts += [[f"for each of {book.table_title(column.across)}"]] if column.across else []
    for words, bound in (("at least", column.minimum), ("at most", column.maximum)):
        facts += [] if bound is None else [[f"{words} {show_number(bound, column.show)}"]]
    if column.default is not None:
        facts.append([*cell_text(column, column.default, places), " by default"])
    elif column.optional:
        facts.append(["optional"])
    return joined(facts, ", ")


def _step(step: Step, places: Places) -> Text:
    unit = f" ({step.unit})" if step.unit else ""
    text: Text = [styled(step.title, bold=True), f"{unit} = {readable(places.book, step.value)}"]
    return [*text, "\n", *inline(step.about, places)] if step.about else text


def _requirement(requirement: Requirement, places: Places) -> Text:
    message = styled(readable_message(places.book, requirement), italic=True)
    return [readable(places.book, requirement.that), "\nOtherwise: ", message]


def _example(formula: Formula, example: Example, places: Places) -> Text:
    given = given_runs(places.book, formula, example)
    facts = ([f"{title} ", *runs_text(runs, places)] for title, runs in given)
    title = [styled(f"{example.title}: ", italic=True)] if example.title else []
    result = styled(outcome(places.book, formula, example), italic=True)
    return [*title, *joined(facts, "; "), " → ", result]
