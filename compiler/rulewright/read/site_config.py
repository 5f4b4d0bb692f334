"""Reads mkdocs.yml without MkDocs, for the commands that do not run it."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from ruamel.yaml.error import YAMLError

from rulewright.problems import Position, Problem, ProblemsError, position_in
from rulewright.problems.codes import Code
from rulewright.read.text import decode
from rulewright.read.yaml import load_values

CONFIG_FILES = ("mkdocs.yml", "mkdocs.yaml")
_EXCLUSIONS = ("exclude_docs", "draft_docs")
_MOST_PARENTS = 10


def config_file(root: Path) -> Path | None:
    return next((root / name for name in CONFIG_FILES if (root / name).is_file()), None)


def read_config(path: Path | None, depth: int = 0) -> dict[str, Any]:
    """The settings as typed, over those that they INHERIT. Raises ProblemsError."""
    if path is None:
        return {}
    try:
        settings = load_values(decode(path.read_bytes())) or {}
        if not isinstance(settings, dict):
            raise ValueError("it must be a mapping of `name: value` lines")
        if depth > _MOST_PARENTS:
            raise ValueError("it inherits from itself")
    except (YAMLError, OSError, ValueError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        cause = " ".join(str(getattr(error, "problem", None) or error).split())
        place = Position(path.name, mark.line + 1, mark.column + 1) if mark else Position(path.name)
        message = f"this file cannot be read as MkDocs' settings: {cause}"
        raise ProblemsError([Problem(place, Code.SITE_CONFIG, message)]) from None
    if parent := settings.pop("INHERIT", None):
        return dict(_merged(read_config(path.parent / str(parent), depth + 1), settings))
    return settings


def _merged(base: Any, own: Any) -> Any:
    if not (isinstance(base, dict) and isinstance(own, dict)):
        return own
    return {**base, **{key: _merged(base.get(key), value) for key, value in own.items()}}


def exclusions_position(file: str, text: str) -> Position:
    found = re.search(f"^(?:{'|'.join(_EXCLUSIONS)})", text, re.MULTILINE)
    return position_in(file, text, found.start() if found else 0)


def excluded_docs(path: Path | None) -> Callable[[str], bool | None]:
    """A test of a path within docs/: True if it is excluded or a draft, False if a `!` pattern
    asks for it, and None if no pattern matches."""
    mentioned = path and any(word.encode() in path.read_bytes() for word in ("_docs", "INHERIT"))
    settings = read_config(path) if mentioned else {}
    patterns = [settings.get(key) or "" for key in _EXCLUSIONS]
    if not (path and any(patterns)):
        return lambda _: None
    if not all(isinstance(lines, str) for lines in patterns):
        message = "`exclude_docs` and `draft_docs` take plain text, with a pattern on each line"
        raise ProblemsError([Problem(Position(path.name), Code.SITE_CONFIG, message)])
    from pathspec import GitIgnoreSpec

    excluded, drafts = (GitIgnoreSpec.from_lines(lines.splitlines()) for lines in patterns)
    return lambda file: drafts.match_file(file) or excluded.check_file(file).include
