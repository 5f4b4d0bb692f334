"""Every column type. A new one is a class here, and its entry in `TYPES`."""

from collections.abc import Mapping
from fractions import Fraction
from math import ceil, floor
from types import MappingProxyType
from typing import cast
from urllib.parse import quote

from rulewright.columns.measures import Amount, parse_amount, read_units, with_labels
from rulewright.columns.numbers import exact_text, parse_integer, parse_number, show_number
from rulewright.columns.parsers import parse_boolean
from rulewright.columns.patterns import read_pattern
from rulewright.columns.phrases import as_printed, parse_phrase
from rulewright.columns.ranges import parse_range
from rulewright.i18n import N_, gettext
from rulewright.model.columns import (
    ANY_SCALAR,
    Column,
    ColumnType,
    Names,
    Number,
    OwnOption,
    Schema,
    Titles,
)
from rulewright.model.comments import for_readers
from rulewright.model.expressions import Field, Kind, Type
from rulewright.model.keys import Key, Target
from rulewright.model.language import Language
from rulewright.model.markdown import escape, plain_text
from rulewright.model.prose import Prose, picture_path
from rulewright.model.runs import Passage, Rollable, TextRun, Words
from rulewright.payloads.runtime import Control, Converter, Storage
from rulewright.problems import BadValueError, quoted
from rulewright.problems.codes import Code
from rulewright.runtime.convert import exact
from rulewright.runtime.dice import Dice
from rulewright.runtime.notation import ALPHABET
from rulewright.runtime.tables import RollTable, Row, fold
from rulewright.runtime.values import Range

_PATTERN = {"pattern": OwnOption(read_pattern, at_run_time=False)}


def definition(name: str) -> Schema:
    """A reference to one of the definitions in the schema of the `json` export."""
    return {"$ref": "#/$defs/" + quote(name.replace("~", "~0").replace("/", "~1"))}


class TextType(ColumnType):
    own_options = _PATTERN
    free_text = unordered = names_as_entered = True

    def strict_schema(self, column: Column) -> Schema:
        return {"type": "string", **column.own}


class MarkdownType(TextType):
    name = "markdown"
    control = "lines"
    marked_up = True
    unordered = names_as_entered = False

    def parse(self, text: str, column: Column, names: Names) -> Prose:
        return for_readers(lambda source: names.prose(column.game, source), text)

    def show(self, value: Prose, column: Column, titles: Titles) -> str:
        return plain_text(value)

    def run(self, value: Prose, column: Column, titles: Titles) -> TextRun:
        return Passage(value)

    def entered(self, value: Prose, column: Column) -> str:
        return value.source

    def stored(self, value: Prose) -> str:
        return value.original or value.source

    def from_runtime(self, value: str, column: Column, names: Names) -> Prose:
        return self.parse(value, column, names)


class PhraseType(MarkdownType):
    name = "phrase"
    noun = N_("a phrase")
    has_holes = typed_only = True

    def parse(self, text: str, column: Column, names: Names) -> Prose:
        return parse_phrase(text, column.game, names)

    def show(self, value: Prose, column: Column, titles: Titles) -> str:
        return plain_text(as_printed(value))

    def run(self, value: Prose, column: Column, titles: Titles) -> TextRun:
        return Passage(as_printed(value))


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


class BooleanType(ColumnType):
    name = json_type = "boolean"
    noun = N_("yes or no")
    kind = "boolean"
    converter = "boolean"
    control = "checkbox"
    stores = "boolean"
    discrete = True

    def parse(self, text: str, column: Column, names: Names) -> bool:
        return parse_boolean(text)

    def show(self, value: bool, column: Column, titles: Titles) -> str:
        return gettext("Yes") if value else gettext("No")

    def entered(self, value: bool, column: Column) -> str:
        return "yes" if value else "no"

    def editor_schema(self, column: Column) -> Schema:
        return {"type": ["boolean", "string"]}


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


class ChoiceType(ColumnType):
    name = "choice"
    noun = N_("choice")
    options = ("of",)
    needs = "of"
    converter = "choice"
    control = "menu"
    discrete = unordered = True

    def parse(self, text: str, column: Column, names: Names) -> str:
        if text in column.of:
            return text
        alike = [choice for choice in column.of if fold(choice) == fold(text)]
        if len(alike) != 1:
            message = f"{quoted(text)} is not a choice for `{column.name}`"
            raise BadValueError(Code.UNKNOWN_CHOICE, message, names.suggest(text, column.of))
        return alike[0]

    def strict_schema(self, column: Column) -> Schema:
        return {"enum": list(column.of)}

    def editor_schema(self, column: Column) -> Schema:
        return {"anyOf": [{"enum": list(column.of)}, {"type": ANY_SCALAR}]}


class RefType(ColumnType):
    name = "ref"
    noun = N_("ref")
    kind = "row"
    options = ("to", "then")
    needs = "to"
    converter = "ref"
    control = "picker"
    discrete = links = unordered = True

    def parse(self, text: str, column: Column, names: Names) -> str:
        return names.row_id(column.to, text)

    def show(self, value: str, column: Column, titles: Titles) -> str:
        return titles.row_name(column.to, value)

    def target(self, value: str, column: Column) -> Target:
        return Target.table(column.to, value)

    def from_runtime(self, value: Row, column: Column, names: Names) -> str:
        return value.id

    def export_schema(self, column: Column) -> Schema:
        return definition(f"{column.to} id")


class TableType(ColumnType):
    name = "table"
    noun = N_("a roll table")
    kind = "table"
    converter = "table"
    control = "picker"
    discrete = links = next_roll = unordered = True

    def parse(self, text: str, column: Column, names: Names) -> Key:
        return names.roll_table(column.game, text)

    def show(self, value: Key, column: Column, titles: Titles) -> str:
        return titles.table_title(value)

    def target(self, value: Key, column: Column) -> Target:
        return Target.table(value)

    def entered(self, value: Key, column: Column) -> str:
        return value.within(column.game)

    def from_runtime(self, value: RollTable[Row], column: Column, names: Names) -> Key:
        return Key(value.key)

    def export_schema(self, column: Column) -> Schema:
        return definition("roll table")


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


class ImageType(ColumnType):
    """A picture's path, from the folder of its game's chapters."""

    name = "image"
    noun = N_("a picture's path")
    picture = typed_only = True

    def parse(self, text: str, column: Column, names: Names) -> str:
        path = text.replace("\\", "/")
        if not picture_path(column.game, quote(path, safe="/:")):
            hint = f"Put the file in docs/{column.game}/, and give its path from there."
            raise BadValueError(Code.MISSING_PICTURE, "a picture must be in the project", hint)
        folder = names.folder_of(column.game, [quote(path)])
        names.picture(folder, quote(path))
        return path if folder == column.game else f"../{folder}/{path}"

    def run(self, value: str, column: Column, titles: Titles) -> TextRun:
        return Passage(Prose(f"![{escape(column.title)}]({quote(value)})", folder=column.game))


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
        return {"text": value.text, "value": NUMBER.stored(value.value)}

    def formula_type(self, column: Column) -> Type:
        return Type(
            "record", fields=(("text", Field(Type("text"))), ("value", Field(Type("number"))))
        )

    def strict_schema(self, column: Column) -> Schema:
        parts = {"text": {"type": "string"}, "value": {"type": ["integer", "string"]}}
        return {"type": "object", "properties": parts, "required": list(parts)}


class RecordType(ColumnType):
    """Each field is a cell with a column of its own, so cell walkers recurse into a record."""

    name = "record"
    noun = N_("record")
    kind = "record"
    options: tuple[str, ...] = ("fields", "template")
    needs = "fields"
    converter: Converter = "record"
    control = "group"


class ResultType(RecordType):
    """Another formula's record, as an input."""

    name = "result"
    noun = N_("result")
    options = ("of",)
    needs = "of"
    converter = "result"


class RuleType(ColumnType):
    """An expression. resolve/rules/rule_cells.py checks it, once the formulas can be."""

    name = "rule"
    noun = N_("a rule")
    kind = "rule"
    options = ("gives", "sees")
    needs = "gives"
    converter = "rule"
    typed_only = True

    def show(self, value: str, column: Column, titles: Titles) -> str:
        return self.run(value, column, titles).text

    def run(self, value: str, column: Column, titles: Titles) -> TextRun:
        checked = column.rule and column.rule.cells.get(value)
        return checked.run if checked else Words(value)


TEXT, MARKDOWN, INTEGER, NUMBER, RESULT = (
    TextType(),
    MarkdownType(),
    IntegerType(),
    NumberType(),
    ResultType(),
)
TYPES: Mapping[str, ColumnType] = {
    kind.name: kind
    for kind in (
        *(TEXT, MARKDOWN, INTEGER, NUMBER, BooleanType(), DiceType(), ChoiceType()),
        *(RefType(), TableType(), RecordType(), RangeType(), ThresholdType()),
        *(ImageType(), MeasureType(), PhraseType(), WeightType(), RuleType(), RESULT),
    )
}
