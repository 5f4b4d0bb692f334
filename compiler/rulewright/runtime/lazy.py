"""Lets a package import each of its parts when it is first used, and each type when it is named.

A public signature says `lazy.Fraction`. That imports nothing until `typing.get_type_hints` asks.
"""

from __future__ import annotations

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable as Callable
    from collections.abc import Iterator as Iterator
    from collections.abc import Mapping as Mapping
    from fractions import Fraction as Fraction
    from random import Random as Random
    from typing import Any as Any

    from .descriptions import Column as Column
    from .generated import Generated as Generated
    from .throws import Rolled as Rolled


def find(place: str) -> Any:
    """The module `a.b`, or with `a.b:c` one thing in it."""
    module, _, name = place.partition(":")
    __import__(module)
    return getattr(sys.modules[module], name) if name else sys.modules[module]


def loader(module: str, places: Mapping[str, str]) -> Callable[[str], Any]:
    """The `__getattr__` of a module whose names are in these places.

    A place that starts with a dot is below the module. A name without one is a listing.
    """

    def load(name: str) -> Any:
        if name not in places:
            raise AttributeError(f"module {module!r} has no attribute {name!r}")
        if place := places[name]:
            value = find(module + place if place[0] == "." else place)
        else:
            value = find(f"{__package__}.listings:listed")(module, name)
        vars(sys.modules[module])[name] = value
        return value

    return load


def exports(
    package: str, places: Mapping[str, str]
) -> tuple[Callable[[str], Any], Callable[[], list[str]]]:
    """The `__getattr__` and `__dir__` of a package."""
    return loader(package, places), lambda: list(vars(sys.modules[package])["__all__"])


if not TYPE_CHECKING:
    __getattr__ = loader(
        __name__,
        {
            "Any": "typing:Any",
            "Column": f"{__package__}.descriptions:Column",
            "Fraction": "fractions:Fraction",
            "Generated": f"{__package__}.generated:Generated",
            "Iterator": "collections.abc:Iterator",
            "Mapping": "collections.abc:Mapping",
            "Random": "random:Random",
            "Rolled": f"{__package__}.throws:Rolled",
        },
    )
