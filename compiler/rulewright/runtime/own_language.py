"""The language that the rules are written in. A package in another language has its own."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Whatever it leaves out is English. language.py says what it may hold.
CONVENTIONS: dict[str, Any] = {}
