"""A formula's inputs as form controls, and values as the address that fills those controls.

Each part has a `data-key`, and a `data-kind` that tells form.js how to treat it. The keys on the
way down to a control are its path in a saved sheet and, joined by dots, its name in the address.
"""

import json
from collections.abc import Iterable, Iterator
from dataclasses import replace

from markupsafe import Markup

from rulewright.columns.types import INTEGER
from rulewright.emit.site.addresses import Links
from rulewright.emit.site.markup import prose_html
from rulewright.emit.site.modules import ROLL_TABLES
from rulewright.formulas.translate.javascript import portable
from rulewright.model.book import Rulebook
from rulewright.model.columns import Column, Value
from rulewright.model.keys import NO_KEY
from rulewright.names import python_name
from rulewright.runtime.values import UNKNOWN
from rulewright.views.cells import show


def tag(name: str, /, *children: str, **attributes: object) -> Markup:
    """Text is escaped, Markup is not. `data_key` is data-key; False and None are left out."""
    pairs = (
        Markup(" {}" if value is True else ' {}="{}"').format(
            key.strip("_").replace("_", "-"), value
        )
        for key, value in attributes.items()
        if value is not None and value is not False
    )
    opening = Markup("<{}{}>").format(name, Markup().join(pairs))
    return opening if name == "input" else opening + Markup().join(children) + Markup(f"</{name}>")


def compact(value: object) -> str:
    return json.dumps(portable(value), ensure_ascii=False, separators=(",", ":"))


def caption(title: str, unit: str) -> Markup:
    return tag("span", title, tag("i", f" ({unit})") if unit else "", class_="rw-caption")


def state(column: Column, value: Value, path: str) -> Iterator[tuple[str, str]]:
    """The address's parameters that put `value` into the controls at `path`."""
    if column.across:
        for key, cell in (value or {}).items():
            yield from state(replace(column, across=NO_KEY), cell, f"{path}.{key}")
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
            for place, item in enumerate(value):
                yield from state(_item(column), item, f"{path}.{place}")
        elif column.fields:
            for field in column.fields:
                yield from state(field, value[field.name], f"{path}.{python_name(field.name)}")
        elif column.type.control == "span":
            ends = enumerate((value.low, value.high))
            yield from ((f"{path}.{n}", "" if end is None else str(end)) for n, end in ends)
        else:
            yield path, _text(column, value)


def _text(column: Column, value: Value) -> str:
    """As the browser's `convert` reads it, which wants a table's whole key and no decimals."""
    exact = column.type.links or column.type.is_number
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

    def field(self, column: Column, key: str = "", lines: int = 0) -> Markup:
        key = key or python_name(column.name)
        if column.across:
            cell = replace(column, across=NO_KEY, about=None, unit="")
            rows = self.book.tables[column.across].rows.values()
            cells = (self.field(replace(cell, title=row.name), row.id) for row in rows)
            return self._group(column, cells, data_kind="group", data_key=key)
        if not (column.unknown or _is_skippable(column)):
            return self._value(column, key, lines)
        choices = {"none": "Does not apply"} if _is_skippable(column) else {}
        choices |= {"given": "Given"} | ({"unknown": "Unknown"} if column.unknown else {})
        chosen = "unknown" if column.default is UNKNOWN else next(iter(choices))
        switch = tag("label", caption(f"{column.title} is", ""), _select(choices, chosen))
        value = replace(column, default=None) if column.default is UNKNOWN else column
        inner = self._value(value, None, lines)
        return tag(
            "div",
            tag("div", switch, class_="rw-field", data_kind="state"),
            inner,
            class_="rw-switch",
            data_kind="switch",
            data_key=key,
        )

    def _value(self, column: Column, key: str | None, lines: int) -> Markup:
        if column.many:
            return self._list(column, key, lines)
        parts: Iterable[Column] = column.fields
        if column.result_of:
            parts = self.book.formulas[column.result_of].inputs.values()
        elif column.type.control == "span":
            parts = (
                Column(name, INTEGER, title, column.game, optional=True)
                for name, title in (("from", "From"), ("to", "To"))
            )
        elif not column.fields:
            return self._one(column, key, lines)
        is_range = column.type.control == "span"
        return self._group(
            column,
            (self.field(part, str(n) if is_range else "") for n, part in enumerate(parts)),
            data_kind="range" if is_range else "group",
            data_key=key,
        )

    def tracker(self, column: Column, boxes: bool) -> Markup:
        def step(sign: str, by: int, word: str) -> Markup:
            label = f"{word} {column.title}"
            return tag("button", sign, type="button", data_by=by, aria_label=label)

        # A number field drops the sign of +3, and a phone's number pad may have no signs at all.
        field = tag(
            "input",
            type="text",
            role="spinbutton",
            aria_label=column.title,
            placeholder="—",
            autocomplete="off",
            enterkeyhint="done",
        )
        number = tag("label", field)
        value = tag("span", number, tag("span", class_="rw-most"))
        dial = tag("div", step("−", -1, "Lower"), value, step("+", 1, "Raise"), class_="rw-dial")
        return tag(
            "div",
            caption(column.title, column.unit),
            # The boxes are made by the script, since their number may be worked out.
            tag("div", class_="rw-boxes", role="group", aria_label=column.title) if boxes else "",
            dial,
            self._about(column),
            class_="rw-field rw-tracker",
            data_kind="one",
            data_key=python_name(column.name),
        )

    def _group(self, column: Column, parts: Iterable[Markup], **data: object) -> Markup:
        legend = tag("legend", caption(column.title, column.unit))
        return tag("fieldset", legend, self._about(column), *parts, class_="rw-set", **data)

    def _list(self, column: Column, key: str | None, lines: int) -> Markup:
        item = _item(column)
        first = item.fields[0] if item.fields else item
        picked = first.type.control == "picker" and first.single and not first.unknown
        if picked:
            # Picking a row adds the item, so no item is left without its row.
            adder = tag(
                "input",
                **_picker(first),
                placeholder="Search and add…",
                aria_label=f"Add to {column.title}",
            )
        else:
            label = f"Add to {column.title}"
            adder = tag("button", "Add", type="button", class_="rw-button", aria_label=label)
        remover = tag("button", "×", type="button", class_="rw-remove", aria_label="Remove")
        bare = replace(item, fields=tuple(replace(field, about=None) for field in item.fields))
        template = tag(
            "template", tag("div", self._value(bare, None, 0), remover, class_="rw-item")
        )
        if picked:
            template = template.replace(Markup('"rw-field '), Markup('"rw-field rw-picked '), 1)
        # Show each field's help once below the list, not in every item.
        notes = (
            tag("div", tag("b", f"{f.title}: "), prose_html(self.links, f.about), class_="rw-help")
            for f in item.fields
            if f.about
        )
        return self._group(
            column,
            (template, tag("div", class_="rw-items"), tag("div", adder, class_="rw-add"), *notes),
            data_kind="list",
            data_key=key,
            style=f"--lines:{lines}" if lines else None,
        )

    def _one(self, column: Column, key: str | None, lines: int) -> Markup:
        label = tag("label", caption(column.title, column.unit), self._control(column, lines))
        return tag(
            "div",
            label,
            self._about(column),
            class_=f"rw-field rw-takes-{column.type.name}",
            data_kind="one",
            data_key=key,
        )

    def _control(self, column: Column, lines: int) -> Markup:
        text = "" if column.default is None else _text(column, column.default)
        gap = {} if text else {"": "—" if column.optional else "Choose…"}
        if column.type.control == "checkbox" and column.optional and not text:
            return _select(gap | {"yes": "Yes", "no": "No"}, "")
        if column.type.control == "checkbox":
            return tag("input", type="checkbox", checked=column.default is True)
        if column.type.control == "menu":
            return _select(gap | {choice: choice for choice in column.of}, text)
        if column.type.control == "lines" or lines:
            return tag("textarea", text, rows=lines or 2)
        if column.type.control == "picker":
            name = show(column, column.default, self.book) if text else "Search…"
            return tag("input", **_picker(column), placeholder=name)
        if column.type.control == "whole":
            bounds = {"min": column.minimum, "max": column.maximum}
            whole = {name: bound for name, bound in bounds.items() if isinstance(bound, int)}
            return tag("input", type="number", value=text, placeholder=text or None, **whole)
        return tag("input", value=text, placeholder=text or None)

    def _about(self, column: Column) -> str:
        return tag("div", prose_html(self.links, column.about), class_="rw-help") * bool(
            column.about
        )


def _picker(column: Column) -> dict[str, str]:
    return {"role": "combobox", "aria_expanded": "false", "data_picks": column.to or ROLL_TABLES}


def _select(choices: dict[str, str], chosen: str) -> Markup:
    options = (tag("option", t, value=v, selected=v == chosen) for v, t in choices.items())
    return tag("select", *options)
