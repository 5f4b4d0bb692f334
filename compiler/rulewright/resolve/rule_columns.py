"""Gives each `rule` column or field its table, which a named type does not know."""

from dataclasses import replace

from rulewright.model.columns import Column, nested
from rulewright.model.keys import Key
from rulewright.names import python_name


def in_table(column: Column, table: Key, above: str = "") -> Column:
    if not any(inner.rule for inner in nested(column)):
        return column
    path = above + python_name(column.name)
    return replace(
        column,
        rule=column.rule and replace(column.rule, table=table, path=path),
        fields=tuple(in_table(field, table, f"{path}.") for field in column.fields),
    )
