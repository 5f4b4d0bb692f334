"""A record's `template`: its fields, its words, and the groups that go when a field is empty."""

import re
from collections.abc import Iterator, Mapping

from rulewright.model.columns import Column
from rulewright.model.prose import Part
from rulewright.names import python_name, suggestion
from rulewright.problems import BadValueError, quoted
from rulewright.problems.codes import Code

_END = "end if"
_GROUP_HINT = "Words that go when a field is empty are written {if note} ({note}){end if}."


def parse_template(entered: str, fields: Mapping[str, Column]) -> tuple[Part, ...]:
    """Words, and between them ("field", name), ("if", name) and ("end",)."""
    pieces = enumerate(re.split(r"\{([^{}]*)\}", entered))
    parts = tuple(_tag(piece, fields) if place % 2 else piece for place, piece in pieces)
    groups, shown = list[str](), set[str]()
    for kind, *names in (part for part in parts if isinstance(part, tuple)):
        if kind == "if":
            groups += names
        elif kind == "end" and not groups:
            raise BadValueError(Code.BAD_OPTION, "this has an {end if} with no {if …}", _GROUP_HINT)
        elif kind == "end":
            groups.pop()
        # A group's words say all that there is to say of a yes or no.
        shown.update(n for n in names if kind == "field" or fields[n].type.kind == "boolean")
    if groups:
        raise BadValueError(Code.BAD_OPTION, f"{{if {groups[-1]}}} has no {{end if}}", _GROUP_HINT)
    if hidden := [name for name, field in fields.items() if name not in shown or field.across]:
        hint = "Name each field as {field}. A grid cannot be one."
        raise BadValueError(Code.BAD_OPTION, f"this does not show `{hidden[0]}`", hint)
    return tuple(filter(None, parts))


def _tag(entered: str, fields: Mapping[str, Column]) -> Part:
    if entered in fields:
        return "field", entered
    if entered == _END:
        return ("end",)
    name = entered.removeprefix("if ")
    if name in fields:
        return "if", name
    is_group = re.search(r"^(?:end|else)|[?#/%]", name)
    hint = _GROUP_HINT if is_group else suggestion(name, fields)
    raise BadValueError(Code.UNKNOWN_COLUMN, f"there is no field {quoted(name)}", hint)


def entered_template(parts: tuple[Part, ...], _: Column) -> str:
    spellings = {"field": "{{{}}}", "if": "{{if {}}}", "end": "{{end if}}"}
    return "".join(p if isinstance(p, str) else spellings[p[0]].format(*p[1:]) for p in parts)


def runtime_template(parts: tuple[Part, ...], column: Column) -> list[Part]:
    """With Python's names, and after each field its number styles. Empty if it has no text."""
    styles = {field.name: sorted(field.show) for field in column.fields}

    def spelled() -> Iterator[Part]:
        for part in parts:
            match part:
                case (kind, name):
                    yield kind, python_name(name), *styles[name]
                case _:
                    yield part

    return list(spelled()) if has_text(column) else []


def has_text(column: Column) -> bool:
    """Whether it has a template, as has each record within it."""
    inner = (field for field in column.fields if field.fields or field.result_of)
    return bool(column.template) and all(map(has_text, inner))
