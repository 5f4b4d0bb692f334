"""The one place that opens YAML: as events for tables, and as values for settings."""

import io
import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

from ruamel.yaml import YAML, events
from ruamel.yaml.composer import ComposerError
from ruamel.yaml.error import YAMLError
from ruamel.yaml.main import CParser  # type: ignore[attr-defined]

from rulewright import limits
from rulewright.problems import BadValueError
from rulewright.problems.codes import Code

T = TypeVar("T")

_SURROGATE = re.compile("[\ud800-\udfff]")


def with_events(text: str, consume: Callable[[Iterable[Any]], T]) -> T:
    """What `consume` makes of the parser's events. Raises YAMLError if the text is not YAML."""
    try:
        # ruamel.yaml leaves CParser as None where its C extension is not installed.
        if CParser is not None:
            return consume(iter(CParser(text).get_event, None))
    except YAMLError:
        # The C parser is 30 times faster, but refuses some valid YAML, such as {a: what?}.
        pass
    return consume(_pure_events(text))


def _pure_events(text: str) -> Iterator[Any]:
    for event in YAML(typ="safe", pure=True).parse(text):
        if type(event) is events.ScalarEvent and _SURROGATE.search(event.value):
            try:
                event.value = event.value.encode("utf-16", "surrogatepass").decode("utf-16")
            except UnicodeError:
                message = "this \\u escape is only half of a character"
                raise BadValueError(Code.YAML_SYNTAX, message, "", event.start_mark.index) from None
        yield event


def load_values(text: str) -> Any:
    """Tags such as !ENV are kept as they are, so nothing is imported or run."""
    return YAML().load(text)


class Pairs(list[Any]):
    """A mapping's keys and values in turn, so that a repeated key is kept."""


def load_texts(text: str) -> Any:
    """Lists, `Pairs` and each scalar's text. None if there is no value."""
    return with_events(text, _composed)


def _composed(stream: Iterable[Any]) -> Any:
    """ruamel.yaml's own composer is recursive, which in C no limit of nesting would stop."""
    unclosed: list[list[Any]] = [[]]
    anchors: dict[str, Any] = {}
    for event in stream:
        if isinstance(event, events.CollectionEndEvent):
            unclosed.pop()
        elif isinstance(event, events.AliasEvent):
            if event.anchor not in anchors:
                raise ComposerError(None, None, f"no &{event.anchor} is above", event.start_mark)
            unclosed[-1].append(anchors[event.anchor])
        elif isinstance(event, events.ScalarEvent):
            unclosed[-1].append(event.value)
            anchors[event.anchor] = event.value
        elif isinstance(event, events.CollectionStartEvent):
            if len(unclosed) > limits.NESTING:
                problem = f"it has over {limits.NESTING} levels"
                raise ComposerError(None, None, problem, event.start_mark)
            anchors[event.anchor] = Pairs() if isinstance(event, events.MappingStartEvent) else []
            unclosed[-1].append(anchors[event.anchor])
            unclosed.append(anchors[event.anchor])
    if unclosed[0][1:]:
        raise ComposerError(None, None, "it holds a second document")
    return next(iter(unclosed[0]), None)


def without_yaml_comments(text: str) -> str:
    """The same values, each spelled as it was."""
    if "#" not in text:
        return text
    output = io.StringIO()
    YAML(typ="safe", pure=True).emit(YAML(typ="safe", pure=True).parse(text), output)
    return output.getvalue().removesuffix("...\n")


def dump_values(values: Any) -> bytes:
    output = io.BytesIO()
    YAML().dump(values, output)
    return output.getvalue()
