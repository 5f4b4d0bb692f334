"""Finds the texts that rules depend on: those that they compare, look a row up by or roll.

Such a text keeps its value in every language, and readers see a label in its place. Any other is
simply replaced. Where it is in doubt, a text is taken to be depended on, which changes no result.
"""

from collections.abc import Iterable
from typing import NamedTuple

from rulewright.formulas import functions as fn
from rulewright.formulas import kinds
from rulewright.model.book import Rulebook
from rulewright.model.columns import Column, nested
from rulewright.model.expressions import (
    Call,
    Comparison,
    Comprehension,
    Conditional,
    Constant,
    Expression,
    FormulaCall,
    ListOf,
    Member,
    Node,
    RecordOf,
    RuleCall,
    Type,
    Variable,
    walk,
)
from rulewright.model.formulas import PLURAL, Formula
from rulewright.model.keys import Key
from rulewright.model.sheets import Place, Sheet
from rulewright.model.tables import GameTable
from rulewright.names import python_name


class Slot(NamedTuple):
    """Something that holds texts. Its owner is named without its game, as supplements share it."""

    owner: str
    name: str


# The owners that are no table, formula or rule. A MADE text is named by its expression.
FIELD, LITERAL, MADE, LOOP, ANY = "field", "literal", "made", "loop", "any"
# The name for all that a table gives as text: its rows' names, and what it generates.
WHOLE = "*"
# These give a text as they got it. Any other function that gives text makes a new one.
_PASSING = (fn.PRESENT, fn.KNOWN_VALUE, fn.AS_DECLARED, fn.ITEM, fn.GRID_CELL, fn.KNOWN_GRID_CELL)


def table_slot(table: str, name: str) -> Slot:
    return Slot(f"table {table}", name if name == WHOLE else python_name(name))


def formula_slot(formula: str, name: str) -> Slot:
    return Slot(f"formula {formula}", python_name(name))


def field_slot(name: str) -> Slot:
    return Slot(FIELD, python_name(name))


def rule_slot(key: Key, name: str) -> Slot:
    """What a rule column gives, for an empty name, or something that it sees."""
    return Slot(f"rule {key.name}", name and python_name(name))


def literal_of(node: Node) -> str:
    """The text, if an author put it in quotes."""
    is_text = isinstance(node, Constant) and node.type.choices == (node.value,)
    return node.type.choices[0] if is_text else ""


def makes_text(node: Node) -> bool:
    if not (isinstance(node, Call) and node.type.kind == "text"):
        return False
    return node.function not in (*_PASSING, fn.KNOWN_CELL)


class Flow:
    def __init__(self, book: Rulebook) -> None:
        self.book = book
        # Where the texts of each slot may come from.
        self._sources: dict[Slot, set[Slot]] = {}
        self._tested: set[Slot] = set()
        self._rolled: set[Slot] = set()
        # The tables, by name, in which a formula finds a row by a text.
        self.looked_up: set[str] = set()
        # By a table's or formula's key, the texts in quotes and the loops' words of its rules.
        self.words: dict[Key, dict[Slot, None]] = {}
        self._at = Key("")
        for table in book.tables.values():
            self._table(table)
        for game in book.games.values():
            for formula in game.formulas.values():
                self._formula(formula)
            for sheet in game.sheets.values():
                self._sheet(sheet)
        for slot in [slot for slot in self._sources if slot.owner not in (MADE, ANY)]:
            self._feed(Slot(ANY, slot.name), [slot])
        self.rolled = self.reaching(self._rolled)
        self.fixed = self.reaching(self._tested) | self.rolled

    def reaching(self, slots: Iterable[Slot], *, into_tables: bool = True) -> set[Slot]:
        """These, and all whose texts may end up in them."""
        found, waiting = set[Slot](), list(slots)
        while waiting:
            if (slot := waiting.pop()) not in found and (into_tables or slot.name != WHOLE):
                found.add(slot)
                waiting += self._sources.get(slot, ())
        return found

    def _feed(self, slot: Slot, sources: Iterable[Slot]) -> None:
        self._sources.setdefault(slot, set()).update(sources)

    def _declared(self, slot: Slot, column: Column) -> None:
        """A text that goes anywhere but into a text is read as a choice, a row's name or dice."""
        self._feed(slot, ())
        if not (column.type.free_text or column.fields or column.result_of or column.rule):
            (self._rolled if column.type.rolls else self._tested).add(slot)
        for field in column.fields:
            self._declared(field_slot(field.name), field)
        if rule := column.rule:
            self._declared(rule_slot(rule.key, ""), rule.gives)
            for seen in rule.sees:
                self._declared(rule_slot(rule.key, seen.name), seen)
            for cell in rule.cells.values():
                given = self._read(cell.expression, rule_slot(rule.key, "").owner)
                self._feed(rule_slot(rule.key, ""), given)
                self._note_lookup(rule.gives, cell.expression.tree)

    def _note_lookup(self, column: Column, value: Node) -> None:
        if _holds_text(value.type):
            self.looked_up.update(inner.to.name for inner in nested(column) if inner.to)

    def _table(self, table: GameTable) -> None:
        self._at, whole = table.key, table_slot(table.name, WHOLE)
        for name, column in table.columns.items():
            slot = table_slot(table.name, name)
            self._declared(slot, column)
            if column.formula:
                self._feed(slot, self._read(column.formula, slot.owner))
                self._note_lookup(column, column.formula.tree)
            if table.rolls or column is table.name_column:
                self._feed(whole, [slot, table_slot(column.to.name or table.name, WHOLE)])
        holes = {h.part for *_, cell in table.phrases() for h in cell.holes}
        made = {hole.key: hole for hole in self.book.games[table.game].holes} if holes else {}
        for part in sorted(part for part in holes if isinstance(part, tuple)):
            if part[0] == "table":
                self._feed(whole, [table_slot(Key(part[1]).name, WHOLE)])
            elif part[0] == "rule" and (hole := made.get(Key(part[1]))) and hole.result:
                value = hole.result.value
                said = self._read(value, whole.owner) | self._as_text(value.tree.type)
                self._feed(Slot(MADE, value.source), said)
                self._feed(whole, [Slot(MADE, value.source)])

    def _formula(self, formula: Formula) -> None:
        self._at, owner = formula.key, formula_slot(formula.name, "result").owner
        for name, column in formula.inputs.items():
            self._declared(formula_slot(formula.name, name), column)
        for step in filter(None, (*formula.steps, formula.result)):
            slot = Slot(owner, step.variable)
            self._feed(slot, self._read(step.value, owner))
            if not formula.result:
                self._feed(field_slot(step.name), [slot])
            self._feed(Slot(ANY, python_name(step.name)), [slot])
        for rule in formula.requires:
            parts = (part for part in rule.message if not isinstance(part, str))
            for expression in filter(None, (rule.each, rule.that, *parts)):
                if expression.source != PLURAL:
                    self._read(expression, owner)
        for offer in formula.offers:
            self._tested |= self._read(offer.items, owner)

    def _sheet(self, sheet: Sheet) -> None:
        def slot(place: Place) -> list[Slot]:
            name = place.field.name.rpartition(".")[2] if place.field else ""
            return [Slot(ANY, name if name == "_result" else python_name(name))] if name else []

        for action in sheet.actions():
            inputs = {
                python_name(n): c for n, c in self.book.formulas[action.formula].inputs.items()
            }
            for name, place in action.given.items():
                if not inputs[name].to and inputs[name].type.kind in ("text", "dice", "table"):
                    self._feed(formula_slot(action.formula.name, name), slot(place))
            for place, step in action.sets:
                name = python_name(place.field.name.rpartition(".")[2]) if place.field else ""
                kept = [self.book.games[sheet.game].sheets[n] for n in action.targets]
                for holder in (formula_slot(s.formula.name, name) for s in (sheet, *kept)):
                    self._feed(holder, slot(step))
                if place.owner == "line":
                    self._feed(field_slot(name), slot(step))
                    self._feed(formula_slot(sheet.formula.name, action.lines_of), slot(step))

    def _read(self, expression: Expression, owner: str) -> set[Slot]:
        """Note what it tests and passes on. Gives the slots that its own value may come from."""

        def origins(node: Node) -> set[Slot]:
            return self._origins(node, owner, expression.source)

        words = self.words.setdefault(self._at, {})
        compared: set[int] = set()
        for node in walk(expression.tree):
            match node:
                case Comparison() if any(_is_blank(item) for item in node.items):
                    pass
                case Comparison() | Call(function=fn.CONTAINS | fn.UNIQUE | fn.FIND):
                    self._tested.update(*map(origins, node.items))
                    written = (i.items if isinstance(i, ListOf) else [i] for i in node.items)
                    compared.update(id(one) for some in written for one in some)
                    is_find = isinstance(node, Call) and node.function is fn.FIND
                    if is_find and node.items[1].type.kind == "text":
                        self.looked_up.add(node.type.key.name)
                case Call(function=fn.AS_DICE):
                    self._rolled |= origins(node.items[0])
                case Comprehension():
                    for variable, items, _ in node.clauses:
                        self._feed(Slot(owner, variable.name), origins(items))
                        words[Slot(LOOP, variable.title)] = None
                case RecordOf():
                    for name, item in zip(node.names, node.items, strict=True):
                        self._feed(field_slot(name), origins(item))
                case FormulaCall():
                    inputs = self.book.formulas[node.formula].inputs
                    declared = {python_name(name): column for name, column in inputs.items()}
                    for name, item in zip(node.names, node.items, strict=True):
                        self._feed(formula_slot(node.formula.name, name), origins(item))
                        self._note_lookup(declared[name], item)
                case RuleCall(items=(cell, *given)) if cell.type.signature:
                    for key in cell.type.signature.columns:
                        for name, item in zip(node.names, given, strict=True):
                            self._feed(rule_slot(key, name), origins(item))
            if makes_text(node):
                origins(node)
            if literal_of(node) and id(node) not in compared:
                words[Slot(LITERAL, literal_of(node))] = None
        return origins(expression.tree)

    def _origins(self, node: Node, owner: str, source: str) -> set[Slot]:
        if not _holds_text(node.type):
            return set()
        inner = node.operands
        match node:
            case Constant():
                return {Slot(LITERAL, text)} if (text := literal_of(node)) else set()
            case Variable():
                return {Slot(owner, node.name)}
            case (
                Member(holder=holder, name=name)
                | Call(function=fn.KNOWN_CELL, items=(holder, Constant(value=str(name))))
            ):
                if holder.type.kind != "row":
                    return {field_slot(name)}
                key = holder.type.key
                return {table_slot(key.name, name) if key else Slot(ANY, name)}
            case FormulaCall():
                return {Slot(formula_slot(node.formula.name, "result").owner, "_result")}
            case RuleCall(items=(cell, *_)) if cell.type.signature:
                return {rule_slot(key, "") for key in cell.type.signature.columns}
            case Conditional():
                inner = (node.then, node.otherwise)
            case Comprehension():
                inner = (node.element,)
        found = set[Slot]().union(*(self._origins(one, owner, source) for one in inner))
        if not makes_text(node):
            return found
        self._feed(Slot(MADE, source), found.union(*(self._as_text(one.type) for one in inner)))
        return {Slot(MADE, source)}

    def _as_text(self, kind: Type) -> set[Slot]:
        """What is read when a row, a table or a record is put into words."""
        if kind.kind in ("row", "table"):
            names = [kind.key.name] if kind.key else [t.name for t in self.book.tables.values()]
            return {table_slot(name, WHOLE) for name in names}
        own = {field_slot(name) for name, _ in kind.fields}
        template = {Slot(FIELD, WHOLE)} if kind.has_text else set()
        return own.union(template, *map(self._as_text, kinds.parts(kind)))


def _is_blank(node: Node) -> bool:
    """No translation is empty, so a test for that gives the same in each."""
    return isinstance(node, Constant) and node.value in (None, "")


def _holds_text(kind: Type) -> bool:
    return kind.kind == "text" or bool(kind.item and _holds_text(kind.item.type))
