"""Translates a game's formulas to Python: their input checks, their bodies and their plans."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from rulewright.columns.cells import result_class
from rulewright.columns.options import spec
from rulewright.formulas import program, sizes
from rulewright.formulas.kinds import list_of
from rulewright.formulas.plan import OddsPlan, Operation
from rulewright.formulas.planner import formula_plan, question_plan
from rulewright.formulas.translate.code import (
    Group,
    PythonCode,
    call,
    flat,
    laid_out,
    literal,
    string,
    tuple_of,
)
from rulewright.formulas.translate.origins import fields_at_fault
from rulewright.formulas.translate.python import Translator, rule_name
from rulewright.model.columns import Column, nested
from rulewright.model.expressions import (
    Clause,
    Comprehension,
    Field,
    Node,
    Not,
    free_variables,
    rolls,
    walk,
)
from rulewright.model.formulas import Formula, Requirement, Step
from rulewright.model.keys import NO_KEY, Key
from rulewright.names import python_name

# By converter, the class of the values that it gives back as they are.
_PLAIN = {"integer": "int", "number": "int", "boolean": "bool", "text": "str"}
Annotate = Callable[[Field], str]


def plan_name(key: Key) -> str:
    return f"_plan_{python_name(key.name)}"


class InputCheck(NamedTuple):
    name: str
    annotation: str
    code: PythonCode


class Module:
    """Inputs that are declared alike share one check. Making the bodies fills `checks`."""

    def __init__(self, translator: Translator, formulas: Iterable[Formula]) -> None:
        self.translator = translator
        self.formulas = {formula.key: formula for formula in formulas}
        self.checks: dict[str, InputCheck] = {}
        self._names = {python_name(key.name) for key in self.formulas}

    def enter(
        self, names: Iterable[str], trees: Iterable[Node], annotate: Annotate | None = None
    ) -> Translator:
        """The translator, for code in which these variables are set."""
        loops = (node for tree in trees for node in walk(tree) if isinstance(node, Comprehension))
        inner = {clause.variable.name for loop in loops for clause in loop.clauses}
        translator = self.translator
        translator.taken, translator.spans = self._names | inner | set(names), {}
        translator.annotate = annotate
        return translator

    def rule(self, formula: Formula, annotate: Annotate | None = None) -> str:
        """The function that other formulas call. It takes the context first, if it needs one."""
        parameters: list[PythonCode] = [] if formula.fixed_work else ["_context: _EvalContext"]
        anything = self.enter((), ()).builtin("object")
        for name, column in formula.inputs.items():
            default = spec(column).get("default") if _is_plain(column) else None
            parameters.append([f"{python_name(name)}: {anything} = ", literal(default)])
        gives = annotate(Field(formula.returns)) if annotate else anything
        header = laid_out([call(f"def {rule_name(formula.key)}", parameters), f" -> {gives}:"])
        return f"{header}\n{self.body(formula, annotate)}"

    def body(self, formula: Formula, annotate: Annotate | None) -> str:
        return "".join(f"    {line}\n" for line in self._lines(formula, annotate))

    def _lines(self, formula: Formula, annotate: Annotate | None) -> Iterator[str]:
        names = [*map(python_name, formula.inputs), *(step.variable for step in formula.steps)]
        offers = dict(offered(formula))
        translator = self.enter(names, [*program.trees(formula), *offers.values()], annotate)
        if not formula.fixed_work:
            yield f"_context.spend({program.work(formula)})"
        for column, field in zip(formula.inputs.values(), formula.takes, strict=True):
            yield from self._accepted(column, annotate(field) if annotate else "", formula)
        at_fault = iter(fields_at_fault(formula))
        for part in program.in_order(formula):
            yield from _entered(formula, part)
            if isinstance(part, Requirement):
                yield from self._requirement(part, next(at_fault))
                continue
            if part is formula.result:
                yield from self._offers(formula, offers)
            tree = part.value.tree
            code, span = translator.value(tree), sizes.span_of(tree, translator.spans)
            code = call("_context.charge", [code]) if program.needs_charging(tree.type) else code
            hint = f": {annotate(Field(tree.type))}" if annotate else ""
            yield laid_out(
                ["return " if part is formula.result else f"{part.variable}{hint} = ", code], 4
            )
            translator.spans[part.variable] = span if sizes.within(span) else sizes.ANY
        if not formula.result:
            yield from self._offers(formula, offers)
            fields = [f"{python_name(step.name)}={step.variable}" for step in formula.steps]
            yield laid_out(call(f"return {result_class(formula.key)}", fields), 4)

    def _requirement(self, requirement: Requirement, field: str) -> Iterator[str]:
        code, that = self.translator.code, requirement.that.tree
        named = [string(field)] if field else []
        if requirement.warn:
            warning = call("_context.notes.warn", [code(program.messages(requirement))])
            yield "if _context.notes:"
            yield "    with _context.notes:"
            yield "        " + laid_out(warning, 12)
        elif requirement.each:
            yield laid_out(
                call(
                    "_context.refuse_all", [*map(code, program.check(requirement).operands), *named]
                ),
                4,
            )
        else:
            yield laid_out(["if ", code(Not(that.type, that)), ":"], 4)
            yield "    " + laid_out(
                call("_rt.refuse", [code(program.message(requirement)), *named]), 8
            )

    def _offers(self, formula: Formula, offers: dict[str, Node]) -> Iterator[str]:
        if offers:
            name = string(python_name(formula.name))
            yield f"if _context.notes and _context.notes.formula == {name}:"
        for path, items in offers.items():
            noted = [f"_context.notes.offers[{string(path)}] = ", self.translator.code(items)]
            yield "    with _context.notes.offering():"
            yield "        " + laid_out(noted, 12)

    def _accepted(self, column: Column, annotation: str, formula: Formula) -> Iterator[str]:
        """A plain value within its bounds passes. Its check converts or refuses any other."""
        name, builtin = python_name(column.name), self.translator.builtin
        given = name if formula.fixed_work else f"{name}, _context"
        checked = f"{name} = {self._check(column, annotation)}({given})"
        if not _is_plain(column):
            yield checked
            return
        plain = _PLAIN[column.type.converter]
        wrong = f"{builtin('type')}({name}) is not {builtin(plain)}"
        if plain == "int":
            low, high = self.translator.spans[name] = sizes.declared(column)
            wrong += f" or not {_bound(low)} <= {name} <= {_bound(high)}"
        may_be_none = column.optional and column.default is None
        yield f"if {name} is not None and ({wrong}):" if may_be_none else f"if {wrong}:"
        yield f"    {checked}"

    def _check(self, column: Column, annotation: str = "") -> str:
        name = python_name(column.name)
        arguments: list[PythonCode] = [string(name), literal(spec(column)), "_library"]
        if keys := sorted({inner.result_of for inner in nested(column)} - {NO_KEY}):
            calls = [[f"{string(key)}: ", self.by_name(self.formulas[key])] for key in keys]
            arguments.append(["lambda: ", Group("{", list(calls), "}")])
        code = call("_inputs.check", arguments)
        if (key := flat(code)) not in self.checks:
            self.checks[key] = InputCheck(f"_check_{name}_{len(self.checks) + 1}", annotation, code)
        return self.checks[key].name

    def by_name(self, formula: Formula) -> PythonCode:
        """A function of a context and a mapping of the formula's arguments."""
        names = literal(list(map(python_name, formula.inputs)))
        given = call("**_inputs.by_name", [names, "_given"])
        context: list[PythonCode] = [] if formula.fixed_work else ["_context"]
        return ["lambda _context, _given: ", call(rule_name(formula.key), [*context, given])]

    def question(self, asked: Node) -> PythonCode:
        return self._plan(question_plan(asked), literal(list(free_variables(asked))))

    def formula_plan(self, formula: Formula) -> PythonCode:
        plan = formula_plan(formula)
        checks = [f"{string(python_name(n))}: {self._check(c)}" for n, c in formula.inputs.items()]
        return self._plan(plan, Group("{", list(checks), "}"), literal(plan.checks))

    def _plan(self, plan: OddsPlan, *more: PythonCode) -> PythonCode:
        operations = Group("[", list(map(self._operation, plan.operations)), "]")
        return call("_OddsPlan", [operations, literal(plan.gives), *more])

    def _operation(self, operation: Operation) -> PythonCode:
        parameters, tree = operation.function()
        extra: PythonCode = literal(operation.sign)
        if operation.formula:
            extra = f"lambda: _game._odds.{plan_name(operation.formula)}"
        elif operation.body:
            folds = {part: how for part, (how, _) in operation.folds.items()}
            extra = tuple_of(
                [self._plan(operation.item_plan()), literal(operation.variables), literal(folds)]
            )
        code = self.enter(parameters, [tree]).value(tree)
        function = [f"lambda {', '.join(['_context', *parameters])}: ", code]
        named = (operation.kind, operation.name, operation.reads, program.size(tree))
        return tuple_of([*map(literal, named), function, extra])


def _entered(formula: Formula, part: Step | Requirement) -> Iterator[str]:
    """Tells `explain` which step the next rolls belong to. A requirement's belong to none."""
    if formula.rolls and rolls(part.value.tree if isinstance(part, Step) else program.check(part)):
        step = python_name(part.name) if isinstance(part, Step) else ""
        yield "if _context.notes:"
        yield f"    _context.notes.enter({string(python_name(formula.name))}, {string(step)})"


def offered(formula: Formula) -> Iterator[tuple[str, Node]]:
    """What each offer lists. For a field of a list, it is a list for each line."""
    for offer in formula.offers:
        items = offer.items.tree
        if not offer.line:
            yield offer.name, items
        elif offer.lines:
            each = Clause(offer.line, offer.lines, ())
            yield offer.name, Comprehension(list_of(items.type), items, (each,))


def _is_plain(column: Column) -> bool:
    return column.single and not column.unknown and column.type.converter in _PLAIN


def _bound(number: int) -> str:
    return {sizes.ANY[0]: "_LOWEST", sizes.ANY[1]: "_LARGEST"}.get(number, str(number))
