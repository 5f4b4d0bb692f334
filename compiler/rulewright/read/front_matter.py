"""A page's front matter, in YAML or TOML, and whether it makes the page a draft."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from ruamel.yaml.error import YAMLError

from rulewright import limits
from rulewright.problems import BadValueError, quoted
from rulewright.problems.codes import Code
from rulewright.read.yaml import Pairs, load_texts

_YAML = re.compile(r"\s*^---+[ \t]*\n(?P<inner>.*?)^(?:---+|\.\.\.)[ \t]*(?:\n|\Z)", re.S | re.M)
_TOML = re.compile(r"\s*^\+\+\+[ \t]*\n(?P<inner>.*?)^\+\+\+[ \t]*(?:\n|\Z)", re.S | re.M)
_UNCLOSED = re.compile(r"\s*^(?:---+|\+\+\+)[ \t]*\n(?P<inner>(?:[^\n]+\n?)*)", re.M)
# The value of each key that makes a page a draft.
_DRAFT_IF = {"draft": True, "publish": False, "published": False}
# Front matter with such a key may hold its page back, so a fault in it is never passed over.
_NAMES_DRAFT = re.compile(
    rf"""^\s*["']?(?:(?:{"|".join(_DRAFT_IF)})["']?[ \t]*[:=]|audience["']?[ \t]*[:=]\W*gm\b)""",
    re.I | re.M,
)
# Keys are written in small letters, and the sentences of prose are not.
_OPENS_WITH_KEY = re.compile(r"(?:[ \t]*(?:#[^\n]*)?\n)*[a-z_][\w-]*[ \t]*[:=]")
_BOOLEANS = dict.fromkeys(("true", "t", "yes", "y", "on", "1"), True) | dict.fromkeys(
    ("false", "f", "no", "n", "off", "0"), False
)
_MOST_VALUES = 10_000


class FrontMatter(NamedTuple):
    # Dicts, lists and text. A value is text as typed, so `010` and `no` stay what they are.
    # A key that is repeated, which Jekyll and Obsidian allow, has a list of its different values.
    values: Mapping[str, Any]
    # Where the page's own text starts. It is 0 if there is no front matter.
    end: int = 0
    # What stands between the two lines, and whether that is "yaml" or "toml".
    source: str = ""
    language: str = ""


def front_matter(text: str) -> FrontMatter:
    """Two `---` lines that enclose prose are rules, and no front matter.

    Raises BadValueError for front matter that cannot be read, since it may be a draft's.
    """
    found = _YAML.match(text) or _TOML.match(text)
    if not found:
        if (opened := _UNCLOSED.match(text)) and _NAMES_DRAFT.search(opened["inner"]):
            hint = "End it with a line like its first."
            raise BadValueError(Code.BAD_FRONT_MATTER, "this front matter has no end", hint, 0)
        return FrontMatter({})
    inner, language = found["inner"], "yaml" if found.re is _YAML else "toml"
    meant = _OPENS_WITH_KEY.match(inner) or _NAMES_DRAFT.search(inner)
    try:
        values = _as_texts(_parsed(inner, language), [_MOST_VALUES])
        if not isinstance(values, dict) and inner.strip():
            raise ValueError("it must have a `name: value` on each line")
    except (YAMLError, ValueError, RecursionError) as error:
        if not meant:
            return FrontMatter({})
        mark = getattr(error, "problem_mark", None)
        cause = " ".join(str(getattr(error, "problem", None) or error).split())
        raise BadValueError(
            Code.BAD_FRONT_MATTER,
            f"this front matter cannot be read as {language.upper()}: {cause}",
            "Put quotes round a value that has punctuation. For a rule across the page, write ***.",
            found.start("inner") + (mark.index if mark else 0),
        ) from None
    if values and not meant and inner.startswith("\n"):
        return FrontMatter({})
    return FrontMatter(values or {}, found.end(), inner, language)


def is_draft(path: str, values: Mapping[str, Any]) -> bool:
    """`path` has forward slashes, and starts inside the book's folder.

    Raises BadValueError if `draft` or `publish` says neither yes nor no.
    """
    if in_drafts_folder(path):
        return True
    said = [
        (key.strip().lower(), one)
        for key, value in values.items()
        for one in (value if isinstance(value, list) else [value])
        if one != ""
    ]
    if any(key in _DRAFT_IF and boolean(value) is _DRAFT_IF[key] for key, value in said):
        return True
    for key, value in said:
        # `published` often holds a date.
        if key in ("draft", "publish") and boolean(value) is None:
            message = f"`{key}` is {quoted(str(value))}, which is neither true nor false"
            raise BadValueError(Code.BAD_FRONT_MATTER, message, "Write true or false.", 0)
    return False


def in_drafts_folder(path: str) -> bool:
    return "_drafts" in path.lower().split("/")[:-1]


def boolean(value: object) -> bool | None:
    """What a value says, if it is any spelling of yes or no."""
    return _BOOLEANS.get(value.strip().lower()) if isinstance(value, str) else None


def _parsed(source: str, language: str) -> Any:
    if language == "yaml":
        return load_texts(source)
    import tomllib

    return tomllib.loads(source, parse_float=str)


def _as_texts(value: Any, room: list[int], depth: int = 0) -> Any:
    """`room` counts down, since a few aliases can stand for any number of values."""
    room[0] -= 1
    if room[0] < 0 or depth > limits.NESTING:
        raise ValueError(f"it has over {_MOST_VALUES:,} values, or {limits.NESTING} levels")
    if isinstance(value, dict | Pairs):
        found: dict[str, list[Any]] = {}
        pairs = (
            value.items() if isinstance(value, dict) else zip(value[::2], value[1::2], strict=True)
        )
        for key, item in pairs:
            some = found.setdefault(str(_as_texts(key, room, depth + 1)), [])
            if (text := _as_texts(item, room, depth + 1)) not in some:
                some.append(text)
        return {key: some if some[1:] else some[0] for key, some in found.items()}
    if isinstance(value, list):
        return [_as_texts(item, room, depth + 1) for item in value]
    return str(value).lower() if isinstance(value, bool) else "" if value is None else str(value)
