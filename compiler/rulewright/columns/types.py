"""Each column type in one place. These handle one value; cells.py adds lists and grids."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import Any, Protocol

from rulewright.columns.numbers import parse_integer, parse_number, show_number, with_digits
from rulewright.columns.ranges import parse_range
from rulewright.model.expressions import Kind
from rulewright.model.keys import Key
from rulewright.model.markdown import plain_text
from rulewright.model.prose import Prose
from rulewright.model.tables import Column, Number, Value
from rulewright.problems import BadValueError, listed, quoted
from rulewright.problems.codes import Code
from rulewright.runtime import notation
from rulewright.runtime.convert import exact
from rulewright.runtime.dice import Dice
from rulewright.runtime.errors import InputError, LimitError
from rulewright.runtime.tables import fold

Schema = dict[str, Any]
TYPED_SCALAR = ["string", "number", "boolean"]


class Titles(Protocol):
    """What showing a cell needs to know of other tables."""

    def row_name(self, table_key: Key, row_id: str) -> str: ...
    def table_title(self, table_key: Key) -> str: ...


class Names(Protocol):
    """What reading a cell needs to know of the project. Each raises BadValueError."""

    def row_id(self, table_key: Key, typed: str) -> str: ...
    def roll_table(self, game: str, typed: str) -> Key: ...
    def suggest(self, typed: str, valid: Iterable[str]) -> str: ...
    def prose(self, game: str, source: str) -> Prose: ...


class ColumnType:
    """Plain text, which the other types differ from."""

    # What it is in formulas, and so in Python.
    kind: Kind = "text"
    # The options that only some types take, and the one that this type cannot do without.
    options: tuple[str, ...] = ("pattern",)
    needs = ""
    numeric = False
    json_type: str | list[str] = "string"

    def parse(self, text: str, column: Column, names: Names) -> Value:
        return text

    def show(self, value: Value, column: Column, titles: Titles) -> str:
        return str(value)

    def sort_key(self, value: Value, column: Column, titles: Titles) -> Number | str:
        """A number if the type is `numeric`; otherwise text."""
        return self.show(value, column, titles).casefold()

    def stored(self, value: Value) -> Any:
        """As JSON and the generated package hold it; the runtime's `convert` reads it back."""
        return value

    def instance(self, value: Value) -> Any:
        """As the strict schema sees it."""
        return self.stored(value)

    def strict_schema(self, column: Column) -> Schema:
        bounds = {"minimum": column.minimum, "maximum": column.maximum, "pattern": column.pattern}
        return {"type": self.json_type} | {k: v for k, v in bounds.items() if v not in (None, "")}

    def editor_schema(self, column: Column) -> Schema:
        """Editors see YAML's own idea of a value, so `010` and `true` may reach them unquoted."""
        return {"type": TYPED_SCALAR}


class Markdown(ColumnType):
    def parse(self, text: str, column: Column, names: Names) -> Prose:
        return names.prose(column.game, text)

    def show(self, value: Prose, column: Column, titles: Titles) -> str:
        return plain_text(value)

    def stored(self, value: Prose) -> str:
        return value.source


class Integer(ColumnType):
    kind: Kind = "integer"
    options: tuple[str, ...] = ("minimum", "maximum", "show")
    numeric = True
    json_type: str | list[str] = "integer"

    def parse(self, text: str, column: Column, names: Names) -> Number:
        return parse_integer(text)

    def show(self, value: Number, column: Column, titles: Titles) -> str:
        return show_number(value, column.show)

    def sort_key(self, value: Number, column: Column, titles: Titles) -> Number:
        return value

    def editor_schema(self, column: Column) -> Schema:
        return {"type": ["number", "string"]}


class ExactNumber(Integer):
    kind = "number"
    json_type = "number"

    def parse(self, text: str, column: Column, names: Names) -> Number:
        if "percent" in column.show and text.endswith("%"):
            return exact(Fraction(parse_number(text[:-1]), 100))
        return parse_number(text)

    def stored(self, value: Number) -> int | str:
        return str(value) if isinstance(value, Fraction) else value

    def instance(self, value: Number) -> Number:
        return value


class Boolean(ColumnType):
    kind = "boolean"
    options = ()
    json_type = "boolean"

    def parse(self, text: str, column: Column, names: Names) -> bool:
        return parse_boolean(text)

    def show(self, value: bool, column: Column, titles: Titles) -> str:
        return "Yes" if value else "No"

    def editor_schema(self, column: Column) -> Schema:
        return {"type": ["boolean", "string"]}


class DiceType(ColumnType):
    kind = "dice"
    options = ()
    numeric = True

    def parse(self, text: str, column: Column, names: Names) -> Dice:
        return parse_dice(text)

    def sort_key(self, value: Dice, column: Column, titles: Titles) -> Number:
        return value.mean

    def stored(self, value: Dice) -> str:
        return str(value)

    def editor_schema(self, column: Column) -> Schema:
        return {"type": ["string", "integer"]}


class Choice(ColumnType):
    options = ("of",)
    needs = "of"

    def parse(self, text: str, column: Column, names: Names) -> str:
        if text in column.of:
            return text
        alike = [choice for choice in column.of if fold(choice) == fold(text)]
        if len(alike) != 1:
            message = f"{quoted(text)} is not a choice for `{column.name}`"
            raise BadValueError(
                Code.UNKNOWN_CHOICE, message, names.suggest(text, column.of) if names else ""
            )
        return alike[0]

    def strict_schema(self, column: Column) -> Schema:
        return {"enum": list(column.of)}

    def editor_schema(self, column: Column) -> Schema:
        return {"anyOf": [{"enum": list(column.of)}, {"type": TYPED_SCALAR}]}


class Ref(ColumnType):
    kind = "row"
    options = ("to", "then")
    needs = "to"

    def parse(self, text: str, column: Column, names: Names) -> str:
        return names.row_id(column.to, text)

    def show(self, value: str, column: Column, titles: Titles) -> str:
        return titles.row_name(column.to, value)


class RollTableType(ColumnType):
    kind = "table"
    options = ()

    def parse(self, text: str, column: Column, names: Names) -> str:
        return names.roll_table(column.game, text)

    def show(self, value: Key, column: Column, titles: Titles) -> str:
        return titles.table_title(value)


class RangeType(ColumnType):
    kind = "range"
    options = ("dice",)
    numeric = True
    json_type = "array"

    def parse(self, text: str, column: Column, names: Names) -> Value:
        return parse_range(text, column.dice)

    def sort_key(self, value: Value, column: Column, titles: Titles) -> Number:
        end: int = value.high if value.low is None else value.low
        return end

    def stored(self, value: Value) -> tuple[int | None, int | None]:
        return (value.low, value.high)

    def strict_schema(self, column: Column) -> Schema:
        end = {"type": ["integer", "null"]}
        return {"type": "array", "prefixItems": [end, end], "minItems": 2, "maxItems": 2}


class RecordType(ColumnType):
    """Its fields are cells in their own right, so `cells.py` goes through them."""

    kind = "record"
    options = ("fields", "template")
    needs = "fields"
    json_type = "object"


class ResultType(ColumnType):
    """Another formula's record, as an input."""

    kind = "record"
    options = ("of",)
    needs = "of"
    json_type = "object"


TYPES: Mapping[str, ColumnType] = {
    "text": ColumnType(),
    "markdown": Markdown(),
    "integer": Integer(),
    "number": ExactNumber(),
    "boolean": Boolean(),
    "dice": DiceType(),
    "choice": Choice(),
    "ref": Ref(),
    "table": RollTableType(),
    "record": RecordType(),
    "range": RangeType(),
    "threshold": Integer(),
    "result": ResultType(),
}


def parse_boolean(text: str) -> bool:
    if text.lower() not in ("true", "yes", "false", "no"):
        message = f"{quoted(text)} is neither true nor false"
        raise BadValueError(Code.BAD_BOOLEAN, message, "Write true, false, yes or no.")
    return text.lower() in ("true", "yes")


def parse_dice(text: str) -> Dice:
    """Dice as an author types them, who may well write a span with a hyphen."""
    try:
        return Dice(notation.parse(text, notation.ALL_DASHES)[0])
    except LimitError as error:
        raise BadValueError(Code.TOO_LARGE, str(error)) from None
    except notation.SpanError as error:
        hint = _span_hint(error.low, error.high)
        raise BadValueError(Code.BAD_DICE, " ".join(str(error).split()), hint) from None
    except InputError as error:
        try:
            hint = f'Did you mean "{Dice(with_digits(text))}"?'
        except (InputError, LimitError):
            hint = f"Dice are written as {listed(notation.EXAMPLES, 20, 'or')}."
        raise BadValueError(Code.BAD_DICE, " ".join(str(error).split()), hint) from None


def _span_hint(low: str, high: str) -> str:
    if not (low.isdecimal() and int(low) < int(high)):
        return f"For a span, use a `text` column. To subtract, write -{high}+{low}."
    first, width = int(low), int(high) - int(low)
    fitting = [(width // (n - 1), n) for n in (20, 12, 10, 8, 6, 4, 3) if width % (n - 1) == 0]
    count, sides = min(fitting or [(1, width + 1)], key=lambda dice: (dice[0] != first, dice[0]))
    dice = f"{count}d{sides}{f'{first - count:+}' if first != count else ''}"
    return f"Write dice that roll {low} to {high}, such as {dice}, or use a `range` column."
