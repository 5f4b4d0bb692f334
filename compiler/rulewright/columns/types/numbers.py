"""The column types that hold numbers, dice, ranges and amounts."""

from collections.abc import Mapping
from fractions import Fraction
from math import ceil, floor
from types import MappingProxyType
from typing import cast

from rulewright.columns.definitions import definition
from rulewright.columns.measures import Amount, parse_amount, read_units, with_labels
from rulewright.columns.numbers import exact_text, parse_integer, parse_number, show_number
from rulewright.columns.ranges import parse_range
from rulewright.i18n import N_
from rulewright.model.columns import (
    Column,
    ColumnType,
    Names,
    Number,
    OwnOption,
    Schema,
    Titles,
)
from rulewright.model.expressions import Field, Kind, Type
from rulewright.model.language import Language
from rulewright.model.runs import Rollable, TextRun, Words
from rulewright.payloads.runtime import Control, Converter, Storage
from rulewright.problems import BadValueError
from rulewright.problems.codes import Code
from rulewright.runtime.convert import exact
from rulewright.runtime.dice import Dice
from rulewright.runtime.notation import ALPHABET
from rulewright.runtime.values import Range


class IntegerType(ColumnType):
    name = "integer"
    noun = N_("whole number")
    kind: Kind = "integer"
    options = ("minimum", "maximum", "show")
    json_type = "integer"
    converter: Converter = "integer"
    control: Control = "whole"
    stores: Storage = "number"
    numeric = is_number = whole = names_as_entered = True

    def parse(self, text: str, column: Column, names: Names) -> Number:
        return parse_integer(text)

    def show(self, value: Number, column: Column, titles: Titles) -> str:
        return show_number(value, column.show)

    def sort_key(self, value: Number) -> Number:
        return value

    def editor_schema(self, column: Column) -> Schema:
        return {"type": ["number", "string"]}


class ThresholdType(IntegerType):
    name = "threshold"
    spans = rising = True


class WeightType(IntegerType):
    name = "weight"
    noun = N_("a weight")
    weighs = typed_only = True

    def parse(self, text: str, column: Column, names: Names) -> Number:
        if (weight := parse_integer(text)) < 0:
            raise BadValueError(Code.OUT_OF_BOUNDS, "a weight cannot be less than 0")
        return weight


class NumberType(IntegerType):
    name = "number"
    noun = N_("number")
    kind = "number"
    json_type = "number"
    converter = "number"
    control = "line"
    whole = False

    def parse(self, text: str, column: Column, names: Names) -> Number:
        if "percent" in column.show and text.endswith("%"):
            return exact(Fraction(parse_number(text[:-1]), 100))
        return parse_number(text)

    def entered(self, value: Number, column: Column) -> str:
        return exact_text(value)

    def stored(self, value: Number) -> int | str:
        return str(value) if isinstance(value, Fraction) else value

    def instance(self, value: Number) -> Number:
        return value

    def export_schema(self, column: Column) -> Schema:
        """JSON has no exact fractions, so those are text and only whole numbers can be bounded."""
        strict, rounding = self.strict_schema(column), {"minimum": ceil, "maximum": floor}
        bounds = {end: rounded(strict[end]) for end, rounded in rounding.items() if end in strict}
        return {"anyOf": [{"type": "integer", **bounds}, definition("fraction")]}


class DiceType(ColumnType):
    name = "dice"
    noun = N_("dice")
    kind = "dice"
    converter = "dice"
    stores = "notation"
    numeric = rolls = True

    def parse(self, text: str, column: Column, names: Names) -> Dice:
        return names.dice(column.game, text)

    def run(self, value: Dice, column: Column, titles: Titles) -> TextRun:
        return Rollable(str(value)) if value.count else Words(str(value))

    def sort_key(self, value: Dice) -> Number:
        return value.mean

    def entered(self, value: Dice, column: Column) -> str:
        return value.notation

    def stored(self, value: Dice) -> str:
        return value.notation

    def export_schema(self, column: Column) -> Schema:
        return {"type": "string", "pattern": f"^[{ALPHABET}]+$"}

    def editor_schema(self, column: Column) -> Schema:
        return {"type": ["string", "integer"]}


class RangeType(ColumnType):
    name = "range"
    noun = N_("range")
    kind = "range"
    options = ("dice",)
    converter = "range"
    control = "span"
    stores = "number"
    numeric = spans = True

    def parse(self, text: str, column: Column, names: Names) -> Range:
        return parse_range(text, column.dice)

    def entered(self, value: Range, column: Column) -> str:
        with Language().in_force():
            return str(value)

    def sort_key(self, value: Range) -> Number:
        return (value.high if value.low is None else value.low) or 0

    def stored(self, value: Range) -> tuple[int | None, int | None]:
        return (value.low, value.high)

    def strict_schema(self, column: Column) -> Schema:
        end = {"type": ["integer", "null"]}
        return {"type": "array", "prefixItems": [end, end], "minItems": 2, "maxItems": 2}


class MeasureType(ColumnType):
    name = "measure"
    noun = N_("an amount")
    kind = "record"
    own_options = MappingProxyType({"units": OwnOption(read_units, at_run_time=False)})
    needs = "units"
    converter = "measure"
    numeric = typed_only = True

    def parse(self, text: str, column: Column, names: Names) -> Amount:
        return parse_amount(text, cast("Mapping[str, str]", column.own["units"]))

    def show(self, value: Amount, column: Column, titles: Titles) -> str:
        return with_labels(value.text, column.labels)

    def entered(self, value: Amount, column: Column) -> str:
        return value.text

    def sort_key(self, value: Amount) -> Number:
        return value.value

    def stored(self, value: Amount) -> dict[str, object]:
        return {"text": value.text, "value": NumberType().stored(value.value)}

    def formula_type(self, column: Column) -> Type:
        return Type(
            "record", fields=(("text", Field(Type("text"))), ("value", Field(Type("number"))))
        )

    def strict_schema(self, column: Column) -> Schema:
        parts = {"text": {"type": "string"}, "value": {"type": ["integer", "string"]}}
        return {"type": "object", "properties": parts, "required": list(parts)}
