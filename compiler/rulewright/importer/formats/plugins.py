"""Writes out what two of Obsidian's plugins show: Dataview's properties, and Fantasy Statblocks."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from rulewright.importer.source import NumberedLine
from rulewright.model.markdown import escape_readably
from rulewright.names import slug, title_of
from rulewright.problems import BadValueError
from rulewright.read.front_matter import front_matter

_PROPERTY = re.compile(r"(?<!`)`= *this\.([\w.-]+) *`")
_FIELD = re.compile(r"^[-*> ]*(\w[\w -]*)\**::\** *(.*)", re.MULTILINE)
_STAT_BLOCK = re.compile(r"^```statblock *\n(.*?)^``` *$", re.MULTILINE | re.DOTALL)
# The keys that tell the plugin how to draw a block, and those that name one kept elsewhere.
_DRAWING = re.compile(r"(?i)layout|(?:force)?column\w*|dice|render|export|bestiary|statblock")
_BORROWING = ("creature", "monster", "extends")


def with_properties(text: str, settings: Mapping[str, Any], name: str) -> str:
    """`= this.speed` shows the note's own value, and a dash if it has none."""
    if "this." not in text:
        return text
    pairs = (*_FIELD.findall(text), *settings.items())
    values = {slug(key): value for key, value in pairs} | {slug("file.name"): name}

    def shown(query: re.Match[str]) -> str:
        if "." in query[1] and slug(query[1]) not in values:
            return query[0]
        words = " ".join(in_words(values.get(slug(query[1]), "")).split())
        return re.sub(r"\\?\|", r"\\|", words) or "-"

    return _PROPERTY.sub(shown, text)


def with_stat_blocks(lines: list[NumberedLine], name: str) -> list[NumberedLine]:
    """Each as labelled lines. That of a creature other than the note's own is in a box."""
    text, lines = "\n".join(line.text for line in lines), list(lines)
    for block in reversed(list(_STAT_BLOCK.finditer(text))):
        try:
            values = dict(front_matter(f"---\n{block[1].lstrip()}---\n").values)
        except BadValueError:
            continue
        if not values:
            continue
        shown = ["", *_stat_lines(values, name), ""]
        first, last = (text.count("\n", 0, at) for at in block.span())
        lines[first : last + 1] = (lines[first]._replace(text=line) for line in shown)
    return lines


def _stat_lines(values: dict[str, Any], note: str) -> Iterator[str]:
    name = in_words(values.pop("name", ""))
    stats, parts = [], list[str]()
    for key, value in values.items():
        if not value or _DRAWING.fullmatch(key) or (key in _BORROWING and value == note):
            continue
        label = escape_readably(key.upper() if len(key) <= 3 else title_of(key))
        if isinstance(value, list) and all(isinstance(v, dict) and "name" in v for v in value):
            parts += [f"#### {label}", *map(in_words, value)]
        else:
            words = " ".join(in_words(value).split())
            stats.append(f"**{label}:** {f'[[{words}]]' if key in _BORROWING else words}")
    is_boxed = slug(name) not in slug(note)
    blocks = [f"### {name}" if is_boxed else "", "\n".join(stats), *parts]
    for line in "\n\n".join(filter(None, blocks)).split("\n"):
        yield f"> {line}".rstrip() if is_boxed else line


def in_words(value: Any) -> str:
    """A value of front matter as Markdown. A mapping's `name` leads in, in bold."""
    if isinstance(value, list):
        are_named = all(isinstance(one, dict) and "name" in one for one in value)
        return (" " if are_named else ", ").join(map(in_words, value))
    if not isinstance(value, dict):
        return str(value)
    name = f"**{escape_readably(in_words(value['name']))}.** " if value.get("name") else ""
    rest = {key: one for key, one in value.items() if key != "name"}
    needs_keys = not name or sum(isinstance(one, str) for one in rest.values()) > 1
    return name + "; ".join(
        f"{key}: {in_words(one)}" if needs_keys else in_words(one) for key, one in rest.items()
    )
