"""Sheets and calculators as the scripts get them: their values, actions, controls and layout."""

from typing import Literal, NotRequired, TypeAlias, TypedDict


class ValueView(TypedDict):
    """Where a value is, and how to show it."""

    source: Literal["input", "step", "result", "write", "name"]
    path: list[str]
    title: NotRequired[str]
    unit: NotRequired[str]
    # The unit after 1, if that differs.
    singular: NotRequired[str]
    show: NotRequired[list[str]]
    columns: NotRequired[list["ValueView"]]
    lines: NotRequired[int]
    numbered: NotRequired[bool]
    blank: NotRequired[list[str]]
    # The actions on each line, by their index among the sheet's.
    actions: NotRequired[list[int]]


class Operand(TypedDict):
    """A value that an action reads or replaces."""

    of: Literal["sheet", "line", "across", "target", "action"]
    value: ValueView


class ConditionView(TypedDict):
    operand: Operand
    holds: bool


class SentenceView(TypedDict):
    parts: list[str | Operand]
    when: list[ConditionView]


class Assignment(TypedDict):
    input: Operand
    step: Operand


class ActionView(TypedDict):
    title: str
    formula: str
    given: list[tuple[str, Operand]]
    asks: list[str]
    sets: list[Assignment]
    targets: list[str]
    needsTarget: bool
    when: list[ConditionView]
    says: list[SentenceView]


class WriteIn(TypedDict):
    name: str
    notes: bool


class SheetView(TypedDict):
    """What evaluating a sheet needs, on whichever page. It is in the game's module."""

    formula: str
    namedBy: list[str]
    titles: list[tuple[str, str]]
    written: list[WriteIn]
    # Each tracked input, with its maximum.
    trackers: list[tuple[str, ValueView | int | None]]
    actions: list[ActionView]


class PickerOption(TypedDict):
    """A row, as a picker offers it."""

    id: str
    name: str
    group: NotRequired[str]
    hint: NotRequired[str]
    # Words that are searched, and not shown.
    more: NotRequired[str]
    aliases: NotRequired[list[str]]
    span: NotRequired[tuple[int | None, int | None]]


class Labelled(TypedDict):
    """Its `path` goes on from that of the control around it. `help` is HTML."""

    path: list[str | int]
    title: str
    unit: NotRequired[str]
    help: NotRequired[str]


class Input(Labelled):
    """One value. `default` is its text while it has none."""

    classes: str
    default: str


class TextControl(Input):
    kind: Literal["text"]
    # 0 for a single line.
    rows: int


class IntegerControl(Input):
    kind: Literal["integer"]
    # Each is empty if there is no such bound.
    min: str
    max: str


class CheckboxControl(Input):
    kind: Literal["checkbox"]


class MenuControl(Input):
    kind: Literal["menu"]
    # Each value, with its label.
    options: list[tuple[str, str]]


class PickerControl(Input):
    kind: Literal["picker"]
    table: str


class TrackerControl(Labelled):
    kind: Literal["tracker"]
    boxes: bool


class GroupControl(Labelled):
    """A record, a grid, a range or another formula's inputs."""

    kind: Literal["group"]
    parts: list["Control"]


class ListControl(Labelled):
    kind: Literal["list"]
    item: "Control"
    # The table from which a row is picked to add an item. Without one, a button adds it.
    table: str
    lines: int
    # The title and help of each field of an item.
    notes: list[tuple[str, str]]


class SwitchControl(Labelled):
    """A menu that says whether the value is given, unknown or does not apply."""

    kind: Literal["switch"]
    options: list[tuple[str, str]]
    default: str
    inner: "Control"


class LinesControl(Labelled):
    """Lines to write on. Each is a list of its cells' keys."""

    kind: Literal["lines"]
    headings: list[str]
    lines: list[list[str]]
    numbered: bool


class OutputControl(Labelled):
    kind: Literal["output"]
    value: ValueView
    wide: bool


InputControl: TypeAlias = (
    TextControl | IntegerControl | CheckboxControl | MenuControl | PickerControl
)
Control: TypeAlias = (
    InputControl
    | TrackerControl
    | GroupControl
    | ListControl
    | SwitchControl
    | LinesControl
    | OutputControl
)


class SectionField(TypedDict):
    control: Control
    # Its title would repeat the section's.
    untitled: bool


class SectionView(TypedDict):
    title: str
    help: str
    classes: str
    view: str
    folded: bool
    when: ValueView | None
    actions: list[int]
    fields: list[SectionField]


class DialogView(TypedDict):
    """What an action asks and shows before it runs."""

    controls: list[Control]
    odds: list[ValueView]
    # The action runs at one press, and a second button opens this for its odds.
    onRequest: bool


class StepView(TypedDict):
    title: str
    rule: str
    help: str
    value: ValueView
    hasOdds: bool


class FormView(TypedDict):
    """A formula's calculator, a sheet on its own page, or a sheet's playing view beside others."""

    kind: Literal["formula", "sheet", "seat"]
    game: str
    sheet: str
    formula: str
    # The way from the page to the site's root.
    root: str
    rolls: bool
    playable: bool
    printed: bool
    kept: bool
    answers: list[Control]
    sections: list[SectionView]
    odds: list[ValueView]
    steps: list[StepView]
    # Each requirement in words, with its message.
    requirements: list[tuple[str, str]]
    totals: list[ValueView]
    # For each of the sheet's actions.
    dialogs: list[DialogView | None]
    credit: str
