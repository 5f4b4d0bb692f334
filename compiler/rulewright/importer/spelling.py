"""Writes texts, lists and mappings as YAML, with quotes only where they are needed."""

import re
from functools import lru_cache
from textwrap import TextWrapper
from typing import Any

from rulewright.views.flat import as_json

WIDTH = 100
_PLAIN = re.compile(r"(?:[^-?:,\[\]{}#&*!|>'\"%@`\s]|-\w)(?:[^:#]|:(?=\S)|(?<=\S)#)*(?<! )")
_ENDS_IN_FLOW = re.compile(r"[,\[\]{}:?]")
# Rulewright would read these as text, but an editor would take them for something else.
_MEANS_MORE = frozenset(["null", "Null", "NULL", "~", "<<", "="])


@lru_cache(maxsize=65_536)
def scalar(text: str, in_flow: bool) -> str:
    plain = text.isprintable() and _PLAIN.fullmatch(text) and text not in _MEANS_MORE
    return text if plain and not (in_flow and _ENDS_IN_FLOW.search(text)) else as_json(text)


def inline(value: Any, *, in_flow: bool = False) -> str:
    """A value on one line."""
    if isinstance(value, str):
        return scalar(value, in_flow)
    if isinstance(value, list):
        return f"[{', '.join(inline(item, in_flow=True) for item in value)}]"
    if value is None:
        return ""
    return f"{{{', '.join(entry(key, item, in_flow=True) for key, item in value.items())}}}"


def block_scalar(text: str, sign: str, comment: str, margin: str) -> str | None:
    """Below `|` or `>`, with each line at `margin`. None if it would not read the same there."""
    body = text.removesuffix("\n")
    lines = body.split("\n")
    is_folded = sign == ">"
    if not body or body != body.strip() or not all(line.isprintable() for line in lines):
        return None
    if comment[:1].isdigit() or (is_folded and re.search(r"(?m)^ | $|  ", body)):
        return None
    if is_folded:
        fold = TextWrapper(WIDTH - len(margin), break_long_words=False, break_on_hyphens=False)
        lines = [part for line in lines for part in (*fold.wrap(line), "")][:-1]
    header = sign + ("-" if body == text else "") + comment
    return "\n".join([header, *(line and margin + line for line in lines)])


def entry(key: str, value: Any, *, in_flow: bool = False) -> str:
    return f"{scalar(key, in_flow)}: {inline(value, in_flow=in_flow)}"


def block(mapping: dict[str, Any], indent: int) -> str:
    """A line for each entry, all but the first indented."""
    margin, lines = "\n" + " " * indent, []
    for key, value in mapping.items():
        line = entry(key, value)
        if isinstance(value, str) and "\n" in value:
            literal = block_scalar(value, "|", "", " " * (indent + 2))
            line = f"{scalar(key, False)}: {literal}" if literal else line
        elif isinstance(value, dict) and value and indent + len(line) > WIDTH:
            line = f"{scalar(key, False)}:{margin}  {block(value, indent + 2)}"
        elif isinstance(value, list) and indent + len(line) > WIDTH:
            line = scalar(key, False) + ":" + "".join(f"{margin}  - {inline(v)}" for v in value)
        lines.append(line)
    return margin.join(lines)


def row(cells: dict[str, Any], indent: int, *, flow: bool) -> str:
    """One item of `rows`, whose dash stands at `indent`."""
    return f"{' ' * indent}- {inline(cells) if flow else block(cells, indent + 2)}\n"


def table(head: dict[str, Any], columns: dict[str, Any], rows: list[dict[str, Any]]) -> str:
    """A whole file. Rows take a line each if all of them fit on one."""
    flow = all(len(inline(cells)) + 4 <= WIDTH for cells in rows)
    body = "".join(row(cells, 2, flow=flow) for cells in rows)
    return (
        f"{block(head, 0)}\ncolumns:\n  {block(columns, 2)}\nrows:{'' if rows else ' []'}\n{body}"
    )
