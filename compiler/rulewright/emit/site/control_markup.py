"""A form's controls as plain HTML, for the time before the scripts load and for readers without.

web/forms/controls.tsx takes these elements over, so both make the same ones in the same order.
"""

import json
from collections.abc import Iterable
from itertools import islice

from markupsafe import Markup

from rulewright.i18n import gettext
from rulewright.payloads.sheets import (
    Control,
    InputControl,
    Labelled,
    LinesControl,
    ListControl,
    TicksControl,
    TrackerControl,
)

_Path = tuple[str | int, ...]


def control_html(control: Control, parent: _Path = ()) -> Markup:
    path = (*parent, *control["path"])
    marks: dict[str, object] = {
        "data_key": path[-1] if control["path"] else None,
        "data_written": not parent and path[:1] == ("written",),
    }
    match control["kind"]:
        case "output":
            parts = (_caption(control), _tag("div", class_="rw-value"), _help(control))
            return _tag("div", *parts, class_="rw-step rw-wide" if control["wide"] else "rw-step")
        case "switch":
            title = _tag("span", gettext("{field} is", field=control["title"]), class_="rw-caption")
            menu = _tag("label", title, _select(control["options"], control["default"], path))
            return _tag(
                "div",
                _tag("div", menu, class_="rw-field", data_kind="state"),
                control_html(control["inner"], path),
                class_="rw-switch",
                data_kind="switch",
                **marks,
            )
        case "group":
            inner = [control_html(part, path) for part in control["parts"]]
            if control["bands"]:
                inner = [_bands(control["bands"], inner)]
            return _fieldset(control, inner, data_kind="group", **marks)
        case "lines":
            return _fieldset(control, [_lines(control, path)], data_kind="group", **marks)
        case "list":
            lines = f"--lines:{control['lines']}" if control["lines"] else None
            return _fieldset(control, _list(control), data_kind="list", style=lines, **marks)
        case "tracker":
            dial = _tracker(control, path)
            classes = f"rw-field rw-tracker rw-as-{control['style']}"
            return _tag("div", *dial, class_=classes, data_kind="one", **marks)
        case "ticks":
            return _fieldset(control, [_ticks(control)], data_kind="ticks", **marks)
        case "portrait":
            return _tag("div", _caption(control), _tag("div"), class_="rw-field rw-photo")
        case _:
            is_notes = marks["data_written"] and control.get("rows")
            return _tag(
                "div",
                _tag("label", _caption(control), _input(control, path)),
                _help(control),
                class_=f"rw-field {control['classes']}",
                style=f"--lines:{control.get('rows')}" if is_notes else None,
                data_kind="one",
                **marks,
            )


def _tag(name: str, /, *children: str, **attributes: object) -> Markup:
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


def _key(path: _Path) -> str:
    return json.dumps(path, ensure_ascii=False, separators=(",", ":"))


def _caption(control: Labelled) -> Markup:
    unit = _tag("i", f" ({control['unit']})") if "unit" in control else ""
    return _tag("span", control["title"], unit, class_="rw-caption")


def _help(control: Labelled) -> str:
    return _tag("div", Markup(control["help"]), class_="rw-help") if "help" in control else ""


def _fieldset(control: Labelled, parts: Iterable[Markup], **marks: object) -> Markup:
    legend = _tag("legend", _caption(control))
    return _tag("fieldset", legend, _help(control), *parts, class_="rw-set", **marks)


def _select(options: list[tuple[str, str]], chosen: str, path: _Path) -> Markup:
    made = (_tag("option", label, value=v, selected=v == chosen) for v, label in options)
    return _tag("select", *made, data_path=_key(path))


def _input(control: InputControl, path: _Path) -> Markup:
    text, key = control["default"], _key(path)
    match control["kind"]:
        case "menu":
            return _select(control["options"], text, path)
        case "checkbox":
            return _tag("input", type="checkbox", checked=text == "yes", data_path=key)
        case "picker":
            return _combobox(placeholder=text or gettext("Search…"))
        case "integer":
            bounds = {"min": control["min"] or None, "max": control["max"] or None}
            shown = {"value": text, "placeholder": text or None}
            return _tag("input", type="number", data_path=key, **shown, **bounds)
        case "text" if control["rows"]:
            return _tag("textarea", text, rows=control["rows"], data_path=key)
        case _:
            return _tag("input", value=text, placeholder=text or None, data_path=key)


def _combobox(**marks: object) -> Markup:
    return _tag("input", role="combobox", aria_expanded="false", **marks)


def _bands(bands: list[tuple[str, int]], cells: list[Markup]) -> Markup:
    left, made = iter(cells), []
    for heading, count in bands:
        title = _tag("b", heading) if heading else ""
        made.append(_tag("div", title, *islice(left, count), class_="rw-band"))
    return _tag("div", *made, class_="rw-bands")


def _ticks(control: TicksControl) -> Markup:
    """Which of them are offered is known only to the scripts."""
    return _tag("noscript", ", ".join(label for _, label, _ in control["options"]))


def _list(control: ListControl) -> list[Markup]:
    if control["fixed"]:
        return [_tag("div", class_="rw-items")]
    label = gettext("Add to {list}", list=control["title"])
    if control["table"]:
        adder = _combobox(placeholder=gettext("Search and add…"), aria_label=label)
    else:
        adder = _tag("button", gettext("Add"), type="button", class_="rw-button", aria_label=label)
    return [_tag("div", class_="rw-items"), _tag("div", adder, class_="rw-add")]


def _tracker(control: TrackerControl, path: _Path) -> list[str]:
    title = control["title"]
    field = _tag(
        "input",
        type="text",
        role="spinbutton",
        aria_label=title,
        placeholder="—",
        data_path=_key(path),
    )
    dial = (
        _tag("button", "−", type="button", aria_label=gettext("Lower {field}", field=title)),
        _tag("span", _tag("label", field)),
        _tag("button", "+", type="button", aria_label=gettext("Raise {field}", field=title)),
    )
    marks = "" if control["style"] == "number" else _tag("div", class_="rw-marks")
    return [_caption(control), marks, _tag("div", *dial, class_="rw-dial"), _help(control)]


def _lines(control: LinesControl, path: _Path) -> Markup:
    headings, numbered = control["headings"], control["numbered"]
    cells = [_tag("span")] if numbered and headings else []
    cells += [_tag("span", heading, class_="rw-caption") for heading in headings]
    for number, keys in enumerate(control["lines"], 1):
        if numbered:
            cells.append(_tag("span", str(number), class_="rw-caption"))
        for key, title in zip(keys, headings or [control["title"]], strict=True):
            field = _tag("input", aria_label=f"{title} {number}", data_path=_key((*path, key)))
            label = _tag("label", field)
            cells.append(_tag("div", label, class_="rw-field", data_kind="one", data_key=key))
    columns = f"{'auto ' if numbered else ''}repeat({len(headings) or 1},1fr)"
    return _tag("div", *cells, class_="rw-lines", style=f"grid-template-columns:{columns}")
