"""What the editor's page may ask. Each request takes the editor and one JSON value."""

import json
from collections.abc import Callable, Mapping
from types import UnionType
from typing import Any, Literal, get_args, get_origin, get_type_hints, is_typeddict
from urllib.parse import unquote

from rulewright.edit.editor import Editor
from rulewright.edit.pages import page_text
from rulewright.edit.pasting import pasted_rows
from rulewright.edit.shapes import shape
from rulewright.edit.starting import column_types
from rulewright.edit.views import page_view, table_view
from rulewright.payloads.edit import Paste

Request = Callable[[Editor, Any], object]


def _page(editor: Editor, address: str) -> object:
    folders = (unquote(part) for part in address.removesuffix("index.html").split("/") if part)
    return page_view(editor.project(), tuple(folders))


def _table(editor: Editor, key: str) -> object:
    project = editor.project()
    with project.book.language.in_force():
        return table_view(project, project.table(key))


def _text(editor: Editor, page: str) -> object:
    return page_text(editor.project(valid=False), page)


def _types(editor: Editor, game: str) -> object:
    return column_types(editor.project(), game)


def _paste(editor: Editor, asked: Paste) -> object:
    project = editor.project()
    with project.book.language.in_force():
        return pasted_rows(project, project.table(asked["table"]), asked["text"])


def _shape(editor: Editor, key: str) -> object:
    project = editor.project()
    return shape(project, project.table(key))


REQUESTS: Mapping[str, Request] = {
    "page": _page,
    "table": _table,
    "text": _text,
    "types": _types,
    "paste": _paste,
    "shape": _shape,
    "reshape": Editor.reshape,
    "check": Editor.check,
    "save": Editor.save,
    "start": Editor.start,
    "history": lambda editor, _: editor.history(),
    "undo": lambda editor, _: editor.undo(),
    "redo": lambda editor, _: editor.redo(),
}


def argument(request: Request, body: bytes) -> Any:
    """It raises `ValueError` unless the body is what the request's annotation says."""
    annotations = {**get_type_hints(request), "editor": None, "return": None}
    try:
        value = json.loads(body)
        # JSON can spell half a character, which no file can hold.
        json.dumps(value, ensure_ascii=False).encode()
    except RecursionError:
        raise ValueError from None
    if not all(_is_a(value, kind) for kind in annotations.values() if kind):
        raise ValueError
    return value


def _is_a(value: Any, kind: Any) -> bool:
    origin, parts = get_origin(kind), get_args(kind)
    if is_typeddict(kind):
        fields = get_type_hints(kind)
        is_whole = isinstance(value, dict) and kind.__required_keys__ <= value.keys()
        return is_whole and all(_is_a(value[name], fields[name]) for name in fields.keys() & value)
    if origin is UnionType:
        return any(_is_a(value, part) for part in parts)
    if origin is Literal:
        return value in parts
    if origin is tuple:
        is_whole = isinstance(value, list) and len(value) == len(parts)
        return is_whole and all(map(_is_a, value, parts))
    if not isinstance(value, origin or kind):
        return False
    items = value.values() if origin is dict else value if origin is list else ()
    return all(_is_a(item, parts[-1]) for item in items)
