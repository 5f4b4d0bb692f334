"""Translates an expression to words and signs, for pages and print."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from rulewright.columns.numbers import show_number
from rulewright.expressions import Node
from rulewright.formulas import program
from rulewright.formulas.kinds import NONE
from rulewright.formulas.scope import World
from rulewright.names import title_of

# How tightly a phrase holds together. One that is looser than its place asks for gets brackets.
LOOSE, OR, AND, COMPARISON, SUM, PRODUCT, PHRASE, WORD = range(8)

_SIGNS = {"<": "<", "<=": "≤", ">": ">", ">=": "≥", "==": "=", "!=": "≠", "in": "in"}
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
    "at": ("{} at {}", PHRASE, (WORD, PHRASE)),
    "find": ("{} row {}", PHRASE, (WORD, PHRASE)),
    "entry": ("{} under {}", PHRASE, (PHRASE, PHRASE)),
    "peek": ("{} under {}", PHRASE, (PHRASE, PHRASE)),
    "is_known": ("{} is known", COMPARISON, (SUM,)),
}
_PLACES: dict[object, str] = {0: "the first", 1: "the second", -1: "the last"}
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
                return Phrase(self.labels.get(value, _words(value)))
            case "table":
                return Phrase(self.world.table(value).title)
            case "row":
                return Phrase(self.world.table(node.type.key).rows[value].name)
            case "field":
                return self._field(operands[0], value)
            case "if":
                test, then = self.read(operands[0], OR), self.read(operands[1], OR)
                return Phrase(f"if {test}: {then}; otherwise {self.read(operands[2])}", LOOSE)
            case "and" | "or":
                parts = (self.read(operand, COMPARISON) for operand in operands)
                return Phrase(
                    f" {node.operation} ".join(parts), AND if node.operation == "and" else OR
                )
            case "not":
                return Phrase(f"not {self.read(operands[0], PHRASE)}", COMPARISON)
            case "compare":
                return self._comparison(node)
            case "list":
                return Phrase(f"({', '.join(self.read(o, OR) for o in operands) or 'nothing'})")
            case "record":
                fields = zip(value, operands, strict=True)
                return Phrase(
                    f"({', '.join(f'{_words(n)}: {self.read(o, OR)}' for n, o in fields)})"
                )
            case "formula":
                title = self.world.formula(value[0]).title
                given = ", ".join(self.read(operand, OR) for operand in operands)
                return Phrase(f"{title} for ({given})" if given else title, PHRASE)
            case "each":
                return self._comprehension(node)
            case "primitive":
                return self._primitive(node)

    def _field(self, holder: Node, name: str) -> Phrase:
        column = (
            holder.type.kind == "row"
            and holder.type.key
            and self.world.column(holder.type.key, name)
        )
        title = column.title if column else title_of(name)
        owner = self._phrase(holder)
        if not owner.text:
            return Phrase(title)
        if holder.operation == "row" and name == "value":
            return owner
        title = title if title[1:2].isupper() else title[:1].lower() + title[1:]
        if owner.tightness == WORD:
            return Phrase(f"{owner.text}’s {title}")
        return Phrase(f"the {title} of {self.read(holder, PHRASE)}", PHRASE)

    def _comparison(self, node: Node) -> Phrase:
        first, *rest = (self.read(operand, SUM) for operand in node.operands)
        if node.operands[1].type == NONE:
            return Phrase(
                f"{first} {'does not apply' if node.value == ('==',) else 'applies'}", COMPARISON
            )
        signed = (f" {_SIGNS[sign]} {side}" for sign, side in zip(node.value, rest, strict=True))
        return Phrase(first + "".join(signed), COMPARISON)

    def _comprehension(self, node: Node) -> Phrase:
        text = self.read(node.operands[0], OR)
        for variable, items, tests, _ in program.clauses(node):
            counts = (
                items.value == "span" and len(items.operands) == 2 and items.operands[0].value == 0
            )
            if not _words(variable) and counts:
                text += f", {self.read(items.operands[1], PHRASE)} times"
            else:
                text += f" for each {_words(variable) or 'one'} in {self.read(items, PHRASE)}"
            if tests:
                text += " where " + " and ".join(self.read(test, COMPARISON) for test in tests)
        return Phrase(text, LOOSE)

    def _primitive(self, node: Node) -> Phrase:
        name, operands = node.value, node.operands
        if name in _UNSPOKEN:
            return self._phrase(operands[0])
        if name == "cell":
            return self._field(operands[0], operands[1].value)
        if name in _WORDING:
            wording, tightness, needs = _WORDING[name]
            return Phrase(wording.format(*map(self.read, operands, needs)), tightness)
        if name == "chance":
            tests = (
                f"{_SIGNS[t.operands[0].value]} {self.read(t.operands[1], SUM)}"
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
