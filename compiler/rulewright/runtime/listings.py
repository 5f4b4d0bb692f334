"""The mappings that list a package's games, and a game's tables and formulas."""

from __future__ import annotations

import sys
from collections.abc import Iterator, Mapping
from typing import Any

from .descriptions import describe, stored


class Listing(Mapping[str, Any]):
    """Some attributes of a module. Each is loaded when it is first read."""

    def __init__(self, module: str, names: tuple[str, ...]) -> None:
        self._module, self._names = module, dict.fromkeys(names)

    def __getitem__(self, name: str) -> Any:
        if name not in self._names:
            raise KeyError(name)
        return getattr(sys.modules[self._module], name)

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)

    def __repr__(self) -> str:
        return f"<{self._module}: {', '.join(self)}>"


def listed(module: str, name: str) -> object:
    """A module's `games`, `languages`, `tables` or `formulas`."""
    if name == "languages":
        return tuple(stored("index")[name])
    names = stored("index")[name] if name == "games" else vars(describe(sys.modules[module]))[name]
    return Listing(module, names)
