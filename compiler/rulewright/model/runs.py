"""Text runs: the pieces of a line of text, each of a kind that an output spells in its own way."""

from collections.abc import Iterable
from dataclasses import dataclass

from rulewright.i18n import N_, gettext
from rulewright.model.keys import Target
from rulewright.model.markdown import plain_text
from rulewright.model.prose import Prose


@dataclass(frozen=True, slots=True)
class Words:
    text: str


@dataclass(frozen=True, slots=True)
class Label:
    """The name of a field, before its value."""

    text: str


@dataclass(frozen=True, slots=True)
class Tag:
    """One choice of several in a cell, which a reader can filter by."""

    text: str


@dataclass(frozen=True, slots=True)
class Reference:
    text: str
    target: Target


@dataclass(frozen=True, slots=True)
class Rollable:
    """Dice that a reader can roll."""

    text: str


@dataclass(frozen=True, slots=True)
class Gap:
    """A cell with no value: it does not apply, is unknown, or is an empty list."""

    message: str

    @property
    def text(self) -> str:
        return gettext(self.message)


@dataclass(frozen=True, slots=True)
class Passage:
    prose: Prose

    @property
    def text(self) -> str:
        return plain_text(self.prose)


TextRun = Words | Label | Tag | Reference | Rollable | Gap | Passage

DOES_NOT_APPLY = Gap("—")
# Translators: a cell whose value the source does not give.
NOT_KNOWN = Gap(N_("unknown"))
# Translators: a list with nothing in it.
EMPTY_LIST = Gap(N_("none"))


def text_of(runs: Iterable[TextRun]) -> str:
    return "".join([run.text for run in runs])


def separated(parts: Iterable[Iterable[TextRun]], between: str) -> list[TextRun]:
    return [run for part in parts for run in (Words(between), *part)][1:]
