"""A formula's inputs as form controls, and values as the address that fills those controls.

A control's path is that of its value in a saved sheet and, joined by dots, its name in the address.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rulewright.columns.types import INTEGER
from rulewright.emit.site.addresses import Links
from rulewright.emit.site.markup import prose_html
from rulewright.emit.site.modules import ROLL_TABLES
from rulewright.i18n import gettext, pgettext
from rulewright.model.book import Rulebook
from rulewright.model.columns import Column, Value
from rulewright.model.keys import NO_KEY
from rulewright.model.prose import Prose
from rulewright.names import python_name
from rulewright.payloads.sheets import (
    Control,
    Input,
    InputControl,
    Labelled,
    ListControl,
)
from rulewright.runtime.values import UNKNOWN
from rulewright.views.cells import show

_Path = Sequence[str | int]


def link_parameters(column: Column, value: Value, path: str) -> Iterator[tuple[str, str]]:
    """The address's parameters that put `value` into the controls at `path`."""
    if column.across:
        for key, cell in (value or {}).items():
            yield from link_parameters(replace(column, across=NO_KEY), cell, f"{path}.{key}")
    elif value is UNKNOWN:
        yield f"{path}.-", "unknown"
    elif value is None:
        # Send the empty value explicitly, so that it overrides the record's default.
        yield (f"{path}.-", "none") if _is_skippable(column) else (path, "")
    else:
        if _is_skippable(column) or column.unknown:
            yield f"{path}.-", "given"
        if column.many:
            yield path, str(len(value))
            for index, item in enumerate(value):
                yield from link_parameters(_item(column), item, f"{path}.{index}")
        elif column.fields:
            for field in column.fields:
                yield from link_parameters(
                    field, value[field.name], f"{path}.{python_name(field.name)}"
                )
        elif column.type.control == "span":
            ends = enumerate((value.low, value.high))
            yield from ((f"{path}.{n}", "" if end is None else str(end)) for n, end in ends)
        else:
            yield path, _text(column, value)


def _text(column: Column, value: Value) -> str:
    """As the browser's `convert` reads it, which wants a table's whole key and no decimals."""
    exact = column.type.links or column.type.is_number or column.type.rolls
    return str(value) if exact else column.type.entered(value, column)


def _item(column: Column) -> Column:
    return replace(column, many=False, optional=False, unknown=False, default=None, about=None)


def _is_skippable(column: Column) -> bool:
    """Whether it is optional and has several controls, and so needs a "Does not apply" menu."""
    compound = column.type.control in ("group", "span") and not column.many
    return compound and column.optional and column.default is None


class Controls:
    def __init__(self, book: Rulebook, links: Links) -> None:
        self.book = book
        self.links = links

    def labelled(self, path: _Path, title: str, about: Prose | None, unit: str = "") -> Labelled:
        label: Labelled = {"path": list(path), "title": title}
        if unit:
            label["unit"] = unit
        if about:
            label["help"] = prose_html(self.links, about)
        return label

    def _label(self, column: Column, path: _Path) -> Labelled:
        return self.labelled(path, column.title, column.about, column.unit)

    def field(self, column: Column, path: _Path, lines: int = 0) -> Control:
        if column.across:
            cell = replace(column, across=NO_KEY, about=None, unit="")
            rows = self.book.tables[column.across].rows.values()
            cells = [self.field(replace(cell, title=row.name), [row.id]) for row in rows]
            return {"kind": "group", **self._label(column, path), "parts": cells, "bands": []}
        if not (column.unknown or _is_skippable(column)):
            return self._value(column, path, lines)
        options = [("none", gettext("Does not apply"))] if _is_skippable(column) else []
        # Translators: said of a value that the player enters, as against one that is unknown.
        options.append(("given", gettext("Given")))
        if column.unknown:
            options.append(("unknown", gettext("Unknown")))
        value = replace(column, default=None) if column.default is UNKNOWN else column
        return {
            "kind": "switch",
            **self.labelled(path, column.title, None),
            "options": options,
            "default": "unknown" if column.default is UNKNOWN else options[0][0],
            "inner": self._value(value, [], lines),
        }

    def _value(self, column: Column, path: _Path, lines: int) -> Control:
        if column.many:
            return self._list(column, path, lines)
        if column.type.control == "span":
            ends = {"from": pgettext("range", "From"), "to": pgettext("range", "To")}
            parts = [
                self.field(Column(name, INTEGER, title, column.game, optional=True), [index])
                for index, (name, title) in enumerate(ends.items())
            ]
        elif column.type.picture:
            default = self.links.file(f"{column.game}/{column.default}") if column.default else ""
            return {"kind": "portrait", **self._label(column, path), "default": default}
        elif column.result_of or column.fields:
            inner = self.book.formulas.get(column.result_of)
            fields = inner.inputs.values() if inner else column.fields
            parts = [self.field(field, [python_name(field.name)]) for field in fields]
        else:
            return self._input(column, path, lines)
        return {"kind": "group", **self._label(column, path), "parts": parts, "bands": []}

    def _list(self, column: Column, path: _Path, lines: int) -> Control:
        item = _item(column)
        # Each field's help is shown once below the list, not in every item.
        bare = replace(item, fields=tuple(replace(field, about=None) for field in item.fields))
        control: ListControl = {
            "kind": "list",
            **self._label(column, path),
            "table": "",
            "lines": lines,
            "live": False,
            "fixed": False,
            "item": self._value(bare, [], 0),
            "notes": [(f.title, prose_html(self.links, f.about)) for f in item.fields if f.about],
        }
        first = control["item"]
        if (item.fields or item.result_of) and first["kind"] == "group" and first["parts"]:
            first = first["parts"][0]
        if first["kind"] == "picker":
            # Picking a row adds the item, so no item is left without its row.
            control["table"] = first["table"]
            first["classes"] += " rw-picked"
        return control

    def _input(self, column: Column, path: _Path, lines: int) -> InputControl:
        text = "" if column.default is None else _text(column, column.default)
        takes = "lines" if column.type.control == "lines" else column.type.converter
        classes = f"rw-takes-{takes}"
        base: Input = {**self._label(column, path), "classes": classes, "default": text}
        blank = [] if text else [("", "—" if column.optional else gettext("Choose…"))]
        if column.type.control == "checkbox" and column.optional and not text:
            answers = [*blank, ("yes", gettext("Yes")), ("no", gettext("No"))]
            return {"kind": "menu", **base, "options": answers}
        if column.type.control == "checkbox":
            base["default"] = "yes" if column.default is True else "no"
            return {"kind": "checkbox", **base}
        if column.type.control == "menu":
            return {
                "kind": "menu",
                **base,
                "options": [*blank, *((c, column.label(c)) for c in column.of)],
            }
        if column.type.control == "lines" or lines:
            return {"kind": "text", **base, "rows": lines or 2}
        if column.type.control == "picker":
            base["default"] = show(column, column.default, self.book) if text else ""
            return {"kind": "picker", **base, "table": column.to or ROLL_TABLES}
        if column.type.control != "whole":
            return {"kind": "text", **base, "rows": 0}
        low, high = (str(n) if isinstance(n, int) else "" for n in (column.minimum, column.maximum))
        return {"kind": "integer", **base, "min": low, "max": high}
