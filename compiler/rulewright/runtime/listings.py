"""The mappings that list the games, tables and formulas of a package, or of one game."""

from __future__ import annotations

import sys
from collections.abc import Iterator, Mapping
from functools import reduce
from typing import Any

from .descriptions import describe, stored


class Listing(Mapping[str, Any]):
    """Things in a module, at places such as `game/table`. Each is loaded when it is first read."""

    def __init__(self, module: str, places: Mapping[str, str]) -> None:
        self._module, self._places = module, places

    def __getitem__(self, name: str) -> Any:
        return reduce(getattr, self._places[name].split("/"), sys.modules[self._module])

    def __iter__(self) -> Iterator[str]:
        return iter(self._places)

    def __len__(self) -> int:
        return len(self._places)

    def __repr__(self) -> str:
        return f"<{self._module}: {', '.join(self)}>"


def listed(module: str, name: str) -> object:
    """A module's `games`, `languages`, `tables` or `formulas`."""
    is_game = "." in module
    found = (vars(describe(sys.modules[module])) if is_game else stored("index"))[name]
    if name == "languages":
        return tuple(found)
    return Listing(module, found if isinstance(found, dict) else {one: one for one in found})
