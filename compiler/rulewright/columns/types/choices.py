"""The column types whose value is one of a few: yes or no, a choice, a row or a table."""

from rulewright.columns.definitions import definition
from rulewright.columns.parsers import parse_boolean
from rulewright.i18n import N_, gettext
from rulewright.model.columns import (
    ANY_SCALAR,
    Column,
    ColumnType,
    Names,
    Schema,
    Titles,
)
from rulewright.model.keys import Key, Target
from rulewright.problems import BadValueError, quoted
from rulewright.problems.codes import Code
from rulewright.runtime.tables import RollTable, Row, fold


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
