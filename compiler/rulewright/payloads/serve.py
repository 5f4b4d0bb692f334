"""What `rulewright serve` tells an open page."""

from typing import TypedDict


class BuildState(TypedDict):
    edition: int
    failed: bool
    tally: str
    problems: list[str]
