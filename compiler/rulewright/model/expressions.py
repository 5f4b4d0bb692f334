"""The checked form of a formula's expressions: a small typed tree that translators walk."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple

Kind = Literal[
    "integer", "number", "boolean", "text", "dice", "range",
    "row", "table", "list", "grid", "record", "nothing",
]  # fmt: skip


class Field(NamedTuple):
    type: Type
    # Reading it raises if it is UNKNOWN, so no expression ever holds an unknown value.
    unknown: bool = False
    # Whether it may be left out of an argument, being optional or having a default.
    spare: bool = False


@dataclass(frozen=True)
class Type:
    """`nothing` is the item of an empty list and, when optional, the type of None."""

    kind: Kind
    optional: bool = False
    # A row's or a grid's table, a table's own key (empty for "some roll table"), or the key of
    # the formula whose steps a record holds.
    key: str = ""
    item: Field | None = None
    fields: tuple[tuple[str, Field], ...] = ()
    # The only values that a text can have, where those are known.
    choices: tuple[str, ...] = ()

    def with_optional(self, optional: bool) -> Type:
        return self if optional == self.optional else replace(self, optional=optional)


Operation = Literal[
    "constant",  # value: an int, Fraction, bool, str, Dice or None
    "name",      # value: an input, a step or a comprehension variable, by its Python name
    "table",     # value: the table's key
    "row",       # value: a row's id, in the table that the node's type names
    "field",     # value: the Python name of a column or field; operands: the row or record
    "if",        # operands: condition, then, otherwise
    "and",
    "or",
    "not",
    "compare",   # value: one operator for each pair of neighbouring operands
    "list",
    "record",    # value: one name for each operand
    "each",      # value: the variables; operands: the element, then a list and an "and" for each
    "formula",   # value: (the formula's key, one input name for each operand)
    "primitive", # value: the name of a function of the runtime
]  # fmt: skip


class Node(NamedTuple):
    operation: Operation
    type: Type
    value: Any = None
    operands: tuple[Node, ...] = ()

    def walk(self) -> Iterator[Node]:
        yield self
        for operand in self.operands:
            yield from operand.walk()


class Expression(NamedTuple):
    source: str
    tree: Node
    # The same in words and signs, for pages and print.
    readable: str
