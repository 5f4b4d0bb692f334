"""Translates an expression to words and signs, for pages and print."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from rulewright.columns.numbers import show_number
from rulewright.formulas.check.scope import World
from rulewright.formulas.kinds import NONE, item_of
from rulewright.formulas.translate import program
from rulewright.model.expressions import Node
from rulewright.names import python_name, title_of
from rulewright.runtime.dice import Dice

# How tightly a phrase holds together. One that is looser than its place asks for gets brackets.
LOOSE, OR, AND, COMPARISON, SUM, PRODUCT, PHRASE, WORD = range(8)

_SIGNS = {"<": "<", "<=": "≤", ">": ">", ">=": "≥", "==": "=", "!=": "≠"}
_ROLLS = {
    "<": "under", "<=": "at most", ">": "over", ">=": "at least",
    "==": "exactly", "!=": "other than", "in": "within",
}  # fmt: skip
# For each primitive: its wording, how tight that is, and how tight each operand must be.
_WORDING: dict[str, tuple[str, int, tuple[int, ...]]] = {
    "add": ("{} + {}", SUM, (SUM, SUM)),
    "subtract": ("{} − {}", SUM, (SUM, PRODUCT)),
    "multiply": ("{} × {}", PRODUCT, (PRODUCT, PHRASE)),
    "divide": ("{} ÷ {}", PRODUCT, (PRODUCT, PHRASE)),
    "floor_divide": ("{} ÷ {}, rounded down", LOOSE, (PRODUCT, PHRASE)),
    "modulo": ("the remainder of {} ÷ {}", LOOSE, (PRODUCT, PHRASE)),
    "power": ("{} to the power of {}", PRODUCT, (WORD, WORD)),
    "negate": ("−{}", PHRASE, (WORD,)),
    "absolute": ("the size of {}", PHRASE, (PHRASE,)),
    "floored": ("{}, rounded down", LOOSE, (SUM,)),
    "ceiled": ("{}, rounded up", LOOSE, (SUM,)),
    "least": ("the lowest of {}", PHRASE, (PHRASE,)),
    "most": ("the highest of {}", PHRASE, (PHRASE,)),
    "total": ("the sum of {}", PHRASE, (PHRASE,)),
    "average": ("the average of {}", PHRASE, (PHRASE,)),
    "mean": ("the average of {}", PHRASE, (PHRASE,)),
    "length": ("the number of {}", PHRASE, (PHRASE,)),
    "some": ("any of {}", PHRASE, (PHRASE,)),
    "every": ("all of {}", PHRASE, (PHRASE,)),
    "rising": ("{}, lowest first", LOOSE, (PHRASE,)),
    "backwards": ("{}, last first", LOOSE, (PHRASE,)),
    "unique": ("{}, without repeats", LOOSE, (PHRASE,)),
    "concat": ("{} followed by {}", SUM, (SUM, SUM)),
    "contains": ("{} is in {}", COMPARISON, (SUM, SUM)),
    "roll": ("a roll of {}", PHRASE, (PHRASE,)),
    "roll_on": ("a roll on {}", PHRASE, (PHRASE,)),
    "dice": ("the dice {}", PHRASE, (PHRASE,)),
    "at": ("the {} row for {}", PHRASE, (WORD, WORD)),
    "find": ("the {} row for {}", PHRASE, (WORD, WORD)),
    "entry": ("{} under {}", PHRASE, (PHRASE, PHRASE)),
    "peek": ("{} under {}", PHRASE, (PHRASE, PHRASE)),
    "is_known": ("{} is known", COMPARISON, (SUM,)),
}
_DENIALS = {"contains": "{} is not in {}", "is_known": "{} is unknown"}
# For the lowest or the highest of two: its word, and its words when one is a fixed bound.
_PAIRS = {"least": ("lower", "at most"), "most": ("higher", "at least")}
# A title that ends in one of these is no noun: "Fitted to".
_PREPOSITIONS = ("as", "at", "by", "for", "from", "in", "of", "on", "to", "with")
_PLACES: dict[object, str] = {0: "the first", 1: "the second", -1: "the last"}
_THIS_ROW = "this row"
_UNSPOKEN = ("each", "present", "sure", "rows", "entries", "text")


class Phrase(NamedTuple):
    text: str
    tightness: int = WORD


class Reader:
    """`labels` gives the titles of variables; the row of a computed column has an empty one."""

    def __init__(self, world: World, labels: Mapping[str, str]) -> None:
        self.world = world
        self.labels = labels

    def read(self, node: Node, tightness: int = LOOSE) -> str:
        phrase = self._phrase(node)
        return phrase.text if phrase.tightness >= tightness else f"({phrase.text})"

    def _phrase(self, node: Node) -> Phrase:
        operands, value = node.operands, node.value
        match node.operation:
            case "constant":
                return Phrase(_constant(value))
            case "name":
                return Phrase(self.labels.get(value, _words(value)) or _THIS_ROW)
            case "table":
                return Phrase(self.world.table(value).title)
            case "row":
                return Phrase(self.world.table(node.type.key).rows[value].name)
            case "field":
                return self._field(operands[0], value, node.type.kind == "boolean")
            case "if":
                test, then = self.read(operands[0], OR), self.read(operands[1], OR)
                return Phrase(f"if {test}: {then}; otherwise {self.read(operands[2])}", LOOSE)
            case "and" | "or":
                parts = (self.read(operand, COMPARISON) for operand in operands)
                return Phrase(
                    f" {node.operation} ".join(parts), AND if node.operation == "and" else OR
                )
            case "not":
                return self._denial(operands[0])
            case "compare":
                return self._comparison(node)
            case "list":
                items = ", ".join(self.read(operand, OR) for operand in operands)
                return Phrase(f"({items})" if operands else "nothing")
            case "record":
                fields = zip(value, operands, strict=True)
                return Phrase(
                    f"({', '.join(f'{_words(n)}: {self.read(o, OR)}' for n, o in fields)})"
                )
            case "formula":
                return self._call(value[0], operands)
            case "each":
                return self._comprehension(node)
            case "primitive":
                return self._primitive(node)

    def _call(self, key: str, operands: tuple[Node, ...]) -> Phrase:
        title = self.world.formula(key).title
        if not operands:
            return Phrase(title)
        return Phrase(f"{title} for ({', '.join(self.read(o, OR) for o in operands)})", PHRASE)

    def _denial(self, test: Node) -> Phrase:
        if test.operation == "primitive" and test.value in _DENIALS:
            sides = (self.read(operand, SUM) for operand in test.operands)
            return Phrase(_DENIALS[test.value].format(*sides), COMPARISON)
        return Phrase(f"not {self.read(test, PHRASE)}", COMPARISON)

    def _title(self, holder: Node, name: str) -> str:
        kind, key = holder.type.kind, holder.type.key
        if kind == "row" and key and (column := self.world.column(key, name)):
            return column.title
        steps = self.world.formula(holder.value[0]).steps if holder.operation == "formula" else ()
        return next((s.title for s in steps if python_name(s.name) == name), title_of(name))

    def _figure(self, holder: Node, name: str) -> str:
        """The figure in a cell that the expression names outright, so that nobody looks it up."""
        column = holder.operation == "row" and self.world.column(holder.type.key, name)
        if not column or column.computed:
            return ""
        cell = self.world.table(holder.type.key).rows[holder.value].cells.get(column.name)
        if isinstance(cell, Dice):
            return f" ({cell})"
        if isinstance(cell, bool) or not isinstance(cell, int | Fraction):
            return ""
        return f" ({show_number(cell, column.show)})"

    def _field(self, holder: Node, name: str, is_test: bool = False) -> Phrase:
        title, owner = self._title(holder, name), self._phrase(holder)
        if owner.text == _THIS_ROW:
            return Phrase(title)
        figure = self._figure(holder, name)
        if holder.operation == "row" and name == "value":
            return Phrase(owner.text + figure)
        if is_test:
            return Phrase(f"“{title}” holds for {self.read(holder, PHRASE)}", COMPARISON)
        if title.rpartition(" ")[2] in _PREPOSITIONS:
            title = f"“{title}”"
        elif not title[1:2].isupper():
            title = title[:1].lower() + title[1:]
        if owner.tightness == WORD and "’s " not in owner.text and owner.text[-1] not in "s)”":
            return Phrase(f"{owner.text}’s {title}{figure}")
        return Phrase(f"the {title} of {self.read(holder, PHRASE)}{figure}", PHRASE)

    def _comparison(self, node: Node) -> Phrase:
        first, *rest = (self.read(operand, SUM) for operand in node.operands)
        if node.operands[1].type == NONE:
            named = node.operands[0].operation == "name"
            there, absent = ("is given", "is blank") if named else ("applies", "does not apply")
            return Phrase(f"{first} {absent if node.value == ('==',) else there}", COMPARISON)
        signed = (f" {_SIGNS[sign]} {side}" for sign, side in zip(node.value, rest, strict=True))
        return Phrase(first + "".join(signed), COMPARISON)

    def _comprehension(self, node: Node) -> Phrase:
        element, clauses = node.operands[0], program.clauses(node)
        picks = element.operation == "name" and [element.value] == [c.variable for c in clauses]
        text = "" if picks else self.read(element, OR)
        for variable, items, tests, _ in clauses:
            counts = (
                items.value == "span" and len(items.operands) == 2 and items.operands[0].value == 0
            )
            if not _words(variable) and counts and not picks:
                text += f", {self.read(items.operands[1], PHRASE)} times"
            else:
                text += "" if picks else " for "
                text += f"each {_words(variable) or 'one'} in {self.read(items, PHRASE)}"
            if tests:
                text += " where " + " and ".join(self.read(test, AND) for test in tests)
        return Phrase(text, LOOSE)

    def _pair(self, name: str, first: Node, second: Node) -> Phrase:
        which, bound = _PAIRS[name]
        if second.operation == "constant":
            return Phrase(f"{self.read(first, SUM)}, but {bound} {self.read(second)}", LOOSE)
        return Phrase(
            f"the {which} of {self.read(first, PHRASE)} and {self.read(second, PHRASE)}", OR
        )

    def _primitive(self, node: Node) -> Phrase:
        name, operands = node.value, node.operands
        if name in _UNSPOKEN:
            return self._phrase(operands[0])
        if name == "cell":
            return self._field(operands[0], operands[1].value)
        if name in _PAIRS and operands[0].operation == "list" and len(operands[0].operands) == 2:
            return self._pair(name, *operands[0].operands)
        if name == "total" and item_of(operands[0].type).kind == "boolean":
            return Phrase(f"how many times {self.read(operands[0], PHRASE)}", PHRASE)
        if name in _WORDING:
            wording, tightness, needs = _WORDING[name]
            return Phrase(wording.format(*map(self.read, operands, needs)), tightness)
        if name == "chance":
            tests = (
                f"{_ROLLS[t.operands[0].value]} {self.read(t.operands[1], PHRASE)}"
                for t in operands[1:]
            )
            return Phrase(
                f"the chance that {self.read(operands[0], PHRASE)} rolls {' and '.join(tests)}", OR
            )
        if name == "join" and operands[0].operation == "list" and operands[1].value == "":
            return Phrase(" + ".join(self.read(part, SUM) for part in operands[0].operands), SUM)
        return self._positions(name, operands)

    def _positions(self, name: str, operands: tuple[Node, ...]) -> Phrase:
        first, second, *rest = (self.read(operand, PHRASE) for operand in operands)
        if name == "join":
            return Phrase(f"{first} joined by {second}", SUM)
        if name == "span" and not rest and _is_sum(operands[1]):
            last, more = operands[1].operands
            if more.operation == "constant" and more.value == 1:
                return Phrase(f"{first} to {self.read(last, PHRASE)}", PHRASE)
        if name == "span":
            steps = f" in steps of {rest[0]}" if rest else ""
            return Phrase(f"{first} up to but not including {second}{steps}", OR)
        if name == "item":
            place = operands[1].value if operands[1].operation == "constant" else None
            which = _PLACES.get(place)
            return Phrase(f"{which or f'item {second} (counting from 0)'} of {first}", PHRASE)
        start = "" if operands[1].type == NONE else f" from item {second}"
        stop = "" if operands[2].type == NONE else f" before item {rest[0]}"
        return Phrase(f"{first}{start}{stop} (counting from 0)", OR)


def _is_sum(node: Node) -> bool:
    return node.operation == "primitive" and node.value == "add"


def _words(variable: str) -> str:
    hides = variable.startswith("_the_")
    name = variable.removeprefix("_the_").rpartition("_")[0] if hides else variable
    return name.replace("_", " ").strip()


def _constant(value: object) -> str:
    if value is None or isinstance(value, bool):
        return {None: "nothing", True: "yes", False: "no"}[value]
    if isinstance(value, int | Fraction):
        return show_number(value)
    return f"“{value}”" if isinstance(value, str) else str(value)
