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
    # For a grid that has actions: the table whose rows its cells stand for.
    across: NotRequired[str]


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
    # The input whose line or cell its button is on.
    linesOf: NotRequired[str]
    # The title of the single tracker that its button is on.
    subject: NotRequired[str]


class PartTracker(TypedDict):
    """Tracks a number within an input: in a record, or on each line of a list or a grid."""

    input: str
    perLine: bool
    # The way from the record or the line to the number.
    path: list[str]
    title: str
    maximum: Operand | int | None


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
    partTrackers: list[PartTracker]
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
    # The buttons on a tracker, a line or a cell, by their index among the sheet's actions.
    actions: NotRequired[list[int]]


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
    style: Literal["number", "boxes", "dots", "clock"]
    # If it would have more marks than this, it shows its number alone.
    mostMarks: int
    # It is all that is shown of a list's line, and so goes by that line's name.
    namesLine: NotRequired[bool]


class PortraitControl(Labelled):
    kind: Literal["portrait"]
    # The address of the picture that it shows until the player chooses one, if any.
    default: str


class TicksControl(Labelled):
    """A list as boxes to tick."""

    kind: Literal["ticks"]
    # Each value, with its label and its description in HTML.
    options: list[tuple[str, str, str]]


class GroupControl(Labelled):
    """A record, a grid, a range or another formula's inputs."""

    kind: Literal["group"]
    parts: list["Control"]
    # For a grid whose cells have trackers or buttons: each heading, with how many cells it has.
    bands: list[tuple[str, int]]


class ListControl(Labelled):
    kind: Literal["list"]
    item: "Control"
    # The table from which a row is picked to add an item. Without one, a button adds it.
    table: str
    lines: int
    # The title and help of each field of an item.
    notes: list[tuple[str, str]]
    # Its lines have trackers or buttons, which depend on the rest of the sheet.
    live: bool
    # Its lines are added and removed elsewhere.
    fixed: bool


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
    | PortraitControl
    | TicksControl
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
    # Each requirement and each offer: its heading, its rule in words, and a note.
    requirements: list[tuple[str, str, str]]
    totals: list[ValueView]
    # For each of the sheet's actions.
    dialogs: list[DialogView | None]
    credit: str
