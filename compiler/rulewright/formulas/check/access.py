"""Type-checks the ways into a value: `row.column`, `table["id"]`, `grid[row]` and `list[0]`."""

import ast

from rulewright.columns.cells import field_type
from rulewright.formulas import functions as fn
from rulewright.formulas import kinds
from rulewright.formulas.check.context import Context, counted
from rulewright.formulas.check.scope import Scope
from rulewright.formulas.kinds import INTEGER, TEXT
from rulewright.model.expressions import Call, Constant, Field, Member, NamedTable, Node, Type
from rulewright.model.keys import Key
from rulewright.names import python_name, suggestion
from rulewright.problems.codes import Code

_MAYBE_INTEGER = INTEGER.with_optional(True)
_BUILT_IN = {
    "row": {"id": TEXT, "note": TEXT.with_optional(True)},
    "dice": {"minimum": INTEGER, "maximum": INTEGER},
    "range": {"low": _MAYBE_INTEGER, "high": _MAYBE_INTEGER},
}


def attribute(context: Context, node: ast.Attribute, scope: Scope) -> Node:
    return member(context, context.check(node.value, scope), node)


def member(context: Context, holder: Node, node: ast.Attribute) -> Node:
    holder = context.require(holder, node.value, "row", "record", "dice", "range", "table")
    kind, name = holder.type, node.attr
    if name in _BUILT_IN.get(kind.kind, {}):
        return Member(_BUILT_IN[kind.kind][name], holder, name)
    if kind.kind == "dice" and name == "mean":
        return fn.call(fn.MEAN, holder)
    if (
        kind.kind == "table"
        and name == "dice"
        and (not kind.key or context.world.table(kind.key).dice)
    ):
        return Member(kinds.DICE, holder, name)
    if name in dict(kind.fields):
        return _field(holder, name, dict(kind.fields)[name])
    if kind.kind == "row" and (found := column(context, holder, name)):
        return found
    if kind.kind == "row" and not kind.key and (keys := _next_tables(context, holder)):
        columns = {key: context.world.column(key, name) for key in keys}
        if lacking := [key.name for key, found in columns.items() if not found]:
            message = f"this may be a row of {lacking[0]}, which has no `{name}`"
            raise context.error(node, Code.UNKNOWN_COLUMN, message)
        common: Type | None = kinds.NOTHING
        for one in filter(None, columns.values()):
            common = common and kinds.common(common, field_type(one).type)
        if not common:
            message = f"`{name}` has different types in the tables that this may be a row of"
            raise context.error(node, Code.WRONG_TYPE, message)
        return fn.call(fn.KNOWN_CELL, holder, Constant(TEXT, name), gives=common)
    hint = suggestion(name, field_names(context, kind))
    if kind.kind == "table":
        hint = 'Pick a row first, with table["id"] or table.at(number).'
    raise context.error(node, Code.UNKNOWN_COLUMN, f"{kinds.describe(kind)} has no `{name}`", hint)


def _next_tables(context: Context, row: Node) -> list[Key]:
    """For `roll(row.next)`: every table that the column `next` names."""
    match row:
        case Call(function=fn.ROLL_ON | fn.PRESENT, items=(inner, *_)):
            return _next_tables(context, inner)
        case Member(holder=holder, name=name) if holder.type.kind == "row" and (
            key := holder.type.key
        ):
            found = context.world.column(key, name)
            if found and found.single and found.type.next_roll:
                cells = (r.cells[found.name] for r in context.world.table(key).rows.values())
                return sorted({Key(cell) for cell in cells if isinstance(cell, str)})
    return []


def column(context: Context, row: Node, name: str) -> Node | None:
    found = context.world.column(row.type.key, name) if row.type.key else None
    return _field(row, name, field_type(found)) if found else None


def _field(holder: Node, name: str, field: Field) -> Node:
    if field.unknown:
        return fn.call(fn.KNOWN_CELL, holder, Constant(TEXT, name), gives=field.type)
    return Member(field.type, holder, name)


def field_names(context: Context, kind: Type) -> list[str]:
    names = [name for name, _ in kind.fields]
    if kind.kind == "row" and kind.key:
        names += map(python_name, context.world.table(kind.key).columns)
    return [*names, *_BUILT_IN.get(kind.kind, ())]


def subscript(context: Context, node: ast.Subscript, scope: Scope) -> Node:
    holder, index = context.expect(node.value, scope, "list", "table", "grid"), node.slice
    kind = holder.type
    if isinstance(index, ast.Slice):
        items = context.as_items(holder, node.value)
        ends = [
            context.expect(end, scope, "integer") if end else Constant(kinds.NONE, None)
            for end in (index.lower, index.upper)
        ]
        return fn.call(fn.SLICE, counted(items), *ends, gives=items.type)
    if kind.kind == "list":
        if kinds.item_of(kind) == kinds.NOTHING:
            raise context.mismatch(node.value, kind, "a list with items")
        return fn.call(
            fn.ITEM, holder, context.expect(index, scope, "integer"), gives=kinds.item_of(kind)
        )
    row = row_of(context, holder if kind.kind == "table" else _table(kind.key), index, scope)
    if kind.kind == "table":
        return row
    unknown = kind.item and kind.item.unknown
    return fn.call(
        fn.KNOWN_GRID_CELL if unknown else fn.GRID_CELL, holder, row, gives=kinds.item_of(kind)
    )


def _table(key: Key) -> Node:
    return NamedTable(Type("table", key=key))


def row_of(context: Context, table: Node, node: ast.expr, scope: Scope) -> Node:
    """The row of `table` that an expression gives or names."""
    wanted = Type("row", key=table.type.key)
    key = context.named_row(context.expect(node, scope, "text", "integer", "row"), node, wanted)
    if key.type.kind != "row":
        return fn.call(fn.FIND, table, key, gives=wanted)
    if key.type != wanted or not wanted.key:
        raise context.mismatch(node, key.type, kinds.describe(wanted))
    return key
