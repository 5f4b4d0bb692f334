"""Validates a file against its schema in schemas/, and words the errors for authors."""

from __future__ import annotations

import json
from functools import cache
from importlib import resources
from typing import TYPE_CHECKING, Any

from rulewright import limits
from rulewright.names import nearest, suggestion
from rulewright.problems import listed, quoted
from rulewright.problems.codes import Code
from rulewright.read.document import Document, LocatedValue

if TYPE_CHECKING:
    from jsonschema import Draft202012Validator, ValidationError

_SHAPES = {"object": "a mapping of `name: value` lines", "array": "a list of `- ` items"}
# The options for which quotes would not mend a list.
_ONE_TABLE = ("to", "across")
_STARTS = {
    "table": "A table starts with `columns:`, then has `rows:`.",
    "game": "Give the game a name: `title: My game`.",
}


@cache
def schemas() -> dict[str, Any]:
    """Each schema of schemas/, by its file's name."""
    files = sorted(resources.files("rulewright.schemas").iterdir(), key=lambda file: file.name)
    return {f.name: json.loads(f.read_bytes()) for f in files if f.name.endswith(".json")}


@cache
def _validator(kind: str) -> Draft202012Validator:
    from jsonschema import Draft202012Validator
    from referencing import Registry, Resource

    known = [(name, Resource.from_contents(schema)) for name, schema in schemas().items()]
    registry: Registry[Any] = Registry().with_resources(known).crawl()
    return Draft202012Validator(schemas()[f"{kind}.schema.json"], registry=registry)


def validate(document: Document, kind: str) -> None:
    """Report what does not fit `<kind>.schema.json`, and mark it as invalid."""
    if document.known_valid:
        return
    if not document.readable:
        document.invalid_paths.add(())
    elif document.data is None:
        document.invalid_paths.add(())
        hint = _STARTS.get(kind, "Fill it in or delete it.")
        document.report_at(0, Code.EMPTY_FILE, "this file is empty", hint)
    else:
        for error in _validator(kind).iter_errors(document.data):
            _report(LocatedValue(document, tuple(error.absolute_path), error.instance), error)


def require(located: LocatedValue, key: str, schema: Any) -> None:
    """Report it if the mapping lacks `key`, as if its schema required that."""
    _report_keys(located, schema | {"required": [key]}, only_missing=True)


def is_newer(game: Document) -> bool:
    """Whether game.yaml declares a format that we cannot read. Nothing else is judged then."""
    located = game.root["format"]
    if not located.text or located.text in {str(known) for known in range(1, limits.FORMAT + 1)}:
        return False
    if located.text.isdecimal() and located.text.strip("0"):
        message = (
            f"this game is in format {located.text}; this Rulewright reads up to {limits.FORMAT}"
        )
        located.report(Code.NEWER_FORMAT, message, "Upgrade Rulewright.")
        return True
    located.report(Code.BAD_VALUE, f"{quoted(located.text)} is not a format", "Write `format: 1`.")
    return False


def _report(located: LocatedValue, error: ValidationError) -> None:
    schema: Any = error.schema
    if error.validator in ("additionalProperties", "required"):
        _report_keys(located, schema, only_missing=error.validator == "required")
        return
    located.mark_invalid()
    names = [step for step in located.path if isinstance(step, str)]
    what = f"`{names[-1]}`" if names else "this file"
    if located.path and isinstance(located.path[-1], int):
        what = f"an item of {what}"
    wanted = schema.get("type", "string")
    shapes = [_SHAPES[t] for t in _SHAPES if t in wanted and "string" not in wanted]
    if located.value is None or error.validator == "minProperties":
        located.report(
            Code.MISSING_VALUE, f"{what} is empty", _choices(schema) or "Fill it in or remove it."
        )
    elif shapes:
        located.report(
            Code.WRONG_SHAPE, f"{what} must be {shapes[0]}", schema.get("description", "")
        )
    elif isinstance(located.value, list) and names and names[-1] in _ONE_TABLE:
        hint = "Join those tables into one, or give each a column of its own."
        located.report(Code.WRONG_SHAPE, f"{what} names one table, not a list of them", hint)
    elif not isinstance(located.value, str):
        located.report_not_text(what)
    elif error.validator == "enum":
        message = f"{quoted(located.text)} is not a choice for {what}"
        located.report(Code.BAD_VALUE, message, suggestion(located.text, schema["enum"]))
    else:
        located.report(
            Code.BAD_VALUE, f"{what} is not valid: {error.message}", schema.get("description", "")
        )


def _choices(schema: Any) -> str:
    choices = schema.get("enum") or schema.get("examples")
    return f"Choose from {listed(choices, 14, 'or')}." if choices else ""


_NO_SECRET = "Only a table, column, row, formula, sheet, ruling or page can be secret."


def _report_keys(located: LocatedValue, schema: Any, *, only_missing: bool) -> None:
    known = schema["properties"]
    extra = [key for key in located.value if key not in known]
    meant = {nearest(key, known) for key in extra}
    if only_missing:
        for key in (key for key in schema["required"] if key not in located.value):
            located[key].mark_invalid()
            if key not in meant:
                located.report_key(
                    Code.MISSING_KEY, f"`{key}` is missing", known[key]["description"]
                )
        return
    for key in extra:
        located[key].mark_invalid()
        hint = _NO_SECRET if key == "audience" else suggestion(key, known)
        located[key].report_key(Code.UNKNOWN_KEY, f"{quoted(key)} is not an option here", hint)
