"""What the template of a game's formulas lays out."""

from fractions import Fraction
from typing import NamedTuple

from rulewright.columns.cells import result_class
from rulewright.columns.options import spec
from rulewright.emit.python.annotations import Annotations
from rulewright.emit.python.figures import with_figures
from rulewright.emit.python.tables import Attribute
from rulewright.formulas.fields import is_omissible
from rulewright.formulas.translate.code import PythonCode, call, docstring, flat, laid_out, literal
from rulewright.formulas.translate.module import Annotate, Module
from rulewright.formulas.translate.python import rule_name
from rulewright.formulas.translate.readable import readable
from rulewright.model.book import Game
from rulewright.model.columns import Value, nested
from rulewright.model.expressions import Field
from rulewright.model.formulas import Formula
from rulewright.model.keys import Key
from rulewright.model.markdown import plain_text
from rulewright.names import class_name, python_name
from rulewright.runtime.values import Range
from rulewright.views.descriptions import described


class Definition(NamedTuple):
    header: str
    docstring: str
    body: str
    rule: str
    # For a formula that gives its steps: their class.
    result_class: str
    result_docstring: str
    attributes: list[Attribute]
    odds_class: str


def odds_class(key: Key) -> str:
    return class_name(key.name, "Odds")


def formulas_module(game: Game, module: Module, types: Annotations) -> dict[str, object]:
    inputs = [
        inner for f in game.formulas.values() for c in f.inputs.values() for inner in nested(c)
    ]
    return {
        "source": game.formulas_source,
        "docstring": docstring(f"The formulas of {game.title}."),
        "getter_name": types.name("property"),
        "has_unknown": any(column.unknown for column in inputs),
        "functions": [_function(formula, types, module) for formula in game.formulas.values()],
        "holes": [module.rule(hole, lambda field: types.of(field, "hole")) for hole in game.holes],
        "checks": [
            laid_out([f"{name}: _inputs.Check[{annotation}] = ", code])
            for name, annotation, code in module.checks.values()
        ],
    }


def _function(formula: Formula, types: Annotations, module: Module) -> Definition:
    name = python_name(formula.name)
    attributes = []
    for step in formula.steps if not formula.result else ():
        annotation = types.of(Field(step.value.tree.type), f"{name}_{step.name}")
        attributes.append(
            Attribute(python_name(step.name), annotation, docstring(described(step), indent=4))
        )
    header = call(f"def {name}", _parameters(formula, types))
    notes = [
        f"{python_name(n)}: {text}" for n, c in formula.inputs.items() if (text := described(c))
    ]
    rule = (
        readable(types.book, formula.result.value) if formula.result and not formula.steps else ""
    )
    about = formula.about and plain_text(formula.about)
    return Definition(
        laid_out([header, f" -> {types.of(Field(formula.returns), name)}:"]),
        docstring(
            f"{formula.title}: {rule}." if rule else f"{formula.title}.", about, *notes, indent=4
        ),
        *_body_and_rule(
            with_figures(types.book, formula), module, lambda field: types.of(field, name)
        ),
        "" if formula.result else result_class(formula.key),
        docstring(f"The steps of {formula.title}.", indent=4),
        attributes,
        "" if formula.result else types.exported(formula.game, odds_class(formula.key)),
    )


def _body_and_rule(formula: Formula, module: Module, annotate: Annotate) -> tuple[str, str]:
    """A formula that needs no context is its own rule, under a name that no step can hide."""
    rule = rule_name(formula.key)
    if formula.fixed_work:
        return module.body(formula, annotate), f"{rule} = {python_name(formula.name)}\n"
    context = f"_EvalContext(_library{', rng' if formula.rolls else ''})"
    calling = laid_out(call(f"return {rule}", [context, *map(python_name, formula.inputs)]), 4)
    return f"    {calling}\n", module.rule(formula, annotate)


def _parameters(formula: Formula, types: Annotations) -> list[PythonCode]:
    parameters: list[PythonCode] = []
    after_default = False
    columns = list(formula.inputs.values())
    for place, (column, field) in enumerate(zip(columns, formula.takes, strict=True)):
        name = python_name(column.name)
        annotation = types.accepting(field, f"{formula.name}_{name}")
        # A default for a grid must not force the inputs after it to be given by name.
        omissible = all(map(is_omissible, columns[place:])) if column.across else field.omissible
        if after_default and not omissible and "*" not in parameters:
            parameters.append("*")
        after_default |= omissible
        default = spec(column).get("default")
        # A default that Python would spell with a call is left for the rule to fill in.
        spelled = not (column.fields or column.across) and _is_literal(column.default)
        if omissible and default is not None and spelled:
            annotation += f" = {flat(literal(default))}"
        elif omissible:
            annotation += " | None = None"
        parameters.append(f"{name}: {annotation}")
    if formula.rolls:
        parameters += [] if "*" in parameters else ["*"]
        parameters.append(f"rng: {types.name('Random')} | None = None")
    return parameters


def _is_literal(default: Value) -> bool:
    """Whether it may stand in a signature as it is stored: no fraction or range."""
    if type(default) is tuple:
        return all(map(_is_literal, default))
    return not isinstance(default, Fraction | Range)
