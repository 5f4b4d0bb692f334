"""Divides a Markdown file into its front matter and the text that readers see."""

from functools import lru_cache
from typing import NamedTuple

from rulewright.model.comments import without_comments
from rulewright.read.front_matter import FrontMatter, front_matter
from rulewright.read.yaml import dump_values, without_yaml_comments


class PageParts(NamedTuple):
    front: FrontMatter
    # Without comments.
    text: str
    # The whole file with spaces for all but `text`, so that a problem is placed as in the file.
    in_place: str


# Reading, cataloguing and resolving each ask for it.
@lru_cache(maxsize=4096)
def page_parts(source: str) -> PageParts:
    """Raises BadValueError if the front matter cannot be read."""
    front = front_matter(without_comments(source, keep_offsets=True))
    rest = source[front.end :]
    in_place = "\n" * front.end + without_comments(rest, keep_offsets=True)
    return PageParts(front, without_comments(rest), in_place)


def as_yaml(front: FrontMatter) -> str:
    """The front matter as site builders read it, without its comments."""
    if not front.values:
        return ""
    if front.language == "toml":
        import tomllib

        # YAML has dates, but no time of day.
        values = tomllib.loads(front.source)
        return f"---\n{dump_values(_without_times(values)).decode()}---\n"
    return f"---\n{without_yaml_comments(front.source)}---\n"


def _without_times(value: object) -> object:
    from datetime import time

    if isinstance(value, dict):
        return {key: _without_times(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_without_times(item) for item in value]
    return str(value) if isinstance(value, time) else value
