"""The one place that opens YAML: as events for tables, and as values for settings."""

import io
import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

from ruamel.yaml import YAML, events
from ruamel.yaml.error import YAMLError
from ruamel.yaml.main import CParser  # type: ignore[attr-defined]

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


def load_nodes(text: str) -> Any:
    """ruamel.yaml's nodes, which hold each scalar's text and every repeated key."""
    return YAML(typ="base", pure=True).compose(text)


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
