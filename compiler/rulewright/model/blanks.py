"""What is certain about a sheet before a player fills it in, and so is printed on its blank."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from types import MappingProxyType

from rulewright.model.columns import Value


@dataclass(frozen=True)
class BlankSheet:
    """Everything is by its Python name. Values are as an example's results are."""

    # The id of the row that it is a variant for. Empty for the blank that suits any row.
    variant: str = ""
    # The variant's input, and the steps that follow from it alone.
    inputs: Mapping[str, Value] = field(default_factory=dict)
    steps: Mapping[str, Value] = field(default_factory=dict)
    # For each tick list whose offers are known, the rows' ids or the choices.
    offers: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    # What an action sets an input to, from the variant alone.
    starts: Mapping[str, Value] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for name in ("inputs", "steps", "offers", "starts"):
            object.__setattr__(self, name, MappingProxyType(getattr(self, name)))
