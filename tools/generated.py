"""The folders that hold generated files alone, and what makes each."""

from collections.abc import Callable
from pathlib import Path

from tools import bundles, library, messages, payloads

ROOT = Path(__file__).parent.parent

# In order, since the bundles are made from the first.
GENERATORS: dict[str, Callable[[], dict[str, bytes]]] = {
    "web/payloads": payloads.declarations,
    "compiler/rulewright/emit/site/bundles": lambda: bundles.bundles(ROOT),
    "compiler/rulewright/emit/javascript/runtime": lambda: library.library(ROOT),
    "compiler/rulewright/i18n/template": lambda: messages.template(ROOT),
}


def committed(folder: str) -> dict[str, bytes]:
    return {path.name: path.read_bytes() for path in (ROOT / folder).glob("*") if path.is_file()}
