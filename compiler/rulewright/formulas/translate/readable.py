"""Translates an expression to words and signs, for pages and print."""

import re
from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import reduce
from typing import NamedTuple, Protocol

from rulewright.columns.numbers import show_number
from rulewright.formulas import functions as fn
from rulewright.formulas.functions import AND, COMPARISON, LOOSE, OR, PHRASE, SUM, WORD
from rulewright.formulas.kinds import NONE, item_of
from rulewright.i18n import N_, english, gettext, is_english, labelled
from rulewright.model.book import Rulebook
from rulewright.model.columns import Column, Titles
from rulewright.model.expressions import (
    Call,
    Comparison,
    Comprehension,
    Conditional,
    Constant,
    Expression,
    FormulaCall,
    ListOf,
    Logic,
    Member,
    NamedRow,
    NamedTable,
    Node,
    Not,
    RecordOf,
    RuleCall,
    Tightness,
    Variable,
)
from rulewright.model.formulas import PLURAL, Formula, Requirement
from rulewright.model.keys import Key
from rulewright.model.tables import GameTable
from rulewright.names import python_name, title_of
from rulewright.runtime.dice import Dice

_SIGNS = {"<": "<", "<=": "≤", ">": ">", ">=": "≥", "==": "=", "!=": "≠"}
_CHANCES = {
    "<": N_("the chance that {dice} rolls under {number}"),
    "<=": N_("the chance that {dice} rolls at most {number}"),
    ">": N_("the chance that {dice} rolls over {number}"),
    ">=": N_("the chance that {dice} rolls at least {number}"),
    "==": N_("the chance that {dice} rolls exactly {number}"),
    "!=": N_("the chance that {dice} rolls other than {number}"),
}
# Translators: between two conditions of a rule.
_LOGIC = {"and": N_("{first} and {second}"), "or": N_("{first} or {second}")}
_DENIALS = {fn.CONTAINS: N_("{0} is not in {1}"), fn.IS_KNOWN: N_("{0} is unknown")}
# The lowest or the highest of two, and the same when one is a fixed bound.
_PAIRS = {
    fn.MIN: N_("the lower of {first} and {second}"),
    fn.MAX: N_("the higher of {first} and {second}"),
}
_BOUNDS = {fn.MIN: N_("{value}, but at most {bound}"), fn.MAX: N_("{value}, but at least {bound}")}
_PLACES = {
    0: N_("the first of {list}"),
    1: N_("the second of {list}"),
    -1: N_("the last of {list}"),
    -2: N_("the last but one of {list}"),
}
# By whether it has a start, and whether it has a stop.
_SLICES = {
    (False, False): N_("{list} (counting from 0)"),
    (True, False): N_("{list} from item {start} (counting from 0)"),
    (False, True): N_("{list} before item {stop} (counting from 0)"),
    (True, True): N_("{list} from item {start} before item {stop} (counting from 0)"),
}
# By whether it is an input or a step, and whether it is said to be there.
_PRESENCE = {
    (True, True): N_("{value} is given"),
    (True, False): N_("{value} is blank"),
    (False, True): N_("{value} applies"),
    (False, False): N_("{value} does not apply"),
}
# What rows, dice, ranges, tables and measures have without declaring it.
_PROPERTIES = (
    *(N_("id"), N_("note"), N_("minimum"), N_("maximum")),
    *(N_("low"), N_("high"), N_("dice"), N_("text"), N_("value")),
)
_ARITHMETIC = re.compile("[-+−×*/]")


class Titled(Titles, Protocol):
    """What wording needs of a book."""

    @property
    def tables(self) -> Mapping[Key, GameTable]: ...
    @property
    def formulas(self) -> Mapping[Key, Formula]: ...


def readable(book: Titled, expression: Expression) -> str:
    return _Wording(book).read(expression.tree)


def readable_title(book: Titled, expression: Expression) -> str:
    """A step of a formula is named by the two titles alone."""
    match expression.tree:
        case Member(holder=FormulaCall() as call, name=name):
            return labelled(book.formulas[call.formula].title, _Wording(book).title(call, name))
    return readable(book, expression)


def readable_message(book: Rulebook, requirement: Requirement, brackets: str = "[]") -> str:
    """A refusal with no values at hand: each is named, in brackets."""

    def named(value: Expression) -> str:
        return PLURAL if value.source == PLURAL else readable(book, value).join(brackets)

    return "".join(part if isinstance(part, str) else named(part) for part in requirement.message)


class Phrase(NamedTuple):
    text: str
    tightness: Tightness = WORD
    is_this_row: bool = False


class _Wording:
    def __init__(self, book: Titled) -> None:
        self.book = book

    def read(self, node: Node, tightness: Tightness = LOOSE) -> str:
        return _bracketed(self._phrase(node), tightness)

    def _listed(self, nodes: tuple[Node, ...]) -> str:
        return f"({', '.join(self.read(node, OR) for node in nodes)})"

    def _phrase(self, node: Node) -> Phrase:
        match node:
            case Constant():
                return Phrase(_constant(node.label or node.value))
            case Variable(title=""):
                return Phrase(gettext("this row"), is_this_row=True)
            case Variable():
                return Phrase(node.title)
            case NamedTable():
                return Phrase(self.book.table_title(node.type.key))
            case NamedRow():
                return Phrase(self.book.row_name(node.type.key, node.id))
            case Member():
                return self._member(node.holder, node.name, is_test=node.type.kind == "boolean")
            case Conditional():
                test, then = self.read(node.test, OR), self.read(node.then, OR)
                chained = isinstance(node.otherwise, Conditional)
                otherwise = self.read(node.otherwise, LOOSE if chained else OR)
                text = gettext(
                    "if {test}: {then}; otherwise {otherwise}",
                    test=test,
                    then=then,
                    otherwise=otherwise,
                )
                return Phrase(text, LOOSE)
            case Logic():
                parts = (self.read(item, COMPARISON) for item in node.items)
                return Phrase(_joined(node.sign, parts), AND if node.sign == "and" else OR)
            case Not(test=Call(function=function, items=items)) if function in _DENIALS:
                sides = (self.read(item, SUM) for item in items)
                return Phrase(gettext(_DENIALS[function]).format(*sides), COMPARISON)
            case Not():
                return Phrase(gettext("not {test}", test=self.read(node.test, PHRASE)), COMPARISON)
            case Comparison():
                return self._comparison(node)
            case ListOf():
                return Phrase(self._listed(node.items) if node.items else gettext("nothing"))
            case RecordOf():
                names = (name.replace("_", " ").strip() for name in node.names)
                fields = zip(names, node.items, strict=True)
                return Phrase(
                    f"({', '.join(labelled(n, self.read(item, OR)) for n, item in fields)})"
                )
            case FormulaCall():
                title = self.book.formulas[node.formula].title
                if not node.items:
                    return Phrase(title)
                inputs = self._listed(node.items)
                return Phrase(
                    gettext("{formula} for {inputs}", formula=title, inputs=inputs), PHRASE
                )
            case RuleCall():
                rule, *given = node.items
                if not given:
                    return self._phrase(rule)
                title, inputs = self.read(rule, PHRASE), self._listed(tuple(given))
                return Phrase(
                    gettext("{formula} for {inputs}", formula=title, inputs=inputs), PHRASE
                )
            case Comprehension():
                return self._comprehension(node)
            case Call():
                return self._idiom(node) or self._call(node)

    def _column(self, holder: Node, name: str) -> Column | None:
        if holder.type.kind != "row" or not holder.type.key:
            return None
        columns = self.book.tables[holder.type.key].columns.values()
        return next((column for column in columns if python_name(column.name) == name), None)

    def title(self, holder: Node, name: str) -> str:
        if column := self._column(holder, name):
            return column.title
        kind, titles = holder.type, dict(holder.type.titles)
        if kind.kind == "record" and kind.key:
            titles = {python_name(s.name): s.title for s in self.book.formulas[kind.key].steps}
        return titles.get(name) or title_of(gettext(name) if name in _PROPERTIES else name)

    def _figure(self, holder: Node, name: str) -> str:
        """The figure in a cell of a named row, so that the reader need not look it up."""
        column = self._column(holder, name)
        if not isinstance(holder, NamedRow) or not column or column.computed:
            return ""
        cell = self.book.tables[holder.type.key].rows[holder.id].cells[column.name]
        if isinstance(cell, Dice):
            return f" ({cell})"
        if isinstance(cell, bool) or not isinstance(cell, int | Fraction):
            return ""
        return f" ({show_number(cell, column.show)})"

    def _member(self, holder: Node, name: str, *, is_test: bool = False) -> Phrase:
        title, owner = self.title(holder, name), self._phrase(holder)
        if owner.is_this_row:
            return Phrase(title)
        figure = self._figure(holder, name)
        if isinstance(holder, NamedRow) and name == "value":
            return Phrase(owner.text + figure)
        row = _bracketed(owner, PHRASE)
        if is_test:
            return Phrase(gettext("“{column}” holds for {row}", column=title, row=row), COMPARISON)
        if is_english():
            title = english.in_sentence(title)
            if owner.tightness == WORD and (whose := english.possessive(owner.text)):
                return Phrase(f"{whose} {title}{figure}")
        return Phrase(gettext("the {column} of {row}", column=title, row=row) + figure, PHRASE)

    def _comparison(self, node: Comparison) -> Phrase:
        first, *rest = (self.read(item, SUM) for item in node.items)
        if node.items[1].type == NONE:
            message = _PRESENCE[isinstance(node.items[0], Variable), node.signs != ("==",)]
            return Phrase(gettext(message, value=first), COMPARISON)
        signed = (f" {_SIGNS[sign]} {side}" for sign, side in zip(node.signs, rest, strict=True))
        return Phrase(first + "".join(signed), COMPARISON)

    def _comprehension(self, node: Comprehension) -> Phrase:
        picks = [node.element] == [clause.variable for clause in node.clauses]
        text = "" if picks else self.read(node.element, OR)
        for variable, items, tests in node.clauses:
            match items:
                case Call(function=fn.RANGE, items=(Constant(value=0), times)) if not (
                    variable.title or picks
                ):
                    number = self.read(times, PHRASE)
                    text = gettext("{value}, {number} times", value=text, number=number)
                case _:
                    each = (
                        N_("each {item} in {list}") if variable.title else N_("each one in {list}")
                    )
                    each = gettext(each, item=variable.title, list=self.read(items, PHRASE))
                    # Translators: {each} is "each one in …" or "each weapon in …".
                    text = each if picks else gettext("{value} for {each}", value=text, each=each)
            if tests:
                test = _joined("and", (self.read(test, AND) for test in tests))
                text = gettext("{items} where {test}", items=text, test=test)
        return Phrase(text, LOOSE)

    def _call(self, node: Call) -> Phrase:
        """The wording that the function declares."""
        function = node.function
        if function.wording == "{}":
            return self._phrase(node.items[0])
        arguments = map(self.read, node.items, (taken.tightness for taken in function.takes))
        return Phrase(gettext(function.wording).format(*arguments), function.tightness)

    def _notation(self, part: Node) -> str:
        """Part of the text of some dice, as in "(Size)d6"."""
        match part:
            case Constant(value=str(text)):
                return text
            case Call(function=fn.JOIN, items=(ListOf() as some, Constant(value=""))):
                return "".join(map(self._notation, some.items))
        return f"({self.read(part)})"

    def _idiom(self, node: Call) -> Phrase | None:
        """A better wording for some arguments: "the first of", not "item 0 of"."""

        def part(argument: Node) -> str:
            return self.read(argument, PHRASE)

        match node.function, node.items:
            case fn.KNOWN_CELL, (holder, Constant(value=str(name))):
                return self._member(holder, name)
            case ((fn.MIN | fn.MAX), (ListOf(items=(first, Constant() as bound)),)):
                message, value = _BOUNDS[node.function], self.read(first, SUM)
                return Phrase(gettext(message, value=value, bound=self.read(bound)), LOOSE)
            case ((fn.MIN | fn.MAX), (ListOf(items=(first, second)),)):
                message = _PAIRS[node.function]
                return Phrase(gettext(message, first=part(first), second=part(second)), OR)
            case fn.ROLL, (Constant(value=dice),) if _ARITHMETIC.search(str(dice)):
                return Phrase(self._call(node).text, COMPARISON)
            case fn.AS_DICE, (
                Call(function=fn.JOIN, items=(ListOf() as some, Constant(value=""))),
            ):
                return Phrase("".join(map(self._notation, some.items)), SUM)
            case fn.TOTAL, (items,) if item_of(items.type).kind == "boolean":
                return Phrase(gettext("how many times {tests}", tests=part(items)), PHRASE)
            case fn.CHANCE, (Comparison(items=(Call(function=fn.ROLL) as roll, other)) as test,):
                message = _CHANCES[test.signs[0]]
                return Phrase(gettext(message, dice=part(roll.items[0]), number=part(other)), OR)
            case fn.JOIN, (ListOf(items=texts), Constant(value="")):
                return Phrase(" + ".join(self.read(text, SUM) for text in texts), SUM)
            case fn.RANGE, (first, Call(function=fn.ADD, items=(last, Constant(value=1)))):
                return Phrase(gettext("{low} to {high}", low=part(first), high=part(last)), PHRASE)
            case fn.RANGE, (_, _, step):
                numbers = self._call(node).text
                return Phrase(
                    gettext("{numbers} in steps of {step}", numbers=numbers, step=part(step)), OR
                )
            case fn.ITEM, (items, Constant(value=int(place))) if place in _PLACES:
                return Phrase(gettext(_PLACES[place], list=part(items)), PHRASE)
            case fn.SLICE, (items, start, stop):
                message = _SLICES[start.type != NONE, stop.type != NONE]
                return Phrase(
                    gettext(message, list=part(items), start=part(start), stop=part(stop)), OR
                )
        return None


def _bracketed(phrase: Phrase, tightness: Tightness) -> str:
    return phrase.text if phrase.tightness >= tightness else f"({phrase.text})"


def _joined(sign: str, tests: Iterable[str]) -> str:
    """`a and b and c`. A rule repeats the word, where a list would have commas."""
    return reduce(lambda first, second: gettext(_LOGIC[sign], first=first, second=second), tests)


def _constant(value: object) -> str:
    if value is None or isinstance(value, bool):
        return gettext({None: N_("nothing"), True: N_("yes"), False: N_("no")}[value])
    if isinstance(value, int | Fraction):
        return show_number(value)
    return gettext("“{text}”", text=value) if isinstance(value, str) else str(value)
